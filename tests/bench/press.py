"""Press to lit peg on the emulated Pico: the median. `worst` and `saves` have the worst."""

import random
from collections import namedtuple
from statistics import median

from noddy.device.keys import BUTTONS, SIDES
from noddy.device.layout import LAYOUTS
from tests.bench.floor import LONGEST_GAME, floor_ms, needed_image
from tests.bench.rows import Row
from tests.pico.heap import watch_collections
from tests.pico.side_by_side import SideBySide, pin, shows_front_peg

PRESSES = 15
FIRST_HALF = [*LONGEST_GAME, "new game", *LONGEST_GAME[:62]]
HOLD_MS = 50
# From one press to the next.
HURRIED_MS, AT_EASE_MS = (150, 300), (250, 600)

# How long one press took to light, and whether it waited for a flash erase or a collection.
Timing = namedtuple("Timing", "ms erased collected")


def play(uf2, layout, gaps_ms, most_presses, seed, answer_ms=None):
    """Random presses from 31 all, in a game to 61, until it is nearly won.

    With `answer_ms`, the other side follows each press within that range, while it is being saved.
    """
    chance = random.Random(seed)
    both = SideBySide(uf2, FIRST_HALF, layout=layout, target=61)
    pico, sim = both.pico, both.sim
    both.await_screen()
    collections = watch_collections(pico, uf2)
    both.wait(chance.uniform(0, 50))
    timings = []
    while len(timings) < most_presses and max(sim.state()["scores"]) < 57:
        sides = chance.sample(SIDES, 2 if answer_ms else 1)
        before, edges_ms = sim.state()["scores"], {}
        for side, after_ms in zip(sides, (0, answer_ms and chance.uniform(*answer_ms))):
            name = f"{side} {chance.choice(BUTTONS + ('more',) * 16)}"
            edges_ms[SIDES.index(side)] = pico.now_ms + after_ms
            sim.down(name, int(1000 * after_ms))
            sim.up(name, int(1000 * (after_ms + HOLD_MS)))
            pico.tap(pin(name), HOLD_MS, after_ms)
        both.wait(chance.uniform(*gaps_ms))
        for side, edge_ms in edges_ms.items():
            if sim.state()["scores"][side] != before[side]:  # or else it was refused
                lit_ms = first_lit_ms(both, side, edge_ms)
                waits = (pico.flash.erases, collections)
                met = [overlaps(spans, edge_ms, lit_ms) for spans in waits]
                timings.append(Timing(lit_ms - edge_ms, *met))
    return timings


def first_lit_ms(both, side, edge_ms):
    def times_ms():
        frames = [frame for frame in both.pico.frames if frame.end_ms > edge_ms]
        return [frame.end_ms for frame in frames if shows_front_peg(frame, both.sim, side)]

    both.pico.run_until(times_ms, seen=both.sim.state)
    return times_ms()[0]


def overlaps(spans, start_ms, end_ms):
    return any(span.start_ms < end_ms and start_ms < span.end_ms for span in spans)


def rows():
    uf2 = needed_image()
    for layout in LAYOUTS:
        timings = play(uf2, layout, AT_EASE_MS, PRESSES, random.random())
        yield Row(
            f"Press to lit peg, median, {layout}",
            median(timing.ms for timing in timings),
            "ms",
            floor_ms(uf2, layout)[1],
            "the floor",
            at_most=1.5,
        )
