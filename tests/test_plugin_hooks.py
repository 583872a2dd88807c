"""A plugin's tools for the model, and its checks on a step's edits."""

import pytest
from agents import GOOD, Agent, on_branch, set_up
from helpers import DONE, TOKEN, call, outcomes, plugin

import asdt
from asdt.testing import ScriptedProvider

SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}, "share": {"type": "number"}}}


def tool(function, name="peek", schema=SCHEMA):
    definition = asdt.Tool(name=name, description="Shows a file.", schema=schema)
    return plugin(tools=[asdt.ModelTool(definition, function)])


def peek(files, path, share=1):
    return f"{share} of {files.read(path)}"


def run(repo, *plugins, calls=(), **options):
    repo.specialist("solo", "look")
    provider = ScriptedProvider([*calls, DONE])
    team = repo.team(provider, plugins=plugins)
    result = team.run("solo", "look around", **options)
    turns = provider.conversations[-1].turns if provider.conversations else ()
    return team, result, [each for turn in turns for each in turn.results]


def test_a_tools_reads_are_replayed_for_reuse(repo):
    calls = [call("peek", path="a.py", share=0.5)]
    assert run(repo, tool(peek), calls=calls)[2][0].text == "0.5 of A = 1\n"
    repo.write({"b.py": "B = 3\n"})
    assert outcomes(run(repo, tool(peek))[1]) == {"look": "reused"}
    repo.write({"a.py": "A = 2\n"})
    (step,) = run(repo, tool(peek), calls=calls)[1].steps
    assert (step.outcome, step.detail) == ("ran", "the tool peek now gives another result")
    assert run(repo)[1].steps[0].detail == "the tool peek is no longer installed"


def test_a_tool_shows_no_secret_and_nothing_outside_the_repository(repo):
    repo.write({".env": "PASSWORD=plain", "c.py": f"KEY = '{TOKEN}'\n" + "# more\n" * 9_000})
    calls = [call("peek", path=path) for path in (".env", "../outside", "c.py")]
    secrets, outside, long = run(repo, tool(peek), calls=calls)[2]
    assert (secrets.is_error, outside.is_error, long.is_error) == (True, True, False)
    assert (TOKEN in long.text, long.text.endswith("[cut; ask for less]")) == (False, True)


@pytest.mark.parametrize(
    ("function", "message"), [(lambda _: 1 / 0, "ZeroDivisionError"), (lambda _: 7, "not text")]
)
def test_a_failing_tool_is_named_to_the_model_and_the_user(repo, function, message):
    events = []
    team, result, (answer,) = run(
        repo, tool(function), calls=[call("peek")], on_event=events.append
    )
    assert (result.status, answer.is_error, message in answer.text) == ("completed", True, True)
    assert [event.detail for event in events if event.kind == "notice"] == team.warnings
    assert "the tool peek failed" in team.warnings[0]


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (tool(peek, "read_file"), "that name is taken"),
        (tool(peek, "two words"), "a name of a-z"),
        (tool(peek, schema={}), "needs `type: object`"),
        (plugin(tools={"peek": peek}), "a list of asdt.ModelTool"),
        (plugin(gate_checks=[peek]), "a list of asdt.GateCheck"),
    ],
)
def test_a_faulty_offer_is_reported_and_asdts_own_tools_still_work(repo, faulty, message):
    team, _, (answer,) = run(repo, faulty, calls=[call("read_file", path="a.py")])
    assert answer.text == "1|A = 1"
    assert message in team.warnings[0]


def deliver_with(repo, agent, check):
    set_up(repo)
    plugins = [plugin(gate_checks=[asdt.GateCheck("style", check)])]
    team = repo.team(agent, trusted=True, plugins=plugins)
    return team.deliver("raise X to two", complexity="simple", yes=True)


def test_a_gate_checks_fault_goes_back_to_the_model_and_is_never_committed(repo):
    seen, feedback = [], []

    def check(edits):
        seen.extend(edits.changed)
        return [f"{file.path} prints" for file in edits.changed if "print" in file.after]

    def mend(worktree, _):
        feedback.append(agent.feedback)
        worktree.write(GOOD)

    agent = Agent({"src/x.py": "print(2)\r\n"}, mend)
    result = deliver_with(repo, agent, check)

    assert (result.status, len(result.commits)) == ("completed", 1)
    assert seen[0] == asdt.EditedFile("src/x.py", "X = 1\n", "print(2)\n")
    assert "style: src/x.py prints" in feedback[0]
    assert on_branch(repo, result, "src/x.py") == GOOD["src/x.py"]


def test_nothing_passes_a_gate_check_that_crashes(repo):
    result = deliver_with(repo, Agent(GOOD), lambda _: 1 / 0)
    assert (result.status, result.commits) == ("blocked", [])
    assert "the gate check 'style' failed to run (ZeroDivisionError" in "".join(result.open_items)
