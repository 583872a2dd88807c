"""OpenTelemetry spans, named as in version 1.41 of the GenAI semantic conventions.

A program that collects spans has imported OpenTelemetry, so asdt never imports it.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from asdt.contracts.errors import Cancelled
from asdt.contracts.text import digest

_CONTENT_VARIABLE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"


class Span:
    """Sets the attributes of a span, or does nothing if no span is being recorded."""

    def __init__(self, recording: Any = None) -> None:
        self._recording = recording

    def set(self, attributes: Mapping[str, object]) -> None:
        if self._recording:
            self._recording.set_attributes({k: v for k, v in attributes.items() if v is not None})

    def set_content(self, name: str, content: Callable[[], object]) -> None:
        """Add text that a user or a model wrote, if that was asked for. It must be masked."""
        asked = self._recording and os.environ.get(_CONTENT_VARIABLE, "").lower()
        if asked in ("true", "span_only", "span_and_event"):
            value = content()
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            self.set({name: text})

    def set_change(self, change: str) -> None:
        if self._recording:  # a change is named after the first words of its request
            self.set({"gen_ai.conversation.id": digest(change)[:16]})
            self.set_content("asdt.change", lambda: change)

    def set_status(self, status: str) -> None:
        self.set({"asdt.status": status})
        if status == "failed":
            self.fail(status)

    def fail(self, error_type: str) -> None:
        """Mark the span as failed. An error's message is left out, since it may quote a model."""
        if self._recording:
            self._recording.set_attribute("error.type", error_type)
            self._recording.set_status(sys.modules["opentelemetry.trace"].StatusCode.ERROR)


@contextmanager
def span(name: str, attributes: Mapping[str, object], kind: str = "INTERNAL") -> Iterator[Span]:
    """Record the block as a span, under the current one."""
    trace: Any = sys.modules.get("opentelemetry.trace")
    if not hasattr(trace, "get_tracer"):  # another thread may be halfway through importing it
        yield Span()
        return
    with trace.get_tracer("asdt").start_as_current_span(
        name,
        kind=trace.SpanKind[kind],
        attributes=attributes,
        record_exception=False,
        set_status_on_exception=False,
    ) as started:
        current = Span(started if started.is_recording() else None)
        try:
            yield current
        except (Cancelled, KeyboardInterrupt):
            current.set({"asdt.cancelled": True})
            raise
        except Exception as error:
            current.fail(type(error).__name__)
            raise


def workflow_span(name: str) -> AbstractContextManager[Span]:
    attributes = {"gen_ai.operation.name": "invoke_workflow", "gen_ai.workflow.name": name}
    return span(f"invoke_workflow {name}", attributes)


def agent_span(name: str) -> AbstractContextManager[Span]:
    attributes = {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": name}
    return span(f"invoke_agent {name}", attributes)


def tool_span(name: str, call_id: str) -> AbstractContextManager[Span]:
    attributes = {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": name,
        "gen_ai.tool.type": "function",
        "gen_ai.tool.call.id": call_id,
    }
    return span(f"execute_tool {name}", attributes)
