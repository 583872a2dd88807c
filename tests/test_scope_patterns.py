import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asdt.contracts.assignments import Scope
from asdt.files.scope import classify_path, may_forbid_within, may_overlap, pattern_problem


@pytest.mark.parametrize(
    ("pattern", "inside", "outside"),
    [
        ("src/**", "src/a/.b/c.py", "src2/x.py"),
        ("src/**", "src/a/../b.py", "src/../README.md"),
        ("src/*", "src/.env", "src/a/b.py"),
        ("*.py", "a.py", "src/a.py"),
        ("**/*.py", "a.py", "a.pyc"),
        ("src/**.py", "src/a/b.py", "src/a/b.js"),
        ("src/**/test/*.js", "src/test/a.js", "src/test/a/b.js"),
        ("src/*/**", "src/a/b", "src/a.py"),
        ("src/*/", "src/a/b/c", "src/a.py"),
        ("packages/*/src", "packages/a/src/b/c.ts", "packages/a/b/src/c.ts"),
        ("{src,lib}/*.{js,ts}", "lib/a.ts", "lib/a.py"),
        ("src", "src/a/b.py", "src.py"),
        ("src/", "src/a/b.py", "a/src/b.py"),
        ("./src/a.py", "src/a.py", "a.py"),
        ("/src/a.py", "src/a.py", "SRC/a.py"),
        (r"src\ui\*.py", "src/ui/a.py", "src/a.py"),
        (r"src/\*\*", "src/ui/a.py", "a.py"),
        ("*.[jt]s", "a.ts", "a.cs"),
        ("app/[id]/page.tsx", "app/[id]/page.tsx", "app/id/page.tsx"),
        (r"app/\[id\]/*.tsx", "app/[id]/page.tsx", "app/id/page.tsx"),
        ("app/[[...user-id]]", "app/[[...user-id]]/page.tsx", "app/page.tsx"),
        ("app/(auth)/x.tsx", "app/(auth)/x.tsx", "app/auth/x.tsx"),
        ("{{name}}/a b.py", "{{name}}/a b.py", "name/a b.py"),
        ("src/*.py", "src/a\nb.py", "src/a.py\n"),
    ],
)
def test_a_pattern_covers_what_it_names_and_no_more(pattern, inside, outside):
    scope = Scope(allowed=(pattern,))
    assert (classify_path(scope, inside), classify_path(scope, outside)) == ("allowed", "outside")


def test_forbidden_beats_ask_before_which_beats_allowed():
    scope = Scope(allowed=("src",), ask_before=("src/db", "setup.py"), forbidden=("**/*.sql",))
    paths = ("src/a.py", "src/db/a.py", "setup.py", "src/db/a.sql", "a.py", "../a.py")
    expected = ["allowed", "ask before", "ask before", "forbidden", "outside", "forbidden"]
    assert [classify_path(scope, path) for path in paths] == expected
    assert classify_path(Scope(forbidden=("a",)), "b") == "allowed"
    assert classify_path(Scope(allowed=(".",)), "a/b") == "allowed"


@pytest.mark.parametrize(
    "pattern", ["", "!src", "*.@(js|ts)", "{1..999999999}", "{a,b}" * 30, "*a" * 9, "a" * 999]
)
def test_an_invalid_pattern_is_named_in_the_error(pattern):
    assert pattern_problem(pattern).startswith(f"the pattern {pattern[:60]!r} ")


def test_many_folders_of_stars_are_matched_without_backtracking():
    scope = Scope(allowed=("**/*a*/" * 40 + "b",))
    assert classify_path(scope, "aaaaaaaa/" * 80 + "c") == "outside"


def test_only_folders_that_could_hold_a_forbidden_path_need_a_walk():
    scope = Scope(forbidden=("build/*/keys", ".env*"))
    folders = ("", "build", "build/a/", "build/a/keys/b", "build/a/b", "node_modules", ".envs")
    assert [may_forbid_within(scope, folder) for folder in folders] == [True] * 4 + [False] * 3
    assert may_forbid_within(Scope(forbidden=("**/*.pem",)), "node_modules/a")


@pytest.mark.parametrize(
    ("one", "other", "overlaps"),
    [
        ("src/a/**", "src/b/**", False),
        ("a.py", "b.py", False),
        ("tests/test_a*.py", "tests/test_b*.py", False),
        ("src/**/*.py", "src/**/*.css", False),
        ("src/*.py", "src/ui/**", False),
        ("**", "src/**", True),
        ("src/*.py", "**/a.py", True),
        ("src", "{lib,src}/a.py", True),
    ],
)
def test_overlap_is_detected_exactly_for_common_patterns(one, other, overlaps):
    a, b = Scope(allowed=(one,)), Scope(allowed=(other,))
    assert may_overlap(a, b) == may_overlap(b, a) == overlaps


def test_an_empty_allowed_and_a_shared_ask_before_overlap():
    assert may_overlap(Scope(), Scope(allowed=("a",)))
    assert may_overlap(Scope(allowed=("a",), ask_before=("c",)), Scope(allowed=("b", "c")))


NAMES = ["a", "b", "ab", "ba", "[ab]"]
PATHS = [f"{a}{b}{c}" for a in ["", *(f"{n}/" for n in NAMES)] for b in ("", "a/") for c in NAMES]
GLOBS = [*NAMES, "*", "**", "a*", "*b", "?", "b?", "{a,ab}", "[!a]", "**b", "[ab]a"]
PATTERNS = st.builds(
    lambda names, end: "/".join(names) + end,
    st.lists(st.sampled_from(GLOBS), min_size=1, max_size=3),
    st.sampled_from(["", "", "/"]),
)
OPTIONAL_PATTERN = st.lists(PATTERNS, max_size=1).map(tuple)
SCOPES = st.builds(
    Scope, allowed=st.tuples(PATTERNS), ask_before=OPTIONAL_PATTERN, forbidden=OPTIONAL_PATTERN
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(SCOPES, SCOPES)
def test_scopes_judged_disjoint_never_match_one_path(a, b):
    shared = [
        path
        for path in PATHS
        if {classify_path(a, path), classify_path(b, path)} <= {"allowed", "ask before"}
    ]
    assert may_overlap(a, b) or not shared
