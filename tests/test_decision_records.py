"""The repository's decision records in briefs."""

from pathlib import Path

import pytest
from helpers import DONE, TOKEN, outcomes

from asdt.testing import ScriptedProvider

REQUEST = "expire idle sessions"
SESSIONS = "docs/adr/0002-sessions.md"


def nygard(title, status, decision):
    return f"# {title}\n\n## Status\n\n{status}\n\n## Decision\n\n{decision}\n"


@pytest.fixture(autouse=True)
def solo(repo):
    repo.specialist("solo", {"name": "adr", "reference_skills": ["knowledge-recall"]})


def prompt(repo, change="new"):
    return repo.team().start("solo", REQUEST, change=change).next_step().prompt


def run(repo, payload=DONE):
    result = repo.team(ScriptedProvider([payload])).run("solo", REQUEST, change="c")
    return outcomes(result)["adr"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("doc/adr/0002-a.md", nygard("2. Sessions", "Accepted", "Use Redis.")),
        ("doc/ADR/2.MD", "\ufeff" + nygard("Sessions", "Accepted", "Redis").replace("\n", "\r\n")),
        ("docs/decisions/a.md", '---\n# note\nstatus: "Accepted"\n---\n# Sessions\nUse Redis.\n'),
        ("docs/adr-002.md", "# Sessions\n\n* **Status:** Accepted\n\nUse Redis.\n"),
        ("adrs/a.md", "# Sessions\n\n| Status | Accepted |\n\nUse Redis.\n"),
        ("adr/a.rst", "Sessions\n====\n\nStatus\n----\nAccepted\n\nDecision\n----\nUse Redis.\n"),
        ("why/0002.md", nygard("Sessions", "Accepted", "Use Redis.")),
    ],
)
def test_a_related_record_is_shown_with_its_status(repo, path, text):
    repo.write({path: text, ".adr-dir": "why\n"})
    assert f"## Decision record {path} (Accepted)\n" in prompt(repo)
    assert "Redis" in prompt(repo)


def test_other_records_are_only_listed_and_templates_fixtures_and_secrets_left_out(repo):
    repo.write({f"docs/adr/1{n:03}.md": nygard("Fonts", "Accepted", "Serif.") for n in range(40)})
    decoy = nygard("Sessions", "Accepted", "Decoy.")
    repo.write({"docs/adr/template.md": decoy, "tests/adr/1.md": decoy, "docs/sessions.md": decoy})
    repo.write({SESSIONS: nygard("Sessions", "Accepted", f"Sign in with {TOKEN}.")})
    text = prompt(repo)
    assert "- docs/adr/1039.md: Fonts\n" in text
    assert "- and 28 more" in text
    assert "Sign in with" in text
    assert [word for word in ("Serif", "Decoy", TOKEN) if word in text] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [("Superceded by [3. Tokens](0003-b.md)", "Accepted"), ("Accepted", "Supersedes ADR-0002")],
)
def test_a_superseded_record_is_marked_and_brings_its_successor(repo, old, new):
    repo.write({SESSIONS: nygard("2. Sessions", old, "Use Redis.")})
    repo.write({"docs/adr/0003-b.md": nygard("3. Tokens", new, "Sign a cookie.")})
    text = prompt(repo)
    assert f"{SESSIONS} (superseded by docs/adr/0003-b.md, so no longer in force)" in text
    assert f"0003-b.md ({new})" in text
    assert "Sign a cookie." in text


def test_a_long_record_keeps_its_decision(repo):
    repo.write(
        {SESSIONS: nygard("Sessions", "Accepted\n\n## Context\n" + "Long. " * 900, "Redis.")}
    )
    assert "Redis." in prompt(repo)
    assert prompt(repo).count("Long.") < 200


def test_only_a_record_that_was_shown_makes_a_step_stale(repo):
    repo.write({SESSIONS: nygard("Sessions", "Accepted", "Use Redis.")})
    assert run(repo) == "ran"
    repo.write({"docs/adr/0003.md": nygard("Fonts", "Accepted", "Serif.")})
    assert run(repo) == "reused"
    repo.write({SESSIONS: nygard("Sessions", "Accepted", "Use files.")})
    assert run(repo) == "ran"


def test_an_edited_export_wins_over_the_stored_decision(repo):
    run(repo, {"summary": "Keep them for an hour."})
    [document] = repo.team().memory.export_markdown(repo.root / "notes")
    assert run(repo) == "reused"
    assert prompt(repo).count("for an hour") == 1
    file = Path(document.path)
    file.write_text(file.read_text().replace("an hour", "a week"))
    for change in ("another", "c"):
        text = prompt(repo, change)
        assert "edited by the user, so it overrides solo/adr in c" in text
        assert ("for a week" in text, "for an hour" in text) == (True, False)


def test_an_export_is_read_where_the_store_lacks_the_decision(repo):
    run(repo, {"summary": "Keep them for an hour."})
    repo.team().memory.export_markdown(repo.root / "docs/decisions")
    repo.team().memory.forget(change="c")
    assert "for an hour" in prompt(repo)
