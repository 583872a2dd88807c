"""What counts as a finding, `--fail-on` and `--since`."""

import json

import pytest
from findings_helpers import SCAN, SHELL, answer, finding, scanned, states, store
from helpers import Repo, plugin

import asdt
from asdt.testing import StubProvider

REQUIRED_FIELDS = {"evidence": "seen", "mend": "fix it"}


def run_review(repo, *findings, dismissed=()):
    repo.write({"app.py": SHELL})
    team = repo.team()
    run = team.start("security", "audit", mode="review")
    answer(run, {"summary": "s", "findings": list(findings), "dismissed": list(dismissed)})
    return team, run.result


@pytest.mark.parametrize(("level", "code"), [("nit", 1), ("MEDIUM", 1), ("high", 0)])
def test_fail_on_sets_the_exit_code(repo, cli, level, code):
    repo.write({"app.py": SHELL})
    output = cli(*SCAN, "--fail-on", level, "--json")
    assert (output.code, output.json["status"]) == (code, "completed")
    assert [item["rule"] for item in output.json["findings"]] == ["shell-injection"]


def test_a_team_run_takes_the_same_options(repo, cli):
    repo.write({"app.py": SHELL})
    team = ("team", "audit", "--specialists", "security", "--since", "HEAD", "--fail-on", "low")
    output = cli(*team, "--markdown", "-")
    assert output.code == 1
    assert output.out.startswith("## asdt: 1 open finding")
    assert "the status is partial" in output.out
    assert "asdt findings list" in cli(*team, "--step").err


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (("--fail-on", "severe"), "severe"),
        (("--sarif", "-", "--markdown", "-"), "--sarif, --markdown and --json"),
        (("--sarif", "-", "--json"), "--sarif, --markdown and --json"),
        (("--sarif", "."), "is a directory"),
        (("--markdown", ""), "- for stdout"),
    ],
)
def test_wrong_options_are_refused_before_anything_runs(repo, cli, options, expected):
    output = cli(*SCAN, *options)
    assert output.code == 2
    assert expected in output.err
    assert not repo.team().memory.changes()


def test_only_objects_with_a_findings_fields_are_findings(repo):
    store(
        repo,
        finding("./b.py", severity="Nit", fix="rename it"),
        finding(severity="dire"),
        finding(line="1"),
        {"title": "A risk", "severity": "high"},
    )
    [found] = repo.team().findings.of()
    assert (found.file, found.severity, found.mend) == ("b.py", "nit", "rename it")


def test_a_confirmed_finding_counts_once_and_keeps_the_probes_id(repo):
    team, result = run_review(
        repo, finding("app.py", 3, "critical", "Anyone runs it", **REQUIRED_FIELDS)
    )
    [found] = team.findings.of(result)
    assert (found.severity, found.title) == ("critical", "Anyone runs it")
    assert found.sources == ("security/scan", "security/findings")
    repo.write({"app.py": "\n" + SHELL})
    assert [item.id for item in scanned(repo)] == [found.id]
    assert [item.id for item in team.findings.of("last")] == [found.id]


def test_a_repeat_counts_once_but_another_issue_on_the_line_counts(repo):
    store(repo, finding(title="Off by one"), finding(title="Slow"))
    store(repo, finding(title="Off by one"), key="other/report")
    store(repo, finding(title="Misspelt"), key="third/review")
    found = repo.team().findings.of()
    assert sorted(item.title for item in found) == ["Misspelt", "Off by one", "Slow"]
    assert len({item.id for item in found}) == 3


DISMISSAL = "`app.py:3`: only an operator calls it"


def test_a_dismissed_finding_gives_way_to_the_models_own_on_that_line(repo, cli):
    own = finding("app.py", 3, "low", "Leaks file names", **REQUIRED_FIELDS)
    run_review(repo, own, dismissed=[DISMISSAL])

    listed = cli("findings", "list").out
    assert "[low] Leaks file names" in listed
    assert "1 open finding (1 low), 1 dismissed" in listed
    assert "Shell command" not in listed
    assert DISMISSAL in cli("findings", "list", "--dismissed").out
    opened, dismissed = cli("findings", "list", "--markdown", "-").out.split("### Dismissed")
    assert ("Leaks file names" in opened, "Shell command" in dismissed) == (True, True)
    results = json.loads(cli("findings", "list", "--sarif", "-").out)["runs"][0]["results"]
    assert [result["suppressions"] for result in results] == [
        [],
        [{"kind": "external", "status": "underReview", "justification": DISMISSAL}],
    ]


def test_a_dismissed_finding_fails_the_run_until_it_is_accepted(repo, cli):
    run_review(repo, dismissed=[DISMISSAL])
    output = cli("findings", "list", "--fail-on", "medium")
    assert (output.code, DISMISSAL in output.out) == (1, True)
    cli("findings", "accept", output.out.split()[0], "--reason", "agreed")
    assert cli("findings", "list", "--fail-on", "medium").code == 0


@pytest.mark.parametrize(
    ("dismissal", "state"),
    [
        ("a.py:1 and ./app.py:1, 3 are harmless", "dismissed"),
        ("The call (app.py:3) is harmless", "dismissed"),
        ("a.py:1: harmless, unlike app.py:3", "open"),
    ],
)
def test_only_the_places_that_a_dismissal_starts_with_are_dismissed(repo, dismissal, state):
    team, result = run_review(repo, dismissed=[dismissal])
    assert states(team.findings.of(result)) == [("app.py", 3, state)]


def test_a_models_milder_finding_on_a_scanned_line_is_shown_with_the_scans_severity(repo):
    team, result = run_review(repo, finding("app.py", 3, "low", "Leaks names", **REQUIRED_FIELDS))
    [found] = team.findings.of(result)
    assert (found.title, found.severity) == ("Leaks names", "medium")
    assert "Shell command built from a variable" in found.evidence


def test_a_finding_at_a_missing_location_is_shown_but_never_fails_the_run(repo, cli):
    run_review(repo, finding("gone.py", 1, "critical", **REQUIRED_FIELDS))
    output = cli("findings", "list", "--fail-on", "critical", "--json")
    assert (output.code, [item["state"] for item in output.json]) == (0, ["open", "unverified"])
    refused = cli("findings", "accept", output.json[1]["id"], "--reason", "r")
    assert refused.code == 2
    assert "does not exist" in refused.err


def test_a_list_that_its_schema_excludes_gives_no_findings(repo):
    team = repo.team()
    run = team.start("security", "audit", steps=["threat-model"])
    threat = finding(category="tampering", attack="a", control="the framework stops it")
    answer(run, {"summary": "s", "boundaries": [], "threats": [threat]})
    assert run.result.artifacts["security/threats"].payload["threats"]
    assert team.findings.of(run.result) == []


def test_since_reports_what_the_branch_added_and_nothing_older(repo):
    repo.write({"old.py": SHELL, "edited.py": SHELL, "moved.py": SHELL + "# more\n"})
    repo.commit()
    repo.git("switch", "-qc", "topic")
    repo.git("mv", "moved.py", "renamed.py")
    repo.write({"edited.py": "\n" + SHELL.replace("    ", "\t") + "\teval(name)\n"})
    repo.commit()
    repo.write({"untracked.py": SHELL})
    assert states(scanned(repo, "main")) == [("edited.py", 5, "open"), ("untracked.py", 3, "open")]


def test_since_sees_an_unchanged_line_that_an_edit_made_dangerous(repo):
    code = "import os\ndef run(name):\n    name = quote(name)\n    os.system('ls ' + name)\n"
    repo.write({"app.py": code})
    repo.commit()
    repo.write({"app.py": code.replace("    name = quote(name)\n", "")})
    assert states(scanned(repo, "HEAD")) == [("app.py", 3, "open")]


def test_since_limits_other_probes_to_new_lines_and_models_to_changed_files(repo):
    found = [finding("a.py", 1), finding("a.py", 2), finding("b.py", 1)]
    probes = plugin(probes={"look": lambda _: asdt.ProbeResult(payload={"found": found})})
    repo.specialist("other", {"name": "look", "probe": "look"})
    repo.write({"a.py": "A = 1\nC = 3\n"})
    team = repo.team(plugins=[probes])
    result = team.run("other", "look", since="HEAD")
    assert states(team.findings.of(result, since="HEAD")) == [("a.py", 2, "open")]
    store(repo, finding("a.py", 1), finding("b.py", 1))
    assert states(team.findings.of("stored", since="HEAD")) == [("a.py", 1, "open")]


def test_since_head_works_before_the_first_commit(tmp_path):
    repo = Repo(tmp_path / "new")
    repo.git("init", "-q")
    repo.write({"app.py": SHELL})
    repo.git("add", "app.py")
    assert states(scanned(repo, "HEAD")) == [("app.py", 3, "open")]
    assert repo.team(StubProvider()).run("security", "audit", since="HEAD").status == "completed"


def test_an_unusable_since_ref_gives_an_error_with_the_fix(repo, cli, tmp_path):
    repo.git("branch", "base")
    repo.commit()
    repo.git("clone", "-q", "--depth=1", "--no-single-branch", repo.root.as_uri(), "../shallow")
    (tmp_path / "plain").mkdir()
    for folder, ref, advice in [
        (".", "--output=x", "check the name"),
        ("../shallow", "base", "--since origin/base"),
        ("../shallow", "origin/base", "fetch-depth: 0"),
        ("../plain", "HEAD", "needs git"),
    ]:
        output = cli("-C", folder, *SCAN, "--since", ref)
        assert (output.code, advice in output.err) == (2, True), output.err


def test_a_full_list_says_what_it_leaves_out(repo, cli):
    repo.write({"app.py": SHELL + "    os.system('ls ' + name)\n" * 214})
    output = cli(*SCAN, "--json").json
    assert len(output["findings"]) == 203
    assert output["open_items"] == ["the scan's list is full, and leaves out 12 findings"]
