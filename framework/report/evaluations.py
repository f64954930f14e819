"""Prints evaluations: each job in detail, one table of them all, and the result of a gate."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from framework.files import write_atomically
from framework.report import figures
from framework.report.accuracy import Judged
from framework.report.rates import rates_json, reading_cost_json, unchecked_json
from framework.report.runs import show_judged
from framework.report.terminal import inert, local, show, show_table, styled, word
from framework.report.verdicts import all_notes, reused_replies, verdict_fields
from framework.results.rates import weakest
from framework.results.reasons import why_set_aside
from framework.running.evaluate import Evaluated
from framework.words import listed, phrase, sentences

_STYLES = {"meets": "bold green", "fails": "bold red"}


def evaluation_json(found: Evaluated) -> dict[str, Any]:
    judgement, evidence = found.judgement, found.judgement.evidence
    dataset, by_part = evidence.dataset, rates_json(judgement)
    return {
        "task": dataset.task.id,
        "model": evidence.name,
        **verdict_fields(judgement),
        "target": judgement.thresholds.target,
        "variant": dataset.variant,
        "noise": dataset.noise,
        "paper": dataset.paper,
        "reading_cost": reading_cost_json(judgement),
        "seed": dataset.seed,
        "data": dataset.name,
        "reused": sum(reused_replies([evidence]).values()),
        "unchecked": unchecked_json(found.unchecked),
        "silent_holds": found.silent_holds,
        "fields": by_part.pop("by_field"),
        **by_part,
        "weakest": {kind: each and each._asdict() for kind, each in weakest(judgement).items()},
        "passed": found.passes,
        "why_not": why_not(found),
        "incomplete": found.incomplete,
    }


def why_not(found: Evaluated) -> str | None:
    """Why it does not pass a gate, or None if it does."""
    if found.passes:
        return None
    judgement, reasons = found.judgement, list[str | None]()
    if (verdict := judgement.verdict) != "meets":
        shown = figures.outwards(judgement.bounds)
        values = {
            "target": f"{judgement.thresholds.target * 100:g}%",
            "score": f"{judgement.right:,}/{judgement.answered:,}",
            "low": figures.percent(shown.low),
            "high": figures.percent(shown.high),
        }
        aside = verdict == "aside" and why_set_aside(judgement.evidence, judgement.hidden_by)
        reasons.append(aside or phrase(f"gate.{verdict}", **values))
    silent = None if found.silent_holds or not judgement.has_bounds else _silent_note(found)
    return sentences([*reasons, silent, found.incomplete])


def _silent_note(found: Evaluated) -> str | None:
    if (limit := found.goal.max_silent) is None:
        return None
    shares = found.unchecked
    key = {True: "under", False: "over", None: "open"}[found.silent_holds]
    return phrase(
        f"gate.{key if shares.clean.trials else 'none'}",
        limit=f"{limit * 100:g}%",
        k=f"{shares.silent_errors:,}",
        n=f"{shares.clean.trials:,}",
        most=figures.at_most(shares.silent_at_most),
    )


def show_job(evaluations: Sequence[Evaluated]) -> None:
    """Print the evaluations of one task."""
    judged = [Judged(each.judgement, [each.judgement.evidence]) for each in evaluations]
    names = show_judged(judged, [each.unchecked for each in evaluations])
    for name, each in zip(names, evaluations, strict=True):
        if note := _silent_note(each):
            show(word("said.named", name=name, text=note), "" if each.silent_holds else "yellow")


def show_summary(evaluations: Sequence[Evaluated]) -> None:
    """Print one table of jobs by models, and where each model is weakest."""
    cells: dict[str, dict[str, object]] = {}
    weak_rows = []
    for each in sorted(evaluations, key=lambda each: not each.judgement.evidence.dataset.name):
        judgement, dataset = each.judgement, each.judgement.evidence.dataset
        job = local(listed([dataset.task.id, *dataset.departures]))
        text = word(f"said.{judgement.verdict}")
        if judgement.has_bounds:
            span = local(figures.bounds(judgement.bounds))
            text += f" {judgement.right:,}/{judgement.answered:,} ({span})"
        if each.goal.max_silent is not None and not each.silent_holds:
            text += " !"
        if _meets_after_failed_gate(each):
            text += " *"
        cell = styled(text, _STYLES.get(judgement.verdict, "yellow"))
        cells.setdefault(job, {})[judgement.name] = cell
        if any(weak := weakest(judgement).values()):
            scores = (f"{n.name} {n.correct:,}/{n.total:,}" if n else "-" for n in weak)
            weak_rows.append([job, judgement.name, *scores])
    models = list(next(iter(cells.values())))
    target = f"{evaluations[0].judgement.thresholds.target * 100:g}%"
    show(f"\n{word('screen.summary', target=target)}", "bold")
    show_table([word("head.job"), *models], [[job, *row.values()] for job, row in cells.items()])
    if (limit := evaluations[0].goal.max_silent) and not all(n.silent_holds for n in evaluations):
        show(word("screen.mark", limit=f"{limit * 100:g}%"), "yellow")
    if any(map(_meets_after_failed_gate, evaluations)):
        show(word("screen.gate_mark"), "yellow")
    if weak_rows:
        show()
        keys = ("job", "model", "weak_trap", "weak_layout", "weak_field")
        show_table([word(f"head.{key}") for key in keys], weak_rows, keys=2)


def _meets_after_failed_gate(found: Evaluated) -> bool:
    return found.judgement.verdict == "meets" and bool(found.judgement.failed_gates)


def write_junit(path: Path, planned: Sequence[tuple[str, str]], ended: Sequence[Evaluated]) -> None:
    """Write a test case for each planned job and model. One that has not ended is an error."""
    suite = ElementTree.Element("testsuite", name="gyomu-bench", tests=str(len(planned)))

    def add(
        parent: ElementTree.Element, tag: str, text: str = "", **names: str
    ) -> ElementTree.Element:
        element = ElementTree.SubElement(parent, tag, {k: _xml(each) for k, each in names.items()})
        element.text = _xml(text)
        return element

    for at, (job, name) in enumerate(planned):
        case = add(suite, "testcase", classname=job, name=name)
        if at >= len(ended):
            add(case, "error", word("gate.pending"), message=word("gate.pending"))
            continue
        judgement = ended[at].judgement
        if why := why_not(ended[at]):
            tag = "error" if ended[at].incomplete else "failure"
            add(case, tag, why, message=why, type=judgement.verdict)
        score = f"{word(f'said.{judgement.verdict}')} {judgement.right}/{judgement.answered}"
        lines = [score, figures.bounds(judgement.bounds), _silent_note(ended[at])]
        add(case, "system-out", "\n".join(map(local, filter(None, lines + all_notes(judgement)))))
    for tag in ("failure", "error"):
        suite.set(f"{tag}s", str(len(suite.findall(f"*/{tag}"))))
    root = ElementTree.Element("testsuites", suite.attrib)
    root.append(suite)
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    write_atomically(path, f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


def _xml(text: str) -> str:
    """The text without the characters that XML has no way to hold."""
    return inert(local(text)).replace("\ufffe", "").replace("\uffff", "")
