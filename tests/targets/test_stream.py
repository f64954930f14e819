import json
import random

import pytest

from framework.targets.stream import StreamParser
from tests.standin import DONE, delta, error, event

PIECES = ["請求", "髙", "𠮷", "\u2028", "\x85", "\n", "\r", '"', "\\", " ", "data: [DONE]\n\n", "a"]


def parse(chunks):
    """Chunk i arrives at time i."""
    parser = StreamParser()
    for stamped in enumerate(chunks):
        parser.feed([stamped])
    parser.close()
    return parser, parser.transcript.reply(0, len(chunks), None)


def split(body, rng):
    cuts = sorted(rng.choices(range(len(body) + 1), k=rng.choice([0, 3, 40, len(body)])))
    return [body[start:end] for start, end in zip([0, *cuts], [*cuts, len(body)], strict=True)]


def random_stream(rng):
    thought = rng.choices(PIECES, k=rng.randrange(4))
    text = rng.choices(PIECES, k=rng.randrange(1, 8))
    deltas = [{"role": "assistant", "content": None}]
    deltas += [{rng.choice(["reasoning", "reasoning_content"]): piece} for piece in thought]
    deltas += [{"content": piece} for piece in text]
    values = [{"choices": [{"delta": each}]} for each in deltas]
    values += [{"choices": [{"finish_reason": "stop"}]}, {"choices": [], "usage": {"n": 1}}]
    lines = []
    for value in values:
        data = json.dumps(value, ensure_ascii=rng.random() < 0.5, indent=rng.choice([None, 1]))
        lines += rng.choice([[], [":", ""], [": ping"], ["event: message", "id: 1"]])
        lines += [rng.choice(["data:", "data: "]) + line for line in data.split("\n")] + [""]
    body = rng.choice(["\n", "\r\n", "\r"]).join([*lines, "data: [DONE]", "", ""])
    return (rng.choice(["", "\ufeff"]) + body).encode(), "".join(text), "".join(thought) or None


def test_framing_and_chunking_never_change_the_reply():
    for seed in range(300):
        rng = random.Random(seed)
        body, text, thought = random_stream(rng)
        parser, reply = parse(split(body, rng))
        assert (reply.text, reply.reasoning, reply.usage) == (text, thought, {"n": 1}), seed
        assert (reply.finish_reason, parser.done, parser.garbled) == ("stop", True, None), seed


def test_a_stream_cut_anywhere_is_whole_or_has_no_finish_reason():
    for seed in range(5):
        body, text, _ = random_stream(random.Random(seed))
        for size in range(len(body)):
            reply = parse([body[:size]])[1]
            assert reply.finish_reason is None or reply.text == text, (seed, size)


def test_damaged_bytes_give_text_that_can_be_written():
    for seed in range(500):
        rng = random.Random(seed)
        body = bytearray(random_stream(rng)[0])
        for _ in range(rng.randrange(1, 6)):
            body[rng.randrange(len(body))] = rng.choice(b'{}[]":,\n\\0\xff')
        text = parse(split(bytes(body), rng))[1].text or ""
        assert text.encode().decode() == text


@pytest.mark.parametrize(
    "data",
    [
        b'{"choices": 1}',
        b'{"choices": [null]}',
        b'{"choices": [{"delta": {"content": 5}}]}',
        b'{"choices": [{"delta": {"reasoning": {"a": 1}}}]}',
        b"[" * 100_000,
        b"nonsense",
    ],
    ids=len,
)
def test_an_unreadable_event_is_never_skipped(data):
    assert parse([b"data: " + data + b"\n\n", delta("stop")])[0].garbled == data.decode()


@pytest.mark.parametrize(
    ("pieces", "answer_at"),
    [
        (["a", "b"], 3),
        (["\n\n", "a"], 4),
        (["<think>", "hm", "</th", "ink>", "\n\n", "a"], 8),
        (["hm", "</think>a"], 4),
        (["\n<think>", "never closed"], None),
        (["<|channel|>analysis<|message|>", "hm", "<|channel|>final<|message|>", "a"], 6),
        (["<|channel|>analysis<|message|>", "hm"], None),
        (["analysis", "We add.", "assistant", "final", "a"], 7),
    ],
)
def test_token_times(pieces, answer_at):
    idle = [b":\n\n", delta(role="assistant", content=None), delta(content="")]
    reply = parse([*idle, *(delta(content=piece) for piece in pieces), delta("stop")])[1]
    assert (reply.first_token, reply.first_answer_token) == (3, answer_at)


def test_an_event_is_timed_when_it_is_complete():
    thought = delta(reasoning="hm", reasoning_content="hm")
    reply = parse([thought[:20], thought[20:], delta(content="a")])[1]
    assert (reply.reasoning, reply.first_token, reply.first_answer_token) == ("hm", 1, 2)


def test_surrogates_are_joined_or_replaced():
    halves = [rb"\ud842", rb"\udfb7", rb"\ud83d"]
    chunks = [b'data: {"choices":[{"delta":{"content":"%b"}}]}\n\n' % half for half in halves]
    assert parse(chunks)[1].text == "𠮷\ufffd"


def test_content_in_parts():
    parts = [{"thinking": [{"text": "hm"}]}, {"type": "text", "text": "a"}]
    reply = parse([event({"choices": [{"delta": {"content": parts}}]})])[1]
    assert (reply.reasoning, reply.text) == ("hm", "a")


def test_a_later_stop_does_not_hide_the_real_reason():
    assert parse([delta("length"), delta("stop"), DONE])[1].finish_reason == "length"


def test_plain_json_is_read_but_not_timed():
    whole = {"choices": [{"message": {"content": "あ"}, "finish_reason": "stop"}]}
    reply = parse([json.dumps(whole, indent=2).encode()])[1]
    assert (reply.text, reply.finish_reason, reply.first_token) == ("あ", "stop", None)


@pytest.mark.parametrize("before", [b"", delta(content="a")])
def test_an_error_without_framing(before):
    parser, _ = parse([before, json.dumps(error("down", code=503)).encode()])
    assert ("down" in parser.error, parser.error_status) == (True, 503)
