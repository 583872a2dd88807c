def run_probe(repo, files=None):
    repo.write(files or {})
    result = repo.team().run("architect", "look it over", mode="scan")
    return result.artifacts["architect/structure"].payload


def test_a_cycle_comes_with_one_loop_and_its_lines(repo):
    files = {"a.py": "import b\n", "b.py": "import os\nimport c\n", "c.py": "\n\nfrom a import A\n"}
    [cycle] = run_probe(repo, files)["cycles"]
    assert cycle["loop"] == ["a.py:1 imports b.py", "b.py:2 imports c.py", "c.py:3 imports a.py"]


def test_imports_that_do_not_run_at_load_are_not_cycles(repo):
    files = {
        "a.py": "import b, c, d\n",
        "b.py": "def late():\n    import a\n",
        "c.py": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import a\n",
        "d.py": "if __name__ == '__main__':\n    import a\n",
        "x.ts": "import './y'\nimport './z'\nexport interface Shape {}\n",
        "y.ts": "import type {Shape} from './x'\nconst later = () => import('./x')\n",
        "z.ts": "import {\n  Shape,\n} from './x'\n",
    }
    assert run_probe(repo, files)["cycles"] == []


def test_a_cycle_through_a_packages_own_index_ranks_low(repo):
    files = {"p/__init__.py": "X = 1\nfrom . import m\n", "p/m.py": "from p import X\n"}
    assert [cycle["severity"] for cycle in run_probe(repo, files)["cycles"]] == ["low"]


def test_a_very_long_loop_is_found_and_shortened(repo):
    files = {f"m{n}.py": f"import m{(n + 1) % 1100}\n" for n in range(1100)}
    [cycle] = run_probe(repo, files)["cycles"]
    assert "1100 files" in cycle["title"]
    assert len(cycle["loop"]) < 10


def test_coupling_names_the_rarer_direction_and_the_most_imported(repo):
    files = {f"src/web/{name}.js": "import '../db/pool.js'\n" for name in "abc"}
    files |= {"src/db/pool.js": "", "src/db/log.js": "import '../web/a.js'\n"}
    payload = run_probe(repo, files | {"tests/x.test.js": "import '../src/db/pool.js'\n"})
    assert {part["name"]: part["depends_on"] for part in payload["parts"]} == {
        "src/db/": ["src/web/"],
        "src/web/": ["src/db/"],
    }
    assert payload["two_way"][0]["rarer_direction"] == "src/db/log.js imports src/web/a.js"
    assert payload["most_depended_on"] == [{"name": "src/db/pool.js", "imported_by": 3}]


def test_history_gives_hot_spots_that_one_more_commit_does_not_alter(repo):
    def edit(number):
        repo.write({"core.py": f"C = {number}\n", "twin.py": f"T = {number}\n"})
        repo.commit()

    repo.write({"a.py": "import core\n", "b.py": "import core\n"})
    for number in range(6):
        edit(number)
    payload = run_probe(repo)
    assert [spot["name"] for spot in payload["hot_spots"]] == ["core.py"]
    assert [pair["name"] for pair in payload["change_together"]] == ["core.py and twin.py"]
    edit(6)
    assert run_probe(repo) == payload


def test_the_files_that_a_request_is_about_are_listed_with_their_neighbours(repo):
    files = {"locks.py": "import db\n", "db.py": "", "web.py": "import locks\n", "look.py": ""}
    assert run_probe(repo, files)["related"] == []
    result = repo.team().run("architect", "fix locks.py", mode="scan")
    assert result.artifacts["architect/structure"].payload["related"] == [
        {"name": "locks.py", "depends_on": ["db.py"], "used_by": ["web.py"]}
    ]


def test_java_packages_are_parts_and_classes_that_import_each_other_are_no_cycle(repo):
    root = "src/main/java/org/example/shop"
    files = {
        f"{root}/{own}/{own.title()}.java": f"package {own};\nimport {other}.{other.title()};\n"
        for own, other in (("web", "db"), ("db", "web"))
    }
    payload = run_probe(repo, files)
    assert payload["cycles"] == []
    assert [part["name"] for part in payload["parts"]] == [f"{root}/db/", f"{root}/web/"]
