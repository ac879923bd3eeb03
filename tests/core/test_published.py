"""Cross-tables and cards, and the calculators that they fill."""

import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import published
from support.published import CARD, CARD_PENDING, HALF, SWISS_LAYOUTS, cells, joined, name, swiss
from support.requests import ask, exported, figure
from support.results import pgn_game, trf_line

from elo_core import InputError, rate_list, read_games


def read(text, **answers):
    return read_games(io.StringIO(text), **answers)


def lower_first(records):
    views = (game.seen_from(int(game.first_rating < game.second_rating)) for game in records.games)
    return sorted((own.name, other.name, score, own.rating, other.rating) for own, other, score in views)


def codes(records):
    return sorted(record.code for record in records.skipped)


def test_real_tables(corpus):
    for file, expected in json.loads((corpus / "tables/expected.json").read_text()).items():
        found = read_games(corpus / "tables" / file)
        if "probe" in expected:
            assert (len(found.games), codes(found).count("to_play")) == (
                expected["games"],
                expected["pending"],
            ), file
        else:
            assert [[game.second_rating, game.score] for game in found.games] == expected["games"], file
        assert set(codes(found)) <= {"to_play", "round_bye", "round_forfeit", "forfeit"}, file


def test_fides_page_gives_its_published_change(corpus, elo):
    answer = elo.run("fide --json --from", corpus / "tables/card_fide_copied.txt")[1]
    assert json.loads(answer)["exact_change"] == -8.4
    assert all(f"comes to {change}" in answer for change in ("−4.80", "−3.60"))


@given(st.sampled_from(list(SWISS_LAYOUTS)), st.integers(4, 30), st.integers(2, 9), st.integers(0, 999))
def test_a_swiss_reads_back_in_each_layout(layout, players, rounds, seed):
    rows = swiss(players, rounds, seed)
    found = read(SWISS_LAYOUTS[layout](rows))
    assert lower_first(found) == published.games_of(rows)
    assert (set(codes(found)) - {"round_bye", "round_forfeit"}, found.notes) == (set(), [])
    if layout != "星取表":
        whites = {
            (name(own), str(n))
            for own, each in rows.items()
            for n, (_, white, _) in enumerate(each, 1)
            if white
        }
        assert {(game.first, game.round) for game in found.games} <= whites


@given(
    st.integers(3, 14),
    st.integers(1, 2),
    st.integers(0, 999),
    st.sampled_from(["", "*", "X", "＼", "—", "■"]),
    st.sampled_from([HALF, {1: "○", 0.5: "△", 0: "●"}]),
    st.sampled_from([joined, published.page, lambda rows: joined(rows, ";")]),
    st.booleans(),
)
def test_an_all_play_all_reads_back(players, cycles, seed, diagonal, marks, write, has_header):
    rows = published.all_play_all(players, cycles, seed)
    header = [["No.", "Name", "Rating", *map(str, rows), "Pts"]] * has_header
    found = read(write([*header, *published.square(rows, diagonal, marks)]))
    assert (lower_first(found), found.skipped, found.notes) == (published.games_of(rows), [], [])


@pytest.mark.parametrize(
    "text",
    [
        "\t山田\t佐藤\t鈴木\t勝\n山田\t＼\t○\t●\t1\n佐藤\t●\t＼\t○\t1\n鈴木\t○\t●\t＼\t1",
        "氏名,1回戦,2回戦,3回戦\n山田,○佐藤,●鈴木,\n佐藤,●山田,,○鈴木\n鈴木,,○山田,●佐藤",
        "No,氏名,相手,勝敗,相手,勝敗,相手,勝敗\n1,山田,2,○,3,●,,\n2,佐藤,1,●,,,3,○\n3,鈴木,,,1,○,2,●",
        "1 山田  *  1  0  1\n2 佐藤  0  *  1  1\n3 鈴木  1  0  *  1",
    ],
)
def test_japanese_tables(text):
    wins = {game.names if game.score else game.names[::-1] for game in read(text).games}
    assert wins == {("山田", "佐藤"), ("佐藤", "鈴木"), ("鈴木", "山田")}


def test_fesas_handicaps():
    text = (
        "Open, 2026-07-04 to 2026-07-05\n 1 Ko  Ann  FR 2 Dan 1800  2+(-r ) 3+  2 +52\n"
        " 2 Li  Bob  FR 5 Kyu 1300  1-(+r ) 4+  1 -3\n 3 Wu  Cy   BE       900* "
        " 4+  1-  1\n 4 Yi  Di   BE 9 Kyu  800  3-  2-  0 +4"
    )
    found = read(text)
    game = found.games[0]
    assert (game.names, game.score, game.shogi.handicap, str(game.date)) == (
        ("Li Bob", "Ko Ann"),
        0,
        "rook",
        "2026-07-04",
    )
    assert (len(found.games), found.skipped) == (4, [])


def test_a_mismatch_is_reported_by_player_and_round():
    rows = cells(swiss(10, 1))
    rows = [[*row[:6], row[5], row[6]] for row in rows]
    rows = [[*row[:-1], f"{2 * float(row[-1]):g}"] for row in rows]
    rows[0][6] = rows[0][6][:-1] + ("0" if rows[0][6][-1] != "0" else "1")
    found = read(joined(rows))
    [record], [note] = found.skipped, found.notes
    assert (record.code, record.values["number"], name(1) in record.players) == ("sides_differ", "2", True)
    assert (note.code, note.values["name"]) == ("points_differ", name(1))
    assert "Set the result" in ask("event", {"player": name(1), "pasted": joined(rows)})["details"]


def test_two_sections_each_count_from_one():
    sections = swiss(6, 3, 1), swiss(8, 3, 2)
    text = "\nSection 2\n".join(joined(cells(rows)) for rows in sections)
    assert lower_first(read(text)) == sorted(game for rows in sections for game in published.games_of(rows))


def test_a_copied_row_that_a_flag_breaks():
    rows = swiss(6, 3)
    text = "No.\t\t\tName\tRtg\tFED\n" + "\n".join(
        f"{row[0]}\t\n" + "\t".join(row[2:]) for row in cells(rows)
    )
    assert lower_first(read(text)) == published.games_of(rows)


def test_vegas_forfeits_are_only_in_its_page():
    rounds = [("1", "w2", "1", "f3"), ("0", "b1", "½", "w4"), ("1", "w4", "0", "f1"), ("0", "b3", "½", "b2")]
    page = published.page(
        [
            f"<span>{n}</span> <span>IM</span> <a>{name(n)}</a>",
            "2000",
            "1.0",
            *(f'<div>{r[i]}</div><div class="c{r[i + 1][0]}">{r[i + 1][1]}</div>' for i in (0, 2)),
        ]
        for n, r in enumerate(rounds, 1)
    )
    assert (len(read(page).games), codes(read(page)), read(page).games[0].sides[0].title) == (
        3,
        ["round_forfeit"],
        "IM",
    )
    text = "\n".join(
        f"{n} {name(n)}\t2000\t1.0\t\n{r[0]}\n{r[1][1]}\n{r[2]}\n{r[3][1]}" for n, r in enumerate(rounds, 1)
    )
    with pytest.raises(InputError, match="does not tell forfeits"):
        read(text)


def test_a_cross_table_gives_every_players_change():
    rows = swiss(12, 5)
    changes = {
        player.name: player.change for player in rate_list(read(joined(cells(rows))), "fide", k=20).players
    }
    assert len(changes) == 12
    # No two ratings are 12 points apart, so each expected score is 0.48 to 0.52.
    for own, rounds in rows.items():
        assert changes[name(own)] == pytest.approx(
            sum(20 * (s - 0.5) for *_, s in rounds if s in HALF), abs=2.5
        )


def test_a_page_is_only_data_and_our_own_is_not_read():
    rows = cells(swiss(4, 2))
    rows[0][2] = "&lt;img src=x onerror=alert(1)&gt;"
    details = ask("games", {}, {"a.html": published.page(rows)})["details"]
    assert ("&lt;img" in details, "<img" in details) == (True, False)
    own = exported("list", {}, {"a.csv": "Ann,Bob,1-0"}, "rating-list.html").decode()
    assert codes(read(own)) == ["own_page"]


@given(
    st.lists(
        st.sampled_from(
            "<table> </table> <tr> <td> <td\trowspan=3\tcolspan=2> <![ <pre> 1 2w1 1b0 * a &#x; <".split(" ")
        )
    )
)
def test_any_tangle_of_tags_gives_games_or_reasons(parts):
    try:
        found = read("<html>" + "".join(parts))
    except InputError:
        return
    assert found.games or found.skipped


def filled(text, **fields):
    return [tuple(pair) for pair in ask("event", {"pasted": text, **fields})["fill"]["fields"]]


def test_a_card_fills_the_calculator():
    # 20 × (0.5 − 0.24) + 20 × (1 − 0.36); the bye and the unrated opponent do not count.
    assert figure(ask("chess", filled(CARD_PENDING))) == str(2300 + 18)
    norm = filled(CARD_PENDING, into="norm")
    assert norm[0] == ("own_federation", "GER")
    assert norm[-4:] == [("opponent", "2450"), ("result", "to-play"), ("title", "gm"), ("federation", "FRA")]


def test_settings_stay_when_a_card_is_pasted_again_but_not_for_another_player():
    kept = {"kept.born": "2012", "kept.date": "2020-01-01"}
    assert dict(filled(CARD, known="jorg muller", **kept)).keys() & {"born", "date"} == {"born"}
    assert "born" not in dict(filled(CARD, known="Ann Lee", **kept))


def test_a_cross_table_asks_who_you_are_once():
    text = joined(cells(swiss(8, 3))).replace(name(3), "Šimek, Jiří")
    assert ask("event", {"pasted": text})["fill"] == {"search": True}
    assert (
        dict(filled(text, player="jiri sim"))["rating"]
        == dict(filled(text, known="Jiri Simek"))["rating"]
        == "2397"
    )


@pytest.mark.parametrize(
    ("line", "text", "key", "value"),
    [
        ("fide", CARD, "new_rating", 2318),
        ("fide --k 10 2300:win", CARD, "new_rating", 2314),
        ("target --gain 25", CARD_PENDING, "score_needed", 1),
        ("fide 1800 --k 20", "Opponent,Rating,Result\nAnn,1800,win\nBob,1800,1/2", "new_rating", 1810),
        ("fide 1800 --k 20", "1800,win\n1800,win", "new_rating", 1820),
        (
            "first",
            "\n".join(f"1600,{r}" for r in ("win", "loss", "draw", "draw", "draw")),
            "new_rating",
            1657,
        ),
        (
            "classic --player a --k 20",
            pgn_game("a", "b", Site="https://lichess.org/x", WhiteElo=900, BlackElo=900),
            "change",
            10,
        ),
        (
            "fide --player bob",
            f"{trf_line(1, 'Ann', 1800, '0002 w 1')}\n{trf_line(2, 'Bob', 1800, '0001 b 0')}",
            "change",
            -10,
        ),
    ],
    ids=range(8),
)
def test_commands_take_their_games_from_a_file(elo, tmp_path, line, text, key, value):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    assert json.loads(elo.run(f"{line} --json --from", tmp_path / "a.txt")[1])[key] == value


def test_online_games_are_not_fides_and_several_events_need_a_choice(elo, tmp_path):
    (tmp_path / "a.pgn").write_text(
        pgn_game("a", "b", Site="https://lichess.org/x", WhiteElo=900, BlackElo=900)
    )
    assert "elo classic" in elo.error("fide --player a --from", tmp_path / "a.pgn")
    (tmp_path / "a.pgn").write_text(
        "".join(pgn_game("a", other, Event=other, WhiteElo=1800) for other in "bc")
    )
    assert "--event 2 (c)" in elo.error("fide --from", tmp_path / "a.pgn")


def test_start_numbers_in_the_hundreds_are_not_ratings():
    rows = swiss(600, 3)
    assert lower_first(read(joined(cells(rows)))) == published.games_of(rows)
