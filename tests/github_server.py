"""A stand-in for GitHub, with real bare repositories, that the real `gh` program talks to.

Use the `github` fixture. Each REST request and reply is checked against GitHub's OpenAPI
description, from npm's @octokit/openapi. That does not cover GraphQL.

gh's `http_unix_socket` setting sends all of its requests here, whatever host they name.
"""

import json
import os
import re
import shutil
import sys
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler
from itertools import count
from pathlib import Path
from socketserver import UnixStreamServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit

from helpers import Repo
from jsonschema import Draft4Validator

HOST = "github.localhost"
DUMMY_TOKEN = "dummy-4kq8zr1v7m2x"
DESCRIPTION = Path(
    os.environ.get("GITHUB_OPENAPI")
    or f"{sys.prefix}/node_modules/@octokit/openapi/generated/api.github.com.json"
)
MISSING = "" if shutil.which("gh") and DESCRIPTION.exists() else "needs gh and @octokit/openapi"
_REPOSITORY = "/repos/{owner}/{repo}"


@cache
def _description():
    def with_null(node):  # OpenAPI 3.0's way to allow null is not JSON Schema's
        return {"anyOf": [{"type": "null"}, node]} if node.get("nullable") is True else node

    return json.loads(DESCRIPTION.read_bytes(), object_hook=with_null)


def _resolve(node):
    while "$ref" in node:
        *_, kind, name = node["$ref"].split("/")
        node = _description()["components"][kind][name]
    return node


def _check(value, schema):
    Draft4Validator({"allOf": [schema], "components": _description()["components"]}).validate(value)


def _complete(schema, value=...):
    """Return `value` with every other field that the schema requires."""
    schema = _resolve(schema)
    if choices := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return value if value is None else _complete(choices[0 if value is ... else -1], value)
    if "properties" in schema:
        given = dict.fromkeys(schema.get("required", ()), ...) | ({} if value is ... else value)
        fields = schema["properties"]
        return {key: _complete(fields[key], given[key]) for key in given if key in fields}
    if isinstance(value, list):
        return [_complete(schema["items"], item) for item in value]
    if value is not ...:
        return value
    empty = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": [], "null": None}
    return schema["enum"][0] if "enum" in schema else empty.get(schema.get("type"), {})


class Refusal(Exception):
    def __init__(self, status, message="Not Found", **headers):
        self.status, self.body = status, {"message": message, "documentation_url": ""}
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}


class GitHub:
    """The repository acme/shop, which becomes `origin` of `repo`.

    `issues`, `pulls`, `comments`, `reviews`, `line_comments`, `check_runs` and `statuses` hold what
    the API would return. `requests` has each request, and `errors` what broke the description.
    """

    def __init__(self, repo, folder, socket):
        self.folder, self.user, self.writers = folder, "dev", {"dev", "maintainer"}
        self.issues, self.pulls, self.logs, self.resolved = {}, {}, {}, set()
        self.comments, self.reviews, self.line_comments = [], [], []
        self.check_runs, self.statuses, self.requests, self.errors = [], [], [], []
        self.page_size, self._faults, self._ids = 100, [], count(1_000)
        self.bare = self.add_repository("acme")
        self.connect(repo)
        repo.git("push", "-q", "origin", "main")
        self._server = UnixStreamServer(str(socket), _Handler)
        self._server.github = self
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def add_repository(self, owner):
        bare = Repo(self.folder / owner / "shop.git")
        bare.git("init", "-q", "--bare", "-b", "main")
        return bare

    def connect(self, repo):
        repo.git("config", f"url.{self.folder}/.insteadOf", f"https://{HOST}/")
        repo.git("remote", "add", "origin", f"https://{HOST}/acme/shop.git")

    def clone(self, folder):
        """Return another clone, on main."""
        repo = Repo(folder)
        repo.git("init", "-q", "-b", "main")
        self.connect(repo)
        repo.git("pull", "-q", "origin", "main")
        return repo

    def fail(self, pattern, refusal=None, *, times=1, before=None):
        """Refuse the next requests that match "METHOD path", or else do them and lose the reply.

        With `before`, call that instead, and then answer as usual.
        """
        self._faults += [(pattern, refusal, before)] * times

    @property
    def writes(self):
        return [
            each for each in self.requests if each.method != "GET" and "graphql" not in each.path
        ]

    def add_issue(self, title, body="", by="reporter"):
        number = len(self.issues) + len(self.pulls) + 1
        self.issues[number] = {"number": number, "title": title, **self._item(body, by)}
        return number

    def add_pull(self, head, title="A change", body="", by=None, base="main", draft=False):
        """Open a pull request from `head`, which is "owner:branch"."""
        number = len(self.issues) + len(self.pulls) + 1
        self.pulls[number] = pull = self._item(body, by) | {
            "number": number,
            "node_id": f"PR_{number}",
            "html_url": f"https://{HOST}/acme/shop/pull/{number}",
            "title": title,
            "state": "open",
            "draft": draft,
            "head": {"label": head, "ref": head.partition(":")[2]},
            "base": {"ref": base},
        }
        self.head_of(number)
        return pull

    def head_of(self, number):
        """Return a pull request's commit, after updating its ref as GitHub does on a push."""
        owner, _, branch = self.pulls[number]["head"]["label"].partition(":")
        ref = f"refs/pull/{number}/head"
        self.bare.git("fetch", "-q", self.folder / owner / "shop.git", f"+{branch}:{ref}")
        return self.bare.git("rev-parse", ref).decode().strip()

    def add_comment(self, number, body, by=None):
        self.comments.append(self._item(body, by, on=number))
        return self.comments[-1]

    def add_review(self, number, body, by=None, state="CHANGES_REQUESTED"):
        self.reviews.append(self._item(body, by, on=number, state=state))
        return self.reviews[-1]

    def add_line_comment(self, number, body, by=None, path="src/x.py", line=1, reply_to=None):
        fields = {"path": path, "original_line": line, "line": line}
        fields |= {"in_reply_to_id": reply_to} if reply_to else {}
        self.line_comments.append(self._item(body, by, on=number, **fields))
        return self.line_comments[-1]

    def _item(self, body, by, **fields):
        if len(body) > 65_536:
            raise Refusal(422, "Body is too long (maximum is 65536 characters)")
        id, user = next(self._ids), {"login": by or self.user}
        return {"id": id, "body": body, "user": user, "html_url": f"https://{HOST}/c/{id}"} | fields

    def answer(self, request):
        """Return the status, headers and body of the reply, or None if it is lost."""
        self.requests.append(request)
        line = f"{request.method} {request.path}"
        fault = next((each for each in self._faults if re.search(each[0], line)), None)
        if fault:
            self._faults.remove(fault)
        _, refusal, before = fault or (None, None, None)
        try:
            if before:
                before()
            if refusal:
                raise refusal
            reply = self._graphql(**request.body) if "graphql" in line else self._rest(request)
        except Refusal as error:
            # The description leaves out the errors that any request can get, such as rate limits.
            _check(error.body, {"$ref": "#/components/schemas/basic-error"})
            return error.status, error.headers, error.body
        return None if fault and not before else reply

    def _rest(self, request):
        if request.path.startswith("/log/"):  # where GitHub redirects to, outside its API
            return 200, {}, self.logs[int(request.path[5:])]
        for method, route in self._routes():
            template = route if route == "/user" else _REPOSITORY + route
            match = re.fullmatch(re.sub(r"{\w+}", "([^/]+)", template), request.path)
            if match and method == request.method:
                break
        else:
            raise AssertionError(f"no such route: {request}")
        operation = _description()["paths"][template][method.lower()]
        known = {each["name"]: each for each in map(_resolve, operation.get("parameters", ()))}
        for name, text in request.query.items():
            _check(int(text) if text.isdigit() else text, known[name]["schema"])
        if request.body or "requestBody" in operation:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            _check(request.body, {**schema, "additionalProperties": False})
        if match.groups()[:2] not in ((), ("acme", "shop")):
            raise Refusal(404)
        arguments = [int(a) if re.fullmatch(r"\d{1,9}", a) else unquote(a) for a in match.groups()]
        value, headers = self._routes()[method, route](request, *arguments[2:]), {}
        status = min(operation["responses"])
        if status == "302":
            return 302, {"Location": value}, ""
        if isinstance(value, list):
            size, page = self.page_size, int(request.query.get("page", 1))
            headers = {"Link": '<?page=next>; rel="next"'} if value[size * page :] else {}
            value = value[size * (page - 1) : size * page]
        schema = _resolve(operation["responses"][status])["content"]["application/json"]["schema"]
        _check(value := _complete(schema, value), schema)
        return int(status), headers, value

    def _routes(self):
        def on(items):
            return lambda _, number: [item for item in items if item["on"] == number]

        def edit(items):
            def handler(request, id):
                item = _found({item["id"]: item for item in items}, id)
                assert item["user"]["login"] == self.user, "it edited someone else's comment"
                item["body"] = self._item(request.body["body"], None)["body"]
                return item

            return handler

        def at(items, key):
            return lambda _, commit: {key: [each for each in items if each["head_sha"] == commit]}

        return {
            ("GET", "/user"): self._user,
            ("GET", ""): lambda _: {"default_branch": "main"},
            ("GET", "/collaborators/{username}/permission"): lambda _, name: {
                "permission": "write" if name in self.writers else "read"
            },
            ("GET", "/issues/{issue_number}"): lambda _, n: (
                {"pull_request": {}} if n in self.pulls else _found(self.issues, n)
            ),
            ("GET", "/issues/{issue_number}/comments"): on(self.comments),
            ("POST", "/issues/{issue_number}/comments"): lambda r, n: self.add_comment(n, **r.body),
            ("PATCH", "/issues/comments/{comment_id}"): edit(self.comments),
            ("GET", "/pulls"): lambda r: [
                pull for pull in self.pulls.values() if pull["head"]["label"] == r.query["head"]
            ],
            ("POST", "/pulls"): self._open_pull,
            ("GET", "/pulls/{pull_number}"): self._get_pull,
            ("PATCH", "/pulls/{pull_number}"): self._edit_pull,
            ("GET", "/pulls/{pull_number}/reviews"): on(self.reviews),
            ("GET", "/pulls/{pull_number}/comments"): on(self.line_comments),
            ("POST", "/pulls/{pull_number}/comments"): self._comment_on_line,
            ("POST", "/pulls/{pull_number}/comments/{comment_id}/replies"): lambda r, n, id: (
                self.add_line_comment(n, r.body["body"], reply_to=id)
            ),
            ("PATCH", "/pulls/comments/{comment_id}"): edit(self.line_comments),
            ("GET", "/commits/{ref}/check-runs"): at(self.check_runs, "check_runs"),
            ("GET", "/commits/{ref}/status"): at(self.statuses, "statuses"),
            ("GET", "/actions/jobs/{job_id}/logs"): lambda _, id: f"http://logs.localhost/log/{id}",
        }

    def _user(self, _):
        if self.user.endswith("[bot]"):
            raise Refusal(403, "Resource not accessible by integration")
        return {"login": self.user}

    def _open_pull(self, request):
        fields = {key: value for key, value in request.body.items() if key != "head_repo"}
        open_heads = (p["head"]["label"] for p in self.pulls.values() if p["state"] == "open")
        if fields["head"] in open_heads:
            raise Refusal(422, f"A pull request already exists for {fields['head']}.")
        return self.add_pull(**fields)

    def _get_pull(self, _, number):
        pull = _found(self.pulls, number)
        pull["head"]["sha"] = self.head_of(number)
        return pull

    def _edit_pull(self, request, number):
        self.pulls[number]["body"] = self._item(request.body["body"], None)["body"]
        return self.pulls[number]

    def _comment_on_line(self, request, number):
        body, base = SimpleNamespace(**request.body), self.pulls[number]["base"]["ref"]
        diff = self.bare.git("diff", f"{base}...{body.commit_id}", "--", body.path).decode()
        hunks = re.findall(r"(?m)^@@ \S+ \+(\d+),?(\d*)", diff)
        if not any(0 <= body.line - int(start) < int(size or 1) for start, size in hunks):
            raise Refusal(422, "pull_request_review_thread.line must be part of the diff")
        return self.add_line_comment(number, body.body, path=body.path, line=body.line)

    def _graphql(self, query, variables):
        if "viewer" in query:
            data = {"viewer": {"login": self.user}}
        elif query.startswith("mutation"):
            self.pulls[int(variables["id"][3:])]["draft"] = "convertPullRequestToDraft" in query
            data = {}
        else:
            nodes = [
                {"isResolved": id in self.resolved, "comments": {"nodes": [{"fullDatabaseId": id}]}}
                for id in (c["id"] for c in self.line_comments if "in_reply_to_id" not in c)
            ]
            end = (start := int(variables["after"] or 0)) + self.page_size
            page = {"hasNextPage": end < len(nodes), "endCursor": str(end)}
            threads = {"pageInfo": page, "nodes": nodes[start:end]}
            data = {"repository": {"pullRequest": {"reviewThreads": threads}}}
        return 200, {}, {"data": data}


def _found(items, key):
    if key not in items:
        raise Refusal(404)
    return items[key]


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        address, github = urlsplit(self.path), self.server.github
        request = SimpleNamespace(
            method=self.command,
            host=self.headers["Host"],
            token=self.headers.get("Authorization", "").rpartition(" ")[2],
            path=address.path.removeprefix("/api/v3"),
            query=dict(parse_qsl(address.query)),
            body=json.loads(self._read_body() or "{}"),
        )
        try:
            reply = github.answer(request)
        except Exception as error:
            github.errors.append(f"{request.method} {request.path}: {error!r}")
            reply = 400, {}, {"message": repr(error)}
        if reply:
            status, headers, body = reply
            data = (body if isinstance(body, str) else json.dumps(body)).encode()
            kind = "text/plain" if isinstance(body, str) else "application/json; charset=utf-8"
            self.send_response(status)
            for name, value in {
                **headers,
                "Content-Type": kind,
                "Content-Length": len(data),
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)

    def _read_body(self):
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        while self.headers["Transfer-Encoding"]:
            size = int(self.rfile.readline(), 16)
            body += self.rfile.read(size + 2)[:size]
            if not size:
                break
        return body

    do_GET = do_POST = do_PATCH = _serve  # noqa: N815

    def log_message(self, *_):
        pass
