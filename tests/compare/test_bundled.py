"""Every bundled scene agrees with the reference: in windows, or with --full from start to end."""

import pytest

from conftest import BUNDLED_SCENES, FLOAT32_BACKENDS, FULL

CHECKED = [name for name in FLOAT32_BACKENDS if name != "cpu-scalar"]


def test_strict_math_is_identical(tricot):
    options = [] if FULL else ["--quick"]
    results = tricot.json("compare", "--backends", ",".join(CHECKED), *options)["results"]
    assert [(result["scene"], result["backend"]) for result in results] == [
        (scene.stem, backend) for scene in BUNDLED_SCENES for backend in CHECKED
    ]
    for result in results:
        assert result["identical"]
        assert result["steps_compared"] in ([result["steps"]] if FULL else [12, 16])


@pytest.mark.parametrize("scene", BUNDLED_SCENES, ids=lambda scene: scene.stem)
def test_fast_math_raises_no_false_alarm(tricot, scene):
    backends = ",".join(CHECKED) if FULL else "cpu"
    arguments = ["compare", scene, "--backends", backends, "--math", "fast", "--window", 1]
    for result in tricot.json(*arguments)["results"]:
        assert result["steps_compared"] in (3, 4)
        assert 0 < result["max_error_m"] <= result["tolerance"]
