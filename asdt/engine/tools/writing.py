"""The tools that edit files. Each edit is checked against the scope before it is made."""

from asdt.engine.context import RunContext
from asdt.engine.edits.held_edits import with_held_edits, write_or_hold
from asdt.engine.schedule import Job
from asdt.files.edits import FileEdit, prepare_create, prepare_delete, prepare_replace


def create_file(context: RunContext, job: Job, path: str, content: str) -> str:
    return _apply(context, job, prepare_create(with_held_edits(context), path, content), "Created")


def edit_file(context: RunContext, job: Job, path: str, old: str, new: str) -> str:
    return _apply(context, job, prepare_replace(with_held_edits(context), path, old, new), "Edited")


def delete_file(context: RunContext, job: Job, path: str) -> str:
    return _apply(context, job, prepare_delete(with_held_edits(context), path), "Deleted")


def _apply(context: RunContext, job: Job, edit: FileEdit, verb: str) -> str:
    if write_or_hold(context, job, edit):
        return f"{verb} {edit.path}."
    return (
        f"The change to {edit.path} waits for the user's approval, and read_file will not "
        "show it yet. Continue as if it were made."
    )
