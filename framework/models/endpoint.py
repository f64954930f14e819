"""Where a base URL's requests go, and by which way."""

import ipaddress
from collections.abc import Mapping
from urllib.parse import urlsplit, urlunsplit
from urllib.request import getproxies, proxy_bypass

from framework.models.settings import public_url
from framework.spec.errors import InputError


def endpoint(base: str, route: str = "") -> str:
    """`route` under the base URL. The query is kept; a user and password are not."""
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


def hangs_up(headers: Mapping[str, str]) -> bool:
    """llama.cpp promises keep-alive, yet hangs up after each stream.

    The next request would race that, and its failure would count against the server's capacity.
    """
    return headers.get("Server") == "llama.cpp"


def proxy_for(url: str) -> str | None:
    """The environment's proxy for this URL. Loopback is never proxied."""
    parts = urlsplit(url)
    if is_loopback(url) or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    proxy = getproxies().get(parts.scheme)
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"
