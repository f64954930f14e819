"""`tasks new --from-data`: a task with no generator, from a file of documents and answers."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from framework.authoring.from_data.columns import BESIDES, FIX, guess_roles, read_columns
from framework.authoring.from_data.schema import column_schema, object_schema, whole_answer
from framework.errors import InputError, Place
from framework.items.own.answers import cell_as_text, is_blank
from framework.items.own.files import Files, is_file_name
from framework.items.own.reading import archive_name
from framework.items.own.sheets import find_sheet
from framework.spec.answerschema import answer_fields
from framework.spec.task import INPUT_CHARS, OwnData
from framework.tables import header_key, quoted

_PAGE_CHARS = 2_000
_JSON_TOKENS = 2_048  # a field of a real document may be long
_KINDS = {
    "label": ("classification", "文書に当てはまるものを1つ選び、その語だけを答えてください。"),
    "json": ("extraction", "文書から次の項目を読み取り、JSONだけを出力してください。"),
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


def task_text(task_id: str, data: OwnData, kind: str | None, root: Path) -> tuple[str, list[str]]:
    """The task's file, and what it takes each column to be, for its author to check."""
    path = find_sheet(data.path or Path())
    cells, files = read_columns(path, data), Files(path.parent, False, False)
    roles = guess_roles(cells, data, path, files)
    source = next(header for header, name in roles.items() if name in ("document", "file"))
    documents = [cell_as_text(each) for each in cells[source] if not is_blank(each)]
    answers = {header: name for header, name in roles.items() if name not in BESIDES}
    if list(answers.values()) == ["answer"]:
        [header] = answers
        kind, schema = whole_answer(header, cells[header], documents, kind)
        if kind == "label" and len(schema["enum"]) < 2:
            raise InputError(f"every row has the same answer in '{header}'", Place(path), FIX)
        if kind == "json" and schema.get("type") not in ("object", "array"):
            roles[header], schema = header, object_schema({header: schema})
    elif kind in (None, "json"):
        fields = {name: column_schema(header, cells[header]) for header, name in answers.items()}
        kind, schema = "json", object_schema(fields)
    else:
        raise InputError(f"--kind {kind} needs one column of answers", Place(path), FIX)
    in_files = roles[source] == "file" or is_file_name(documents[0]) or files.is_named(documents[0])
    longest = _PAGE_CHARS if in_files else max(map(len, documents))
    size = "small" if len(answer_fields(schema)) <= 5 and "array" not in str(schema) else "medium"
    head = {
        "id": task_id,
        "title": task_id,
        "family": _KINDS[kind][0],
        "use": "decision",
        "input": next((key for key, (_, most) in INPUT_CHARS.items() if longest <= most), "long"),
        "output": {"label": "label", "text": "same-length"}.get(kind, f"json-{size}"),
        "difficulty": "It is measured on our own documents.",
        **({"max_tokens": _JSON_TOKENS} if kind == "json" else {}),
    }
    settings = {
        "data": archive_name(path, root),
        "columns": {n: name for n, name in roles.items() if header_key(n) != header_key(name)},
        "sheet": data.sheet,
        "pdf_text": data.pdf_text,
    }
    lines = [
        "# yaml-language-server: $schema=../schemas/task.schema.json",
        _dumped(head),
        _dumped({key: value for key, value in settings.items() if value}),
        "# Edit the prompt: say what each label or field means, and how an answer is written.",
        "# It may show another column, by its header in {{ }}.",
        "prompt:\n  system: |",
        *(f"    {line}" for line in _prompt(kind, schema)),
        '  user: "{{ document }}"\n',
        _dumped({"schema": schema, "scoring": kind} if schema else {"scoring": kind}),
    ]
    unused = [header for header in cells if header not in roles]
    return "\n".join(lines), [
        *_guesses(roles, schema),
        *[f"Not used: {quoted(unused)}"] * bool(unused),
    ]


def _guesses(roles: Mapping[str, str], schema: Mapping[str, Any]) -> Iterator[str]:
    for header, name in roles.items():
        if field := schema.get("properties", {}).get(name):
            kinds = [
                field.get("format", each) if each == "string" else each for each in _kinds(field)
            ]
            name = f"the field {name} ({' or '.join(kinds)})"
        elif name == "answer" and "enum" in schema:
            name = f"the answer, one of {quoted(schema['enum'])}"
        yield f"{header}: {name}"


def _kinds(schema: Mapping[str, Any]) -> list[str]:
    return [schema["type"]] if isinstance(schema["type"], str) else list(schema["type"])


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
        kinds = _kinds(each)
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
