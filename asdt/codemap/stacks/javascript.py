"""Chooses a JavaScript or TypeScript package's scripts: those that only check, and that end."""

import re
import shlex

from asdt.codemap.stacks.folder import Folder
from asdt.codemap.stacks.scripts import (
    Script,
    members_of,
    package_of,
    programs_run,
    scripts_called,
    scripts_of,
)
from asdt.codemap.stacks.unattended import checking_form, problem_with
from asdt.system.shell import split_command

_LANGUAGES = ("JavaScript", "TypeScript")
_LIBRARIES = (
    "react next vue nuxt svelte @angular/core solid-js astro react-native electron express "
    "fastify koa @nestjs/core prisma tailwindcss bootstrap @mui/material"
)
_LOCKS = {
    "pnpm-lock.yaml": "pnpm",
    "yarn.lock": "yarn",
    "bun.lock": "bun",
    "bun.lockb": "bun",
    "package-lock.json": "npm",
    "pnpm-workspace.yaml": "pnpm",
}
# How each manager starts an installed program. None of these downloads one.
_EXEC = {"npm": "npx --no-install", "pnpm": "pnpm exec", "yarn": "yarn run", "bun": "bun run"}
_SCRIPT_NAMES = {
    "lint": ("lint", "lint:check", "lint:ci", "check:lint", "ci:lint"),
    "types": ("typecheck", "type-check", "check-types", "tsc", "check:types", "types:check"),
    "test": ("test", "test:ci", "ci:test", "test-ci", "test:run", "test:once", "test:unit"),
}
# These runners find the tests of every package below them, unless they are given paths.
_FINDS_ALL_TESTS = re.compile(r"\b(jest|vitest|bun test|node --test)( run)?( -\S+)*$")
_FORMATTING_SCRIPT = re.compile(r"(format|fmt|fix|prettier)\b")
_MAX_DEPTH = 4


def detect_javascript(folder: Folder) -> None:
    if not folder.has("package.json"):
        return
    package = package_of(folder)
    tables = ((package or {}).get(key) for key in ("dependencies", "devDependencies"))
    dependencies = {name for table in tables if isinstance(table, dict) for name in table}
    if package is not None and not (scripts_of(folder) or dependencies or package.get("name")):
        return  # such a package.json only sets the folder's module type
    is_typescript = "typescript" in dependencies or folder.has("tsconfig.json")
    folder.add_stack(
        "TypeScript" if is_typescript else "JavaScript",
        tuple(name for name in _LIBRARIES.split() if name in dependencies),
        **{purpose: _choose_command(folder, purpose) for purpose in _SCRIPT_NAMES},
    )


def _choose_command(folder: Folder, purpose: str) -> str:
    candidates = _candidates(folder, purpose)
    if not candidates or _is_covered(folder, purpose, candidates[0]):
        return ""
    first = candidates[0]
    if "react-scripts test" in first.text and not folder.has_here_or_below(
        "*.test.*", "*.spec.*", "__tests__"
    ):
        folder.note(f"`{_call(first)}` is left out, because there is no test for it to run")
        return ""
    fit = (_call(script) for script in candidates if not _problem(script))
    command = next(fit, "") or _checking_script(first)
    if problem := _problem(first):
        outcome = f"`{command}` is used in its place" if command else "it is left out"
        folder.note(f"`{_call(first)}` {problem}, so {outcome}")
    return command


def _candidates(folder: Folder, purpose: str) -> list[Script]:
    scripts = scripts_of(folder)
    names = (name for name in _SCRIPT_NAMES[purpose] if scripts.get(name))
    return [Script(folder, name) for name in names if "no test specified" not in scripts[name]]


def _lines(script: Script) -> list[str]:
    return [line for lines in programs_run(script).values() for line in lines]


def _problem(script: Script) -> str:
    return next(filter(None, map(problem_with, _lines(script))), "")


def _manager(folder: Folder) -> str:
    for top in (folder, *folder.above()):
        declared = str((package_of(top) or {}).get("packageManager")).partition("@")[0]
        locked = (name for lock, name in _LOCKS.items() if top.has(lock))
        if manager := declared if declared in _EXEC else next(locked, ""):
            return manager
    return "npm"


def _call(script: Script) -> str:
    manager = _manager(script.folder)
    is_short = script.name == "test" and manager in ("npm", "pnpm")  # `bun test` is no script
    return f"{manager} test" if is_short else f"{manager} run {shlex.quote(script.name)}"


def _checking_script(script: Script, depth: int = 0) -> str:
    """Write the script out with each program in its checking form, or return "" if unsure."""
    if not _problem(script) and not script.arguments:
        return _call(script)
    folder, commands = script.folder, split_command(script.text)
    is_chain = all(c.and_end for c in commands[1:]) and not any(c.is_redirected for c in commands)
    if depth > _MAX_DEPTH or not is_chain or f"pre{script.name}" in scripts_of(folder):
        return ""
    parts = []
    for command in commands:
        line = " ".join(word.text for word in command.from_program)
        variables = command.text.removesuffix(line)
        if called := scripts_called(folder, command):
            if variables or any(other.folder != folder for other in called):
                return ""  # each member gets a command of its own
            for other in called:
                part = _checking_script(other, depth + 1)
                # Tests without their formatting step are better than no tests.
                if part or not (script.name == "test" and _FORMATTING_SCRIPT.match(other.name)):
                    parts.append(part)
        elif form := checking_form(line):
            form = re.sub(r"^(npx|bunx|pnpm exec) ", "", form)
            parts.append(f"{variables}{_EXEC[_manager(folder)]} {form}")
        else:
            return ""
    return " && ".join(parts) if all(parts) else ""


def _is_covered(folder: Folder, purpose: str, own: Script) -> bool:
    """Return whether the command of a package above, such as a workspace's root, does this work."""
    for top in folder.above():
        command = top.commands(*_LANGUAGES).get(purpose)
        if not command:
            continue
        candidates = _candidates(top, purpose)
        runs = programs_run(next((s for s in candidates if _call(s) == command), candidates[0]))
        if any(script.folder == folder and script.name == own.name for script in runs):
            return True
        at_top = [line for script in runs if script.folder == top for line in runs[script]]
        if not at_top or folder not in members_of(top):
            continue
        if purpose == "test":
            runners = [match[1] for line in at_top if (match := _FINDS_ALL_TESTS.search(line))]
            return any(runner in line for line in _lines(own) for runner in runners)
        return purpose == "lint" or any(re.search(r"tsc (-b|--build)", line) for line in at_top)
    return False
