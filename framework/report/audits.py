"""The results of `check` and `freeze` in the terminal."""

import shlex
from collections.abc import Mapping, Sequence

from rich.text import Text

from framework.report.terminal import say, show, show_json, styled
from framework.synthesis.audit import Problem


def show_audit(task_id: str, problems: Sequence[Problem], as_json: bool) -> bool:
    """Prints one task's audit, and returns whether it passed."""
    if as_json:
        show_json({"task": task_id, "ok": not problems, "problems": list(map(str, problems))})
        return not problems
    verdict = styled("FAIL ", "bold red") if problems else styled("ok   ", "green")
    show(Text.assemble(verdict, styled(task_id)))
    for problem in problems:
        show(f"     {problem}")
    if shown := next((problem for problem in problems if problem.item is not None), None):
        show(f"     See it: tasks show {task_id} --item {shown.item} --noise {shown.noise}", "dim")
    return not problems


def show_freeze(
    states: Mapping[str, str], task_ids: Sequence[str], checking: bool, as_json: bool
) -> None:
    moved = {name: state for name, state in states.items() if state != "same"}
    for name, state in (states if as_json else moved).items():
        if as_json:
            show_json({"task": name, "ok": state == "same", "state": state})
        else:
            show(f"{state:8}{name}")
    if not checking:
        say("Pinned in tasks/frozen.json.")
    elif moved:
        command = shlex.join(["tasks", "freeze", *task_ids])
        say(f"The items differ from their pins. If that is meant, run `{command}`.")
    else:
        say(f"Every {'named ' * bool(task_ids)}task's items match their pins.")
