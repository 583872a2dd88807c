"""The examples in the docs work as written."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from agents import Agent, set_up
from test_released import reference

from asdt.testing import StubProvider

SOURCE = Path(__file__).parent.parent
PAGES = [SOURCE / "README.md", SOURCE / "CONTRIBUTING.md", *sorted(SOURCE.glob("docs/*.md"))]
NAMED_FILE = re.compile(r"^`([^`\n]+)`\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def guide_files(prefix):
    """Return the plugin guide's example files under that folder, by their path within it."""
    files = NAMED_FILE.findall((SOURCE / "docs/writing-a-plugin.md").read_text())
    return {path.removeprefix(prefix): text for path, text in files if path.startswith(prefix)}


def test_the_data_only_specialist_runs(repo):
    repo.write({f".asdt/{path}": text for path, text in guide_files(".asdt/").items()})
    result = repo.team(StubProvider()).run("database", "check the migrations")
    assert (result.status, list(result.artifacts)) == ("completed", ["database/review"])


def test_the_scaffold_with_the_guides_probe_passes_both_its_tests(repo, cli):
    cli("new", "database")
    repo.write({f"asdt-database/{p}": text for p, text in guide_files("asdt-database/").items()})
    command = [sys.executable, "-m", "pytest", f"--basetemp={repo.root.parent / 'inner'}"]
    result = subprocess.run(command, cwd=repo.root / "asdt-database", capture_output=True)
    assert (result.returncode, b"2 passed" in result.stdout) == (0, True), result.stdout


def test_the_short_guide_works_as_typed(cli):
    typed = re.findall(r"^\$ asdt (.*)", (SOURCE / "CONTRIBUTING.md").read_text(), re.MULTILINE)
    assert [cli(*shlex.split(line)).code for line in typed] == [0, 0, 0]


@pytest.mark.parametrize("page", ["README.md", "docs/runs.md", "docs/delivery.md"])
def test_python_examples_run(repo, monkeypatch, page):
    monkeypatch.chdir(repo.root)
    (example,) = re.findall(r"```python\n(.*?)```", (SOURCE / page).read_text(), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["team"].memory.list()


@pytest.mark.parametrize("page", ["docs/tasks.md", "docs/delivery.md"])
def test_the_console_examples_work_as_typed(repo, cli, monkeypatch, page):
    text = (SOURCE / page).read_text()
    set_up(repo)
    cli("trust")
    agent = Agent({"shop/coupons.py": "C = 1\n"})
    monkeypatch.setattr("asdt.project.Project.provider", agent)
    typed = re.findall(r"^\$ asdt (.*)", text, re.MULTILINE)
    codes = [cli(*shlex.split(line)).code for line in typed]
    # A delivery stops twice to be confirmed, and after its merge there is nothing left to review.
    assert codes == {"docs/tasks.md": [0, 0, 0], "docs/delivery.md": [1, 1, 0, 0, 1]}[page]

    repo.write(dict(NAMED_FILE.findall(text)))
    team = repo.team()
    if "tasks" in page:
        assert team.tasks.show("001").scope.ask_before == ("pyproject.toml",)
        assert len(team.plans.show("coupons").entries) == 2
    else:
        team.deliver("raise X to two", complexity="simple")
        assert agent.steps[-3:] == ["requirements", "assess", "write-spec"]


def test_every_command_and_flag_that_a_page_names_exists():
    known = dict(reference.commands())
    unknown = []
    for page in PAGES:
        for line in re.findall(
            r"(?:`|^\$? *)(asdt [a-z][^`\n#|<]*)", page.read_text(), re.MULTILINE
        ):
            words = line.split()
            path = next(" ".join(words[:n]) for n in (3, 2, 1) if " ".join(words[:n]) in known)
            flags = {flag for param in known[path].params for flag in param.opts}
            named = {word.rstrip(",.") for word in words if word.startswith("--")}
            is_prose = path == "asdt" and f"`{line}" not in page.read_text()
            if not is_prose and (path == "asdt" or named - flags):
                unknown.append(f"{page.name}: {line}")
    assert unknown == []


def test_the_settings_in_the_pages_are_the_real_ones(repo):
    table = (SOURCE / "docs/configuration.md").read_text()
    for key in reference.settings():
        section, _, name = key.partition(".")
        assert section in ("notifications", "specialists") or re.search(
            rf"`{key}`|`{section}\.[^|]*`\.{name}`", table
        ), key
    sections = {key.partition(".")[0] for key in reference.settings()}
    for page in PAGES:
        for block in re.findall(r"```yaml\n(.*?)```", page.read_text(), re.DOTALL):
            if sections & set(re.findall(r"^(\w+):", block, re.MULTILINE)):
                repo.write({".asdt/config.yaml": block})
                assert repo.team(trusted=True).warnings == [], block


def test_every_local_link_has_a_target():
    def anchors(page):
        titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}

    broken = [
        f"{page.name}: {path}#{anchor}"
        for page in PAGES
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
        if not (target := page.parent / path if path else page).exists()
        or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_reference_is_up_to_date():
    assert reference.PAGE.read_text() == reference.page(), "run python docs/write_reference.py"
