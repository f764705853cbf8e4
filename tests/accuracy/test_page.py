"""The page of `tricot accuracy` shows the figures of its JSON."""

import re

import numpy as np
import pytest
from browser import (
    assert_fits_a_phone,
    find,
    inspect_page,
    leave_and_go_back,
    open_page,
    press,
    texts,
)
from measuring import FALL, LANDING, SWING, arguments, measure

HOSTILE_NAME = "<img src=x onerror=document.title=1><!--<script>&\"'é"

# Gives what the page shows at first, and then with a line hidden.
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
  plots: all(".plot").length,
  images: document.images.length,
  broken: /NaN|undefined|Infinity|null/.test(all("main")[0].innerHTML),
};
all("#legend input")[0].click();
seen.fewer_lines = all("#by-time .curve").length;
return seen;
"""


def inspect(tricot):
    seen = inspect_page(tricot.folder / "page.html", INSPECTION)
    assert (seen["plots"], seen["broken"]) == (6, False)
    assert_fits_a_phone(tricot.folder / "page.html", ".plot, #runs tbody td:not(:empty)")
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
    # Two plots of two windows, for three runs and the reference's check.
    assert (seen["lines"], seen["fewer_lines"]) == (16, 12)


def test_the_keys_read_a_plot_and_back_keeps_its_lines(tricot):
    result = measure(tricot, SWING, "--substeps", "2,8", "--report", "page.html")
    browser = open_page(tricot.folder / "page.html")
    find(browser, "#by-substeps .plot").click()
    press(browser, "END", "LEFT")
    assert find(browser, "#by-substeps output").text.startswith("2 substeps: ")
    find(browser, "#legend label:last-child").click()
    press(browser, "TAB", "HOME", "RIGHT")
    errors = re.findall(r"(\S+) m at", find(browser, "#by-time output").text)
    expected = [run["position"]["rms_by_step"][1] for run in result["runs"]]
    assert [float(error) for error in errors] == pytest.approx(expected, 0.01)
    lines = len(texts(browser, "#by-time .curve"))
    leave_and_go_back(browser)
    assert not find(browser, "#legend label:last-child input").is_selected()
    assert len(texts(browser, "#by-time .curve")) == lines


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
