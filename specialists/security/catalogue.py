"""The rules, read from `rules/`: kinds of weakness, and the code that has them."""

import re
from functools import cache
from typing import Any, Literal

import cattrs
import yaml
from attrs import Factory, frozen
from importlib_resources import files

Severity = Literal["critical", "high", "medium", "low"]
Pattern = re.Pattern[str]


@frozen(kw_only=True)
class Weakness:
    title: str
    cwe: str
    mend: str
    # By the value's origin, in lower case. An origin that is not listed is not reported.
    severity: dict[str, Severity]
    safe: Pattern | None = None  # functions whose result is harmless here
    opt_in: Pattern | None = None  # conditions under which this is the user's own choice
    fixed: Pattern | None = None  # attributes that are harmless here


@frozen(kw_only=True)
class Sink:
    """Code to report. `rules/python.yaml` explains the fields."""

    rule: str
    call: Pattern | None = None
    setting: Pattern | None = None
    returned: Pattern | None = None
    argument: tuple[int | str, ...] = (0,)
    option: dict[str, Pattern] = Factory(dict)
    text: Pattern | None = None
    built: bool = False
    code: Pattern | None = None
    near: Pattern | None = None
    unless: Pattern | None = None
    severity: dict[str, Severity] | None = None
    mend: str = ""


@frozen(kw_only=True)
class Language:
    request_data: Pattern
    harmless: Pattern
    passes_through: Pattern
    sinks: tuple[Sink, ...]


@cache
def weaknesses() -> dict[str, Weakness]:
    return _converter().structure(_read("weaknesses"), dict[str, Weakness])


@cache
def language(name: str) -> Language:
    return _converter().structure(_read(name), Language)


@cache
def _shared_patterns() -> dict[str, str]:
    return dict(_read("patterns"))


def _compile(source: str, _: object) -> Pattern:
    expanded = re.sub(r"<([A-Z_]+)>", lambda name: f"(?:{_shared_patterns()[name[1]]})", source)
    return re.compile(expanded, re.VERBOSE)


def _converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True)
    converter.register_structure_hook_func(lambda kind: kind == Pattern, _compile)
    converter.register_structure_hook(int | str, lambda position, _: position)
    return converter


def _read(name: str) -> Any:
    return yaml.safe_load((files(__package__) / "rules" / f"{name}.yaml").read_text("utf-8"))
