"""Fills a page's markers from the core. Markers are Jinja, and an unknown one stops the build."""

from functools import partial
from importlib import import_module

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from elo_core.analysis.lists import system
from elo_core.analysis.records.events import LONGEST_DAYS
from elo_core.analysis.report import uncertainty
from elo_core.fields.games import MAX_SOLVED_GAMES
from elo_core.formats.loader import BROWSER_LIMITS, MEGABYTE, Limits
from elo_core.model import curve, interval, performance
from elo_core.model.working import CHECKED_TO
from elo_core.present import html, shogi_terms
from elo_core.present.i18n import _, join_list, number
from elo_core.present.markup import tag
from elo_core.present.shogi_terms import rank_name
from elo_core.systems import SYSTEMS
from elo_core.systems.fide.rules import first_rating, k_factor, norms, tables
from elo_core.systems.fide.rules.editions import EDITIONS, latest_edition
from elo_core.systems.shogi.rules import rating as shogi_rating
from elo_core.tools import reference_tables
from elo_core.tools.lists.exports import MOST_GAMES_WITH_STATEMENTS
from site_hooks import calculators, downloads, examples, figures, notices
from site_hooks.links import from_page

# `{#` starts a heading's id in Markdown, so it cannot start a comment here.
_PAGES = Environment(undefined=StrictUndefined, comment_start_string="{##", comment_end_string="##}")
_PAGES.filters.update(
    number=number,
    signed=lambda value, digits=None: number(value, "+" if digits is None else f"+.{digits}f"),
    fixed=lambda value, digits: number(value, f".{digits}f"),
    rank=rank_name,
    names=lambda terms: join_list([_(name) for name in terms.values()]),
    percent=lambda value: number(value, ".0%"),
)


def fill(markdown: str, page_url: str) -> str:
    return _PAGES.from_string(markdown).render(
        calculator=partial(calculators.render, page_url),
        workbook=partial(_download, page_url, downloads.WORKBOOK),
        season=partial(_download, page_url, downloads.SEASON),
        notices=partial(tag, "a", href=from_page(page_url, notices.URL)),
        table=partial(_table, page_url),
        figure=figures.render,
        **examples.by_command(page_url),
        limits={
            "command": Limits(),
            "browser": BROWSER_LIMITS,
            "megabyte": MEGABYTE,
            "solved": MAX_SOLVED_GAMES,
        },
        rules={
            **{name: import_module(f"{package}.rules") for name, package in SYSTEMS.items()},
            "shogi": shogi_rating,
            "terms": shogi_terms,
            "uncertainty": uncertainty,
            "interval": interval,
            "lists": system,
            "event_days": LONGEST_DAYS,
            "statement_games": MOST_GAMES_WITH_STATEMENTS,
            "first": first_rating,
            "norms": norms,
            "checked_to": CHECKED_TO,
            "fide": latest_edition(),
            "editions": EDITIONS,
            "k": k_factor,
            "curve": curve,
            "tables": tables,
            "performance": performance,
        },
    )


def _download(page_url: str, filename: str, text: str) -> Markup:
    return tag("a", text, href=from_page(page_url, downloads.url(filename)), download=True)


def _table(page_url: str, name: str) -> Markup:
    link = _download(page_url, f"{name}.csv", _("Download as CSV"))
    return tag("div", html.draw(reference_tables()[name]().table()), tag("p", link, class_="elo-download"))
