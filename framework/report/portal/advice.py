"""Why a task has its state, and the commands that would tell more."""

import math
import shlex

from framework.report.portal.jobs import Job
from framework.report.words import Words
from framework.results.judge import hold
from framework.results.overview import began_before, is_standard
from framework.results.state import Status
from framework.results.statistics import Counts, perfect_run_to_pass


def command(*parts: object) -> str:
    return shlex.join(["tasks", *map(str, parts)])


def state_reason(status: Status, words: Words) -> str:
    """Explain the task's state. It names the models, since a state applies only to them."""
    thresholds = status.thresholds

    def scored(name: str, counts: Counts) -> str:
        key = "reason.scored-empty" if counts.empty else "reason.scored"
        return words(key, name=name, k=counts.correct, n=counts.scored, empty=counts.empty)

    names = words.listed(scored(each.name, each.counts) for each in status.usable)
    key, values = str(status.cause), {"names": names}
    if best := status.deciding:
        values["first"] = scored(best.first, best.first_counts)
        values["second"] = scored(best.second, best.second_counts)
    elif key == "no-evidence" and status.stale:
        key, values["names"] = "stale", words.listed(status.stale)
    elif key == "too-few" and not names:
        key = "none-usable"
    elif key == "floor" and status.task.use == "reference":
        key = "floor-reference"
    bounds = {"floor": f"{thresholds.floor * 100:g}%", "ceiling": f"{thresholds.ceiling * 100:g}%"}
    sentences = [words(f"reason.{key}", **values, **bounds)]
    paired = (best.first, best.second) if best else None
    if paired and (others := [each for each in status.usable if each.name not in paired]):
        names = words.listed(scored(each.name, each.counts) for each in others)
        sentences.append(words("reason.others", names=names))
    if left_out := [each.name for each in status.results if not each.is_usable]:
        sentences.append(words("reason.left-out", names=words.listed(left_out)))
    return words("site.space").join(sentences)


def next_steps(job: Job, words: Words) -> list[tuple[str, str]]:
    """The measurements that are still missing, each as a label and a command."""
    task, status, bases = job.task, job.overview.status, job.overview.bases
    if task.generator is None:
        return []
    steps = []
    missing = job.unmeasured + [row.name for row in job.rows if not row.basis]
    if not bases:
        steps.append((words("step.pilot"), command("pilot", task.id)))
    elif missing:
        label = words("step.pilot_others", names=words.listed(missing))
        steps.append((label, command("pilot", task.id)))
    for result in bases:
        if hold(result) == "incomplete":
            options = ("--model", result.name, "--items", result.most_asked)
            again = command(result.condition.kind, task.id, *options)
            steps.append((words("step.finish", name=result.name), again))
    if status.cause == "undecided":
        more = command("pilot", task.id, "--items", status.items_to_settle)
        steps.append((words("step.more"), more))
    unswept = any(row.basis and not hold(row.basis) and not row.sweep for row in job.rows)
    if unswept and task.use == "decision" and status.cause != "floor":
        force = [] if status.state == "adopted" else ["--force"]
        steps.append((words("step.sweep"), command("sweep", task.id, *force)))
    return steps


def larger_run(job: Job) -> str:
    """The command for a run with four times the documents, which halves the intervals."""
    overview, thresholds = job.overview, job.overview.status.thresholds
    fewest = perfect_run_to_pass(thresholds.target, thresholds.confidence)
    items = max(fewest, *(4 * each.counts.sent for each in overview.bases))
    # Adding to a run from before a `--fresh` would change no verdict.
    outdated = any(
        is_standard(each) and each.name == basis.name and began_before(each, basis.fresh_since)
        for basis in overview.bases
        for each in overview.results
        if each.condition.kind == "run"
    )
    fresh = ["--fresh"] if outdated else []
    return command("run", job.task.id, "-n", math.ceil(items / 100) * 100, *fresh)
