"""The HTML report's route diagram: who worked on a change, what each made, and who read it.

`find_participants` builds the graph. The two diagram functions give it SVG coordinates, one for
wide screens and one for narrow ones.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from attrs import define, field, frozen

from asdt.contracts.specialists import Step
from asdt.contracts.status import TimelineEntry
from asdt.report.data import ChangeData

# The id of the participant that stands for every specialist that did not run.
_ABSENT = ""

# Sizes, in pixels.
HEADER_HEIGHT = 38
_ROW_HEIGHT = 28
_PADDING = 6
_TRACK_SPACING = 7  # between parallel arrows
_CORNER_RADIUS = 6
_MIN_BOX_WIDTH = 132
_MAX_BOX_WIDTH = 232
_VERTICAL_GAP = 14
_LABEL_CHAR_WIDTH = 7.3
_TITLE_CHAR_WIDTH = 8.8
_STATE_LABEL_WIDTH = 50

_Point = tuple[float, float]
_Link = tuple[int, int]  # the index of a producer, and of a participant that reads from it
_Arrows = list[tuple[str, str, str]]  # a state, the SVG path of its lines, and that of their heads


@frozen
class RouteArtifact:
    key: str
    state: str  # stored, stale, missing, skipped or failed
    note: str = ""
    anchor: str = ""


@define
class Participant:
    """A box in the diagram. Usually a specialist."""

    id: str
    name: str
    artifacts: dict[str, RouteArtifact] = field(factory=dict)
    reads: dict[str, str] = field(factory=dict)  # the producer's id, by topic key


@frozen
class Box:
    """A participant with its position."""

    participant: Participant
    x: float
    y: float
    width: float

    @property
    def height(self) -> int:
        return _box_height(self.participant)

    @property
    def title(self) -> str:
        return _truncate(self.participant.name, self.width - 26, _TITLE_CHAR_WIDTH)

    def label(self, artifact: RouteArtifact) -> str:
        is_absent = self.participant.id == _ABSENT
        name = artifact.key if is_absent else artifact.key.partition("/")[2]
        state_width = _STATE_LABEL_WIDTH * _shows_state(self.participant, artifact)
        return _truncate(name, self.width - 24 - state_width, _LABEL_CHAR_WIDTH)

    def row_end(self, key: str) -> _Point:
        """Return the right-hand end of an artifact's row, where its arrows start."""
        row = list(self.participant.artifacts).index(key)
        return self.x + self.width, self.y + HEADER_HEIGHT + _PADDING + _ROW_HEIGHT * (row + 0.5)


@frozen
class Diagram:
    width: float
    height: float
    boxes: list[Box]
    arrows: _Arrows


def find_participants(data: ChangeData) -> list[Participant]:
    """Return the participants in the order of their work, after a box for missing inputs."""
    participants: dict[str, Participant] = {}

    def get_or_add(id: str) -> Participant:
        specialist = data.specialists.get(id)
        name = specialist.name if specialist else id.capitalize()
        return participants.setdefault(id, Participant(id, name))

    for id, artifact in _outputs(data):
        get_or_add(id).artifacts[artifact.key] = artifact
    producers = {key: p.id for p in participants.values() for key in p.artifacts}
    absent = Participant(_ABSENT, "Missing")
    # A topic that is stored once for each subtask, as KEY.SUBTASK, is not missing.
    per_subtask_keys = {key.rpartition(".")[0] for key in producers} - set(producers)
    for id, key in _inputs(data):
        if key in per_subtask_keys:
            continue
        if key not in producers:
            producer = participants.get(key.partition("/")[0], absent)
            note = "it was not there, so its readers ran without it"
            producer.artifacts[key] = RouteArtifact(key, "missing", note)
            producers[key] = producer.id
        if producers[key] != id:
            get_or_add(id).reads[key] = producers[key]
    absent.artifacts = dict(sorted(absent.artifacts.items()))
    return [*([absent] if absent.artifacts else []), *_in_work_order(data, participants)]


def horizontal_diagram(participants: Sequence[Participant]) -> Diagram:
    """Place the boxes in a row. An arrow that skips a box passes above the row, in its own lane."""
    links = _links(participants)
    overhead = [(producer, reader) for producer, reader in links if reader != producer + 1]
    top = 2 + (_TRACK_SPACING * len(overhead) + 14 if overhead else 0)
    outgoing = [
        [link for link in reversed(links) if link[0] == index] for index in range(len(participants))
    ]
    widths = [_box_width(participant) for participant in participants]
    gaps = [20 + _TRACK_SPACING * len(box_links) for box_links in outgoing]
    lefts = list(accumulate((w + gap for w, gap in zip(widths, gaps, strict=True)), initial=2))
    boxes = [Box(p, x, top, w) for p, x, w in zip(participants, lefts, widths, strict=False)]

    def waypoints(link: _Link) -> list[_Point]:
        producer, reader = boxes[link[0]], boxes[link[1]]
        track_x = producer.x + producer.width + 10 + _TRACK_SPACING * outgoing[link[0]].index(link)
        if link not in overhead:
            y = top + HEADER_HEIGHT / 2
            return [(track_x, y), (reader.x - 1, y)]
        lane_y = top - 18 - _TRACK_SPACING * overhead.index(link)
        incoming = [other for other in overhead if other[1] == link[1]]
        entry_x = reader.x + 24 + 14 * incoming.index(link)
        return [(track_x, lane_y), (entry_x, lane_y), (entry_x, top - 1)]

    width = lefts[-1] - (0 if outgoing[-1] else gaps[-1] - 2)
    height = top + max(map(_box_height, participants)) + 2
    return Diagram(width, height, boxes, _arrows(boxes, {link: waypoints(link) for link in links}))


def vertical_diagram(participants: Sequence[Participant]) -> Diagram:
    """Place the boxes in a column. The arrows to one reader share a track on the right."""
    tops = list(accumulate((_box_height(p) + _VERTICAL_GAP for p in participants), initial=2))
    boxes = [Box(p, 2, y, _MAX_BOX_WIDTH) for p, y in zip(participants, tops[:-1], strict=True)]
    links = _links(participants)
    readers = sorted({reader for _, reader in links})

    def waypoints(reader: int) -> list[_Point]:
        track_x = _MAX_BOX_WIDTH + 24 + 11 * readers.index(reader)
        y = boxes[reader].y + HEADER_HEIGHT / 2
        return [(track_x, y), (_MAX_BOX_WIDTH + 3, y)]

    arrows = _arrows(boxes, {link: waypoints(link[1]) for link in links})
    width, height = _MAX_BOX_WIDTH + 18 + 11 * len(readers), tops[-1] - _VERTICAL_GAP + 2
    return Diagram(width, height, boxes, arrows)


def _in_work_order(data: ChangeData, participants: dict[str, Participant]) -> list[Participant]:
    """Sort by each participant's first artifact, ignoring those of probes, which run early.

    A producer that is not a specialist, such as asdt itself, is kept only if someone read from it.
    """
    keys = [artifact.topic_key for artifact in data.revisions if artifact.kind != "evidence"]
    read_from = {id for participant in participants.values() for id in participant.reads.values()}

    def first_index(participant: Participant) -> int:
        return next((i for i, key in enumerate(keys) if key in participant.artifacts), len(keys))

    kept = (p for id, p in participants.items() if id in data.specialists or id in read_from)
    return sorted(kept, key=first_index)


def _outputs(data: ChangeData) -> Iterator[tuple[str, RouteArtifact]]:
    """Yield each artifact with its producer's id, including those that a step failed to store."""
    for key, artifact in data.artifacts.items():
        if artifact.kind != "rejected":
            reason = data.stale_reasons.get(key, "")
            is_specialist = artifact.producer in data.specialists
            id = artifact.producer if is_specialist else key.partition("/")[0]
            yield id, RouteArtifact(key, "stale" if reason else "stored", reason, data.anchor(key))
    for id, step, entry in _unfinished_steps(data):
        yield id, RouteArtifact(step.output, entry.outcome, entry.detail)


def _inputs(data: ChangeData) -> Iterator[tuple[str, str]]:
    """Yield a specialist's id with each topic that it read, or wanted from others and lacked."""
    for artifact in data.artifacts.values():
        if specialist := data.specialists.get(artifact.producer):
            for key, input_hash in artifact.input_hashes.items():
                if input_hash or (key in specialist.inputs and key not in data.artifacts):
                    yield specialist.id, key
    for id, step, _ in _unfinished_steps(data):
        yield from ((id, key) for key in step.inputs if key in data.specialists[id].inputs)


def _unfinished_steps(data: ChangeData) -> Iterator[tuple[str, Step, TimelineEntry]]:
    """Yield each step that ended without its output, with its specialist's id and last entry."""
    finished = {(a.producer, a.step) for a in data.artifacts.values() if a.kind != "rejected"}
    last_entries = {entry.step: entry for entry in data.timeline}
    for entry in last_entries.values():
        id, _, step_name = entry.step.partition("/")
        step = data.find_step(id, step_name)
        lacks_output = step and step.output and step.output not in data.artifacts
        if step and lacks_output and (id, step_name) not in finished and entry.outcome != "ran":
            yield id, step, entry


def _links(participants: Sequence[Participant]) -> list[_Link]:
    """Return each pair of a producer and its reader, the closest pairs first."""
    indexes = {participant.id: index for index, participant in enumerate(participants)}
    links = {
        (indexes[producer_id], indexes[reader.id])
        for reader in participants
        for producer_id in reader.reads.values()
    }
    return sorted(links, key=lambda link: (abs(link[1] - link[0] - 1), link))


def _arrows(boxes: list[Box], waypoints: dict[_Link, list[_Point]]) -> _Arrows:
    """Draw an arrow from each artifact to each of its readers, grouped by the artifact's state."""
    lines = {"missing": "", "stored": "", "stale": ""}  # later states are drawn on top
    heads = lines.copy()
    for (producer, reader), link_points in waypoints.items():
        for key, artifact in boxes[producer].participant.artifacts.items():
            if key in boxes[reader].participant.reads:
                start = boxes[producer].row_end(key)
                # Draw from the reader's end, so that the dashes of merging lines coincide.
                points = [start, (link_points[0][0], start[1]), *link_points][::-1]
                state = artifact.state if artifact.state in lines else "missing"
                lines[state] += _rounded_path(points)
                heads[state] += _arrowhead(*points[:2])
    return [(state, lines[state], heads[state]) for state in lines if lines[state]]


def _rounded_path(points: list[_Point]) -> str:
    """Return an SVG path of straight lines with rounded corners."""
    commands = ["M{:g} {:g}".format(*points[0])]
    for (before, corner), (_, after) in pairwise(pairwise(points)):
        curve = (*_step_towards(corner, before), *corner, *_step_towards(corner, after))
        commands.append("L{:g} {:g}Q{:g} {:g} {:g} {:g}".format(*curve))
    return "".join(commands) + "L{:g} {:g}".format(*points[-1])


def _arrowhead(tip: _Point, behind: _Point) -> str:
    (x, y), (tip_x, tip_y) = _step_towards(tip, behind), tip
    dx, dy = (y - tip_y) * 0.6, (x - tip_x) * 0.6
    return f"M{tip_x:g} {tip_y:g}L{x + dx:g} {y + dy:g}L{x - dx:g} {y - dy:g}z"


def _step_towards(start: _Point, target: _Point) -> _Point:
    """Move from `start` towards `target`, by at most the corner radius along each axis."""
    x, y = (
        a + max(-_CORNER_RADIUS, min(_CORNER_RADIUS, b - a))
        for a, b in zip(start, target, strict=True)
    )
    return x, y


def _box_width(participant: Participant) -> float:
    artifacts = participant.artifacts.values()
    widest_box = Box(participant, 0, 0, _MAX_BOX_WIDTH)
    longest_label = max((len(widest_box.label(artifact)) for artifact in artifacts), default=0)
    shows_state = any(_shows_state(participant, artifact) for artifact in artifacts)
    row_width = 25 + _LABEL_CHAR_WIDTH * longest_label + _STATE_LABEL_WIDTH * shows_state
    title_width = 27 + _TITLE_CHAR_WIDTH * len(participant.name)
    return min(round(max(row_width, title_width, _MIN_BOX_WIDTH)), _MAX_BOX_WIDTH)


def _box_height(participant: Participant) -> int:
    return HEADER_HEIGHT + _ROW_HEIGHT * len(participant.artifacts) + 2 * _PADDING


def _shows_state(participant: Participant, artifact: RouteArtifact) -> bool:
    return artifact.state != "stored" and participant.id != _ABSENT


def _truncate(text: str, width: float, char_width: float) -> str:
    max_chars = int(width / char_width)
    return text if len(text) <= max_chars else f"{text[: max_chars - 1]}…"
