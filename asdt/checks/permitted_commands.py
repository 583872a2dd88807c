"""Decides whether the configuration permits a command that a model proposed."""

import re
import shlex
from collections.abc import Sequence

from attrs import frozen

# Text that a shell does not expand, redirect or chain. Brackets are allowed only in a test's id.
_PLAIN_ARGUMENTS = re.compile(
    r"""(?:::[\w:]++\[[\w.,=+-]*+\]|[\w ./:=,+@%-]|'[^'\x00-\x1f]*+'|"[^"$`\\\x00-\x1f]*+")*+"""
)
_LOCAL_PATH = re.compile(r"(?!.*(?:^|/)\.\.(?:/|$))[\w.][\w ./\[\]-]*+(?::\d+|::.+)?")
_MAX_ARGUMENTS_LENGTH = 4_000


@frozen
class _NarrowingRule:
    """The arguments that may be added to one test runner's command.

    Each runner has its own list, because the same option means different things to different
    programs.
    """

    command: str  # a pattern that recognises the runner
    flags: str  # a pattern for harmless options
    selectors: str = ""  # options that take a value, separated by spaces
    names: str = ""  # a pattern for arguments that name tests other than by path


_TEST_RUNNERS = (
    _NarrowingRule(
        r"\bpy\.?test\b",
        r"-[qvxs]+|-r[a-zA-Z]+|--(quiet|verbose|exitfirst|no-header|no-cov|tb=\w+|maxfail=\d+)",
        "-k -m",
    ),
    _NarrowingRule(
        r"\bunittest\b|manage\.py test\b",
        r"-[qvfb]|--(verbose|failfast)",
        "-k",
        r"(\w+\.)*tests?(_\w+)?(\.\w+)*",
    ),
    _NarrowingRule(
        r"\bgo test\b",
        r"-(v|race|short|failfast|count=\d+)",
        "-run",
        r"\.(/[\w-]+)*(/\.\.\.|/)?",
    ),
    _NarrowingRule(
        r"\bcargo test\b",
        r"-q|--(quiet|lib|doc|tests|exact|nocapture)?",
        "--test -p --package",
        r"\w[\w:]*",
    ),
    _NarrowingRule(
        r"\b(jest|vitest|mocha|playwright test|node --test|(npm|pnpm|yarn|bun)( run)? test)\b",
        r"--(run|verbose|silent|bail|runInBand)?",
        "-t -g --grep --testNamePattern --test-name-pattern",
    ),
    _NarrowingRule(r"\brspec\b", r"--fail-fast", "-e --example"),
)


def is_permitted(command: str, permitted: Sequence[str]) -> bool:
    """Return whether the command is in `permitted`, or is such a command narrowed to some tests.

    An entry that ends in " *" permits any arguments without shell syntax. A lone "*" permits
    everything.
    """
    command = command.strip()
    return bool(command) and any(_entry_permits(entry.strip(), command) for entry in permitted)


def _entry_permits(entry: str, command: str) -> bool:
    if entry in ("*", command):
        return True
    prefix = entry.removesuffix(" *").rstrip()
    rest = command.removeprefix(prefix)
    if (
        not prefix
        or not f"{command} ".startswith(f"{prefix} ")
        or len(rest) > _MAX_ARGUMENTS_LENGTH
    ):
        return False
    if not _PLAIN_ARGUMENTS.fullmatch(rest):
        return False
    if prefix != entry:
        return True
    # After a pipe or a redirection, the arguments would not go to the test runner.
    last_command = prefix.rpartition("&&")[2]
    return bool(last_command and _PLAIN_ARGUMENTS.fullmatch(last_command)) and _only_selects_tests(
        last_command, shlex.split(rest)
    )


def _only_selects_tests(command: str, arguments: list[str]) -> bool:
    runner = next(
        (candidate for candidate in _TEST_RUNNERS if re.search(candidate.command, command)),
        _NarrowingRule("", ""),
    )
    remaining = iter(arguments)
    for argument in remaining:
        option, equals, value = argument.partition("=")
        if option in runner.selectors.split():
            # pytest reads more options from a file that follows an @.
            if (value if equals else next(remaining, ""))[:1] in "-@":
                return False
        elif not (
            (argument and re.fullmatch(f"{runner.flags}|{runner.names}", argument))
            or _is_test_path(argument)
        ):
            return False
    return True


def _is_test_path(argument: str) -> bool:
    from asdt.codemap.languages import role_of

    path = argument.partition(":")[0].removeprefix("./")
    return bool(_LOCAL_PATH.fullmatch(argument)) and "test" in (role_of(path), role_of(f"{path}/"))
