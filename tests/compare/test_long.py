"""After 1,000 steps the hash is the same however the work was divided."""

import pytest

from conftest import FLOAT32_BACKENDS, FULL, SCENES

BALL = {"shape": "sphere", "center": [0.01, -0.2, 0], "radius": 0.15}
FLOOR = {"shape": "plane", "point": [0, -0.4, 0], "normal": [0, 1, 0]}
LEVEL = {"columns": 37, "rows": 35, "spacing": 0.02, "orientation": "horizontal"}
SMALL_SCENES = {
    "sheet": {"cloths": [{"grid": LEVEL, "pins": {"preset": "top-corners"}}]},
    "drape": {"cloths": [{"grid": LEVEL}], "colliders": [BALL, FLOOR]},
}


@pytest.fixture
def divisions(tricot):
    """Every way to run: the options of each."""
    complaint = tricot.error("run", SCENES / "hang.json", "--simd", "?")
    paths = complaint.strip().rpartition(" have ")[2].split(", ")
    ways = [["--backend", "cpu-scalar", "--threads", 1]]
    ways += [["--backend", "cpu", "--threads", count] for count in (1, 2, 7)]
    ways += [["--backend", "cpu", "--threads", 1, "--simd", path] for path in paths]
    devices = [name for name in FLOAT32_BACKENDS if not name.startswith("cpu")]
    return ways + [["--backend", name, "--group-size", n] for name in devices for n in (64, 256)]


@pytest.mark.skipif(not FULL, reason="it runs with --full")
@pytest.mark.parametrize("relaxation", ["gauss-seidel", "jacobi"])
@pytest.mark.parametrize("name", ["sheet", "drape", "garment"])
def test_a_thousand_steps_give_one_hash(tricot, write_scene, divisions, name, relaxation):
    scene = write_scene(SMALL_SCENES[name]) if name in SMALL_SCENES else SCENES / "garment.json"
    settings = ["--set", f"solver.relaxation={relaxation}"]
    hashes = {}
    for way in divisions:
        result = tricot.json("run", scene, "--steps", 1000, *settings, *way)
        assert (result["finite"], result["steps"]) == (True, 1000)
        assert result["strain_mean"] < 0.25
        hashes[" ".join(map(str, way))] = result["hash"]
    assert len(set(hashes.values())) == 1, hashes
