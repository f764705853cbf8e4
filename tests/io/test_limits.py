"""Input past a limit is refused by name, and input below one is taken, under a cap on memory."""

import json
import math
import resource

import pytest

CAP = 384 << 20
GRID = {"grid": {"columns": 2, "rows": 2}}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))


def scene(**keys):
    return json.dumps({"cloths": [GRID], **keys})


def listing(key, entry, count):
    return '{"' + key + '": [' + (count - 1) * (entry + ",") + entry + "]}"


PAST_A_LIMIT = {
    "particles": (
        lambda: scene(cloths=[{"grid": {"columns": 5793, "rows": 5793}}]),
        "the limit is 33554432",
    ),
    "particles in all": (
        lambda: scene(cloths=3 * [{"grid": {"columns": 4096, "rows": 4096}}]),
        "cloths[2]: takes the world over the limit of 33554432 particles",
    ),
    "colliders": (
        lambda: scene(colliders=4097 * [{"shape": "plane"}]),
        "colliders: has 4097 entries, but the limit is 4096",
    ),
    "planes": (
        lambda: scene(colliders=[{"shape": "convex", "planes": 1025 * [{}]}]),
        "planes: has 1025 entries, but the limit is 1024",
    ),
    "bones": (
        lambda: scene(cloths=[{**GRID, "skin": {"bones": 4097 * [{}]}}]),
        "bones: has 4097 entries, but the limit is 4096",
    ),
    "picks": (lambda: scene(picks=1025 * [{}]), "picks: has 1025 entries, but the limit is 1024"),
    "surfaces": (
        lambda: scene(contact_pairs=[{"between": 2 * [str(i)], "friction": 0} for i in range(64)]),
        "limited to 63 names",
    ),
    "objects": (lambda: listing("colliders", "{}", 1 << 22), "or 1048576 objects"),
    "values": (lambda: listing("cloths", "0", 1 << 24), "over the limit of 16777216 values"),
    "nesting": (lambda: 100000 * '{"a":', "the limit on nesting is 2048"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_scene_past_a_limit_is_refused_within_the_cap(tricot, tmp_path, name):
    make, message = PAST_A_LIMIT[name]
    (tmp_path / "large.json").write_text(make())
    assert message in tricot.error("run", "large.json", preexec_fn=cap_memory)


def test_brackets_in_text_are_not_counted(tricot, write_scene):
    path = write_scene({"description": '\\"' + (1 << 21) * "{", "cloths": [GRID]})
    assert tricot.json("run", path, "--steps", 0)["particles"] == 4


def test_a_scene_too_large_for_the_cap_fails_cleanly(tricot, write_scene):
    path = write_scene({"cloths": [{"grid": {"columns": 5000, "rows": 5000}}]})
    assert "memory" in tricot.error("run", path, status=3, preexec_fn=cap_memory)


@pytest.mark.parametrize("material", [{}, {"in_plane": "membrane", "bending_model": "hinges"}])
def test_a_vertex_with_20000_neighbours_runs_within_the_cap(tricot, write_scene, material):
    count = 20000
    angles = [math.tau * i / count for i in range(count)]
    mesh = {
        "vertices": [[0, 0.1, 0], *([math.cos(angle), 0, math.sin(angle)] for angle in angles)],
        "triangles": [[0, i + 1, (i + 1) % count + 1] for i in range(count)],
    }
    path = write_scene({"steps": 1, "cloths": [{"mesh": mesh, "material": material}]})
    result = tricot.json("run", path, "--threads", 1, preexec_fn=cap_memory)
    assert (result["triangles"], result["finite"], result["intersections"]) == (count, True, 0)
    assert result["host_bytes"] < 2000 * count
