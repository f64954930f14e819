"""Prints the runs that are on record, as a table or as JSON."""

from collections.abc import Sequence

from framework.load.inventory import Entry
from framework.report.terminal import say, show, show_json, show_table, styled, word
from framework.words import listed


def show_entries(entries: Sequence[Entry], as_json: bool) -> None:
    if not entries:
        say(word("record.none"))
    elif as_json:
        for each in entries:
            asked = each.run.manifest
            names = ("task", "time", "seed", "noise", "variant", "data", "concurrency", "gate")
            show_json(
                {
                    "folder": each.run.folder.name,
                    "kind": asked.command,
                    "model": asked.model.name,
                    "revision": asked.model.revision,
                    **{name: getattr(asked, name) for name in (*names, "paper")},
                    **{name: getattr(each, name) for name in ("sent", "correct", "errors")},
                    "scored_fields": asked.scored_fields or None,
                    "current": each.is_current,
                    "standing": each.standing,
                    "stale_replies": each.stale_replies,
                }
            )
    else:
        before = [word(f"head.{key}") for key in ("folder", "kind", "job", "model", "condition")]
        after = [f">{word('head.correct')}", f">{word('head.errors')}", word("head.counts")]
        # The folder's name has the first three too.
        show_table([*before, *after], map(_row, entries), spare=before[1:4])
        if any(each.standing == "stale" for each in entries):
            show(f"\n{word('record.stale_note')}")


def _row(entry: Entry) -> list[object]:
    asked = entry.run.manifest
    condition = [
        word("said.data", name=asked.data) if asked.data else word("cell.noise", n=asked.noise),
        word("own.only", names=listed(asked.scored_fields)) if asked.scored_fields else "",
        asked.variant if asked.variant != "default" else "",
        word(f"paper.{asked.paper}") if asked.paper != "text" else "",
        word("cell.repeat", n=asked.repeat + 1) if asked.repeat else "",
        word("said.at_once", n=asked.concurrency) if asked.level else "",
        word("said.scale" if asked.load.seconds else "load.burst", n=asked.load.scale)
        if asked.load
        else "",
        "--fresh" if asked.fresh else "",
    ]
    standing = word(f"record.{entry.standing}")
    if entry.is_current and entry.stale_replies:
        standing = word("record.partly", n=f"{entry.stale_replies:,}")
    return [
        entry.run.folder.name,
        word("said.gate" if asked.gate else f"said.{asked.command}"),
        asked.task,
        "@".join(filter(None, [asked.model.name, asked.model.revision])),
        listed(condition),
        f"{'?' if entry.correct is None else f'{entry.correct:,}'}/{entry.sent:,}",
        entry.errors,
        styled(standing, "" if entry.is_current else "yellow"),
    ]
