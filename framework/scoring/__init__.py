"""Exact scoring of one reply: no judge, no partial credit, no repair."""

from framework.scoring.outcome import Difference, Outcome, Score
from framework.scoring.scorer import Scorer, ideal_reply, make_scorer
from framework.scoring.visible import visible_text

__all__ = [
    "Difference",
    "Outcome",
    "Score",
    "Scorer",
    "ideal_reply",
    "make_scorer",
    "visible_text",
]
