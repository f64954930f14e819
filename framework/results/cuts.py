"""Prompts that a server shortened without saying so, seen from its own token counts."""

import re
from collections.abc import Container, Iterable, Mapping

from framework.archive.format import Record
from framework.words import phrase

_SMALLEST_WINDOW = 256
# Tokenizers stay under about 7 bytes a token on Japanese, and 5 on English.
_IMPOSSIBLE_BYTES_A_TOKEN = 12.5
# Ruled lines and padding, which a tokenizer may take many characters at a time.
_RULING = re.compile(r"([\W_ーｰ]{4})[\W_ーｰ]+")


def advice() -> str:
    return phrase("advice.cut_prompt")


def dense_bytes(messages: Iterable[Mapping[str, str]]) -> int:
    """The size of a prompt without what costs next to no tokens."""
    texts = (_RULING.sub(r"\1", each["content"]) for each in messages)
    return sum(len(text.encode("utf-8", "surrogatepass")) for text in texts)


class CutDetector:
    """Looks at the prompts of one run. A server's window may change between runs."""

    def __init__(self) -> None:
        self._sizes: dict[int, list[int]] = {}  # the prompts' bytes, by their token count

    def add(self, record: Record) -> None:
        tokens = record.reply.tokens("prompt")
        if record.pictures:  # their tokens say nothing of the text's size
            return
        if tokens is not None and tokens >= _SMALLEST_WINDOW and record.reply.fault is None:
            self._sizes.setdefault(tokens, []).append(record.prompt_bytes)

    def cut_counts(self, suspects: Container[int] = ()) -> set[int]:
        """The token counts that mark a cut prompt. `suspects` did so in another run."""
        longest = {tokens: max(sizes) for tokens, sizes in self._sizes.items()}
        found = {
            tokens
            for tokens, size in longest.items()
            if size > _IMPOSSIBLE_BYTES_A_TOKEN * max(tokens, 1000)
        }
        if longest:
            top = max(longest, key=longest.__getitem__)
            size = longest.pop(top)
            if top in suspects or self._is_stuck(top, longest) or _is_halved(top, size, longest):
                found.add(top)
        return found

    def _is_stuck(self, tokens: int, others: Mapping[int, int]) -> bool:
        """Whether the longest prompts all have one token count, although their lengths differ."""
        # Only those beyond every other: near the window, a prompt that fits may have more bytes.
        edge = max([tokens - 1, *others.values()])
        sizes = [size for size in self._sizes[tokens] if size > edge]
        return len(sizes) >= 3 and max(sizes) - min(sizes) >= max(60, max(sizes) // 100)


def _is_halved(tokens: int, size: int, others: Mapping[int, int]) -> bool:
    """Whether one prompt shows Ollama's cut to half a window: far too few tokens for its size."""
    return (
        tokens >= 1024
        and tokens % 1024 <= 8
        and len(others) >= 3
        and all(size / tokens > 1.5 * their_size / count for count, their_size in others.items())
    )


def cut_counts_by_run(runs: Iterable[Iterable[Record]]) -> list[set[int]]:
    """For each run, the token counts that mark a cut prompt.

    The runs share what they find, since one that only resends a few prompts cannot see a cut.
    """
    detectors = []
    for records in runs:
        detectors.append(detector := CutDetector())
        for record in records:
            detector.add(record)
    suspects = {tokens for detector in detectors for tokens in detector.cut_counts()}
    return [detector.cut_counts(suspects) for detector in detectors]
