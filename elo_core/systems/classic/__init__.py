"""Classic Elo: the logistic curve, with any K."""

from elo_core.fields.question import Offer
from elo_core.present.i18n import N_

LABEL = N_("Classic")
QUESTIONS = (
    Offer("classic", "chess", f"{__name__}.questions:ClassicGames"),
    Offer("target", "target", f"{__name__}.target:ClassicGoal"),
)
LIST = f"{__name__}.lists:ClassicList"
TABLES = ()
