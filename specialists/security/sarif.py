"""Convert another scanner's SARIF 2.1.0 log to findings in the project's files."""

import json
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import asdt

from .findings import Finding, first_sentence, lower_severity
from .rule_loader import Severity

_Json = dict[str, Any]

_LEVELS: dict[str, Severity] = {"error": "high", "warning": "medium"}
_SCORES: dict[Severity, float] = {"critical": 9, "high": 7, "medium": 4}  # as GitHub reads them
_SEVERITY_TAGS: dict[str, Severity] = {"HIGH": "high", "MEDIUM": "medium", "LOW": "low"}  # gosec's
_MAX_BASES = 10
_MAX_TEXT_LENGTH = 1000
_ABOUT_SECRET = re.compile(r"CWE-(?:798|259|321)\b|secret|hard.?coded|leaks|trufflehog", re.I)


class BadSarif(Exception):
    """The text is not a SARIF log of a finished scan. The message says why."""


class SarifReader:
    def __init__(self, context: asdt.ProbeContext) -> None:
        self._root = context.root.as_posix()
        self._paths_by_name = defaultdict(list)
        for path in context.files.paths():
            self._paths_by_name[posixpath.basename(path)].append(path)
        self._lines = lru_cache(16)(lambda path: context.files.read(path).split("\n"))
        self.left_out: Counter[str] = Counter()  # results that are "suppressed" or "unplaced"

    def read(self, log: str | bytes) -> list[Finding]:
        try:
            parsed = json.loads(log)
            if parsed["version"] != "2.1.0":
                raise BadSarif("only version 2.1.0 is read")
            return [finding for run in parsed["runs"] for finding in self._read_run(run)]
        except json.JSONDecodeError as error:
            raise BadSarif(f"line {error.lineno} is not valid JSON") from None
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
            raise BadSarif("it is not a SARIF log") from None

    def _read_run(self, run: _Json) -> Iterator[Finding]:
        tool = run["tool"]["driver"]["name"].split()[0].lower()
        if tool == "asdt":  # its findings would outlive their fixes
            return
        if run.get("results") is None:
            raise BadSarif("it has no list of results, so the scanner did not finish")
        components = [*(run["tool"].get("extensions") or ()), run["tool"]["driver"]]
        rules = {rule["id"]: rule for part in components for rule in part.get("rules") or ()}
        for result in run["results"]:
            if result.get("kind", "fail") != "fail" or result.get("baselineState") == "absent":
                continue
            statuses = {item.get("status", "accepted") for item in result.get("suppressions") or ()}
            if statuses == {"accepted"}:
                self.left_out["suppressed"] += 1
            elif place := self._place(result, run):
                rule_id = _rule_id(result, run["tool"]["driver"])
                rule = rules.get(rule_id) or rules.get(rule_id.rpartition("/")[0], {})  # a sub-rule
                yield _finding(f"{tool}/{rule_id}", result, rule, *place)
            else:
                self.left_out["unplaced"] += 1

    def _place(self, result: _Json, run: _Json) -> tuple[str, int] | None:
        """Return the result's file and present line, or None if that code is not here."""
        location = (result.get("locations") or [{}])[0].get("physicalLocation", {})
        if not (path := self._project_path(_uri(location.get("artifactLocation", {}), run))):
            return None
        try:
            lines = self._lines(path)
        except asdt.UnreadableFile:
            return None
        region = location.get("region", {})
        line = max(1, int(region.get("startLine", 1)))  # a result can be about a whole file
        quoted = region.get("snippet", {}).get("text", "").partition("\n")[0].strip()
        if line <= len(lines) and (quoted in lines[line - 1] or "REDACTED" in quoted):
            return path, line
        moved_to = [number for number, code in enumerate(lines, 1) if quoted and quoted in code]
        return (path, moved_to[0]) if len(moved_to) == 1 else None

    def _project_path(self, uri: str) -> str | None:
        path = posixpath.normpath(re.sub(r"^file:(?://)?", "", unquote(uri)).replace("\\", "/"))
        path = path.removeprefix(f"{self._root}/")
        namesakes = self._paths_by_name.get(posixpath.basename(path), [])
        if path in namesakes:
            return path
        if re.match(r"/|\w:/", path):  # the scanner ran in another checkout
            return max((n for n in namesakes if path.endswith(f"/{n}")), key=len, default=None)
        # SpotBugs starts from a source folder, and gosec from a module.
        inside = [namesake for namesake in namesakes if namesake.endswith(f"/{path}")]
        return inside[0] if len(inside) == 1 else None


def _uri(location: _Json, run: _Json) -> str:
    if "uri" not in location and location.get("index", -1) >= 0:
        location = run["artifacts"][location["index"]].get("location", {})
    uri: str = location.get("uri", "")
    for _ in range(_MAX_BASES):  # a base can have a base of its own
        location = run.get("originalUriBaseIds", {}).get(location.get("uriBaseId"), {})
        if not uri.startswith("file:"):
            uri = posixpath.join(location.get("uri", ""), uri)
    return uri


def _rule_id(result: _Json, driver: _Json) -> str:
    if rule_id := result.get("ruleId") or result.get("rule", {}).get("id"):
        return str(rule_id)
    index = result.get("ruleIndex", -1)
    return str(driver["rules"][index]["id"]) if index >= 0 else "result"


def _finding(rule_id: str, result: _Json, rule: _Json, path: str, line: int) -> Finding:
    properties = rule.get("properties", {}) | result.get("properties", {})
    tags = properties.get("tags") or []
    taxa = [
        f"CWE-{link['target'].get('id', '').removeprefix('CWE-')}"
        for link in rule.get("relationships") or ()
        if link["target"].get("toolComponent", {}).get("name") == "CWE"
    ]
    number = re.search(r"cwe-0*(\d+)", " ".join([*tags, *taxa]), re.IGNORECASE)
    cwe = f"CWE-{number[1]}" if number else ""
    message = _message(result["message"], rule)
    # The other scanner may know a secret that asdt cannot recognise, and so cannot mask.
    if is_secret := bool(_ABOUT_SECRET.search(f"{cwe} {rule_id}")):
        message = rule.get("shortDescription", {}).get("text") or "Possible secret in the code"
    finding = Finding(
        title=first_sentence(message) or rule_id,
        severity=_severity(result, rule, properties),
        file=path,
        line=line,
        mend=message + (f" See {rule['helpUri']}" if rule.get("helpUri") else ""),
        rule=rule_id,
        cwe=cwe,
        is_quotable=not is_secret,
    )
    is_a_guess = properties.get("precision") == "low" or "LOW CONFIDENCE" in tags
    return lower_severity(finding) if is_a_guess else finding


def _message(message: _Json, rule: _Json) -> str:
    template = rule.get("messageStrings", {}).get(message.get("id"), {}).get("text", "")
    text = (message.get("text") or template)[: 10 * _MAX_TEXT_LENGTH]
    arguments = {str(n): value for n, value in enumerate(message.get("arguments") or ())}
    text = re.sub(r"\{(\d+)\}", lambda slot: arguments.get(slot[1], slot[0])[:200], text)
    text = re.sub(r"\[([^\[\]]*)\]\(\d+\)", r"\1", text)  # a link to a related location
    return asdt.mask_secrets(text).strip()[:_MAX_TEXT_LENGTH]


def _severity(result: _Json, rule: _Json, properties: _Json) -> Severity:
    if re.fullmatch(r"\d+(?:\.\d+)?", score := str(properties.get("security-severity"))):
        return next((name for name, least in _SCORES.items() if float(score) >= least), "low")
    level = result.get("level") or rule.get("defaultConfiguration", {}).get("level", "warning")
    tagged = (_SEVERITY_TAGS[tag] for tag in properties.get("tags") or () if tag in _SEVERITY_TAGS)
    return next(tagged, _LEVELS.get(level, "low"))
