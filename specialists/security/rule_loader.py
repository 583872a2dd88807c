"""Load the files in `rules/`: the kinds of weakness, and the code patterns that have them."""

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
    """One entry of `rules/weaknesses.yaml`."""

    title: str
    cwe: str
    mend: str
    # Keyed by the value's origin, in lower case. An origin that is not listed is not reported.
    severity: dict[str, Severity]
    safe: Pattern | None = None  # functions whose result is harmless for this weakness
    opt_in: Pattern | None = None  # conditions which show that the user chose the unsafe behaviour
    needs_slash: bool = False  # so that one segment of a URL's path cannot exploit it
    fixed: Pattern | None = None  # attributes that are harmless for this weakness


@frozen(kw_only=True)
class Sink:
    """A pattern of dangerous code. `rules/python.yaml` explains the fields."""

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
class LanguageRules:
    request_data: Pattern
    harmless: Pattern
    passes_through: Pattern
    sinks: tuple[Sink, ...]


@cache
def load_weaknesses() -> dict[str, Weakness]:
    return _converter().structure(_read_rule_file("weaknesses"), dict[str, Weakness])


@cache
def load_language_rules(name: str) -> LanguageRules:
    return _converter().structure(_read_rule_file(name), LanguageRules)


@cache
def _shared_patterns() -> dict[str, str]:
    return dict(_read_rule_file("patterns"))


def _compile_pattern(source: str, _: object) -> Pattern:
    """Compile a rule's pattern, replacing each <NAME> from `rules/patterns.yaml`."""
    return re.compile(_expand(source), re.VERBOSE)


def _expand(source: str) -> str:
    return re.sub(
        r"<([A-Z_]+)>", lambda name: f"(?:{_expand(_shared_patterns()[name[1]])})", source
    )


def _converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True)
    converter.register_structure_hook_func(lambda kind: kind == Pattern, _compile_pattern)
    converter.register_structure_hook(int | str, lambda position, _: position)
    return converter


def _read_rule_file(name: str) -> Any:
    text = (files(__package__) / "rules" / f"{name}.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
