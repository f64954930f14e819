"""Checks an endpoint before a long run, for problems that would silently distort the results."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal, NamedTuple

from framework.errors import InputError, suggest
from framework.reply import Client, Fault, Notify, Reply, Request, comes_at_once
from framework.spec.models import Model
from framework.targets.reasoning import ignored_setting, reasoning_tokens, shows_reasoning
from framework.targets.retry import send_with_retries
from framework.targets.settings import limit_key, sent_params
from framework.targets.setup import Setup

Severity = Literal["ok", "warn", "fail", "info"]

_LONG_PROMPT_CHARS = 15_000  # about the size of the long documents
_MOST_PARALLEL = 16

_EMBEDDED_SLOTS = 4
_EMBEDDED_CONTEXT = 2048  # the long prompt is then refused at once, not read for minutes on a CPU
_QUESTION = "What is 17 times 23? Reply with the number alone."
_COUNT = "Count from 1 to 200, separated by commas. Leave no number out."
_FILLER = "本契約に定めのない事項は、甲乙協議の上で決定する。"
_SAMPLE_CHARS = 500  # fits any context; used to measure the tokens per character
_QUESTION_TOKENS, _SHORT_TOKENS, _PARALLEL_TOKENS = 256, 16, 64
_EFFORT_TOKENS = 4096  # the budget that LiteLLM sends for the effort `high`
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


def probe_size(model: Model) -> ProbeSize:
    """Estimate what `examine` sends: one token per Japanese character, and full-length replies."""
    limits = [_QUESTION_TOKENS] + [_SHORT_TOKENS] * 4 + [_PARALLEL_TOKENS] * _parallel_count(model)
    prompt_tokens = 50 * len(limits) + 3 * _SAMPLE_CHARS + _LONG_PROMPT_CHARS
    most = sum(limits) + _reasoning_allowance(model) * len(limits)
    return ProbeSize(len(limits), prompt_tokens, sum(limits), most)


async def examine(setup: Setup, notify: Notify) -> list[Finding]:
    """Return one finding per check. If a simple request fails, the later checks are skipped."""
    try:
        async with setup.connect(
            slots=_EMBEDDED_SLOTS, context_tokens=_EMBEDDED_CONTEXT, notify=notify
        ) as client:
            return await _examine(_Probe(setup.model, client, notify))
    except InputError as refusal:
        return [Finding("reachable", "fail", refusal.problem, refusal.fix)]


@dataclass(frozen=True, slots=True)
class _Probe:
    model: Model
    client: Client
    notify: Notify

    async def ask(self, prompt: str, tokens: int, attempts: int = 2) -> Reply:
        # A random first line avoids the prefix cache: some servers do not count cached tokens.
        content = f"No. {secrets.randbelow(900_000) + 100_000}\n{prompt}"
        limit = tokens + _reasoning_allowance(self.model)
        request = Request([{"role": "user", "content": content}], limit)
        return await send_with_retries(self.client, request, self.notify, attempts)


async def _examine(probe: _Probe) -> list[Finding]:
    model = probe.model
    first = await probe.ask(_QUESTION, _QUESTION_TOKENS)
    name_check = await _model_name(probe, answered=first.fault is None)
    if first.fault:
        return [Finding("reachable", "fail", first.fault.message, first.fault.advice), *name_check]
    counting = await probe.ask(_COUNT, _SHORT_TOKENS)
    findings = [
        Finding("reachable", "ok", f"It answered in {first.ended - first.started:.2f} s."),
        *name_check,
        _streaming(first, counting),
        _usage(first),
        _reasoning(model, first),
        _output_limit(model, counting),
        _temperature(model),
    ]
    count = _parallel_count(model)
    probe.notify(f"{model.name}: sending {count} requests at once.")
    together = (probe.ask(_COUNT, _PARALLEL_TOKENS, attempts=1) for _ in range(count))
    findings.append(_parallelism(await asyncio.gather(*together)))
    probe.notify(f"{model.name}: sending a prompt of {_LONG_PROMPT_CHARS:,} characters.")
    return [*findings, await _long_prompts(probe)]


def _parallel_count(model: Model) -> int:
    return _EMBEDDED_SLOTS if model.kind == "local" else _MOST_PARALLEL


def _reasoning_allowance(model: Model) -> int:
    """The extra output limit for reasoning. Hosted providers refuse a limit below its budget."""
    if model.kind != "litellm":
        return 0
    params = sent_params(model)
    if isinstance(thinking := params.get("thinking"), dict):
        return int(thinking.get("budget_tokens") or 0)
    return 0 if params.get("reasoning_effort") in (None, "none") else _EFFORT_TOKENS


def _unchecked(check: str, fault: Fault) -> Finding:
    return Finding(check, "warn", f"Could not be checked. {fault.message}", fault.advice)


async def _model_name(probe: _Probe, *, answered: bool) -> list[Finding]:
    check, name = "model name", probe.model.id
    listing = getattr(probe.client, "served_names", None) if probe.model.kind == "url" else None
    names = await listing() if listing else None
    if not names:
        return [Finding(check, "info", f"'{name}' was accepted.")] if answered else []
    if name in names or f"{name}:latest" in names:
        return [Finding(check, "ok", f"The server lists '{name}'.")]
    if answered:
        detail = f"The server does not list '{name}', yet it answered: perhaps as another model."
        return [Finding(check, "warn", detail, suggest(name, names))]
    return [Finding(check, "fail", f"The server does not list '{name}'.", suggest(name, names))]


def _streaming(reply: Reply, longer: Reply) -> Finding:
    """Check streaming. It needs the longer reply, as a very short one always comes in one piece."""
    is_long = len(longer.text or "") + len(longer.reasoning or "") >= _SHORT_TOKENS
    wait = (longer.first_token or longer.started) - longer.started
    is_buffered = is_long and comes_at_once(wait, longer.ended - longer.started)
    if reply.first_token is not None and not is_buffered:
        detail = f"The first token came after {reply.first_token - reply.started:.2f} s."
        return Finding("streaming", "ok", detail)
    if not (reply.text or reply.reasoning):
        detail = f"The reply held no text at all (finish reason: {reply.finish_reason})."
        return Finding("streaming", "warn", detail, "Check the server's chat template.")
    detail = "The reply came in one piece, so the time to the first token cannot be measured."
    return Finding(
        "streaming", "warn", detail, "Switch streaming on, and any gateway's buffering off."
    )


def _usage(reply: Reply) -> Finding:
    prompt, completion = reply.tokens("prompt"), reply.tokens("completion")
    if prompt and completion:
        return Finding("usage", "ok", f"It counted {prompt} tokens in and {completion} out.")
    detail = "No token counts: tokens a second and cost stay unknown, and a cut prompt goes unseen."
    return Finding("usage", "warn", detail, "Use a server that supports `stream_options`.")


def _reasoning(model: Model, reply: Reply) -> Finding:
    check = "reasoning"
    if contradiction := ignored_setting(model, reply):
        advice = "Remove the setting, or use this server's own name for it under `params`."
        return Finding(check, "warn", contradiction, advice)
    if not shows_reasoning(reply):
        return Finding(check, "ok", "None was seen.")
    spent = reasoning_tokens(reply) or len(reply.reasoning or "") // _MOST_CHARS_PER_TOKEN
    allowed = model.reasoning_budget
    if allowed and spent > 1.25 * allowed + _SHORT_TOKENS:
        detail = f"It reasoned for at least {spent} tokens: the budget of {allowed} has no effect."
        return Finding(check, "warn", detail, "vLLM needs a --reasoning-parser to enforce it.")
    if reply.reasoning and not reply.text and reply.finish_reason == "stop":
        detail = "The whole reply arrived as reasoning, which is scored as empty."
        return Finding(check, "warn", detail, "Check the server's reasoning parser.")
    advice = "Reasoning counts towards `max_tokens`: allow a few thousand."
    if reply.reasoning:
        return Finding(check, "ok", "It arrives in a field of its own.", advice)
    if reasoning_tokens(reply):
        return Finding(check, "ok", f"It is hidden, but counted ({spent} tokens).", advice)
    detail = "It arrives inside the text, and is removed before scoring."
    advice += " Switch on the server's reasoning parser: cut short, it can look like an answer."
    return Finding(check, "info", detail, advice)


def _output_limit(model: Model, reply: Reply) -> Finding:
    check, limit = "output limit", _SHORT_TOKENS + _reasoning_allowance(model)
    if reply.fault:
        return _unchecked(check, reply.fault)
    chars = len(reply.text or "") + len(reply.reasoning or "")
    # Not the total: a server that counts reasoning separately does not limit it.
    written = reply.reported("completion_tokens") or chars // _MOST_CHARS_PER_TOKEN
    if written > limit + 2:  # some servers count an end marker or two
        advice = "A reply that rambles will run until `timeout`."
        if limit_key(model.params) != "max_tokens":
            advice = "Ollama and LM Studio ignore `max_completion_tokens`: use `max_tokens`."
        detail = f"With a limit of {limit} tokens it wrote at least {written}."
        return Finding(check, "fail", detail, advice)
    if reply.finish_reason == "length":
        return Finding(check, "ok", f"It stopped at the limit of {limit} tokens, and said so.")
    if written >= limit:
        detail = f"It stopped at the limit, but gave '{reply.finish_reason}' as the reason."
        return Finding(check, "warn", detail, "Cut replies will not be shown as truncated.")
    return Finding(check, "info", f"The reply ended by itself before the limit of {limit} tokens.")


def _temperature(model: Model) -> Finding:
    value = sent_params(model).get("temperature")
    if value is not None:
        return Finding("temperature", "ok", f"It is set to {value}.")
    detail = "It is not set, so the server's default applies (Ollama 1.0, llama.cpp 0.8)."
    advice = "Add `params: {temperature: 0}`, or the value that you will use in production."
    return Finding("temperature", "warn", detail, advice)


def _parallelism(replies: Sequence[Reply]) -> Finding:
    check, sent = "parallel requests", len(replies)
    if faults := [reply.fault for reply in replies if reply.fault]:
        detail = f"{len(faults)} of {sent} requests sent at once failed. {faults[0].message}"
        return Finding(check, "warn", detail, faults[0].advice)
    spans = [(reply.first_token, reply.ended) for reply in replies if reply.first_token is not None]
    if len(spans) < sent or median(end - start for start, end in spans) < _SHORTEST_SPAN_S:
        detail = "The replies came too fast, or in one piece, to see whether they overlap."
        return Finding(check, "info", detail, "`tasks sweep` measures it from throughput.")
    most = most_at_once(spans)
    if most == sent:
        return Finding(check, "ok", f"All {sent} requests were answered at the same time.")
    detail = f"Only {most} of {sent} requests sent at once were seen to run at the same time."
    advice = "To serve more, raise OLLAMA_NUM_PARALLEL, llama.cpp's -np or vLLM's --max-num-seqs."
    return Finding(check, "warn" if most == 1 else "info", detail, advice)


def most_at_once(spans: Sequence[tuple[float, float]]) -> int:
    """The most spans that overlap. Their ends are trimmed, so a slot's hand-over does not count."""
    trimmed = [(start + (end - start) / 10, end - (end - start) / 10) for start, end in spans]
    return max(sum(start <= moment <= end for start, end in trimmed) for moment, _ in trimmed)


async def _long_prompts(probe: _Probe) -> Finding:
    """Check that a long prompt is not cut, by comparing its token count with two short ones."""
    check, size = "long prompts", f"{_LONG_PROMPT_CHARS:,} characters"
    advice = "Raise the context length (for Ollama, OLLAMA_CONTEXT_LENGTH) before the long tasks."
    counts = []
    for chars in (_SAMPLE_CHARS, 2 * _SAMPLE_CHARS, _LONG_PROMPT_CHARS):
        word = str(secrets.randbelow(9000) + 1000)
        padding = _FILLER * (chars // len(_FILLER))
        prompt = f"合言葉は{word}です。\n{padding}\n冒頭の合言葉だけを答えてください。"
        reply = await probe.ask(prompt, _SHORT_TOKENS)
        if reply.fault and reply.fault.kind == "context":
            if probe.model.kind == "local":
                detail = "A prompt beyond the context is refused, not cut. A run sizes the context."
                return Finding(check, "ok", detail)
            detail = f"A prompt of {chars:,} characters is refused, not cut. {reply.fault.message}"
            return Finding(check, "warn", detail, advice)
        if reply.fault:
            return _unchecked(check, reply.fault)
        counts.append(reply.tokens("prompt"))
    small, double, whole = counts
    if not (small and double and whole):
        if word in (reply.text or ""):
            return Finding(check, "ok", f"It quoted the start of a prompt of {size}.")
        detail = f"It did not quote the start of a prompt of {size}, which may have been cut."
        return Finding(check, "warn", detail, advice)
    expected = small + (double - small) * (_LONG_PROMPT_CHARS // _SAMPLE_CHARS - 1)
    if double <= small or whole <= double or whole < 0.93 * expected:
        note = f", not about {expected:,}" if expected > whole else ", like a far shorter one"
        detail = f"A prompt of {size} is silently cut: it was counted as {whole:,} tokens{note}."
        return Finding(check, "fail", detail, advice)
    return Finding(check, "ok", f"A prompt of {size} was read whole ({whole:,} tokens).")
