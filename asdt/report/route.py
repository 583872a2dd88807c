"""Who worked on a change, what each made, and who read it."""

from collections.abc import Iterator

from attrs import define, field, frozen

from asdt.contracts.specialists import Step
from asdt.report.subject import Subject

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
