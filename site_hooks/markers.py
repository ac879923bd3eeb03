"""Fills a page's markers from the core. Markers are Jinja, and an unknown one stops the build."""

from __future__ import annotations

from functools import partial

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from elo_core.analysis import uncertainty
from elo_core.analysis.events import LONGEST_DAYS
from elo_core.analysis.lists import members
from elo_core.present import html
from elo_core.present.i18n import _, number
from elo_core.present.lists.exports import MOST_GAMES_WITH_STATEMENTS
from elo_core.present.markup import tag
from elo_core.present.shogi.names import rank_name
from elo_core.present.tables import TABLES
from elo_core.readers.files import BROWSER_LIMITS, MEGABYTE, Limits
from elo_core.readers.pairings import MAX_SOLVED_GAMES
from elo_core.rules import classic, curve, glicko2, interval, performance
from elo_core.rules.fide import first_rating, k_factor, norms, tables
from elo_core.rules.fide.editions import EDITIONS, latest_edition
from elo_core.rules.shogi import rating as shogi_rating
from elo_core.rules.working import CHECKED_TO
from site_hooks import calculators, downloads, figures, notices
from site_hooks.examples import Examples
from site_hooks.links import from_page

# `{#` starts a heading's id in Markdown, so it cannot start a comment here.
_PAGES = Environment(undefined=StrictUndefined, comment_start_string="{##", comment_end_string="##}")
_PAGES.filters.update(
    number=number,
    signed=lambda value, digits=None: number(value, "+" if digits is None else f"+.{digits}f"),
    fixed=lambda value, digits: number(value, f".{digits}f"),
    rank=rank_name,
    percent=lambda value: number(value, ".0%"),
)


def fill(markdown: str, page_url: str) -> str:
    examples = Examples(page_url)
    return _PAGES.from_string(markdown).render(
        calculator=partial(calculators.render, page_url),
        workbook=partial(_download, page_url, downloads.WORKBOOK),
        season=partial(_download, page_url, downloads.SEASON),
        notices=partial(tag, "a", href=from_page(page_url, notices.URL)),
        table=partial(_table, page_url),
        figure=figures.render,
        **{name: getattr(examples, name) for name in vars(Examples) if not name.startswith("_")},
        limits={
            "command": Limits(),
            "browser": BROWSER_LIMITS,
            "megabyte": MEGABYTE,
            "solved": MAX_SOLVED_GAMES,
        },
        rules={
            "shogi": shogi_rating,
            "uncertainty": uncertainty,
            "interval": interval,
            "lists": members,
            "event_days": LONGEST_DAYS,
            "statement_games": MOST_GAMES_WITH_STATEMENTS,
            "glicko2": glicko2,
            "first": first_rating,
            "norms": norms,
            "checked_to": CHECKED_TO,
            "fide": latest_edition(),
            "editions": EDITIONS,
            "k": k_factor,
            "classic": classic,
            "curve": curve,
            "tables": tables,
            "performance": performance,
        },
    )


def _download(page_url: str, filename: str, text: str) -> Markup:
    return tag("a", text, href=from_page(page_url, downloads.url(filename)), download=True)


def _table(page_url: str, name: str) -> Markup:
    link = _download(page_url, f"{name}.csv", _("Download as CSV"))
    return tag("div", html.draw(TABLES[name]().table()), tag("p", link, class_="elo-download"))
