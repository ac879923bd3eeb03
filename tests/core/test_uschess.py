import json
import re

import pytest
from support import published
from support.requests import ask, figure
from support.results import named

from elo_core import Game, Side, rate_list, rate_uschess, read_games
from elo_core.systems.uschess.rules import effective_games, peak_floor


def new(rating, games, **options):
    result = rate_uschess(rating, games, **{"date": "2026-06-01", **options})
    return result.rating + result.exact_change


def test_the_specifications_own_figures():
    assert new(1500, "1400:win 1550:draw 1650:loss", games_played=6) == pytest.approx(1511.11, abs=0.005)
    assert effective_games(1700) == pytest.approx(20.0, abs=0.05)
    assert [peak_floor(peak) for peak in (1941, 1999.51, 1388, 2600)] == [1700, 1800, None, 2100]


@pytest.mark.parametrize(
    ("day", "threshold"), [("2017-01-01", 12), ("2020-01-01", 14), ("2024-12-31", 12), ("2025-01-01", 10)]
)
def test_the_bonus_has_a_dated_threshold(day, threshold):
    gain = 800 / (50 + 4) * 2  # four wins against equals
    assert new(2400, ["2400:win"] * 4, date=day) == pytest.approx(2400 + 2 * gain - 2 * threshold)
    assert new(2400, ["2400:win"] * 4, date=day, repeats=True) == pytest.approx(2400 + gain)


def test_dual_rated_k_floors_and_streaks():
    assert new(2400, "2400:win", dual=True) == pytest.approx(2400 + 0.5 * 800 / 51 / 2)
    assert new(1705, ["1500:loss"] * 4, peak=1941) == 1700
    assert new(105, "105:loss 105:loss 105:draw") == 100 + 2 + 1
    # Two wins that made 1500 stand for wins against 1100. With a loss to 1300: (2 × 1100 + 1300 + 400) ÷ 3.
    assert new(1500, "1300:loss", games_played=2, earlier="won") == pytest.approx(1300)


def test_published_sections(corpus):
    for event in json.loads((corpus / "uschess/events.json").read_text())["events"]:
        rows = [
            {"Name": f"p{p['id']}", "Rating": p["pre"], "Games": p["prior_games"]} for p in event["players"]
        ]
        games = [Game(f"p{a}", f"p{b}", score) for a, b, score in event["games"]]
        found = rate_list(
            games, "uschess", roster=rows, start=406, date=event["date"] or "2016-01-01"
        ).members
        gaps = [abs(found[f"p{p['id']}"].rating - p.get("post_exact", p["post"])) for p in event["players"]]
        assert max(gaps) <= 0.02 if event["date"] else sum(round(gap) <= 1 for gap in gaps) >= 62


def test_a_published_cross_table(corpus):
    path = corpus / "tables/uschess_msa.txt"
    after = dict(re.findall(r"\d+ \| (\S.*?) *\|.*\n.*-> *(\d+)", path.read_text()))
    players = rate_list(read_games(path), "uschess", date="2016-01-01").players
    assert sum(abs(round(player.new_rating) - int(after[player.name])) <= 1 for player in players) >= 62


def test_the_second_pass_uses_the_opponents_new_ratings():
    # The first pass moves each by 800 ÷ 51 ÷ 2, and the second then expects more of the winner.
    step = 800 / 51 / 2
    expected = 2400 + 800 / 51 * (1 - 1 / (1 + 10 ** (-step / 400)))
    found = rate_list([Game(Side("a", 2400), Side("b", 2400), 1)], "uschess")
    assert found.players[0].new_rating == pytest.approx(expected)


def test_a_pasted_cross_table_gives_the_lists_figure():
    text = published.SWISS_LAYOUTS["us chess"](published.swiss(12, 5))
    listed = {
        p.name: p.new_rating for p in rate_list(read_games(named("a", text.encode())), "uschess").players
    }
    for name in list(listed)[::4]:
        fields = ask("event", {"pasted": text, "player": name, "into": "uschess"})["fill"]["fields"]
        reply = ask("uschess", fields)
        assert (figure(reply), "This is an estimate" in reply["details"]) == (str(round(listed[name])), False)
