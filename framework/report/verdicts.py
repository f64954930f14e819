"""A verdict as fields and as sentences, the same for the terminal, JSON, exports and the portal."""

import shlex
from collections.abc import Sequence
from typing import Any

from framework.report import figures
from framework.report.deployments import dates, mixed_note, public_sources
from framework.report.words import Words, english
from framework.results.bounds import MOST_TRIALS, bounds, trials_to_meet
from framework.results.judge import Judgement
from framework.results.reasons import why_set_aside
from framework.results.result import Result

FIELDS = (
    *("verdict", "trials", "trials_correct", "bound_low", "bound_high", "trials_unanswered"),
    *("items", "items_correct", "more_trials", "trials_available", "replaced_tries"),
    *("deployments", "notes", "supplied"),
)


def verdict_fields(judgement: Judgement) -> dict[str, Any]:
    """The values of `FIELDS`. The two on further trials are given only while it is undecided."""
    counts, verdict = judgement.evidence.counts, judgement.verdict
    supply = judgement.trials.supply if verdict == "undecided" else None
    return {
        "verdict": verdict,
        "trials": judgement.answered,
        "trials_correct": judgement.right,
        "bound_low": judgement.bounds.low,
        "bound_high": judgement.bounds.high,
        "trials_unanswered": judgement.unanswered,
        "items": counts.sent + judgement.oversized,
        "items_correct": counts.correct,
        "more_trials": judgement.outlook.at_this_rate if verdict == "undecided" else None,
        "trials_available": supply.trials if supply else None,
        "replaced_tries": judgement.replaced_tries,
        "deployments": [each._asdict() for each in public_sources(judgement.evidence)],
        "notes": all_notes(judgement),
        "supplied": judgement.evidence.is_supplied,
    }


def all_notes(judgement: Judgement) -> list[str]:
    """In English: what the verdict rests on, and what would change it."""
    notes = evidence_notes(judgement, english())
    if why := why_set_aside(judgement.evidence, judgement.hidden_by):
        notes.insert(0, f"Set aside: {why}" if judgement.verdict == "aside" else f"Note: {why}")
    if judgement.verdict == "undecided":
        notes.append(settle_note(judgement, english()))
    elif judgement.verdict == "incomplete" or judgement.hidden_by == "context":
        notes.append(_finish_note(judgement))
    return notes


def _finish_note(judgement: Judgement) -> str:
    """A filter may refuse an item every time, so it also says how to do without those replies."""
    note, limits = (
        english()("note.finish", command=finishing_command(judgement)),
        judgement.thresholds,
    )
    if judgement.has_bounds and judgement.unanswered and judgement.trials.supply is None:
        missed = judgement.missed + judgement.unanswered
        if more := trials_to_meet(judgement.right, missed, limits.target, limits.confidence):
            note += (
                f" If those fail again, {more:,} more trials with no miss would show the target."
            )
    return note


def evidence_notes(judgement: Judgement, words: Words) -> list[str]:
    """What a reader must know of the evidence, whatever the target is."""
    evidence, notes = judgement.evidence, []
    trials, counts = judgement.trials, evidence.counts
    right, sent = f"{counts.correct:,}", f"{counts.sent:,}"
    if evidence.is_supplied:
        notes.append(words("note.supplied"))
    if trials.given_away:
        notes.append(words("note.examples", n=f"{trials.given_away:,}", k=right, total=sent))
    if judgement.has_bounds and len(trials.indexes) + trials.given_away < trials.reach:
        key = "note.situations" if evidence.dataset.counts_situations else "note.repeated"
        notes.append(words(key, k=right, n=sent))
    if judgement.has_bounds and judgement.unanswered:
        notes.append(words("note.unanswered", n=f"{judgement.unanswered:,}"))
    if tokens := evidence.diagnosis.end_tokens:
        [(token, _)] = tokens.most_common(1)
        notes.append(words("note.end_token", n=f"{tokens.total():,}", token=token))
    if judgement.oversized:
        notes.append(words("note.oversized", n=f"{judgement.oversized:,}"))
    if later := evidence.later_misses:
        notes.append(words("note.later", n=f"{later:,}"))
    if judgement.removed_misses:
        notes.append(words("note.removed", n=f"{judgement.removed_misses:,}"))
    if judgement.replaced_tries:
        key = "note.saved_again" if evidence.is_supplied else "note.replaced"
        notes.append(words(key, n=judgement.replaced_tries))
    return notes + [note for note in [mixed_note(evidence, words)] if note]


def reuse_note(judgement: Judgement, asked: Sequence[Result]) -> str | None:
    """How many replies were on record before this command, if any were."""
    shown = [judgement.evidence, *(each for each in asked if each.condition.repeat)]
    old = {
        run: replies
        for result in shown
        for run, outcomes in result.by_run.items()
        if not run.is_new and (replies := outcomes.total() - outcomes["error"])
    }
    if not (reused := sum(old.values())):
        return None
    sent = sum(n.total() for each in asked for run, n in each.by_run.items() if run.is_new)
    when = english().between(dates(old))
    return f"{reused:,} replies of {when} reused, {sent:,} sent. --fresh asks again."


def settle_facts(judgement: Judgement, words: Words) -> dict[str, Any]:
    """The parts of `settle_note` that no target changes. The portal's script gets them too."""
    dataset, supply = judgement.evidence.dataset, judgement.trials.supply
    facts: dict[str, Any] = {
        "right": judgement.right,
        "missed": judgement.missed,
        "confidence": judgement.thresholds.confidence,
        "command": _command(judgement, "run"),
        "reach": judgement.trials.reach,
        "left": None,
    }
    if supply is None:
        return facts
    left = max(0, supply.trials - judgement.answered)
    best = bounds(judgement.right + left, judgement.missed, judgement.thresholds.confidence)
    kind = "situations" if dataset.counts_situations else "prompts"
    key = "own" if dataset.name else "few" if left else "run_out"
    end = words(
        f"supply.{key}",
        n=f"{supply.trials:,}",
        what=words(f"supply.{kind}"),
        low=figures.percent(figures.outwards(best).low),
        command=f"tasks run {dataset.task.id} --data FILE",
    )
    if judgement.trials.given_away:
        end += words("site.space") + words("supply.examples")
    return facts | {"left": left, "items": supply.items, "end": end, "own": bool(dataset.name)}


def settle_note(judgement: Judgement, words: Words) -> str:
    """What would settle an undecided verdict. `assets/portal.js` repeats this for other targets."""
    facts, (at_rate, no_miss) = settle_facts(judgement, words), judgement.outlook
    left = facts["left"]
    fits = [left is None or (more is not None and more <= left) for more in (at_rate, no_miss)]
    sentences = []
    if fits[0] or facts["own"]:
        is_short = judgement.right < judgement.answered * judgement.thresholds.target
        key = "short" if is_short else "rate" if judgement.missed else "no_miss"
        key = "far" if at_rate is None else key
        sentences.append(words(f"settle.{key}", n=f"{at_rate or MOST_TRIALS:,}"))
        if judgement.missed and no_miss:
            sentences.append(words("settle.at_best", n=f"{no_miss:,}"))
    if left != 0 and (more := at_rate or no_miss):
        items = facts["reach"] + more
        if left is not None:  # only own documents give one trial for each item
            items = min(items, facts["items"]) if facts["own"] else facts["items"]
        sentences.append(words("settle.next", command=f"{facts['command']} -n {items}"))
    if not all(fits):
        sentences.append(facts["end"])
    return words("site.space").join(sentences)


def finishing_command(judgement: Judgement) -> str:
    """The command that sends what an incomplete verdict lacks."""
    evidence = judgement.evidence
    # A pilot would not fill the gaps of a run, nor those that a run's `--fresh` left.
    kinds = {run.manifest.kind for run in evidence.runs} or {evidence.condition.kind}
    is_pilot = kinds == {"pilot"} and evidence.dataset.is_default
    items = max(evidence.due, judgement.trials.reach)
    command = _command(judgement, "pilot" if is_pilot else "run")
    return f"{command} --items {items}" if items else command


def _command(judgement: Judgement, kind: str) -> str:
    dataset = judgement.evidence.dataset
    task = dataset.task
    options: dict[str, object] = {"--model": judgement.name}
    start = ["tasks", kind, task.id]
    if judgement.evidence.is_supplied:
        start, options = ["tasks", "score", task.id, "FILE"], {"--save": judgement.name}
    if dataset.variant != task.default_variant:
        options["--variant"] = dataset.variant
    if dataset.name:
        options["--data"] = dataset.name
    else:
        pairs = (("--seed", dataset.seed, task.seed), ("--noise", dataset.noise, task.noise))
        options |= {option: value for option, value, default in pairs if value != default}
    return shlex.join([*start, *(str(x) for pair in options.items() for x in pair)])
