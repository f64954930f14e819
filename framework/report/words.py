"""The portal's wording, in the one language of a site."""

from collections.abc import Iterable
from functools import cache

from framework.report import figures
from framework.results.diagnosis import Pattern
from framework.results.statistics import Interval
from framework.spec.task import Task
from framework.words import every_phrase, require_language


class Words:
    def __init__(self, lang: str) -> None:
        self.lang = require_language(lang)
        self.phrases = every_phrase(lang)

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

    def pattern(self, pattern: Pattern) -> str:
        if self.lang == "en":
            return pattern.sentence[0].upper() + pattern.sentence[1:]
        offset, key = pattern.offset or 0, str(pattern.kind)
        if key == "offset":
            key = f"{pattern.unit or 'number'}_{'under' if offset < 0 else 'over'}"
        what = self(f"pattern.{key}", n=abs(offset), text=pattern.text)
        return self("pattern.sentence", count=pattern.count, total=pattern.total, what=what)


@cache
def english() -> Words:
    return Words("en")
