"""The provider that runs Claude Code, through `claude --print`."""

from collections.abc import Mapping
from typing import ClassVar

from asdt.contracts.providers import Conversation
from asdt.providers.program import ProgramProvider, agent_instructions

_READING_TOOLS = "Read,Grep,Glob"
# Bash is Claude Code's only way to delete a file. Commands that need approval are refused.
_WRITING_TOOLS = f"{_READING_TOOLS},Edit,Write,NotebookEdit,Bash"
_SECRET_FILES = (
    *(".env", ".env.*", "*.env", ".envrc", ".dev.vars", ".netrc", ".npmrc", ".pypirc", ".pgpass"),
    *("*.pem", "*.key", "*.p8", "*.p12", "*.pfx", "*.ppk", "*.jks", "*.keystore", "*.tfstate"),
    *("id_rsa", "id_dsa", "id_ecdsa", "id_ed25519", ".git-credentials", "credentials.json"),
    *(".ssh/", ".aws/", ".gnupg/", "!.env.example", "!.env.sample", "!.env.template", "!.env.dist"),
)
_DENIED_TOOLS = (
    *(f"Read({pattern})" for pattern in _SECRET_FILES),
    "Edit(.asdt/**)",
    # These would show secret files to a search of a whole folder. The Grep tool skips them.
    "Bash(grep *)",
    "Bash(rg *)",
)


class ClaudeCliProvider(ProgramProvider):
    programs = ("claude",)
    shows_schema = True  # in `agent_instructions`
    how_to_install = (
        "`claude` on the PATH; run `npm install -g @anthropic-ai/claude-code`, or give its path "
        "as provider.command"
    )
    setting_variables: ClassVar[Mapping[str, str]] = {
        "api_key": "ANTHROPIC_API_KEY",
        "base_url": "ANTHROPIC_BASE_URL",
    }
    # Otherwise `@path` in a quoted file attaches that file, even from outside the repository.
    environment: ClassVar[Mapping[str, str]] = {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"}
    fixes: ClassVar[Mapping[str, str]] = {
        r"status 40[13]|/login|authenticat": "run `claude auth login`, or check ANTHROPIC_API_KEY",
        r"unknown option": "run `claude update`, and check provider.command",
        r"status 404": "check provider.model",
        r"credit balance": "add credit, or unset ANTHROPIC_API_KEY to use your Claude sign-in",
        r"prompt is too long": "lower context.budget, or split the request",
        r"output token maximum": "split the request, or raise CLAUDE_CODE_MAX_OUTPUT_TOKENS",
        r"legal/aup": "the model refused: reword the request, or change provider.model",
    }

    def arguments(self, conversation: Conversation) -> list[str]:
        writes = conversation.brief.writes
        # Arguments in provider.command come first, and a repeated option would overrule them.
        defaults = {
            "--permission-mode": "acceptEdits" if writes else "dontAsk",
            # `--print` skips the trust dialog, and would run the repository's hooks.
            "--setting-sources": "user",
            "--tools": _WRITING_TOOLS if writes else _READING_TOOLS,
        }
        user_options = {word.partition("=")[0] for word in self._command[1:]}
        return [
            "--print",
            *("--output-format", "stream-json", "--verbose"),
            *(word for pair in defaults.items() if pair[0] not in user_options for word in pair),
            *("--disallowedTools", ",".join(_DENIED_TOOLS)),
            "--strict-mcp-config",
            "--no-session-persistence",
            *self.model_option(conversation),
        ]

    def prompt(self, conversation: Conversation) -> str:
        # The schema goes here, since `--json-schema` refuses any keyword that it does not know.
        return super().prompt(conversation) + agent_instructions(conversation)
