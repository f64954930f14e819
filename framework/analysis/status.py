"""A task's state today, with the evidence and the reason behind it."""

from dataclasses import dataclass

from framework.analysis.adoption import Entrant, Verdict, all_perfect, decide, follow_up_counts
from framework.analysis.evidence import Condition, Evidence, gather, models_on_record
from framework.analysis.tally import Counts
from framework.archive.store import Archive
from framework.spec.errors import InputError
from framework.spec.modelfile import Thresholds
from framework.spec.task import Task
from framework.spec.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Piloted:
    evidence: Evidence
    entrant: Entrant

    @property
    def advice(self) -> str | None:
        return self.evidence.advice


@dataclass(frozen=True, slots=True)
class Status:
    task: Task
    thresholds: Thresholds
    verdict: Verdict
    models: tuple[Piloted, ...] = ()  # those with a current record, by name
    stale: tuple[str, ...] = ()  # models whose replies all answer an older request

    @property
    def state(self) -> str:
        return self.verdict.state

    @property
    def reason(self) -> str:
        """Why the state is what it is, and what to do next, in one sentence."""
        return f"{_why(self)}; {_next_step(self)}."

    @property
    def items_to_settle(self) -> int:
        """The count to suggest for an undecided pilot."""
        usable = self.verdict.usable
        passing = follow_up_counts(self.thresholds) if all_perfect(usable) else []
        return max(48, *(2 * each.counts.sent for each in usable), *passing)


def task_status(workspace: Workspace, archive: Archive, task: Task) -> Status:
    thresholds = workspace.thresholds
    if task.generator is None:
        return Status(task, thresholds, Verdict("candidate", "no-generator"))
    piloted, stale = [], []
    for model in models_on_record(workspace, archive.runs(task.id, "pilot")):
        evidence = gather(archive, Condition.default("pilot", task, model))
        if evidence.runs:
            due = min(thresholds.items, max(run.manifest.items for run in evidence.runs))
            piloted.append(Piloted(evidence, evidence.entrant(due)))
        elif evidence.stale:
            stale.append(model.name)
    verdict = decide([each.entrant for each in piloted], task.family, thresholds)
    return Status(task, thresholds, verdict, tuple(piloted), tuple(stale))


def all_statuses(
    workspace: Workspace, archive: Archive
) -> tuple[list[Status], dict[str, InputError]]:
    """In catalog order, with the error of each task that is broken."""
    _ = workspace.models, archive.all  # a fault in these is no one task's
    tasks, broken = workspace.tasks()
    statuses = []
    for task in tasks:
        try:
            statuses.append(task_status(workspace, archive, task))
        except InputError as error:
            broken[task.id] = error
    return statuses, broken


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _scored(name: str, counts: Counts) -> str:
    return f"{name} ({counts.correct}/{counts.scored})"


def _why(status: Status) -> str:
    verdict, limits = status.verdict, status.thresholds
    names = _listed([_scored(each.name, each.counts) for each in verdict.usable])
    if best := verdict.deciding:
        first = _scored(best.first, best.first_counts)
        second = _scored(best.second, best.second_counts)
        return f"The intervals of {first} and {second} do not overlap"
    match verdict.cause:
        case "no-generator":
            return "It has no generator yet"
        case "no-evidence" if status.stale:
            return (
                f"The task or the settings changed after the pilot of {_listed(list(status.stale))}"
            )
        case "no-evidence":
            return "No model has answered it yet"
        case "too-few":
            usable = f"only {names} is" if names else "none is"
            return f"A state needs two usable models, and {usable} usable"
        case "floor":
            return f"Floor: the upper bounds of {names} are all under {limits.floor * 100:g}%"
        case "ceiling":
            return f"Good news, a ceiling: {names} are all reliably above {limits.ceiling * 100:g}%"
    return f"Undecided: the intervals of {names} overlap"


def _short_of_target(status: Status) -> str:
    """A ceiling leaves empty replies out, and may lie below the target; fitness does neither."""
    usable, limits = status.verdict.usable, status.thresholds
    return _listed([each.name for each in usable if each.counts.fitness(limits) != "meets"])


def _next_step(status: Status) -> str:
    task, verdict = status.task, status.verdict
    pilot = f"tasks pilot {task.id}"
    match verdict.cause:
        case "no-generator":
            return "add one to its file"
        case "no-evidence":
            return f"run `{pilot}`"
        case "too-few":
            if any(not (each.entrant.usable or each.advice) for each in status.models):
                return f"run `{pilot}` again to send the missing items"
            if aside := [each.entrant.name for each in status.models if each.advice]:
                return f"raise the limits of {_listed(aside)}, or add a model, and run `{pilot}`"
            return f"pilot another model with `{pilot} --model NAME`"
        case "apart" if task.use == "decision":
            return f"measure capacity with `tasks sweep {task.id}`"
        case "apart":
            return f"this is work for code, and `tasks run {task.id}` shows where models fail"
        case "floor":
            return "leave it to code" if task.use == "reference" else "try a stronger model"
        case "ceiling" if short := _short_of_target(status):
            target = f"{status.thresholds.target * 100:g}% target"
            return (
                f"the {target} is not shown for {short}, so go on with `tasks run {task.id} -n N`"
            )
        case "ceiling":
            return f"any of them can do this job, and `tasks sweep {task.id} --force` says how fast"
    sent = [each.counts.sent for each in verdict.usable]
    if min(sent) < max(sent):
        return f"run `{pilot}` to bring every model to {max(sent)} items"
    return f"`{pilot} --items {status.items_to_settle}` or a more different model may settle it"
