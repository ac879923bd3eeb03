"""Chess and shogi ratings, exact to the published rules, with the working shown.

>>> from elo_core import rate_fide
>>> rate_fide(1613, ["1609:win"], k=32).new_rating
1629
"""

from typing import TYPE_CHECKING

from elo_core.model.errors import InputError

if TYPE_CHECKING:
    from elo_core.api.calculations import (
        EventResult,
        Glicko2Result,
        ShogiResult,
        check_norm,
        explain,
        find_shogi_target,
        find_target,
        first_rating,
        rate_classic,
        rate_fide,
        rate_glicko2,
        rate_shogi,
        rate_uschess,
        why_different,
    )
    from elo_core.api.files import (
        Game,
        RatingList,
        Records,
        Side,
        rate_list,
        rate_openings,
        read_games,
        why_skipped,
    )

__all__ = [
    "EventResult",
    "Game",
    "Glicko2Result",
    "InputError",
    "RatingList",
    "Records",
    "ShogiResult",
    "Side",
    "check_norm",
    "explain",
    "find_shogi_target",
    "find_target",
    "first_rating",
    "rate_classic",
    "rate_fide",
    "rate_glicko2",
    "rate_list",
    "rate_openings",
    "rate_shogi",
    "rate_uschess",
    "read_games",
    "why_different",
    "why_skipped",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that a command or a page pays only for the rules that it needs.
    from importlib import import_module

    for part in ("calculations", "files") if name in __all__ else ():
        if hasattr(module := import_module(f"{__name__}.api.{part}"), name):
            return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
