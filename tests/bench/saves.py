"""Press to lit peg on the emulated Pico, at each millisecond of the slowest kinds of save."""

import random
from multiprocessing import get_context

from noddy.device.keys import RIGHT
from noddy.device.layout import LAYOUTS
from tests.bench.floor import needed_image
from tests.bench.press import FIRST_HALF, HOLD_MS, first_lit_ms
from tests.bench.rows import Row
from tests.bench.worst import LIMIT_MS
from tests.pico.side_by_side import SideBySide, pin, saved_game, simulated

SAVED_MS = 250
_start = {}  # each forked process has its own copy of this board


def boards(uf2, layout):
    settings = {"layout": layout, "target": 61}
    yield "a new board's first", SideBySide(uf2, **settings)
    yield "the first after an install", SideBySide(uf2, FIRST_HALF, **settings)
    yield "one that moves a folder", SideBySide(uf2, FIRST_HALF, **settings).wear()
    files = saved_game(simulated(FIRST_HALF, **settings))
    longer = {path: data + bytes(64) for path, data in files.items()}
    yield "the same, of a shorter record", SideBySide(uf2, FIRST_HALF, longer, **settings).wear()


def left_pegs():
    both = _start["both"]
    both.sim.press("left more")
    both.pico.tap(pin("left more"), HOLD_MS)
    return both, both.pico.now_ms


def undisturbed():
    """When each erase begins and ends, and when the save does."""
    both, from_ms = left_pegs()
    both.pico.run(SAVED_MS)
    flash = both.pico.flash
    erases = [(span.start_ms - from_ms, span.end_ms - from_ms) for span in flash.erases]
    return erases, flash.programs[-1].end_ms - from_ms


def answered(after_ms):
    both, from_ms = left_pegs()
    both.sim.press("right run")
    both.pico.tap(pin("right run"), HOLD_MS, after_ms)
    return first_lit_ms(both, RIGHT, from_ms + after_ms) - from_ms - after_ms


def rows():
    uf2 = needed_image()
    for layout in LAYOUTS:
        for save, both in boards(uf2, layout):
            both.await_screen()
            _start["both"] = both
            with get_context("fork").Pool(maxtasksperchild=1) as pool:
                erases, end_ms = pool.apply(undisturbed)
                # Later in an erase, a press only waits for less of the same.
                moments_ms = [
                    ms + random.random()
                    for ms in range(1, round(end_ms) + 2)
                    if not any(start + 2 < ms < end - 2 for start, end in erases)
                ]
                worst_ms = max(pool.map(answered, moments_ms, chunksize=1))
            measure = f"Worst in a save of {len(erases)} erases, {save}, {layout}"
            yield Row(measure, worst_ms, "ms", LIMIT_MS, "the limit", at_most=1)
