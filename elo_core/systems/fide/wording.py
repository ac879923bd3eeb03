"""The sentences for this system's steps, notes and errors, and the names of its sources."""

from elo_core.present.i18n import N_

WORDING = {
    "fide_standard": N_("FIDE B.02 ({since:%Y-%m})"),
    "fide_rapid_blitz": N_("FIDE rapid and blitz regulations ({since:%Y-%m})"),
    "fide_titles": N_("FIDE B.01"),
    "curve": N_("Logistic curve"),
    "linear_performance": N_("Linear approximation"),
    "k_top": N_("K is {k}, because the highest rating, {peak}, has reached {limit}."),
    "k_junior": N_("K is {k}, for a junior (to age {age}) who has never reached {limit}."),
    "k_new": N_("K is {k}, because the number of games played, {games}, is under {limit}."),
    "k_established": N_("K is {k}, for an established player who has never reached {limit}."),
    "k_period": N_("K {listed} × {games} games in the month is over {limit}, so K becomes {k}."),
    "difference_uncapped": N_("Difference: {rating} − {opponent} = {actual:+}, with no cap from {limit} up."),
    "difference_cap_spent": N_(
        "Difference: {rating} − {opponent} = {actual:+}, not capped: the cap helps in one game of an event only."
    ),
    "expected_table": N_("Expected score, from the table: {expected:.2f}."),
    "change_table": N_("Change: {k} × ({score} − {expected:.2f}) = {change:+.2f}."),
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
    "event_total": N_("Event {event}, rated from {rating}, comes to {change:+.2f}."),
    "first_draws": N_("Add {draws} imaginary draws against {imaginary}, which makes {score} of {games}."),
    "first_average": N_("Opponents’ average: {opposition} ÷ {games} = {average:.2f}."),
    "first_table": N_("{score} of {games} is {percent} %, worth {dp:+} in FIDE’s table."),
    "first_bonus": N_("Above 50 %, each half point is worth {bonus}, which makes {dp:+}."),
    "first_sum": N_("{average:.2f} with {dp:+} rounds to {rating}."),
    "first_capped": N_("A first rating is at most {highest}."),
    "norm_unrated": N_("An unrated opponent counts as {unrated}."),
    "norm_floor": N_("The lowest opponent, {lowest}, is raised to the {title} floor of {floor}."),
    "norm_average": N_("Opponents’ average: {opposition} ÷ {games}, which rounds to {average}."),
    "left_out_gap": N_(
        "Game {game} is left out: in rapid and blitz, a gap this wide is not rated when a top player takes part."
    ),
    "assumed_established_adult": N_(
        "K assumes an established adult: over {age}, with at least {games} rated games."
    ),
    "assumed_established": N_("K assumes at least {games} rated games."),
    "assumed_adult": N_("K assumes an adult, over {age}."),
    "assumed_birthday_passed": N_(
        "At that time a junior's K ended on the {age}th birthday, which is assumed to have passed. "
        "Give the full date of birth to be sure."
    ),
    "assumed_underdog_capped": N_(
        "Assumed, not verified for this edition: the lower-rated player has the {cap}-point cap in every game."
    ),
    "falls_below_floor": N_("Below {floor}, the player becomes unrated on the next list and starts afresh."),
    "below_floor": N_(
        "FIDE lists nobody below {floor}, so this is its arithmetic but not an official figure."
    ),
    "assumed_list_rating": N_(
        "The change is added to {rating}, the last event’s rating, taken as that of the latest list."
    ),
    "left_out_first_zero": N_("Game {game} is left out: a first event with no score is disregarded."),
    "assumed_half_up": N_("Assumed, not verified: an exact half is rounded up, as in the title rules."),
    "not_published": N_("Not published yet: that takes {games} games and an estimate of at least {floor}."),
    "norm_drop_wins": N_("Wins may be left out, and these are: {games}."),
    "norm_first_games": N_(
        "The games after game {game} are left out. A Swiss allows that; an all-play-all does not."
    ),
    "norm_eight_games": N_(
        "Eight games are enough with a forfeit win, or a bye that the pairing gave you. This is allowed once for each title."
    ),
    "fewer_rounds": N_("{value} is fewer than the {count} rounds that are given."),
    "month": N_("The month {month:%Y-%m}, from {rating}."),
    "several_months": N_("These events are in {count} months, each with its own K and rounding."),
    "not_carried": N_(
        "A later month starts from {rating}, as given. The events before it come to {carried}."
    ),
    "events_out_of_order": N_("This is before the month of the event above. Give the events in order."),
    "to_play_not_last": N_("Games still to play belong in the last event."),
    "standard_stands_in": N_("An opponent with only a standard rating counts as rated: give that rating."),
    "other_time_control": N_("Its time control belongs to another rating list."),
    "list_time_control": N_("The files state their time control, so the rules for rapid and blitz are used."),
    "match_unrated": N_("A match with an unrated player is not rated."),
    "match_decided": N_(
        "The match was already decided. Such a game is rated only if that was agreed beforehand."
    ),
    "norm_fewer_games": N_(
        "A few events, such as world and continental team championships, need fewer games."
    ),
    "norm_waiver": N_(
        "National championships, zonals and large international Swisses can waive the federation rules."
    ),
    "norm_sources": N_(
        "The conditions on games, titles and federations are from a secondary source. Only the arbiter can confirm a norm."
    ),
    "cause_curve": N_("It uses the logistic curve in place of FIDE’s table."),
    "cause_no_cap": N_("It does not cap the rating difference."),
    "cause_older_rules": N_("It follows the older rules of {since}."),
    "cause_k": N_("It uses K {k} in place of {right}."),
    "cause_update_unrounded": N_("It updates the rating after each game, without rounding."),
    "cause_update_rounded": N_("It updates and rounds the rating after each game."),
    "cause_forfeit": N_("It counts a forfeit as a played game."),
    "list_by_month": N_(
        "Each event is rated from the list in force at its start, in the month in which it ends."
    ),
    "list_undated": N_(
        "Games with no date ({count}) go with their event, or else count as played on {date}."
    ),
    "list_online": N_("Online ratings are not FIDE’s, and were not used. Players affected: {count}."),
    "list_other_rating": N_(
        "Where a file gives a player another rating, this list’s own is used. Players affected: {count}."
    ),
    "list_assumed_k": N_(
        "Players whose K is assumed to be an established adult’s: {count}. A roster can give their K."
    ),
    "list_below_floor": N_("Players rated below FIDE’s floor, whose figures are arithmetic only: {count}."),
    "list_first_rating": N_(
        "First ratings: {count}. Assumed, not verified: their games count towards a newcomer’s 30."
    ),
    "date_too_early": N_("{value} is too early: the rules here begin on {earliest}."),
    "born_after_event": N_("{value} is after the event's date, {date}."),
    "no_first_rule": N_(
        "One player is unrated, and the rule for a first rating at that time is not known here."
    ),
    "no_played_games": N_("A norm needs games that are played."),
    "not_a_federation": N_("“{value}” is not a federation. Write its three letters, as in JPN."),
    "born_after_game": N_("The roster has {value} born after a game of theirs, on {date}."),
    "both_unrated": N_("Neither player has a rating."),
    "gap": N_("In rapid and blitz, a gap this wide is not rated when a top player takes part."),
    "too_early": N_(
        "It was played before {other}, when the rules here begin. Give a date to use that day’s rules."
    ),
    "first_zero": N_("A newcomer’s first event is disregarded if they score nothing."),
    "first_rule_unknown": N_("The rule for a first rating before 2022 is not known here."),
    "uplift": N_(
        "On {date} FIDE raised ratings under {ceiling} by {share} of the way there: {rating} becomes {new_rating}."
    ),
    "list_uplift": N_("Ratings that FIDE’s one-off rise of March 2024 applies to: {count}."),
    "no_month": N_("It has no date, and FIDE’s rules need its month."),
    "doubt_late": N_(
        "The last list has already rated {month:%Y-%m}, and FIDE rates a month at once. Start "
        "from the list before it, with all that month’s games, or count these late."
    ),
}
