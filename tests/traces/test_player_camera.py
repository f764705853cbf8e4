"""The camera that the pages share, moved in the player by real keys, a mouse and fingers."""

import numpy as np
import pytest
from browser import PHONE
from gestures import SHIFT, double_click, double_tap, drag, scroll, settle, swipe, type_keys
from watching import look, play_fixture, sheet  # noqa: F401

Keys = pytest.importorskip("selenium.webdriver", reason="Debian: python3-selenium").Keys

BANNER = {"steps": 4, "cloths": [sheet(pins={"preset": "top-edge"})]}


def test_keys_orbit_pan_zoom_and_reset_without_a_click_first(play):
    browser = play(BANNER)
    home = look(browser)
    type_keys(browser, Keys.RIGHT * 3)  # turns the sheet to face the camera
    assert look(browser).size[0] > 1.1 * home.size[0]
    type_keys(browser, "0", Keys.SHIFT, Keys.LEFT * 2)
    moved = look(browser).middle - home.middle
    assert moved[0] < -50 and abs(moved[1]) < 10
    type_keys(browser, "0--+")
    assert look(browser).size == pytest.approx(0.8 * home.size, rel=0.05)
    type_keys(browser, Keys.HOME)
    assert look(browser).hash == home.hash


def test_a_control_with_the_focus_keeps_its_keys(play):
    browser = play(BANNER)
    clock = browser.find_element("id", "clock")
    type_keys(browser, "...,")
    assert clock.text.startswith("step 2 ")
    before = look(browser)
    browser.find_element("id", "scrub").send_keys(Keys.RIGHT, Keys.LEFT, Keys.LEFT, ".")
    settle(browser)
    assert clock.text.startswith("step 2 ") and look(browser).hash == before.hash


def test_space_plays_and_on_the_button_acts_only_once(play):
    browser = play({**BANNER, "steps": 240}, "--every", 120)  # a minute at the slowest speed
    button = browser.find_element("id", "play")
    browser.find_element("id", "rate").send_keys(Keys.END)
    browser.find_element("id", "view").send_keys(" ")
    assert button.text == "Pause"
    button.send_keys(" ")
    assert button.text == "Play"


def test_the_mouse_zooms_towards_the_pointer_pans_and_resets(play):
    browser = play(BANNER)
    home = look(browser)
    scroll(browser, home.canvas.mean(axis=0), 400)
    far = look(browser)
    assert far.area < home.area / 2
    # The sheet's nearest corner is its lowest and rightmost point. It should hardly move.
    scroll(browser, far.cloth[1] - [30, 30], -200)
    near = look(browser)
    assert near.area > 1.5 * far.area and near.cloth[1] == pytest.approx(far.cloth[1], abs=15)
    for way in ({"modifiers": SHIFT}, {"button": "right"}):
        before = look(browser)
        drag(browser, (300, 300), (340, 320), **way)
        assert look(browser).middle - before.middle == pytest.approx([40, 20], abs=8)
    drag(browser, (300, 300), (200, 300))
    assert look(browser).size[0] < 0.7 * near.size[0]
    double_click(browser, (300, 300))
    assert look(browser).hash == home.hash


def test_the_cloth_cannot_be_lost(play):
    browser = play(BANNER)
    home = look(browser)
    scroll(browser, home.canvas[0] + 5, 1e5)
    drag(browser, (20, 100), (1200, 700), button="right")
    far = look(browser)
    assert far.holds(far.cloth) and far.share(far.cloth) > 0.1
    scroll(browser, far.middle, -1e5)
    assert look(browser).area > home.area
    browser.find_element("id", "reset").click()
    settle(browser)
    assert look(browser).hash == home.hash


def test_two_fingers_pinch_and_pan_and_one_orbits(play):
    browser = play(BANNER, screen=PHONE)
    home = look(browser)
    middle = home.canvas.mean(axis=0)
    fingers = np.array([[-100, 0], [100, 0]])
    swipe(browser, middle + fingers, middle + fingers / 2)
    small = look(browser)
    assert small.size == pytest.approx(home.size / 2, rel=0.1)
    swipe(browser, middle + fingers, middle + fingers + [30, 40])
    panned = look(browser)
    assert panned.middle - small.middle == pytest.approx([30, 40], abs=5)
    assert panned.size == pytest.approx(small.size, rel=0.1)
    swipe(browser, [middle], [middle - [60, 0]])
    assert look(browser).size[0] < 0.7 * panned.size[0]
    assert browser.execute_script("return [scrollY, visualViewport.scale]") == [0, 1]
    double_tap(browser, middle)
    assert look(browser).hash == home.hash
