"""The flash chip beneath littlefs, for what littlefs handles badly."""

import errno
import struct
from binascii import crc32

import rp2
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_BLOCK_BYTES, _PAGE_BYTES = 4096, 256
_BLOCK_COUNT, _ERASE = 4, 6  # ioctl's operations
_EIO = -5
_MOST_FAILURES = 2  # littlefs can step over one worn block
_ERASED = b"\xff" * 8


class WatchedFlash:
    """Write files inside `with` one of these.

    A failing chip reports no error. littlefs finds out by reading back, and then tries every free
    block in turn, for longer than the watchdog waits. This makes it give up instead.

    One write can also take several erases. With `hurried` set, littlefs is stopped before any
    erase at which that is true, as if by a power cut, and the write fails with EAGAIN.
    """

    def __init__(self) -> None:
        self._chip: Any = rp2.Flash()
        self.readblocks = self._chip.readblocks
        self._mounted = self._interrupted = False
        self._failures = 0
        self.hurried: Callable[[], bool] | None = None

    def __enter__(self) -> None:
        if not self._mounted:  # only now, so that the board starts sooner
            self._mount()

    def __exit__(self, error: object, *details: object) -> None:
        interrupted, self._interrupted, self._failures = self._interrupted, False, 0
        self.hurried = None
        try:
            if error and self._mounted:  # littlefs still has the refused page in its cache
                self._mount()
        finally:
            if interrupted:
                raise KeyboardInterrupt

    def _mount(self) -> None:
        self._mounted = False
        files = vfs.VfsLfs2(self, progsize=_PAGE_BYTES)  # pyright: ignore[reportArgumentType]
        vfs.umount("/")
        vfs.mount(files, "/")
        self._mounted = True

    def writeblocks(self, block: int, data: bytes, offset: int = 0) -> int:
        try:
            status = self._chip.writeblocks(block, data, offset)
            found = bytearray(len(data))
            self.readblocks(block, found, offset)
            self._failures += found != data
            return status or _EIO * (self._failures >= _MOST_FAILURES)
        except KeyboardInterrupt:  # it must not tear through littlefs's C
            self._interrupted = True
            return _EIO

    def ioctl(self, operation: int, block: int) -> int:
        try:
            if operation == _ERASE:
                if self._failures >= _MOST_FAILURES:
                    return _EIO
                if self.hurried and self.hurried():
                    self._mounted = False  # the next write starts afresh
                    return -errno.EAGAIN
            status = self._chip.ioctl(operation, block)
            return status if status else 0  # a jump, where MicroPython raises a waiting Ctrl-C
        except KeyboardInterrupt:
            self._interrupted = True
            return _EIO


def blocks_if_root_is_damaged() -> "Iterator[bytearray]":
    """Every written block, in one buffer, if littlefs has had to drop part of the root folder."""
    chip: Any = rp2.Flash()
    block, start = bytearray(_BLOCK_BYTES), bytearray(len(_ERASED))
    for number in (0, 1):
        chip.readblocks(number, block, 0)
        if not _commits_are_sound(memoryview(block)):
            break
    else:
        return
    for number in range(chip.ioctl(_BLOCK_COUNT, 0)):
        chip.readblocks(number, start, 0)
        if start != _ERASED:
            chip.readblocks(number, block, 0)
            yield block


def _commits_are_sound(block: memoryview) -> bool:
    """A folder's block is a log of tags, with a checksum to end each commit: littlefs's SPEC.md.

    Tags are read in halves, as a whole one is too large for a Pico's small integers.
    """
    commit, at, high, low = 0, 4, 0xFFFF, 0xFFFF
    while at + 8 <= _BLOCK_BYTES:
        halves = struct.unpack_from(">HH", block, at)
        high, low = high ^ halves[0], low ^ halves[1]
        if high & 0x8000:  # no more tags
            break
        size = low & 0x3FF
        if high & 0x7800 == 0x5000:
            if (
                crc32(block[commit : at + 4]) ^ 0xFFFFFFFF
                != struct.unpack_from("<I", block, at + 4)[0]
            ):
                return False
            high ^= (high & 0x10) << 11
            commit = at + 4 + size
        at += 4 if size == 0x3FF else 4 + size
    return commit >= _BLOCK_BYTES or bytes(block[commit : commit + len(_ERASED)]) == _ERASED
