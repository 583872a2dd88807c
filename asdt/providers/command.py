"""Any program as the model: the brief on stdin, the payload as JSON on stdout."""

from asdt.providers.program import ProgramProvider


class CommandProvider(ProgramProvider):
    how_to_install = "provider.command, such as [./agent]"
