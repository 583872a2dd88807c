"""`mcp`, `skills install` and `skills uninstall`."""

import signal

import click

from asdt.cli.common import json_option, project_path
from asdt.contracts.errors import ConfigError


@click.command()
@json_option
def mcp(as_json: bool) -> None:
    """Serve the team to an assistant over stdio. `asdt skills install` prints the settings."""
    try:
        from asdt.mcp.server import serve
    except ImportError as error:
        raise ConfigError(
            f"the MCP server needs the mcp extra ({error}); run `pip install 'asdt[mcp]'`"
        ) from None
    # An interrupt would wait for the thread that reads stdin. Every step is already stored.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.default_int_handler:
            signal.signal(number, signal.SIG_DFL)
    serve(project_path().absolute())


COMMANDS = (mcp,)
