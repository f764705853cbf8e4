"""What the player puts in view, how it colours it, and what it keeps across Back."""

import re

import pytest
from browser import DESKTOP, PHONE, evaluate, open_page
from gestures import drag, settle, type_keys
from tracing import edited
from watching import look, play_fixture, sheet  # noqa: F401

webdriver = pytest.importorskip("selenium.webdriver", reason="Debian: python3-selenium")
Keys = webdriver.Keys
WebDriverWait = pytest.importorskip("selenium.webdriver.support.wait").WebDriverWait

FALLING = {"steps": 90, "cloths": [sheet()]}  # by 11 m
HALF_SPACE = {"shape": "convex", "planes": [{"normal": [0, 1, 0]}]}
CONTROLS = """
const control = (id) => document.getElementById(id);
return [control("scrub").value, control("colouring").value, control("colliders").checked,
        control("clock").textContent, control("legend").firstChild.textContent];
"""
# Whatever is on top, at points all over the canvas.
OVER_THE_VIEW = """
document.querySelectorAll("*").forEach((node) => (node.style.pointerEvents = "auto"));
const { left, top, width, height } = document.getElementById("view").getBoundingClientRect();
const at = (i) => [left + (width * ((i % 20) + 0.5)) / 20, top + (height * (i + 0.5)) / 400];
return [...new Set(Array.from({ length: 400 }, (_, i) => document.elementFromPoint(...at(i)).id))];
"""


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_cape_opens_with_its_whole_wearer_and_nothing_over_it(play, screen):
    browser = play("cape", "--steps", 1, screen=screen)
    seen = look(browser)
    assert seen.holds(seen.drawn) and seen.share(seen.drawn) > 0.6
    assert seen.area > 0.5 * seen.size.prod()  # from the front, the wearer would hide it
    assert evaluate(browser, OVER_THE_VIEW) == ["view"]
    legend = browser.find_element("id", "legend").rect
    assert legend["y"] + legend["height"] < screen["height"]
    assert evaluate(browser, "return document.documentElement.scrollWidth") == screen["width"]


def test_a_sheet_that_will_tear_opens_large_and_never_becomes_a_speck(play):
    weights = {"preset": "bottom-edge", "mass": 0.5}
    material = {"stretch": 100, "tear_strain": 0.3}
    cloth = sheet(pins={"preset": "top-edge"}, particles=weights, material=material)
    browser = play({"steps": 120, "cloths": [cloth]}, "--every", 10)
    seen = look(browser)
    assert seen.holds(seen.cloth) and seen.share(seen.cloth) > 0.6
    for _ in range(4):
        type_keys(browser, "...")
        seen = look(browser)
        assert seen.holds(seen.cloth) and seen.share(seen.cloth) > 0.25


def test_the_camera_follows_cloth_that_leaves_unless_told_not_to(play):
    browser = play(FALLING, "--every", 3)
    for keys in ("", "." * 15, "." * 15):
        type_keys(browser, keys)
        seen = look(browser)
        assert seen.holds(seen.cloth) and seen.share(seen.cloth) > 0.3
    browser.find_element("id", "follow").click()
    last = look(browser)
    browser.find_element("id", "scrub").send_keys(Keys.HOME)
    first = look(browser)
    assert first.holds(first.cloth) and last.holds(last.cloth)
    assert last.middle[1] - first.middle[1] > 400


def test_a_frame_that_has_blown_up_does_not_shrink_the_others(tricot, tmp_path, play):
    expected = look(play({"steps": 3, "cloths": [sheet(pins={"preset": "top-edge"})]}))
    with edited(tmp_path / "a.vtkhdf", tmp_path / "b.vtkhdf") as trace:
        trace["VTKHDF/Points"][-1] = 1e6
    tricot("view", "b.vtkhdf", "--against", "a.vtkhdf", "-o", "b.html")
    browser = open_page(tmp_path / "b.html")
    type_keys(browser, ".")
    assert look(browser).size == pytest.approx(expected.size, rel=0.05)


@pytest.mark.parametrize("floor", [{"shape": "plane"}, HALF_SPACE], ids=["plane", "convex"])
def test_a_plane_hides_nothing_from_behind(play, floor):
    cloth = sheet((0, 0.1, 0), "horizontal")
    browser = play({"steps": 1, "cloths": [cloth], "colliders": [floor]})
    drag(browser, (400, 500), (400, 250))
    below = look(browser)
    browser.find_element("id", "colliders").click()
    bare = look(browser)
    assert below.area == bare.area > 10000 and below.hash != bare.hash


@pytest.mark.parametrize("away", [0, 300], ids=["at the origin", "300 m from it"])
def test_rounding_is_not_painted_as_strain_or_stress(play, away):
    cloth = sheet((away, 0, 0), material={"in_plane": "membrane"})
    browser = play({"steps": 20, "world_origin": [0, 0, 0], "forces": "fields", "cloths": [cloth]})
    browser.find_element("id", "scrub").send_keys(Keys.END)
    for keys, title in [("", "Strain"), (Keys.DOWN * 3, "Greatest tension")]:
        browser.find_element("id", "colouring").send_keys(keys)
        legend = browser.find_element("id", "legend").text
        assert legend.startswith(title)
        assert float(re.search(r"largest in this frame: ([-+.e\d]+)", legend)[1]) > 0
        seen = look(browser)
        assert seen.area > 10000 and seen.warm == 0


def test_back_returns_to_the_same_controls_and_picture(play):
    ball = {"shape": "sphere", "center": [0.5, 0, 0], "radius": 0.1}
    browser = play({"steps": 6, "cloths": [sheet()], "colliders": [ball]})

    def state():
        settle(browser)
        return evaluate(browser, CONTROLS), look(browser).hash

    opened = state()
    browser.get(browser.current_url + "#step=2&colour=speed&colliders=off")
    assert state()[0] == ["2", "speed", False, "step 2 · 0.033 s", "Speed"]
    browser.back()
    assert state() == opened

    browser.find_element("id", "scrub").send_keys(Keys.RIGHT * 4)
    browser.find_element("id", "colliders").click()
    browser.find_element("id", "colouring").send_keys(Keys.DOWN)
    WebDriverWait(browser, 10, 0.05).until(
        lambda _: browser.current_url.endswith("#step=4&colour=speed&colliders=off")
    )
    left = state()
    browser.get("about:blank")
    browser.back()
    assert state() == left and left[0] == ["4", "speed", False, "step 4 · 0.067 s", "Speed"]
