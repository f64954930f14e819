"""Sentences about results: why a model is set aside, and why a task has its state."""

from functools import partial

from framework.results.result import Result, SetAside
from framework.results.state import Status
from framework.results.statistics import Counts
from framework.words import all_of, phrase


def why_set_aside(result: Result, cause: SetAside | None) -> str | None:
    """How the settings decided the result and what to raise, or None if they did not."""
    if cause == "blind":
        return phrase("aside.blind", why=result.blindness.explanation) if result.blindness else None
    if cause == "context":
        return phrase("aside.context", why=result.overflow.explanation) if result.overflow else None
    if cause == "empty" and not result.condition.setup.model.is_chat:
        return phrase("aside.silent")
    if cause == "unfinished" and result.is_supplied:
        return phrase("aside.supplied")
    return cause and phrase(f"aside.{cause}", n=f"{result.condition.budget:,}")


def state_reason(status: Status) -> str:
    """Why the task has its state and what to do next, in one sentence."""
    return phrase("why.sentence", why=_why(status), step=_next_step(status))


def _scored(name: str, counts: Counts) -> str:
    return phrase("reason.scored", name=name, k=counts.correct, n=counts.scored)


def _why(status: Status) -> str:
    if best := status.deciding:
        first = _scored(best.first, best.first_counts)
        apart = phrase("why.apart", first=first, second=_scored(best.second, best.second_counts))
        if status.clear_pairings:
            return apart
        pairs = phrase("why.pairs", n=f"{n:,}") if (n := len(status.pairings)) > 1 else ""
        return phrase("why.unbacked", apart=apart, pairs=pairs)
    key, names = str(status.cause), all_of(_scored(n.name, n.counts) for n in status.usable)
    if key == "no-evidence" and status.stale:
        key, names = "stale", all_of(status.stale)
    elif key == "too-few" and not names:
        key = "none-usable"
    elif key == "ceiling" and status.at_odds:
        key = "ceiling-unmet"
    return phrase(f"why.{key}", names=names, floor=f"{status.thresholds.floor * 100:g}%")


def _next_step(status: Status) -> str:
    task = status.task
    step = partial(phrase, task=task.id, pilot=f"tasks pilot {task.id}")
    match status.cause:
        case "no-generator" | "own-only" | "no-evidence":
            return step(f"then.{status.cause}")
        case "too-few":
            if any(each.missing and not each.set_aside for each in status.results):
                return step("then.missing")
            if aside := [each.name for each in status.results if each.set_aside]:
                return step("then.limits", names=all_of(aside))
            return step("then.another")
        case "apart":
            return step("then.sweep" if task.use == "decision" else "then.reference")
        case "floor" if status.at_odds:
            return step("then.outdated", names=all_of(status.at_odds))
        case "floor":
            return step("then.code" if task.use == "reference" else "then.stronger")
        case "ceiling" if status.at_odds:
            target = f"{status.thresholds.target * 100:g}%"
            return step("then.unmet", names=all_of(status.at_odds), target=target)
        case "ceiling":
            return step("then.any")
    sent = [each.counts.sent for each in status.usable]
    if min(sent) < max(sent):
        return step("then.level", n=max(sent))
    return step("then.more", n=status.items_to_settle)
