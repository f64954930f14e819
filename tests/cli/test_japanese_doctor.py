"""`--lang ja` on doctor, faults, estimates and sweeps. JSON and the archive stay English."""

import json
import re
import sys
from dataclasses import asdict, replace

import pytest
from rich.cells import cell_len

from framework.spec.models import Model
from framework.targets.endpoint import Scrubber
from framework.targets.faults import Faults, is_timeout, is_unreachable
from framework.words import in_language
from tests.cli.bench import WRONG, right
from tests.standin import FAULTS, Answer, StandIn, Status, error

pytestmark = pytest.mark.slow

KEY = "sk-0123456789abcdef"
DENIED = FAULTS["unauthorized"][0]
PRICE = {"input": 1, "output": 2}
SWEEP = "sweep slip --force --items 8"
NAMES = r"`[^`]*`|slip on a|Incorrect API key|Connection refused|--task ID|tasks [a-z]+"


def english_in(text):
    """Every two English words in a row, except in code, in names and in a server's own words."""
    return re.findall(r"\b[A-Za-z]+ [A-Za-z]+\b", re.sub(NAMES, "・", text))


def unwrapped(text):
    return "".join(text.split())


def healthy(call):
    return ", ".join(map(str, range(1, 201))) if "Count" in call.prompt else "391"


def serve(bench, respond, **settings):
    bench.server.respond = respond
    bench.model("a", **settings)


def faults():
    return Faults(Model("a", "url", "a", url="http://127.0.0.1:1/v1"), Scrubber([KEY]))


def test_a_healthy_server(bench):
    serve(bench, healthy)
    ran = bench("doctor --lang ja")
    assert re.search(r"正常 +接続 +[\d.]+秒で応答しました。", ran.out)
    assert re.search(r"注意 +temperature +未設定のため", ran.out)
    assert "a：リクエストを16件同時に送信しています。" in ran.err
    assert english_in(ran.out + ran.err) == []


def test_a_refusal_keeps_the_servers_words(bench):
    serve(bench, DENIED)
    ran = bench("doctor --lang ja", 1)
    assert re.search("異常 +接続 +HTTP 401: Incorrect API key。有効なAPIキーを", ran.out)
    assert english_in(ran.out + ran.err) == []


def test_an_unreachable_server(bench, monkeypatch):
    monkeypatch.setenv("GYOMU_BENCH_LANG", "ja")
    with StandIn() as stopped:
        bench.model("a", url=stopped.url)
    ran = bench("doctor", 1)
    assert "に接続できません：" in ran.out and "サーバーが起動しているか" in ran.out
    assert english_in(ran.out + ran.err) == []


@pytest.mark.parametrize(
    ("served", "japanese", "english"),
    [
        (["qwen3:8b", "x"], "「qwen3:8b」の誤りではありませんか。", "Did you mean 'qwen3:8b'?"),
        (["x", "y"], "指定できるモデル：x, y", "Known: x, y."),
    ],
)
def test_a_wrong_model_name(bench, served, japanese, english):
    with StandIn(FAULTS["unknown-model"][0], models=served) as server:
        bench.model("a", url=server.url, model="qwen3-8b")
        assert japanese in bench("doctor --lang ja", 1).out
        assert bench("doctor --lang ja --json", 1).row["checks"][-1]["advice"] == english


@pytest.mark.parametrize(
    ("program", "code", "found"),
    [
        ("exit(3)", 1, "コマンドが終了コード3で終了しました。標準エラー出力は空です。"),
        ("pass", 0, "「空の応答」として採点されます（本文なし）"),
    ],
)
def test_a_command(bench, program, code, found):
    bench.model("a", command=[sys.executable, "-c", program])
    ran = bench("doctor --lang ja --execute", code)
    assert found in unwrapped(ran.out)
    assert english_in(ran.out + ran.err) == []


@pytest.mark.parametrize(("respond", "code"), [(healthy, 0), (DENIED, 1)])
def test_the_json_of_doctor_is_the_same_in_both_languages(bench, respond, code):
    serve(bench, respond)

    def checks(lang):
        found = bench(f"doctor --json --lang {lang}", code).row["checks"]
        assert json.dumps(found, ensure_ascii=False).isascii()
        steady = [each for each in found if each["check"] not in ("parallel requests", "streaming")]
        return re.sub(r"\d+", "0", json.dumps(steady))

    assert checks("ja") == checks("en")


@pytest.mark.parametrize("command", ["doctor", "pilot slip", "sweep slip --force"])
@pytest.mark.parametrize("settings", [{}, {"price": PRICE}])
def test_a_dry_run(bench, command, settings):
    bench.model("a", **settings)
    out = bench(f"{command} --dry-run --lang ja").out
    assert "費用の見積もり" in out and "合計：リクエスト" in out
    assert english_in(out) == []
    rows = [bench(f"{command} --dry-run --json --lang {lang}").rows for lang in ("ja", "en")]
    assert rows[0] == rows[1]


def test_a_sweep(bench):
    def script(item, call):
        return Answer(WRONG if call.in_flight > 2 else right(item), first_token_s=0.03)

    bench.model("a", script)
    command = "sweep slip --force --items 16 --concurrency 1,16,32"
    ran = bench(f"{command} --lang ja")
    assert "同時処理できる件数は1件で" in ran.out and "誤答" in ran.out
    assert "同時16件で大きく悪化したため、同時32件は測定していません。" in ran.out
    assert "同時1件：16件中16件正答" in ran.err
    assert english_in(ran.out) == []
    japanese, english = (bench(f"{command} --json --lang {lang}").row for lang in ("ja", "en"))
    assert japanese.keys() == english.keys()
    assert json.dumps(japanese, ensure_ascii=False).isascii()
    assert "Level 16 collapsed, so 32 was not tried." in japanese["notes"]


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_the_table_of_a_sweep_fits_a_hundred_columns(bench, lang):
    bench.model("a", lambda item, call: Answer(right(item), first_token_s=0.05))
    lines = bench(f"{SWEEP} --concurrency 1 --lang {lang}").out.splitlines()
    assert cell_len(next(line for line in lines if line.startswith("─"))) <= 100


def test_a_retry_is_told_in_japanese_and_recorded_in_english(bench):
    bench.model("a", lambda item, call: FAULTS["abort"][0] if item.index == 0 else right(item))
    err = bench("run slip --items 2 --lang ja", 1).err
    assert "a（文書番号0）：0.5秒後に再試行します（2/4回目）。サーバーが応答を中止しました" in err
    [fault] = [each["error"] for each in bench.records() if each["error"]]
    assert fault["message"] == "The server gave up on the reply (abort)."
    assert fault["advice"] == "The server's own log should say why."


def test_a_key_that_the_server_repeats_is_masked(bench, monkeypatch):
    monkeypatch.setenv("A_KEY", KEY)
    serve(bench, Status(401, error(f"Bad key {KEY}")), api_key_env="A_KEY")
    ran = bench("doctor --lang ja", 1)
    assert "Bad key ***。A_KEY のAPIキーが正しいか" in ran.out
    assert KEY not in ran.out + ran.err


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_no_part_of_a_key_is_left_wherever_a_message_is_shortened(lang):
    for padding in range(440, 500):
        said = f"\x1b{'x' * padding}{KEY} http://me:pw@127.0.0.1/{'y' * 100}"
        message = in_language(faults().declared(said).message, lang)
        assert len(message) == 501
        assert not re.search("sk|me:|\x1b", message)


def test_a_fault_keeps_both_languages_when_it_is_copied():
    fault = replace(faults().timed_out(), kind="lasting")
    assert "秒以内に応答が完了しませんでした。モデルが" in in_language(fault.explanation, "ja")
    assert json.dumps(asdict(fault), ensure_ascii=False).isascii()
    assert is_timeout(fault) and not is_unreachable(fault)
    assert is_unreachable(faults().unreachable("here", "refused", answered_before=False))
