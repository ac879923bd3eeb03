"""The error that every layer raises for input it cannot use."""

from collections.abc import Sequence


class InputError(ValueError):
    """A value that cannot be used.

    `code` names the cause and `values` holds what a message needs; the wording is added later, in
    the reader's language. `field` says where the value was given, with `row` for a game and `event`
    for a later event, each counted from 1. `others` are the further errors of the same request.
    """

    def __init__(self, code: str, *, field: str | None = None, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.values = values
        self.row: int | None = None
        self.event: int | None = None
        self.others: Sequence[InputError] = ()

    @property
    def all(self) -> list[InputError]:
        return [self, *self.others]

    def at(self, field: str, *, row: int | None = None, event: int | None = None) -> InputError:
        self.field, self.row, self.event = field, row, event
        return self


def raise_together(errors: Sequence[InputError]) -> None:
    if errors:
        errors[0].others = errors[1:]
        raise errors[0]
