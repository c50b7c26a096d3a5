"""A save of several erases gives way to the buttons, and is still made."""

from functools import cache

import pytest

from noddy.device.debounce import SETTLE_MS
from tests.support.table import Bench
from tests.support.worn_flash import about_to_move_a_folder

ONE_ERASE_MS = 55


@cache
def worn_image():
    return about_to_move_a_folder(Bench("left pair; undo").flash.buffer)


def worn_board():
    board = Bench("power off")
    board.flash.buffer[:] = worn_image()
    return board.do("power on")


def tap(board, name, after_ms, hold_ms=20):
    board.down(name, 1000 * after_ms)
    board.up(name, 1000 * (after_ms + hold_ms))


def assert_saved(board, scores):
    assert not board.app.device.store.trouble
    assert board.do("power-cycle")["scores"] == scores and not board.blinks_red()


@pytest.mark.parametrize("new_board", [Bench, worn_board])
@pytest.mark.parametrize(
    ("name", "hole", "scores", "from_ms"),
    [("right run", 3, [1, 3], 2), ("left more", 2, [2, 0], 75)],
)
def test_no_press_waits_for_a_second_erase(new_board, name, hole, scores, from_ms):
    for after_ms in range(from_ms, 140, 3):
        board, lit_ms = new_board(), []
        edge_ms, erases = board.now_ms + after_ms, sum(board.flash.erases)
        board.on_frame = lambda now_ms, pixels, lit_ms=lit_ms: (
            max(pixels[hole - 1]) > 100 and lit_ms.append(now_ms)
        )
        tap(board, "left more", 0)
        tap(board, name, after_ms)
        board.advance(1000)
        assert lit_ms[0] - edge_ms < ONE_ERASE_MS, after_ms
        assert sum(board.flash.erases) - erases >= 2
        assert_saved(board, scores)


@pytest.mark.parametrize("undo_ms", range(5, 100, 9))
def test_nor_does_undo_which_acts_when_it_is_let_go(undo_ms):
    board, dark_ms = worn_board(), []
    due_ms = board.now_ms + undo_ms + 20 + SETTLE_MS
    board.on_frame = lambda now_ms, pixels: max(pixels[2]) < 100 and dark_ms.append(now_ms)
    tap(board, "left run", 0)
    tap(board, "undo", undo_ms)
    board.advance(1500)
    assert dark_ms[0] - due_ms < ONE_ERASE_MS
    assert_saved(board, [0, 0])


def test_a_contact_that_never_stops_chattering_does_not_put_off_a_save():
    board = worn_board()
    for at_ms in range(0, 2000, 10):
        tap(board, "left run", at_ms, hold_ms=4)
    board.advance(400)
    writes = board.flash.writes
    board.advance(1000)
    assert board.flash.writes == writes
    assert_saved(board, [3, 0])


@pytest.mark.parametrize("torn", [0, 0.5])
def test_a_power_cut_after_a_save_has_given_way_loses_only_what_was_unsaved(torn):
    seen = []
    for writes in range(20):
        board = worn_board()
        board.flash.cut_power_at(writes, torn)
        tap(board, "left more", 0)
        tap(board, "right run", 20)
        board.advance(1000)
        board.flash.cancel_cut()
        seen.append(board.do("power-cycle")["scores"])
        assert_saved(board.do("right go"), [seen[-1][0], seen[-1][1] + 1])
    assert seen == sorted(seen) and (seen[0], seen[-1]) == ([0, 0], [1, 3])
    assert all(scores in ([0, 0], [1, 0], [1, 3]) for scores in seen)
