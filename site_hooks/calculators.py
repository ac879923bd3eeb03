"""A calculator's form, with the answer to its starting values already in place."""

from __future__ import annotations

from datetime import date
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from elo_core import browser
from elo_core.present.i18n import _, _p, current_language
from elo_core.present.shogi.names import HANDICAPS
from elo_core.readers.form import Fields
from elo_core.rules.working import CHECKED_TO
from site_hooks import downloads
from site_hooks.links import LINK_VERSION, from_page

STARTING_FIELDS: dict[str, Fields] = {
    "chess": [("rating", "1613"), ("opponent", "1609"), ("result", "win")],
    "shogi": [("rating", "1500"), ("opponent", "1600"), ("result", "win")],
    "openings": [],
}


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
TEMPLATES.globals.update(
    _=_, _p=_p, icon=_icon, checked_to=CHECKED_TO, link_version=LINK_VERSION, handicaps=HANDICAPS
)


def render(page_url: str, tool: str) -> Markup:
    fields = STARTING_FIELDS[tool]
    page = TEMPLATES.get_template(f"{tool}.html").render(
        tool=tool,
        sample_games=from_page(page_url, downloads.SAMPLES),
        lang=current_language(),
        start=fields,
        answer=browser.reply(tool, fields, date.today()),
    )
    # Markdown leaves a block of HTML alone only while it has no blank or indented line.
    return Markup("\n".join(line.strip() for line in page.splitlines() if line.strip()))
