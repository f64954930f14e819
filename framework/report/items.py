"""An item in the terminal, with what noise cannot touch highlighted."""

import json

from rich.text import Text

from framework.report.terminal import inert, show, styled
from framework.synthesis.item import Item


def show_item(item: Item, heading: str) -> None:
    show(heading, "bold")
    for message in item.messages:
        show(f"\n── {message['role']} ──", "dim")
        before, document, after = message["content"].partition(item.document)
        text = styled(before)
        for span in item.spans if document else ():
            style = "bold magenta" if span.becomes is not None else "cyan" if span.protected else ""
            text.append(inert(span.text), style)
        show(Text.assemble(text, inert(after)))
    show("\n── answer ──", "dim")
    answer = item.answer
    show(answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False, indent=2))
    if item.tags:
        show("\n── tags ──", "dim")
        show(json.dumps(item.tags, ensure_ascii=False))
