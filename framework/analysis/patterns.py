"""The diagnosis functions, under the names that docs/scoring.md gives them."""

from framework.results.diagnosis import Miss, Pattern, PatternKind, error_patterns, field_errors
from framework.scoring.edits import RewriteErrors, rewrite_errors
from framework.scoring.rule import wrong_fields

__all__ = [
    "Miss",
    "Pattern",
    "PatternKind",
    "RewriteErrors",
    "error_patterns",
    "field_errors",
    "rewrite_errors",
    "wrong_fields",
]
