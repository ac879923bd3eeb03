"""The rating systems, one package each. docs/en/architecture.md has their outline."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from elo_core.fields.question import Offer

SYSTEMS = {
    "fide": "elo_core.systems.fide",
    "classic": "elo_core.systems.classic",
    "shogi": "elo_core.systems.shogi",
    "glicko2": "elo_core.systems.glicko2",
    "uschess": "elo_core.systems.uschess",
}
"""By the name that commands, links and exports use. Where several offer one question, the first is the default."""
USUAL_FOR_LISTS = "classic"


class Package(Protocol):
    """What a system's package says of itself. It imports none of its parts, so looking at it costs nothing."""

    LABEL: str
    QUESTIONS: Sequence[Offer]
    LIST: str
    """Its `System`, as `module:name`."""
    TABLES: Sequence[str]
    """Its reference tables: mappings from name to maker, as `module:name`."""


def packages() -> dict[str, Package]:
    return {name: cast(Package, import_module(module)) for name, module in SYSTEMS.items()}


def load(path: str) -> Any:
    module, _colon, name = path.partition(":")
    return getattr(import_module(module), name)
