"""Rewrite a template's syntax tree to check its conditions and keep its protection marks."""

from collections.abc import Callable
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.visitor import NodeTransformer

from framework.items.engine.drawing import marked, preview
from generators._lib.text import Text, printed

CONDITION_FILTER = "_condition"
CAPTURE_FILTER = "_captured"

_CONDITIONAL = (nodes.If, nodes.CondExpr, nodes.For)


def holds(value: Any) -> bool:
    """Whether a condition is true. The texts 'true' and 'false' are refused as mistakes."""
    value = preview(value)
    if isinstance(value, str) and value.strip() in ("true", "false"):
        problem = f"this is the text '{value.strip()}', not a condition"
        raise ValueError(f"{problem}; only a lone {{{{ … }}}} keeps its type")
    return bool(value)


def descendants(node: nodes.Node) -> list[nodes.Node]:
    """The nodes below this one, in order. Jinja's own `find_all` takes several times as long."""
    found = []
    for name in node.fields:
        value = getattr(node, name)
        for child in value if type(value) is list else (value,):
            if isinstance(child, nodes.Node):
                found.append(child)
                found += descendants(child)
    return found


def rewrite(tree: nodes.Template, found: list[nodes.Node]) -> None:
    """Make the tree keep its marks and check its conditions. `found` are its descendants."""
    if not {nodes.Concat, nodes.FilterBlock, nodes.AssignBlock}.isdisjoint(map(type, found)):
        _MarkKeeper().visit(tree)
    for node in found:
        if isinstance(node, _CONDITIONAL) and node.test is not None:
            node.test = _checked(node.test)
        elif isinstance(node, nodes.Not):
            node.node = _checked(node.node)


def _checked(test: nodes.Node) -> Any:
    if isinstance(test, nodes.Compare | nodes.Test | nodes.Not):
        return test
    if isinstance(test, nodes.And | nodes.Or):
        test.left, test.right = _checked(test.left), _checked(test.right)
        return test
    return _filtered(test, CONDITION_FILTER)


def _block(result: Any) -> Any:
    return printed(result) if isinstance(result, Text) else result


# `pass_context` keeps Jinja from folding a result into a constant, which would drop its marks.
MARKING_FILTERS: dict[str, Callable[..., Any]] = {
    "_concatenated": pass_context(lambda _, operands: Text("".join(map(marked, operands)))),
    "_wording": pass_context(lambda _, text: Text(text, is_free=True)),
    "_block": _block,
}


class _MarkKeeper(NodeTransformer):
    """Rewrites `~`, filter blocks and set blocks so that their results keep the marks."""

    def visit_Concat(self, node: nodes.Concat) -> nodes.Filter:
        """In `'御中 ' ~ company`, treat the literal as prose and keep the value protected."""
        self.generic_visit(node)
        operands = [
            _filtered(each, "_wording")
            if isinstance(each, nodes.Const) and isinstance(each.value, str)
            else each
            for each in node.nodes
        ]
        return _filtered(nodes.List(operands, lineno=node.lineno), "_concatenated")

    def visit_FilterBlock(self, node: nodes.FilterBlock) -> nodes.FilterBlock:
        self.generic_visit(node)
        node.filter = _filtered(node.filter, "_block")
        return node

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> nodes.AssignBlock:
        self.generic_visit(node)
        capture = nodes.Filter(None, CAPTURE_FILTER, [], [], None, None, lineno=node.lineno)
        if (first := node.filter) is None:
            node.filter = capture
            return node
        while isinstance(first.node, nodes.Filter):
            first = first.node
        first.node = capture
        return node


def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)
