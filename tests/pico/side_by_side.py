"""The built firmware on the emulated Pico, beside the simulator, which says what to expect."""

from contextlib import suppress
from functools import cache

from host_sim.install.build import build
from host_sim.simulator.board import SETTLE_MS, Simulator
from host_sim.simulator.chips.display import Display
from noddy.device.keys import NAMES, pin_name
from noddy.device.layout import paths
from noddy.device.store import FOLDERS
from noddy.settings import DEFAULTS, PINS
from noddy.ui.peg_lights import place_of
from tests.pico.emulator import FILESYSTEM, Pico
from tests.support.worn_flash import about_to_move_a_folder

FRONT_PEG_LEVEL = 100  # at the default brightness nothing else is near this
DISK_VERSION = 0x00020001  # of littlefs, once MicroPython has written to it


def pin(name):
    return PINS[pin_name(NAMES.index(name))]


@cache
def built(**settings):
    return build(DEFAULTS | settings)


def simulated(presses=(), **settings):
    """A simulator that has been through these presses, and then a power cut."""
    sim = Simulator(DEFAULTS | settings)
    sim.advance(SETTLE_MS)
    for name in presses:
        sim.hold("menu", 2200) if name == "new game" else sim.press(name)
    sim.advance(SETTLE_MS)
    sim.power_cycle()
    return sim


def saved_game(sim):
    """As files for a Pico."""
    files = {}
    for path in (f"{folder}/{name}" for folder in FOLDERS for name in ("game", "tally")):
        with suppress(FileNotFoundError), sim.flash.fs.open(f"/{path}", "rb") as file:
            files[path] = file.read()
    return files


def shows_front_peg(frame, sim, side):
    """Whether a frame has a side's front peg where the simulator has it."""
    state = sim.state()
    place = place_of(state["scores"][side], state["target"])
    red, _, blue = frame.pixels[paths(sim.settings["layout"])[side][place]]
    return (red, blue)[side] > FRONT_PEG_LEVEL


def await_ready(pico):
    """It arms the watchdog, and then draws."""
    pico.run_until(lambda: pico.chip.watchdog.timer.enable)
    frames = len(pico.frames)
    pico.run_until(lambda: len(pico.frames) > frames)


class SideBySide:
    """Both have a display, and start from the game that `presses` leaves."""

    def __init__(self, uf2, presses=(), files=None, **settings):
        self.sim = simulated(presses, **settings)
        self.display = Display()
        files = built(**settings) | saved_game(self.sim) | (files or {})
        self.pico = Pico(uf2, files, display=self.display)

    def wear(self):
        """Before the Pico has run: have its next save be the slowest kind."""
        flash = self.pico.chip.flash
        flash[FILESYSTEM] = about_to_move_a_folder(bytes(flash[FILESYSTEM]), DISK_VERSION)
        return self

    def press(self, *names, hold_ms=60, rest_ms=70, bounce_ms=0):
        """Returns the time of the last one's first edge."""
        for name in names:
            self.sim.down(name)
            self.sim.up(name, int(hold_ms * 1000))
            self.sim.advance(hold_ms + rest_ms)
            edge_ms = self.pico.press(pin(name), hold_ms, rest_ms, bounce_ms)
        return edge_ms

    def wait(self, ms):
        self.sim.advance(ms)
        self.pico.run(ms)

    def power_cycle(self):
        self.sim.power_cycle()
        self.display.__init__()
        self.pico.power_cycle()

    def await_screen(self):
        """Run the Pico until its display says what the simulator's does."""
        self.sim.advance(SETTLE_MS)
        wanted = self.sim.screen()
        self.pico.run_until(
            lambda: self.display.lines() == wanted, seen=lambda: (self.display.lines(), wanted)
        )
        assert "saved/error" not in self.pico.files(), self.pico.files()["saved/error"]
