"""Real keys, mouse and fingers for a page in Chromium. A place is a pixel of the window."""

import time

import numpy as np
from browser import evaluate

SHIFT = 8


def settle(browser):
    """Waits for the page's next drawing."""
    browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
    evaluate(browser, "")


def type_keys(browser, *keys):
    """Types Selenium's keys at whatever has the focus."""
    browser.switch_to.active_element.send_keys(*keys)
    settle(browser)


def mouse(browser, kind, place, **details):
    x, y = map(float, place)
    browser.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **details})


def drag(browser, start, end, button="left", modifiers=0):
    held = {"button": button, "modifiers": modifiers}
    mouse(browser, "mousePressed", start, clickCount=1, **held)
    mouse(browser, "mouseMoved", end, **held)
    mouse(browser, "mouseReleased", end, clickCount=1, **held)
    settle(browser)


def double_click(browser, place):
    """The events share a time, so that a busy machine cannot part them."""
    now = time.time()
    for kind in ("mousePressed", "mouseReleased") * 2:
        mouse(browser, kind, place, button="left", clickCount=1, timestamp=now)
    settle(browser)


def scroll(browser, place, pixels):
    """The browser passes a wheel's event on after it has answered, so this waits for the event."""
    listen = "window.wheeled = new Promise((done) => addEventListener('wheel', done, {once: true}))"
    browser.execute_script(listen)
    mouse(browser, "mouseWheel", place, deltaX=0, deltaY=pixels)
    browser.execute_async_script("wheeled.then(() => arguments[0]())")
    settle(browser)


def touch(browser, kind, places, **details):
    points = [{"x": float(x), "y": float(y), "id": i} for i, (x, y) in enumerate(places)]
    event = {"type": kind, "touchPoints": points, **details}
    browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)


def swipe(browser, starts, ends):
    """Puts a finger on each of `starts`, slides them all to `ends`, and lifts them."""
    touch(browser, "touchStart", starts)
    for places in np.linspace(starts, ends, 4)[1:]:
        touch(browser, "touchMove", places)
    touch(browser, "touchEnd", [])
    settle(browser)


def double_tap(browser, place):
    now = time.time()
    for kind, places in [("touchStart", [place]), ("touchEnd", [])] * 2:
        touch(browser, kind, places, timestamp=now)
    settle(browser)
