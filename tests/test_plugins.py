"""Loading plugins, and the specialists and workflows that they supply."""

import json
import zipfile
from types import SimpleNamespace

import pytest
from helpers import plugin

import asdt
from asdt.testing import StubProvider

ONE_STEP = "steps:\n  - name: one\n    skill: one.md\n"


def specialist_plugin(folder, id, workflow=ONE_STEP, **hooks):
    folder.mkdir(exist_ok=True)
    (folder / "workflow.yaml").write_text(workflow)
    (folder / "one.md").write_text("Do one thing.")
    descriptor = asdt.SpecialistDescriptor(id=id, name=id, description="d", tree=folder)
    return plugin(specialists=[descriptor], **hooks)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Return a function that makes a distribution with one entry point importable."""

    def install(name, source):
        site = tmp_path / f"site-{name}"
        info = site / f"{name}-2.0.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 2.0\n")
        (info / "entry_points.txt").write_text(f"[asdt]\nsame-name = {name}\n")
        (site / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(site)

    return install


def test_a_specialists_inputs_and_outputs_come_from_its_workflow(repo):
    security = repo.team().specialists["security"]
    assert security.inputs == ("pm/spec", "architect/adr")
    assert security.outputs[:2] == ("security/scan", "security/threats")
    assert "nobody" not in repo.team().specialists


@pytest.mark.parametrize(
    ("workflow", "line", "message"),
    [
        (ONE_STEP + "    input: [a/b]\n", 4, "unknown key 'input'; did you mean 'inputs'"),
        (ONE_STEP + "  - name: One\n    skill: one.md\n", 4, "duplicate step 'one'"),
        (ONE_STEP + "    schema: gone.yaml\n", 4, "'gone.yaml' does not exist"),
        (ONE_STEP + "    schema: ../outside.yaml\n", 4, "leaves the specialist's folder"),
        (ONE_STEP + "    schema: /etc/hostname\n", 4, "leaves the specialist's folder"),
        (ONE_STEP + "    schema: link.yaml\n", 4, "leaves the specialist's folder"),
        (
            ONE_STEP + "    reference_skills:\n      - scope-def\n",
            5,
            "did you mean 'scope-definition'",
        ),
        (ONE_STEP + "    probe: security-scan\n", 2, "exactly one of skill, probe and inline"),
        (ONE_STEP + "    complexity: [hard]\n", 4, "choose from complex, simple, standard"),
        (ONE_STEP + "    writes: maybe\n", 4, "expected true or false"),
        (ONE_STEP + "    inputs: [adr]\n", 4, "not a topic key"),
        (ONE_STEP + "    inputs: [broken/one]\n", 4, "read before it is produced"),
        (ONE_STEP + "    skill: one.md\n", 4, "appears twice"),
        (ONE_STEP + "modes:\n  quick: [once]\n", 5, "did you mean 'one'"),
        ("steps:\n  - name: s\n    probe: security-scam\n", 3, "did you mean 'security-scan'"),
        ("steps:\n  - skill: one.md\n", 2, "'name' is missing"),
        ("steps:\n  - one\n", 2, "expected keys under it"),
        ("steps:\n\t- name: one\n", 2, "indent with spaces"),
        ("", 1, "'steps' is missing"),
    ],
)
def test_a_broken_workflow_is_reported_with_its_file_line_and_fix(
    repo, tmp_path, workflow, line, message
):
    broken = specialist_plugin(tmp_path / "tree", "broken", workflow)
    (tmp_path / "outside.yaml").write_text("type: object")
    (tmp_path / "tree/link.yaml").symlink_to(tmp_path / "outside.yaml")
    team = repo.team(plugins=[broken])
    (warning,) = team.warnings
    assert f"{tmp_path}/tree/workflow.yaml:{line}: " in warning
    assert message in warning
    assert "architect" in team.specialists
    with pytest.raises(asdt.ConfigError, match=message):
        team.run("broken", "a request")


@pytest.mark.parametrize(
    "schema", [{"properties": {"a": {"type": "text"}}}, {"$ref": "http://127.0.0.1:9/schema"}]
)
def test_a_broken_schema_is_found_before_any_model_call(repo, schema):
    steps = ("one", {"name": "two", "schema": "s.yaml"})
    repo.specialist("solo", *steps, files={"s.yaml": json.dumps(schema)})
    provider = StubProvider()
    with pytest.raises(asdt.ConfigError, match=r"s\.yaml: .*correct the JSON Schema"):
        repo.team(provider).run("solo", "a request")
    assert provider.calls == []


def test_a_workflow_loads_despite_a_bom_crlf_and_mixed_case(repo):
    repo.specialist("clean", {"name": "one", "complexity": ["standard"], "inputs": ["a/b"]})
    untidy = (
        "\ufeff# My specialist\r\n---\r\n\r\nSteps:\r\n- Name: One\r\n  Skill: .\\one.md\r\n"
        "  Complexity: Moderate\r\n  inputs: A/B\r\n  reference-skills:\r\n---\r\n"
    )
    folder = ".asdt/specialists/untidy"
    repo.write({f"{folder}/Workflow.yml": untidy, f"{folder}/one.md": "\ufeffDo one.\r\n"})
    clean, other = (repo.team().specialists[id].workflow.steps[0] for id in ("clean", "untidy"))
    for name in ("name", "instructions", "complexity", "inputs", "reference_skills"):
        assert getattr(other, name) == getattr(clean, name)


def test_broken_plugins_are_reported_and_the_others_load(repo, tmp_path, install):
    install("crashes_on_import", "raise ImportError('no such thing')")
    misspelled = SimpleNamespace(asdt_specialist=asdt.hookimpl(lambda: None))
    raising = SimpleNamespace(asdt_specialists=asdt.hookimpl(lambda: 1 / 0))
    good = specialist_plugin(tmp_path / "good", "good")
    team = repo.team(plugins=[misspelled, raising, plugin(specialists=["text"]), object(), good])
    assert {"good", "architect", "security"} <= set(team.specialists)
    reported = "\n".join(team.warnings)
    for message in (
        "no such thing",
        "'asdt_specialists'?",
        "ZeroDivision",
        "a list of",
        "no hooks",
    ):
        assert message in reported
    assert "good" not in repo.team().specialists


def test_passed_in_beats_project_which_beats_installed_which_beats_bundled(repo, tmp_path, install):
    def winner(**options):
        specialist = repo.team(**options).specialists["ux"]
        return specialist.source, specialist.version

    assert winner()[0] == "bundled"
    specialist_plugin(tmp_path / "installed", "ux")
    install(
        "better_ux",
        "import asdt, pathlib\n@asdt.hookimpl\ndef asdt_specialists():\n"
        "    return [asdt.SpecialistDescriptor(id='ux', name='n', description='d', "
        f"tree=pathlib.Path({str(tmp_path / 'installed')!r}))]",
    )
    assert winner() == ("better_ux", "2.0")
    repo.specialist("ux", "one")
    assert winner() == ("better_ux", "2.0")
    assert "asdt trust" in repo.team().warnings[0]
    assert winner(trusted=True)[0] == "project"
    assert (
        winner(trusted=True, plugins=[specialist_plugin(tmp_path / "given", "ux")])[0] == "plugins="
    )


def test_a_replaced_plugins_probes_are_dropped_too(repo, tmp_path):
    workflow = "steps:\n  - name: scan\n    probe: security-scan\n"
    mine = {"security-scan": lambda context: asdt.ProbeResult(payload={"by": "me"})}
    team = repo.team(plugins=[specialist_plugin(tmp_path / "a", "security", workflow, probes=mine)])
    assert team.run("security", "audit").artifacts["security/scan"].payload == {"by": "me"}
    without = repo.team(plugins=[specialist_plugin(tmp_path / "b", "security", workflow)])
    assert "unknown probe 'security-scan'" in without.warnings[0]


def test_a_tree_in_a_zip_file_runs(repo, tmp_path):
    with zipfile.ZipFile(tmp_path / "plugin.zip", "w") as archive:
        archive.writestr("p/workflow.yaml", ONE_STEP + "    reference_skills: [own]\n")
        archive.writestr("p/one.md", "Do one thing.")
        archive.writestr("p/skills/own/SKILL.md", "From the archive.")
    tree = zipfile.Path(tmp_path / "plugin.zip", "p/")
    zipped = asdt.SpecialistDescriptor(id="zipped", name="n", description="d", tree=tree)
    run = repo.team(plugins=[plugin(specialists=[zipped])]).start("zipped", "a request")
    assert "From the archive." in run.next_step().prompt


def test_a_plugin_can_add_a_provider(repo):
    provider = StubProvider()
    mine = plugin(providers={"mine": lambda settings: provider})
    team = repo.team(plugins=[mine], settings={"provider": {"type": "mine"}})
    assert team.run("architect", "a request").usage.calls == len(provider.calls) == 3
