"""Worked examples for the pages: a result from the core, and a link that opens it in the calculator."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from elo_core import tools
from elo_core.fields.question import Context, Question
from elo_core.present import html
from elo_core.present.blocks import Table, Working
from elo_core.present.i18n import _
from elo_core.present.markup import join, tag
from elo_core.present.working import change_steps, working_lines
from site_hooks.links import to_calculator


class Example(NamedTuple):
    """Also has every attribute of its result, as in `{{ example.new_rating }}`."""

    question: Question[Any]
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
        report = self.question.report(self.result, Context(date.today()))
        return join([html.draw(block) for block in report.blocks if isinstance(block, Table)])


def by_command(page_url: str) -> dict[str, Callable[..., Example]]:
    """Each is named as the command, and takes what the library's function does."""
    return {name: partial(_example, page_url, tool) for name, tool in tools.commands().items()}


def _example(page_url: str, tool: tools.Tool, *arguments: object, **options: object) -> Example:
    positional = [name for name, field in tool.question.FIELDS.items() if field.positional]
    question = tool.ask(dict(zip(positional, arguments, strict=False)) | options)
    system = str(options.get("system") or next(iter(tool.variants)))
    pairs = [("system", system), *question.pairs()]
    return Example(
        question, question.answer(Context(date.today())), to_calculator(page_url, question.page, pairs)
    )
