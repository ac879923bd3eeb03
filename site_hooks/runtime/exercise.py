"""Uses each feature once, so that `pack.py` sees every module that the browser will import."""

import io
import json
from typing import Any

from elo_core import browser, systems, tools
from elo_core.present.i18n import LANGUAGES

GAMES = [["opponent", "１６０９"], ["result", "win"], ["opponent", "1700"], ["result", "draw"]]
CALCULATORS = {
    "chess": [["rating", "1613"], ["date", "2025-01-01"], *GAMES],
    "shogi": [["rating", "1500"], *GAMES, ["handicap", "give-rook"]],
}
FILE_TOOLS = [
    ("openings", [["start", "1500"]]),
    ("chess_openings", [["player", "a"]]),
    ("event", [["player", "a"], ["event", "1"]]),
    *(("list", [["system", system], ["roster", "-"]]) for system in systems.SYSTEMS),
    ("list", [["roster", "-"], ["view.player", "a"], ["fix.0.score", "1"]]),
]
ANSWERS = [["settle.game", "chess"], ["settle.repeats", "different"], ["settle.site", "all"]]
TEXTS = (
    '[White "a"]\n[Black "b"]\n[Date "2025.01.01"]\n[Result "1-0"]\n\n1-0\n',
    f"001    1 {'a':>6}{'':65} 1.0    1  0000 - U\n",
    "開始日時：2025/01/01\n先手：花子(1500)\n後手：太郎(1600)\n1 ７六歩(77)\n2 投了\n",
    "先手：花子\n後手：次郎\n▲７六歩 △３四歩\nまで2手で後手の勝ち\n",
    "N+花子\nN-三郎\nPI\n+\n+7776FU\n%TORYO\n",
    "<table><tr><td>1<td>a&amp;<td>2w1<tr><td>2<td>b<td>1b0</table>",
    "戦法,相手のR点,勝敗\n四間飛車,1500,勝ち\n",
)


def ask(tool: str, fields: list[list[str]], lang: str = "ja", **more: object) -> Any:
    request = {"tool": tool, "lang": lang, "today": "2026-01-01", "fields": fields, **more}
    return json.loads(browser.handle(json.dumps(request)))


def use_calculators() -> None:
    for lang in LANGUAGES:
        for tool, fields in CALCULATORS.items():
            ask(tool, fields, lang)
            ask(tool, fields, lang, want="text")
            ask(tool, [["rating", "?"]], lang)


def use_other_calculators() -> None:
    for name, tool in tools.calculators().items():
        for system in () if name in ("games", *dict(FILE_TOOLS)) else tool.variants:
            fields = [["system", system], ["rating", "1500"], ["claimed", "1530"], *GAMES]
            ask(name, fields)
            ask(name, [*fields, ["opponent", "1500"], ["result", "to-play"]])


def use_files() -> None:
    import base64
    import re
    import zipfile

    from elo_core.formats.decoding import ENCODINGS

    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for number, text in enumerate(TEXTS):
            for encoding in (*ENCODINGS, "utf-16-le", "utf-16-be"):
                for ending in ("", ".kif"):
                    zipped.writestr(f"{number}{encoding}{ending}", text.encode(encoding, "replace"))
    browser.begin_batch("all", "", 0, 0)
    browser.add_file("all", "a.zip", archive.getbuffer(), float)
    browser.begin_batch("exports", "", 0, 0)
    for tool, fields in FILE_TOOLS:
        fields = [*fields, *ANSWERS]
        for name in re.findall('data-export="([^"]+)"', ask(tool, fields, batches=["all"])["details"]):
            exported = ask(tool, fields, batches=["all"], want=name)["file"]
            browser.add_file("exports", name, memoryview(base64.b64decode(exported)), float)
    ask("list", ANSWERS, batches=["all", "exports"])
