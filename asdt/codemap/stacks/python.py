"""Detects a Python project's commands, and the package manager that runs them."""

import re
from fnmatch import fnmatchcase

from asdt.codemap.stacks.folder import Folder

_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg", "requirements*.txt", "Pipfile")
_LIBRARIES = "django flask fastapi starlette aiohttp tornado sqlalchemy celery click typer"
_LOCKS = {"uv.lock": "uv", "poetry.lock": "poetry", "pdm.lock": "pdm", "Pipfile.lock": "pipenv"}
_PLAIN_ARGUMENTS = r"((?:[ \t]+[\w./=,-]+)*+)"


def detect_python(folder: Folder) -> None:
    # Inside a package, setup.py is an ordinary module and not a manifest.
    is_package = folder.path and folder.has("__init__.py") and not folder.has("pyproject.toml")
    has_manifest = folder.has(*_MANIFESTS) or (
        folder.has("requirements") and folder.at("requirements").has("*.txt", "*.in")
    )
    if is_package or not has_manifest:
        if _is_django(folder) and not any("test" in f.commands("Python") for f in folder.above()):
            test = _launcher(folder, "python") + _django_tests(folder)
            folder.add_stack("Python", ("django",), test=test)
        return
    declared = folder.text(*_MANIFESTS, "tox.ini")
    requirements = folder.at("requirements").text("*.txt", "*.in")
    declared = declared if folder.has(*_MANIFESTS) else f"{declared}\n{requirements}"
    text = _without_comments(f"{declared}\n{requirements}")
    words = _words(text)
    found = {
        "lint": _lint(folder, text, words),
        "types": _types(folder, text),
        "test": _tests(folder, text, words),
    }
    commands = {}
    for purpose, command in found.items():
        program = command.partition(" ")[0]
        if not command or _is_covered(folder, purpose, program):
            continue
        if _is_locked(folder, program):
            commands[purpose] = _launcher(folder, program) + command
        else:
            folder.note(f"`{command}` is left out, because the lock file does not have {program}")
    named = _words(_without_comments(declared))
    folder.add_stack("Python", tuple(n for n in _LIBRARIES.split() if n in named), **commands)


def _without_comments(text: str) -> str:
    return re.sub(r"(?m)^[ \t]*#.*", "", text.lower())


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z][a-z0-9_]*", text))


def _lint(folder: Folder, text: str, words: set[str]) -> str:
    if "ruff" in words or folder.has("ruff.toml", ".ruff.toml"):
        uses = folder.automation() + folder.text(".pre-commit-config.yaml")
        if "ruff format" in uses and not re.search(r"(?m)ruff[ -]check|id: ruff\s*$", uses):
            return ""  # it is only the formatter
        settings = f"{text}\n{folder.text('ruff.toml', '.ruff.toml')}"
        fixes = re.findall(r"(?m)^(fix|fix-only)\s*=\s*true", settings)
        options = "".join(f" --no-{name}" for name in dict.fromkeys(fixes))
        return f"ruff check{options}{_usual_paths(folder, 'ruff check') or ' .'}"
    if "[flake8]" in text or folder.has(".flake8"):
        return f"flake8{_usual_paths(folder, 'flake8')}"
    return ""


def _types(folder: Folder, text: str) -> str:
    if mypy := re.search(r"(?s)\[(tool\.)?mypy\].*?(\n\[|\Z)", folder.text("*mypy.ini") + text):
        # Settings that CI does not enforce are often out of date, so that mypy would fail.
        uses = folder.automation() + folder.text(".pre-commit-config.yaml")
        if "pytest" in uses and not re.search(r"mypy|\bpoe\b|hatch run", uses):
            folder.note("mypy is left out, because the project's own checks do not run it")
            return ""
        if re.search(r"(?m)^(files|packages)\s*=", mypy[0]):
            return "mypy"
        if paths := _usual_paths(folder, "mypy"):
            return f"mypy{paths}"
        if "mypy" in folder.text(".pre-commit-config.yaml") and "mypy" not in folder.automation():
            folder.note("mypy is left out, because only pre-commit says which files it checks")
            return ""
        return "mypy ."
    return "pyright" if "[tool.pyright]" in text or folder.has("pyrightconfig.json") else ""


def _tests(folder: Folder, text: str, words: set[str]) -> str:
    has_pytest_files = folder.has("pytest.ini", "conftest.py")
    if _is_django(folder):
        # Without its plugin, pytest cannot set Django up.
        uses_plugin = re.search(r"pytest[-_]django|django_settings_module", text)
        if not (has_pytest_files or (uses_plugin and "pytest" in words)):
            return _django_tests(folder)
    if "pytest" in words or has_pytest_files:
        return "pytest -q"
    if folder.at("tests").has("runtests.py"):
        return "python tests/runtests.py"
    if folder.has("test.py", "tests.py"):
        return "python -m unittest"
    tests = next((name for name in ("tests", "test") if folder.has(name)), "")
    if not (folder.has("test_*.py") or (tests and folder.at(tests).has_here_or_below("*.py"))):
        return ""
    automation = folder.automation()
    if "pytest" not in automation and (
        used := re.search(f"-m unittest{_PLAIN_ARGUMENTS}", automation)
    ):
        return f"python {used[0]}"
    if any(map(_is_django, folder.below())) and "django" in words and "pytest" not in automation:
        return ""  # the folder with manage.py gets the command
    if not _is_locked(folder, "pytest"):
        is_package = not tests or folder.at(tests).has("__init__.py")
        return "python -m unittest" + ("" if is_package else f" discover -s {tests}")
    return "pytest -q"


def _is_django(folder: Folder) -> bool:
    return folder.has("manage.py") and "flask" not in folder.text("manage.py").lower()


def _django_tests(folder: Folder) -> str:
    settings = re.search(r"manage\.py test\b.*?( --settings[= ][\w.]+)", folder.automation())
    return f"python manage.py test{settings[1] if settings else ''}"


def _usual_paths(folder: Folder, tool: str) -> str:
    """Return the paths that the project's automation gives the tool, each after a space."""
    for arguments in re.findall(rf"(?<![\w-]){tool}{_PLAIN_ARGUMENTS}", folder.automation()):
        words = arguments.split()
        if "." in words:
            break
        paths = [
            word
            for before, word in zip(["", *words], words, strict=False)
            if not re.search(r"^--(exclude|config|extend)[\w-]*$", before)
            and (entry := folder.at(word)).path
            and entry.at("..").has(entry.name)
            and (word.endswith(".py") or entry.has_here_or_below("*.py"))
        ]
        if paths:
            return "".join(f" {path}" for path in paths)
    return ""


def _is_locked(folder: Folder, program: str) -> bool:
    """Return False only if the project's lock file lists packages, and not this program."""
    top = folder.nearest_with(*_LOCKS)
    lock = top.text(*_LOCKS) if top else ""
    return program == "python" or lock.count('name = "') < 2 or f'"{program}"' in lock


def _launcher(folder: Folder, program: str) -> str:
    """Return the words that run a program in the project's environment."""
    top = folder.nearest_with(*_LOCKS) or folder.nearest_with("pyproject.toml", "Pipfile")
    if not top:
        return ""
    manager = next((name for lock, name in _LOCKS.items() if top.has(lock)), "")
    if manager == "uv":
        # A lock file that lists no package is a stub: the dependencies are declared elsewhere.
        is_stub = top.text("uv.lock").count("[[package]]") <= 1 and top.has("requirements*")
        return "" if is_stub else f"uv run {_uv_option(folder, program)}"
    if not manager and "[tool.poetry" in top.text("pyproject.toml"):
        manager = "poetry"
    return f"{manager} run " if manager else ""


def _uv_option(folder: Folder, program: str) -> str:
    """Return the option that adds the program's extra or group, unless uv installs it anyway."""
    lock = top.text("uv.lock") if (top := folder.nearest_with("uv.lock")) else ""
    project = folder.text("pyproject.toml")
    name = re.search(r"""(?m)^name\s*=\s*["']([\w.-]+)""", project)
    package = re.sub(r"[-_.]+", "-", name[1].lower()) if name else ""
    # The lock file has the groups with their includes resolved.
    entry = lock.partition(f'[[package]]\nname = "{package}"\n')[2].partition("[[package]]")[0]
    defaults = re.search(r"(?m)^default-groups\s*=\s*(\[[^\]]*|.*)", project)
    installed = re.findall(r"[\w-]+", defaults[1]) if defaults else ["dev"]
    options = []
    for table in entry.partition("[package.metadata]")[0].split("\n[package."):
        for group, members in re.findall(r"(?ms)^([\w-]+) = \[$(.*?)^\]", table):
            if f'name = "{program}"' not in members:
                continue
            if table.startswith("optional-"):
                options.append(f"--extra {group} ")
            elif table.startswith("dev-") and not {group, "all"} & set(installed):
                options.append(f"--group {group} ")
            else:
                return ""
    return options[0] if options else ""


def _is_covered(folder: Folder, purpose: str, program: str) -> bool:
    """Return whether a folder above, with the same environment, runs the program on this one."""
    if folder.has(*_LOCKS):
        return False
    for top in folder.above():
        command = top.commands("Python").get(purpose, "")
        if program not in command.split():
            continue
        if program != "pytest":
            return command.endswith(" .")
        settings = top.text("pyproject.toml", "pytest.ini", "setup.cfg", "tox.ini")
        limit = re.search(r"(?m)^testpaths\s*=\s*(\[[^\]]*|.*(?:\n[ \t]+.+)*)", settings)
        tests = f"{folder.path_from(top)}/tests/"
        paths = re.findall(r"[\w.*/-]+", limit[1]) if limit else ["*"]
        return any(fnmatchcase(tests, f"{path.rstrip('/')}/*") for path in paths)
    return False
