"""Strategies, castles, endings, pools and findings, in shogi and in chess."""

import io
import json
import random
import re
from collections import Counter

import pytest
from support.requests import ask, exported, table
from support.results import pgn_game

from elo_core import Game, Side, rate_openings, read_games
from elo_core.formats.shogi.shapes import CASTLES, STRATEGIES
from elo_core.model.game import ShogiDetails
from elo_core.present import shogi_terms
from site_hooks import samples


def sente_after(own_moves, monkeypatch, **headers):
    """Gote plays a quiet line."""
    monkeypatch.setitem(samples.LINES, "own", own_moves)
    text = samples.kif(
        {"先手": "a", "後手": "b", **headers}, samples.moves("own", "static", 2 * len(own_moves.split()))
    )
    return read_games(io.StringIO(text)).games[0].sides[0]


@pytest.mark.parametrize(
    ("moves", "strategies", "castles"),
    [
        (
            "7776 6766 2868 5948 4838 3828 3938 6958 4746 5847 2726 3827 4938",
            (),
            ("mino", "high_mino", "silver_crown"),
        ),
        ("7776 5756 2858 5948 4838 3828 1918 2819 3928", ("gokigen",), ("anaguma",)),
        ("7776 7675 2878 5948 4838 4948 6958", ("ishida",), ("twin_gold",)),
        ("2726 2625 3938 3827 2726 5968 6878 7968 6979", ("climbing_silver",), ("elmo",)),
        ("2726 3948 5968 6878 4958 3736 4837 3746", ("rapid_silver",), ("boat",)),
        ("2726 4746 3938 3847 3736 2937 5948 2829", ("right_king",), ()),
        ("7968 8879 5756 6978 5969 4958", ("ureshino",), ("crab",)),
        ("7776 6766 7978 7867 6978 4746 3938 3847 4756", ("gangi", "reclining_silver"), ()),
    ],
)
def test_textbook_lines(monkeypatch, moves, strategies, castles):
    side = sente_after(moves, monkeypatch)
    assert (side.strategies, side.castles) == (strategies, castles)


def test_a_records_own_headers_come_first(monkeypatch):
    side = sente_after(
        "7776 5756 2858 5948", monkeypatch, 先手の戦法="角換わり棒銀, アヒル戦法", 先手の囲い="高美濃囲い"
    )
    assert (set(side.strategies), side.castles) == (
        {"bishop_exchange", "climbing_silver", "アヒル戦法"},
        ("high_mino",),
    )


def test_every_shape_has_a_name():
    assert (
        CASTLES.keys() - shogi_terms.CASTLES.keys(),
        STRATEGIES.keys() - shogi_terms.STRATEGIES.keys(),
    ) == (set(), set())


def test_shapes_agree_with_two_other_programs(corpus):
    labels = json.loads((corpus / "strategies/labels.json").read_text())
    games = {game.first: game for game in read_games(corpus / "strategies/games.csa").games}
    agreed = differing = 0
    for row in labels["games"]:
        for side, expected in zip(games[row["sente"]].sides, map(set, row["ours"]), strict=True):
            named = {*side.strategies, *side.castles}.intersection(labels["judged"][row["labeller"]])
            agreed, differing = agreed + len(named & expected), differing + len(named ^ expected)
    assert 2 * agreed / (2 * agreed + differing) >= 0.92


@pytest.mark.parametrize("name", ["lichess", "chess_com"])
def test_online_downloads_agree_with_a_count_of_their_tags(corpus, name):
    path = corpus / f"online/{name}.pgn"
    games = [dict(re.findall(r'\[(\w+) "(.*)"\]', text)) for text in path.read_text().split("[Event ")[1:]]
    scores = [{"1-0": 1, "0-1": 0}.get(g["Result"], 0.5) for g in games]
    own = Counter(
        score if g["White"] == "owner" else 1 - score for g, score in zip(games, scores, strict=True)
    )
    pools = rate_openings(read_games(path)).pools
    assert Counter(game.score for pool in pools for game in pool.overall.games) == own
    endings = Counter(game.game.ending for pool in pools for game in pool.overall.games)
    assert endings["time"] == sum("time" in g["Termination"].lower() for g in games)
    stated = sum("checkmate" in g["Termination"] for g in games)
    assert endings["mate"] == (stated or len(re.findall(r"#\s+[01]-[01]", path.read_text())))
    assert [len(pool.overall.games) for pool in pools] == (
        [237, 13] if name == "lichess" else [101, 10, 8, 1]
    )


def played(opening, score, own=1500, opponent=1500, ending=None, **more):
    sides = Side("me", own, opening=opening, **more), Side(f"foe{opponent}", opponent)
    return Game(*sides, score, ending=ending, shogi=ShogiDetails(owner=0))


def simulated(chance, weak_by):
    """300 games in six openings and five castles. A third are with the first, and each meets its own opposition."""
    games = []
    for number in range(300):
        opening = 0 if number % 3 == 0 else chance.choice([1, 1, 1, 2, 2, 3, 4, 5])
        opponent = 1400 + 40 * opening + chance.randint(-150, 150)
        wins = chance.random() < 1 / (1 + 10 ** ((opponent - 1500 + weak_by * (opening == 0)) / 400))
        labels = {"castles": (f"c{chance.randrange(5)}",), "strategies": (f"s{chance.randrange(9)}",)}
        games.append(played(f"o{opening}", float(wins), opponent=opponent, **labels))
    return rate_openings(games).pools[0].findings


@pytest.mark.native
def test_false_alarms_are_rare_and_a_planted_weakness_is_found():
    chance = random.Random(5)
    assert sum(bool(simulated(chance, 0)) for _ in range(200)) <= 12
    found = [
        [(finding.group.key, finding.cost > 0) for finding in simulated(chance, 200)] for _ in range(100)
    ]
    assert sum(("o0", True) in findings for findings in found) >= 90


def test_findings_come_from_every_table_with_the_largest_cost_first():
    games = [played("static", 0, ending="time", castles=("mino",) * (n % 2)) for n in range(60)]
    games += [played("static", 1, castles=("mino",) * (n % 2)) for n in range(80)]
    games += [played("static", 0, strategies=("gangi",)) for _ in range(20)]
    findings = rate_openings(games).pools[0].findings
    assert [(finding.group.key, round(finding.cost)) for finding in findings] == [("time", 30), ("gangi", 11)]
    assert findings[0].share == 60 / 80


def test_a_castle_is_not_blamed_for_one_opening_played_with_it():
    scores = {"static": (95, ()), "fourth_file": (85, ("mino",)), "central": (45, ("mino",))}
    games = [
        played(opening, float(number < wins), castles=castles)
        for opening, (wins, castles) in scores.items()
        for number in range(150)
    ]
    assert [each.group.key for each in rate_openings(games).pools[0].findings if each.cost > 0] == ["central"]


def test_too_few_games_are_not_called_chance():
    rows = "Central Rook,1500,win\n" * 4 + "Static Rook,1500,loss\n" * 40
    details = ask("openings", {"pasted": rows})["details"]
    assert ("too few to tell" in details, "within the noise" in details) == (True, False)


def test_ratings_that_no_game_could_bridge_are_two_pools():
    pools = rate_openings(
        [played("static", 1, own) for own in (950, 1651, 1050, 1660, 1200, 1700, 1308, 1754, 1750)]
    ).pools
    assert [(pool.band, pool.start) for pool in pools] == [((1651, 1754), 1651), ((950, 1308), 950)]


def lichess(result="1-0", moves="1. e4 c5", **tags):
    usual = {
        "Event": "rated blitz game",
        "Site": "https://lichess.org/abc",
        "TimeControl": "300+0",
        "Termination": "Normal",
    }
    return pgn_game(
        "me",
        f"foe{moves}{tags}"[:40].replace('"', ""),
        result,
        moves,
        **usual | {"WhiteElo": 1500, "BlackElo": 1500} | tags,
    )


def test_each_site_and_speed_is_a_pool_and_some_games_stay_apart():
    others = [
        {},
        {"TimeControl": "120+1"},
        {"Event": "casual blitz game"},
        {"BlackTitle": "BOT"},
        {"Site": "Chess.com"},
        {"Site": "Tokyo", "Event": "Open", "TimeControl": "5400+30"},
    ]
    pools = rate_openings(
        read_games(io.StringIO("".join(lichess(**tags) for tags in others))), players="me"
    ).pools
    assert [pool.site for pool in pools] == [
        "Lichess:blitz",
        "Lichess:bullet",
        "Lichess:blitz unrated",
        "Lichess:bot",
        "Chess.com:blitz",
        "chess",
    ]


@pytest.mark.parametrize(
    ("tags", "family"),
    [
        ({"Opening": "French Defense: Advance Variation"}, "french"),
        ({"ECOUrl": "https://www.chess.com/openings/Caro-Kann-Defense-Exchange-3...cxd5"}, "caro_kann"),
        ({"Opening": "Englund Gambit Complex: Soller"}, "Englund Gambit"),
        ({"ECO": "C65"}, "ruy_lopez"),
        ({"ECO": "D02", "moves": "1. d4 { [%clk 0:05:00] } 1... d5 2. Bf4"}, "london"),
        ({}, "sicilian"),
    ],
)
def test_a_chess_opening_comes_from_the_tags_or_else_the_moves(tags, family):
    [pool] = rate_openings(read_games(io.StringIO(lichess(**tags))), players="me").pools
    assert pool.splits["opening"][0].key == f"{family}:white"


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_chess_report_and_its_exports(elo, tmp_path, lang):
    text = (
        lichess(moves="1. e4 e5 2. Qh5 Qf7#")
        + lichess("0-1", Termination="Time forfeit")
        + lichess()
        + lichess(moves="1. e4 e6")
    )
    (tmp_path / "a.pgn").write_text(text)
    [pool] = elo.json(f"openings --lang {lang}", tmp_path / "a.pgn", "--out", tmp_path / "out.xlsx")["pools"]
    assert pool["overall"]["performance"]["value"] == 1691  # 75 % is 191 points on the curve
    assert {row["key"]: (row["wins"], row["losses"]) for row in pool["by_ending"]} == {
        "mate": (1, 0),
        "time": (0, 1),
        "resignation": (2, 0),
    }
    assert elo.json(f"openings --lang {lang}", tmp_path / "out.xlsx")["pools"] == [pool]
    row = ask("chess_openings", {"view.group": "opening:french:white"}, {"a.pgn": text})
    assert (len(table(row, "Games")), 'href="https://lichess.org/abc"' in row["details"]) == (1, True)
    assert b"Sicilian Defence" in exported("chess_openings", {}, {"a.pgn": text}, "report.html")
