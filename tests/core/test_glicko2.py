import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.results import write_results

from elo_core import rate_glicko2, rate_list, read_games


def test_the_example_in_glickmans_paper(elo):
    answer = elo.json("glicko2 1500 1400/30:win 1550/100:loss 1700/300:loss --rd 200")
    assert (answer["new_rating"], answer["rd"]) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert answer["volatility"] == pytest.approx(0.05999, abs=1e-5)


@pytest.mark.native
def test_a_long_history_with_runs_of_upsets_agrees_with_elote(tmp_path):
    from elote import Glicko2Competitor

    chance = random.Random(2)
    games = []
    for number in range(3000):
        stronger, weaker = sorted(chance.sample("abcdefgh", 2))
        upsets = number // 300 % 3 == 2
        games.append((stronger, weaker, chance.choice([0] * 9 + [0.5] if upsets else [1] * 8 + [0.5, 0])))
    theirs = {name: Glicko2Competitor(initial_rating=1500, initial_rd=350) for name in "abcdefgh"}
    for first, second, score in games:
        one, other = theirs[first], theirs[second]
        {1: one.beat, 0.5: one.tied, 0: one.lost_to}[score](other)
    ours = rate_list(read_games(write_results(tmp_path / "a.csv", games)), "glicko2").members
    for name, peer in theirs.items():
        assert (ours[name].rating, ours[name].rd) == pytest.approx((peer.rating, peer.rd), abs=0.01)
        assert ours[name].volatility == pytest.approx(peer.volatility, abs=1e-5)


@given(*[st.integers(100, 3500)] * 2, *[st.integers(20, 500)] * 2, st.floats(0.01, 0.3), st.floats(0.2, 1.5))
def test_a_win_gains_and_a_loss_loses(rating, opponent, rd, other_rd, volatility, tau):
    win, loss = (
        rate_glicko2(rating, [f"{opponent}/{other_rd}:{score}"], rd=rd, volatility=volatility, tau=tau)
        for score in (1, 0)
    )
    assert loss.change < 0 < win.change


@given(
    st.integers(-900, 900),
    st.integers(20, 400),
    st.floats(0.01, 1),
    st.floats(0.2, 2),
    st.sampled_from([0, 0.5, 1]),
)
def test_the_new_volatility_solves_the_papers_equation(gap, rd, sigma, tau, score):
    phi = rd / 173.7178
    g = 1 / math.sqrt(1 + 3 * phi**2 / math.pi**2)
    expected = 1 / (1 + math.exp(-g * gap / 173.7178))
    v = 1 / (g * g * expected * (1 - expected))
    delta = v * g * (score - expected)

    def f(x):
        first = math.exp(x) * (delta**2 - phi**2 - v - math.exp(x)) / (2 * (phi**2 + v + math.exp(x)) ** 2)
        return first - (x - math.log(sigma**2)) / tau**2

    found = rate_glicko2(1500 + gap, [f"1500/{rd}:{score}"], rd=rd, volatility=sigma, tau=tau).volatility
    assert f(math.log(found**2) - 1e-6) * f(math.log(found**2) + 1e-6) <= 0
