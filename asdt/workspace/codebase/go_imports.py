"""Finds the file that stands for an imported Go package."""

import posixpath
import re
from collections.abc import Collection

from asdt.workspace.codebase.manifests import Manifests


class GoResolver:
    def __init__(self, paths: Collection[str], manifests: Manifests) -> None:
        self._modules = {
            found[1]: posixpath.dirname(path)
            for path in manifests.named("go.mod")
            if (found := re.search(r'(?m)^module\s+"?([^\s"]+)', manifests.text(path)))
        }
        self._packages: dict[str, str] = {}
        for path in sorted(p for p in paths if p.endswith(".go") and not p.endswith("_test.go")):
            folder, name = posixpath.split(path)
            if folder not in self._packages or name == f"{posixpath.basename(folder)}.go":
                self._packages[folder] = path

    def resolve(self, name: str) -> str | None:
        owners = (module for module in self._modules if f"{name}/".startswith(f"{module}/"))
        if module := max(owners, key=len, default=None):
            folder = self._modules[module] + name.removeprefix(module)
            return self._packages.get(folder.lstrip("/"))
        return None
