"""Runs the user's commit hooks as `git commit` would, but before any branch has moved."""

import os
from pathlib import Path

from asdt.contracts.errors import UsageError
from asdt.workspace.git import git, run_git
from asdt.workspace.git.repository import Repository, as_message

_LONGEST_OUTPUT = 20_000
_LONGEST_REASON = 300


class CommitRefused(UsageError):
    """A hook, or the signing program, said no. `output` is what it printed."""

    def __init__(self, culprit: str, output: str) -> None:
        self.output = output.encode("utf-8", "replace").decode()[-_LONGEST_OUTPUT:]
        reason = " ".join(self.output.split())[-_LONGEST_REASON:] or "it gave no reason"
        super().__init__(f"{culprit} refused the commit: {reason}")


class CommitHooks:
    def __init__(self, repository: Repository, *, enabled: bool) -> None:
        self._repository = repository
        self._top = repository.top
        self._folder: Path | None = None
        if enabled:
            found = run_git(self._top, "rev-parse", "--git-path", "hooks", hooks=True)
            self._folder = self._top / found.stdout.removesuffix("\n")

    def has(self, name: str) -> bool:
        return self._folder is not None and os.access(self._folder / name, os.X_OK)

    def run(self, name: str, *arguments: str, index: dict[str, str]) -> None:
        if not self.has(name):
            return
        env = {**self._repository.identity, **index, "GIT_EDITOR": ":"}
        result = run_git(self._top, "hook", "run", name, "--", *arguments, env=env, hooks=True)
        if result.exit_code:
            ending = "\nIt took too long." if result.timed_out else ""
            raise CommitRefused(f"the {name} hook", result.stdout + result.stderr + ending)

    def message(self, text: str, index: dict[str, str]) -> str:
        file = Path(index["GIT_INDEX_FILE"]).with_name("COMMIT_EDITMSG")
        file.write_text(as_message(text), "utf-8")
        self.run("prepare-commit-msg", str(file), "message", index=index)
        self.run("commit-msg", str(file), index=index)
        return file.read_text("utf-8", "replace")

    def commit(self, tree: str, parent: str, message: str) -> str:
        asked = self._folder and git(self._top, "config", "--bool", "commit.gpgSign", may_fail=True)
        if asked != "true\n":
            return self._repository.commit(tree, [parent], message)
        try:
            return self._repository.commit(tree, [parent], message, "--gpg-sign")
        except UsageError as error:
            raise CommitRefused("signing", str(error)) from None
