"""Reads and parses files for the index, on every core when there are many.

The workers are new Python processes. `multiprocessing` would either fork, which is unsafe in a
program with threads, or run the caller's script again.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from pathlib import Path
from typing import IO, NamedTuple

from asdt.codemap.jvm_imports import JVM_LANGUAGES, read_jvm_names
from asdt.codemap.languages import is_minified, language_of, role_of
from asdt.codemap.symbols import FileOutline, outline_file
from asdt.codemap.word_index import split_identifiers
from asdt.contracts.errors import UnreadableFile
from asdt.files.tree import Tree
from asdt.secrets import MASK, holds_secrets, mask_secrets
from asdt.secrets.by_environment import variables_from_files
from asdt.system.checkout import Checkout

# How much of a file's text can be searched, by the file's role. Symbols come from the whole text.
_SEARCHED_CHARACTERS = {"source": 400_000, "test": 100_000, "generated": 2_000, "vendored": 2_000}
_DEFAULT_SEARCHED_CHARACTERS = 30_000
_FILES_PER_WORKER = 500  # fewer would not repay starting one
_MAX_WORKERS = 8  # one process stores the results, and cannot keep up with more
_PIPE_BYTES = 1 << 20  # so that one large file does not hold up the other workers
_WORKER_SCRIPT = (
    f"import json, sys; sys.path[:] = json.loads(input()); import {__name__} as m; m.run_worker()"
)


class FileAnalysis(NamedTuple):
    """What the cache keeps of one file. See `IndexedFile` for the fields."""

    role: str = ""
    language: str = ""
    problem: str = ""
    is_program: bool = False
    outline: str = ""
    text_words: str = ""


def analyse_files(tree: Tree, paths: Sequence[str]) -> Iterator[FileAnalysis]:
    """Yield each file's analysis, in order. If a worker fails, this process does the rest."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    count = min(cores, len(paths) // _FILES_PER_WORKER, _MAX_WORKERS)
    done = 0
    # In a program that embeds Python, `sys.executable` may be that program.
    if count > 1 and Path(sys.executable or "").name.lower().startswith("python"):
        with suppress(OSError, ValueError), ExitStack() as stack:
            outputs = [_start_worker(stack, tree, paths[first::count]) for first in range(count)]
            for output in islice(cycle(outputs), len(paths)):
                yield FileAnalysis(*json.loads(output.readline()))
                done += 1
    yield from (_analyse_file(tree, path) for path in paths[done:])


def run_worker() -> None:
    root, paths, secret_variables = json.loads(input())
    variables_from_files.update(map(tuple, secret_variables))
    tree = Tree(Checkout(Path(root), is_root=True))
    for path in paths:
        print(json.dumps(_analyse_file(tree, path)))


def _start_worker(stack: ExitStack, tree: Tree, paths: Sequence[str]) -> IO[bytes]:
    """Start a process that `stack` will end, and return its output."""
    worker = subprocess.Popen(
        [sys.executable, "-P", "-c", _WORKER_SCRIPT],  # -P: import nothing from the current folder
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        pipesize=_PIPE_BYTES,
    )
    stack.enter_context(worker)
    stack.callback(worker.kill)
    assert worker.stdin
    assert worker.stdout
    search_path = [str(folder) for folder in sys.path if folder]
    for message in (search_path, [str(tree.root), paths, list(variables_from_files)]):
        worker.stdin.write(f"{json.dumps(message)}\n".encode())
    worker.stdin.close()
    return worker.stdout


def _analyse_file(tree: Tree, path: str) -> FileAnalysis:
    if holds_secrets(path):
        return FileAnalysis(problem="may hold secrets")
    try:
        if tree.relative(path) != path:
            return FileAnalysis(problem="link to another file")
        text = tree.read(path)
    except UnreadableFile as error:
        return FileAnalysis(problem=error.reason)
    role, language = role_of(path, text), language_of(path, text)
    is_bundle = bool(language) and is_minified(text)
    limit = _SEARCHED_CHARACTERS.get(role, _DEFAULT_SEARCHED_CHARACTERS)
    if not language and (end := text.find("\n", limit)) >= 0:
        text = text[:end]  # the rest is neither searched nor parsed, so it need not be masked
    masked = mask_secrets(text, path=path)
    outline = outline_file(path, language, text) if language and not is_bundle else FileOutline()
    if masked != text:
        # The masked text may not parse, so parse the original and drop any name that was masked.
        outline.symbols = [symbol for symbol in outline.symbols if symbol.name in masked]
        outline.imports = [imported for imported in outline.imports if imported.name in masked]
    jvm_names = read_jvm_names(path, masked) if language in JVM_LANGUAGES else None
    line_count = text.count("\n") + (text[-1:] not in "\n")
    searched = masked[:limit]
    is_script = bool(language) and text.startswith("#!/")
    stored = [line_count, outline.symbols, outline.imports, jvm_names]
    return FileAnalysis(
        role=role,
        language=language,
        problem="unparsable" if outline.has_errors else "minified" if is_bundle else "",
        is_program=role == "source" and (outline.is_program or is_script),
        outline=json.dumps(stored) if language else "",
        text_words=split_identifiers(searched.replace(MASK, " ")),
    )
