"""The tools that edit files. Each edit is checked against the scope before it is made."""

from collections.abc import Sequence

from asdt.contracts.errors import ToolRefused
from asdt.engine.context import RunContext
from asdt.engine.edits.held_edits import with_held_edits, write_or_hold
from asdt.engine.schedule import Job
from asdt.files.access import require_writable
from asdt.files.edits import FileEdit, prepare_create, prepare_delete, prepare_move, prepare_replace

_MAX_EDITS = 100
_LINE_NUMBERS_NOTE = (
    " read_file's line numbers were left out. If such numbers belong in the file, write each "
    "twice, as in `1|1|`."
)


def create_file(context: RunContext, job: Job, path: str, content: str) -> str:
    edit = prepare_create(with_held_edits(context), path, content)
    return _apply(context, job, [edit], f"Created {edit.path}.")


def edit_file(context: RunContext, job: Job, path: str, old: str, new: str) -> str:
    edit = prepare_replace(with_held_edits(context), path, old, new)
    return _apply(context, job, [edit], f"Edited {edit.path}.")


def edit_files(context: RunContext, job: Job, edits: list[dict[str, str]]) -> str:
    if not 0 < len(edits) <= _MAX_EDITS:
        raise ToolRefused(f"`edits` takes 1 to {_MAX_EDITS} edits")
    tree = with_held_edits(context)
    by_path: dict[str, FileEdit] = {}
    for number, edit in enumerate(edits, 1):
        try:
            path = require_writable(tree, edit["path"])
            by_path[path] = prepare_replace(tree, path, edit["old"], edit["new"], by_path.get(path))
        except ToolRefused as error:
            raise ToolRefused(f"no edit was made; edit {number} of {len(edits)}: {error}") from None
    try:
        return _apply(context, job, list(by_path.values()), f"Edited {', '.join(by_path)}.")
    except ToolRefused as error:
        raise ToolRefused(f"no edit was made; {error}") from None


def move_file(context: RunContext, job: Job, path: str, to: str) -> str:
    creation, deletion = prepare_move(with_held_edits(context), path, to)
    return _apply(context, job, [creation, deletion], f"Moved {deletion.path} to {creation.path}.")


def delete_file(context: RunContext, job: Job, path: str) -> str:
    edit = prepare_delete(with_held_edits(context), path)
    return _apply(context, job, [edit], f"Deleted {edit.path}.")


def _apply(context: RunContext, job: Job, edits: Sequence[FileEdit], message: str) -> str:
    if not write_or_hold(context, job, edits):
        message = (
            f"The change to {', '.join(edit.path for edit in edits)} waits for the user's "
            "approval, and read_file will not show it yet. Continue as if it were made."
        )
    return message + (_LINE_NUMBERS_NOTE if any(edit.had_line_numbers for edit in edits) else "")
