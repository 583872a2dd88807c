"""Reading other scanners' SARIF files into the security scan."""

import json

import pytest
from findings_helpers import SCAN, SHELL

CODE = "first()\nsecond()\nthird()\n"
FILE = "src/main/a b.rb"


def result(uri=FILE, line=2, snippet=None, base=None, **fields):
    region = {"startLine": line} | ({"snippet": {"text": snippet}} if snippet else {})
    place = {"artifactLocation": {"uri": uri, "uriBaseId": base}, "region": region}
    message = {"text": "Bad call. Avoid it."}
    return {"ruleId": "R1", "message": message, "locations": [{"physicalLocation": place}]} | fields


def log(*results, tool="Scanner OSS", **rule):
    bases = {"SRC": {"uri": "src/", "uriBaseId": "TOP"}, "TOP": {"uri": "file:///C:/ci/app/"}}
    # CodeQL keeps its rules in an extension.
    tool = {"driver": {"name": tool}, "extensions": [{"rules": [{"id": "R1", **rule}]}]}
    run = {"tool": tool, "originalUriBaseIds": bases, "results": results}
    return json.dumps({"version": "2.1.0", "runs": [run]})


@pytest.fixture
def check(repo, cli):
    def run(text, *options):
        repo.write({".gitignore": "*.sarif\n", FILE: CODE, "out.sarif": text})
        return cli("findings", "check", "security", "--read-sarif", "out.sarif", *options)

    return run


def test_a_result_becomes_a_finding_that_can_fail_a_run_and_be_accepted(check, cli):
    text = "\ufeff" + log(result(level="error"), properties={"tags": ["external/cwe/cwe-089"]})
    output = check(text, "--fail-on", "high", "--json")
    [found] = output.json
    assert output.code == 1
    assert [found[key] for key in ("rule", "title", "cwe", "evidence")] == [
        "scanner/R1",
        "Bad call",
        "CWE-89",
        "second()",
    ]
    cli("findings", "accept", found["id"], "--reason", "safe")
    assert check(text, "--fail-on", "high").code == 0


@pytest.mark.parametrize(
    ("rule", "severity"),
    [
        ({}, "medium"),
        ({"defaultConfiguration": {"level": "note"}}, "low"),
        ({"properties": {"security-severity": "9.8"}}, "critical"),
        ({"properties": {"security-severity": "7.5", "precision": "low"}}, "medium"),
        (
            {"defaultConfiguration": {"level": "error"}, "properties": {"tags": ["MEDIUM"]}},
            "medium",
        ),
    ],
)
def test_severity_comes_from_the_score_or_the_level(check, rule, severity):
    assert [item["severity"] for item in check(log(result(), **rule), "--json").json] == [severity]


@pytest.mark.parametrize(
    ("reported", "line"),
    [
        (result("main/a%20b.rb", base="SRC"), 2),
        (result("file:///home/runner/work/app/src/main/a%20b.rb"), 2),
        (result("main\\a b.rb"), 2),
        (result(snippet="  third()\r\n"), 3),
        (result(suppressions=[{"kind": "external", "status": "rejected"}]), 2),
        (result(suppressions=[{"kind": "inSource"}]), None),
        (result(kind="pass"), None),
        (result(baselineState="absent"), None),
    ],
)
def test_a_result_is_placed_where_its_code_is_now(check, reported, line):
    found = [(item["file"], item["line"]) for item in check(log(reported), "--json").json]
    assert found == ([(FILE, line)] if line else [])


def test_results_about_code_that_is_not_here_are_counted(check):
    output = check(log(result(snippet="gone()"), result(line=99), result("../a b.rb")))
    assert "No open findings" in output.out
    assert "out.sarif: left out 3 results" in output.err


def test_a_secret_that_only_the_other_scanner_knows_is_not_quoted(check):
    output = check(log(result(message={"text": "Found second"}), tool="gitleaks"), "--json")
    assert [item["rule"] for item in output.json] == ["gitleaks/R1"]
    assert "second" not in output.out


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{\n"runs": [', "line 2 is not valid JSON"),
        ("[]", "it is not a SARIF log"),
        ('{"version": "1.0.0"}', "only version 2.1.0"),
        (log().replace('"results": []', '"results": null'), "it has no list of results"),
        (" " * 30_000_001, "it is over 30 MB"),
    ],
    ids=range(5),
)
def test_a_broken_file_fails_the_run(check, text, reason):
    output = check(text)
    assert output.code == 1
    assert f"out.sarif: {reason}" in output.err


def test_the_setting_names_files_and_a_diff_keeps_results_on_new_lines(repo, cli):
    repo.write({FILE: "first()\n", "app.py": SHELL})
    repo.commit()
    repo.write(
        {
            FILE: CODE,
            "out.sarif": log(result(line=1), result(line=2), result("app.py", 1)),
            ".asdt/config.yaml": "findings: {read_sarif: [out.sarif, ci.sarif]}\n",
        }
    )
    output = cli(*SCAN, "--since", "HEAD", "--json").json
    assert [(item["file"], item["line"]) for item in output["findings"]] == [(FILE, 2)]
    assert output["open_items"] == ["ci.sarif was not read, as there is no such file"]


def test_a_file_outside_the_project_is_not_read(repo, cli):
    (repo.root.parent / "out.sarif").write_text(log())
    (repo.root / "out.sarif").symlink_to("../out.sarif")
    repo.write({".asdt/config.yaml": "findings: {read_sarif: [out.sarif]}\n"})
    output = cli(*SCAN)
    assert (output.code, "outside the project" in output.out + output.err) == (1, True)
