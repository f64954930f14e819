"""gyomu-bench from Python: load a task, make items, score replies, run or evaluate a model.

The names in `__all__` are the public interface; see docs/commands.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from framework.api import (
        Evaluation,
        InputError,
        Item,
        Result,
        Score,
        Task,
        evaluate,
        load_task,
        make_items,
        run,
        score,
    )

__all__ = [
    "Evaluation",
    "InputError",
    "Item",
    "Result",
    "Score",
    "Task",
    "evaluate",
    "load_task",
    "make_items",
    "run",
    "score",
]


def __getattr__(name: str) -> Any:
    # On first use, so that the command line starts without them.
    if name in __all__:
        return getattr(import_module("framework.api"), name)
    raise AttributeError(f"module 'framework' has no attribute '{name}'")


def __dir__() -> list[str]:
    return list(__all__)
