"""The one hash that asdt compares and names things by."""

import hashlib
import json


def digest(value: object) -> str:
    """A short, stable hash of JSON data."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:20]
