"""Prints the checks before a long run: its estimated cost, and what `tasks doctor` found."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from framework.reply import PICTURE_TOKENS
from framework.report.terminal import (
    say,
    show,
    show_json,
    show_prose_table,
    show_table,
    styled,
    warn,
    word,
)
from framework.running.cost import Estimate
from framework.targets.doctor import Finding
from framework.targets.pricing import dollars
from framework.words import with_advice

_STYLES = {"ok": "green", "warn": "yellow", "fail": "bold red", "info": ""}
_FIGURES = ("requests", "prompt_tokens", "output_tokens", "cost")


def show_estimates(estimates: Sequence[Estimate], as_json: bool, stderr: bool = False) -> None:
    if as_json and not stderr:
        for each in estimates:
            show_json(
                {
                    "task": each.task,
                    "model": each.setup.name,
                    **_settings(each),
                    "dry_run": True,
                    "requests": each.requests,
                    "follow_up_requests": each.follow_up_requests,
                    "most_requests": each.most_requests,
                    "pictures": each.pictures,
                    "prompt_tokens": each.prompt_tokens,
                    "output_tokens": each.output_tokens,
                    "most_output_tokens": each.most_output_tokens,
                    "cost": each.cost,
                    "most_cost": each.most_cost,
                    **each.details,
                }
            )
        return
    varying = _varying_settings(estimates)
    rows = [
        (
            each.task,
            each.setup.name,
            *(str(_settings(each, first_repeat=1)[name]) for name in varying),
            f"{each.requests:,}" + (f" (+{each.follow_up_requests:,})" if each.follow_up else ""),
            f"{each.prompt_tokens:,}",
            f"{each.output_tokens:,}-{each.most_output_tokens:,}",
            _cost_range(each),
        )
        for each in estimates
    ]
    keys = [word(f"estimate.{name}") for name in ("task", "model", *varying)]
    figures = [">" + word(f"estimate.{name}") for name in _FIGURES]
    show_table([*keys, *figures], rows, keys=len(keys), stderr=stderr)
    (say if stderr else show)(f"\n{_total(estimates)}")


def _cost_range(estimate: Estimate) -> str:
    low = dollars(estimate.cost)
    return low if estimate.cost is None else f"{low}-{dollars(estimate.most_cost)}"


def _total(estimates: Sequence[Estimate]) -> str:
    cost, follow_up = word("estimate.unpriced"), ""
    if priced := [each for each in estimates if each.cost is not None]:
        low = sum(each.cost or 0 for each in priced)
        high = sum(each.most_cost or 0 for each in priced)
        key = "estimate.priced" if len(priced) == len(estimates) else "estimate.partly_priced"
        cost = word(key, low=dollars(low), high=dollars(high))
    if any(each.follow_up_requests for each in estimates):
        kind = next(each.condition.kind for each in estimates if each.condition)
        most = sum(each.most_requests for each in estimates)
        follow_up = word(f"estimate.after_{kind}", most=most)
    requests = sum(each.requests for each in estimates)
    total = word("estimate.total", requests=requests, cost=cost, follow_up=follow_up)
    if pictures := sum(each.pictures for each in estimates):
        total += "\n" + word("estimate.pictures", n=pictures, tokens=PICTURE_TOKENS)
    return total


def _settings(estimate: Estimate, first_repeat: int = 0) -> dict[str, str | int]:
    """The variant, noise, paper and repeat. JSON counts repeats from 0, and the table from 1."""
    if (condition := estimate.condition) is None:
        return {}
    return {
        "variant": condition.dataset.variant,
        "noise": condition.dataset.noise,
        "paper": condition.dataset.paper,
        "repeat": first_repeat + condition.repeat,
    }


def _varying_settings(estimates: Sequence[Estimate]) -> list[str]:
    """The names of the settings that differ between the rows of one task."""
    seen: dict[tuple[str, str], set[str | int]] = {}
    for each in estimates:
        for name, value in _settings(each).items():
            seen.setdefault((each.task, name), set()).add(value)
    return list(dict.fromkeys(name for (_, name), values in seen.items() if len(values) > 1))


def show_findings(model: str, findings: Sequence[Finding], as_json: bool) -> bool:
    """Print one model's findings, and return whether none is a failure."""
    ok = all(finding.status != "fail" for finding in findings)
    if as_json:
        show_json({"model": model, "ok": ok, "checks": [asdict(finding) for finding in findings]})
        return ok
    show(f"\n{model}", "bold")
    rows = [
        (
            styled(word(f"doctor.{each.status}"), _STYLES[each.status]),
            word(f"check.{each.check}"),
            with_advice(each.detail, each.advice),
        )
        for each in findings
    ]
    show_prose_table(["", word("doctor.check"), word("doctor.found")], rows, whole=2)
    return ok


def show_concerns(by_model: Mapping[str, Sequence[Finding]]) -> None:
    """Print what the brief check before an evaluation found."""
    for model, findings in by_model.items():
        for each in findings:
            text = with_advice(each.detail, each.advice)
            warn(word("said.found", name=model, check=word(f"check.{each.check}"), text=text))
