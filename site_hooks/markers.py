"""Fills a page's markers from the core. Markers are Jinja, and an unknown one stops the build."""

from __future__ import annotations

from functools import partial

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from elo_core.analysis import uncertainty
from elo_core.present import html
from elo_core.present.i18n import _, number
from elo_core.present.markup import tag
from elo_core.present.shogi.names import rank_name
from elo_core.present.tables import TABLES
from elo_core.rules import classic, curve, performance
from elo_core.rules.fide import k_factor, tables
from elo_core.rules.fide.editions import EDITIONS, latest_edition
from elo_core.rules.shogi import rating as shogi_rating
from site_hooks import calculators, downloads, figures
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
        table=partial(_table, page_url),
        figure=figures.render,
        fide=examples.fide,
        classic=examples.classic,
        shogi=examples.shogi,
        rules={
            "shogi": shogi_rating,
            "uncertainty": uncertainty,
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
