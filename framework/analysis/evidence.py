"""Which records count today, and what they add up to."""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from framework.analysis import cuts
from framework.analysis.adoption import Entrant, SetAside
from framework.analysis.owncopy import OwnData, read_copy
from framework.analysis.tally import Scored, Tally
from framework.archive.manifest import Manifest, RunKind
from framework.archive.record import Record, RequestHasher
from framework.archive.store import Archive, Run
from framework.models.protocol import Fault
from framework.scoring import Score, Scorer
from framework.scoring.soundness import task_scorer
from framework.spec.model import Model
from framework.spec.task import Task
from framework.spec.workspace import Workspace
from framework.synthesis.item import Item
from framework.synthesis.maker import item_maker


@lru_cache(maxsize=256)  # every model gets the same items
def _item(task: Task, index: int, seed: int, noise: int, variant: str) -> Item:
    return item_maker(task).item(index, seed=seed, noise=noise, variant=variant)


@dataclass(frozen=True, eq=False)
class Condition:
    """One task put to one model in one way. Replies under it add up across invocations."""

    kind: RunKind
    task: Task
    model: Model
    seed: int
    noise: int
    variant: str
    repeat: int = 0
    data: OwnData | None = None

    @classmethod
    def default(cls, kind: RunKind, task: Task, model: Model) -> "Condition":
        return cls(kind, task, model, task.seed, task.noise, task.default_variant)

    @cached_property
    def hasher(self) -> RequestHasher:
        return RequestHasher(self.model, self.task.max_tokens)

    @cached_property
    def scorer(self) -> Scorer:
        return task_scorer(self.task)

    def item(self, index: int) -> Item:
        if self.data is not None:
            return self.data.items[index]
        return _item(self.task, index, self.seed, self.noise, self.variant)

    @cached_property
    def _own_items(self) -> dict[str, Item]:
        items = self.data.items if self.data else ()
        return {self.hasher(item.messages)[0]: item for item in items}

    def answered_by(self, record: Record) -> Item | None:
        """None if today's request differs. An own document is known wherever its row has moved."""
        if self.data is not None:
            return self._own_items.get(record.request_hash)
        item = self.item(record.index)
        return item if self.hasher(item.messages)[0] == record.request_hash else None

    def covers(self, manifest: Manifest) -> bool:
        return (
            (manifest.kind, manifest.task) == (self.kind, self.task.id)
            and (manifest.model.name, manifest.repeat) == (self.model.name, self.repeat)
            and manifest.data == (self.data.name if self.data else None)
            # A pilot follows the task file, so there the request hash alone decides.
            and (
                self.kind == "pilot"
                or (manifest.seed, manifest.noise, manifest.variant)
                == (self.seed, self.noise, self.variant)
            )
        )

    def runs_in(self, archive: Archive) -> list[Run]:
        return [run for run in archive.runs(self.task.id) if self.covers(run.manifest)]

    def new_tally(self) -> Tally:
        return Tally(self.task.scoring, self.task.reveals_answer(self.variant))

    def score(self, item: Item, record: Record, cut_counts: Container[int] = ()) -> Scored:
        reply, fault = record.reply, record.reply.fault
        if fault is None and (tokens := record.tokens("prompt")) in cut_counts:
            message = f"The server silently cut the prompt to {tokens:,} tokens."
            fault = Fault("context", message, cuts.ADVICE)
        if fault is not None:
            return Scored(item, record, Score("error", note=fault.message), fault)
        score = self.scorer(item.answer, reply.text, reply.finish_reason)
        fault = Fault("passing", score.note) if score.outcome == "error" else None
        return Scored(item, record, score, fault)


@dataclass(slots=True)
class Evidence:
    condition: Condition
    tally: Tally
    stale: int = 0  # replies to a request that would be different today
    runs: list[Run] = field(default_factory=list)  # those that count, oldest first
    fresh_since: str = ""  # when `--fresh` set all earlier replies aside

    @property
    def model(self) -> Model:
        return self.condition.model

    @property
    def due(self) -> int:
        """The items that a run is meant to have."""
        asked, data = self.runs[-1].manifest.items, self.condition.data
        return min(asked, len(data.items)) if data else asked

    def entrant(self, due: int) -> Entrant:
        return Entrant(
            name=self.model.name,
            outcomes=self.tally.outcomes,
            errors=len(self.tally.faults),
            all_cut_short=not self.tally.finished,
            overflows=any(fault.kind == "context" for fault in self.tally.faults.values()),
            due=due,
        )

    @property
    def set_aside(self) -> SetAside | None:
        return self.entrant(due=0).set_aside

    @property
    def advice(self) -> str | None:
        """Why the model is set aside, and what to raise."""
        budget = self.condition.hasher.max_tokens
        match self.set_aside:
            case "context":
                faults = self.tally.faults.values()
                fault = next(fault for fault in faults if fault.kind == "context")
                return f"the input does not fit its context. {fault.told}"
            case "empty":
                return (
                    "all its misses are empty replies, as when reasoning uses up the budget. "
                    f"Raise max_tokens from {budget:,} in models.yaml, or lower its reasoning."
                )
            case "unfinished":
                return (
                    "none of its replies finished. "
                    f"Raise max_tokens from {budget:,} in models.yaml."
                )
        return None


def _cut_counts(run: Run) -> set[int]:
    return cuts.cut_counts_by_run([run.records()])[0]


def recorded_scores(task: Task, run: Run) -> Iterator[Scored]:
    """A run's records against the answers that it recorded, current or not. No documents."""
    condition = Condition.default(run.manifest.kind, task, run.manifest.model)
    cut_counts = _cut_counts(run)
    for record in run.records():
        yield condition.score(Item(record.index, "", [], record.expected, {}), record, cut_counts)


def replay(
    condition: Condition, run: Run, limit: int | None = None, cut_counts: set[int] | None = None
) -> Iterator[Scored | None]:
    """A run's records, scored against today's items. None stands for a stale reply."""
    cut_counts = _cut_counts(run) if cut_counts is None else cut_counts
    for record in run.records():
        if limit is not None and condition.data is None and record.index >= limit:
            continue
        if (item := condition.answered_by(record)) is None:
            if record.reply.fault is None:
                yield None
        elif limit is None or item.index < limit:
            yield condition.score(item, record, cut_counts)


def _standing_runs(archive: Archive, condition: Condition, resuming: bool) -> list[Run]:
    """`--fresh` replaces earlier runs once there is a new reply, or at once for what is to send."""
    runs = condition.runs_in(archive)
    for at in reversed(range(len(runs))):
        since = (scored for run in runs[at:] for scored in replay(condition, run))
        if runs[at].manifest.fresh and (resuming or any(each and not each.fault for each in since)):
            return runs[at:]
    return runs


def gather(
    archive: Archive,
    condition: Condition,
    limit: int | None = None,
    on_reply: Callable[[Run, Scored], None] | None = None,
    resuming: bool = False,
) -> Evidence:
    """The current evidence on the first `limit` items. `on_reply` sees each record that counts."""
    runs = _standing_runs(archive, condition, resuming)
    evidence = Evidence(condition, condition.new_tally())
    evidence.fresh_since = runs[0].manifest.time if runs and runs[0].manifest.fresh else ""
    for run, cut in zip(runs, cuts.cut_counts_by_run(run.records() for run in runs), strict=True):
        counted = False
        for scored in replay(condition, run, limit, cut):
            if scored is None:
                evidence.stale += 1
            elif scored.item.index not in evidence.tally.outcomes:
                evidence.tally.add(scored)
                counted = True
                if on_reply:
                    on_reply(run, scored)
        if counted:
            evidence.runs.append(run)
    return evidence


def models_on_record(workspace: Workspace, runs: Iterable[Run]) -> list[Model]:
    """By name. A model that has left `models.yaml` keeps the last settings that got a reply."""
    recorded: dict[str, Model] = {}
    for run in runs:
        model = run.manifest.model
        if model.name not in recorded or (
            model.name not in workspace.models
            and any(record.reply.fault is None for record in run.records())
        ):
            recorded[model.name] = model
    return [workspace.models.get(name, recorded[name]) for name in sorted(recorded)]


def run_conditions(workspace: Workspace, archive: Archive, task: Task) -> list[Condition]:
    """Every condition under which `tasks run` has put generated items to a model."""
    runs = [run for run in archive.runs(task.id, "run") if run.manifest.data is None]
    models = {model.name: model for model in models_on_record(workspace, runs)}
    order = list(task.variants)
    keys = {
        (each.model.name, order.index(each.variant), each.noise, each.seed, each.repeat)
        for each in (run.manifest for run in runs)
        if each.variant in order
    }
    return [
        Condition("run", task, models[name], seed, noise, order[variant], repeat)
        for name, variant, noise, seed, repeat in sorted(keys)
    ]


def own_data_conditions(workspace: Workspace, archive: Archive, task: Task) -> list[Condition]:
    """The same for runs on a user's own documents, each file as any model last had it."""
    runs = [
        run
        for run in archive.runs(task.id, "run")
        if run.manifest.data is not None and run.manifest.variant in task.variants
    ]
    models = {model.name: model for model in models_on_record(workspace, runs)}
    latest = {(run.manifest.data, run.manifest.variant): run for run in runs}
    files = {key: read_copy(task, run) for key, run in latest.items()}
    keys = {
        (each.data, each.model.name, each.variant, each.seed, each.repeat)
        for each in (run.manifest for run in runs)
    }
    return [
        Condition("run", task, models[model], seed, 0, variant, repeat, files[name, variant])
        for name, model, variant, seed, repeat in sorted(keys)
    ]
