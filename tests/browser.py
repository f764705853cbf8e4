"""Opens a page that the command wrote in headless Chromium, and uses it as a person would."""

import atexit
import functools
import json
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


def find(browser, selector):
    return browser.find_element("css selector", selector)


def texts(browser, selector):
    query = f"[...document.querySelectorAll({json.dumps(selector)})]"
    return evaluate(browser, f"return {query}.map((node) => node.textContent);")


def press(browser, *keys):
    """Sends keys, named as in Selenium's Keys, to whatever has the focus."""
    from selenium.webdriver import ActionChains, Keys

    ActionChains(browser).send_keys(*(getattr(Keys, key) for key in keys)).perform()


def tap(browser, node):
    """Scrolls to an element and touches its middle."""
    place = browser.execute_script(
        """arguments[0].scrollIntoView({block: "center", inline: "center"});
           const {x, y, width, height} = arguments[0].getBoundingClientRect();
           return {x: x + width / 2, y: y + height / 2};""",
        node,
    )
    for kind, points in (("touchStart", [place]), ("touchEnd", [])):
        browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    browser.execute_async_script("requestAnimationFrame(arguments[0]);")


def leave_and_go_back(browser):
    browser.get("about:blank")
    browser.back()


def assert_fits_a_phone(page, selector):
    """Asserts that what `selector` finds can be read on a phone without scrolling sideways."""
    script = f"""return [...document.querySelectorAll({json.dumps(selector)})].map((node) => {{
        const range = new Range();
        range.selectNode(node);
        const {{left, right}} = range.getBoundingClientRect();
        return [node.textContent, left, right];
    }});"""
    browser = open_page(page, PHONE)
    boxes = evaluate(browser, script)
    assert boxes
    assert [box for box in boxes if not 0 <= box[1] < box[2] <= PHONE["width"]] == []
    assert evaluate(browser, "return document.documentElement.scrollWidth;") == PHONE["width"]
