"""Run Bandit and Semgrep, if they are installed."""

import json
import os
import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

import asdt

from .findings import Finding, first_sentence
from .sarif import BadSarif, SarifReader

Scanner = Callable[[asdt.ProbeContext, Sequence[str]], list[Finding]]

_TIMEOUT = 300
_FILES_PER_RUN = 200  # keeps both the command line and the report short
_SEMGREP_RULE_FILES = (".semgrep.yml", ".semgrep.yaml", "semgrep.yml", "semgrep.yaml")
# The built-in rules cover these tests with data flow, and leave out the safe cases on purpose.
_BANDIT_TESTS_LEFT_OUT = (
    "B102,B201,B301,B302,B303,B304,B305,B307,B308,B310,B323,B324,B501,B505,B506,B507,B602,B605,"
    "B608,B703,B704,"
    "B401,B402,B411,B412,B413,B415"  # these report an import, and others report its use
)


class ScannerFailed(Exception):
    """A scanner gave no usable report. The message goes into the payload."""


def available_scanners(context: asdt.ProbeContext) -> dict[str, Scanner]:
    scanners: dict[str, Scanner] = {}
    if _is_installed("bandit", context):
        scanners["bandit"] = _run_bandit
    # The repository chooses Semgrep's rule file, so running it needs trust.
    if context.trusted and _is_installed("semgrep", context) and _semgrep_rule_file(context):
        scanners["semgrep"] = _run_semgrep
    return scanners


def _is_installed(program: str, context: asdt.ProbeContext) -> bool:
    """Tell whether `program` is on the PATH and was not supplied by an untrusted repository."""
    # Commands run in the root, so that is where a relative entry of the PATH points.
    folders = [str(context.root / folder) for folder in os.get_exec_path()]
    executable = shutil.which(program, path=os.pathsep.join(folders))
    if executable is None:
        return False
    if context.trusted:
        return True
    # The scan may run in a worktree, while the PATH leads into the main checkout.
    listing = context.git("worktree", "list", "--porcelain", "-z").stdout.split("\0")
    checkouts = [Path(line.partition(" ")[2]) for line in listing if line.startswith("worktree ")]
    folder = Path(executable).parent.resolve()
    return not any(folder.is_relative_to(top.resolve()) for top in (context.root, *checkouts))


def _run_bandit(context: asdt.ProbeContext, paths: Sequence[str]) -> list[Finding]:
    command = ["bandit", "--quiet", "--format", "json", "--skip", _BANDIT_TESTS_LEFT_OUT]
    command += ["--severity-level", "medium", "--confidence-level", "high"]
    command += ["--ini", os.devnull]  # rather than the repository's .bandit
    python_files = [path for path in paths if path.endswith(".py")]
    return _run_in_batches(context, command, python_files, _read_bandit_report)


def _read_bandit_report(report: str) -> list[Finding]:
    """Read Bandit's own JSON, because a plain install of Bandit cannot write SARIF."""
    return [_bandit_finding(result) for result in json.loads(report)["results"]]


def _bandit_finding(result: dict[str, Any]) -> Finding:
    cwe = result.get("issue_cwe", {}).get("id")
    return Finding(
        title=first_sentence(result["issue_text"]),
        severity="high" if result["issue_severity"] == "HIGH" else "medium",
        file=PurePosixPath(result["filename"]).as_posix(),
        line=int(result["line_number"]),
        mend=f"{result['issue_text']} See {result['more_info']}",
        rule=f"bandit/{result['test_id']}",
        cwe=f"CWE-{cwe}" if cwe else "",
    )


def _semgrep_rule_file(context: asdt.ProbeContext) -> str | None:
    return next((name for name in _SEMGREP_RULE_FILES if (context.root / name).is_file()), None)


def _run_semgrep(context: asdt.ProbeContext, paths: Sequence[str]) -> list[Finding]:
    command = ["semgrep", "scan", "--quiet", "--sarif", "--metrics", "off"]
    command += ["--disable-version-check", "--config", f"./{_semgrep_rule_file(context)}"]
    return _run_in_batches(context, command, paths, SarifReader(context).read)


def _run_in_batches(
    context: asdt.ProbeContext,
    command: list[str],
    paths: Sequence[str],
    read_report: Callable[[str], list[Finding]],
) -> list[Finding]:
    findings = []
    for start in range(0, len(paths), _FILES_PER_RUN):
        # With "./", no file's name can be mistaken for an option.
        batch = [f"./{path}" for path in paths[start : start + _FILES_PER_RUN]]
        result = context.run([*command, *batch], timeout=_TIMEOUT)
        if result.timed_out:
            raise ScannerFailed(f"it did not finish in {_TIMEOUT} seconds")
        if result.exit_code not in (0, 1) or not result.stdout.strip():  # 1 means findings
            raise ScannerFailed(
                f"it exited with code {result.exit_code}{_error_detail(result.stderr)}"
            )
        try:
            findings += read_report(result.stdout)
        except (BadSarif, KeyError, TypeError, ValueError, AttributeError) as error:
            raise ScannerFailed("its report could not be read") from error
    requested = set(paths)
    return [finding for finding in findings if finding.file in requested]


def _error_detail(stderr: str) -> str:
    last_line = stderr.strip().rpartition("\n")[2]
    without_folders = re.sub(r"(?<![\w.])/(?:[^\s/]+/)+", "", last_line[:300])
    return f": {without_folders}" if last_line else ""
