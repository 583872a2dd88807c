"""A small project in which every bundled probe has something to report."""

import json

PACKAGE = {
    "dependencies": {"react": "^18.0.0", "left-pad": "*"},
    "devDependencies": {"jest": "^29.0.0"},
}
LOCK = {"lockfileVersion": 3, "packages": {"node_modules/react": {"version": "17.0.2"}}}
SKIPPED_TESTS = """import sys
import pytest
import core.base

@pytest.mark.skip(reason="slow")
def test_one(): ...

@pytest.mark.skipif(sys.platform == "win32", reason="not here")
def test_two(): ...
"""
FILES = {
    ".gitignore": "node_modules/\n",
    "README.md": "[a](guide.md) and\n[b](guide.md)\n" + "".join(f"[c]({n}.md)" for n in range(21)),
    "docs/guide.md": "# Guide\n",
    "core/base.py": "import shop.cart\ndef base(): ...\n",
    "shop/cart.py": "import core.base\ndef cart(): ...\n",
    "shop/pay.py": "import core.base\ndef pay(): ...\n",
    "tests/test_base.py": SKIPPED_TESTS,
    "tests/page.test.js": "it.only('opens', () => {})\n",
    "requirements.txt": "flask\n",
    "package.json": json.dumps(PACKAGE),
    "package-lock.json": json.dumps(LOCK),
    "node_modules/react/package.json": json.dumps({"version": "17.0.2", "license": "MIT"}),
    "web/theme.css": ":root { --accent: #06c; }\n",
    "web/Card.jsx": "import 'react'\nexport const Card = () => <p>\n<img/>\n<img/>\n</p>\n",
    "web/huge.html": "<p>" * 700_000,
    "main.rb": "puts 1\n",
}


def fill(repo):
    repo.write(FILES)
    for number in range(4):  # so that two files change often, and together
        repo.write({name: f"{FILES[name]}# {number}\n" for name in ("core/base.py", "shop/pay.py")})
        repo.commit()
    repo.write({"shop/run.py": "import os\n" + "os.system(input())\n" * 12, "logo.png": b"\0"})
