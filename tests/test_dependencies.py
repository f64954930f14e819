"""`pyproject.toml` names what the source imports. `make lowest` tests the bounds."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIRED = [
    Requirement(each)
    for extra in ("local", "paper")
    for each in PROJECT["dependencies"] + PROJECT["optional-dependencies"][extra]
]
OURS = ("framework", "generators")
MAINTAINERS_SCRIPT = ROOT / "generators/_lib/pin_holidays.py"  # needs the `dev` extra


def imported():
    for path in {path for name in OURS for path in (ROOT / name).rglob("*.py")}:
        for node in ast.walk(ast.parse(path.read_bytes())) if path != MAINTAINERS_SCRIPT else ():
            if isinstance(node, ast.Import):
                yield from (each.name.split(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.split(".")[0]


def test_every_import_is_declared():
    owners = packages_distributions()
    modules = set(imported()) - {*OURS, *sys.stdlib_module_names}
    needed = {canonicalize_name(owners.get(module, [module])[0]) for module in modules}
    assert "markupsafe" in needed
    assert needed - {canonicalize_name(each.name) for each in REQUIRED} == set()


def test_every_dependency_has_a_lower_bound_and_is_locked_within_its_bounds():
    lines = (ROOT / "requirements.lock").read_text("utf-8").splitlines()
    pins = [line.split(" ;")[0].split("==") for line in lines]
    for each in REQUIRED:
        assert {">=", "=="} & {bound.operator for bound in each.specifier}, each
        locked = [version for name, version in pins if name == canonicalize_name(each.name)]
        assert locked and all(version in each.specifier for version in locked), each
