"""Detects each folder's stack, and its lint, type and test commands, from its manifests."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from attrs import frozen

from asdt.contracts.codebase import Stack
from asdt.contracts.errors import UnreadableFile
from asdt.files.tree import Tree

# A manifest in such a folder describes a sample or someone else's code, not this project.
NON_PROJECT_FOLDER = re.compile(
    r"(^|/)(\.[^/]+|_*(test|fixture|example|sample|template|doc|demo|benchmark|mock)s?_*|testdata"
    r"|vendor|third[_-]party|node_modules|requirements|[^/]+\.egg-info)(/|$)",
    re.IGNORECASE,
)
_PYTHON_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg", "requirements*.txt", "Pipfile")
_PYTHON_LIBRARIES = "django flask fastapi starlette aiohttp tornado sqlalchemy celery click typer"
_NODE_LIBRARIES = (
    "react next vue nuxt svelte @angular/core solid-js astro react-native electron express "
    "fastify koa @nestjs/core prisma tailwindcss bootstrap @mui/material"
)


def detect_stacks(tree: Tree, paths: Iterable[str] | None = None) -> list[Stack]:
    """Return the stacks of every folder. Pass `paths` to avoid listing the tree again."""
    entries: dict[str, set[str]] = defaultdict(set)
    for path in tree.paths() if paths is None else paths:
        while path:
            path, _, name = path.rpartition("/")
            if name in entries[path]:
                break
            entries[path].add(name)
    return [
        stack
        for path in sorted(entries)
        if not NON_PROJECT_FOLDER.search(path)
        for detect in (_detect_python, _detect_node, _detect_others)
        for stack in detect(_Folder(tree, path, entries))
    ]


@frozen
class _Folder:
    tree: Tree
    path: str
    entries: dict[str, set[str]]  # the names in every folder of the tree, by the folder's path

    def has(self, *patterns: str) -> bool:
        return bool(self._matching(patterns))

    def has_here_or_above(self, name: str) -> bool:
        """Return whether this folder or one above has the file, such as a workspace's lock."""
        parts = self.path.split("/")
        return any(name in self.entries["/".join(parts[:n])] for n in range(len(parts) + 1))

    def text(self, *patterns: str) -> str:
        """Return the joined text of the readable files that match."""
        texts = []
        for name in self._matching(patterns):
            try:
                texts.append(self.tree.read(posixpath.join(self.path, name)))
            except UnreadableFile:
                continue
        return "\n".join(texts)

    def stack(self, language: str, libraries: tuple[str, ...] = (), **commands: str) -> Stack:
        known = {purpose: command for purpose, command in commands.items() if command}
        return Stack(folder=self.path, language=language, libraries=libraries, commands=known)

    def _matching(self, patterns: tuple[str, ...]) -> list[str]:
        names = self.entries[self.path]
        exact = [p for p in patterns if p in names]
        return exact + sorted(n for p in patterns if "*" in p for n in names if fnmatchcase(n, p))


def _detect_python(folder: _Folder) -> Iterator[Stack]:
    # Inside a package, setup.py is an ordinary module and not a manifest.
    is_package = folder.path and folder.has("__init__.py") and not folder.has("pyproject.toml")
    if is_package or not folder.has(*_PYTHON_MANIFESTS):
        return
    text = folder.text(*_PYTHON_MANIFESTS, "tox.ini").lower()
    words = set(re.findall(r"[a-z][a-z0-9_]*", re.sub(r"(?m)^\s*#.*", "", text)))
    managers = (
        name for name in ("uv", "poetry", "pdm") if folder.has_here_or_above(f"{name}.lock")
    )
    prefix = next((f"{name} run " for name in managers), "")
    commands = {}
    if "ruff" in words or folder.has("ruff.toml", ".ruff.toml"):
        commands["lint"] = "ruff check ."
    elif "[flake8]" in text or folder.has(".flake8"):
        commands["lint"] = "flake8"
    if mypy := re.search(r"(?s)\[(tool\.)?mypy\].*?(\n\[|\Z)", folder.text("*mypy.ini") + text):
        commands["types"] = "mypy" if re.search(r"(?m)^(files|packages)\s*=", mypy[0]) else "mypy ."
    elif "[tool.pyright]" in text or folder.has("pyrightconfig.json"):
        commands["types"] = "pyright"
    if test := _python_test_command(folder, words):
        commands["test"] = test
    libraries = tuple(name for name in _PYTHON_LIBRARIES.split() if name in words)
    yield folder.stack("Python", libraries, **{k: prefix + v for k, v in commands.items()})


def _python_test_command(folder: _Folder, words: set[str]) -> str:
    if "pytest" in words or folder.has("pytest.ini", "conftest.py"):
        return "pytest -q"
    if folder.has("manage.py"):
        return "python manage.py test"
    if "runtests.py" in folder.entries.get(posixpath.join(folder.path, "tests"), ()):
        return "python tests/runtests.py"
    if folder.has("test.py", "tests.py"):
        return "python -m unittest"
    return "pytest -q" if folder.has("tests", "test", "test_*.py") else ""


def _detect_node(folder: _Folder) -> Iterator[Stack]:
    if not folder.has("package.json"):
        return
    try:
        package = json.loads(folder.text("package.json"))
        scripts = dict(package.get("scripts") or {})
        dependencies = {
            *(package.get("dependencies") or ()),
            *(package.get("devDependencies") or ()),
        }
    except (ValueError, TypeError, AttributeError, RecursionError):
        scripts, dependencies = {}, set()
    else:
        if not (scripts or dependencies or package.get("name")):
            return  # such a package.json only sets the folder's module type
    locks = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun"}
    manager = next((name for lock, name in locks.items() if folder.has_here_or_above(lock)), "npm")

    def script_command(*names: str) -> str:
        defined = (n for n in names if n in scripts and "no test specified" not in str(scripts[n]))
        return next((f"{manager} run {name}" for name in defined), "")

    yield folder.stack(
        "TypeScript"
        if "typescript" in dependencies or folder.has("tsconfig.json")
        else "JavaScript",
        tuple(name for name in _NODE_LIBRARIES.split() if name in dependencies),
        lint=script_command("lint"),
        types=script_command("typecheck", "type-check", "check-types", "tsc"),
        test=script_command("test").replace("npm run test", "npm test"),
    )


def _detect_others(folder: _Folder) -> Iterator[Stack]:
    if folder.has("go.mod"):
        yield folder.stack("Go", lint="go vet ./...", test="go test ./...")
    if folder.has("Cargo.toml"):
        yield folder.stack("Rust", lint="cargo clippy", test="cargo test")
    if folder.has("pom.xml"):
        yield folder.stack("Java", test="./mvnw -q test" if folder.has("mvnw") else "mvn -q test")
    elif folder.has("build.gradle", "build.gradle.kts"):
        test = "./gradlew test" if folder.has("gradlew") else "gradle test"
        yield folder.stack("Java or Kotlin", test="" if "/" in folder.path else test)
    if folder.has("Gemfile"):
        runner = "rspec" if folder.has("spec") else "rake test"
        lint = "bundle exec rubocop" if folder.has(".rubocop.yml") else ""
        yield folder.stack("Ruby", lint=lint, test=f"bundle exec {runner}")
    if folder.has("composer.json"):
        yield folder.stack("PHP", test="vendor/bin/phpunit" if folder.has("phpunit.xml*") else "")
    if folder.has("*.csproj", "*.sln"):
        yield folder.stack("C#", test="dotnet test")
    if folder.has("mix.exs"):
        yield folder.stack("Elixir", test="mix test")
