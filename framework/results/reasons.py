"""English sentences about results: why a model is set aside, and why a task has its state."""

from framework.errors import in_words
from framework.results.result import Result, SetAside
from framework.results.state import Status
from framework.results.statistics import Counts


def why_set_aside(result: Result, cause: SetAside | None) -> str | None:
    """How the settings decided the result and what to raise, or None if they did not."""
    if cause == "context" and (overflow := result.overflow):
        return f"the input does not fit its context. {overflow.explanation}"
    advice = f"Raise max_tokens from {result.condition.budget:,} in models.yaml"
    match cause:
        case "empty" if not result.condition.setup.model.is_chat:
            return "all its misses are empty replies. Make it answer, or report an error."
        case "unfinished" if result.is_supplied:
            return "none of its replies finished."
        case "empty":
            why = "all its misses are empty replies, as when reasoning uses up the budget"
            return f"{why}. {advice}, or lower its reasoning."
        case "unfinished":
            return f"none of its replies finished. {advice}."
    return None


def state_reason(status: Status) -> str:
    """Why the task has its state and what to do next, in one sentence."""
    return f"{_why(status)}; {_next_step(status)}."


def _scored(name: str, counts: Counts) -> str:
    return f"{name} ({counts.correct}/{counts.scored})"


def _why(status: Status) -> str:
    limits = status.thresholds
    names = in_words([_scored(each.name, each.counts) for each in status.usable])
    if best := status.deciding:
        first = _scored(best.first, best.first_counts)
        second = _scored(best.second, best.second_counts)
        apart = f"The intervals of {first} and {second} do not overlap"
        if status.clear_pairings:
            return apart
        pairs = f", corrected for {n:,} pairs," if (n := len(status.pairings)) > 1 else ""
        return f"{apart}, but the paired test{pairs} does not back that, so it may be chance"
    match status.cause:
        case "no-generator":
            return "It has no generator yet"
        case "no-evidence" if status.stale:
            return (
                f"The task or the settings changed after the pilot of {in_words([*status.stale])}"
            )
        case "no-evidence":
            return "No model has answered it yet"
        case "too-few":
            usable = f"only {names} is" if names else "none is"
            return f"A state needs two usable models, and {usable} usable"
        case "floor":
            return f"Floor: the pilot puts {names} under {limits.floor * 100:g}%"
        case "ceiling":
            start = "A ceiling" if status.at_odds else "Good news, a ceiling"
            return f"{start}: {names} do too well for the pilot to tell them apart"
    return f"Undecided: the intervals of {names} overlap"


def _next_step(status: Status) -> str:
    task = status.task
    pilot = f"tasks pilot {task.id}"
    match status.cause:
        case "no-generator":
            return "add one to its file"
        case "no-evidence":
            return f"run `{pilot}`"
        case "too-few":
            if any(each.missing and not each.set_aside for each in status.results):
                return f"run `{pilot}` again to send the missing items"
            if aside := [each.name for each in status.results if each.set_aside]:
                return f"raise the limits of {in_words(aside)}, or add a model, and run `{pilot}`"
            return f"pilot another model with `{pilot} --model NAME`"
        case "apart" if task.use == "decision":
            return f"measure capacity with `tasks sweep {task.id}`"
        case "apart":
            return f"this is work for code, and `tasks run {task.id}` shows where models fail"
        case "floor" if status.at_odds:
            above = in_words(list(status.at_odds))
            return f"but later runs put {above} above that, so go by the verdicts"
        case "floor":
            return "leave it to code" if task.use == "reference" else "try a stronger model"
        case "ceiling" if status.at_odds:
            target = f"{status.thresholds.target * 100:g}% target"
            short = in_words(list(status.at_odds))
            return f"the {target} is not shown for {short}, and `{pilot}` says what is missing"
        case "ceiling":
            return f"any of them can do this job, and `tasks sweep {task.id}` says how fast"
    sent = [each.counts.sent for each in status.usable]
    if min(sent) < max(sent):
        return f"run `{pilot}` to bring every model to {max(sent)} items"
    return f"`{pilot} --items {status.items_to_settle}` or a more different model may settle it"
