"""The manual's options, keywords and JSON keys are the product's."""

import inspect
import re

import pytest
from support.project import ROOT

import elo_core
from elo_core import tools

pytestmark = pytest.mark.parametrize("lang", ["en", "ja"])
KIF = "先手：a(1500) 初段\n後手：b(1700) 二段\n1 ７六歩(77)\n2 投了\n"
COMMANDS = [
    "fide 1800 1900:win bye",
    "classic 1800 1900:win bye",
    "shogi 1500 1600:win bye",
    "glicko2 1500 1600:win bye",
    "first 1600:win bye",
    "target 1800 1900:win bye 1700",
    "target 1500 --system shogi",
    "norm 2500:win",
    "why 2192 1800:win bye --k 40 --claimed 2196",
    "games {}",
    "list {} --system glicko2 --player a",
    "openings {} --player a",
]


def rows(lang, page):
    """Each table row's cells, as the words in code type."""
    lines = (ROOT / "docs" / lang / page).read_text("utf-8").splitlines()
    return [
        [re.findall("`([^`]+)`", cell) for cell in line.split("|")[1:-1]]
        for line in lines
        if line[:3] == "| `"
    ]


def keys(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys, value.values()))
    return set().union(*map(keys, value)) if isinstance(value, list) else set()


def test_each_option_is_listed_with_just_the_commands_that_take_it(lang):
    listed = {
        (option.split()[0], command)
        for options, commands, *_ in rows(lang, "command-line.md")
        for option in options
        for command in commands
        if option.startswith("--")
    }
    taken = {
        (flag, name)
        for name, tool in tools.commands().items()
        for flag in [
            *(slot.field.flag for slot in tool.slots().values()),
            tool.question.writes and "--out",
            "games" in tool.slots() and "--from",
        ]
        if flag and flag.startswith("--")
    }
    assert listed == taken


def test_each_function_is_listed_with_its_keywords(lang):
    asked = {"find_target": tools.calculators()["target"], "read_games": tools.commands()["games"]}
    asked |= {"rate_list": tools.commands()["list"], "rate_openings": tools.commands()["openings"]}
    listed = {
        call[0].partition("(")[0]: set(words)
        for call, words, *_ in rows(lang, "library.md")
        if "(" in call[0]
    }
    for name, words in listed.items():
        parameters = inspect.signature(getattr(elo_core, name)).parameters.values()
        keywords = {each.name for each in parameters if each.kind is each.KEYWORD_ONLY}
        if name in asked:
            keywords = {key for key, slot in asked[name].slots().items() if slot.field.flag}
            keywords -= {each.name for each in parameters}
            if name.startswith("rate_"):
                keywords -= listed["read_games"] - {"merge"} - words
        assert words == keywords, name
    assert len(listed) == 13


def test_the_json_has_just_the_keys_that_are_listed(lang, elo, tmp_path):
    for rank in ("1級", "初段", "二段"):
        (tmp_path / rank).write_text(KIF.replace("二段", rank).replace("b(", f"b{rank}("), "utf-8")
    (tmp_path / "b.txt").touch()
    (tmp_path / "d.txt").write_text("Static Rook,1500,win\nCentral Rook,1500,loss\n" * 20)
    (tmp_path / "c.csv").write_text("White,Black,Result\nAnn,Bob,1-0\n")
    manual = (ROOT / "docs" / lang / "command-line.md").read_text("utf-8")
    section = manual.partition("{#json}")[2].partition("\n## ")[0]
    tables = "".join(line for line in section.splitlines() if line.startswith("| `"))
    listed = {word for code in re.findall("`([^`]+)`", tables) for word in re.findall(r"\w+", code)}
    written = keys([elo.json(command.format(tmp_path)) for command in COMMANDS])
    assert listed - set(tools.commands()) == written - set(tools.commands())
