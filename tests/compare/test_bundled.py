"""Every bundled scene agrees with the reference: in windows, or with --full from start to end."""

import pytest

from conftest import BUNDLED_SCENES, FLOAT32_BACKENDS, FULL

CHECKED = [name for name in FLOAT32_BACKENDS if name != "cpu-scalar"]
# Triangle contact takes long to examine pass by pass, and the random scenes have it too.
LIGHT_SCENES = [scene for scene in BUNDLED_SCENES if '"triangles"' not in scene.read_text()]


@pytest.mark.parametrize("launches", ["fused", "plain"] if FULL else ["auto"])
def test_strict_math_is_identical(tricot, launches):
    options = ["--launches", launches, *([] if FULL else ["--window", 2])]
    results = tricot.json("compare", "--backends", ",".join(CHECKED), *options)["results"]
    assert [(result["scene"], result["backend"]) for result in results] == [
        (scene.stem, backend) for scene in BUNDLED_SCENES for backend in CHECKED
    ]
    for result in results:
        assert result["identical"]
        assert result["steps_compared"] in ([result["steps"]] if FULL else [6, 8])


@pytest.mark.parametrize(
    "scene", BUNDLED_SCENES if FULL else LIGHT_SCENES, ids=lambda scene: scene.stem
)
def test_fast_math_raises_no_false_alarm(tricot, scene):
    backends = ",".join(CHECKED) if FULL else "cpu"
    arguments = ["compare", scene, "--backends", backends, "--math", "fast"]
    for result in tricot.json(*arguments, "--window", 4 if FULL else 1)["results"]:
        # Fast math takes only the last step of each window, and the run's very first.
        assert result["steps_compared"] in (3, 4)
        assert 0 < result["max_error_m"] <= result["tolerance"]
