"""Notifications through the real apprise, to servers on loopback."""

import json
import socket
import socketserver
import sys
import threading
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import TOKEN

from asdt.config.structuring import structure
from asdt.config.yaml_files import with_place
from asdt.contracts.settings import Settings
from asdt.operations import notify as notifications

TITLE = "Ping @everyone <!channel>\r\nBcc: other@example.invalid"
BODY = f"<b>Hi</b> <http://a.invalid|click> [click](http://a.invalid) <@123> {TOKEN}"


class HttpHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.received.append((self.path, self.headers, body))
        self.send_response(404 if "gone" in self.path else 204)
        self.end_headers()

    def log_message(self, *_):
        pass


class SmtpHandler(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            self.server.received.append(line)
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                data = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.mail = message_from_bytes(data, policy=policy.default)
            replies = {b"EHLO": b"250-hello\r\n250 AUTH PLAIN", b"AUTH": b"235 ok"}
            self.wfile.write(replies.get(line[:4].upper(), b"250 ok") + b"\r\n")


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """No test here can reach a real service, whatever the code under test does."""
    other_hosts, resolve = [], socket.getaddrinfo

    def guarded(host, *arguments, **options):
        if host != "127.0.0.1":
            other_hosts.append(host)
            raise OSError(host)
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    monkeypatch.setattr(socket, "getfqdn", lambda *_: "localhost")
    monkeypatch.setattr(socket, "gethostbyname", lambda _: "127.0.0.1")
    yield
    assert not other_hosts


@pytest.fixture
def server(request):
    with ThreadingHTTPServer(("127.0.0.1", 0), getattr(request, "param", HttpHandler)) as server:
        server.received, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def settings(**section):
    return structure(with_place({"notifications": section}, "config.yaml"), Settings)


def notify(outcome="blocked", **section):
    return notifications.notify(settings(**section), outcome=outcome, title=TITLE, body=BODY)


def enabled(**keys):
    return {"enabled": "true", **keys}


def test_a_webhook_gets_json_at_the_exact_address_with_its_headers(server, monkeypatch):
    monkeypatch.setenv("HOOK_KEY", "k1")
    path = "/a%2Fb/?sig=x%2By&x=1"
    assert not notify(
        webhook=enabled(url=server.url + path, headers={"X-Key": "Bearer ${HOOK_KEY}"})
    )
    ((sent_to, headers, body),) = server.received
    assert (sent_to, headers["X-Key"], body["status"]) == (path, "Bearer k1", "blocked")
    assert body["title"] == TITLE.replace("\r\n", " ")
    assert body["message"].startswith("<b>Hi</b>")
    assert TOKEN not in body["message"]


@pytest.mark.parametrize(
    ("kind", "path", "field"),
    [("slack", "/services/T1/B2/c3", "text"), ("discord", "/api/webhooks/12/ab", "content")],
)
def test_chat_goes_to_the_given_host_and_pings_nobody(server, kind, path, field):
    assert not notify(**{kind: enabled(webhook_url=server.url + path)})
    ((sent_to, _, body),) = server.received
    assert (sent_to, body[field][:5]) == (path, "Ping ")
    active_markup = ("@everyone", "<!channel", "<http", "<@123", "](", "<b>", TOKEN)
    assert [markup for markup in active_markup if markup in body[field]] == []
    if kind == "discord":
        assert body["allowed_mentions"] == {"parse": []}


@pytest.mark.parametrize("server", [SmtpHandler], indirect=True)
def test_an_email_is_plain_text_to_its_recipients_alone(server):
    email = enabled(
        smtp_host="127.0.0.1", smtp_port=str(server.server_port), to="dev@example.invalid"
    )
    email |= {"smtp_user": "me@gmail.com", "smtp_pass": "p%40 ss", "from": "asdt@example.invalid"}
    assert not notify(email=email)
    assert b"AUTH PLAIN AG1lQGdtYWlsLmNvbQBwJTQwIHNz\r\n" in server.received
    recipients = [line.lower() for line in server.received if line.lower().startswith(b"rcpt")]
    assert recipients == [b"rcpt to:<dev@example.invalid>\r\n"]
    mail = server.mail
    assert (mail["subject"], mail["bcc"]) == (TITLE.replace("\r\n", " "), None)
    assert (mail.get_content_type(), mail.get_content()[:9]) == ("text/plain", "<b>Hi</b>")


def test_the_desktop_gets_text_and_no_options(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "`notify-send` is not on the PATH" in notify(desktop=enabled())[0]
    (tmp_path / "notify-send").write_text('#!/bin/sh\nprintf "%s\\n" "$@" > "$0.log"')
    (tmp_path / "notify-send").chmod(0o755)
    assert not notify(desktop=enabled())
    *_, end_of_options, title, body = (tmp_path / "notify-send.log").read_text().splitlines()
    assert (end_of_options, title[:4], body[:9]) == ("--", "Ping", "&lt;b&gt;")


@pytest.mark.parametrize(
    ("level", "sent"),
    [("all", "completed blocked failed"), ("errors", "blocked failed"), ("blocked", "blocked")],
)
def test_the_level_chooses_the_outcomes(server, level, sent):
    off = {"enabled": "false", "webhook_url": "$UNSET"}
    for outcome in ("completed", "blocked", "failed"):
        assert not notify(outcome, level=level, webhook=enabled(url=server.url), slack=off)
    assert [body["status"] for *_, body in server.received] == sent.split()


def test_a_failing_channel_warns_without_its_address_and_the_others_still_send(server):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        warnings = notify(
            slack=enabled(webhook_url=f"{server.url}/gone/hunter2"),
            webhook=enabled(url=f"http://me:hunter2@127.0.0.1:{closed.getsockname()[1]}"),
            urls=[server.url.replace("http", "json") + "/fine"],
        )
    causes = ("status 404", "no connection")
    assert all(cause in warning for cause, warning in zip(causes, warnings, strict=True))
    assert "hunter2" not in str(warnings)
    assert "/fine" in [path for path, *_ in server.received]


def test_a_silent_server_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(notifications, "_TIMEOUT_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        (warning,) = notify(webhook=enabled(url=f"http://127.0.0.1:{silent.getsockname()[1]}"))
    assert "no answer" in warning


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ({"slack": enabled(webhook_url="hunter2")}, "slack: webhook_url is not an address"),
        ({"slack": enabled(webhook_url="http://127.0.0.1:hunter2")}, "slack cannot be used"),
        ({"slack": enabled(webhook_url="$UNSET_HOOK")}, "UNSET_HOOK, which is not set"),
        ({"webhook": enabled(url="http://127.0.0.1", headers={"a": "b\nhunter2"})}, "line break"),
        ({"email": enabled(smtp_pass="a$hunter2")}, "smtp_pass contains a $"),
        ({"email": enabled(smtp_hots="a")}, "did you mean 'smtp_host'"),
        ({"email": enabled()}, "needs smtp_host"),
        ({"urls": ["nothing://hunter2"]}, "urls item 1: apprise cannot use it"),
        ({"discord": {"webhook_url": "hunter2"}}, "add `enabled: true`"),
    ],
)
def test_a_wrong_setting_is_named_without_its_value(section, message):
    (problem,) = notifications.notification_problems(settings(**section))
    assert message in problem
    assert "hunter2" not in problem


def test_checking_sends_nothing_and_a_missing_extra_is_named(server, monkeypatch):
    section = {"slack": enabled(webhook_url=server.url), "webhook": enabled(url=server.url)}
    assert (notifications.notification_problems(settings(**section)), server.received) == ([], [])
    monkeypatch.setitem(sys.modules, "apprise.plugins.custom_json", None)
    (warning,) = notify(**section)
    assert "pip install 'asdt[notify]'" in warning
