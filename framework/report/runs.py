"""A run's results in the terminal: accuracy, then where the misses are."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from framework.analysis.evidence import Evidence
from framework.analysis.paired import pair
from framework.analysis.patterns import error_patterns
from framework.execution.run import RunResult
from framework.report import figures
from framework.report.accuracy import counts_json, show_accuracy, show_deployments, target_header
from framework.report.terminal import show, show_json
from framework.spec.modelfile import Thresholds
from framework.spec.task import Task

_FIELDS_SHOWN = 6
_SIGNIFICANCE = 0.05


def _spread(result: RunResult) -> dict[str, Any]:
    outcomes = [evidence.tally.outcomes for evidence in result.repeats]
    shared = [index for index in outcomes[0] if all(index in each for each in outcomes)]
    return {
        "repeats": [asdict(evidence.tally.counts) for evidence in result.repeats],
        "unstable": sum(len({each[at] == "correct" for each in outcomes}) > 1 for at in shared),
    }


def _baseline(task: Task, result: RunResult) -> dict[str, Any] | None:
    """Where code can compute the answer, using that value alone is right by construction."""
    if not any(task.reveals_answer(variant) for variant in task.variants):
        return None
    counts = result.evidence.tally.counts
    items = counts.sent + counts.errors
    return {"items": items, "correct": items, "computed": True, "measured": False}


def _verdict(evidence: Evidence, thresholds: Thresholds) -> str:
    """A few empty replies in a long run must not hide that it meets the target all the same."""
    found, aside = evidence.tally.counts.fitness(thresholds), evidence.set_aside
    return "set aside" if aside and (aside != "empty" or found == "fails") else found


def run_json(result: RunResult, thresholds: Thresholds) -> dict[str, Any]:
    condition, tally = result.evidence.condition, result.evidence.tally
    return {
        "task": condition.task.id,
        "model": condition.model.name,
        **counts_json(tally.counts, thresholds),
        "variant": condition.variant,
        "noise": condition.noise,
        "seed": condition.seed,
        "data": condition.data.name if condition.data else None,
        "complete": result.incomplete is None,
        "set_aside": result.evidence.advice,
        "mean_output_tokens": tally.output_tokens.value,
        "mean_output_tokens_correct": tally.output_tokens_correct.value,
        "fallbacks": tally.fallbacks,
        "by_tag": {
            name: {value: counts_json(counts, thresholds) for value, counts in groups.items()}
            for name, groups in tally.by_tag.items()
        },
        "fields": dict(tally.fields.most_common()),
        "rewrites": dict(tally.rewrites),
        "patterns": [pattern.sentence for pattern in error_patterns(tally.misses)],
        "baseline": _baseline(condition.task, result),
        **_spread(result),
    }


def show_runs(
    task: Task, results: Sequence[RunResult], thresholds: Thresholds, as_json: bool
) -> None:
    if as_json:
        for result in results:
            show_json(run_json(result, thresholds))
        return
    conditions = [result.evidence.condition for result in results]
    told = ["variant"] * (len(task.variants) > 1) + ["noise"] * (not conditions[0].data)
    axes = ["model", *(axis for axis in told if len({getattr(c, axis) for c in conditions}) > 1)]

    def cells(evidence: Evidence) -> list[object]:
        condition = evidence.condition
        return [condition.model.name, *(getattr(condition, axis) for axis in axes[1:])]

    def name(evidence: Evidence) -> str:
        condition = evidence.condition
        parts = [condition.model.name]
        parts += [condition.variant] * (len({each.variant for each in conditions}) > 1)
        parts += [f"noise {condition.noise}"] * (len({each.noise for each in conditions}) > 1)
        return ", ".join(parts)

    source = f", on {conditions[0].data.name}" if conditions[0].data else ""
    fixed = "".join(f", {each} {getattr(conditions[0], each)}" for each in told if each not in axes)
    show(f"\n{task.id}  {task.title}{source}{fixed}", "bold")
    rows = []
    for result in results:
        tally = result.evidence.tally
        means = (tally.output_tokens.value, tally.output_tokens_correct.value)
        trailing = [_verdict(result.evidence, thresholds), *map(figures.number, means)]
        rows.append((cells(result.evidence), tally.counts, trailing))
    after = [target_header(thresholds), ">output tokens", ">if correct"]
    show_accuracy(axes, rows, thresholds, after)
    show()
    if baseline := _baseline(task, results[0]):
        whole = f"{baseline['correct']}/{baseline['items']}"
        show(f"No model, the computed value alone: {whole} (computed, not measured).")
    show_deployments((each.evidence.model, run) for each in results for run in each.evidence.runs)
    for result in results:
        _show_doubts(name(result.evidence), result.evidence, thresholds)
    _show_noise_onset(results)
    for result in results:
        _show_diagnosis(name(result.evidence), result, thresholds)


def _show_doubts(name: str, evidence: Evidence, thresholds: Thresholds) -> None:
    if advice := evidence.advice:
        show(f"{name}: {advice}", "yellow")
    counts = evidence.tally.counts
    if counts.sent and any(fault.kind != "passing" for fault in evidence.tally.faults.values()):
        show(
            f"{name}: if the {counts.errors:,} errors recur, those documents do not get done. That "
            f"makes {counts.correct}/{counts.sent + counts.errors}: "
            f"{counts.fitness_at_worst(thresholds)}.",
            "yellow",
        )


def _show_noise_onset(results: Sequence[RunResult]) -> None:
    def key(result: RunResult) -> tuple[str, str]:
        return result.evidence.model.name, result.evidence.condition.variant

    for (model, variant), group in groupby(results, key):
        base, *noisier = (result.evidence for result in group)
        name = model if len(base.condition.task.variants) == 1 else f"{model}, {variant}"
        for evidence in noisier:
            pairing = pair("", evidence.tally.outcomes, "", base.tally.outcomes)
            if len(pairing.losses) > len(pairing.wins) and pairing.p < _SIGNIFICANCE:
                show(
                    f"{name} starts to fail at noise {evidence.condition.noise}: it loses "
                    f"{len(pairing.losses)} items and gains {len(pairing.wins)} against noise "
                    f"{base.condition.noise} (McNemar {figures.p_value(pairing.p)})."
                )
                break
        else:
            if noisier:
                show(f"{name}: no noise level is significantly worse than {base.condition.noise}.")


def _show_diagnosis(name: str, result: RunResult, thresholds: Thresholds) -> None:
    tally, task = result.evidence.tally, result.evidence.condition.task
    notes = []
    if len(result.repeats) > 1:
        scores = ", ".join(figures.ratio(evidence.tally.counts) for evidence in result.repeats)
        unstable = _spread(result)["unstable"]
        notes.append(f"Repeats: {scores}; {unstable} items changed. The interval is the first's.")
    if tally.counts.malformed:
        example = next(each for each in tally.examples if each.score.outcome == "malformed")
        why = f"item {example.item.index}: {example.score.note}"
        notes.append(f"Malformed replies: {tally.counts.malformed} ({why}).")
    if tally.fields:
        fields = ", ".join(f"{field} {n}" for field, n in tally.fields.most_common(_FIELDS_SHOWN))
        notes.append(f"Fields most often wrong: {fields}.")
    if edits := tally.rewrites:
        notes.append(
            f"Leaked or left as they were: {edits['missed']} values. Over-masked or replaced "
            f"without cause: {edits['excess']}. Other edits: {edits['other']}."
        )
    notes += [f"Pattern: {pattern.sentence}." for pattern in error_patterns(tally.misses)]
    if tally.fallbacks:
        notes.append(f"{tally.fallbacks} answers were read from above the last line.")
    rows, after = [], [">without it"] * any(tag in task.traps for tag in tally.by_tag)
    groupings = tally.groupings(task.traps)
    for tag, groups in tally.by_tag.items():
        if tag in task.traps and "true" in groups:
            without = figures.ratio(groups["false"]) if "false" in groups else "-"
            rows.append(([f"trap {tag}"], groups["true"], [without]))
        elif tag in groupings:
            rows += [
                ([f"{tag} {value}"], counts, [""] * len(after)) for value, counts in groups.items()
            ]
    if notes or rows:
        show(f"\n{name}", "bold")
    if rows:
        show_accuracy(["items with"], rows, thresholds, after, spare=[figures.BAR_HEADER])
    for note in notes:
        show(note)
