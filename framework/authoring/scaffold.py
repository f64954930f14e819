"""`tasks init` and `tasks new`. Neither overwrites a file."""

import json
import os
import re
from pathlib import Path

from framework.authoring.from_data import task_text
from framework.errors import InputError, Place, suggest
from framework.files import read_text, write_atomically
from framework.items.paper.sheet import task_layouts
from framework.items.sources import bank_sources, generator_path
from framework.reply import Notify
from framework.spec import bundled
from framework.spec.answerschema import schema_path
from framework.spec.models import is_http
from framework.spec.task import OwnData, Task
from framework.spec.workspace import Workspace
from framework.spec.yamlfile import Keys

_KINDS = ("json", "label", "text")

_TEMPLATES = Path(__file__).parent / "templates"
_EDITOR_SCHEMAS = ("task.schema.json", "models.schema.json", "office.schema.json")
_ID_LINE = re.compile(r"""^["']?id["']? *:.*$""", re.MULTILINE)


def init_workspace(root: Path, server: tuple[str, str] | None = None) -> list[Path]:
    """Create the workspace's missing folders and files, and return their paths.

    `server` is an address and a served name, which then replace the embedded models.
    """
    folders = [root / name for name in ("tasks", "generators", "schemas", "runs")]
    files = {root / ".gitignore": "/portal/\n/runs/private/\n__pycache__/\n.env\n"}
    files |= {
        root / "schemas" / name: read_text(bundled.SCHEMAS / name) for name in _EDITOR_SCHEMAS
    }
    if not (root / "models.yml").exists():
        files[root / "models.yaml"] = read_text(_TEMPLATES / "models.yaml")
    files[root / "office.yaml"] = read_text(_TEMPLATES / "office.yaml")
    if server:
        for path in filter(os.path.lexists, (root / "models.yaml", root / "models.yml")):
            raise InputError("this file is there already", Place(path), "Add the server to it.")
        files[root / "models.yaml"] = _with_server(files[root / "models.yaml"], *server)
    for folder in (root, *folders):
        if os.path.lexists(folder) and not folder.is_dir():
            raise InputError("a file stands where a folder is needed", Place(folder))
    made = [folder for folder in folders if not folder.exists()]
    for folder in folders:
        folder.mkdir(parents=True, exist_ok=True)
    return made + _write_missing(files)


def _with_server(template: str, url: str, served: str) -> str:
    if not is_http(url):
        raise InputError(
            "--url is no usable address", fix="Write it like http://127.0.0.1:8000/v1."
        )
    if not (name := re.sub(r"[^\w.-]+", "-", served.rpartition("/")[2]).strip("-").lower()):
        raise InputError("--model needs the name that the server knows it by")
    name, url, served = (json.dumps(each, ensure_ascii=False) for each in (name, url, served))
    entry = f"""models:
  {name}:
    url: {url}
    model: {served}
    max_tokens: 4096              # room for reasoning
    params: {{temperature: 0}}      # set what you will use in production
    # api_key_env: MY_KEY         # the variable that holds the key, if the server wants one

"""
    examples = template.partition("\n  # The embedded engine")[0]
    return examples.replace("\nmodels:\n", f"\n{entry}", 1)


def new_task(
    workspace: Workspace,
    task_id: str,
    kind: str | None,
    source: str | None,
    data: OwnData | None = None,
    notify: Notify = lambda message: None,
) -> list[Path]:
    """Create a task file, with copies of any banks, schema and generator. Returns their paths."""
    if kind and source:
        raise InputError("give --kind or --from, not both")
    data = data or OwnData()
    if data.path and source:
        raise InputError("give --from-data or --from, not both")
    if not data.path and data != OwnData():
        raise InputError("--columns, --fields, --sheet and --pdf-text go with --from-data")
    if kind not in (None, *_KINDS):
        raise InputError(f"there is no kind '{kind}'", fix=suggest(str(kind), _KINDS))
    rule = json.loads(read_text(bundled.SCHEMAS / "task.schema.json"))["properties"]["id"]
    if not re.fullmatch(rule["pattern"], task_id):
        raise InputError(f"'{task_id}' cannot be an id", fix=rule["description"])
    path = workspace.root / "tasks" / f"{task_id}.yaml"
    if path.exists() or task_id in workspace.task_files:
        taken = path if path.exists() else workspace.task_files[task_id][0]
        raise InputError(f"there is already a task '{task_id}'", Place(taken), "Choose another id.")
    copies: dict[Path, str] = {}
    if data.path:
        text, guesses = task_text(task_id, data, kind, workspace.root)
        notify("\n  ".join(["The columns are taken to be:", *guesses]))
    elif source is None:
        text = read_text(_TEMPLATES / f"{kind or 'json'}.yaml")
    else:
        text, copies = _copy(workspace.task(source), path)
    # Quoted where YAML would read it as a number, a boolean or a symbol.
    is_word = re.fullmatch(r"(?i)(?!(true|false|null)$)[^\W\d][\w.-]*", task_id)
    line = f"id: {task_id if is_word else json.dumps(task_id, ensure_ascii=False)}"
    return _write_missing({path: _ID_LINE.sub(lambda _: line, text, count=1), **copies})


def _copy(task: Task, path: Path) -> tuple[str, dict[Path, str]]:
    """The text for a copy of the task, and copies of its own files. Shared banks are not copied."""
    if not task.has_prompt:
        raise InputError(f"{task.id} is a candidate, with no generator to copy")
    text, copies = read_text(task.file.path), dict[Path, str]()

    def copy(keys: Keys, old: str, new: str, source: Path, target: Path) -> None:
        nonlocal text
        if os.path.lexists(target):
            raise InputError("this file is in the way", Place(target), "Choose another id.")
        copies[target] = read_text(source)
        lines = text.split("\n")
        at = (task.file.place(keys).line or 1) - 1
        value = re.compile(rf"""(?:^|(?<=[\s"'\[,])){re.escape(old)}(?![\w./:-])""", re.MULTILINE)
        text = "\n".join([*lines[:at], value.sub(lambda _: new, "\n".join(lines[at:]), count=1)])

    root = path.parent.parent
    for name, _, site in bank_sources(task):
        source = site.file.path
        if site.file is not task.file and not source.is_relative_to(bundled.GENERATORS):
            new = f"banks/{path.stem}{f'-{name}' if copies else ''}.yaml"
            keys = ("generator", "banks", name)
            copy(keys, task.require_generator()["banks"][name], new, source, path.parent / new)
    if schema := schema_path(task.file):
        new = f"{path.stem}-answer{schema.suffix}"
        copy(("schema",), task.file.data["schema"], new, schema, root / "schemas" / new)
    for tag, layouts in task_layouts(task).items():
        for layout in (each for each in layouts if not each.is_bundled):
            new = f"layouts/{path.stem}-{len(copies)}.typ"
            copy(
                ("paper", tag) if tag else ("paper",),
                layout.name,
                new,
                layout.path,
                path.parent / new,
            )
    if module := generator_path(task):
        new = ("task_" if path.stem[0].isdigit() else "") + re.sub(r"\W", "_", path.stem)
        target = root / "generators" / f"{new}.py"
        copy(("generator", "python"), module.stem, new, module, target)
        if not re.search(r"^(def )?generate\b", copies[target], re.MULTILINE):
            copies[target] += f"\n\ngenerate = {module.stem}\n"  # it was named after its file
    return text, copies


def _write_missing(files: dict[Path, str]) -> list[Path]:
    missing = [path for path in files if not os.path.lexists(path)]
    for path in missing:
        write_atomically(path, files[path])
    return missing
