"""The map's modules, each built when it is first asked for."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property

from asdt.contracts.codebase import Import, Module, Symbol
from asdt.workspace.codebase.go_imports import GoResolver
from asdt.workspace.codebase.manifests import Manifests
from asdt.workspace.codebase.python_imports import PythonResolver
from asdt.workspace.codebase.refresh import IndexedFile
from asdt.workspace.codebase.script_imports import ScriptResolver


class Modules(Mapping[str, Module]):
    def __init__(self, files: Mapping[str, IndexedFile], manifests: Manifests) -> None:
        self._files = files
        self._manifests = manifests
        self._paths = dict.fromkeys(sorted(path for path, file in files.items() if file.language))
        self._built: dict[str, Module] = {}

    def __getitem__(self, path: str) -> Module:
        if path not in self._paths:
            raise KeyError(path)
        if path not in self._built:
            self._built[path] = self._build(self._files[path])
        return self._built[path]

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)

    def __repr__(self) -> str:
        return f"<{len(self)} modules>"

    @cached_property
    def python(self) -> PythonResolver:
        return PythonResolver(self._files)

    @cached_property
    def scripts(self) -> ScriptResolver:
        return ScriptResolver(self._files, self._manifests)

    @cached_property
    def _go(self) -> GoResolver:
        return GoResolver(self._files, self._manifests)

    def _build(self, file: IndexedFile) -> Module:
        lines, symbols, imports = json.loads(file.outline)
        return Module(
            path=file.path,
            language=file.language,
            is_test=file.role == "test",
            role=file.role,
            lines=lines,
            symbols=tuple(Symbol(name=name, kind=kind, line=line) for name, kind, line in symbols),
            imports=tuple(
                Import(name=name, line=line, target=target, is_deferred=is_deferred)
                for name, line, is_deferred, members in imports
                for target in self._targets(file, name, members)
            ),
        )

    def _targets(self, file: IndexedFile, name: str, members: list[str]) -> list[str | None]:
        if file.language == "python":
            return self.python.resolve(file.path, name, members)
        if file.language == "go":
            return [self._go.resolve(name)]
        return [self.scripts.resolve(file.path, name)]
