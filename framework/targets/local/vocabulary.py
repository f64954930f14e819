"""Convert a byte-level BPE tokenizer and its chat template to GGUF."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf

_LLAMA3_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*"
    r"|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_BYTES = {"type": "ByteLevel", "add_prefix_space": False, "use_regex": True}
_SPLIT = {"type": "Split", "pattern": {"Regex": _LLAMA3_WORDS}, "behavior": "Isolated"}
# llama.cpp's built-in word splitters, by name. Each has its steps and BPE's `ignore_merges`.
_SPLITTERS: dict[str, tuple[list[dict[str, Any]], bool]] = {
    "gpt-2": ([_BYTES], False),
    "smollm": ([{"type": "Digits", "individual_digits": True}, _BYTES], False),
    "llama-bpe": ([_SPLIT, _BYTES | {"use_regex": False}], True),
}


@dataclass(frozen=True, slots=True)
class Vocabulary:
    splitter: str
    tokens: list[str]
    kinds: list[gguf.TokenType]
    merges: list[str]
    template: str
    start: int | None
    stops: list[int]

    def write(self, writer: gguf.GGUFWriter) -> None:
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(self.splitter)
        writer.add_token_list(self.tokens)
        writer.add_token_types(self.kinds)
        writer.add_token_merges(self.merges)
        writer.add_chat_template(self.template)
        writer.add_bos_token_id(self.stops[0] if self.start is None else self.start)
        roles = (writer.add_eos_token_id, writer.add_eot_token_id, writer.add_eom_token_id)
        for add, token in zip(roles, self.stops, strict=False):
            add(token)
        # As in transformers, the chat template alone decides which special tokens appear.
        writer.add_add_bos_token(False)
        writer.add_add_eos_token(False)


def read_json(path: Path, *, optional: bool = False) -> dict[str, Any]:
    if not path.is_file():
        if optional:
            return {}
        raise ValueError(f"it has no {path.name}")
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise ValueError(f"{path.name} is not a JSON object") from error


def read_vocabulary(folder: Path, config: dict[str, Any]) -> Vocabulary:
    tokenizer = read_json(folder / "tokenizer.json")
    settings = read_json(folder / "tokenizer_config.json", optional=True)
    splitter = _splitter(tokenizer)
    size = config["vocab_size"]
    tokens, kinds = [f"[PAD{index}]" for index in range(size)], [gguf.TokenType.UNUSED] * size
    ordinary = tokenizer["model"]["vocab"]
    entries = [(text, index, gguf.TokenType.NORMAL) for text, index in ordinary.items()]
    for added in tokenizer.get("added_tokens", []):
        if any(added.get(flag) for flag in ("lstrip", "rstrip", "single_word")):
            raise ValueError(f"its token {added['content']!r} has its own rules for spaces")
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        entries.append((added["content"], added["id"], kind))
    for text, index, token_type in entries:
        if index >= size:
            raise ValueError(f"its tokenizer has more tokens than the model's {size:,}")
        tokens[index], kinds[index] = text, token_type

    def token_id(role: str) -> int | None:
        token = settings.get(f"{role}_token")
        text = token["content"] if isinstance(token, dict) else token
        return tokens.index(text) if text in tokens else None

    generation = read_json(folder / "generation_config.json", optional=True)
    listed = generation.get("eos_token_id", config.get("eos_token_id"))
    ends = [token_id("eos"), *(listed if isinstance(listed, list) else [listed])]
    stops = [token for token in dict.fromkeys(ends) if token is not None]
    if not 1 <= len(stops) <= 3:
        raise ValueError(f"it names {len(stops)} end-of-text tokens, and GGUF holds 1 to 3")
    merges = [m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]]
    template = _template(folder, settings)
    return Vocabulary(splitter, tokens, kinds, merges, template, token_id("bos"), stops)


def _splitter(tokenizer: dict[str, Any]) -> str:
    model, first = tokenizer["model"], tokenizer.get("pre_tokenizer") or {}
    extras = ("byte_fallback", "continuing_subword_prefix", "end_of_word_suffix")
    if model.get("type") != "BPE" or any(model.get(extra) for extra in extras):
        raise ValueError("its tokenizer is not byte-level BPE")
    if tokenizer.get("normalizer") not in (None, {"type": "Sequence", "normalizers": []}):
        raise ValueError("its tokenizer normalises text, which llama.cpp would not do")
    steps = [
        {key: value for key, value in step.items() if key != "trim_offsets"}
        for step in first.get("pretokenizers", [first])
    ]
    for step in steps:
        if step.get("invert") is False:
            del step["invert"]
    for name, known in _SPLITTERS.items():
        if (steps, bool(model.get("ignore_merges"))) == known:
            return name
    raise ValueError("its tokenizer splits words unlike those of SmolLM, Llama 3 and GPT-2")


def _template(folder: Path, settings: dict[str, Any]) -> str:
    file = folder / "chat_template.jinja"
    template = file.read_text(encoding="utf-8") if file.is_file() else settings.get("chat_template")
    if isinstance(template, list):
        template = {each["name"]: each["template"] for each in template}.get("default")
    if not template:
        raise ValueError("it has no chat template, so it is probably not an instruct model")
    return str(template)
