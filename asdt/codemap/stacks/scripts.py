"""Follows a package.json's scripts, through other scripts and workspaces, to what they run."""

import json
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import Any

from attrs import frozen

from asdt.codemap.stacks.folder import Folder
from asdt.system.shell import SimpleCommand, split_command

_MANAGERS = ("npm", "pnpm", "yarn", "bun")
_SCRIPT_RUNNERS = ("run-s", "run-p", "npm-run-all", "npm-run-all2", "concurrently")
_WORKSPACE_RUNNERS = ("turbo", "lerna", "nx")
_ALL_MEMBERS = re.compile(r"-r|--recursive|-ws|(--)?workspaces(=true)?")
_MEMBER_OPTIONS = ("--filter", "-F", "--workspace", "-w", "workspace", "--scope")
_FOLDER_OPTIONS = ("--prefix", "--cwd", "--dir", "-C")
_MAX_SCRIPTS = 1_000
_MAX_ARGUMENT_CHARACTERS = 500  # a script that calls itself with arguments would never end


@frozen
class Script:
    """A call of one script, with the arguments that are added to it."""

    folder: Folder
    name: str
    arguments: str = ""

    @property
    def text(self) -> str:
        return f"{scripts_of(self.folder)[self.name]} {self.arguments}".strip()


def package_of(folder: Folder) -> dict[str, Any] | None:
    try:
        package = json.loads(folder.text("package.json"))
    except (ValueError, RecursionError):
        return None
    return package if isinstance(package, dict) else None


def scripts_of(folder: Folder) -> dict[str, str]:
    scripts = (package_of(folder) or {}).get("scripts")
    items = scripts.items() if isinstance(scripts, dict) else ()
    return {name: text for name, text in items if isinstance(text, str)}


def members_of(folder: Folder) -> list[Folder]:
    """Return the packages of the workspace whose root is this folder."""
    listed = (package_of(folder) or {}).get("workspaces")
    listed = listed.get("packages") if isinstance(listed, dict) else listed
    patterns = [str(pattern) for pattern in listed] if isinstance(listed, list) else []
    text = folder.text("pnpm-workspace.yaml", "lerna.json")
    if block := re.search(r'(?m)^\s*"?packages"?:\s*(\[[^\]]*|(?:\s*[-#].*)+)', text):
        patterns += re.findall(r"[!\w.*][\w.*/@-]*", re.sub("#.*", "", block[1]))

    def matches(member: Folder, pattern: str) -> bool:
        return fnmatchcase(member.path_from(folder), pattern.removeprefix("./").rstrip("/"))

    return [
        member
        for member in (folder.below() if patterns else ())
        if member.has("package.json")
        and any(matches(member, pattern) for pattern in patterns)
        and not any(matches(member, p[1:]) for p in patterns if p.startswith("!"))
    ]


def programs_run(script: Script) -> dict[Script, list[str]]:
    """Return each script that this one leads to, with its commands that start no other script."""
    found: dict[Script, list[str]] = {}
    pending = [script]
    while pending and len(found) < _MAX_SCRIPTS:
        current = pending.pop()
        if current in found or len(current.arguments) > _MAX_ARGUMENT_CHARACTERS:
            continue
        hooks = (f"pre{current.name}", f"post{current.name}")
        pending += [Script(current.folder, n) for n in hooks if n in scripts_of(current.folder)]
        # `&` runs both sides. A script that is too complex to split is judged as one command.
        commands = split_command(current.text.replace(" & ", " ; "))
        found[current] = [] if commands else [current.text]
        folder = current.folder
        for command in commands:
            values = [word.value for word in command.from_program]
            if command.program == "cd" and len(values) == 2:
                folder = folder.at(values[1])
            elif called := scripts_called(folder, command):
                pending += called
            else:
                found[current].append(" ".join(values))
    return found


def scripts_called(folder: Folder, command: SimpleCommand) -> list[Script]:
    """Return the scripts that one simple command starts."""
    words = [word.value for word in command.from_program]
    starters = (*_MANAGERS, *_SCRIPT_RUNNERS, *_WORKSPACE_RUNNERS)
    start = next((place for place, word in enumerate(words) if word in starters), None)
    if start is None:
        return []
    program, *words = words[start:]
    if program in _MANAGERS and set(words[:2]) & set(_WORKSPACE_RUNNERS):
        program = "turbo"
    if program in _SCRIPT_RUNNERS:
        prefix = r"^(npm|pnpm|yarn|bun)(:| run | )"
        patterns = [re.sub(prefix, "", word).partition(" ")[0] for word in words]
        names = (n for p in patterns for n in scripts_of(folder) if fnmatchcase(n, p))
        return [Script(folder, name) for name in names]
    if program in _WORKSPACE_RUNNERS:
        names_given = [name for word in words for name in word.rpartition("=")[2].split(",")]
        members = _targets(folder, ["-r", *words])
        return [Script(m, n) for m in members for n in names_given if n in scripts_of(m)]
    return list(_manager_calls(folder, words))


def _manager_calls(folder: Folder, words: list[str]) -> Iterator[Script]:
    for target in _targets(folder, words):
        scripts = scripts_of(target)
        for place, word in enumerate(words):
            if word in ("exec", "dlx", "x"):
                return
            if word in scripts and (not place or words[place - 1] not in _MEMBER_OPTIONS):
                own = re.compile(rf"--|--if-present|{_ALL_MEMBERS.pattern}|-w|--workspace=.*")
                arguments = (word for word in words[place + 1 :] if not own.fullmatch(word))
                yield Script(target, word, " ".join(arguments))
                break


def _targets(folder: Folder, words: list[str]) -> list[Folder]:
    """Return the packages that a package manager's options choose."""
    own = words[: words.index("--")] if "--" in words else words
    parts = [part for word in own for part in word.split("=", 1)]
    pairs = list(pairwise(parts))
    if paths := [value for option, value in pairs if option in _FOLDER_OPTIONS]:
        return [folder.at(paths[0])]
    filters = [value for option, value in pairs if option in _MEMBER_OPTIONS and value != "run"]
    if not filters:
        return members_of(folder) if any(map(_ALL_MEMBERS.fullmatch, own)) else [folder]

    def is_named(member: Folder, pattern: str) -> bool:
        names = (str((package_of(member) or {}).get("name")), member.path_from(folder))
        return any(fnmatchcase(name, pattern.strip("!{}./")) for name in names)

    chosen = [pattern for pattern in filters if not pattern.startswith("!")] or ["*"]
    return [
        member
        for member in members_of(folder)
        if any(is_named(member, pattern) for pattern in chosen)
        and not any(is_named(member, p) for p in filters if p.startswith("!"))
    ]
