"""What `tasks doctor` found, in the terminal."""

from collections.abc import Sequence
from dataclasses import asdict

from framework.execution.doctor import Finding
from framework.report.terminal import show, show_json, show_prose_table, styled

_STYLES = {"ok": "green", "warn": "yellow", "fail": "bold red", "info": ""}


def show_findings(model: str, findings: Sequence[Finding], as_json: bool) -> bool:
    """Prints one model's findings, and returns whether none is a failure."""
    ok = all(finding.status != "fail" for finding in findings)
    if as_json:
        show_json({"model": model, "ok": ok, "checks": [asdict(finding) for finding in findings]})
        return ok
    show(f"\n{model}", "bold")
    rows = [
        (
            styled(each.status, _STYLES[each.status]),
            each.check,
            f"{each.detail} {each.advice}".strip(),
        )
        for each in findings
    ]
    show_prose_table(["", "check", "found"], rows, whole=2)
    return ok
