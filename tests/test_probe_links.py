def run_probe(repo, files, request="check the docs"):
    repo.write(files)
    result = repo.team().run("documenter", request, mode="scan")
    return result.artifacts["documenter/links"].payload


def locations(payload):
    return {item["title"]: (item["file"], item["line"]) for item in payload["broken"]}


def test_broken_links_images_anchors_and_paths_are_found_at_their_lines(repo):
    readme = (
        "# Title\n\nSee [setup](docs/setup.md) and\n[usage](docs/guide/use.md#instal).\n\n"
        '![logo](img/logo.png)\n\n<p>\n<img src="shot.png">\n</p>\n\n'
        "The parser is in `src/app/parser.py`. Read [this][ref].\n\n[ref]: gone.md\n"
    )
    files = {"docs/guide/setup.md": "", "docs/guide/use.md": "## Install\n", "src/app/cli.py": ""}
    payload = run_probe(repo, {"README.md": readme, **files})
    assert locations(payload) == {
        "Broken link: docs/setup.md": ("README.md", 3),
        "Broken anchor: docs/guide/use.md#instal": ("README.md", 4),
        "Missing image: img/logo.png": ("README.md", 6),
        "Missing image: shot.png": ("README.md", 9),
        "No such path: src/app/parser.py": ("README.md", 12),
        "Broken link: gone.md": ("README.md", 14),
    }
    likely = [item["likely"] for item in payload["broken"] if "likely" in item]
    assert likely == ["docs/guide/setup.md", "docs/guide/use.md#install"]


def test_the_new_path_of_a_renamed_file_comes_from_git(repo):
    repo.write({"lib/old.py": "def work():\n    return 1\n"})
    repo.commit()
    repo.git("mv", "lib/old.py", "fresh.py")
    repo.commit()
    payload = run_probe(repo, {"docs/notes.md": "The work is done in `lib/old.py`.\n"})
    assert [item["likely"] for item in payload["broken"]] == ["fresh.py"]


def test_working_links_and_paths_outside_the_project_are_not_reported(repo):
    readme = (
        "# A `b` & c!\n# Twice\n# Twice\n<a name='own'></a>\n\n"
        "[1](#a-b--c) [2](#twice-1) [3](#own) [4](a.py#L1) [5](/b.py) [6](my%20file.md?raw=1)\n"
        "[7](https://example.invalid/x.md) [8](../../issues) [9](src/) [10]({{ url }})\n"
        "[11](report/index.html) `[12](no.md)` <!-- [13](no.md) --> [^1]\n\n[^1]: Word\n\n"
        "```md\n[14](no.md)\n```\n\nCreate `src/pages/home.js` in your project. `text/html`\n"
    )
    files = {
        "README.md": readme,
        ".gitignore": "report/\n",
        "my file.md": "",
        "src/x.js": "",
        "CHANGELOG.md": "Fixed `src/old.js`; see [it](src/old.js).\n",
        "docs/tutorial.md": "Open `src/models.py`.\n",
    }
    assert run_probe(repo, files)["broken"] == []


def test_static_site_conventions_are_followed(repo):
    index = "[a](guide/) [b](guide.md#own-id) [c](api.md#pkg.Thing) [d](/guide/) [e](lost.md)\n"
    files = {
        "mkdocs.yml": "site_name: x\n",
        "docs/index.md": index,
        "docs/guide.md": "# Guide {#own-id}\n\n[api](../api/) <img src='../a.png'>\n",
        "docs/api.md": "::: pkg.Thing\n",
        "docs/a.png": b"\0",
        "site/docusaurus.config.js": "",
        "site/docs/intro.md": "[slug](/docs/a-slug) ![x](/img/x.png) [next](./by-id)\n",
        "site/static/img/x.png": b"\0",
    }
    assert list(locations(run_probe(repo, files))) == ["Broken link: lost.md"]


def test_restructured_text_is_checked_outside_literal_blocks(repo):
    index = (
        ".. _start:\n\n.. toctree::\n   :maxdepth: 1\n\n   usage\n   Lost <lost>\n\n"
        ".. image:: no.png\n\n.. literalinclude:: ../a.py\n\n"
        ":doc:`/usage`, :ref:`start`, :ref:`nowhere` and `a file <gone.txt>`_::\n\n"
        "    .. image:: example.png\n"
    )
    files = {"docs/conf.py": "project = 'x'\n", "docs/index.rst": index, "docs/usage.rst": ""}
    assert {title: line for title, (_, line) in locations(run_probe(repo, files)).items()} == {
        "Missing page: lost": 7,
        "Missing image: no.png": 9,
        "Undefined label: nowhere": 13,
        "Broken link: gone.txt": 13,
    }


def test_long_lists_are_cut_with_the_requested_doc_first(repo):
    files = {f"docs/page{n}.md": f"[x](gone{n}.md)\n" for n in range(40)}
    payload = run_probe(repo, {**files, "docs/z.md": "# Billing\n[x](no.md)\n"}, "explain billing")
    assert payload["docs"][0] == payload["broken"][0]["file"] == "docs/z.md"
    assert payload["left_out"] == {"broken": 21, "docs": 11}


def test_links_in_pages_that_the_application_serves_are_not_checked(repo):
    files = dict.fromkeys(("templates/docs/a.md", "docs/a.md"), "[API](../api/)\n")
    assert [item["file"] for item in run_probe(repo, files)["broken"]] == ["docs/a.md"]


def test_a_diff_is_checked_only_if_it_could_have_broken_a_reference(repo):
    def broken_since_head():
        result = repo.team().run("documenter", "check", mode="scan", since="HEAD")
        return set(locations(result.artifacts["documenter/links"].payload))

    repo.write({"README.md": "[old](gone.md) [b](b.py)\n"})
    repo.commit()
    repo.write({"a.py": "A = 2\n"})
    assert broken_since_head() == set()
    (repo.root / "b.py").unlink()
    assert broken_since_head() == {"Broken link: gone.md", "Broken link: b.py"}
