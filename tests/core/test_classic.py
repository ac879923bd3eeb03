import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elo_core import rate_classic, rate_fide


@pytest.mark.parametrize(
    ("rating", "game", "options", "expected", "change"),
    [
        (1613, "1609:win", {"k": 32}, 0.506, 16),
        (1609, "1613:loss", {"k": 32}, 0.494, -16),
        (1800, "1500:loss", {"k": 20}, 0.849, -17),
        (1800, "1500:win", {"k": 20}, 0.849, 3),
        (1200, "2400:draw", {"k": 40}, 0.091, 16),
        (1200, "2400:draw", {"k": 40, "cap": False}, 0.001, 20),
        (2192, "1800:win", {"k": 40}, 0.905, 4),
        (1500, "1500:win", {"k": 25}, 0.5, 13),
        (1500, "1500:loss", {"k": 25}, 0.5, -13),
    ],
)
def test_textbook_games(rating, game, options, expected, change):
    result = rate_classic(rating, game, **options)
    assert (round(result.expected_score, 3), result.new_rating) == (expected, rating + change)


def test_decimal_ratings_and_k():
    result = rate_classic(1500.4, "1500.4:win", k=12.5)
    assert (result.exact_change, result.new_rating) == (6.25, 1507)


@given(st.integers(100, 3000), st.integers(100, 3000))
def test_the_curve_is_a_hyperbolic_tangent_and_a_win_never_loses(rating, opponent):
    result = rate_classic(rating, [(opponent, 1)], k=32, cap=False)
    assert result.expected_score == pytest.approx(
        (1 + math.tanh((rating - opponent) * math.log(10) / 800)) / 2
    )
    assert result.change >= 0


def test_five_of_eight_rounds_the_percentage_up():
    games = "2000:win " * 5 + "2000:loss " * 3
    # Exact: 400 × log10(5 / 3) = 88.7
    assert rate_fide(2000, games).performances == (2095, 2100, 2089)
    assert (rate_fide(2000, games).performance, rate_classic(2000, games).performance) == (2095, 2100)


@pytest.mark.parametrize(("result", "figure"), [("loss", 1100), ("win", 2700)])
def test_all_or_nothing_uses_fides_800_and_says_so(result, figure):
    event = rate_classic(1900, f"1900:{result} " * 4)
    assert event.performances == (figure, figure, None)
    assert event.steps[-1].code == "performance_extreme"


@given(st.lists(st.tuples(st.integers(1000, 2800), st.sampled_from([0, 0.5, 1])), min_size=1, max_size=12))
def test_a_player_at_the_exact_performance_neither_gains_nor_loses(games):
    games = [*games, (1900, 0.5)]
    exact = rate_classic(1500, games).performances.exact
    below, above = (rate_classic(exact + step, games, cap=False).exact_change for step in (-1, 1))
    assert below > 0 > above
