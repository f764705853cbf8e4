"""Groups, their copies and their pauses in a scene."""

import copy
import json

import numpy as np
import pytest

from conftest import ROOT, read_obj

FLAG = {
    "grid": {"columns": 4, "rows": 4, "spacing": 0.1},
    "pins": {"preset": "top-corners", "keyframes": [{"time": 0.2, "offset": [0, 0, 0.2]}]},
}
BALL = {"shape": "sphere", "radius": 0.1, "center": [0, -0.1, 0.3]}
DRESSED = json.loads((ROOT / "core/features/render/specimen.json").read_text())


@pytest.fixture
def positions(tricot, write_scene, tmp_path):
    def run(scene, steps):
        scene = {"solver": {"substeps": 6}} | scene
        tricot("run", write_scene(scene), "--steps", steps, "--obj", "out.obj")
        return read_obj(tmp_path / "out.obj")[0]

    return run


def grouped(**keys):
    return {
        "groups": [{"name": "a", **keys}],
        "cloths": [FLAG | {"group": "a"}],
        "colliders": [BALL | {"group": "a"}],
    }


def test_a_group_is_a_world_of_its_own(positions):
    own = {
        "solver": {"substeps": 9, "damping": 2},
        "gravity": [0, -3, 1],
        "frame": {"keyframes": [{"time": 0.3, "offset": [0.2, 0, 0], "ease": "smooth"}]},
    }
    jolt = {"keyframes": [{"time": 0.2, "acceleration": [4, 0, 0]}]}
    alone = positions({"cloths": [FLAG], "colliders": [BALL]} | own | jolt, 20)
    beside = positions({"cloths": [FLAG]} | jolt, 20)
    scene = grouped(**own) | jolt
    scene["cloths"].append(FLAG)
    assert (positions(scene, 20) == np.vstack([alone, beside])).all()


def test_rows_of_copies_follow_at_their_offsets_and_delays(positions):
    scene = grouped(copies=[{"count": 2, "offset": [1, 0, 0]}, {"offset": [0, 0, 2], "delay": 0.1}])
    scene["gravity"] = [0, 0, 0]
    now, earlier = (positions(scene, steps).reshape(6, 16, 3) for steps in (16, 10))
    for column in range(3):
        assert now[column] == pytest.approx(now[0] + [column, 0, 0], abs=1e-4)
        assert now[3 + column] == pytest.approx(earlier[0] + [column, 0, 2], abs=1e-4)


def test_a_copy_of_a_character_has_its_skin_and_its_bones(positions):
    scene = copy.deepcopy(DRESSED)
    scene["groups"][0]["copies"]["delay"] = 0
    moved, start = positions(scene, 12), positions(scene, 0)
    assert moved[39:] == pytest.approx(np.add(moved[:30], [0.3, 0, 0]), abs=1e-4)
    assert np.abs(moved - start)[:30].max() > 0.01


def test_a_paused_group_stands_still_and_then_goes_on(positions):
    scene = grouped(pause_time=0.05, resume_time=0.1)
    assert (positions(scene, 3) == positions(scene, 6)).all()
    assert (positions(scene, 3) == positions(grouped(), 3)).all()
    assert positions(scene, 12)[0] == pytest.approx([-0.15, 0.15, 0.2])


def test_a_level_of_detail_takes_over(positions):
    coarse = {"grid": {"columns": 2, "rows": 2, "spacing": 0.3}, "group": "far"}
    coarse |= {"take_state": {"from": "fine", "time": 0.25}}
    scene = {
        "groups": [{"name": "far", "pause_time": 0}],
        "cloths": [FLAG | {"name": "fine"}, coarse],
    }
    before, after = positions(scene, 15), positions(scene, 16)
    assert np.abs(before[16:] - before[[0, 3, 12, 15]]).max() > 0.1
    assert after[16:] == pytest.approx(before[[0, 3, 12, 15]], abs=0.02)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("cloths[2].group=dol", 'cloths[2].group: no group is called "dol"'),
        ("groups[0].resume_time=1", 'needs a "pause_time"'),
        ("groups[0].solver.steps_per_second=30", "groups[0]: steps_per_second is 30"),
        ('groups[0].copies=[{"count": 300}, {"count": 300}]', "over 65536 groups"),
        ('cloths[1].take_state={"from": "flag", "time": 1}', "no earlier cloth is called"),
        ("cloths[1].render_meshes={}", 'needs the key "mesh"'),
    ],
)
def test_a_mistake_is_named(tricot, write_scene, setting, message):
    assert message in tricot.error("run", write_scene(DRESSED), "--set", setting)


def test_copies_have_numbered_names(tricot, write_scene):
    names = [cloth["name"] for cloth in tricot.json("run", write_scene(DRESSED))["cloths"]]
    assert names == ["bib", "hem", "flag", "bib.1", "hem.1"]


@pytest.mark.parametrize(
    ("setting", "warning"),
    [
        ("characters[0].origin=[3, 0, 0]", "cloths[0]: is far from its character"),
        ('groups[1]={"name": "idle"}', 'groups[1]: no cloth has this as its "group"'),
    ],
)
def test_a_likely_slip_gets_a_warning(tricot, write_scene, setting, warning):
    assert warning in tricot("run", write_scene(DRESSED), "--set", setting, "--steps", 0).stderr
