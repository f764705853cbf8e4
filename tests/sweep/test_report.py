"""Each case gets the verdict that it deserves, in the JSON and on the page."""

import json
import shlex

import pytest
from browser import (
    PHONE,
    assert_fits_a_phone,
    find,
    inspect_page,
    leave_and_go_back,
    open_page,
    press,
    tap,
    texts,
)
from sweeping import GUSTY, faulty, results_of, save_plan, saved_report

from conftest import FLOAT32_BACKENDS, OVERFLOWING_SCENE

HOSTILE_NAME = "<img src=x onerror=document.title=1><!--<script>&\"'é.json"

# Gives what the page shows at first, and after choosing a measure and then a verdict.
INSPECTION = """
const texts = (selector) => [...document.querySelectorAll(selector)].map((n) => n.textContent);
const table = () => [...byId("cases").rows].map((row) => [...row.cells].map((n) => n.textContent));
const choose = (id, index) => { byId(id).selectedIndex = index; byId(id).onchange(); };
const seen = { verdict: texts("#verdict")[0], command: texts("#command")[0], table: table() };
choose("measure", 1);
seen.strains = table();
choose("filter", 1);
return { ...seen, filtered: table(), images: document.images.length };
"""


def verdicts_of(report):
    return [case["verdict"] for case in report["cases"]]


def test_every_float32_backend_agrees(tricot):
    plan = {"scenes": [str(GUSTY)], "steps": 2, "backends": [*FLOAT32_BACKENDS, "cpu-f64"]}
    report = tricot.json("sweep", save_plan(tricot, plan))
    assert verdicts_of(report) == ["identical"]
    assert len({result["hash"] for result in results_of(report)}) == 2


@pytest.mark.parametrize(
    "change",
    [{}, {"backends": ["cpu", "cpu-f64"]}, {"backends": ["cpu", "cpu-scalar"], "math": "fast"}],
)
def test_what_promises_no_identity_is_not_called_identical(tricot, change):
    report = tricot.json("sweep", save_plan(tricot, {"scenes": [str(GUSTY)], **change}))
    assert (verdicts_of(report), report["passed"]) == (["not-compared"], True)
    heading = find(open_page(tricot.folder / "plan.sweep" / "report.html"), "#verdict")
    assert heading.text == "Nothing was compared: 1 case ran"
    assert heading.get_attribute("class") != "passed"


def test_a_state_that_is_not_finite_fails_with_its_step(tricot, write_scene):
    scene = write_scene(OVERFLOWING_SCENE)
    plan = {"scenes": [scene.name, str(GUSTY)], "backends": ["cpu", "cpu-scalar"]}
    report = tricot.json("sweep", save_plan(tricot, plan), status=1)
    assert verdicts_of(report) == ["not-finite", "identical"]
    step = tricot.json("run", scene, status=1)["non_finite_step"]
    assert [result["non_finite_step"] for result in results_of(report)] == [step, step, None, None]
    seen = inspect_page(tricot.folder / "plan.sweep" / "report.html", INSPECTION)
    assert seen["table"][1][1:] == ["not finite", *[f"not finite after step {step}"] * 2]


def test_a_lost_device_spares_the_other_runs_and_is_tried_again(tricot):
    plan = save_plan(tricot, {"scenes": [str(GUSTY)], "backends": ["cpu", "cpu-scalar"]})
    fault = {"TRICOT_FAULT": "lost-device", "TRICOT_FAULT_BACKEND": "cpu"}
    report = faulty(tricot).json("sweep", plan, env=fault, status=3)
    assert verdicts_of(report) == ["error"]
    assert ["error" in result for result in results_of(report)] == [True, False]
    seen = inspect_page(tricot.folder / "plan.sweep" / "report.html", INSPECTION)
    assert seen["verdict"] == "Failed: 1 error"
    assert "1 new, 1 reused" in tricot("sweep", plan).stdout
    assert verdicts_of(saved_report(tricot)) == ["identical"]


def test_the_page_shows_which_case_differs_and_how_to_locate_it(tricot, write_scene):
    """The fault is in the air's pass, which a scene without air never runs."""
    write_scene(json.loads(GUSTY.read_text()), HOSTILE_NAME)
    plan = {
        "scenes": [HOSTILE_NAME],
        "settings": {"air": [None, {"wind": [0, 0, -4.1]}]},
        "backends": ["cpu", "cpu-scalar"],
    }
    fault = {"TRICOT_FAULT": "half-precision", "TRICOT_FAULT_BACKEND": "cpu"}
    report = faulty(tricot).json("sweep", save_plan(tricot, plan), env=fault, status=1)
    assert verdicts_of(report) == ["identical", "diverged"]
    seen = inspect_page(tricot.folder / "plan.sweep" / "report.html", INSPECTION)
    hashes = [result["hash"] for result in results_of(report)]
    assert seen["verdict"] == "Failed: 1 diverged, 1 identical"
    assert seen["table"] == [
        ["scene", "air", "verdict", "cpu", "cpu-scalar"],
        [HOSTILE_NAME, "null", "identical", *hashes[:2]],
        [HOSTILE_NAME, '{"wind":[0,0,-4.1]}', "diverged", *hashes[2:]],
    ]
    strain = 100 * results_of(report)[0]["strain_mean"]
    assert float(seen["strains"][1][3]) == pytest.approx(strain, rel=0.01)
    assert (seen["filtered"][1:], seen["images"]) == (seen["strains"][2:], 0)
    located = faulty(tricot).json(*shlex.split(seen["command"])[1:], env=fault, status=1)
    assert located["results"][0]["first_difference"]["pass"] == "air_faces"


@pytest.fixture
def page(tricot):
    """Of four cases that agree, with options that a result may depend on."""
    plan = {
        "scenes": [str(GUSTY)],
        "settings": {"solver.substeps": [2, 3], "air": [{"wind": [0, 0, -4.1], "gust": 0.25}]},
        "seeds": [1, 2],
        "backends": ["cpu", "cpu-scalar", "cpu-f64"],
    }
    tuning = ["--simd", "scalar", "--group-size", 128, "--launches", "plain"]
    tricot("sweep", save_plan(tricot, plan), *tuning)
    return tricot.folder / "plan.sweep" / "report.html"


def test_the_suggested_command_keeps_the_options_of_the_sweep(tricot, page):
    (command,) = texts(open_page(page), "#command")
    assert " --simd scalar --group-size 128 --launches plain " in command
    assert tricot.json(*shlex.split(command)[1:])["results"][0]["driver"].endswith("scalar")


def test_the_selection_stays_when_the_measure_changes(page):
    browser = open_page(page)
    find(browser, "#cases tbody tr:nth-child(2)").click()
    press(browser, "DOWN")
    chosen = texts(browser, "#command")
    assert "solver.substeps=3" in chosen[0] and "air.seed=1" in chosen[0]
    find(browser, "#measure").send_keys("intersections")
    assert texts(browser, "#cases [aria-selected=true] td:last-child") == ["0"]
    assert texts(browser, "#command") == chosen


def test_after_back_the_table_is_that_of_the_controls(page):
    browser = open_page(page)
    find(browser, "#measure").send_keys("largest")
    find(browser, "#cases tr:last-child > td").click()
    before = texts(browser, "#cases td, #legend, #command")
    leave_and_go_back(browser)
    assert find(browser, "#measure").get_property("value") == "largest strain, %"
    assert texts(browser, "#cases td, #legend, #command") == before


def test_a_phone_shows_every_result(page):
    assert_fits_a_phone(page, "#cases td, #runs td, #command")
    browser = open_page(page, PHONE)
    tap(browser, find(browser, "#cases tbody tr:last-child"))
    assert "seed 2" in find(browser, "#selection").text


def test_values_that_diverged_by_a_bit_do_not_print_alike(tricot):
    plan = {"scenes": [str(GUSTY)], "backends": ["cpu", "cpu-scalar"]}
    fault = {"TRICOT_FAULT": "one-bit", "TRICOT_FAULT_BACKEND": "cpu"}
    report = faulty(tricot).json("sweep", save_plan(tricot, plan), env=fault, status=1)
    strains = [100 * result["strain_mean"] for result in results_of(report)]
    assert 0 < abs(strains[0] / strains[1] - 1) < 1e-4
    browser = open_page(tricot.folder / "plan.sweep" / "report.html")
    find(browser, "#measure").send_keys("mean strain,")
    for cells in ("#cases td:nth-child(n + 3)", "#runs td:nth-child(6)"):
        shown = [float(text) for text in texts(browser, cells)]
        assert shown[0] != shown[1] and shown == pytest.approx(strains, rel=1e-4)
    assert texts(browser, "#cases .odd") == texts(browser, "#cases td:nth-child(3)")


def test_the_page_opens_on_a_failure_beyond_its_first_rows(tricot, write_scene):
    still = write_scene({"steps": 0, "cloths": [{"grid": {"columns": 2, "rows": 2}}]}, "still.json")
    plan = {"scenes": [still.name, write_scene(OVERFLOWING_SCENE).name]}
    plan["settings"] = {"solver.tolerance": [0.002 + i * 1e-6 for i in range(500)]}
    tricot("sweep", save_plan(tricot, plan), status=1)
    browser = open_page(tricot.folder / "plan.sweep" / "report.html")
    assert find(browser, "#selection").text.endswith(": not finite")
    assert find(browser, "#filter").get_property("value") == "not-finite"
