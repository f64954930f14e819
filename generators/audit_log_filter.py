"""Three days of a file server's audit log, and a search with three conditions.

Lines that hit the search, or just miss it, are planted among everyday work. The answer and the
traps are then read off the finished log, so lines that hit by chance count too.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from generators._lib.draws import Draws, Redraw
from generators._lib.person import Person, people, person
from generators._lib.stream import Stream

HOUR = 3600
DAY = 24 * HOUR
DAYS = 3
SHARED = "全社共有"
ACTIONS = ("閲覧", "更新", "ダウンロード", "印刷", "削除", "外部共有")
_ACTION_MIX = (*ACTIONS, *ACTIONS[:4], *ACTIONS[:3], *ACTIONS[:2], "閲覧", "閲覧")
_LINES = 215
_IDLE = 2 * HOUR  # a longer pause ends a session

Files = Mapping[str, Sequence[str]]


@dataclass(frozen=True, slots=True)
class User:
    name: Person
    account: str
    department: str
    terminal: str


@dataclass(frozen=True, slots=True)
class Event:
    at: int  # seconds from the first day's midnight
    user: User
    action: str
    folder: str = ""
    file: str = ""
    result: str = "成功"


@dataclass(frozen=True, slots=True)
class Search:
    user: User
    start: int
    end: int
    field: str  # the third condition: action, folder or result
    value: str

    def met(self, event: Event) -> tuple[bool, bool, bool]:
        return (
            event.user == self.user,
            self.start <= event.at < self.end,
            getattr(event, self.field) == self.value,
        )


def _users(stream: Stream, departments: Sequence[str], has_twin: bool) -> list[User]:
    """The first is searched for. The second may differ only in the given name and initial."""
    names = people(stream, 9)
    if len({name.family_romaji for name in names}) < len(names):
        raise Redraw("two surnames are spelt alike")
    units = [departments[at % len(departments)] for at in range(len(names))]
    if has_twin:
        twin = person(stream, family=names[0].family)
        if twin.given_romaji[0] == names[0].given_romaji[0]:
            raise Redraw("two users would share an account")
        names[1], units[1] = twin, units[0]
    terminals = stream.sample(range(101, 400), len(names))
    return [
        User(name, f"{name.given_romaji[0]}.{name.family_romaji}", unit, f"PC-{terminal}")
        for name, unit, terminal in zip(names, units, terminals, strict=True)
    ]


def _search(stream: Stream, user: User, field: str, overnight: bool) -> Search:
    day = stream.integer(0, DAYS - 2) * DAY
    if overnight:
        start = stream.integer(21 * HOUR, 23 * HOUR + 1800, 1800)
        end = DAY + stream.integer(HOUR, 5 * HOUR, 1800)
    else:
        start = stream.integer(9 * HOUR, 17 * HOUR, 1800)
        end = start + stream.integer(2 * HOUR, 4 * HOUR, 1800)
        day = stream.integer(0, DAYS - 1) * DAY
    values = {"action": ACTIONS[1:], "folder": (user.department, SHARED), "result": ("拒否",)}
    return Search(user, day + start, day + end, field, stream.pick(values[field]))


def _work(stream: Stream, files: Files, user: User, at: int) -> Event:
    """Mostly in the user's own folder; another department's is always refused."""
    folder = stream.pick((*(user.department,) * 7, SHARED, SHARED, stream.pick(list(files))))
    allowed = folder in (user.department, SHARED)
    action, file = stream.pick(_ACTION_MIX), stream.pick(files[folder])
    return Event(at, user, action, folder, file, "成功" if allowed else "拒否")


def _work_like(
    stream: Stream, files: Files, search: Search, user: User, at: int, meets: bool = True
) -> Event:
    """Work that does, or does not, meet the third condition."""
    for _ in range(1000):
        event = _work(stream, files, user, at)
        if search.met(event)[2] == meets:
            return event
    raise Redraw("the user never does such work")


def _planted(
    stream: Stream, files: Files, search: Search, colleague: User, hits: int, on_edges: bool
) -> Iterator[Event]:
    user, start, end = search.user, search.start, search.end
    inside = [stream.integer(start + 1, end - 1) for _ in range(hits)]
    # The same hours of another day, then shortly before and shortly after.
    outside = [stream.integer(start, end - 1) + (DAY if end < 2 * DAY else -DAY)]
    outside += [start - stream.integer(60, HOUR), end + stream.integer(60, HOUR)]
    if on_edges:
        inside[:2] = [start, end - 1][: min(hits, stream.integer(1, 2))]
        outside += [end, start - 1][: stream.integer(1, 2)]
    for at in inside + outside:
        yield _work_like(stream, files, search, user, at)
    for _ in range(stream.integer(2, 4)):
        yield _work_like(stream, files, search, user, stream.integer(start, end - 1), meets=False)
        yield _work_like(stream, files, search, colleague, stream.integer(start, end - 1))


def _everyday(stream: Stream, files: Files, users: Sequence[User]) -> Iterator[list[Event]]:
    """Endless spells of work, in which a user often stays with one file."""
    while True:
        user = stream.pick(users)
        late = stream.chance(0.12)
        at = stream.integer(0, DAYS - 1) * DAY
        at += stream.integer(19 * HOUR, 22 * HOUR) if late else stream.integer(8 * HOUR, 17 * HOUR)
        spell: list[Event] = []
        for _ in range(stream.integer(3, 7)):
            at += stream.integer(20, 900)
            event = _work(stream, files, user, at)
            opened = bool(spell) and (spell[-1].action, spell[-1].result) == ("閲覧", "成功")
            if opened and stream.chance(0.6):
                event = replace(spell[-1], at=at, action=stream.pick(ACTIONS[1:4]))
            spell.append(event)
        yield spell


def _with_sessions(stream: Stream, work: Sequence[Event]) -> list[Event]:
    """The work in order of time, each stretch of it between a login and a logout."""
    log = list(work)
    ordered = sorted(work, key=lambda event: (event.user.account, event.at))
    for user, own in groupby(ordered, key=lambda event: event.user):
        times = [event.at for event in own]
        for before, at, after in zip([-DAY, *times], times, [*times[1:], 9 * DAY], strict=False):
            if at - before > _IDLE:
                login = Event(at - stream.integer(15, 240), user, "ログイン")
                log.append(login)
                if stream.chance(0.12):
                    log.append(replace(login, at=login.at - stream.integer(5, 40), result="失敗"))
            if after - at > _IDLE:
                log.append(Event(at + stream.integer(30, 900), user, "ログアウト"))
    return sorted(log, key=lambda event: event.at)


def _on_fitting_files(stream: Stream, log: Sequence[Event], outgoing: Files) -> Iterator[Event]:
    """Only old copies are deleted, only papers for outsiders are shared, and no PDF is edited."""
    deleted: Counter[str] = Counter()
    for event in log:
        file = event.file
        if event.action == "削除":
            deleted[file] += 1
            file = file.replace(".", f"_旧版{deleted[file] if deleted[file] > 1 else ''}.")
        elif event.action == "外部共有":
            file = stream.pick(outgoing[event.folder])
        elif event.action == "更新":
            file = file.replace(".pdf", "_確認メモ.docx")
        yield replace(event, file=file)


def _moment(at: int) -> dict[str, object]:
    days, seconds = divmod(at, DAY)
    clock = f"{seconds // HOUR:02d}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"
    return {"days": days, "clock": clock}


def generate(draws: Draws) -> dict[str, object]:
    stream = draws.stream("log")
    catalog: Files = draws.options["files"]
    departments = stream.sample([name for name in catalog if name != SHARED], 4)
    files = {name: catalog[name] for name in (*departments, SHARED)}
    has_twin = draws.deal("twin", [True, True, False])
    overnight = draws.deal("overnight", [True, False])
    on_edges = draws.deal("edges", [True, True, False])
    hits = stream.integer(3, 7) if draws.deal("has hits", [True, True, True, False]) else 0
    users = _users(stream, departments, has_twin)
    field = draws.deal("field", ["action", "action", "folder", "result"])
    search = _search(stream, users[0], field, overnight)

    work = list(_planted(stream, files, search, users[1], hits, on_edges))
    spells = _everyday(stream, files, users)
    log: list[Event] = []
    while len(log) < _LINES:
        for _ in range(max(1, (_LINES - len(log)) // 9)):
            work += [event for event in next(spells) if hits or not all(search.met(event))]
        log = _with_sessions(stream, work)
    log = list(_on_fitting_files(stream, log, draws.options["outgoing"]))

    first_id = stream.integer(10_000, 89_000)
    met = [search.met(event) for event in log]
    found = [first_id + at for at, each in enumerate(met) if all(each)]
    only_time_left = [e.at for e, each in zip(log, met, strict=True) if each[0] and each[2]]
    return {
        "users": stream.shuffle(users),
        "search": search,
        "start": _moment(search.start),
        "end": _moment(search.end),
        "lines": [
            {"id": first_id + at, "event": event, **_moment(event.at)}
            for at, event in enumerate(log)
        ],
        "log_ids": found,
        "has_near_miss": any(sum(each) == 2 for each in met),
        "has_edge": search.start in only_time_left or search.end in only_time_left,
        "overnight": overnight,
        "has_twin": has_twin,
    }
