"""Match one source file against its language's sinks."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from . import catalogue, sources, syntax
from .catalogue import Sink, Weakness
from .findings import Finding
from .flow import Flow
from .names import dotted_name
from .outline import Outline, Scope
from .values import HARMLESS, Origin, Value

_LONGEST_CODE_READ = 1000
_MOST_LINES_SHOWN = 4
_MOST_ANCESTORS_READ = 10


def scan_code(path: str, text: str, grammar: str) -> list[Finding]:
    """The findings in one file, at most one per CWE and line, with no evidence yet."""
    found: dict[tuple[str, int], Finding] = {}
    for finding in _FileScan(path, text, grammar).findings():
        found.setdefault((finding.cwe, finding.line), finding)
    # Where a value is built on one line and used on another, the use is the finding.
    quoted = {
        (f.cwe, line) for f in found.values() for line in f.shown_lines if line not in f.lines
    }
    return [finding for key, finding in found.items() if key not in quoted]


class _FileScan:
    def __init__(self, path: str, text: str, grammar: str) -> None:
        self._path, self._text = path, text
        self._outline = Outline(text, grammar)
        self._language = catalogue.language("python" if grammar == "python" else "javascript")
        self._flows: dict[str, Flow] = {}
        self._sinks_by_call: dict[str, list[Sink]] = {}

    def findings(self) -> Iterator[Finding]:
        for calls in self._outline.calls.values():
            for call in calls:
                yield from self._in_call(call)
        for setting in self._outline.settings:
            yield from self._in_setting(setting)
        for function in self._outline.functions:
            yield from self._in_returns(function)

    def _in_setting(self, setting: SgNode) -> Iterator[Finding]:
        if both := syntax.sides(setting):
            name = re.sub(r"""["'\]]""", "", both[0].text()[-200:]).replace("[", ".")
            for sink in self._language.sinks:
                if sink.setting and sink.setting.search(name):
                    yield from self._judge(sink, setting, [both[1]])

    def _in_returns(self, function: Scope) -> Iterator[Finding]:
        route = sources.route_decorators(function)
        for sink in self._language.sinks:
            if sink.returned and sink.returned.search(route):
                for value in function.returns:
                    yield from self._judge(sink, value, [value])

    def _in_call(self, call: SgNode) -> Iterator[Finding]:
        for sink in self._sinks_for(dotted_name(self._outline, syntax.callee(call))):
            given = syntax.arguments(call)
            if receiver := syntax.callee(call).field("object"):
                given["receiver"] = receiver
            options = self._options(sink, given) if sink.option else []
            if len(options) < len(sink.option):
                continue
            if not sink.argument:
                yield from self._judge(sink, options[0] if options else call, options, call)
            elif chosen := [given[key] for key in sink.argument if key in given]:
                yield from self._judge(sink, call, chosen)

    def _sinks_for(self, name: str) -> list[Sink]:
        if name not in self._sinks_by_call:
            starred = self._outline.module.bindings.get("*", []) if "." not in name else []
            names = [name, *(f"{binding.path}.{name}" for binding in starred)]
            self._sinks_by_call[name] = [
                sink
                for sink in self._language.sinks
                if sink.call and any(map(sink.call.search, names))
            ]
        return self._sinks_by_call[name]

    def _options(self, sink: Sink, given: dict[int | str, SgNode]) -> list[SgNode]:
        """The keyword arguments, or properties of an options object, that the sink asks for."""
        named = dict(given)
        for argument in given.values():
            for pair in syntax.parts(argument) if argument.kind() == "object" else ():
                if both := syntax.sides(pair):
                    named[both[0].text().strip("\"'")] = both[1]
        return [
            named[key]
            for key, wanted in sink.option.items()
            if key in named and wanted.search(self._flow(sink).value(named[key]).text)
        ]

    def _flow(self, sink: Sink) -> Flow:
        if sink.rule not in self._flows:
            weakness = catalogue.weaknesses()[sink.rule]
            self._flows[sink.rule] = Flow(self._outline, self._language, weakness)
        return self._flows[sink.rule]

    def _judge(
        self, sink: Sink, site: SgNode, inputs: list[SgNode], whole: SgNode | None = None
    ) -> Iterator[Finding]:
        whole = whole or site
        if not self._context_fits(sink, whole):
            return
        values = map(self._flow(sink).value, inputs)
        value = max(values, key=lambda each: each.origin, default=HARMLESS)
        if (sink.built and not value.built_at) or (sink.text and not sink.text.search(value.text)):
            return
        weakness = catalogue.weaknesses()[sink.rule]
        levels = sink.severity or weakness.severity
        if severity := levels.get(value.origin.name.lower(), levels.get("any")):
            from_request = value.origin is Origin.REQUEST and "any" not in levels
            yield Finding(
                title=weakness.title + (", from request data" if from_request else ""),
                severity="low" if _is_opted_into(site, weakness) else severity,
                file=self._path,
                line=_reported_line(site),
                mend=sink.mend or weakness.mend,
                rule=sink.rule,
                cwe=weakness.cwe,
                shown_lines=_shown_lines(site, inputs, value),
                statement_lines=(syntax.line(whole), whole.range().end.line + 1),
                from_request=from_request,
                secret=value.text if sink.rule == "hardcoded-credential" else "",
            )

    def _context_fits(self, sink: Sink, node: SgNode) -> bool:
        start = syntax.start(node)
        code = self._text[start : min(syntax.end(node), start + _LONGEST_CODE_READ)]
        if sink.code and not sink.code.search(code):
            return False
        if sink.unless:
            names = [dotted_name(self._outline, each) for each in syntax.arguments(node).values()]
            if sink.unless.search(" ".join([code, *names])):
                return False
        if not sink.near:
            return True
        before = self._text[max(0, start - 200) : start].rpartition("\n")[2]
        after = self._text[start : start + 200].partition("\n")[0]
        function = self._outline.scope_of(node).name
        return bool(sink.near.search(f"{function} {before}{after} {code}"))


def _is_opted_into(site: SgNode, weakness: Weakness) -> bool:
    pattern = weakness.opt_in
    return pattern is not None and any(
        pattern.search(syntax.field_text(each, "condition"))
        for each in site.ancestors()[:_MOST_ANCESTORS_READ]
    )


def _reported_line(site: SgNode) -> int:
    """In a chain of calls over several lines, the line of the method that matters."""
    method = syntax.field(syntax.callee(site), "attribute", "property")
    return syntax.line(method if method and site.kind() in syntax.CALLS else site)


def _shown_lines(site: SgNode, inputs: list[SgNode], value: Value) -> tuple[int, ...]:
    first = _reported_line(site)
    last = max([first, *(each.range().end.line + 1 for each in inputs)])
    last = min(last, first + _MOST_LINES_SHOWN - 1)
    return tuple(sorted({value.built_at or first, *range(first, last + 1)}))
