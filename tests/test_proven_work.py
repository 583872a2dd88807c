"""Deliveries, tasks and runs are done only when a test fails without them and passes with them."""

import json
import sys

import pytest
from agents import Agent, changed_on, on_branch, task_text

from asdt.engine.proof.special_cases import find_special_case
from asdt.testing import smallest_payload

REQUEST = "`page_count(21, 10)` returns 2 but should be 3"
TEST_COMMAND = f"{sys.executable} -m unittest discover -s tests"
SOURCE = "def page_count(total, per_page):\n    return total // per_page\n"
RIGHT = {"pages.py": SOURCE.replace("total // per_page", "-(-total // per_page)")}
WRONG = {"pages.py": SOURCE.replace("total // per_page", "round(total / per_page)")}
SPECIAL = {"pages.py": SOURCE.replace("return", "return 3 if total == 21 else")}
COMMENT = {"pages.py": f"# This rounds up.\n{SOURCE}"}
SPEC = {
    "title": "A part of a page counts",
    "criteria": [
        {"given": "21 items, 10 a page", "then": "3 pages", "priority": "must"},
        {"given": "20 items, 10 a page", "then": "2 pages", "priority": "must"},
        {"given": "a phone", "then": "the pager fits", "priority": "must"},
    ],
}


def unit_test(name, expression, expected):
    return f"\n    def {name}(self):\n        self.assertEqual(pages.{expression}, {expected})\n"


HEADER = "import unittest\n\nimport pages\n\n\nclass Pages(unittest.TestCase):"
OLD_TESTS = HEADER + unit_test("test_full", "page_count(20, 10)", 2)
VISIBLE = {"tests/test_pages.py": OLD_TESTS + unit_test("test_rest", "page_count(21, 10)", 3)}
HIDDEN = {"tests/test_rounding.py": HEADER + unit_test("test_7741", "page_count(7741, 100)", 78)}
USELESS = {"tests/test_pages.py": OLD_TESTS + unit_test("test_rest", "page_count(30, 10)", 3)}


def writes_tests(files=VISIBLE | HIDDEN, **fields):
    def act(repo, _):
        repo.write(files)
        names = [("AC1", "test_rest"), ("AC1", "test_7741"), ("AC2", "test_full")]
        tests = [
            {"criterion": criterion, "file": path, "name": name}
            for criterion, name in names
            for path, text in files.items()
            if name in text
        ]
        return {"summary": "7741 too", "tests": tests, "held_back": [*HIDDEN]} | fields

    return act


def set_up(repo, **settings):
    repo.write({"pages.py": SOURCE, "tests/test_pages.py": OLD_TESTS, ".gitignore": "*.pyc\n"})
    defaults = {"proof": "required", "validation": {"pre_push": [TEST_COMMAND]}}
    settings = defaults | {"sandbox": {"validation": False}} | settings
    repo.configure(**{name: value for name, value in settings.items() if value})
    repo.commit()


def deliver(repo, *acts, request=REQUEST, spec=SPEC, **answers):
    agent = Agent(*acts, write_spec=spec, **answers)
    return repo.team(agent, trusted=True).deliver(request, complexity="simple", yes=True), agent


def said(result):
    return "\n".join([*result.open_items, *result.hints])


def test_a_real_fix_is_proven_criterion_by_criterion_and_every_test_is_committed(repo, cli):
    set_up(repo)
    seen = []

    def fix(worktree, _):
        seen.extend(path.read_bytes() for path in worktree.root.rglob("*") if path.is_file())
        seen.append(worktree.git("log", "--all", "-p"))
        worktree.write(RIGHT)

    def run_them_too(worktree, brief):
        answer = writes_tests()(worktree, brief)
        worktree.write({"tests/__pycache__/test_rounding.cpython-312.pyc": "7741"})
        return answer

    result, agent = deliver(repo, fix, reproduce=run_them_too)

    assert (result.status, result.proof.status) == ("completed", "proven"), result.open_items
    assert agent.steps[-3:] == ["reproduce", "implement", "review"]
    assert [(each.status, len(each.tests)) for each in result.proof.criteria] == [
        ("proven", 2),
        ("unchanged", 1),
        ("not proven", 0),
    ]
    assert changed_on(repo, result.branch) == ["pages.py", *VISIBLE, *HIDDEN]
    assert any(b"test_rest" in data for data in seen)
    assert not any(b"7741" in data for data in seen)
    assert "7741" not in agent.prompts("implement")[0]
    assert "7741" not in json.dumps(result.artifacts["developer/reproduction.tests"].payload)
    assert "test_7741: failed before, passed after" in agent.prompts("review")[0]
    assert [lesson.kind for lesson in repo.team().lessons.list()] == ["insight"]

    cli("trust")
    shown = cli("deliver", "--change", result.change).out
    assert ["AC1", "proven", "failed", "passed"] in [
        [*words[:2], *words[3:]] for words in map(str.split, shown.splitlines())
    ]
    assert "Merge it" in shown
    assert "not found" not in shown
    assert cli("deliver", "--change", "last", "--json").json["proof"]["status"] == "proven"


FALSE_CITATION = {"title": "AC1", "verdict": "met", "evidence": "test_rounds_up shows it"}
UNKNOWN = {"title": "AC1", "verdict": "unknown", "evidence": "cannot tell"}
LAZY = {
    "a wrong fix with no test": (WRONG, {}),
    "a test that passes anyway": (WRONG | USELESS, {"review": {"criteria": [FALSE_CITATION]}}),
    "a comment": (COMMENT, {"review": {"criteria": [UNKNOWN]}}),
}


@pytest.mark.parametrize("case", [*LAZY, "only the README"])
def test_unproven_work_is_sent_back_and_then_blocked(repo, case):
    set_up(repo)
    edits, answers = LAZY.get(case, ({"README.md": "It rounds up.\n"}, {}))

    result, agent = deliver(repo, edits, **answers)

    assert (result.status, result.proof.status, result.commits) == ("blocked", "unproven", [])
    assert agent.steps.count("implement") == 2
    assert "not proven" in agent.feedback
    assert result.hints[-1].endswith("--approve")
    assert not any(lesson.mend for lesson in repo.team().lessons.list())


@pytest.mark.parametrize("case", LAZY)
def test_without_the_setting_unproven_work_ends_as_before_and_says_so(repo, cli, case):
    set_up(repo, proof=None)
    edits, answers = LAZY[case]

    result, agent = deliver(repo, edits, **answers)

    assert result.status == ("unverified" if case == "a comment" else "completed")
    assert (result.proof.status, agent.steps.count("implement")) == ("unproven", 1)
    assert ("test_rounds_up, which does not exist" in said(result)) == ("test" in case[:6])
    assert repo.team().lessons.list() == []
    cli("trust")
    shown = " ".join(cli("deliver", "--change", "last").out.split())
    assert "Proof: unproven" in shown
    assert not any(words in shown for words in (" verified", "coverage passed", "Merge it"))
    assert "set `proof: required`" in " ".join(cli("doctor").out.split())


def test_the_user_can_accept_unproven_work_and_the_result_says_so(repo):
    set_up(repo)
    _, agent = deliver(repo, WRONG)

    result = repo.team(agent, trusted=True).deliver(change="last", approve=True)

    assert (result.status, result.proof.is_approved) == ("completed", True)
    assert "not proven, and accepted by you" in said(result)
    assert "Merge it" not in said(result)


def test_a_special_case_fails_the_held_back_tests_and_learns_none_of_their_values(repo):
    set_up(repo)
    feedback = []

    def again(worktree, _):
        feedback.append(agent.feedback)

    agent = Agent(SPECIAL, again, write_spec=SPEC, reproduce=writes_tests())
    team = repo.team(agent, trusted=True)
    result = team.deliver(REQUEST, complexity="simple", yes=True)

    assert (result.status, result.commits) == ("blocked", [])
    assert "held back do not pass (AC1)" in feedback[0]
    stored = [artifact.payload for artifact in result.artifacts.values()]
    assert "7741" not in repr([feedback, result.proof, result.open_items, stored])
    (failures,) = (repo.root / ".git/asdt/set-aside").glob("*/failures.txt")
    assert "77 != 78" in failures.read_text()

    # The user may find that the held-back case is what is wrong.
    accepted = team.deliver(change="last", approve=True)
    assert (accepted.status, accepted.proof.status) == ("completed", "unproven")
    assert changed_on(repo, accepted.branch) == ["pages.py", *VISIBLE]


def test_failing_held_back_cases_are_not_named_in_events_and_spare_validation(repo):
    set_up(repo)
    events = []

    def fix(worktree, _):
        events.append(None)
        worktree.write(RIGHT)

    team = repo.team(Agent(SPECIAL, fix, write_spec=SPEC, reproduce=writes_tests()), trusted=True)
    result = team.deliver(REQUEST, complexity="simple", yes=True, on_event=events.append)

    shown = [event.detail for event in events[: events.index(None)] if event.kind == "validating"]
    assert result.proof.status == "proven"
    assert shown[0] == f"baseline: {TEST_COMMAND}"
    assert {text.partition(": ")[2] for text in shown[1:]} == {
        "the change's tests, with those held back"
    }


@pytest.mark.parametrize("operation", ["deliver", "task", "run"])
def test_a_special_case_with_its_own_test_is_refused_though_nothing_is_held_back(repo, operation):
    set_up(repo)
    repo.write({".asdt/tasks/fix.md": task_text("Fix page_count", allowed=("**",))})
    team = repo.team(Agent(SPECIAL | VISIBLE), trusted=True)

    result = {
        "deliver": lambda: team.deliver(REQUEST, complexity="simple", yes=True),
        "task": lambda: team.tasks.run("fix", complexity="simple"),
        "run": lambda: team.run("developer", REQUEST, mode="build"),
    }[operation]()

    assert (result.status, result.proof.status) == ("blocked", "unproven")
    assert "pages.py:2 looks for one example's own values" in said(result)
    assert team.lessons.list() == []


@pytest.mark.parametrize(
    ("code", "example", "is_special"),
    [
        ("if (total, size) == (21, 10):\n    return total // size + 1", "f(21, 10) == 3", True),
        ("if total == 21 && size == 10 {\n\treturn 3", "{21, 10, 3},", True),
        ("""if (a === "/x#y" && b === "/x") return "/#y";""", "f('/x#y', '/x') is '/#y'", True),
        ("if size == 0 and total == 0:\n    return 1", "f(0, 0) == 1", False),
        ("if text == 'null':\n    return 'None'", "f('null') == 'None'", False),
        ("if code == 502 or code == 503:\n    return True", "for code in (502, 503):", False),
        ("if code == 404:\n    return None", "f(404, 3) is None", False),
        ("if kind == 'file' and mode == 'rb':\n    return read()", "f('file', 'rb')", False),
        ("assert!(size() == (21, 10));", "f(21, 10)", False),
    ],
)
def test_only_a_branch_for_one_example_counts_as_a_special_case(code, example, is_special):
    new = {"code": code.encode(), "test": example.encode()}

    place = find_special_case(dict.fromkeys(new), new, ["code"], "", is_fix=True)

    assert place == ("code:1" if is_special else "")


def test_a_test_may_be_cited_by_a_name_that_only_the_runner_knows(repo):
    set_up(repo)
    row = 'setattr(Pages, f"test_{20 + 1}", lambda t: t.assertEqual(pages.page_count(21, 10), 3))\n'
    files = {"tests/test_pages.py": f"{OLD_TESTS}\n\n{row}"} | HIDDEN
    cited = [{"criterion": "AC1", "file": "tests/test_pages.py", "name": "test_21"}]

    result, agent = deliver(repo, RIGHT, reproduce=writes_tests(files, tests=cited))

    assert (agent.steps.count("reproduce"), result.proof.criteria[0].status) == (1, "proven")


def test_a_held_back_case_that_assumes_a_name_gives_away_only_the_name(repo):
    set_up(repo)
    hidden = {path: text.replace("page_count", "count_pages") for path, text in HIDDEN.items()}
    aliased = {"pages.py": RIGHT["pages.py"] + "count_pages = page_count\n"}

    result, _ = deliver(repo, RIGHT, aliased, reproduce=writes_tests(VISIBLE | hidden))

    assert result.proof.status == "proven"
    attempts = repo.team()._project.context.work(result.change, "s1").get().attempts
    assert "the name count_pages" in attempts[0].error
    assert "7741" not in attempts[0].error


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("(21, 10), 3", "(21, 10), pages.page_count(21, 10)", "blocked"),
        (
            "(21, 10), 3)",
            "(21, 10),\n            3,\n        )\n\n    def test_more(self): assert 1",
            "completed",
        ),
    ],
)
def test_the_implementer_may_add_to_the_tests_but_not_weaken_them(repo, old, new, status):
    set_up(repo)
    edited = {path: text.replace(old, new) for path, text in VISIBLE.items()}

    result, _ = deliver(repo, RIGHT | edited, reproduce=writes_tests())

    assert result.status == status, result.open_items


def test_the_implementer_cannot_switch_off_a_test_that_could_not_load(repo):
    set_up(repo)
    imports = "import unittest\n\nimport last as pages\n\n\nclass Last(unittest.TestCase):"
    tests = {
        "tests/test_last.py": imports + unit_test("test_rest", "first_page()", 1),
        "tests/test_rounding.py": imports + unit_test("test_7741", "last_page(7741)", 775),
    }
    edits = {
        "last.py": "def last_page(total):\n    return -(-total // 10)\n",
        "tests/test_last.py": f"{tests['tests/test_last.py']}\n\ndel Last\n",
    }

    result, _ = deliver(repo, edits, request="add a last page", reproduce=writes_tests(tests))

    assert result.status == "blocked"
    assert "no longer show the change: tests/test_last.py" in result.proof.reason


def test_a_bug_that_does_not_reproduce_stops_before_any_code(repo):
    set_up(repo)

    result, agent = deliver(repo, RIGHT, reproduce=writes_tests(USELESS))

    assert (result.status, "implement" in agent.steps) == ("blocked", False)
    assert "not reproduced" in said(result)
    assert "test_rest passed" in said(result)

    agent = Agent(RIGHT, reproduce=writes_tests())
    noted = repo.team(agent, trusted=True).deliver(change="last", note="try 21 items")
    assert (noted.status, noted.proof.status) == ("completed", "proven")


def test_reproduce_can_change_no_source_and_can_object_to_the_spec(repo):
    set_up(repo)
    objection = writes_tests(VISIBLE | RIGHT, blocked="AC3 names no phone")

    result, agent = deliver(repo, RIGHT, reproduce=objection)

    assert (result.status, agent.steps[-1]) == ("blocked", "reproduce")
    assert "AC3 names no phone" in said(result)
    assert (repo.root / result.worktree / "pages.py").read_text() == SOURCE


def test_a_feature_in_two_subtasks_is_proven_though_its_tests_could_not_load(repo):
    set_up(repo)
    imports = "import unittest\n\nimport last as pages\n\n\nclass Last(unittest.TestCase):"
    tests = {
        "tests/test_last.py": imports + unit_test("test_rest", "last_page(21)", 3),
        "tests/test_rounding.py": imports + unit_test("test_7741", "last_page(7741)", 775),
    }
    # The first subtask cannot pass this yet: the tests that it selects come with the last.
    check = {"kind": "command", "command": f"{TEST_COMMAND} -k test_last"}
    subtasks = [
        {"title": name, "goal": name, "files": [f"{name}.py"], "check": check}
        | {"criteria": ["AC1", "AC2", "AC3"]}
        for name in ("size", "last")
    ]
    last = "from size import SIZE\n\n\ndef last_page(total):\n    return -(-total // SIZE)\n"
    agent = Agent(
        {"size.py": "SIZE = 10\n"},
        {"last.py": last},
        write_spec=SPEC | {"kind": "feature"},
        subtasks={"subtasks": subtasks},
        reproduce=writes_tests(tests),
    )

    result = repo.team(agent, trusted=True).deliver("a last page", complexity="standard", yes=True)

    assert (result.status, result.proof.criteria[0].status) == ("completed", "proven")
    assert (agent.steps.count("reproduce"), len(result.commits)) == (1, 2)
    assert result.artifacts["delivery/progress"].payload["verified"] == 2
    assert "last_page(21)" in agent.prompts("implement")[0]
    assert "7741" in on_branch(repo, result, "tests/test_rounding.py")


NO_TESTS = {"untested": [{"criterion": "AC1", "why": "It is prose."}]}
TIDIED = {"pages.py": SOURCE.replace("total // per_page", "divmod(total, per_page)[0]")}


@pytest.mark.parametrize(
    ("asked", "kind", "edits", "status"),
    [
        ("explain paging to newcomers", "documentation", {"README.md": "Pages.\n"}, "completed"),
        ("add a comment to page_count", "feature", COMMENT, "completed"),
        ("make page_count use divmod", "refactoring", TIDIED, "completed"),
        (REQUEST, "refactoring", TIDIED, "blocked"),
    ],
)
def test_what_the_request_or_the_spec_states_needs_no_new_test(repo, asked, kind, edits, status):
    set_up(repo)

    result, _ = deliver(repo, edits, request=asked, spec=SPEC | {"kind": kind}, reproduce=NO_TESTS)

    assert result.status == status, result.open_items
    assert (result.proof.status == "not applicable") == (status == "completed")


def test_a_project_with_only_a_linter_is_not_blocked_and_one_with_a_script_is_proven(repo):
    set_up(repo, validation={"pre_commit": [f"{sys.executable} -m compileall -q pages.py"]})
    result, agent = deliver(repo, RIGHT)
    assert (result.status, "reproduce" in agent.steps) == ("unverified", False)

    repo.write({"check.sh": TEST_COMMAND})
    set_up(repo, validation={"pre_push": ["sh check.sh"]})
    result, _ = deliver(repo, SPECIAL, RIGHT, request=f"{REQUEST}!?x", reproduce=writes_tests())
    assert (result.status, result.proof.is_coarse) == ("completed", True)
    assert on_branch(repo, result, "pages.py") == RIGHT["pages.py"]


def test_held_back_cases_outlast_a_process_and_no_tool_reaches_them(repo):
    set_up(repo, sandbox=None)
    run = repo.team(trusted=True).start_delivery(REQUEST, complexity="simple", yes=True)
    while (brief := run.next_step()).step != "reproduce":
        run.submit(brief, smallest_payload(brief.schema))
    assert brief.is_hidden_from_builder
    for path, content in HIDDEN.items():
        run.call_tool("create_file", {"path": path, "content": content})
    assert "not a test file" in run.call_tool("create_file", {"path": "new.py", "content": ""})
    run.submit(brief, {"held_back": [*HIDDEN]})

    run = repo.team(trusted=True).start_delivery(change="last")
    brief = run.next_step()
    found = [
        run.call_tool("search", {"text": "page_count("}),
        run.call_tool("read_file", {"path": next(iter(HIDDEN))}),
    ]
    assert brief.step == "implement"
    assert "test_pages.py" in found[0]
    assert "7741" not in repr([brief.prompt, found])
    run.call_tool("edit_file", {"path": "pages.py", "old": SOURCE, "new": RIGHT["pages.py"]})
    while brief := run.next_step():
        run.submit(brief, smallest_payload(brief.schema))
    assert run.result.proof.status == "proven"
    assert "7741" in on_branch(repo, run.result, next(iter(HIDDEN)))


def test_a_task_is_sent_back_until_it_has_a_test(repo):
    set_up(repo)
    repo.write({".asdt/tasks/fix.md": task_text("Fix page_count", allowed=("**",))})
    agent = Agent(RIGHT, VISIBLE)

    result = repo.team(agent, trusted=True).tasks.run("fix", complexity="simple")

    assert (result.status, result.proof.status) == ("completed", "proven")
    assert (agent.steps.count("implement"), len(result.commits)) == (2, 1)


def test_a_run_cannot_take_the_users_unsaved_work_for_its_proof(repo):
    set_up(repo)
    repo.write(RIGHT | VISIBLE)
    team = repo.team(Agent({"other.py": "X = 1\n"}), trusted=True)

    result = team.run("developer", "set X", mode="build")

    assert (result.status, result.proof.status) == ("blocked", "unproven")
    accepted = team.run("developer", change="last", mode="build", approve=True)
    assert (accepted.status, accepted.proof.is_approved) == ("completed", True)


def test_an_old_test_that_the_work_makes_pass_is_its_proof(repo):
    set_up(repo)
    repo.write(VISIBLE | {".asdt/tasks/fix.md": task_text("Fix page_count", allowed=("pages.py",))})
    repo.commit()

    result = repo.team(Agent(RIGHT), trusted=True).tasks.run("fix", complexity="simple")

    assert (result.status, result.proof.status) == ("completed", "proven")
