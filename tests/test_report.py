"""`asdt report`: what the page says. How it behaves in a browser is in test_report_browser.py."""

import shutil

import pytest
import yaml
from agents import GOOD, Agent, set_up, task_text
from helpers import TOKEN, finish
from reports import Page, finding, page_of

import asdt
from asdt.report import write_report
from asdt.testing import StubProvider


def edit_in_place(repo, files):
    team = repo.team(Agent(files))
    team.run("developer", "edit the files", mode="build", change="edits")
    return team


def test_by_default_the_latest_change_is_written_to_a_git_ignored_folder(repo, cli, monkeypatch):
    team = repo.team(StubProvider())
    team.run("pm", "an older request", change="older")
    team.run("pm", "a newer request", change="../newer one")
    (repo.root / "deep").mkdir()
    monkeypatch.chdir(repo.root / "deep")
    path = cli("report").out.strip()
    assert path.startswith(f"{repo.root}/.asdt/views/newer-one-")
    assert Page(path).title.startswith("a newer request")
    assert repo.git("status", "--porcelain") == b""
    named = cli("report", "older", "--output", "out/page.html", "--json").json["path"]
    assert named == str(repo.root / "deep/out/page.html")
    assert Page(named).title.startswith("an older request")


def test_each_usage_error_says_how_to_fix_it(repo, cli, tmp_path):
    assert "no change to report on yet" in cli("report").err
    repo.team(StubProvider()).run("pm", "let people in", change="login")
    assert "'login'" in cli("report", "logn").err
    refused = cli("report", "--output", repo.root)
    assert (refused.code, "name a file with --output" in refused.err) == (2, True)
    (repo.root / ".asdt").mkdir(exist_ok=True)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    shutil.rmtree(repo.root / ".asdt/views", ignore_errors=True)
    (repo.root / ".asdt/views").symlink_to(elsewhere)
    linked = cli("report")
    assert (linked.code, "reached through a link" in linked.err) == (2, True)
    assert not list(elsewhere.iterdir())


def test_the_route_marks_missing_and_stale_and_the_timeline_shows_reuse(repo):
    team = repo.team(StubProvider())
    for _ in range(2):
        team.run("architect", "split billing", complexity="simple", change="billing")
    page = page_of(team)
    assert "pm/spec: missing" in page["route"]
    assert "architect/adr: stored" in page["route"]
    assert "architect/options" not in page["route"]  # left out at this complexity, so not missing
    assert "4 were reused. 1 model call" in page["timeline"]
    team.memory.put("pm/spec", {"summary": "Invoices."}, change="billing")
    page = page_of(team)
    assert "architect/constraints: stale (pm/spec now exists)" in page["route"]
    assert "asdt run architect --change billing" in page["main"]


def test_a_run_with_no_model_shows_what_was_skipped(repo):
    team = repo.team()
    team.run("security", "audit it", complexity="simple")
    page = page_of(team)
    assert "only the probes ran" in page.text
    assert "security/findings: skipped" in page["route"]


def test_a_third_party_artifact_is_laid_out_by_its_schema(repo):
    index = {"properties": {"ms": {"title": "Milliseconds saved"}, "lock": {"enum": ["none"]}}}
    properties = {
        "notes": {"contentMediaType": "text/markdown"},
        "idx": {"title": "Indexes", "description": "To add.", "items": {"$ref": "#/$defs/index"}},
    }
    schema = {"type": "object", "properties": properties, "$defs": {"index": index}}
    step = {"name": "review", "schema": "review.yaml", "output": "database/review"}
    repo.specialist(
        "database", step, files={"review.yaml": yaml.safe_dump(schema, sort_keys=False)}
    )
    team = repo.team()
    run = team.start("database", "speed it up")
    run.submit(run.next_step(), {"idx": [{"lock": "none", "ms": 40}], "notes": "Go **slowly**"})
    finish(run)
    page = page_of(team)
    assert "Notes Go slowly Indexes To add. Milliseconds saved Lock 40 none" in page["artifacts"]
    assert "<strong>slowly</strong>" in page.html
    (repo.root / ".asdt/specialists/database/workflow.yaml").unlink()
    assert "Idx Lock Ms none 40" in page_of(repo.team())["artifacts"]


def test_findings_show_their_code_but_no_secret_and_nothing_outside(repo, tmp_path):
    (tmp_path / "outside.py").write_text("OUTSIDE = 1\n")
    (repo.root / "link.py").symlink_to(tmp_path / "outside.py")
    repo.write({"c.py": f"key = '{TOKEN}'\nrun(user_input)\n", ".env": "PLAIN=private\n"})
    paths = ["c.py", ".env", "link.py", "../outside.py", str(tmp_path / "outside.py")]
    findings = [finding(file, 2 if file == "c.py" else 1) for file in paths]
    findings += [finding("a.py", 1, severity="critical"), finding("b.py", 99)]
    team = repo.team()
    team.memory.put("audit/findings", {"findings": findings}, change="audit")
    page = page_of(team)
    assert "key = '[masked secret]' 2 run(user_input)" in page["findings"]
    assert page["findings"].startswith("Findings critical")
    assert "no line 99" in page["findings"]
    assert not [text for text in (TOKEN, "private", "OUTSIDE") if text in page.html]
    team.findings.accept(team.findings.of("audit")[:1], "It is only a constant.")
    assert "Accepted because It is only a constant." in page_of(team)["findings"]


def test_what_a_scanner_masked_stays_masked_in_the_code(repo):
    repo.write({"c.py": "login('admin', 'swordfish')\nrun(user_input)\n"})
    scanned = finding("c.py", 1, evidence="login('admin', '[masked secret]')")
    team = repo.team()
    team.memory.put("audit/findings", {"findings": [scanned, finding("c.py", 2)]}, change="audit")
    page = page_of(team)
    assert "1 login('admin', '[masked secret]')" in page["findings"]
    assert "swordfish" not in page.html


def test_a_finding_keeps_its_code_when_the_change_edits_the_file(repo):
    repo.team().memory.put("audit/findings", {"findings": [finding("a.py", 1)]}, change="edits")
    page = page_of(edit_in_place(repo, {"a.py": "import os\nA = 2\n"}))
    assert "1 A = 1 As it was then" in page["findings"]


def test_the_diff_in_place_has_only_the_changes_own_edits_and_says_what_it_cut(repo):
    key = ["-----BEGIN RSA PRIVATE" + " KEY-----", *["MIIEow" + "Ab3x" * 14] * 12]
    key.append("-----END RSA PRIVATE" + " KEY-----\n")
    repo.write({"key.txt": "\n".join(key), "b.py": "MINE = 1\n"})
    key[6] = "MIIEow" + "Zq9w" * 14
    files = {"a.py": "A = 2\r\n", "big.py": "x = 1\n" * 700, "logo.bin": b"\0\1"}
    team = edit_in_place(repo, files | {"key.txt": "\n".join(key), "prod.env": "PLAIN=private\n"})
    page = page_of(team)
    assert "1 -A = 1 1 +A = 2" in page["diff"]
    assert "101 more lines of this diff cut" in page["diff"]
    assert "logo.bin is binary" in page["diff"]
    assert not [text for text in ("MINE", "MIIEow", "private") if text in page.html]


def test_a_tasks_diff_is_its_branch_and_still_shows_after_cleanup(repo):
    repo.write({".asdt/tasks/001-raise.md": task_text()})
    set_up(repo)
    team = repo.team(Agent({"src/x.py": "broken\n"}, GOOD), trusted=True)
    result = team.tasks.run("001", complexity="simple")
    page = page_of(team)
    assert f"The branch {result.branch}" in page["diff"]
    assert "-X = 1 1 +X = 2" in page["diff"]
    assert f"asdt worktree merge {result.change}" in page["main"]
    assert "Attempts at the edits failed" in page["timeline"]
    team.worktrees.merge(result.change)
    team.worktrees.cleanup(result.change)
    assert "-X = 1 1 +X = 2" in page_of(team)["diff"]


def test_a_plan_shows_its_tasks(repo):
    plan = "# Plan: Both\n\n- [ ] `001-raise.md`\n- [ ] `002-later.md`\n"
    tasks = {"001-raise.md": task_text(), "002-later.md": task_text("Later")}
    repo.write({".asdt/plans/both.md": plan, **{f".asdt/tasks/{k}": v for k, v in tasks.items()}})
    set_up(repo)
    team = repo.team(Agent(GOOD), trusted=True)
    team.plans.run("both", only=["001"], complexity="simple")
    page = page_of(team)
    assert "1 of 2 completed 001-raise.md Raise X completed" in page["plan"]
    assert "+X = 2" in page["diff"]
    assert "developer/implement" in page["timeline"]


def test_a_delivery_shows_its_plan_and_each_round(repo):
    set_up(repo)
    review_finding = finding(
        "src/x.py", 1, severity="high", title="X is too low", evidence="", mend=""
    )
    agent = Agent(GOOD, {"src/x.py": "X = 3\n"}, review=[{"findings": [review_finding]}, {}])
    team = repo.team(agent, trusted=True)
    request = "raise the limit X in src/x.py from 1 to 3"
    team.deliver(request, complexity="simple", yes=True, merge=True)
    page = page_of(team)
    assert "0 of 1 verified S1 x unproven" in page["plan"]
    assert page["qa"].startswith("QA rounds Round 2 approved")
    assert "X is too low" in page["qa"].partition("Round 1 needs revision")[2]
    assert "-X = 1 1 +X = 3" in page["diff"]
    assert "developer/implementation: missing" not in page["route"]


def test_a_review_of_a_branch_shows_that_branchs_code(repo):
    set_up(repo)
    repo.git("switch", "-qc", "other")
    repo.write(GOOD)
    repo.commit()
    repo.git("switch", "-q", "main")
    agent = Agent(review={"findings": [finding("src/x.py", 1, evidence="", mend="")]})
    team = repo.team(agent, trusted=True)
    team.review("other")
    page = page_of(team)
    assert "1 X = 2" in page["findings"]
    assert "-X = 1 1 +X = 2" in page["diff"]


@pytest.mark.parametrize("odd", ["text", [None, [1], {"id": {}}]])
def test_a_payload_of_any_shape_gives_a_page(repo, odd):
    team, deep = repo.team(), odd
    for _ in range(12):
        deep = {"inner": [deep]}
    fields = ("summary", "findings", "subtasks", "validation", "markdown")
    for key in ("delivery/progress", "delivery/qa-report", "odd/thing"):
        team.memory.put(key, dict.fromkeys(fields, odd) | {"deep": deep}, change="odd")
    team.memory.put("odd/long", {"items": list(range(130)), "text": "a " * 15_000}, change="odd")
    text = page_of(team)["artifacts"]
    assert "30 more cut" in text
    assert "[10,000 more characters cut]" in text


def test_an_unknown_change_is_an_error_in_python(repo):
    with pytest.raises(asdt.UsageError, match="no change 'nothing'"):
        write_report(repo.team(), "nothing")
