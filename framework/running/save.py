"""`tasks score --save`: puts replies that were made elsewhere on record, as a run."""

from collections.abc import Sequence
from pathlib import Path

from framework import limits
from framework.archive.format import Record
from framework.archive.store import RunWriter
from framework.errors import InputError, Place
from framework.items.dataset import Dataset
from framework.reply import Reply, now
from framework.results.result import Condition
from framework.results.supplied import Line
from framework.running.session import Session
from framework.spec.models import Model, require_name
from framework.targets.setup import Setup
from framework.words import phrase

_MOST_UNASKED_GAPS = 10_000  # more than this is a mistyped index, unless -n says otherwise


def save_replies(
    session: Session,
    name: str,
    dataset: Dataset,
    lines: Sequence[Line],
    due: int,
    path: Path,
) -> Condition:
    """Record a reply to each of the first `due` items, or with 0 up to the last line's."""
    history, first = session.history, {line.item: line for line in reversed(lines)}
    recorded = (run.manifest.model for run in history.archive.all)
    measured = {*history.listed, *(each.name for each in recorded if not each.is_supplied)}
    require_name(name, "--save")
    if name in measured:
        raise InputError(f"'{name}' is the name of a model", fix="Give --save a name of its own.")
    reach = max(first) + 1
    total = due or reach
    if total < reach:
        raise InputError(f"it has a reply to item {reach - 1}, beyond -n {total}", Place(path))
    if total > limits.ITEMS or (not due and total - len(first) > _MOST_UNASKED_GAPS):
        problem = f"it has replies to only {len(first):,} of {total:,} items"
        raise InputError(problem, Place(path), "Check its indexes. If that is right, give -n.")
    # Beside own documents, a file's name is private too.
    setup = Setup(Model(name, "supplied", "", about="" if dataset.name else path.name))
    condition = Condition("run", setup, dataset)
    run, saved_at = session.start_run(condition, total, fresh=True), now()
    with RunWriter(run) as writer:
        for index in range(total):
            line, item = first.get(index), dataset.item(index)
            text, reason = (line.text, line.finish_reason) if line else (None, None)
            request = condition.request(item)
            reply = Reply(saved_at, saved_at, text, finish_reason=reason)
            size = request.prompt_bytes
            writer.append(Record(index, setup.fingerprint(request), size, item.answer, reply))
    session.notify(phrase("progress.saved", last=f"{total - 1:,}", name=name))
    return condition
