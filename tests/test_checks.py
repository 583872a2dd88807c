import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from asdt.checks.browser import find_chromium
from asdt.checks.failures import error_signature, error_summary
from asdt.checks.permitted_commands import is_permitted
from asdt.checks.run import check_problem, describe_check, run_check, why_unavailable
from asdt.contracts.assignments import Check
from asdt.contracts.settings import VerificationSettings
from asdt.system.command_runner import CommandRunner

APP = """
import os, sys, time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

OTHER = os.environ.get("OTHER", "")
PAGES = {
    "/form": f'''<input id=who name=who><p hidden>secret</p><p id=out></p>
        <style>#out {{ text-transform: uppercase }}</style>
        <select id=word><option>Bye<option>Hello</select>
        <img src="http://{OTHER}/a.png"><img src="/away">
        <script>new WebSocket("ws://{OTHER}")</script>
        <button onclick="out.innerText = `${{word.value}} ${{who.value}}`">Go</button>''',
    "/escaped": "<p>Can&#39;t be blank</p>",
    "/broken": "<p>Fine</p><script>missing()</script>",
}

class Handler(BaseHTTPRequestHandler):
    def answer(self, status, text="", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        if self.path in PAGES:
            self.answer(200, PAGES[self.path], Content_Type="text/html")
        elif self.path == "/away":
            self.answer(302, Location=f"http://{OTHER}/")
        elif self.path == "/named":
            self.answer(302, Location=f"http://localhost:{os.environ['PORT']}/new")
        elif self.path == "/old":
            self.answer(302, Location="/new", Set_Cookie="seen=1")
        elif self.path in ("/endless", "/slow"):
            self.answer(200)
            while True:
                self.wfile.write(b"x" * 100_000 if self.path == "/endless" else b"x")
                time.sleep(0.001)
        else:
            status = 404 if self.path == "/gone" else 200
            self.answer(status, f"{self.path} {self.headers['Cookie']}")

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.answer(201, body, Content_Type=self.headers["Content-Type"])

ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
"""
SERVE = f"'{sys.executable}' -S app.py"


@pytest.fixture
def other_server():
    """A listening socket that a check must never connect to."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


@pytest.fixture
def run(tmp_path, other_server):
    (tmp_path / "app.py").write_text(APP)
    env = {"PATH": "/usr/bin:/bin", "OTHER": f"127.0.0.1:{other_server.getsockname()[1]}"}

    def run(kind="http", settings=None, timeout=60, **fields):
        settings = VerificationSettings(**{"serve": SERVE, **(settings or {})})
        return run_check(
            Check(kind=kind, **fields), CommandRunner(tmp_path, env), settings, timeout=timeout
        )

    return run


def was_reached(listener):
    try:
        listener.accept()[0].close()
    except BlockingIOError:
        return False
    return True


def test_a_command_check_gives_the_commands_result(run):
    result = run("command", command="ls; exit 3")
    assert (result.exit_code, result.stdout) == (3, "app.py\n")


def test_a_request_passes_whatever_the_spacing_of_its_json(run):
    body = json.dumps({"name": "é"}, ensure_ascii=False)
    assert run(path="/", method="post", body=body, status=201, expect='"name":"é"').exit_code == 0


def test_html_and_json_escapes_in_a_response_are_decoded(run):
    assert run(path="/escaped", expect="Can't be blank").exit_code == 0
    body = json.dumps({"name": "Café"})
    assert run(path="/", method="POST", body=body, status=201, expect="Café").exit_code == 0


def test_a_server_given_as_localhost_may_redirect_to_that_name(run):
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"http://localhost:{free.getsockname()[1]}"
    assert run(settings={"url": url}, path="/named", expect="/new").exit_code == 0


def test_a_failed_request_says_what_was_expected_and_seen_with_the_log(run):
    first, second = run(path="/gone"), run(path="/gone")
    assert first.exit_code == 1
    assert "expected status 200, but got 404" in error_summary(first.stdout + first.stderr)
    assert '"GET /gone HTTP/1.1" 404' in first.stderr
    assert error_signature(first.stdout + first.stderr) == error_signature(
        second.stdout + second.stderr
    )


def test_a_path_is_escaped_and_no_proxy_is_used(run, other_server, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{other_server.getsockname()[1]}")
    assert run(path="/a b/é?q=1 HTTP/1.0", expect="/a%20b/%C3%A9?q=1%20HTTP/1.0").exit_code == 0
    assert not was_reached(other_server)


def test_a_redirect_is_followed_only_on_the_same_server(run, other_server):
    assert run(path="/old", expect="/new seen=1").exit_code == 0
    assert run(path="/old", status=302, expect="/new").exit_code == 0
    assert "but got 302" in run(path="/away").stdout
    assert not was_reached(other_server)


def test_a_response_is_bounded_in_size_and_time(run):
    result = run(path="/endless", expect="y")
    assert "first 2,000,000 bytes" in result.stdout
    assert len(result.stdout) < 2_000
    assert run(path="/slow", timeout=0.5).timed_out


def test_the_server_and_its_children_are_stopped(run, tmp_path):
    assert run(path="/", settings={"serve": f"echo $PORT > port; {SERVE} & wait"}).exit_code == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", int((tmp_path / "port").read_text())))


def test_a_server_that_exits_or_never_listens_is_explained(run):
    result = run(path="/", settings={"serve": "echo no database >&2; exit 4"})
    assert "exited with code 4" in result.stdout
    assert "no database" in result.stderr
    assert "$PORT" in run(path="/", settings={"serve": "sleep 60", "startup_timeout": 0.1}).stdout


def test_a_fixed_port_is_refused_while_taken_and_shared_in_turn_when_free(run, other_server):
    settings = {"url": f"http://127.0.0.1:{other_server.getsockname()[1]}"}
    assert "something else already answers" in run(path="/", settings=settings).stdout
    other_server.close()
    with ThreadPoolExecutor() as pool:
        results = pool.map(lambda _: run(path="/", settings=settings).exit_code, range(2))
        assert list(results) == [0, 0]


@pytest.mark.parametrize(
    "url",
    ["http://app.invalid:80", "http://localhost:80@app.invalid", "http://localhost:99999", "3000"],
)
def test_an_address_that_is_not_loopback_is_refused(url):
    settings = VerificationSettings(serve="true", url=url)
    assert "http://localhost:PORT" in why_unavailable(Check(kind="http", path="/"), settings)


def test_a_missing_requirement_is_named_with_its_fix(monkeypatch):
    check, settings = Check(kind="browser"), VerificationSettings(serve="true")
    assert "verification.serve" in why_unavailable(check, VerificationSettings())
    assert why_unavailable(Check(kind="command"), VerificationSettings()) == ""
    monkeypatch.setenv("PATH", "")
    assert "Chromium" in why_unavailable(check, settings)
    monkeypatch.setitem(sys.modules, "playwright", None)
    assert "asdt[browser]" in why_unavailable(check, settings)


@pytest.mark.skipif(not find_chromium(), reason="there is no Chromium on the PATH")
def test_a_browser_acts_stays_on_the_server_and_fails_on_a_page_error(run, other_server):
    actions = ('fill input[name = "who"] = a = b', "fill #word = Hello", "click text=Go")
    with ThreadPoolExecutor() as pool:
        good = pool.submit(run, "browser", path="/form", actions=actions, expect="Hello a = b")
        broken = pool.submit(run, "browser", path="/broken", expect="Fine")
    assert good.result().exit_code == 0, good.result()
    assert "missing is not defined" in broken.result().stdout
    assert not was_reached(other_server)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"kind": "command"}, "`command`"),
        ({"kind": "manual"}, "`expect`"),
        ({"kind": "http"}, "`path`"),
        ({"kind": "http", "path": "//app.invalid/"}, "`path`"),
        ({"kind": "http", "path": "@app.invalid/"}, "`path`"),
        ({"kind": "http", "path": "/a\r\nHost: b"}, "`path`"),
        ({"kind": "http", "path": "/", "method": "GET /x"}, "`method`"),
        ({"kind": "http", "path": "/", "status": 0}, "`status`"),
        ({"kind": "browser", "path": "/"}, "`expect`"),
        ({"kind": "browser", "path": "/", "actions": ("fill #a",)}, "'fill #a'"),
    ],
)
def test_an_invalid_check_is_explained(fields, expected):
    assert expected in check_problem(Check(**fields))


def test_a_description_is_one_line_that_hides_nothing():
    assert describe_check(Check(kind="command", command="a\nb\x1b[2K")) == r"a\nb\x1b[2K"
    assert describe_check(Check(kind="http", path="/a", expect="ok")) == "GET /a gives 200 and 'ok'"


PERMITTED = ["pytest -q", "cd web && npm test", "go test", "cargo test", "make test", "tox *"]
PERMITTED += ["python -m unittest", "ruff check . | tee log", "python", ""]


@pytest.mark.parametrize(
    "command",
    [
        "ruff check . | tee log",
        "pytest -q tests",
        "pytest -q -x tests/test_a.py::TestA::test_b[1-2] 'tests/test_a.py::test_c[a b]'",
        'pytest -q -k "reset and not slow" --tb=short',
        "cd web && npm test -- src/a.test.ts -t 'adds up'",
        "go test ./store/... -run '^TestA$'",
        "cargo test parser::empty -- --exact",
        "python -m unittest tests.test_a.Case",
        "tox -e py311 --recreate",
    ],
)
def test_a_permitted_command_may_be_narrowed_to_some_tests(command):
    assert is_permitted(command, PERMITTED)


@pytest.mark.parametrize(
    "command",
    [
        *(f"pytest -q {rest}" for rest in ("; ls", "&& ls", "tests\nls", "$(ls)", '"`ls`"', "> a")),
        *(f"pytest -q {rest}" for rest in ("-p plugin", "-c a.ini", "--basetemp=tests", "-qp a")),
        *(f"pytest -q {rest}" for rest in ("@tests/a", "-k @a", "-k", "tests/*", "'tests", "''")),
        *(f"pytest -q {rest}" for rest in ("../tests", "tests/../..", "/tests/a.py", "setup.py")),
        *("pytest -qq", "pytest", "make test deploy", "make test -t", "make test A=tests/a"),
        *("go test -exec a", "python -m unittest os.abort", "python -m pip", "tox; ls", "toxic"),
        *("ruff check . | tee log tests/test_a.py", "tests/run.sh", ""),
    ],
)
def test_anything_else_is_not_permitted(command):
    assert not is_permitted(command, PERMITTED)


def test_a_lone_star_permits_everything():
    assert is_permitted("ls | wc", ["*"])
