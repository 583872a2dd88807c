"""The advisor: offline routes, routes from a model, complexity, and plugins' routing files."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import TOKEN, call
from hypothesis import given, settings
from hypothesis import strategies as st

import asdt
from asdt.advisor.advisor import Advisor
from asdt.contracts.errors import ProviderError
from asdt.testing import ScriptedProvider, StubProvider

ROOT = Path(__file__).parent.parent
PLUGINS = {
    "dba": "Reviews database schemas, indexes, slow queries and migrations.",
    "l10n": "Translates the interface and handles locales, plurals and right-to-left text.",
    "perf": "Finds and fixes slow code: profiling, caching and latency.",
    "devops": "Owns CI pipelines, containers, deployment and infrastructure.",
    "sound": "Mixes audio: codecs, loudness and reverb.",
}


def add_specialist(repo, id, description, *steps, routing=None, **workflow):
    files = {"SKILL.md": f"---\ndescription: {json.dumps(description)}\n---\nBe useful."}
    if routing is not None:
        files["routing.yaml"] = routing
    repo.specialist(id, *(steps or ["look"]), files=files, **workflow)


def held_out_cases():
    lines = (ROOT / "benchmarks/routing_data/held_out.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def writing_specialists(team, route):
    return [
        id
        for id in route.specialists
        for step in team.specialists[id].workflow.steps
        if step.writes
        and step.name in team.specialists[id].workflow.modes[route.modes.get(id, "default")]
    ]


def test_held_out_requests_meet_the_accuracy_targets(repo):
    team = repo.team()
    routed = [(case, set(team.advise(case["request"]).specialists)) for case in held_out_cases()]
    right = [set(c["must"]) <= chosen <= {*c["must"], *c["may"]} for c, chosen in routed]
    has_security = ["security" in chosen for case, chosen in routed if "security" in case["must"]]
    assert sum(right) / len(right) >= 0.55
    assert sum(has_security) / len(has_security) >= 0.8


def test_no_held_out_request_is_in_the_training_data():
    files = (ROOT / "benchmarks/routing_data").glob("train_*.txt")
    trained = "".join(file.read_text("utf-8") for file in files)
    assert [case["request"] for case in held_out_cases() if case["request"] in trained] == []


@pytest.mark.parametrize(
    "request_text",
    [
        "Anyone can read another customer's quotes by changing the id. Fix it.",
        "Cualquiera puede leer los presupuestos de otro cliente cambiando el id. Arréglalo.",
        "Qualquer um consegue ler os orçamentos de outro cliente trocando o id. Corrige.",
    ],
)
def test_a_vulnerability_goes_to_security_first_without_naming_it(repo, request_text):
    route = repo.team().advise(request_text)
    assert route.specialists == ["security", "developer"]
    assert (route.risk, route.unsure, route.modes) == ("high", False, {})


def test_reasons_quote_the_request(repo):
    route = repo.team().advise("Store the passwords with bcrypt")
    reason = next(reason for reason in route.reasons if reason.startswith("security:"))
    assert '"passwords"' in reason or '"bcrypt"' in reason


@pytest.mark.parametrize(
    ("request_text", "modes"),
    [
        ("Should the scheduler be its own service? I only want your opinion.", {}),
        ("Review the diff on this branch", {"qa": "review"}),
        ("What edge cases should we test in the importer?", {"qa": "plan"}),
        ("Which docs are out of date? Just tell me.", {"documenter": "review"}),
        (
            "Work out how to fix the crash in the exporter, but don't write any code.",
            {"developer": "plan"},
        ),
    ],
)
def test_a_request_for_an_opinion_starts_no_step_that_writes(repo, request_text, modes):
    team = repo.team()
    route = team.advise(request_text)
    assert route.specialists
    assert route.modes == modes
    assert writing_specialists(team, route) == []


def test_ruling_out_code_changes_still_lets_the_docs_be_written(repo):
    team = repo.team()
    route = team.advise("Rewrite the install guide, and don't change any code.")
    assert writing_specialists(team, route) == ["documenter"]


@pytest.mark.parametrize(
    ("asked", "refused", "id"),
    [
        ("Compare the alternatives first.", "No need to compare the alternatives.", "researcher"),
        ("Write tests for it.", "Don't write tests for it.", "qa"),
        ("Actualiza la documentación.", "No actualices la documentación.", "documenter"),
    ],
)
def test_what_a_request_rules_out_is_not_routed(repo, asked, refused, id):
    team, work = repo.team(), "Replace the date library."
    assert id in team.advise(f"{work} {asked}").specialists
    assert id not in team.advise(f"{work} {refused}").specialists


@pytest.mark.parametrize(
    ("request_text", "complexity"),
    [
        ("fix a typo in the greeting", "simple"),
        (
            'withoutBase("/admin#top", "/admin") returns "/admin#top" but should be "/#top"',
            "simple",
        ),
        ("add password reset", "standard"),
        ("move invoicing out of the monolith into a new service with its own database", "complex"),
    ],
)
def test_complexity_follows_the_size_of_the_work(repo, request_text, complexity):
    route = repo.team().advise(request_text)
    assert route.complexity == complexity
    assert list(route.scores) == ["scope", "integration", "infrastructure", "knowledge", "risk"]


def test_a_sensitive_likely_file_raises_the_risk(repo):
    request = "Add a grace period to renewals"
    before = repo.team().advise(request)
    repo.write({"billing/renewals.py": "def renew(grace_period):\n    return grace_period\n"})
    after = repo.team().advise(request)
    assert (before.risk, after.risk) == ("low", "medium")
    assert any("billing/renewals.py" in reason for reason in after.reasons)


@pytest.mark.parametrize(
    ("request_text", "warning"),
    [
        ("make it better", "vague"),
        ("arregla esto", "vague"),
        ("???", "vague"),
        ("Ajoute une page pour modifier les commandes", "English, Spanish or Portuguese"),
        ("Füge einen Export für die Rechnungen hinzu", "English, Spanish or Portuguese"),
        ("添加导出功能", "English, Spanish or Portuguese"),
    ],
)
def test_a_vague_or_foreign_request_is_marked_unsure(repo, request_text, warning):
    route = repo.team().advise(request_text)
    assert route.unsure
    assert route.specialists
    assert warning in route.reasons[-1]


@settings(max_examples=15)
@given(st.text(min_size=1).filter(lambda text: text.strip() and "\0" not in text))
def test_any_text_gets_a_route(repo, request_text):
    assert repo.team().advise(request_text).specialists


def test_what_is_asked_after_a_long_log_is_still_read(repo):
    log = "INFO worker finished batch\n" * 1_000
    assert "documenter" in repo.team().advise(f"{log}Document this in the README.").specialists


@pytest.mark.parametrize(
    ("request_text", "wanted"),
    [
        ("Add an index on orders.created_at", ["dba"]),
        ("Haz una copia de las tablas de Postgres", ["dba"]),
        ("Make the app available in Japanese", ["l10n"]),
        ("O catálogo está lento", ["perf"]),
        ("Set up a GitHub Actions workflow", ["devops"]),
        ("Even out the loudness of the episodes", ["sound"]),
        ("Fix the typo on the index page", []),
        ("Validate the config against its JSON schema", []),
        ("add password reset", []),
        ("Add a retry, and don't touch the database", []),
    ],
)
def test_a_plugin_with_only_a_description_gets_its_field_and_no_more(repo, request_text, wanted):
    before = repo.team().advise(request_text).specialists
    for id, description in PLUGINS.items():
        add_specialist(repo, id, description)
    after = repo.team().advise(request_text).specialists
    assert [id for id in after if id in PLUGINS] == wanted
    assert [id for id in after if id not in PLUGINS] == before


def test_terms_and_examples_widen_what_routes_to_a_plugin(repo):
    requests = ["Add the hop schedule", "Ajusta a fermentação", "Log the wort gravity"]
    add_specialist(repo, "brewer", "Knows beer.")
    assert not any("brewer" in repo.team().advise(text).specialists for text in requests)
    routing = "terms: [hop schedule, ferment*]\nexamples: [Why is the gravity of the wort so low?]"
    add_specialist(repo, "brewer", "Knows beer.", routing=routing)
    assert all("brewer" in repo.team().advise(text).specialists for text in requests)


def test_a_plugin_comes_after_the_specialist_whose_output_it_reads(repo):
    add_specialist(
        repo, "dba", PLUGINS["dba"], {"name": "look", "inputs": ["developer/implementation"]}
    )
    assert repo.team().advise("Add an index on orders.total").specialists == ["developer", "dba"]


def test_a_plugin_that_always_writes_is_left_out_of_an_opinion(repo):
    add_specialist(repo, "dba", PLUGINS["dba"], {"name": "migrate", "writes": True})
    route = repo.team().advise("Is our Postgres schema sensible? Just tell me.")
    assert "dba" not in route.specialists
    assert any(reason.startswith("dba is left out") for reason in route.reasons)


@pytest.mark.parametrize(
    ("routing", "fix"),
    [
        ("examples: []\nterm: [sql]", "did you mean 'terms'?"),
        ("modes:\n  defualt: sql", "did you mean 'default'?"),
        ("terms: [sql]\nthreshold: 7", "change the value"),
        ("terms: [sql]\nexamples: a: b", "not valid YAML"),
    ],
)
def test_a_broken_routing_file_is_reported_and_the_description_is_used(repo, routing, fix):
    add_specialist(repo, "dba", PLUGINS["dba"], routing=routing)
    team = repo.team()
    assert "dba" in team.advise("Partition the Postgres tables").specialists
    [warning] = [warning for warning in team.warnings if "routing.yaml:2" in warning]
    assert fix in warning


def test_learned_weights_work_in_any_specialists_folder(repo):
    add_specialist(repo, "guard", "Helps.")
    for name in ("routing.yaml", "routing-weights.yaml"):
        shutil.copy(ROOT / "specialists/security" / name, repo.root / ".asdt/specialists/guard")
    assert "guard" in repo.team().advise("Strangers can guess our download links").specialists


# A Team always has the bundled specialists, so a smaller team needs the advisor itself.
@pytest.mark.parametrize("ids", [[], ["security"], ["qa", "ux"], ["developer", "pm"]])
def test_any_subset_of_specialists_can_be_routed_among(repo, ids):
    installed = repo.team().specialists
    route = Advisor({id: installed[id] for id in ids}, lambda _: []).route("Rename the sort flag")
    assert len(route.specialists) == min(len(ids), 1)
    assert set(route.specialists) <= set(ids)
    assert route.unsure == ("developer" not in ids)


ANSWER = {
    "specialists": ["developer", "Architect"],
    "reason": "It is new.",
    "complexity": "complex",
}


@pytest.mark.parametrize(
    "reply", [call("submit", **ANSWER), f"Here you are:\n```json\n{json.dumps(ANSWER)}\n```"]
)
def test_the_fast_models_answer_is_checked_and_ordered(repo, reply):
    provider = ScriptedProvider([reply])
    provider.models = asdt.Models(default="big", fast="small")
    route = repo.team(provider).advise(f"Add an exporter that uses {TOKEN}")
    assert (route.specialists, route.complexity) == (["architect", "developer"], "complex")
    assert route.reasons[0] == "the model says: It is new."
    assert route.usage.calls == 1
    [conversation] = provider.conversations
    assert conversation.model == "small"
    assert TOKEN not in conversation.prompt


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        ({"specialists": ["developer", "wizard"]}, "'wizard', which is not installed"),
        ({"specialists": []}, "named no specialists"),
        ({"specialists": "developer"}, "named no specialists"),
        ("I would ask a developer.", "no usable JSON"),
        (asdt.Reply(text='{"specialists": ["ux"]}', stop="cut_off"), "cut off"),
        (ProviderError("no route to host"), "no route to host"),
    ],
)
def test_an_unusable_answer_gives_the_offline_route_and_says_so(repo, reply, why):
    team = repo.team(ScriptedProvider([reply]))
    route = team.advise("add password reset")
    assert route.specialists == team.advise("add password reset", offline=True).specialists
    assert route.reasons[-1].startswith("routed offline")
    assert why in route.reasons[-1]


def test_offline_calls_no_model_and_a_stub_gives_the_offline_route(repo):
    provider = StubProvider()
    team = repo.team(provider)
    offline = team.advise("add password reset", offline=True)
    assert provider.calls == []
    assert team.advise("add password reset").specialists == offline.specialists
    assert len(provider.calls) == 1


def test_the_model_cannot_overrule_a_request_to_change_nothing(repo):
    provider = ScriptedProvider([{"specialists": ["developer"], "changes_files": True}])
    route = repo.team(provider).advise("Why does the export crash? Change nothing.")
    assert route.modes == {"developer": "plan"}
