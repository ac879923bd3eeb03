"""PGN. Only the tags are read; the moves are kept as text, to tell two games apart."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from operator import itemgetter

from elo_core.formats.online import online_site
from elo_core.formats.tables.cells import Scored, read_rating, read_result
from elo_core.formats.tables.dates import read_dates, read_month, read_time
from elo_core.model.errors import InputError
from elo_core.model.game import CHESS, About, ChessDetails, Game, Record, Side, Skipped, place
from elo_core.model.names import LONGEST_NAME, tidy_name
from elo_core.model.pairing import DRAW, LOSS, WIN

# What a game is made from. Of several spellings, the first that the record has is taken.
_WANTED = (
    "white",
    "black",
    "result",
    "whiteelo whiterating",
    "blackelo blackrating",
    "date",
    "utcdate eventdate",
    "broadcastname event",
    "round",
    "utctime time starttime",
    "site",
    "whitefideid",
    "blackfideid",
    "termination",
    "variant rules",
    "opening ecourl",
    "eco",
    "timecontrol",
    "link gameurl site",
    "whitetitle",
    "blacktitle",
    "fen",
)
_SCORES = {"1-0": WIN, "0-1": LOSS, "1/2-1/2": DRAW}
_UNPLAYED = re.compile(r"(?i)unplayed|forfeit|default|walkover|no.?show")
_NOT_BEGUN = re.compile(r"(?i).*\b(abandon|abort|forfeit|default|walkover|no.?show)")
_CHESS = frozenset(
    {"", "standard", "normal", "chess", "classical", "from position", "fromposition", "?", "-"}
)
_SHORTEST_GAME = 60
"""A movetext of more characters than this has a move."""
_TAG = re.compile(
    r'\[[ \t]*+(\w{1,60}+)[ \t]*+"([^\n]{0,2000}?)"[ \t]*+\](?=[ \t]*+(?:[\[;0-9{*]|$))'
    r"|^%.*|;[^\n}]{0,2000}+$",  # an escape line or a line comment, which hides what is in it
    re.MULTILINE,
)
_TAG_NAMES = re.compile(r"\[\w+ (?:\]\n\[\w+ )*")
_ENDING = re.compile(r"(?<!\S)(1-0|0-1|1/2-1/2)\s*$")
_MATE = re.compile("[1-8QRBNO]#")
_TERMINATIONS = {"time": "time", "checkmate": "mate", "resign": "resignation", "infraction": "foul"}
_TERMINATIONS |= dict.fromkeys(("abandon", "adjudicat", "emergency"), "other")
_NOT_A_MOVE = re.compile(r"\{[^}]*+\}?|;.*|^%.*|\$[0-9]+|[0-9]+\.+|[+#!?]|1-0|0-1|1/2-1/2|\*", re.MULTILINE)

_new = tuple.__new__
Picker = Callable[[Sequence[str]], tuple[str, ...]]


def read(text: str, file: str, answers: Mapping[str, str]) -> Iterator[Record]:
    """Most games are a tidy block, which one split takes apart. Anything else is read tag by tag."""
    start = untidy_from = 0
    line = untidy_line = 1
    is_open = False  # after tags that a blank line has parted from the rest of their game
    size, has_escapes = len(text), "\\" in text
    while start < size:
        end = text.find("\n\n[", start) + 2
        if end == 1:
            end = size
        block = text[start:end]
        parts = block.split('"')
        moves = parts.pop()
        is_tidy = len(parts) < 400 and moves.startswith("]\n") and not (has_escapes and "\\" in block)
        pick = _tidy_picker("".join(parts[::2])) if is_tidy else None
        lines = block.count("\n")
        if pick and not is_open and (len(moves) > 3 or not _continues(text, end)):
            if untidy_from < start:
                yield from _read_untidy(text[untidy_from:start], file, untidy_line)
            parts.append("")
            yield _record(pick(parts), moves[2 : None if end == size else -2].strip(), file, line)
            untidy_from, untidy_line = end, line + lines
        else:
            is_open = block.rstrip().endswith('"]') and "[White " not in block and not is_open
        start = end
        line += lines
    yield from _read_untidy(text[untidy_from:], file, untidy_line)


def _continues(text: str, start: int) -> bool:
    """Whether the tags from here on are more of the same game's."""
    end = text.find("\n\n", start)
    return start < len(text) and "[White " not in text[start : end if end > 0 else start + 5000]


@lru_cache(maxsize=256)
def _tidy_picker(between_values: str) -> Picker | None:
    names = re.findall(r"\w+", between_values.lower())
    is_one_game = len(set(names)) == len(names) and {"white", "black", "result"} <= set(names)
    return _picker(names) if is_one_game and _TAG_NAMES.fullmatch(between_values) else None


def _picker(names: Sequence[str]) -> Picker:
    """Takes the wanted values from [name, value, name, value, ..., ""]."""
    places = {name: 2 * at + 1 for at, name in enumerate(names)}
    return itemgetter(*(next((places[n] for n in each.split() if n in places), -1) for each in _WANTED))


def _read_untidy(text: str, file: str, line: int) -> Iterator[Record]:
    """A game ends where moves are followed by a tag, or where a tag comes a second time."""
    tags: dict[str, str] = {}
    start = end = 0

    def finish(moves: str) -> Record:
        values = [*(part for tag in tags.items() for part in tag), ""]
        return _record(_picker(list(tags))(values), moves.strip(), file, line)

    searched, in_comment = 0, False
    for tag in _TAG.finditer(text):
        before, searched = text[searched : tag.start()], tag.end()
        if "{" in before or "}" in before:
            in_comment = before.rfind("{") > before.rfind("}")
        if not tag[1]:
            continue
        name = tag[1].lower()
        # A comment that is never closed must not swallow the games after it.
        if in_comment and not (name == "event" and before.endswith("\n\n")):
            continue
        in_comment = False
        between = text[end : tag.start()]
        if not tags or name in tags or re.search(r"^[^\[;%\n]*?[0-9*]", between, re.MULTILINE):
            if tags:
                yield finish(between)
            line += text.count("\n", start, tag.start())
            tags, start = {}, tag.start()
        tags[name], end = re.sub(r'\\(["\\])', r"\1", tag[2]), tag.end()
    if tags:
        yield finish(text[end:])
    elif text.lstrip().startswith("["):
        yield Skipped(place(file, line), "damaged")


def _record(tags: tuple[str, ...], moves: str, file: str, line: int) -> Record:
    (white, black, result, white_elo, black_elo, day, other_day, event, round_, time, site,
     white_id, black_id, end, variant, opening, code, clock, link, white_title, black_title, set_up) = tags  # fmt: skip
    score, problem = _SCORES.get(result), None
    if (
        score is None
        or len(moves) < _SHORTEST_GAME
        or not moves.endswith(result)
        or (end and _UNPLAYED.fullmatch(end))
    ):
        score, problem = _unusual_result(result, moves, end)
    if variant and variant.lower() not in _CHESS:
        problem = Skipped("", "variant", {"value": variant})
    try:
        played, event, about = _occasion(day, other_day, event)
        # A plain tuple costs half of what the class's own constructor does.
        game = _new(Game, (
            (_side(white, white_elo, white_id), _side(black, black_elo, black_id)), score,
            played, file, line, event or file, round_, time and _time(time), moves,
            "" if white_id or black_id else online_site(site), _ending(end, score, moves), None, about,
            _new(ChessDetails, (opening, code, clock, link, white_title, black_title, set_up)),
        ))  # fmt: skip
    except InputError as error:
        return Skipped(place(file, line), error.code, error.values)
    if problem:
        return Skipped(
            game.source,
            problem.code,
            problem.values or {"value": result},
            game if problem.is_game else None,
            game.names,
        )
    return game


def _ending(termination: str, score: float, moves: str) -> str | None:
    """Lichess calls both mate and resignation normal. With no tag, only mate and a draw can be told."""
    if termination and (stated := _stated_ending(termination)):
        return stated
    if score == DRAW:
        return "draw"
    if "#" in moves and _MATE.search(moves[-300:]):
        return "mate"
    return "resignation" if termination and termination.lower() == "normal" else None


@lru_cache(maxsize=4096)
def _stated_ending(termination: str) -> str | None:
    """Chess.com's tag starts with the winner's name."""
    how = termination.rpartition(" won ")[2].lower()
    return next((ending for word, ending in _TERMINATIONS.items() if word in how), None)


def _unusual_result(tag: str, moves: str, termination: str) -> tuple[float, Skipped | None]:
    is_unplayed = (
        len(moves) < _SHORTEST_GAME and _NOT_BEGUN.match(f"{termination} {moves}") and not bare_moves(moves)
    )
    if is_unplayed or _UNPLAYED.fullmatch(termination):
        return DRAW, Skipped("", "forfeit")
    ending = _ENDING.search(moves[-20:])
    if isinstance(result := read_result(tag), Scored):
        differs = ending and _SCORES[ending[1]] != result.score
        return result.score, Skipped("", "results_differ") if differs else None
    return (_SCORES[ending[1]], None) if ending and result.code == "no_result" else (DRAW, result)


@lru_cache(maxsize=65536)
def _side(name: str, rating: str, id: str) -> Side:
    if name.strip().lower() == "bye":
        raise InputError("bye")
    if len(name) > LONGEST_NAME:
        raise InputError("long_name", value=name, number=LONGEST_NAME)
    number, unread = read_rating(rating)
    return Side(
        "" if name == "?" else tidy_name(name),
        number,
        id.strip("0?- ") and id.strip().lstrip("0"),
        unread=unread,
    )


@lru_cache(maxsize=8192)
def _occasion(day: str, other_day: str, event: str) -> tuple[date | None, str, About]:
    return _date(day) or _date(other_day), _event(event), _about(day)


@lru_cache(maxsize=8192)
def _about(day: str) -> About:
    return About(CHESS, month=read_month(day))


def _time(tag: str) -> str:
    """So that times sort as text."""
    return tag if len(tag) == 8 and tag[2] == ":" and tag[:2].isdecimal() else read_time(tag)


@lru_cache(maxsize=1024)
def _event(tag: str) -> str:
    """Lichess broadcasts may put the pairing where the event's name belongs."""
    return "" if tag in ("?", "-") or re.match("Round [0-9]+: ", tag) else tag


@lru_cache(maxsize=8192)
def _date(tag: str) -> date | None:
    if "?" in tag or not tag.strip("0.-/ ") or re.fullmatch(r"[0-9]{4}(\.[0-9]{2}(\.00)?)?", tag):
        return None
    readings = list(read_dates([tag]).values())
    if len(readings) > 1 or not readings[0][tag]:
        raise InputError("bad_pgn_date", value=tag)
    return readings[0][tag]


def bare_moves(text: str) -> str:
    """The main line without numbers, comments or marks, as two programs would both have it."""
    depth, moves = 0, []
    words = _NOT_A_MOVE.sub(" ", text).replace("x", "").replace("=", "").replace("0", "O")
    for word in words.replace("(", " ( ").replace(")", " ) ").split():
        depth += (word == "(") - (word == ")")
        if not depth and word != ")":
            moves.append(word)
    return " ".join(moves)
