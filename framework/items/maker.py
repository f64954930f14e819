"""A task compiled once, and its items: draw the truth, write the document, add noise, ask."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from framework import limits
from framework.errors import InputError
from framework.items.engine.drawing import Drawing, Node, canonical, evaluate
from framework.items.engine.forms import (
    Site,
    bind,
    compile_draws,
    compile_options,
    compile_value,
    form_of,
)
from framework.items.engine.syntax import holds
from framework.items.engine.templates import GLOBALS, is_expression
from framework.items.item import Item
from framework.items.noise import add_noise
from framework.items.sources import generator_path, load_banks, load_generator
from framework.scoring import task_rule
from framework.spec.task import NOISE_LEVELS, Task
from generators._lib.draws import Draws, Redraw
from generators._lib.text import Text, is_whole, plain, printed, rewritten

_DERIVE = object()
ANSWER_DRAW = "(answer)"  # for `varied`: whatever the answer draws by itself


@dataclass(frozen=True, slots=True)
class Truth:
    """What was drawn for one item. Every variant and noise level shares it."""

    draws: Draws
    scope: dict[str, Any]
    values: Any  # the answer before its values take their canonical form
    answer: Any
    tags: dict[str, Any]


@dataclass(frozen=True, slots=True)
class _Wording:
    constants: dict[str, Any]
    layouts: list[Node]
    prompt: list[tuple[str, Node]]


class _WatchedScope(dict[str, Any]):
    """A scope that notes which of its names a template reads."""

    def __init__(self, scope: dict[str, Any], read: set[str]) -> None:
        super().__init__(scope)
        self._read = read

    def __getitem__(self, name: str) -> Any:
        self._read.add(name)
        return super().__getitem__(name)

    def __or__(self, names: Any) -> Any:  # a phrase or a `repeat` adds names of its own
        return _WatchedScope(super().__or__(names), self._read)


def _canonical_value(name: str, drawing: Drawing) -> Any:
    return canonical(drawing.scope[name])


class ItemMaker:
    def __init__(self, task: Task) -> None:
        self.task = task
        generator = self._generator = task.require_generator()
        banks, self.phrases = load_banks(task)
        self._base = GLOBALS | banks
        path = generator_path(task)
        self._python = load_generator(path) if path else None
        site = Site(task.file, ("generator", "draw"), None if path else set(banks))
        if "variant" in generator.get("draw", {}):
            problem = "'variant' cannot be the name of a draw"
            raise site.at("variant").error(problem, "Templates know it as the variant's name.")
        self._bindings, site = compile_draws(generator.get("draw", {}), site)
        self._site = site = replace(site, keys=("generator",))
        self._requirements = self._compile_requirements(site.at("require"))
        self._answer = self._compile_result("answer")
        self._tags = self._compile_result("tags")
        self._protect = tuple(generator.get("protect", ()))
        self._wordings = {name: self._compile_wording(name) for name in task.variants}

    def _compile_requirements(self, site: Site) -> list[tuple[Site, Node]]:
        listed = self._generator.get("require", [])
        found = []
        for at, source in enumerate([listed] if isinstance(listed, str) else listed):
            found.append((site.at(at), compile_value(source.strip(), site.at(at))))
            if not is_expression(source.strip()):  # any other text would always count as true
                condition = " ".join(source.replace("{{", "").replace("}}", "").split())
                fix = f'Write it as "{{{{ {condition} }}}}".'
                raise site.at(at).error("a requirement is one {{ … }} expression", fix)
        return found

    def _compile_result(self, key: str) -> Node:
        if key in self._generator:
            return compile_value(self._generator[key], self._site.at(key))
        absent = _DERIVE if key == "answer" else {}
        return lambda drawing: drawing.scope.get(key, absent) if self._python else absent

    def _compile_wording(self, name: str) -> _Wording:
        variant, data = self.task.variants[name], self.task.file.data
        constants = {"variant": name, **variant.get("with", {})}
        site = replace(self._site, typed=False, keys=()).seeing(*constants)
        own = site.at("variants", name)
        source, at = (
            (variant, own) if "document" in variant else (self._generator, site.at("generator"))
        )
        document, at = source.get("document"), at.at("document")
        if document is None:
            layouts: list[Node] = [self._python_document]
        elif isinstance(document, dict) and form_of(document, at) == "choose":
            layouts = compile_options(document, at)
        else:
            layouts = [compile_value(document, at)]
        prompt = []
        for role in ("system", "user"):
            source, at = (variant, own) if role in variant.get("prompt", {}) else (data, site)
            if role in source.get("prompt", {}):
                at = at.at("prompt", role).seeing("document", "schema")
                prompt.append((role, compile_value(source["prompt"][role], at)))
        return _Wording(constants, layouts, prompt)

    def _python_document(self, drawing: Any) -> Text:
        if not isinstance(document := drawing.scope.get("document"), str):
            raise self._site.at("python").error("the generator returned no 'document' text")
        return document if isinstance(document, Text) else Text(printed(document))

    def truth(self, index: int, seed: int | None = None, varied: str = "") -> Truth:
        """`varied` names one draw to make differently, so that the audit sees what it decides."""
        task = self.task
        refusals: list[tuple[Any, ...] | str] = []
        options, folder = self._generator.get("options", {}), task.file.path.parent
        seed = task.seed if seed is None else seed
        for attempt in range(limits.REDRAWS):
            draws = Draws(task.id, seed, index, attempt, options, folder)
            try:
                scope = self._base | dict(self._python(draws)) if self._python else dict(self._base)
            except Redraw as refusal:
                refusals.append(str(refusal))
                continue
            bind(self._bindings, draws, "draw", scope, varied)
            if (unmet := self._unmet(draws, scope)) is None:
                return self._settle(draws, scope, varied)
            refusals.append(unmet.keys)
        [(cause, _)] = Counter(refusals).most_common(1)
        site = (
            self._site.at("python") if isinstance(cause, str) else replace(self._site, keys=cause)
        )
        why = cause if isinstance(cause, str) else "this requirement fails most often"
        problem = f"item {index} was refused {limits.REDRAWS} times: {why}"
        raise site.error(problem, "Draw the value so that it holds, or loosen the requirement.")

    def _unmet(self, draws: Draws, scope: dict[str, Any]) -> Site | None:
        for site, requirement in self._requirements:
            value = evaluate(requirement, draws, f"require/{site.keys[-1]}", scope)
            try:
                if not holds(value):
                    return site
            except ValueError as error:
                raise site.error(str(error)) from error
        return None

    def _settle(self, draws: Draws, scope: dict[str, Any], varied: str) -> Truth:
        def result(key: str, node: Node) -> tuple[Any, Any]:
            def both(drawing: Any) -> tuple[Any, Any]:
                values = node(drawing)
                return values, values if values is _DERIVE else canonical(values)

            try:
                stream = f"{key}'" if varied == ANSWER_DRAW else key
                pair: tuple[Any, Any] = evaluate(both, draws, stream, scope)
            except InputError:
                raise
            except Exception as error:
                raise self._site.at(key).error(f"{error} (item {draws.index})") from error
            return pair

        values, answer = result("answer", self._answer)
        if answer is _DERIVE and not task_rule(self.task).rewrites:
            raise self._site.at("python").error("the generator returned no 'answer'")
        if not isinstance(tags := result("tags", self._tags)[1], dict):
            raise self._site.at("tags").error("'tags' must be a mapping of names to values")
        return Truth(draws, scope, values, answer, tags)

    def layout(self, truth: Truth, variant: str | None = None) -> int:
        """Which option of the document's `choose` the item takes."""
        count = len(self._wordings[self.task.variant(variant)].layouts)
        return truth.draws.deal("document", range(count)) if count > 1 else 0

    def write(self, truth: Truth, noise: int | None = None, variant: str | None = None) -> Item:
        task, draws = self.task, truth.draws
        noise = task.noise if noise is None else noise
        if noise not in NOISE_LEVELS:
            raise InputError(f"there is no noise level {noise}", fix="Use 0, 1, 2 or 3.")
        wording = self._wordings[task.variant(variant)]
        scope = truth.scope | wording.constants
        text = evaluate(wording.layouts[self.layout(truth, variant)], draws, "document", scope)
        if not isinstance(text, Text):
            raise self._site.at("document").error("the document must be text")
        if len(text) > limits.DOCUMENT_CHARS:
            problem = f"the document is longer than {limits.DOCUMENT_CHARS:,} characters"
            raise self._site.at("document").error(problem)
        if not text.strip():
            raise self._site.at("document").error(f"the document is empty (item {draws.index})")
        if not is_whole(text.marked):
            problem = f"a value was cut after `becomes` (item {draws.index})"
            raise self._site.at("document").error(problem, "Apply `becomes` last.")
        marked = text.marked.strip("\n")
        if noise:
            marked = add_noise(marked, noise, draws.stream("noise"), self._protect)
        document = plain(marked)
        answer = rewritten(marked) if truth.answer is _DERIVE else truth.answer
        read: set[str] = set()
        messages = self._ask(wording, draws, scope, document, read)
        inputs = self._inputs(truth, read - {*wording.constants, "document", "schema"})
        return Item(draws.index, document, messages, answer, truth.tags, marked, inputs)

    def _inputs(self, truth: Truth, read: set[str]) -> dict[str, Any]:
        """The drawn values among the names that the prompt has read, as JSON data."""
        inputs = {}
        for name in sorted((read & truth.scope.keys()) - self._base.keys()):
            node = partial(_canonical_value, name)
            try:
                inputs[name] = evaluate(node, truth.draws, f"input/{name}", truth.scope)
            except (ValueError, InputError):  # not JSON, such as an object of a Python generator
                inputs[name] = None
        return inputs

    def _ask(
        self, wording: _Wording, draws: Draws, scope: dict[str, Any], document: str, read: set[str]
    ) -> list[dict[str, str]]:
        """The messages. The names that the prompt reads are added to `read`."""
        scope = _WatchedScope(scope | {"document": document, "schema": self.task.schema}, read)
        return [
            {"role": role, "content": plain(evaluate(node, draws, f"prompt/{role}", scope).marked)}
            for role, node in wording.prompt
        ]

    def item(
        self,
        index: int,
        *,
        seed: int | None = None,
        noise: int | None = None,
        variant: str | None = None,
    ) -> Item:
        return self.write(self.truth(index, seed), noise, variant)

    def ask_about(
        self, document: str, names: dict[str, Any], variant: str | None = None
    ) -> list[dict[str, str]]:
        """The messages for a user's own document, for which nothing was drawn."""
        wording = self._wordings[self.task.variant(variant)]
        scope = self._base | wording.constants | names
        return self._ask(wording, Draws(self.task.id, self.task.seed, 0), scope, document, set())


@lru_cache(maxsize=128)
def item_maker(task: Task) -> ItemMaker:
    return ItemMaker(task)
