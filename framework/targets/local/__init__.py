"""The embedded engine: runs llama.cpp's server on loopback during a `with` block."""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import IO

from framework.errors import InputError
from framework.reply import Client, Notify
from framework.spec.models import Model
from framework.targets.local.model_file import gguf_for, trained_length
from framework.targets.setup import ClientNeeds
from framework.words import phrase, sentences

_MAX_SLOTS = 256  # llama.cpp's limit on sequences
_CONTEXT_STEP = 256  # llama.cpp allocates each slot's context in these steps
_PACKAGES = ("xllamacpp", "gguf", "huggingface_hub", "joblib", "numpy")
_LOG_LINES = 20
_KILLED = 128 + 9  # the exit status after SIGKILL


@dataclass(frozen=True, slots=True)
class Settings:
    path: str
    alias: str
    slots: int
    context: int  # tokens for each slot
    threads: int


@asynccontextmanager
async def open_client(model: Model, needs: ClientNeeds) -> AsyncIterator[Client]:
    """Start the engine, and connect to it like any other server."""
    from framework.targets import openai  # aiohttp is slow to import

    path = needs.root / os.path.expanduser(model.id)  # noqa: PTH111 (Path's may raise)
    if path.exists() or model.id.endswith(".gguf"):  # otherwise it is a hub name
        model = replace(model, id=str(path))
    slots, context_tokens = needs.slots, needs.context_tokens
    with serve(model, slots=slots, context_tokens=context_tokens, notify=needs.notify) as url:
        async with openai.open_client(replace(model, url=url), needs) as client:
            yield client


@contextmanager
def serve(model: Model, *, slots: int, context_tokens: int, notify: Notify) -> Iterator[str]:
    """Yield an OpenAI-compatible base URL. `context_tokens` is prompt plus reply, for one slot."""
    if missing := [name for name in _PACKAGES if find_spec(name) is None]:
        raise InputError(
            f"Model '{model.name}' needs the embedded engine, which is not installed "
            f"(missing: {', '.join(missing)}).",
            fix='From the checkout, run: pip install ".[local]"',
        )
    if not 1 <= slots <= _MAX_SLOTS:
        raise InputError(
            f"The embedded engine runs 1 to {_MAX_SLOTS} requests at once, not {slots}."
        )
    if context_tokens < 1:
        raise InputError(f"A context of {context_tokens} tokens leaves no room for a prompt.")

    with ExitStack() as stack:
        with _interruptible():
            settings = _settings(model, slots, context_tokens, notify)
            address = stack.enter_context(running(settings, notify))
        yield f"{address}/v1"


def _settings(model: Model, slots: int, context_tokens: int, notify: Notify) -> Settings:
    from joblib import cpu_count  # installed only with the `local` extra

    path = gguf_for(model, notify)
    trained = trained_length(path)
    if context_tokens > trained:
        notify(
            phrase("engine.short_context", name=model.name, trained=trained, wanted=context_tokens)
        )
    context = min(context_tokens, trained)
    context += -context % _CONTEXT_STEP  # the server itself stops at the trained length
    threads = cpu_count(only_physical_cores=True)  # one more than that makes llama.cpp very slow
    return Settings(str(path), model.id, slots, context, threads)


@contextmanager
def _interruptible() -> Iterator[None]:
    """Let Ctrl-C raise at once. An event loop defers it to an `await`, and a download has none."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def running(settings: Settings, notify: Notify) -> Iterator[str]:
    """Yield the address of a server whose model is loaded."""
    log: deque[bytes] = deque(maxlen=_LOG_LINES)
    with _spawn(settings) as child:
        assert child.stdin and child.stdout and child.stderr
        log_reader = threading.Thread(target=log.extend, args=(child.stderr,), daemon=True)

        def describe_exit() -> str:
            status = child.wait()
            log_reader.join()
            cause = phrase("engine.killed" if status == _KILLED else "engine.exited", status=status)
            lines = (line.decode("utf-8", "replace").strip() for line in log)
            quoted = "".join(f"\n    {_printable(line)}" for line in lines if line)
            return sentences([cause, quoted and phrase("engine.log", lines=quoted)])

        try:
            log_reader.start()
            address = _first_line(child.stdout)
            if not address:
                raise InputError(
                    f"The embedded engine could not load {settings.path} {describe_exit()}",
                    fix="Check that the file is complete, and that memory holds it with "
                    f"{settings.slots} × {settings.context:,} tokens of context.",
                )
            try:
                yield address
            finally:
                if child.poll() is not None:
                    notify(phrase("engine.stopped", how=describe_exit()))
        finally:
            # Send a byte first: closing is not enough if a forked process shares the pipe.
            with suppress(OSError):
                os.write(child.stdin.fileno(), b"\n")
            child.stdin.close()
            child.wait()


def _spawn(settings: Settings) -> subprocess.Popen[bytes]:
    guard, engine = (
        [sys.executable, "-P", str(Path(__file__).with_name(script))]
        for script in ("guard.py", "child.py")
    )
    # In its own process group the child gets no Ctrl-C. So the parent decides when it ends, and
    # an interrupted reply is not recorded as a server failure.
    return subprocess.Popen(
        [*guard, *engine, json.dumps(asdict(settings))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _first_line(stream: IO[bytes]) -> str:
    """Read one line. It uses a thread, because Ctrl-C cannot interrupt a pipe read on Windows."""
    lines: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=lambda: lines.put(stream.readline()), daemon=True).start()
    while True:
        with suppress(queue.Empty):
            return lines.get(timeout=0.2).decode("ascii").strip()


def _printable(line: str) -> str:
    return "".join(char if char.isprintable() else " " for char in line)
