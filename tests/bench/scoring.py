"""The scoring module on CPython, beside `cribbage-scorer` on the same random cards."""

import random
from unittest.mock import patch

from cribbage_scorer import cribbage_scorer

from noddy import scoring
from noddy.cards import PIPS
from noddy.rules import CRIBBAGE, STANDARD
from noddy.scoring import MOST_COUNT, score_hand, score_play
from tests.bench.rows import Row, cpu_s

DEALS = 20_000
REPEATS = 20  # our job is so short that one busy moment can spoil several


def theirs(cards):
    return [((card >> 2) + 1, "CDHS"[card & 3]) for card in cards]


def piles(deal):
    """The pile after each card that fits under thirty-one."""
    pile = []
    for card in deal:
        if sum(PIPS[laid] for laid in pile) + PIPS[card] <= MOST_COUNT:
            pile = [*pile, card]
            yield pile


def scoring_all(score, inputs):
    def job():
        for arguments in inputs:
            score(*arguments)

    return job


def race(measure, ours, our_inputs, other, other_inputs, times_as_fast):
    jobs = scoring_all(ours, our_inputs), scoring_all(other, other_inputs)
    ours_s, other_s = cpu_s(*jobs, repeats=REPEATS)
    us = 1e6 / len(our_inputs)
    return Row(
        measure, ours_s * us, "us", other_s * us, "cribbage-scorer", times_as_fast=times_as_fast
    )


def rows():
    deals = [random.sample(range(52), 6) for _ in range(DEALS)]  # new ones at each run
    for game, rules in (("Noddy", STANDARD), ("cribbage", CRIBBAGE)):
        for remember, times_as_fast in ((True, 10), (False, 4)):
            with patch.object(scoring, "_REMEMBER", remember):
                row = race(
                    f"score_hand, {game}, {'with' if remember else 'without'} the memory of ranks",
                    score_hand,
                    [(deal[: rules.held], deal[-1], rules) for deal in deals],
                    cribbage_scorer.show_calc_score,
                    [(theirs(deal)[-1], theirs(deal[: rules.held])) for deal in deals],
                    times_as_fast,
                )
            yield row
    played = [pile for deal in deals[: DEALS // 4] for pile in piles(deal)]
    yield race(
        "score_play, a card of the play",
        score_play,
        [(pile, STANDARD) for pile in played],
        cribbage_scorer.play_score_ongoing,
        [(theirs(pile),) for pile in played],
        times_as_fast=3,
    )
