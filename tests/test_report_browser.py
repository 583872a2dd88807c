"""A report full of awkward text, in Chromium."""

import pytest
from agents import Agent
from helpers import TOKEN
from reports import finding

from asdt.checks.browser import find_chromium
from asdt.report import write_report

sync_api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
pytestmark = pytest.mark.skipif(not find_chromium(), reason="there is no Chromium on the PATH")

MARKUP = "\"'></title></style><script>window.ran=1</script><img src=x onerror=window.ran=1>"
ESCAPES = "\x1b]0;title\x07\x1b[31m\u202e"
TEXT = f"{MARKUP} {{{{ 7*7 }}}} `<b>` {ESCAPES} {'w' * 300}"
FILE = "<img src=x onerror=window.ran=1>" + "n" * 120 + ".py"
MARKDOWN = f"""# {TEXT}
![picture](picture.png) [link](javascript:window.ran=1) &#27; &#x202e;

| a | b |
|--:|---|
| {"w" * 200} | <i>c</i> |

```"><script>
{TEXT}
```
"""


def awkward_report(repo):
    team = repo.team(Agent(lambda repo, _: repo.write({FILE: f"# {TEXT}\n"}) or {"summary": TEXT}))
    team.run("developer", f"{TEXT}\n{TOKEN}", mode="build", change=MARKUP, note=TEXT)
    findings = [finding(FILE, 1, title=TEXT, evidence=TEXT, mend=TEXT)]
    payloads = {
        "delivery/spec": {"markdown": MARKDOWN},
        "delivery/progress": {"subtasks": [{"id": TEXT, "title": TEXT, "state": "blocked"}]},
        "delivery/qa-report": {"round": 1, "verdict": TEXT, "findings": findings},
        f"{'x' * 80}/{'y' * 80}": {TEXT: {TEXT: [{"a": "w" * 70, "b": MARKUP[:70]}, TEXT]}},
    }
    for key, payload in payloads.items():
        team.memory.put(key, payload, change=MARKUP)
    return write_report(team)


def test_the_page_runs_nothing_and_works_on_a_phone_by_keyboard_and_in_print(repo):
    path = awkward_report(repo)
    assert not [text for text in ("\x1b", "\x07", "\u202e", TOKEN) if text in path.read_text()]
    with sync_api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        # Bypassing the Content Security Policy tests the escaping alone.
        for options in ({"bypass_csp": True}, {}):
            page, requests, console_messages = browser.new_page(offline=True, **options), [], []
            page.on("request", lambda request, seen=requests: seen.append(request.url))
            page.on("console", lambda message, seen=console_messages: seen.append(message.text))
            page.goto(path.as_uri())
            assert (requests, console_messages) == ([path.as_uri()], [])
            assert page.evaluate("window.ran") is None
            assert page.locator("script, img, [onerror], a:not([href^='#'])").count() == 0
        assert MARKUP in page.inner_text("h1")
        assert FILE in page.inner_text("#diff")
        assert "{{ 7*7 }} <b> \\x1b]0;title" in page.inner_text("#findings")
        check_keyboard(page)
        check_colours(page)
        check_print(page)
        check_widths(page)


def check_keyboard(page):
    """Tab reaches every link and fold in view, and a link into a closed artifact opens it."""
    reachable = "[...document.querySelectorAll('a, summary')].filter(e => e.getClientRects()[0])"
    reachable += ".filter(e => e.matches('summary') || !e.closest('details:not([open])'))"
    page.evaluate("seen = new Set(); addEventListener('focusin', e => seen.add(e.target))")
    for _ in range(page.evaluate(f"{reachable}.length")):
        page.keyboard.press("Tab")
    assert page.evaluate(f"{reachable}.filter(e => !seen.has(e)).map(e => e.outerHTML)") == []
    link = page.locator("svg.wide a").first
    target = page.locator(link.get_attribute("href"))
    assert not target.is_visible()
    link.press("Enter")
    target.wait_for(timeout=5_000)
    page.locator("#artifacts summary").first.press("Enter")
    assert not target.is_visible()


def check_colours(page):
    def brightness(**media):
        page.emulate_media(**media)
        return int(
            page.evaluate("getComputedStyle(document.body).backgroundColor")[4:-1].split(",")[0]
        )

    assert brightness(color_scheme="light") > 200 > 50 > brightness(color_scheme="dark")
    assert brightness(color_scheme="dark", media="print") == 255


def check_print(page):
    page.emulate_media(media="print")
    closed = page.locator("#artifacts details:not([open])").first
    assert closed.bounding_box()["height"] > 2 * closed.locator("summary").bounding_box()["height"]
    page.emulate_media(media="screen")


def check_widths(page):
    page.evaluate("document.querySelectorAll('details').forEach(e => e.open = true)")
    clipped = "[...document.querySelectorAll('html, .stack, .card')]"
    clipped += ".filter(e => e.scrollWidth > e.clientWidth).map(e => e.outerHTML.slice(0, 200))"
    for width in (360, 700, 1200):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(clipped) == [], width
