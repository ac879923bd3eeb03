"""Goals, whole months, first ratings, norms and differing figures."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elo_core import (
    check_norm,
    find_shogi_target,
    find_target,
    first_rating,
    rate_classic,
    rate_fide,
    rate_shogi,
    why_different,
)

DAY = "2026-06-01"
RATINGS = st.integers(1400, 2800)
KS = st.sampled_from([10, 20, 40])
RATE = {"fide": lambda *a, k: rate_fide(*a, k=k, date=DAY), "classic": rate_classic}


def scoring(opponents, score):
    """The points go to the last games, the opposite of where the solvers put them."""
    return [(opponent, max(0, min(1, score - at))) for at, opponent in enumerate(opponents[::-1])]


def test_the_weakest_opponent_for_ten_points(elo):
    assert elo.json("target 1800 --gain 10 --k 20")["weakest_win"] == 1783


@given(st.sampled_from(list(RATE)), RATINGS, KS, st.integers(1, 42))
def test_the_weakest_opponent_is_enough_and_one_point_less_is_not(system, rating, k, gain):
    target = find_target(rating, gain=gain, k=k, system=system, date=DAY)
    if not target.reachable:
        assert RATE[system](rating, [(rating + 1000, 1)], k=k).change < gain
        return
    assert RATE[system](rating, [(target.weakest_win, 1)], k=k).change >= gain
    assert target.anyone or RATE[system](rating, [(target.weakest_win - 1, 1)], k=k).change < gain


@given(
    st.sampled_from(list(RATE)), RATINGS, KS, st.lists(RATINGS, min_size=1, max_size=20), st.integers(-60, 90)
)
def test_the_score_needed_is_enough_and_half_a_point_less_is_not(system, rating, k, opponents, gain):
    def change(score):
        return RATE[system](rating, [(1800, 0.5), *scoring(opponents, score)], k=k).change

    target = find_target(rating, ["1800:draw", *opponents], gain=gain, k=k, system=system, date=DAY)
    assert [result.change for _, result in target.outcomes] == [
        change(halves / 2) for halves in range(2 * len(opponents) + 1)
    ]
    if target.reachable:
        assert change(target.score_needed) >= gain
        assert target.score_needed == 0 or change(target.score_needed - 0.5) < gain
    else:
        assert change(len(opponents)) < gain


@given(st.integers(300, 2500), st.integers(1, 200), st.integers(-300, 300))
def test_the_straight_wins_are_enough_and_one_fewer_is_not(rating, gain, gap):
    wins = find_shogi_target(rating, reach=rating + gain, against=rating + gap).wins
    assert rate_shogi(rating, [(rating + gap, 1)] * wins).change >= gain
    assert wins == 1 or rate_shogi(rating, [(rating + gap, 1)] * (wins - 1)).change < gain


def test_the_next_shogi_rank_is_the_default_goal(elo):
    answer = elo.json("target 1500 --system shogi")
    assert (answer["goal"], answer["wins"]) == (1550, 4)  # 16 a game


def test_a_goal_out_of_reach_is_said_to_be(elo):
    assert "Out of reach" in elo.text("target 1800 1700 1750 --reach 2000")


def test_published_periods(corpus):
    events = {event["id"]: event for event in json.loads((corpus / "fide/events.json").read_text())}
    periods = json.loads((corpus / "fide/periods.json").read_text())
    assert len(periods) == 11
    for period in periods:
        first, *later = played = [events[name] for name in period["events"]]
        games = [f"{opponent}:{score}" for opponent, score, _ in first["games"]]
        for event in later:
            games += [f"event:{event['rating']}:{event['date']}", *(f"{o}:{s}" for o, s, _ in event["games"])]
        listed_k = 20 if period["id"] == "P05" else first["k"]
        result = rate_fide(
            first["rating"], games, k=listed_k, date=first["date"], list_rating=period["previous_list_rating"]
        )
        assert result.exact_change == float(period["published_total"]), period["id"]
        assert {result.k} == {event["k"] for event in played}, period["id"]
        # In P02 and P04 FIDE's list moved by other than its own total.
        if period["published_list_change"] is not None and period["id"] not in ("P02", "P04"):
            assert result.change == period["published_list_change"], period["id"]


def test_a_month_is_rounded_once_and_added_to_the_latest_list(elo):
    # Each draw is 10 × 0.04 = +0.4, which alone rounds to nothing.
    answer = elo.json("fide 2400 2430:draw event:2410 2440:draw --k 10")
    assert (answer["exact_change"], answer["new_rating"]) == (0.8, 2411)


@pytest.mark.parametrize(
    "command",
    ["target --system classic 1800", "classic 1800", "shogi 1800", "glicko2 1800", "norm"],
)
def test_a_second_event_is_refused_where_it_cannot_be_rated(elo, command):
    assert "one event at a time" in elo.error(f"{command} 1900:win event:1700 2000:win")


def test_the_700_rule_spans_the_months_events():
    assert rate_fide(1800, ["1800:1"] * 10 + ["event"] + ["1800:0"] * 10, k=40).k == 35


@pytest.mark.parametrize(
    ("games", "rating"),
    [
        ("1902:1 1877:0 1884:1 2012:0 1832:1", 1922),
        ("1600:1 1600:1 1600:1 1600:0 1600:0", 1707),
        ("2500:1 " * 5, 2200),
        ("1600:1 " * 4, None),
        ("1400:0.5 " + "1400:0 " * 4, None),
        ("1500:0 1500:0 event 1600:1 1600:1 1600:1 1600:0 1600:0", 1707),
    ],
)
def test_first_ratings(games, rating):
    assert first_rating(games, date=DAY).new_rating == rating


def test_what_a_newcomer_still_needs(elo):
    answer = elo.json("first 1600:win 1600:loss")
    assert (answer["new_rating"], answer["estimate"], answer["games_missing"]) == (None, 1700, 3)


@pytest.mark.parametrize("opponent", range(1400, 1900, 50))
def test_the_score_that_gets_onto_the_list_is_the_least(elo, opponent):
    needed = elo.json(f"first 1400:loss {f'{opponent} ' * 5}")["prospect"]["score_needed"]
    assert first_rating(["1400:0", *scoring([opponent] * 5, needed)]).new_rating
    assert not first_rating(["1400:0", *scoring([opponent] * 5, needed - 0.5)]).new_rating


GM_IN_NINE = {7: 2380, 6.5: 2434, 6: 2475, 5.5: 2520, 5: 2557, 4.5: 2600, 4: 2643, 3.5: 2680}


@pytest.mark.parametrize(("score", "average"), GM_IN_NINE.items())
def test_nine_game_gm_thresholds_from_both_sides(score, average):
    enough, short = (check_norm(scoring([each] * 9, score)) for each in (average, average - 1))
    assert (enough.failed, short.failed) == (False, True)
    assert enough.score_needed == score
    assert short.score_needed == (None if score == 7 else score + 0.5)


def test_only_the_lowest_opponent_is_raised_to_the_floor():
    games = ["unrated:1", "2000:1", *["2500:1"] * 7]
    assert check_norm(games, "GM").average == round((2200 + 2000 + 7 * 2500) / 9)
    assert check_norm(games, "WIM").average == round((1850 + 2000 + 7 * 2500) / 9)


def states(games, **options):
    return {condition.code: condition.state for condition in check_norm(games, **options).conditions}


def test_a_condition_without_its_facts_is_not_checked():
    found = states(["2600:1"] * 9)
    unchecked = {code for code, state in found.items() if state == "not_checked"}
    assert unchecked == {"titled", "qualifying", "federations", "own_federation", "one_federation", "event"}


@pytest.mark.parametrize(
    ("field", "broken"),
    [
        ("GM:GER " * 3 + "FM:IND " * 2 + "none:JPN " * 4, []),
        ("GM:GER " * 2 + "IM:IND " * 3 + "none:JPN " * 4, ["qualifying"]),
        ("GM:GER " * 3 + "CM:IND " * 2 + "none:JPN " * 4, ["titled"]),
        ("GM:GER " * 2 + "GM:IND " + "GM:JPN " * 6, ["own_federation"]),
        ("GM:GER " * 7 + "GM:IND " * 2, ["one_federation"]),
        ("GM:GER " * 5 + "GM:JPN " * 4, ["federations"]),
    ],
)
def test_titles_and_federations(field, broken):
    found = states([f"2600:1:{opponent}" for opponent in field.split()], federation="jpn")
    assert [code for code, state in found.items() if state == "not_met"] == broken
    assert found["event"] == "not_checked"


@pytest.mark.parametrize(
    ("rating", "games", "k", "claimed", "causes"),
    [
        (1800, "1800:1 " * 5, 40, 1889, ["curve", "update_unrounded"]),
        (1800, "1800:1 " * 5, 40, 1890, ["curve", "update_rounded"]),
        (2192, "1800:1", 40, "+4", ["curve"]),
        (2200, "1500:1 " * 3, 20, "2200.6", ["no_cap"]),
        (1800, "1800:1", 20, 1816, ["k"]),
        (1800, "1900:forfeit-win 1900:draw", 20, "+15.6", ["forfeit"]),
        (2700, "2200:1", 10, "+0.8", ["older_rules"]),
    ],
)
def test_the_likeliest_reason_for_another_figure(rating, games, k, claimed, causes):
    likeliest = why_different(rating, games, claimed, k=k, date=DAY).explanations[0]
    assert [cause.code.removeprefix("cause_") for cause in likeliest.causes] == causes


def test_a_right_figure_and_an_inexplicable_one(elo):
    assert "agrees" in elo.text("why 1800 1800:1 --claimed 1810")
    assert "None of the usual causes" in elo.text("why 1800 1800:1 --claimed 1999")


def test_a_performance_has_an_interval_that_narrows_with_more_games():
    # Wilson's interval for 5 of 10 is 0.2366 to 0.7634, and 400 log10(0.7634 / 0.2366) is 203.
    few, many = (rate_classic(1800, "1800:1 1800:0 " * n, k=10).performance_interval for n in (5, 50))
    assert few == pytest.approx((1800 - 203, 1800 + 203), abs=1)
    assert few[0] < many[0] < 1800 < many[1] < few[1]
