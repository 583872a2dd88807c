"""Tells the files that builds and test runs leave behind from the edits that a command made."""

import re

from attrs import evolve

from asdt.engine.context import RunContext
from asdt.engine.journal import Edit, UnrecordedEdits
from asdt.files.scope import classify_path

_GENERATED = re.compile(
    r"""(?:^|/)(?:
        (?:[^/]+\.egg-info | \.eggs | htmlcov | \.nyc_output | \.gradle | \.next | \.nuxt | \.turbo
           | \.svelte-kit | \.parcel-cache | \.cache | \.benchmarks)/.+
      | \.coverage(?:\.[^/]+)? | (?:coverage|junit)\.(?:xml|out) | lcov\.info | \.eslintcache
      | db\.sqlite3(?:-\w+)? | nohup\.out
      | [^/]+\.(?:pyc|tsbuildinfo|class|o|profraw)
    )$""",
    re.VERBOSE,
)
# These names are also used for source folders, so they count only when new and beside a manifest.
_OUTPUT_FOLDER = re.compile(r"((?:[^/]+/)*?)(?:build|dist|target|coverage|test-results)/")
_MANIFESTS = (
    "package.json", "pyproject.toml", "setup.py", "Cargo.toml", "pom.xml", "build.gradle",
    "build.gradle.kts",
)  # fmt: skip


def with_by_products_marked(context: RunContext, found: UnrecordedEdits) -> UnrecordedEdits:
    """Mark the generated files among a command's edits, so that they are never committed."""
    edited = {edit.path for edit in context.journal.edits if not edit.is_by_product}
    known = context.journal.by_product_paths - edited
    outputs = filter(None, map(_OUTPUT_FOLDER.match, found.earlier.files.keys() - known))
    source_folders = {match[0] for match in outputs}

    def is_generated(edit: Edit) -> bool:
        if edit.path in known or edit.before:
            return edit.path in known
        if context.assignment and classify_path(context.assignment.scope, edit.path) == "forbidden":
            return False
        output = _OUTPUT_FOLDER.match(edit.path)
        if output and output[0] not in source_folders:
            return not output[1] or any(output[1] + name in found.now.files for name in _MANIFESTS)
        return bool(_GENERATED.search(edit.path))

    edits = (evolve(edit, step="") if is_generated(edit) else edit for edit in found.edits)
    return evolve(found, edits=tuple(edits))
