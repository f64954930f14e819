"""The current evidence as rows, for a spreadsheet or a program."""

import csv
import io
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, BinaryIO, Literal

from framework.analysis.evidence import Condition, gather, models_on_record, replay
from framework.analysis.levels import Level
from framework.analysis.patterns import wrong_fields
from framework.analysis.status import task_status
from framework.analysis.sweeps import task_sweeps
from framework.analysis.tally import Scored
from framework.archive.store import Archive, Run
from framework.report.portal.deployments import dates, without_credentials
from framework.report.portal.outlook import result_verdict
from framework.report.portal.results import conditions_run, task_results
from framework.report.terminal import inert
from framework.spec.errors import InputError, Place
from framework.spec.task import Task
from framework.spec.workspace import Workspace

Row = dict[str, Any]
Table = Literal["replies", "summary", "levels"]

_ASKED = ("task", "model", "kind", "data", "seed", "noise", "variant", "repeat")
COLUMNS: dict[Table, tuple[str, ...]] = {
    "replies": (
        *(*_ASKED, "concurrency", "phase", "index", "outcome", "wrong_fields", "note"),
        *("expected", "actual", "reply", "reasoning", "finish_reason", "prompt_tokens"),
        *("completion_tokens", "ttft_s", "latency_s", "tags", "document", "run"),
    ),
    "summary": (
        *(*_ASKED, "title", "state", "state_models", "sent", "correct", "wrong", "malformed"),
        *("truncated", "empty", "errors", "accuracy", "low", "high", "done", "done_low"),
        *("done_high", "target", "fitness", "hold", "basis", "about", "date"),
    ),
    "levels": (
        *(*_ASKED, *(each.name for each in fields(Level)), "capacity", "at_least", "knee"),
        *("limit", "max_latency_s", "forced", "about", "date"),
    ),
}

_SUFFIXES = {".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}
_FORMULA = re.compile(r"[\t\n]|[\s\ufeff]*[-=+@－＝＋＠]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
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
    workspace: Workspace,
    task_ids: Sequence[str],
    table: Table,
    private: bool,
    left_out: Callable[[InputError], None],
) -> Iterator[Row]:
    """A broken task is an error if it was named, and is otherwise left out whole."""
    archive = Archive(workspace.runs)
    _ = workspace.models, archive.all  # a fault in these is no one task's
    tasks = [workspace.task(each) for each in dict.fromkeys(task_ids)]
    if not tasks:
        tasks, broken = workspace.tasks()
        for error in broken.values():
            left_out(error)
    rows_of = {"replies": _replies, "summary": _summary, "levels": _levels}[table]

    def rows() -> Iterator[Row]:
        for task in (task for task in tasks if task.generator):
            try:
                yield from list(rows_of(workspace, archive, task, private))
            except InputError as error:
                if task_ids:
                    raise
                left_out(error)

    return rows()


def _asked(condition: Condition) -> Row:
    data = condition.data.name if condition.data else None
    values = (condition.task.id, condition.model.name, condition.kind, data, condition.seed)
    how = (condition.noise, condition.variant, condition.repeat)
    return dict(zip(_ASKED, (*values, *how), strict=True))


def _replies(workspace: Workspace, archive: Archive, task: Task, private: bool) -> Iterator[Row]:
    piloted = models_on_record(workspace, archive.runs(task.id, "pilot"))
    conditions = [Condition.default("pilot", task, model) for model in piloted]
    for condition in conditions + conditions_run(workspace, archive, task, private):
        yield from (_reply(condition, *each) for each in _standing_replies(archive, condition))
    for sweep in task_sweeps(workspace, archive, task):
        for run in sweep.runs:
            for scored in filter(None, replay(sweep.condition, run)):
                yield _reply(sweep.condition, run, scored)


def _standing_replies(archive: Archive, condition: Condition) -> list[tuple[Run, Scored]]:
    """One for each item: an error stands only until there is a reply."""
    last: dict[int, tuple[Run, Scored]] = {}
    gather(archive, condition, on_reply=lambda run, got: last.update({got.item.index: (run, got)}))
    return [last[index] for index in sorted(last)]


def _reply(condition: Condition, run: Run, scored: Scored) -> Row:
    record, reply, score = scored.record, scored.record.reply, scored.score
    first = reply.first_token
    return _asked(condition) | {
        "concurrency": run.manifest.concurrency,
        "phase": record.timing.phase if record.timing else None,
        "index": scored.item.index,
        "outcome": score.outcome,
        "wrong_fields": sorted(wrong_fields(score)) or None,
        "note": without_credentials(score.note) or None,
        "expected": scored.item.answer,
        "actual": score.actual,
        "reply": reply.text,
        "reasoning": reply.reasoning,
        "finish_reason": reply.finish_reason,
        "prompt_tokens": record.tokens("prompt"),
        "completion_tokens": record.tokens("completion"),
        "ttft_s": None if first is None else round(first - reply.started, 6),
        "latency_s": round(reply.ended - reply.started, 6),
        "tags": scored.item.tags or None,
        "document": scored.item.document,
        "run": run.folder.name,
    }


def _deployed(runs: Sequence[Run]) -> Row:
    return {"about": without_credentials(runs[-1].manifest.model.about), "date": dates(runs)[1]}


def _summary(workspace: Workspace, archive: Archive, task: Task, private: bool) -> Iterator[Row]:
    status, target = task_status(workspace, archive, task), workspace.thresholds.target
    found = task_results(workspace, archive, status, [], private)
    for result in found.results:
        counts, done = result.counts, result.interval
        accuracy = counts.interval(result.confidence)
        yield {
            **_asked(result.condition),
            "title": task.title,
            "state": status.state,
            "state_models": ", ".join(each.name for each in status.verdict.usable),
            **asdict(counts),
            "accuracy": counts.correct / counts.scored if counts.scored else None,
            "low": accuracy.low if counts.scored else None,
            "high": accuracy.high if counts.scored else None,
            "done": counts.correct / counts.sent if counts.sent else None,
            "done_low": done.low if counts.sent else None,
            "done_high": done.high if counts.sent else None,
            "target": target,
            "fitness": result_verdict(result, target),
            "hold": result.hold,
            "basis": any(result is each for each in found.bases),
            **_deployed(result.evidence.runs),
        }


def _levels(workspace: Workspace, archive: Archive, task: Task, private: bool) -> Iterator[Row]:
    for sweep in task_sweeps(workspace, archive, task):
        result = sweep.result
        for level, run in zip(sweep.levels, sweep.runs, strict=True):
            yield {
                **_asked(sweep.condition),
                **asdict(level),
                "error": level.error and without_credentials(level.error),
                **{key: getattr(result, key) for key in ("capacity", "at_least", "knee", "limit")},
                "max_latency_s": sweep.plan.max_latency_s,
                "forced": sweep.plan.forced,
                **_deployed([run]),
            }


def csv_cell(value: Any) -> str | int | float:
    """Text that a spreadsheet would run gets a leading apostrophe. Unknown is an empty cell."""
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


def write_rows(rows: Iterable[Row], table: Table, form: str, stream: BinaryIO) -> int:
    """Bytes, so that no system changes the line ends. Returns the number of rows."""

    def csv_line(cells: Iterable[Any]) -> str:
        csv.writer(line := io.StringIO()).writerow(map(csv_cell, cells))
        return line.getvalue()

    def json_line(row: Row) -> str:
        line = json.dumps(row, ensure_ascii=False)
        return _UNSAFE_IN_JSON.sub(lambda char: f"\\u{ord(char[0]):04x}", line) + "\n"

    columns, count = COLUMNS[table], 0
    if form == "csv":
        stream.write(csv_line(columns).encode("utf-8-sig"))
    for row in rows:
        line = csv_line(row[name] for name in columns) if form == "csv" else json_line(row)
        stream.write(line.encode())
        count += 1
    stream.flush()
    return count


def write_file(rows: Iterable[Row], table: Table, form: str, out: Path) -> int:
    """Streamed beside the file and then renamed, so that a failure leaves the last export."""
    if out.exists() and not out.is_file():
        raise InputError("this is not a file", Place(out), "Give --out a file's name.")
    out.parent.mkdir(parents=True, exist_ok=True)
    draft = out.with_name(f".{out.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("wb") as stream:
            count = write_rows(rows, table, form, stream)
        draft.replace(out)
    finally:
        draft.unlink(missing_ok=True)
    return count
