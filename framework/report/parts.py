"""The reference of parts, helpers and filters, in the terminal and as a page of the docs."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby

from rich.text import Text

from framework.authoring.reference import Entry
from framework.report.markdown import escaped, table
from framework.report.terminal import show, show_json, styled

_INTRO = """# Parts, helpers and filters

What a [task file](task-file.md) can use inside `{{ … }}`; `tasks parts` prints the same. Jinja's
own filters work too, as do `range`, `namespace` and the test `is distinct`. This page is generated
by `make docs`.

Names are random combinations, and a match with a real person or firm is by chance. Mail and web
addresses use reserved domains, telephone numbers and registration numbers use ranges that are not
issued (toll-free numbers have no such range), and municipalities are invented. The word lists in
`generators/_lib/words/` are model-written; they include a pinned copy of Faker's Japanese names,
so that no Faker release can change an item."""


def _styles(entry: Entry) -> str:
    return ", ".join(f"{style} {form}" for style, form in entry.styles.items())


def show_parts(entries: Sequence[Entry], as_json: bool) -> None:
    if as_json:
        for entry in entries:
            show_json(asdict(entry))
        return
    for kind, group in groupby(entries, lambda entry: entry.kind):
        show(f"{kind.capitalize()}s\n", "bold underline")
        for entry in group:
            show(Text.assemble(styled(entry.usage, "bold"), "  ", styled(entry.description)))
            show(Text.assemble(f"  {{{{ {entry.example} }}}}  ->  ", styled(entry.sample, "cyan")))
            if entry.details:
                show(f"  {entry.details}", "dim")
            if len(entry.styles) > 1:
                show(f"  | written: {_styles(entry)}", "dim")
            show()


def _code(text: str) -> str:
    return "`" + text.replace("|", "\\|") + "`"


def parts_page(entries: Sequence[Entry]) -> str:
    sections = [_INTRO, "## Parts"]
    for entry in entries:
        if entry.details:
            styles = f"\n\nFor example: {escaped(_styles(entry) or entry.sample)}"
            description = f"{escaped(entry.description)} {escaped(entry.details)}"
            sections.append(f"### {entry.name}\n\n`{entry.usage}`\n\n{description}{styles}")
    for kind in ("helper", "filter"):
        rows = [
            (
                _code(each.usage),
                escaped(each.description),
                _code(each.example),
                escaped(each.sample),
            )
            for each in entries
            if each.kind == kind and not each.details
        ]
        sections += [f"## {kind.capitalize()}s", table((kind, "does", "example", "gives"), rows)]
    return "\n\n".join(sections) + "\n"
