"""The report's labels and findings, in the reader's language."""

from elo_core.analysis.report.findings import Finding
from elo_core.analysis.report.groups import Tally
from elo_core.analysis.report.openings import Pool
from elo_core.analysis.report.pools import OVER_THE_BOARD
from elo_core.formats.chess_openings import FAMILIES
from elo_core.present import shogi_terms
from elo_core.present.i18n import N_, _, number

SPLIT_TITLES = {
    "opening": N_("My opening"),
    "strategy": N_("My strategy"),
    "opponent_opening": N_("Opponent’s opening"),
    "opponent_strategy": N_("Opponent’s strategy"),
    "castle": N_("My castle"),
    "type": N_("Game type"),
    "side": N_("Side"),
    "ending": N_("Ending"),
}
COLOURS = {"white": N_("As White"), "black": N_("As Black")}
ENDINGS = {
    "mate": N_("Mate"),
    "resignation": N_("Resignation"),
    "time": N_("On time"),
    "foul": N_("Foul"),
    "draw": N_("Draw"),
    "other": N_("Another way"),
}
_APART = {
    "ultrabullet": N_("UltraBullet"),
    "bullet": N_("Bullet"),
    "blitz": N_("Blitz"),
    "rapid": N_("Rapid"),
    "classical": N_("Classical"),
    "daily": N_("Daily"),
    "bot": N_("against bots"),
    "unrated": N_("unrated games"),
    "set_up": N_("from a position"),
}
_WORSE = N_(
    "Worth studying: {name}. Your {record} is about {points} points less than your other games would give."
)
_BETTER = N_(
    "A strength: {name}. Your {record} is about {points} points more than your other games would give."
)
_LOSSES = {
    "time": N_("{share:.0%} of your losses were on time: {lost} games, against {won} that you won so."),
    "foul": N_("{share:.0%} of your losses were by a foul: {lost} games, against {won} that you won so."),
}


def label(split: str, key: str | None, *, with_colour: bool = True) -> str:
    family, _colon, colour = (key or "").rpartition(":")
    if split == "opening" and colour in COLOURS:
        name = (
            _(FAMILIES[family].title)
            if family in FAMILIES
            else _("Other openings")
            if family == "other"
            else family
        )
        return f"{name} ({_(COLOURS[colour])})" if with_colour else name
    known = (
        ENDINGS if split == "ending" else COLOURS | {key: family.title for key, family in FAMILIES.items()}
    )
    return _(known[key]) if key in known else shogi_terms.label(key)


def pool_name(pool: Pool) -> str:
    if pool.is_shogi:
        band = f" ({number(pool.band[0])}–{number(pool.band[1])})" if pool.band else ""
        return shogi_terms.site_name(pool.site) + band
    site, _colon, words = pool.site.partition(":")
    site = _("Over the board") if site == OVER_THE_BOARD else site
    return " · ".join([site, *(_(_APART[word]) if word in _APART else word for word in words.split())])


def record(tally: Tally) -> str:
    if tally.draws:
        return _("{wins}–{losses}, {draws} drawn", wins=tally.wins, losses=tally.losses, draws=tally.draws)
    return _("{wins}–{losses}", wins=tally.wins, losses=tally.losses)


def finding_text(finding: Finding) -> str:
    split, group = finding.split, finding.group
    if split == "ending":
        return _(_LOSSES[group.key or ""], share=finding.share, lost=group.tally.losses, won=group.tally.wins)
    name = label(split, group.key)
    name = _("facing {name}", name=name) if split.startswith("opponent") else name
    text = _WORSE if finding.cost > 0 else _BETTER
    return _(text, name=name, record=record(group.tally), points=round(abs(finding.cost)))
