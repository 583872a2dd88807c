"""Read which files ran from the coverage reports that a project already has."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import asdt

_USUAL_PATHS = (
    *("coverage.xml", "lcov.info", "coverage/lcov.info", "coverage/cobertura-coverage.xml"),
    *("coverage.out", "cover.out", "coverage.txt", "target/site/jacoco/jacoco.xml"),
    "build/reports/jacoco/test/jacocoTestReport.xml",
)
# In LCOV, Cobertura, JaCoCo and Go's profile: what starts a file's part, and a line that ran.
_FILE_START = re.compile(r'(?:^SF:|\bfilename="|<sourcefile name="|^(?=\S+\.go:))([^"\n:]+)', re.M)
_LINE_RAN = re.compile(r'^DA:\d+,[1-9]|\b(?:hits|ci)="[1-9]|^:\S+ \d+ [1-9]', re.M)


def files_that_ran(
    context: asdt.ProbeContext, folders: Iterable[str], sources: Iterable[str]
) -> Iterator[str]:
    """Yield the sources in which a report saw a line run.

    That no line ran proves nothing, since the report may be old or from only some of the tests.
    """
    by_name = defaultdict(list)
    for path in sources:
        by_name[posixpath.basename(path)].append(f"/{path}")
    for report in (posixpath.join(folder, name) for folder in folders for name in _USUAL_PATHS):
        try:
            _, *parts = _FILE_START.split(context.files.read(report))
        except asdt.UnreadableFile:
            continue
        named = zip(parts[::2], parts[1::2], strict=True)
        for name in {f"/{name}" for name, lines in named if _LINE_RAN.search(lines)}:
            # A report names a file from its own root, from the disk's, or from a Go module.
            for path in by_name[posixpath.basename(name)]:
                if path.endswith(name) or name.endswith(path):
                    yield path[1:]
