"""The error that every layer raises for input it cannot use."""

from __future__ import annotations


class InputError(ValueError):
    """A value that cannot be used.

    `code` names the cause and `values` holds what a message needs; the wording is added later, in
    the reader's language. `field` and `row` say where the value was typed, where that is known.
    """

    def __init__(self, code: str, *, field: str | None = None, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.values = values
        self.row: int | None = None
        self.position: int | None = None
