"""A calculator's form, drawn from its question's fields, with the answer to its starting values in place."""

from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from elo_core import browser, tools
from elo_core.fields.declared import Field
from elo_core.fields.form import Form
from elo_core.fields.games import Games
from elo_core.fields.results import RESULTS, SCORE_WORDS
from elo_core.model.pairing import Status
from elo_core.model.working import CHECKED_TO
from elo_core.present.i18n import _, _p, current_language
from elo_core.present.links import LINK_VERSION
from site_hooks import downloads
from site_hooks.links import from_page


class Control(NamedTuple):
    """`only` is the choice that it is shown for, as "key=one,other"."""

    field: Field[Any]
    kind: str
    only: str = ""
    hidden: bool = False


@cache
def _icon(name: str) -> Markup:
    svg = files("material").joinpath("templates", ".icons", "material", f"{name}.svg").read_text("utf-8")
    return Markup(svg.replace("<svg", '<svg aria-hidden="true" class="elo-icon"', 1))


TEMPLATES = Environment(
    loader=PackageLoader("site_hooks"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(_=_, _p=_p, icon=_icon, checked_to=CHECKED_TO, link_version=LINK_VERSION)
TEMPLATES.globals["spellings"] = {
    name: " ".join(word for word, outcome in RESULTS.items() if outcome == (score, Status.PLAYED))
    for score, name in SCORE_WORDS.items()
}


def _control(tool: tools.Tool, slot: tools.Slot, start: Form) -> Control:
    kinds = [field.kind.control for field in slot.fields.values()]
    control = Control(slot.field, "decimal" if "decimal" in kinds else kinds[0])
    if slot.field.only:
        key, word = slot.field.only
        return control._replace(only=f"{key}={word}", hidden=start.text(key) != word)
    if len(slot.fields) < len(tool.variants):
        hidden = next(iter(tool.variants)) not in slot.fields
        return control._replace(only=f"system={','.join(slot.fields)}", hidden=hidden)
    return control


def render(page_url: str, name: str) -> Markup:
    tool = tools.calculators()[name]
    question = tool.question
    pairs = [] if question.files_prompt else tool.ask(question.starting).pairs()
    start, slots = Form(pairs), tool.slots().values()
    games = next((slot.field for slot in slots if isinstance(slot.field, Games)), None)
    shown = [_control(tool, slot, start) for slot in slots if slot.field.label]
    folds: dict[str, list[Control]] = {
        "": [],
        **({question.FIELDS["pasted"].fold: []} if question.files_prompt else {}),
    }
    for control in sorted(
        shown, key=lambda each: (not each.field.required, not each.field.large, each.field.key == "system")
    ):
        folds.setdefault(control.field.fold, []).append(control)
    samples = {"list": downloads.url(downloads.SEASON), "openings": downloads.SAMPLES}
    page = TEMPLATES.get_template("calculator.html").render(
        tool=name,
        lang=current_language(),
        files_prompt=question.files_prompt,
        sample=from_page(page_url, samples[name]) if name in samples else "",
        top=folds.pop(""),
        folds=folds,
        games=games,
        start=start,
        rows=[row for _first, row in start.rows({"opponent": list(games.row.FIELDS)})] if games else [],
        blank=Form([]),
        answer=browser.reply(name, pairs, date.today()),
    )
    # Markdown leaves a block of HTML alone only while it has no blank or indented line.
    return Markup("\n".join(line.strip() for line in page.splitlines() if line.strip()))
