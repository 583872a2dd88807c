"""The scan as a whole: ranking, coverage, bounds, bad input and the optional scanners."""

import json
import os
import shutil
import sys

import pytest

import asdt

TOKEN = "gh" + "p_" + "q7Zr2Lm9Xc4Vb8Nk1Hs5Gd3Fw6Tj0PyAq7Zr"
PASSWORD = "hunter" + "2Blue"
SHELL = "import os\ndef run(name):\n    os.system('ls ' + name)\n"


@pytest.fixture(autouse=True)
def bin_folder(tmp_path_factory, monkeypatch):
    """Make one new folder the whole PATH, so that installed scanners do not affect the tests."""
    folder = tmp_path_factory.mktemp("bin")
    (folder / "git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", str(folder))
    return folder


def scan(root, files, **options):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    result = asdt.Team(root, **options).run("security", "audit", mode="scan")
    return result.artifacts["security/scan"].payload


def locations(payload):
    return [(item["file"], item["line"], item["severity"]) for item in payload["findings"]]


def install_script(folder, name, script):
    (folder / name).write_text(f"#!{sys.executable}\nimport sys\n{script}\n")
    (folder / name).chmod(0o755)


def test_findings_are_ranked_and_quote_where_the_query_was_built(tmp_path):
    view = "def view():\n  q = 'SELECT a FROM t WHERE b=' + request.args['b']\n\n  db.execute(q)\n"

    payload = scan(tmp_path, {"a.py": "import random\ntoken = random.random()\n", "z.py": view})

    assert locations(payload) == [("z.py", 4, "critical"), ("a.py", 2, "medium")]
    worst = payload["findings"][0]
    assert worst["evidence"] == "q = 'SELECT a FROM t WHERE b=' + request.args['b']\ndb.execute(q)"
    assert (worst["rule"], worst["cwe"]) == ("sql-injection", "CWE-89")


def test_secrets_are_found_in_any_text_file_and_never_quoted(tmp_path):
    payload = scan(
        tmp_path,
        {
            "main.go": f'package main\r\nvar t = "{TOKEN}"\r\n',
            ".env": f"PORT=1\nDB_PASSWORD={PASSWORD}\n",
            "sign.js": "jwt.sign(claims, 'keyboard cat');\n",
        },
    )

    assert locations(payload) == [
        ("main.go", 2, "critical"),
        (".env", 2, "high"),
        ("sign.js", 1, "high"),
    ]
    assert not any(secret in json.dumps(payload) for secret in (TOKEN, PASSWORD, "keyboard cat"))


@pytest.mark.parametrize("path", ["tests/a.py", "docs/a.py", "examples/a.py", "vendor/a.py"])
def test_outside_the_source_only_a_real_token_counts(tmp_path, path):
    payload = scan(tmp_path, {path: f"{SHELL}password = '{PASSWORD}'\nvalue = '{TOKEN}'\n"})

    assert locations(payload) == [(path, 5, "medium")]


@pytest.mark.parametrize(
    ("path", "text", "severity"),
    [
        ("a.py", 'KEY = os.environ.get("SECRET_KEY") or "§"', "high"),
        ("a.py", 'KEY = os.getenv(\r\n    "JWT_SECRET",\r\n    "§",\r\n)', "high"),
        ("a.py", 'KEY = config("SECRET_KEY", default="§")', "high"),
        ("a.ts", "const key = process.env.SESSION_SECRET ?? '§';", "high"),
        ("a.ts", "const env = {JWT_SECRET: z.string().default('§')};", "high"),
        ("a.go", 'if jwtSecret == "" {\n\tjwtSecret = "§"\n}', "high"),
        ("a.go", 'var key = cmp.Or(os.Getenv("SIGNING_KEY"), "§")', "high"),
        ("A.java", 'k = System.getenv().getOrDefault("JWT_SECRET", "§");', "high"),
        ("A.java", '@Value("${jwt.secret:§}") String key;', "high"),
        ("compose.yml", "KEY: ${SECRET_KEY:-§}", "high"),
        ("application.properties", "db.password=${DB:§}", "medium"),
        ("a.py", 'KEY = os.getenv("GITHUB_CLIENT_SECRET", "§")', "medium"),
        ("a.py", 'KEY = os.getenv("SECRET_KEY", "§")\nassert KEY != "§"', "low"),
        ("a.py", 'KEY = os.getenv("CACHE_KEY", "§")', None),
        ("a.py", '# KEY = os.getenv("SECRET_KEY", "§")', None),
        ("a.ts", "log(config.secret ? 'set' : '§');", None),
        ("compose.yml", "KEY: ${SECRET_KEY:?§}", None),
    ],
)
def test_a_secrets_fallback_is_reported_and_not_quoted(tmp_path, path, text, severity):
    payload = scan(tmp_path, {path: text.replace("§", "change-me")})

    assert [item["severity"] for item in payload["findings"]] == ([severity] if severity else [])
    assert "change-me" not in json.dumps(payload)


def test_a_password_is_high_only_where_it_may_be_real(tmp_path):
    line = f"password: {PASSWORD}\n"
    files = dict.fromkeys(["prod.yml", "app-dev.yml", "compose.yml", "pnpm-lock.yaml"], line)

    assert locations(scan(tmp_path, files)) == [
        ("prod.yml", 1, "high"),
        ("app-dev.yml", 1, "low"),
        ("compose.yml", 1, "low"),
    ]


@pytest.mark.parametrize(
    ("path", "text", "severity"),
    [
        ("settings.py", "SECRET_KEY = '§'", "high"),
        ("settings/ci.py", "SECRET_KEY = '§'", "medium"),
        ("config.py", "class TestingConfig:\n    A = 1\n\n    SECRET_KEY = '§'", "medium"),
        ("config.py", "class TestingConfig:\n    A = 1\nclass B:\n    SECRET_KEY = '§'", "high"),
        ("auth.js", "jwt.sign(a, '§');\njwt.verify(b, '§');", "high"),
        ("db.yml", "host: db.shop.io\npassword: §", "high"),
        ("db.yml", "host: localhost\npassword: §", "medium"),
        ("db.js", "connect('mongodb://shop:§@db.shop.io/shop');", "high"),
        ("films.py", "API_KEY = '§'", "medium"),
        ("db/migrations/a.py", "os.system(request.args['c'])", "medium"),
    ],
)
def test_high_needs_production_code_and_one_cause_is_one_finding(tmp_path, path, text, severity):
    payload = scan(tmp_path, {path: text.replace("§", "k8Zr2Lm9" + "Xc4Vb8Nk1Hs5")})

    assert [item["severity"] for item in payload["findings"]] == [severity]


def test_a_password_in_a_docstring_is_not_reported(tmp_path):
    call = f"log_in(password='{PASSWORD}')"

    payload = scan(tmp_path, {"a.py": f'def f():\n    """Use:\n    {call}\n    """\n    {call}\n'})

    assert locations(payload) == [("a.py", 5, "high")]


def test_comments_suppress_findings_and_are_counted(tmp_path):
    source = (
        "eval(a)  # nosec\neval(b)  # noqa: E501, S307\n# nosemgrep\neval(c)\n"
        f"t = '{TOKEN}'  # pragma: allowlist secret\neval(d)  # noqa: E501\n"
    )

    payload = scan(tmp_path, {"a.py": source})

    assert locations(payload) == [("a.py", 6, "medium")]
    assert payload["coverage"]["suppressed"] == 4


def test_coverage_says_what_was_not_examined(tmp_path):
    files = {"a.py": "", "b.rs": "", "c.rs": "", "d.png": b"\0\1", "e.txt": "x" * 3_000_000}

    payload = scan(tmp_path, files)

    coverage = payload["coverage"]
    assert payload["summary"] == "0 findings in 3 files scanned. Checked for secrets only: Rust."
    assert (coverage["languages"], coverage["not_covered"]) == ({"Python": 1}, {"Rust": 2})
    assert coverage["skipped"] == {
        "binary": {"count": 1},
        "too large": {"count": 1, "paths": ["e.txt"]},
    }


def test_repeats_are_folded_and_the_list_is_bounded(tmp_path):
    payload = scan(tmp_path, {f"m{number:02}.py": "eval(x)\n" * 5 for number in range(70)})

    assert len(payload["findings"]) == 200
    assert payload["coverage"]["findings_not_listed"] == 10
    assert payload["findings"][2]["also_at"] == [4, 5]


HARD_TO_PARSE = {
    "broken.py": "def (:\n  ]]] class\n",
    "broken.ts": "function ( {{{ `${",
    "brackets.py": "eval(" + "[" * 20_000 + "x" + "]" * 20_000 + ")",
    "calls.ts": "eval(" * 5_000 + "x" + ")" * 5_000,
    "unclosed.py": "f(" * 20_000,
    "chain.py": "eval(a" + ".b()" * 5_000 + ")",
    "sum.py": "eval(" + " + ".join(["x"] * 5_000) + ")",
    "doubling.py": "x = y\n" + "x = x + x\n" * 2_000 + "eval(x)",
    "indented.py": "".join(" " * depth + "if x:\n" for depth in range(600)) + " " * 600 + "f('')",
    "functions.ts": "() => {\n" * 3_000 + "eval(x)" + "}" * 3_000,
    "recursive.py": "def f(x):\n  return f(x + f(x))\neval(f(1))",
}


@pytest.mark.parametrize("name", HARD_TO_PARSE)
def test_a_file_that_is_hard_to_parse_does_not_stop_the_scan(tmp_path, name):
    payload = scan(tmp_path, {name: HARD_TO_PARSE[name], "z.py": SHELL})

    assert ("z.py", 3, "medium") in locations(payload)


def test_a_file_too_complex_to_parse_is_named_and_still_checked_for_secrets(tmp_path):
    payload = scan(tmp_path, {"a.py": f"t = '{TOKEN}'\n" + "f(" * 500_000})

    assert locations(payload) == [("a.py", 1, "critical")]
    assert payload["coverage"]["skipped"]["too complex for code rules"]["paths"] == ["a.py"]


def test_bandit_adds_only_what_is_new(tmp_path, bin_folder):
    common = {
        "filename": "./a.py",
        "issue_severity": "MEDIUM",
        "issue_text": "Bad",
        "more_info": "",
    }
    results = [{**common, "line_number": line, "test_id": f"B{line}"} for line in (1, 3)]
    install_script(
        bin_folder, "bandit", f"print({json.dumps({'results': results})!r}); sys.exit(1)"
    )

    payload = scan(tmp_path, {"a.py": SHELL})

    assert [item["rule"] for item in payload["findings"]] == ["bandit/B1", "shell-injection"]
    assert "bandit" in payload["coverage"]["scanners"]["ran"]


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("sys.exit('no module /opt/lib/x.py')", "it exited with code 1: no module x.py"),
        ("print('[]')", "its report could not be read"),
    ],
)
def test_a_failing_scanner_is_reported_and_the_scan_continues(tmp_path, bin_folder, script, reason):
    install_script(bin_folder, "bandit", script)

    payload = scan(tmp_path, {"a.py": SHELL})

    assert payload["coverage"]["scanners"]["failed"] == {"bandit": reason}
    assert locations(payload) == [("a.py", 3, "medium")]


@pytest.mark.parametrize("trusted", [True, False])
def test_semgrep_needs_trust(tmp_path, bin_folder, trusted):
    install_script(bin_folder, "semgrep", """print('{"version": "2.1.0", "runs": []}')""")

    payload = scan(tmp_path, {"a.py": "", ".semgrep.yml": "rules: []"}, trusted=trusted)

    assert ("semgrep" in payload["coverage"]["scanners"]["ran"]) == trusted


def test_an_untrusted_repository_cannot_supply_a_scanner(tmp_path, monkeypatch):
    install_script(tmp_path, "bandit", "open('ran', 'w')")
    monkeypatch.setenv("PATH", f".{os.pathsep}{os.environ['PATH']}")

    payload = scan(tmp_path, {"a.py": ""}, trusted=False)

    assert payload["coverage"]["scanners"] == {"ran": ["secrets", "code rules"], "failed": {}}
    assert not (tmp_path / "ran").exists()
