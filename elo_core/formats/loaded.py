"""A file that is read as far as it can be without the user's answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from elo_core.formats.decoding import LEGACY, SHOGI_EXTENSIONS, decode, sample
from elo_core.formats.doubt import Doubt, answer_for
from elo_core.formats.findings import Findings, Understood
from elo_core.formats.tables.grid import Sheet
from elo_core.model.game import Record, Skipped


class Undecided(NamedTuple):
    """The bytes of a file in a legacy encoding, which the user may know better. `used` is the part that matters."""

    data: bytes
    used: bytes
    encoding: str
    read_again: Callable[[str, str], LoadedFile]


class LoadedFile:
    """One file's records. Where reading may depend on the answers, it has `sheets` or `read_with`."""

    def __init__(
        self,
        name: str,
        records: Sequence[Record] = (),
        sheets: Sequence[Sheet] = (),
        read_with: Callable[[Mapping[str, str]], Iterable[Record]] | None = None,
    ) -> None:
        self.name, self.records, self.sheets, self.read_with = name, records, sheets, read_with
        self.undecided: Undecided | None = None

    def read(self, answers: Mapping[str, str], found: Findings) -> None:
        try:
            file = self._decoded(self.undecided, answers, found) if self.undecided else self
            found.records += file.read_with(answers) if file.read_with else file.records
        except Doubt as doubt:
            found.doubts.append(doubt)
            return
        if file.sheets:
            from elo_core.formats.tables.reader import read_sheets  # other formats need not load the tables

            if not read_sheets(file.sheets, answers, found):
                found.records.append(Skipped(self.name, "unknown_format"))

    def _decoded(self, file: Undecided, answers: Mapping[str, str], found: Findings) -> LoadedFile:
        chosen = answer_for(answers, self.name, "encoding")
        if file.encoding and not self.name.lower().endswith(SHOGI_EXTENSIONS):
            example = sample(file.used)
            names = {chosen: chosen, "utf-8": "UTF-8", **LEGACY}
            options = [(key, f"{name}: {decode(example, key)}") for key, name in names.items() if key]
            found.understood.append(
                Understood(self.name, encoding=chosen or file.encoding, encodings=options)
            )
            # Text that also reads as UTF-8 is nearly always UTF-8, with a stray byte elsewhere in the file.
            if (
                not chosen
                and (text := example.decode(errors="ignore")).encode() == example
                and not text.isascii()
            ):
                raise Doubt(self.name, "encoding", "doubt_encoding", options)
        return (
            file.read_again(self.name, decode(file.data, chosen))
            if chosen and chosen != file.encoding
            else self
        )
