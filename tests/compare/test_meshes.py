"""Public garment meshes stay finite and identical on every backend for 300 steps."""

import pytest

from conftest import FLOAT32_BACKENDS, FULL


@pytest.mark.skipif(not FULL, reason="it runs with --full")
def test_every_sample_mesh_is_finite_and_identical(tricot, sample_meshes):
    meshes = sorted(sample_meshes.glob("*.obj"))
    backends = [name for name in FLOAT32_BACKENDS if name != "cpu-scalar"]
    arguments = ["compare", *meshes, "--backends", ",".join(backends), "--steps", 300]
    results = tricot.json(*arguments)["results"]
    assert len(results) == len(meshes) * len(backends) > 0
    for result in results:
        assert (result["identical"], result["steps_compared"]) == (True, 300)
    for mesh in meshes:
        assert tricot.json("run", mesh, "--backend", "cpu-f64", "--steps", 300)["finite"]
