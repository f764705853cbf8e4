"""tricot validate: its verdicts, its predictions and its options."""

import pytest

from conftest import FULL

PATTERNS = ["chevron", "one-diagonal", "union-jack", "irregular"]

# The whole list takes a minute on `cpu`, and several times that on the other CPU backends.
ON_A_SLOW_CPU = ["free-fall", "strip", "catenary", "incline", "terminal-speed", "momentum"]
ON_A_SLOW_CPU += ["cantilever-100"] + [
    f"{family}-irregular"
    for family in ("plate-supported", "uniaxial-warp-poisson", "swing", "ring-down-stretch")
]

# A cantilever takes 77,000 substeps, so even the full run gives a device only one of them.
ON_A_DEVICE = ["free-fall", "incline", "terminal-speed"]
if FULL:
    ON_A_DEVICE += ["strip", "catenary", "cantilever-100", "momentum"]
    ON_A_DEVICE += ["plate-supported-irregular", "uniaxial-warp-poisson-irregular"]

LENGTHY = {f"lateral-buckling-{width}-irregular" for width in (0.5, 1)}
LENGTHY |= {"hemisphere-out-irregular", "hemisphere-in-irregular"}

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

# Families that run on every pattern: the known value, and the most that they may be allowed to err.
ON_EACH_PATTERN = {
    "cantilever": (1.066802, 0.02),
    "plate-supported": (0.00406235, 0.03),
    "plate-clamped": (0.00126532, 0.025),
    "plate-orthotropic": (0.00253515, 0.015),
    "uniaxial-modulus": (1000, 0.005),
    "uniaxial-poisson": (0.3, 0.003),
    "uniaxial-warp-modulus": (910, 0.005),
    "uniaxial-warp-poisson": (0.3 * 2.5**0.5, 0.003),
    "uniaxial-weft-modulus": (364, 0.005),
    "uniaxial-weft-poisson": (0.3 / 2.5**0.5, 0.003),
    "hencky-0": (0.71832, 0.01),
    "hencky-0.3": (0.65344, 0.01),
    "hencky-0.45": (0.61117, 0.01),
    "swing": (1.20241 * 9.81**0.5, 0.005),
    "ring-down-stretch": (0.004 * 19.2382 / 2, 0.02),
    "ring-down-bending": (0.008 * 9.98733 / 2, 0.03),
    "capstan": (0.354789, 0.01),
}


def by_name(report, key="experiments"):
    return {entry["name"]: entry for entry in report[key]}


def run_and_judge(tricot, backend, names):
    selection = [f"--experiment={name}" for name in names]
    extent = "--full" if FULL and backend == "cpu" else "--time-limit=0"
    report = tricot.json("validate", "--backend", backend, "--threads", 1, extent, *selection)
    findings, skipped = by_name(report), by_name(report, "skipped")
    assert set(skipped) == (set() if names or extent == "--full" else LENGTHY)
    listed = tricot("validate", "--list", *selection).stdout.split()
    assert list(findings) == [name for name in listed if name not in skipped]
    for name, finding in findings.items():
        assert finding["passed"], name
        bound = finding["tolerance"] * (abs(finding["expected"]) or 1)
        assert abs(finding["measured"] - finding["expected"]) <= bound, name
        default = finding["default"]
        assert (default is None) == bool(finding["levels"]), name
        if default and default["tolerance"] is not None:
            assert abs(default["error"]) <= default["tolerance"], name
    return findings


def check_predictions(findings):
    for name, value in PREDICTIONS.items():
        assert findings[name]["expected"] == pytest.approx(value, rel=5e-5), name
    for family, (value, tolerance) in ON_EACH_PATTERN.items():
        for name in (f"{family}-{pattern}" for pattern in PATTERNS):
            assert findings[name]["expected"] == pytest.approx(value, rel=2e-5), name
            assert findings[name]["measured"] == pytest.approx(value, rel=tolerance), name


def check_refinement(findings):
    for name in ("catenary-convergence", "cantilever-convergence"):
        coarse, medium, fine = (abs(level["error"]) for level in findings[name]["levels"])
        assert coarse > 2 * medium > 4 * fine


def check_default_runs(findings):
    for pattern in PATTERNS:
        assert abs(findings[f"capstan-{pattern}"]["default"]["error"]) <= 0.05
        plate = findings[f"plate-supported-{pattern}"]
        assert 10 < plate["default"]["substeps"] < plate["substeps"]
        assert plate["default"]["converged"]
        assert plate["error"] < plate["default"]["error"] < 0.03 + 1 / 0.9 - 1


def test_every_experiment_meets_its_prediction(tricot, backend):
    on_a_cpu = backend.startswith("cpu")
    if backend == "cpu" or (on_a_cpu and FULL):
        findings = run_and_judge(tricot, backend, [])
        check_predictions(findings)
        check_refinement(findings)
        check_default_runs(findings)
    else:
        assert run_and_judge(tricot, backend, ON_A_SLOW_CPU if on_a_cpu else ON_A_DEVICE)


def test_the_four_patterns_are_different_meshes(tricot):
    findings = by_name(tricot.json("validate", "--threads", 1, "--experiment", "hencky-0"))
    assert list(findings) == [f"hencky-0-{pattern}" for pattern in PATTERNS]
    assert len({round(finding["measured"], 5) for finding in findings.values()}) == 4


def test_the_table_sets_the_default_run_beside_the_converged_one(tricot):
    arguments = ("validate", "--threads", 1, "--experiment", "hencky-0.45-chevron")
    (finding,) = tricot.json(*arguments)["experiments"]
    (row,) = (line for line in tricot(*arguments).stdout.splitlines() if line.startswith("hencky"))
    default = finding["default"]
    error, _, substeps, default_error, bound, _ = row.split()[-6:]
    assert error == f"{finding['error']:+.2%}"
    assert default_error == f"{default['error']:+.2%}"
    assert substeps == str(default["substeps"]) + ("" if default["converged"] else "*")
    assert (bound == "none") == (default["tolerance"] is None) == (not default["converged"])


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


def test_an_experiment_that_takes_single_steps_or_several_worlds_is_skipped_too(tricot):
    names = ["swing-chevron", "ring-down-bending-chevron", "capstan-chevron"]
    selection = [f"--experiment={name}" for name in names]
    report = tricot.json("validate", *selection, "--time-limit", 1e-9)
    assert not report["experiments"]
    assert list(by_name(report, "skipped")) == names


def test_timing_an_experiment_does_not_change_it(tricot):
    arguments = ("validate", "--experiment", "incline-35")
    assert tricot.json(*arguments, "--time-limit", 1e6) == tricot.json(*arguments)
