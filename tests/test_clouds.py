"""Bedrock, Vertex, Foundry and Azure: the real SDKs, with dummy keys, against a loopback server."""

import base64
import json
import socket
import struct
import sys
import zlib

import pytest
from helpers import DONE
from model_server import EVENTS, ModelServer

import asdt

SONNET = "claude-sonnet-4-5-20250929"
SETTINGS = {
    "bedrock": {"model": f"global.anthropic.{SONNET}-v1:0", "region": "eu-west-1"},
    "vertex": {"model": "claude-sonnet-4-5@20250929", "region": "global", "project": "shop"},
    "foundry": {"model": "ours"},
    "azure": {"model": "ours"},
}


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Fail before any other host, such as a metadata server, is even looked up."""
    look_up = socket.getaddrinfo

    def checked(host, *arguments, **options):
        if host != "127.0.0.1":
            pytest.fail(f"tried to reach {host}")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", checked)


@pytest.fixture(params=SETTINGS)
def cloud(request, repo, monkeypatch):
    repo.specialist("writer", {"name": "edit", "writes": True})
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "for-another-provider")
    with ModelServer("responses" if request.param == "azure" else "messages", repo) as server:
        server.settings |= {"type": request.param, "api_key": "dummy", "api": "auto"}
        server.settings |= SETTINGS[request.param]
        yield server


def frame(headers, payload):
    """Return one message of AWS's event stream."""
    head = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack("!BH", 7, len(value)) + value.encode()
        for name, value in headers.items()
    )
    body = json.dumps(payload).encode()
    lengths = struct.pack("!II", 16 + len(head) + len(body), len(head))
    message = lengths + struct.pack("!I", zlib.crc32(lengths)) + head + body
    return message + struct.pack("!I", zlib.crc32(message))


def chunk(event):
    payload = {"bytes": base64.b64encode(json.dumps(event).encode()).decode()}
    return frame({":message-type": "event", ":event-type": "chunk"}, payload)


def event_stream(*frames):
    head = b"HTTP/1.1 200 OK\r\ncontent-type: application/vnd.amazon.eventstream\r\n\r\n"
    return "raw", head + b"".join(frames)


def queue(cloud, *calls):
    kind = cloud.settings["type"]
    model = "gpt-5-2025-08-07" if kind == "azure" else SONNET
    events = EVENTS[cloud.api](cloud.body(*calls) | {"model": model})
    cloud.replies.append(event_stream(*map(chunk, events)) if kind == "bedrock" else (200, events))


def test_a_step_runs_at_the_clouds_path_with_its_key_and_its_prices(cloud, repo):
    queue(cloud, ("edit_file", {"path": "a.py", "old": "1", "new": "'é'"}))
    queue(cloud, ("submit", DONE))
    result = cloud.run()
    assert (result.status, repo.read("a.py")) == ("unverified", "A = 'é'\n")

    kind, model = cloud.settings["type"], cloud.settings["model"]
    vertex_models = "/projects/shop/locations/global/publishers/anthropic/models"
    path, header, key = {
        "bedrock": (f"/model/{model}/invoke-with-response-stream", "authorization", "Bearer dummy"),
        "vertex": (f"{vertex_models}/{model}:streamRawPredict", "authorization", "Bearer dummy"),
        "foundry": ("/v1/messages", "x-api-key", "dummy"),
        "azure": ("/openai/v1/responses?api-version=v1", "api-key", "dummy"),
    }[kind]
    assert (cloud.path, cloud.headers[header]) == (path, key)
    assert "for-another-provider" not in str(cloud.headers)
    one_call = 6 * 1.25 + 5 * 10 + 4 * 0.125 if kind == "azure" else 6 * 3 + 5 * 15 + 4 * 0.3
    assert result.usage.cost == pytest.approx(2 * one_call / 1e6)


def test_a_refusal_names_the_credentials_to_check(cloud):
    cloud.replies.append((403, '{"message": "not for you"}'))
    (stop,) = cloud.run().stops
    names = {
        "bedrock": "AWS",
        "vertex": "Google",
        "foundry": "FOUNDRY_API",
        "azure": "AZURE_OPENAI",
    }
    assert "not for you" in stop.text
    assert names[cloud.settings["type"]] in stop.text


@pytest.mark.parametrize("cloud", ["bedrock"], indirect=True)
def test_bedrock_signs_with_an_access_key_and_retries_a_throttled_or_cut_stream(
    cloud, repo, monkeypatch
):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "dummy-id")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "dummy")
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "")  # as CI sets a secret that does not exist
    repo.configure(execution={"retry_delay": 0})
    headers = {":message-type": "exception", ":exception-type": "throttlingException"}
    throttled = frame(headers, {"message": "Too many requests"})
    cloud.replies += [event_stream(throttled), event_stream(chunk({"type": "ping"})[:-9])]
    queue(cloud, ("submit", DONE))
    assert (cloud.run(api_key="").status, len(cloud.requests)) == ("completed", 3)
    assert cloud.headers["authorization"].startswith("AWS4-HMAC-SHA256 Credential=dummy-id/")
    assert "/eu-west-1/bedrock/" in cloud.headers["authorization"]


@pytest.mark.parametrize("cloud", ["bedrock"], indirect=True)
def test_a_server_that_is_not_bedrock_is_explained(cloud):
    cloud.queue_reply(("submit", DONE))
    assert "provider.base_url" in cloud.run().stops[0].text


@pytest.mark.parametrize("cloud", ["vertex"], indirect=True)
def test_a_missing_google_credentials_file_is_explained(cloud, home, monkeypatch):
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(home / "gone.json"))
    assert "check your Google credentials" in cloud.run(api_key="").stops[0].text


@pytest.mark.parametrize("cloud", ["azure"], indirect=True)
def test_azure_takes_the_whole_address_that_the_portal_shows(cloud):
    queue(cloud, ("submit", DONE))
    path = "/openai/deployments/ours/chat/completions?api-version=2025-01-01-preview"
    cloud.run(base_url=cloud.settings["base_url"] + path)
    assert cloud.path == "/openai/v1/responses?api-version=v1"


@pytest.mark.parametrize(
    ("cloud", "change", "message"),
    [
        ("bedrock", {"region": ""}, "set provider.region or AWS_REGION"),
        ("bedrock", {"region": "US East"}, "not the id of a region"),
        ("bedrock", {"api_key": ""}, "has no credentials"),
        ("bedrock", {"model": ""}, "such as us.anthropic"),
        ("vertex", {"region": ""}, "CLOUD_ML_REGION"),
        ("vertex", {"project": ""}, "set provider.project"),
        ("vertex", {"api_key": ""}, "gcloud auth"),
        ("foundry", {"base_url": ""}, "ANTHROPIC_FOUNDRY_RESOURCE"),
        ("foundry", {"api_key": ""}, "ANTHROPIC_FOUNDRY_API_KEY"),
        ("azure", {"model": ""}, "your deployment"),
        ("azure", {"base_url": ""}, "AZURE_OPENAI_ENDPOINT"),
        ("azure", {"api_key": ""}, "AZURE_OPENAI_API_KEY"),
    ],
    indirect=["cloud"],
)
def test_what_is_missing_is_named_before_any_call(cloud, change, message):
    with pytest.raises(asdt.ConfigError, match=message):
        cloud.provider(**change)


@pytest.mark.parametrize("cloud", ["bedrock", "vertex"], indirect=True)
def test_doctor_names_a_missing_extra(cloud, repo, cli, monkeypatch):
    for module in ("boto3", "google.auth"):
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setenv("ASDT_TRUST", "1")
    repo.configure(provider=cloud.settings)
    (model,) = (check for check in cli("doctor", "--json").json if check["name"] == "model")
    assert f"pip install 'asdt[{cloud.settings['type']}]'" in model["detail"]
