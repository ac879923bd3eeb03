"""Chess and shogi ratings, exact to the published rules, with the working shown.

>>> from elo_core import rate_fide
>>> rate_fide(1613, ["1609:win"], k=32).new_rating
1629
"""

from typing import TYPE_CHECKING

from elo_core.errors import InputError

if TYPE_CHECKING:
    from elo_core.api import EventResult, explain, rate_classic, rate_fide

__all__ = ["EventResult", "InputError", "explain", "rate_classic", "rate_fide"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that a command or a page pays only for the rules that it needs.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from elo_core import api

    return getattr(api, name)
