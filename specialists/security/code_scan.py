"""Find dangerous code in one source file, by matching it against its language's sinks."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from . import request_data, rule_loader, syntax
from .data_flow import DataFlow
from .dotted_names import callee_name, dotted_name
from .file_index import FileIndex, Scope
from .findings import Finding
from .rule_loader import Sink, Weakness
from .values import HARMLESS, Origin, Value

_MAX_CODE_LENGTH = 1000
_MAX_LINES_SHOWN = 4
_MAX_ANCESTORS_READ = 10


def scan_code(path: str, text: str, grammar: str) -> list[Finding]:
    """Return the file's findings, at most one per CWE and line, with no evidence yet."""
    findings: dict[tuple[str, int], Finding] = {}
    for finding in _FileScan(path, text, grammar).findings():
        findings.setdefault((finding.cwe, finding.line), finding)
    # Where a value is built on one line and used on another, the use is the finding.
    quoted = {
        (f.cwe, line) for f in findings.values() for line in f.shown_lines if line not in f.lines
    }
    return [finding for key, finding in findings.items() if key not in quoted]


class _FileScan:
    def __init__(self, path: str, text: str, grammar: str) -> None:
        self._path, self._text = path, text
        self._index = FileIndex(text, grammar)
        language = "javascript" if grammar in ("typescript", "tsx") else grammar
        self._rules = rule_loader.load_language_rules(language)
        self._data_flows: dict[str, DataFlow] = {}
        self._sinks_by_call: dict[str, list[Sink]] = {}

    def findings(self) -> Iterator[Finding]:
        for calls in self._index.calls.values():
            for call in calls:
                yield from self._check_call(call)
        for setting in self._index.settings:
            yield from self._check_setting(setting)
        for function in self._index.functions:
            yield from self._check_returns(function)

    def _check_setting(self, setting: SgNode) -> Iterator[Finding]:
        if sides := syntax.target_and_value(setting):
            name = re.sub(r"""["'\]]""", "", sides[0].text()[-200:]).replace("[", ".")
            for sink in self._rules.sinks:
                if sink.setting and sink.setting.search(name):
                    yield from self._check_sink(sink, setting, [sides[1]])

    def _check_returns(self, function: Scope) -> Iterator[Finding]:
        route = request_data.route_decorators(function)
        for sink in self._rules.sinks if route else ():
            if sink.returned and sink.returned.search(route):
                for value in function.returns:
                    yield from self._check_sink(sink, value, [value])

    def _check_call(self, call: SgNode) -> Iterator[Finding]:
        for sink in self._sinks_for(callee_name(self._index, call)):
            arguments = syntax.arguments(call)
            if receiver := syntax.owner(syntax.callee(call)):
                arguments["receiver"] = receiver
            options = self._matching_options(sink, arguments) if sink.option else []
            if len(options) < len(sink.option):
                continue
            if not sink.argument:
                yield from self._check_sink(sink, options[0] if options else call, options, call)
            elif chosen := [arguments[key] for key in sink.argument if key in arguments]:
                yield from self._check_sink(sink, call, chosen)

    def _sinks_for(self, name: str) -> list[Sink]:
        if name not in self._sinks_by_call:
            star_imports = self._index.module.bindings.get("*", []) if "." not in name else []
            names = [name, *(f"{binding.path}.{name}" for binding in star_imports)]
            self._sinks_by_call[name] = [
                sink
                for sink in self._rules.sinks
                if sink.call and any(map(sink.call.search, names))
            ]
        return self._sinks_by_call[name]

    def _matching_options(self, sink: Sink, arguments: dict[int | str, SgNode]) -> list[SgNode]:
        """Return the keyword arguments or object properties that match the sink's `option`."""
        by_name = dict(arguments)
        for argument in arguments.values():
            for pair in syntax.children(argument) if argument.kind() == "object" else ():
                if sides := syntax.target_and_value(pair):
                    by_name[sides[0].text().strip("\"'")] = sides[1]
        return [
            by_name[key]
            for key, pattern in sink.option.items()
            if key in by_name and pattern.search(self._data_flow(sink).value(by_name[key]).text)
        ]

    def _data_flow(self, sink: Sink) -> DataFlow:
        if sink.rule not in self._data_flows:
            weakness = rule_loader.load_weaknesses()[sink.rule]
            self._data_flows[sink.rule] = DataFlow(self._index, self._rules, weakness)
        return self._data_flows[sink.rule]

    def _check_sink(
        self, sink: Sink, site: SgNode, inputs: list[SgNode], statement: SgNode | None = None
    ) -> Iterator[Finding]:
        """Yield a finding at `site` if the most dangerous of `inputs` matches the sink."""
        statement = statement or site
        if not self._context_matches(sink, statement):
            return
        values = map(self._data_flow(sink).value, inputs)
        value = max(values, key=lambda candidate: candidate.origin, default=HARMLESS)
        if (sink.built and not value.built_at) or (sink.text and not sink.text.search(value.text)):
            return
        weakness = rule_loader.load_weaknesses()[sink.rule]
        severities = sink.severity or weakness.severity
        if severity := severities.get(value.origin.name.lower(), severities.get("any")):
            from_request = value.origin is Origin.REQUEST and "any" not in severities
            is_opted_into = self._is_opted_into(site, weakness)
            yield Finding(
                title=weakness.title + (", from request data" if from_request else ""),
                severity="low" if is_opted_into else severity,
                file=self._path,
                line=_reported_line(site),
                mend=sink.mend or weakness.mend,
                rule=sink.rule,
                cwe=weakness.cwe,
                shown_lines=_shown_lines(site, inputs, value),
                statement_lines=(syntax.line(statement), statement.range().end.line + 1),
                from_request=from_request,
                secret=value.text if sink.rule == "hardcoded-credential" else "",
            )

    def _context_matches(self, sink: Sink, node: SgNode) -> bool:
        """Check the sink's `code`, `unless` and `near` patterns."""
        start = syntax.start(node)
        code = self._text[start : min(syntax.end(node), start + _MAX_CODE_LENGTH)]
        if sink.code and not sink.code.search(code):
            return False
        if sink.unless:
            arguments = syntax.arguments(node).values()
            names = [dotted_name(self._index, argument) for argument in arguments]
            if sink.unless.search(" ".join([code, *names])):
                return False
        if not sink.near:
            return True
        before = self._text[max(0, start - 200) : start].rpartition("\n")[2]
        after = self._text[start : start + 200].partition("\n")[0]
        function = self._index.scope_of(node).name
        return bool(sink.near.search(f"{function} {before}{after} {code}"))

    def _is_opted_into(self, site: SgNode, weakness: Weakness) -> bool:
        """Tell whether the code is under `if options.insecure`, or in a function of such a name."""
        if weakness.opt_in is None:
            return False
        conditions = [
            syntax.field_text(node, "condition") for node in site.ancestors()[:_MAX_ANCESTORS_READ]
        ]
        function = self._index.scope_of(site).name.lower()
        return "insecure" in function or any(map(weakness.opt_in.search, conditions))


def _reported_line(site: SgNode) -> int:
    """Return the site's line or, in a chain of calls over several lines, its method's line."""
    method = syntax.member(syntax.callee(site))
    return syntax.line(method if method and site.kind() in syntax.CALLS else site)


def _shown_lines(site: SgNode, inputs: list[SgNode], value: Value) -> tuple[int, ...]:
    first = _reported_line(site)
    last = max([first, *(node.range().end.line + 1 for node in inputs)])
    last = min(last, first + _MAX_LINES_SHOWN - 1)
    return tuple(sorted({value.built_at or first, *range(first, last + 1)}))
