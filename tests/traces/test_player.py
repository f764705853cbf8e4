"""Opens the player in headless Chromium, works its controls, and checks what it draws."""

import json
import os
import re
import resource

import numpy as np
import pytest
from browser import inspect_page
from tracing import BUSY, HERE, edited, frames_of, strip_to_plain

ORIGIN = np.array([0, 0.4, 0])  # of the busy scene's world, and so of the page
MARKUP = "</script><img src=x onerror=document.title=1><!--&\"'é"


@pytest.fixture
def trace(tricot, tmp_path):
    tricot("run", BUSY, "--trace", "a.vtkhdf")
    return tmp_path / "a.vtkhdf"


@pytest.fixture
def watch(tricot, tmp_path):
    """Writes a player, and gives what inspect_player.js saw in it."""

    def run(*arguments):
        page = tmp_path / "player.html"
        tricot("view", *arguments, "-o", page)
        return inspect_page(page, (HERE / "inspect_player.js").read_text())

    return run


def largest(view):
    return float(re.search(r"largest in this frame: ([-+.e\d]+)", view["legend"])[1])


def assert_shows_the_busy_scene(seen, path):
    points = frames_of(path, "VTKHDF/Points")[-1]
    assert np.allclose(np.reshape(seen["positions"], (-1, 3)) + ORIGIN, points, atol=1e-4)
    strain = frames_of(path, "VTKHDF/PointData/strain")[-1].max()
    assert largest(seen["strain"]) == pytest.approx(100 * strain, rel=0.06)
    speed = np.linalg.norm(frames_of(path, "VTKHDF/PointData/velocity")[-1], axis=1).max()
    assert largest(seen["speed"]) == pytest.approx(speed, rel=0.06)
    plane, sphere, capsule, box, pyramid = np.array(seen["bounds"]) + ORIGIN
    assert np.allclose(plane[:, 1], 0, atol=1e-6) and plane[0, 0] < -0.3 < 0.3 < plane[1, 0]
    assert np.allclose(sphere, [[-0.06, 0.08, -0.07], [0.18, 0.32, 0.17]], atol=2e-3)
    assert np.allclose(capsule, [[-0.38, 0, 0.22], [0.14, 0.16, 0.39]], atol=2e-3)
    assert np.allclose(box, [[0.245, 0, -0.158], [0.455, 0.2, 0.158]], atol=2e-3)
    assert np.allclose(pyramid, [[-0.45, 0, -0.1], [-0.25, 0.2, 0.1]], atol=1e-6)


def test_every_control_changes_the_picture(watch, trace):
    seen = watch(trace)
    assert_shows_the_busy_scene(seen, trace)
    assert seen["opened"]["clock"] == "step 0 · 0.000 s"
    assert seen["linked"]["clock"] == "step 5 · 0.083 s" and "Speed" in seen["linked"]["legend"]
    assert seen["scrubbed"]["clock"] == "step 20 · 0.333 s"
    views = ("linked", "strain", "speed", "error", "cloth", "bare", "playing")
    assert len({seen[view]["picture"] for view in views}) == len(views)
    assert 0 < seen["bare"]["covered"] < seen["cloth"]["covered"]
    assert (seen["playing"]["button"], seen["playing"]["clock"]) == ("Pause", "step 0 · 0.000 s")
    assert "zero in every frame" in seen["error"]["legend"] and seen["error"]["warm"] == 0


def test_forces_show_only_if_they_were_recorded(tricot, watch, trace, tmp_path):
    assert "contact" not in watch(trace)
    path = tmp_path / "forces.vtkhdf"
    result = tricot.json("run", BUSY, "--steps", 12, "--set", "forces=fields", "--trace", path)
    seen = watch(path)
    contact = frames_of(path, "VTKHDF/PointData/contact_force")[-1]
    assert largest(seen["contact"]) == pytest.approx(
        np.linalg.norm(contact, axis=1).max(), rel=0.06
    )
    assert "tension" in seen["stress"]["legend"]
    shown = [float(size) for size in re.findall(r"· ([-+.e\d]+) N", seen["contact"]["parts"])]
    forces = [cloth["pin_force"] for cloth in result["cloths"]]
    forces += [collider["force"] for collider in result["colliders"]]
    assert np.any(forces) and shown == pytest.approx(list(np.linalg.norm(forces, axis=1)), rel=0.01)


@pytest.mark.parametrize("against", [False, True])
def test_an_error_shows_in_a_ports_trace(watch, trace, tmp_path, against):
    """The strains and the colliders' poses, which this trace lacks, come from the replay."""
    with edited(trace, tmp_path / "port.vtkhdf") as port:
        strip_to_plain(port)
        port["VTKHDF/Points"][-92:] += 2e-6
    seen = watch("port.vtkhdf", "--every", 7, *(("--against", trace) if against else ()))
    assert_shows_the_busy_scene(seen, trace)
    assert ("a.vtkhdf" if against else "a replay") in seen["error"]["legend"]
    assert largest(seen["error"]) == pytest.approx(2e-6 * 3**0.5, rel=0.03)
    assert seen["error"]["warm"] > 100


def test_names_stay_text_and_another_revision_still_plays(watch, tricot, tmp_path, write_scene):
    scene = json.loads(BUSY.read_text())
    scene["cloths"][0]["name"] = scene["colliders"][1]["name"] = MARKUP
    tricot("run", write_scene(scene), "--steps", 2, "--trace", "a.vtkhdf")
    with edited(tmp_path / "a.vtkhdf", tmp_path / "b.vtkhdf") as trace:
        trace["Tricot"].attrs["scene_name"] = trace["Tricot"].attrs["device"] = MARKUP
        trace["Tricot"].attrs["solver_revision"] += 1
        trace["VTKHDF/Points"][-1] = np.nan
    seen = watch("b.vtkhdf")
    assert [text.count(MARKUP) for text in seen["names"]] == [1, 1, 1, 2]
    assert seen["images"] == 0 and seen["errorDisabled"] and seen["bare"]["covered"] > 0.01
    assert not seen["opened"]["notice"] and "not finite: 1 of" in seen["scrubbed"]["notice"]


def test_a_page_that_cannot_be_written_harms_nothing(tricot, trace, tmp_path):
    before = trace.read_bytes()
    assert "-o OUT.html" in tricot.error("view", trace)
    assert "is a trace" in tricot.error("view", trace, "-o", trace)
    assert trace.read_bytes() == before
    (tmp_path / "a.html").write_text("an earlier page")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    tricot.error("view", trace, "-o", "a.html", status=3, preexec_fn=limit)
    assert (tmp_path / "a.html").read_text() == "an earlier page"
    assert sorted(os.listdir(tmp_path)) == ["a.html", "a.vtkhdf"]
