"""Worked examples for the pages: a result from the core, and a link that opens it in the calculator."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from markupsafe import Markup

from elo_core import tools
from elo_core.present import html
from elo_core.present.blocks import Table, Working
from elo_core.present.i18n import _
from elo_core.present.links import pairing_fields
from elo_core.present.markup import join, tag
from elo_core.present.working import change_steps, working_lines
from elo_core.readers.form import Fields, Form
from elo_core.readers.pairings import TO_PLAY, game_fields, read_pairing
from elo_core.tools import chess, first, glicko2, norm, shogi, shogi_target, target, why
from site_hooks.links import to_calculator


class Example(NamedTuple):
    """Also has every attribute of its result, as in `{{ example.new_rating }}`."""

    tool: str
    fields: Fields
    result: Any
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
    """Each takes what the command of the same name does."""

    def __init__(self, page_url: str) -> None:
        self._page_url = page_url

    def _example(self, tool: str, fields: Fields, calculate: Callable[[Form, date], Any]) -> Example:
        result = calculate(Form.of(fields), date.today())
        return Example(tool, fields, result, to_calculator(self._page_url, tool, fields))

    def fide(self, rating: float, games: str, /, **options: object) -> Example:
        fields = form_fields(games, rating=rating, **options)
        return self._example("chess", fields, lambda form, today: chess.read(form, today).rate())

    def classic(self, rating: float, games: str, /, **options: object) -> Example:
        return self.fide(rating, games, system="classic", **options)

    def shogi(self, rating: int, games: str, /, **options: object) -> Example:
        fields = form_fields(games, "handicap", rating=rating, **options)
        return self._example("shogi", fields, lambda form, _today: shogi.read(form).rate())

    def glicko2(self, rating: float, games: str, /, **options: object) -> Example:
        fields = form_fields(games, "opponent_rd", rating=rating, **options)
        return self._example("glicko2", fields, lambda form, _today: glicko2.read(form).rate())

    def target(self, rating: int, games: str = "", /, **options: object) -> Example:
        aim = target.aim_of(Form.of(form_fields("", **options)))
        return self._example(
            "target", form_fields(games, rating=rating, aim=aim, **options), target.calculate
        )

    def shogi_target(self, rating: int, /, **options: object) -> Example:
        fields = form_fields("", rating=rating, **options)
        return self._example("shogi_target", fields, lambda form, _today: shogi_target.calculate(form))

    def first(self, games: str, /) -> Example:
        return self._example(
            "first", form_fields(games), lambda form, today: first.calculate(form, today).result
        )

    def norm(self, games: str, /, **options: object) -> Example:
        fields = form_fields(games, "title", "federation", **options)
        return self._example("norm", fields, lambda form, _today: norm.calculate(form).chosen)

    def why(self, rating: int, games: str, /, **options: object) -> Example:
        return self._example("why", form_fields(games, rating=rating, **options), why.calculate)


def form_fields(games: str, /, *extras: str, **options: object) -> Fields:
    """The fields as the calculator's own controls would give them."""
    fields = [(name, str(value)) for name, value in options.items()]
    for word in games.split():
        typed = game_fields([word], *extras, may_be_planned=True)
        if typed[0][0] == "event" or typed[1][1] == TO_PLAY:
            fields += typed
        else:
            fields += [*pairing_fields(read_pairing(Form.of(typed), int)), *typed[2:]]
    return fields
