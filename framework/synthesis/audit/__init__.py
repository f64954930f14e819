"""`tasks check`: the ways a generator can be wrong that no model run reveals."""

from framework.spec.errors import InputError, Place
from framework.spec.task import NOISE_LEVELS, Task
from framework.synthesis.audit.answers import check_answers
from framework.synthesis.audit.baselines import check_baselines
from framework.synthesis.audit.dependence import check_dependence
from framework.synthesis.audit.exposure import check_exposure
from framework.synthesis.audit.grounding import check_grounding
from framework.synthesis.audit.leaks import check_leaks
from framework.synthesis.audit.sample import Problem, Sample
from framework.synthesis.audit.shape import check_budget, check_length, check_shape
from framework.synthesis.audit.stability import check_clock, check_determinism, check_noise
from framework.synthesis.audit.variety import check_balance, check_duplicates, check_traps
from framework.synthesis.maker import item_maker

__all__ = ["ITEMS", "Problem", "audit"]

ITEMS = 240

_CHECKS = (
    *(check_determinism, check_clock, check_noise, check_exposure, check_length, check_budget),
    *(check_duplicates, check_balance, check_traps),
)
# These score or search the answer, so they wait until it is known to be of the right kind.
_ANSWER_CHECKS = (check_grounding, check_leaks, check_dependence, check_baselines)


def audit(task: Task, count: int | None = None) -> list[Problem]:
    """Every problem in the first `count` items. A task with a `size` has no more than that."""
    count = count or min(ITEMS, task.size or ITEMS)
    try:
        maker = item_maker(task)
        for phrase in maker.phrases:  # also those that none of these items uses
            _ = phrase.node
        truths = [maker.truth(index) for index in range(count)]
        levels = [[maker.write(truth, level) for truth in truths] for level in NOISE_LEVELS]
        sample = Sample(maker, truths, levels)
        unsound = list(check_answers(sample))
        checks = _CHECKS if unsound else (check_shape, *_CHECKS, *_ANSWER_CHECKS)
        return unsound + [problem for check in checks for problem in check(sample)]
    except InputError as error:
        return [Problem("generator", str(error))]
    except Exception as error:  # this task fails, and the others are still audited
        return [Problem("audit", f"{Place(task.file.path)}: could not finish: {error!r}")]
