"""A workspace, scripted models and the command line, in this process.

A script takes the item that was asked and the stand-in's `Call`, and returns what the stand-in
accepts. A model's served name is its name in `models.yaml`.
"""

import json
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import yaml

from framework.cli import main
from framework.items.maker import item_maker
from framework.scoring import ideal_reply
from framework.spec.task import read_task

REPOSITORY = Path(__file__).parents[2]
WRONG = '{"number": "0", "quantity": 0}'
TASK = """\
id: slip
title: 伝票の読み取り
family: extraction
use: decision
input: short
output: json-small
difficulty: Two fields.
seed: 7
noise: 0
generator:
  draw:
    number: "{{ digits(8) }}"
    quantity: "{{ integer(1, 99) }}"
  document: "お世話になっております。伝票番号は{{ number }}、数量は{{ quantity }}です。"
  answer: {number: "{{ number }}", quantity: "{{ quantity }}"}
prompt:
  system: Reply with JSON.
  user: "{{ document }}"
schema:
  type: object
  required: [number, quantity]
  properties: {number: {type: string}, quantity: {type: integer}}
scoring: json
"""


def right(item, call=None):
    return json.dumps(item.answer, ensure_ascii=False)


def solve(text):
    """The answer to the last slip in a text, for a server that does not know the items."""
    number, quantity = re.findall(r"伝票番号は(\d+)、数量は(\d+)", text)[-1]
    return {"number": number, "quantity": int(quantity)}


def gets(correct, otherwise=WRONG):
    """Right on the first so many items of every twelve."""
    return lambda item, call: right(item) if item.index % 12 < correct else otherwise


def except_on(indexes, reply):
    return lambda item, call: reply if item.index in indexes else right(item)


@dataclass(frozen=True)
class Ran:
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.split("\n")[:-1]]

    @property
    def row(self):
        [only] = self.rows
        return only


class Bench:
    def __init__(self, root, server, monkeypatch, capsys):
        self.root, self.server = root, server
        self._monkeypatch, self._capsys = monkeypatch, capsys
        self.scripts, self.entries, self.asked, self.thresholds = {}, {}, [], {}
        self.probes, self.on_probe = [], lambda call: None
        self._known = {}
        (root / "tasks").mkdir(parents=True)
        server.respond = self._respond
        self.write_task(TASK)

    def write_task(self, text, name="slip"):
        """The server then knows this task's items, under every variant and noise level."""
        path = self.root / "tasks" / f"{name}.yaml"
        path.write_text(text, encoding="utf-8")
        self.task, self._known, self._indexes = read_task(path), {}, count()

    def add_task(self, text, name):
        """A second task, whose first twelve items the server knows."""
        path = self.root / "tasks" / f"{name}.yaml"
        path.write_text(text, encoding="utf-8")
        items = map(item_maker(read_task(path)).item, range(12))
        self._known |= {json.dumps(item.messages): item for item in items}

    def edit_task(self, *edits):
        text = self.task.file.path.read_text(encoding="utf-8")
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        self.write_task(text, self.task.file.path.stem)

    def use_bundled(self, task_id):
        self._monkeypatch.setattr("framework.spec.bundled.TASKS", REPOSITORY / "tasks")
        self.task = read_task(REPOSITORY / "tasks" / f"{task_id}.yaml")
        self._known, self._indexes = {}, count()

    def ideal(self, item, call=None):
        return ideal_reply(self.task.scoring, item.answer)

    def models(self, **scripts):
        for name, script in scripts.items():
            self.model(name, script)

    def model(self, name, script=right, **settings):
        self.scripts[name] = script
        is_url = settings.keys().isdisjoint(["litellm", "command", "http"])
        way = {"url": self.server.url, "model": name} if is_url else {}
        self.entries[name] = way | settings
        self.save()

    def save(self):
        data = {"models": self.entries} | (
            {"thresholds": self.thresholds} if self.thresholds else {}
        )
        (self.root / "models.yaml").write_text(yaml.safe_dump(data), encoding="utf-8")

    def _respond(self, call):
        key, maker = json.dumps(call.messages), item_maker(self.task)
        if call.prompt.endswith("Reply with OK."):
            self.probes.append(call)
            script = self.scripts[call.model]
            return self.on_probe(call) or ("OK" if callable(script) else script)
        while key not in self._known:
            index = next(self._indexes)
            assert index < 2000, f"no item has the prompt {call.prompt}"
            truth = maker.truth(index)
            for variant in self.task.variants:
                for noise in range(4):
                    item = maker.write(truth, noise, variant)
                    self._known.setdefault(json.dumps(item.messages), item)
        item, script = self._known[key], self.scripts[call.model]
        self.asked.append((call.model, item.index))
        return script(item, call) if callable(script) else script

    def sent(self):
        """The items that each model was asked since the last look, in order."""
        found = {}
        for name, index in self.asked:
            found.setdefault(name, []).append(index)
        self.asked.clear()
        return found

    def __call__(self, command, code=0):
        self._monkeypatch.chdir(self.root)
        self._monkeypatch.setattr(sys, "argv", ["tasks", *shlex.split(command)])
        self._capsys.readouterr()
        status = 0
        try:
            main()
        except SystemExit as leaving:
            status = leaving.code or 0
        ran = Ran(status, *self._capsys.readouterr())
        assert ran.code == code, ran
        return ran

    def start(self, command, before=""):
        """The command as a process of its own."""
        code = f"{before}\nfrom framework.cli import main\nmain()"
        return subprocess.Popen(
            [sys.executable, "-c", code, *shlex.split(command), "--dir", str(self.root)],
            cwd=REPOSITORY,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def state(self):
        return next(row for row in self("list --json").rows if row["id"] == self.task.id)["state"]

    def folders(self):
        return sorted(self.root.glob("runs/*/"), key=lambda each: self.manifest(each)["time"])

    def manifest(self, folder):
        return json.loads((folder / "manifest.json").read_bytes())

    def records(self):
        """Every whole line on disk."""
        files = (path.read_bytes() for path in self.root.glob("runs/**/records.jsonl"))
        return [json.loads(line) for data in files for line in data.split(b"\n")[:-1]]
