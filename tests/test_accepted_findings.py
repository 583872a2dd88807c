"""`asdt findings accept`, and the file that it keeps."""

import pytest
from findings_helpers import SCAN, SHELL, finding, scanned, states, store
from helpers import TOKEN

import asdt

FILE = ".asdt/accepted-findings.yaml"
CALL = "    os.system('ls ' + name)\n"


def accept_all(repo, reason="only operators call it"):
    with repo.team() as team:
        team.findings.accept(scanned(repo), reason)


def test_an_accepted_finding_does_not_fail_a_run_in_another_clone(repo, cli, monkeypatch):
    repo.write({"src/app.py": SHELL})
    monkeypatch.chdir(repo.root / "src")
    [found] = cli(*SCAN, "--json").json["findings"]
    assert cli("findings", "accept", found["id"][:7].upper(), "--reason", "ok").code == 0
    written = repo.read(FILE)
    assert "Already accepted" in cli("findings", "accept", found["id"], "--reason", "again").out
    assert repo.read(FILE) == written
    repo.commit()
    repo.git("clone", "-q", ".", "../clone")
    assert cli("-C", "../../clone", *SCAN, "--fail-on", "nit").code == 0


@pytest.mark.parametrize(
    "edited",
    [
        "# A comment\n\n" + SHELL,
        SHELL.replace("    ", "\t").replace("\n", "\r\n"),
        SHELL.replace(CALL, f"    if name:\n    {CALL}"),
        SHELL.replace("def run", "def renamed"),
    ],
)
def test_an_acceptance_survives_edits_around_the_line(repo, edited):
    repo.write({"app.py": SHELL})
    accept_all(repo)
    repo.write({"app.py": edited})
    assert [item.state for item in scanned(repo)] == ["accepted"]


@pytest.mark.parametrize("since", [None, "HEAD"])
@pytest.mark.parametrize(
    ("files", "location"),
    [
        ({"app.py": SHELL + CALL}, ("app.py", 4)),
        ({"app.py": SHELL.replace("def run", f"def above(name):\n{CALL}def run")}, ("app.py", 3)),
        ({"copy.py": SHELL}, ("copy.py", 3)),
        ({"app.py": SHELL.replace("'ls '", "'rm '")}, ("app.py", 3)),
        ({"app.py": SHELL.replace(CALL, "    name = request.args['n']\n" + CALL)}, ("app.py", 4)),
    ],
    ids=["below", "above", "another file", "changed", "worse"],
)
def test_an_acceptance_does_not_cover_a_new_or_worse_finding(repo, files, location, since):
    repo.write({"app.py": SHELL})
    accept_all(repo)
    repo.commit()
    repo.write(files)
    assert [(item.file, item.line) for item in scanned(repo, since) if item.state == "open"] == [
        location
    ]


def test_an_acceptance_does_not_cover_a_new_repeat_that_the_scan_groups_with_it(repo):
    repo.write({"app.py": SHELL + CALL * 9})
    accept_all(repo)
    repo.write({"app.py": SHELL + CALL * 10})
    assert [item.line for item in scanned(repo) if item.state == "open"] == [13]


@pytest.mark.parametrize(
    "text", ["t = '§'\n", "-----BEGIN RSA " + "PRIVATE KEY-----\n§\n"], ids=["token", "key"]
)
def test_the_file_holds_no_secret_and_does_not_cover_another(repo, text):
    secret = TOKEN if text.startswith("t") else TOKEN[4:]
    repo.write({"keys.txt": text.replace("§", secret)})
    accept_all(repo, f"{TOKEN} is revoked")
    assert TOKEN[4:] not in repo.read(FILE)
    assert states(scanned(repo)) == [("keys.txt", 1, "accepted")]
    repo.write({"keys.txt": text.replace("§", secret.replace("Zx8", "Yw7"))})
    assert states(scanned(repo)) == [("keys.txt", 1, "open")]


def test_an_id_still_names_its_line_after_the_file_is_edited(repo, cli):
    repo.write({"app.py": SHELL})
    [found] = scanned(repo)
    repo.write({"app.py": "\n\n" + SHELL})
    assert cli("findings", "accept", found.id, "--reason", "ok").code == 0
    assert states(scanned(repo)) == [("app.py", 5, "accepted")]


def test_a_models_finding_stays_accepted_when_it_is_reworded(repo):
    store(repo, finding(title="Off by one"))
    team = repo.team()
    team.findings.accept(team.findings.of(), "meant")
    store(repo, finding(title="The count is one short"))
    assert states(team.findings.of()) == [("a.py", 1, "accepted")]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# ours\naccepted: []",
        "\ufeff---\r\n# ours\r\nAccepted:\r\n- ID: 0123456789AB\r\n  Reason: old\r\n\r\n---\r\n",
    ],
)
def test_accepting_keeps_the_users_comments_and_entries(repo, text):
    repo.write({"app.py": SHELL, FILE: text})
    accept_all(repo, "yes: # [it]\n- is")
    assert [item.reason for item in scanned(repo)] == ["yes: # [it] - is"]
    for kept in ("# ours", "Reason: old\r\n"):
        assert (kept in repo.read(FILE)) == (kept in text)


@pytest.mark.parametrize(
    ("text", "location"),
    [
        ("accepted:\n  - id: 0123456789ab\n", ":2: 'reason' is missing"),
        ("accepted:\n  - id: F1\n    reason: r\n", ":2: an id is"),
        ("accepted:\n<<<<<<< HEAD\n  - id: a\n=======\n", ":3: not valid YAML"),
        ("accepted: [{id: 0123456789ab, reason: r}]\n", ": cannot add"),
    ],
)
def test_an_invalid_file_is_named_and_left_unchanged(repo, text, location):
    repo.write({"app.py": SHELL, FILE: text})
    with pytest.raises(asdt.ConfigError, match=FILE + location):
        accept_all(repo)
    assert repo.read(FILE) == text


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [(("F1", "--reason", "r"), "F1"), (("--reason", " "), "--reason"), ((), "--reason")],
)
def test_an_unknown_id_or_no_reason_accepts_nothing(repo, cli, arguments, expected):
    repo.write({"app.py": SHELL})
    refused = cli("findings", "accept", scanned(repo)[0].id, *arguments)
    assert refused.code == 2
    assert expected in refused.err
    assert not (repo.root / FILE).exists()


def test_a_link_out_of_the_repository_is_not_written_through(repo, tmp_path):
    repo.write({"app.py": SHELL})
    found = scanned(repo)
    (tmp_path / "outside").mkdir()
    (repo.root / ".asdt").symlink_to(tmp_path / "outside")
    with pytest.raises(asdt.ConfigError, match="remove the link"):
        repo.team().findings.accept(found, "r")
