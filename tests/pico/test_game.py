"""The built firmware on real MicroPython, with real pins, against the simulator."""

from itertools import pairwise
from pathlib import Path

import pytest
from rp2040py.gpio_pin import GPIOPinState

from host_sim.install.uf2 import read_image, write_joined
from noddy.device.envelope import unseal
from noddy.device.keys import LEFT, RIGHT
from noddy.device.layout import LAYOUTS
from noddy.device.sound import WIN_TUNE
from noddy.settings import PINS
from tests.pico.emulator import Pico
from tests.pico.heap import SPARE_PIN
from tests.pico.side_by_side import (
    SideBySide,
    await_ready,
    built,
    pin,
    saved_game,
    shows_front_peg,
    simulated,
)

pytestmark = pytest.mark.pico

TWELVE = ["left " + call for call in ("fifteen", "fifteen", "run", "flush", "more", "knave")]
SETTLED_MS = 2000  # for the trail of the last move to fade


def newest_game(files):
    """Presses that come in a stall share one save, so only the payloads can be compared."""
    return max(unseal(data) for path, data in files.items() if path.endswith("/game"))[2]


def assert_agree(both):
    both.await_screen()
    both.sim.advance(SETTLED_MS)
    both.pico.skip(SETTLED_MS)
    both.wait(100)
    assert [list(pixel) for pixel in both.pico.frames[-1].pixels] == both.sim.pixels()
    assert newest_game(both.pico.files()) == newest_game(saved_game(both.sim))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_whole_game_with_a_power_cut_in_the_middle(uf2, layout):
    both = SideBySide(uf2, layout=layout)
    both.await_screen()
    both.press(*TWELVE, "right run", "right run", "right go", "undo", bounce_ms=10)
    assert_agree(both)
    assert both.sim.state()["scores"] == [12, 6]
    before = both.pico.frames[-1].pixels

    both.power_cycle()
    both.await_screen()
    assert both.pico.frames[-1].pixels == before

    both.press("undo", *["left run"] * 5, "left thirty-one")
    assert_agree(both)
    assert both.sim.state()["winner"] == "left"
    assert shows_front_peg(both.pico.frames[-1], both.sim, LEFT)
    last_hz = pytest.approx(WIN_TUNE[-1][0], abs=2)
    both.pico.run_until(lambda: both.pico.buzzer.tones()[-1].hz == last_hz)
    assert not both.pico.resets_ms
    assert both.pico.console == ""


def test_presses_made_wholly_inside_a_flash_stall_count_in_order(uf2):
    both = SideBySide(uf2)
    pico = both.pico
    both.await_screen()
    both.wait(2 * 2048 - 100 - both.pico.now_ms)  # so that the samples wrap for a second time in it
    pico.flash.erase_ms = 400
    both.sim.press("left go")
    pico.tap(pin("left go"), 60)
    pico.run_until(lambda: pico.flash.erases)  # the first save makes its folder
    pico.flash.erase_ms = 45

    hidden = ["right pair", "left fifteen", "right more", "left fifteen"]
    for place, name in enumerate(hidden):
        pico.tap(pin(name), 40, 5 + 95 * place, bounce_ms=8)
        both.sim.press(name)
    pico.tap(pin("right run"), 0.05, 100)  # a spike
    frames = len(pico.frames)
    pico.run(390)
    assert len(pico.frames) == frames

    assert_agree(both)
    assert both.sim.state()["scores"] == [5, 3]


@pytest.mark.parametrize("worn", [False, True])
def test_a_press_waits_for_one_erase_of_a_save_that_takes_several(uf2, worn):
    both = SideBySide(uf2, ["left run", "right pair"]).wear() if worn else SideBySide(uf2)
    pico = both.pico
    both.await_screen()
    both.sim.press("left go")
    pico.tap(pin("left go"), 60)
    pico.run_until(lambda: pico.flash.erases)
    both.press("right run", hold_ms=40, rest_ms=20)
    assert shows_front_peg(pico.frames[-1], both.sim, RIGHT)
    assert_agree(both)
    assert len(pico.flash.erases) >= 2


def test_bounce_counts_once_and_a_spike_or_a_stuck_button_not_at_all(uf2):
    both = SideBySide(uf2)
    pico = both.pico
    pico.down(pin("right run"))
    both.await_screen()
    for _ in range(20):
        pico.press(pin("left flush"), hold_ms=0.05, rest_ms=3.33)
    both.press("left fifteen", "right go", "left fifteen", hold_ms=62, rest_ms=80, bounce_ms=20)
    assert_agree(both)
    assert both.sim.state()["scores"] == [4, 1]


def test_a_press_made_while_the_firmware_loads_counts(uf2):
    pico = Pico(uf2, built() | saved_game(simulated(["left run"])))
    pico.run(120)
    pico.press(pin("right fifteen"))
    pico.press(pin("left run"))
    assert not pico.frames
    await_ready(pico)
    pico.run(100)
    sim = simulated(["left run", "right fifteen", "left run"])
    assert all(shows_front_peg(pico.frames[-1], sim, side) for side in (LEFT, RIGHT))


def test_a_zero_is_high_for_as_long_as_every_kind_of_strip_allows(uf2):
    """Newer WS2812Bs take 220 to 380 ns. `-s` shows the figure."""
    pico, edges_ms = Pico(uf2, built()), []
    pico.chip.gpio[PINS["strip"]].add_listener(
        lambda level, _: edges_ms.append((pico.now_ms, level))
    )
    await_ready(pico)
    highs_ns = [
        round((fell - rose) * 1e6)
        for (rose, level), (fell, _) in pairwise(edges_ms)
        if level == GPIOPinState.HIGH
    ]
    zeros_ns = [high for high in highs_ns if high < 600]
    print(f"a zero is high for {min(zeros_ns)} to {max(zeros_ns)} ns")
    assert len(zeros_ns) > 700 and 220 <= min(zeros_ns) <= max(zeros_ns) <= 380


def test_a_failing_flash_neither_resets_the_board_nor_stops_the_score(uf2):
    both = SideBySide(uf2, ["left run", "right go"])
    both.await_screen()
    both.sim.fail_flash(True)
    both.pico.flash.failing = True
    both.press("left pair", "right run", rest_ms=300)
    both.await_screen()
    assert "Cannot save" in both.display.lines()[1] and both.sim.state()["scores"] == [5, 4]
    assert len(both.pico.flash.erases) <= 6 and not both.pico.resets_ms


def test_ctrl_c_leaves_no_dma_writing_into_the_heap(uf2):
    pico = Pico(uf2, built())
    await_ready(pico)
    enabled = "[machine.mem32[0x50000010 + 0x40 * channel] & 1 for channel in range(12)]"
    assert pico.exec(f"import machine; print(sum({enabled}))") == "0\n"


def test_the_watchdog_brings_back_a_hung_board_with_its_game(uf2):
    sim = simulated(TWELVE)
    hang = f"""
import machine, time
machine.Pin({SPARE_PIN}, machine.Pin.IN, machine.Pin.PULL_UP).irq(
    lambda pin: time.sleep(60), machine.Pin.IRQ_FALLING
)
"""
    pico = Pico(uf2, built() | saved_game(sim) | {"boot.py": hang.encode()})
    await_ready(pico)
    pico.run(9000)
    assert not pico.resets_ms

    hung_ms = pico.press(SPARE_PIN)
    pico.run_until(lambda: pico.resets_ms, 9000)
    assert pico.resets_ms[0] - hung_ms > 5000
    await_ready(pico)
    assert shows_front_peg(pico.frames[-1], sim, LEFT)
    sim.press("right fifteen")
    pico.press(pin("right fifteen"), rest_ms=400)
    assert shows_front_peg(pico.frames[-1], sim, RIGHT)
    assert b"watchdog" in pico.files()["saved/error"]


def test_the_joined_uf2_keeps_score_on_a_charger_with_no_display(uf2, tmp_path):
    write_joined(read_image(Path(uf2)), built(layout="twin"), tmp_path / "noddy.uf2")
    pico = Pico(tmp_path / "noddy.uf2", usb=False)
    await_ready(pico)
    pico.press(pin("right run"), rest_ms=400)
    pico.power_cycle()
    await_ready(pico)
    assert len(pico.frames[-1].pixels) == 61
    assert shows_front_peg(pico.frames[-1], simulated(["right run"], layout="twin"), RIGHT)
