"""Choose one model, with all its parts, among GGUF file names."""

import re
from collections.abc import Collection

from framework.models.protocol import Notify
from framework.spec.errors import InputError, suggest

_PREFERRED = ("Q4_K_M", "Q4_K_S", "Q5_K_M", "Q6_K", "Q8_0", "Q4_0", "MXFP4", "BF16", "F16")
_PART = re.compile(r"-\d{5}-of-(\d{5})\.gguf$")
_COMPANION = re.compile(r"mmproj|imatrix[^/-]*$|(^|/)(mtp|draft|eagle\d?)-", re.IGNORECASE)


def parts_of(name: str) -> list[str]:
    """Every file of a split model, in order; otherwise just the name."""
    split = _PART.search(name)
    if not split or not int(split[1]):
        return [name]
    stem, total = name[: split.start()], split[1]
    return [f"{stem}-{part:05}-of-{total}.gguf" for part in range(1, int(total) + 1)]


def is_model(name: str) -> bool:
    return name.lower().endswith(".gguf") and not _COMPANION.search(name)


def choose(source: str, names: Collection[str], wanted: str | None, notify: Notify) -> list[str]:
    models = sorted({parts_of(name)[0] for name in names if is_model(name)})
    if wanted and not (wanted in names and wanted.lower().endswith(".gguf")):
        raise InputError(
            f"{source} has no GGUF file '{wanted}'.",
            fix=suggest(wanted, models) or "It has none at all: remove `file` from the model.",
        )
    parts = parts_of(wanted or _default(source, models, notify))
    if missing := [part for part in parts if part not in names]:
        raise InputError(f"{source} lacks {missing[0]}, a part of this split model.")
    return parts


def _default(source: str, models: list[str], notify: Notify) -> str:
    matches = models
    for quantisation in _PREFERRED:
        word = re.compile(rf"(?<![a-z0-9]){quantisation}(?![a-z0-9_])", re.IGNORECASE)
        if found := [name for name in models if word.search(name)]:
            matches = found
            break
    if len(matches) != 1:
        raise InputError(
            f"{source} has several GGUF models and none is the obvious one.",
            fix=f"Set `file` to one of: {', '.join(matches)}",
        )
    notify(f"Using {matches[0]} from {source}. Set `file` to choose another quantisation.")
    return matches[0]
