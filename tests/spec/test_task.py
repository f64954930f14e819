import json
import socket

import pytest
from jsonschema import Draft7Validator

from framework.errors import InputError
from framework.items.engine.functions import PARTS
from framework.spec import bundled
from framework.spec.task import FAMILIES, read_task
from tests.items.small_tasks import write, write_task

GENERATOR = "document: x\nanswer: 1"
LABELS = {"scoring": "label", "schema": {"enum": ["出席者", "欠席者"]}}
TWO_IN_A_LOOP = {"a": {"$ref": "#/$defs/b"}, "b": {"allOf": [{"$ref": "#/$defs/a"}]}}


def test_defaults(tmp_path):
    task = read_task(write_task(tmp_path, GENERATOR))
    assert (task.seed, task.noise, task.max_tokens, task.size) == (0, 0, 512, None)
    assert task.default_variant == "default"


@pytest.mark.parametrize(
    ("fields", "key", "words"),
    [
        ({"famly": "long", "family": None}, "famly", "Did you mean 'family'?"),
        ({"family": "extracton"}, "family", "Did you mean 'extraction'?"),
        ({"family": "ＬＯＮＧ"}, "family", "Did you mean 'long'?"),
        ({"title": 2025}, "title", "Put it in quotes."),
        ({"seed": "１２"}, "seed", "must be a whole number"),
        ({"noise": 4}, "noise", "maximum of 3"),
        ({"id": "a b"}, "id", "required form"),
        ({"scoring": None}, "generator", "needs 'scoring'"),
        ({"schema": None}, "scoring", "needs a 'schema'"),
        ({"prompt": {"system": "x"}}, "prompt", "no user prompt"),
        ({"prompt": "ユーザー：x"}, "prompt", "full-width colon"),
        ({"scoring": "label", "schema": {"enum": [1, 2]}}, "schema", "numbers in quotes"),
        (LABELS | {"audit": {"keywords": {"出席": ["伺う"]}}}, "audit", "Did you mean '出席者'?"),
        (LABELS | {"audit": {"shares": {"出席者": 0.7, "欠席者": 0.6}}}, "audit", "more than 1"),
        ({"schema": {"requried": ["a"]}}, "schema", "Did you mean 'required'?"),
        ({"schema": {"items": {"nullable": True}}}, "schema", '[string, "null"]'),
        ({"schema": {"type": ["string", None]}}, "schema", "must be quoted"),
        ({"schema": {"items": {"pattern": "("}}}, "schema", "not valid ECMA-262"),
        ({"schema": {"patternProperties": {r"\p{Kana": {}}}}, "schema", "not valid ECMA-262"),
        ({"schema": {"type": "int"}}, "schema", "not a valid JSON Schema"),
        ({"schema": {"$id": 3, "$ref": "#/a"}}, "schema", "not a valid JSON Schema"),
        ({"schema": {"$ref": "#/$defs/row"}}, "schema", "not in this schema"),
        ({"schema": {"title": "x", "$ref": "#/title"}}, "schema", "not to a schema"),
        ({"schema": {"$ref": "#"}}, "schema", "back to itself"),
        ({"schema": {"anyOf": [{"not": {"$ref": "#"}}]}}, "schema", "back to itself"),
        ({"schema": {"dependentSchemas": {"a": {"$ref": "#"}}}}, "schema", "back to itself"),
        ({"schema": {"$defs": TWO_IN_A_LOOP}}, "schema", "back to itself"),
        ({"schema": "absent.json"}, "schema", "no file 'absent.json'"),
        ({"schema": json.dumps({"title": "x" * 300})}, "schema", "in place"),
    ],
)
def test_a_slip_names_its_line(tmp_path, fields, key, words):
    path = write_task(tmp_path, GENERATOR, **fields)
    with pytest.raises(InputError) as caught:
        read_task(path)
    assert words in str(caught.value)
    lines = path.read_text(encoding="utf-8").split("\n")
    assert lines[caught.value.place.line - 1].startswith(f"{key}:")


def test_a_list_is_no_document(tmp_path):
    with pytest.raises(InputError, match=r"t.yaml:2: 'generator.document' must be text"):
        read_task(write_task(tmp_path, "document: [a, b]\nanswer: 1"))


def test_a_schema_may_recur_through_its_parts(tmp_path):
    schema = {
        "$defs": {"n": {"type": "integer"}},
        "allOf": [{"$ref": "#/$defs/n"}, {"$ref": "#/$defs/n"}],
        "properties": {"parent": {"$ref": "#"}, "children": {"items": {"$ref": "#"}}},
    }
    assert read_task(write_task(tmp_path, GENERATOR, schema=schema)).schema == schema


def test_references_are_never_fetched(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("opened a socket"))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("looked up a host"))
    on_disk = write(tmp_path / "row.json", '{"type": "integer"}')
    for reference in (on_disk.as_uri(), "http://schemas.invalid/row.json"):
        with pytest.raises(InputError, match="never fetched"):
            read_task(write_task(tmp_path, GENERATOR, schema={"$ref": reference}))


@pytest.mark.parametrize("text", ['{\n\t"title": "\\ud842\\udfb7"\n}', "title: 𠮷"])
def test_a_schema_file_is_json_or_yaml(tmp_path, text):
    write(tmp_path / "schemas" / "答え.json", text)
    assert read_task(write_task(tmp_path, GENERATOR, schema="答え.json")).schema == {"title": "𠮷"}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('{"type": "object",\n"type": "array"}', "a.json:2: duplicate key"),
        ('{"not": ' * 200 + "{}" + "}" * 200, "more than 64 deep"),
        ("properties:\n  a:\n    $ref: '#/properties/a'", "a.json:3: .* leads back to itself"),
        ("[]", "must be a mapping"),
        ("properties:\n  1: {}", "a.json:2: a property's name must be text"),
    ],
)
def test_a_bad_schema_file(tmp_path, text, problem):
    write(tmp_path / "schemas" / "a.json", text)
    with pytest.raises(InputError, match=problem):
        read_task(write_task(tmp_path, GENERATOR, schema="a.json"))


def published(name):
    return json.loads((bundled.SCHEMAS / f"{name}.schema.json").read_text(encoding="utf-8"))


def keys_of(schema):
    for key, inner in schema.get("properties", {}).items():
        yield key, inner
        yield from keys_of(inner)
    if isinstance(schema.get("additionalProperties"), dict):
        yield from keys_of(schema["additionalProperties"])


@pytest.mark.parametrize("name", ["task", "models"])
def test_the_published_schemas_describe_every_key(name):
    Draft7Validator.check_schema(published(name))
    keys = list(keys_of(published(name)))
    assert len(keys) > 20
    assert [key for key, inner in keys if not inner.get("description")] == []


def test_the_published_schema_agrees_with_the_code():
    keys = published("task")["properties"]
    assert tuple(keys["family"]["enum"]) == FAMILIES
    assert keys["parts"]["items"]["enum"] == list(PARTS)
