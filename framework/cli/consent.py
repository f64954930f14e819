"""Nobody is surprised by a bill."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

import typer

from framework.execution.session import Session
from framework.execution.spending import Estimate, Purse, can_cap, paid_requests
from framework.report.estimates import show_estimates
from framework.report.progress import stage
from framework.report.terminal import say, warn
from framework.spec.errors import InputError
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
        return Session(workspace, say, stage, Purse(self.max_cost))

    def require(self, estimates: Sequence[Estimate]) -> None:
        """Returns only if the requests may be sent."""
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
            problem = f"{paid[0].model.name} may cost money, and there is no terminal to ask at"
            cap = ", and --max-cost to cap it" * (self.max_cost is None and can_cap(paid))
            raise InputError(problem, fix=f"Add --execute to go ahead{cap}.")
        if not typer.confirm("Send these requests?", err=True):
            raise InputError("nothing was sent")
