"""A step can run for as long as it needs: past a full window, a busy server or an interruption."""

import json

import pytest
from agents import task_text
from helpers import DONE, TOKEN, call

import asdt
from asdt.testing import ScriptedProvider

PAGES = {f"m{n}.py": "".join(f"value_{n}_{i} = {i}\n" for i in range(300)) for n in range(120)}
READ_A, EDIT_A = call("read_file", path="a.py"), call("edit_file", path="a.py", old="1", new="2")


@pytest.fixture(autouse=True)
def project(repo):
    repo.specialist("worker", {"name": "edit", "writes": True})


def run(repo, provider, settings=None, **options):
    return repo.team(provider, settings=settings).run("worker", "change A", **options)


class Reader:
    """Reads one file a turn, on a server whose window holds `window` tokens of 2.5 characters."""

    models = asdt.Models(default="reader")

    def __init__(self, files, window, *, names_limit=True, counts=True, notes="I read a lot."):
        self.unread, self.window = list(files), window
        self.names_limit, self.counts, self.notes = names_limit, counts, notes
        self.requests, self.refused, self.summaries = [], 0, 0

    def reply(self, conversation):
        turns = ([t.reply.native, [r.text for r in t.results]] for t in conversation.turns)
        request = conversation.prompt + "".join(map(json.dumps, turns))
        if (tokens := int(len(request) / 2.5)) > self.window:
            self.refused += 1
            limit = self.window if self.names_limit else None
            raise asdt.ContextTooLong("prompt is too long", limit=limit)
        usage = asdt.Usage(calls=1, input_tokens=tokens * self.counts)
        if len(conversation.tools) == 1:
            self.summaries += 1
            return asdt.Reply(text=self.notes and json.dumps({"notes": self.notes}), usage=usage)
        self.requests.append(request)
        if not self.unread:
            return asdt.Reply(text=json.dumps(DONE), usage=usage)
        read = call("read_file", path=self.unread.pop(0))
        return asdt.Reply(tool_calls=(read,), usage=usage, native=read.arguments)


@pytest.mark.parametrize("counts", [True, False])
def test_old_output_is_dropped_before_the_window_is_full(repo, counts):
    repo.write(PAGES)
    reader = Reader(list(PAGES)[:30], 30_000, counts=counts)

    result = run(repo, reader, {"provider": {"context_window": 30_000}})

    assert (result.status, reader.refused, reader.summaries) == ("completed", 0, 0)
    last = reader.requests[-1]
    assert '"m0.py"' in last
    assert "value_0_150 " not in last
    assert "value_29_150 " in last
    pairs = zip(reader.requests, reader.requests[1:], strict=False)
    assert 1 <= sum(not later.startswith(earlier) for earlier, later in pairs) <= 4


@pytest.mark.parametrize(("notes", "kept"), [("I read a lot.", "I read a lot."), ("", "left out")])
def test_a_record_that_is_still_too_long_is_summarised(repo, notes, kept):
    repo.write(PAGES)
    reader = Reader(PAGES, 12_000, notes=notes)
    result = run(repo, reader, {"provider": {"context_window": 12_000}})
    assert (result.status, reader.refused) == ("completed", 0)
    assert result.usage.calls == len(reader.requests) + reader.summaries > len(reader.requests)
    assert kept in reader.requests[-1]
    assert '"m0.py"' not in reader.requests[-1]


@pytest.mark.parametrize("names_limit", [True, False])
def test_a_prompt_that_the_server_refuses_is_shortened_and_sent_again(repo, names_limit):
    repo.write(PAGES)
    reader = Reader(list(PAGES)[:30], 16_000, names_limit=names_limit)
    assert (run(repo, reader).status, reader.refused) == ("completed", 1)

    repo.write({"m0.py": "changed\n"})  # a read that was compacted away still counts
    assert run(repo, Reader([], 16_000)).steps[-1].detail == "m0.py changed"


def test_a_folders_instructions_come_again_once_they_are_compacted_away(repo):
    repo.specialist("worker", {"name": "context", "inline": "platform-context"}, "edit")
    pages = {f"pkg/{name}": text for name, text in list(PAGES.items())[:20]}
    repo.write(pages | {"pkg/AGENTS.md": "Intro. " * 60 + "Never use tabs. " + "More. " * 60})
    reader = Reader(pages, 20_000)
    run(repo, reader, {"provider": {"context_window": 20_000}})
    first, second, *_ = (request for request in reader.requests if "Work so far" in request)
    assert ("Never use tabs." in first, "Never use tabs." in second) == (False, True)


def test_a_brief_that_nearly_fills_the_window_is_not_compacted_on_every_turn(repo):
    files = {f"s{n}.py": f"S = {n}\n" for n in range(10)}
    repo.write(files | {".asdt/specialists/worker/edit.md": "Do it well. " * 4_000})
    reader = Reader(files, 24_000)
    assert run(repo, reader, {"provider": {"context_window": 24_000}}).status == "completed"
    assert "Work so far" not in reader.requests[-1]


def test_an_agents_token_counts_are_not_taken_for_its_window(repo):
    agent = ScriptedProvider([asdt.Reply(text="Hm.", usage=asdt.Usage(input_tokens=10**6)), DONE])
    agent.has_own_tools = True
    run(repo, agent)
    assert [len(each.turns) for each in agent.conversations] == [0, 1]


def test_a_brief_that_cannot_fit_names_the_setting(repo):
    reader = Reader([], 10)
    result = run(repo, reader)
    assert (result.status, reader.refused) == ("failed", 1)
    assert "lower context.budget" in result.stops[0].text


@pytest.mark.parametrize("ending", [asdt.ProviderError("down"), KeyboardInterrupt(), None])
def test_an_interrupted_step_continues_from_its_last_turn(repo, ending):
    first = ScriptedProvider([READ_A, call("read_file", path="b.py"), EDIT_A, ending])
    try:
        assert run(repo, first, max_calls=None if ending else 3).status in ("failed", "blocked")
    except KeyboardInterrupt:
        assert isinstance(ending, KeyboardInterrupt)

    result = run(repo, second := ScriptedProvider([DONE]))

    (resumed,) = second.conversations
    assert resumed.prompt == first.conversations[0].prompt
    assert [turn.results[0].text for turn in resumed.turns] == [
        "1|A = 1",
        "1|B = 2",
        "Edited a.py.",
    ]
    assert not any(turn.feedback for turn in resumed.turns)
    assert result.artifacts["worker/edit"].payload["changed_files"] == ["a.py"]

    repo.write({"b.py": "B = 3\n"})
    third = ScriptedProvider([DONE])
    assert run(repo, third).steps[-1].detail == "b.py changed"
    assert third.conversations[0].turns == ()


def test_a_resumed_step_is_told_what_changed_meanwhile(repo):
    run(repo, ScriptedProvider([call("read_file", path="b.py"), EDIT_A]))
    repo.write({"a.py": "A = 7\n", "b.py": "B = 3\n"})
    run(repo, second := ScriptedProvider([DONE]))
    feedback = second.conversations[0].turns[-1].feedback
    assert "b.py changed; a.py is not as you left it" in feedback


@pytest.mark.parametrize("options", [{"fresh": True}, {"note": "do it another way"}])
def test_a_fresh_or_corrected_step_starts_again(repo, options):
    run(repo, ScriptedProvider([READ_A]))
    run(repo, second := ScriptedProvider([DONE]), **options)
    assert second.conversations[0].turns == ()
    assert "Work so far" not in second.conversations[0].prompt


@pytest.mark.parametrize(
    ("reply", "model"),
    [
        (asdt.Reply(tool_calls=(READ_A,), native=object()), "scripted"),
        (asdt.Reply(text=f"The key is {TOKEN}", tool_calls=(READ_A,)), "scripted"),
        (asdt.Reply(tool_calls=(READ_A,)), "another"),
    ],
)
def test_turns_that_cannot_be_sent_again_come_back_as_text(repo, reply, model):
    run(repo, ScriptedProvider([reply]))
    second = ScriptedProvider([DONE])
    second.models = asdt.Models(default=model)
    run(repo, second)
    assert second.conversations[0].turns == ()
    assert "1|A = 1" in second.conversations[0].prompt
    assert not any(
        TOKEN.encode() in file.read_bytes() for file in repo.root.glob(".git/asdt/*.db*")
    )


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(
        "asdt.system.command_runner.CommandRunner.sleep", lambda _, s: seconds.append(s)
    )
    return seconds


def test_a_busy_server_is_tried_for_minutes_and_the_error_names_the_settings(repo, waits):
    result = run(repo, ScriptedProvider([asdt.TransientError("overloaded")] * 20))
    assert (result.status, len(waits)) == ("failed", 9)
    assert 240 < sum(waits) < 300
    assert "overloaded; gave up after 10 tries" in result.stops[0].text
    assert "execution.tries" in result.stops[0].text


def test_retries_follow_the_settings_and_the_servers_own_wait(repo, waits):
    errors = [asdt.TransientError("busy"), asdt.TransientError("busy", retry_after=90)]
    settings = {"execution": {"tries": 3, "retry_delay": 5}}
    assert run(repo, ScriptedProvider([*errors, DONE]), settings).status == "completed"
    assert (5 <= waits[0] <= 6, waits[1]) == (True, 90)

    result = run(
        repo, ScriptedProvider([asdt.TransientError("quota", retry_after=7_200)]), fresh=True
    )
    assert (len(waits), "a wait of 120 minutes" in result.stops[0].text) == (2, True)


def test_a_refusal_is_shown_and_another_configured_model_answers(repo):
    provider = ScriptedProvider([READ_A, asdt.Reply(stop="refused", text="cyber policy"), DONE])
    provider.models = asdt.Models(default="usual", strong="strong")

    result = run(repo, provider)

    assert [each.model for each in provider.conversations] == ["usual", "usual", "strong"]
    assert "1|A = 1" in provider.conversations[-1].prompt
    assert (result.status, result.artifacts["worker/edit"].model) == ("completed", "strong")
    assert "usual declined (cyber policy)" in result.open_items[0]
    assert run(repo, provider).steps[-1].outcome == "reused"


def test_a_refusal_by_every_model_fails_with_its_details(repo):
    provider = ScriptedProvider([asdt.Reply(stop="refused", text="cyber policy")] * 3)
    provider.models = asdt.Models(default="usual", fast="fast", strong="usual")
    result = run(repo, provider)
    assert (result.status, len(provider.calls)) == ("failed", 2)
    assert "declined (cyber policy)" in result.stops[0].text


def test_every_call_in_a_replys_text_is_answered_or_named(repo):
    written = [
        f'<tool_call>{{"name": "read_file", "arguments": {{"path": "{name}"}}}}</tool_call>'
        for name in ("a.py", "b.py")
    ]
    beside = asdt.Reply(text=written[0], tool_calls=(call("list_files"),))
    run(repo, provider := ScriptedProvider(["".join(written), beside, DONE]))
    both, mixed = provider.conversations[-1].turns
    assert both.feedback == "1|A = 1\n1|B = 2"
    assert "`read_file` in your text was not run" in mixed.feedback


def test_an_answer_waits_for_an_edit_that_was_left_in_the_text(repo):
    def written(edit):
        return (
            f"<tool_call>{json.dumps({'name': edit.name, 'arguments': edit.arguments})}</tool_call>"
        )

    edit_b, submit = call("edit_file", path="b.py", old="2", new="3"), call("submit", **DONE)
    missed = asdt.Reply(text=written(edit_b), tool_calls=(EDIT_A, submit))
    echoed = asdt.Reply(text=written(edit_b), tool_calls=(edit_b, submit))
    result = run(repo, provider := ScriptedProvider([missed, echoed]))
    assert "`edit_file` in your text was not run" in provider.conversations[-1].turns[0].feedback
    assert result.artifacts["worker/edit"].payload["changed_files"] == ["a.py", "b.py"]


@pytest.mark.parametrize(
    "reply",
    [
        lambda n: f'Try {n}.\n<tool_call>{{"name": "list_files", "arguments": {{}}}}</tool_call>',
        lambda n: [call("read_file", path="missing.py"), call("submit", **DONE)],
    ],
)
def test_a_model_that_goes_round_in_circles_is_stopped(repo, reply):
    result = run(repo, provider := ScriptedProvider(map(reply, range(20))))
    assert ("repeated an earlier call" in result.stops[0].text, len(provider.calls)) == (True, 4)


def test_a_task_that_uses_all_its_turns_without_an_edit_is_not_tried_again(repo):
    repo.write({".asdt/tasks/look.md": task_text(Suggested_Roles="- worker")} | PAGES)
    repo.commit()
    reader = Reader(PAGES, 1_000_000)
    result = repo.team(reader, settings={"execution": {"max_turns": 5}}).tasks.run("look")
    assert (result.status, len(reader.requests), result.stops[0].kind) == ("blocked", 5, "budget")
