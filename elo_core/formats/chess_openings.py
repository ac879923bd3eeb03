"""An opening's family, from a game's own tags or else from its first moves."""

import re
from functools import lru_cache
from typing import NamedTuple

from elo_core.formats.pgn import bare_moves
from elo_core.model.game import Game
from elo_core.present.i18n import N_


class Family(NamedTuple):
    """`spelt` matches the start of its name, without spaces or punctuation. `lines` are parted by commas."""

    title: str
    spelt: str
    codes: str
    lines: str


FAMILIES = {
    "sicilian": Family(N_("Sicilian Defence"), "sicilian|closedsicilian|alapinsicilian", "B20-B99", "e4 c5"),
    "french": Family(N_("French Defence"), "french", "C00-C19", "e4 e6"),
    "caro_kann": Family(N_("Caro-Kann Defence"), "carokann", "B10-B19", "e4 c6"),
    "scandinavian": Family(N_("Scandinavian Defence"), "scandinavian|cent(er|re)counter", "B01-B01", "e4 d5"),
    "alekhine": Family(N_("Alekhine’s Defence"), "alekhine", "B02-B05", "e4 Nf6"),
    "modern": Family(N_("Modern Defence"), "moderndef|robatsch", "B06-B06", "e4 g6, d4 g6"),
    "pirc": Family(N_("Pirc Defence"), "pirc", "B07-B09", "e4 d6"),
    "ruy_lopez": Family(N_("Ruy Lopez"), "ruylopez|spanish", "C60-C99", "e4 e5 Nf3 Nc6 Bb5"),
    "italian": Family(N_("Italian Game"), "italian|giuoco|twoknights|evans", "C50-C59", "e4 e5 Nf3 Nc6 Bc4"),
    "scotch": Family(N_("Scotch Game"), "scotch", "C45-C45", "e4 e5 Nf3 Nc6 d4"),
    "four_knights": Family(N_("Four Knights Game"), "(four|three)knights", "C46-C49", "e4 e5 Nf3 Nc6 Nc3"),
    "petrov": Family(N_("Petrov’s Defence"), "petro[vf]|russiangame", "C42-C43", "e4 e5 Nf3 Nf6"),
    "philidor": Family(N_("Philidor Defence"), "philidor", "C41-C41", "e4 e5 Nf3 d6"),
    "kings_gambit": Family(N_("King’s Gambit"), "kingsgambit|kg[ad]", "C30-C39", "e4 e5 f4"),
    "vienna": Family(N_("Vienna Game"), "vienna", "C25-C29", "e4 e5 Nc3"),
    "bishops": Family(N_("Bishop’s Opening"), "bishopsopening", "C23-C24", "e4 e5 Bc4"),
    "centre": Family(N_("Centre Game"), "cent(er|re)game|danish", "C21-C22", "e4 e5 d4"),
    "kings_pawn": Family(N_("King’s Pawn Game"), "kings(pawn|knight)", "", "e4"),
    "slav": Family(N_("Slav Defence"), "(qgd)?(semi)?slav", "D10-D19 D43-D49", "d4 d5 c4 c6"),
    "queens_gambit": Family(
        N_("Queen’s Gambit"),
        "queensgambit|qg[ad]|(semi)?tarraschdef",
        "D06-D69",
        "d4 d5 c4, d4 d5 Nf3 Nf6 c4, d4 Nf6 c4 e6 Nf3 d5, d4 Nf6 c4 e6 Nc3 d5",
    ),
    "london": Family(
        N_("London System"), "london", "", "d4 d5 Bf4, d4 Nf6 Bf4, d4 d5 Nf3 Nf6 Bf4, d4 Nf6 Nf3 d5 Bf4"
    ),
    "grunfeld": Family(N_("Grünfeld Defence"), "(neo)?gr(ü|ue?)nfeld", "D70-D99", "d4 Nf6 c4 g6 Nc3 d5"),
    "kings_indian": Family(N_("King’s Indian Defence"), "kingsindian(?!att)", "E60-E99", "d4 Nf6 c4 g6"),
    "nimzo_indian": Family(N_("Nimzo-Indian Defence"), "nimzoindian", "E20-E59", "d4 Nf6 c4 e6 Nc3 Bb4"),
    "queens_indian": Family(N_("Queen’s Indian Defence"), "queensindian", "E12-E19", "d4 Nf6 c4 e6 Nf3 b6"),
    "catalan": Family(N_("Catalan Opening"), "catalan", "E01-E09", "d4 Nf6 c4 e6 g3"),
    "benoni": Family(
        N_("Benoni and Benko"),
        "(old|modern)?benoni|benko(gam|count)",
        "A43-A44 A56-A79",
        "d4 c5, d4 Nf6 c4 c5",
    ),
    "dutch": Family(N_("Dutch Defence"), "dutch", "A80-A99", "d4 f5"),
    "indian": Family(N_("Indian Game"), "(bogo|old)?indian", "", "d4 Nf6"),
    "queens_pawn": Family(N_("Queen’s Pawn Game"), "queenspawn", "", "d4"),
    "english": Family(N_("English Opening"), "english(?!def)", "A10-A39", "c4"),
    "reti": Family(N_("Réti Opening"), "r[eé]ti|zukertort|kingsindianatt", "A04-A09", "Nf3"),
    "bird": Family(N_("Bird’s Opening"), "bird", "A02-A03", "f4"),
    "larsen": Family(N_("Larsen’s Opening"), "(nimzo(witsch|vich)?)?larsen", "A01-A01", "b3"),
}
_BY_LINE = {tuple(line.split()): key for key, family in FAMILIES.items() for line in family.lines.split(",")}
_LONGEST_LINE = max(map(len, _BY_LINE))
_FAMILY_NAME = re.compile(r"[^:,]*?\b(?:Defen[cs]e|Opening|Game|Gambit|Attack|System)\b|[^:,0-9]*")


def family_of(game: Game) -> str | None:
    """Our key, or for a rarer opening its name as the file has it. Codes such as A00 say too little to be used."""
    tags = game.chess
    if tags is None:
        return _by_name(game.sides[0].opening or game.sides[1].opening or "")
    return _by_name(tags.opening) or _by_code(tags.code) or (None if tags.set_up else _by_moves(game.moves))


@lru_cache(maxsize=4096)
def _by_name(tag: str) -> str | None:
    """Chess.com gives the name at the end of a link."""
    name = tag.rpartition("/openings/")[2].replace("-", " ") if "/openings/" in tag else tag
    plain = re.sub(r"[\W_]", "", name.lower())
    if "london" in plain and plain.startswith(("queenspawn", "indian")):
        return "london"
    known = next((key for key, family in FAMILIES.items() if re.match(family.spelt, plain)), None)
    return known or (
        None if plain in ("", "undefined") else next(_FAMILY_NAME.finditer(name[:80]))[0].strip() or None
    )


@lru_cache(maxsize=1024)
def _by_code(code: str) -> str | None:
    spans = ((key, span) for key, family in FAMILIES.items() for span in family.codes.split())
    return next((key for key, span in spans if span[:3] <= code[:3] <= span[4:]), None)


def _by_moves(text: str) -> str | None:
    moves = tuple(bare_moves(text[:1500]).split()[:_LONGEST_LINE])
    lines = (moves[:count] for count in range(len(moves), 0, -1))
    return next((_BY_LINE[line] for line in lines if line in _BY_LINE), "other" if moves else None)
