"""A player, as a roster knows them."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple


class Player(NamedTuple):
    """`games` counts a whole career. `carried` is what one system keeps from a list to the next."""

    name: str
    rating: float | None = None
    k: float | None = None
    born: int | date | None = None
    games: int | None = None
    peak: float | None = None
    id: str = ""
    aliases: tuple[str, ...] = ()
    carried: Mapping[str, Any] = {}
