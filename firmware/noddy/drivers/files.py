"""Small files in flash, each replaced whole or not at all. A path is "folder/name"."""

# ruff: noqa: UP020 - `io.open` and not `open`, so that the simulator can swap in its own flash
import errno
import io
import os

from noddy.drivers.flash import WatchedFlash, blocks_if_root_is_damaged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


class Files:
    def __init__(self) -> None:
        self._flash = WatchedFlash()

    def read(self, path: str) -> "bytes | None":
        """The file's bytes, or None if there is no such file."""
        try:
            with io.open("/" + path, "rb") as file:
                return file.read()
        except OSError as error:
            if error.errno == errno.ENOENT:
                return None
            raise

    def write(self, path: str, data: bytes, hurried: "Callable[[], bool] | None" = None) -> None:
        """Opening with "wb" empties a file, so only a temporary one is ever opened that way."""
        self._flash.hurried = hurried
        folder = "/" + path.split("/")[0]  # saving in / would wear the superblock
        with self._flash:
            try:
                os.mkdir(folder)
            except OSError as error:
                if error.errno != errno.EEXIST:
                    raise
            with io.open(folder + "/new", "wb") as file:
                file.write(data)
            os.rename(folder + "/new", "/" + path)

    def overwrite(self, path: str, data: bytes, hurried: "Callable[[], bool]") -> None:
        """For a file that is no longer than this: one atomic commit, where `write` takes three."""
        self._flash.hurried = hurried
        with self._flash, io.open("/" + path, "r+b") as file:
            file.write(data)

    def rename(self, old: str, new: str) -> None:
        with self._flash:
            os.rename("/" + old, "/" + new)

    def blocks_if_root_is_damaged(self) -> "Iterator[bytearray]":
        return blocks_if_root_is_damaged()
