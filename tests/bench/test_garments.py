"""The benchmark's garments are sound meshes, which start clear of their solids."""

from collections import Counter

import numpy as np
import pytest

from conftest import read_obj

BRIEF = ["--threads", 1, "--set", "solver.substeps=1", "--set", "solver.steps_per_second=600"]


@pytest.mark.parametrize(
    ("scene", "vertices", "openings"), [("skirt", 4009, 2), ("shirt", 1454, 4)]
)
def test_a_garment_is_one_irregular_surface_with_its_openings(tricot, scene, vertices, openings):
    result = tricot.json("run", scene, "--steps", 0, "--obj", "rest.obj")
    points, faces = read_obj(tricot.folder / "rest.obj")
    assert (len(points), result["intersections"]) == (vertices, 0)
    sides = [(face[i - 1], face[i]) for face in faces.tolist() for i in range(3)]
    assert len(set(sides)) == len(sides), "the faces are not wound alike"
    edges = {frozenset(side) for side in sides}
    assert len(points) - len(edges) + len(faces) == 2 - openings
    valences = Counter(Counter(end for edge in edges for end in edge).values())
    assert min(valences[5], valences[7]) > vertices / 20


def test_the_body_is_closed_and_wound_alike(tricot):
    assert tricot("run", "skirt-body", "--steps", 0).stderr == ""


def with_radius(radius, colliders):
    return [f"--set=colliders.{i}.radius={radius}" for i in colliders]


THIN_LIMBS = [f"--set=colliders.{i}.end_radius=0.001" for i in (0, 2, 3, 4, 5, 6, 7)]


@pytest.mark.parametrize(
    ("scene", "without_solids", "with_solid_in_cloth"),
    [
        ("skirt", ["--set=colliders=[]"], with_radius(0.2, [0])),
        ("skirt-body", ["--set=colliders=[]"], ["--set=colliders.0.mesh.scale=1.3"]),
        ("character", with_radius(0.001, range(8)) + THIN_LIMBS, with_radius(0.17, [0])),
    ],
)
def test_no_solid_touches_the_cloth_as_it_starts(
    tricot, scene, without_solids, with_solid_in_cloth
):
    def first_step(*overrides):
        return tricot.positions(scene, "--steps", 1, *BRIEF, *overrides)

    free = first_step(*without_solids)
    assert np.array_equal(first_step(), free)
    assert not np.array_equal(first_step(*with_solid_in_cloth), free)
