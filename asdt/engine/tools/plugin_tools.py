"""Calls a plugin's tool under the rules of asdt's own: no secrets, and a limit on its length."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from asdt.contracts.errors import ToolRefused, UnreadableFile
from asdt.contracts.extensions import ModelTool
from asdt.engine.context import RunContext
from asdt.files.access import read_masked, redact
from asdt.files.tree import Tree

_MAX_RESULT_CHARACTERS = 12_000


@frozen
class _FilesForModel:
    """The files as a model may see them, since the model chooses the tool's arguments."""

    _tree: Tree

    def paths(self) -> Sequence[str]:
        return self._tree.paths()

    def read(self, path: str) -> str:
        try:
            return read_masked(self._tree, path)
        except UnreadableFile:
            raise
        except ToolRefused:
            raise UnreadableFile(path, "unreadable") from None


def call(tool: ModelTool, context: RunContext, tree: Tree, /, **arguments: Any) -> str:
    try:
        result = tool.function(_FilesForModel(tree), **arguments)
        if not isinstance(result, str):
            raise TypeError(f"it returned {type(result).__name__}, and not text")
    except ToolRefused:
        raise
    except (Exception, SystemExit) as error:  # third-party code may raise anything
        failure = redact(
            f"the tool {tool.definition.name} failed ({type(error).__name__}: {error})"
        )
        warn(context, f"{failure}; fix or remove its plugin")
        raise ToolRefused(f"{failure}; go on without it") from None
    text = redact(result)  # before the cut, which could split a secret
    notice = "\n[cut; ask for less]" * (len(text) > _MAX_RESULT_CHARACTERS)
    return text[:_MAX_RESULT_CHARACTERS] + notice or "No result."


def warn(context: RunContext, problem: str) -> None:
    """Tell the user once, and keep it among the team's warnings."""
    if problem not in context.plugins.problems:
        context.plugins.problems.append(problem)
        context.emit("notice", None, problem)
