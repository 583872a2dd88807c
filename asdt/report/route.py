"""Who worked on a change, what each made, and who read it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from attrs import define, field, frozen

from asdt.contracts.specialists import Step
from asdt.report.data import Subject

# MERGED: Who worked on a change, what each made, and who read it.


ABSENT = ""  # the station of everyone who did not run


@frozen
class Item:
    key: str
    state: str  # stored, stale, missing, skipped or failed
    remark: str = ""
    anchor: str = ""


@define
class Station:
    id: str
    name: str
    items: dict[str, Item] = field(factory=dict)
    reads: dict[str, str] = field(factory=dict)  # the station that holds each key


def stations_of(subject: Subject) -> list[Station]:
    stations: dict[str, Station] = {}

    def station(id: str) -> Station:
        known = subject.specialists.get(id)
        return stations.setdefault(id, Station(id, known.name if known else id.capitalize()))

    for id, item in _made(subject):
        station(id).items[item.key] = item
    holders = {key: each.id for each in stations.values() for key in each.items}
    absent = Station(ABSENT, "Missing")
    in_parts = {key.rpartition(".")[0] for key in holders} - set(holders)  # one for each subtask
    for id, key in _wanted(subject):
        if key in in_parts:
            continue
        if key not in holders:
            home = stations.get(key.partition("/")[0], absent)
            home.items[key] = Item(key, "missing", "it was not there, so its readers did without")
            holders[key] = home.id
        if holders[key] != id:
            station(id).reads[key] = holders[key]
    absent.items = dict(sorted(absent.items.items()))
    return [*([absent] if absent.items else []), *_in_order(subject, stations)]


def _in_order(subject: Subject, stations: dict[str, Station]) -> list[Station]:
    """By each one's first judgement, since probes run ahead. asdt's own records are no station."""
    judged = [a.topic_key for a in subject.revisions if a.kind != "evidence"]
    read = {id for station in stations.values() for id in station.reads.values()}

    def place(station: Station) -> int:
        return next((n for n, key in enumerate(judged) if key in station.items), len(judged))

    kept = (each for id, each in stations.items() if id in subject.specialists or id in read)
    return sorted(kept, key=place)


def _made(subject: Subject) -> Iterator[tuple[str, Item]]:
    for key, artifact in subject.artifacts.items():
        if artifact.kind != "rejected":
            why = subject.stale.get(key, "")
            item = Item(key, "stale" if why else "stored", why, subject.anchor(key))
            is_known = artifact.producer in subject.specialists
            yield artifact.producer if is_known else key.partition("/")[0], item
    for id, step, outcome, detail in _unfinished(subject):
        yield id, Item(step.output, outcome, detail)


def _wanted(subject: Subject) -> Iterator[tuple[str, str]]:
    """What each specialist read, or looked for outside its own workflow and did not find."""
    for artifact in subject.artifacts.values():
        if owner := subject.specialists.get(artifact.producer):
            for key, hash in artifact.input_hashes.items():
                if hash or (key in owner.inputs and key not in subject.artifacts):
                    yield owner.id, key
    for id, step, _, _ in _unfinished(subject):
        yield from ((id, key) for key in step.inputs if key in subject.specialists[id].inputs)


def _unfinished(subject: Subject) -> Iterator[tuple[str, Step, str, str]]:
    made = {(a.producer, a.step) for a in subject.artifacts.values() if a.kind != "rejected"}
    for name, moment in {moment.step: moment for moment in subject.moments}.items():
        id, _, step_name = name.partition("/")
        step = subject.step(id, step_name)
        is_new = step and step.output and step.output not in subject.artifacts
        if step and is_new and (id, step_name) not in made and moment.outcome != "ran":
            yield id, step, moment.outcome, moment.detail


# MERGED: Places a route's stations and the lines between them: side by side, or one under another.


HEAD, ROW = 38, 28
_PADDING, _TRACK, _CORNER = 6, 7, 6
_LEAST_WIDTH, _STACKED_WIDTH, _GAP = 132, 232, 14
_LETTER, _NAME_LETTER = 7.3, 8.8  # the width of one, in an item and in a name
_STATE_ROOM = 50

Point = tuple[float, float]
Lines = list[tuple[str, str, str]]  # for each state, the paths of its lines and of their heads


@frozen
class Box:
    station: Station
    x: float
    y: float
    width: float

    @property
    def height(self) -> int:
        return _height(self.station)

    @property
    def title(self) -> str:
        return _fitted(self.station.name, self.width - 26, _NAME_LETTER)

    def label(self, item: Item) -> str:
        name = item.key if self.station.id == ABSENT else item.key.partition("/")[2]
        is_marked = item.state != "stored" and self.station.id != ABSENT
        return _fitted(name, self.width - 24 - _STATE_ROOM * is_marked)

    def port(self, key: str) -> Point:
        row = list(self.station.items).index(key)
        return self.x + self.width, self.y + HEAD + _PADDING + ROW * (row + 0.5)


@frozen
class Drawing:
    width: float
    height: float
    boxes: list[Box]
    lines: Lines


def side_by_side(stations: Sequence[Station]) -> Drawing:
    """Lines that skip a station pass overhead."""
    links = _links(stations)
    lanes = [(source, reader) for source, reader in links if reader != source + 1]
    top = 2 + (_TRACK * len(lanes) + 14 if lanes else 0)
    leaving = [[link for link in links[::-1] if link[0] == n] for n in range(len(stations))]
    widths = [_width(station) for station in stations]
    gaps = [20 + _TRACK * len(each) for each in leaving]
    starts = list(accumulate((w + gap for w, gap in zip(widths, gaps, strict=True)), initial=2))
    boxes = [Box(s, x, top, w) for s, x, w in zip(stations, starts, widths, strict=False)]

    def way(link: tuple[int, int]) -> list[Point]:
        source, reader = boxes[link[0]], boxes[link[1]]
        track = source.x + source.width + 10 + _TRACK * leaving[link[0]].index(link)
        if link not in lanes:
            return [(track, top + HEAD / 2), (reader.x - 1, top + HEAD / 2)]
        lane = top - 18 - _TRACK * lanes.index(link)
        entry = reader.x + 24 + 14 * [each for each in lanes if each[1] == link[1]].index(link)
        return [(track, lane), (entry, lane), (entry, top - 1)]

    width = starts[-1] - (0 if leaving[-1] else gaps[-1] - 2)
    height = top + max(map(_height, stations)) + 2
    return Drawing(width, height, boxes, _lines(boxes, {link: way(link) for link in links}))


def stacked(stations: Sequence[Station]) -> Drawing:
    """Each reader has one track beside the stations."""
    starts = list(accumulate((_height(station) + _GAP for station in stations), initial=2))
    boxes = [
        Box(station, 2, y, _STACKED_WIDTH) for station, y in zip(stations, starts[:-1], strict=True)
    ]
    links = _links(stations)
    readers = sorted({reader for _, reader in links})

    def way(reader: int) -> list[Point]:
        track, y = _STACKED_WIDTH + 24 + 11 * readers.index(reader), boxes[reader].y + HEAD / 2
        return [(track, y), (_STACKED_WIDTH + 3, y)]

    lines = _lines(boxes, {link: way(link[1]) for link in links})
    return Drawing(_STACKED_WIDTH + 18 + 11 * len(readers), starts[-1] - _GAP + 2, boxes, lines)


def _links(stations: Sequence[Station]) -> list[tuple[int, int]]:
    """The places of each source and its reader, the nearest pairs first."""
    places = {station.id: place for place, station in enumerate(stations)}
    links = {(places[id], places[reader.id]) for reader in stations for id in reader.reads.values()}
    return sorted(links, key=lambda link: (abs(link[1] - link[0] - 1), link))


def _lines(boxes: list[Box], ways: dict[tuple[int, int], list[Point]]) -> Lines:
    def each() -> Iterator[tuple[str, list[Point]]]:
        for (source, reader), way in ways.items():
            for key, item in boxes[source].station.items.items():
                if key in boxes[reader].station.reads:
                    start = boxes[source].port(key)
                    # Drawn from the reader, so that the dashes of lines that merge coincide.
                    yield item.state, [start, (way[0][0], start[1]), *way][::-1]

    paths = {"missing": "", "stored": "", "stale": ""}  # the later are drawn on top
    heads = paths.copy()
    for state, points in each():
        look = state if state in paths else "missing"
        paths[look] += _path(points)
        heads[look] += _arrowhead(*points[:2])
    return [(look, paths[look], heads[look]) for look in paths if paths[look]]


def _path(points: list[Point]) -> str:
    """Straight lines with rounded corners."""
    steps = ["M{:g} {:g}".format(*points[0])]
    for (before, corner), (_, after) in pairwise(pairwise(points)):
        ends = (*_towards(corner, before), *corner, *_towards(corner, after))
        steps.append("L{:g} {:g}Q{:g} {:g} {:g} {:g}".format(*ends))
    return "".join(steps) + "L{:g} {:g}".format(*points[-1])


def _arrowhead(tip: Point, behind: Point) -> str:
    (x, y), (tip_x, tip_y) = _towards(tip, behind), tip
    across, down = (y - tip_y) * 0.6, (x - tip_x) * 0.6
    return f"M{tip_x:g} {tip_y:g}L{x + across:g} {y + down:g}L{x - across:g} {y - down:g}z"


def _towards(corner: Point, other: Point) -> Point:
    x, y = (a + max(-_CORNER, min(_CORNER, b - a)) for a, b in zip(corner, other, strict=True))
    return x, y


def _width(station: Station) -> float:
    labels = [Box(station, 0, 0, _STACKED_WIDTH).label(item) for item in station.items.values()]
    marks = any(item.state != "stored" for item in station.items.values()) and station.id != ABSENT
    name = 27 + _NAME_LETTER * len(station.name)
    needed = 25 + _LETTER * max(map(len, labels), default=0) + _STATE_ROOM * marks
    return min(round(max(needed, name, _LEAST_WIDTH)), _STACKED_WIDTH)


def _height(station: Station) -> int:
    return HEAD + ROW * len(station.items) + 2 * _PADDING


def _fitted(text: str, room: float, letter: float = _LETTER) -> str:
    most = int(room / letter)
    return text if len(text) <= most else f"{text[: most - 1]}…"
