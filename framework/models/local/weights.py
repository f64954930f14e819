"""Read safetensors with numpy. The `safetensors` library cannot give it bfloat16."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SINGLE, INDEX = "model.safetensors", "model.safetensors.index.json"
_STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


@dataclass(frozen=True, slots=True)
class Stored:
    path: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    def load(self) -> NDArray[np.float32]:
        raw = np.fromfile(
            self.path, _STORED_AS[self.dtype], math.prod(self.shape), offset=self.offset
        ).reshape(self.shape)
        if self.dtype == "BF16":  # the upper half of a float32
            widened = raw.astype(np.uint32)
            widened <<= 16
            return widened.view(np.float32)
        return raw.astype(np.float32)


def list_tensors(folder: Path) -> dict[str, Stored]:
    files = {SINGLE}
    if not (folder / SINGLE).is_file() and (folder / INDEX).is_file():
        files = set(json.loads((folder / INDEX).read_bytes())["weight_map"].values())
    tensors: dict[str, Stored] = {}
    for file in sorted(files):
        if Path(file).name != file or not (folder / file).is_file():
            raise ValueError(f"it has no {file}")
        tensors |= _tensors_in(folder / file)
    return tensors


def _tensors_in(path: Path) -> dict[str, Stored]:
    size = path.stat().st_size
    damaged = ValueError(f"{path.name} is incomplete or not a safetensors file")
    with path.open("rb") as file:
        start = 8 + int.from_bytes(file.read(8), "little")
        if start > size:
            raise damaged
        header = json.loads(file.read(start - 8))
    header.pop("__metadata__", None)
    tensors = {}
    for name, entry in header.items():
        dtype, shape, (begin, end) = entry["dtype"], entry["shape"], entry["data_offsets"]
        if dtype not in _STORED_AS:
            raise ValueError(f"{name} is stored as {dtype}, not as BF16, F16 or F32")
        length = math.prod(shape) * np.dtype(_STORED_AS[dtype]).itemsize
        if start + end > size or end - begin != length:
            raise damaged
        tensors[name] = Stored(path, start + begin, dtype, tuple(shape))
    return tensors
