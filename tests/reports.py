"""Helpers for the report tests: they read an HTML report's text, section by section."""

from collections import defaultdict
from html.parser import HTMLParser
from pathlib import Path

from asdt.report import write_report


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.html = Path(path).read_text()
        self._texts = defaultdict(list)
        self._open_sections = []
        self.feed(self.html)
        self.title, self.text = self["title"], self["body"]

    def __getitem__(self, name):
        """Return the text in the section with that id, or in the elements with that tag."""
        return " ".join(" ".join(self._texts[name]).split())

    def handle_starttag(self, tag, attrs):
        if tag in ("title", "body", "main", "section"):
            self._open_sections.append(dict(attrs).get("id", tag))

    def handle_endtag(self, tag):
        if tag in ("title", "body", "main", "section"):
            self._open_sections.pop()

    def handle_data(self, data):
        for name in self._open_sections:
            self._texts[name].append(data)


def page_of(team, change=None):
    return Page(write_report(team, change))


def finding(file, line, **fields):
    return {"title": "It can go wrong", "severity": "low", "file": file, "line": line, **fields}
