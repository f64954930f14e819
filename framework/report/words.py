"""The portal's wording, in the one language of a site."""

import re
from collections.abc import Iterable

from framework.report import figures
from framework.results.statistics import Interval
from framework.spec.task import Task
from framework.words import in_language, require_language, templates


class Words:
    def __init__(self, lang: str) -> None:
        self.lang = require_language(lang)
        self.phrases = templates("portal", lang)

    def __call__(self, key: str, /, **values: object) -> str:
        return self.phrases[key].format(**values)

    def listed(self, names: Iterable[str]) -> str:
        return self("live.comma").join(names)

    def title(self, task: Task) -> str:
        return task.title if self.lang == "ja" else task.title_en

    def about(self, task: Task) -> str:
        return task.about.get(self.lang) or (task.difficulty if self.lang == "en" else "")

    def trap(self, task: Task, name: str) -> str:
        """A trap's description. If only the other language has one, the name is put first."""
        texts = task.traps[name]
        return texts.get(self.lang) or f"{name}: {next(iter(texts.values()))}"

    def tag(self, value: str) -> str:
        """The name of a layout or category. One that has none stays as its task wrote it."""
        return self.phrases.get(f"tag.{value}", value)

    def split_at_code(self, note: str) -> list[str]:
        """A note's prose and the commands that it has in backticks, in turns."""
        return re.split("`([^`]+)`", self.local(note))

    def span(self, interval: Interval) -> str:
        return figures.span(interval).replace("-", self("site.to"))

    def bounds(self, bounds: Interval) -> str:
        return self.span(figures.outwards(bounds))

    def between(self, ends: tuple[object, object]) -> str:
        return self("site.until").join(dict.fromkeys(map(str, ends)))

    def duration(self, minutes: int) -> str:
        hours, rest = divmod(minutes, 60)
        key = "minutes"
        if hours:
            key = "hours_minutes" if rest else "hours"
        return self(f"live.{key}", h=f"{hours:,}", m=rest)

    def local(self, text: object) -> str:
        return in_language(text, self.lang)
