"""The QA probe for a review: which files changed, and a bounded patch with no secrets in it."""

import re
from collections.abc import Iterator
from typing import Any

import asdt

from .changes import Change, Comparison, Git, GitFailed, comparison
from .wording import count

_MOST_FILES = 40
_PATCH_CHARACTERS = 16_000
_LONGEST_LINE = 240
_LARGEST_FILE = 2_000_000
_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@")
_GENERATED = re.compile(
    r"(?:\.lock|[-.]lock\.(?:json|yaml)|\bgo\.sum|\.min\.\w+|\.map|\.snap|\.svg|_pb2\.py|\.pb\.go)$"
)
_PROSE = (".md", ".mdx", ".rst", ".txt", ".po")


class _Withheld(Exception):
    """Says why a file's content is not shown."""


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    git = Git(context)
    if not git.maybe("rev-parse", "--show-toplevel"):
        return _nothing("there is no git repository here, so no changes can be found.")
    try:
        compared = comparison(git, set(context.files.paths()), context.since)
    except GitFailed as error:
        return _nothing(f"git {error} failed.")
    if not compared.changes:
        return _nothing(f"no file has changed. {compared.remark}".strip())
    return asdt.ProbeResult(payload=_payload(context, git, compared))


def _nothing(reason: str) -> asdt.ProbeResult:
    summary = f"Nothing to review: {reason}"
    return asdt.ProbeResult(
        payload={"summary": summary, "scope": "none", "files": [], "patch": ""},
        open_items=[summary],
    )


def _payload(context: asdt.ProbeContext, git: Git, compared: Comparison) -> dict[str, Any]:
    def rank(change: Change) -> tuple[bool, ...]:
        return (
            change.path not in context.request,
            bool(_GENERATED.search(change.path)),
            change.kind == "deleted",
            change.path.endswith(_PROSE),
        )

    files: dict[str, dict[str, str]] = {}
    patches: dict[str, str] = {}
    for change in sorted(compared.changes, key=rank)[:_MOST_FILES]:
        kind = f"renamed from {change.old_path}" if change.kind == "renamed" else change.kind
        files[change.path] = {"name": change.path, "change": kind}
        try:
            patches[change.path] = _patch(context, git, compared.base, change)
        except _Withheld as reason:
            files[change.path]["not_shown"] = str(reason)
    shown = _fitted(patches)
    cut = [path for path in patches if shown[path] != patches[path]]
    for path in cut:
        files[path]["not_shown"] = "the end of its patch"
    left_out = len(compared.changes) - len(files)
    sentences = [
        f"{compared.description}: {count(len(compared.changes), 'file')}.",
        compared.remark,
        f"The patch is cut short in {count(len(cut), 'file')}." if cut else "",
        f"{left_out} left out of the list and the patch." if left_out else "",
    ]
    return {
        "summary": " ".join(filter(None, sentences)),
        "scope": compared.scope,
        "files": list(files.values()),
        "patch": "".join(shown[path] for path in patches),
    }


def _patch(context: asdt.ProbeContext, git: Git, base: str, change: Change) -> str:
    if asdt.holds_secrets(change.path) or asdt.holds_secrets(change.old_path):
        raise _Withheld("may hold secrets")
    if _GENERATED.search(change.path):
        raise _Withheld("generated")
    if (context.root / change.path).is_symlink():
        raise _Withheld("a symbolic link")
    is_new, is_gone = change.kind in ("added", "untracked"), change.kind == "deleted"
    try:
        new = [] if is_gone else _masked_lines(context.files.read(change.path), change.path)
        if is_new:
            lines = [f"@@ -0,0 +1,{len(new)} @@", *(f"+{line}" for line in new)] if new else []
        else:
            old = _masked_lines(git("cat-file", "blob", f"{base}:./{change.old_path}"), change.path)
            patch = git.diff("--unified=3", base, "--", change.old_path, change.path)
            lines = list(_hunks(patch, old, new))
    except asdt.UnreadableFile as error:
        raise _Withheld(error.reason) from None
    except (GitFailed, IndexError):
        raise _Withheld("git could not compare it") from None
    header = [
        "--- /dev/null" if is_new else f"--- a/{change.old_path}",
        "+++ /dev/null" if is_gone else f"+++ b/{change.path}",
    ]
    return "".join(f"{_shortened(line)}\n" for line in header + lines) if lines else ""


def _masked_lines(text: str, path: str) -> list[str]:
    if "\0" in text or len(text) > _LARGEST_FILE:
        raise _Withheld("binary" if "\0" in text else "too large")
    masked = asdt.mask_secrets(text.replace("\r\n", "\n"), path=path)
    return masked.removesuffix("\n").split("\n") if masked else []


def _hunks(patch: str, old: list[str], new: list[str]) -> Iterator[str]:
    """Git's hunks with each line taken from the masked file.

    A hunk alone can be the middle of a private key, which nothing would recognise.
    """
    in_hunk, old_at, new_at = False, 0, 0
    for line in patch.split("\n")[:-1]:
        if header := _HUNK.match(line):
            in_hunk, old_at, new_at = True, int(header[1]) - 1, int(header[2]) - 1
            yield header[0]
        elif line.startswith("diff "):
            in_hunk = False
        elif in_hunk and not line.startswith("\\"):
            sign = line[:1] or " "
            # An unchanged line may be a secret in only one of the two versions.
            use_old = sign == "-" or (sign == " " and old[old_at] != line[1:].rstrip("\r"))
            yield sign + (old[old_at] if use_old else new[new_at])
            old_at += sign != "+"
            new_at += sign != "-"


def _shortened(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]} [line cut]"


def _fitted(patches: dict[str, str]) -> dict[str, str]:
    """Small patches stay whole and the large ones share what is left."""
    room, fitted = _PATCH_CHARACTERS, {}
    for done, (path, patch) in enumerate(sorted(patches.items(), key=lambda item: len(item[1]))):
        share = room // (len(patches) - done)
        end = patch.rfind("\n", 0, share) + 1
        fitted[path] = patch if len(patch) <= share else f"{patch[:end]}[cut]\n"
        room -= len(fitted[path])
    return fitted
