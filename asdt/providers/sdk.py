"""What the two official SDKs share: how their clients are made, and how they fail."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from asdt.contracts.errors import ProviderError
from asdt.contracts.settings import ProviderSettings


def client_options(settings: ProviderSettings, key_variable: str) -> dict[str, Any]:
    # A local server needs no key, but the SDKs insist on one.
    placeholder = "unused" if settings.base_url else None
    return {
        "api_key": (settings.api_key or os.environ.get(key_variable, "")).strip() or placeholder,
        "base_url": settings.base_url or None,
        "timeout": settings.timeout,
    }


@contextmanager
def explained_failures(sdk: Any, client: Any, model: str, key_variable: str) -> Iterator[None]:
    """Turn what is left after the SDK's own retries into a cause and a mend."""
    url = client.base_url
    server = f"{url.scheme}://{url.netloc.decode()}"  # without any password in the address
    try:
        yield
    except sdk.APITimeoutError:
        raise ProviderError(f"{server} did not answer in time; raise provider.timeout") from None
    except sdk.APIConnectionError as error:
        cause = str(error.__cause__ or error).replace(client.api_key or "\0", "[key]")
        raise ProviderError(
            f"cannot reach {server} ({cause}); check provider.base_url and that the server is up"
        ) from None
    except sdk.APIStatusError as error:
        mend = _mend(error.status_code, model, key_variable)
        said = " ".join(_message(error.body).split())[:300]
        if client.api_key and len(client.api_key) > 8:
            said = said.replace(client.api_key, "[key]")
        raise ProviderError(f"{server} answered {error.status_code} ({said}); {mend}") from None
    except (sdk.APIError, AttributeError, IndexError, TypeError, ValueError) as error:
        # The SDKs hand back whatever a server sends, unchecked.
        raise ProviderError(
            f"no usable reply from {server} ({type(error).__name__}: {error}); check "
            f"{key_variable}, and that provider.base_url serves this provider's API"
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
