"""The audit of a task's own documents, and of a task that has no generator."""

from collections.abc import Iterator

from framework.authoring.audit.sample import Problem
from framework.authoring.audit.shape import tokens_needed
from framework.errors import InputError
from framework.items.maker import item_maker
from framework.items.own.inputs import PromptInputs
from framework.items.own.reading import read_documents
from framework.results.screening import task_screen
from framework.spec.task import OwnData, Task


def check_own(task: Task) -> Iterator[Problem]:
    """What an evaluation would refuse, and an answer that would not fit the budget."""
    try:
        for variant in task.variants:
            PromptInputs(item_maker(task), variant)
        task_screen(task)
    except InputError as error:
        yield Problem("prompt", str(error))
        return
    if task.data.path is None:
        return
    try:
        own = read_documents(task, OwnData(), None, task.file.path.parent.parent)
    except InputError as error:
        yield Problem("data", str(error))
        return
    needed, index = max((tokens_needed(n.values["answer"]), at) for at, n in enumerate(own.rows))
    if needed > task.max_tokens:
        message = f"may take {needed:,} tokens; raise max_tokens from {task.max_tokens:,}"
        yield Problem("budget", f"the answer of {own.item(index).label} {message}")
