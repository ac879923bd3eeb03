"""The sentences for this system's steps, notes and errors, and the names of its sources."""

from elo_core.present.i18n import N_

WORDING = {
    "glicko2": N_("Glickman’s Glicko-2 example"),
    "glicko_game": N_(
        "A deviation of {rd:.1f} gives the game a weight of {weight:.4f}. Expected score against {opponent:.0f}: "
        "{expected:.4f}. Surprise: {weight:.4f} × ({score} − {expected:.4f}) = {surprise:+.4f}."
    ),
    "glicko_volatility": N_(
        "With τ {tau}, the volatility goes from {volatility:.6f} to {new_volatility:.6f}."
    ),
    "glicko_deviation": N_(
        "The deviation grows by the volatility and shrinks with the games: {rd:.2f} becomes {new_rd:.2f}."
    ),
    "glicko_change": N_(
        "Change: {new_rd:.2f}² ÷ {scale} × {surprise:+.4f} = {change:+.2f}, which takes {rating:.2f} to {new_rating:.2f}."
    ),
    "glicko_idle": N_("With no game, only the deviation grows: {rd:.2f} becomes {new_rd:.2f}."),
    "assumed_rd": N_("Your deviation is assumed to be a newcomer’s, {rd}."),
    "assumed_opponent_rd": N_("Where an opponent’s deviation is not given, it is assumed to be yours, {rd}."),
    "period_too_surprising": N_(
        "One Glicko-2 period cannot hold such an unexpected run. Rate a few games at a time."
    ),
    "not_online": N_(
        "Lichess and Chess.com figures cannot be reproduced exactly: both sites adapt the system."
    ),
    "list_glicko2": N_(
        "Each game is a period, with τ {tau}. A newcomer has deviation {rd} and volatility {volatility}."
    ),
}
