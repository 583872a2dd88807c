"""Finds and masks secrets in text, in linear time and without the network."""

import re
from collections.abc import Iterable
from itertools import chain

from attrs import frozen

from asdt.secrets.by_context import MASK, find_by_context
from asdt.secrets.by_environment import find_by_environment
from asdt.secrets.by_format import Span, find_by_format

__all__ = ["MASK", "Secret", "find_masked", "find_secrets", "holds_secrets", "mask_secrets"]

_MAX_PASSES = 8
_LINE_CONTENT = re.compile(r"\S[^\r\n\v\f\x1c-\x1e\x85\u2028\u2029]*")
_TEMPLATE_ENDINGS = (".example", ".sample", ".template", ".dist", ".tpl", ".pub")
_SECRET_FILE = re.compile(
    r"""(?:^|/)(?:
        \.env(?:[._-][^/]*)? | \.envrc | \.dev\.vars
      | id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^/.]*)? | ssh_host_\w+_key | secring\.gpg
      | [._]netrc | \.pypirc | \.npmrc | \.pgpass | \.my\.cnf | \.htpasswd | \.git-credentials
      | \.vault-token | \.s3cfg | \.boto | \.dockercfg | kubeconfig
      | \.?credentials\.(?:json|toml|tfrc\.json) | application_default_credentials\.json
      | (?:client_secret|service[_-]?account)[^/]{0,120}\.json
      | \.(?:aws|gem|cargo)/credentials | \.kube/config | \.docker/config\.json
      | \.config/gh/hosts\.yml | \.streamlit/secrets\.toml
      | \.(?:ssh|gnupg|azure|config/gcloud)/.+
    )$
    | \.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab|tfstate)$""",
    re.VERBOSE,
)
_BACKUP_ENDING = re.compile(r"(?:~|\.(?:bak|backup|old|orig))$")


@frozen
class Secret:
    kind: str
    line: int
    start: int  # offsets of the value alone, without its name or quotes
    end: int
    certain: bool  # true for a known format, false for a guess from the text around the value


def find_secrets(text: str, *, path: str = "") -> list[Secret]:
    """Return the secrets in `text`, in order and never overlapping.

    `path` tells whether the text is configuration, where `password: word` is a secret, or code,
    where it is not.
    """
    return _find(text, path, ())


def find_masked(text: str, *, path: str = "") -> list[Secret]:
    """Like `find_secrets`, but add the values of secret-looking environment variables.

    A scan leaves those out, so that it gives the same findings on every machine.
    """
    return _find(text, path, find_by_environment(text))


def _find(text: str, path: str, known: Iterable[Span]) -> list[Secret]:
    spans = chain(
        ((start, end, kind, True) for start, end, kind in chain(known, find_by_format(text))),
        ((start, end, kind, False) for start, end, kind in find_by_context(text, path)),
    )
    secrets: list[Secret] = []
    line, counted_to = 1, 0
    for start, end, kind, certain in sorted(spans):
        if secrets and start < secrets[-1].end:
            last = secrets[-1]
            kind = kind if certain and not last.certain else last.kind
            secrets[-1] = Secret(kind, line, last.start, max(end, last.end), certain | last.certain)
            continue
        line += text.count("\n", counted_to, start)
        counted_to = start
        secrets.append(Secret(kind, line, start, end, certain))
    return secrets


def mask_secrets(text: str, *, path: str = "") -> str:
    """Replace each secret in `text` with `MASK`, once per line so that line numbers stay right."""
    # A mask ends a word, which can uncover a secret that directly followed the masked one.
    for _ in range(_MAX_PASSES):
        if not (secrets := find_masked(text, path=path)):
            break
        text = _mask_once(text, secrets)
    return text


def holds_secrets(path: str) -> bool:
    """Return whether a file's name shows that the file is for storing credentials."""
    name = _BACKUP_ENDING.sub("", path.replace("\\", "/").lower())
    return not name.endswith(_TEMPLATE_ENDINGS) and _SECRET_FILE.search(name) is not None


def _mask_once(text: str, secrets: list[Secret]) -> str:
    pieces, copied_to = [], 0
    for secret in secrets:
        pieces.append(text[copied_to : secret.start])
        pieces.append(_LINE_CONTENT.sub(MASK, text[secret.start : secret.end]))
        copied_to = secret.end
    return "".join(pieces) + text[copied_to:]
