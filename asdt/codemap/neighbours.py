"""Finds the code around a request: the symbols that it touches, and what else uses them.

The starting points are the definitions that the request names, or that best match its words in the
files that `locate` ranks first. To them are added the fields that they read and write, since a
change to shared state breaks code that has none of the request's words.
"""

import math
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import TypeVar

from asdt.codemap.code_file import CodeFile, Definition, Use
from asdt.codemap.query import Search
from asdt.codemap.word_index import code_words, name_and_folder
from asdt.contracts.codebase import Commit, Match, Module, Neighbour, Neighbourhood, Place
from asdt.secrets import mask_secrets

_STARTING_FILES = 4
_STARTING_POINTS = 5
_MAX_FIELDS = 4
_FIELDS_EXAMINED = 14
_MAX_IMPORTS_READ = 25
_MAX_FILES_WITH_NAME = 120  # a name in more source files than this is too common to mean anything
_MAX_TESTS_READ = 25
_MAX_CHARACTERS_READ = 12_000_000
_MAX_COMMIT_FILES = 15  # a larger commit says little about any one file
_NAMED = 100  # the score of a definition that the request names
_ONLY_MENTIONED = 2  # the most that one can score with no word of the request in its name
_ACTION_WEIGHTS = {"read": 1, "create": 1, "change": 5}
_OWN = ("self", "this", "cls")
_FAMILIES = {
    "kotlin": "java",
    **dict.fromkeys(("typescript", "vue", "svelte", "astro"), "javascript"),
}

_Key = TypeVar("_Key")


class NeighbourSearch:
    def __init__(
        self, search: Search, modules: Mapping[str, Module], read: Callable[[str], str]
    ) -> None:
        self._search = search
        self._modules = modules
        self._read = read
        self._files: dict[str, CodeFile] = {}
        self._characters_read = 0
        self._uses = cache(self._find_uses)
        self._nearby = cache(self._find_nearby)

    def around(self, matches: Sequence[Match], commits: Sequence[Commit]) -> Neighbourhood:
        scores = self._score_definitions(matches)
        starts = _best(scores, _STARTING_POINTS, least=min(max(scores.values(), default=0), 9) / 4)
        fields = self._score_fields(starts, scores)
        terms = self._search.query.terms
        unknown = [term.words[0] for term in terms if not self._in_source(term.stem)]
        if 2 * len(unknown) > len(terms) and all(
            scores[each] <= _ONLY_MENTIONED for each in starts
        ):
            starts, fields = [], self._central_fields(commits)
        else:
            unknown = []
        shared = self._most_shared(fields)
        # Alternate, so that both kinds are left when the end is cut to fit a brief.
        ranks = {each: rank for group in (starts, shared) for rank, each in enumerate(group)}
        chosen = sorted(ranks, key=ranks.__getitem__)
        paths = [*dict.fromkeys(each.path for each in starts or shared)]
        related = [c for c in commits if len(c.paths) <= _MAX_COMMIT_FILES]
        return Neighbourhood(
            # A task's own file always matches its request best, and no step may edit it.
            files=tuple(m for m in matches if not m.path.startswith((".asdt/", ".ai/"))),
            unknown_words=tuple(unknown),
            symbols=tuple(self._describe(each, with_tests=each in starts) for each in chosen),
            settings=self._settings(starts),
            changed_together=tuple(self._changed_together(paths, related)),
            commits=tuple(c for c in related if not {*paths[:1]}.isdisjoint(c.paths))[:5],
        )

    def _score_definitions(self, matches: Sequence[Match]) -> dict[Definition, float]:
        query, importance = self._search.query, self._search.importance
        # A stem's last letter may not be in the word.
        prefixes = {s[: max(len(s) - 1, 4)]: w for s, w in importance.items() if self._in_source(s)}
        total = sum(prefixes.values()) or 1

        def share(text: str) -> float:
            words = f" {' '.join(set(code_words(text)))} "
            has = (w for p, w in prefixes.items() if f" {p}{' ' * (len(p) < 4)}" in words)
            return sum(has) / total

        sources = [m for m in matches if self._is_code(m.path, "source")][:_STARTING_FILES]
        scores: dict[Definition, float] = {}
        for rank, match in enumerate(sources):
            file = self._file(match.path)
            weight = ((match.score + 0.001) / (sources[0].score + 0.001)) ** 0.25
            weight = max(weight, 0.7**rank)
            in_file_name = share(name_and_folder(match.path)[0])
            for each in file.definitions:
                size = each.last_line - each.line + 1
                score = 4 * share(each.name) / len(code_words(each.name) or "_") ** 0.5
                if not each.is_type:
                    # Long functions do the work, but have any word by chance.
                    score += 2 * share(file.raw_body(each)) / max(size / 60, 1) ** 0.5
                    score += 2 * in_file_name + share(each.owner) * (score > 0)
                    score *= min(size / 25, 1) ** 0.4
                scores[each] = weight * score
        for rank, match in enumerate(m for m in matches if self._is_code(m.path, "source")):
            file = self._file(match.path)
            for each in (*file.definitions, *file.fields):
                is_dotted = re.search(rf"\w\.{re.escape(each.name)}\b", query.text)
                is_named = not (each.owner and is_dotted) or each.full_name in query.text
                if each.name.strip("_") in query.code_names and is_named:
                    is_prose = each.is_type and len(code_words(each.name)) == 1
                    scores[each] = max(scores.get(each, 0), 1 if is_prose else _NAMED) + 1 / (
                        rank + 1
                    )
        # Of a function's overloads, keep the best.
        best = {
            (each.path, each.full_name): each for each in sorted(scores, key=scores.__getitem__)
        }
        return {each: scores[each] for each in best.values()}

    def _score_fields(
        self, starts: Sequence[Definition], scores: Mapping[Definition, float]
    ) -> dict[Definition, float]:
        """Score the fields that the starting points use. Writing one counts for more."""
        fields: dict[Definition, float] = defaultdict(float)
        wanted = {term.words[0] for term in self._search.query.terms}
        for start in (each for each in starts if each.kind != "field"):
            file = self._file(start.path)
            names = set(re.findall(r"\w+", file.body(start)))
            names |= {n[3].lower() + n[4:] for n in names if re.match("[gs]et[A-Z]", n)}
            for field in (f for path in self._nearby(start.path) for f in self._file(path).fields):
                if field.name in names and field not in starts:
                    uses = [
                        use
                        for use in file.uses(field)
                        if start.line <= use.place.line <= start.last_line
                        and self._refers_to(field, use)
                    ]
                    weight = max((_ACTION_WEIGHTS[use.action] for use in uses), default=0)
                    weight *= 1 + len(wanted.intersection(code_words(field.name)))
                    fields[field] += weight * min(scores[start], 9)
        return fields

    def _central_fields(self, commits: Sequence[Commit]) -> dict[Definition, float]:
        """Score the fields that the busiest files use most, for a request about something new."""
        changes = Counter(path for commit in commits for path in commit.paths)
        busiest = [path for path, _ in changes.most_common() if self._is_code(path, "source")][:10]
        fields: dict[Definition, float] = defaultdict(float)
        for path in busiest:
            uses = Counter(re.findall(r"\b(\w+)\.(\w+)", self._file(path).text.lower()))
            for field in (f for near in self._nearby(path) for f in self._file(near).fields):
                fields[field] += uses[field.owner.lower(), field.name.lower()] ** 0.5
        return fields

    def _most_shared(self, fields: Mapping[Definition, float]) -> list[Definition]:
        """Return the best fields, favouring those that many functions change."""
        scores = {}
        for field in _best(fields, _FIELDS_EXAMINED):
            uses = self._uses(field, "source") or []
            changers = {use.inside for use in uses if use.action == "change"}
            if len({use.inside for use in uses}) > 1:
                spread = math.log(1 + len({use.place.path for use in uses}))
                scores[field] = fields[field] * math.log(1.2 + len(changers)) * spread
        of_type: Counter[str] = Counter()
        for field in _best(scores, len(scores)):  # one type's fields have much the same users
            scores[field] /= 3 ** of_type[field.owner]
            of_type[field.owner] += 1
        return _best(scores, _MAX_FIELDS)

    def _settings(self, starts: Sequence[Definition]) -> tuple[Place, ...]:
        """Return the settings that these read, then those that their files read at the top."""
        found = [(each, place) for each in starts for place in self._file(each.path).settings]
        own = [place for each, place in found if each.line <= place.line <= each.last_line]
        for _, place in found:
            inside = self._file(place.path).enclosing(place.line)
            if not inside or inside.kind not in ("function", "method"):
                own.append(place)
        # These names come from strings, which the index has not masked.
        return tuple({p.name: p for p in own if mask_secrets(p.name) == p.name}.values())

    def _describe(self, target: Definition, *, with_tests: bool) -> Neighbour:
        uses = self._uses(target, "source")
        outside = [use for use in uses or () if use.inside != target]
        changes_first = sorted(outside, key=lambda use: use.action != "change")
        writers = _places(use for use in changes_first if use.action != "read")
        writing = {use.inside for use in outside if use.action != "read"}
        tests = _places(self._uses(target, "test") or ()) if with_tests and uses is not None else ()
        return Neighbour(
            definition=Place(path=target.path, line=target.line, name=target.full_name),
            kind=target.kind,
            is_too_common=uses is None,
            writers=writers,
            users=_places(use for use in outside if use.inside not in writing),
            calls=tuple(self._calls(target)),
            tests=tests,
        )

    def _calls(self, caller: Definition) -> Iterator[Place]:
        """Yield the functions in other files that a function calls."""
        if caller.kind not in ("function", "method"):
            return
        file = self._file(caller.path)
        called = set(re.findall(r"(\w+)\(", file.body(caller)))
        for path in self._nearby(caller.path)[1:]:
            for each in self._file(path).definitions:
                is_accessor = each.last_line - each.line < 3
                if each.name in called and not each.is_type and not is_accessor:
                    uses = (use for use in file.uses(each) if use.inside == caller)
                    if any(self._refers_to(each, use) for use in uses):
                        yield Place(path=path, line=each.line, name=each.full_name)

    def _find_uses(self, target: Definition, role: str) -> list[Use] | None:
        """Return the uses in files of this role, nearest first, or None if there are too many."""
        index, files = self._search.index, self._search.files
        ids = index.rows_with_phrase("text_words", code_words(target.name))
        if len(ids) > _MAX_FILES_WITH_NAME:
            origin = code_words(target.owner or name_and_folder(target.path)[0])
            ids &= index.rows_with_phrase("text_words", origin)
        paths = sorted(
            (files[id].path for id in ids if self._is_code(files[id].path, role)),
            key=lambda path: (
                name_and_folder(target.path)[0] not in path,
                -len(posixpath.commonprefix([path, target.path])),
                path,
            ),
        )
        if role == "source" and len(paths) > _MAX_FILES_WITH_NAME:
            return None
        return [
            use
            for path in (paths if role == "source" else paths[:_MAX_TESTS_READ])
            if "/migrations/" not in path and target.name[1:] in (file := self._file(path)).text
            for use in file.uses(target)
            if self._refers_to(target, use) and not _is_accessor(use.inside, target)
        ]

    def _refers_to(self, target: Definition, use: Use) -> bool:
        """Guess whether a use of the target's name means the target, and not a namesake."""
        file, inside = self._file(use.place.path), use.inside
        if _family(file.module) != _family(self._modules[target.path]):
            return False
        is_near = target.path in self._nearby(use.place.path)
        if not is_near and any(
            symbol.name == (target.owner or target.name)
            for path in self._nearby(use.place.path)
            for symbol in self._modules[path].symbols
        ):
            return False  # the file has or imports something else of this name
        is_distinctive = len(code_words(target.name)) > 1
        namesakes = [
            each
            for path in dict.fromkeys((target.path, use.place.path))
            for each in (*self._file(path).definitions, *self._file(path).fields)
            if each.name == target.name and (each.owner, each.path) != (target.owner, target.path)
        ]
        if not target.owner or target.is_type:
            module, folder = name_and_folder(target.path)
            if use.receiver:
                return use.receiver in (module, posixpath.basename(folder), target.owner)
            is_hidden = any(not each.owner and each.path != target.path for each in namesakes)
            return not is_hidden and (is_near or is_distinctive)
        in_type = (inside.name if inside.is_type else inside.owner) if inside else ""
        if use.receiver in ("", *_OWN):
            is_subclass = is_near and re.search(
                rf"class {re.escape(in_type)}\b.*\b{re.escape(target.owner)}\b", file.text
            )
            return in_type == target.owner or bool(is_subclass)
        if _is_named_after(use.receiver, target.owner):
            return True
        if any(_is_named_after(use.receiver, each.owner) for each in namesakes):
            return False
        if is_distinctive and not namesakes:
            # A private type's methods often have the names of a library's interface.
            is_likely = is_near or len(code_words(target.name)) > 2
            return target.owner in file.text or (is_likely and target.owner[0].isupper())
        # Otherwise the function must tie the receiver to the type, as `c := &Cart{}` does.
        variable = re.escape(use.receiver.partition(".")[0] or "?")
        owner = re.escape(target.owner)
        tie = rf"\b{variable}\b(?: *:?=|:| in)? *(?:new |[*&])?(?:\w+\.)?(?:New)?{owner}\b"
        body = file.body(inside) if inside else ""
        if re.search(rf"{tie}|\b{owner}(?:<.*>)? {variable}\b", body):
            return True
        is_query = "." in use.receiver  # a call with the field as a keyword
        return (
            is_query
            and _is_named_after(body, target.owner)
            and not any(
                re.search(rf"\b{re.escape(each.owner)}\b", body) for each in namesakes if each.owner
            )
        )

    def _find_nearby(self, path: str) -> list[str]:
        """Return a file, then the source files that it imports or shares a Go package with."""
        module = self._modules[path]
        paths = [path, *(each.target for each in module.imports if each.target)]
        if module.language == "go":
            paths += [p for each in paths for p in self._go_packages[posixpath.dirname(each)]]
        sources = (each for each in paths if each == path or self._is_code(each, "source"))
        return list(dict.fromkeys(sources))[: _MAX_IMPORTS_READ * (1 + (module.language == "go"))]

    @cached_property
    def _go_packages(self) -> dict[str, list[str]]:
        packages = defaultdict(list)
        for path in (path for path in self._modules if path.endswith(".go")):
            packages[posixpath.dirname(path)].append(path)
        return packages

    def _changed_together(self, paths: Sequence[str], commits: Sequence[Commit]) -> list[str]:
        """Return the files that most often change in the same commits as these."""
        shares: dict[str, float] = defaultdict(float)
        for rank, path in enumerate(paths, 1):
            own = [commit for commit in commits if path in commit.paths][:40]
            for other, count in Counter(p for commit in own for p in commit.paths).items():
                file = self._search.files.get(self._search.id_by_path.get(other, 0))
                if count > 2 and file and file.role != "generated" and other not in paths:
                    shares[other] += count / len(own) / rank
        return _best(shares, 6, least=0.1)

    def _in_source(self, stem: str) -> bool:
        return not self._search.source_ids.isdisjoint(self._search.counts[stem])

    def _is_code(self, path: str, role: str) -> bool:
        """Return whether the index read this file as code. It reads none that may hold secrets."""
        file = self._search.files.get(self._search.id_by_path.get(path, 0))
        return bool(file and file.language and file.role == role)

    def _file(self, path: str) -> CodeFile:
        if path not in self._files:
            text = self._read(path) if self._characters_read < _MAX_CHARACTERS_READ else ""
            self._characters_read += len(text)
            self._files[path] = CodeFile(self._modules[path], text)
        return self._files[path]


def _best(scores: Mapping[_Key, float], count: int, least: float = 0) -> list[_Key]:
    ranked = sorted(scores, key=lambda key: -scores[key])
    return [key for key in ranked[:count] if scores[key] > least]


def _places(uses: Iterable[Use]) -> tuple[Place, ...]:
    """Return one place for each function, with every file's first before any file's second."""
    first: dict[tuple[str, str], Place] = {}
    for use in uses:
        first.setdefault((use.place.path, use.place.name), use.place)
    seen: Counter[str] = Counter()
    turns = {}
    for place in first.values():
        seen[place.path] += 1
        turns[place] = seen[place.path]
    return tuple(sorted(turns, key=turns.__getitem__))


def _is_accessor(function: Definition | None, field: Definition) -> bool:
    names = [f"{verb}{field.name}".lower() for verb in ("get", "set", "is")]
    return bool(function and function.owner == field.owner and function.name.lower() in names)


def _is_named_after(text: str, type_name: str) -> bool:
    """Return whether the text has the last word of a type's name, as `old_carts` has for `Cart`."""
    return any(
        {word, f"{word}s"}.intersection(code_words(text)) for word in code_words(type_name)[-1:]
    )


def _family(module: Module) -> str:
    return _FAMILIES.get(module.language, module.language)
