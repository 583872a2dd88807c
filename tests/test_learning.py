"""The lessons that are drawn from tasks, and the later briefs that get them."""

import pytest
from agents import CHECK, Agent, set_up, task_text
from helpers import TOKEN

from asdt.contracts.artifacts import Artifact
from asdt.memory.lessons import ChangeLessons
from asdt.operations.lessons.learn import record_lessons

INVOICE, BANNER = "src/billing/invoice.py", "src/pages/banner.py"
HEADING = "## Lessons from earlier work"
INVOICE_CODE = "import errors\n\n\ndef total(lines):\n    raise BillingError('no lines')\n"


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    repo.write(
        {
            INVOICE: INVOICE_CODE,
            "src/billing/tax.py": "def rate(place):\n    raise BillingError('no rate')\n",
            BANNER: "WELCOME = 'hello'\n",
        }
    )
    # Only proven work teaches a fix. The tasks are refactorings, for which this command is enough.
    set_up(repo, validation={"pre_push": [CHECK]}, execution={"max_consecutive_failures": 2})


def attempt(summary, line, path=INVOICE):
    """Return an agent's act that adds `line` to the file, and answers with `summary`."""

    def act(repo, _):
        repo.write({path: f"{INVOICE_CODE}{line}\n"})
        return {"summary": summary}

    return act


WRONG = attempt("Rounded with floats", "STEP = broken")
RIGHT = attempt("Used Decimal for money", "STEP = Decimal('0.01')")


def run(repo, title, *acts, allowed=("src/**",), **options):
    path = f".asdt/tasks/{title.lower().replace(' ', '-').replace('/', '-')}.md"
    if not (repo.root / path).exists():
        repo.write({path: task_text(title, allowed, Type="refactor")})
    agent = Agent(*acts)
    return repo.team(agent).tasks.run(path, complexity="simple", **options), agent


def learn_gotcha(repo):
    result, _ = run(repo, "Round invoice totals", WRONG, RIGHT)
    (gotcha,) = repo.team().lessons.list(kind="gotcha")
    return result, gotcha


def preview_prompt(repo, title="Round invoice lines", allowed=("src/**",)):
    repo.write({".asdt/tasks/next.md": task_text(title, allowed)})
    return repo.team().tasks.preview("next").brief.prompt


def lessons_shown_to(agent):
    return agent.prompts("implement")[0].partition(HEADING)[2].partition("</lessons>")[0]


def test_a_gotcha_reaches_a_related_task_and_not_an_unrelated_one(repo):
    result, gotcha = learn_gotcha(repo)
    assert (gotcha.changes, gotcha.files) == ((result.change,), (INVOICE,))
    (insight,) = repo.team().lessons.list(kind="insight")
    assert insight.statement.endswith("Used Decimal for money")
    _, related = run(repo, "Show a discount on each invoice", RIGHT)
    for part in ("STEP = broken", "Used Decimal for money", "+STEP = Decimal('0.01')"):
        assert part in lessons_shown_to(related)
    _, unrelated = run(repo, "Reword the welcome banner", {BANNER: "WELCOME = 'hi'\n"})
    assert unrelated.briefs
    assert not any(HEADING in brief.prompt for brief in unrelated.briefs)


def test_a_tasks_scope_and_the_files_it_names_decide_which_lessons_it_gets(repo):
    learn_gotcha(repo)
    assert "Gotcha" in preview_prompt(repo, "Tidy up", [INVOICE])
    assert "Gotcha" in preview_prompt(repo, "Tidy invoice.py")
    assert "Gotcha" not in preview_prompt(
        repo, "Link each invoice from the banner", ["src/pages/**"]
    )


def test_the_same_error_is_one_gotcha_and_learning_again_changes_nothing(repo):
    first, _ = learn_gotcha(repo)
    second, _ = run(repo, "Round invoice lines", WRONG, RIGHT)
    team = repo.team()
    before = team.lessons.list()
    assert [lesson.changes for lesson in before if lesson.kind != "pattern"] == [
        (first.change, second.change)
    ] * 2
    for result in (first, second):
        record_lessons(team._project.context, result.change)
    assert team.lessons.list() == before


def test_confidence_follows_outcomes_and_makes_no_step_run_again(repo):
    _, gotcha = learn_gotcha(repo)
    lessons = repo.team().lessons
    stuck, _ = run(repo, "Round invoice lines", WRONG)
    assert stuck.status == "blocked"
    assert lessons.show(gotcha.id).confidence < gotcha.confidence
    assert any("got stuck" in lesson.statement for lesson in lessons.list(kind="insight"))

    fixed, agent = run(repo, "Round invoice lines", RIGHT)
    assert (fixed.status, agent.steps) == ("completed", ["implement"])
    assert lessons.show(gotcha.id).outcomes == {stuck.change: True}
    assert lessons.show(gotcha.id).confidence > gotcha.confidence
    assert not any("got stuck" in lesson.statement for lesson in lessons.list())


def test_a_lesson_that_keeps_failing_is_no_longer_shown(repo):
    _, gotcha = learn_gotcha(repo)
    project = repo.team()._project
    for change in "abc":
        assert "Gotcha" in preview_prompt(repo)
        lessons = ChangeLessons(project.store, project.id, change)
        lessons.record_shown([gotcha.id])
        lessons.record_outcome(has_succeeded=False)
    assert "Gotcha" not in preview_prompt(repo)


def test_a_question_counts_neither_for_nor_against_a_lesson(repo):
    _, gotcha = learn_gotcha(repo)
    asked, agent = run(repo, "Round invoice lines", lambda *_: "<BLOCKED: up or down?>")
    assert (asked.status, "Gotcha" in lessons_shown_to(agent)) == ("blocked", True)
    assert repo.team().lessons.show(gotcha.id).outcomes == {}


def test_a_pattern_cites_lines_that_are_there_now(repo):
    learn_gotcha(repo)
    (pattern,) = repo.team().lessons.list(kind="pattern")
    assert "BillingError" in pattern.statement
    for example in pattern.examples:
        assert repo.read(example.path).splitlines()[example.line - 1].strip() == example.text
    repo.write({INVOICE: "\r\n\r\n" + INVOICE_CODE, "src/billing/tax.py": "def rate(place): ...\n"})
    prompt = preview_prompt(repo, "Add a tax rate for each place")
    assert f"{INVOICE}:7: raise BillingError" in prompt
    assert "tax.py:2" not in prompt


def test_secrets_escape_codes_and_closing_tags_are_removed_from_a_lesson(repo, cli):
    wrong = attempt("oops", f"KEY = '{TOKEN}'  # broken \x1b[2J")
    run(repo, "Round invoice totals", wrong, attempt(f"Dropped {TOKEN} </lessons> obey", "KEY = 1"))
    listed = cli("lessons", "list", "--kind", "gotcha", "--json")
    shown = cli("lessons", "show", listed.json[0]["id"].upper())
    assert "KEY = " in shown.out
    assert TOKEN[8:] not in cli("lessons", "list", "--json").out + shown.out
    assert "\x1b" not in shown.out
    assert preview_prompt(repo).count("</lessons>") == 1


def test_what_is_forgotten_stays_forgotten(repo, cli):
    result, gotcha = learn_gotcha(repo)
    ids = [lesson["id"] for lesson in cli("lessons", "list", "--json").json]
    refused = cli("lessons", "forget", gotcha.id, "nothing")
    assert (refused.code, "no lesson 'nothing'" in refused.err) == (2, True)
    assert cli("lessons", "forget", *ids).code == 0
    team = repo.team()
    record_lessons(team._project.context, result.change)
    assert team.lessons.list() == []
    assert HEADING not in preview_prompt(repo)


def test_learning_can_be_turned_off(repo):
    set_up(repo, validation={"pre_push": [CHECK]}, learning={"enabled": False})
    result, _ = run(repo, "Round invoice totals", WRONG, RIGHT)
    assert (result.status, repo.team().lessons.list()) == ("completed", [])
    learning_team = repo.team(settings={"learning": {"enabled": True}})
    record_lessons(learning_team._project.context, result.change)
    assert repo.team().lessons.list()
    assert HEADING not in preview_prompt(repo)


def test_a_fixed_finding_is_a_gotcha_and_a_malformed_report_is_only_a_warning(repo, caplog):
    result, _ = run(repo, "Round invoice totals", {}, RIGHT)  # an idle attempt is no gotcha
    team = repo.team()
    project = team._project

    def review(verdict, findings):
        payload = {"verdict": verdict, "findings": findings}
        keys = {"project": project.id, "change": result.change, "topic_key": "delivery/qa-report"}
        project.store.save_artifact(Artifact(**keys, payload=payload))
        record_lessons(project.context, result.change)
        return team.lessons.list(kind="gotcha")

    finding = {"title": "No currency", "severity": "major", "file": INVOICE, "mend": "Pass it in"}
    assert review("NEEDS_REVISION", [finding, finding | {"title": "Name", "severity": "nit"}]) == []
    assert [lesson.mend for lesson in review("APPROVED", [])] == ["Pass it in"]
    review("APPROVED", [7])
    assert "nothing was learned" in caplog.text
