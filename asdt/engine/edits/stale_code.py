"""Finds out whether validation passed on some other copy of the code than the worktree's.

That copy may be the user's checkout, an installed package or old build output. To find out, the
changed code is broken on purpose in a scratch copy of the worktree, and the commands run there.
Passing is not enough to tell, since the change may have no test. They must also depend on a file
that needs the changed code.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import PurePosixPath

from attrs import frozen

from asdt.checks.runners.run import command_for
from asdt.contracts.codebase import Module
from asdt.contracts.probes import CommandResult
from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.build_outputs import build_commands, package_of
from asdt.engine.context import RunContext
from asdt.engine.edits.affected_tests import MAX_SELECTED_FILES, reachable
from asdt.engine.sandboxes import in_scratch_copy
from asdt.files.generated import PACKAGE_MANIFESTS
from asdt.git.worktree_files import generated_files
from asdt.system.shell import split_command

# A last line that fails with a mark. The mark is in parts, so a linter that quotes the line
# does not print it.
_FAILING_LINES = {
    (".py",): '\nraise BaseException("-".join(["asdt", "ran", "{}", "end"]))\n',
    (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts"): (
        '\n;throw new Error(["asdt", "ran", "{}", "end"].join("-"));\n'
    ),
}
_MARK = re.compile(r"asdt-ran-(\w+)-end")
_SOURCE_MARK = "source"
_REPLACES_MODULES = re.compile(r"(?i)\.(do)?mock\(|mock_?module|proxyquire|sys\.modules")
# Commands that read the code, or not even that, and never run it.
_RUNS_NO_CODE = re.compile(
    r"(?:(?:uv|poetry|pdm) run |npx |pnpm exec |\S*python[\d.]* -m )*"
    r"(?:ruff|flake8|black|isort|mypy|pyright|eslint|prettier|biome|tsc|grep|cd|echo|true)(?: |$)"
)
_NOT_CODE = ")]} asdt broke this file on purpose {[(\n"
_PROSE_ENDINGS = (".md", ".mdx", ".rst", ".txt")
_ADVICE = (
    "make the command build or install from the folder that it runs in, with no path to your "
    "checkout, or put the build before it in validation.pre_commit"
)

RunCommand = Callable[[RunContext, str], CommandResult]


@frozen
class _StaleCodeTest:
    """A scratch copy of the worktree, and the means to run the validation commands there."""

    context: RunContext  # its tree is the worktree, and its commands run in the copy
    run_command: RunCommand

    def run(
        self, contents: Mapping[str, bytes], tests: Sequence[str] = ()
    ) -> dict[str, CommandResult]:
        """Run each validation command while these files have this content.

        With `tests`, the question is only what those load, so a linter is left out.
        """
        files = {self.context.commands.root / path: data for path, data in contents.items()}
        # A link could lead out of the copy.
        before = {f: f.read_bytes() for f in files if f.is_file() and f.resolve() == f}
        for file in before:
            file.unlink()
            file.write_bytes(files[file])
            file.chmod(0o755)
        builds = build_commands(self.context)
        commands = self.context.settings.validation.commands
        results = {build: self.run_command(self.context, build) for build in builds}
        results |= {
            command: self._run_one(command, tests)
            for command in commands
            if not tests or _may_run_code(command)
        }
        for file, data in before.items():
            file.unlink(missing_ok=True)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        return {} if any(results[build].exit_code for build in builds) else results

    def _run_one(self, command: str, tests: Sequence[str]) -> CommandResult:
        """Run only `tests` if that is enough to see the broken source being loaded."""
        if selecting := command_for(command, self.context.commands.root, tests):
            result = self.run_command(self.context, selecting)
            if set(_MARK.findall(result.stdout + result.stderr)) == {_SOURCE_MARK}:
                return result
        return self.run_command(self.context, command)


def find_stale_code(context: RunContext, changed: Collection[str], run: RunCommand) -> Stop | None:
    """Return a stop if the validation commands are shown not to use the changed files."""
    tree = context.tree
    may_load = any(map(_may_run_code, context.settings.validation.commands))
    generated = generated_files(tree.root)
    if not (may_load or generated) and all(map(_failing_line, changed)):
        return None  # there is nothing to try, so the worktree need not be indexed
    modules = context.codebase.map().modules
    manifests = (path for path in tree.paths() if posixpath.basename(path) in PACKAGE_MANIFESTS)
    packages = set(map(posixpath.dirname, manifests))
    changed = [
        path
        for path in changed
        if tree.id_of(path) and not (path in modules and modules[path].is_test)
    ]
    loaded = [path for path in changed if path in modules and _runs_on_import(modules[path])]
    tests = _tests_importing(context, modules, loaded) if may_load else []
    dependents = _dependents(context, modules, packages, changed, generated)
    if not (tests or dependents):
        return None
    with in_scratch_copy(context) as in_copy:
        trial = _StaleCodeTest(in_copy, run)
        reason = _loads_another_copy(trial, modules, packages, loaded, tests) if tests else ""
        if dependents and not reason:
            reason = _uses_old_dependents(trial, dependents)
    if not reason:
        return None
    return Stop("needs_manual_fix", f"validation did not test this change: {reason}", _ADVICE)


def _may_run_code(command: str) -> bool:
    parts = split_command(command)
    return not parts or not all(_RUNS_NO_CODE.match(part.text) for part in parts)


def _failing_line(path: str) -> str:
    return next((line for ends, line in _FAILING_LINES.items() if path.endswith(ends)), "")


def _runs_on_import(module: Module) -> bool:
    """Return whether importing the file runs it. A compiler drops imports of types alone."""
    has_only_types = module.symbols and all(symbol.kind == "type" for symbol in module.symbols)
    is_dropped = module.language == "typescript" and (has_only_types or ".d." in module.path)
    return bool(_failing_line(module.path)) and not is_dropped


def _imported_by(module: Module) -> set[str]:
    return {each.target for each in module.imports if each.target and not each.is_deferred}


def _tests_importing(
    context: RunContext, modules: Mapping[str, Module], paths: Collection[str]
) -> list[str]:
    """Return the tests that cannot be loaded without one of these files."""
    importers = defaultdict(list)
    for module in modules.values() if paths else ():
        for target in _imported_by(module):
            importers[target].append(module.path)
    return sorted(
        path
        for path in reachable(paths, lambda path: importers[path])
        if modules[path].is_test
        and _runs_on_import(modules[path])
        and not _REPLACES_MODULES.search(context.tree.read(path))
    )


def _loads_another_copy(
    trial: _StaleCodeTest,
    modules: Mapping[str, Module],
    packages: Collection[str],
    changed: Collection[str],
    tests: list[str],
) -> str:
    """End the code and its tests with a line that fails. No test should then reach its own."""
    # Break all that the tests import from a changed package, as any one import may be conditional.
    changed_packages = {package_of(path, packages) for path in changed}
    imported = reachable(tests, lambda p: _imported_by(modules[p]) if p in modules else ())
    marks = {
        path: _SOURCE_MARK
        for path in imported
        if path in modules and not modules[path].is_test and _failing_line(path)
        if package_of(path, packages) in changed_packages
    } | {path: str(number) for number, path in enumerate(tests)}
    contents = {
        path: trial.context.tree.read_bytes(path) + _failing_line(path).format(mark).encode()
        for path, mark in marks.items()
    }
    for command, result in trial.run(contents, tests[:MAX_SELECTED_FILES]).items():
        seen = set(_MARK.findall(result.stdout + result.stderr))
        for test in (test for test in tests if marks[test] in seen):
            siblings = (t for t in tests if package_of(t, packages) == package_of(test, packages))
            if _SOURCE_MARK not in seen or all(marks[sibling] in seen for sibling in siblings):
                return (
                    f"under `{command}`, {test} loads another copy of "
                    f"{join_first_few(sorted(imported.intersection(changed)))}, such as your "
                    "checkout's, an installed one or old build output"
                )
    return ""


def _dependents(
    context: RunContext,
    modules: Mapping[str, Module],
    packages: Collection[str],
    changed: Collection[str],
    generated: Collection[str],
) -> dict[str, list[str]]:
    """Return, for each changed file, the files that seem to be made from it or to test it."""
    root, found = context.tree.root, {}
    for path in (path for path in changed if not path.endswith(_PROSE_ENDINGS)):
        package, edited_at = package_of(path, packages), (root / path).lstat().st_mtime
        files = [
            file
            for file in generated
            if _is_named_after(file, path) and package_of(file, packages) == package
            if (root / file).lstat().st_mtime < edited_at
        ]
        if path in modules and not _failing_line(path):
            files += _tests_in_other_packages(context, modules, packages, modules[path])
        if files:
            found[path] = files
    return found


def _is_named_after(output: str, source: str) -> bool:
    """Return whether the names are like those of user_pb2.py and user.proto, or a.js and a.ts."""
    made, original = PurePosixPath(output), PurePosixPath(source)
    if made.suffix == original.suffix:
        return made.name == original.name
    return bool(re.match(rf"{re.escape(original.stem)}[._-]", made.name))


def _tests_in_other_packages(
    context: RunContext, modules: Mapping[str, Module], packages: Collection[str], source: Module
) -> list[str]:
    """Return the tests that name a compiled file. Within a package, a compiler sees to it."""
    path = PurePosixPath(source.path)
    name = re.compile(rf"\b{re.escape(path.parent.name if path.suffix == '.go' else path.stem)}\b")
    return [
        test
        for test in modules
        if test.endswith(path.suffix) and modules[test].is_test
        if package_of(test, packages) != package_of(source.path, packages)
        if name.search(context.tree.read(test))
    ]


def _uses_old_dependents(trial: _StaleCodeTest, dependents: Mapping[str, list[str]]) -> str:
    """Check whether all passes with the changed files broken, but not with their dependents."""
    broken = dict.fromkeys(dependents, _NOT_CODE.encode())
    results = trial.run(broken)
    if not results or any(result.exit_code for result in results.values()):
        return ""
    files = sorted({file for files in dependents.values() for file in files})
    for command, result in trial.run(dict.fromkeys(files, _NOT_CODE.encode())).items():
        if result.exit_code and not result.timed_out:
            return (
                f"`{command}` uses {join_first_few(files)}, but passes whatever is in "
                f"{join_first_few(sorted(dependents))}, so it runs old build output or another copy"
            )
    return ""
