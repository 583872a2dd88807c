"""The wheels hold everything, and a specialist's own wheel takes over from the bundled one."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

SOURCE = Path(__file__).parent.parent
BUILD_LEFTOVERS = shutil.ignore_patterns("__pycache__", "build", "*.egg-info")


def unpacked_wheel(project, folder):
    build = f"from setuptools.build_meta import build_wheel; build_wheel({str(folder)!r})"
    subprocess.run([sys.executable, "-c", build], cwd=project, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_the_wheels_hold_every_file_and_work_side_by_side(repo, tmp_path):
    copy = tmp_path / "source"
    packages = {"asdt": "asdt", "skills": "asdt_skills", "specialists": "asdt_bundled"}
    for name in packages:
        shutil.copytree(SOURCE / name, copy / name, ignore=BUILD_LEFTOVERS)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(SOURCE / name, copy)
    main = unpacked_wheel(copy, tmp_path / "main")
    for name, package in packages.items():
        expected = {path for path in files_in(copy / name) if not path.endswith("pyproject.toml")}
        assert files_in(main / package) == expected
    security = unpacked_wheel(copy / "specialists/security", tmp_path / "security")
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
