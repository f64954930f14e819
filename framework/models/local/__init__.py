"""The embedded engine: llama.cpp's server on loopback, for as long as a `with` block lasts."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec

from framework.models.local.cores import usable_cores
from framework.models.local.header import trained_length
from framework.models.local.process import Settings, running
from framework.models.protocol import Notify
from framework.spec.errors import InputError
from framework.spec.model import Model

__all__ = ["MAX_SLOTS", "serve"]

MAX_SLOTS = 256  # llama.cpp's limit on sequences
_CONTEXT_STEP = 256  # llama.cpp allocates each slot's context in these steps
_EXTRA = ("xllamacpp", "gguf", "huggingface_hub", "filelock", "numpy")


@contextmanager
def serve(model: Model, *, slots: int, context_tokens: int, notify: Notify) -> Iterator[str]:
    """Yield an OpenAI-compatible base URL. `context_tokens` is prompt plus reply, for one slot."""
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise InputError(
            f"Model '{model.name}' needs the embedded engine, which is not installed "
            f"(missing: {', '.join(missing)}).",
            fix='From the checkout, run: pip install ".[local]"',
        )
    if not 1 <= slots <= MAX_SLOTS:
        raise InputError(
            f"The embedded engine runs 1 to {MAX_SLOTS} requests at once, not {slots}."
        )
    if context_tokens < 1:
        raise InputError(f"A context of {context_tokens} tokens leaves no room for a prompt.")

    with ExitStack() as stack:
        with _interruptible():
            settings = _settings(model, slots, context_tokens, notify)
            address = stack.enter_context(running(settings, notify))
        yield f"{address}/v1"


def _settings(model: Model, slots: int, context_tokens: int, notify: Notify) -> Settings:
    from framework.models.local.sources import gguf_for  # needs the extra

    path = gguf_for(model, notify)
    trained = trained_length(path)
    if context_tokens > trained:
        notify(
            f"{model.name} was trained on {trained:,} tokens of context, so it gets that many "
            f"instead of {context_tokens:,}. A longer prompt is refused, never cut."
        )
    context = min(context_tokens, trained)
    context += -context % _CONTEXT_STEP  # the server itself stops at the trained length
    return Settings(str(path), model.id, slots, context, usable_cores())


@contextmanager
def _interruptible() -> Iterator[None]:
    """An event loop defers Ctrl-C to the next `await`, which a download does not reach."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
