"""Exports the results as CSV or JSON lines."""

import csv
import io
import json
import pickle
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, fields
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, Literal

from framework.archive.format import Manifest
from framework.archive.store import Run
from framework.errors import InputError, Place
from framework.files import replacing
from framework.items.own.documents import OwnDocuments
from framework.load.day.recorded import standing_runs
from framework.load.inventory import counts_of, task_entries
from framework.load.level import Level
from framework.load.recorded import other_sweeps, task_sweeps
from framework.report import verdicts
from framework.report.deployments import dates, without_credentials
from framework.report.rates import unchecked_json
from framework.report.terminal import inert, json_line, local
from framework.results.fitness import exported_fitness, hold, is_basis
from framework.results.history import History, LeftOut
from framework.results.overview import task_overview
from framework.results.rates import unchecked
from framework.results.result import Attempt, Condition, Scored
from framework.scoring import Difference, task_rule, visible_text
from framework.scoring.rule import wrong_fields
from framework.spec.task import Task
from framework.words import phrase

Row = dict[str, Any]
Table = Literal["replies", "summary", "levels", "misses"]

_CONDITION = ("task", "model", "kind", "data", "seed", "noise", "variant", "repeat")
COLUMNS: dict[Table, tuple[str, ...]] = {
    "replies": (
        *(*_CONDITION, "concurrency", "phase", "index", "outcome", "wrong_fields", "note"),
        *("expected", "actual", "reply", "reasoning", "finish_reason", "prompt_tokens"),
        *("completion_tokens", "ttft_s", "latency_s", "tags", "document", "run", "supplied"),
        *("current", "paper", "ocr", "ocr_s", "name", "scored_fields", "scale"),
    ),
    "summary": (
        *(*_CONDITION, "title", "state", "state_models", "sent", "correct", "wrong", "malformed"),
        *("truncated", "empty", "errors", "accuracy", "low", "high", "done", "done_low"),
        *("done_high", "target", "fitness", "hold", "basis", "about", "date", *verdicts.FIELDS),
        *("accepted", "silent_errors", "silent_at_most", "run", "current", "paper"),
    ),
    "levels": (
        *(*_CONDITION, *(each.name for each in fields(Level)), "capacity", "at_least", "knee"),
        *("limit", "max_latency_s", "forced", "about", "date", "current", "paper"),
        *("scored_fields", "reuse"),
    ),
    "misses": (
        *("task", "model", "data", "row", "id", "file", "outcome", "differences", "document"),
        *("expected", "got", "ocr", "tags", "index", "scored_fields", "seed", "noise", "variant"),
        "paper",
    ),
}

_SUFFIXES = {".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}
_FORMULA = re.compile(r"[\t\n]|[\s\ufeff]*[-=+@－＝＋＠]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
_ROWS_AHEAD = 2_000  # so that a broken task shows before any of its rows is written
_CELL_UNITS = 32_000  # Excel spills a cell of over 32,767 UTF-16 units into the next row


def choose_format(named: str | None, out: Path | None, as_json: bool = False) -> str:
    if named is not None and named not in ("csv", "jsonl"):
        raise InputError(f"there is no format '{named}'", fix="Use --format csv or jsonl.")
    if out is None:
        if as_json and named == "csv":
            raise InputError("--json and --format csv both claim the output", fix="Add --out FILE.")
        return named or ("jsonl" if as_json else "csv")
    if chosen := named or _SUFFIXES.get(out.suffix.lower()):
        return chosen
    fix = "End it in .csv or .jsonl, or give --format."
    raise InputError("the file's name does not tell its format", Place(out), fix)


def export_rows(
    history: History,
    task_ids: Sequence[str],
    table: Table,
    private: bool,
    left_out: LeftOut,
    every: bool = False,
) -> Iterator[Row]:
    """The rows of the named tasks, or of all. A broken task is an error only if it was named.

    With `every`, the rows that no longer count follow each task's current ones.
    """
    rows_of = {
        "replies": _reply_rows,
        "summary": _summary_rows,
        "levels": _level_rows,
        "misses": _miss_rows,
    }[table]

    def task_rows(task: Task) -> Iterator[Row]:
        rows = rows_of(history, task, private, every)
        return chain(list(islice(rows, _ROWS_AHEAD)), rows)

    named = [history.workspace.task(each) for each in dict.fromkeys(task_ids)]
    return chain.from_iterable(
        map(task_rows, named) if named else history.each_task(task_rows, left_out)
    )


def _condition_cells(condition: Condition) -> Row:
    dataset = condition.dataset
    who = (condition.task.id, condition.setup.name, condition.kind)
    what = (dataset.name, dataset.seed, dataset.noise, dataset.variant, condition.repeat)
    more = {"paper": dataset.paper, "scored_fields": list(dataset.task.scored_fields) or None}
    return dict(zip(_CONDITION, (*who, *what), strict=True)) | more


def _recorded_cells(asked: Manifest) -> Row:
    who = (asked.task, asked.model.name, asked.kind)
    what = (asked.data, asked.seed, asked.noise, asked.variant, asked.repeat)
    more = {"paper": asked.paper, "scored_fields": asked.scored_fields or None}
    return dict(zip(_CONDITION, (*who, *what), strict=True)) | more


def _visible(history: History, task: Task, private: bool) -> list[Run]:
    runs = history.archive.runs(task.id) if task.has_prompt else []
    return [run for run in runs if private or run.manifest.data is None]


def _by_item(rows: Iterable[Row]) -> Iterator[Row]:
    """Each item's last row, in order. They wait packed, and share their document with the item."""
    waiting, keys = {}, list[str]()
    for row in rows:
        document, keys = row.pop("document"), list(row)
        waiting[row["index"]] = document, pickle.dumps(list(row.values()))
    for document, packed in map(waiting.pop, sorted(waiting)):
        yield dict(zip(keys, pickle.loads(packed), strict=True), document=document)


def _reply_rows(history: History, task: Task, private: bool, every: bool) -> Iterator[Row]:
    written = set()
    for row in _current_rows(history, task, private):
        written.add(row["record"])
        yield row
    for run in _visible(history, task, private) if every else ():
        for scored in history.as_recorded(task, run):
            record, cells = scored.record, _reply_cells(run, scored)
            if cells["record"] not in written:
                # A record holds its answer, but not the document, which may have changed since.
                about = {"index": record.index, "expected": record.expected, "tags": None}
                about |= {"document": None, "name": None, "current": False}
                yield _recorded_cells(run.manifest) | cells | about


def _current_rows(history: History, task: Task, private: bool) -> Iterator[Row]:
    def row(condition: Condition, attempt: Attempt) -> Row:
        run, item, scored = attempt
        about = {"index": item.index, "expected": item.answer, "tags": item.tags or None}
        about |= {"document": item.document, "name": item.name or None, "current": True}
        return _condition_cells(condition) | _reply_cells(run, scored) | about

    conditions = history.pilot_conditions(task) + history.run_conditions(task, private)
    for condition in sorted(conditions, key=lambda each: not each.dataset.name):
        # One row an item: an error stands only until there is a reply.
        yield from _by_item(row(condition, each) for each in history.attempts(condition))
    for sweep in task_sweeps(history, task, private):
        for run in sweep.runs:
            yield from (row(sweep.condition, n) for n in history.current(sweep.condition, run))
    loaded = history.load_conditions(task, private)
    standing = standing_runs(history) if loaded else set()
    for condition in loaded:
        for run in (run for run in history.runs(condition) if run in standing):
            yield from (row(condition, each) for each in history.current(condition, run))


def _miss_rows(history: History, task: Task, private: bool, every: bool) -> Iterator[Row]:
    """Each miss behind a verdict on own documents. If there is none such, behind the others."""
    overview = task_overview(history, task, private=True)
    for judgement in overview.own or overview.judgements:
        attempts = history.attempts(condition := judgement.evidence.condition.pool)
        misses = (n for n in attempts if n.scored.score.outcome not in ("correct", "error"))
        yield from _by_item(_miss_row(condition, each) for each in misses)


def _miss_row(condition: Condition, attempt: Attempt) -> Row:
    dataset, (_, item, (record, score, *_)) = condition.dataset, attempt
    known = dataset.rows[item.index].values if isinstance(dataset, OwnDocuments) else {}
    got = task_rule(dataset.task).scored(score.actual)
    return _condition_cells(condition) | {
        **{key: known.get(key) for key in ("row", "id", "file")},
        "outcome": score.outcome,
        "differences": "\n".join(map(_difference, score.differences)) or score.note,
        "document": item.document or known.get("file"),
        "expected": item.answer,
        "got": visible_text(record.reply.text) if got is None else got,
        "ocr": record.reply.ocr,
        "tags": item.tags or None,
        "index": item.index,
    }


def _difference(found: Difference) -> str:
    got, expected = (
        json.dumps(each, ensure_ascii=False) for each in (found.actual, found.expected)
    )
    field = found.field or phrase("result.answer")
    return local(phrase("result.difference", field=field, actual=got, expected=expected))


def _reply_cells(run: Run, scored: Scored) -> Row:
    record, score, *_ = scored
    reply, first = record.reply, record.reply.first_token
    is_supplied, load = run.manifest.model.is_supplied, run.manifest.load
    return {
        "concurrency": None if load else run.manifest.concurrency,
        "scale": load.scale if load and load.seconds else None,
        "phase": record.phase,
        "outcome": score.outcome,
        "wrong_fields": sorted(wrong_fields(score)) or None,
        "note": without_credentials(score.note) or None,
        "actual": score.actual,
        "reply": reply.text,
        "reasoning": reply.reasoning,
        "finish_reason": reply.finish_reason,
        "prompt_tokens": reply.tokens("prompt"),
        "completion_tokens": reply.tokens("completion"),
        "ttft_s": None if first is None else round(first - record.due, 6),
        "latency_s": None if is_supplied else round(reply.ended - record.due, 6),
        "ocr": reply.ocr,
        "ocr_s": None if reply.ocr is None else round(reply.ocr_s, 6),
        "run": run.folder.name,
        "supplied": is_supplied,
        "record": (run.folder.name, record.index, reply.started),  # identifies it; not a column
    }


def _deployment_cells(runs: Sequence[Run]) -> Row:
    abouts = dict.fromkeys(without_credentials(run.manifest.model.about) for run in runs)
    return {"about": " + ".join(filter(None, abouts)), "date": dates(runs)[1]}


def _summary_rows(history: History, task: Task, private: bool, every: bool) -> Iterator[Row]:
    overview, thresholds = task_overview(history, task, private), history.thresholds
    status = overview.status
    for result, judgement in overview.results.items():
        counts, shares = result.counts, unchecked_json(unchecked(judgement))
        accuracy = counts.interval(thresholds.confidence)
        done = counts.done_interval(thresholds.confidence)
        yield {
            **_condition_cells(result.condition),
            "title": task.title,
            "state": status.state,
            "state_models": ", ".join(each.name for each in status.usable),
            **asdict(counts),
            "accuracy": counts.correct / counts.scored if counts.scored else None,
            "low": accuracy.low if counts.scored else None,
            "high": accuracy.high if counts.scored else None,
            "done": counts.correct / counts.sent if counts.sent else None,
            "done_low": done.low if counts.sent else None,
            "done_high": done.high if counts.sent else None,
            "target": thresholds.target,
            "fitness": exported_fitness(result, thresholds),
            "hold": hold(result),
            "basis": is_basis(result, list(overview.results)),
            **_deployment_cells(result.runs),
            **verdicts.verdict_fields(judgement),
            **{key: shares[key] for key in ("accepted", "silent_errors", "silent_at_most")},
            "run": None,
            "current": True,
        }
    visible = {run for run in _visible(history, task, private) if every and not run.manifest.timed}
    for entry in task_entries(history, task) if visible else ():
        if entry.run in visible and entry.standing in ("stale", "replaced"):
            run, counts = entry.run, counts_of(history.as_recorded(task, entry.run))
            yield dict.fromkeys(COLUMNS["summary"]) | {
                **_recorded_cells(run.manifest),
                "title": task.title,
                **asdict(counts),
                "accuracy": counts.correct / counts.scored if counts.scored else None,
                **_deployment_cells([run]),
                "run": run.folder.name,
                "current": False,
            }


def _level_rows(history: History, task: Task, private: bool, every: bool) -> Iterator[Row]:
    current = task_sweeps(history, task, private)
    for sweep in current + (other_sweeps(history, task, current, private) if every else []):
        finding = sweep.finding
        for level in sweep.levels:
            yield {
                **_condition_cells(sweep.condition),
                **asdict(level),
                "error": level.error and without_credentials(level.error),
                **{key: getattr(finding, key) for key in ("capacity", "at_least", "knee", "limit")},
                "max_latency_s": sweep.plan.max_latency_s,
                "forced": sweep.plan.forced,
                "reuse": sweep.plan.reuse,
                **_deployment_cells(sweep.measured[level.concurrency].runs),
                "current": any(sweep is each for each in current),
            }


def write_rows(rows: Iterable[Row], table: Table, form: str, stream: BinaryIO) -> int:
    """Write the rows and return their number. It writes bytes, so line ends are not converted."""

    def csv_line(cells: Iterable[Any]) -> str:
        csv.writer(line := io.StringIO()).writerow(map(csv_cell, cells))
        return line.getvalue()

    columns, count = COLUMNS[table], 0
    if form == "csv":
        stream.write(csv_line(columns).encode("utf-8-sig"))
    for row in rows:
        cells = {name: row[name] for name in columns}
        line = csv_line(cells.values()) if form == "csv" else json_line(cells)
        stream.write(line.encode())
        count += 1
    stream.flush()
    return count


def write_file(rows: Iterable[Row], table: Table, form: str, out: Path) -> int:
    """Write the rows to a file and return their number. A failure keeps the old file."""
    if out.exists() and not out.is_file():
        raise InputError("this is not a file", Place(out), "Give --out a file's name.")
    with replacing(out) as draft, draft.open("wb") as stream:
        return write_rows(rows, table, form, stream)


def csv_cell(value: Any) -> str | int | float:
    """A value as a cell. None is empty, and text that looks like a formula gets an apostrophe."""
    if value is None:
        return ""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    text = inert(text.replace("\r\n", "\n"))
    if len(units := text.encode("utf-16-le")) > 2 * _CELL_UNITS:
        kept = units[: 2 * _CELL_UNITS].decode("utf-16-le", "ignore")
        text = f"{kept}[+{len(text) - len(kept)} characters]"
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text
