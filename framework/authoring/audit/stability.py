"""Check that items are the same in another process, and that noise does not change their facts."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from types import FrameType
from typing import Any

from framework.authoring.audit.sample import Problem, Sample, leaves
from framework.authoring.freeze import case_digest
from framework.errors import Place
from framework.items.item import Item
from framework.items.noise import allowance
from generators._lib.address import Address
from generators._lib.company import Company
from generators._lib.person import Person

_COMPARED_ITEMS = 24
_CLOCKS = {
    *("date.today", "datetime.today", "datetime.now", "datetime.utcnow"),
    *("time", "time_ns", "localtime", "gmtime", "ctime", "strftime"),
}
_MIN_NAME_CHARS = 4  # a shorter name may be an ordinary word too


def check_determinism(sample: Sample) -> Iterator[Problem]:
    count = min(_COMPARED_ITEMS, len(sample.clean))
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    module = "framework.authoring.freeze"
    other = subprocess.run(
        [sys.executable, "-P", "-m", module, str(sample.task.file.path), str(count)],
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        check=False,
    )
    if other.returncode:
        cause = other.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        yield Problem("determinism", f"another process cannot make the items: {cause}", 0)
        return
    for index, digest in enumerate(json.loads(other.stdout.splitlines()[-1])):
        if digest != case_digest(sample.maker, index):
            message = "another process makes another item; use no clock, set order or `random`"
            yield Problem("determinism", message, index)
            return


def check_clock(sample: Sample) -> Iterator[Problem]:
    """Report a Python generator that reads the clock. Comparing two processes would miss it."""
    if "python" not in (sample.task.generator or {}):
        return
    clock_calls: list[str] = []

    def watch(frame: FrameType, event: str, called: Any) -> None:
        is_clock = event == "c_call" and called.__qualname__ in _CLOCKS
        if is_clock and frame.f_globals.get("__name__") != "logging":
            place = Place(Path(frame.f_code.co_filename), frame.f_lineno)
            clock_calls.append(f"{place} calls {called.__qualname__}()")

    for item in sample.clean[:_COMPARED_ITEMS]:
        previous = sys.getprofile()
        sys.setprofile(watch)
        try:
            sample.maker.truth(item.index)
        finally:
            sys.setprofile(previous)
        if clock_calls:
            message = f"{clock_calls[0]}, so the item changes with the clock; draw the date instead"
            yield Problem("determinism", message, item.index)
            return


def check_noise(sample: Sample) -> Iterator[Problem]:
    is_rewrite = sample.task.output == "same-length"
    for forms in zip(*sample.levels, strict=True):
        clean, facts = forms[0], _protected_values(forms[0])
        for level, (below, noisy) in enumerate(pairwise(forms), 1):
            if _protected_values(noisy) != facts:
                message = "a protected value changed"
            elif noisy.answer != clean.answer and not sample.rule.rewrites:
                message = "the answer changed"
            elif is_rewrite and noisy.answer == clean.answer and _expects_clean_text(clean, noisy):
                message = "the expected text lacks the input's noise; derive it with `becomes`"
            elif noisy.document == below.document:
                message = "the document is the same as at the level below"
            elif len(noisy.document) - len(clean.document) > allowance(len(clean.document)):
                message = "noise adds more than 400 characters and 30%"
            else:
                continue
            yield Problem("noise", message, clean.index, level)
            return


def _protected_values(item: Item) -> list[tuple[str, str | None]]:
    return [(span.text, span.becomes) for span in item.spans if span.protected]


def _expects_clean_text(clean: Item, noisy: Item) -> bool:
    """Whether the answer still has clean prose that noise has changed in the document."""
    return any(
        clause in str(noisy.answer) and clause not in noisy.document
        for span in clean.spans
        if not span.protected
        for clause in re.findall(r"[^\n、。]{8,}[、。]?", span.text)
    )


def check_exposure(sample: Sample) -> Iterator[Problem]:
    """Report a drawn name or address that noise is allowed to change."""
    banks = (sample.task.generator or {}).get("banks", {})
    for item, truth in zip(sample.clean[:_COMPARED_ITEMS], sample.truths, strict=False):
        prose = "\n".join(span.text for span in item.spans if not span.protected)
        for _, value in leaves([each for name, each in truth.scope.items() if name not in banks]):
            if isinstance(value, Company | Person | Address):
                name = value.base if isinstance(value, Company) else str(value)
                if len(name) >= _MIN_NAME_CHARS and name in prose:
                    message = f"noise can change {name}: `free` was applied to the value itself"
                    yield Problem("noise", message, item.index)
                    return
