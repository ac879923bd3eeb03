"""The questions that stand before an answer: as menus on a page, and as options to add in a terminal."""

import shlex
from collections.abc import Mapping, Sequence

from elo_core.fields.question import Unsettled
from elo_core.formats.doubt import Doubt
from elo_core.present import blocks as b
from elo_core.present.i18n import N_, _
from elo_core.present.wording import SENTENCES
from elo_core.present.working import NO_VALUE, place_name
from elo_core.tools.files.understood import role_name

ANSWERS = {
    "white": N_("White’s"),
    "black": N_("Black’s"),
    "player": N_("The player’s"),
    "none": N_("None of them"),
    "-": N_("No roster"),
    "yes": N_("Yes"),
    "no": N_("No"),
    "same": N_("The same games: count them once"),
    "different": N_("Different games: count them all"),
    "chess": N_("Chess"),
    "shogi": N_("Shogi"),
    "all": N_("All of them together"),
    "unrated": N_("Start them as newcomers"),
    "next": N_("Count them on the next list"),
    "played": N_("There were no forfeits"),
    "use": N_("Use it"),
}
MOST_ASKED = 20


def unsettled(doubts: Sequence[Doubt], beside: Sequence[b.Block] = ()) -> Unsettled:
    first = doubts[0]
    for_one = sum(doubt.key == first.key for doubt in doubts) > 1
    options = "; ".join(f"{_option(first, answer, for_one)} ({shown})" for answer, shown in _options(first))
    error = Unsettled("question", question=_text(first), options=options)
    menus = [b.Choice(d.field, _text(d), [("", _("Choose…")), *_options(d)], "") for d in doubts[:MOST_ASKED]]
    headline = b.Headline(_("No answer yet"), NO_VALUE, caption=_("Please answer the question below."))
    error.report = b.Report(headline, [*(b.Controls([menu]) for menu in menus), *beside])
    return error


def answers_given(answers: Mapping[str, str]) -> b.Controls:
    """A way back from the answers that have no menu of their own."""
    own = {key: answer for key, answer in answers.items() if key.startswith(("settle.", "scores_of", "late"))}
    shown = {
        key: " · ".join(filter(None, [key.partition("@")[2], _(ANSWERS.get(answer, "")) or answer]))
        for key, answer in own.items()
    }
    return b.Controls(
        [b.Button(_("Change the answer: {answer}", answer=text), key, "") for key, text in shown.items()]
    )


def _text(doubt: Doubt) -> str:
    role = role_name(doubt.key.removeprefix("column.")) if doubt.key.startswith("column.") else ""
    return _(SENTENCES[doubt.code], what=role, **doubt.values | {"sheet": place_name(doubt.about)})


def _options(doubt: Doubt) -> list[tuple[str, str]]:
    return [(answer, shown or _(ANSWERS[answer])) for answer, shown in doubt.options]


def _option(doubt: Doubt, answer: str, for_one: bool) -> str:
    key, _dot, name = doubt.key.partition(".")
    named = "@".join(filter(None, [name, doubt.about if for_one else ""]))
    flag = "--roster-sheet" if key == "roster" else f"--{key.replace('_', '-')}"
    return f"{flag} {shlex.quote(f'{named}={answer}' if named else answer)}"
