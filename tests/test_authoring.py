"""`asdt new`, `asdt check` and `asdt.testing.check_specialist`."""

import runpy
import sys
import tomllib
from pathlib import Path

import pytest
from test_packaging import files_in, unpacked_wheel

from asdt.testing import StubProvider, check_specialist

SOURCE = Path(__file__).parent.parent
LOCAL = ".asdt/specialists/brewing"
TREE = "asdt-brewing/asdt_brewing"
PROBE = """
import asdt

def scan(context):
    %s
    return asdt.ProbeResult(payload={"findings": []})
"""


def edit(repo, path, old, new):
    assert old in repo.read(path)
    repo.write({path: repo.read(path).replace(old, new)})


def append(repo, path, text):
    repo.write({path: repo.read(path) + text})


def fault_messages(checked, level="error"):
    all_faults = [fault for report in checked.json["specialists"] for fault in report["faults"]]
    return [fault["message"] for fault in all_faults if fault["level"] == level]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_local_scaffold_is_routed_to_and_runs(repo, cli):
    description = 'Reviews "mash" schedules: hops, yeast & $fermentation.'
    assert cli("new", "brewing", "--local", "--description", description).code == 0
    provider = StubProvider()
    team = repo.team(provider)
    assert team.specialists["brewing"].description == description
    assert "brewing" in team.advise("which yeast suits these hops?", offline=True).specialists
    assert team.run("brewing", "check the recipe").status == "completed"
    assert "Starter" not in provider.calls[0].prompt
    assert cli("check").out.endswith("brewing passed\n")


def test_a_new_package_passes_its_own_test_with_a_starter_text_warning(repo, cli):
    description = 'Knows "ale" \\ lager, and l\u00fapulo \U0001f37a.'
    created = cli("new", "home-brew", "--description", description, "--json").json
    folder = Path(created["folder"])
    assert files_in(folder) == set(created["files"])
    assert (
        tomllib.loads((folder / "pyproject.toml").read_text())["project"]["description"]
        == description
    )
    generated_tests = runpy.run_path(folder / "tests/test_asdt_home_brew.py")
    with pytest.warns(UserWarning, match="Starter text"):
        generated_tests["test_it_is_sound_and_runs_alone"]()
    (folder / "asdt_home_brew/steps/review.md").unlink()
    with pytest.raises(AssertionError, match=r"workflow\.yaml:\d+: 'steps/review\.md' does not"):
        generated_tests["test_it_is_sound_and_runs_alone"]()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Data Base"], "such as data-base"),
        (["../up"], "cannot be an id"),
        (["9lives", "--local"], "starting with a letter"),
        (["x" * 41], "up to 40"),
        (["security"], "already a specialist 'security' (bundled)"),
        (["skills"], "asdt_skills is already installed"),
        (["there"], "asdt-there is already there"),
        (["broken", "--local"], "see `asdt check broken`"),
        (["fine", "--description", "a\x1b[2Jb"], "must be plain text"),
    ],
)
def test_new_refuses_and_writes_nothing(repo, cli, arguments, message):
    repo.write({"asdt-there/README.md": "mine", ".asdt/specialists/broken/SKILL.md": "mine"})
    before = snapshot(repo.root)
    refused = cli("new", *arguments)
    assert (refused.code, message in refused.err) == (2, True), refused.err
    assert snapshot(repo.root) == before


def test_check_runs_every_step_selection_and_changes_no_user_file(repo, cli, home):
    repo.specialist("grower", "harvest")
    repo.write({".asdt/skills/house/SKILL.md": "word " * 400})
    repo.specialist(
        "brewing",
        {"name": "mash", "inputs": ["grower/harvest"]},
        {"name": "age", "complexity": ["complex"], "reference_skills": ["house"]},
        {"name": "taste", "when": "tdd", "writes": True},
        modes={"quick": ["mash"]},
        files={"SKILL.md": "---\ndescription: Brews.\n---\n"},
    )
    (home / ".config/asdt").mkdir(parents=True)
    (home / ".config/asdt/config.yaml").write_text(f"memory: {{url: 'sqlite:{home}/team.db'}}")
    before = snapshot(repo.root), snapshot(home)
    checked = cli("check", LOCAL, "--json")
    (report,) = checked.json["specialists"]
    assert (checked.code, report["faults"]) == (0, [])
    assert [(t["mode"], t["complexities"], t["steps"]) for t in report["trials"]] == [
        ("default", ["simple", "standard"], ["mash"]),
        ("default", ["complex"], ["mash", "age"]),
        ("default", ["simple", "standard"], ["mash", "taste"]),
        ("default", ["complex"], ["mash", "age", "taste"]),
        ("quick", ["simple", "standard", "complex"], ["mash"]),
    ]
    assert all(trial["inputs"] == ["grower/harvest"] for trial in report["trials"])
    sizes = {brief["step"]: brief["prompt_tokens"] for brief in report["briefs"]}
    assert sizes["mash"] < 500 < sizes["age"]
    assert (snapshot(repo.root), snapshot(home)) == before


def test_check_reports_every_fault_of_a_specialist_at_once(repo, cli, home):
    cli("new", "brewing", "--local")
    (home / ".agents/skills/mine").mkdir(parents=True)
    (home / ".agents/skills/mine/SKILL.md").write_text("Mine.")
    edit(repo, f"{LOCAL}/workflow.yaml", "inputs: [", "inputs: [architect/adrs, grower/harvest, ")
    edit(repo, f"{LOCAL}/workflow.yaml", "[likely-files]", "[mine]")
    edit(repo, f"{LOCAL}/workflow.yaml", "modes:\n", "modes:\n  idle: [context]\n")
    edit(repo, f"{LOCAL}/schemas/review.yaml", ", description: The line that is at fault.", "")
    edit(repo, f"{LOCAL}/schemas/review.yaml", "minLength: 1", "pattern: '^[A-Z]'")
    edit(repo, f"{LOCAL}/SKILL.md", "description:", "about:")
    extra = {
        "steps/review.md": "",
        "steps/old.md": "Old.",
        "routing.yaml": "threshold: 7",
        "skills/idle/SKILL.md": "Idle.",
        "skills/bare/notes.md": "Bare.",
    }
    repo.write({f"{LOCAL}/{path}": text for path, text in extra.items()})
    checked = cli("check", "brewing", "--json")
    errors, warnings = (
        "\n".join(fault_messages(checked)),
        "\n".join(fault_messages(checked, "warning")),
    )
    assert (checked.code, checked.json["passed"]) == (1, False)
    for message in (
        "it has no description",
        "review.md: it is empty",
        "old.md: no step uses it",
        "no description for findings.line;",
        "architect/adrs; did you mean 'architect/adr'?",
        "mine/SKILL.md: nobody else has this skill",
        "bare: it has no SKILL.md",
        "routing.yaml:1:",
        "mode idle, simple: no step stores anything",
        "give it `examples`",
    ):
        assert message in errors
    assert "produces the input grower/harvest" in warnings
    assert "idle: no step declares it" in warnings


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (f"{TREE}/workflow.yaml", "likely-files", "likely-file", "did you mean 'likely-files'"),
        (f"{TREE}/workflow.yaml", "inline: platform-context", "probe: x", "unknown probe 'x'"),
        (f"{TREE}/schemas/review.yaml", "type: integer", "type: whole", "correct the JSON Schema"),
        (
            f"{TREE}/schemas/review.yaml",
            "additionalProperties: false",
            "$ref: '#'",
            "leads back",
        ),
        (f"{TREE}/__init__.py", "import asdt", "import asdt, absent", "__init__.py:5: importing"),
        (f"{TREE}/__init__.py", "def asdt_specialists", "def asdt_specialist", "unknown hook"),
        ("asdt-brewing/pyproject.toml", '= "asdt_brewing"', '= "other"', "names other"),
        ("asdt-brewing/pyproject.toml", "[project]", "[project", "not valid TOML"),
    ],
)
def test_check_fails_a_package_that_is_broken(repo, cli, path, old, new, message):
    cli("new", "brewing")
    edit(repo, path, old, new)
    checked = cli("check", "asdt-brewing")
    assert (checked.code, checked.out.count(message)) == (1, 1), checked.out
    assert "asdt_brewing" not in sys.modules


@pytest.mark.parametrize(
    ("body", "statuses", "message"),
    [
        ("context.inputs['architect/structure']", ("failed", "completed"), "no inputs: the step"),
        ("[a.payload['x'] for a in context.inputs.values()]", ("completed", "failed"), "KeyError"),
        ("(context.root / 'cache').touch()", ("completed",) * 2, "changed the repository (cache)"),
        (
            "import uuid; return asdt.ProbeResult(payload={'at': str(uuid.uuid4().int)})",
            ("completed",) * 2,
            "another result for the same files",
        ),
    ],
)
def test_check_fails_a_probe_that_needs_inputs_writes_or_varies(repo, cli, body, statuses, message):
    cli("new", "brewing")
    edit(repo, f"{TREE}/workflow.yaml", "-scan\n", "-scan\n    inputs: [architect/structure]\n")
    repo.write({f"{TREE}/scan.py": PROBE % f"print('noise'); {body}"})
    checked = cli("check", TREE, "--json")
    (trial, *_), (error,) = checked.json["specialists"][0]["trials"], fault_messages(checked)
    assert (checked.code, trial["without_inputs"], trial["with_inputs"]) == (1, *statuses)
    assert message in error


def test_check_tries_a_scan_on_a_diff_as_a_review_would(repo, cli):
    cli("new", "brewing")
    assert "Takes part in reviews, with no model (mode scan): always" in cli("check", TREE).out
    repo.write({f"{TREE}/scan.py": PROBE % "assert not context.changed, 'no diffs, please'"})
    (error,) = fault_messages(cli("check", TREE, "--json"))
    assert error.startswith("in mode scan, on a diff: ")
    assert "no diffs, please" in error


def test_check_names_just_the_files_that_a_real_wheel_leaves_out(repo, cli, tmp_path):
    cli("new", "brewing")
    edit(repo, "asdt-brewing/pyproject.toml", '"**/*.md"', '"*.md"')
    edit(repo, "asdt-brewing/pyproject.toml", ', "asdt_brewing.*"', "")
    append(repo, f"{TREE}/__init__.py", "HOPS = files(__package__) / 'data' / 'hops.csv'\n")
    repo.write({f"{TREE}/data/hops.csv": "", f"{TREE}/probes/__init__.py": ""})
    errors = fault_messages(cli("check", "asdt-brewing", "--json"))
    named = {error.partition(": a wheel")[0].rpartition(f"{TREE}/")[2] for error in errors}
    written = files_in(repo.root / TREE)
    wheel = unpacked_wheel(repo.root / "asdt-brewing", tmp_path / "wheel")
    assert named == written - files_in(wheel / "asdt_brewing")
    assert len(named) == 7


@pytest.mark.parametrize(
    ("target", "message"),
    [
        (".", "holds no specialist"),
        ("securty", "did you mean 'security'"),
        ("x" * 300, "no folder"),
    ],
)
def test_check_says_when_there_is_nothing_to_check(cli, target, message):
    refused = cli("check", target)
    assert (refused.code, message in refused.err) == (2, True)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("id", sorted(p.parent.name for p in SOURCE.glob("specialists/*/SKILL.md")))
def test_the_bundled_specialists_pass(id):
    check_specialist(SOURCE / "specialists" / id)
