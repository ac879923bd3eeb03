"""What an answer is made of. A view builds these once; `html` and `text` draw them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Headline(NamedTuple):
    """The one figure that answers the question. `trend` is the sign that colours `change`."""

    label: str
    value: str
    change: str = ""
    trend: float = 0
    caption: str = ""


class Card(NamedTuple):
    label: str
    value: str
    trend: float = 0
    lines: Sequence[str] = ()
    chosen: bool = False


class Cards(NamedTuple):
    """Alternatives, side by side."""

    cards: Sequence[Card]


class Fact(NamedTuple):
    label: str
    value: str
    hint: str = ""


class Facts(NamedTuple):
    facts: Sequence[Fact]


class Signed(NamedTuple):
    """A table cell that is coloured as a gain or a loss."""

    text: str
    trend: float


class Detailed(NamedTuple):
    """A table cell with small print. `bar` places an interval's low end, value and high end from 0 to 1."""

    text: str
    detail: str
    trend: float = 0
    bar: Sequence[float] = ()


class Choice(NamedTuple):
    """A menu that sets a form field. `options` are (value, text)."""

    field: str
    label: str
    options: Sequence[tuple[str, str]]
    value: str
    action: str = ""
    """The text of a button that must confirm the choice."""


class TextBox(NamedTuple):
    field: str
    label: str
    value: str
    placeholder: str = ""
    is_date: bool = False


class Button(NamedTuple):
    """Sets a form field."""

    text: str
    field: str
    value: str
    enabled: bool = True
    pressed: bool | None = None
    label: str = ""
    """Its full name, where others have the same text."""


class Sorter(NamedTuple):
    """A column's heading that sets a form field. `order` is 1 or −1 if the table is sorted by it."""

    text: str
    field: str
    value: str
    order: int = 0


class Axis(NamedTuple):
    """The heading of a column of bars, with the values at their left end, middle and right end."""

    text: str
    ticks: Sequence[str]


class Link(NamedTuple):
    text: str
    href: str


class Controls(NamedTuple):
    """A line of things to press, which only a page shows."""

    items: Sequence[Choice | Button | Link | str]


type Cell = str | Signed | Detailed | Choice | Button | Link | TextBox


class Table(NamedTuple):
    """`align` has a letter for each column, `l` or `r`; columns beyond it are right-aligned."""

    title: str
    columns: Sequence[str | Sorter | Axis]
    rows: Sequence[Sequence[Cell]]
    align: str = "l"


class Paragraph(NamedTuple):
    text: str


class Notes(NamedTuple):
    notes: Sequence[str]


class Working(NamedTuple):
    """Numbered lines, each with the rule that it follows."""

    lines: Sequence[tuple[str, str]]


class Series(NamedTuple):
    name: str
    points: Sequence[tuple[float, float]]


class Chart(NamedTuple):
    """Lines. With `dated`, x is a date's ordinal. Text leaves a chart out, so give its figures a table too."""

    title: str
    x_label: str
    series: Sequence[Series]
    dated: bool = False


class Section(NamedTuple):
    """A titled group that a page can fold. `key` lets it stay open while the answer changes."""

    key: str
    title: str
    blocks: Sequence[Block]
    folded: bool = False


type Block = Cards | Facts | Table | Paragraph | Notes | Working | Chart | Controls | Section | TextBox


class Report(NamedTuple):
    """A whole answer. `fill` is what it has for the page's form."""

    headline: Headline
    blocks: Sequence[Block]
    fill: Mapping[str, object] = {}
