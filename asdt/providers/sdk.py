"""What the Anthropic and OpenAI providers share: client options, a time limit and errors.

The two SDKs have the same interface for these, so each function takes the SDK's module as `sdk`.
"""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, cast

import httpx2

from asdt.contracts.errors import ProviderError, TransientError
from asdt.contracts.providers import Conversation, Reply
from asdt.contracts.settings import ProviderSettings
from asdt.providers.limits import TimeLimit, sounds_transient

_current_deadline: ContextVar[_CallDeadline] = ContextVar("deadline")

_MALFORMED_REPLY_ERRORS = (AttributeError, LookupError, RecursionError, TypeError, ValueError)


def find_api_key(settings: ProviderSettings, key_variable: str) -> str | None:
    # A local server needs no key, but the SDKs insist on one.
    placeholder = "unused" if settings.base_url else None
    return (settings.api_key or os.environ.get(key_variable, "")).strip() or placeholder


def client_options(sdk: Any, settings: ProviderSettings, key_variable: str) -> dict[str, Any]:
    """Return the keyword arguments for the SDK's client. Use that client through `call_sdk`."""
    deadline_hooks = {"request": [_before_request], "response": [_before_body]}
    return {
        "api_key": find_api_key(settings, key_variable),
        "base_url": settings.base_url or None,
        "timeout": settings.timeout,
        "http_client": sdk.DefaultHttpxClient(event_hooks=deadline_hooks),
    }


def call_sdk(
    sdk: Any,
    client: Any,
    conversation: Conversation,
    key_variable: str,
    *,
    send: Callable[[], Any],
    read: Callable[[Any], Reply],
) -> Reply:
    """Make one call within the time limit, and raise any failure as a `ProviderError`.

    `send` returns the SDK's raw response, and `read` turns the JSON in it into a reply. The SDKs'
    own response classes would validate nothing, and building them is a fifth of a call's cost.
    """
    server = _server_address(client)
    limit = TimeLimit(server, client.timeout, conversation)
    with (
        _deadline_for_call(limit.seconds) as deadline,
        _no_second_round_of_retries(deadline),
        _explain_sdk_errors(sdk, client, conversation.model, key_variable),
    ):
        try:
            body = json.loads(send().http_response.content)
        except sdk.APIConnectionError as error:
            if deadline.is_overdue or isinstance(error, sdk.APITimeoutError):
                raise limit.timeout_error() from None
            raise
        # A gateway that has already sent its 200 reports a failure in the body.
        if failure := body.get("error"):
            message = f"{server} broke off ({_error_text(failure, client)}); run it again later"
            raise (TransientError if sounds_transient(str(failure)) else ProviderError)(message)
        return read(body)


def token_count(usage: object, name: str) -> int:
    """Return a count from a reply's usage, or 0: a bad count is no reason to drop the answer."""
    count = usage.get(name) if isinstance(usage, dict) else 0
    return count if isinstance(count, int) else 0


@contextmanager
def _explain_sdk_errors(sdk: Any, client: Any, model: str, key_variable: str) -> Iterator[None]:
    """Turn an error that outlasts the SDK's own retries into a cause and a fix."""
    server = _server_address(client)
    try:
        yield
    except sdk.APIConnectionError as error:
        cause = str(error.__cause__ or error).replace(_client_key(client) or "\0", "[key]")
        raise ProviderError(
            f"cannot reach {server} ({cause}); check provider.base_url and that the server is up"
        ) from None
    except sdk.APIStatusError as error:
        fix = _fix_for_status(error.status_code, model, key_variable)
        message = _error_text(error.body, client)
        raise ProviderError(f"{server} answered {error.status_code} ({message}); {fix}") from None
    except (sdk.APIError, *_MALFORMED_REPLY_ERRORS) as error:
        if isinstance(error, json.JSONDecodeError) and error.doc.lstrip()[:1] in ("{", ""):
            raise TransientError(f"{server} sent half a reply; run it again later") from None
        raise ProviderError(
            f"no usable reply from {server} ({type(error).__name__}: {error}); check "
            f"{key_variable}, and that provider.base_url serves this provider's API"
        ) from None
    except sdk.APIError.__base__ as error:  # the SDK's base error: a profile or an identity failed
        message = _error_text(error, client)
        raise ProviderError(
            f"cannot sign in to {server} ({message}); fix that, or set {key_variable}"
        ) from None


def _fix_for_status(status: int, model: str, key_variable: str) -> str:
    if status in (401, 403):
        return f"the key was refused, so check {key_variable} or provider.api_key"
    if status == 404:
        return f"check provider.base_url, and that it has the model '{model}'"
    if status in (408, 409, 429) or status >= 500:
        return "retries did not help, so run it again later"
    return "check the account, provider.model, provider.max_tokens and context.budget"


@contextmanager
def _no_second_round_of_retries(deadline: _CallDeadline) -> Iterator[None]:
    """Make a transient failure final if the SDK has already retried, or tries would multiply."""
    try:
        yield
    except TransientError as error:
        raise error if deadline.request_count <= 1 else ProviderError(str(error)) from None


def _server_address(client: Any) -> str:
    """Return the server's address without any password."""
    return f"{client.base_url.scheme}://{client.base_url.netloc.decode()}"


def _error_text(body: object, client: Any) -> str:
    """Return the server's error message on one line, shortened and without the API key."""
    message = " ".join(_innermost_message(body).split())
    if len(key := _client_key(client)) > 8:
        message = message.replace(key, "[key]")
    return message[:300]


def _innermost_message(body: object) -> str:
    if isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        return _innermost_message(inner)
    return str(body)


def _client_key(client: Any) -> str:
    return client.api_key or getattr(client, "auth_token", None) or ""


class _CallDeadline:
    """One time limit for a whole call. The SDK's own timeout covers only one read of one try."""

    def __init__(self, seconds: float) -> None:
        self._ends_at = time.monotonic() + seconds
        self.request_count = 0

    @property
    def is_overdue(self) -> bool:
        return time.monotonic() >= self._ends_at

    def limit_request(self, request: httpx2.Request) -> None:
        """Give the request only the time that remains."""
        if (seconds_left := self._ends_at - time.monotonic()) <= 0:
            raise httpx2.ReadTimeout("the call's time is spent", request=request)
        request.extensions["timeout"].update(
            connect=seconds_left, read=seconds_left, write=seconds_left, pool=seconds_left
        )


@contextmanager
def _deadline_for_call(seconds: float) -> Iterator[_CallDeadline]:
    token = _current_deadline.set(deadline := _CallDeadline(seconds))
    try:
        yield deadline
    finally:
        _current_deadline.reset(token)


class _DeadlineStream(httpx2.SyncByteStream):
    """A response body that checks the deadline after each chunk."""

    def __init__(self, response: httpx2.Response) -> None:
        self._body, self._request = cast(httpx2.SyncByteStream, response.stream), response.request

    def __iter__(self) -> Iterator[bytes]:
        deadline = _current_deadline.get()
        deadline.limit_request(self._request)
        for chunk in self._body:
            yield chunk
            deadline.limit_request(self._request)

    def close(self) -> None:
        self._body.close()


def _before_request(request: httpx2.Request) -> None:
    deadline = _current_deadline.get()
    deadline.limit_request(request)
    deadline.request_count += 1


def _before_body(response: httpx2.Response) -> None:
    response.stream = _DeadlineStream(response)
