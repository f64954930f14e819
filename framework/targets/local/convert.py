"""Convert a Llama safetensors folder to one Q8_0 GGUF file, a tensor at a time."""

import json
import math
import re
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import gguf
import numpy as np
from numpy.typing import NDArray

from framework.errors import InputError
from framework.files import replacing
from framework.targets.local.llama import Llama, interleave, read_llama
from framework.targets.local.vocabulary import Vocabulary, read_json, read_vocabulary

_SETTINGS = (
    "config.json",
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "chat_template.jinja",
)
_SHARD = re.compile(r"model[^/]*-\d+-of-\d+\.safetensors")
_Type = gguf.GGMLQuantizationType
_SINGLE_FILE, _INDEX_FILE = "model.safetensors", "model.safetensors.index.json"
_DTYPES = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


@dataclass(frozen=True, slots=True)
class _StoredTensor:
    """A tensor in a safetensors file. We read it ourselves: the library has no numpy bfloat16."""

    path: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    def load(self) -> NDArray[np.float32]:
        raw = np.fromfile(
            self.path, _DTYPES[self.dtype], math.prod(self.shape), offset=self.offset
        ).reshape(self.shape)
        if self.dtype == "BF16":  # the upper half of a float32
            widened = raw.astype(np.uint32)
            widened <<= 16
            return widened.view(np.float32)
        return raw.astype(np.float32)


def needed_files(name: str, files: Collection[str]) -> tuple[list[str], list[str]]:
    """The small files and the weights that a conversion reads."""
    settings = [file for file in _SETTINGS if file in files]
    if _SINGLE_FILE in files:
        return settings, [_SINGLE_FILE]
    with _as_input_error(name):
        if _INDEX_FILE not in files:
            raise ValueError("it has neither GGUF files nor safetensors weights")
    return [*settings, _INDEX_FILE], sorted(filter(_SHARD.fullmatch, files))


def check(folder: Path, name: str) -> tuple[Llama, Vocabulary]:
    """Read everything but the weights, and refuse what would convert wrongly."""
    with _as_input_error(name):
        config = read_json(folder / "config.json")
        return read_llama(config), read_vocabulary(folder, config)


def convert(folder: Path, name: str, target: Path) -> None:
    """Write the GGUF file. `target` appears only when it is complete."""
    llama, vocabulary = check(folder, name)
    with (
        replacing(target) as draft,
        _as_input_error(name),
        closing(gguf.GGUFWriter(draft, llama.architecture)) as writer,
    ):
        stored = _list_tensors(folder)
        _check_tensors(llama, stored)
        writer.add_name(name)
        writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
        writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
        llama.write(writer)
        vocabulary.write(writer)
        _write_tensors(writer, llama, stored)


def _check_tensors(llama: Llama, stored: dict[str, _StoredTensor]) -> None:
    expected = llama.tensors()
    for name, tensor in expected.items():
        if name not in stored:
            raise ValueError(f"its weights lack {name}")
        if stored[name].shape != tensor.shape:
            raise ValueError(f"{name} has shape {stored[name].shape}, not {tensor.shape}")
    for name in sorted(stored.keys() - expected.keys()):
        if name == "lm_head.weight":
            if not np.array_equal(stored[name].load(), stored["model.embed_tokens.weight"].load()):
                raise ValueError("its embeddings are declared tied, but lm_head differs from them")
        elif not name.endswith("rotary_emb.inv_freq"):  # derived from the configuration
            raise ValueError(f"its tensor {name} is no part of a plain Llama model")


def _write_tensors(writer: gguf.GGUFWriter, llama: Llama, stored: dict[str, _StoredTensor]) -> None:
    tensors, divisors = llama.tensors(), llama.rope_divisors
    for tensor in tensors.values():
        kind = _type_for(tensor.shape)
        block, block_bytes = gguf.GGML_QUANT_SIZES[kind]
        size = math.prod(tensor.shape) // block * block_bytes
        writer.add_tensor_info(f"{tensor.name}.weight", tensor.shape, np.dtype("f4"), size, kind)
    if divisors is not None:
        writer.add_tensor_info("rope_freqs.weight", divisors.shape, divisors.dtype, divisors.nbytes)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, tensor in tensors.items():
        values = stored[name].load()
        if not np.isfinite(values).all():
            raise ValueError(f"{name} holds values that are not finite")
        if tensor.rotary_heads:
            values = interleave(values, tensor.rotary_heads)
        writer.write_tensor_data(gguf.quantize(values, _type_for(tensor.shape)))
    if divisors is not None:
        writer.write_tensor_data(divisors)


def _type_for(shape: tuple[int, ...]) -> gguf.GGMLQuantizationType:
    whole_blocks = len(shape) == 2 and shape[1] % gguf.GGML_QUANT_SIZES[_Type.Q8_0][0] == 0
    return _Type.Q8_0 if whole_blocks else _Type.F32


def _list_tensors(folder: Path) -> dict[str, _StoredTensor]:
    files = {_SINGLE_FILE}
    if not (folder / _SINGLE_FILE).is_file() and (folder / _INDEX_FILE).is_file():
        files = set(json.loads((folder / _INDEX_FILE).read_bytes())["weight_map"].values())
    tensors: dict[str, _StoredTensor] = {}
    for file in sorted(files):
        if Path(file).name != file or not (folder / file).is_file():
            raise ValueError(f"it has no {file}")
        tensors |= _tensors_in(folder / file)
    return tensors


def _tensors_in(path: Path) -> dict[str, _StoredTensor]:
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
        if dtype not in _DTYPES:
            raise ValueError(f"{name} is stored as {dtype}, not as BF16, F16 or F32")
        length = math.prod(shape) * np.dtype(_DTYPES[dtype]).itemsize
        if start + end > size or end - begin != length:
            raise damaged
        tensors[name] = _StoredTensor(path, start + begin, dtype, tuple(shape))
    return tensors


@contextmanager
def _as_input_error(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        reason = error if isinstance(error, ValueError) else f"a setting is missing or odd: {error}"
        raise InputError(
            f"Cannot convert {name}: {reason}.",
            fix="Use a GGUF build of this model, or serve it with Ollama or vLLM and give `url`.",
        ) from error
