"""Opens a page that the command wrote in headless Chromium, and uses it as a person would."""

import atexit
import functools
import os
import re
import shutil

import pytest

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DESKTOP = {"width": 1280, "height": 800, "mobile": False}
PHONE = {"width": 390, "height": 844, "mobile": True}


@functools.cache
def chromium():
    """One browser serves all the tests of a process, since it takes seconds to start."""
    browser, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not browser or not driver:
        pytest.skip("pages are tested in Chromium (Debian: chromium and chromium-driver)")
    webdriver = pytest.importorskip("selenium.webdriver", reason="Debian: python3-selenium")
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    # Chromium's sandbox cannot start as root, which is how containers run the tests.
    for flag in [*FLAGS, *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(flag)
    session = webdriver.Chrome(service=webdriver.chrome.service.Service(driver), options=options)
    atexit.register(session.quit)
    return session


def open_page(page, screen=DESKTOP):
    """Gives Selenium's driver, on `page`. It asserts that the page names no address."""
    assert not re.search(r"https?:", page.read_text(encoding="utf-8"))
    browser = chromium()
    browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride", {**screen, "deviceScaleFactor": 1}
    )
    browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": screen["mobile"]})
    browser.get(page.as_uri())
    return browser


def evaluate(browser, script):
    """Gives what the function body `script` returns, and asserts that no script has failed."""
    result = browser.execute_script(script)
    assert browser.execute_script("return document.documentElement.dataset.error") is None
    return result


def inspect_page(page, script):
    return evaluate(open_page(page), script)
