"""`specialists.<id>.model` and `.provider`."""

import pytest
import yaml
from helpers import outcomes, plugin

import asdt
from asdt.config.trust import user_folder
from asdt.files.protected import _lines_that_run_code
from asdt.testing import StubProvider

SHARED = {"type": "one", "model": "usual", "fast_model": "quick", "api_key": "shared-key"}


@pytest.fixture
def open_team(repo):
    """Opens a team with the providers `one` and `two`, and records each brief's model."""
    repo.specialist("author", "write")
    repo.specialist("critic", {"name": "read", "model": "fast"})

    class Recording(StubProvider):
        def __init__(self, settings):
            super().__init__()
            self.settings = settings
            self.models = asdt.Models(default=settings.model, fast=settings.fast_model)

        def reply(self, conversation):
            settings, brief = self.settings, conversation.brief
            open_team.asked.append((settings.type, conversation.model, settings.api_key))
            open_team.briefs.append((brief.specialist, brief.steps, conversation.model))
            return super().reply(conversation)

    def open_team(trusted=True, **options):
        plugins = [plugin(providers={"one": Recording, "two": Recording})]
        return repo.team(plugins=plugins, trusted=trusted, **options)

    open_team.asked, open_team.briefs = [], []
    return open_team


def configure_user(**settings):
    user_folder().mkdir(parents=True)
    (user_folder() / "config.yaml").write_text(yaml.safe_dump(settings))


@pytest.mark.parametrize(
    ("choice", "overrides", "expected"),
    [
        ({"model": "own"}, {}, ("one", "own", "shared-key")),
        ({"provider": "One"}, {}, ("one", "quick", "shared-key")),
        ({"provider": "two", "model": "own"}, {}, ("two", "own", "")),
        ({"provider": {"type": "two", "model": "own", "api_key": "$KEY"}}, {}, ("two", "own", "k")),
        ({"provider": {"base_url": "http://127.0.0.1:1"}}, {}, ("one", "quick", "")),
        ({"provider": "two", "model": "own"}, {"model": "flag"}, ("one", "quick", "shared-key")),
        ({"provider": "two", "model": "own"}, {"type": "one"}, ("one", "quick", "shared-key")),
        ({"model": "own"}, {"type": "one"}, ("one", "own", "shared-key")),
        ({"model": "own"}, {"type": "two"}, ("two", "", "")),
    ],
)
def test_who_answers_for_a_specialist(repo, open_team, monkeypatch, choice, overrides, expected):
    monkeypatch.setenv("KEY", "k")
    repo.configure(provider=SHARED, specialists={"critic": choice})
    open_team(settings={"provider": overrides}).run("critic", "a request")
    assert open_team.asked == [expected]


def test_a_given_provider_and_none_both_apply_to_everyone(repo, open_team):
    repo.configure(provider=SHARED, specialists={"critic": {"provider": "two", "model": "own"}})
    without = open_team(settings={"provider": {"type": "none"}}).run("critic", "a request")
    given = open_team(provider=StubProvider()).run("critic", "a request")
    assert (without.status, given.status, open_team.asked) == ("partial", "completed", [])


def test_only_the_specialist_whose_model_changed_runs_again(repo, open_team):
    def run(**specialists):
        repo.configure(provider=SHARED, specialists=specialists)
        team = open_team()
        route = asdt.Route(
            request="a request",
            specialists=["author", "critic"],
        )
        return outcomes(team.run_route(route))

    run()
    assert run(critic={"model": "own"}) == {"write": "reused", "read": "ran"}
    assert run(critic={"model": "own"}) == {"write": "reused", "read": "reused"}


def test_a_delivery_joins_only_the_steps_that_have_the_same_model(repo, open_team):
    def spec_briefs(**specialists):
        repo.configure(provider=SHARED, specialists=specialists)
        open_team.briefs.clear()
        result = open_team().deliver("add a greeting", complexity="simple", fresh=True)
        models = {(each.producer, each.model) for each in result.artifacts.values() if each.model}
        return len(open_team.briefs), models

    joined, _ = spec_briefs()
    apart, models = spec_briefs(pm={"provider": "two", "model": "own"})
    assert apart > joined
    assert {producer for producer, model in models if model == "own"} == {"pm"}
    assert {model for producer, model in models if producer == "pm"} == {"own"}


@pytest.mark.parametrize(
    "choice",
    [
        {"model": "dear"},
        {"provider": "two"},
        {"Provider": {"base_url": "http://127.0.0.1:1", "api_key": "$KEY", "timeout": "$KEY"}},
        {"provider": {"type": "command", "command": ["touch", "ran"]}},
    ],
)
def test_an_untrusted_clone_chooses_nothing(repo, open_team, choice):
    configure_user(provider=SHARED)
    repo.configure(specialists={"critic": choice})
    team = open_team(trusted=False)
    team.run("critic", "a request")
    assert open_team.asked == [("one", "quick", "shared-key")]
    assert "ignored specialists.critic." in team.warnings[0]


def test_a_later_layer_with_another_type_does_not_get_the_key(repo, open_team):
    configure_user(specialists={"critic": {"provider": SHARED}})
    repo.configure(specialists={"critic": {"provider": "two", "model": "own"}})
    open_team().run("critic", "a request")
    assert open_team.asked == [("two", "own", "")]
    with pytest.raises(asdt.ConfigError, match=r"critic has a model, but \w+ has none"):
        open_team().deliver("add a greeting")


def test_a_command_added_to_a_specialist_counts_as_a_change_that_runs_code():
    def lines(**choice):
        text = yaml.safe_dump({"specialists": {"qa": choice}})
        return "".join(_lines_that_run_code(".asdt/config.yaml", text))

    assert lines(model="own", skills=["style"]) == ""
    assert "./agent" in lines(provider={"type": "command", "command": ["./agent"]})


def test_show_and_doctor_name_the_choice_and_what_it_lacks(repo, cli, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    own = {"provider": {"type": "command", "command": ["true"]}, "model": "own"}
    broken = {"provider": {"type": "command", "api_key": "$UNSET_KEY"}}
    repo.configure(specialists={"qa": own, "ux": broken})
    assert "Model: own (command)" in cli("show", "qa").out
    assert cli("show", "qa", "--json").json["model"] == "own"
    doctor = " ".join(cli("doctor").out.split())
    assert "qa: own" in doctor
    assert "specialists.ux: provider.api_key refers to $UNSET_KEY" in doctor
