"""Checks an endpoint before a long run, for problems that would silently distort the results."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Literal, NamedTuple

from framework.errors import InputError, shorten, suggest
from framework.items.paper.sheet import missing_libraries
from framework.reply import (
    PICTURE_TOKENS,
    TRANSIENT,
    Client,
    Fault,
    Notify,
    Reply,
    Request,
    comes_at_once,
)
from framework.scoring.constrained import response_format, wrapped
from framework.scoring.visible import visible_text
from framework.spec.models import Model
from framework.targets.faults import is_unreachable
from framework.targets.probes import ACCOUNT_STATUSES, FILLER, SHORT_TOKENS, setting_that_helps
from framework.targets.reasoning import ignored_setting, reasoning_tokens, shows_reasoning
from framework.targets.retry import send_with_retries
from framework.targets.settings import budget, limit_key, sent_params, with_room
from framework.targets.setup import Setup, without_system_role
from framework.targets.sight import QUESTION, TRIES, Sight, check_sight
from framework.words import both, phrase, sentences

Severity = Literal["ok", "warn", "fail", "info"]

_LONG_PROMPT_CHARS = 15_000  # about the size of the long documents
_MOST_PARALLEL = 16

_EMBEDDED_SLOTS = 4
_EMBEDDED_CONTEXT = 2048  # the long prompt is then refused at once, not read for minutes on a CPU
_QUESTION = "What is 17 times 23? Reply with the number alone."
_OK = "No JSON is needed. Reply with OK."
_COUNT = "Count from 1 to 200, separated by commas. Leave no number out."
_SYSTEM = "JSONは不要です。"  # some servers want that word with `response_format`
_SAMPLE_CHARS = 500  # fits any context; used to measure the tokens per character
_QUESTION_TOKENS = 512  # as for a task with a small JSON answer
_PARALLEL_TOKENS = 64
_MOST_CHARS_PER_TOKEN = 8
_SHORTEST_SPAN_S = 0.02


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    status: Severity
    detail: str
    advice: str = ""


class ProbeSize(NamedTuple):
    requests: int
    prompt_tokens: int
    output_tokens: int
    most_output_tokens: int


def probe_size(model: Model, largest_limit: int = 0) -> ProbeSize:
    """Estimate what `examine` sends: one token per Japanese character, and full-length replies."""
    small = [SHORT_TOKENS] * 4 + [_PARALLEL_TOKENS] * _parallel_count(model)
    pictures = 0 if model.ocr or missing_libraries() else TRIES
    try:
        questions = 3 + model.structured + pictures
        as_in_a_run = [budget(model, _QUESTION_TOKENS)] * questions + _largest(model, largest_limit)
        most = sum(as_in_a_run) + sum(with_room(model, limit) for limit in small)
    except InputError:  # `examine` reports it, and sends nothing
        return ProbeSize(0, 0, 0, 0)
    count = len(as_in_a_run) + len(small)
    prompt_tokens = 65 * count + 5 * _SAMPLE_CHARS + _LONG_PROMPT_CHARS + PICTURE_TOKENS * pictures
    return ProbeSize(count, prompt_tokens, sum(small) + SHORT_TOKENS * len(as_in_a_run), most)


async def examine(
    setup: Setup, notify: Notify, largest_limit: int = 0, on_paper: bool = False
) -> list[Finding]:
    """Return one finding per check. If a simple request fails, the later checks are skipped.

    `largest_limit` is the largest output limit that a task asks for. Only `on_paper` is it a
    failure that the model sees no picture.
    """
    slots = _parallel_count(setup.model)
    try:
        async with setup.connect(
            slots=slots, context_tokens=_EMBEDDED_CONTEXT, notify=notify
        ) as client:
            probe = _Probe(setup, client, notify)
            findings = await _examine(probe, largest_limit)
            if findings[0].status == "ok" and not setup.ocr:
                findings.append(await _pictures(probe, on_paper))
            return findings
    except InputError as refusal:
        return [Finding("reachable", "fail", refusal.problem, refusal.fix)]


async def glance(setup: Setup, client: Client, notify: Notify) -> list[Finding]:
    """The few checks that one request allows. It sends more only to follow up a suspicion.

    `reachable` fails only if no other request could work either.
    """
    probe, model = _Probe(setup, client, notify), setup.model
    system = _SYSTEM + FILLER * (_SAMPLE_CHARS // len(FILLER))
    reply = await probe.send(probe.request(_OK, budget(model, _QUESTION_TOKENS), system))
    if fault := reply.fault:
        is_final = is_unreachable(fault) or fault.status in (*ACCOUNT_STATUSES, 404)
        status: Severity = "fail" if is_final and fault.kind == "lasting" else "warn"
        return [Finding("reachable", status, fault.message, fault.advice)]
    findings = await _model_name(probe, answered=True)
    findings += [_usage(reply), _reasoning(model, reply), _temperature(model)]
    if 0 < (reply.tokens("prompt") or 0) < _SAMPLE_CHARS // _MOST_CHARS_PER_TOKEN:
        findings.append(await _system_message(probe))
    return findings + ([await _schema(probe)] if model.structured else [])


async def look(setup: Setup, client: Client, notify: Notify) -> Sight:
    probe = _Probe(setup, client, notify)
    question = probe.request(QUESTION, budget(setup.model, _QUESTION_TOKENS))
    return await check_sight(question, probe.send)


@dataclass(frozen=True, slots=True)
class _Probe:
    setup: Setup
    client: Client
    notify: Notify

    @property
    def model(self) -> Model:
        return self.setup.model

    def request(self, prompt: str, limit: int, system: str = _SYSTEM) -> Request:
        """A request in the form that a run sends."""
        # A random first line avoids the prefix cache: some servers do not count cached tokens.
        texts = {"system": system, "user": prompt}
        messages = [
            {"role": role, "content": f"No. {secrets.randbelow(900_000) + 100_000}\n{text}"}
            for role, text in texts.items()
        ]
        return Request(self.setup.messages(messages), limit)

    async def send(self, request: Request, attempts: int = 2) -> Reply:
        return await send_with_retries(self.client, request, self.notify, attempts)

    async def ask(self, prompt: str, tokens: int, attempts: int = 2) -> Reply:
        return await self.send(self.request(prompt, with_room(self.model, tokens)), attempts)

    async def refusal_of(self, request: Request) -> Fault | None:
        return (await self.send(request)).fault


async def _examine(probe: _Probe, largest_limit: int) -> list[Finding]:
    model = probe.model
    question = probe.request(_QUESTION, budget(model, _QUESTION_TOKENS))
    first = await probe.send(question)
    name_check = await _model_name(probe, answered=first.fault is None)
    if first.fault:
        advice = await _remedy(probe, question, first.fault)
        return [Finding("reachable", "fail", first.fault.message, advice), *name_check]
    counting = await probe.ask(_COUNT, SHORT_TOKENS)
    findings = [
        Finding("reachable", "ok", phrase("doctor.answered", s=first.latency)),
        *name_check,
        _streaming(model, first, counting),
        _usage(first),
        _reasoning(model, first),
        _output_limit(model, counting),
        _temperature(model),
    ]
    findings.append(await _system_message(probe))
    if model.structured:
        findings.append(await _schema(probe))
    for limit in _largest(model, largest_limit):
        findings.append(_largest_limit(limit, await probe.send(probe.request(_QUESTION, limit))))
    count = _parallel_count(model)
    probe.notify(phrase("doctor.sending_together", name=model.name, n=count))
    together = (probe.ask(_COUNT, _PARALLEL_TOKENS, attempts=1) for _ in range(count))
    findings.append(_parallelism(await asyncio.gather(*together)))
    probe.notify(phrase("doctor.sending_long", name=model.name, chars=_LONG_PROMPT_CHARS))
    return [*findings, await _long_prompts(probe)]


def _parallel_count(model: Model) -> int:
    return _EMBEDDED_SLOTS if model.kind == "local" else _MOST_PARALLEL


def _largest(model: Model, largest_limit: int) -> list[int]:
    """The largest output limit of a run, if it needs a check. A run sizes the embedded engine."""
    limit = budget(model, largest_limit or _QUESTION_TOKENS)
    return [limit] if model.kind != "local" and limit > budget(model, _QUESTION_TOKENS) else []


async def _remedy(probe: _Probe, refused: Request, fault: Fault) -> str:
    """What to set so that a refused request works, found by trying."""
    if advice := await setting_that_helps(probe.setup, refused, fault, probe.refusal_of):
        return advice
    if fault.status in (400, 413, 422):
        lower = with_room(probe.model, SHORT_TOKENS)
        if await probe.refusal_of(replace(refused, max_tokens=lower)) is None:
            key = "advice.lower_limit" if lower < refused.max_tokens else "advice.raise_limit"
            return phrase(key, works=lower, fails=refused.max_tokens)
    return fault.advice


def _largest_limit(limit: int, reply: Reply) -> Finding:
    check = "largest limit"
    if reply.fault is None:
        return Finding(check, "ok", phrase("doctor.largest_taken", limit=limit))
    detail = phrase("doctor.largest_refused", limit=limit, why=reply.fault.message)
    return Finding(check, "warn", detail, phrase("advice.largest_limit"))


async def _system_message(probe: _Probe) -> Finding:
    """Check that the system text arrives, by sending it once as such and once in the user turn."""
    check, word = "system message", str(secrets.randbelow(9000) + 1000)
    if not probe.model.system_role:
        return Finding(check, "ok", phrase("doctor.system_folded"))
    system = f"合言葉は{word}です。{_SYSTEM}\n{FILLER * (_SAMPLE_CHARS // len(FILLER))}"
    limit = budget(probe.model, _QUESTION_TOKENS)
    request = probe.request("合言葉だけを答えてください。", limit, system)
    apart = await probe.send(request)
    folded = await probe.send(replace(request, messages=without_system_role(request.messages)))
    if fault := apart.fault or folded.fault:
        return _unchecked(check, fault)
    if word in f"{apart.reasoning}{apart.text}":
        return Finding(check, "ok", phrase("doctor.system_quoted"))
    advice = phrase("advice.set", keys="`system_role: false`", name=probe.model.name)
    alone, whole = apart.tokens("prompt"), folded.tokens("prompt")
    if alone and whole and whole - alone > _SAMPLE_CHARS // _MOST_CHARS_PER_TOKEN:
        detail = phrase("doctor.system_dropped", alone=alone, whole=whole)
        return Finding(check, "fail", detail, advice)
    if word in (folded.text or ""):
        detail = phrase("doctor.system_unquoted")
        return Finding(check, "warn" if alone and whole else "fail", detail, advice)
    if alone and whole:
        return Finding(check, "ok", phrase("doctor.system_counted"))
    return Finding(check, "info", phrase("doctor.system_unknown"))


async def _schema(probe: _Probe) -> Finding:
    """Check that a schema is enforced: it allows one word, which the prompt does not hold."""
    check, word = "schema", f"k{secrets.randbelow(900_000) + 100_000}"
    question = probe.request(
        "Say hello in one plain sentence.", budget(probe.model, _QUESTION_TOKENS)
    )
    reply = await probe.send(replace(question, response_format=response_format({"enum": [word]})))
    advice = phrase("advice.structured")
    if reply.fault and reply.fault.kind != TRANSIENT:
        detail = phrase("doctor.schema_refused", why=reply.fault.message)
        return Finding(check, "fail", detail, advice)
    if reply.fault:
        return _unchecked(check, reply.fault)
    text = visible_text(reply.text)
    if "".join(text.split()) == "".join(wrapped(word).split()):
        return Finding(check, "ok", phrase("doctor.schema_enforced"))
    if not text and reply.finish_reason == "length":
        return Finding(
            check, "warn", phrase("doctor.schema_unchecked"), phrase("advice.more_tokens")
        )
    detail = phrase("doctor.schema_ignored", text=shorten(text, 200) or phrase("doctor.empty"))
    return Finding(check, "fail", detail, advice)


async def _pictures(probe: _Probe, on_paper: bool) -> Finding:
    check = "pictures"
    if missing_libraries():
        return Finding(check, "info", phrase("doctor.picture_no_extra"))
    sees, detail = await look(probe.setup, probe.client, probe.notify)
    if sees:
        return Finding(check, "ok", detail)
    if sees is None:
        return Finding(check, "warn" if on_paper else "info", detail)
    return Finding(check, "fail" if on_paper else "info", detail, phrase("advice.blind"))


def _unchecked(check: str, fault: Fault) -> Finding:
    return Finding(check, "warn", phrase("doctor.unchecked", why=fault.message), fault.advice)


async def _model_name(probe: _Probe, *, answered: bool) -> list[Finding]:
    check, name = "model name", probe.model.id
    listing = getattr(probe.client, "served_names", None) if probe.model.kind == "url" else None
    names = await listing() if listing else None
    if not names:
        accepted = Finding(check, "info", phrase("doctor.name_accepted", name=name))
        return [accepted] if answered else []
    if name in names or f"{name}:latest" in names:
        return [Finding(check, "ok", phrase("doctor.name_listed", name=name))]
    advice = _suggestion(name, names)
    if answered:
        return [Finding(check, "warn", phrase("doctor.name_unlisted_answers", name=name), advice)]
    return [Finding(check, "fail", phrase("doctor.name_unlisted", name=name), advice)]


def _suggestion(name: str, names: Sequence[str]) -> str:
    """What `suggest` says, in both languages."""
    english = suggest(name, names)
    for each in names:
        if (nearest := phrase("doctor.name_nearest", name=each)) == english:
            return nearest
    known = english.removeprefix("Known: ")
    return phrase("doctor.names_known", names=both(known.removesuffix("."), known))


def _streaming(model: Model, reply: Reply, longer: Reply) -> Finding:
    """Check streaming. It needs the longer reply, as a very short one always comes in one piece."""
    if not model.stream and (reply.text or reply.reasoning):
        return Finding("streaming", "info", phrase("doctor.stream_off"))
    is_long = len(longer.text or "") + len(longer.reasoning or "") >= SHORT_TOKENS
    wait = (longer.first_token or longer.started) - longer.started
    is_buffered = is_long and comes_at_once(wait, longer.ended - longer.started)
    if reply.first_token is not None and not is_buffered:
        detail = phrase("doctor.first_token", s=reply.first_token - reply.started)
        return Finding("streaming", "ok", detail)
    if not (reply.text or reply.reasoning):
        detail = phrase("doctor.no_text", reason=reply.finish_reason)
        return Finding("streaming", "warn", detail, phrase("advice.chat_template"))
    return Finding("streaming", "warn", phrase("doctor.one_piece"), phrase("advice.streaming"))


def _usage(reply: Reply) -> Finding:
    prompt, completion = reply.tokens("prompt"), reply.tokens("completion")
    if prompt and completion:
        return Finding("usage", "ok", phrase("doctor.usage", prompt=prompt, completion=completion))
    return Finding("usage", "warn", phrase("doctor.no_usage"), phrase("advice.stream_options"))


def _reasoning(model: Model, reply: Reply) -> Finding:
    check = "reasoning"
    if contradiction := ignored_setting(model, reply):
        return Finding(check, "warn", contradiction, phrase("advice.reasoning_setting"))
    if not shows_reasoning(reply):
        return Finding(check, "ok", phrase("doctor.reasoning_none"))
    spent = reasoning_tokens(reply) or len(reply.reasoning or "") // _MOST_CHARS_PER_TOKEN
    allowed = model.reasoning_budget
    if allowed and spent > 1.25 * allowed + SHORT_TOKENS:
        detail = phrase("doctor.reasoning_over_budget", spent=spent, allowed=allowed)
        return Finding(check, "warn", detail, phrase("advice.reasoning_budget"))
    if reply.reasoning and not reply.text and reply.finish_reason == "stop":
        return Finding(
            check, "warn", phrase("doctor.reasoning_only"), phrase("advice.check_parser")
        )
    advice = phrase("advice.reasoning_room")
    if reply.reasoning:
        return Finding(check, "ok", phrase("doctor.reasoning_apart"), advice)
    if reasoning_tokens(reply):
        return Finding(check, "ok", phrase("doctor.reasoning_hidden", spent=spent), advice)
    advice = sentences([advice, phrase("advice.use_parser")])
    return Finding(check, "info", phrase("doctor.reasoning_inline"), advice)


def _output_limit(model: Model, reply: Reply) -> Finding:
    check, limit = "output limit", with_room(model, SHORT_TOKENS)
    if reply.fault:
        return _unchecked(check, reply.fault)
    chars = len(reply.text or "") + len(reply.reasoning or "")
    # Not the total: a server that counts reasoning separately does not limit it.
    written = reply.reported("completion_tokens") or chars // _MOST_CHARS_PER_TOKEN
    if written > limit + 2:  # some servers count an end marker or two
        advice = phrase("advice.rambling")
        if limit_key(model.params) != "max_tokens":
            advice = phrase("advice.limit_key_ignored")
        detail = phrase("doctor.limit_ignored", limit=limit, written=written)
        return Finding(check, "fail", detail, advice)
    if reply.finish_reason == "length":
        return Finding(check, "ok", phrase("doctor.limit_kept", limit=limit))
    if written >= limit:
        detail = phrase("doctor.limit_unreported", reason=reply.finish_reason)
        return Finding(check, "warn", detail, phrase("advice.limit_unreported"))
    return Finding(check, "info", phrase("doctor.limit_unreached", limit=limit))


def _temperature(model: Model) -> Finding:
    value = sent_params(model).get("temperature")
    if value is not None:
        return Finding("temperature", "ok", phrase("doctor.temperature", value=value))
    detail, advice = phrase("doctor.no_temperature"), phrase("advice.temperature")
    return Finding("temperature", "warn", detail, advice)


def _parallelism(replies: Sequence[Reply]) -> Finding:
    check, sent = "parallel requests", len(replies)
    if faults := [reply.fault for reply in replies if reply.fault]:
        detail = phrase("doctor.parallel_failed", n=len(faults), sent=sent, why=faults[0].message)
        return Finding(check, "warn", detail, faults[0].advice)
    spans = [(reply.first_token, reply.ended) for reply in replies if reply.first_token is not None]
    if len(spans) < sent or median(end - start for start, end in spans) < _SHORTEST_SPAN_S:
        return Finding(check, "info", phrase("doctor.parallel_unseen"), phrase("advice.sweep"))
    most = most_at_once(spans)
    if most == sent:
        return Finding(check, "ok", phrase("doctor.parallel_all", sent=sent))
    detail = phrase("doctor.parallel_some", n=most, sent=sent)
    return Finding(check, "warn" if most == 1 else "info", detail, phrase("advice.more_slots"))


def most_at_once(spans: Sequence[tuple[float, float]]) -> int:
    """The most spans that overlap. Their ends are trimmed, so a slot's hand-over does not count."""
    trimmed = [(start + (end - start) / 10, end - (end - start) / 10) for start, end in spans]
    return max(sum(start <= moment <= end for start, end in trimmed) for moment, _ in trimmed)


async def _long_prompts(probe: _Probe) -> Finding:
    """Check that a long prompt is not cut, by comparing its token count with two short ones."""
    check, advice = "long prompts", phrase("advice.long_tasks")
    counts = []
    for chars in (_SAMPLE_CHARS, 2 * _SAMPLE_CHARS, _LONG_PROMPT_CHARS):
        word = str(secrets.randbelow(9000) + 1000)
        padding = FILLER * (chars // len(FILLER))
        prompt = f"合言葉は{word}です。\n{padding}\n冒頭の合言葉だけを答えてください。"
        reply = await probe.ask(prompt, SHORT_TOKENS)
        if reply.fault and reply.fault.kind == "context":
            if probe.model.kind == "local":
                return Finding(check, "ok", phrase("doctor.long_refused_embedded"))
            detail = phrase("doctor.long_refused", chars=chars, why=reply.fault.message)
            return Finding(check, "warn", detail, advice)
        if reply.fault:
            return _unchecked(check, reply.fault)
        counts.append(reply.tokens("prompt"))
    small, double, whole = counts
    if not (small and double and whole):
        if word in (reply.text or ""):
            return Finding(check, "ok", phrase("doctor.long_quoted", chars=chars))
        return Finding(check, "warn", phrase("doctor.long_unquoted", chars=chars), advice)
    expected = small + (double - small) * (_LONG_PROMPT_CHARS // _SAMPLE_CHARS - 1)
    if double <= small or whole <= double or whole < 0.93 * expected:
        key = "doctor.long_cut" if expected > whole else "doctor.long_cut_like_short"
        detail = phrase(key, chars=chars, whole=whole, expected=expected)
        return Finding(check, "fail", detail, advice)
    return Finding(check, "ok", phrase("doctor.long_whole", chars=chars, whole=whole))
