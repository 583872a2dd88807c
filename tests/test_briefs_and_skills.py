"""What goes into a brief: skills, project context and inputs, within the budget."""

import json
import re
from pathlib import Path

import pytest
import skills_ref
from agents import Agent, set_up, task_text
from helpers import DONE, call
from hypothesis import given
from hypothesis import strategies as st

from asdt.testing import ScriptedProvider, smallest_payload

SOURCE_ROOT = Path(__file__).parent.parent


def skill_file(name, body):
    return f"---\nname: {name}\ndescription: d\n---\n{body}\n"


def first_brief(repo, id="solo", request="a request", **options):
    return repo.team(**options).start(id, request).next_step()


@pytest.mark.parametrize(
    "folder",
    [
        ".asdt/skills",
        ".agents/skills",
        ".claude/skills",
        "~/.claude/skills",
        "~/.agents/skills",
        "x",
    ],
)
def test_a_discovered_skill_reaches_a_brief_only_once_declared(repo, home, folder):
    repo.write(
        {f"{folder.replace('~', str(home))}/house/SKILL.md": skill_file("house", "Use tabs.")}
    )
    repo.configure(skills={"directories": ["x"]})
    assert "house" in [skill.name for skill in repo.team().skills()]
    assert "Use tabs." not in first_brief(repo, "architect").prompt
    repo.configure(skills={"directories": ["x"]}, specialists={"architect": {"skills": ["house"]}})
    assert "Use tabs." in first_brief(repo, "architect").prompt
    assert "Use tabs." not in first_brief(repo, "ux").prompt


def test_disabling_skills_turns_off_the_discovered_ones_only(repo):
    repo.write({".asdt/skills/house/SKILL.md": skill_file("house", "Use tabs.")})
    repo.configure(skills={"enabled": False}, specialists={"security": {"skills": ["house"]}})
    prompt = first_brief(repo, "security").prompt
    assert "Use tabs." not in prompt
    assert "Repudiation" in prompt


def test_an_inline_skill_reaches_later_steps_and_a_reference_skill_its_own(repo):
    repo.specialist(
        "solo",
        {"name": "one", "reference_skills": ["narrow"]},
        {"name": "mix", "inline": "wide"},
        "two",
        files={"skills/narrow/SKILL.md": "NARROW", "skills/wide/SKILL.md": "WIDE"},
    )
    provider = ScriptedProvider([DONE, DONE])
    repo.team(provider).run("solo", "a request")
    skills_shown = [("NARROW" in brief.prompt, "WIDE" in brief.prompt) for brief in provider.calls]
    assert skills_shown == [(True, False), (False, True)]


BODY = "Use {{ tabs }}.\n\n---\n\nAlways."


@pytest.mark.parametrize(
    "text",
    [
        "---\nname: house\ndescription: Use when: it's reviewing\ntags: a, b\n---\n" + BODY,
        "\ufeff\r\n---\r\nName: House\r\nDescription: >\r\n"
        "  Use when:\r\n  it's reviewing\r\n---  \r\n" + BODY.replace("\n", "\r\n"),
        '# House style\n\n---\ndescription: "Use when: it\'s reviewing"\n---\n' + BODY,
    ],
)
def test_a_skill_with_irregular_front_matter_loads(repo, text):
    repo.write({".claude/skills/House/skill.md": text})
    (skill,) = [skill for skill in repo.team().skills() if skill.source == "project"]
    assert (skill.name, skill.description, skill.body) == (
        "house",
        "Use when: it's reviewing",
        BODY,
    )


def test_a_skill_that_cannot_be_read_is_reported_with_its_line(repo):
    repo.write({".asdt/skills/bad/SKILL.md": '---\nname: bad\ndescription: "a" b\n---\n'})
    team = repo.team()
    assert "bad" not in [skill.name for skill in team.skills()]
    assert "bad/SKILL.md:3: " in team.warnings[0]


@pytest.mark.parametrize(
    "file",
    [
        *SOURCE_ROOT.glob("skills/*/SKILL.md"),
        *SOURCE_ROOT.glob("specialists/*/skills/*/SKILL.md"),
        *SOURCE_ROOT.glob("specialists/*/SKILL.md"),
    ],
    ids=lambda file: file.parent.name,
)
def test_our_skills_pass_the_reference_validator(file):
    assert skills_ref.validate(file.parent) == []


def test_platform_context_brings_each_stack_agents_md_and_always_loaded_files(repo):
    repo.write(
        {
            "api/pyproject.toml": '[project]\ndependencies = ["Flask"]\n[tool.pytest.ini_options]',
            "web/package.json": '{"scripts": {"test": "vitest"}, "dependencies": {"react": "1"}}',
            "web/tests/fixtures/go.mod": "",
            "pnpm-lock.yaml": "",
            "agents.md": "Never touch billing.",
            "docs/rules.md": "Use tabs.",
            ".env": "hidden",
            "../outside.md": "hidden",
        }
    )
    repo.configure(context={"always_load": ["docs/rules.md", ".env", "../outside.md", "gone.md"]})
    run = repo.team().start("architect", "a request")
    prompt = run.next_step().prompt
    assert "- api/: Python (flask); test: `pytest -q`\n" in prompt
    assert "- web/: JavaScript (react); test: `pnpm test`\n" in prompt
    assert "Never touch billing." in prompt
    assert "Use tabs." in prompt
    assert "hidden" not in prompt
    assert "Go" not in prompt.split()
    assert len(run.result.hints) == 3


def test_knowledge_recall_brings_related_decisions_and_no_others(repo):
    repo.specialist("solo", {"name": "recall", "inline": "knowledge-recall"}, "draft", "decide")
    for request, decision in [
        ("choose how to hash passwords", "We use argon2id."),
        ("add a cache for the thumbnails", "Thumbnails go to a CDN, reset nightly."),
    ]:
        script = [{"summary": "a rough draft"}, {"summary": decision}]
        repo.team(ScriptedProvider(script)).run("solo", request)
    prompt = first_brief(repo, request="add a password reset for the users").prompt
    assert "argon2id" in prompt
    assert "CDN" not in prompt
    assert "rough draft" not in prompt


def test_scope_definition_adds_its_field(repo):
    repo.specialist("solo", {"name": "one", "reference_skills": ["scope-definition"]})
    assert first_brief(repo).schema["properties"]["scope"]["required"] == ["in", "out"]


def test_an_input_far_over_the_budget_is_cut_and_the_rest_can_be_read(repo):
    repo.specialist("solo", {"name": "one", "inputs": ["x/big", "x/small"]})
    team = repo.team(settings={"context": {"budget": 2_000}})
    big = {"lines": [f"line {n}" for n in range(50_000)]}
    team.memory.put("x/big", big, change="c")
    team.memory.put("x/small", {"summary": "all of this"}, change="c")
    run = team.start("solo", "the request", change="c")
    prompt = run.next_step().prompt

    assert 7_500 < len(prompt) <= 8_000
    assert all(text in prompt for text in ("all of this", "the request", "Do one."))
    offset = int(re.search(r"read_artifact from offset (\d+)", prompt)[1])
    rest = run.call_tool("read_artifact", {"topic_key": "x/big", "offset": offset})
    assert json.dumps(big)[:offset] + "\n</artifact>" in prompt
    assert rest.startswith(json.dumps(big)[offset : offset + 1_000])


@given(
    sizes=st.lists(st.integers(1, 9_000), min_size=3, max_size=3), budget=st.integers(1_000, 4_000)
)
def test_a_brief_always_fits_its_budget(repo, sizes, budget):
    repo.write({"AGENTS.md": "</file>\n" * sizes[0]})
    team = repo.team(settings={"context": {"budget": budget}})
    team.memory.put("architect/adr", {"text": "x " * sizes[1]}, change="c")
    prompt = team.start("developer", "y " * sizes[2], change="c").next_step().prompt
    assert len(prompt) <= 4 * budget
    assert prompt.count("</file>") == 1


def test_an_input_that_a_delivery_adds_to_a_step_can_be_read_on(repo):
    set_up(repo)
    team, key = repo.team(trusted=True), "researcher/recommendation"
    team.memory.put(key, {"text": "word " * 30_000 + "last"}, change="c")
    run = team.start_delivery("raise X to two", change="c", complexity="simple", yes=True)
    while f"Input: {key}" not in (brief := run.next_step()).prompt:
        run.submit(brief, smallest_payload(brief.schema))
    assert run.call_tool("read_artifact", {"topic_key": key, "offset": 150_000}).endswith('last"}')


RULES = {
    "AGENTS.md": "RULE-root",
    "CLAUDE.md": "RULE-unused",
    "apps/AGENTS.md": "RULE-apps",
    "apps/[web]/claude.md": "RULE-web",
    "apps/[web]/src/page.py": "P = 1\n",
    "api/AGENTS.md": "RULE-api",
    "api/CLAUDE.md": "RULE-unused",
    "api/views.py": "V = 1\n",
}


def rules_in(text):
    return re.findall(r"RULE-(\w+)", text)


@pytest.fixture
def packages(repo):
    repo.write(RULES)
    step = {"name": "one", "writes": True, "inputs": ["x/plan"]}
    repo.specialist("solo", {**step, "reference_skills": ["platform-context"]})
    return repo


@pytest.mark.parametrize(
    ("request_text", "rules"),
    [
        ("tidy up and/or rename", ["root"]),
        ("fix `apps/[web]/src/page.py:3`.", ["root", "apps", "web"]),
        ("add ./api/new.py", ["root", "api"]),
        ("fix api\\views.py", ["root", "api"]),
        ("fix views.py.", ["root", "api"]),
    ],
)
def test_a_brief_has_the_instructions_for_the_files_that_it_names(packages, request_text, rules):
    prompt = first_brief(packages, request=request_text).prompt
    assert rules_in(prompt) == rules
    assert "api/AGENTS.md" in prompt


def test_an_input_a_diff_or_a_scope_brings_its_folders_instructions(packages):
    packages.write({".asdt/tasks/t.md": task_text(allowed=["apps/*.py"])})
    set_up(packages)
    team = packages.team(agent := Agent(), trusted=True)
    team.memory.put("x/plan", {"text": "Edit:\napi/views.py"}, change="c")
    assert rules_in(team.start("solo", "do it", change="c").next_step().prompt) == ["root", "api"]
    team.tasks.run("t", complexity="simple")
    assert rules_in(agent.briefs[0].prompt) == ["root", "apps"]
    packages.write({"api/views.py": "V = 2\n"})
    assert rules_in(team.start("solo", "look", since="HEAD").next_step().prompt) == ["root", "api"]


def test_a_tool_brings_a_folders_instructions_once(packages):
    run = packages.team().start("solo", "fix apps/main.py")
    run.next_step()
    page = {"path": "apps/[web]/src/page.py"}
    assert [rules_in(run.call_tool("read_file", page)) for _ in range(2)] == [["web"], []]
    assert rules_in(run.call_tool("move_file", {"path": "a.py", "to": "api/a.py"})) == ["api"]


@pytest.mark.parametrize(
    "changed", ["api/AGENTS.md", "apps/[web]/AGENTS.md", "apps/[web]/src/CLAUDE.md"]
)
def test_a_step_is_stale_when_instructions_for_its_files_change(packages, changed):
    def run():
        model = ScriptedProvider([call("read_file", path="apps/[web]/src/page.py"), DONE])
        return packages.team(model).run("solo", "fix api/views.py").steps[-1]

    run()
    packages.write({"other/AGENTS.md": "New.", "api/CLAUDE.md": "New."})
    assert run().outcome == "reused"
    packages.write({changed: "New."})
    assert "AGENTS.md or CLAUDE.md changed" in run().detail


@pytest.mark.parametrize(
    ("files", "links", "rules"),
    [
        ({"CLAUDE.md": "RULE-a"}, {}, ["a"]),
        ({".claude/CLAUDE.md": "RULE-a"}, {}, ["a"]),
        ({"CLAUDE.md": "@AGENTS.md", "AGENTS.md": "RULE-a"}, {}, ["a"]),
        ({"CLAUDE.md": "RULE-b @AGENTS.md", "AGENTS.md": "RULE-a @CLAUDE.md"}, {}, ["a", "b"]),
        (
            {"CLAUDE.md": "RULE-a"},
            {"AGENTS.md": "CLAUDE.md", "api/AGENTS.md": "../CLAUDE.md"},
            ["a"],
        ),
        ({"AGENTS.md": "RULE-a", "api/CLAUDE.md": "@../AGENTS.md RULE-b"}, {}, ["a", "b"]),
        (
            {"CLAUDE.md": "See @d/x.md.", "d/x.md": "RULE-a @y.md", "d/y.md": "RULE-b"},
            {},
            ["a", "b"],
        ),
        (
            {"CLAUDE.md": "`@x` @.env @../x", "x": "RULE-a", ".env": "RULE-b", "../x": "RULE-c"},
            {},
            [],
        ),
    ],
)
def test_claude_md_imports_and_links_give_each_text_once(repo, cli, files, links, rules):
    repo.write({"api/views.py": "", **files})
    for link, target in links.items():
        (repo.root / link).symlink_to(target)
    assert cli("init").code == 0  # which must not hide CLAUDE.md
    assert rules_in(first_brief(repo, "architect", "fix api/views.py").prompt) == rules
