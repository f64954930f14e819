"""The command to run next, which a measuring command ends with."""

from collections.abc import Iterable
from shlex import quote

from framework.report.terminal import say, show, word
from framework.report.verdicts import finishing_command, settling_command
from framework.results.judge import Judgement

_MOST_STEPS = 4


def show_step(key: str, command: str, as_json: bool) -> None:
    (say if as_json else show)(word("next.line", why=word(f"next.{key}"), command=command), "bold")


def show_next(judgements: Iterable[Judgement], as_json: bool) -> None:
    """Name what is still open, the most pressing first. With nothing open, the portal."""
    order = ("finish", "doctor", "evaluate", "own", "sweep")
    steps = sorted(
        dict.fromkeys(filter(None, map(_step, judgements))), key=lambda n: order.index(n[0])
    )
    if not as_json:
        show()
    for key, command in steps[:_MOST_STEPS] or [("report", "tasks report")]:
        show_step(key, command, as_json)


def _step(judgement: Judgement) -> tuple[str, str] | None:
    evidence, dataset = judgement.evidence, judgement.evidence.dataset
    model, task = f"--model {quote(judgement.name)}", quote(dataset.task.id)
    if evidence.is_supplied:
        return None
    match judgement.verdict:
        case "incomplete" if evidence.outcomes:
            return "finish", finishing_command(judgement)
        case "incomplete" | "aside":
            return "doctor", f"tasks doctor {model}"
        case "undecided":
            if command := settling_command(judgement):
                return "evaluate", command
            return None if dataset.name else ("own", f"tasks evaluate {task} {model} --data FILE")
        case "meets" if dataset.task.use == "decision":
            # A sweep asks for the workspace's own verdict on the default items.
            is_known = dataset.is_default and not (judgement.has_own_target or judgement.is_alone)
            return "sweep", f"tasks sweep {task} {model}{'' if is_known else ' --force'}"
    return None
