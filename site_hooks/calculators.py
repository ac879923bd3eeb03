"""A calculator's form, with the answer to its starting values already in place."""

from __future__ import annotations

from datetime import date
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from elo_core import browser
from elo_core.present.i18n import _, _p, current_language
from elo_core.present.links import LINK_VERSION
from elo_core.present.shogi.names import HANDICAPS
from elo_core.readers.form import Fields
from elo_core.readers.pairings import TO_PLAY
from elo_core.rules import glicko2
from elo_core.rules.fide import norms
from elo_core.rules.working import CHECKED_TO
from site_hooks import downloads
from site_hooks.examples import form_fields
from site_hooks.links import from_page

_NORM_GAMES = (
    "2380:win:fm:IND 2545:draw:gm:GER 2470:win:im:ESP 2610:loss:gm:UZB 2455:win:im:IND "
    "2560:draw:gm:ARM 2490:win:im:GER 2585:draw:gm:USA 2520:draw:gm:POL"
)
STARTING_FIELDS: dict[str, Fields] = {
    "chess": form_fields("1609:win", rating=1613),
    "target": [*form_fields("", rating=1800, aim="gain", gain=10), ("opponent", ""), ("result", TO_PLAY)],
    "first": form_fields("1620:win 1750:loss 1580:draw"),
    "norm": form_fields(_NORM_GAMES, "title", "federation", own_federation="JPN"),
    "why": form_fields("1950:win 2000:win 1900:win", rating=1800, claimed=1841),
    "glicko2": form_fields("1550/80:win", "opponent_rd", rating=1500, rd=80),
    "shogi": form_fields("1600:win", rating=1500),
    "shogi_target": form_fields("", rating=1500),
    "event": [],
    "list": [],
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
    _=_,
    _p=_p,
    icon=_icon,
    checked_to=CHECKED_TO,
    link_version=LINK_VERSION,
    handicaps=HANDICAPS,
    glicko2=glicko2,
    chess_titles=[(title.lower(), title) for title in norms.ALL_TITLES],
)


def _by_name(fields: Fields) -> dict[str, object]:
    """The form's own fields, and under `games` those of each row."""
    groups: list[dict[str, str]] = [{}]
    for name, text in fields:
        if name == "opponent":
            groups.append({})
        groups[-1][name] = text
    return {**groups[0], "games": groups[1:]}


def render(page_url: str, tool: str) -> Markup:
    fields = STARTING_FIELDS[tool]
    page = TEMPLATES.get_template(f"{tool}.html").render(
        tool=tool,
        sample_games=from_page(page_url, downloads.SAMPLES),
        sample_season=from_page(page_url, downloads.url(downloads.SEASON)),
        lang=current_language(),
        start=_by_name(fields),
        answer=browser.reply(tool, fields, date.today()),
    )
    # Markdown leaves a block of HTML alone only while it has no blank or indented line.
    return Markup("\n".join(line.strip() for line in page.splitlines() if line.strip()))
