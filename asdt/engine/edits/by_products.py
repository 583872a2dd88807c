"""Tells the files that builds and test runs leave behind from the edits that a command made."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from attrs import evolve

from asdt.engine.context import RunContext
from asdt.engine.journal import Edit, UnrecordedEdits
from asdt.files.earlier_tree import BlobStore
from asdt.files.generated import is_code, is_compiled, is_generated, names_for
from asdt.files.scope import classify_path


def with_by_products_marked(context: RunContext, found: UnrecordedEdits) -> UnrecordedEdits:
    """Mark the generated files among a command's edits, so that they are never committed."""
    edited = {edit.path for edit in context.journal.edits if not edit.is_by_product}
    known = context.journal.by_product_paths - edited
    has_new_files = any(not edit.before for edit in found.edits)
    sources = found.earlier.files.keys() - known if has_new_files else ()
    source_folders = {folder for path in sources for folder in PurePosixPath(path).parents}

    def is_by_product(edit: Edit) -> bool:
        if edit.path in known or edit.before:
            return edit.path in known
        if context.assignment and classify_path(context.assignment.scope, edit.path) == "forbidden":
            return False
        return is_generated(context.tree.root, edit.path, source_folders)

    edits = (evolve(edit, step="") if is_by_product(edit) else edit for edit in found.edits)
    return evolve(found, edits=tuple(edits))


@contextmanager
def forgetting_regenerated(context: RunContext) -> Iterator[None]:
    """Forget the changes to those ignored files that validation writes itself in this block.

    Code must come out the same, since a formatter also writes to what was edited by hand.
    """
    tree = context.tree

    def states() -> dict[str, tuple[int, str]]:
        return {
            path: ((tree.root / path).lstat().st_mtime_ns, id if is_code(path) else "")
            for path in context.work.get().changed_ignored
            if (id := tree.id_of(path))
        }

    before = states()
    yield
    written = {
        path
        for path, (written_at, id) in states().items()
        if path in before and written_at != before[path][0] and id == before[path][1]
    }
    if written:
        rest = {p: id for p, id in context.work.get().changed_ignored.items() if p not in written}
        context.work.update(lambda work: evolve(work, changed_ignored=rest))


def needed_by_products(context: RunContext, own_edits: list[Edit]) -> Iterator[str]:
    """Yield the files that were taken for generated, but that the work's new code refers to.

    A test's `sample.log` or a module in `build/` only looks generated.
    """
    tree, blobs = context.tree, BlobStore(context.tree)
    original = {edit.path: edit.before for edit in reversed(own_edits)}
    if not (paths := [p for p in context.work.get().generated if p not in original]):
        return

    def lines(blob_id: str | None) -> set[str]:
        data = (blob_id and blobs.fetch(blob_id)) or b""
        return set(data.decode("utf-8", "replace").splitlines())

    added = [
        line
        for path, after in {edit.path: edit.after for edit in own_edits}.items()
        if is_code(path)
        for line in lines(after) - lines(original[path])
    ]
    sources = set(tree.paths()) - set(paths)
    for path in paths:
        found = added
        for name in names_for(path):
            word = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
            found = [line for line in found if name in line and word.search(line)]
        if found and tree.id_of(path) and not is_compiled(path, sources):
            yield path
