"""Why a task has its state, and the commands that would tell more."""

import math
import shlex

from framework.analysis.intervals import perfect_run_to_pass
from framework.analysis.status import Status
from framework.analysis.tally import Counts
from framework.report.portal.results import Result, TaskResults
from framework.report.portal.words import Words


def command(*parts: object) -> str:
    return shlex.join(["tasks", *map(str, parts)])


def state_reason(status: Status, words: Words) -> str:
    """It always names the models: a state says nothing of any other."""
    verdict, limits = status.verdict, status.thresholds

    def scored(name: str, counts: Counts) -> str:
        key = "reason.scored-empty" if counts.empty else "reason.scored"
        return words(key, name=name, k=counts.correct, n=counts.scored, empty=counts.empty)

    names = words.listed(scored(each.name, each.counts) for each in verdict.usable)
    key, values = str(verdict.cause), {"names": names}
    if best := verdict.deciding:
        values["first"] = scored(best.first, best.first_counts)
        values["second"] = scored(best.second, best.second_counts)
    elif key == "no-evidence" and status.stale:
        key, values["names"] = "stale", words.listed(status.stale)
    elif key == "too-few" and not names:
        key = "none-usable"
    elif key == "floor" and status.task.use == "reference":
        key = "floor-reference"
    bounds = {"floor": f"{limits.floor * 100:g}%", "ceiling": f"{limits.ceiling * 100:g}%"}
    sentences = [words(f"reason.{key}", **values, **bounds)]
    paired = (best.first, best.second) if best else None
    if paired and (others := [each for each in verdict.usable if each.name not in paired]):
        names = words.listed(scored(each.name, each.counts) for each in others)
        sentences.append(words("reason.others", names=names))
    if left := [each.entrant.name for each in status.models if not each.entrant.usable]:
        sentences.append(words("reason.left-out", names=words.listed(left)))
    return words("site.space").join(sentences)


def next_steps(found: TaskResults, words: Words) -> list[tuple[str, str]]:
    """What has not been measured, each with its command."""
    task, status = found.task, found.status
    if task.generator is None:
        return []
    steps = []
    missing = found.unmeasured + [each.name for each in found.standings if not each.basis]
    if not found.bases:
        steps.append((words("step.pilot"), command("pilot", task.id)))
    elif missing:
        label = words("step.pilot_others", names=words.listed(missing))
        steps.append((label, command("pilot", task.id)))
    for result in found.bases:
        if result.hold == "incomplete":
            steps.append((words("step.finish", name=result.name), _resume(result)))
    if status.verdict.cause == "undecided":
        more = command("pilot", task.id, "--items", status.items_to_settle)
        steps.append((words("step.more"), more))
    unswept = any(each.basis and not each.basis.hold and not each.sweep for each in found.standings)
    if unswept and task.use == "decision" and status.verdict.cause != "floor":
        force = ["--force"] * (status.state != "adopted")
        steps.append((words("step.sweep"), command("sweep", task.id, *force)))
    return steps


def larger_run(found: TaskResults) -> str:
    """Four times the documents halve an interval."""
    limits = found.status.thresholds
    fewest = perfect_run_to_pass(limits.target, limits.confidence)
    items = max(fewest, *(4 * each.counts.sent for each in found.bases))
    # Adding to a run from before a `--fresh` would change no verdict.
    outdated = any(
        each.is_standard and each.name == basis.name and each.began < basis.evidence.fresh_since
        for basis in found.bases
        for each in found.results
        if each.condition.kind == "run"
    )
    count = math.ceil(items / 100) * 100
    return command("run", found.task.id, "-n", count, *["--fresh"] * outdated)


def _resume(result: Result) -> str:
    asked, items = result.condition, max(run.manifest.items for run in result.evidence.runs)
    return command(asked.kind, asked.task.id, "--model", result.name, "--items", items)
