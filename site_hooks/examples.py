"""Worked examples for the pages: a result from the core, and a link that opens it in the calculator."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from markupsafe import Markup

from elo_core import tools
from elo_core.present import html
from elo_core.present.blocks import Table, Working
from elo_core.present.chess import change_steps
from elo_core.present.i18n import _
from elo_core.present.markup import join, tag
from elo_core.present.working import Explainable, working_lines
from elo_core.readers.form import Fields, Form
from elo_core.readers.pairings import game_fields, game_rows, read_pairing
from elo_core.rules.pairing import DRAW, LOSS, WIN, Status
from elo_core.tools import chess, shogi
from site_hooks.links import to_calculator

_RESULT_WORDS = {WIN: "win", DRAW: "draw", LOSS: "loss"}


class Example(NamedTuple):
    """Also has every attribute of its result, as in `{{ example.new_rating }}`."""

    tool: str
    fields: Fields
    result: Explainable
    url: str

    def __getattr__(self, name: str) -> object:
        return getattr(self.result, name)

    def link(self, text: str = "") -> Markup:
        if text:
            return tag("a", text, href=self.url)
        return tag("a", _("Open in the calculator"), href=self.url, class_="elo-open")

    def working(self) -> Markup:
        return html.draw(Working(working_lines(change_steps(self.result))))

    def table(self) -> Markup:
        report = tools.answer(self.tool, Form.of(self.fields), date.today())
        return join([html.draw(block) for block in report.blocks if isinstance(block, Table)])


class Examples:
    def __init__(self, page_url: str) -> None:
        self._page_url = page_url

    def fide(self, rating: float, games: str, /, **options: object) -> Example:
        fields = _fields(games, rating=rating, **options)
        result = chess.read(Form.of(fields), date.today()).rate()
        return Example("chess", fields, result, to_calculator(self._page_url, "", fields))

    def classic(self, rating: float, games: str, /, **options: object) -> Example:
        return self.fide(rating, games, system="classic", **options)

    def shogi(self, rating: int, games: str, /, **options: object) -> Example:
        fields = _fields(games, rating=rating, **options)
        result = shogi.read(Form.of(fields)).rate()
        return Example("shogi", fields, result, to_calculator(self._page_url, "shogi/", fields))


def _fields(games: str, /, **options: object) -> Fields:
    """The fields as the calculator's own controls would give them."""
    fields = [(name, str(value)) for name, value in options.items()]
    for row in game_rows(Form.of(game_fields(games.split(), "handicap")), "handicap"):
        opponent, score, status = read_pairing(row, int)
        fields += [("opponent", str(opponent or "")), ("result", _RESULT_WORDS[score])]
        if status is not Status.PLAYED:
            fields.append(("status", status.value))
        if row.text("handicap"):
            fields.append(("handicap", row.text("handicap")))
    return fields
