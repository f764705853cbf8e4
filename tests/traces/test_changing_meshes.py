"""A trace follows cloth that tears and a collider that deforms: in HDF5, VTK and the player."""

import h5py
import numpy as np
import pytest
from browser import inspect_page
from test_vtk import needs_vtk, read_with_vtk
from tracing import HERE, edited, frames_of, triangles_of

CORNERS = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]]
FACES = [[0, 2, 4], [2, 1, 4], [1, 3, 4], [3, 0, 4], [2, 0, 5], [1, 2, 5], [3, 1, 5], [0, 3, 5]]
SCENE = {
    "steps": 16,
    "world_origin": [0, 0, 0],
    "cloths": [
        {"grid": {"columns": 2, "rows": 2}, "origin": [0.5, 0, 0]},
        {
            "grid": {"columns": 6, "rows": 6, "spacing": 0.04},
            "pins": {"preset": "top-edge"},
            "particles": {"preset": "bottom-edge", "mass": 0.2},
            "material": {"stretch": 100, "tear_strain": 0.3},
        },
    ],
    "colliders": [
        {"shape": "plane", "point": [0, -2, 0]},
        {
            "shape": "mesh",
            "center": [0, 0, -1],
            "mesh": {
                "vertices": (0.1 * np.array(CORNERS)).tolist(),
                "triangles": FACES,
                "keyframes": [{"time": 0.2, "vertices": (0.3 * np.array(CORNERS)).tolist()}],
            },
        },
    ],
}


def is_torn(triangles):
    return (triangles == triangles[..., :1]).all(axis=-1)


@pytest.fixture
def trace(tricot, tmp_path, write_scene):
    tricot("run", write_scene(SCENE), "--trace", "a.vtkhdf")
    return tmp_path / "a.vtkhdf"


def test_each_frame_has_the_triangles_of_its_step_and_no_needless_copy(tricot, trace):
    triangles = triangles_of(trace)
    torn = is_torn(triangles)
    counts = [tricot.json("run", "scene.json", "--steps", n)["torn_triangles"] for n in range(17)]
    assert torn.sum(axis=1).tolist() == counts
    assert counts[0] == 0 < counts[-1] and not torn[:, :2].any()
    assert (triangles == triangles[0])[~torn].all()
    with h5py.File(trace) as file:
        assert len(file["VTKHDF/Connectivity"]) == len(set(counts)) * triangles[0].size
    assert frames_of(trace, "VTKHDF/PointData/strain")[-1].max() < 0.5


@pytest.mark.parametrize("stop", [2, 15])
def test_resuming_before_or_after_the_tear_gives_the_same_trace(tricot, trace, tmp_path, stop):
    assert is_torn(triangles_of(trace)[stop]).any() == (stop == 15)
    tricot("run", "scene.json", "--steps", stop, "--trace", "b.vtkhdf")
    tricot("run", "scene.json", "--resume", "b.vtkhdf", "--trace", "b.vtkhdf")
    assert np.array_equal(triangles_of(tmp_path / "b.vtkhdf"), triangles_of(trace))
    assert tricot.json("diff", trace, "b.vtkhdf")["identical"]
    assert tricot.json("verify", "b.vtkhdf")["identical"]


@needs_vtk
def test_vtk_shows_the_tear_from_its_step_on(trace):
    expected = triangles_of(trace)
    assert np.array_equal(read_with_vtk(trace)["corners"].reshape(expected.shape), expected)


@pytest.mark.parametrize("revision", [0, 1])
def test_the_player_shows_the_tear_and_the_deformed_collider(tricot, trace, tmp_path, revision):
    """Without this revision's states, the collider's shape comes from the scene's keyframes."""
    with edited(trace, tmp_path / "b.vtkhdf") as file:
        file["Tricot"].attrs["solver_revision"] += revision
    tricot("view", "b.vtkhdf", "--every", 4, "-o", "a.html")
    seen = inspect_page(tmp_path / "a.html", (HERE / "inspect_player.js").read_text())
    whole = [frame[~is_torn(frame)].ravel().tolist() for frame in triangles_of(trace)[::4]]
    assert seen["triangles"] == whole
    assert np.allclose(seen["bounds"][1], [[-0.3, -0.3, -1.3], [0.3, 0.3, -0.7]], atol=1e-4)
