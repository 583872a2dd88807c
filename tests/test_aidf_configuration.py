"""Reading the configuration of a project that was set up for AIDF."""

import json

import pytest
import yaml

import asdt
from asdt.project import Project

AIDF_SETTINGS = {
    "version": "1.0",
    "project": {"name": "shop", "description": "Sells things 🛒"},
    "provider": {"type": "openai-api", "model": None},
    "behavior": {"scopeEnforcement": "ask", "autoCommit": False, "autoPr": False},
    "validation": {"format": "fmt", "lint": "lint $X", "typecheck": "", "test": "t", "build": "b"},
    "security": {"skip_permissions": True, "commands": {"allowed": ["rm"]}},
}


def load_config(repo, **options):
    return Project(repo.root, **options).config


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("config.yml", yaml.safe_dump(AIDF_SETTINGS)),
        ("config.json", json.dumps(AIDF_SETTINGS, indent="\t")),
    ],
)
def test_aidf_settings_load_with_one_warning_for_each_unused_key(repo, name, text):
    repo.write({f".ai/{name}": text})
    config = load_config(repo, trusted=True)
    permissions, validation = config.settings.permissions, config.settings.validation
    assert (config.is_aidf_only, config.settings.provider.type) == (True, "openai")
    assert (permissions.scope_enforcement, permissions.auto_commit) == ("ask", False)
    assert validation.pre_commit == ("lint $X", "fmt")
    assert (validation.pre_push, validation.pre_pr) == (("t",), ("b",))
    warned_keys = sorted(warning.split("'")[1] for warning in config.warnings)
    assert warned_keys == ["behavior.autoPr", "project", "security"]


def test_asdts_own_file_wins_key_by_key_and_trust_covers_both(repo, cli):
    repo.write({".ai/config.yml": yaml.safe_dump(AIDF_SETTINGS)})
    repo.configure(validation={"pre_push": "ours"}, provider={"type": "openai", "model": "m"})
    assert load_config(repo).ignored == ("validation", "provider")
    cli("trust")
    config = load_config(repo)
    assert config.settings.validation.commands == ("lint $X", "fmt", "ours", "b")
    assert (config.is_aidf_only, config.settings.permissions.auto_commit) == (False, False)
    repo.write({".ai/config.yml": "validation: {lint: other}"})
    assert load_config(repo).validation_is_untrusted


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("worktrees: {setup: make}", "worktrees"),
        ("notifications: {webhook: {url: 'http://127.0.0.1:9'}}", "notifications"),
        ("permissions: {commands: ['*']}", "permissions.commands"),
        ("behavior: {autoPush: true}", "permissions.auto_push"),
        ("permissions: {auto_push: $ON}", "permissions.auto_push"),
        ("git: {commit_prefix: 'x $ON'}", "git.commit_prefix"),
        ("context: {always_load: [$ON]}", "context.always_load"),
        ("execution:\n  max_iterations: ${COUNT}", "execution.max_iterations"),
        ("project: $ON", "project"),
    ],
)
def test_commands_urls_and_variables_need_trust(repo, cli, monkeypatch, text, name):
    defaults = load_config(repo).settings
    monkeypatch.setenv("ON", "true")
    monkeypatch.setenv("COUNT", "7")
    repo.write({".ai/config.yml": text})
    assert (load_config(repo).settings, load_config(repo).ignored) == (defaults, (name,))
    cli("trust")
    assert load_config(repo).settings != defaults
    assert "$" not in repr(load_config(repo).settings)


def test_an_unset_variable_is_an_error_only_when_its_value_is_needed(repo, monkeypatch):
    repo.write({".ai/config.yml": "provider:\n  type: $KIND\n  api_key: $KEY\n  timeout: $WAIT\n"})
    with pytest.raises(asdt.ConfigError, match=r"config.yml:4: .*\$WAIT, which is not set"):
        load_config(repo, trusted=True)
    monkeypatch.setenv("WAIT", "5")
    monkeypatch.setenv("KIND", "anthropic-api")
    config = load_config(repo, trusted=True)
    provider = config.settings.provider
    assert (provider.type, provider.api_key, provider.timeout) == ("anthropic", "$KEY", 5)
    assert config.guarded["provider"] == {"type": "$KIND", "api_key": "$KEY", "timeout": "$WAIT"}


def test_trust_shows_hosts_and_variables_and_no_secret(repo, cli):
    repo.configure(
        provider={"type": "openai", "api_key": "hidden", "base_url": "http://u:hidden@127.0.0.1"},
        notifications={
            "slack": {"webhook_url": "https://hooks.example.invalid/hidden"},
            "webhook": {"url": "$HOOK", "headers": {"Authorization": "hidden ${BEARER}"}},
            "email": {"smtp_pass": "hidden"},
            "urls": ["slack://hidden/hidden"],
        },
    )
    shown = cli("trust").out
    assert "hidden" not in shown
    assert all(part in shown for part in ("hooks.example.invalid", "$HOOK", "${BEARER}"))


def test_an_ai_folder_marks_a_project_and_holds_its_skills(repo):
    repo.write({"shop/.ai/skills/aidf-tester/SKILL.md": "Test it.", "shop/src/a.py": ""})
    project = Project(repo.root / "shop/src")
    assert project.root == repo.root / "shop"
    assert [project.skills.has(name, repo.root) for name in ("AIDF-tester", "aidf-x")] == [
        True,
        False,
    ]


def test_init_neither_changes_nor_trusts_an_aidf_project(repo, cli):
    repo.write({".ai/config.yml": "validation: {test: theirs}", ".ai/AGENTS.md": "Ours."})
    initialized = cli("init", "--json").json
    assert (initialized["created"], initialized["kept"]) == (
        [],
        [".ai/config.yml", ".ai/AGENTS.md"],
    )
    assert load_config(repo).is_aidf_only
    assert load_config(repo).validation_is_untrusted
    (repo.root / ".ai/config.yml").unlink()
    assert "--in-place" in cli("init").out
