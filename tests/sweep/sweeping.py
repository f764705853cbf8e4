"""The plans and helpers that the sweep tests share."""

import json
import os
import time
from pathlib import Path

import pytest

from conftest import Tricot

DATA = Path(__file__).resolve().parent / "data"
VERSION_1 = DATA / "version1.json"
GUSTY = DATA / "gusty.json"
# Its first two runs end at once, and the others never do.
ENDLESS = {"scenes": [str(GUSTY)], "settings": {"steps": [1, 2, 10**9, 10**9 + 1]}}


def save_plan(tricot, plan):
    (tricot.folder / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
    return "plan.json"


def saved_report(tricot, folder="plan.sweep"):
    return json.loads((tricot.folder / folder / "report.json").read_text(encoding="utf-8"))


def results_of(report):
    return [result for case in report["cases"] for result in case["results"]]


def reproducible(report):
    """The report without where and how fast each run went."""
    report = json.loads(json.dumps(report))
    for result in results_of(report):
        del result["execution"]
    return report


def wait_for_results(process, journal, count):
    while not (journal.exists() and journal.read_bytes().count(b"\n") >= count):
        assert process.poll() is None
        time.sleep(0.005)


def faulty(tricot):
    """The build in which TRICOT_FAULT plants a fault. It has no MPI."""
    if "TRICOT_FAULTY" not in os.environ:
        pytest.skip("the build with planted faults needs the static libraries")
    return Tricot(os.environ["TRICOT_FAULTY"], tricot.folder)
