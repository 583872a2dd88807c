"""The tool that reads git's history: log, show and blame.

A file's text never comes from git's own diff or blame. A hunk can show part of a secret with too
little around it to be recognised, so each version is read whole and masked first.
"""

import os
import re
import tempfile
import time
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from asdt.contracts.errors import ToolRefused, UnreadableFile
from asdt.contracts.text import digest
from asdt.engine.tools.reading import cut_line, page
from asdt.files.access import redact, require_readable
from asdt.files.encodings import decode_text
from asdt.files.tree import MAX_FILE_BYTES, Tree
from asdt.secrets import mask_secrets
from asdt.system.git import run_git

_MAX_COMMITS = 30
_MAX_LISTED_FILES = 60
# This leaves out options, `COMMIT:PATH`, and git's ways to search messages for a masked secret.
_REVISION = re.compile(r"[\w@][\w@./+#~^-]{0,200}")
_COMMIT_ID = re.compile(r"[0-9a-f]{7,64}[~^0-9]*")
# With no protocol allowed, a partial clone cannot fetch what it lacks.
_GIT_ENVIRONMENT = {"GIT_LITERAL_PATHSPECS": "1", "GIT_ALLOW_PROTOCOL": ""}
_LOG = ("log", "--no-show-signature", "--no-color", "--encoding=UTF-8", "--abbrev=10")
_SHALLOW_NOTE = "[this is a shallow clone: its oldest commit stands for all earlier history]"


def git_history(
    tree: Tree, action: str, path: str = "", commit: str = "", start_line: int = 1
) -> str:
    if not tree.checkout.git_top:
        raise ToolRefused("this project is not under git, so it has no history")
    read = {"log": _log, "show": _show, "blame": _blame}[action]
    text = read(tree, _resolve(tree, commit or "HEAD"), _relative(tree, path), max(start_line, 1))
    return f"{text}\n{_SHALLOW_NOTE}" if _is_shallow(tree) else text


def history_fingerprint(tree: Tree, path: str = "", commit: str = "", **_: object) -> str:
    """Return a hash of the files whose history a call reads.

    The result itself cannot be compared: the change's own commits alter it, as does a rebase. The
    journal can tell whose edits the files hold. History up to a commit's id never changes.
    """
    if _COMMIT_ID.fullmatch(commit):
        return commit
    if not (path := _relative(tree, path)):
        return tree.digest()
    return digest({file: tree.id_of(file) for file in tree.paths() if _is_within(file, path)})


def _log(tree: Tree, commit: str, path: str, start: int) -> str:
    options = ["--format=%h %as %an: %s", f"--max-count={min(start, 10**6) + _MAX_COMMITS}"]
    if path and not (tree.root / path).is_dir():
        options.append("--follow")
    paths = [path or "."] if path or tree.checkout.folder else []
    output = _git(tree, *_LOG, *options, commit, "--", *paths)
    lines = [redact(line)[:200] for line in output.split("\n")[start - 1 : -1]]
    if lines[_MAX_COMMITS:]:
        lines[_MAX_COMMITS:] = [f"[go on with start_line={start + _MAX_COMMITS}]"]
    return "\n".join(lines) or "No commits. `path` is one file or folder, and not a glob."


def _show(tree: Tree, commit: str, path: str, start: int) -> str:
    header = _git(tree, *_LOG, "-1", "--format=%P%n%h %as %an%n%B", commit, "--")
    parents, *message = redact(header).rstrip().split("\n")
    if not parents and _is_shallow(tree):
        return page(map(cut_line, message), 1)
    options = ("-r", "-z", "--root", "--no-commit-id", "--relative", "--find-renames")
    output = _git(tree, "diff-tree", *options, *parents.split()[:1], commit)
    changes = [
        change
        for change in _parse_changes(output)
        if any(_is_within(name, path) for name in change[1])
    ]
    names = [f"{fields[4][0]} {' -> '.join(paths)}" for fields, paths in changes]
    if more := len(names[_MAX_LISTED_FILES:]):
        names[_MAX_LISTED_FILES:] = [f"[{more} more files; narrow `path`]"]
    if not changes:
        names = ["No such file changed in this commit. blame shows a file as it was at a commit."]
    diffs = chain.from_iterable(_diff(tree, *change) for change in changes[:_MAX_LISTED_FILES])
    rows = islice(map(cut_line, chain(message, [""], names, diffs)), min(start, 10**9) - 1, None)
    return page(rows, start) or "[end]"


def _blame(tree: Tree, commit: str, path: str, start: int) -> str:
    if not path:
        raise ToolRefused("blame needs a file in `path`")
    text = _read_blob(tree, f"{commit}:./{path}", path)
    lines = mask_secrets(text, path=path).removesuffix("\n").split("\n")
    if not text or start > len(lines):
        return f"{path} has no line {start} in that commit."
    options = ("--line-porcelain", "--no-textconv", "--no-ignore-revs-file", f"-L{start},+400")
    output = _git(tree, "blame", *options, commit, "--", path)
    # Each entry ends with the line itself, after a tab.
    entries = re.split(r"(?m)^\t.*\n", output)[:-1]
    rows, previous = [], ""
    for number, (entry, line) in enumerate(zip(entries, lines[start - 1 :], strict=False), start):
        origin = _describe_origin(entry)
        rows.append(("" if origin == previous else f"{origin}\n") + f"{number}|{cut_line(line)}")
        previous = origin
    if lines[start - 1 + len(rows) :]:
        rows.append(f"[go on with start_line={start + len(rows)}]")
    is_current = tree.id_of(path) and tree.read(path) == text
    note = "" if is_current else f"[{path} as of {commit[:10]}; the file differs now]\n"
    return note + page(rows, start)


def _describe_origin(entry: str) -> str:
    fields = dict(line.partition(" ")[::2] for line in entry.split("\n"))
    day = time.strftime("%Y-%m-%d", time.gmtime(min(int(fields["author-time"]), 2**33)))
    return redact(f"{entry[:10]} {day} {fields['author']}: {fields['summary']}")[:200]


def _parse_changes(output: str) -> Iterator[tuple[list[str], list[str]]]:
    """Yield each change's fields (two modes, two ids and a status), and its one or two paths."""
    entries = iter(output.split("\0")[:-1])
    for entry in entries:
        fields = entry.split()
        yield fields, list(islice(entries, 2 if fields[4][0] in "RC" else 1))


def _diff(tree: Tree, fields: list[str], paths: list[str]) -> list[str]:
    title = ["", f"--- {paths[-1]}"]
    try:
        for path in paths:
            require_readable(tree, path)
        texts = [_read_blob(tree, id, paths[-1]) if id.strip("0") else "" for id in fields[2:4]]
    except ToolRefused as error:
        return [*title, f"[{error}]"]
    with tempfile.TemporaryDirectory(prefix="asdt-") as folder:
        for name, text in zip("ab", texts, strict=True):
            for path in paths:  # what counts as a secret depends on the file's name
                text = mask_secrets(text, path=path)
            Path(folder, name).write_bytes(text.encode())
        options = ("--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--text", "-U3")
        output = run_git(Path(folder), "diff", *options, "a", "b").stdout
    hunks = output.partition("\n+++ ")[2].split("\n")[1:-1]
    return [*title, *(hunks or ["[only its name, mode, line endings or a secret changed]"])]


def _read_blob(tree: Tree, name: str, path: str) -> str:
    description = _git(tree, "cat-file", "--batch-check", stdin=f"{name}\n").split()
    if description[-2:-1] != ["blob"] or not description[-1].isdecimal():
        raise ToolRefused(f"{path} is not a file in that commit")
    if int(description[-1]) > MAX_FILE_BYTES:
        raise UnreadableFile(path, "too large")
    return decode_text(os.fsencode(_git(tree, "cat-file", "blob", description[0])), path)


def _resolve(tree: Tree, revision: str) -> str:
    if _REVISION.fullmatch(revision) and ".." not in revision:
        arguments = ("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        if not (result := run_git(tree.root, *arguments, env=_GIT_ENVIRONMENT)).exit_code:
            return result.stdout.strip()
    if revision == "HEAD":
        raise ToolRefused("this repository has no commits yet")
    where = "in this shallow clone" if _is_shallow(tree) else "here"
    raise ToolRefused(
        f"{revision[:80]!r} names no commit {where}; give one id from log, or a branch or tag"
    )


def _relative(tree: Tree, path: str) -> str:
    relative = require_readable(tree, "" if path.rstrip("/") in ("", str(tree.root)) else path)
    if not relative.isprintable():
        raise ToolRefused(f"{path!r} is not a path")
    return relative


def _is_within(file: str, path: str) -> bool:
    return not path or f"{file}/".startswith(f"{path}/")


def _is_shallow(tree: Tree) -> bool:
    return bool(tree.checkout.common_dir and (tree.checkout.common_dir / "shallow").exists())


def _git(tree: Tree, *arguments: str, stdin: str = "") -> str:
    result = run_git(tree.root, *arguments, stdin=stdin, env=_GIT_ENVIRONMENT)
    if result.exit_code:
        reason = " ".join(redact(result.stderr).split())[:300]
        raise ToolRefused(f"git cannot read that part of the history ({reason})")
    return result.stdout
