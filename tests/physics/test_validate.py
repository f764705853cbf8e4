"""tricot validate: its verdicts, its predictions and its options."""

import pytest

from conftest import FULL

# A cantilever takes 96,000 substeps, so even the full run gives a device only one of them.
ON_A_DEVICE = ["free-fall", "incline", "terminal-speed"]
if FULL:
    ON_A_DEVICE += ["strip", "catenary", "cantilever-100", "momentum"]

# Known values of the closed forms, which check how the command computes them.
PREDICTIONS = {
    "free-fall-1.5m": 9.81 / 600**2 * 150 * 151 / 2,
    "strip-links": 0.00981,
    "catenary": 0.292344,
    "cantilever-1": 0.124562,
    "cantilever-5": 0.585721,
    "cantilever-10": 1.06680,
    "cantilever-100": 5.8881,
    "cantilever-textile": 41.5,
    "incline-25.5": 0,
    "incline-35": 1.6088,
    "terminal-speed": 1.78977,
    "momentum": 0,
}


def by_name(report, key="experiments"):
    return {entry["name"]: entry for entry in report[key]}


def test_every_experiment_meets_its_prediction(tricot, backend):
    whole = backend.startswith("cpu")
    selection = [] if whole else ["--full", *(f"--experiment={name}" for name in ON_A_DEVICE)]
    report = tricot.json("validate", "--backend", backend, "--threads", 1, *selection)
    findings = by_name(report)
    assert findings
    for finding in findings.values():
        assert finding["passed"]
        bound = finding["tolerance"] * (abs(finding["expected"]) or 1)
        assert abs(finding["measured"] - finding["expected"]) <= bound
    if whole:
        assert list(findings) == tricot("validate", "--list").stdout.split()
        for name, value in PREDICTIONS.items():
            assert findings[name]["expected"] == pytest.approx(value, rel=5e-5), name
        for name in ("catenary-convergence", "cantilever-convergence"):
            coarse, medium, fine = (abs(level["error"]) for level in findings[name]["levels"])
            assert coarse > 2 * medium > 4 * fine


def test_a_name_selects_an_experiment_or_its_family(tricot):
    listed = tricot("validate", "--list", "--experiment", "cantilever-1", "--experiment", "incline")
    assert listed.stdout.split() == ["cantilever-1", "incline-25.5", "incline-27.5", "incline-35"]
    assert tricot.json("validate", "--list", "--experiment", "terminal") == {
        "experiments": [{"name": "terminal-speed"}]
    }


def test_an_unknown_name_is_refused_with_the_nearest(tricot):
    assert "the nearest is catenary" in tricot.error("validate", "--experiment", "catenery")


def test_the_table_shows_each_verdict(tricot):
    lines = tricot("validate", "--experiment", "incline").stdout.splitlines()
    assert sum(line.startswith("incline") and line.endswith("passed") for line in lines) == 3
    assert lines[-1] == "3 passed, 0 failed, 0 skipped"


def test_an_experiment_over_the_time_limit_is_listed_as_skipped_unless_full(tricot):
    arguments = ("validate", "--experiment", "catenary", "--time-limit", 1e-9)
    report = tricot.json(*arguments)
    assert not report["experiments"]
    assert list(by_name(report, "skipped")) == ["catenary", "catenary-convergence"]
    assert "2 skipped (--full runs them)" in tricot(*arguments).stdout
    report = tricot.json(*arguments, "--full")
    assert list(by_name(report)) == ["catenary", "catenary-convergence"]
    assert not report["skipped"]


def test_timing_an_experiment_does_not_change_it(tricot):
    arguments = ("validate", "--experiment", "incline-35")
    assert tricot.json(*arguments, "--time-limit", 1e6) == tricot.json(*arguments)
