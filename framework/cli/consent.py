"""Shows what a command would cost, and asks before anything that is paid for is sent."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

import typer

from framework.errors import InputError
from framework.report.preflight import show_estimates
from framework.report.terminal import progress, say, warn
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
            say(f"There is no models.yaml here, so the embedded default models are used: {names}.")
        return Session(workspace, say, progress, CostLimit(self.max_cost))

    def require(self, estimates: Sequence[Estimate]) -> None:
        """Return if the requests may be sent. Otherwise end the command."""
        require_feasible(sum(each.most_requests for each in estimates))
        if self.dry_run:
            show_estimates(estimates, self.as_json)
            say("Nothing was sent.")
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
        if not typer.confirm("Send these requests?", err=True):
            raise InputError("nothing was sent")
