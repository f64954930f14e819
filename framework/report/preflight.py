"""Prints the checks before a long run: its estimated cost, and what `tasks doctor` found."""

from collections.abc import Sequence
from dataclasses import asdict

from framework.report.terminal import say, show, show_json, show_prose_table, show_table, styled
from framework.running.cost import Estimate
from framework.targets.doctor import Finding
from framework.targets.pricing import dollars
from framework.words import with_advice

_STYLES = {"ok": "green", "warn": "yellow", "fail": "bold red", "info": ""}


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
                    "prompt_tokens": each.prompt_tokens,
                    "output_tokens": each.output_tokens,
                    "most_output_tokens": each.most_output_tokens,
                    "cost": each.cost,
                    "most_cost": each.most_cost,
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
            "unknown" if each.cost is None else f"{dollars(each.cost)}-{dollars(each.most_cost)}",
        )
        for each in estimates
    ]
    headers = (">requests", ">tokens in", ">tokens out", ">estimated cost")
    show_table(("task", "model", *varying, *headers), rows, keys=2 + len(varying), stderr=stderr)
    priced = [each for each in estimates if each.cost is not None]
    total = f"{sum(each.requests for each in estimates):,} requests"
    if priced:
        low = sum(each.cost or 0 for each in priced)
        high = sum(each.most_cost or 0 for each in priced)
        total += f", {dollars(low)} to {dollars(high)}"
    if len(priced) < len(estimates):
        total += ", plus models of unknown price" if priced else ", at an unknown price"
    note = "The range runs from bare answers to every reply at its limit"
    if any(each.follow_up_requests for each in estimates):
        is_sweep = any(each.condition and each.condition.kind == "sweep" for each in estimates)
        taker = "doubtful levels and long cool-downs take" if is_sweep else "a perfect pilot takes"
        most = sum(each.most_requests for each in estimates)
        note += f", with the follow-up (+) that {taker}: at most {most:,} requests"
    (say if stderr else show)(f"\nIn all: {total}. {note}.")


def _settings(estimate: Estimate, first_repeat: int = 0) -> dict[str, str | int]:
    """The variant, noise and repeat. JSON counts repeats from 0, and the table from 1."""
    if (condition := estimate.condition) is None:
        return {}
    return {
        "variant": condition.dataset.variant,
        "noise": condition.dataset.noise,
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
            styled(each.status, _STYLES[each.status]),
            each.check,
            with_advice(each.detail, each.advice),
        )
        for each in findings
    ]
    show_prose_table(["", "check", "found"], rows, whole=2)
    return ok
