"""The planning tools in the middle of an event, and events in several months."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.requests import ask
from support.results import named, trf_line

from elo_core import (
    InputError,
    check_norm,
    find_target,
    first_rating,
    rate_classic,
    rate_fide,
    rate_glicko2,
    rate_list,
    rate_shogi,
    rate_uschess,
    read_games,
    why_different,
)

RATINGS, SCORES = st.integers(1450, 2350), st.sampled_from([0, 0.5, 1])


def spread(opponents, score):
    return [(opponent, max(0, min(1, score - at))) for at, opponent in enumerate(opponents)]


def test_having_been_rated_2400_in_any_event_makes_k_10():
    assert rate_fide(2405, "2405:loss event:2395 2395:win").k == 10


def test_events_in_other_months_are_rated_in_turn():
    games = ["1800:win"] * 10 + ["event::2026-12-05"] + ["2000:loss"] * 10
    # March: 10 × 40 × 0.5. December, from 2000: the same back. As one month, K would be 35.
    result = rate_fide(1800, games, k=40, date="2026-03-07")
    assert (result.new_rating, result.k, result.games[-1].number) == (1800, 40, 20)
    top = rate_fide(2395, "2395:win event::2026-05-01 2405:loss", k=20, date="2026-03-07")
    assert top.new_rating == 2395 + 10 - 5


def test_an_event_that_runs_into_the_next_month_shares_its_list():
    assert (
        rate_fide(1800, "1800:win event:1800:2026-03-09 1800:win", k=20, date="2026-02-27").new_rating == 1820
    )


def test_a_goal_and_a_differing_figure_take_several_events():
    assert find_target(1800, "1800:win event 1800 1800", gain=20, k=20).score_needed == 1.5
    found = why_different(1800, "1800:win event 1800:win", claimed=1840, k=20)
    assert [cause.values["k"] for cause in found.explanations[0].causes] == [40]


def test_a_loss_typed_without_its_sign():
    assert why_different(1800, "1800:loss", claimed="10", k=20).agrees


def test_a_scoreless_first_event_is_not_saved_by_a_later_draw():
    result = first_rating(["1600:loss"] * 4)
    assert (result.prospect.games, result.games_missing) == (5, 5)
    assert first_rating(["1600:loss"] * 4 + ["1600"]).prospect.score_needed == 0.5


def test_a_norm_answers_for_the_games_left():
    norm = check_norm(["2430:win"] * 4 + ["2430:loss"])
    # The handbook's table: 7 of 9 needs an average of 2380, 6.5 needs 2434, and 6 needs 2475.
    assert (norm.failed, norm.still_needed, norm.to_play) == (False, 3, 4)
    assert (dict(norm.ways)[2.5], dict(norm.ways)[2]) == (2438, 2531)
    assert check_norm(["2500:loss"] * 5 + ["2500"] * 4).score_needed is None


def test_the_last_game_in_plain_words():
    games = [("opponent", "2475"), ("result", "win")] * 5 + [("opponent", "2475"), ("result", "draw")]
    games += [("opponent", "2475"), ("result", "loss")] * 2 + [("opponent", "2475"), ("result", "to-play")]
    assert "A draw is enough." in ask("norm", games)["headline"]


@pytest.mark.parametrize(
    ("ninth", "fails"), [("2300:forfeit-win", False), ("bye", False), ("2300:forfeit-loss", True)]
)
def test_eight_games_and_a_point_given(ninth, fails):
    assert check_norm(["2500:win"] * 8 + [ninth]).failed == fails
    assert check_norm(["2500:win"] * 8 + [ninth, "bye"], rounds=10).failed


def test_the_first_nine_games_of_a_longer_swiss():
    norm = check_norm(["2400:win"] * 7 + ["2400:loss"] * 4)
    assert (norm.failed, norm.games, "norm_first_games" in [note.code for note in norm.notes]) == (
        False,
        9,
        True,
    )


@given(
    st.sampled_from([("fide", rate_fide), ("classic", rate_classic), ("uschess", rate_uschess)]),
    RATINGS,
    st.lists(st.tuples(RATINGS, SCORES), max_size=4),
    st.lists(RATINGS, min_size=1, max_size=5),
    st.integers(-20, 50),
)
def test_a_goals_advice_holds_and_half_a_point_less_does_not(system, rating, played, to_play, gain):
    name, rate = system
    needed = find_target(rating, [*played, *to_play], gain=gain, system=name).score_needed
    score = len(to_play) + 0.5 if needed is None else needed
    for each in {score, score - 0.5} - {-0.5, len(to_play) + 0.5}:
        assert (rate(rating, [*played, *spread(to_play, each)]).new_rating >= rating + gain) == (
            each == score
        )


@given(st.lists(st.tuples(st.integers(1400, 1700), SCORES), min_size=1, max_size=6))
def test_a_newcomers_advice_holds_and_half_a_point_less_does_not(played):
    if (prospect := first_rating(played).prospect) and prospect.score_needed is not None:
        for score in {prospect.score_needed, prospect.score_needed - 0.5} - {-0.5}:
            later = spread([prospect.assumed_opponent] * prospect.games, score)
            assert bool(first_rating([*played, "event", *later]).new_rating) == (
                score == prospect.score_needed
            )


@given(
    st.lists(st.tuples(st.integers(2100, 2650), SCORES), min_size=1, max_size=8),
    st.sampled_from(["GM", "IM"]),
)
def test_a_norms_advice_holds_and_half_a_point_less_does_not(played, title):
    norm = check_norm(played, title)
    for score, average in norm.ways:
        assert not check_norm([*played, *spread([average] * norm.to_play, score)], title).failed
        if score and dict(norm.ways).get(score - 0.5) != average:
            assert check_norm([*played, *spread([average] * norm.to_play, score - 0.5)], title).failed


def report(*headers, second=1800, games=("1",)):
    mirror = {"1": "0", "0": "1", "=": "="}
    lines = (
        trf_line(1, "Ann", 2700, *(f"0002 w {g}" for g in games)),
        trf_line(2, "Bob", second, *(f"0001 b {mirror[g]}" for g in games)),
    )
    return read_games(named("a.trf", "\n".join(["042 2026/03/07", *headers, *lines]).encode()))


@pytest.mark.parametrize(
    ("line", "rated"),
    [
        ("122 15 min + 10 sec per move", 0),
        ("122 3+2", 0),
        ("222 900+10", 0),
        ("122 90 min + 30 sec", 1),
        ("122 90'/40+30'+30''", 1),
    ],
)
def test_a_reports_time_control_picks_the_rules(line, rated):
    assert rate_list(report(line), "fide").rated == rated  # in rapid and blitz, this gap is not rated


def test_a_match_is_rated_until_it_is_decided_and_only_between_rated_players():
    games = ("1", "1", "=", "0")
    assert rate_list(report("012 Match", games=games), "fide").rated == 3
    assert rate_list(report("012 Match", games=games), "fide", whole_matches=True).rated == 4
    assert rate_list(report("012 Match", games=("0",) * 6, second=""), "fide").rated == 0


def test_a_standard_rating_stands_in_for_a_rapid_one():
    roster = named("r", "Name,Standard,Rapid; Ann,1900,1800; Bob,1800,")
    found = rate_list(
        read_games(named("a", "Ann,Bob,1-0")), "fide", roster=roster, time_control="rapid", k=20
    )
    assert [player.new_rating for player in found.players] == [1810, 1790]


def test_shogi_keeps_the_games_played_and_stops_at_zero():
    fields = {"rating": "1500", "edition": "club24", "games": "3", "opponent": "1500", "result": "draw"}
    assert "games=4" in ask("shogi", fields)["details"]
    assert rate_shogi(0, "0:loss").new_rating == 0
    assert rate_list(read_games(named("a", "Ann,Bob,1-0")), "shogi", start=0).players[1].new_rating == 0


def test_one_glicko2_period_cannot_hold_any_run():
    with pytest.raises(InputError, match="cannot hold"):
        rate_glicko2(2500, ["1000:loss"] * 30, rd=60)
