"""A team of AI specialists for a code repository, with the process enforced in code."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from asdt.contracts.errors import (
    AsdtError,
    ConfigError,
    ContextTooLong,
    Interrupted,
    PayloadRejected,
    ProviderError,
    ProviderTimeout,
    StoreError,
    ToolRefused,
    TransientError,
    UnreadableFile,
    UsageError,
)
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.plugins.hooks import hookimpl
from asdt.team import Team

if TYPE_CHECKING:
    from asdt.async_team import AsyncTeam, EventStream
    from asdt.codemap.languages import grammar_of, language_of, parse_code, role_of
    from asdt.contracts.artifacts import Artifact, Usage
    from asdt.contracts.extensions import EditedFile, Edits, GateCheck, ModelTool
    from asdt.contracts.probes import Files, Probe, ProbeContext, ProbeResult
    from asdt.contracts.providers import (
        Brief,
        Conversation,
        Models,
        Provider,
        Reply,
        Tool,
        ToolCall,
        ToolResult,
        Turn,
    )
    from asdt.contracts.routes import Route
    from asdt.contracts.runs import Event, Question, Run, RunResult
    from asdt.git.patches import masked_hunks
    from asdt.secrets import find_secrets, holds_secrets, mask_secrets

# Imported on first use, so that listing the team stays quick.
_LAZY = {
    "asdt.async_team": ("AsyncTeam", "EventStream"),
    "asdt.contracts.artifacts": ("Artifact", "Usage"),
    "asdt.contracts.providers": (
        "Brief",
        "Conversation",
        "Models",
        "Provider",
        "Reply",
        "Tool",
        "ToolCall",
        "ToolResult",
        "Turn",
    ),
    "asdt.contracts.extensions": ("EditedFile", "Edits", "GateCheck", "ModelTool"),
    "asdt.contracts.probes": ("Files", "Probe", "ProbeContext", "ProbeResult"),
    "asdt.contracts.runs": ("Event", "Question", "Run", "RunResult"),
    "asdt.secrets": ("find_secrets", "holds_secrets", "mask_secrets"),
    "asdt.git.patches": ("masked_hunks",),
    "asdt.contracts.routes": ("Route",),
    "asdt.codemap.languages": ("grammar_of", "language_of", "parse_code", "role_of"),
}

__all__ = [
    "Artifact",
    "AsdtError",
    "AsyncTeam",
    "Brief",
    "ConfigError",
    "ContextTooLong",
    "Conversation",
    "EditedFile",
    "Edits",
    "Event",
    "EventStream",
    "Files",
    "GateCheck",
    "Interrupted",
    "ModelTool",
    "Models",
    "PayloadRejected",
    "Probe",
    "ProbeContext",
    "ProbeResult",
    "Provider",
    "ProviderError",
    "ProviderTimeout",
    "Question",
    "Reply",
    "Route",
    "Run",
    "RunResult",
    "SpecialistDescriptor",
    "StoreError",
    "Team",
    "Tool",
    "ToolCall",
    "ToolRefused",
    "ToolResult",
    "TransientError",
    "Turn",
    "UnreadableFile",
    "Usage",
    "UsageError",
    "find_secrets",
    "grammar_of",
    "holds_secrets",
    "hookimpl",
    "language_of",
    "mask_secrets",
    "masked_hunks",
    "parse_code",
    "role_of",
]


def __getattr__(name: str) -> Any:
    for module, names in _LAZY.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'asdt' has no attribute '{name}'")
