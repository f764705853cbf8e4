"""Each case gets the verdict that it deserves, in the JSON and on the page."""

import json
import shlex

import pytest
from browser import inspect_page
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
