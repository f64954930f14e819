"""The folders of the tasks, schemas and generators that ship with the package."""

from pathlib import Path

import generators

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout has them at its top level.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

TASKS = _ROOT / "tasks"
SCHEMAS = _ROOT / "schemas"
GENERATORS = Path(generators.__file__).resolve().parent
