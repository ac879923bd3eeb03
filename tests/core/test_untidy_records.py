"""Who is who, the order of games, copies, and the odd corners of PGN, KIF and CSA."""

import pytest
from support.requests import ask, controls, table
from support.results import named, pgn_game, trf_line

from elo_core import InputError, rate_list, rate_openings, read_games

MOVES = "手数----指手---------消費時間--\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２六歩(27)\n"


def read(*texts, **answers):
    return read_games(*(named(f"file{number}", text) for number, text in enumerate(texts)), **answers)


def rated(records, system="classic", **options):
    return {player.name: player.new_rating for player in rate_list(records, system, **options).players}


def codes(records):
    return [record.code for record in records.skipped]


def kif(sente="a", gote="b", top="", end="4 投了"):
    return f"{top}先手：{sente}\n後手：{gote}\n{MOVES}{end}\n"


def test_an_id_decides_who_is_who():
    namesakes = pgn_game("Lee, Min", "Ann", WhiteFideId=1) + pgn_game("Lee, Min", "Ann", WhiteFideId=2)
    assert len(rated(read(namesakes))) == 3
    assert (
        len(rated(read(pgn_game("Lee, Min", "Ann", WhiteFideId=1) + pgn_game("Ann", "Lee,M", BlackFideId=1))))
        == 2
    )
    with pytest.raises(InputError, match="Several players are called"):
        read(namesakes + pgn_game("Lee, Min", "Bob"))


def test_letter_case_and_spacing_make_no_second_player():
    assert len(rated(read("White,Black,Result; Ann Lee,山田　太郎,1-0; 山田太郎,ann  lee\0,0-1"))) == 2


@pytest.mark.parametrize(
    "text",
    [
        pgn_game("Bob", "Ann", Date="2026.03.01", UTCTime="11:00:00")
        + pgn_game("Ann", "Bob", Date="2026.03.01", UTCTime="10:00:00"),
        pgn_game("Bob", "Ann", Date="2023.06.??") + pgn_game("Ann", "Bob", Date="2023.05.??"),
        "Date,Round,White,Black,Result; 2026-03-01,2,Bob,Ann,1-0; 2026-03-01,1,Ann,Bob,1-0",
        "Time,White,Black,Result; 2026-03-08 19:00,Bob,Ann,1-0; 2026-03-01 19:00,Ann,Bob,1-0",
        "start_time,winner,white_id,black_id; 1772452800000,white,Bob,Ann; 1772366400000,white,Ann,Bob",
    ],
)
def test_games_are_replayed_as_they_were_played(text):
    # Ann wins 16, and then loses 32 × 0.546 at 32 points ahead.
    assert rated(read(text), k=32, start=1500)["Ann"] == pytest.approx(1498.53, abs=0.01)


def test_shogi_games_of_one_day_go_by_their_start_time():
    late = kif("me(1500)", "x(1900)", "開始日時：2026/03/01 20:00\n")
    early = kif("y(1500)", "me(1300)", "開始日時：2026/03/01 9:00\n")
    # From 1300: − round(200 ÷ 25) = 1292, then + 31 at most.
    assert rate_openings(read(late, early)).pools[0].overall.running == 1323


def test_a_player_starts_from_the_first_rating_that_is_given():
    text = "White,Black,Result,White Elo,Black Elo; Ann,Bob,1-0,,2100; Bob,Ann,1-0,2100,2100"
    assert [player.old_rating for player in rate_list(read(text)).players] == [2100, 2100]


def test_a_corrected_file_beside_the_original_waits_for_a_choice():
    old = "Date,Round,White,Black,Result; 2026-03-01,1,Ann,Bob,1-0; 2026-03-01,1,Cy,Di,1-0"
    files = old, old.replace("Bob,1-0", "Bob,0-1")
    assert sorted(codes(read(*files))) == ["conflict", "conflict", "duplicate"]
    assert sorted((g.first, g.score) for g in read(*files, results={"file1:2": "0-1"}).games) == [
        ("Ann", 0),
        ("Cy", 1),
    ]


def test_an_undated_file_that_grew():
    first = "White,Black,Result; Ann,Bob,1-0; Cy,Di,0-1; Bob,Cy,1/2-1/2"
    assert len(read(first, f"{first}; Di,Ann,1-0").games) == 4


def test_chess_and_shogi_do_not_share_a_list():
    with pytest.raises(InputError, match="--settle game=chess"):
        rated(read(pgn_game("Ann", "Bob"), kif()))
    assert list(rated(read(pgn_game("Ann", "Bob"), kif()), settle={"game": "shogi"})) == ["a", "b"]


def test_a_correction_survives_a_change_of_date_order_and_stays_with_its_row():
    files = {"a.csv": "White,Black,Result,Date\nAnn,Bob,1-0,01/02/2026"}
    shown = {"view.player": "Ann", "date_order@a.csv": "dmy"}
    [fix] = controls(ask("list", shown, files), "fix.").values()
    assert table(ask("list", {fix: "0", "date_order@a.csv": "mdy"}, files), "Rating list")[0][1] == "Bob"
    [fix, *_] = controls(ask("openings", {"pasted": "Central Rook,1500,win"}), "fix.").values()
    other = ask(
        "openings", {"pasted": "Static Rook,1500,win", fix.rpartition(".")[0] + ".opening0": "opposing"}
    )
    assert table(other, "My opening")[0][0] == "Static Rook"


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        (pgn_game("x", "y", moves="", Termination="abandoned"), ["forfeit"]),
        (pgn_game("x", "y", Variant="Atomic"), ["variant"]),
        ('% [White "Nobody"]\n', []),
    ],
)
def test_pgn_that_is_no_game_of_chess(text, reasons):
    found = read(text + pgn_game("Ann", "Bob", Variant="Standard"))
    assert ([game.first for game in found.games], codes(found)) == (["Ann"], reasons)


def test_a_brace_in_a_line_comment_and_a_blank_line_among_the_tags():
    gapped = pgn_game("Bob", "Cy", WhiteElo=1800).replace("[WhiteElo", "\n[WhiteElo")
    found = read((pgn_game("Ann", "Bob", moves="1. e4 ;a brace {\ne5") + gapped).encode())
    assert ([game.first_rating for game in found.games], found.skipped) == ([None, 1800], [])


@pytest.mark.parametrize(
    ("names", "encoding"),
    [(("Иванов, Сергей", "Петрова, Анна"), "cp1251"), (("Dvořák Jiří", "Černý Tomáš"), "cp1250")],
)
def test_legacy_encodings(names, encoding):
    assert read(pgn_game(*names).encode(encoding)).games[0].names == names


def test_a_stray_byte_does_not_garble_utf8():
    data = pgn_game("Müller, Jörg", "Šimek", moves="1. e4 {caf@} e5").encode().replace(b"@", b"\xe9")
    assert read(data).games[0].names == ("Müller, Jörg", "Šimek")


def test_a_control_byte_in_a_trf(elo, tmp_path):
    lines = trf_line(1, "A\x1cn", 1800, "0002 w 1", "000\x1f b 1"), trf_line(2, "Bob", 1700, "0001 b 0")
    (tmp_path / "a.trf").write_text("\n".join(lines))
    assert elo.json("games", tmp_path / "a.trf")["games"][0]["second"] == "Bob"


@pytest.mark.parametrize(
    ("written", "name", "rating"),
    [
        ("ひよこ(R2050 五段)", "ひよこ", 2050),
        ("山田太郎七段", "山田太郎", None),
        ("佐藤花子女流王位", "佐藤花子", None),
    ],
)
def test_a_rank_or_title_is_not_part_of_a_name(written, name, rating):
    assert read(kif(written)).games[0].sides[0][:2] == (name, rating)


@pytest.mark.parametrize("summary", ["まで3手で後手の時間切れにより先手の勝ち", "まで、3手で先手の勝ち"])
def test_kif_summaries(summary):
    assert read(kif(end=summary)).games[0].score == 1


def test_another_variant_is_not_shogi():
    assert codes(read(kif(top="手合割：五々将棋\n"))) == ["variant"]


def test_csa_with_an_empty_record_and_an_iso_date():
    found = read(
        "V2.2; N+a; N-b; PI; +; /; V2.2; N+c; N-d; $START:2026-03-01T10:00:00; PI; +; +7776FU; %TORYO"
    )
    assert ([(game.first, str(game.date)) for game in found.games], len(found.skipped)) == (
        [("c", "2026-03-01")],
        1,
    )


def test_a_rook_that_recaptures_on_88_and_stays_is_an_opposing_rook():
    moves = (
        "７六歩(77) ３四歩(33) １六歩(17) ８八角成(22) ８八飛(28) ６二銀(71) "
        "４八玉(59) ４二玉(51) ３八玉(48) ３二玉(42) 投了"
    )
    text = "先手：a\n後手：b\n" + "\n".join(
        f"{number} {move}" for number, move in enumerate(moves.split(), 1)
    )
    assert read(text).games[0].sides[0].opening == "opposing"


def test_thousands_of_straight_wins(elo, tmp_path):
    (tmp_path / "a.txt").write_text("四間飛車,1500,勝ち\n" * 6200)
    assert "6200" in elo.text("openings --start 1500", tmp_path / "a.txt").replace(",", "")
