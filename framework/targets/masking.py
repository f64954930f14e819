"""Keeps secrets out of recorded settings, without hiding that a setting has changed.

A masked value keeps a short digest, so a change to it makes the replies stale. Only a key has
none, since a new key asks for nothing new.
"""

import json
import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import pairwise
from typing import Any
from urllib.parse import urlsplit, urlunsplit

MASK = "***"
_DIGEST = re.compile(r" \(digest [0-9a-f]{4}\)$")  # too short to give a secret away
# Names that may hold a secret. Request hashes depend on this pattern, so it must not change.
_SUSPECT_NAME = re.compile(
    r"secret|password|credential|authorization|cookie|signature|access[-_]?key"
    r"|(?<!cache)(^|[-_]|api)key$|(?<!eos)(?<!bos)(?<!pad)(?<!stop)(^|[-_])(token|auth)$",
    re.IGNORECASE,
)
# Names that surely hold a key, at the top of the settings.
_KEY_NAME = re.compile(
    r"(secret|passw(or)?d|credentials?|authorization|(api|access|secret|private|subscription)[-_]?key"
    r"(_id)?|(access|_ad|api|auth|bearer|identity|refresh|session)[-_]?token|^token|^key|^auth)$",
    re.IGNORECASE,
)
URL_USER = re.compile(r"(?<=://)[^/\s@]{1,1000}@")
_OPTION = re.compile(r"[\w-]+")
_KEY_HEADER = re.compile("(token|jwt|bearer)$", re.IGNORECASE)
# A header such as X-Routing-Key chooses who answers, whatever else its name says.
_CHOICE_HEADER = re.compile(
    "adapter|deployment|lora|max|model|rout(e|ing)(?!r)|variant|version", re.I
)


def public_url(url: str) -> str:
    """The URL without user, password, query or fragment."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return MASK
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, "", ""))


def is_credential(name: object) -> bool:
    return bool(_SUSPECT_NAME.search(str(name)))


def recordable(params: Mapping[str, Any]) -> dict[str, Any]:
    """A copy that is safe to record: every header is masked, and credentials at any depth."""

    def masked(name: str, value: Any) -> Any:
        if isinstance(value, Mapping) and name == "extra_body":
            return recordable(value)
        if name == "body":
            return _masked_constant("", value)
        if isinstance(value, Mapping) and name.endswith(("headers", "query")):
            return {key: in_transport(name, str(key), each) for key, each in value.items()}
        if isinstance(value, list) and name == "argv":
            return [_masked_argument(*pair) for pair in pairwise(["", *map(str, value)])]
        if value and name.endswith("_headers"):
            return _hidden(value, MASK)
        if _KEY_NAME.search(name) and value is not None and not isinstance(value, int | float):
            return MASK
        return _masked(name, value)

    def in_transport(place: str, name: str, value: Any) -> Any:
        may_be_key = is_credential(name) or _KEY_HEADER.search(name)
        if _KEY_NAME.search(name) or (may_be_key and not _CHOICE_HEADER.search(name)):
            return MASK
        is_hidden = place.endswith("headers") or place == "query"  # the last is a service's
        return _hidden(value, MASK) if is_hidden else _masked(name, value)

    return {name: masked(str(name), value) for name, value in params.items()}


def hashed(params: Mapping[str, Any]) -> dict[str, Any]:
    """The settings as a record's `request_hash` has them: headers and keys are masked by name."""

    def by_name(name: str, value: Any, recorded: Any) -> Any:
        if isinstance(value, Mapping) and name == "extra_body":
            return hashed(value)
        if name.endswith(("headers", "query")) or recorded == MASK:
            return _masked(name, value, with_digest=False)
        return recorded

    return {key: by_name(str(key), params[key], each) for key, each in recordable(params).items()}


def agrees(recorded: Any, current: Any, in_schema: bool = False) -> bool:
    """Whether two masked settings are the same, as far as their masks let one see.

    The first release's masks have no digest. In a schema they hid no secret, but maybe a change.
    """
    if isinstance(recorded, dict) and isinstance(current, dict):
        return recorded.keys() == current.keys() and all(
            agrees(recorded[key], current[key], in_schema or key == "properties") for key in current
        )
    if isinstance(recorded, list) and isinstance(current, list):
        pairs = zip(recorded, current, strict=False)
        return len(recorded) == len(current) and all(agrees(*pair, in_schema) for pair in pairs)
    if isinstance(current, str) and not in_schema and recorded == _DIGEST.sub("", current):
        return True
    return (type(recorded), recorded) == (type(current), current)


def secret_values(params: Mapping[str, Any], is_secret: bool = False) -> Iterator[str]:
    """The text of every header and credential, to be masked wherever a server repeats it."""
    argv = params.get("argv")
    for pair in pairwise(["", *map(str, argv if isinstance(argv, list) else ())]):
        if _masked_argument(*pair) != pair[1]:
            yield from secret_values({"key": pair[1]})
    for name, value in params.items():
        named = is_secret or _is_secret(str(name))
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, Mapping):
                yield from secret_values(each, named or str(name).endswith("headers"))
            elif named and each is not None:
                yield str(each)
                yield from re.split(r"[ ;,]+|(?<=\w)=(?=\w)", str(each))[1:]  # "Bearer X", "a=X"


def _masked_argument(before: str, argument: str) -> str:
    """A command's argument, masked by the name of its option."""
    option, equals, value = argument.partition("=")
    follows_option = bool(re.fullmatch(r"-[\w-]+", before))
    if equals and _OPTION.fullmatch(option) and not (follows_option and _is_secret(before)):
        return f"{option}={_masked_constant(option, value)}"
    return str(_masked_constant(before if follows_option else "", argument))


def _masked_constant(name: str, value: Any) -> Any:
    """A part of a service's body, or an argument. A template is no secret, whatever its name."""
    if isinstance(value, Mapping):
        return {key: _masked_constant(str(key), each) for key, each in value.items()}
    if isinstance(value, list):
        return [_masked_constant(name, each) for each in value]
    if not isinstance(value, str):
        return _masked(name, value)
    if "{{" in value:
        return value
    if not _is_secret(name):
        return _masked("", URL_USER.sub("", value))
    # A bare `key` is as often the name of a field, so a change to it has to show.
    bare = name.lstrip("-")
    return MASK if _KEY_NAME.search(bare) and bare.lower() != "key" else _hidden(value, MASK)


def _is_secret(name: str) -> bool:
    bare = name.lstrip("-")
    return is_credential(bare) or bool(_KEY_NAME.search(bare)) or name in ("-H", "--header")


def _masked(name: object, value: Any, with_digest: bool = True) -> Any:
    if is_credential(name) and value is not None:
        shown = MASK
    elif isinstance(value, Mapping):
        return {key: _masked(key, each, with_digest) for key, each in value.items()}
    elif isinstance(value, list | tuple):
        return [_masked("", each, with_digest) for each in value]
    elif isinstance(value, str) and value.startswith(("http://", "https://")):
        shown = public_url(_DIGEST.sub("", value))
    else:
        return value
    return _hidden(value, shown) if with_digest else shown


def _hidden(value: Any, shown: str) -> str:
    if isinstance(value, str) and _DIGEST.sub("", value) == shown:
        return value  # it hides nothing, or was read from a record
    digest = sha256(json.dumps(json.loads(json.dumps(value)), sort_keys=True).encode())
    return f"{shown} (digest {digest.hexdigest()[:4]})"
