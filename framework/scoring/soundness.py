"""Answers that no reply could match: the task's fault, never to be counted as a model's."""

from collections.abc import Mapping
from typing import Any

from framework.scoring.outcome import Score
from framework.scoring.schema import schema_check
from framework.scoring.scorer import Scorer, ideal_reply, make_scorer
from framework.spec.errors import InputError
from framework.spec.task import Task

_ANSWER = ("generator", "answer")


def task_scorer(task: Task) -> Scorer:
    """The task's scorer, whose refusal of an answer names the task, its file and the line."""
    score = make_scorer(task.scoring, task.schema)

    def scorer(expected: Any, text: str | None, finish_reason: str | None = "stop") -> Score:
        try:
            return score(expected, text, finish_reason)
        except InputError as error:
            raise _refusal(task, error.problem, ("scoring",)) from error

    return scorer


def answer_problem(rule: str, scorer: Scorer, answer: Any) -> str | None:
    """Why a perfect model would not get this answer right; None if it would."""
    if rule == "text" and not isinstance(answer, str):
        return "must be text under the rule 'text'"
    try:
        outcome = scorer(answer, ideal_reply(rule, answer)).outcome
    except (InputError, TypeError) as error:
        return f"does not suit the rule '{rule}': {error}"
    return None if outcome == "correct" else f"scores {outcome} under the rule '{rule}'"


def require_sound(task: Task, answers: Mapping[int, Any]) -> None:
    """Refuses the task unless each answer, by item, passes the schema and scores correct."""
    scorer = make_scorer(task.scoring, task.schema)
    fails_schema = schema_check(task.schema) if task.schema else None
    for index, answer in answers.items():
        try:
            problem = fails_schema and fails_schema(answer)
        except InputError as error:
            raise _refusal(task, error.problem, ("schema",)) from error
        if problem:
            raise _refusal(task, f"item {index}'s answer fails the schema: {problem}", ("schema",))
        if problem := answer_problem(task.scoring, scorer, answer):
            raise _refusal(task, f"item {index}'s answer {problem}", _ANSWER)


def _refusal(task: Task, problem: str, keys: tuple[str, ...]) -> InputError:
    fix = f"`tasks check {task.id}` audits the whole task."
    return InputError(problem, task.file.place(keys), fix)
