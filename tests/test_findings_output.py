"""SARIF, Markdown for a pull request, the pre-commit hook and the GitHub Actions example."""

import json
import re
import shlex
from pathlib import Path

import yaml
from findings_helpers import SCAN, SHELL, SHELL_FROM_REQUEST, finding, scanned, store
from helpers import TOKEN
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from markdown_it import MarkdownIt

from asdt.contracts.findings import Finding
from asdt.forge.markdown import pull_request_markdown

SOURCE = Path(__file__).parent.parent
WORKFLOW = SOURCE / "docs/examples/github-actions.yml"
SCHEMA = Draft202012Validator(
    json.loads((SOURCE / "tests/data/sarif/sarif-2.1.0.json").read_bytes())
)
MARKUP_FRAGMENTS = [
    *("<script>", "<!--", "![a](//example.com)", "@someone", "#1", "GH-1", "www.example.com"),
    *("`", "```", "**", "_a_", "\\", "|", "&#64;", ":smile:", "$x$", "\x1b[2J", "\u202e", "\r"),
    *(" ", "\n", "\n\n# ", "word", f" {TOKEN} "),
]


def parse_sarif_run(text):
    """Validate a SARIF log against the schema, and return its one run."""
    log = json.loads(text)
    SCHEMA.validate(log)
    [run] = log["runs"]
    return run


def test_sarif_fits_the_schema_and_gives_paths_from_the_repository_root(repo, cli):
    repo.write({"api/.asdt/config.yaml": "", "api/a b#é%.py": SHELL, "api/t.py": f"t = '{TOKEN}'"})
    output = cli("-C", "api", *SCAN, "--sarif", "out/asdt.sarif")
    assert "Status: completed" in output.out
    run = parse_sarif_run(repo.read("out/asdt.sarif"))
    locations = [result["locations"][0]["physicalLocation"] for result in run["results"]]
    assert [(p["artifactLocation"]["uri"], p["region"]["startLine"]) for p in locations] == [
        ("api/t.py", 1),
        ("api/a%20b%23%C3%A9%25.py", 3),
    ]
    rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
    assert [result["ruleId"] for result in run["results"]] == list(rules)
    assert rules["shell-injection"]["properties"] == {
        "tags": ["security", "external/cwe/cwe-78"],
        "security-severity": "5.5",
    }
    assert TOKEN not in repo.read("out/asdt.sarif")


def test_a_fingerprint_survives_a_move_and_an_accepted_finding_is_suppressed(repo, cli):
    repo.write({"app.py": SHELL})
    [before] = parse_sarif_run(cli(*SCAN, "--sarif", "-").out)["results"]
    repo.team().findings.accept(scanned(repo), "operators only")
    repo.write({"app.py": "\n\n" + SHELL})
    [after] = parse_sarif_run(cli(*SCAN, "--sarif", "-").out)["results"]
    assert before["partialFingerprints"] == after["partialFingerprints"]
    assert before["suppressions"] == []
    assert [entry["justification"] for entry in after["suppressions"]] == ["operators only"]


def test_sarif_keeps_text_as_text_and_leaves_out_locations_that_do_not_exist(repo, cli):
    store(repo, finding(title="[a](//example.com) {0} \x1b"), finding("../outside.py"))
    run = parse_sarif_run(cli("findings", "list", "--sarif", "-").out)
    [result] = run["results"]
    assert result["message"]["text"] == r"\[a\](//example.com) {{0}} \\x1b."
    [note] = run["invocations"][0]["toolExecutionNotifications"]
    assert "../outside.py:1 does not exist" in note["message"]["text"]
    assert "\x1b" not in cli("findings", "list").out


def test_sarif_marks_a_run_that_stopped_as_unsuccessful(cli):
    output = cli("run", "developer", "add a thing", "--sarif", "-")
    assert (output.code, parse_sarif_run(output.out)["invocations"][0]["executionSuccessful"]) == (
        1,
        False,
    )


def test_a_report_notes_skipped_steps_but_not_missing_inputs(cli):
    text = cli("run", "security", "audit", "--markdown", "-").out
    assert "skipped: no model" in text
    assert "not found" not in text


def structure_and_prose(text):
    """Return the Markdown's token types, and its text outside code."""
    tokens = [part for token in MarkdownIt().parse(text) for part in (token.children or [token])]
    kinds = {token.type for token in tokens} - {"code_inline", "text"}
    return kinds, "".join(token.content for token in tokens if token.type == "text")


@given(st.lists(st.sampled_from(MARKUP_FRAGMENTS), min_size=1, max_size=12).map("".join))
def test_markdown_keeps_markup_mentions_and_escapes_as_text(markup):
    def markdown(text):
        names = ("title", "file", "evidence", "mend", "disputed", "reason")
        common = dict.fromkeys(names, f"{text} x") | {"line": 1, "rule": "r", "sources": ()}
        both = [Finding(id="0", severity="low", state=s, **common) for s in ("open", "accepted")]
        return pull_request_markdown(both, verdict="", notes=[text + " x"])

    text = markdown(markup)
    kinds, prose = structure_and_prose(text)
    assert kinds == structure_and_prose(markdown("word"))[0]
    assert not re.search(r"[@#<$]|GH-\d|www\.|:smile:", prose)
    assert not re.search(f"[\x1b\u202e\r]|{TOKEN}", text)


def test_markdown_fits_in_a_comment_and_counts_what_it_leaves_out(repo, cli):
    many = [finding(title=f"{n} " + "é" * 900, evidence="é" * 900) for n in range(120)]
    store(repo, *many, finding("b.py", severity="critical", title="The worst"))
    text = cli("findings", "list", "--markdown", "-").out
    assert len(text.encode()) <= 60_000
    assert text.index("The worst") < text.index("**high**")
    assert f"{120 - text.count('**high**')} more are left out" in text


def test_the_hook_checks_only_the_given_files_and_stores_no_change(repo, cli):
    hook, whole_repo_hook = yaml.safe_load((SOURCE / ".pre-commit-hooks.yaml").read_text())
    command = [*shlex.split(hook["entry"])[1:], *hook["args"]]
    repo.write({"old.py": SHELL_FROM_REQUEST})
    repo.commit()
    repo.write(
        {
            "old.py": SHELL_FROM_REQUEST + "# edited\n",
            "-new.py": SHELL_FROM_REQUEST,
            "untracked.py": SHELL_FROM_REQUEST,
        }
    )
    assert cli(*command, "old.py").code == 0
    stopped = cli(*command, "old.py", "-new.py")
    assert (stopped.code, re.findall(r"\((\S+):3\)", stopped.out)) == (1, ["-new.py"])
    assert cli("findings", "accept", stopped.out.split()[0], "--reason", "ok").code == 0
    assert cli(*command, "old.py", "-new.py").code == 0
    assert cli(*shlex.split(whole_repo_hook["entry"])[1:]).code == 1
    assert not repo.team().memory.changes()


def test_the_workflows_own_commands_run(repo, cli, tmp_path):
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD")
    repo.write({"app.py": SHELL_FROM_REQUEST})
    text = WORKFLOW.read_text().replace("\\\n", "").replace("$GITHUB_BASE_REF", "main")
    commands = re.findall(r"(?m)^ +asdt (run .*)", text.replace("$RUNNER_TEMP", str(tmp_path)))
    assert [cli(*shlex.split(command)).code for command in commands] == [0, 1]
    assert parse_sarif_run((tmp_path / "all.sarif").read_text())["results"]
    assert "`app.py:3`" in (tmp_path / "asdt.md").read_text()
