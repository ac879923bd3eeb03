"""Shogi's terms in the reader's language. `formats.shogi.words` reads openings, ranks and sites back."""

from elo_core.model.shogi import BEGINNER, KANJI_DIGITS, kyu
from elo_core.present.i18n import N_, _, current_language

OPENINGS = {
    "static": N_("Static Rook"),
    "central": N_("Central Rook"),
    "fourth_file": N_("Fourth File Rook"),
    "third_file": N_("Third File Rook"),
    "opposing": N_("Opposing Rook"),
    "right_fourth_file": N_("Right Fourth File Rook"),
}
GAME_TYPES = {
    "static_vs_ranging": N_("Static vs Ranging"),
    "double_ranging": N_("Double Ranging Rook"),
    "yagura": N_("Yagura"),
    "bishop_exchange": N_("Bishop Exchange"),
    "double_wing": N_("Double Wing"),
    "side_pawn": N_("Side Pawn"),
    "snowroof": N_("Snowroof"),
    "other": N_("Other"),
}
STRATEGIES = {
    **{key: GAME_TYPES[key] for key in ("bishop_exchange", "yagura", "double_wing", "side_pawn")},
    "gangi": GAME_TYPES["snowroof"],
    "climbing_silver": N_("Climbing Silver"),
    "rapid_silver": N_("Rapid Advancing Silver"),
    "reclining_silver": N_("Reclining Silver"),
    "right_king": N_("Right King"),
    "right_fourth_file": OPENINGS["right_fourth_file"],
    "ureshino": N_("Ureshino"),
    "wrong_diagonal": N_("Wrong Diagonal Bishop"),
    "gokigen": N_("Gokigen Central Rook"),
    "ishida": N_("Ishida"),
    "ranging_bishop_exchange": N_("Bishop Exchange Ranging Rook"),
}
CASTLES = {
    "mino": N_("Mino"),
    "high_mino": N_("High Mino"),
    "silver_crown": N_("Silver Crown"),
    "left_mino": N_("Left Mino"),
    "tower_mino": N_("Castle Tower Mino"),
    "anaguma": N_("Anaguma"),
    "boat": N_("Boat"),
    "elmo": N_("Elmo"),
    "yagura_castle": N_("Yagura castle"),
    "twin_gold": N_("Twin Gold"),
    "central_house": N_("Central House"),
    "crab": N_("Crab"),
}
HANDICAPS = {
    "lance": N_("Lance"),
    "bishop": N_("Bishop"),
    "rook": N_("Rook"),
    "rook-lance": N_("Rook and lance"),
    "two-piece": N_("Two pieces"),
    "four-piece": N_("Four pieces"),
    "five-piece": N_("Five pieces"),
    "six-piece": N_("Six pieces"),
}
_LABELS = OPENINGS | GAME_TYPES | STRATEGIES | CASTLES | {"sente": N_("Sente"), "gote": N_("Gote")}
_SITES = {
    "": N_("Other records"),
    "wars": N_("Shogi Wars"),
    "quest": N_("Shogi Quest"),
    "club24": N_("Shogi Club 24"),
    "piyo": N_("Piyo Shogi"),
    "dojo81": N_("81Dojo"),
}
_CLOCKS = {"10m": N_("10 min"), "5m": N_("5 min"), "3m": N_("3 min"), "2m": N_("2 min"), "10s": N_("10 s")}
_CLOCKS |= {
    "15m": N_("15 min"),
    "30m": N_("30 min"),
    "fast": N_("Fast"),
    "fast2": N_("Fast 2"),
    "fast3": N_("Fast 3"),
}


def label(key: str | None) -> str:
    """An opening, a type or a side. The user's own words stay as they are."""
    return _("Not known") if key is None else _(_LABELS[key]) if key in _LABELS else key


def site_name(pool: str) -> str:
    site, _colon, clock = pool.partition(":")
    if site not in _SITES:
        return pool
    return " ".join([_(_SITES[site]), *([_(_CLOCKS[clock])] if clock in _CLOCKS else [])])


def rank_name(rank: int) -> str:
    if rank == BEGINNER:
        return _("Beginner")
    if rank < 1:
        return _("{number}-kyu", number=kyu(rank))
    in_kanji = current_language() == "ja" and rank <= len(KANJI_DIGITS)
    return _("{number}-dan", number=KANJI_DIGITS[rank - 1].replace("一", "初") if in_kanji else rank)
