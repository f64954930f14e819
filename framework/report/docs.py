"""Writes the generated pages of the docs: `python -m framework.report.docs`, in a checkout."""

from framework.authoring.reference import entries
from framework.report.gallery import gallery_page
from framework.report.parts import parts_page
from framework.spec.atomic import write_atomically
from framework.spec.workspace import Workspace


def generated_pages(workspace: Workspace) -> dict[str, str]:
    tasks, broken = workspace.tasks()
    for error in broken.values():
        raise error
    return {"docs/gallery.md": gallery_page(tasks), "docs/parts.md": parts_page(list(entries()))}


if __name__ == "__main__":
    _workspace = Workspace()
    for _name, _text in generated_pages(_workspace).items():
        write_atomically(_workspace.root / _name, _text)
