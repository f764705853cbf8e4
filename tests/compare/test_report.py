"""Opens the report in headless Chromium, and checks what its script drew."""

from xml.etree import ElementTree

import pytest
from browser import inspect_page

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
  curves: [...document.querySelectorAll("#chart path")].map((path) => path.getTotalLength()),
  heat: new Set([...document.querySelectorAll("#heat .cell")].map((n) => n.style.background)).size,
  covered: pixels.length / (canvas.width * canvas.height),
  warm: pixels.filter((pixel) => (pixel & 255) > ((pixel >> 16) & 255)).length,
};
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
    assert [label.split()[1] for label in seen["legend"]][:2] == ["cpu-f64", "one-ulp"]
    assert len(seen["curves"]) == 4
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
