"""Convert a Llama safetensors folder to one Q8_0 GGUF file, a tensor at a time."""

import math
import os
import re
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import gguf
import numpy as np

from framework.models.local.llama import Llama, interleave, read_llama
from framework.models.local.vocabulary import Vocabulary, read_json, read_vocabulary
from framework.models.local.weights import INDEX, SINGLE, Stored, list_tensors
from framework.spec.errors import InputError

_SETTINGS = (
    "config.json",
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "chat_template.jinja",
)
_SHARD = re.compile(r"model[^/]*-\d+-of-\d+\.safetensors")
_Type = gguf.GGMLQuantizationType


def needed_files(name: str, files: Collection[str]) -> tuple[list[str], list[str]]:
    """The small files and the weights that a conversion reads."""
    settings = [file for file in _SETTINGS if file in files]
    if SINGLE in files:
        return settings, [SINGLE]
    with _refusing(name):
        if INDEX not in files:
            raise ValueError("it has neither GGUF files nor safetensors weights")
    return [*settings, INDEX], sorted(filter(_SHARD.fullmatch, files))


def check(folder: Path, name: str) -> tuple[Llama, Vocabulary]:
    """Read everything but the weights, and refuse what would convert wrongly."""
    with _refusing(name):
        config = read_json(folder / "config.json")
        return read_llama(config), read_vocabulary(folder, config)


def convert(folder: Path, name: str, target: Path) -> None:
    """`target` appears only when it is whole."""
    llama, vocabulary = check(folder, name)
    draft = target.with_suffix(".partial")
    try:
        with _refusing(name), closing(gguf.GGUFWriter(draft, llama.architecture)) as writer:
            stored = list_tensors(folder)
            _compare(llama, stored)
            writer.add_name(name)
            writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
            writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
            llama.write(writer)
            vocabulary.write(writer)
            _write_tensors(writer, llama, stored)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _compare(llama: Llama, stored: dict[str, Stored]) -> None:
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


def _write_tensors(writer: gguf.GGUFWriter, llama: Llama, stored: dict[str, Stored]) -> None:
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


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        reason = error if isinstance(error, ValueError) else f"a setting is missing or odd: {error}"
        raise InputError(
            f"Cannot convert {name}: {reason}.",
            fix="Use a GGUF build of this model, or serve it with Ollama or vLLM and give `url`.",
        ) from error
