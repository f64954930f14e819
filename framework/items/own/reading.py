"""Read a user's own documents and answers, and check them all before anything is sent."""

import json
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from framework import limits
from framework.errors import InputError, Place
from framework.files import read_json_lines, read_text
from framework.items.item import Item
from framework.items.maker import item_maker
from framework.items.own.documents import OwnDocuments
from framework.items.own.inputs import PromptInputs
from framework.scoring import Rule, task_rule
from framework.scoring.cells import cell_value, json_cell
from framework.scoring.schema import answer_check
from framework.spec.task import Task
from framework.tables import header_key, read_table

_JSON_SUFFIXES = (".jsonl", ".json", ".ndjson")
_DOCUMENT = ("document", "文書", "本文")
_ANSWER = ("answer", "正解")
_PROBLEMS_SHOWN = 20

# Where a row is, and a function that reads its document, answer and other values.
_Row = tuple[str, Callable[[], dict[str, Any]]]


def read_documents(task: Task, path: Path, variant: str | None, root: Path) -> OwnDocuments:
    """Read a CSV or JSON lines file. If any rows are bad, the error lists them."""
    maker, rule = item_maker(task), task_rule(task)
    inputs, fails_schema = PromptInputs(maker, variant), answer_check(rule.schema)
    is_json = path.suffix.lower() in _JSON_SUFFIXES or read_text(path).lstrip().startswith("{")
    items: list[Item] = []
    problems, first_seen = [], dict[str, str]()
    rows = _json_rows(path) if is_json else _csv_rows(path, rule, inputs.answers)
    for where, read in rows:
        try:
            entry = read()
            document, answer = _document(entry), entry["answer"]
            if problem := fails_schema(answer):
                raise ValueError(f"the answer fails the schema: {problem}")
            if problem := rule.problem_with(answer):
                raise ValueError(f"the answer {problem}")
            tags, given = _tags(entry.get("tags")), inputs.given(entry)
            values = inputs.read(given) | {"answer": answer}
        except (ValueError, TypeError, InputError) as error:
            problems.append(f"{where}: {error}")
            continue
        try:
            messages = maker.ask_about(document, values, variant)
        except InputError as error:
            lacking = [name for name in inputs.needed if name not in values]
            problem = "\n  ".join(map(inputs.describe, lacking)) or error.problem
            fix = (
                "Give each as a column or key (a list as JSON), "
                f"or copy the task and reword {error.place}."
            )
            raise InputError(
                f"{where}: the prompt needs more than the document:\n  {problem}", Place(path), fix
            ) from error
        if (earlier := first_seen.setdefault(json.dumps(messages), where)) != where:
            problems.append(f"{where}: the same document as {earlier}, which would count twice")
        items.append(Item(len(items), document, messages, answer, tags, inputs=given))
    if problems:
        if len(problems) > _PROBLEMS_SHOWN:
            problems[_PROBLEMS_SHOWN:] = [f"and {len(problems) - _PROBLEMS_SHOWN} more"]
        listed = "\n  ".join(problems)
        raise InputError(f"nothing was sent, as these cannot be used:\n  {listed}", Place(path))
    if not items:
        raise InputError("the file holds no documents", Place(path))
    name = _archive_name(path.resolve(), root.resolve())
    return OwnDocuments(task, task.seed, 0, task.variant(variant), name, items)


def _archive_name(path: Path, root: Path) -> str:
    """The file's name in the archive. It includes the folder: two files may share a base name."""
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


def _with_standard_keys(entry: Mapping[str, Any], fields: Container[str] = ()) -> dict[str, Any]:
    """The row with its aliases renamed to `document` and `answer`, except those in `fields`."""
    found = dict(entry)
    for name, aliases in (("document", _DOCUMENT), ("answer", _ANSWER)):
        keys = [key for key in entry if header_key(key) in aliases and key not in fields]
        if len(keys) > 1:
            raise ValueError(f"{' and '.join(keys)} could each be the {name}; keep one")
        found[name] = found.pop(keys[0]) if keys else None
    return found


def _tags(given: Any) -> dict[str, Any]:
    """The tags of a row. An object names them; a word or a list is one tag."""
    if isinstance(given, str) and given.lstrip().startswith(("{", "[")):
        given = json_cell(given)
    if isinstance(given, dict):
        return given
    return {"tags": given} if given else {}


def _json_rows(path: Path) -> Iterator[_Row]:
    for line, entry in read_json_lines(path):
        yield f"line {line}", partial(_with_standard_keys, entry)


def _csv_rows(path: Path, rule: Rule, examples: Sequence[Any]) -> Iterator[_Row]:
    """The rows of a table whose answer is one column, or one column for each field."""
    schema = rule.schema
    fields: Mapping[str, Any] = schema.get("properties", {})
    columns = [header_key(name) for name in fields]

    def is_header(names: list[str]) -> bool:
        has_fields = bool(fields) and all(column in names for column in columns)
        has_answer = has_fields or any(name in names for name in _ANSWER)
        return has_answer and any(name in names for name in _DOCUMENT)

    def read(cells: dict[str, str]) -> dict[str, Any]:
        # A field may itself be named `answer`; an object there is still the whole answer.
        is_whole = any(cells.get(name, "").lstrip().startswith("{") for name in _ANSWER)
        is_by_field = cells.keys() >= set(columns) and not is_whole
        entry = _with_standard_keys(cells, columns if is_by_field else ())
        if entry["answer"] is None:
            # If every field may be null, an unfilled row would look like a valid answer.
            if not any(cells[column].strip() for column in columns):
                raise ValueError("there is no answer; if every field is null, write null in one")
            entry["answer"] = {name: _field(name, cells, schema) for name in fields}
        else:
            entry["answer"] = rule.read_cell(entry["answer"], examples)
        return entry

    wanted = "the columns document and answer"
    if fields:
        wanted += f", or document, {', '.join(fields)}"
    for number, cells in read_table(path, is_header, wanted):
        yield f"row {number}", partial(read, cells)


def _field(name: str, cells: Mapping[str, str], schema: Mapping[str, Any]) -> Any:
    try:
        return cell_value(cells[header_key(name)], schema["properties"][name], schema)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error
