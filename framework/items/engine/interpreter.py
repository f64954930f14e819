"""Runs a template's syntax tree as closures, with the meaning that Jinja's compiler gives it.

Compiling takes about a millisecond, and the tasks hold thousands of short templates. Only common
syntax is here: for the rest, such as `set` and `macro`, `Unsupported` asks for the compiler.
"""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from jinja2 import Undefined, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment

from framework.errors import InputError
from framework.items.engine.drawing import CURRENT, marked

Names = dict[str, Any]
Expression = Callable[[Names], Any]
Writer = Callable[[Names], Iterator[str]]
Blame = Callable[[Exception, int], Exception]  # the error to raise for one on this line

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    **{name: getattr(operator, name) for name in ("eq", "ne", "lt", "gt")},
    "lteq": operator.le,
    "gteq": operator.ge,
    "in": lambda part, whole: part in whole,
    "notin": lambda part, whole: part not in whole,
}
_UNARY: dict[str, Callable[[Any], Any]] = {
    "+": operator.pos,
    "-": operator.neg,
    "not": operator.not_,
}


class Unsupported(Exception):
    pass


class Interpreter:
    """Translates the nodes of one scope: a template, or the body of a loop."""

    def __init__(self, context: Context, blame: Blame, outer: Iterable[str] = ()) -> None:
        self._context, self._blame = context, blame
        self._environment: SandboxedEnvironment = context.environment  # type: ignore[assignment]
        self._outer = set(outer)
        self._used: set[str] = set()

    def names(self, scope: Names) -> Names:
        """Look up the names of all branches at once, as Jinja does. An item's inputs show it."""
        return {name: scope[name] for name in self._used if name in scope}

    def writer(self, body: list[nodes.Node]) -> Writer:
        parts = [part for node in body for part in self._parts(node)]
        blame = self._blame

        def write(names: Names) -> Iterator[str]:
            for line, part, is_block in parts:
                try:
                    if is_block:
                        yield from part(names)
                    else:
                        yield part if type(part) is str else marked(part(names))
                except InputError:
                    raise
                except Exception as error:
                    raise blame(error, line) from error

        return write

    def _parts(self, node: nodes.Node) -> Iterator[tuple[int, Any, bool]]:
        match node:
            case nodes.Output():
                for each in node.nodes:
                    part = each.data if type(each) is nodes.TemplateData else self.expression(each)
                    yield each.lineno, part, False
            case nodes.If():
                rest = node.else_
                if node.elif_:
                    first, *others = node.elif_
                    rest = [nodes.If(first.test, first.body, others, rest, lineno=first.lineno)]
                test, yes, no = self.expression(node.test), *map(self.writer, (node.body, rest))
                yield node.lineno, lambda names: (yes if test(names) else no)(names), True
            case nodes.For(test=None, else_=[], recursive=False):
                yield node.lineno, self._loop(node), True
            case _:
                raise Unsupported

    def _loop(self, node: nodes.For) -> Writer:
        match node.target:
            case nodes.Name(name=name):
                targets = [name]
            case nodes.Tuple(items=[nodes.Name(name=key), nodes.Name(name=name)]):
                targets = [key, name]
            case _:
                raise Unsupported
        if "loop" in targets:
            raise Unsupported
        values = self.expression(node.iter)
        inner = Interpreter(self._context, self._blame, {*self._outer, *targets, "loop"})
        write = inner.writer(node.body)

        def loop(names: Names) -> Iterator[str]:
            for value, state in LoopContext(values(names), self._environment.undefined):
                own = {name: value, "loop": state}
                if len(targets) == 2:
                    own[targets[0]], own[name] = value
                yield from write(inner.names(CURRENT.get().scope) | names | own)

        return loop

    def expression(self, node: nodes.Node | None) -> Expression:
        if node is None:  # an open end of a slice
            return lambda names: None
        if type(node) not in _EXPRESSIONS:
            raise Unsupported
        return _EXPRESSIONS[type(node)](self, node)

    def _name(self, node: nodes.Name) -> Expression:
        name, undefined = node.name, self._environment.undefined
        if name not in self._outer:
            self._used.add(name)
        return lambda names: names[name] if name in names else undefined(name=name)

    def _constant(self, node: nodes.Const) -> Expression:
        value = node.value
        return lambda names: value

    def _list(self, items: Sequence[nodes.Expr]) -> Expression:
        constants = [each.value for each in items if type(each) is nodes.Const]
        if len(constants) == len(items):
            return lambda names: constants.copy()
        entries = [self.expression(each) for each in items]
        return lambda names: [entry(names) for entry in entries]

    def _sequence(self, node: nodes.List | nodes.Tuple) -> Expression:
        listed = self._list(node.items)
        return listed if type(node) is nodes.List else lambda names: tuple(listed(names))

    def _mapping(self, node: nodes.Dict) -> Expression:
        pairs = [(self.expression(each.key), self.expression(each.value)) for each in node.items]
        return lambda names: {key(names): value(names) for key, value in pairs}

    def _attribute(self, node: nodes.Getattr) -> Expression:
        owner, name, get = self.expression(node.node), node.attr, self._environment.getattr
        return lambda names: get(owner(names), name)

    def _item(self, node: nodes.Getitem) -> Expression:
        if not isinstance(cut := node.arg, nodes.Slice):
            return self._apply(self._environment.getitem, node.node, node.arg)
        owner, start, stop, step = map(self.expression, (node.node, cut.start, cut.stop, cut.step))
        return lambda names: owner(names)[start(names) : stop(names) : step(names)]

    def _comparison(self, node: nodes.Compare) -> Expression:
        if len(node.ops) > 1:
            raise Unsupported
        return self._apply(_COMPARISONS[node.ops[0].op], node.expr, node.ops[0].expr)

    def _choice(self, node: nodes.CondExpr) -> Expression:
        hint = f"the inline if-expression on line {node.lineno} evaluated to false"
        other = node.expr2 or nodes.Const(Undefined(f"{hint} and no else section was defined."))
        test, yes, no = map(self.expression, (node.test, node.expr1, other))
        return lambda names: yes(names) if test(names) else no(names)

    def _logic(self, node: nodes.And | nodes.Or) -> Expression:
        left, right = self.expression(node.left), self.expression(node.right)
        if type(node) is nodes.And:
            return lambda names: left(names) and right(names)
        return lambda names: left(names) or right(names)

    def _binary(self, node: nodes.BinExpr) -> Expression:
        return self._apply(self._environment.binop_table[node.operator], node.left, node.right)

    def _unary(self, node: nodes.UnaryExpr) -> Expression:
        return self._apply(_UNARY[node.operator], node.node)

    def _call(self, node: nodes.Call | nodes.Filter | nodes.Test) -> Expression:
        environment, context = self._environment, self._context
        if isinstance(node, nodes.Call):
            function: Any = partial(environment.call, context)
        else:
            table: Any = environment.filters if type(node) is nodes.Filter else environment.tests
            function = table[node.name]
            if wanted := getattr(function, "jinja_pass_arg", None):  # as by `pass_context`
                given = {"environment": environment, "eval_context": context.eval_ctx}
                function = partial(function, given.get(wanted.name, context))
        named = {str(each.key): self.expression(each.value) for each in node.kwargs}
        if node.dyn_args or node.dyn_kwargs or len(named) < len(node.kwargs):
            raise Unsupported
        if not named:
            return self._apply(function, node.node, *node.args)
        first, rest = self.expression(node.node), self._list(node.args)
        return lambda names: function(
            first(names), *rest(names), **{key: value(names) for key, value in named.items()}
        )

    def _apply(self, function: Callable[..., Any], *operands: Any) -> Expression:
        first = self.expression(operands[0])
        if len(operands) == 2:  # the most common case, which needs no list
            second = self.expression(operands[1])
            return lambda names: function(first(names), second(names))
        rest = self._list(operands[1:])
        return lambda names: function(first(names), *rest(names))


_EXPRESSIONS: dict[type, Callable[[Interpreter, Any], Expression]] = {
    nodes.Name: Interpreter._name,
    nodes.Const: Interpreter._constant,
    nodes.Dict: Interpreter._mapping,
    nodes.Getattr: Interpreter._attribute,
    nodes.Getitem: Interpreter._item,
    nodes.Compare: Interpreter._comparison,
    nodes.CondExpr: Interpreter._choice,
    **dict.fromkeys(nodes.BinExpr.__subclasses__(), Interpreter._binary),
    **dict.fromkeys(nodes.UnaryExpr.__subclasses__(), Interpreter._unary),
    **dict.fromkeys((nodes.And, nodes.Or), Interpreter._logic),
    **dict.fromkeys((nodes.List, nodes.Tuple), Interpreter._sequence),
    **dict.fromkeys((nodes.Call, nodes.Filter, nodes.Test), Interpreter._call),
}
