"""Keeps records in flash, and says when that goes wrong.

littlefs answers damage by quietly going back to an older state of the folder. So the saves of a
record take turns between two folders, and are numbered: the newer of the two copies is the one.
"""

import errno

from noddy.device.envelope import MAGIC, OVERHEAD_BYTES, UNNUMBERED, label_at, seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from noddy.device.parts import Files

    Kept = TypeVar("Kept")

# What is wrong, as the key of a phrase.
DAMAGED, NEWER, UNSAVED = "store.damaged", "store.newer", "store.unsaved"

FOLDERS = ("saved", "spare")
ROOMY_BYTES = 512 - OVERHEAD_BYTES  # littlefs erases a block at every save of a larger file
_NEWEST = 1 << 29


class Record:
    """A name of at most eight letters, and the version that this release writes.

    A mirrored one is seldom saved, and each save goes to both folders, so damage costs it nothing.
    """

    def __init__(self, name: str, version: int, mirrored: bool = False) -> None:
        self.name = name
        self.version = version
        self.mirrored = mirrored


class _Copies:
    """What is known of one record's two files."""

    def __init__(self, name: str) -> None:
        self.paths = [f"{folder}/{name}" for folder in FOLDERS]
        self.sizes = [0, 0]
        self.number = 0  # of the latest save
        self.turn = 0  # the copy that the next save replaces
        self.lone = False  # the first release's only copy, which needs a twin
        self.fault = ""
        self.unread: list[int] = []


class Store:
    def __init__(self, files: "Files") -> None:
        self._files = files
        self._copies: dict[str, _Copies] = {}
        self._waiting: dict[Record, Callable[[], bytes]] = {}
        self._strays: dict[bytes, bytes] | None = None
        self.due: list[Record] = []
        self.trouble = ""

    def load(self, record: Record, unpack: "Callable[[int, bytes], Kept]") -> "Kept | None":
        """None if there is no such record, or it will not open. `unpack` is given its version."""
        if record in self._waiting:  # newer than what is in flash
            return unpack(record.version, self._waiting[record]())
        copies = self._copies[record.name] = _Copies(record.name)
        found = self._read(record, copies)
        kept = None
        if any([version > record.version for _, _, version, _ in found]):
            copies.fault, copies.unread = NEWER, [turn for turn in (0, 1) if copies.sizes[turn]]
            found = []
        for number, turn, version, payload in sorted(found, reverse=True):
            try:
                kept = unpack(version, payload)
            except (ValueError, LookupError, TypeError):
                copies.unread.append(turn & 1)
            else:
                copies.lone = number == _NEWEST
                copies.turn = turn & 1 if copies.lone else ~turn & 1
                break
        numbers = sorted([each[0] for each in found])
        skipped = len(numbers) > 1 and numbers[-1] - numbers[-2] > 1
        if (copies.unread or skipped) and not (record.mirrored and kept is not None):
            copies.fault = copies.fault or DAMAGED
        self.trouble = max(self.trouble, copies.fault)
        return kept

    def keep(self, record: Record, pack: "Callable[[], bytes]") -> None:
        """Have a record saved as soon as the lights are right."""
        if record.name not in self._copies:
            self.load(record, lambda version, payload: None)
        self._waiting[record] = pack
        saves = 2 if record.mirrored or self._copies[record.name].lone else 1
        self.due += [record] * (saves - self.due.count(record))

    @property
    def unsaved(self) -> bool:
        return bool(self._waiting)

    def retry(self) -> None:
        for record, pack in list(self._waiting.items()):
            if record not in self.due:
                self.keep(record, pack)

    def save_next(self, hurried: "Callable[[], bool]") -> bool:
        """Write one copy of a record that is due. False if the flash would not take it.

        If `hurried()` is true when the flash needs an erase, the record stays due instead.
        """
        record = self.due.pop(0)
        copies = self._copies[record.name]
        data = seal(record.name, copies.number + 1, record.version, self._waiting[record]())
        try:
            # A saved press means that the players have seen any warning, and are playing on.
            for each in [copies] if record.mirrored else self._copies.values():
                self._put_aside(each)
            turn = copies.turn
            size, copies.sizes[turn] = copies.sizes[turn], 0
            if 0 < size <= len(data):
                self._files.overwrite(copies.paths[turn], data, hurried)
            else:
                self._files.write(copies.paths[turn], data, hurried)
        except OSError as error:
            if error.errno == errno.EAGAIN:
                self.due.insert(0, record)
                return True
            self.due = []  # each attempt holds up the board, and the rest would fare no better
            self.trouble = UNSAVED
            return False
        copies.sizes[turn], copies.turn, copies.lone = len(data), turn ^ 1, False
        copies.number += 1
        if record not in self.due:
            del self._waiting[record]
        if self.trouble:
            self.retry()  # the flash works again, so whatever else was refused is due
            if not self.due:
                self.trouble = max([each.fault for each in self._copies.values()])
        return True

    def _put_aside(self, copies: _Copies) -> None:
        """A later release may yet open it."""
        while copies.unread:
            turn = copies.unread[-1]
            if copies.sizes[turn]:
                self._files.rename(copies.paths[turn], copies.paths[turn] + ".unread")
            copies.sizes[copies.unread.pop()] = 0
        copies.fault = ""

    def _read(self, record: Record, copies: _Copies) -> "list[tuple[int, int, int, bytes]]":
        """Each sound copy's number, turn, version and payload. A stray's turn is -1."""
        found = []
        for turn in (0, 1, -1):
            try:
                data = self._files.read(copies.paths[turn]) if turn >= 0 else self._stray(record)
                if data is None:
                    continue
                if turn >= 0:
                    copies.sizes[turn] = len(data) or -1
                number, version, payload = unseal(data)
            except (OSError, ValueError):
                copies.unread.append(turn)
                continue
            # A stray that is only one ahead may be a save that a power cut left unfinished.
            if turn >= 0 or number > copies.number + 1:
                copies.number = max(copies.number, number)
                found.append((_NEWEST if number == UNNUMBERED else number, turn, version, payload))
        return found

    def _stray(self, record: Record) -> "bytes | None":
        """The newest save anywhere in the flash, if both folders may have been cut off."""
        if self._strays is None:
            self._strays, numbers = {}, {}
            for block in self._files.blocks_if_root_is_damaged():
                at = block.find(MAGIC)
                while at >= 0:
                    number, name = label_at(block, at)
                    if number > numbers.get(name, 0):
                        data = bytes(block[at:])
                        try:
                            unseal(data)
                            numbers[name], self._strays[name] = number, data
                        except ValueError:
                            pass
                    at = block.find(MAGIC, at + 1)
        return self._strays.pop(record.name.encode(), None)
