"""Any specialist can run first."""

import itertools

import pytest
from helpers import finish, outcomes
from hypothesis import given
from hypothesis import strategies as st

from asdt.testing import StubProvider

FOUR_SPECIALISTS = ("architect", "developer", "security", "ux")
LEVELS = ("simple", "standard", "complex")
change_numbers = itertools.count()


@pytest.mark.parametrize("order", list(itertools.permutations(FOUR_SPECIALISTS)), ids="-".join)
def test_every_order_runs_and_names_exactly_what_has_not_run_yet(repo, order):
    team = repo.team(StubProvider())
    stored = set()
    for id in order:
        result = team.run(id, "add password reset", complexity="simple")
        absent = set(team.specialists[id].inputs) - stored
        assert result.status == "completed"
        assert sorted(result.open_items) == sorted(f"{key} not found" for key in absent)
        stored |= set(result.artifacts)


@given(data=st.data(), level=st.sampled_from(LEVELS), tdd=st.booleans())
def test_any_subset_of_inputs_gives_exactly_the_right_open_items(repo, data, level, tdd):
    provider = StubProvider()
    team = repo.team(provider)
    specialist = team.specialists[data.draw(st.sampled_from(sorted(team.specialists)))]
    present = {key for key in specialist.inputs if data.draw(st.booleans())}
    change = f"change-{next(change_numbers)}"
    for key in present:
        team.memory.put(key, {"summary": f"marker of {key}"}, change=change)

    result = team.run(specialist.id, "a request", change=change, complexity=level, tdd=tdd)

    absent = set(specialist.inputs) - present
    steps = {step.name: step for step in specialist.workflow.steps}
    inputs_read = {
        key for artifact in result.artifacts.values() for key in steps[artifact.step].inputs
    }
    assert result.status == "completed"
    assert sorted(result.open_items) == sorted(f"{key} not found" for key in absent & inputs_read)
    for artifact in result.artifacts.values():
        inputs = steps[artifact.step].inputs
        assert artifact.open_items == [f"{key} not found" for key in inputs if key in absent]
    for brief in provider.calls:
        for key in present & {key for name in brief.steps for key in steps[name].inputs}:
            assert f"marker of {key}" in brief.prompt


@pytest.mark.parametrize(
    ("id", "options", "expected"),
    [
        ("developer", {"complexity": "simple"}, "explore spec implement"),
        ("developer", {"complexity": "standard"}, "explore spec design implement"),
        (
            "developer",
            {"complexity": "Moderate", "tdd": True},
            "explore spec design implement test",
        ),
        ("developer", {"complexity": "complex"}, "explore spec design tasks implement"),
        ("developer", {"mode": "plan", "complexity": "simple"}, "explore spec document"),
        (
            "ux",
            {"complexity": "complex"},
            "feature-brief design-tokens information-architecture user-flows content-design "
            "component-mapping claims second-look design-critique ux-handoff document",
        ),
    ],
)
def test_complexity_mode_and_tdd_select_the_steps(repo, id, options, expected):
    briefs = finish(repo.team().start(id, "a request", **options))
    assert [step for brief in briefs for step in brief.steps] == expected.split()


@pytest.mark.parametrize("level", LEVELS)
def test_the_developer_reads_the_others_results_at_every_complexity(repo, level):
    provider = StubProvider()
    team = repo.team(provider)
    for id in ("architect", "security", "ux"):
        team.run(id, "add password reset", complexity=level)
    result = team.run("developer", change="last")

    inputs_read = result.artifacts["developer/implementation"].input_hashes
    assert all(inputs_read[key] for key in ("architect/adr", "security/hardening", "ux/handoff"))
    assert ("design" in outcomes(result)) == (level != "simple")


def test_with_no_model_probes_run_and_skipped_steps_are_named(repo):
    result = repo.team().run("security", "audit this repo")
    assert result.status == "partial"
    assert list(result.artifacts) == ["security/scan"]
    assert "architect/adr not found" in result.open_items
    assert "security/threat-model skipped: no model" in result.open_items
    assert "security/threats not found" not in result.open_items


def test_a_specialist_that_writes_is_blocked_without_a_model(repo):
    result = repo.team().run("developer", "add a thing")
    assert result.status == "blocked"
    assert any("no model" in item for item in result.open_items)


def test_a_related_change_that_holds_a_missing_input_is_named(repo):
    team = repo.team(StubProvider())
    related = team.run("architect", "split billing out").change
    team.run("architect", "cache thumbnails")
    hints = team.run("developer", "implement the billing split", mode="plan").hints
    assert hints == [f"A related change holds architect/adr. To build on it: --change {related}"]
