"""At many substeps the real-time solver comes within 0.5% of the implicit reference.

That is the RMS distance between their particles, over the RMS distance that the reference's have
moved from the start. Neither is restarted, and it holds over the whole run and at its last step.
Each scene must also miss it at few substeps. The meshes are irregular, and the reference is at its
defaults."""

import pytest
from fabrics import first, sheet
from measuring import measure

TOLERANCE = 0.005
CORNERS = {"indices": [0, 8]}
PLASTIC = {"youngs_modulus": 2e9, "poisson_ratio": 0.3, "thickness": 5e-4, "volume_density": 1200}


def scene(steps, damping, cloth, *colliders):
    solver = {"damping": damping}
    return {"steps": steps, "solver": solver, "cloths": [cloth], "colliders": list(colliders)}


# Each with its few and its many substeps.
CASES = {
    # It starts upright, so all that it moves is its sag, of 2 cm.
    "hanging sheet": (
        scene(60, 8, {"mesh": sheet(8, 8, 0.08), "material": "knit", "pins": CORNERS}),
        "8,256",
    ),
    "swinging sheet": (
        scene(
            30, 4, {"mesh": sheet(8, 8, 0.08, level=True), "material": "cotton", "pins": CORNERS}
        ),
        "4,256",
    ),
    # A cantilever, whose tip drops by 10 cm.
    "plate": (
        scene(
            30,
            10,
            {
                "mesh": sheet(8, 8, 0.03, level=True),
                "material": {"elasticity": PLASTIC},
                "pins": first(18),
            },
        ),
        "64,512",
    ),
    # It lands in step 3. Soon after the end its folds snap through, which is chaotic.
    "drape": (
        scene(
            9,
            1,
            {
                "mesh": sheet(12, 12, 1 / 16, level=True),
                "material": "cotton",
                "origin": [0, 0.26, -0.36],
            },
            {"shape": "sphere", "radius": 0.25},
        ),
        "8,256",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_solvers_meet(tricot, name):
    case, substeps = CASES[name]
    result = measure(tricot, case, "--substeps", substeps, "--window", case["steps"])
    assert result["steps"] == case["steps"]
    few, many = (run["position"] for run in result["runs"])
    last_motion = result["reference"]["displacement"]["rms_by_step"][-1]
    assert many["relative"] < TOLERANCE < few["relative"]
    assert many["rms_by_step"][-1] < TOLERANCE * last_motion
