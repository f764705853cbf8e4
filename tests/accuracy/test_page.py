"""The page of `tricot accuracy` shows the figures of its JSON."""

import numpy as np
import pytest
from browser import inspect_page
from measuring import FALL, LANDING, SWING, arguments, measure

HOSTILE_NAME = "<img src=x onerror=document.title=1><!--<script>&\"'é"

# Gives what the page shows at first, then with a mark in hand, a line hidden and a phone's width.
INSPECTION = """
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const marks = all("#by-substeps figure:first-child .mark");
const seen = {
  title: texts("#title")[0],
  verdict: texts("#verdict li"),
  rows: all("#runs tbody tr").map((row) => [...row.cells].map((cell) => cell.textContent)),
  heights: marks.map((mark) => mark.cy.baseVal.value),
  hollow: marks.map((mark) => mark.classList.contains("hollow")),
  lines: all("#by-time .curve").length,
  plots: all("svg").length,
  images: document.images.length,
  broken: /NaN|undefined|Infinity|null/.test(all("main")[0].innerHTML),
};
marks[0]?.dispatchEvent(new Event("pointerenter"));
seen.readout = texts("#by-substeps output")[0];
all("#legend input")[0].click();
seen.fewer_lines = all("#by-time .curve").length;
document.body.style.width = "390px";
dispatchEvent(new Event("resize"));
return { ...seen, width: document.body.scrollWidth };
"""


def inspect(tricot):
    seen = inspect_page(tricot.folder / "page.html", INSPECTION)
    assert (seen["plots"], seen["broken"], seen["width"]) == (6, False, 390)
    return seen


def test_the_page_has_the_table_and_the_plots(tricot, write_scene):
    scene = write_scene(SWING, f"{HOSTILE_NAME}.json")
    options = ["--substeps", "2,8,512", "--threads", 1, "--report", "page.html"]
    result = tricot.json("accuracy", scene, *options)
    seen = inspect(tricot)
    assert (seen["title"], seen["images"]) == (f"Accuracy of {HOSTILE_NAME}", 0)
    errors = [run["position"]["rms"] for run in result["runs"]]
    fit = result["convergence"]["position"]
    assert [row[0] for row in seen["rows"]] == ["2", "8 (scene)", "512", "floor"]
    shown = [float(row[4].lstrip("~")) for row in seen["rows"]]
    assert shown == pytest.approx([*errors, fit["floor"]], 0.01)
    assert seen["verdict"][0].startswith("At the scene's own 8 substeps")
    assert f"{fit['order']:.2f}, fitted from 2 to 8 substeps" in seen["verdict"][2]
    assert np.corrcoef(np.log(errors), seen["heights"])[0, 1] == pytest.approx(-1)
    assert seen["hollow"] == [False, False, True]
    assert seen["readout"].startswith("2 substeps: ")
    # Two plots of two windows, for three runs and the reference's check.
    assert (seen["lines"], seen["fewer_lines"]) == (16, 12)


def test_cloth_that_does_not_move_has_a_page(tricot):
    still = {**FALL, "gravity": [0, 0, 0]}
    result = measure(tricot, still, "--steps", 1, "--substeps", 1, "--report", "page.html")
    assert result["runs"][0]["position"]["relative"] is None
    assert "no order of convergence" in inspect(tricot)["verdict"][-1]


def test_the_page_says_that_the_reference_failed(tricot):
    options = ["--max-iterations", 1, "--report", "/dev/stdout"]
    page = tricot(*arguments(tricot, LANDING, *options), status=1).stdout
    assert page.lower().startswith("<!doctype html>")
    (tricot.folder / "page.html").write_text(page, encoding="utf-8")
    assert "failed in the window after step 6" in inspect(tricot)["verdict"][0]
