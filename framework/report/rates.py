"""Prints what needs no person, and the rates by field and label, as tables or as JSON."""

from collections.abc import Mapping
from typing import Any

from framework.report import figures
from framework.report.terminal import local, show, show_table, word
from framework.results import rates
from framework.results.judge import Judgement
from framework.results.rates import Rate, Unchecked
from framework.words import listed, phrase


def unchecked_json(found: Unchecked) -> dict[str, Any]:
    return {
        "accepted": found.share.hits,
        "silent_errors": found.silent_errors,
        "silent_at_most": found.silent_at_most,
        "trials": found.share.trials,
        "share_low": found.share.bounds.low,
        "share_high": found.share.bounds.high,
        "malformed": found.malformed,
        "abstained": found.abstained,
        "unanswered": found.unanswered,
        "checks": {name: each._asdict() for name, each in found.checks.items()},
        "skipped_checks": found.skipped,
        "agree": found.disagreed and {"model": found.second, **found.disagreed._asdict()},
    }


def rates_json(judgement: Judgement) -> dict[str, Any]:
    def keys(rate: Rate, hits: str = "correct") -> dict[str, Any]:
        counts = {"trials": rate.trials, hits: rate.hits}
        return counts | {"bound_low": rate.bounds.low, "bound_high": rate.bounds.high}

    table, leaks = rates.confusion(judgement), rates.leak_rate(judgement)
    return {
        "by_field": {name: keys(each) for name, each in rates.field_rates(judgement).items()},
        "by_label": {
            label: keys(each) | {"replies": {given or "": n for given, n in table[label].items()}}
            for label, each in rates.label_rates(judgement).items()
        },
        "leaks": leaks and keys(leaks, "leaked"),
    }


def reading_cost_json(judgement: Judgement) -> dict[str, Any] | None:
    cost = judgement.reading_cost
    return None if cost is None else cost._asdict() | {"worse": cost.is_worse}


def leak_note(judgement: Judgement) -> str | None:
    if (found := rates.leak_rate(judgement)) is None:
        return None
    counts = {"k": f"{found.hits:,}", "n": f"{found.trials:,}"}
    share = figures.percent(found.hits / found.trials)
    return phrase("rates.leaks", **counts, share=share, span=figures.bounds(found.bounds))


def show_rates(named: Mapping[str, tuple[Judgement, Unchecked]]) -> None:
    """Print the tables of one task. Each name is a model, or a model with its condition."""
    judged = {name: each for name, (each, _) in named.items() if each.has_bounds}
    if not judged:
        return
    _show_unchecked({name: named[name][1] for name in judged})
    by_field = {name: rates.field_rates(each) for name, each in judged.items()}
    if fields := next(iter(by_field.values())):
        rows = [[field, *(_cell(each[field]) for each in by_field.values())] for field in fields]
        show()
        show_table([word("head.field"), *(f">{name}" for name in judged)], rows)
    for name, judgement in judged.items():
        _show_confusion(name, judgement)
        if note := leak_note(judgement):
            show(word("said.named", name=name, text=note))


def _cell(rate: Rate) -> str:
    return f"{rate.hits:,}/{rate.trials:,} ({local(figures.bounds(rate.bounds))})"


def _show_unchecked(named: Mapping[str, Unchecked]) -> None:
    rows = [
        [
            name,
            f"{each.share.hits:,}/{each.share.trials:,}",
            figures.percent(each.share.hits / each.share.trials),
            each.silent_errors,
            figures.at_most(each.silent_at_most),
        ]
        for name, each in named.items()
    ]
    counts = ("unchecked", "share", "silent", "silent_at_most")
    show()
    show_table([word("head.model"), *(f">{word(f'head.{key}')}" for key in counts)], rows)
    rows = []
    for name, each in named.items():
        catches = {word("screen.check", name=check): n for check, n in each.checks.items()}
        if each.disagreed:
            catches[word("screen.agree", name=each.second)] = each.disagreed
        others = {key: getattr(each, key) for key in ("malformed", "abstained", "unanswered")}
        if each.share.hits < each.share.trials - sum(others.values()):
            rows += [[name, check, *catch] for check, catch in catches.items()]
        if parts := [phrase(f"screen.{key}", n=f"{n:,}") for key, n in others.items() if n]:
            text = phrase("screen.others", parts=listed(parts))
            show(word("said.named", name=name, text=text), "dim")
    if rows:
        show()
        numbers = (f">{word(f'head.{key}')}" for key in ("caught", "cost"))
        show_table([word("head.model"), word("head.check"), *numbers], rows, keys=2)


def _show_confusion(name: str, judgement: Judgement) -> None:
    if not (table := rates.confusion(judgement)):
        return
    columns = rates.given_labels(table)
    rows = [
        [label, _cell(rate), *(table[label][given] or "." for given in columns)]
        for label, rate in rates.label_rates(judgement).items()
    ]
    given = (f">{word('head.no_label') if each is None else each}" for each in columns)
    show(f"\n{word('rates.confusion', name=name)}")
    show_table([word("head.label"), f">{word('head.correct')}", *given], rows)
