"""No drawn name stands in text that noise may touch."""

from collections.abc import Iterator

from framework.synthesis.audit.sample import Problem, Sample, leaves
from generators._lib.address import Address
from generators._lib.company import Company
from generators._lib.person import Person

_ITEMS = 24
_TELLING_LENGTH = 4  # a shorter name may be an ordinary word too


def check_exposure(sample: Sample) -> Iterator[Problem]:
    banks = (sample.task.generator or {}).get("banks", {})
    for item, truth in zip(sample.clean[:_ITEMS], sample.truths, strict=False):
        prose = "\n".join(span.text for span in item.spans if not span.protected)
        for _, value in leaves([each for name, each in truth.scope.items() if name not in banks]):
            if isinstance(value, Company | Person | Address):
                name = value.base if isinstance(value, Company) else str(value)
                if len(name) >= _TELLING_LENGTH and name in prose:
                    message = f"noise can change {name}: `free` was applied to the value itself"
                    yield Problem("noise", message, item.index)
                    return
