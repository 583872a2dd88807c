"""The `asdt` command. Each command module lists its commands in `COMMANDS`.

Start-up imports every command module, so they import anything slow inside their functions.
"""

import gc
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

import click

from asdt.cli import (
    deliver,
    experiments,
    findings,
    memory,
    prove,
    queue,
    report,
    run,
    setup,
    specialists,
    status,
    tasks,
    worktrees,
)
from asdt.cli import map as map_commands
from asdt.cli.completion import add_completions
from asdt.cli.output import print_stderr
from asdt.contracts.errors import AsdtError
from asdt.system.checkout import require_posix

_INTERRUPTED_EXIT_CODE = 130
_SECTIONS: dict[str, tuple[click.Command, ...]] = {
    "Ask the team": (*specialists.COMMANDS, *run.COMMANDS, *map_commands.COMMANDS),
    "Change code": (*deliver.COMMANDS, *prove.COMMANDS, *tasks.COMMANDS, *worktrees.COMMANDS),
    "Share a backlog": queue.COMMANDS,
    "See what happened": (
        *status.COMMANDS,
        *report.COMMANDS,
        *findings.COMMANDS,
        *experiments.COMMANDS,
        *memory.COMMANDS,
    ),
    "Set up and extend": (*setup.COMMANDS, *specialists.AUTHORING_COMMANDS),
}


class _SectionedGroup(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(c.name or "", c.get_short_help_str(100)) for c in commands])


@click.group(
    cls=_SectionedGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="asdt")
@click.option("-C", "folder", default=".", metavar="PATH", help="Work as if started in PATH.")
def asdt(folder: str) -> None:
    """A team of AI specialists for this repository. `asdt list` shows who is on it."""


for _commands in _SECTIONS.values():
    for _command in _commands:
        asdt.add_command(_command)
add_completions(asdt)


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """Treat SIGTERM and SIGHUP like Ctrl-C, unless they are handled or ignored, as by `nohup`."""
    with ExitStack() as restore:
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) == signal.SIG_DFL:
                with suppress(ValueError):  # only the main thread may set a handler
                    signal.signal(number, signal.default_int_handler)
                    restore.callback(signal.signal, number, signal.SIG_DFL)
        yield


def main(arguments: Sequence[str] | None = None) -> None:
    gc.set_threshold(50_000)  # by default, start-up's lasting objects are scanned again and again
    try:
        require_posix()
        with _signals_as_interrupts():
            code = asdt.main(arguments, prog_name="asdt", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        code = 0
    except click.ClickException as error:
        context = getattr(error, "ctx", None)
        print_stderr(
            f"{error.format_message()} See `{context.command_path if context else 'asdt'} -h`."
        )
        code = 2
    except (click.Abort, KeyboardInterrupt):
        print_stderr("interrupted; finished steps are kept, so run the same command to continue")
        code = _INTERRUPTED_EXIT_CODE
    except AsdtError as error:
        print_stderr(str(error))
        code = 2
    except OSError as error:  # a full or read-only disk can stop any line that writes
        cause = ": ".join(map(str, filter(None, (error.filename, error.strerror or error))))
        print_stderr(f"{cause}; check free space and access, then run the same command to continue")
        code = 2
    sys.exit(code or 0)
