"""A pilot's result in the terminal."""

from typing import Any

from framework.analysis.paired import Pairing
from framework.analysis.status import Status
from framework.report import figures
from framework.report.accuracy import counts_json, show_accuracy, show_deployments, target_header
from framework.report.terminal import show, show_json


def pairing_json(pairing: Pairing) -> dict[str, Any]:
    return {
        "first": pairing.first,
        "second": pairing.second,
        "items": pairing.items,
        "wins": len(pairing.wins),
        "losses": len(pairing.losses),
        "p": pairing.p,
    }


def pairing_sentence(pairing: Pairing) -> str:
    return (
        f"{pairing.first} against {pairing.second}: {len(pairing.wins)} won, "
        f"{len(pairing.losses)} lost on {pairing.items} items "
        f"(McNemar {figures.p_value(pairing.p)})"
    )


def show_pilot(status: Status, as_json: bool) -> None:
    task, thresholds = status.task, status.thresholds
    if as_json:
        models = [
            {
                "name": each.entrant.name,
                **counts_json(each.entrant.counts, thresholds),
                "set_aside": each.advice,
                "about": each.evidence.model.about,
            }
            for each in status.models
        ]
        pairs = [pairing_json(pairing) for pairing in status.verdict.pairings]
        result = {"task": task.id, "state": status.state, "reason": status.reason}
        show_json(result | {"models": models, "pairs": pairs, "noise": task.noise})
        return
    show(f"\n{task.id}  {task.title}", "bold")
    rows = [
        (
            [each.entrant.name],
            each.entrant.counts,
            ["set aside" if each.advice else each.entrant.counts.fitness(thresholds)],
        )
        for each in sorted(status.models, key=lambda each: each.entrant.counts.interval().low)
    ]
    if rows:
        show_accuracy(["model"], rows, thresholds, [target_header(thresholds)])
        show()
    show_deployments(
        (each.evidence.model, run) for each in status.models for run in each.evidence.runs
    )
    for each in status.models:
        if each.advice:
            show(f"{each.entrant.name} is set aside: {each.advice}", "yellow")
    for pairing in status.verdict.pairings:
        show(pairing_sentence(pairing), "dim")
    show(f"{status.state}: {status.reason}", "bold")
