"""Glicko-2."""

from elo_core.fields.question import Offer

LABEL = "Glicko-2"
QUESTIONS = (Offer("glicko2", "glicko2", f"{__name__}.questions:Glicko2Games"),)
LIST = f"{__name__}.lists:Glicko2List"
TABLES = ()
