"""`tasks new --from-data`: a task with no generator, from a file of documents and answers."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

from framework.errors import InputError, Place, suggest
from framework.items.own.answers import cell_as_text, is_blank
from framework.items.own.files import is_file_name
from framework.items.own.reading import archive_name
from framework.items.own.sheets import Columns, find_sheet, read_entries
from framework.scoring.cells import cell_text, cell_value, json_cell
from framework.scoring.dates import is_date
from framework.scoring.normalize import normalized
from framework.spec.task import INPUT_CHARS, OwnData
from framework.tables import header_key, quoted

_Cells = dict[str, list[Any]]  # by header

_MOST_ROWS = 100_000  # that are looked at
_BESIDES = ("document", "file", "id", "tags")  # what a column may hold besides an answer
_PAGE_CHARS = 2_000
_FIX = "Say what the columns hold, like --columns HEADER=document,HEADER=answer."
_MOST_LABELS, _FEW_LABELS, _LABEL_CHARS = 200, 10, 30
_LABELS = re.compile(r"(gold_)?label|category|class|ラベル|分類|カテゴリー?|区分|判定")
_IDS = re.compile(r"no\.?|#|(管理|整理)?番号|通番|連番|.*_id")
_CODES = re.compile(r"番号|コード|電話|(^|_)(no|number|code|id|tel|phone|zip)\.?$")
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array"}
_KINDS = {
    "label": (
        "classification",
        "文書に当てはまるものを1つ選び、その語だけを答えてください。",
    ),
    "json": (
        "extraction",
        "文書から次の項目を読み取り、JSONだけを出力してください。",
    ),
    "text": ("rewriting", "文書を次の規則で書き換え、その全文だけを出力してください。"),
}
_TYPES_JA = {
    "string": "文字列",
    "integer": "整数",
    "number": "数値",
    "boolean": "true または false",
    "array": "配列",
    "object": "オブジェクト",
    "null": "記載がなければ null",
}


def task_text(task_id: str, data: OwnData, kind: str | None, root: Path) -> str:
    """The task's file. What had to be guessed is written out under `columns`."""
    path = find_sheet(data.path or Path())
    cells = _read(path, data)
    roles = _roles(cells, data, path)
    documents = [cell_as_text(each) for each in cells[next(iter(roles))] if not is_blank(each)]
    answers = {header: name for header, name in roles.items() if name not in _BESIDES}
    if list(answers.values()) == ["answer"]:
        [header] = answers
        kind, schema = _whole(header, cells[header], documents, kind)
        if kind == "json" and schema.get("type") not in ("object", "array"):
            roles[header], schema = header, _object({header: schema})
    elif kind in (None, "json"):
        kind, schema = "json", _object({answers[n]: _column(n, cells[n]) for n in answers})
    else:
        raise InputError(f"--kind {kind} needs one column of answers", Place(path), _FIX)
    longest = _PAGE_CHARS if is_file_name(documents[0]) else max(map(len, documents))
    settings = {
        "data": archive_name(path, root),
        "columns": {header: name for header, name in roles.items() if header_key(header) != name},
        "sheet": data.sheet,
        "pdf_text": data.pdf_text,
    }
    head = {
        "id": task_id,
        "title": task_id,
        "family": _KINDS[kind][0],
        "use": "decision",
        "input": next((key for key, (_, most) in INPUT_CHARS.items() if longest <= most), "long"),
        "output": {"label": "label", "text": "same-length"}.get(kind, "json-medium"),
        "difficulty": "It is measured on our own documents.",
    }
    unused = [key for n in cells if n not in roles and (key := header_key(n)).isidentifier()]
    more = [f"# It may show other columns, like {{{{ {key} }}}}." for key in unused[:1]]
    lines = [
        "# yaml-language-server: $schema=../schemas/task.schema.json",
        _dumped(head),
        _dumped({key: value for key, value in settings.items() if value}),
        "# Edit the prompt: say what each label or field means, and how an answer is written.",
        *more,
        "prompt:\n  system: |",
        *(f"    {line}" for line in _prompt(kind, schema)),
        '  user: "{{ document }}"\n',
        _dumped({"schema": schema, "scoring": kind} if schema else {"scoring": kind}),
    ]
    return "\n".join(lines)


def _read(path: Path, data: OwnData) -> _Cells:
    columns = Columns(data.columns, inputs=[*data.columns.values()])

    def names_document(row: list[str]) -> bool:
        roles = columns.roles(tuple(row))
        return bool(roles.document or roles.file) and is_full(list(filter(str.strip, row)))

    def is_full(row: list[str]) -> bool:  # a spreadsheet pads a title with empty cells
        return sum(map(bool, row)) > 1 and all(cell.strip() for cell in row[1:])

    try:
        entries = list(islice(read_entries(path, data.sheet, names_document, _FIX), _MOST_ROWS))
    except (InputError, ValueError):
        entries = list(islice(read_entries(path, data.sheet, is_full, _FIX), _MOST_ROWS))
    headers = dict.fromkeys(header for entry in entries for header in entry.header if header)
    cells = {header: [entry.cells.get(header) for entry in entries] for header in headers}
    if not (filled := {key: each for key, each in cells.items() if not all(map(is_blank, each))}):
        raise InputError("the file holds no documents", Place(path))
    return filled


def _roles(cells: _Cells, data: OwnData, path: Path) -> dict[str, str]:
    """What each column that is used holds. The document's comes first."""
    by_key = {header_key(header): header for header in cells}
    for header in data.columns:
        if header_key(header) not in by_key:
            raise InputError(f"there is no column '{header}'", Place(path), suggest(header, cells))
    try:
        known = Columns(data.columns, inputs=[*data.columns.values()]).roles(tuple(cells))
    except ValueError as error:
        raise InputError(str(error), Place(path), _FIX) from error
    found = dict.fromkeys(known.document, "document")
    named = {known.file: "file", known.answer: "answer", known.id: "id", known.tags: "tags"}
    found |= {header: name for header, name in named.items() if header}
    found |= dict.fromkeys(known.named_tags, "tags")
    given = {by_key[header_key(header)]: name for header, name in data.columns.items()}
    rest = [header for header in cells if header not in found]
    if not (known.document or known.file) and (free := [n for n in rest if n not in given]):
        document = max(free, key=lambda header: _likeness_to_documents(cells[header]))
        found = {document: "document"} | found
        rest.remove(document)
    for header in [] if known.id else rest:
        is_unique = len(set(map(cell_as_text, cells[header]))) == len(cells[header])
        if header not in given and is_unique and _IDS.fullmatch(header_key(header)):
            found[header] = "id"
            rest.remove(header)
            break
    fields = {header: given.get(header, header) for header in rest}
    if data.fields:
        wanted = set(map(header_key, data.fields))
        fields = dict(pair for pair in fields.items() if wanted & set(map(header_key, pair)))
        for name in wanted - set(map(header_key, [*fields, *fields.values()])):
            raise InputError(f"there is no column '{name}'", Place(path), suggest(name, rest))
        found = {header: name for header, name in found.items() if name != "answer"}
    elif known.answer:
        fields = {}
    elif given.keys().isdisjoint(rest):
        labels = [header for header in rest if _LABELS.fullmatch(header_key(header))]
        if len(labels) == 1 or len(rest) == 1:
            fields = {(labels or rest)[0]: "answer"}
    if not (fields or known.answer) or {"document", "file"}.isdisjoint(found.values()):
        problem = f"it needs documents and answers, and the filled columns are {quoted([*cells])}"
        raise InputError(problem, Place(path), _FIX)
    return found | fields


def _likeness_to_documents(cells: Sequence[Any]) -> tuple[bool, float]:
    texts = [each if isinstance(each, str) else "" for each in cells]
    return mean(map(is_file_name, texts)) > 0.5, mean(map(len, texts))


def _whole(
    header: str, cells: Sequence[Any], documents: Sequence[str], kind: str | None
) -> tuple[str, dict[str, Any]]:
    """The rule and the schema for a column that holds the whole answer."""
    schema = _column(header, [each for each in cells if not is_blank(each)])
    labels = Counter[str]()
    for cell in (each for each in cells if not is_blank(each)):
        with suppress(ValueError):  # running the task names the row
            labels[normalized(cell_text(cell_as_text(cell)))] += 1
    if kind is None and labels and schema.get("type") not in ("object", "array"):
        length, is_words = mean(map(len, labels)), schema == {"type": "string"}
        is_few = len(labels) <= _FEW_LABELS and length <= _LABEL_CHARS
        is_few = is_few and (is_words or bool(_LABELS.fullmatch(header_key(header))))
        if is_few or len(labels) <= min(_MOST_LABELS, labels.total() / 2):
            kind = "label"
        elif is_words and length > max(_LABEL_CHARS, mean(map(len, documents[:1000])) / 2):
            kind = "text"
    if kind == "label":
        return kind, {"enum": sorted(labels)}  # by frequency, the order would be a hint
    return (kind, {}) if kind == "text" else ("json", schema)


def _column(header: str, cells: Sequence[Any]) -> dict[str, Any]:
    """The narrowest type that every cell of a column can be read as."""
    if not all(isinstance(each, str | None) for each in cells):
        return _schema_of([None if is_blank(each) else each for each in cells])
    texts = list(dict.fromkeys(each.strip() for each in cells if not is_blank(each)))
    blank = [None] * any(map(is_blank, cells))
    is_code = _CODES.search(header_key(header)) or any(re.match(r"0\d", each) for each in texts)
    with suppress(ValueError):
        if all(each.startswith(("{", "[")) for each in texts):
            return _schema_of([*map(json_cell, texts), *blank])
    for schema in ({"type": "string", "format": "date"}, {"type": ["boolean", "number"]}):
        with suppress(ValueError):
            values = [cell_value(each, schema) for each in texts]
            if all(_is_typed(each, may_be_number=not is_code) for each in values):
                return _schema_of([*values, *blank])
    return _schema_of(["", *blank])


def _is_typed(value: Any, may_be_number: bool) -> bool:
    if isinstance(value, str):
        return is_date(value)
    return isinstance(value, bool) or may_be_number


def _schema_of(values: Sequence[Any]) -> dict[str, Any]:
    present = [each for each in values if each is not None]
    kinds = sorted({_TYPES.get(type(each), "object") for each in present} or {"string"})
    kinds = [each for each in kinds if each != "integer" or "number" not in kinds]
    schema: dict[str, Any] = {}
    if objects := [each for each in present if isinstance(each, dict)]:
        keys = dict.fromkeys(key for each in objects for key in each)
        schema = _object({key: _schema_of([n[key] for n in objects if key in n]) for key in keys})
        schema["required"] = [key for key in keys if all(key in each for each in objects)]
    if entries := [entry for each in present if isinstance(each, list) for entry in each]:
        schema["items"] = _schema_of(entries)
    if present and all(isinstance(each, str) and is_date(each) for each in present):
        schema["format"] = "date"
    kinds += ["null"] * (len(present) < len(values))
    return {"type": ""} | schema | {"type": kinds[0] if len(kinds) == 1 else kinds}


def _object(fields: Mapping[str, Any]) -> dict[str, Any]:
    shape = {"additionalProperties": False, "required": list(fields), "properties": dict(fields)}
    return {"type": "object", **shape}


def _prompt(kind: str, schema: Mapping[str, Any]) -> list[str]:
    start = _KINDS[kind][1]
    if kind == "text":
        return [start, "- （書き換えの規則をここに書く）"]
    if kind == "label":
        return [start, *(f"- {_literal(label)}" for label in schema["enum"])]
    shape = "オブジェクト" if "properties" in schema else "配列"
    return [f"{start}全体は1つの{shape}とします。", *_described(schema, "")]


def _described(schema: Mapping[str, Any], indent: str) -> list[str]:
    lines = []
    for name, each in schema.get("items", schema).get("properties", {}).items():
        kinds = [each["type"]] if isinstance(each["type"], str) else each["type"]
        words = ["YYYY-MM-DD 形式の日付" if "format" in each else _TYPES_JA[kinds[0]]]
        said = "。".join(words + [_TYPES_JA[kind] for kind in kinds[1:]])
        lines += [f"{indent}- {_literal(name)}: {said}", *_described(each, f"{indent}  ")]
    return lines


def _literal(text: str) -> str:
    """A user's text in a template, where it must stay text."""
    return text if text.isprintable() and "{" not in text else f"{{{{ {json.dumps(text)} }}}}"


def _dumped(value: Mapping[str, Any]) -> str:
    # Through JSON, so that no part is shared and written as an alias.
    plain = json.loads(json.dumps(value))
    is_nested = any(isinstance(each, dict) for each in plain.values())
    style = None if is_nested else False
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, default_flow_style=style)
