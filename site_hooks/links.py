"""Relative links, so that the site works at any sub-path."""

from elo_core.present.i18n import LANGUAGES, current_language
from elo_core.present.links import Pairs, fragment


def from_page(page_url: str, target: str) -> str:
    """Both are given from the site's root."""
    return "../" * page_url.count("/") + target


def language_root(code: str) -> str:
    return "" if code == LANGUAGES[0] else f"{code}/"


def to_calculator(page_url: str, page: str, pairs: Pairs) -> str:
    """A calculator in the page's own language, with its values filled in."""
    return from_page(page_url, language_root(current_language()) + page) + fragment(pairs)
