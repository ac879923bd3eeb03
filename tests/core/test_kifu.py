import json
import re
import zipfile

import pytest

from elo_core import read_games
from elo_core.formats.loader import Loader
from elo_core.formats.shogi import board, openings
from elo_core.model.game import Game

HEAD = "先手：a(1500)\n後手：b(1700)\n"
THREE_MOVES = "1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n"
# The corpus takes the first name in these two files' summary lines for sente. It is gote's, and
# both lines name sente as the winner.
CORPUS_CORRECTIONS = {"computer_csa/jishogi_kachi.csa": 1, "computer_csa/uchifuzume.csa": 1}


def records(text):
    loader = Loader()
    loader.add("game", text if isinstance(text, bytes) else text.encode())
    return loader.files[0].records


def outcome(text):
    [record] = records(text)
    return record.score if isinstance(record, Game) else record.code


def test_the_corpus(corpus):
    expectations = json.loads((corpus / "kifu/expected.json").read_text())
    assert len(expectations) == 109
    for expected in expectations:
        [record] = records((corpus / "kifu" / expected["file"]).read_bytes())
        score = CORPUS_CORRECTIONS.get(expected["file"], expected["score"])
        if score is None:
            assert record.code in ("no_result", "suspended", "problem"), expected["file"]
        else:
            assert record.score == score, expected["file"]
        if game := record if score is not None else record.game:
            for name, side in zip(game.names, ("first", "second"), strict=True):
                written = (expected[side] or "").replace("　", " ")  # with any rank or title joined to it
                assert re.fullmatch(
                    f"{re.escape(name)} ?(.段|名人|竜王|王位|王将|棋王|棋聖|王座|女流.*|.冠)?", written
                )
            assert (game.first_rating, game.second_rating) == (
                expected["first_rating"],
                expected["second_rating"],
            )
            assert game.shogi.plies == expected["plies"], expected["file"]


def test_games_held_as_both_ki2_and_kif_read_alike(corpus):
    pairs = [(kif, kif.with_suffix(".KI2")) for kif in (corpus / "kifu/edo").glob("*.kif")]
    assert len(pairs) == 6
    for pair in pairs:
        # Without the records' own labels, so that it is the moves that are compared.
        one, other = (records(path.read_bytes().replace("戦型".encode(), b"x"))[0] for path in pair)
        assert (one.shogi, one.moves) == (other.shogi, other.moves)
        assert [side.opening for side in one.sides] == [side.opening for side in other.sides]


def from_usi(text):
    def square(letters):
        return 10 * int(letters[0]) + "abcdefghi".index(letters[1]) + 1

    squares, moves = [abs(piece) for piece in board.START], []
    for move in text.split():
        origin = 0 if "*" in move else square(move)
        piece = squares[origin] + 8 * move.endswith("+") if origin else " PLNSGBR".index(move[0])
        squares[square(move[2:])] = piece
        moves.append((origin, square(move[2:]), piece))
    return moves


def test_static_or_ranging_agrees_with_bioshogi(corpus):
    agreed = []
    for line in (corpus / "kifu/opening_labels.jsonl").read_text().splitlines():
        labelled = json.loads(line)
        sides, _ = openings.classify(from_usi(labelled["usi40"]))
        for side, notes in zip(sides, labelled["notes"], strict=True):
            agreed.append((side in openings.RANGING.values()) == ("振り飛車" in notes))
    assert len(agreed) == 342
    assert sum(agreed) / len(agreed) >= 0.98, sum(agreed)


@pytest.mark.parametrize(
    ("moves", "sides", "game_type"),
    [
        (
            "７六歩 ３四歩 ２六歩 ４四歩 ４八銀 ４二飛 ６八玉 ６二玉",
            ("static", "fourth_file"),
            "static_vs_ranging",
        ),
        (
            "７六歩 ３四歩 ７五歩 ５四歩 ７八飛 ５二飛 ４八玉 ６二玉",
            ("third_file", "central"),
            "double_ranging",
        ),
        (
            "７六歩 ３四歩 ４六歩 ３三角 ４八飛 ２二飛 ５八金右 ５二金左",
            ("right_fourth_file", "opposing"),
            "static_vs_ranging",
        ),
        (
            "２六歩 ８四歩 ２五歩 ８五歩 ７八金 ３二金 ２四歩 同歩 同飛 ２三歩 ２六飛",
            ("static", "static"),
            "double_wing",
        ),
        (
            "７六歩 ３四歩 ２六歩 ８四歩 ２五歩 ８五歩 ７八金 ３二金 ２四歩 同歩 同飛 ８六歩 同歩 同飛 ３四飛",
            ("static", "static"),
            "side_pawn",
        ),
        (
            "７六歩 ８四歩 ２六歩 ８五歩 ７七角 ３四歩 ８八銀 ７七角成 同銀 ２二銀 ７八金",
            ("static", "static"),
            "bishop_exchange",
        ),
        ("７六歩 ８四歩 ６八銀 ３四歩 ７七銀 ６二銀 ７八金 ４二銀", ("static", "static"), "yagura"),
        ("７六歩 ８四歩 ６六歩 ３四歩 ６八銀 ６二銀 ６七銀 ４二玉 ７八金", ("static", "static"), "snowroof"),
        ("７六歩 ３四歩", (None, None), None),
    ],
)
def test_textbook_openings(moves, sides, game_type):
    written = " ".join("▲△"[ply % 2] + move for ply, move in enumerate(moves.split()))
    [game] = records(f"{HEAD}{written}\nまで9手で先手の勝ち\n")
    assert (tuple(side.opening for side in game.sides), game.shogi.game_type) == (sides, game_type)


def test_a_records_own_label_gives_the_type():
    assert records(f"戦型：角換わりその他\n{HEAD}{THREE_MOVES}4 投了")[0].shogi.game_type == "bishop_exchange"


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("4 投了", 1),
        ("4 詰み", 1),
        ("4 切れ負け (0:00/0:10:00)", 1),
        ("4 Time-up", 1),
        ("4 反則負け", 1),
        ("4 反則勝ち", 0),
        ("4 入玉勝ち", 0),
        ("4 千日手", 0.5),
        ("4 持将棋", 0.5),
        ("*時間切れにて終局", 1),
        ("*反則手にて終局", 0),
        ("まで3手で後手の勝ち", 0),
        ("まで3手で時間切れにより先手の勝ち", 1),
        ("まで3手で先手の反則負け", 0),
        ("4 投了\n\n変化：3手\n3 ２六歩(27)\n4 反則勝ち\nまで3手で後手の勝ち", 1),
        ("4 中断\nまで3手で中断", "suspended"),
        ("4 不戦勝", "forfeit"),
        ("*接続切れにて終局", "unclear_ending"),
        ("4 ？？？\n5 ４五角打\n6 投了", "bad_move"),
        ("", "no_result"),
    ],
)
def test_kif_endings(ending, expected):
    assert outcome(HEAD + THREE_MOVES + ending) == expected


def test_an_illegal_last_move_does_not_stop_the_import():
    [game] = records(f"{HEAD}1 ７六歩(77)\n2 ３四歩(33)\n3 ５五飛(55)\n4 反則勝ち\n")
    assert (game.names, game.score, game.first_rating, game.second_rating) == (("a", "b"), 0, 1500, 1700)


def test_odd_spellings_of_moves():
    moves = "1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角不成(88)\n4 同銀(31)\n5 ４五角打(00)\n6 ４二飛(82)\n7 ６八飛(28)\n8 投了"
    [game] = records(f"{HEAD}盤面反転\n{moves}")
    assert (game.score, game.shogi.plies, tuple(side.opening for side in game.sides)) == (
        1,
        7,
        ("fourth_file", "fourth_file"),
    )


def test_in_a_handicap_game_the_giver_moves_first():
    [game] = records("手合割：角落ち\n下手：a\n上手：b\n1 ６二銀(71)\n2 投了\n")
    assert (game.score, game.shogi.handicap, tuple(side.opening for side in game.sides)) == (
        0,
        "bishop",
        (None, None),
    )


@pytest.mark.parametrize(
    ("written", "name", "rating", "rank"),
    [
        ("x(1598)", "x", 1598, None),
        ("x（１５９８）", "x", 1598, None),
        ("x 二段", "x", None, 2),
        ("x 26級", "x", None, -25),
        ("x 十一級", "x", None, -10),
        ("x[4D]", "x", None, 4),
        ("初段 x", "x", None, 1),
        ("agent 007", "agent 007", None, None),
    ],
)
def test_ratings_and_ranks_in_names(written, name, rating, rank):
    [game] = records(f"先手：{written}\n後手：b\n{THREE_MOVES}4 投了")
    assert (game.first, game.first_rating, game.sides[0].rank) == (name, rating, rank)


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("%TORYO", 1),
        ("%KACHI,T3", 0),
        ("%+ILLEGAL_ACTION", 0),
        ("%SENNICHITE", 0.5),
        ("%KACHI\n'summary:illegal kachi:a win:b lose", 1),
        ("'summary:uchifuzume:b lose:a win", 1),
        ("%CHUDAN", "suspended"),
        ("'a comment,%TORYO", "no_result"),
    ],
)
def test_csa_endings(ending, expected):
    assert outcome(f"N+a\nN-b\nPI\n+\n+7776FU,T1\n{ending}\n") == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    text = f"#KIF version=2.0 encoding=UTF-8\n先手：佐藤\n　後手：鈴木\n{THREE_MOVES}4 投了".replace(
        "\n", line_end
    )
    [game] = records(text.encode(encoding))
    assert (game.names, game.score) == (("佐藤", "鈴木"), 1)


@pytest.mark.parametrize(
    "game", [f"{HEAD}{THREE_MOVES}4 投了\n", "N+a\nN-b\n+7776FU\n%TORYO\n/\n", "N+a\nN-b\n+7776FU\n%TORYO\n"]
)
def test_pasted_text_may_hold_several_games(game):
    assert [record.score for record in records(game * 3)] == [1, 1, 1]


def test_every_file_is_accounted_for(tmp_path, elo):
    kif = f"開始日時：2025/01/02\n{HEAD}{THREE_MOVES}4 投了\n"
    (tmp_path / "a.kif").write_text(kif)
    (tmp_path / "b.ki2").write_text(
        f"開始日時：2025/01/02 10:00\n{HEAD}▲７六歩 △３四歩 ▲２二角成\nまで3手で先手の勝ち"
    )
    (tmp_path / "rematch.kif").write_text(kif.replace("２二角成(88)", "２六歩(27)"))
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(200))
    (tmp_path / "empty.kif").touch()
    (tmp_path / "notes.txt").write_text("Remember the milk.")
    (tmp_path / "torn.zip").write_bytes(b"PK\x03\x04 and no more")
    (tmp_path / ".DS_Store").write_bytes(bytes(9))
    answer = elo.json("games", tmp_path)
    assert len(answer["games"]) == 2
    assert {entry["source"].rpartition("/")[2]: entry["code"] for entry in answer["skipped"]} == {
        "b.ki2": "duplicate",
        "photo.png": "not_text",
        "empty.kif": "empty",
        "notes.txt": "unknown_format",
        "torn.zip": "damaged",
    }


def test_a_zip_from_japanese_windows(tmp_path):
    name = "将棋の棋譜/名人戦第一局.kif".encode("cp932")
    path = tmp_path / "kifu.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("x" * len(name), f"{HEAD}{THREE_MOVES}4 投了".encode("cp932"))
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    assert read_games(path).games[0].source.endswith("kifu.zip/将棋の棋譜/名人戦第一局.kif")


@pytest.mark.native
def test_a_folders_links_count_once_and_broken_ones_are_named(tmp_path, monkeypatch):
    (tmp_path / "old").mkdir()
    for name in ("a", "old/b"):
        (tmp_path / f"{name}.kif").write_text(f"先手：{name[-1]}\n後手：x\n1 ７六歩(77)\n2 投了\n", "utf-8")
    for name, target in {
        "again.kif": "a.kif",
        "loop.kif": "loop.kif",
        "gone.kif": "none",
        "old/up": "..",
    }.items():
        (tmp_path / name).symlink_to(target)
    monkeypatch.chdir(tmp_path)
    records = read_games(".", "old/b.kif")
    assert sorted(game.first for game in records.games) == ["a", "b"]
    assert [(each.source, each.code) for each in records.skipped] == [
        ("gone.kif", "unreadable"),
        ("loop.kif", "unreadable"),
    ]
