import json

import pytest
from helpers import TOKEN, Repo

KEY_BODY = [
    f"MIIE{letter}vQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
    for letter in "abcdefghijkl"
]


def run_probe(repo):
    return repo.team().run("qa", "review it", mode="review").artifacts["qa/diff"].payload


def changes(payload):
    return {file["name"]: file["change"] for file in payload["files"]}


def test_uncommitted_changes_include_staged_deleted_and_untracked_files(repo):
    repo.write({"a.py": "A = 2\n", "new file.py": "N = 1\n"})
    repo.git("rm", "-q", "b.py")
    payload = run_probe(repo)
    assert payload["scope"] == "uncommitted"
    assert changes(payload) == {"a.py": "modified", "b.py": "deleted", "new file.py": "untracked"}
    assert "--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-A = 1\n+A = 2\n" in payload["patch"]
    assert "+N = 1" in payload["patch"]
    assert "-B = 2" in payload["patch"]


def test_a_clean_branch_is_compared_with_where_it_left_the_default(repo):
    repo.git("switch", "-qc", "feature")
    repo.write({"one.py": "X = 1\n"})
    repo.commit()
    repo.git("mv", "a.py", "moved.py")
    repo.commit()
    repo.git("switch", "-q", "main")
    repo.write({"b.py": "B = 3\n"})
    repo.commit()
    repo.git("switch", "-q", "feature")
    payload = run_probe(repo)
    assert payload["scope"] == "branch"
    assert changes(payload) == {"one.py": "added", "moved.py": "renamed from a.py"}


def test_a_clean_default_branch_gives_its_last_commit(repo):
    assert changes(run_probe(repo)) == {"a.py": "added", "b.py": "added"}
    repo.write({"b.py": "B = 3\n"})
    repo.commit("Raise B")
    repo.configure(provider={"type": "none"})
    payload = run_probe(repo)
    assert "Raise B" in payload["summary"]
    assert changes(payload) == {"b.py": "modified"}


def test_no_secret_reaches_the_patch(repo):
    def key(lines):
        dashes = "-" * 5
        return "\n".join(
            [f"{dashes}BEGIN PRIVATE KEY{dashes}", *lines, f"{dashes}END PRIVATE KEY{dashes}\n"]
        )

    repo.write({".env": "PLAIN=first-word\n", "deploy.txt": key(KEY_BODY), "id_rsa": "hidden\n"})
    repo.commit()
    repo.git("mv", "id_rsa", "notes.txt")
    edited = [*KEY_BODY[:6], KEY_BODY[6][::-1], *KEY_BODY[7:]]
    repo.write(
        {".env": "PLAIN=second-word\n", "deploy.txt": key(edited), "a.py": f"T = '{TOKEN}'\n"}
    )
    (repo.root / "alias.txt").symlink_to(".env")
    payload = run_probe(repo)
    assert {".env", "notes.txt", "deploy.txt", "alias.txt"} <= set(changes(payload))
    assert "+++ b/deploy.txt" in payload["patch"]
    for secret in ("-word", "hidden", TOKEN, *KEY_BODY, edited[6]):
        assert secret not in json.dumps(payload)


def test_a_large_change_is_bounded_and_small_files_stay_whole(repo):
    big = "".join(f"value_{n} = {n}\n" for n in range(5000))
    repo.write({"big.py": big, "z.py": "Z = 1\n", "x.bin": b"\0\1", "uv.lock": "version = 1\n"})
    payload = run_probe(repo)
    assert len(payload["patch"]) < 17_000
    assert "+Z = 1\n" in payload["patch"]
    assert {file["name"]: file.get("not_shown") for file in payload["files"]} == {
        "big.py": "the end of its patch",
        "z.py": None,
        "x.bin": "binary",
        "uv.lock": "generated",
    }


def test_a_run_of_qa_alone_names_what_its_patch_lacks(repo):
    repo.write({f"m{n:02}.py": "M = 1\n" for n in range(41)})
    result = repo.team().run("qa", "review it", mode="review", since="HEAD")
    (item,) = (item for item in result.open_items if "not shown" in item)
    assert "patch: m40.py (past the limit); `asdt review`" in item


@pytest.mark.parametrize(
    "setting", ["diff.external", "diff.x.textconv", "filter.x.clean", "core.fsmonitor"]
)
def test_no_program_named_by_the_repository_is_run(repo, tmp_path, setting):
    repo.write({".gitattributes": "*.py diff=x filter=x\n"})
    repo.commit()
    repo.git("config", setting, f"touch {tmp_path}/ran; true")
    repo.write({"a.py": "A = 2\n"})
    assert "+A = 2" in run_probe(repo)["patch"]
    assert not (tmp_path / "ran").exists()


def test_the_summary_says_when_there_is_no_repository_or_no_change(tmp_path):
    folder = Repo(tmp_path / "plain")
    assert "no git repository" in run_probe(folder)["summary"]
    folder.git("init", "-q")
    assert "no file has changed" in run_probe(folder)["summary"]
    folder.write({"first.py": "F = 1\n"})
    assert changes(run_probe(folder)) == {"first.py": "untracked"}
