"""Characters in scenes: their clips, their colliders and the weights that they give garments."""

import json

import numpy as np
import pytest

from conftest import ROOT, SCENES

LIMP = {"stretch": 0, "shear": 0, "bending_model": "none"}
FIGURE = {"file": str(SCENES / "meshes" / "figure.json")}
# Two upright triangles, 1 m apart. In its one second, the clip lifts the right one by 1 m.
POSTS = {
    "vertices": [[x, y, z] for x in (-0.5, 0.5) for y, z in ((-1, -1), (-1, 1), (1, 0))],
    "triangles": [[0, 1, 2], [3, 4, 5]],
    "vertex_groups": [
        {"name": "left", "indices": [0, 1, 2]},
        {"name": "right", "indices": [3, 4, 5]},
    ],
    "joints": [{"name": "left"}, {"name": "right", "parent": "left"}],
    "clips": [
        {"name": "lift", "tracks": [{"joint": "right", "positions": [[2, 0, 0, 0], [3, 0, 1, 0]]}]}
    ],
}
LIFTED = {"clip": "lift", "blend": 0, "loop": False}


def worn(character=None, skin=None, **cloth):
    """A strip between the posts, which is held on its targets."""
    shape = {} if "mesh" in cloth else {"grid": {"columns": 20, "rows": 2, "spacing": 0.05}}
    skin = {"character": "posts", "max_distance": 0, **(skin or {})}
    posts = {"name": "posts", "mesh": POSTS, "colliders": [], "play": LIFTED, **(character or {})}
    return {"characters": [posts], "cloths": [{**shape, "material": LIMP, "skin": skin, **cloth}]}


@pytest.fixture
def lift(tricot, write_scene):
    """How far each particle of the strip's top row is above its place in the bind pose."""
    return lambda scene, steps: (
        tricot.positions(write_scene(scene), "--steps", steps)[:20, 1] - 0.025
    )


@pytest.mark.parametrize(
    ("play", "steps", "height"),
    [
        ({"blend": 0}, 75, 0.25),
        ({"blend": 0, "loop": False}, 75, 1),
        ({"blend": 0, "speed": 0.5, "start": 0.1}, 60, 0.6),
        ({"blend": 0, "speed": 0, "start": 0.7}, 0, 0.7),
        ({"start": 0.5}, 0, 0),
        ({"start": 0.5}, 15, 0.5 * 0.75),
        ({"time": 0.5, "blend": 0}, 45, 0.25),
    ],
)
def test_a_clip_plays_as_it_is_cued(lift, play, steps, height):
    scene = worn({"play": {"clip": "lift", **play}}, {"smoothing": 0})
    assert lift(scene, steps)[-1] == pytest.approx(height, abs=1e-5)


def test_a_later_cue_blends_back_to_the_bind_pose(lift):
    scene = worn({"play": [LIFTED, {"time": 1, "blend": 1}]}, {"smoothing": 0})
    assert [lift(scene, n)[-1] for n in (60, 90, 125)] == pytest.approx([1, 0.5, 0], abs=1e-5)


def test_a_character_is_scaled_turned_and_moved(lift):
    keyframes = [{"time": 1, "offset": [0, 0.25, 0]}]
    placed = {"mesh": POSTS | {"scale": 2}, "rotation": [0, 1, 0, 0], "keyframes": keyframes}
    heights = lift(worn(placed | {"origin": [0.2, 0, 0]}, {"smoothing": 0}), 60)
    assert heights == pytest.approx([2.25] * 14 + [0.25] * 6, abs=1e-5)


def test_weights_are_the_nearest_points_and_are_smoothed_between_limbs(lift):
    assert lift(worn(skin={"smoothing": 0}), 60) == pytest.approx([0] * 10 + [1] * 10, abs=1e-5)
    smooth = lift(worn(skin={"smoothing": 0.2}), 60)
    assert smooth[[0, -1]] == pytest.approx([0, 1], abs=0.02)
    assert (np.diff(smooth) >= 0).all()
    assert np.diff(smooth).max() < 0.2


@pytest.mark.parametrize(("joints", "height"), [(["left"], 0), (["r*"], 1)])
def test_a_garment_follows_only_its_joints(lift, joints, height):
    assert lift(worn(skin={"joints": joints}), 60) == pytest.approx(height, abs=1e-5)


def test_a_garment_can_keep_its_own_weights(tricot, write_scene):
    groups = [{"name": "left", "indices": [0, 1]}, {"name": "right", "indices": [1, 2]}]
    mesh = {"vertices": [[0, 0, 0], [1, 0, 0], [0, 0, 1]], "triangles": [[0, 1, 2]]}
    scene = worn(skin={"weights": "own"}, mesh=mesh | {"vertex_groups": groups})
    assert tricot.positions(write_scene(scene))[:, 1] == pytest.approx([0, 0.5, 1], abs=1e-5)


@pytest.mark.parametrize(("shape", "most"), [("skin", 1.7511), ("capsules", 1.79)])
def test_cloth_rests_on_the_head_as_it_rises(track, shape, most):
    rise = [{"time": 0.5, "offset": [0, 0.2, 0]}]
    figure = {"mesh": FIGURE, "colliders": {"shape": shape}, "keyframes": rise}
    grid = {"columns": 2, "rows": 2, "spacing": 0.01, "orientation": "horizontal"}
    at = track({"grid": grid, "origin": [0, 1.8, 0]}, characters=[figure])
    assert 1.7509 < at(40)[:, 1].mean() - 0.2 < most


def test_a_run_resumes_in_the_middle_of_a_clip(tricot):
    tricot("run", "figure", "--steps", 20, "--trace", "part.vtkhdf")
    resumed = tricot.json("run", "figure", "--resume", "part.vtkhdf", "--steps", 40)
    assert resumed["hash"] == tricot.json("run", "figure", "--steps", 40)["hash"]


def test_the_manual_has_the_mannequins_scene():
    text = (ROOT / "tests" / "io" / "data" / "mannequin.json").read_text()
    assert json.loads(text)["characters"]
    assert len(text.splitlines()) < 40
    assert text in (ROOT / "docs" / "scenes.md").read_text(encoding="utf-8")


def meshed(**keys):
    return worn({"mesh": POSTS | keys})


def clipped(**rows):
    return meshed(clips=[{"name": "lift", "tracks": [{"joint": "left", **rows}]}])


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        (worn({"play": {"clip": "list"}}), 'no clip is called "list"; the nearest is "lift"'),
        (worn({"play": [{}, {}]}), 'play[1]: its "time" must be later'),
        (worn(skin={"character": "post"}), 'skin.character: no character is called "post"'),
        (worn(skin={"joints": ["lift"]}), 'no joint is called "lift"; the nearest is "left"'),
        (worn(skin={"bones": [{}]}), 'needs either "bones" or a "character"'),
        (worn(skin={"weights": "own"}), 'skin.weights: needs a mesh with "vertex_groups"'),
        (worn({"colliders": {"joints": ["right"], "min_size": 5}}), "colliders: covers nothing"),
        (meshed(vertex_groups=POSTS["vertex_groups"][:1]), "gives vertex 3 a weight"),
        (meshed(joints=[{"name": "left"}] * 2), "joints[1].name: must not be empty, or"),
        (meshed(joints=[{"name": "left", "scale": [1, 0, 1]}]), "is scaled to nothing"),
        (clipped(scales=[[1, 1, 1, 1]] * 2), "scales[1]: must be later"),
        (clipped(rotations=[[0] * 5]), "the quaternion has no length"),
        (worn({"mesh": {"file": "scene.json"}}), 'has no "vertices", so it is no mesh'),
    ],
)
def test_a_mistake_is_named(tricot, write_scene, scene, message):
    assert message in tricot.error("run", write_scene(scene))
