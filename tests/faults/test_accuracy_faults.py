"""`tricot accuracy` says so when a planted fault leaves a run not finite."""

import json
import os

import pytest
from browser import inspect_page

HINGED = {
    "steps": 6,
    "cloths": [
        {
            "grid": {"columns": 6, "rows": 6, "spacing": 0.1, "orientation": "horizontal"},
            "material": "knit",
            "pins": {"preset": "top-corners"},
        }
    ],
}


@pytest.fixture(scope="session")
def tricot_program():
    return os.environ["TRICOT_FAULTY"]


def test_a_state_that_is_not_finite_is_named_and_exits_1(tricot, write_scene):
    planted = {"TRICOT_FAULT": "nan", "TRICOT_FAULT_BACKEND": "cpu"}
    arguments = ["accuracy", write_scene(HINGED), "--substeps", "2,4", "--threads", 1]
    assert "not finite after step 1" in tricot(*arguments, env=planted, status=1).stdout
    done = tricot(*arguments, "--json", "--report", "page.html", env=planted, status=1)
    assert "at 4 substeps the state is not finite after step 1" in done.stderr
    result = json.loads(done.stdout)
    assert [(run["non_finite_step"], run["position"]["rms"]) for run in result["runs"]] == [
        (1, None)
    ] * 2
    assert result["convergence"]["position"]["order"] is None
    verdict = inspect_page(tricot.folder / "page.html", 'return byId("verdict").textContent;')
    assert "At 2 substeps the state is not finite after step 1" in verdict
