"""Opens a client for any kind of model. Each kind's libraries are imported only when it is used."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from framework.models.credentials import api_key
from framework.models.protocol import Client, Notify
from framework.models.settings import base_url, budget
from framework.spec.errors import InputError
from framework.spec.model import Model


def _say_nothing(message: str) -> None:
    pass


@asynccontextmanager
async def connect(
    model: Model, *, slots: int = 1, context_tokens: int = 4096, notify: Notify = _say_nothing
) -> AsyncIterator[Client]:
    """A client for `model`. `slots` and `context_tokens` (of each slot) size the embedded engine.

    Entering may block for a long time: to import LiteLLM, or to download and load a model.
    """
    budget(model, 1)  # refuses contradictory settings before anything slow starts
    base = base_url(model)
    if model.api_key_env and api_key(model) is None:
        if model.kind == "litellm" and base is None:
            # LiteLLM would fall back on the provider's usual variable: another account's key.
            raise InputError(
                f"{model.api_key_env} is not set, and model '{model.name}' needs it.",
                fix="Set it, or remove `api_key_env` to use the provider's usual variable.",
            )
        notify(f"{model.api_key_env} is not set, so no key is sent to {model.name}.")

    async with AsyncExitStack() as stack:
        if model.kind == "litellm":
            from framework.models.hosted import open_litellm

            yield await stack.enter_async_context(open_litellm(model, notify))
            return
        if model.kind == "local":
            from framework.models.local import serve

            engine = serve(model, slots=slots, context_tokens=context_tokens, notify=notify)
            base = stack.enter_context(engine)
        if base is None:
            raise InputError(f"Model '{model.name}' has no `url`.")
        from framework.models.url import open_url

        yield await stack.enter_async_context(open_url(model, base, notify))
