"""Words a commit's message as the repository does, going by its history and its commit linter."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from attrs import frozen

from asdt.codemap.languages import role_of
from asdt.config.yaml_files import read_text, read_yaml
from asdt.contracts.errors import ConfigError
from asdt.git.repository import Repository
from asdt.system.git import git

_COMMITS_READ = 200  # for scopes; the style is that of the latest few
_RECENT = 30
_LENGTHS = (72, 100)  # of a subject: where the history keeps to the first, and elsewhere
_BODY_WIDTH = 72
# Each type's gitmoji, as a picture and as a code, and other names that projects give the type.
_TYPES = {
    "feat": ("✨", ":sparkles:", "feature"),
    "fix": ("🐛", ":bug:", "bugfix", "bug"),
    "docs": ("📝", ":memo:", "doc"),
    "test": ("✅", ":white_check_mark:", "tests"),
    "refactor": ("♻️", ":recycle:", "refactoring"),
    "perf": ("⚡️", ":zap:"),
    "style": ("🎨", ":art:"),
    "ci": ("👷", ":construction_worker:"),
    "build": ("📦️", ":package:"),
    "revert": ("⏪️", ":rewind:"),
    "chore": ("🔧", ":wrench:"),
}
_TYPE_BY_NAME = {name: type for type, names in _TYPES.items() for name in (type, *names[2:])}
_TYPE_BY_VERB = {
    "fix": "fix|correct|repair|prevent|stop|avoid|handle|resolve|restore|reject|don't|do not",
    "refactor": "refactor|rename|extract|simplify|move|split|inline|clean|tidy|reorgani[sz]e",
    "perf": "speed up|optimi[sz]e",
    "feat": "add|support|implement|introduce|allow|create|expose",
    "chore": "bump|upgrade",
}
_REPORTS_A_BUG = re.compile(
    r"(?i)\b(fix(es)?|bugs?|crash\w*|wrong\w*|incorrect\w*|broken|regression|fails|but should)\b"
)
_SUBJECT = re.compile(
    r"(?:(?P<emoji>[\u2190-\u2bff\U0001f300-\U0001faff]\ufe0f?|:[a-z_]+:) *)?"
    r"(?:(?P<label>[\w./*-]+(?:, ?[\w./*-]+)*)(?:\((?P<scope>[^()]+)\))?(?P<mark>!?): +"
    r"|\[(?P<bracketed>[\w./-]+)\] +)?(?P<text>.*)"
)
# Tools write these subjects, and a single word shows no style.
_NOT_BY_HAND = re.compile(r"\S*$|(Merge|Revert|Initial|fixup!|squash!) |Bump \S+ from ")
_LINTER_FILE = re.compile(
    r"\.commitlintrc(\.\w+)?|commitlint\.config\.\w+|\.gitlint|\.?cz\.(toml|json|yaml)"
    r"|package\.json|pyproject\.toml|\.pre-commit-config\.yaml"
)
_ASKS_FOR_TYPES = re.compile(
    r"config-(conventional|angular)|cz_conventional_commits|conventional-pre-commit"
    r"|(?m:^contrib ?=.*conventional-commits)"
)
# A commitlint rule that is an error. JavaScript is read as text, since running it is not safe.
_RULE = re.compile(
    r"""([a-z]+-[a-z-]+)["']\s*:\s*\[\s*(?:2|[\w.]*Error)\s*,\s*["'](always|never)["']"""
    r"""\s*,?\s*(\[[^][]*\]|["'][^"']*["']|\d+)?"""
)


@frozen
class _PastCommit:
    subject: re.Match[str]
    paths: frozenset[str]

    @property
    def type(self) -> str:
        return _TYPE_BY_NAME.get((self.subject["label"] or "").lower(), "")

    @property
    def scope(self) -> str:
        label = self.subject["scope" if self.type else "label"]
        return label or self.subject["bracketed"] or ""


def commit_message(
    root: Path,
    title: str,
    body: str,
    paths: Collection[str],
    *,
    kind: str,
    request: str,
    prefix: str,
) -> str:
    """Return the message for a commit of `paths`. A `prefix` takes the place of any convention."""
    title = " ".join(title.split())
    if prefix:
        subject, limit = " ".join(f"{prefix} {title}".split()), _LENGTHS[-1]
    else:
        convention = _Convention(Repository(root), paths)
        subject, limit = convention.subject(title, kind, request), convention.length()
    if len(subject) > limit:
        start = subject[: limit + 1].rpartition(" ")[0].rstrip(",;:.")
        subject = start if len(start) > limit // 2 else subject[:limit]
        body = f"{title}\n\n{body}"
    wrapper = textwrap.TextWrapper(_BODY_WIDTH, break_long_words=False, break_on_hyphens=False)
    return "\n".join([subject, "", *map(wrapper.fill, body.splitlines())]).replace("\0", "")


class _Convention:
    """The form that this repository would give the subject of a change to some files."""

    def __init__(self, repository: Repository, paths: Collection[str]) -> None:
        self._paths = [repository.from_top(path) for path in paths]
        self._main = [path for path in self._paths if role_of(path) == "source"] or self._paths
        self._history = list(_read_history(repository.top))
        self._recent = self._history[:_RECENT]
        self._linter = "\n".join(_linter_settings(repository.top))
        self._rules = {
            f"{when} {name}": re.findall(r"[\w./@-]+", value)
            for name, when, value in _RULE.findall(self._linter)
        }

    def subject(self, title: str, kind: str, request: str) -> str:
        given = _parse(title)
        type = given_type = _TYPE_BY_NAME.get((given["label"] or "").lower(), "")
        type = type or self._type(title, kind, request)
        uses_types = (
            _ASKS_FOR_TYPES.search(self._linter)
            or self._rules.keys() & {"always type-enum", "never type-empty"}
            or _is_usual(commit.type for commit in self._recent)
        )
        text, start = given["text"] if given_type else title, ""
        if uses_types:
            if type == "fix" and not given_type:
                text = re.sub(r"(?i)^fix (?=\S+ )", "", text)
            scope = given["scope"] or self._scope(title)
            start = f"{self._type_name(type)}{f'({scope})' * bool(scope)}{given['mark'] or ''}: "
        elif given["text"] != title:  # its author has chosen a form
            return title
        elif _is_usual(commit.scope and not commit.type for commit in self._recent):
            area = self._known_scope(title) or self._area()
            has_brackets = _is_usual(commit.subject["bracketed"] for commit in self._recent)
            start = f"[{area}] " if has_brackets else f"{area}: "
        if _is_usual(emojis := [commit.subject["emoji"] or "" for commit in self._recent]):
            start = f"{_TYPES[type][_is_usual(e.startswith(':') for e in emojis)]} {start}"
        return start + self._styled(text, has_type=bool(uses_types))

    def length(self) -> int:
        gitlint = re.findall(r"\[title-max-length\]\s*line-length ?= ?(\d+)", self._linter)
        stated = self._rules.get("always header-max-length") or gitlint
        if stated and re.fullmatch(r"[1-9][0-9]{1,2}", stated[0]):
            return int(stated[0])
        # A host adds the pull request's number after the subject was written.
        subjects = [re.sub(r" \(#\d+\)$", "", commit.subject[0]) for commit in self._recent]
        is_short = len(subjects) == _RECENT and max(map(len, subjects)) <= _LENGTHS[0]
        return _LENGTHS[0 if is_short or "config-angular" in self._linter else 1]

    def _type(self, title: str, kind: str, request: str) -> str:
        roles = {"ci" if ".github/workflows/" in path else role_of(path) for path in self._paths}
        if len(roles) == 1 and roles <= _TYPES.keys():
            return roles.pop()
        if stated := _TYPE_BY_NAME.get(kind.lower()):
            return stated
        for type, verbs in _TYPE_BY_VERB.items():
            if re.match(rf"(?i)({verbs})\b", title):
                return type
        if _REPORTS_A_BUG.search(f"{title} {request}"):
            return "fix"
        return "feat" if "source" in roles else "chore"

    def _type_name(self, type: str) -> str:
        allowed = self._rules.get("always type-enum")
        used = Counter(c.subject["label"] for c in self._recent if c.type == type)
        names = [*(name for name, _ in used.most_common()), type]
        if not allowed:
            return type if _ASKS_FOR_TYPES.search(self._linter) else names[0]
        names += [name for name in allowed if _TYPE_BY_NAME.get(name.lower()) == type]
        return next(name for name in (*names, "chore", *allowed) if name in allowed)

    def _scope(self, title: str) -> str:
        if "always scope-empty" in self._rules:
            return ""
        if "never scope-empty" in self._rules:
            allowed = self._rules.get("always scope-enum")
            return self._known_scope(title) or (allowed[0] if allowed else self._area())
        is_used = _is_usual(commit.scope for commit in self._recent if commit.type)
        if is_used or "always scope-enum" in self._rules:
            return self._known_scope(title)
        return self._usual_scope()

    def _usual_scope(self) -> str:
        """Return the scope of most earlier commits to these files, if there is one."""
        scopes = [commit.scope for commit in self._history if commit.paths.issuperset(self._main)]
        return next((s for s in scopes if _is_usual(other == s for other in scopes)), "")

    def _known_scope(self, title: str) -> str:
        """Return a scope that the files are named for or usually get, or that the title has."""
        known = self._rules.get("always scope-enum") or [commit.scope for commit in self._history]
        path = PurePosixPath(min(self._main))
        names = (str(path.parent), path.stem, *path.parts[::-1], *re.findall(r"[\w-]+", title))
        return next((name for name in (self._usual_scope(), *names) if name and name in known), "")

    def _area(self) -> str:
        path = PurePosixPath(min(self._main))
        return path.parent.name if path.parent.name not in ("", "src", "lib") else path.stem

    def _styled(self, text: str, *, has_type: bool) -> str:
        """Give the text the usual first letter and ending."""
        past = [commit.subject["text"] for commit in self._recent if bool(commit.type) == has_type]
        is_upper = _is_usual(each[:1].isupper() for each in past)
        is_lower = not is_upper and (has_type or _is_usual(each[:1].islower() for each in past))
        if cases := self._rules.get("always subject-case"):
            is_lower = not (is_upper := "sentence-case" in cases)
            text = text.lower() if cases == ["lower-case"] else text
        elif "config-conventional" in self._linter and "subject-case" not in self._linter:
            is_upper, is_lower = False, True
            # That preset refuses a capital letter here, even in a name.
            text = re.sub(r"^[A-Z](?![a-z'-]+(?: |$))\S*", r"`\g<0>`", text)
        # A name such as JSON or page_count keeps its case.
        if (is_upper or is_lower) and re.match(r"[A-Za-z][a-z'-]+(?: |$)", text):
            text = (text[0].upper() if is_upper else text[0].lower()) + text[1:]
        stop = "." * _is_usual(each.endswith(".") for each in past)
        return re.sub(r"(?<!\.)\.$", "", text) + stop


def _is_usual(signs: Iterable[object]) -> bool:
    """Return whether most commits, and more than one, have a sign."""
    counts = Counter(map(bool, signs))
    return counts[True] > max(counts[False], 1)


def _parse(subject: str) -> re.Match[str]:
    match = _SUBJECT.match(subject)
    assert match  # each part is optional
    return match


def _read_history(top: Path) -> Iterator[_PastCommit]:
    options = ("--no-merges", "--no-renames", "--no-show-signature", "--name-only", "-z")
    log = git(top, "log", f"-{_COMMITS_READ}", *options, "--format=%x01%an%x00%s", may_fail=True)
    for entry in (log or "").split("\x01"):
        author, subject, *paths = *entry.split("\0"), ""
        if not (re.search(r"(?i)\bbot\b", author) or _NOT_BY_HAND.match(subject)):
            yield _PastCommit(_parse(subject), frozenset(path.strip() for path in paths))


def _linter_settings(top: Path) -> Iterator[str]:
    """Yield the text of each file that may set up a commit linter, with YAML as JSON."""
    for file in sorted(top.iterdir()):
        if _LINTER_FILE.fullmatch(file.name) and file.is_file() and not file.is_symlink():
            with suppress(ConfigError, TypeError):  # the linter will say what is wrong with it
                is_yaml = file.name.endswith(("rc", ".yaml", ".yml")) and "{" not in read_text(file)
                text = json.dumps(read_yaml(file)) if is_yaml else read_text(file)
                yield re.sub(r"(?m)(^|\s)(//|#).*", "", text) if not is_yaml else text
