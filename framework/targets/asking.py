"""How one setup asks about the items of one dataset: its prompt, examples, schema or payload.

It hands on an item's document and the values that the task's prompt shows, and nothing else.
On paper, it hands on the pages or what an OCR program read, and never the document's own text.
"""

import json
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from framework.errors import InputError, Place
from framework.items.dataset import Dataset, example_items, generated
from framework.items.engine.drawing import Node, canonical, evaluate
from framework.items.engine.templates import GLOBALS, compile_string, is_template
from framework.items.item import Item
from framework.items.maker import as_input, item_maker
from framework.items.noise.zones import JAPANESE
from framework.items.own.documents import OwnDocuments
from framework.items.paper.press import Order
from framework.items.paper.sheet import USUAL_PAGE, PageFile, require_libraries
from framework.reply import Request
from framework.scoring import Messages, task_rule
from framework.scoring.constrained import needs_wrapper, response_format, wrapped
from framework.spec.yamlfile import Keys
from framework.targets.program import find_program
from framework.targets.setup import Setup, without_system_role
from framework.words import listed, phrase
from generators._lib.draws import Draws

_Fill = Callable[[dict[str, Any], Draws], Any]

_ITEMS_TRIED = 24  # the task's prompt may show a value in one branch only
_PAYLOAD = ("task", "document", "inputs", "messages", "schema", "files")
_INPUT = re.compile(r"\{[{%][^}]*?(?<![\w.])inputs(?:\.|\[.)(\w+)\b(?!\()")
_TAG = re.compile(r"\{[{%].*?[%}]\}")

# What a prompt has in the place of a document that comes as pages. Stored hashes depend on it.
_ATTACHED = {True: "（文書は添付の画像のとおりです）", False: "(The document is attached.)"}

_log = logging.getLogger(__name__)


class Seen(NamedTuple):
    """What a setup gets of an item on paper."""

    text: str | None = None  # from its OCR program
    files: Sequence[str] = ()  # paths for a command, and else data URIs


class _Example(NamedTuple):
    user: str
    assistant: str
    item: Item | None = None  # None if the user wrote it

    def holds(self, item: Item) -> bool:
        if self.item:
            return not self.item.forms.isdisjoint(item.forms)
        return any(form in self.user for form in item.forms)


class Asker:
    def __init__(self, setup: Setup, dataset: Dataset) -> None:
        self.setup, self.dataset, self.task = setup, dataset, dataset.task
        model = self._model = setup.model
        self._own = model.prompts.get(self.task.id, {})
        asked = self._own.get("examples", model.examples)
        self._written, self._drawn = (asked, 0) if isinstance(asked, list) else ([], int(asked))
        self._takes_payload = model.kind in ("command", "http")
        self._has_pages = dataset.has_pages
        self.ocr = setup.ocr if self._has_pages else None
        self.sees_text = bool(self.ocr or not self._has_pages)  # of every item
        self.sends_pictures = model.is_chat and not self.sees_text
        # Whether its questions are the task's own, so that they repeat exactly when those do.
        self.is_stock = not (self._own or model.examples or self._takes_payload)
        self.is_constrained = model.structured and task_rule(self.task).follows_schema
        self.is_wrapped = self.is_constrained and needs_wrapper(self.task.schema or {})

    @property
    def example_count(self) -> int:
        return len(self._examples)

    def request(self, item: Item, seen: Seen | None = None) -> Request:
        """On paper, without what was `seen`, it is only for hashes and estimates.

        It then has no pictures, and the text that a perfect OCR program would give.
        """
        if seen is None and (sheet := self.dataset.sheet(item)):
            paper = sheet.digest
            if self.ocr:
                paper += self.ocr.settings_digest(0)
            text = USUAL_PAGE * sheet.count if isinstance(sheet, PageFile) else item.document
            seen = Seen(text) if self.ocr else Seen(files=[f"data:;base64,{paper}"])
            return replace(self.request(item, seen), pictures=(), paper=paper)
        messages, budget = self.messages(item, seen), self.setup.budget(self.task)
        files = list(seen.files) if seen else []
        if not self._takes_payload:
            return Request(messages, budget, response_format=self._response_format, pictures=files)
        names = self._names(self.dataset, item) | {"messages": messages, "files": files}
        if seen:
            names["document"] = seen.text or ""
        texts = [_as_json(fill(names, self._draws(item))) for fill in self._payloads]
        return Request([{"role": "user", "content": texts[-1]}], budget, payload=texts[0])

    def order(self, item: Item) -> Order | None:
        """The pages that must be rendered before the item is sent, if any."""
        as_pictures = bool(self.ocr) or not self._takes_payload
        return Order(sheet, as_pictures) if (sheet := self.dataset.sheet(item)) else None

    def as_seen(self, item: Item, seen: Seen | None) -> Item:
        """The item with what the setup sees in the place of its document."""
        if not (seen and self._has_pages):
            return item
        if (text := seen.text) is None:
            text = _ATTACHED[bool(JAPANESE.search(item.document or str(item.messages)))]
        return replace(item, document=text, messages=self.dataset.messages_about(item, text))

    def messages(self, item: Item, seen: Seen | None = None) -> Messages:
        """The prompt with the examples before its last message. None of them shows the item."""
        messages = self._turn(self.as_seen(item, seen), self.dataset)
        if turns := [each for each in self._examples if not each.holds(item)]:
            pairs = ((("user", each.user), ("assistant", each.assistant)) for each in turns)
            shown = ({"role": role, "content": text} for pair in pairs for role, text in pair)
            messages = [*messages[:-1], *shown, messages[-1]]
        return self.setup.messages(messages)

    def prompt(self, item: Item, dataset: Dataset | None = None) -> Messages:
        """The system and user messages, without examples. A `user` of its own stands alone."""
        if not self._templates:
            return item.messages
        names, draws = self._names(dataset or self.dataset, item), self._draws(item)
        written = ((role, fill(names, draws)) for role, fill in self._templates.items())
        messages = [{"role": role, "content": text} for role, text in written if text]
        return messages if "user" in self._templates else [*messages, item.messages[-1]]

    def gives_away(self, item: Item) -> bool:
        """Whether an example shows this item's document, or the situation that decides it."""
        by_situation = self.dataset.counts_situations
        return any(
            each.holds(item)
            or (
                by_situation and each.item and each.item.tags["situation"] == item.tags["situation"]
            )
            for each in self._examples
        )

    def check(self) -> None:
        """Refuse a prompt or body that is broken, or that would not pass the document on."""
        if self._drawn and self.task.generator is None:
            problem = f"{self.task.id} has no generator to draw `examples` from"
            fix = f"Write them out, or give none: prompts: {{{self.task.id}: {{examples: 0}}}}"
            raise InputError(problem, self.setup.place(("examples",)), fix)
        for item in self.dataset.specimens() if self._has_pages or not self.is_stock else ():
            if self.dataset.is_paged(item):
                self._check_paper(item)
            elif not self.is_stock:
                self._check_text(item)

    def _check_paper(self, item: Item) -> None:
        require_libraries()
        setup = self.setup
        if self.ocr:
            find_program(self.ocr.model, setup.root, setup.place(("ocr",)))
        one, other = (self.as_seen(item, Seen(text)) for text in "AB")
        if one.messages == other.messages and "user" not in self._own:
            problem = f"the prompt of {self.task.id} has no {{{{ document }}}} to put on paper"
            raise InputError(problem, self.task.file.place(("prompt",)))
        given = [Seen(text) if self.ocr else Seen(files=[f"data:;base64,{text}"]) for text in "AB"]
        if self.prompt(one) == self.prompt(other):
            raise self._unsent(("prompts", self.task.id, "user"), "document")
        if self.request(item, given[0]) == self.request(item, given[1]):
            raise self._unsent(("body",), "document" if self.ocr else "files")
        if not self.is_stock:
            self._warn_of_unused(item)

    @property
    def takes_only_files(self) -> bool:
        """Whether it is a service whose body has no place for a text."""
        tags = _TAG.findall(str(self._model.params.get("body"))) * (self._model.kind == "http")
        words = set(re.findall(r"\w+", " ".join(tags)))
        return "files" in words and words.isdisjoint(["document", "messages"])

    def _check_text(self, item: Item) -> None:
        if self.takes_only_files:
            problem = f"model '{self.setup.name}' takes only files, and text has none"
            fix = "Give it PDFs or pictures." if item.name else "Give --paper, without text."
            raise InputError(problem, self.setup.place(("body",)), fix)
        other = replace(
            item, document="?", before_noise="", messages=[{"role": "user", "content": "?"}]
        )
        if "user" in self._own and self.prompt(item) == self.prompt(other):
            raise self._unsent(("prompts", self.task.id, "user"), "document")
        if self.request(item).messages == self.request(other).messages:
            raise self._unsent(("body",), "document")
        self._warn_of_unused(item)

    def _unsent(self, keys: Keys, name: str) -> InputError:
        problem = f"model '{self.setup.name}' would not be sent the {name}"
        return InputError(
            problem, self.setup.place(keys), f"Put {{{{ {name} }}}} where it belongs."
        )

    def _warn_of_unused(self, item: Item) -> None:
        """Without a value that the task's prompt shows, an item may have no one right answer."""
        body = str(self._model.params["body"]) if self._model.kind == "http" else "messages"
        if self._model.kind == "command" or ("messages" in body and "user" not in self._own):
            return
        words = set(re.findall(r"\w+", " ".join(_TAG.findall(f"{body} {self._own}"))))
        if "inputs" not in words and (unused := self.dataset.inputs(item).keys() - words):
            model, names = self.setup.name, listed(sorted(unused))
            _log.warning(phrase("fault.inputs_unsent", model=model, task=self.task.id, names=names))

    @cached_property
    def _response_format(self) -> dict[str, Any] | None:
        return response_format(self.task.schema or {}) if self.is_constrained else None

    @cached_property
    def _examples(self) -> list[_Example]:
        if not (self._drawn and self.task.generator):
            return [
                _Example(each["user"], self._reply(each["assistant"])) for each in self._written
            ]
        ideal = wrapped if self.is_wrapped else task_rule(self.task).ideal_reply
        return [
            _Example(self._turn(item, self._source)[-1]["content"], ideal(item.answer), item)
            for item in example_items(self.task, self.dataset.variant, self._drawn)
        ]

    def _turn(self, item: Item, dataset: Dataset) -> Messages:
        prompt = self.prompt(item, dataset)
        return without_system_role(prompt) if self._folds_system else prompt

    @cached_property
    def _folds_system(self) -> bool:
        """Whether the system text differs by item, so that each drawn example needs its own."""
        if not (self._drawn and self.task.generator):
            return False
        first, *others = (self.prompt(each, self._source) for each in self._source.sample(range(6)))
        return any(each[:-1] != first[:-1] for each in others)

    @cached_property
    def _source(self) -> Dataset:
        return generated(self.task, variant=self.dataset.variant)

    def _reply(self, written: Any) -> str:
        """A written example's answer. A label or data takes the form that the schema asks for."""
        is_text = isinstance(written, str)
        if self.is_wrapped and (not is_text or written.strip() in task_rule(self.task).labels):
            return wrapped(written.strip() if is_text else written)
        return written.rstrip("\n") if is_text else _as_json(written)

    @cached_property
    def _templates(self) -> dict[str, _Fill]:
        roles = (role for role in ("system", "user") if role in self._own)
        return {r: self._compiled(self._own[r], ("prompts", self.task.id, r), False) for r in roles}

    @cached_property
    def _payloads(self) -> list[_Fill]:
        """What is sent and then, if it holds a secret, the same with that masked."""
        if self._model.kind == "command":
            return [lambda names, draws: {key: as_input(names[key]) for key in _PAYLOAD}]
        sent, masked = self._model.params["body"], self.setup.recorded_params["body"]
        bodies = [sent] if sent == masked else [sent, masked]
        return [self._compiled(body, ("body",), True) for body in bodies]

    def _compiled(self, source: Any, keys: Keys, is_body: bool) -> _Fill:
        """Compile each template in a value. In a body, a lone `{{ … }}` keeps its type."""
        if isinstance(source, dict | list):
            pairs = source.items() if isinstance(source, dict) else enumerate(source)
            parts = {key: self._compiled(each, (*keys, key), is_body) for key, each in pairs}
            if isinstance(source, list):
                return lambda *given: [fill(*given) for fill in parts.values()]
            return lambda *given: {key: fill(*given) for key, fill in parts.items()}
        if is_body and not (isinstance(source, str) and is_template(source)):
            return lambda names, draws: source
        node = self._node(source, keys, is_body)

        def fill(names: dict[str, Any], draws: Draws) -> Any:
            try:
                return evaluate(lambda drawing: canonical(node(drawing)), draws, str(keys), names)
            except (KeyError, ValueError) as error:
                problem = f"this cannot be filled in for item {draws.index}: {error!r}"
                raise InputError(problem, self.setup.place(keys)) from error

        return fill

    def _node(self, source: str, keys: Keys, is_body: bool) -> Node:
        def locate(line: int) -> Place:
            return self.setup.place(keys, line) or self.task.file.place()

        inputs = self._input_names
        offered = [n for n in _PAYLOAD if is_body or n not in ("messages", "files")] + inputs
        try:
            for use in _INPUT.finditer(source):  # as for a bare name, in any branch
                if use[1] not in inputs:
                    line = source.count("\n", 0, use.end()) + 1
                    raise InputError(f"unknown name 'inputs.{use[1]}'", locate(line))
            return compile_string(
                source, locate, {*offered, *self._constants} - {*GLOBALS}, is_body
            )
        except InputError as error:
            if not error.problem.startswith("unknown name"):
                raise
            near = f"{error.fix} " if error.fix.startswith("Did") else ""
            fix = f"{near}On {self.task.id} it may use: {', '.join(offered)}."
            raise InputError(error.problem, error.place, fix) from error

    @cached_property
    def _input_names(self) -> list[str]:
        if isinstance(self.dataset, OwnDocuments) and self.task.generator is None:
            return self.dataset.prompt_inputs.names
        items = map(self._source.item, range(_ITEMS_TRIED))
        return list(dict.fromkeys(name for item in items for name in item.inputs))

    @cached_property
    def _constants(self) -> Mapping[str, Any]:
        return item_maker(self.task).constants(self.dataset.variant)

    def _names(self, dataset: Dataset, item: Item) -> dict[str, Any]:
        inputs = dataset.inputs(item)
        given = {"task": self.task.id, "inputs": inputs}
        return {**given, **self._constants, **inputs, "document": item.document}

    def _draws(self, item: Item) -> Draws:
        """For a template that picks a wording. A row of own documents may move, so it has none."""
        return Draws(self.task.id, self.dataset.seed, 0 if self.dataset.name else item.index)


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
