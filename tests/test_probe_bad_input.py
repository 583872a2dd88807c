import json

import pytest
from helpers import Repo

EMPTY_SUMMARIES = {
    "architect/structure": "No source code",
    "documenter/links": "No Markdown",
    "qa/gaps": "No source code",
    "researcher/dependencies": "No Python",
    "ux/inventory": "No web interface",
}


def run_probe(repo, key):
    return repo.team().run(key.partition("/")[0], "look", mode="scan").artifacts[key].payload


@pytest.mark.parametrize(("key", "summary_start"), EMPTY_SUMMARIES.items())
def test_an_empty_folder_without_git_gets_a_summary_that_says_nothing_was_found(
    tmp_path, key, summary_start
):
    assert run_probe(Repo(tmp_path / "empty"), key)["summary"].startswith(summary_start)


@pytest.mark.parametrize("key", EMPTY_SUMMARIES)
def test_files_that_cannot_be_read_are_named_and_unrelated_edits_change_nothing(repo, key):
    binary = dict.fromkeys(("x.md", "x.css", "tests/test_x.py", "yarn.lock"), b"\0\xff")
    repo.write(binary | {"huge.html": "<p>" * 700_000, "broken.py": "def (:\n"})
    repo.write(dict.fromkeys(("package.json", "uv.lock", "pnpm-lock.yaml", "theme.json"), "[{"))
    repo.write({"y.html": "<![x <a {{ {%", "y.tsx": "<a></b>{", "y.svelte": "}{<a", "y.rst": "``"})
    repo.write({"y.md": "[a](%00) [b](%ff#%ff) <![x", "y.test.js": "it.skip("})
    payload = run_probe(repo, key)
    assert payload["not_read"]
    assert str(repo.root) not in json.dumps(payload)
    repo.write({"a.py": "A = 1\n\n# more\n", "notes.txt": "new\n"})
    assert run_probe(repo, key) == payload
