"""The sentences for this system's steps, notes and errors, and the names of its sources."""

from elo_core.present.i18n import N_

WORDING = {
    "classic": N_("Classic Elo"),
    "expected_curve": N_("Expected score: 1 ÷ (1 + 10^({opposite} ÷ {scale})) = {expected:.4f}."),
    "change_curve": N_("Change: {k} × ({score} − {expected:.4f}) = {change:+.2f}."),
    "rounding_sum": N_("{rating} with a change of {exact:+.2f} rounds to {new_rating}."),
    "unrounded": N_("That takes {rating:.2f} to {new_rating:.2f}."),
    "list_default_k": N_("K is assumed to be {k} for players who have none of their own."),
}
