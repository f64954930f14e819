"""The Llama family: which configurations convert exactly, and their names in GGUF."""

import math
from dataclasses import dataclass
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

# SmolLM3 is a Llama in which every fourth layer has no rotary position embedding.
_ARCHITECTURES = {"LlamaForCausalLM": "llama", "SmolLM3ForCausalLM": "smollm3"}
_SMOLLM3_STEP = 4  # fixed in llama.cpp: a GGUF file cannot state another pattern
_LLAMA_DEFAULTS = {"rope_theta": 10_000, "tie_word_embeddings": False}
_SMOLLM3_DEFAULTS = {"rope_theta": 2_000_000, "tie_word_embeddings": True, "num_key_value_heads": 4}
# Any other value changes the computation in a way that the converter does not carry over.
_REQUIRED_VALUES = {
    "hidden_act": "silu",
    "attention_bias": False,
    "mlp_bias": False,
    "rope_interleaved": False,
    "partial_rotary_factor": 1.0,
    "sliding_window": None,
    "quantization_config": None,
    "auto_map": None,
}


@dataclass(frozen=True, slots=True)
class Tensor:
    name: str  # in GGUF
    shape: tuple[int, ...]
    rotary_heads: int = 0


@dataclass(frozen=True, slots=True)
class Llama:
    architecture: str  # in GGUF
    layers: int
    width: int
    feed_forward: int
    heads: int
    kv_heads: int
    head_size: int
    vocabulary: int
    context: int
    epsilon: float
    tied: bool
    rope_base: float
    rope_divisors: NDArray[np.float32] | None  # one for each rotary frequency

    def tensors(self) -> dict[str, Tensor]:
        """Every tensor that the model must have, by its safetensors name."""
        width, inner = self.width, self.feed_forward
        queries, keys = self.heads * self.head_size, self.kv_heads * self.head_size
        tensors = {
            "model.embed_tokens": Tensor("token_embd", (self.vocabulary, width)),
            "model.norm": Tensor("output_norm", (width,)),
        }
        if not self.tied:  # without this tensor llama.cpp uses the embeddings
            tensors["lm_head"] = Tensor("output", (self.vocabulary, width))
        for layer in range(self.layers):
            block = f"blk.{layer}"
            for source, tensor in {
                "input_layernorm": Tensor(f"{block}.attn_norm", (width,)),
                "self_attn.q_proj": Tensor(f"{block}.attn_q", (queries, width), self.heads),
                "self_attn.k_proj": Tensor(f"{block}.attn_k", (keys, width), self.kv_heads),
                "self_attn.v_proj": Tensor(f"{block}.attn_v", (keys, width)),
                "self_attn.o_proj": Tensor(f"{block}.attn_output", (width, queries)),
                "post_attention_layernorm": Tensor(f"{block}.ffn_norm", (width,)),
                "mlp.gate_proj": Tensor(f"{block}.ffn_gate", (inner, width)),
                "mlp.up_proj": Tensor(f"{block}.ffn_up", (inner, width)),
                "mlp.down_proj": Tensor(f"{block}.ffn_down", (width, inner)),
            }.items():
                tensors[f"model.layers.{layer}.{source}"] = tensor
        return {f"{source}.weight": tensor for source, tensor in tensors.items()}

    def write(self, writer: gguf.GGUFWriter) -> None:
        writer.add_context_length(self.context)
        writer.add_block_count(self.layers)
        writer.add_embedding_length(self.width)
        writer.add_feed_forward_length(self.feed_forward)
        writer.add_head_count(self.heads)
        writer.add_head_count_kv(self.kv_heads)
        writer.add_key_length(self.head_size)
        writer.add_value_length(self.head_size)
        writer.add_vocab_size(self.vocabulary)
        writer.add_layer_norm_rms_eps(self.epsilon)
        writer.add_rope_dimension_count(self.head_size)
        writer.add_rope_freq_base(self.rope_base)


def read_llama(config: dict[str, Any]) -> Llama:
    architectures = config.get("architectures") or ["not stated"]
    if len(architectures) > 1 or architectures[0] not in _ARCHITECTURES:
        raise ValueError(
            f"its architecture is {architectures[0]}, not {' or '.join(_ARCHITECTURES)}"
        )
    architecture = _ARCHITECTURES[architectures[0]]
    # `rope_parameters` is the spelling of transformers 5.
    rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
    for key, required in _REQUIRED_VALUES.items():
        if rope.get(key, config.get(key)) not in (None, required):
            raise ValueError(f"its setting `{key}` is not supported")
    if architecture == "smollm3":
        _check_smollm3(config, rope)
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    # A setting that is left out has the default of its class in transformers.
    defaults = _SMOLLM3_DEFAULTS if architecture == "smollm3" else _LLAMA_DEFAULTS
    config = defaults | config
    base = float(rope.get("rope_theta", config["rope_theta"]))
    return Llama(
        architecture=architecture,
        layers=config["num_hidden_layers"],
        width=config["hidden_size"],
        feed_forward=config["intermediate_size"],
        heads=heads,
        kv_heads=config.get("num_key_value_heads") or heads,
        head_size=head_size,
        vocabulary=config["vocab_size"],
        context=config["max_position_embeddings"],
        epsilon=config.get("rms_norm_eps", 1e-6),
        tied=config["tie_word_embeddings"],
        rope_base=base,
        rope_divisors=_rope_divisors(rope, base, head_size),
    )


def _check_smollm3(config: dict[str, Any], rope: dict[str, Any]) -> None:
    """Refuse settings that llama.cpp's SmolLM3 would silently ignore."""
    layers = range(1, config["num_hidden_layers"] + 1)
    step = config.get("no_rope_layer_interval", _SMOLLM3_STEP)
    rotated = config.get("no_rope_layers") or [layer % step != 0 for layer in layers]
    if [bool(flag) for flag in rotated] != [layer % _SMOLLM3_STEP != 0 for layer in layers]:
        raise ValueError("its `no_rope_layers` are not every fourth layer, as llama.cpp assumes")
    if set(config.get("layer_types") or []) - {"full_attention"}:
        raise ValueError("its setting `layer_types` is not supported")
    if (kind := _rope_type(rope)) != "default":
        raise ValueError(f"its rope scaling '{kind}' is not supported for SmolLM3")


def _rope_type(rope: dict[str, Any]) -> str:
    return str(rope.get("rope_type", rope.get("type", "default")))


def _rope_divisors(rope: dict[str, Any], base: float, size: int) -> NDArray[np.float32] | None:
    kind = _rope_type(rope)
    if kind == "default":
        return None
    if kind == "linear":
        return np.full(size // 2, rope["factor"], np.float32)
    if kind != "llama3":
        raise ValueError(f"its rope scaling '{kind}' is not supported")
    # Fast frequencies are kept, slow ones are divided by the factor, and those between blend.
    frequencies = base ** -(np.arange(0, size, 2) / size)
    turns = rope["original_max_position_embeddings"] * frequencies / (2 * math.pi)
    low, high = rope["low_freq_factor"], rope["high_freq_factor"]
    kept = np.clip((turns - low) / (high - low), 0, 1)
    return np.asarray(1 / (kept + (1 - kept) / rope["factor"]), np.float32)


def interleave(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Reorder rows: transformers rotates a head's two halves, and llama.cpp adjacent rows."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
