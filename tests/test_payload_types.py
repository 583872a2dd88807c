"""Payloads' types follow their schemas. test_packaging.py has mypy compare them with real ones."""

from importlib import import_module

import pytest
from agents import GOOD, Agent, set_up
from asdt_bundled.developer.payloads import Implementation
from asdt_bundled.security.payloads import Findings, Scan
from payload_types import write
from released.probed_project import fill

import asdt
from asdt.engine.drafts import skipped_payload
from asdt.payloads import QaReport
from asdt.testing import StubProvider


def type_of(topic_key):
    owner, name = topic_key.partition(".")[0].split("/")
    module = "asdt.payloads" if owner == "delivery" else f"asdt_bundled.{owner}.payloads"
    return getattr(import_module(module), write.class_name(name))


def payloads_as_code(repo):
    """Return a module that assigns what a delivery and every step store to their types."""
    set_up(repo)
    team = repo.team(Agent({"src/x.py": "broken\n"}, GOOD), trusted=True)
    team.deliver("raise X to two", complexity="simple", yes=True)
    fill(repo)
    team, skipped = repo.team(StubProvider(), trusted=False), []
    for id, specialist in team.specialists.items():
        steps = [step for step in specialist.workflow.steps if step.output]
        team.run(id, f"ask {id}", steps=[step.name for step in steps if not step.writes])
        skipped += [(step.output, skipped_payload(step)) for step in steps if step.skip_without]
    stored = [(a.topic_key, a.payload_as(type_of(a.topic_key))) for a in team.memory.list()]
    assert len(dict(stored)) > 60
    lines = []
    for number, (topic_key, payload) in enumerate([*stored, *skipped]):
        module, name = type_of(topic_key).__module__, type_of(topic_key).__name__
        lines.append(f"import {module}; payload_{number}: {module}.{name} = {payload!r}")
    return "\n".join(lines)


def test_the_generated_files_are_up_to_date():
    stale = [str(path) for path, text in write.files().items() if path.read_text() != text]
    assert stale == [], "run python tests/payload_types/write.py"


def test_a_result_gives_the_payload_of_a_type_or_says_what_it_has(repo):
    result = repo.team().run("security", "audit", mode="scan")

    assert result.payload(Scan) is result.artifacts["security/scan"].payload
    with pytest.raises(asdt.UsageError, match="no security/findings; it stored security/scan"):
        result.payload(Findings)
    with pytest.raises(asdt.UsageError, match="not a payload's type"):
        result.payload("security/scan")


def test_an_artifact_is_given_only_as_the_type_of_its_topic():
    def artifact(topic_key, **fields):
        return asdt.Artifact(project="p", change="c", topic_key=topic_key, payload={}, **fields)

    assert artifact("developer/implementation.s1").payload_as(Implementation) == {}
    with pytest.raises(asdt.UsageError, match="of delivery/qa-report, not delivery/qa-reports"):
        artifact("delivery/qa-reports").payload_as(QaReport)
    with pytest.raises(asdt.UsageError, match="rejected"):
        artifact("security/findings.rejected", kind="rejected").payload_as(Findings)
