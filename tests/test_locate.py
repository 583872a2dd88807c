"""`locate`: ranking the files that a request is likely to touch."""

import pytest
from helpers import Repo
from hypothesis import given
from hypothesis import strategies as st

import asdt

COOKIES = "def parse_cookie(header):\n    '''Reads the priority of a cookie.'''\n"


@pytest.fixture
def shop(repo):
    repo.write(
        {
            "shop/cookies.py": COOKIES,
            "shop/transport.ts": "export class WebSocketClient {\n  reconnectDelay() {}\n}\n",
            "shop/limits.py": "def check():\n    raise Refused('too many open files')\n",
            "shop/listing.py": "# Many files are open here, too.\n# Open files: many.\n",
            "shop/authentication.py": "VALUE = 1\n",
            "tests/test_cookies.py": f"from shop import cookies\n{COOKIES * 3}",
            "docs/cookies.md": "The priority of a cookie.\n" * 5,
            "vendor/cookies.py": COOKIES * 3,
        }
    )
    return repo


@pytest.mark.parametrize(
    ("request_text", "expected"),
    [
        ("cookie priority is case sensitive", "shop/cookies.py"),
        ("reconnecting is delayed for too long", "shop/transport.ts"),
        ("websocket drops", "shop/transport.ts"),
        ("auth fails", "shop/authentication.py"),
        ('it says "too many open files"', "shop/limits.py"),
        ("add tests for cookie priority", "tests/test_cookies.py"),
        ("explain cookie priority in the docs", "docs/cookies.md"),
        ("reword docs/cookies.md", "docs/cookies.md"),
        ("cookie handling in limits.py", "shop/limits.py"),
    ],
)
def test_the_likeliest_file_comes_first(shop, request_text, expected):
    assert shop.team().locate(request_text)[0] == expected


def test_vendored_code_ranks_below_tests_and_docs(shop):
    assert shop.team().locate("cookie priority", limit=9)[-1] == "vendor/cookies.py"


def test_a_definition_beats_a_use(repo):
    repo.write({"one.py": "x = load_plan(1)\n", "two.py": "def load_plan(x): ...\n"})
    assert repo.team().locate("load_plan returns nothing") == ["two.py", "one.py"]


def test_a_matching_test_leads_to_the_source_that_it_imports(repo):
    repo.write({"tests/test_years.py": "import b\ndef test_leap_day(): ...\n"})
    assert repo.team().locate("leap day is wrong") == ["b.py", "tests/test_years.py"]


def test_a_similar_commit_leads_to_its_files_even_after_a_move(repo):
    repo.write({"b.py": "B = 3\n"})
    repo.commit("Round invoice totals")
    assert repo.team().locate("invoice rounding") == ["b.py"]
    repo.git("mv", "b.py", "b.ts")
    assert repo.team().locate("invoice rounding") == ["b.ts"]


def test_of_two_equal_matches_the_one_that_changes_more_wins(repo):
    repo.write({"a.py": "retry = 0\n"})
    for number in range(4):
        repo.write({"b.py": f"retry = {number}\n"})
        repo.commit()
    assert repo.team().locate("retry") == ["b.py", "a.py"]


def test_results_follow_edits_and_deletions(shop):
    team = shop.team()
    assert team.locate("giraffe") == []
    shop.write({"shop/limits.py": "giraffe = 1\n", ".env": "giraffe=1\n"})
    assert team.locate("giraffe") == ["shop/limits.py"]
    (shop.root / "shop/limits.py").unlink()
    assert team.locate("giraffe") == []


def test_locate_works_without_git_and_without_files(tmp_path):
    folder = Repo(tmp_path / "plain")
    assert folder.team().locate("cookie") == []
    folder.write({"notes.md": "cookie\n", "empty.py": ""})
    assert folder.team().locate("cookie") == ["notes.md"]


@pytest.mark.parametrize(
    "text",
    ['"cookie', "cookie NOT priority", "NEAR(cookie*", "words: -cookie ^ OR", "cookie\0'; --"],
)
def test_search_operators_in_a_request_textare_plain_text(shop, text):
    assert shop.team().locate(text)[0] == "shop/cookies.py"


@given(text=st.text(st.characters(), min_size=1).filter(str.strip))
def test_any_text_can_be_searched(shop, text):
    assert "shop/cookies.py" in shop.team().locate(f"{text} cookie", limit=20)


@pytest.mark.parametrize(
    ("text", "limit", "message"),
    [("", 5, "request is empty"), (" \n", 5, "request is empty"), ("cookie", 0, "limit is 0")],
)
def test_an_empty_request_textor_a_zero_limit_is_refused(repo, text, limit, message):
    with pytest.raises(asdt.UsageError, match=message):
        repo.team().locate(text, limit=limit)


def test_the_command_says_why_each_file_matches(shop, cli):
    [best] = cli("locate", "parse_cookie drops values", "-n", 1, "--json").json
    assert best["path"] == "shop/cookies.py"
    assert "parse_cookie (line 1)" in best["why"]
    assert "shop/cookies.py" in cli("locate", "cookie").out
    assert "no file matches" in cli("locate", "?!").err
    refused = cli("locate", "")
    assert (refused.code, "request is empty" in refused.err) == (2, True)
