import io
import random
import re

import openpyxl
import pytest

from elo_core import rate_openings, rate_shogi, read_games
from elo_core.formats.shogi import words
from elo_core.model.interval import score_rate
from elo_core.present.i18n import language
from elo_core.present.shogi_terms import GAME_TYPES, OPENINGS, label, rank_name, site_name
from site_hooks import samples, workbook


def write_game(folder, number, sente, gote, *, sente_wins=True, opening="fourth_file", **headers):
    text = samples.kif(
        {**headers, "先手": sente, "後手": gote}, samples.moves(opening, "static", 26 - sente_wins)
    )
    (folder / f"{number}.kif").write_text(text)


def by_key(groups):
    return {group["key"]: group for group in groups}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "kifu").mkdir()
    for name, text in samples.records().items():
        (tmp_path / "kifu" / name).write_text(text)
    return tmp_path / "kifu"


def test_typed_rows_give_a_running_rating_and_a_performance(tmp_path, elo):
    rows = tmp_path / "rows.txt"
    rows.write_text(
        "四間飛車、１６００、勝ち\n嬉野流、1500、負け\n\n四間、1400、○\nFourth File Rook、1500、loss\n"
    )
    [pool] = elo.json("openings --start 1500", rows)["pools"]
    groups = by_key(pool["by_opening"])
    # 1500 + 20 = 1520; + 11 = 1531; − 17 = 1514. Performance: 1500 + 400 × (2 − 1) ÷ 3.
    assert (groups["fourth_file"]["running"], groups["fourth_file"]["performance"]["value"]) == (1514, 1633)
    assert groups["嬉野流"]["running"] == 1484
    assert elo.json("openings", rows)["pools"][0]["overall"]["running"] is None


def test_the_weak_opening_of_the_sample_is_found(folder, elo):
    [pool] = elo.json("openings", folder)["pools"]
    assert (pool["players"], pool["start"], pool["overall"]["games"]) == ([samples.PLAYER], 1550, 240)
    assert by_key(pool["by_opening"])["central"]["verdict"] == -1
    assert "Worth studying: Central Rook" in elo.text("openings", folder)


def test_sites_are_kept_apart_with_a_name_for_each_and_ranks_have_their_own_scale(tmp_path, elo):
    for n, rank in enumerate(["二段", "二段", "初段", "1級"]):
        write_game(
            tmp_path, n, "me 初段", f"foe{n} {rank}", sente_wins=n > 0, 棋戦="将棋ウォーズ(10分切れ負け)"
        )
    for n in (5, 6):
        write_game(tmp_path, n, f"foe{n}(1600)", "alias(1400)", 棋戦="Shogi Quest")
    wars, quest = elo.json("openings", tmp_path)["pools"]
    assert (wars["site"], wars["players"], wars["rated"]) == ("wars:10m", ["me"], False)
    # 1800, 1800, 1600 and 1500 average 1675, and three wins in four add 200.
    assert (wars["scale"], wars["start"], wars["overall"]["performance"]["value"]) == ("ranks", 1600, 1875)
    records = {gap: (tally["wins"], tally["losses"]) for gap, tally in wars["overall"]["by_rank"].items()}
    assert records == {"stronger": (1, 1), "equal": (1, 0), "weaker": (1, 0)}
    assert (quest["players"], quest["overall"]["running"]) == (["alias"], 1384)
    assert [group["key"] for group in quest["by_side"]] == ["gote"]
    assert len(elo.json("openings --player ＭＥ", tmp_path)["skipped"]) == 2


def test_an_unclear_or_unknown_name_is_asked_for(tmp_path, elo):
    write_game(tmp_path, 1, "one", "other")
    assert "--player: It is not clear" in elo.error("openings", tmp_path)
    assert "commonest names are: one, other" in elo.error("openings --player typo", tmp_path)


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_exported_games_load_again_and_count_once_beside_the_records(folder, elo, name, lang):
    out = folder.parent / name
    before = elo.json(f"openings --lang {lang}", folder, "--out", out)["pools"]
    assert elo.json(f"openings --lang {lang}", out)["pools"] == before
    assert elo.json(f"openings --lang {lang}", out, folder)["pools"] == before


def test_names_stay_text_in_exports(tmp_path, elo):
    write_game(tmp_path, 1, "=1+1", "@x\x07")
    elo.text("openings --player =1+1", tmp_path / "1.kif", "--out", tmp_path / "o.csv")
    elo.text("openings --player =1+1", tmp_path / "1.kif", "--out", tmp_path / "o.xlsx")
    assert (tmp_path / "o.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert ",'=1+1,'@x" in (tmp_path / "o.csv").read_text()
    cell = openpyxl.load_workbook(tmp_path / "o.xlsx")["Games"]["E2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert [read_games(tmp_path / name).games[0].first for name in ("o.csv", "o.xlsx")] == ["=1+1"] * 2


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_term_that_we_write_is_read_back(lang):
    sites = [
        "wars:10m",
        "wars:10s",
        "wars",
        "quest:2m",
        "club24",
        "club24:15m",
        "club24:fast",
        "club24:fast2",
        "dojo81",
        "dojo81:10s",
        "lishogi",
        "piyo",
    ]
    with language(lang):
        assert [words.opening_of(label(key)) for key in OPENINGS] == list(OPENINGS)
        assert [words.game_type_of(label(key)) for key in GAME_TYPES] == list(GAME_TYPES)
        assert [words.rank_of(rank_name(rank)) for rank in range(-29, 10)] == list(range(-29, 10))
        assert [words.site_of(site_name(site)) for site in sites] == sites


def test_wilsons_interval_matches_newcombes_published_example():
    assert score_rate(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.native
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_workbooks_formulas_agree_with_the_core_and_the_site_loads_it(tmp_path, lang):
    import ironcalc

    chance = random.Random(4)
    with language(lang):
        book = openpyxl.load_workbook(io.BytesIO(workbook.build()))
    page, summary = book.worksheets
    results = re.sub('"', "", page.data_validations.dataValidation[2].formula1).split(",")
    names = [summary[f"A{row}"].value for row in (2, 3, 4)]
    rows = [(chance.choice(names), chance.randint(800, 2400), chance.choice(results)) for _ in range(150)]
    page["B2"] = 1432
    for number, row in enumerate(rows, workbook.FIRST_ROW):
        for column, value in enumerate(row, 1):
            page.cell(number, column, value)
    book.save(tmp_path / "typed.xlsx")
    recalculated = ironcalc.load_from_xlsx(str(tmp_path / "typed.xlsx"), "en", "UTC")
    recalculated.evaluate()

    expected = [rate_shogi(1432, [row[1:] for row in rows if row[0] == name]).new_rating for name in names]
    assert [int(recalculated.get_formatted_cell_value(1, row, 2)) for row in (2, 3, 4)] == expected
    loaded = rate_openings(read_games(tmp_path / "typed.xlsx"))
    running = {group.key: group.running for group in loaded.pools[0].splits["opening"]}
    assert ([running[key] for key in list(OPENINGS)[:3]], loaded.skipped) == (expected, [])
