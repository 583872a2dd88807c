"""The provider that runs Cursor's agent, through `agent --print`."""

from collections.abc import Mapping
from typing import ClassVar

from asdt.contracts.providers import Conversation
from asdt.providers.program import ProgramProvider, agent_instructions

# With these, a folder that Cursor trusts can run commands or widen its own permissions.
_PROJECT_SETTINGS = (".cursor/*.json", ".claude/settings*.json")


class CursorCliProvider(ProgramProvider):
    programs = ("cursor-agent", "agent")  # other makers' programs are called `agent` too
    shows_schema = True  # in `agent_instructions`
    how_to_install = (
        "`cursor-agent` or `agent` on the PATH; install it from https://cursor.com/cli, or give "
        "its path as provider.command"
    )
    setting_variables: ClassVar[Mapping[str, str]] = {"api_key": "CURSOR_API_KEY"}
    fixes: ClassVar[Mapping[str, str]] = {
        r"workspace trust": "read the settings in .cursor/ and .claude/, then set "
        "provider.command to [agent, --trust]",
        r"authenticat|not logged in|api key": "run `agent login`, or check CURSOR_API_KEY",
        r"unknown option": "run `agent update`, and check provider.command",
    }

    def arguments(self, conversation: Conversation) -> list[str]:
        # Cursor refuses to start in a new folder without `--trust`. The option permits no tool.
        has_settings = any(any(conversation.root.glob(files)) for files in _PROJECT_SETTINGS)
        return [
            "--print",
            *("--output-format", "stream-json"),
            *(() if has_settings else ("--trust",)),
            *(() if conversation.brief.writes else ("--mode", "ask")),
            *self.model_option(conversation),
        ]

    def prompt(self, conversation: Conversation) -> str:
        return super().prompt(conversation) + agent_instructions(conversation)
