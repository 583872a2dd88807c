"""Turns the many ways in which model servers report a failure into a cause and a fix."""

import json
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz

from asdt.contracts.errors import ContextTooLong, ProviderError, TransientError

_TOO_LONG = re.compile(
    r"(?:prompt|input|request|conversation)(?: is| was)?[ _]too[ _](?:long|large)"
    r"|context[ _](?:(?:length|window|size|limit)[ _])?(?:has been |is |was )?(?:exceed|overflow)"
    r"|(?:exceed\w*|(?:long|great|larg)er than|overflows).{0,50}"
    r"(?:context|max_model_len|max_seq_len|token limit|input length|prompt length|tokens allowed)"
    r"|maximum (?:context|prompt|input|model) length|context length (?:of|is) only"
    r"|reduce the length of the messages|range of input length|input tokens exceed"
    r"|`inputs` tokens \+|too many (?:input |total text )tokens|model_length|n_keep.{0,20}n_ctx",
    re.IGNORECASE,
)
# Where each server's message has the size of the window. The first that matches is used.
_WINDOWS = (
    r"\bn_ctx\W{1,4}(\d+)",
    r"(\d[\d,]*) maximum",
    r"\d\s*>\s*(\d+)",
    r"should be \[1, (\d+)",
    r"(?:context(?: (?:length|window|size))?|(?:prompt|input|model) length|max_\w+_len"
    r"|max_total_tokens|limit|allowed|must be <=)(?: is| of)?(?: only)?[\s:=(]{1,3}(\d[\d,]{3,})"
    r"(?![\d,]*\)? (?:tokens )?(?:exceeds|is longer))",
)
_OUTPUT_LIMIT = re.compile(
    r"max_?(?:completion_|output_?|new_)?tokens|output tokens|in the (?:completion|output)"
    r"|for the completion|tokens per min|maximum tokens you requested",
    re.IGNORECASE,
)
_UNKNOWN_FIELD = re.compile(
    r"unsupported|not (?:supported|permitted|allowed)|extra_forbidden|unknown|unrecognized"
    r"|unexpected|must be verified",
    re.IGNORECASE,
)
# Waiting cannot fix these, though they may come with a status that asks for a retry.
_LASTING_FAILURES = {
    r"insufficient[_ ](?:quota|credit|balance|fund)|credit balance|more credits|spend(?:ing)? limit"
    r"|usage limits?\b|billing_(?:error|hard|not)|\blimit: 0\b": (
        "the account has no credit or quota left, so add some, or change provider.model"
    ),
    r"per.?day\b": "the day's quota is spent, so run it again tomorrow, or change provider.model",
    r"not support tool|support tool use|tool calling. is not|--jinja|--enable-auto-tool-choice": (
        "asdt needs tool calls, so turn them on in the server, or change provider.model"
    ),
    r"more system memory|(?:unable|failed) to load model": (
        "the server cannot load the model, so change provider.model"
    ),
    r"use /?v1/responses|only supported in v1/responses": "set provider.api to responses",
}
_BAD_REQUEST = re.compile(
    r"invalid|validationException|authenticat|permission|not.found|unexpected endpoint|template",
    re.IGNORECASE,
)
_POLICY = re.compile(r"content_filter|content_policy|_policy\b|usage polic|\"flagged_input\"")
_WAIT = re.compile(r"(?:try again|retry) in (?:(\d+)m(?!s))?(\d+(?:\.\d+)?) ?(ms|s)", re.IGNORECASE)


class ServerFailure(Exception):
    """A failure as the server reported it: with a status, or in the middle of a 200 reply."""

    def __init__(
        self, body: object, status: int | None = None, headers: Mapping[str, str] | None = None
    ) -> None:
        self.body, self._headers = body, headers or {}
        text = (body if isinstance(body, str) else json.dumps(body))[:20_000]
        # A validation error goes on to quote the request, where any word may turn up.
        self._text = re.split(r"""["']input\\?["']: """, text)[0]
        self._outcome = f"answered {status}" if status else "broke off"
        code = re.search(r'"code": "?([45]\d\d)\b', self._text)
        self.status = status or (int(code[1]) if code else None)

    @property
    def message(self) -> str:
        return _innermost_message(self.body)

    @property
    def is_about_policy(self) -> bool:
        return self.status in (None, 400, 403) and _POLICY.search(self._text) is not None

    @property
    def is_about_output_limit(self) -> bool:
        return _OUTPUT_LIMIT.search(self._text) is not None

    @property
    def asks_for_responses_api(self) -> bool:
        return self.status in (400, 404) and "v1/responses" in self._text

    def refuses_field(self, name: str) -> bool:
        """Return whether the server says that it does not take this field of the request."""
        is_named = re.search(rf"\b{name}\b", self._text)
        return self.status in (400, 422) and bool(is_named and _UNKNOWN_FIELD.search(self._text))

    def explain(self, server: str, model: str, key: str, key_variable: str) -> ProviderError:
        """Return the error to raise, whose type says what can be done about it."""
        cause = f"{server} {self._outcome} ({one_line(self.message, key)})"
        status = self.status or 0
        # A rate limit speaks of tokens too, and waiting helps unless one request is over it.
        is_rate_limit = status == 429 and "too large" not in self._text
        if status == 413 or (_TOO_LONG.search(self._text) and not is_rate_limit):
            windows = (re.search(pattern, self._text, re.IGNORECASE) for pattern in _WINDOWS)
            limit = next((int(found[1].replace(",", "")) for found in windows if found), None)
            return ContextTooLong(cause, limit=limit)
        for pattern, fix in _LASTING_FAILURES.items():
            if re.search(pattern, self._text, re.IGNORECASE):
                return ProviderError(f"{cause}; {fix}")
        is_busy = status in (408, 409, 429, 498) or (status >= 500 and status != 501)
        # A request that got as far as a reply was in order, unless the error says otherwise.
        broke_off = not status and not _BAD_REQUEST.search(self._text)
        if is_busy or broke_off or "tool_use_failed" in self._text:
            return TransientError(cause, retry_after=self._retry_after())
        return ProviderError(f"{cause}; {self._fix(model, key_variable)}")

    def _fix(self, model: str, key_variable: str) -> str:
        if self.status in (401, 403) or re.search(r"api.?key", self._text, re.IGNORECASE):
            return f"the key was refused, so check {key_variable} or provider.api_key"
        if self.status == 402:
            return "the account has no credit left, so add some"
        if self.status in (404, 405, 501):
            return f"check provider.base_url, and that it has the model '{model}' (provider.model)"
        if self.is_about_output_limit:
            return "lower provider.max_tokens"
        return f"check that the server can run '{model}' (provider.model) with tools"

    def _retry_after(self) -> float | None:
        for header, scale in (("retry-after-ms", 1000), ("retry-after", 1)):
            if re.fullmatch(r"\d{1,9}(\.\d+)?", value := self._headers.get(header, "")):
                return float(value) / scale
        if date := parsedate_tz(value):
            return max(0, mktime_tz(date) - time.time())
        if wait := _WAIT.search(self._text):
            return 60 * int(wait[1] or 0) + float(wait[2]) / (1000 if wait[3] == "ms" else 1)
        return None


def one_line(message: str, key: str) -> str:
    """Return a server's message on one line, shortened, and without the API key or escapes."""
    message = message.replace(key, "[key]") if len(key) > 8 else message
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", message[:4_000]).strip()[:400]


def _innermost_message(body: object) -> str:
    match body:
        case {"metadata": {"raw": raw}} if raw:  # OpenRouter's own message is only a wrapper
            return _innermost_message(raw)
        case {"error": str(), "message": str(inner)} | {"error": inner} if inner:
            return _innermost_message(inner)
        case {"message": inner} | {"detail": inner} | [inner] if inner:
            return _innermost_message(inner)
        case str() if body.lstrip().startswith(("{", "[")):
            try:
                return _innermost_message(json.loads(body))
            except (ValueError, RecursionError):
                pass
    return str(body) if body else "it gave no reason"
