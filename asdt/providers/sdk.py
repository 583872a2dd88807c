"""What the two official SDKs share: how their clients are made, and how they fail."""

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

# MERGED: Holds an SDK's whole call to one time limit. Its own timeout is for one read of one try.


class CallDeadline:
    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self.requests = 0

    @property
    def is_overdue(self) -> bool:
        return time.monotonic() >= self._deadline

    def hurry(self, request: httpx2.Request) -> None:
        """Leave the request only the time that remains."""
        if (left := self._deadline - time.monotonic()) <= 0:
            raise httpx2.ReadTimeout("the call's time is spent", request=request)
        request.extensions["timeout"].update(connect=left, read=left, write=left, pool=left)


_current: ContextVar[CallDeadline] = ContextVar("call")


@contextmanager
def call_within(seconds: float) -> Iterator[CallDeadline]:
    token = _current.set(call := CallDeadline(seconds))
    try:
        yield call
    finally:
        _current.reset(token)


class _HurriedBody(httpx2.SyncByteStream):
    def __init__(self, response: httpx2.Response) -> None:
        self._body, self._request = cast(httpx2.SyncByteStream, response.stream), response.request

    def __iter__(self) -> Iterator[bytes]:
        call = _current.get()
        call.hurry(self._request)
        for chunk in self._body:
            yield chunk
            call.hurry(self._request)

    def close(self) -> None:
        self._body.close()


def _before_request(request: httpx2.Request) -> None:
    call = _current.get()
    call.hurry(request)
    call.requests += 1


def _before_body(response: httpx2.Response) -> None:
    response.stream = _HurriedBody(response)


EVENT_HOOKS = {"request": [_before_request], "response": [_before_body]}


# MERGED: What the two official SDKs share: how their clients are made, and how they fail.


_UNREADABLE = (AttributeError, LookupError, RecursionError, TypeError, ValueError)


def tokens(usage: object, name: str) -> int:
    """A count that a server garbles is no reason to drop its answer."""
    count = usage.get(name) if isinstance(usage, dict) else 0
    return count if isinstance(count, int) else 0


def api_key(settings: ProviderSettings, key_variable: str) -> str | None:
    # A local server needs no key, but the SDKs insist on one.
    placeholder = "unused" if settings.base_url else None
    return (settings.api_key or os.environ.get(key_variable, "")).strip() or placeholder


def client_options(sdk: Any, settings: ProviderSettings, key_variable: str) -> dict[str, Any]:
    return {
        "api_key": api_key(settings, key_variable),
        "base_url": settings.base_url or None,
        "timeout": settings.timeout,
        "http_client": sdk.DefaultHttpxClient(event_hooks=EVENT_HOOKS),
    }


def ask(
    sdk: Any,
    client: Any,
    conversation: Conversation,
    key_variable: str,
    *,
    send: Callable[[], Any],
    read: Callable[[Any], Reply],
) -> Reply:
    """`send` returns the SDK's raw response, and `read` is given the JSON in it.

    The SDKs' own models would check nothing, and building them is a fifth of what a call costs.
    """
    limit = TimeLimit(_server(client), client.timeout, conversation)
    with (
        call_within(limit.seconds) as call,
        _unless_retried(call),
        _explained_failures(sdk, client, conversation.model, key_variable),
    ):
        try:
            body = json.loads(send().http_response.content)
        except sdk.APIConnectionError as error:
            if call.is_overdue or isinstance(error, sdk.APITimeoutError):
                raise limit.spent() from None
            raise
        # A gateway that has already sent its 200 reports a failure in the body.
        if failure := body.get("error"):
            said = f"{_server(client)} broke off ({_said(failure, client)}); run it again later"
            raise (TransientError if sounds_transient(str(failure)) else ProviderError)(said)
        return read(body)


@contextmanager
def _unless_retried(call: CallDeadline) -> Iterator[None]:
    """A failure is tried again only if the SDK has not done so, or the tries would multiply."""
    try:
        yield
    except TransientError as error:
        raise error if call.requests <= 1 else ProviderError(str(error)) from None


def _server(client: Any) -> str:
    """Its address without any password."""
    return f"{client.base_url.scheme}://{client.base_url.netloc.decode()}"


def _said(body: object, client: Any) -> str:
    said = " ".join(_message(body).split())
    if len(key := _key_of(client)) > 8:
        said = said.replace(key, "[key]")
    return said[:300]


def _key_of(client: Any) -> str:
    return client.api_key or getattr(client, "auth_token", None) or ""


@contextmanager
def _explained_failures(sdk: Any, client: Any, model: str, key_variable: str) -> Iterator[None]:
    """Turn what is left after the SDK's own retries into a cause and a mend."""
    server = _server(client)
    try:
        yield
    except sdk.APIConnectionError as error:
        cause = str(error.__cause__ or error).replace(_key_of(client) or "\0", "[key]")
        raise ProviderError(
            f"cannot reach {server} ({cause}); check provider.base_url and that the server is up"
        ) from None
    except sdk.APIStatusError as error:
        mend = _mend(error.status_code, model, key_variable)
        said = _said(error.body, client)
        raise ProviderError(f"{server} answered {error.status_code} ({said}); {mend}") from None
    except (sdk.APIError, *_UNREADABLE) as error:
        if isinstance(error, json.JSONDecodeError) and error.doc.lstrip()[:1] in ("{", ""):
            raise TransientError(f"{server} sent half a reply; run it again later") from None
        raise ProviderError(
            f"no usable reply from {server} ({type(error).__name__}: {error}); check "
            f"{key_variable}, and that provider.base_url serves this provider's API"
        ) from None
    except sdk.APIError.__base__ as error:  # what is left is a profile's or an identity's failure
        raise ProviderError(
            f"cannot sign in to {server} ({_said(error, client)}); mend that, or set {key_variable}"
        ) from None


def _mend(status: int, model: str, key_variable: str) -> str:
    if status in (401, 403):
        return f"the key was refused, so check {key_variable} or provider.api_key"
    if status == 404:
        return f"check provider.base_url, and that it has the model '{model}'"
    if status in (408, 409, 429) or status >= 500:
        return "retries did not help, so run it again later"
    return "check the account, provider.model, provider.max_tokens and context.budget"


def _message(body: object) -> str:
    if isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        return _message(inner)
    return str(body)
