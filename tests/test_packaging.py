"""The wheels hold everything, types too, and a specialist's own takes over from the bundled one."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from test_payload_types import payloads_as_code

SOURCE = Path(__file__).parent.parent
PACKAGES = {"asdt": "asdt", "skills": "asdt_skills", "specialists": "asdt_bundled"}
BUILD_LEFTOVERS = shutil.ignore_patterns("__pycache__", "build", "*.egg-info")


def unpacked_wheel(project, folder):
    build = f"from setuptools.build_meta import build_wheel; build_wheel({str(folder)!r})"
    subprocess.run([sys.executable, "-c", build], cwd=project, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    """The source's files by package, and the unpacked wheels of asdt and of `security`."""
    folder = tmp_path_factory.mktemp("wheels")
    copy = folder / "source"
    for name in PACKAGES:
        shutil.copytree(SOURCE / name, copy / name, ignore=BUILD_LEFTOVERS)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(SOURCE / name, copy)
    expected = {package: files_in(copy / name) for name, package in PACKAGES.items()}
    main = unpacked_wheel(copy, folder / "main")
    return expected, main, unpacked_wheel(copy / "specialists/security", folder / "security")


def test_the_wheels_hold_every_file_and_work_side_by_side(repo, wheels):
    expected, main, security = wheels
    for package, paths in expected.items():
        assert files_in(main / package) == {p for p in paths if not p.endswith("pyproject.toml")}
    assert files_in(security / "asdt_security") == files_in(main / "asdt_bundled/security")

    def asdt(*arguments):
        env = {**os.environ, "PYTHONPATH": f"{main}{os.pathsep}{security}"}
        command = [sys.executable, "-m", "asdt", *arguments, "--json"]
        return json.loads(subprocess.check_output(command, cwd=repo.root, env=env))

    sources = {specialist["id"]: specialist["source"] for specialist in asdt("list")}
    assert sources.pop("security") == "asdt-security"
    assert set(sources.values()) == {"bundled"}
    assert set(sources) | {"security"} == {
        p.parent.name for p in SOURCE.glob("specialists/*/SKILL.md")
    }
    repo.write({"app.py": "import os\nos.system('ls ' + input())\n"})
    scan = asdt("run", "security", "audit", "--mode", "scan")["artifacts"]["security/scan"]
    assert [finding["file"] for finding in scan["payload"]["findings"]] == ["app.py"]


USERS_FILE = """\
from typing import Unpack, assert_type

import asdt
from asdt_bundled.architect.payloads import Adr
from asdt_security.payloads import Scan


async def use(team: asdt.Team, service: asdt.AsyncTeam, **more: Unpack[asdt.CallArguments]) -> None:
    result = await service.run("security", "audit", mode="scan", **more)
    assert_type(result.payload(Scan)["findings"][0]["line"], int)
    assert_type(result.artifacts["architect/adr"].payload_as(Adr)["title"], str)
    assert_type(service.stream(service.prove()).result, asdt.Proof)
    asdt.Taem(".")  # wrong
    asdt.Team(".", provder=None)  # wrong
    team.run("pm", "x", complexty="simple")  # wrong
    team.deliver("x", yes="please")  # wrong
    await service.deliver("x", merg=True)  # wrong
    await service.tasks.run("x", in_plaec=True)  # wrong
    result.payload(Scan)["findigs"]  # wrong
    assert result.status == "complete"  # wrong
"""
# Modules that the docs' reader writes, and large libraries that asdt's API does not show.
MYPY_SETTINGS = """[mypy]
strict = True
[mypy-my_plugin,asdt_database]
ignore_missing_imports = True
[mypy-anthropic.*,openai.*,playwright.*,psycopg.*,genai_prices.*,httpx2.*,opentelemetry.*]
follow_imports = skip
"""


def examples():
    """Yield each Python example in the docs. One that imports nothing goes on from a team."""
    for page in [SOURCE / "README.md", *SOURCE.glob("docs/*.md")]:
        for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.S)):
            start = "" if re.search(r"(?m)^import ", code) else "import asdt; team = asdt.Team()\n"
            yield f"{page.stem.replace('-', '_')}_{number}.py", start + code


def test_mypy_finds_a_users_mistakes_and_none_in_the_docs_or_real_payloads(repo, wheels, tmp_path):
    folder = tmp_path / "user"
    folder.mkdir()
    files = {"user.py": USERS_FILE, "stored.py": payloads_as_code(repo), **dict(examples())}
    for name, text in {**files, "mypy.ini": MYPY_SETTINGS}.items():
        (folder / name).write_text(text)
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, wheels[1:]))}
    command = [sys.executable, "-m", "mypy", *files]
    output = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True).stdout

    wrong = [n for n, line in enumerate(USERS_FILE.splitlines(), 1) if line.endswith("# wrong")]
    assert re.findall(r"(?m)^(\S+): error", output) == [f"user.py:{n}" for n in wrong], output
