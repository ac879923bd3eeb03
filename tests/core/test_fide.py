"""Expected values are FIDE's published calculations, or worked out on paper from its regulations."""

import json
from datetime import date
from fractions import Fraction
from statistics import NormalDist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elo_core import InputError, rate_fide
from elo_core.systems.fide.rules.tables import difference_for_percent, expected_hundredths


def codes(result):
    return [note.code for note in result.notes]


def test_every_published_event_matches_game_by_game(corpus):
    events = json.loads((corpus / "fide/events.json").read_text())
    assert len(events) == 23
    for event in events:
        games = [(opponent, score) for opponent, score, _ in event["games"]]
        result = rate_fide(
            event["rating"], games, k=event["k"], date=event["date"], time_control=event["time_control"]
        )
        assert [game.exact_change for game in result.games] == [float(g[2]) for g in event["games"]], event[
            "id"
        ]
        assert result.exact_change == float(event["change"]), event["id"]


def test_a_published_event_of_november_2025():
    result = rate_fide(2813, "1787:1 2025:1 2310:1 2400:1 2505:0.5", date="2025-11-07")
    assert [game.exact_change for game in result.games] == [0, 0, 0.4, 0.7, -3.6]
    assert (result.exact_change, result.change) == (-2.5, -3)


def test_the_table_is_a_normal_distribution_but_for_five_known_entries():
    normal = NormalDist(sigma=2000 / 7)
    differing = [gap for gap in range(401) if expected_hundredths(gap) != round(100 * normal.cdf(gap))]
    assert differing == [54, 343, 344, 358, 392]


@pytest.mark.parametrize(("gap", "expected"), [(3, 50), (4, 51), (411, 92), (412, 93), (735, 99), (736, 100)])
def test_both_ends_of_a_band_belong_to_it(gap, expected):
    assert (expected_hundredths(gap), expected_hundredths(-gap)) == (expected, 100 - expected)


def test_the_two_tables_undo_each_other():
    assert [expected_hundredths(difference_for_percent(p)) for p in range(101)] == list(range(101))


@pytest.mark.parametrize(
    ("rating", "games", "options", "exact", "new"),
    [
        (1613, "1609:win", {"k": 32}, 15.68, 1629),
        (1800, "1500:loss", {"k": 20}, -17, 1783),
        (1800, "1500:win", {"k": 20}, 3, 1803),
        (1200, "2400:draw", {"k": 40}, 16.8, 1217),
        (2192, "1800:win", {"k": 40}, 3.2, 2195),
        (2410, "2445:draw", {}, 0.5, 2411),
        (2445, "2410:draw", {}, -0.5, 2444),
        (1800, "1800:win " * 5, {"k": 40}, 100, 1900),
        (2500, "2500:win", {"time_control": "rapid"}, 5, 2505),
        (2700, "2200:win", {"date": "2025-10-01"}, 0.4, 2700),
        (2700, "2200:win", {"date": "2025-09-30"}, 0.8, 2701),
        (2200, "2700:loss", {"date": "2025-10-01"}, -1.6, 2198),
        (2200, "2700:loss", {"date": "2025-09-30"}, -1.6, 2198),
        (2650, "2150:win", {}, 0.4, 2650),
        (2649, "2149:win", {}, 0.8, 2650),
        (2700, "2200:win", {"time_control": "blitz"}, 0.8, 2701),
        # The cap helped in one game only from January 2022 to February 2024.
        (2671, "2227:win 2188:win", {"date": "2021-12-31"}, 1.6, 2673),
        (2671, "2227:win 2188:win", {"date": "2022-01-01"}, 1.4, 2672),
        (2671, "2227:win 2188:win", {"date": "2024-02-29"}, 1.4, 2672),
        (2671, "2227:win 2188:win", {"date": "2024-03-01"}, 1.6, 2673),
    ],
)
def test_rating_change(rating, games, options, exact, new):
    result = rate_fide(rating, games, **options)
    assert (result.exact_change, result.new_rating) == (exact, new)


@pytest.mark.parametrize(
    ("rating", "options", "k"),
    [
        (1800, {"games_played": 29}, 40),
        (1800, {"games_played": 30}, 20),
        (2399, {}, 20),
        (2400, {}, 10),
        (2300, {"peak": 2400, "born": 2012, "games_played": 5}, 10),
        (2299, {"born": 2008, "date": "2026-12-31"}, 40),
        (2299, {"born": 2008, "date": "2027-01-01"}, 20),
        (2300, {"born": 2010, "date": "2026-06-01"}, 20),
        (2250, {"born": 2010, "peak": 2300, "date": "2026-06-01"}, 20),
        (1800, {"born": date(2003, 6, 2), "date": "2021-06-01"}, 40),
        (1800, {"born": date(2003, 6, 1), "date": "2021-06-01"}, 20),
        (1800, {"born": date(2004, 6, 1), "date": "2022-06-01"}, 40),
        (2500, {"k": 40}, 40),
        (1800, {"k": 40, "other_games": 16}, 40),
        (1800, {"k": 40, "other_games": 17}, 38),
        (1800, {"games_played": 0, "other_games": 19}, 35),
        (2054, {"other_games": 38}, 17),
    ],
)
def test_k(rating, options, k):
    assert rate_fide(rating, "2000:draw", **options).k == k


def test_the_700_rule_counts_only_rated_games():
    assert rate_fide(1800, "1800:draw " * 20 + "bye unrated:win", k=40).k == 35


def test_assumptions_are_stated_only_when_made():
    assert codes(rate_fide(1800, "1800:win")) == ["assumed_established_adult"]
    assert codes(rate_fide(1800, "1800:win", games_played=50, born=1980)) == []
    assert "assumed_birthday_passed" in codes(rate_fide(1800, "1800:win", born=2003, date="2021-06-01"))
    assert codes(rate_fide(1800, "2300:loss", k=20, date="2023-01-01")) == ["assumed_underdog_capped"]


def test_games_that_do_not_count_are_named():
    result = rate_fide(1800, "1900:forfeit-win bye unrated:win 1900:draw", k=20)
    assert result.exact_change == 2.8
    assert result.left_out == ((1, "forfeit"), (2, "bye"), (3, "unrated"))
    assert codes(result) == ["left_out_forfeit", "left_out_bye", "left_out_unrated"]


def test_an_event_with_nothing_rated_changes_nothing():
    result = rate_fide(1800, "bye", k=20)
    assert (result.new_rating, result.performance) == (1800, None)


@pytest.mark.parametrize(
    ("rating", "opponent", "day", "counts"),
    [
        (2601, 2001, "2024-12-01", False),
        (2001, 2601, "2024-12-01", False),
        (2601, 2002, "2024-12-01", True),
        (2600, 2000, "2024-12-01", True),
        (2601, 2001, "2024-11-30", True),
    ],
)
def test_wide_gaps_at_the_top_are_not_rated_in_rapid(rating, opponent, day, counts):
    assert bool(rate_fide(rating, [(opponent, 1)], time_control="rapid", date=day).games) is counts


def test_the_floor_is_not_a_clamp():
    result = rate_fide(1405, "1405:loss", k=20)
    assert (result.new_rating, codes(result)) == (1395, ["falls_below_floor"])
    assert codes(rate_fide(1410, "1410:loss", k=20)) == []
    assert codes(rate_fide(1405, "1405:loss", k=20, date="2024-02-29")) == []
    assert codes(rate_fide(1200, "2400:draw", k=40)) == ["below_floor"]


@pytest.mark.parametrize(
    ("time_control", "refused", "first"),
    [("standard", "2019-12-31", "2020-01-01"), ("rapid", "2022-09-30", "2022-10-01")],
)
def test_dates_before_the_first_edition_are_refused(time_control, refused, first):
    assert rate_fide(1800, "1800:win", date=first, time_control=time_control).change == 10
    with pytest.raises(InputError, match=f"{refused} is too early.*{first}"):
        rate_fide(1800, "1800:win", date=refused, time_control=time_control)


ratings = st.integers(1400, 2640)
events = st.lists(st.tuples(ratings, st.sampled_from([0, 0.5, 1])), min_size=1, max_size=15)


@given(ratings, events, st.sampled_from([10, 20, 40]))
def test_the_change_is_the_exact_sum_rounded_once_in_any_order(rating, games, k):
    result = rate_fide(rating, games, k=k)
    exact = sum(Fraction(str(rate_fide(rating, [game], k=k).exact_change)) for game in games)
    assert result.exact_change == float(exact)
    assert abs(result.change) == int(abs(exact) + Fraction(1, 2))
    assert rate_fide(rating, games[::-1], k=k).new_rating == result.new_rating


@given(ratings, ratings, st.sampled_from([0, 0.5, 1]))
def test_a_game_is_zero_sum_with_equal_k(one, other, score):
    assert rate_fide(one, [(other, score)], k=20).change == -rate_fide(other, [(one, 1 - score)], k=20).change
