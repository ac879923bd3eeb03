"""What a page, a link and saved work hold: ordered pairs of key and text."""

from collections.abc import Iterable, Sequence

from elo_core.model.errors import InputError


class Form:
    """A key that is blank counts as absent. The forms of its games and events are kept as they are read."""

    def __init__(self, pairs: Iterable[Sequence[str]], positions: Iterable[int] | None = None) -> None:
        self._pairs = list(zip(positions, pairs, strict=True) if positions else enumerate(pairs))
        self._by_key = {key: (position, text) for position, (key, text) in self._pairs}
        self.games: list[Form] = []
        self.events: list[Form] = []

    def text(self, key: str) -> str:
        return self._by_key.get(key, (0, ""))[1].strip()

    def under(self, prefix: str) -> dict[str, str]:
        """The texts whose keys start so, by the rest of the key."""
        found = self._by_key.items()
        return {key.removeprefix(prefix): text for key, (_, text) in found if text and key.startswith(prefix)}

    def rows(self, keys_by_first: dict[str, Sequence[str]]) -> list[tuple[str, Form]]:
        """The repeated groups, each with its first key. Every such key begins a group."""
        groups: list[tuple[str, dict[int, Sequence[str]]]] = []
        for position, pair in self._pairs:
            if pair[0] in keys_by_first:
                groups.append((pair[0], {}))
            if groups and pair[0] in keys_by_first[groups[-1][0]]:
                groups[-1][1][position] = pair
        return [(first, Form(group.values(), group)) for first, group in groups]

    def position(self, error: InputError, key: str) -> int | None:
        """Which of the pairs an error is about."""
        form = (
            self.games[error.row - 1] if error.row else self.events[error.event - 1] if error.event else self
        )
        return form._by_key.get(key, (None, ""))[0]
