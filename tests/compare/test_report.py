"""Opens the report in headless Chromium, and checks what its script drew."""

import json
import re
from xml.etree import ElementTree

import pytest
from browser import (
    PHONE,
    assert_fits_a_phone,
    evaluate,
    find,
    inspect_page,
    leave_and_go_back,
    open_page,
    press,
    tap,
    texts,
)

from conftest import Tricot

SCENE = {
    "steps": 12,
    "cloths": [{"grid": {"columns": 9, "rows": 9, "orientation": "horizontal"}}],
    "colliders": [{"shape": "sphere", "center": [0.01, -0.11, 0], "radius": 0.1}],
}
HOSTILE_NAME = "<img src=x onerror=document.title=1><!--<script>&\"'é"

# Clicks the last cell, and gives what the page then shows.
INSPECTION = """
[...document.querySelectorAll("#matrix button")].pop().click();
const canvas = document.getElementById("cloth");
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
const pixels = new Uint32Array(data.buffer).filter((pixel) => pixel);
const texts = (selector) => [...document.querySelectorAll(selector)].map((n) => n.textContent);
return {
  verdict: texts("#verdict")[0], selection: texts("#selection")[0], cells: texts("#matrix button"),
  names: texts("#matrix tr + tr th"), legend: texts("#chart-legend span"),
  passes: texts("#heat tr + tr th"), images: document.images.length,
  curves: [...document.querySelectorAll("#chart .curve")].map((path) => path.getTotalLength()),
  heat: new Set([...document.querySelectorAll("#heat .cell")].map((n) => n.style.cssText)).size,
  covered: pixels.length / (canvas.width * canvas.height),
  warm: pixels.filter((pixel) => (pixel & 255) > ((pixel >> 16) & 255)).length,
};
"""

# Gives the places of the black pixels in the picture of the cloth.
MARKER_PIXELS = """
const { width, height } = byId("cloth");
const { data } = byId("cloth").getContext("2d").getImageData(0, 0, width, height);
const pixels = new Uint32Array(data.buffer);
return [...pixels.keys()].filter((i) => pixels[i] && !(pixels[i] & 0xe0e0e0));
"""


@pytest.fixture
def open_report(tricot):
    def run(*arguments):
        tricot("compare", *arguments, "--report", "report.html")
        return inspect_page(tricot.folder / "report.html", INSPECTION)

    return run


def test_a_fast_report_draws_curves_passes_and_cloth(open_report, write_scene):
    options = ["--backends", "cpu-scalar,cpu", "--math", "fast", "--mode", "free"]
    seen = open_report(write_scene(SCENE), *options)
    assert seen["verdict"] == "Passed: 2 of 2 within tolerance of cpu-scalar"
    assert seen["selection"].startswith("scene on cpu: within tolerance")
    assert seen["legend"][:2] == ["cpu-f64 (control)", "one-ulp (control)"]
    assert (seen["legend"][2:], len(seen["curves"])) == (["cpu-scalar", "cpu", "allowed"], 5)
    assert min(seen["curves"]) > 400
    assert {"predict", "links", "contact", "commit", "normals"} <= set(seen["passes"])
    assert seen["heat"] > 3
    assert 0.05 < seen["covered"] < 0.9
    assert seen["warm"] > 0


def test_names_stay_text(open_report, write_scene, tricot):
    scenes = [write_scene(SCENE), write_scene(SCENE, HOSTILE_NAME + ".json")]
    seen = open_report(*scenes, "--backends", "cpu", "--junit", "out.xml")
    assert seen["verdict"] == "Passed: 2 of 2 identical to cpu-scalar"
    assert (seen["names"], seen["cells"]) == (["scene", HOSTILE_NAME], ["identical"] * 2)
    assert (seen["images"], seen["warm"]) == (0, 0)
    cases = ElementTree.parse(tricot.folder / "out.xml").iter("testcase")
    assert [case.get("name") for case in cases] == ["scene", HOSTILE_NAME]


def sheet(spacing, columns=4):
    grid = {"columns": columns, "rows": 4, "spacing": spacing, "orientation": "horizontal"}
    return {"grid": grid, "origin": [0, 0, 10 * spacing * columns], "pins": {"indices": [0]}}


@pytest.fixture(scope="module")
def long_run(tricot_program, tmp_path_factory):
    """Gives the results and the page of two scenes, with 67 examined steps each.

    The second has two cloths, which are a thousand times as large, and so are its errors.
    """
    tricot = Tricot(tricot_program, tmp_path_factory.mktemp("report"))
    for name, cloths in (("small", [sheet(0.01)]), ("large", [sheet(1), sheet(10, 5)])):
        (tricot.folder / f"{name}.json").write_text(json.dumps({"steps": 132, "cloths": cloths}))
    options = ["--backends", "cpu", "--math", "fast", "--every", 2, "--set", "solver.substeps=1"]
    findings = tricot.json("compare", "small.json", "large.json", *options, "--report", "r.html")
    return findings["results"], tricot.folder / "r.html"


def figures_in(text):
    return [float(word) for word in re.findall(r"(?<![\w.])\d[\d.]*(?:e[-+]\d+)?", text)]


def about(*values):
    """The page prints two digits."""
    return pytest.approx(list(values), rel=0.05)


def detail(browser, name):
    return dict(zip(texts(browser, "#details dt"), texts(browser, "#details dd"), strict=True))[
        name
    ]


def test_a_cell_of_several_steps_names_the_one_whose_error_it_shows(long_run):
    (_, large), page = long_run
    browser = open_page(page)
    find(browser, "#matrix tr:last-child button").click()
    rows = evaluate(
        browser,
        """return [...byId("heat").rows].slice(1).map((row) =>
               [...row.querySelectorAll(".cell")].map((cell) => cell.title));""",
    )
    later = 0
    for titles, measured in zip(rows, large["passes"], strict=True):
        steps = measured["by_step"]
        columns = [steps[i : i + 2] for i in range(0, len(steps), 2)]
        for title, column in zip(titles, columns, strict=True):
            step, ulps = figures_in(title)[:2]
            assert [ulps, dict(column)[step]] == about(*[max(error for _, error in column)] * 2)
            later += step != column[0][0]
    assert later > 0


def test_the_page_opens_on_the_worst_result_and_says_what_was_run_and_allowed(long_run):
    (small, large), page = long_run
    assert large["max_error_m"] > small["max_error_m"]
    browser = open_page(page)
    assert find(browser, "#selection").text.startswith("large on cpu")
    assert "solver.substeps=1. Passes were sampled" in find(browser, "#summary").text
    assert "on 67 of 132 steps, a sample: 1, 2, 4, 6, …, 132." in detail(browser, "Compared")
    assert figures_in(detail(browser, "Allowed")) == about(large["max_error_m"], large["tolerance"])
    assert re.search(
        "cpu-f64 is .* float64, and one-ulp is .* one ULP", find(browser, "#chart-note").text
    )


def test_the_worst_pass_and_the_worst_particle_are_marked(long_run):
    (_, large), page = long_run
    worst = max(large["passes"], key=lambda one: (one["error_m"] or {"max": 0})["max"])
    assert (worst["error_m"]["max"], worst["allowed_m"]) == (
        large["max_error_m"],
        large["tolerance"],
    )
    assert 0 < worst["error_ulp"]["max"] <= worst["allowed_ulp"]
    browser = open_page(page)
    assert texts(browser, "#heat tr.worst th") == [worst["pass"]]
    first, last = figures_in(find(browser, "#heat .cell.worst").get_attribute("title"))[-2:]
    assert first <= worst["worst_step"] <= last

    errors = evaluate(browser, "return shapes[1].errors[0];")
    ranked = sorted(range(len(errors)), key=lambda i: -errors[i])
    at_worst = evaluate(browser, MARKER_PIXELS)
    assert figures_in(find(browser, "#particle").text) == about(ranked[0] - 16, 1, max(errors))
    find(browser, "#rank").send_keys("")
    press(browser, "END")
    assert "number 36 of 36, 0 m" in find(browser, "#particle").text
    at_best = evaluate(browser, MARKER_PIXELS)
    assert at_worst and at_best and at_worst != at_best


def test_a_colour_means_the_same_for_every_result_and_back_keeps_the_choice(long_run):
    browser = open_page(long_run[1])
    find(browser, "#matrix tr:last-child button").click()
    legends = texts(browser, "#cloth-legend, #heat-legend > :first-child")
    find(browser, "#matrix button").click()
    assert texts(browser, "#cloth-legend, #heat-legend > :first-child") == legends
    leave_and_go_back(browser)
    assert find(browser, "#selection").text.startswith("small on cpu")


def test_the_keyboard_reaches_the_values(long_run):
    (_, large), page = long_run
    browser = open_page(page)
    press(browser, "TAB", "TAB", "TAB", "HOME", "RIGHT")
    step, *_, error = figures_in(find(browser, "#chart-value").text)
    assert [step, error] == about(*large["error_by_step"][1])
    find(browser, "#rank").send_keys("")
    press(browser, "TAB", "END", *["DOWN"] * len(large["passes"]), "UP")
    measured = large["passes"][-2]
    assert find(browser, "#heat-value").text.startswith(f"{measured['pass']}, step 132: ")


def test_a_finger_reaches_the_values(long_run):
    (_, large), page = long_run
    assert_fits_a_phone(page, "#matrix button, #details dd, #chart svg, output")
    browser = open_page(page, PHONE)
    cell = find(browser, "#heat tr:last-child .cell:nth-of-type(30)")
    assert min(cell.size.values()) >= 20
    tap(browser, cell)
    shown = find(browser, "#heat-value").text
    assert shown.startswith(large["passes"][-1]["pass"]) and "of steps 116 to 118" in shown
    tap(browser, find(browser, "#chart svg"))
    assert 50 < figures_in(find(browser, "#chart-value").text)[0] < 66


def test_a_free_run_records_the_drift_that_each_step_was_allowed(tricot, write_scene):
    options = ["--backends", "cpu", "--math", "fast", "--mode", "free", "--steps", 6]
    (result,) = tricot.json("compare", write_scene({"cloths": [sheet(0.1)]}), *options)["results"]
    allowed, errors = dict(result["allowed_by_step"]), dict(result["error_by_step"])
    assert all(errors[step] <= allowed[step] for step in range(1, 7))
    assert allowed[max(errors, key=errors.get)] == result["tolerance"]


def test_a_run_of_no_steps_is_not_headed_as_passed(tricot, write_scene):
    options = ["--backends", "cpu,cpu-f64", "--steps", 0, "--report", "r.html"]
    tricot("compare", write_scene(SCENE), *options)
    browser = open_page(tricot.folder / "r.html")
    find(browser, "#matrix td:last-child button").click()
    assert texts(browser, "#verdict") == ["No step was compared"]
