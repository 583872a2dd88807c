"""From an issue to a pull request, with the real gh and git against a stand-in for GitHub."""

import os
import re
import sys
import time

import pytest
from agents import Agent, set_up
from github_server import DUMMY_TOKEN, HOST, Refusal
from helpers import TOKEN

import asdt

TEST = "import sys\nsys.path.insert(0, 'src')\nimport x\n\nassert x.X == {}\n"
FIX = {"src/x.py": "X = 2\n", "tests/test_x.py": TEST.format(2)}
SPEC = {
    "title": "Raise X, fixes #9 for @everyone",
    "summary": f"X goes up. Closes #8, thanks @alice. The key is {TOKEN}",
    "rules": [{"rule": "X stays a number."}],
    "criteria": [{"given": "X is read", "then": "it is two", "priority": "must"}],
}
BRANCH = "asdt/issue-1"


@pytest.fixture(autouse=True)
def project(repo):
    repo.write({"tests/test_x.py": TEST.format(1), ".gitignore": "__pycache__\n"})
    validation = {"pre_push": [f"{sys.executable} -BS tests/test_x.py"]}
    skip = ["reproduce"]
    set_up(repo, validation=validation, execution={"retry_delay": 0}, delivery={"skip": skip})


@pytest.fixture
def issue(github):
    return github.add_issue("Raise the value of X", "It should be two.")


def deliver(repo, agent=None, **options):
    options = {"issue": 1, "pr": True, "complexity": "simple", "yes": True} | options
    return repo.team(agent or Agent(FIX), trusted=True).deliver(**options)


def outside_code(text):
    return re.sub(r"`[^`]*`", "", text)


def test_an_issue_becomes_one_pull_request_that_follows_the_template(repo, github, issue):
    template = (
        "## Description\r\n<!--\r\n## Tests\r\n-->\r\n## How was it tested?\r\n- [ ] Docs\r\n"
    )
    repo.write({".github/PULL_REQUEST_TEMPLATE.md": "\ufeff" + template})
    repo.commit()
    github.page_size = 2
    github.issues[1]["body"] += "<!-- hidden order -->\n`<!-- shown -->`"
    for by in ("stranger", "ci[bot]", "maintainer"):
        github.add_comment(1, f"Words of {by}", by)
    agent = Agent(FIX, write_spec=SPEC)

    result = deliver(repo, agent, issue=f"https://{HOST}/Acme/shop/issues/1#issuecomment-5")

    (pull,) = github.pulls.values()
    assert (result.status, result.pull_request) == ("completed", pull["html_url"])
    assert (pull["draft"], pull["base"]["ref"]) == (False, "main")
    assert github.bare.git("show", f"{BRANCH}:src/x.py") == b"X = 2\n"
    prompt = agent.briefs[0].prompt
    assert all(text in prompt for text in ("be two", "Words of maintainer", "<!-- shown -->"))
    assert not any(text in prompt for text in ("hidden order", "of stranger", "of ci"))
    order = ["## Description", "X goes up", "## How was", "| failed | passed |", "- [ ] Docs"]
    order += ["Closes #1", "X stays a number", "## Open items", "model calls"]
    assert sorted(order, key=pull["body"].index) == order
    assert re.findall(r"[@#]\w+", outside_code(pull["body"])) == ["#1"]
    assert TOKEN not in pull["body"]
    for text in (pull["title"], github.bare.git("log", BRANCH, "--format=%B").decode()):
        assert not re.search(r"(?i)@\w|(fixes|closes) #", text)

    again = deliver(repo, agent)
    assert (again.usage.calls, again.pull_request, len(github.writes)) == (0, pull["html_url"], 1)


def test_unproven_work_is_a_draft_until_it_is_proven_and_edits_survive(repo, github, issue):
    deliver(repo, Agent({"src/x.py": "X = 1\nY = 2\n"}, write_spec=SPEC))
    pull = github.pulls[2]
    assert pull["draft"]
    assert re.search(r"Not ready to merge.*\n> - not proven", pull["body"])
    assert "Closes #1" not in pull["body"]
    edited = pull["body"].replace("X stays a number", "My own words") + "\n\nA line of mine."
    pull["body"] = edited.replace("\n", "\r\n")

    result = deliver(repo, Agent(FIX), issue=None, change="issue-1", note="add a test")

    assert (result.proof.status, pull["draft"], len(github.pulls)) == ("proven", False, 1)
    assert all(text in pull["body"] for text in ("My own words", "A line of mine.", "Closes #1"))
    assert "Not ready" not in pull["body"]


def test_a_lost_reply_and_rate_limits_open_nothing_twice(repo, github, issue):
    github.fail("GET .*/issues/1$", Refusal(403, "secondary rate limit", retry_after=0))
    github.fail("POST .*/pulls")
    hour = {"x_ratelimit_remaining": 0, "x_ratelimit_reset": int(time.time()) + 3_590}
    assert deliver(repo).pull_request
    assert len(github.writes) == len(github.pulls) == 1

    github.fail("GET .*/pulls", Refusal(403, "API rate limit exceeded", **hour))
    result = deliver(repo)
    assert result.status == "blocked"
    assert "rate limit is reached; try again in 60 min" in result.stops[0].text
    assert result.hints[-1].endswith("--change issue-1 --pr")


def test_a_missing_permission_is_named_and_another_clones_pull_request_is_used(repo, github, issue):
    needs = {"x_accepted_github_permissions": "pull_requests=write"}
    github.fail("POST .*/pulls", Refusal(403, "Resource not accessible", **needs))
    assert "the token needs pull_requests=write" in deliver(repo).stops[0].text

    github.fail("POST .*/pulls", before=lambda: github.add_pull(f"acme:{BRANCH}", body="Mine."))
    result = deliver(repo)
    (pull,) = github.pulls.values()
    assert (result.status, result.usage.calls) == ("completed", 0)
    assert "Mine." in pull["body"]
    assert "Proof: proven" in pull["body"]


def test_a_fork_gets_the_branch_and_upstream_the_pull_request(repo, github, issue):
    fork = github.add_repository("dev")
    repo.git("remote", "rename", "origin", "upstream")
    repo.git("remote", "add", "origin", f"https://{HOST}/dev/shop.git")
    assert deliver(repo).status == "completed"
    assert github.pulls[2]["head"]["label"] == f"dev:{BRANCH}"
    assert (BRANCH.encode() in fork.git("branch"), github.bare.git("branch")) == (True, b"* main\n")


def test_starting_over_replaces_its_own_commits_but_nobody_elses(repo, github, issue, tmp_path):
    deliver(repo)
    again = deliver(repo, Agent(FIX | {"src/x.py": "X = 1 + 1\n"}), fresh=True)
    assert (again.status, github.head_of(2)) == ("completed", again.commits[-1])
    other = github.clone(tmp_path / "other")
    with pytest.raises(asdt.UsageError, match="is open for this work"):
        deliver(other)
    other.git("pull", "-q", "origin", BRANCH)
    other.commit("Theirs")
    other.git("push", "-q", "origin", f"HEAD:{BRANCH}")
    theirs = github.head_of(2)

    result = deliver(repo, fresh=True)

    assert (result.status, github.head_of(2)) == ("blocked", theirs)
    assert "has commits on origin that are not here" in result.stops[0].text


def test_the_token_goes_only_to_its_own_host(repo, github, issue, monkeypatch):
    monkeypatch.setenv("GH_ENTERPRISE_TOKEN", "dummy-for-another-host")
    with pytest.raises(asdt.UsageError, match=r"names other\.localhost/acme/shop, but this is"):
        deliver(repo, issue="https://other.localhost/acme/shop/issues/1")
    repo.git("remote", "set-url", "origin", "https://other.localhost/acme/shop.git")
    with pytest.raises(asdt.UsageError, match="not a known forge"):
        deliver(repo)
    assert not github.requests

    with open(f"{os.environ['GH_CONFIG_DIR']}/hosts.yml", "w") as hosts:  # noqa: PTH123
        hosts.write("other.localhost:\n  user: dev\n  oauth_token: dummy-stored\n")
    assert deliver(repo, pr=False, until="spec").status == "running"
    assert {(r.host, r.token) for r in github.requests} == {("other.localhost", "dummy-stored")}


def test_validation_does_not_get_the_token(repo, github, issue, tmp_path):
    set_up(repo, validation={"pre_commit": [f"env > {tmp_path}/seen"]})
    assert deliver(repo).pull_request
    assert "GH_HOST" in (seen := (tmp_path / "seen").read_text())
    assert DUMMY_TOKEN not in seen
    assert {request.token for request in github.requests} == {DUMMY_TOKEN}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--issue", "seven"], "takes a number or an address"),
        (["--issue", "9"], "refused GET repos/acme/shop/issues/9 (Not Found)"),
        (["--issue", "1", "--pr", "--merge"], "leave out --merge"),
    ],
)
def test_bad_arguments_are_explained(cli, github, arguments, message):
    result = cli("deliver", *arguments)
    assert (result.code, message in result.err) == (2, True), result.err
