"""Tool calls and payloads that a model writes as text, or that a server hands over as strings."""

# ruff: noqa: E501  (each form is easier to check on one line)

import json

import pytest
from helpers import DONE

import asdt
from asdt.testing import ScriptedProvider

EDIT = {"path": "a.py", "old": "1", "new": "2"}
ARGUMENTS = json.dumps(EDIT)
CALL = json.dumps({"name": "edit_file", "arguments": EDIT})
DRAFT = CALL.replace('"2"', '"999  # a longer draft"')
BAR = "\uff5c"


def tags(template, **arguments):
    return "\n".join(template.format(key, value) for key, value in (EDIT | arguments).items())


def qwen(**arguments):
    parameters = tags("<parameter={}>\n{}\n</parameter>", **arguments)
    return f"<tool_call>\n<function=edit_file>\n{parameters}\n</function>\n</tool_call>"


@pytest.fixture
def run(repo):
    repo.specialist("writer", {"name": "edit", "writes": True})

    def run(first):
        """Return the result, and what the model was told after its first reply."""
        provider = ScriptedProvider([asdt.Reply(text=first) if type(first) is str else first, DONE])
        result = repo.team(provider=provider).run("writer", "a request")
        turns = provider.conversations[-1].turns
        return result, "".join(t.feedback + "".join(r.text for r in t.results) for t in turns)

    return run


FORMS = {
    "hermes": f"I will edit.\n<tool_call>\n{CALL}\n</tool_call>",
    "fenced": f"```json\n{CALL}\n```",
    "llama": "<|python_tag|>" + CALL.replace("arguments", "parameters"),
    "llama tags": f"<function=edit_file>{ARGUMENTS}</function>",
    "openai": json.dumps({"tool_calls": [{"function": {"name": "edit_file", "arguments": ARGUMENTS}}]}),
    "qwen": qwen(),
    "qwen, crlf": qwen().replace("\n", "\r\n").removeprefix("<tool_call>"),
    "invoke": '<minimax:tool_call><invoke name="edit_file">' + tags('<parameter name="{}">{}</parameter>') + "</invoke></minimax:tool_call>",
    "dsml": ('<|DSML|tool_calls>\n<|DSML|invoke name="edit_file">' + tags('<|DSML|parameter name="{}" string="true">{}</|DSML|parameter>') + "</|DSML|invoke>").replace("|", BAR),
    "deepseek": f"<|tool▁calls▁begin|><|tool▁call▁begin|>edit_file<|tool▁sep|>{ARGUMENTS}<|tool▁call▁end|><|tool▁calls▁end|>".replace("|", BAR),
    "glm": "<tool_call>edit_file\n" + tags("<arg_key>{}</arg_key>\n<arg_value>{}</arg_value>") + "</tool_call>",
    "mistral": f"[TOOL_CALLS]edit_file[ARGS]{ARGUMENTS}",
    "mistral list": f"[TOOL_CALLS] [{CALL}]",
    "kimi": f"<|tool_calls_section_begin|><|tool_call_begin|>functions.edit_file:0<|tool_call_argument_begin|>{ARGUMENTS}<|tool_call_end|><|tool_calls_section_end|>",
    "harmony": f"<|channel|>analysis<|message|>{DRAFT}<|end|><|start|>assistant<|channel|>commentary to=functions.edit_file <|constrain|>json<|message|>{ARGUMENTS}<|call|>",
    "own tags": "<edit_file>\n" + tags("<{0}>{1}</{0}>") + "\n</edit_file>",
    "python": """[edit_file(path="a.py", old='1', new="2")]""",
    "after thinking": f"<think>\n{DRAFT}\nNo.</think>\n{CALL}",
    "after unopened thinking": f'{qwen(new="9")} or {{"name": "edit\n</think>\n{qwen()}',
    "after an example": f"I could send {DRAFT}, but instead:\n<tool_call>{CALL}</tool_call>",
}  # fmt: skip


@pytest.mark.parametrize("form", FORMS)
def test_a_call_in_text_is_run(run, repo, form):
    _, told = run(FORMS[form])
    assert repo.read("a.py") == "A = 2\n", told


def test_each_of_several_calls_is_run(run, repo):
    result, _ = run(f"{qwen()}\n{qwen(old='A', new='B')}\n{json.dumps({'summary': 'both'})}")
    assert repo.read("a.py") == "B = 2\n"
    assert result.artifacts["writer/edit"].payload["summary"] == "both"


@pytest.mark.parametrize("write", [qwen, lambda new: CALL.replace('"2"', json.dumps(new))])
def test_markup_inside_an_argument_stays_text(run, repo, write):
    new = '"</think> <think> <function=search> [TOOL_CALLS]"'
    run(write(new=new))
    assert repo.read("a.py") == f"A = {new}\n"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (f"<think>{CALL}</think>", "all thinking"),
        (f"<think>{qwen()}\n<TASK_COMPLETE>", "all thinking"),
        (qwen().partition("</function>")[0], "cannot be read"),
        (f"{qwen()}<tool_call>{CALL[:-9]}", "cannot be read"),
        (f"<|tool_call>call:edit_file{{path:a.py}}<tool_call|>\n{json.dumps(DONE)}", "cannot be"),
        (f"Either {DRAFT} or {CALL}", "cannot be read"),
        ('<tool_call>{"name": "bash", "arguments": {"run": "ls"}}', "no tool 'bash'"),
        (asdt.ToolCall(name="edit_file", arguments=ARGUMENTS + '{"path": "b"}'), "not one"),
    ],
)
def test_a_call_that_is_not_run_is_sent_back_with_the_reason(run, repo, reply, reason):
    _, told = run(reply)
    assert reason in told
    assert repo.read("a.py") == "A = 1\n"


@pytest.mark.parametrize(
    "text",
    [
        'Here it is, with {braces}:\n```json\n{"summary": "it"}\n```\nAnything else?',
        '<tool_call>{"name": "submit", "arguments": {"summary": "it"}}</tool_call>',
        '{"name": "answer", "arguments": {"summary": "it"}}',
        '<think>{"summary": "a much longer draft"}</think>{"summary": "it"}',
        f'It parses `<tool_call>` and `<think>`, as in {CALL}.\n{{"summary": "it"}}',
        'It strips <think> and <tool_call> tags.\n{"summary": "it"}',
        '<function=submit><parameter=summary>it</parameter><parameter=points>["a"]</parameter></function>',
    ],
)  # fmt: skip
def test_a_payload_in_text_is_accepted(run, repo, text):
    result, told = run(text)
    assert (result.artifacts["writer/edit"].payload["summary"], told) == ("it", "")
    assert repo.read("a.py") == "A = 1\n"


def test_strings_become_what_the_schema_wants_and_no_more(repo):
    item = {"properties": {"n": {"type": "integer"}}, "type": "object"}
    properties = {
        "items": {"type": "array", "items": {"$ref": "#/$defs/item"}},
        "flag": {"anyOf": [{"type": "boolean"}, {"type": "null"}]},
        "level": {"enum": [1, 2]},
        "names": {"type": "array"},
        "text": {"type": "string"},
        "absent": {"type": "number"},
    }
    schema = {"type": "object", "properties": properties, "$defs": {"item": item}}
    step = {"name": "read", "schema": "schema.json"}
    repo.specialist("reader", step, files={"schema.json": json.dumps(schema)})
    sent = {"items": '[{"n": "3"}]', "flag": "True", "level": "2", "names": "['a']"}
    read = asdt.ToolCall(name="read_file", arguments={"path": "a.py", "start_line": "1"})
    provider = ScriptedProvider([read, sent | {"text": "[1]", "absent": "null"}])
    payload = repo.team(provider=provider).run("reader", "it").artifacts["reader/read"].payload
    assert payload == {"items": [{"n": 3}], "flag": True, "level": 2, "names": ["a"], "text": "[1]"}
    assert "A = 1" in provider.conversations[-1].turns[0].results[0].text
