"""`asdt prove` says whether a change has a test that fails without it and passes with it."""

import shutil
import sys

import pytest
from agents import Agent, files_of
from test_runners_real import TOOL_HOMES

import asdt

PYTEST = f"{sys.executable} -m pytest -q"
BUGGY = "def page_count(total, size):\n    return total // size\n\n\ndef name():\n    return 'a'\n"
FIXED = BUGGY.replace("total // size", "-(-total // size)")
OLD_TEST = "from pages import page_count\ndef test_even(): assert page_count(20, 10) == 2\n"
NEW_TEST = OLD_TEST + "def test_rest(): assert page_count(21, 10) == 3\n"
FIX = {"pages.py": FIXED, "tests/test_pages.py": NEW_TEST}
HELPER = "def helper():\n    return 1\n\n\n"
HELPER_TEST = {"tests/test_new.py": "from pages import helper\ndef test_it(): assert helper()\n"}


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    start(repo, PYTEST, {"pages.py": BUGGY, "tests/test_pages.py": OLD_TEST})


def start(repo, command, files=()):
    repo.write(dict(files))
    repo.configure(validation={"pre_push": [command]})
    repo.commit()


def prove(repo, files, **options):
    repo.write(files)
    return repo.team().prove(**options)


def rows(proof):
    return [(test.id.rpartition("::")[2], test.before, test.after) for test in proof.tests]


def test_a_fix_with_its_test_is_proven_and_the_checkout_is_unchanged(repo, cli):
    repo.write(FIX)
    files, status = files_of(repo), repo.git("status", "--porcelain", "--ignored")
    result = cli("-C", repo.root, "prove", "--json")
    (test,) = result.json["proof"]["tests"]
    assert (result.code, result.json["proof"]["status"]) == (0, "proven")
    assert (test["before"], test["after"]) == ("failed", "passed")
    assert "assert 2 == 3" in test["message"]
    assert (files_of(repo), repo.git("status", "--porcelain", "--ignored")) == (files, status)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"pages.py": FIXED}, []),
        ({"pages.py": "# A comment.\n" + BUGGY}, []),
        (
            {"pages.py": FIXED, "tests/test_pages.py": OLD_TEST + "def test_any(): assert 1\n"},
            [("test_any", "passed", "passed")],
        ),
        (FIX | {"pages.py": BUGGY + "X = 1\n"}, [("test_rest", "failed", "failed")]),
        (
            FIX | {"pages.py": BUGGY.replace("// size", "// size + 1")},
            [("test_even", "passed", "failed"), ("test_rest", "failed", "passed")],
        ),
    ],
)
def test_a_change_that_no_test_supports_is_unproven(repo, cli, files, expected):
    proof = prove(repo, files)
    assert (proof.status, rows(proof)) == ("unproven", expected)
    assert cli("-C", repo.root, "prove").code == 1


def test_a_branch_is_proven_without_the_users_unsaved_work_or_its_own_commands(repo):
    repo.git("switch", "-c", "fix")
    start(repo, "true", FIX)
    repo.git("switch", "-")
    unsaved = {"pages.py": "broken", "conftest.py": "raise SystemExit"}
    proof = prove(repo, unsaved, branch="fix")
    assert (proof.status, rows(proof)) == ("proven", [("test_rest", "failed", "passed")])
    assert repo.read("pages.py") == "broken"


def test_versions_of_the_same_size_are_not_confused_by_bytecode(repo, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    test = "from pages import name\ndef test_name(): assert name() == 'b'\n"
    files = {"pages.py": BUGGY.replace("'a'", "'b'"), "tests/test_name.py": test}
    assert prove(repo, files).status == "proven"


def test_hunks_that_the_tests_do_not_need_are_listed(repo):
    files = FIX | {"pages.py": "# A comment.\n" + FIXED.replace("'a'", "'b'")}
    assert [(h.file, h.start) for h in prove(repo, files).untested_hunks] == [("pages.py", 7)]
    hurried = prove(repo, {}, hunk_seconds=0)
    assert (len(hurried.untested_hunks), len(hurried.unchecked_hunks)) == (0, 2)


@pytest.mark.parametrize(
    ("source", "kind", "status"),
    [
        (HELPER + BUGGY, None, "proven"),
        (HELPER + BUGGY, "fix", "unproven"),
        (HELPER + FIXED, None, "unproven"),
        (HELPER + FIXED, "feature", "proven"),
    ],
)
def test_failing_to_load_is_enough_only_for_new_code(repo, source, kind, status):
    proof = prove(repo, {"pages.py": source, **HELPER_TEST}, kind=kind)
    assert (proof.status, rows(proof)) == (status, [("test_it", "could not load", "passed")])


@pytest.mark.parametrize(
    "tests", [HELPER_TEST, {"tests/test_pages.py": "from pages import helper\n" + NEW_TEST}]
)
def test_a_test_that_cannot_load_does_not_hide_a_failed_assertion(repo, tests):
    assert prove(repo, FIX | {"pages.py": HELPER + FIXED, **tests}, kind="fix").status == "proven"


@pytest.mark.parametrize(
    ("old", "new", "call", "status"),
    [
        ("class C: pass\n", "class C: g = 1\n", "m.C().g", "unproven"),
        ("def f(x): return 1\n", "def f(y): return 1\n", "m.f(y=0)", "unproven"),
        ("def f(): return 1\n\n\nX = f\n", "def g(): return 1\n\n\nX = g\n", "m.g()", "unproven"),
        (
            "def f(): return 1\n\n\ndef h(): return f()\n",
            "def g(): return 1\n\n\ndef h(): return g()\n",
            "m.g() and m.h()",
            "unproven",
        ),
        ("import os\nf = lambda: os.spe\n", "import os\nf = lambda: os.sep\n", "m.f()", "proven"),
    ],
)
def test_a_missing_name_shows_a_bug_only_if_the_source_needs_it(repo, old, new, call, status):
    start(repo, PYTEST, {"app/samples/m.py": old})
    test = f"from app.samples import m\ndef test_m(): assert {call}\n"
    proof = prove(repo, {"app/samples/m.py": new, "tests/test_m.py": test}, kind="fix")
    assert proof.status == status, proof.reason


@pytest.mark.parametrize("command", [PYTEST, "sh check.sh"])
def test_a_fixture_that_imports_new_code_proves_only_a_feature(repo, command):
    start(repo, command, {"check.sh": PYTEST})
    files = {"pages.py": HELPER + BUGGY, "tests/conftest.py": "from pages import helper\n"}
    statuses = [prove(repo, files, kind=kind).status for kind in ("feature", "fix")]
    assert statuses == ["proven", "unproven"]


def test_a_fix_may_add_a_helper_that_its_test_imports(repo):
    helper = "(total, size)\ndef up(a, b):\n    return -(-a // b)"
    source = "# é\n" + BUGGY.replace("total // size", f"up{helper}")
    files = {"pages.py": source, "tests/test_pages.py": "from pages import up\n" + NEW_TEST}
    proof = prove(repo, files, kind="fix", hunk_seconds=0)
    assert (proof.status, proof.reason[-9:]) == ("proven", "test_rest")


def test_new_code_may_be_added_to_a_list_of_exports(repo):
    start(repo, PYTEST, {"api.py": "from pages import name\n"})
    test = "from api import helper\ndef test_it(): assert helper()\n"
    files = {"pages.py": HELPER + BUGGY, "api.py": "from pages import helper, name\n"}
    assert prove(repo, files | {"tests/test_new.py": test}).status == "proven"


CASES = (
    "import pytest\nfrom pages import page_count\n@pytest.mark.parametrize('n, pages', [{}])\n"
    "def test_count(n, pages): assert page_count(n, 10) == pages\n"
)


@pytest.mark.parametrize(
    ("file", "added", "status"),
    [
        ("test_pages", "(21, 3)", "proven"),
        ("test_pages", "(21, 3), (0, 1)", "unproven"),
        ("unit/test_moved", "(21, 3)", "proven"),
    ],
)
def test_an_old_failure_is_told_from_a_new_case_that_fails(repo, file, added, status):
    start(repo, PYTEST, {"tests/test_pages.py": CASES.format("(20, 2), (20, 9)")})
    (repo.root / "tests/test_pages.py").unlink()
    files = {"pages.py": FIXED, f"tests/{file}.py": CASES.format(f"(20, 2), (20, 9), {added}")}
    proof = prove(repo, files)
    assert proof.status == status, proof.reason


def test_a_snapshot_beside_the_source_is_a_test_and_a_deletion_is_a_change(repo):
    test = "import glob\ndef test_all(): assert str(len(glob.glob('e*y'))) == open('n.snap').read()"
    start(repo, PYTEST, {"tests/test_all.py": test, "n.snap": "1", "extra.py": ""})
    (repo.root / "extra.py").unlink()
    assert rows(prove(repo, {"n.snap": "0"})) == [("test_all", "failed", "passed")]


@pytest.mark.parametrize(("source", "status"), [(FIXED, "proven"), (BUGGY, "not applicable")])
def test_a_doctest_runs_on_the_old_code(repo, source, status):
    start(repo, f"{PYTEST} --doctest-modules")
    doctest = 'size):\n    """\n    >>> page_count(21, 10)\n    3\n    """\n'
    assert prove(repo, {"pages.py": source.replace("size):\n", doctest)}).status == status


@pytest.mark.parametrize("start_at", ["", "packages/shop"])
def test_a_package_in_a_subfolder_is_proven_from_either_root(repo, start_at):
    old = {"pages.py": BUGGY, "tests/test_pages.py": OLD_TEST}
    old[".asdt/config.yaml"] = f"validation: {{pre_push: ['{PYTEST}']}}"
    start(repo, f"cd packages/shop && {PYTEST}", {f"packages/shop/{p}": old[p] for p in old})
    repo.git("switch", "-c", "fix")
    repo.write({f"packages/shop/{path}": text for path, text in FIX.items()})
    repo.commit()
    repo.git("switch", "-")
    proof = asdt.Team(repo.root / start_at).prove("fix")
    assert (proof.status, rows(proof)) == ("proven", [("test_rest", "failed", "passed")])


def test_a_folder_may_become_a_file(repo):
    start(repo, PYTEST, {"data/a.txt": "a"})
    shutil.rmtree(repo.root / "data")
    assert prove(repo, FIX | {"data": "a"}).status == "proven"


@pytest.mark.parametrize("fails_on", ["== 2", "% 2 == 0"])
def test_a_flaky_test_proves_nothing(repo, fails_on):
    test = (
        "def test_luck():\n    with open('runs', 'a') as file:\n        file.write('x')\n"
        f"        assert not file.tell() {fails_on}\n"
    )
    proof = prove(repo, {"pages.py": FIXED, "tests/test_luck.py": test})
    assert (proof.status, proof.tests[0].before) == ("unproven", "flaky")


def test_docs_and_tests_alone_need_no_proof(repo):
    files = {"README.md": "More.\n", "tests/test_more.py": OLD_TEST}
    assert prove(repo, files).status == "not applicable"


def test_a_refactoring_must_pass_the_old_tests(repo):
    assert prove(repo, {"pages.py": FIXED}, kind="refactoring").status == "not applicable"
    renamed = {"pages.py": FIXED, "tests/test_pages.py": OLD_TEST}
    renamed = {path: text.replace("page_count", "count") for path, text in renamed.items()}
    assert prove(repo, renamed, kind="refactoring").status == "unproven"


def test_an_unknown_runner_gives_coarser_evidence(repo, cli):
    start(repo, "sh check.sh", {"check.sh": PYTEST})
    proof = prove(repo, FIX)
    assert (proof.status, proof.is_coarse) == ("proven", True)
    assert "coarser" in cli("-C", repo.root, "prove").out


@pytest.mark.parametrize(("timeout", "status"), [(1, "unproven"), (5, "proven")])
def test_only_a_long_wait_shows_that_the_old_source_hangs(repo, timeout, status):
    command = "grep -q -- '-(' pages.py || sleep 30"
    repo.configure(validation={"pre_push": [command], "timeout": timeout})
    assert prove(repo, FIX).status == status


def test_markdown_keeps_a_tests_name_as_text(repo, cli):
    test = "import pytest\n" + NEW_TEST.replace(
        "def test_rest()", "@pytest.mark.parametrize('x', ['a|<b>@c'])\ndef test_rest(x)"
    )
    repo.write(FIX | {"tests/test_pages.py": test})
    out = cli("-C", repo.root, "prove", "--markdown").out
    assert "| `tests/test_pages.py::test_rest[a\\|<b>@c]` | failed | passed |" in out


def test_a_review_shows_the_proof_in_each_form(repo, cli, tmp_path):
    repo.git("switch", "-c", "paging")
    repo.write(FIX)
    repo.commit()
    repo.git("switch", "-")
    ran = cli("-C", repo.root, "review", "paging", "--json", "--markdown", tmp_path / "pr.md")
    assert (ran.code, ran.json["proof"]["status"]) == (0, "proven")
    assert "test_rest` | failed | passed |" in (tmp_path / "pr.md").read_text()
    cli("-C", repo.root, "report", "--output", tmp_path / "report.html")
    section = (tmp_path / "report.html").read_text().partition('<section id="proof"')[2]
    assert "assert 2 == 3" in section
    assert "Proof: proven" in cli("-C", repo.root, "review", "paging").out


@pytest.mark.parametrize(
    ("setting", "stated", "verdict", "status"),
    [
        ("report", "Round up", "APPROVED", "unproven"),
        ("required", "Round up", "NEEDS_REVISION", "unproven"),
        ("required", "refactor: negate twice", "APPROVED", "not applicable"),
    ],
)
def test_a_review_approves_unproven_work_only_if_it_may(repo, setting, stated, verdict, status):
    repo.write({"pages.py": FIXED})
    repo.commit(stated)
    result = repo.team(Agent(), settings={"proof": setting}).review(since="HEAD~1")
    report = result.artifacts["delivery/qa-report"].payload
    assert (report["verdict"], result.proof.status) == (verdict, status)


def test_bad_arguments_and_untrusted_commands_are_refused(repo, monkeypatch):
    for options, message in ({"branch": "no"}, "names no commit"), ({"kind": "bug"}, "no kind"):
        with pytest.raises(asdt.UsageError, match=message):
            prove(repo, FIX, **options)
    monkeypatch.delenv("ASDT_TRUST")
    with pytest.raises(asdt.UsageError, match="asdt trust"):
        prove(repo, FIX)


RUST_TEST = (
    "#[cfg(test)]\nmod tests {\n    #[test]\n    fn two() { assert_eq!(super::x(), 2); }\n}\n"
)
RUNNERS = {
    "unittest": (
        f"{sys.executable} -m unittest",
        {"x.py": "X = 1\n"},
        {
            "x.py": "X = 2\n",
            "test_x.py": "import unittest, x\nclass T(unittest.TestCase):\n"
            "    def test_two(self): self.assertEqual(x.X, 2)\n",
        },
    ),
    "node": (
        "node --test",
        {"x.js": "exports.x = 1\n"},
        {
            "x.js": "exports.x = 2\n",
            "x.test.js": "require('node:test')('two', () => "
            "require('assert').equal(require('./x').x, 2))\n",
        },
    ),
    "cargo": (
        "cargo test",
        {
            "Cargo.toml": '[package]\nname = "x"\nversion = "0.1.0"\nedition = "2021"\n',
            "src/lib.rs": "pub fn x() -> i32 { 1 }\n",
        },
        {"src/lib.rs": RUST_TEST + "pub fn x() -> i32 { 2 }\n"},
    ),
}


@pytest.mark.parametrize(("command", "old", "new"), RUNNERS.values(), ids=RUNNERS)
def test_other_runners_report_test_by_test(repo, monkeypatch, command, old, new):
    if not shutil.which(program := command.split()[0]):
        pytest.skip(f"{program} is not on the PATH")
    monkeypatch.setenv("RUSTUP_HOME", TOOL_HOMES["RUSTUP_HOME"])
    start(repo, command, old)
    proof = prove(repo, new)
    assert (proof.status, proof.is_coarse) == ("proven", False), proof.reason
    assert [(t.id[-3:], t.before, t.after) for t in proof.tests] == [("two", "failed", "passed")]


@pytest.mark.skipif(not shutil.which("node"), reason="node is not on the PATH")
def test_calling_a_new_javascript_function_shows_no_bug(repo):
    start(repo, "node --test", {"x.js": "exports.x = 1\n"})
    test = "require('node:test')('two', () => { require('./x').two() })\n"
    files = {"x.js": "exports.x = 1\nexports.two = () => 2\n", "x.test.js": test}
    proof = prove(repo, files, kind="fix")
    assert (proof.status, proof.tests[0].before) == ("unproven", "could not load")
