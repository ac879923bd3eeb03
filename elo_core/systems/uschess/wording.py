"""The sentences for this system's steps and notes, and the name of its source."""

from elo_core.present.i18n import N_

WORDING = {
    "uschess": N_("US Chess rating system"),
    "us_effective": N_("Your earlier games weigh as {effective:.2f}, at a rating of {rating}."),
    "us_special": N_(
        "Special formula: {result:.2f} is the rating at which those games and these {games} score as expected."
    ),
    "us_k": N_("K: {numerator} ÷ ({effective:.2f} + {games}) = {k:.2f}."),
    "us_k_dual": N_(
        "K: {numerator} ÷ ({effective:.2f} + {games}), lowered for a dual-rated event to {k:.2f}."
    ),
    "us_standard": N_("Change: {k:.2f} × ({score} − {expected:.3f}) = {gain:+.2f}."),
    "us_bonus": N_(
        "Bonus: the gain beyond {starts_at:.2f} (threshold {threshold}) counts again, {bonus:+.2f}."
    ),
    "us_no_bonus": N_(
        "No bonus: it takes a gain beyond {starts_at:.2f}, in three games or more with few repeats."
    ),
    "us_floor": N_("The rating stops at its floor, {floor}."),
    "us_result": N_("{rating} becomes {result:.2f}, shown as {new_rating}."),
    "us_estimate": N_(
        "This is an estimate: US Chess re-rates your opponents first. Paste the cross-table for the full calculation."
    ),
    "us_rerated": N_(
        "Your opponents are re-rated first, as US Chess does. Hidden decimals may move the result by a point."
    ),
    "us_established": N_("Assumed: at least {games} earlier games."),
    "us_unrated_opponent": N_(
        "US Chess does count a game against an unrated opponent. That needs the cross-table."
    ),
    "us_unchecked": N_("This case of the formula has not been checked against a published result."),
    "us_list_assumed": N_(
        "Players count as established, with no floor from an earlier peak, unless the input says more."
    ),
    "us_list_newcomers": N_(
        "A newcomer starts from 50 × their age, or else from 750. This is from one secondary source."
    ),
    "us_undated": N_("Games with no date ({count}) use today’s bonus threshold, {threshold}."),
}
