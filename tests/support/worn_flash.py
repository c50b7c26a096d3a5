"""Ages a filesystem to where its next save is the slowest kind."""

from littlefs import LittleFS, UserContext

from host_sim.simulator.chips.flash_geometry import BLOCK_BYTES, PAGE_BYTES
from host_sim.simulator.chips.littlefs_on_pc import GEOMETRY
from noddy.device.store import FOLDERS

COMMITS_A_BLOCK = BLOCK_BYTES // PAGE_BYTES


class Image(UserContext):
    """A mounted copy, which lists the blocks that it erases."""

    def __init__(self, image, disk_version):
        super().__init__(buffer=bytearray(image))
        self.erased = []
        self.fs = LittleFS(self, mount=False, **GEOMETRY | {"disk_version": disk_version})
        self.fs.mount()

    def erase(self, cfg, block):
        self.erased.append(block)
        return super().erase(cfg, block)

    def save(self, folder):
        with self.fs.open(f"/{folder}/game", "r+b") as file:
            data = file.read()
            file.seek(0)
            file.write(data)
        return self


def about_to_move_a_folder(image, disk_version=GEOMETRY["disk_version"]):
    """The game's next save makes littlefs move its folder, and the root has no room to say so."""
    for folder in FOLDERS:
        worn = Image(image, disk_version)
        while len(worn.erased) < 4:  # until both of the folder's blocks are known
            worn.save(folder)
        own = set(worn.erased)
        while set(worn.erased) == own:
            image = bytes(worn.buffer)
            worn.save(folder)

    worn, images = Image(image, disk_version), []
    for count in range(COMMITS_A_BLOCK):
        worn.fs.setattr("/", "x", bytes([count]))
        images.append(bytes(worn.buffer))

    def erases(image):
        return min(len(Image(image, disk_version).save(folder).erased) for folder in FOLDERS)

    return max(images, key=erases)
