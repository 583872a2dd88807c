"""The `qa-diff` probe: list the changed files, with a patch of limited size and no secrets."""

import re
from typing import Any

import asdt

from .git_changes import ChangedFile, Comparison, Git, GitFailed, choose_comparison

_MAX_FILES = 40
_MAX_NAMED = 20
_MAX_PATCH_LENGTH = 16_000
_MAX_LINE_LENGTH = 240
_MAX_FILE_LENGTH = 2_000_000
_GENERATED = re.compile(
    r"(?:\.lock|[-.]lock\.(?:json|yaml)|\bgo\.sum|\.min\.\w+|\.map|\.snap|\.svg|_pb2\.py|\.pb\.go)$"
)
_PROSE = (".md", ".mdx", ".rst", ".txt", ".po")


class _NotShown(Exception):
    """A file's content is left out of the patch. The message says why."""


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    git = Git(context)
    if not git.output_or_empty("rev-parse", "--show-toplevel"):
        return _nothing_to_review("there is no git repository here, so no changes can be found.")
    try:
        comparison = choose_comparison(git, set(context.files.paths()), context.since)
    except GitFailed as error:
        return _nothing_to_review(f"git {error} failed.")
    if not comparison.changes:
        return _nothing_to_review(f"no file has changed. {comparison.remark}".strip())
    payload = _payload(context, git, comparison)
    return asdt.ProbeResult(payload=payload, open_items=_not_in_patch(payload, comparison))


def _not_in_patch(payload: dict[str, Any], comparison: Comparison) -> list[str]:
    reasons = {file["name"]: file.get("not_shown") for file in payload["files"]}
    named = [
        f"{change.path} ({reason})"
        for change in comparison.changes
        if (reason := reasons.get(change.path, "past the limit"))
    ]
    if not named:
        return []
    more = f", and {len(named) - _MAX_NAMED} more" if named[_MAX_NAMED:] else ""
    return [
        f"not shown in this patch: {', '.join(named[:_MAX_NAMED])}{more}; "
        "`asdt review` takes every source file, in as many pieces as that needs"
    ]


def _nothing_to_review(reason: str) -> asdt.ProbeResult:
    summary = f"Nothing to review: {reason}"
    return asdt.ProbeResult(
        payload={"summary": summary, "scope": "none", "files": [], "patch": ""},
        open_items=[summary],
    )


def _payload(context: asdt.ProbeContext, git: Git, comparison: Comparison) -> dict[str, Any]:
    def rank(change: ChangedFile) -> tuple[bool, ...]:
        return (
            change.path not in context.request,
            bool(_GENERATED.search(change.path)),
            change.kind == "deleted",
            change.path.endswith(_PROSE),
        )

    files: dict[str, dict[str, str]] = {}
    patches: dict[str, str] = {}
    for change in sorted(comparison.changes, key=rank)[:_MAX_FILES]:
        kind = f"renamed from {change.old_path}" if change.kind == "renamed" else change.kind
        files[change.path] = {"name": change.path, "change": kind}
        try:
            patches[change.path] = _file_patch(context, git, comparison.base, change)
        except _NotShown as reason:
            files[change.path]["not_shown"] = str(reason)
    shown = _fit_to_limit(patches)
    cut = [path for path in patches if shown[path] != patches[path]]
    for path in cut:
        files[path]["not_shown"] = "the end of its patch"
    left_out = len(comparison.changes) - len(files)
    sentences = [
        f"{comparison.description}: {_count_files(len(comparison.changes))}.",
        comparison.remark,
        f"The patch is cut short in {_count_files(len(cut))}." if cut else "",
        f"{left_out} left out of the list and the patch." if left_out else "",
    ]
    return {
        "summary": " ".join(filter(None, sentences)),
        "scope": comparison.scope,
        "files": list(files.values()),
        "patch": "".join(shown[path] for path in patches),
    }


def _file_patch(context: asdt.ProbeContext, git: Git, base: str, change: ChangedFile) -> str:
    if asdt.holds_secrets(change.path) or asdt.holds_secrets(change.old_path):
        raise _NotShown("may hold secrets")
    if _GENERATED.search(change.path):
        raise _NotShown("generated")
    if (context.root / change.path).is_symlink():
        raise _NotShown("a symbolic link")
    is_new, is_deleted = change.kind in ("added", "untracked"), change.kind == "deleted"
    try:
        new = "" if is_deleted else context.files.read(change.path)
        old = "" if is_new else git("cat-file", "blob", f"{base}:./{change.old_path}")
    except asdt.UnreadableFile as error:
        raise _NotShown(error.reason) from None
    except GitFailed:
        raise _NotShown("git could not compare it") from None
    if "\0" in old or len(old) > _MAX_FILE_LENGTH:
        raise _NotShown("binary" if "\0" in old else "too large")
    lines = asdt.masked_hunks({change.path: (old.removeprefix("\ufeff"), new)})[change.path]
    if is_new and lines:  # git writes a count of 1 as nothing, and stored reviews have it
        lines[0] = f"@@ -0,0 +1,{len(lines) - 1} @@"
    header = [
        "--- /dev/null" if is_new else f"--- a/{change.old_path}",
        "+++ /dev/null" if is_deleted else f"+++ b/{change.path}",
    ]
    return "".join(f"{_shorten(line)}\n" for line in header + lines) if old != new else ""


def _shorten(line: str) -> str:
    return line if len(line) <= _MAX_LINE_LENGTH else f"{line[:_MAX_LINE_LENGTH]} [line cut]"


def _fit_to_limit(patches: dict[str, str]) -> dict[str, str]:
    """Cut the patches to the size limit. Small ones stay whole, and large ones share the rest."""
    remaining, fitted = _MAX_PATCH_LENGTH, {}
    for done, (path, patch) in enumerate(sorted(patches.items(), key=lambda item: len(item[1]))):
        share = remaining // (len(patches) - done)
        end = patch.rfind("\n", 0, share) + 1
        fitted[path] = patch if len(patch) <= share else f"{patch[:end]}[cut]\n"
        remaining -= len(fitted[path])
    return fitted


def _count_files(number: int) -> str:
    return f"{number} file{'' if number == 1 else 's'}"
