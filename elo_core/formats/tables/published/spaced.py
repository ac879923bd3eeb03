"""A cross-table in plain text, whose columns are only spaced apart."""

import re
from collections.abc import Iterator, Sequence

from elo_core.formats.tables.grid import Row
from elo_core.formats.tables.published.entries import is_paired, read_results
from elo_core.formats.tables.published.players import FEDERATION, title_of

_PLAYER = re.compile(r" *[0-9]{1,5}[.:)]? +[^\W\d][^\t]{6,400}")
_TOKEN = re.compile(
    r"(?i)[0-9]{1,2} (?:dan|kyu)\b|\b[WDLXF] +[0-9]{1,2}(?= |$)|[^\s|(]*\([^)]{0,20}\)|[^\s|]+"
)
_RATING = re.compile(r"[0-9]{3,4}(?:\*|[pP/][0-9]*)?|[0-9]+\*|(?i:unr\.?)")
_GRADE = re.compile(r"(?i)[0-9]+ (dan|kyu)|.{1,2}[段級]")
_FEWEST = 3


def is_spaced(lines: Sequence[str]) -> bool:
    """Whether lines begin with a number and a name, and have rounds or results that no separator parts."""
    rows = [line.split() for line in lines if _PLAYER.fullmatch(line) and line.count("|") < 3]
    paired = sum(any(map(is_paired, _TOKEN.findall(" ".join(words[2:])))) for words in rows)
    return (
        paired >= _FEWEST
        or sum(sum(map(bool, map(read_results, words[2:]))) > 2 for words in rows) >= _FEWEST
    )


def rows(lines: Sequence[str]) -> Iterator[Row]:
    """A player's cells are their number, title, name, rating, federation and grade, then the rest as they stand."""
    split = {at: _TOKEN.findall(line) for at, line in enumerate(lines) if _PLAYER.fullmatch(line)}
    names = {at: _name_end(tokens) for at, tokens in split.items()}
    ends = [split[at][end - 1] for at, end in names.items() if end > 2]
    has_federations = 2 * sum(bool(FEDERATION.fullmatch(word)) for word in ends) > len(split)
    has_ratings = 2 * sum(any(map(_RATING.fullmatch, tokens[2:9])) for tokens in split.values()) > len(split)
    for at, line in enumerate(lines):
        if at in split:
            yield (
                at + 1,
                _cells(split[at], names[at], has_federations=has_federations, has_ratings=has_ratings),
            )
        elif any(map(str.isalnum, line)):
            yield at + 1, (line.strip(),)


def _name_end(tokens: Sequence[str]) -> int:
    values = (at for at, token in enumerate(tokens) if at > 1 and not _is_word(token))
    return next(values, len(tokens))


def _is_word(token: str) -> bool:
    is_value = any(map(str.isdigit, token)) or _RATING.fullmatch(token) or _GRADE.fullmatch(token)
    return any(map(str.isalpha, token)) and not is_value and token not in ("x", "X", "xx", "XX")


def _cells(tokens: Sequence[str], end: int, *, has_federations: bool, has_ratings: bool) -> tuple[str, ...]:
    name, rest = list(tokens[1:end]), list(tokens[end:])
    facts = dict.fromkeys(("title", "rating", "federation", "grade"), "")
    if has_federations and len(name) > 1 and FEDERATION.fullmatch(name[-1]):
        facts["federation"] = name.pop()
    while rest:
        fits = {
            "title": rest[0].isupper() and title_of(rest[0]),
            "rating": has_ratings and (_RATING.fullmatch(rest[0]) or rest[0] == "0"),
            "federation": FEDERATION.fullmatch(rest[0]) and rest[0] != "XX",
            "grade": _GRADE.fullmatch(rest[0]),
        }
        if not (fact := next((fact for fact in fits if fits[fact] and not facts[fact]), None)):
            break
        facts[fact] = rest.pop(0)
    title, *more = facts.values()
    return tokens[0].rstrip(".:)"), title, " ".join(name), *more, *rest
