"""The archive as one command sees it: which replies count today, and the results that they give."""

import math
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cache
from typing import TypeVar

from framework.archive.format import Manifest, Record
from framework.archive.store import Archive, Run
from framework.errors import InputError
from framework.items.dataset import DatasetKey, Generated, OnPaper, generated
from framework.items.item import Item
from framework.items.own.documents import PDF_TEXT, OwnDocuments
from framework.results.cuts import cut_counts_by_run, dense_bytes
from framework.results.result import Attempt, Condition, Result, Scored, score_record, seen_in
from framework.scoring import task_rule
from framework.spec.models import Model
from framework.spec.task import PAPERS, Task
from framework.spec.workspace import Workspace
from framework.targets.asking import Asker
from framework.targets.setup import Setup, workspace_setups

T = TypeVar("T")
LeftOut = Callable[[str, InputError], None]  # takes a broken task's id and its error

_CACHED_BYTES = 16_000_000  # records beyond this are read again each time, to bound memory


class History:
    def __init__(self, workspace: Workspace, anonymous: bool = False) -> None:
        """With `anonymous`, own documents go by a number, and not by their file's name."""
        self._anonymous, self._own = anonymous, dict[object, OwnDocuments]()
        self._contents = cache(Run.contents)  # several choices of fields may share one copy
        # Both files are read now, so that a fault in either is not blamed on some task.
        self.workspace, self.thresholds = workspace, workspace.thresholds
        self.archive = Archive(workspace.runs)
        self._cache: dict[tuple[str, int], list[Record]] = {}  # by folder and size
        self._room = _CACHED_BYTES
        # One of each, so that a command's files are read once and cannot change under it.
        self.listed = workspace_setups(workspace)

    def each_task(self, work: Callable[[Task], T], left_out: LeftOut) -> Iterator[T]:
        """Yield the work's result for every task. A broken task goes to `left_out` instead."""
        tasks, broken = self.workspace.tasks()
        for task_id, error in broken.items():
            left_out(task_id, error)
        for task in tasks:
            try:
                yield work(task)
            except InputError as error:
                left_out(task.id, error)

    def records(self, run: Run) -> Iterable[Record]:
        """A run's records. Its file is read once, unless it has grown or may be very large."""
        size = run.size
        key = (str(run.folder), size)
        if key not in self._cache:
            if size > self._room or run.manifest.load:
                return run.records()
            self._room -= size
            self._cache[key] = list(run.records())
        return self._cache[key]

    def runs(self, condition: Condition) -> list[Run]:
        """Every run under the condition, oldest first, whether it still counts or not."""
        runs = self.archive.runs(condition.task.id)
        return [run for run in runs if condition.covers(run.manifest)]

    def counting(self, condition: Condition) -> list[Run]:
        """The runs under the condition that no `--fresh` has replaced."""
        return self._since_fresh(condition, needs_reply=True)

    def result(self, condition: Condition) -> Result:
        """All that counts under the condition today."""
        runs = self._since_fresh(condition, needs_reply=True)
        result = self.result_of(Result(condition), runs)
        if runs and self._replaces(runs[0], condition):
            result.fresh_since = runs[0].manifest.order
        if not result.runs:
            result.is_stale = any(map(self.has_reply, runs))
        elif condition.kind == "pilot":
            result.due = min(self.thresholds.items, result.most_asked)
        else:
            result.take_due_from_runs()
        return result

    def result_so_far(self, condition: Condition, count: int) -> Result:
        """What a command that asks for the first `count` items, or with 0 for any, has already."""
        runs = self._since_fresh(condition, needs_reply=False)
        return self.result_of(Result.asking(condition, count), runs)

    def evidence(self, result: Result) -> Result:
        """The replies behind a result's verdict: those of all pilots and runs, of any size."""
        pool = result.condition.pool
        runs = self._since_fresh(pool, needs_reply=True)
        if result.outcomes and runs == self._since_fresh(result.condition, needs_reply=False):
            # Own documents may have moved to any row.
            held = max(run.manifest.due or math.inf for run in runs)
            if result.among >= (pool.dataset.count(None) if pool.dataset.name else held):
                # It is all there is, so a long run need not be read and scored a second time.
                same = copy(result)
                same.take_due_from_runs()
                same.fresh_since = runs[0].manifest.order if self._replaces(runs[0], pool) else 0
                return same
        if runs and result.name not in self.workspace.models:
            pool = replace(pool, setup=self.setups(runs)[0])
        return self.result(pool)

    def replaced_tries(self, evidence: Result) -> int:
        """How many earlier tries at the same requests `--fresh` has replaced."""
        pool, tries = evidence.condition.pool, [False]
        for run in self.runs(pool):
            if run.manifest.order >= evidence.fresh_since:
                break
            if run.manifest.fresh:
                tries.append(False)
            tries[-1] = tries[-1] or self._has_current_reply(pool, run)
        return sum(tries)

    def removed_runs(self, evidence: Result) -> int:
        """How many runs would count towards this evidence, had they not been removed."""
        pool, since = evidence.condition.pool, evidence.fresh_since
        runs = (run for run in self.archive.removed if pool.covers(run.manifest))
        return sum(
            run.manifest.order >= since and self._has_current_reply(pool, run) for run in runs
        )

    def removed_misses(self, evidence: Result) -> int:
        """How many own documents were missed, and have since left the file or been edited."""
        pool, dataset = evidence.condition.pool, evidence.dataset
        if not isinstance(dataset, OwnDocuments):
            return 0
        missed: dict[str, bool] = {}
        kept = {row.key for row in dataset.rows}
        for run in self._since_fresh(pool, needs_reply=True):
            if run.manifest.documents == dataset.contents.digest or not run.size:
                continue
            if not (gone := run.earlier_contents(without=kept)).rows:
                continue
            task = _as_scored(pool.task, run.manifest)
            earlier = replace(pool, dataset=replace(dataset, task=task, contents=gone))
            for _, item, (_, score, fault, _) in self.current(earlier, run):
                if fault is None or fault.kind == "context":
                    missed.setdefault(gone.rows[item.index].key, score.outcome != "correct")
        return sum(missed.values())

    def is_fresh_pending(self, condition: Condition) -> bool:
        """Whether a `--fresh` has got no reply yet, so that the earlier ones still count."""
        pool = condition if condition.repeat else condition.pool
        waiting = self._since_fresh(pool, needs_reply=False)
        earlier = [run for run in self._since_fresh(pool, needs_reply=True) if run not in waiting]
        return any(self._has_current_reply(pool, run) for run in earlier)

    def attempts(self, condition: Condition) -> Iterator[Attempt]:
        """The attempts behind `result`: each item's errors, if any, and then its first reply."""
        answered = set()
        for attempt in self._each(condition, self._since_fresh(condition, needs_reply=True)):
            if attempt.item.index not in answered:
                if attempt.scored.fault is None:
                    answered.add(attempt.item.index)
                yield attempt

    def current(self, condition: Condition, run: Run) -> Iterator[Attempt]:
        """One run's records that are not stale, scored against today's items."""
        return self._each(condition, [run])

    def as_recorded(self, task: Task, run: Run) -> list[Scored]:
        return list(self.each_recorded(task, run))

    def each_recorded(self, task: Task, run: Run) -> Iterator[Scored]:
        """One run's records, stale or not, scored against the answers that they hold."""
        [cut] = cut_counts_by_run([self.records(run)])
        for condition in self._conditions(task, [run]) if cut else ():
            [cut] = self._cut_counts(condition, [run])
        asked = run.manifest
        needs_prompt = task_rule(task).reads_prompt and asked.variant in task.variants
        needs_prompt = needs_prompt and asked.data is None
        asker = recorded_asker(task, asked)

        def scored(record: Record) -> Scored | None:
            try:
                found = score_record(asker, record, None, asked.max_tokens, cut)
            except InputError:
                if not (problem := task_rule(asker.task).problem_with(record.expected)):
                    raise
                run.warn(f"{run.folder}: item {record.index} is left out, as its answer {problem}")
                return None
            if not needs_prompt or found.score.actual is None:
                return found
            # Only the prompt shows whether the reply copied it, and a record holds none.
            item = replace(asker.dataset.item(record.index), answer=record.expected)
            return score_record(asker, record, item, asked.max_tokens, cut)

        return filter(None, map(scored, self.records(run)))

    def setups(self, runs: Iterable[Run]) -> list[Setup]:
        """The runs' setups, by name. One that left `models.yaml` keeps its recorded settings."""
        listed = self.listed
        recorded: dict[str, Model] = {}
        for run in runs:
            name = run.manifest.model.name
            if name not in recorded or (name not in listed and self.has_reply(run)):
                recorded[name] = run.manifest.model
        return [listed.get(name) or Setup(recorded[name]) for name in sorted(recorded)]

    def pilot_conditions(self, task: Task) -> list[Condition]:
        """The pilots on record, one condition for each setup."""
        setups = self.setups(self.archive.runs(task.id, "pilot")) if task.generator else []
        return [Condition("pilot", setup, generated(task)) for setup in setups]

    def sweep_conditions(self, task: Task, private: bool = False) -> list[Condition]:
        """The sweeps on record, with the task's own seed. Those on its default items come first."""
        runs = self.archive.runs(task.id, "sweep")
        runs = [n for n in runs if (private if n.manifest.data else n.manifest.seed == task.seed)]
        found = self._conditions(task, runs)
        found.sort(key=lambda each: (not each.dataset.name, not each.dataset.is_default))
        return [replace(each, kind="sweep") for each in found]

    def load_conditions(self, task: Task, private: bool) -> list[Condition]:
        runs = [n for n in self.archive.runs(task.id, "load") if private or not n.manifest.data]
        return [replace(each, kind="load") for each in self._conditions(task, runs)]

    def run_conditions(self, task: Task, private: bool) -> list[Condition]:
        """The conditions of `tasks run` on record. With `private`, own documents come first."""
        runs = self.archive.runs(task.id, "run")
        return self._conditions(task, [run for run in runs if private or not run.manifest.data])

    def latest_own(self, task: Task) -> dict[tuple[DatasetKey, tuple[str, ...]], Run]:
        """For each file of own documents and choice of fields, the last run that read them."""
        found: dict[tuple[DatasetKey, tuple[str, ...]], Run] = {}
        for run in (run for run in self.archive.runs(task.id) if run.manifest.data):
            key, read = run.manifest.dataset_key, tuple(run.manifest.scored_fields)
            within = [n for k, n in found if k == key and (not read or (n and {*n} <= {*read}))]
            found |= {(key, fields): run for fields in (*within, read)}
        return found

    def _conditions(self, task: Task, runs: list[Run]) -> list[Condition]:
        setups = {setup.name: setup for setup in self.setups(runs)}
        asked = [run.manifest for run in runs if run.manifest.variant in task.variants]
        conditions = []
        # Every setup is judged on a file of own documents as any of them last had it.
        latest = self.latest_own(task) if task.has_prompt else {}
        for key, fields in sorted(latest, key=lambda n: (bool(n[1]), -len(n[1]), n)):
            askers = sorted({(m.model.name, m.repeat) for m in asked if m.dataset_key == key})
            if askers and task.fields.keys() >= {*fields}:
                own = self._own_documents(task, fields, latest[key, fields])
                conditions += [Condition("run", setups[name], own, n) for name, n in askers]

        def order(m: Manifest) -> tuple[str, int, str, int, int, int, int]:
            rank, paper = list(task.variants).index(m.variant), PAPERS.index(m.paper)
            return m.model.name, rank, m.variant, m.noise, m.seed, paper, m.repeat

        keys = {order(each) for each in asked if task.generator and not each.data}
        for name, _, variant, noise, seed, paper, repeat in sorted(keys):
            dataset = generated(task, seed, noise, variant, PAPERS[paper])
            conditions.append(Condition("run", setups[name], dataset, repeat))
        return conditions

    def _own_documents(self, task: Task, fields: tuple[str, ...], run: Run) -> OwnDocuments:
        if (key := (task, fields, run)) not in self._own:
            asked, name = run.manifest, str(run.manifest.data)
            arguments, alias = asked.arguments if asked.documents else ["--data", name], ""
            if self._anonymous:
                names = dict.fromkeys(each.manifest.data for each in self.archive.runs(task.id))
                number = list(filter(None, names)).index(name) + 1
                arguments = ["--data", "FILE"]
                alias = f"#{number}" + " (pdf-text)" * name.endswith(PDF_TEXT)
            scored, contents = task.scoring_only(fields), self._contents(run)
            self._own[key] = OwnDocuments(
                scored, task.seed, 0, asked.variant, name, contents, arguments, alias
            )
        return self._own[key]

    def _since_fresh(self, condition: Condition, needs_reply: bool) -> list[Run]:
        """The runs from the last `--fresh` on. That of a pilot replaces runs as well.

        With `needs_reply`, a fresh run that has no reply yet leaves the earlier figures in place.
        """
        deciding = [condition, condition.pool] if condition.kind == "run" else [condition]
        runs = self.archive.runs(condition.task.id)
        runs = [run for run in runs if any(each.covers(run.manifest) for each in deciding)]
        for at in reversed(range(len(runs))):
            if self._replaces(runs[at], condition) and (
                not needs_reply or any(self._has_current_reply(condition, run) for run in runs[at:])
            ):
                runs = runs[at:]
                break
        return [run for run in runs if condition.covers(run.manifest)]

    def _replaces(self, run: Run, condition: Condition) -> bool:
        """Whether it was a `--fresh` on these items. A pilot may have had other defaults."""
        return run.manifest.fresh and (
            condition.kind == "pilot"
            or condition.has_dataset_of(run.manifest)
            or self._has_current_reply(condition, run)
        )

    def result_of(self, result: Result, runs: list[Run]) -> Result:
        """The result, with the current replies of these runs added."""
        for attempt in self._each(result.condition, runs, result.among):
            result.add(attempt)
        return result

    def _each(
        self, condition: Condition, runs: list[Run], among: float = math.inf
    ) -> Iterator[Attempt]:
        """Every attempt at the first `among` items, oldest first."""
        for run, cut in zip(runs, self._cut_counts(condition, runs), strict=True):
            for record, item in self._matching(condition, run, among):
                scored = score_record(condition.asker, record, item, run.manifest.max_tokens, cut)
                yield Attempt(run, item, scored)

    def _matching(
        self, condition: Condition, run: Run, among: float = math.inf
    ) -> Iterator[tuple[Record, Item]]:
        asked = run.manifest
        setup = condition.setup.as_recorded(condition.task, asked.sent, asked.max_tokens)
        if setup is not condition.setup:
            condition = replace(condition, setup=setup)
        for record in self.records(run):
            if item := condition.find_item(record.index, record.fingerprint, among):
                yield record, item

    def _cut_counts(self, condition: Condition, runs: list[Run]) -> list[set[int]]:
        """For each run, the token counts that mark a cut prompt, as the prompts' text confirms."""
        suspected = cut_counts_by_run(map(self.records, runs))
        if not any(suspected):
            return suspected

        def resized(run: Run) -> Iterator[Record]:
            matching = self._matching(condition, run)
            asked = ((n, condition.asker.request(item, seen_in(n))) for n, item in matching)
            sizes = {record.index: dense_bytes(request.messages) for record, request in asked}
            for record in self.records(run):
                yield replace(record, prompt_bytes=sizes.get(record.index, record.prompt_bytes))

        confirmed = cut_counts_by_run(map(resized, runs))
        return [one & other for one, other in zip(suspected, confirmed, strict=True)]

    def has_reply(self, run: Run) -> bool:
        return any(record.reply.fault is None for record in self.records(run))

    def _has_current_reply(self, condition: Condition, run: Run) -> bool:
        return any(each.scored.fault is None for each in self.current(condition, run))


def recorded_asker(task: Task, asked: Manifest) -> Asker:
    """How a run asked, whatever its entry says today."""
    kind = Generated if asked.paper == "text" else OnPaper
    task = _as_scored(task, asked)
    dataset = kind(task, asked.seed, asked.noise, asked.variant, asked.data, paper=asked.paper)
    return Asker(Setup(asked.model), dataset)


def _as_scored(task: Task, asked: Manifest) -> Task:
    """The task with the fields that a run scored, since it holds no answers for the others."""
    return task.scoring_only([name for name in asked.scored_fields if name in task.fields])
