"""Fields that hold a value for each of several names, such as a merge for each player."""

from collections.abc import Mapping
from typing import Any

from elo_core.fields.declared import Field
from elo_core.fields.form import Form
from elo_core.fields.kinds import Kind
from elo_core.model.errors import InputError
from elo_core.present.links import Pairs


class Keyed(Field[Mapping[str, str]]):
    """A link has `key.NAME=VALUE` for each, and the command repeats its option with `NAME=VALUE`."""

    separator = "."

    def __init__(self, each: Kind[Any], help: str = "", *, key: str = "", flag: str | None = "") -> None:
        super().__init__(each, help=help, key=key, flag=flag, default={}, repeats=True)

    def read(self, value: object) -> Mapping[str, str]:
        if not isinstance(value, Mapping):
            words = value if isinstance(value, list) else [value] if value else []
            value = dict(self._split(str(word)) for word in words)
        return {str(name): str(self.kind.read(each)) for name, each in value.items()}

    def _split(self, word: str) -> tuple[str, str]:
        name, _equals, each = word.partition("=")
        if not (name.strip() and each.strip()):
            raise InputError("not_a_pair", value=word, form=self.kind.metavar)
        return name, each

    def from_form(self, form: Form) -> object:
        return form.under(self.key + self.separator)

    def pairs(self, value: Mapping[str, str]) -> Pairs:
        return [
            (f"{self.key}{self.separator}{name}" if name else self.key, each) for name, each in value.items()
        ]


class PerFile(Keyed):
    """One answer for every file, under the empty name, or one for each: `key@FILE` in a link."""

    separator = "@"

    def _split(self, word: str) -> tuple[str, str]:
        name, _equals, each = word.rpartition("=")
        return name, each

    def from_form(self, form: Form) -> object:
        for_all = {"": form.text(self.key)} if form.text(self.key) else {}
        return for_all | form.under(self.key + self.separator)
