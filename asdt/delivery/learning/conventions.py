"""The choices on which codebases differ, by a file's ending.

Each topic lists its rival ways, as a statement and what a line that follows it looks like. What an
expression captures fills the statement, so each name is a way of its own. An empty statement is a
rival that is not worth saying, and `<folder>` stands for the folder's own name.
"""

Alternatives = dict[str, str]

_PYTHON: dict[str, Alternatives] = {
    "tests": {
        "tests are plain functions": r"^(?:async )?def test_\w+\(",
        "tests are methods of `unittest` cases": r"^class \w+\([\w., ]*TestCase\):",
        "tests are grouped in plain `Test` classes": r"^class Test\w+:",
    },
    "cases": {"several cases of a test go in `parametrize`": r"^\s*@pytest\.mark\.parametrize\b"},
    "doubles": {
        "tests replace things with `monkeypatch`": r"^\s+monkeypatch\.set(?:attr|env|item)\(",
        "tests replace things with `mock.patch`": r"^\s*(?:@|with )(?:\w+\.)*patch[.(]",
    },
    "errors": {
        "errors are raised as `{}`": r"^\s+raise ((?:\w+\.)*(?!NotImplementedError)[A-Z]\w+)\("
    },
    "exceptions": {
        "exception classes derive from `{}`": r"^class \w+\(((?:\w+\.)*\w+(?:Error|Exception))\)"
    },
    "records": {
        "records are dataclasses": r"^@(?:dataclasses\.)?dataclass\b",
        "records are attrs classes": r"^@(?:attrs?\.\w+|frozen|define)\b",
        "records derive from `{}`": r"^class \w+\((?:\w+\.)?(BaseModel|NamedTuple|Model|Schema)\)",
    },
    "routes": {
        "handlers are registered with decorators": r"^@\w+\.(?:route|get|post|put|delete)\("
    },
    "logging": {"a module logs through its own `{}`": r"^(\w+) = \w+\.get_?[Ll]ogger\("},
    "annotations": {
        "functions have type annotations": r"^\s*(?:async )?def \w+\(.*\) -> .+:$",
        "": r"^\s*(?:async )?def (?!__init__)\w+\([^:]*\):$",
    },
    "docstrings": {
        "docstrings describe arguments with `:param`": r"^\s+:param \w+",
        "docstrings describe arguments under `Args:`": r"^\s+Args:$",
        "docstrings describe arguments under `Parameters`": r"^\s+Parameters$",
    },
    "siblings": {
        "siblings are imported by relative paths": r"^from \.+[\w.]* import ",
        "": r"^from (?:\w+\.)*<folder>\b",
    },
}

_SCRIPT: dict[str, Alternatives] = {
    "modules": {
        "modules use `import` and `export`": r"^(?:import .+ from|export \w+) ",
        "modules use `require`": r"^(?:const|var|let) .+ = require\(",
    },
    "exports": {
        "a module has a default export": r"^export default ",
        "exports are named": r"^export (?:async )?(?:const|function|class) ",
    },
    "tests": {"a test is declared with `{}(...)`": r"^\s*(it|test)\(['\"`]"},
    "assertions": {"tests check with `{}`": r"^\s+(?:await )?(expect|assert|t)[.(]"},
    "errors": {"errors are thrown as `{}`": r"^\s+throw new ([A-Z]\w+)\("},
    "promises": {
        "promises are awaited": r"^\s+(?:(?:const|let) .+ = |return )?await ",
        "promises are chained with `.then`": r"^[^*/]*\.then\(",
    },
    "styles": {
        "styles come from CSS modules": r"^import \w+ from .+\.module\.s?css",
        "styles are styled components": r"^(?:export )?const \w+ = styled[.(]",
    },
}

_GO: dict[str, Alternatives] = {
    "errors": {
        "errors are wrapped with `%w`": r"^\s+return .*fmt\.Errorf\(.*%w",
        "errors are wrapped with `errors.Wrap`": r"^\s+return .*errors\.Wrapf?\(",
    },
    "tests": {"tests are tables of cases": r"^\s+\w+ := (?:\[\]|map\[string\])struct ?\{"},
    "assertions": {
        "tests check with testify": r"^\s+(?:assert|require)\.\w+\(t,",
        "tests report with `t.Error` and `t.Fatal`": r"^\s+t\.(?:Error|Fatal)f?\(",
    },
    "contexts": {"a context is the first parameter": r"^func .*\(ctx context\.Context"},
}

_RUST: dict[str, Alternatives] = {
    "errors": {"errors are built with `{}`": r"^use (anyhow|thiserror|snafu|eyre)::"},
    "tests": {"tests are in the file that they test": r"^#\[cfg\(test\)\]"},
    "logging": {"logging goes through `{}`": r"^use (tracing|log)::"},
}

TOPICS: dict[str, dict[str, Alternatives]] = {
    ".py": _PYTHON,
    ".go": _GO,
    ".rs": _RUST,
    **dict.fromkeys((".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx"), _SCRIPT),
}
