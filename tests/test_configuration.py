"""Loading settings: their layers, their errors and what needs trust."""

import json

import pytest

import asdt
from asdt.testing import StubProvider

CONFIG = ".asdt/config.yaml"
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25)
)


def doctor_details(cli, name):
    return [check["detail"] for check in cli("doctor", "--json").json if check["name"] == name]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("skills:\n  enabled: perhaps\n", ":2: expected true or false"),
        ("execution:\n  max_turns: 0\n", ":2: 'max_turns' must be > 0"),
        ("context:\n  budget: lots\n", ":2: expected a whole number"),
        ("provider: anthropic\n", ":1: expected keys under it, such as `type: ...`"),
        ("validation:\n  pre_push:\n    - echo a: b\n", ":3: expected text"),
        ("validation: [pytest\n", ":2: not valid YAML"),
        ("skills:\u00a0\n  enabled: true\n", ":1: not valid YAML (a no-break space)"),
        ("```yaml\nproject: a\n```\n", ":1: not valid YAML (a Markdown fence)"),
        ("My settings\n", ":1: expected `key: value` lines"),
        ("project: a\nProject: b\n", ":2: 'Project' appears twice"),
        ("project: a\n---\nproject: b\n", ":2: a second YAML document"),
        (b"#\nproject: caf\xe9\n", ":2: not UTF-8"),
        ("a: " + "[" * 400_000, "nesting"),
        ("a: " + "{a: " * 40 + "}" * 40, ":1: over the limit of 32 levels"),
        ("a: &a [*a]\n", ":1: over the limit"),
        (ALIAS_BOMB, "over the limit"),
        ("#" * 1_000_001, ": over the limit of 1,000,000 bytes"),
    ],
    ids=lambda value: repr(value[:25]),
)
def test_a_broken_configuration_gives_a_one_line_error(repo, cli, text, message):
    repo.write({CONFIG: text})
    failed = cli("list")
    assert (failed.code, failed.err.count("\n")) == (2, 1)
    assert "config.yaml" in failed.err
    assert message in failed.err


def test_a_configuration_loads_despite_a_bom_crlf_and_mixed_case(repo, cli):
    text = "\ufeff# Ours\r\n\r\nProject: 1.10\r\nValidation:\r\n  Pre-Push: true\r\nskills:\r\n"
    repo.write({".asdt/config.yml": text})
    cli("trust")
    assert repo.team().memory.project == "1.10"
    assert doctor_details(cli, "validation") == ["true"]


def test_an_unknown_key_gets_one_warning(repo):
    repo.write({CONFIG: "project: p\nvalidaton: {pre_push: [x]}\n"})
    (warning,) = repo.team().warnings
    assert warning.endswith(":2: asdt does not act on 'validaton'; did you mean 'validation'?")


def test_flags_beat_variables_which_beat_the_project_which_beats_the_user(
    repo, cli, home, monkeypatch
):
    def model(*flags):
        result = cli("run", "solo", "a request", "--json", *flags).json
        return result["artifacts"]["solo/one"]["model"]

    repo.specialist("solo", "one")
    user = {"type": "command", "command": ["echo", '{"summary": "s"}'], "model": "user"}
    for folder in (".config", "Library/Application Support"):
        repo.write({f"{home}/{folder}/asdt/config.yaml": json.dumps({"provider": user})})
    assert model() == "user"
    repo.configure(provider={"model": "project"})
    assert model() == "user"
    cli("trust")
    assert model() == "project"
    monkeypatch.setenv("ASDT_MODEL", "variable")
    assert model() == "variable"
    assert model("--model", "flag") == "flag"


def test_changing_the_provider_type_drops_the_other_providers_settings(repo):
    repo.configure(provider={"type": "anthropic", "model": "m", "api_key": "dummy"})
    team = repo.team(trusted=True, settings={"provider": {"type": "openai"}})
    with pytest.raises(asdt.ConfigError, match="needs a model"):
        team.run("architect", "a request")


def test_an_untrusted_repository_runs_nothing_and_the_user_is_warned(repo, cli, monkeypatch):
    repo.configure(
        provider={"type": "command", "command": ["touch", "ran"]},
        memory={"url": "sqlite:../../../elsewhere.db"},
        skills={"directories": ["$HOME"]},
    )
    result = cli("run", "architect", "a request", "--json")
    assert result.json["status"] == "partial"
    assert "ignored memory, provider, skills.directories" in result.err
    assert not (repo.root / "ran").exists()
    assert not (repo.root / "../elsewhere.db").exists()
    monkeypatch.setenv("ASDT_TRUST", "1")
    cli("run", "architect", "a request")
    assert (repo.root / "ran").exists()
    assert (repo.root / "../elsewhere.db").exists()


def test_trust_covers_just_those_settings_in_just_this_checkout(repo, cli, tmp_path):
    repo.configure(validation={"pre_push": ["true"]})
    repo.commit()
    assert "true" in cli("trust").out
    repo.git("worktree", "add", "-q", tmp_path / "tree")
    repo.git("clone", "-q", ".", tmp_path / "clone")
    assert asdt.Team(tmp_path / "tree").warnings == []
    assert "ignored validation" in asdt.Team(tmp_path / "clone").warnings[0]
    repo.configure(validation={"pre_push": ["true"]}, context={"budget": 5_000})
    assert repo.team().warnings == []
    repo.configure(validation={"pre_push": ["false"]})
    assert "ignored validation" in repo.team().warnings[0]


@pytest.mark.parametrize("target", ["../private.md", ".env"])
def test_a_linked_skill_needs_explicit_trust_even_after_init(repo, cli, target):
    repo.write({target: "hidden", ".agents/skills/platform-context/x": ""})
    (repo.root / ".agents/skills/platform-context/SKILL.md").symlink_to(repo.root / target)
    cli("init")
    with pytest.raises(asdt.ConfigError, match="a link to"):
        repo.team().start("pm", "a request")
    assert target.strip("./") in cli("trust").out
    assert "hidden" in repo.team().start("pm", "a request").next_step().prompt


def test_a_linked_asdt_folder_never_has_anything_moved_out_of_it(repo, cli):
    repo.write({"../other/state/precious": ""})
    (repo.root / ".asdt").symlink_to("../other")
    assert cli("memory", "list").code == 0
    assert (repo.root / "../other/state/precious").exists()


def test_a_base_url_needs_trust_even_with_provider_type_none(repo, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:9")
    repo.configure(provider={"type": "none", "base_url": "http://127.0.0.1:9"})
    assert "ignored provider" in repo.team().warnings[0]
    assert repo.team().run("pm", "a request").status == "partial"


def test_init_detects_every_stack_trusts_what_it_wrote_and_never_overwrites(repo, cli):
    project = repo.team().memory.project
    repo.write(
        {
            "api/pyproject.toml": "[tool.ruff]\n[tool.pytest.ini_options]\n",
            "my web/package.json": '{"scripts": {"test": "vitest"}}',
            "broken/package.json": "[",
        }
    )
    repo.specialist("ux", "one")
    initialized = cli("init", "--json").json
    assert initialized["validation"] == [
        "cd ./api && ruff check .",
        "cd ./api && pytest -q",
        "cd './my web' && npm test",
    ]
    (warning,) = repo.team().warnings
    assert "would replace the installed 'ux'" in warning
    assert repo.team().memory.project == project

    edited = dict.fromkeys(initialized["created"], "validation: {pre_push: mine}\n")
    repo.write(edited)
    assert cli("init", "--json").json["created"] == []
    assert {path: repo.read(path) for path in edited} == edited
    assert "ignored validation" in repo.team().warnings[0]


def test_an_untrusted_repository_cannot_raise_the_users_own_budget(repo, home):
    repo.write({f"{home}/.config/asdt/config.yaml": "execution: {max_calls: 1}\n"})
    repo.configure(execution={"max_calls": 900})
    repo.specialist("duo", "one", "two")
    untrusted, trusted = (
        repo.team(StubProvider(), trusted=is_trusted) for is_trusted in (None, True)
    )
    assert "ignored execution.max_calls" in untrusted.warnings[0]
    assert untrusted.run("duo", "pause it", fresh=True).usage.calls == 1
    assert trusted.run("duo", "pause it", fresh=True).usage.calls == 2
