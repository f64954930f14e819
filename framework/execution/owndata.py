"""A user's own documents and answers, checked in full before anything is sent."""

import json
from collections.abc import Callable, Container, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from framework.analysis.owncopy import OwnData
from framework.scoring import make_scorer
from framework.scoring.schema import schema_check
from framework.scoring.soundness import answer_problem
from framework.spec import limits
from framework.spec.csvfile import header_key, read_csv
from framework.spec.errors import InputError, Place
from framework.spec.jsonlines import read_json_lines
from framework.spec.task import Task
from framework.spec.textfile import read_text
from framework.synthesis.cells import cell_text, cell_value, final_line_value, json_value
from framework.synthesis.item import Item
from framework.synthesis.maker import item_maker
from framework.synthesis.promptvalues import PromptValues

_DOCUMENT = ("document", "文書", "本文")
_ANSWER = ("answer", "正解")
_PROBLEMS_SHOWN = 20

# Where a row is, and a function that reads its document, answer and other values.
_Row = tuple[str, Callable[[], dict[str, Any]]]


def read_own_data(task: Task, path: Path, variant: str | None, root: Path) -> OwnData:
    maker, fails_schema = item_maker(task), schema_check(task.schema or {})
    scorer = make_scorer(task.scoring, task.schema)
    is_json = path.suffix.lower() in (".jsonl", ".json", ".ndjson")
    rows = (
        _json_rows(path)
        if is_json or read_text(path).lstrip()[:1] == "{"
        else _csv_rows(task, path)
    )
    prompt_values = PromptValues(maker, variant)
    items: list[Item] = []
    given: list[dict[str, Any]] = []
    problems, first_seen = [], dict[str, str]()
    for where, read in rows:
        try:
            entry = read()
            document, answer = _document(entry), entry["answer"]
            if problem := fails_schema(answer):
                raise ValueError(f"the answer fails the schema: {problem}")
            if problem := answer_problem(task.scoring, scorer, answer):
                raise ValueError(f"the answer {problem}")
            tags = _tags(entry.get("tags"))
            columns = prompt_values.given(entry)
            values = prompt_values.read(columns | {"answer": answer})
        except (ValueError, TypeError, InputError) as error:
            problems.append(f"{where}: {error}")
            continue
        try:
            messages = maker.ask_about(document, values, variant)
        except InputError as error:
            lacking = [name for name in prompt_values.needed if name not in values]
            problem = "\n  ".join(map(prompt_values.described, lacking)) or error.problem
            fix = (
                "Give each as a column or key (a list as JSON), "
                f"or copy the task and reword {error.place}."
            )
            raise InputError(
                f"{where}: the prompt needs more than the document:\n  {problem}", Place(path), fix
            ) from error
        if (earlier := first_seen.setdefault(json.dumps(messages), where)) != where:
            problems.append(f"{where}: the same document as {earlier}, which would count twice")
        given.append(columns)
        items.append(Item(len(items), document, messages, answer, tags))
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        listed = "\n  ".join(problems[:_PROBLEMS_SHOWN] + [f"and {more} more"] * (more > 0))
        raise InputError(f"nothing was sent, as these cannot be used:\n  {listed}", Place(path))
    if not items:
        raise InputError("the file holds no documents", Place(path))
    return OwnData(_name(path.resolve(), root.resolve()), items, given)


def _name(path: Path, root: Path) -> str:
    """With its folder, or April's orders.csv would be taken for an earlier form of May's."""
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def _document(entry: Mapping[str, Any]) -> str:
    document = entry.get("document")
    if not isinstance(document, str) or not document.strip():
        raise ValueError("there is no document text")
    if len(document) > limits.DOCUMENT_CHARS:
        raise ValueError(f"the document is longer than {limits.DOCUMENT_CHARS:,} characters")
    if entry.get("answer") in (None, ""):
        raise ValueError("there is no answer")
    return document.replace("\r\n", "\n").strip("\n")


def _standard(entry: Mapping[str, Any], fields: Container[str] = ()) -> dict[str, Any]:
    """With the keys `document` and `answer`. A column of `fields` is part of the answer."""
    found = dict(entry)
    for name, aliases in (("document", _DOCUMENT), ("answer", _ANSWER)):
        keys = [key for key in entry if header_key(key) in aliases and key not in fields]
        if len(keys) > 1:
            raise ValueError(f"{' and '.join(keys)} could each be the {name}; keep one")
        found[name] = found.pop(keys[0]) if keys else None
    return found


def _tags(given: Any) -> dict[str, Any]:
    """An object names its tags; a word or a list is one tag."""
    if isinstance(given, str) and given.lstrip().startswith(("{", "[")):
        given = json_value(given)
    return given if isinstance(given, dict) else {"tags": given} if given else {}


def _json_rows(path: Path) -> Iterator[_Row]:
    for line, entry in read_json_lines(path):
        yield f"line {line}", partial(_standard, entry)


def _csv_rows(task: Task, path: Path) -> Iterator[_Row]:
    """The answer is one column, or one column for each field of the schema."""
    schema = task.schema or {}
    fields: Mapping[str, Any] = schema.get("properties", {})
    has_dates = task.scoring == "final-line" and any(
        type(item_maker(task).truth(index).answer) is not int for index in range(12)
    )

    def is_header(names: list[str]) -> bool:
        whole = bool(fields) and all(header_key(name) in names for name in fields)
        return any(name in names for name in _DOCUMENT) and (
            whole or any(a in names for a in _ANSWER)
        )

    def read(cells: dict[str, str]) -> dict[str, Any]:
        columns = [header_key(name) for name in fields]
        # A field may itself be named `answer`; an object there is still the whole answer.
        is_whole = any(cells.get(name, "").lstrip().startswith("{") for name in _ANSWER)
        entry = _standard(cells, columns if cells.keys() >= set(columns) and not is_whole else ())
        if entry["answer"] is None:
            # Where every field may be null, a row not yet filled in would pass for an answer.
            if not any(cells[column].strip() for column in columns):
                raise ValueError("there is no answer; if every field is null, write null in one")
            entry["answer"] = {name: _field(name, cells, schema) for name in fields}
        elif task.scoring == "json" and entry["answer"].strip():
            entry["answer"] = json_value(entry["answer"])
        elif task.scoring == "final-line":
            entry["answer"] = final_line_value(cell_text(entry["answer"]), has_dates)
        else:
            entry["answer"] = cell_text(entry["answer"])
        return entry

    wanted = "the columns document and answer" + f", or document, {', '.join(fields)}" * bool(
        fields
    )
    for number, cells in read_csv(path, is_header, wanted):
        yield f"row {number}", partial(read, cells)


def _field(name: str, cells: Mapping[str, str], schema: Mapping[str, Any]) -> Any:
    try:
        return cell_value(cells[header_key(name)], schema["properties"][name], schema)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error
