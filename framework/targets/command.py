"""The client for a program: one process a request, with JSON on stdin and the reply on stdout."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from threading import current_thread, main_thread

import psutil

from framework import limits
from framework.reply import Fault, Reply, Request, now
from framework.spec.models import PAGE_FILE, Model
from framework.targets.connections import allow_connections
from framework.targets.endpoint import Scrubber, secrets_of
from framework.targets.faults import Faults
from framework.targets.program import file_digests, find_program
from framework.targets.setup import ClientNeeds
from framework.words import phrase, sentences

_MOST_BYTES = 4 * limits.REPLY_CHARS
_CHUNK_BYTES = 1 << 16
_QUOTED_CHARS = 400  # from the end of stderr, where a traceback has its message
_REAP_S = 1.0


@asynccontextmanager
async def open_client(model: Model, needs: ClientNeeds) -> AsyncIterator["CommandClient"]:
    allow_connections(3 * needs.slots)  # a process has three pipes
    before = file_digests(model, needs.root)
    client = CommandClient(model, needs.root)
    with _killed_with_us(client.running):
        yield client
    for name, *_ in (each for each in file_digests(model, needs.root) if each not in before):
        needs.notify(phrase("fault.file_changed", file=name, model=model.name))


@contextmanager
def _killed_with_us(running: Collection[Process]) -> Iterator[None]:
    """Kill the processes when a signal ends this one. No timeout would end them after that."""

    def end(number: int, frame: object) -> None:
        for process in running:
            _kill(process)
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    may_handle = sys.platform != "win32" and current_thread() is main_thread()
    numbers = (signal.SIGTERM, signal.SIGHUP) if may_handle else ()
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, end)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


class CommandClient:
    def __init__(self, model: Model, root: Path) -> None:
        self._model, self._root = model, root
        self._argv = [find_program(model, root), *model.params["argv"][1:]]
        self._faults = Faults(model, Scrubber(secrets_of(model)))
        self._environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
        self.running: set[Process] = set()

    async def send(self, request: Request) -> Reply:
        started, out, err = now(), bytearray(), bytearray()
        try:
            # In a session of its own it gets no Ctrl-C, which would be recorded as its failure.
            process = await asyncio.create_subprocess_exec(
                *self._arguments(request),
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                cwd=self._root,
                env=self._environment,
                start_new_session=sys.platform != "win32",
            )
        except OSError as error:
            message = phrase("fault.not_started", program=self._model.id, cause=error.strerror)
            fault = self._faults.make("lasting", message, phrase("advice.script"))
            return Reply(started, now(), fault=fault)
        problem = advice = ""
        self.running.add(process)
        listening = asyncio.create_task(_read_end(process, err))
        try:
            async with asyncio.timeout(self._model.timeout):
                await _exchange(process, f"{request.payload}\n" if request.payload else "", out)
                if (status := await process.wait()) > 0:
                    problem = phrase("fault.exited", status=status)
                elif status:
                    problem = phrase("fault.signalled", number=-status)
        except TimeoutError:
            problem = phrase("fault.ended", s=self._model.timeout)
            advice = phrase("advice.slow_command")
            if process.returncode is not None:
                advice = phrase("advice.open_stdout")
        finally:
            ended = now()
            _kill(process)
            self.running.remove(process)
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(listening, process.wait()), _REAP_S)
        if len(out) > _MOST_BYTES:
            problem = phrase("fault.wrote_too_much", size=_MOST_BYTES)
        if not problem:
            try:
                return Reply(started, ended, out.decode("utf-8-sig"), finish_reason="stop")
            except UnicodeDecodeError:
                problem, advice = phrase("fault.wrote_no_utf8"), phrase("advice.utf8")
        return Reply(started, ended, fault=self._fault(problem, advice, err))

    def _arguments(self, request: Request) -> list[str]:
        page = request.page
        return [each.replace(PAGE_FILE, str(page)) for each in self._argv] if page else self._argv

    def _fault(self, problem: str, advice: str, err: bytearray) -> Fault:
        said = self._faults.scrub(err.decode("utf-8", "replace")).strip()
        end = f"…{said[-_QUOTED_CHARS:]}" if len(said) > _QUOTED_CHARS else said
        quote = phrase("fault.stderr", said=end) if end else phrase("fault.no_stderr")
        return self._faults.make("failed", sentences([problem, quote]), advice)


async def _exchange(process: Process, payload: str, out: bytearray) -> None:
    """Write the request, and read the reply to its end."""
    assert process.stdin and process.stdout
    with suppress(OSError, RuntimeError):  # it may end without reading its input
        process.stdin.write(payload.encode("utf-8", "backslashreplace"))
        process.stdin.close()
    while chunk := await process.stdout.read(_CHUNK_BYTES):
        out.extend(chunk)
        if len(out) > _MOST_BYTES:
            _kill(process)
            break


async def _read_end(process: Process, err: bytearray) -> None:
    assert process.stderr
    while chunk := await process.stderr.read(_CHUNK_BYTES):
        err[:] = (err + chunk)[-_CHUNK_BYTES:]


def _kill(process: Process) -> None:
    """Kill its descendants, which may have left its group, and its group, which has the orphans."""
    family: list[psutil.Process] = []
    if process.returncode is None:
        with suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            family = [parent, *parent.children(recursive=True)]
    for each in family:
        with suppress(psutil.Error):
            each.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
