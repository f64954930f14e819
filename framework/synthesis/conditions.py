"""Refuses the text `false` as a condition, which Jinja would take for true."""

from typing import Any

from jinja2 import nodes

from framework.synthesis.drawing import peeked

CONDITION_FILTER = "_condition"


def holds(value: Any) -> bool:
    value = peeked(value)
    if isinstance(value, str) and value.strip() in ("true", "false"):
        problem = f"this is the text '{value.strip()}', not a condition"
        raise ValueError(f"{problem}; only a lone {{{{ … }}}} keeps its type")
    return bool(value)


def _checked(test: nodes.Node) -> Any:
    if isinstance(test, nodes.Compare | nodes.Test | nodes.Not):
        return test
    if isinstance(test, nodes.And | nodes.Or):
        test.left, test.right = _checked(test.left), _checked(test.right)
        return test
    return nodes.Filter(test, CONDITION_FILTER, [], [], None, None, lineno=test.lineno)


def check_conditions(tree: nodes.Template) -> None:
    for node in list(tree.find_all(nodes.Node)):
        if isinstance(node, nodes.If | nodes.CondExpr | nodes.For) and node.test is not None:
            node.test = _checked(node.test)
        elif isinstance(node, nodes.Not):
            node.node = _checked(node.node)
