"""Blocks as HTML. The build and the browser both draw answers with this."""

from __future__ import annotations

from functools import singledispatch

from markupsafe import Markup

from elo_core.present import blocks as b
from elo_core.present import chart
from elo_core.present.markup import join, tag


def headline(line: b.Headline) -> Markup:
    figure = [tag("strong", line.value, data_testid="new-rating")]
    if line.change:
        figure.append(tag("span", line.change, class_=f"elo-change {_trend(line.trend)}"))
    return join(
        [
            tag("span", line.label, class_="elo-headline__label"),
            tag("span", *figure, class_="elo-headline__figure"),
            tag("span", line.caption, class_="elo-headline__caption"),
        ]
    )


def details(report: b.Report) -> Markup:
    return join([draw(block) for block in report.blocks])


def _trend(value: float) -> str:
    return "elo-up" if value > 0 else "elo-down" if value < 0 else "elo-level"


@singledispatch
def draw(block: object) -> Markup:
    raise TypeError(block)


draw.register(b.Chart, chart.draw)


@draw.register(b.Cards)
def _cards(block: b.Cards) -> Markup:
    cards = [
        tag(
            "div",
            tag("span", card.label, class_="elo-card__label"),
            tag("strong", card.value, class_=_trend(card.trend)),
            *[tag("span", line) for line in card.lines],
            class_="elo-card",
            aria_current="true" if card.chosen else None,
        )
        for card in block.cards
    ]
    return tag("div", *cards, class_="elo-cards")


@draw.register(b.Facts)
def _facts(block: b.Facts) -> Markup:
    facts = [
        tag("div", tag("dt", fact.label), tag("dd", fact.value, tag("small", fact.hint) if fact.hint else ""))
        for fact in block.facts
    ]
    return tag("dl", *facts, class_="elo-facts")


@draw.register(b.Table)
def _table(block: b.Table) -> Markup:
    classes = ["elo-text" if letter == "l" else None for letter in block.align.ljust(len(block.columns), "r")]
    head = [tag("th", name, scope="col", class_=c) for name, c in zip(block.columns, classes, strict=True)]
    rows = [tag("tr", *map(_cell, row, classes)) for row in block.rows]
    table = tag("table", tag("thead", tag("tr", *head)), tag("tbody", *rows), class_="elo-table")
    # A region that can scroll sideways must be reachable by keyboard.
    return tag("div", table, class_="elo-scroll", role="group", aria_label=block.title, tabindex=0)


def _cell(cell: b.Cell, alignment: str | None) -> Markup:
    if isinstance(cell, b.Signed):
        return tag("td", cell.text, class_=_trend(cell.trend))
    return tag("td", cell, class_=alignment)


@draw.register(b.Paragraph)
def _paragraph(block: b.Paragraph) -> Markup:
    return tag("p", block.text)


@draw.register(b.Notes)
def _notes(block: b.Notes) -> Markup:
    return (
        tag("ul", *[tag("li", note) for note in block.notes], class_="elo-notes") if block.notes else Markup()
    )


@draw.register(b.Working)
def _working(block: b.Working) -> Markup:
    lines = [tag("li", text, " ", tag("cite", rule)) for text, rule in block.lines]
    return tag("ol", *lines, class_="elo-working")


@draw.register(b.Section)
def _section(block: b.Section) -> Markup:
    content = [draw(inner) for inner in block.blocks]
    summary = tag("summary", block.title)
    return tag("details", summary, *content, class_="elo-fold", data_key=block.key, open=not block.folded)
