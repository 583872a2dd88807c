"""One answer to several steps: its schema, its parts, and storing them all or none."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import PayloadRejected
from asdt.engine.context import RunContext
from asdt.engine.payloads import clean_payload, nested_objects
from asdt.store.records import Records, save_together


@frozen(kw_only=True)
class UnstoredAnswer:
    """The artifacts of one brief, kept until the last of them is in the store."""

    artifacts: tuple[Artifact, ...]


def joined_schema(schemas: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """Return the schema of one object that has each step's payload under the step's name."""
    properties = {name: deepcopy(dict(schema)) for name, schema in schemas.items()}
    for name, schema in properties.items():
        schema.pop("$schema", None)
        schema.pop("$id", None)
        for _, part in nested_objects(schema):
            if isinstance(ref := part.get("$ref"), str) and (ref == "#" or ref.startswith("#/")):
                part["$ref"] = f"#/properties/{name}{ref[1:]}"
    return {
        "type": "object",
        "additionalProperties": False,
        "required": list(properties),
        "properties": properties,
    }


def split_answer(names: Sequence[str], answer: object) -> dict[str, object]:
    """Return each step's part of an answer, by name.

    An answer may stop early, or be only the first step's payload, as from a program that expects
    one step in each brief. The other steps then get a brief of their own.
    """
    if len(names) == 1:
        return {names[0]: answer}
    whole, parts = clean_payload(answer), dict[str, object]()
    for name in names:
        with suppress(PayloadRejected):
            part = whole.get(name)
            # Many servers hand over an object as a string.
            if not isinstance(part, str) or part.lstrip().startswith("{"):
                parts[name] = clean_payload(part)
    if not parts:
        return {names[0]: whole}
    expected = names[: len(parts)]
    faults = [f"there is no object under `{name}`" for name in expected if name not in parts]
    for key in (key for key in whole if key not in parts and whole[key] is not None):
        faults.append(f"`{key[:80]}` is {'not an object' if key in names else 'not a step'}")
    if faults:
        raise PayloadRejected(
            f"{'; '.join(faults[:8])}; give each step's object under its name: {', '.join(names)}"
        )
    return parts


def store_answer(context: RunContext, first: Artifact, later: Sequence[Artifact]) -> list[Artifact]:
    """Store a brief's artifacts. If a kill interrupts this, `finish_storing` does the rest."""
    if not later:
        return [context.store.save_artifact(first)]
    artifacts = [first]
    for number, artifact in enumerate(later, 1):
        provenance = evolve(
            artifact.provenance,
            brief_id=f"{first.provenance.brief_id}+{number}",  # two steps may share a topic key
            # There is no telling which step a file was read for.
            observations=() if artifact.provenance.is_skipped else first.provenance.observations,
        )
        artifacts.append(evolve(artifact, provenance=provenance))
    answer = UnstoredAnswer(artifacts=tuple(artifacts))
    _unstored_answers(context).put(_record_key(answer), answer)
    return _store(context, answer)


def finish_storing(context: RunContext) -> dict[str, Artifact]:
    """Store what an interrupted process left of its answers. Return each brief's first artifact."""
    answers = _unstored_answers(context).recent(prefix=f"{context.change.name}\n")
    firsts = [_store(context, answer)[0] for answer in reversed(answers)]
    return {first.provenance.brief_id: first for first in firsts}


def _store(context: RunContext, answer: UnstoredAnswer) -> list[Artifact]:
    # A store keeps one artifact for a brief's id, so saving one again adds nothing.
    stored: list[Artifact] = []

    def save() -> None:
        stored[:] = map(context.store.save_artifact, answer.artifacts)
        _unstored_answers(context).forget(_record_key(answer))

    save_together(context.store, save)
    return stored


def _unstored_answers(context: RunContext) -> Records[UnstoredAnswer]:
    return Records(context.store, context.project_id, "answer", UnstoredAnswer)


def _record_key(answer: UnstoredAnswer) -> str:
    first = answer.artifacts[0]
    return f"{first.change}\n{first.provenance.brief_id}"
