"""Where the project's code starts to run."""

import posixpath
from collections.abc import Iterator, Mapping
from itertools import takewhile

from asdt.contracts.codebase import EntryPoint
from asdt.workspace.codebase.manifests import Manifests, strings_in, table
from asdt.workspace.codebase.modules import Modules
from asdt.workspace.codebase.refresh import IndexedFile

_STARTED_BY_NAME = ("/__main__.py", "/wsgi.py", "/asgi.py", "/src/main.ts", "/src/main.tsx")


def entry_points(
    files: Mapping[str, IndexedFile], modules: Modules, manifests: Manifests
) -> tuple[EntryPoint, ...]:
    declared = [*_python_commands(modules, manifests), *_node_entries(modules, manifests)]
    taken = {entry.path for entry in declared}
    programs = sorted(
        path
        for path, file in files.items()
        if file.is_program or (file.role == "source" and f"/{path}".endswith(_STARTED_BY_NAME))
    )
    return (
        *declared,
        *(
            EntryPoint(name=posixpath.basename(path), kind="program", path=path)
            for path in programs
            if path not in taken
        ),
    )


def _python_commands(modules: Modules, manifests: Manifests) -> Iterator[EntryPoint]:
    for path in (
        p for n in ("pyproject.toml", "setup.py", "setup.cfg") for p in manifests.named(n)
    ):
        data = manifests.data(path)
        commands = table(data, "project", "scripts") | table(data, "project", "gui-scripts")
        commands |= table(data, "tool", "poetry", "scripts")
        scripts = table(data, "entry_points").get("console_scripts")
        if isinstance(written := table(data).get("entry_points"), str):  # setup.py's INI form
            scripts = written.partition("[console_scripts]")[2]
            scripts = list(takewhile(lambda line: line.strip()[:1] != "[", scripts.split("\n")))
        for line in strings_in(scripts):
            name, _, target = line.partition("=")
            commands |= {name.strip(): target.strip()} if target else {}
        for name, target in commands.items():
            file = modules.python.resolve(path, str(target).partition(":")[0])[0]
            yield EntryPoint(name=name, kind="command", path=file or path)


def _node_entries(modules: Modules, manifests: Manifests) -> Iterator[EntryPoint]:
    for path in manifests.named("package.json"):
        package = manifests.data(path)
        name, commands = str(package.get("name") or path), package.get("bin")
        if isinstance(commands, str):
            commands = {name.rpartition("/")[2]: commands}
        for command, built in table(commands).items():
            file = modules.scripts.source_of(path, str(built))
            yield EntryPoint(name=command, kind="command", path=file or path)
        if package.keys() & {"main", "module", "exports"}:
            yield EntryPoint(
                name=name, kind="library", path=modules.scripts.main_file(path) or path
            )
