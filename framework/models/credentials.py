"""Finding a model's key, and keeping every credential out of what is shown or recorded."""

import base64
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from framework.models.settings import MASK, is_credential
from framework.spec.errors import InputError
from framework.spec.model import Model

# Shorter values are placeholders such as "x"; masking them would only garble messages.
_SHORTEST_SECRET = 4
_URL_USER = re.compile(r"(?<=://)[^/\s@]{1,1000}@")


def api_key(model: Model) -> str | None:
    """The key set for this model alone, if there is one."""
    from_environment = os.environ.get(model.api_key_env) if model.api_key_env else None
    key = str(from_environment or model.params.get("api_key") or "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(
            f"The key of model '{model.name}' holds a line break or a non-ASCII character.",
            fix=f"Set {model.api_key_env or 'it'} again, to the key alone.",
        )
    return key or None


def basic_auth(url: str) -> str | None:
    """The token for HTTP basic authentication, when the URL carries a user."""
    parts = urlsplit(url)
    if not (parts.username or parts.password):
        return None
    pair = f"{unquote(parts.username or '')}:{unquote(parts.password or '')}"
    return base64.b64encode(pair.encode()).decode()


def secrets_of(model: Model, *urls: str | None) -> list[str]:
    """Every credential that travels with this model's requests."""
    found = [api_key(model) or "", *_secret_values(model.params)]
    for url in filter(None, urls):
        parts = urlsplit(url)
        password = parts.password or parts.username or ""
        found += [password, unquote(password), basic_auth(url) or ""]
        found += [value for name, value in parse_qsl(parts.query) if "version" not in name]
    return found


class Scrubber:
    """Masks the given secrets, also where a server echoes them URL- or JSON-encoded."""

    def __init__(self, secrets: Iterable[str]) -> None:
        forms = {
            form
            for secret in secrets
            if len(secret) >= _SHORTEST_SECRET
            for form in (secret, quote(secret, safe=""), json.dumps(secret)[1:-1])
        }
        self._forms = sorted(forms, key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for form in self._forms:
            text = text.replace(form, MASK)
        return _URL_USER.sub("", text)


def _secret_values(params: Mapping[str, Any], inside: bool = False) -> Iterator[str]:
    for name, value in params.items():
        secret = inside or is_credential(name)
        if isinstance(value, Mapping):
            yield from _secret_values(value, secret)
        elif secret and isinstance(value, str):
            yield value
            yield value.rpartition(" ")[2]  # the token of "Bearer TOKEN"
