"""Reading and ticking plan files, which follow AIDF's format."""

import pytest

from asdt.contracts.errors import ConfigError, UsageError
from asdt.operations.tasks.plan_format import (
    find_plan,
    list_plans,
    prerequisites,
    read_plan,
    set_entry_done,
)

PLAN = """# PLAN: Checkout

- [X] `010-cart.md` — keep a cart (wave: 1, depends: 9)
  - [ ] `docs/cart.md`: written
- [ ] 011-tax.md - add tax (by region) (Wave 1)
- [ ] **`012-coupons.md`**: coupons [x]
  (wave: 2, depends: 010-cart.md, 011)
- [ ] [mail.md](../tasks/mail.md) (depends on: 010-012)

```
- [ ] `013-example.md` — only an example
```
- [ ] `README.md` is up to date
"""


def save(root, text):
    tasks = {"completed/009-base.md", "pending/011-tax.md"}
    files = {f"tasks/{name}": "## Goal\nIt works." for name in tasks}
    for name, content in {**files, "plans/v1/PLAN-checkout.md": text}.items():
        file = root / ".ai" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode())
    return file


@pytest.mark.parametrize(
    "saved", [PLAN, "\ufeff" + PLAN.replace("\n", "\r\n").replace("- [", "* [")]
)
def test_a_plan_is_read_and_ticking_changes_only_the_box(tmp_path, saved):
    file = save(tmp_path, saved)
    plan = read_plan(tmp_path, find_plan(tmp_path, "checkout"))
    assert plan.title == "Checkout"
    assert [(e.file, e.path, e.description, e.is_done, e.wave, e.line) for e in plan.entries] == [
        ("010-cart.md", None, "keep a cart", True, 1, 3),
        ("011-tax.md", ".ai/tasks/pending/011-tax.md", "add tax (by region)", False, 1, 5),
        ("012-coupons.md", None, "coupons [x]", False, 2, 6),
        ("mail.md", None, "", False, None, 8),
    ]
    assert prerequisites(plan) == {
        "010-cart.md": set(),
        "011-tax.md": set(),
        "012-coupons.md": {"010-cart.md", "011-tax.md"},
        "mail.md": {"010-cart.md", "011-tax.md", "012-coupons.md"},
    }
    set_entry_done(file, "012-coupons.md", True)
    set_entry_done(file, "010-cart.md", True)
    assert file.read_bytes().decode() == saved.replace("[ ] **", "[x] **")
    assert read_plan(tmp_path, file).text == plan.text


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["1-a.md (depends: 2)", "2-b.md (depends: 1)"], "cycle, 1-a.md -> 2-b.md -> 1-a.md"),
        (["1-a.md (depends: 1)"], "cycle, 1-a.md -> 1-a.md"),
        (["1-a.md (depends: 011)"], ":1: 1-a.md depends on '011', which is neither"),
        (["1-a.md", "1-a.md"], ":2: 1-a.md is on line 1 too"),
        (
            ["1-a.md (wave: 1, depends: 2)", "2-b.md (depends: 3)", "3-c.md (wave: 2)"],
            "in wave 1 but depends on 3-c.md in wave 2",
        ),
    ],
)
def test_a_plan_that_cannot_be_ordered_is_listed_and_then_refused(tmp_path, lines, message):
    save(tmp_path, "".join(f"- [ ] {line}\n" for line in lines))
    [plan], problems = list_plans(tmp_path)
    assert not problems
    with pytest.raises(ConfigError, match=message):
        prerequisites(plan)


def test_a_bad_wave_and_a_missing_plan_are_named(tmp_path):
    save(tmp_path, "- [ ] 1-a.md (wave: soon)")
    assert "PLAN-checkout.md:1: the wave is 'soon'" in list_plans(tmp_path)[1][0]
    with pytest.raises(UsageError, match="did you mean 'PLAN-checkout'"):
        find_plan(tmp_path, "PLAN-checkot")
