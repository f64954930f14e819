"""How a measuring command starts and ends: consent to its cost, and the exit if it fell short."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import typer

from framework.errors import InputError
from framework.report.preflight import show_estimates
from framework.report.terminal import progress, say, warn, word
from framework.running.cost import CostLimit, Estimate, can_cap, paid_requests
from framework.running.session import Session
from framework.running.size import require_feasible
from framework.spec.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Consent:
    dry_run: bool = False
    execute: bool = False
    max_cost: float | None = None
    as_json: bool = False

    def session(self, workspace: Workspace) -> Session:
        if workspace.models_path is None:
            names = ", ".join(workspace.models)
            say(word("progress.defaults", names=names))
        return Session(workspace, say, progress, CostLimit(self.max_cost))

    def require(self, estimates: Sequence[Estimate]) -> None:
        """Return if the requests may be sent. Otherwise end the command."""
        require_feasible(sum(each.most_requests for each in estimates))
        if self.dry_run:
            show_estimates(estimates, self.as_json)
            say(word("progress.nothing_sent"))
            raise typer.Exit
        paid = paid_requests(estimates, self.max_cost, warn)
        if not paid:
            return
        show_estimates(paid, self.as_json, stderr=True)
        if self.execute:
            return
        if not (sys.stdin and sys.stdin.isatty()):
            problem = f"{paid[0].setup.name} may cost money, and there is no terminal to ask at"
            cap = ", and --max-cost to cap it" if self.max_cost is None and can_cap(paid) else ""
            raise InputError(problem, fix=f"Add --execute to go ahead{cap}.")
        if not typer.confirm(word("progress.confirm"), err=True):
            raise InputError("nothing was sent")


def exit_if_incomplete(incomplete: Mapping[str, str], fresh: bool) -> None:
    """Exit with status 1, saying why, if anything is incomplete."""
    for name, why in incomplete.items():
        warn(word("stop.incomplete", name=name, why=why))
    if incomplete:
        warn(word("stop.again_fresh" if fresh else "stop.again"))
        raise typer.Exit(1)
