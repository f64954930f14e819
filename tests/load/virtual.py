"""A virtual clock, and servers that run on it: an hour of an office takes a moment."""

import asyncio
import json
import selectors
from contextlib import asynccontextmanager, nullcontext
from types import SimpleNamespace

import yaml

from framework import reply
from framework.reply import Fault, Reply
from framework.targets.setup import Setup
from tests.cli.bench import TASK, WRONG, solve


class Clock:
    def __init__(self):
        self.time = 1000.0

    def new_loop(self):
        clock = self

        class Selector(selectors.DefaultSelector):
            def select(self, timeout=None):
                clock.time += timeout or 0
                return super().select(0)

        loop = asyncio.SelectorEventLoop(Selector())
        loop.time = lambda: self.time
        return loop


class Server:
    """`seconds` is by task. `script` takes the server and may return a text or a `Fault`."""

    def __init__(self, slots=1, script=lambda server: None, **seconds):
        self.slots, self.script, self.seconds = slots, script, seconds or {"slip": 0.1}
        self.prompts, self.times, self.in_flight, self.frozen = [], [], 0, (0, 0)

    async def send(self, request):
        started, text = reply.now(), request.messages[-1]["content"]
        if text.endswith("Reply with OK."):
            return Reply(started, started, "OK", finish_reason="stop")
        self.prompts.append(text)
        self.times.append(started)
        self.in_flight += 1
        try:
            if isinstance(scripted := self.script(self), Fault):
                return Reply(started, started, fault=scripted)
            async with self.room:
                hangs = scripted == "hang"
                task = request.messages[0]["content"].partition("#")[2] or "slip"
                await asyncio.sleep(1e9 if hangs else self.seconds[task])
                if self.frozen[0] <= reply.now() < self.frozen[1]:
                    await asyncio.sleep(self.frozen[1] - reply.now())
        finally:
            self.in_flight -= 1
        usage = {"prompt_tokens": 100, "completion_tokens": 20}
        answer = WRONG if scripted == "wrong" else json.dumps(solve(text))
        return Reply(started, reply.now(), answer, finish_reason="stop", usage=usage)


class Office:
    """The `bench` workspace with a second task, `batch`, and every model on the virtual clock."""

    def __init__(self, bench, monkeypatch):
        self.bench, self.clock, self.servers = bench, Clock(), {}
        batch = TASK.replace("id: slip", "id: batch").replace("with JSON.", "with JSON.#batch")
        bench.add_task(batch.replace("伝票の読み取り", "一括処理"), "batch")
        monkeypatch.setattr(reply, "time", SimpleNamespace(perf_counter=lambda: self.clock.time))
        monkeypatch.setattr(reply, "_EPOCH_OFFSET", 0)
        monkeypatch.setattr("framework.running.sender.new_event_loop", self.clock.new_loop)
        monkeypatch.setattr("framework.load.timed._TICK_S", 0.2)

        @asynccontextmanager
        async def connect(setup, **needs):
            server = self.servers[setup.name]
            server.room = asyncio.Semaphore(server.slots) if server.slots else nullcontext()
            yield server

        monkeypatch.setattr(Setup, "connect", connect)

    def serve(self, server, name="m", **entry):
        self.servers[name] = server
        self.bench.model(name, **entry)
        return server

    def write(self, *jobs, **more):
        text = yaml.safe_dump({"hours": 1, "jobs": list(jobs), **more}, allow_unicode=True)
        (self.bench.root / "office.yaml").write_text(text, encoding="utf-8")

    def load(self, options="", code=0):
        return self.bench(f"load office.yaml --json {options}", code).row


def job(per_s, deadline=600, task="slip", **more):
    return {"task": task, "per_day": per_s * 3600, "deadline": deadline, **more}
