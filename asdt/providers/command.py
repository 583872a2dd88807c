"""Any program as the model: the brief on stdin, the payload as JSON on stdout."""

import json
import os
import tempfile

from asdt.contracts.briefs import Conversation, Models, Reply
from asdt.contracts.errors import ConfigError, ProviderError
from asdt.contracts.hashing import digest
from asdt.contracts.settings import ProviderSettings
from asdt.registry.config import expand
from asdt.workspace.commands import run_command


class CommandProvider:
    has_own_tools = True

    def __init__(self, settings: ProviderSettings) -> None:
        if not settings.command:
            raise ConfigError("the command provider needs provider.command, such as [./agent]")
        self._command = [expand(word, "provider.command") for word in settings.command]
        self._timeout = settings.timeout
        # The model's name is stored, and the arguments may hold a key.
        name = f"{settings.command[0]} ({digest(settings.command)[:6]})"
        self.models = Models(default=settings.model or name)

    def reply(self, conversation: Conversation) -> Reply:
        brief = conversation.brief
        prompt = brief.prompt
        if conversation.turns:
            last = conversation.turns[-1]
            prompt += f"\n\n## Your last answer\n\n{last.reply.text[:8_000]}\n\n{last.feedback}"
        with tempfile.NamedTemporaryFile("w", suffix=".json") as schema:
            json.dump(brief.schema, schema)
            schema.flush()
            result = run_command(
                self._command,
                cwd=conversation.root,
                timeout=self._timeout,
                stdin=prompt,
                env={**os.environ, "ASDT_STEP": brief.step, "ASDT_SCHEMA": schema.name},
                output_limit=2_000_000,
            )
        if result.timed_out:
            raise ProviderError(f"{self._command[0]} did not end in time; raise provider.timeout")
        if result.exit_code:
            said = " ".join((result.stderr or result.stdout).split())[-300:]
            raise ProviderError(
                f"{self._command[0]} exited with {result.exit_code} ({said}); check "
                "provider.command, which is a list of a program and its arguments"
            )
        return Reply(text=result.stdout)
