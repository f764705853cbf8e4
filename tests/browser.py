"""Opens a page that the command wrote in headless Chromium."""

import json
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest

# Chromium's sandbox cannot start as root, which is how containers run the tests.
FLAGS = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]


class RootElement(HTMLParser):
    def handle_starttag(self, tag, attrs):
        if tag == "html":
            self.attributes = dict(attrs)


def inspect_page(page, script):
    """Runs `script`, the body of a function, after the page's own, and gives what it returns.

    It asserts that the page names no address and that none of its scripts failed.
    """
    browser = shutil.which("chromium")
    if not browser:
        pytest.skip("pages are tested in Chromium (Debian: chromium)")
    text = page.read_text(encoding="utf-8")
    assert not re.search(r"https?:", text)
    note = f"document.documentElement.dataset.seen = JSON.stringify((() => {{{script}}})());"
    copy = page.with_suffix(".inspected.html")
    copy.write_text(text.replace("</body>", f"<script>{note}</script></body>"), encoding="utf-8")
    profile = f"--user-data-dir={page.parent / 'profile'}"
    command = [browser, *FLAGS, profile, "--dump-dom", copy.as_uri()]
    root = RootElement()
    root.feed(subprocess.run(command, capture_output=True, check=True).stdout.decode())
    assert root.attributes.get("data-error") is None
    return json.loads(root.attributes["data-seen"])
