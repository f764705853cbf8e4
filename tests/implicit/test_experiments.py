"""The reference against published values. The figures here are not taken from the command."""

import pytest

from conftest import FULL

PATTERNS = ["chevron", "one-diagonal", "union-jack", "irregular"]

# Each family's value and tolerance.
PUBLISHED = {
    "plate-supported": (0.00406235, 0.005),
    "plate-clamped": (0.00126532, 0.025),
    "plate-orthotropic": (0.00253515, 0.015),
    "cantilever-1": (0.124562, 0.02),
    "cantilever-10": (1.066802, 0.02),
    "cantilever-100": (5.88810, 0.02),
    "lateral-buckling-0.1": (14.88, 0.04),
    "lateral-buckling-0.25": (16.91, 0.04),
    "lateral-buckling-0.5": (20.81, 0.04),
    "lateral-buckling-1": (29.15, 0.04),
    "stick-slip-0.1": (0.1528, 0.01),
    "stick-slip-0.2": (0.2378, 0.01),
    "stick-slip-0.3": (0.3265, 0.01),
    "sze-cantilever-u": (3.286, 0.005),
    "sze-cantilever-w": (6.698, 0.005),
    "hemisphere-out": (4.067, 0.03),
    "hemisphere-in": (8.178, 0.03),
    "hencky-0": (0.71832, 0.01),
    "hencky-0.3": (0.65344, 0.01),
    "hencky-0.45": (0.61117, 0.01),
    "swing": (1.20241 * 9.81**0.5, 0.005),
    "capstan": (0.354789, 0.01),
}


def validate(tricot, *names):
    selection = [f"--experiment={name}" for name in names]
    report = tricot.json("validate", "--method", "implicit", "--full", *selection)
    assert report["passed"]
    assert report["method"] == "implicit"
    return {finding["name"]: finding for finding in report["experiments"]}


def test_it_meets_the_published_values(tricot):
    patterns = PATTERNS if FULL else ["irregular"]
    names = {f"{family}-{pattern}": family for family in PUBLISHED for pattern in patterns}
    findings = validate(tricot) if FULL else validate(tricot, *names)
    for name, family in names.items():
        value, tolerance = PUBLISHED[family]
        assert findings[name]["expected"] == pytest.approx(value, rel=2e-4), name
        assert findings[name]["measured"] == pytest.approx(value, rel=tolerance), name


@pytest.mark.parametrize("family", ["plate-clamped", "cantilever", "hencky", "swing"])
def test_halving_the_cells_about_quarters_the_error(tricot, family):
    (finding,) = validate(tricot, f"order-{family}-chevron").values()
    coarse, medium, fine = (abs(level["error"]) for level in finding["levels"])
    assert coarse > 2.8 * medium > 8 * fine


def test_a_narrow_clamp_does_not_loosen_the_tolerance(tricot):
    """Its couple is thousands of times the force on the tip. The elastica has U = 3.2894."""
    for finding in validate(tricot, "order-sze-cantilever").values():
        assert finding["levels"][-1]["measured"] == pytest.approx(3.2894, abs=5e-4)


def test_cloth_sticks_and_slides_on_a_slope_as_coulomb_says(tricot):
    findings = validate(tricot, "incline")
    assert abs(findings["incline-25.5"]["measured"]) < 1e-5
    assert findings["incline-27.5"]["measured"] == pytest.approx(0.178966, rel=0.005)
    assert findings["incline-35"]["measured"] == pytest.approx(1.60884, rel=0.005)


def test_a_free_spin_keeps_its_angular_momentum_for_a_second(tricot):
    assert abs(validate(tricot, "spin")["spin"]["measured"]) < 0.005


def test_an_experiment_of_its_own_is_pointed_to_it(tricot):
    assert "needs --method implicit" in tricot.error("validate", "--experiment", "spin")


def test_it_has_no_backend(tricot):
    assert "has no --backend" in tricot.error("validate", "--method=implicit", "--backend=cpu")
