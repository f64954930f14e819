"""Level 3, scans and pasted bundles: misread characters and unrelated passages."""

import re
from collections.abc import Sequence

from framework.synthesis.noise.blocks import blocks_for
from framework.synthesis.noise.zones import LOCKED, OPEN, apply, free_line_ends, zones
from generators._lib.stream import Stream

_LOOKALIKES = dict(
    zip(
        "ロ口カ力エ工ニーソンタ夕トへヘシツり問願確",
        "口ロ力カ工エ二一ンソ夕タ卜ヘへツシリ間顧碓",
        strict=True,
    )
)
# Hiragana keep their marks where the bare kana is another particle (が and か, ば and は).
_UNVOICED = dict(
    zip(
        "ぎぐげござじぜぞびぶべぼガギグゲゴザジゼゾダデドバビブベボ",
        "きくけこさしせそひふへほカキクケコサシセソタテトハヒフヘホ",
        strict=True,
    )
)
_MISREADINGS = _UNVOICED | _LOOKALIKES
_MISREADABLE = re.compile(f"[{''.join(_MISREADINGS)}]|(?<=[ぁ-ん])[一-龠]")
_LEAD_IN = re.compile("次の|以下|下記|とおり|通り|follow|below")


def misread(marked: str, stream: Stream, protect: Sequence[str]) -> str:
    zone = zones(marked, protect)
    targets = [
        target
        for target in _MISREADABLE.finditer(marked)
        # Two characters clear of anything locked, so that 二 or 一 never lands beside a value.
        if zone[at := target.start()] == OPEN and LOCKED not in zone[max(0, at - 2) : at + 3]
    ]
    wanted = max(1, zone.count(OPEN) * stream.integer(10, 30) // 1000)
    lookalikes = [target for target in targets if target[0] in _MISREADINGS]
    specks = [target for target in targets if target[0] not in _MISREADINGS]
    chosen = stream.sample(lookalikes, min(len(lookalikes), wanted - wanted // 6))
    chosen += stream.sample(specks, min(len(specks), max(wanted // 6, not chosen)))
    return apply(
        marked,
        [(*target.span(), _MISREADINGS.get(target[0], f"・{target[0]}")) for target in chosen],
    )


def add_passages(marked: str, stream: Stream) -> str:
    passages = stream.sample(blocks_for(marked).passages, stream.integer(1, 3))
    marked = marked.rstrip("\n")
    # After a finished sentence only: a passage must not part a heading or lead-in from its block.
    gaps = [
        at
        for at in free_line_ends(marked)
        if marked[at + 1 : at + 2] == "\n"
        and marked[at - 1 : at] in ("。", "．", ".")
        and not _LEAD_IN.search(marked, marked.rfind("\n", 0, at) + 1, at)
    ]
    edits = []
    for passage in passages:
        at = stream.pick([0, len(marked), *gaps])
        edits.append((at, at, f"\n\n{passage}" if at else f"{passage}\n\n"))
    return apply(marked, edits)
