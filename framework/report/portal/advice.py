"""Why a task has its state, and the commands that would tell more."""

import shlex

from framework.report.portal.jobs import Job
from framework.report.verdicts import finishing_command
from framework.report.words import Words
from framework.results.state import Status
from framework.results.statistics import Counts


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
    elif key == "floor" and status.at_odds:
        key = "floor-outdated"
    elif key == "floor" and status.task.use == "reference":
        key = "floor-reference"
    sentences = [words(f"reason.{key}", **values, floor=f"{thresholds.floor * 100:g}%")]
    if best and not status.clear_pairings:
        sentences.append(words("reason.unbacked", n=f"{len(status.pairings):,}"))
    paired = (best.first, best.second) if best else None
    if paired and (others := [each for each in status.usable if each.name not in paired]):
        names = words.listed(scored(each.name, each.counts) for each in others)
        sentences.append(words("reason.others", names=names))
    if left_out := [each.name for each in status.results if not each.is_usable]:
        sentences.append(words("reason.left-out", names=words.listed(left_out)))
    return words("site.space").join(sentences)


def next_steps(job: Job, words: Words) -> list[tuple[str, str]]:
    """The measurements that are still missing, each as a label and a command."""
    task, status, judged = job.task, job.overview.status, job.overview.standard
    if task.generator is None or job.own:
        return []
    steps = []
    missing = job.unmeasured + [row.name for row in job.rows if not row.judgement]
    if not judged:
        steps.append((words("step.pilot"), command("evaluate", task.id)))
    elif missing:
        label = words("step.pilot_others", names=words.listed(missing))
        steps.append((label, command("evaluate", task.id)))
    for each in judged:
        if (each.has_gaps or each.is_cut_short) and not each.is_unsendable:
            steps.append((words("step.finish", name=each.name), finishing_command(each)))
    if status.cause == "undecided":
        more = command("pilot", task.id, "--items", status.items_to_settle)
        steps.append((words("step.more"), more))
    swept = {row.name for row in job.rows if row.sweep}
    judged = [each for each in judged if not each.evidence.is_supplied]
    unswept = any(not (each.hidden_by or each.has_gaps or each.name in swept) for each in judged)
    if unswept and task.use == "decision" and (status.cause != "floor" or status.at_odds):
        is_free = status.state == "adopted" or all(each.verdict == "meets" for each in judged)
        force = [] if is_free else ["--force"]
        steps.append((words("step.sweep"), command("sweep", task.id, *force)))
    return steps
