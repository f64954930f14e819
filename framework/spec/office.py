"""`office.yaml`: the jobs of a working day, and what things cost."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from framework.errors import InputError, Place, suggest
from framework.spec.task import OwnData, Paper, own_data
from framework.spec.validation import validate
from framework.spec.workspace import Workspace
from framework.spec.yamlfile import read_yaml


@dataclass(frozen=True, slots=True)
class OfficeJob:
    task: str
    per_day: float
    peak: float
    per_s: float  # at the peak
    deadline_s: float
    target: float
    place: Place
    paper: Paper | None = None
    noise: int | None = None
    variant: str | None = None
    data: OwnData = field(default_factory=OwnData)
    minutes_to_do: float | None = None
    minutes_to_correct: float | None = None


@dataclass(frozen=True, slots=True)
class Office:
    """Costs are in yen. One that is None or missing is unknown."""

    path: Path
    hours: float
    days: float
    jobs: list[OfficeJob]
    server_month: Mapping[str, float]  # by model
    staff_hour: float | None
    yen_per_dollar: float | None


def read_office(path: Path, workspace: Workspace) -> Office:
    """Read the file. A relative path is also looked for in the workspace."""
    places = [path.expanduser(), workspace.root / path]
    file = read_yaml(next(filter(Path.exists, places), places[0]).resolve())
    validate(file, "office.schema.json")
    hours, costs, jobs = file.data.get("hours", 8), file.data.get("costs", {}), []
    for at, entry in enumerate(file.data["jobs"]):
        task, peak = str(entry["task"]), entry.get("peak", 1)
        if task not in workspace.task_files:
            place, fix = file.place(("jobs", at, "task")), suggest(task, workspace.task_files)
            raise InputError(f"unknown task '{task}'", place, fix or "`tasks list` shows them.")
        for key in entry.keys() & {"paper", "noise"} if "data" in entry else ():
            problem = f"your own documents go as they are, so a job with 'data' has no '{key}'"
            raise InputError(problem, file.place(("jobs", at, key)))
        minutes = ("minutes_to_do", "minutes_to_correct")
        job = OfficeJob(
            task,
            entry["per_day"],
            peak,
            per_s=entry["per_day"] / hours * peak / 3600,
            deadline_s=entry["deadline"],
            target=entry.get("target", workspace.thresholds.target),
            place=file.place(("jobs", at)),
            paper=entry.get("paper"),
            noise=int(entry["noise"]) if "noise" in entry else None,
            variant=entry.get("variant"),
            data=own_data(entry, file.path.parent, workspace.root),
            **{key: entry.get(key, costs.get(key)) for key in minutes},
        )
        jobs.append(job)
    servers = costs.get("server_month", {})
    if not isinstance(servers, dict):
        servers = dict.fromkeys(workspace.models, servers)
    for name in (name for name in servers if str(name) not in workspace.models):
        place = file.place(("costs", "server_month", name))
        raise InputError(f"unknown model '{name}'", place, suggest(str(name), workspace.models))
    by_model = {str(name): yen for name, yen in servers.items()}
    rates = (costs.get("staff_hour"), costs.get("yen_per_dollar"))
    return Office(file.path, hours, file.data.get("days", 20), jobs, by_model, *rates)
