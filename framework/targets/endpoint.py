"""Where a model's requests go, and with which credentials. No credential is shown or recorded."""

import base64
import ipaddress
import json
import os
from collections.abc import Iterable
from urllib.parse import parse_qsl, quote, unquote, urlsplit, urlunsplit
from urllib.request import getproxies, proxy_bypass

from framework.errors import InputError
from framework.reply import Notify
from framework.spec.models import Model
from framework.targets.masking import MASK, URL_USER, is_credential, public_url, secret_values
from framework.targets.settings import base_url
from framework.words import phrase

# Shorter values are placeholders such as "x"; masking them would only garble messages.
_SHORTEST_SECRET = 4
_SHORTEST_PROVIDER_KEY = 16


def endpoint(base: str, route: str = "") -> str:
    """The URL of `route` under the base URL. It keeps the query, but not a user or password."""
    try:
        parts = urlsplit(base.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError(
            f"'{public_url(base).rpartition('@')[2]}' is not a server's address.",
            fix="Write it like http://127.0.0.1:8000/v1.",
        )
    path = parts.path.rstrip("/").removesuffix("/chat/completions") + route
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], path, parts.query, ""))


def is_loopback(url: str) -> bool:
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified  # servers print 0.0.0.0 as their address


def proxy_for(url: str) -> str | None:
    """The environment's proxy for this URL. Loopback is never proxied."""
    parts = urlsplit(url)
    if is_loopback(url) or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    proxy = getproxies().get(parts.scheme)
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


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


def warn_of_missing_key(model: Model, notify: Notify) -> None:
    if model.api_key_env and api_key(model) is None:
        notify(phrase("fault.no_key", variable=model.api_key_env, model=model.name))


def basic_auth(url: str) -> str | None:
    """The token for HTTP basic authentication, when the URL carries a user."""
    parts = urlsplit(url)
    if not (parts.username or parts.password):
        return None
    pair = f"{unquote(parts.username or '')}:{unquote(parts.password or '')}"
    return base64.b64encode(pair.encode()).decode()


def secrets_of(model: Model) -> list[str]:
    """Every credential and header value that is sent with this model's requests."""
    found, base = [api_key(model) or "", *secret_values(model.params)], base_url(model)
    found += secret_values(model.ocr)
    if model.kind in ("litellm", "command"):  # it finds its keys by itself, so any might be used
        keys = (value.strip() for name, value in os.environ.items() if is_credential(name))
        found += [key for key in keys if len(key) >= _SHORTEST_PROVIDER_KEY]
    for url in filter(None, [base, base and proxy_for(base)]):
        parts = urlsplit(url)
        password = parts.password or parts.username or ""
        found += [password, unquote(password), basic_auth(url) or ""]
        found += [value for name, value in parse_qsl(parts.query) if "version" not in name]
    return found


class Scrubber:
    """Masks the given secrets, also where a server echoes them URL- or JSON-encoded."""

    def __init__(self, secrets: Iterable[str], shortest: int = _SHORTEST_SECRET) -> None:
        forms = {
            form
            for secret in secrets
            if len(secret) >= shortest
            for form in (secret, quote(secret, safe=""), json.dumps(secret)[1:-1])
        }
        forms |= {form.replace("/", "\\/") for form in forms}
        self._forms = sorted(forms, key=len, reverse=True)
        self.has_secrets = bool(forms)

    def __call__(self, text: str) -> str:
        """A message without the secrets, and without the user of any URL."""
        return URL_USER.sub("", self.masked(text))

    def masked(self, text: str) -> str:
        for form in self._forms:
            text = text.replace(form, MASK)
        return text
