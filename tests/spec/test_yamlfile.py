import codecs
from pathlib import Path

import pytest

from framework.errors import InputError
from framework.spec.yamlfile import read_yaml


def load(tmp_path, content):
    path = tmp_path / "設定.yaml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_yaml(path)


@pytest.mark.parametrize(
    "text", ["no", "on", "Yes", "OFF", "0123", "0600000", "12:30", "2026-09-17", "2026-02-30"]
)
def test_old_yaml_surprises_stay_text(tmp_path, text):
    assert load(tmp_path, f"{text}: {text}").data == {text: text}


@pytest.mark.parametrize(
    ("text", "value"),
    [("0", 0), ("-12", -12), ("1e-3", 0.001), ("1.5", 1.5), ("true", True), ("~", None)],
)
def test_scalars_keep_their_type(tmp_path, text, value):
    found = load(tmp_path, f"a: {text}").data["a"]
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('a: ["Re: {{ x }}について"]', ["Re: {{ x }}について"]),
        ('a: [b, "c, {{ d }}"]', ["b", "c, {{ d }}"]),
        ('a: {k: "v: {{ x }}"}', {"k": "v: {{ x }}"}),
        ("a: 第{{ x }}条", "第{{ x }}条"),
        ("a: 1  # note: {{ x }}", 1),
        ("a: 512 #2回目", 512),
        ("a:\n  件名：請求書の件", "件名：請求書の件"),
        ("a:\n  - 件名：請求書\n  - tel：03", ["件名：請求書", "tel：03"]),
        ("a: [\n  件名：x,\n  TEL：y]", ["件名：x", "TEL：y"]),
        ("a: {件名：: 1}", {"件名：": 1}),
        ("a: [恐れ入りますが、ご確認ください。]", ["恐れ入りますが、ご確認ください。"]),
        ("a: |\n  \u3000key：値\n  \t{{ x }} #1\n", "\u3000key：値\n\t{{ x }} #1\n"),
        ("b: &b {x: 1, y: 2}\na: {<<: *b, y: 3}", {"x": 1, "y": 3}),
        ("%YAML 1.2\n---\na: 1\n---\n", 1),
    ],
)
def test_valid_yaml_is_no_slip(tmp_path, text, value):
    assert load(tmp_path, text).data["a"] == value


@pytest.mark.parametrize(
    ("text", "line", "problem", "fix"),
    [
        ("a:\n\u3000b: 1", 2, "full-width space is used", "half-width"),
        ("a: |\n  x\n\u3000y\nb: 1", 3, "full-width space is used", "half-width"),
        ("a:\n\tb: 1", 2, "tab", "spaces"),
        ("a:\n\xa0\xa0b: 1", 2, "no-break space", "ordinary space"),
        ("a:\xa0x\nb: 1", 1, "no-break space", "ordinary space"),
        ("```yaml\na: 1\n```", 1, "Markdown fence", "Remove"),
        ("a：1", 1, "full-width colon", "key: value"),
        ("a: 1\n件名：2\nc: 3", 2, "full-width colon", "key: value"),
        ("a:\n  b：1\n  c：2", 2, "full-width colon", "key: value"),
        ("x: 1\na: {b：1}", 2, "full-width colon", "key: value"),
        ("a:\u3000x\nb: 1", 1, "space follows the colon", "half-width"),
        ("a:\n  b: 1\n  c:2\n", 3, "no space follows the colon", "key: value"),
        ("a:\n- x\n-y\n", 3, "no space follows the dash", "- value"),
        ("a: [請求、見積]", 1, "full-width comma", "', '"),
        ("x: 1\na: 注文 #12", 2, "starts a comment", "Quote"),
        ("a: 1\u3000# 説明", 1, "starts no comment", "half-width"),
        ('a: "x"\u3000\nb: 2', 1, "follows the closing quote", "Remove"),
        ("x: 1\na: {{ x }}", 2, "must be quoted", "quotes"),
        ("a: {{ x }}です", 1, "must be quoted", "quotes"),
        ("a: {% if x %}", 1, "must be quoted", "quotes"),
        ("a: [第{{ x }}条]", 1, "must be quoted", '["第'),
        ('a: "{{ pick(["b"]) }}"', 1, "quote inside", "other kind"),
        ('a: "C:\\dir"', 1, "escape", "backslash"),
        ("a: 1\nb: 2\na: 3", 3, "duplicate key 'a' (first on line 1)", "Remove"),
        ("a: 1\n---\nb: 2", 2, "second document", "one a file"),
        ("a: !!python/name:len x", 1, "not supported", "Quote"),
        # The text above the error is not blamed for it.
        ("a: |\n  件名：x\n b: 1\n", 3, "not YAML", "indentation"),
    ],
)
def test_a_slip_gets_its_line_and_fix(tmp_path, text, line, problem, fix):
    with pytest.raises(InputError) as caught:
        load(tmp_path, text)
    assert f"設定.yaml:{line}: " in str(caught.value)
    assert problem in caught.value.problem
    assert fix in caught.value.fix


TEXT = "題: 請求書㈱\n本文: |\n  髙橋様\n  表示\n"


@pytest.mark.parametrize(
    "raw",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("cp932") + b"\x1a",
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n本", "\n\ufeff本").encode(),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
)
def test_files_load_as_people_save_them(tmp_path, raw):
    file = load(tmp_path, raw)
    assert file.data == {"題": "請求書㈱", "本文": "髙橋様\n表示\n"}
    assert file.place(("本文",), 2).line == 4


def bomb(leaf, levels):
    rows = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels)]
    return "\n".join([f"a0: &a0 {leaf}", *rows])


TASK = (Path(__file__).parents[1] / "fixtures/examples/tasks/callback-label-ja.yaml").read_text(
    "utf-8"
)
REFUSED = {
    "empty": ("# nothing\n", "empty"),
    "short euc": ("a: おはようございます".encode("euc_jp"), "neither UTF-8 nor CP932"),
    "only a mark": (codecs.BOM_UTF8, "empty"),
    "only a wide mark": (codecs.BOM_UTF16_LE, "empty"),
    "euc": (TASK.encode("euc_jp"), "neither UTF-8 nor CP932"),
    "damaged": (
        TASK.encode().replace("す".encode(), "す".encode()[:2], 1),
        "neither UTF-8 nor CP932",
    ),
    "workbook": (b"PK\x03\x04\0\0", "not a text file"),
    "control": ("a: x\x07", "control character"),
    "large": ("#" * 2_000_001, "larger than 2,000,000 bytes"),
    "deep": ("[" * 66 + "]" * 66, "more than 64 deep"),
    "very deep": ("[" * 100_000, "nest"),
    "cycle": ("a: &a [*a]", "names no anchor"),
    "aliases": (bomb("x", 12), "more than 200,000 values"),
    "aliased text": (bomb("x" * 100_000, 5), "more than 200,000 values"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals(tmp_path, name):
    content, problem = REFUSED[name]
    with pytest.raises(InputError, match=problem):
        load(tmp_path, content)
