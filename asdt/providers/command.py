"""The provider that runs any program: the brief goes to stdin, and JSON comes from stdout."""

from asdt.providers.program import ProgramProvider


class CommandProvider(ProgramProvider):
    how_to_install = "provider.command, such as [./agent]"
