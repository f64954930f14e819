"""Prints the results of `tasks run` as tables or JSON: the accuracy, then the mistakes."""

from collections.abc import Sequence
from dataclasses import asdict
from shlex import quote
from typing import Any

from framework.report import figures
from framework.report.accuracy import (
    AccuracyRow,
    Judged,
    counts_json,
    judged_json,
    show_accuracy,
    show_notes,
    show_verdicts,
    verdict_row,
)
from framework.report.deployments import show_deployments
from framework.report.rates import rates_json, reading_cost_json, show_rates, unchecked_json
from framework.report.terminal import show, show_json, word
from framework.results.rates import Unchecked, unchecked
from framework.results.reasons import why_set_aside
from framework.results.result import Result
from framework.results.statistics import SIGNIFICANCE, Counts, pair
from framework.spec.models import Thresholds
from framework.words import listed

Repeats = Sequence[Result]  # of one setup on one dataset; only the first is judged

_FIELDS_SHOWN, _MISSES_SHOWN = 6, 10


def show_runs(groups: Sequence[Judged], thresholds: Thresholds, as_json: bool) -> None:
    shares = [unchecked(each.judgement) for each in groups]
    if as_json:
        for judged, share in zip(groups, shares, strict=True):
            rates = {"unchecked": unchecked_json(share), **rates_json(judged.judgement)}
            rates["reading_cost"] = reading_cost_json(judged.judgement)
            show_json(_run_json(judged.asked, thresholds) | judged_json(judged) | rates)
        return
    names = show_judged(groups, shares)
    _show_noise_onset([judged.judgement.evidence for judged in groups])
    for name, judged in zip(names, groups, strict=True):
        _show_diagnosis(name, judged)


def show_judged(groups: Sequence[Judged], shares: Sequence[Unchecked]) -> list[str]:
    """Print one task's verdicts with their notes and rates. Return the name of each."""
    results = [judged.judgement.evidence for judged in groups]
    dataset, task = results[0].dataset, results[0].dataset.task

    def setting(axis: str, result: Result) -> str:
        value = getattr(result.dataset, axis)
        if axis == "paper":
            return word(f"paper.{value}")
        return word("cell.noise", n=value) if axis == "noise" else word("said.variant", name=value)

    title = [f"\n{task.id}  {task.title}", dataset.name and word("said.data", name=dataset.name)]
    if task.scored_fields:
        title.append(word("own.only", names=listed(task.scored_fields)))
    varying = []  # these settings get a column; a fixed one goes in the title
    axes = {"variant": len(task.variants) > 1, "noise": not dataset.name}
    for axis, applies in (axes | {"paper": dataset.is_on_paper}).items():
        if len({getattr(result.dataset, axis) for result in results}) > 1:
            varying.append(axis)
        elif applies:
            title.append(setting(axis, results[0]))
    show(listed(title), "bold")
    rows, names = [], []
    for result, judged in zip(results, groups, strict=True):
        settings = {axis: getattr(result.dataset, axis) for axis in varying}
        means = (result.output_tokens.value, result.output_tokens_correct.value)
        after = list(map(figures.number, means))
        settings |= {"paper": setting("paper", result)} if "paper" in varying else {}
        rows.append(verdict_row([result.name, *settings.values()], judged.judgement, after))
        words = (setting(axis, result) if axis == "noise" else settings[axis] for axis in varying)
        names.append(", ".join([result.name, *words]))
    before = [word(f"head.{key}") for key in ("model", *varying)]
    headers = [f">{word(f'head.{key}')}" for key in ("tokens", "tokens_correct")]
    show_verdicts(before, rows, groups[0].judgement.thresholds, headers)
    if baseline := _baseline(results[0]):
        show(word("result.baseline", score=f"{baseline['correct']}/{baseline['items']}"))
    show_deployments((each.condition.setup, run) for each in results for run in each.runs)
    show_notes(dict(zip(names, groups, strict=True)))
    for name, result in zip(names, results, strict=True):
        if result.dataset.name and (missed := result.missed):
            first = [result.dataset.item(at).label for at in missed[:_MISSES_SHOWN]]
            shown = listed(first + ["…"] * (len(missed) > _MISSES_SHOWN))
            command = f"tasks export {quote(task.id)} --misses --out misses.csv"
            show(word("own.missed", name=name, n=len(missed), names=shown, command=command))
    judgements = (each.judgement for each in groups)
    show_rates(dict(zip(names, zip(judgements, shares, strict=True), strict=True)))
    return names


def _run_json(repeats: Repeats, thresholds: Thresholds) -> dict[str, Any]:
    result = repeats[0]
    dataset, diagnosis = result.dataset, result.diagnosis
    return {
        "task": dataset.task.id,
        "model": result.name,
        **counts_json(result.counts, thresholds),
        "variant": dataset.variant,
        "noise": dataset.noise,
        "paper": dataset.paper,
        "seed": dataset.seed,
        "data": dataset.name,
        "complete": not any(each.missing for each in repeats),
        "set_aside": why_set_aside(result, result.set_aside),
        "mean_output_tokens": result.output_tokens.value,
        "mean_output_tokens_correct": result.output_tokens_correct.value,
        "fallbacks": diagnosis.fallbacks,
        "by_tag": {
            name: {value: counts_json(counts, thresholds) for value, counts in groups.items()}
            for name, groups in diagnosis.by_tag.items()
        },
        "fields": dict(diagnosis.fields.most_common()),
        "rewrites": dict(diagnosis.rewrites),
        "patterns": [pattern.sentence for pattern in diagnosis.patterns],
        "baseline": _baseline(result),
        "repeats": [asdict(each.counts) for each in repeats],
        "unstable": _count_unstable(repeats),
    }


def _count_unstable(repeats: Repeats) -> int:
    """How many items were right in one repeat and not in another."""
    outcomes = [result.outcomes for result in repeats]
    shared = [index for index in outcomes[0] if all(index in each for each in outcomes)]
    return sum(len({each[index] == "correct" for each in outcomes}) > 1 for index in shared)


def _baseline(result: Result) -> dict[str, Any] | None:
    """The score of code alone, which is always perfect. None if code cannot do the task."""
    task, counts = result.dataset.task, result.counts
    if not any(task.reveals_answer(variant) for variant in task.variants):
        return None
    items = counts.sent + counts.errors
    return {"items": items, "correct": items, "computed": True, "measured": False}


def _show_noise_onset(results: Sequence[Result]) -> None:
    """Say at which noise level each model gets significantly worse than at the lowest."""
    groups: dict[tuple[str, str, str], list[Result]] = {}
    for each in results:
        groups.setdefault((each.name, each.dataset.variant, each.dataset.paper), []).append(each)
    for (model, variant, paper), (base, *noisier) in groups.items():
        name = model if len(base.dataset.task.variants) == 1 else f"{model}, {variant}"
        name += "" if paper == "text" else f", {paper}"
        for result in noisier:
            pairing = pair("", result.comparable, "", base.comparable)
            if len(pairing.losses) > len(pairing.wins) and pairing.p < SIGNIFICANCE:
                counts = {"losses": len(pairing.losses), "wins": len(pairing.wins)}
                levels = {"noise": result.dataset.noise, "base": base.dataset.noise}
                p = figures.p_value(pairing.p)
                show(word("result.onset", name=name, p=p, **counts, **levels))
                break
        else:
            if noisier:
                show(word("result.no_onset", name=name, base=base.dataset.noise))


def _show_diagnosis(name: str, judged: Judged) -> None:
    judgement, evidence = judged.judgement, judged.judgement.evidence
    diagnosis, traps = evidence.diagnosis, evidence.dataset.task.traps
    by_tag, groupings = diagnosis.by_tag, diagnosis.groupings
    after = [f">{word('head.without')}"] if any(tag in traps for tag in by_tag) else []

    def row(label: str, counts: Counts, without: str) -> AccuracyRow:
        found = judgement.group_bounds(counts)
        shown = figures.outwards(found) if found else None
        cells = [without] if after else []
        return AccuracyRow([label], counts.correct, counts.sent, shown, counts, cells)

    rows = []
    for tag, groups in by_tag.items():
        if tag in traps and "true" in groups:
            without = _done(groups["false"]) if "false" in groups else "-"
            rows.append(row(word("said.trap", name=tag), groups["true"], without))
        elif tag in groupings:
            rows += [row(f"{tag} {key}", counts, "") for key, counts in groups.items()]
    notes = _notes(evidence, judged.asked)
    if notes or rows:
        show(f"\n{name}", "bold")
    if rows:
        show_accuracy(
            [word("head.group")], rows, word("head.bounds"), after, spare=[figures.BAR_HEADER]
        )
    for note in notes:
        show(note)


def _done(counts: Counts) -> str:
    return f"{counts.correct:,}/{counts.sent:,}"


def _notes(evidence: Result, repeats: Repeats) -> list[str]:
    diagnosis, notes = evidence.diagnosis, []
    if len(repeats) > 1:
        scores = listed(_done(each.counts) for each in repeats)
        notes.append(word("result.repeats", scores=scores, n=_count_unstable(repeats)))
    if malformed := evidence.counts.malformed:
        item, score, *_ = next(n for n in diagnosis.examples if n.score.outcome == "malformed")
        notes.append(word("result.malformed", n=malformed, item=item.label, note=score.note))
    if fields := diagnosis.fields.most_common(_FIELDS_SHOWN):
        notes.append(word("result.fields", fields=listed(f"{name} {n}" for name, n in fields)))
    if diagnosis.rewrites:
        notes.append(word("result.rewrites", **diagnosis.rewrites))
    notes += [word("result.pattern", pattern=each.sentence) for each in diagnosis.patterns]
    if diagnosis.fallbacks:
        notes.append(word("result.fallbacks", n=diagnosis.fallbacks))
    return notes
