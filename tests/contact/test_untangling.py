"""Cloth that starts crossed comes apart, by its smaller side or by its layer."""

import numpy as np
import pytest
from fabrics import sheet, tube

from conftest import Run

WEIGHTLESS = {"gravity": [0, 0, 0], "solver": {"damping": 5}}
TRIANGLES = {"self_collision": "triangles"}


def level(cells=10, bump=0.0, spacing=0.03, **keys):
    """Its front faces up, and its middle is raised by `bump`."""
    mesh = sheet(cells, cells, spacing, level=True)
    points = np.array(mesh["vertices"]) - [0, 0, cells * spacing / 2]
    points[:, 1] = bump * np.exp(-(points**2).sum(axis=1) / 0.07**2)
    return {"mesh": mesh | {"vertices": points.tolist()}, **TRIANGLES, **keys}


def untangled(tricot, write_scene, cloths, steps=90, **scene):
    path = write_scene({**WEIGHTLESS, "cloths": cloths, **scene})
    start, end = Run(tricot, path, 0), Run(tricot, path, steps)
    assert "start crossed" in start.warnings
    assert end["intersections"] == 0 and end["tangled_particles"] == 0
    return start, end


def mean_heights(run, first=121):
    return run.points[:first, 1].mean(), run.points[first:, 1].mean()


@pytest.mark.parametrize("material", ["cotton", "leather", {}])
@pytest.mark.parametrize("side", [1, -1])
def test_a_bump_that_pokes_through_goes_back(tricot, write_scene, material, side):
    cloths = [
        level(material=material),
        level(11, 0.03 * side, origin=[0, -0.01 * side, 0], material=material),
    ]
    start, end = untangled(tricot, write_scene, cloths)
    flat, bumped = mean_heights(end)
    assert start["intersections"] > 20 and side * (flat - bumped) > 0
    assert np.abs(end.points - start.points).max() < 0.08


@pytest.mark.parametrize("tilt", [0.02, 0.1, 0.4])
@pytest.mark.parametrize("shift", [0, 0.1])
def test_sheets_that_cross_from_edge_to_edge_part(tricot, write_scene, tilt, shift):
    cloths = [
        level(material="cotton"),
        level(origin=[0.004 + shift, 0, 0.007], rotation=[tilt, 0, 0, 1], material="cotton"),
    ]
    untangled(tricot, write_scene, cloths)


@pytest.mark.parametrize("layers", [(1, 0), (0, 1)])
@pytest.mark.parametrize("tilt", [0, 0.05])
def test_the_higher_layer_ends_in_front(tricot, write_scene, layers, tilt):
    """Without a tilt, the second has only a bump in front of the first."""
    cloths = [
        level(layer=layers[0]),
        level(11, 0.02, origin=[0, -0.008, 0], rotation=[tilt, 0, 0, 1], layer=layers[1]),
    ]
    _, end = untangled(tricot, write_scene, cloths)
    assert np.argmax(mean_heights(end)) == np.argmax(layers)


def test_an_outer_garment_is_brought_outside_an_inner_one(tricot, write_scene):
    def sleeve(around, shift, layer):
        mesh = tube(around, 8, 0.03)
        return {
            "mesh": mesh,
            "origin": [shift, 0.004 * layer, 0],
            "material": "cotton",
            "layer": layer,
            **TRIANGLES,
        }

    _, end = untangled(tricot, write_scene, [sleeve(24, 0.03, 1), sleeve(21, 0, 0)])
    outer, inner = end.points[: 24 * 9], end.points[24 * 9 :]
    for axis in (0, 2):
        assert (
            outer[:, axis].min() < inner[:, axis].min()
            and inner[:, axis].max() < outer[:, axis].max()
        )


@pytest.mark.parametrize("taper", [0.2, 0.4, 0.6])
def test_a_tongue_that_goes_through_its_own_cloth_comes_out(tricot, write_scene, taper):
    mesh = sheet(4, 24, 0.03, level=True)
    x, _, along = np.array(mesh["vertices"]).T
    turn = 2 * np.pi * np.clip((along - 0.25) / 0.35, 0, 0.84)
    run_on = np.clip(along - 0.25 - 0.84 * 0.35, 0, 0.1)
    radius = 0.35 / (2 * np.pi)
    y = radius * (1 - np.cos(turn)) + run_on * np.sin(turn)
    z = np.minimum(along, 0.25) + radius * np.sin(turn) + run_on * np.cos(turn)
    x = x * (1 - taper * np.clip((along - 0.25) / 0.2, 0, 1))
    kept = np.flatnonzero(along < 0.65)
    triangles = [corners for corners in mesh["triangles"] if max(corners) <= kept.max()]
    curled = {
        "vertices": np.stack([x + 0.1 * y, y, z], axis=1)[: kept.max() + 1].tolist(),
        "triangles": triangles,
    }
    untangled(tricot, write_scene, [{"mesh": curled, "material": "cotton", **TRIANGLES}])


def test_sheets_in_the_very_same_place_fall_freely(tricot, write_scene):
    run = Run(tricot, write_scene({"cloths": [level(), level()]}), 20)
    assert run.points[:, 1] == pytest.approx(-9.81 / 2 / 9, rel=0.02)
    assert run["shortened_motions"] == 0 and run["tangled_particles"] == 242


def test_sheets_untangle_while_they_lie_on_a_ball(tricot, write_scene):
    cloths = [level(material="cotton"), level(11, 0.03, origin=[0, -0.01, 0], material="cotton")]
    ball = {"shape": "sphere", "radius": 0.2, "center": [0, -0.215, 0]}
    untangled(tricot, write_scene, cloths, gravity=[0, -9.81, 0], colliders=[ball])


@pytest.mark.parametrize("contact", ["triangles", "particles"])
def test_cloths_meet_only_if_both_masks_allow(tricot, write_scene, contact):
    def lands(**keys):
        held = level(self_collision=contact, pins={"indices": list(range(121))}, category=2, mask=5)
        falling = level(4, origin=[0, 0.04, 0], self_collision=contact, **keys)
        return Run(tricot, write_scene({"cloths": [held, falling]}), 20).points[121:, 1].min() > 0

    assert lands() and lands(category=4, mask=2)
    assert not lands(category=8) and not lands(mask=1)


@pytest.mark.parametrize("mask", [0, 1])
def test_only_cloths_that_meet_count_as_crossed(tricot, write_scene, mask):
    cloths = [level(), level(4, origin=[0.003, 0, 0.004], rotation=[0.3, 0, 0.1, 1], mask=mask)]
    path = write_scene({"cloths": cloths})
    assert ("untangled" in tricot("run", path, "--steps", 0).stderr) == bool(mask)
