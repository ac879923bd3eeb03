"""The working, by `Step.code`, and the names of the rules that it cites."""

from elo_core.present.i18n import N_

DOCUMENTS = {
    "fide_standard": N_("FIDE B.02 ({since:%Y-%m})"),
    "fide_rapid_blitz": N_("FIDE rapid and blitz regulations ({since:%Y-%m})"),
    "fide_titles": N_("FIDE B.01"),
    "classic": N_("Classic Elo"),
    "curve": N_("Logistic curve"),
    "linear_performance": N_("Linear approximation"),
    "shogi_classic": N_("Classic R点 rule"),
    "shogi_club24": N_("Shogi Club 24’s rules (2012)"),
    "given": N_("Your input"),
    "glicko2": N_("Glickman’s Glicko-2 example"),
}

STEPS = {
    "k_given": N_("K is {k}, as given."),
    "k_top": N_("K is {k}, because the highest rating, {peak}, has reached {limit}."),
    "k_junior": N_("K is {k}, for a junior (to age {age}) who has never reached {limit}."),
    "k_new": N_("K is {k}, because the number of games played, {games}, is under {limit}."),
    "k_established": N_("K is {k}, for an established player who has never reached {limit}."),
    "k_period": N_("K {listed} × {games} games in the month is over {limit}, so K becomes {k}."),
    "difference": N_("Difference: {rating} − {opponent} = {actual:+}."),
    "difference_capped": N_("Difference: {rating} − {opponent} = {actual:+}, capped at {counted:+}."),
    "difference_uncapped": N_("Difference: {rating} − {opponent} = {actual:+}, with no cap from {limit} up."),
    "difference_cap_spent": N_(
        "Difference: {rating} − {opponent} = {actual:+}, not capped: the cap helps in one game of an event only."
    ),
    "expected_table": N_("Expected score, from the table: {expected:.2f}."),
    "expected_curve": N_("Expected score: 1 ÷ (1 + 10^({opposite} ÷ {scale})) = {expected:.4f}."),
    "change_table": N_("Change: {k} × ({score} − {expected:.2f}) = {change:+.2f}."),
    "change_curve": N_("Change: {k} × ({score} − {expected:.4f}) = {change:+.2f}."),
    "total": N_("The {games} games add up to {change:+.2f}."),
    "rounding": N_("{exact:+.2f} rounds to {change:+}, which takes {rating} to {new_rating}."),
    "rounding_sum": N_("{rating} with a change of {exact:+.2f} rounds to {new_rating}."),
    "performance_fide": N_(
        "FIDE performance: {score} of {games} is {percent} %, worth {dp:+} on the average of {average}: {result}."
    ),
    "performance_linear": N_(
        "Linear performance: {average} + {spread} × ({margin}) ÷ {games} = {result}, "
        "with wins minus losses in the brackets."
    ),
    "performance_exact": N_("Exact performance: a rating of {result} is expected to score {score} here."),
    "performance_extreme": N_(
        "At 0 % and 100 % the linear formula breaks down, so FIDE's {dp:+} stands in for it: {result}. "
        "No exact performance exists."
    ),
    "shogi_gap": N_("Difference: {opponent} − {rating} = {gap:+}."),
    "shogi_gap_handicap": N_(
        "Difference: {opponent} − {rating} = {actual:+}, or {gap:+} with a handicap worth {handicap}."
    ),
    "shogi_formula": N_("Change: ({gap} {sign} {spread}) ÷ {divisor} = {exact:+.2f}."),
    "shogi_provisional": N_(
        "Change, provisional at game {career_game}: ({gap} {sign} {spread}) ÷ {divisor} = {exact:+.2f}."
    ),
    "shogi_limited": N_("That is outside the limits, so the nearest limit applies."),
    "shogi_halved": N_("At {bottom} or less, a loss costs half."),
    "shogi_zero": N_("A rating never goes below 0."),
    "shogi_draw": N_("A draw changes nothing."),
    "shogi_update": N_("In whole points {change:+}, which takes {rating} to {new_rating}."),
    "event_total": N_("Event {event}, rated from {rating}, comes to {change:+.2f}."),
    "unrounded": N_("That takes {rating:.2f} to {new_rating:.2f}."),
    "first_draws": N_("Add {draws} imaginary draws against {imaginary}, which makes {score} of {games}."),
    "first_average": N_("Opponents’ average: {opposition} ÷ {games} = {average:.2f}."),
    "first_table": N_("{score} of {games} is {percent} %, worth {dp:+} in FIDE’s table."),
    "first_bonus": N_("Above 50 %, each half point is worth {bonus}, which makes {dp:+}."),
    "first_sum": N_("{average:.2f} with {dp:+} rounds to {rating}."),
    "first_capped": N_("A first rating is at most {highest}."),
    "norm_unrated": N_("An unrated opponent counts as {unrated}."),
    "norm_floor": N_("The lowest opponent, {lowest}, is raised to the {title} floor of {floor}."),
    "norm_average": N_("Opponents’ average: {opposition} ÷ {games}, which rounds to {average}."),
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
}
