"""Blocks as HTML. The build and the browser both draw answers with this."""

from collections.abc import Iterable
from functools import singledispatch

from markupsafe import Markup

from elo_core.present import blocks as b
from elo_core.present import chart
from elo_core.present.i18n import _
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


def details(report: b.Report, exports: Iterable[str] = ()) -> Markup:
    return join([*map(draw, report.blocks), _downloads(exports)])


def _downloads(exports: Iterable[str]) -> Markup:
    kinds = {"xlsx": _("Export to Excel"), "csv": _("Export as CSV"), "html": _("Export as a page")}
    kinds["club.xlsx"] = _("Export games, roster and settings")
    buttons = [
        tag(
            "button",
            kinds.get(name) or kinds[name.rpartition(".")[2]],
            type="button",
            class_="elo-button",
            data_export=name,
        )
        for name in exports
    ]
    return tag("div", *buttons, class_="elo-controls") if buttons else Markup()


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
    width = len(block.columns)
    classes = ["elo-text" if letter == "l" else None for letter in block.align.ljust(width, "r")[:width]]
    head = list(map(_heading, block.columns, classes))
    rows = [tag("tr", *map(_cell, row, classes)) for row in block.rows]
    table = tag("table", tag("thead", tag("tr", *head)), tag("tbody", *rows), class_="elo-table")
    # A region that can scroll sideways must be reachable by keyboard.
    return tag("div", table, class_="elo-scroll", role="group", aria_label=block.title, tabindex=0)


def _heading(column: str | b.Sorter | b.Axis, alignment: str | None) -> Markup:
    if isinstance(column, str):
        return tag("th", column, scope="col", class_=alignment)
    if isinstance(column, b.Axis):
        ticks = tag(
            "small", *(tag("span", tick) for tick in column.ticks), class_="elo-axis", aria_hidden="true"
        )
        return tag("th", column.text, ticks, scope="col", class_="elo-ranges")
    order = {1: "ascending", -1: "descending"}.get(column.order)
    return tag("th", draw(b.Button(*column[:3])), scope="col", class_=alignment, aria_sort=order)


def _cell(cell: b.Cell, alignment: str | None) -> Markup:
    if isinstance(cell, b.Signed):
        return tag("td", cell.text, class_=_trend(cell.trend))
    return tag("td", cell if isinstance(cell, str) else draw(cell), class_=alignment)


@draw.register(b.Detailed)
def _detailed(cell: b.Detailed) -> Markup:
    parts = [tag("b", cell.text), tag("small", cell.detail, class_=_trend(cell.trend))]
    if cell.bar:
        low, value, high = (0.05 + 0.9 * end for end in cell.bar)  # room for the dot at either end
        parts.insert(
            1, tag("span", class_="elo-bar", style=f"--low:{low:.0%};--value:{value:.0%};--high:{high:.0%}")
        )
    return join(parts)


@draw.register(b.Choice)
def _choice(choice: b.Choice) -> Markup:
    options = [
        tag("option", text, value=value, selected=value == choice.value) for value, text in choice.options
    ]
    return tag(
        "select", *options, data_field=None if choice.action else choice.field, aria_label=choice.label
    )


@draw.register(b.TextBox)
def _text_box(box: b.TextBox) -> Markup:
    more = {"type": "date"} if box.is_date else {"placeholder": box.placeholder, "autocomplete": "off"}
    control = tag("input", data_field=box.field, value=box.value, aria_label=box.label, **more)
    return (
        control
        if box.is_date
        else tag("label", tag("span", box.label, class_="elo-field__label"), control, class_="elo-field")
    )


def _labelled(choice: b.Choice) -> Markup:
    button = tag(
        "button", choice.action, type="button", class_="elo-button", data_field=choice.field, data_from="menu"
    )
    return join(
        [tag("label", tag("span", choice.label), draw(choice)), button if choice.action else Markup()]
    )


@draw.register(b.Button)
def _button(button: b.Button) -> Markup:
    return tag(
        "button",
        button.text,
        type="button",
        class_="elo-button",
        data_field=button.field,
        value=button.value,
        disabled=not button.enabled,
        aria_label=button.label or None,
        aria_pressed=None if button.pressed is None else str(button.pressed).lower(),
    )


@draw.register(b.Link)
def _link(link: b.Link) -> Markup:
    away = {"target": "_blank", "rel": "noreferrer"} if link.href.startswith("https:") else {}
    return tag("a", link.text, href=link.href, class_="elo-button", **away)


@draw.register(b.Controls)
def _controls(block: b.Controls) -> Markup:
    items = [
        tag("span", item)
        if isinstance(item, str)
        else _labelled(item)
        if isinstance(item, b.Choice)
        else draw(item)
        for item in block.items
    ]
    return tag("div", *items, class_="elo-controls") if items else Markup()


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
    lines = [tag("li", text, " ", tag("cite", rule) if rule else "") for text, rule in block.lines]
    return tag("ol", *lines, class_="elo-working")


@draw.register(b.Section)
def _section(block: b.Section) -> Markup:
    content = [draw(inner) for inner in block.blocks]
    summary = tag("summary", block.title)
    return tag("details", summary, *content, class_="elo-fold", data_key=block.key, open=not block.folded)
