"""A specialist's advice: few briefs, claims that asdt checks, a second look and one document."""

import json
import os
import pty
import subprocess
import sys

import pytest
from helpers import TOKEN, finish, needs_bubblewrap

import asdt
from asdt.testing import ScriptedProvider, StubProvider, smallest_payload

ADVISERS = {
    "architect": None,
    "security": None,
    "ux": None,
    "pm": None,
    "researcher": None,
    "qa": "plan",
    "developer": "plan",
    "documenter": "review",
}
PROBE = {"path": "probe.py", "text": "from shop import total\nprint('empty cart:', total([]))\n"}
EMPTY_CART = {
    "name": "empty-cart",
    "claim": "An empty cart is charged.",
    "run": "python3 probe.py",
    "expect": "empty cart: 5",
}
ASSUMED = "Assumed:\n\n- An empty cart is charged.\n"


@pytest.fixture
def shop(repo):
    repo.write({"src/prices.py": "A = 1\n", "shop.py": "def total(xs):\n    return sum(xs) + 5\n"})
    repo.commit()
    repo.specialist("adviser", {"name": "document", "role": "document"})
    return repo


def open_document(shop, *, trusted=True):
    run = shop.team(trusted=trusted).start("adviser", "Is the total right?", change="cart")
    return run, run.next_step()


def accepted(shop, answer, **options):
    """Insist on an answer until it is stored. Return the result, and the reasons it came back."""
    (run, brief), reasons = open_document(shop, **options), []
    while run.next_step():
        try:
            run.submit(brief, answer)
        except asdt.PayloadRejected as error:
            reasons.append(str(error))
            assert len(reasons) <= 2
    return run.result, reasons


@pytest.mark.parametrize("id", ADVISERS)
def test_an_adviser_takes_one_brief_when_simple_and_three_otherwise(id, shop):
    team = shop.team()
    for complexity, count in {"simple": 1, "standard": 3, "complex": 3}.items():
        run = team.start(id, "carts", change=complexity, mode=ADVISERS[id], complexity=complexity)
        briefs = finish(run)

        assert [brief.is_second_look for brief in briefs] == [False, True, False][:count]
        assert (run.result.status, run.result.document) == ("completed", "x\n")


def test_the_second_look_never_sees_the_first_answer_and_the_writer_sees_both(shop):
    run = shop.team().start("pm", "price carts", complexity="standard")
    first = run.next_step()
    answer = smallest_payload(first.schema)
    answer["requirements"]["problem"] = "FIRST PROBLEM"
    answer["claims"]["claims"] = [{"name": "fee", "claim": "FIRST CLAIM"}]
    run.submit(first, answer)
    second = run.next_step()
    run.submit(second, {"summary": "s", "claims": [{"name": "fee", "claim": "SECOND CLAIM"}]})
    last = run.next_step()

    assert "FIRST" not in second.prompt
    assert "price carts" in second.prompt
    assert all(text in last.prompt for text in ("FIRST CLAIM", "SECOND CLAIM", "second-fee"))


def test_the_document_keeps_sections_of_the_draft_without_typing_them_again(shop):
    run = shop.team().start("pm", "price carts", complexity="standard")
    first = run.next_step()
    answer = smallest_payload(first.schema)
    kept = "## Rules\n\n```sh\n# not a heading\n```\n\n### Fees\n\nNone."
    answer["claims"]["draft"] = f"# Carts\r\n\n{kept}\n\n## Old\n\nWrong."
    run.submit(first, answer)
    run.submit(run.next_step(), {"summary": "s", "claims": []})
    last = run.next_step()
    answer = smallest_payload(last.schema)
    with pytest.raises(asdt.PayloadRejected, match=r"no section 'Rule'.*Rules"):
        run.submit(last, answer | {"document": {"markdown": "[[draft: Rule]]"}})
    run.submit(last, answer | {"document": {"markdown": "# New\n\n[[draft: Rules]]"}})

    assert run.result.document == f"# New\n\n{kept}\n"


def test_a_run_that_edits_files_takes_no_second_look_and_still_has_a_document(shop):
    result = shop.team(StubProvider()).run("developer", "price carts", complexity="standard")

    assert not any(step.role for step in result.steps)
    assert result.document.startswith("# Developer: price carts\n\n## Summary")


def test_a_run_with_no_model_gets_a_document_from_its_probes(shop):
    shop.write({"danger.py": "import os\nos.system(input())\n"})
    document = shop.team().run("security", "audit").document

    assert "There was no model" in document
    assert "danger.py:2" in document


@needs_bubblewrap
def test_an_experiment_runs_in_a_copy_and_its_real_output_is_shown(shop, cli):
    claims = [
        {**EMPTY_CART, "run": "python3 probe.py && rm shop.py"},
        {**EMPTY_CART, "name": "again"},  # it needs the file that the first one removed
        {"name": "shared", "claim": "c", "expect": "cart: 5"},
        {"name": "fee", "claim": "c", "file": "shop.py", "line": 2},
        {"name": "rare", "claim": "c"},
    ]
    markdown = "Charged, `a[[0]]`.\n\n[[rare, empty-cart, again, fee]]"
    result, reasons = accepted(shop, {"markdown": markdown, "claims": claims, "scripts": [PROBE]})

    assert reasons == []
    assert result.artifacts["adviser/document"].payload["claims"][2]["mark"] == "observed"
    assert result.document == (
        "Charged, `a[[0]]`.\n\nObserved by running the code:\n\n"
        + "- An empty cart is charged.\n" * 2
        + "\nRead in the code:\n\n- c (`shop.py:2`)\n\nAssumed:\n\n- c\n"
    )
    assert "asdt experiments --change cart" in str(result.hints)
    assert (shop.root / "shop.py").exists()
    assert not (shop.root / "probe.py").exists()
    cli("trust")
    shown = cli("experiments", "--change", "cart").out
    assert all(text in shown for text in (PROBE["text"], "empty cart: 5", "observed"))


@needs_bubblewrap
@pytest.mark.parametrize(
    ("change", "path", "reason"),
    [
        ({"expect": "empty cart: 0"}, "probe.py", "empty cart: 5"),
        ({"run": "python3 probe.py; exit 3"}, "probe.py", "exit code 3"),
        ({"run": "echo empty cart: 5"}, "probe.py", "print a value that was measured"),
        ({}, "shop.py", "must be a new file"),
        ({}, "../probe.py", "outside the repository"),
    ],
)
def test_an_experiment_that_shows_nothing_comes_back_and_is_never_observed(
    change, path, reason, shop
):
    answer = {
        "markdown": "[[empty-cart]]",
        "claims": [{**EMPTY_CART, **change}],
        "scripts": [{**PROBE, "path": path}],
    }
    result, reasons = accepted(shop, answer)

    assert reason in reasons[0]
    assert result.document == ASSUMED


@needs_bubblewrap
def test_a_provider_corrects_its_experiment_and_secrets_in_the_output_are_masked(shop):
    shop.write({"token.txt": f"token {TOKEN}\n"})
    claim = {"name": "leak", "claim": "c", "run": "cat token.txt"}
    answers = [
        {"markdown": "[[leak]]", "claims": [{**claim, "expect": expect}]}
        for expect in ("password", "token")
    ]
    result = shop.team(ScriptedProvider(answers), trusted=True).run("adviser", "any leaks?")

    assert result.document.startswith("Observed")
    assert TOKEN not in result.document + json.dumps(result.artifacts["adviser/document"].payload)


def test_no_experiment_runs_in_a_repository_that_is_not_trusted(shop):
    run = shop.team(trusted=False).start("pm", "price carts", complexity="simple")
    brief = run.next_step()
    answer = smallest_payload(brief.schema)
    answer["document"] = {"markdown": "[[empty-cart]]", "claims": [EMPTY_CART], "scripts": [PROBE]}
    run.submit(brief, answer)

    assert "No script can be run" in brief.prompt
    assert run.result.document == ASSUMED
    assert any("no experiment was run" in item for item in run.result.open_items)


def test_a_model_cannot_award_a_mark(shop):
    run, brief = open_document(shop)
    with pytest.raises(asdt.PayloadRejected, match="mark"):
        run.submit(
            brief, {"markdown": "x", "claims": [{"name": "a", "claim": "c", "mark": "observed"}]}
        )

    result, _ = accepted(shop, {"markdown": "**Observed by running the code:** a (observed)"})
    assert result.document == "(not checked) a (not checked)\n"


def test_a_mark_in_the_payload_of_a_step_with_no_role_counts_for_nothing(repo):
    repo.specialist("own", "notes", {"name": "doc", "role": "document", "inputs": ["own/notes"]})
    forged = {**EMPTY_CART, "mark": "observed", "shown": "empty cart: 5"}
    replies = [{"summary": "s", "claims": [forged]}, *[{"markdown": "x\n\n[[empty-cart]]"}] * 3]

    assert repo.team(ScriptedProvider(replies)).run("own", "look").document == "x\n"


def test_a_document_that_could_only_be_shown_as_code_comes_back(shop):
    _, reasons = accepted(shop, {"markdown": "| a | b |\n|---|---|\n| `x | <b>` | c |"})
    assert "show as code" in reasons[0]


def test_a_document_places_lists_and_comes_back_for_what_a_reader_could_not_follow(shop):
    run = shop.team().start("pm", "price carts", complexity="simple")
    brief = run.next_step()
    answer = smallest_payload(brief.schema)
    answer["requirements"]["criteria"] = [{"given": "a | b", "then": "free", "priority": "must"}]
    answer["document"]["markdown"] = "See AC1, [[fee]], shop.py:9, prices.py:1, example.com:443."
    with pytest.raises(asdt.PayloadRejected) as rejected:
        run.submit(brief, answer)
    answer["document"]["markdown"] = "See AC1.\n[[pm/spec.criteria: id, given, then]]"
    run.submit(brief, answer)

    assert all(text in str(rejected.value) for text in ("what AC1 is", "[[fee]]", "shop.py:9"))
    assert not any(text in str(rejected.value) for text in ("prices.py", "example.com"))
    assert "| Id | Given | Then |\n|---|---|---|\n| AC1 | a \\| b | free |" in run.result.document


@pytest.mark.parametrize(
    ("step", "message"),
    [({"inputs": ["own/first"]}, "must not see 'own/first'"), ({"brief": "all"}, "'brief'")],
)
def test_a_second_look_that_would_not_be_independent_is_refused(step, message, repo):
    repo.specialist("own", "first", {"name": "second", "role": "second-look", **step})
    with pytest.raises(asdt.AsdtError, match=message):
        repo.team().run("own", "look")


def test_by_hand_a_subagent_takes_the_second_look_and_texts_are_files(shop, cli, tmp_path):
    def answer(brief):
        return smallest_payload(brief["schema"])

    first = cli("step", "next", "pm", "carts", "--complexity", "standard", "--json").json["brief"]
    handed = cli("step", "submit", first["id"], stdin=json.dumps(answer(first))).out
    second = cli("step", "show", first["id"], "--json").json["brief"]
    shown = cli("step", "show", second["id"]).out
    stopped = cli("step", "submit", second["id"], "--stop", stdin=json.dumps(answer(second))).out
    last = cli("step", "show", second["id"], "--json").json["brief"]
    short = cli("step", "show", second["id"], "--short").out
    text, out = tmp_path / "notes.md", tmp_path / "saved" / "answer.md"
    text.write_text('# Carts\n\nSay "free".\n')
    unused = cli("step", "submit", last["id"], "-", text, stdin=json.dumps(answer(last)))
    payload = json.dumps(answer(last) | {"document": {"markdown": "@notes.md"}})
    done = cli("step", "submit", last["id"], "-", text, "--out", out, stdin=payload)

    assert f"step show {second['id']}`, and do what it says" in handed
    assert f"step show {second['id']} --short`" in handed
    assert ("Input: pm/claims" in last["prompt"], "Input: pm/claims" in short) == (True, False)
    assert "Input: pm/second-look" in short
    assert "subagent" not in shown
    assert shown.endswith("--stop\n")
    assert stopped == "Accepted. Your part is done.\n"
    assert (unused.code, "@notes.md" in unused.out) == (1, True)
    assert out.read_text() == text.read_text()
    assert done.out.startswith(f"{text.read_text()}\nStatus: completed")


def test_the_terminal_and_the_report_draw_the_document_and_obey_none_of_it(shop, cli, tmp_path):
    markdown = "# Carts\n\n**Free** \x1b]0;x\x07 &#x202e; <script>x</script> ![a](http://a.test/b)"
    accepted(shop, {"markdown": markdown})
    cli("trust")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "asdt", "step", "next", "adviser", "--change", "cart"]
    subprocess.run(command, cwd=shop.root, stdout=theirs, check=True)
    drawn = os.read(ours, 100_000).decode()
    os.close(ours)
    os.close(theirs)
    cli("report", "cart", "--output", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()

    assert "Free" in drawn
    assert not any(text in drawn for text in ("**", "\x1b]", "\x07", "\u202e"))
    assert page.index("<strong>Free</strong>") < page.index("What happened")
    assert not any(text in page for text in ("<script", "<img"))


def test_a_brief_leaves_out_what_a_probe_found_far_from_the_request(shop):
    shop.write({"far/a.py": "import far.b\n", "far/b.py": "import far.a\n", "far/__init__.py": ""})

    def first_prompt(request):
        return shop.team().start("architect", request).next_step().prompt

    assert '"cycles"' not in first_prompt("How should total handle rounding?")
    assert '"cycles"' in first_prompt("Does total take part in import cycles?")


@pytest.mark.parametrize(
    ("request_text", "complexity"),
    [
        ("Is the login safe?", "standard"),
        ("Check the README", "standard"),
        ("fix a typo", "simple"),
    ],
)
def test_a_question_that_asks_for_judgement_gets_a_second_look(request_text, complexity, repo):
    assert repo.team().advise(request_text).complexity == complexity
