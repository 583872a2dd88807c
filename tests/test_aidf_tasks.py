"""Reading and writing task files, which follow AIDF's format."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from asdt.contracts.assignments import Scope
from asdt.contracts.errors import ConfigError, UsageError
from asdt.operations.tasks.task_files import find_task, possible_paths, stable_name
from asdt.operations.tasks.task_format import list_tasks, read_task
from asdt.operations.tasks.task_writing import new_task, write_status

GOAL = "# TASK: Refund late orders\n\n## Goal\nA late order is refunded.\n\n"
TASK = (
    GOAL
    + """## Task Type
bug fix

## Suggested Roles
- **Developer** (lead)
- tester, reviewer

## Skills
- `house-style`

## Scope
### Allowed
- `shop/refunds.py`
- tests/test_refunds.py (new file (small))
### Forbidden
- shop/payments/** (read-only)
- Anything outside `shop/`
### Ask Before
- pyproject.toml

## Requirements
```markdown
## Scope
### Allowed
- everything/**
## Status: COMPLETED
```

## Status: ⛔ Blocked

### Blocking Issue
```
## Old reason
```

## Definition of Done
- [ ] The tests
  pass
- [x] The message names the order

## Status codes
Use 409.
"""
)


def save(root, text, name=".ai/tasks/012-refunds.md"):
    file = root / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text.encode())
    return file


@pytest.mark.parametrize(
    "saved",
    [
        TASK,
        "\ufeff" + TASK.replace("\n", "\r\n"),
        TASK.replace("\n- ", "\n* ").replace("## Goal", "## GOAL:").replace("Allowed", "allowed"),
        TASK.replace("\n- ", "\n1. ").replace("## Scope", "## 🎯 **Scope**"),
        TASK.replace("## Goal", "Goal\n----").replace("## Skills", "##Skills"),
        TASK.replace("refunded.\n", "refunded.\n---\n"),
        TASK.replace("## Scope", "\x1b[1m## Scope\x1b[0m"),
        "---\nowner: shop\n---\n" + TASK.replace("### Ask", "<!--\n- old/**\n-->\n### Ask"),
    ],
)
def test_a_task_reads_the_same_however_it_was_saved(tmp_path, saved):
    task = read_task(tmp_path, save(tmp_path, saved))
    assert (task.path, task.title) == (".ai/tasks/012-refunds.md", "Refund late orders")
    assert (task.goal, task.type, task.status) == (
        "A late order is refunded.",
        "bug fix",
        "BLOCKED",
    )
    assert (task.roles, task.skills) == (("developer", "tester", "reviewer"), ("house-style",))
    assert task.scope == Scope(
        allowed=("shop/refunds.py", "tests/test_refunds.py"),
        forbidden=("shop/payments/**",),
        ask_before=("pyproject.toml",),
    )
    assert task.unenforced == ("Forbidden: Anything outside `shop/`",)
    assert task.done_when == ("The tests pass", "The message names the order")
    assert "everything/**" in task.requirements
    assert "Old reason" not in task.text


@pytest.mark.parametrize(
    "scope",
    [
        "## Scope\n**Allowed:**\n- a/**\n**Forbidden:**\n- b.py",
        "## Scope\n- Allowed: `a/**`\n- **Forbidden**: b.py (old)",
        "## Scope\n- Allowed:\n  - a/**\n- Do not touch:\n  - b.py",
        "## Scope\n- a/**\n### ❌ Forbidden files (read-only)\n- [ ] b.py <!-- old -->",
        "## Scope\n## Allowed\n- a/**\n## Forbidden\n- b.py\n## Notes\n- c.py",
        "## Boundaries\n### Allowed\n• a/**\n### Forbidden\n-b.py",
        "**Scope**\n\nAllowed:\n- a/**\n\nForbidden:\n- **b.py**",
        "## Scope\n### Allowed\n```\na/**\n```\n### Forbidden\n    - b.py",
        "## Scope\n### Allowed\n#### Backend\n- a/**\n### Forbidden\nb.py\n### Ask Before\n- None",
        "## Scope\n<details>\n### Allowed\n- a/**\n### Forbidden\n- [b.py](../b.py)",
        "```python\nopen(\n\n## Scope\n### Allowed\n- a/**\n### Forbidden\n- b.py",
        "## Scope\nAllowed\n-------\n- a/**\n\nForbidden\n---------\n- b.py",
        "## Status: Ready\n### Allowed\n- a/**\n### Forbidden\n- b.py",
    ],
)
def test_the_scope_is_read_in_any_layout_and_survives_writing_a_status(tmp_path, scope):
    file = save(tmp_path, GOAL + scope)
    before = read_task(tmp_path, file)
    assert before.scope == Scope(allowed=("a/**",), forbidden=("b.py",))
    after = read_task(tmp_path, write_status(file, "FAILED", log=["x"], files=["c"], reason="y"))
    assert (after.scope, after.text, after.status) == (before.scope, before.text, "FAILED")


@pytest.mark.parametrize(
    ("bullet", "pattern"),
    [
        ("app/(auth)", "app/(auth)"),
        ("app/[id]/page.tsx [new]", "app/[id]/page.tsx"),
        ("`my docs/a (1).md` (see `b.md`)", "my docs/a (1).md"),
        ("**/tests/**", "**/tests/**"),
        ("src/__init__.py", "src/__init__.py"),
        ("文档/**", "文档/**"),
        ("`a.py` (x) and `b.py` (y)", None),
        ("Cualquier archivo fuera de `src/`", None),
        ("不要修改src/以外的文件", None),
        ("Everything except:\n  - `src/**`", None),
    ],
)
def test_a_path_is_never_taken_out_of_prose(tmp_path, bullet, pattern):
    task = read_task(tmp_path, save(tmp_path, f"{GOAL}## Scope\n### Allowed\n- {bullet}"))
    assert task.scope.allowed == ((pattern,) if pattern else ())
    assert task.allows_only_in_prose == (pattern is None)


def test_bullets_under_an_unknown_heading_are_reported(tmp_path):
    text = f"{GOAL}## Scope\n### Allowed\n- a\n### Forbiden\n- b"
    task = read_task(tmp_path, save(tmp_path, text))
    assert (task.scope.allowed, task.unenforced) == (("a",), ("Forbiden: b",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: the task has no goal"),
        ("# T\n## Goal\n<!-- later -->\n## Scope", ":2: the task has no goal"),
        ("## Goal\n[One sentence]", ":1: the task has no goal"),
        (f"{GOAL}## Scope\n### Allowed\n- !src", ":8: the pattern '!src' is negated"),
        (f"{GOAL}<!-- note\n## Scope\n- a", ":6: this comment is never closed"),
        (f"{GOAL}```py\n## Scope\n- a\n```sh\nls\n```", ":6: this code fence runs over"),
        (GOAL + "- " * 99 + "a", ":6: lists or quotes nest too deeply"),
    ],
)
def test_an_error_in_a_task_names_the_file_and_line(tmp_path, text, message):
    save(tmp_path, text)
    tasks, [problem] = list_tasks(tmp_path)
    assert not tasks
    assert f"012-refunds.md{message}" in problem


def test_a_status_replaces_the_old_one_and_no_other_byte(tmp_path):
    saved = "\ufeff" + TASK.replace("\n", "\r\n")
    file = save(tmp_path, saved)
    file.chmod(0o750)
    write_status(file, "COMPLETED", log=["Ran twice"], files=["a_b.py"], reason="")
    status = "## Status: COMPLETED\n\n### Execution Log\n- Ran twice\n\n"
    status += "### Files Modified\n- `a_b.py`\n\n"
    start, end = saved.index("## Status: ⛔"), saved.index("## Definition")
    assert file.read_bytes().decode() == saved[:start] + status.replace("\n", "\r\n") + saved[end:]
    assert file.stat().st_mode & 0o777 == 0o750


MARKUP_PIECES = [
    "\n",
    "\r",
    " ",
    "## Scope",
    "### Allowed",
    "- a/**",
    "```",
    "~~~",
    "<!--",
    "<b>",
    "\\",
]
MARKUP_PIECES += ["---", "===", "1. ", "> ", "![a](b)", "\u2028", "\ud800", "Allowed:", "`", "•"]
MARKUP_TEXT = st.lists(st.sampled_from(MARKUP_PIECES), max_size=8).map("".join)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(MARKUP_TEXT, st.sampled_from([TASK, GOAL.rstrip(), f"{GOAL}```\nopen"]))
def test_a_models_text_in_a_status_is_not_read_as_markup(tmp_path_factory, model_text, text):
    root = tmp_path_factory.mktemp("status")
    file = save(root, text)
    before = read_task(root, file)
    for outcome in ("FAILED", "BLOCKED"):
        write_status(file, outcome, log=[model_text], files=[model_text], reason=model_text)
    after = read_task(root, file)
    assert (after.text, after.scope, after.status) == (before.text, before.scope, "BLOCKED")
    written = file.read_text().partition("## Status: BLOCKED")[2].partition("## Definition")[0]
    page = MarkdownIt().render(written)
    assert not any(tag in page for tag in ("<h1", "<h2", "<pre", "<b>", "<img", "<!--", "<hr"))


def test_a_finished_task_moves_and_is_still_found(tmp_path):
    file = save(tmp_path, TASK, ".ai/tasks/pending/012-refunds.md")
    (tmp_path / ".ai/tasks/completed").mkdir()
    same_name = save(tmp_path, GOAL, ".ai/tasks/blocked/012-refunds.md")
    assert write_status(file, "BLOCKED", log=[], files=[], reason="Why?") == file
    assert same_name.read_text() == GOAL
    same_name.unlink()

    moved = write_status(file, "COMPLETED", log=[], files=[], reason="")
    assert moved == tmp_path / ".ai/tasks/completed/012-refunds.md"
    assert moved in possible_paths(file)
    assert stable_name(tmp_path, moved) == stable_name(tmp_path, file) == ".ai/tasks/012-refunds.md"
    for name in ("12", "012-Refunds", "012-refunds.md", ".ai/tasks/pending/012-refunds.md"):
        assert find_task(tmp_path, name) == moved
    with pytest.raises(UsageError, match="did you mean '012-refunds'"):
        find_task(tmp_path, "012-refund")


def test_asdts_folder_wins_over_aidfs_and_an_ambiguous_number_is_refused(tmp_path):
    for name in (".ai/tasks/1-a.md", ".asdt/tasks/1-a.md", ".ai/tasks/completed/1-b.md"):
        save(tmp_path, GOAL, name)
    save(tmp_path, "", ".ai/tasks/README.md")
    tasks, problems = list_tasks(tmp_path)
    assert [(t.path, t.status) for t in tasks] + problems == [
        (".asdt/tasks/1-a.md", ""),
        (".ai/tasks/completed/1-b.md", "COMPLETED"),
    ]
    with pytest.raises(UsageError, match="could be 1-a or 1-b"):
        find_task(tmp_path, "1")


def test_a_new_task_reads_back_as_it_was_given(tmp_path):
    save(tmp_path, GOAL, ".ai/tasks/pending/041-old.md")
    title = "../Añadir <!-- List<T> --> #"
    file = new_task(tmp_path, title, goal="Go.\n## Scope\n- x", role="Tester", allowed=["a b/**"])
    task = read_task(tmp_path, file)
    assert (task.path, task.title) == (".ai/tasks/pending/042-anadir-list-t.md", title)
    assert (task.roles, task.scope) == (("tester",), Scope(allowed=("a b/**",)))
    with pytest.raises(ConfigError, match="no goal"):
        read_task(tmp_path, new_task(tmp_path, title))
