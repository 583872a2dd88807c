"""A commit's subject follows the repository's own convention."""

import pytest
from agents import GOOD, Agent, set_up, task_text

TYPED = ["feat: add a cart", "fix: round totals", "chore: update the lock file"]
SCOPED = ["feat(x): add a cart", "fix(api): round totals", "fix(x): keep the order"]
RULES = """module.exports = { rules: {
  // 'header-max-length': [2, 'always', 10],
  'type-enum': [RuleConfigSeverity.Error, 'always', ['feature', 'bugfix']],
  'scope-enum': [2, 'always', ['api', 'x']],
  'subject-case': [2, 'always', 'sentence-case'],
} }
"""
YAML_RULES = "\ufeffrules:\r\n  type-enum:\r\n  - 2\r\n  - always\r\n  - - feature\r\n    - fix\r\n"


@pytest.fixture(autouse=True)
def trusted(monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")


def message(repo, title, history=(), files=(), edits=GOOD, **settings):
    set_up(repo, **settings)
    repo.write({".asdt/tasks/001-x.md": task_text(title, ["**"]), **dict(files)})
    for subject in history or ["work"]:
        repo.commit(subject)
    result = repo.team(Agent(edits)).tasks.run(".asdt/tasks/001-x.md")
    assert result.commits, result.open_items
    return repo.git("log", "-1", "--format=%B", result.branch).decode().splitlines()


@pytest.mark.parametrize(
    ("history", "title", "subject"),
    [
        (TYPED, "Fix JSON for X.", "fix: JSON for X"),
        (TYPED, "X is 1 but should be 2", "fix: X is 1 but should be 2"),
        (TYPED, "perf(db)!: Raise X", "perf(db)!: raise X"),
        (SCOPED, "Add a higher X", "feat(x): add a higher X"),
        (["net/http: add a cart", "os: round totals"], "Raise X", "x: raise X"),
        (["✨ Add a cart", "📝 Update the docs"], "Fix X", "🐛 Fix X"),
        ([":bug: Round totals", ":memo: Update the docs"], "Add X", ":sparkles: Add X"),
        (["Add a cart", "Round totals", "fix: one stray"], "raise X", "Raise X"),
        (["Add a cart", "Round totals", "Keep it", "tidy up", *TYPED], "raise X", "Raise X"),
    ],
)
def test_the_history_gives_the_form(repo, history, title, subject):
    assert message(repo, title, history)[0] == subject


def test_the_files_give_the_type(repo):
    assert message(repo, "Add a line", TYPED, edits={"README.md": "More.\n"})[0][:5] == "docs:"


@pytest.mark.parametrize(
    ("files", "subject"),
    [
        ({"commitlint.config.js": RULES}, "feature(x): Add X"),
        ({".commitlintrc.yml": YAML_RULES}, "feature: add X"),
        ({"package.json": '{"commitlint": {"extends": "config-conventional"}}'}, "feat: add X"),
        ({".commitlintrc": "rules: [unclosed"}, "Add X"),
    ],
)
def test_a_linters_rules_come_before_the_history(repo, files, subject):
    assert message(repo, "Add X", ["Add a cart", "Round totals"], files)[0] == subject


def test_a_long_title_is_cut_at_a_word_and_kept_in_the_body(repo):
    title = "Raise X so that every later sum is right"
    files = {".gitlint": "[title-max-length]\nline-length=30\n"}
    assert message(repo, title, files=files)[:3] == ["Raise X so that every later", "", title]


def test_a_prefix_takes_the_place_of_the_convention(repo):
    assert message(repo, "Raise X", TYPED, git={"commit_prefix": "[bot]"})[0] == "[bot] Raise X"
