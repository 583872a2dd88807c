"""Whether a command that a model proposed is one that the configuration permits."""

import re
import shlex
from collections.abc import Sequence

from attrs import frozen

# Nothing here is expanded, redirected or chained by a shell. Brackets belong to a test's id.
_PLAIN = re.compile(
    r"""(?:::[\w:]++\[[\w.,=+-]*+\]|[\w ./:=,+@%-]|'[^'\x00-\x1f]*+'|"[^"$`\\\x00-\x1f]*+")*+"""
)
_LOCAL_PATH = re.compile(r"(?!.*(?:^|/)\.\.(?:/|$))[\w.][\w ./\[\]-]*+(?::\d+|::.+)?")
_MOST_CHARACTERS = 4_000


@frozen
class _Runner:
    """One letter means different things to different programs, so each has its own options."""

    command: str
    flags: str
    selectors: str = ""  # options that take a value
    names: str = ""  # what it takes besides paths to tests


_RUNNERS = (
    _Runner(
        r"\bpy\.?test\b",
        r"-[qvxs]+|-r[a-zA-Z]+|--(quiet|verbose|exitfirst|no-header|no-cov|tb=\w+|maxfail=\d+)",
        "-k -m",
    ),
    _Runner(
        r"\bunittest\b|manage\.py test\b",
        r"-[qvfb]|--(verbose|failfast)",
        "-k",
        r"(\w+\.)*tests?(_\w+)?(\.\w+)*",
    ),
    _Runner(
        r"\bgo test\b",
        r"-(v|race|short|failfast|count=\d+)",
        "-run",
        r"\.(/[\w-]+)*(/\.\.\.|/)?",
    ),
    _Runner(
        r"\bcargo test\b",
        r"-q|--(quiet|lib|doc|tests|exact|nocapture)?",
        "--test -p --package",
        r"\w[\w:]*",
    ),
    _Runner(
        r"\b(jest|vitest|mocha|playwright test|node --test|(npm|pnpm|yarn|bun)( run)? test)\b",
        r"--(run|verbose|silent|bail|runInBand)?",
        "-t -g --grep --testNamePattern --test-name-pattern",
    ),
    _Runner(r"\brspec\b", r"--fail-fast", "-e --example"),
)


def is_permitted(command: str, permitted: Sequence[str]) -> bool:
    """Whether it is one of `permitted`, or one of them narrowed to some tests.

    An entry that ends in " *" takes any plain arguments, and a lone "*" permits everything.
    """
    command = command.strip()
    return bool(command) and any(_permits(entry.strip(), command) for entry in permitted)


def _permits(entry: str, command: str) -> bool:
    if entry in ("*", command):
        return True
    start = entry.removesuffix(" *").rstrip()
    rest = command.removeprefix(start)
    if not start or not f"{command} ".startswith(f"{start} ") or len(rest) > _MOST_CHARACTERS:
        return False
    if not _PLAIN.fullmatch(rest):
        return False
    if start != entry:
        return True
    # After a pipe or a redirection, the arguments would go to something else.
    last = start.rpartition("&&")[2]
    return bool(last and _PLAIN.fullmatch(last)) and _only_selects(last, shlex.split(rest))


def _only_selects(command: str, arguments: list[str]) -> bool:
    runner = next((each for each in _RUNNERS if re.search(each.command, command)), _Runner("", ""))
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
