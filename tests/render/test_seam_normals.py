"""Normals across seams, held to those of the same panels welded into one mesh."""

import numpy as np
import pytest
import tricot
from garments import gaps, lattice, open_world, rotation, unit

SIDE = 6
U, V, TRIANGLES = lattice(SIDE, SIDE, 0.3)
LEFT, TOP = np.flatnonzero(U == 0), np.flatnonzero(V == 0)


def add_panel(world, positions, reversed_=False):
    triangles = TRIANGLES[:, ::-1] if reversed_ else TRIANGLES
    return world.add_cloth(tricot.Mesh(positions=positions, triangles=triangles))


def leaf(angle):
    """A curved panel whose left edge is on the Y axis."""
    return np.stack([U, -V, 0.2 * U * V], 1) @ rotation([0, 1, 0], angle).T


def normals_of(cloth):
    return cloth.read(tricot.Field.NORMALS)


def welded_normals(panels, signs):
    """By panel, as if equal places were one vertex, and panels with -1 were turned over."""
    _, welded = np.unique(np.vstack(panels).round(5) + 0.0, axis=0, return_inverse=True)
    welded = welded.reshape(len(panels), -1)
    sums = np.zeros((welded.max() + 1, 3))
    for panel, index, sign in zip(panels, welded, signs, strict=True):
        a, b, c = panel[TRIANGLES.T]
        for corner in TRIANGLES.T:
            np.add.at(sums, index[corner], sign * np.cross(b - a, c - a))
    return unit(sums[welded])


def sew(world, a, b, ends_a, ends_b=None, **options):
    pairs = np.stack([ends_a, ends_a if ends_b is None else ends_b], 1)
    return world.add_seam(a, b, pairs, tricot.SeamOptions(**options))


@pytest.mark.parametrize("angle", [3.0, 2.2, 1.4])
@pytest.mark.parametrize("alike", [True, False])
def test_two_panels_shade_as_one_and_each_keeps_its_front(angle, alike):
    world, panels = open_world(), [leaf(0), leaf(angle)]
    a, b = add_panel(world, panels[0]), add_panel(world, panels[1], reversed_=alike)
    apart = normals_of(a)
    seam = sew(world, a, b, LEFT)
    expected, side = welded_normals(panels, [1, -1]), 1 if alike else -1
    assert gaps(normals_of(a), expected[0]).max() < 1e-5 < gaps(apart, expected[0]).max()
    assert gaps(normals_of(b), side * expected[1]).max() < 1e-5
    assert (normals_of(a)[LEFT] == side * normals_of(b)[LEFT]).all()
    seam.remove()
    assert (normals_of(a) == apart).all()


def test_a_tube_sewn_from_one_cloth_has_no_line_down_it():
    world = open_world()
    tube = np.stack([np.sin(2 * np.pi * U), -4 * V, np.cos(2 * np.pi * U)], 1)
    cloth = add_panel(world, tube)
    sew(world, cloth, cloth, LEFT, LEFT + SIDE - 1)
    assert gaps(normals_of(cloth), welded_normals([tube], [1])[0]).max() < 1e-5


@pytest.mark.parametrize(("gap", "length"), [(0.3, 0), (0, 0.01)])
def test_an_open_or_a_long_stitch_is_left_alone(gap, length):
    world = open_world()
    a, b = add_panel(world, leaf(0)), add_panel(world, leaf(2.2) - [gap, 0, 0], reversed_=True)
    apart = normals_of(a)
    sew(world, a, b, LEFT, length=length)
    assert (normals_of(a) == apart).all()


def test_three_panels_that_meet_at_a_corner_share_its_normal():
    world = open_world()
    spokes = [rotation([0, 0, 1], 2 * np.pi * i / 3) @ [1, 0, -0.3 - 0.1 * i] for i in range(3)]
    panels = [np.outer(U, spokes[i]) + np.outer(V, spokes[i - 1]) for i in range(3)]
    cloths = [add_panel(world, panels[i], reversed_=i == 1) for i in range(3)]
    for i in range(3):
        sew(world, cloths[i], cloths[i - 1], LEFT, TOP)
    expected = welded_normals(panels, [1, 1, 1])
    for cloth, own, side in zip(cloths, expected, [1, -1, 1], strict=True):
        assert gaps(normals_of(cloth), side * own).max() < 1e-5


def test_a_frill_in_a_seam_does_not_bend_its_normals():
    world, panels = open_world(), [leaf(0), leaf(3)]
    a, b = add_panel(world, panels[0]), add_panel(world, panels[1])
    frill = add_panel(world, leaf(1.5))
    own = normals_of(frill)
    sew(world, frill, a, LEFT)
    sew(world, frill, b, LEFT)
    assert gaps(normals_of(a), welded_normals(panels, [1, -1])[0]).max() < 1e-5
    assert gaps(normals_of(frill), own).max() < 1e-6


def test_a_pillow_has_a_crease_while_flat_and_a_round_rim_once_inflated():
    world = open_world()
    world.set_settings(tricot.Settings(gravity=(0, 0, 0), damping=10))
    u, v, triangles = lattice(13, 13, 0.3)
    flat = 0.4 * np.stack([u - 0.5, 0.5 - v, 0 * u], 1)
    sides = [
        world.add_cloth(tricot.Mesh(positions=flat, triangles=x))
        for x in (triangles, triangles[:, ::-1])
    ]
    sew(world, *sides, np.flatnonzero((u % 1 == 0) | (v % 1 == 0)))
    assert gaps(normals_of(sides[0]), [0, 0, 1]).max() < 1e-6
    assert gaps(normals_of(sides[1]), [0, 0, -1]).max() < 1e-6
    for side in sides:
        side.set_pressure(30)
    world.step(90)
    middles = (u % 1 == 0) & (abs(v - 0.5) < 0.3) | (v % 1 == 0) & (abs(u - 0.5) < 0.3)
    front, back = (normals_of(side)[middles] for side in sides)
    assert (front == back).all() and (front * unit(flat[middles])).sum(1).min() > 0.5


@pytest.mark.parametrize("sewn_first", [True, False])
def test_a_thick_mesh_stays_whole_over_a_seam(sewn_first):
    """Its pairs of vertices lie just either side of the seam, 2 cm off the cloth."""
    world = open_world()
    a, b = add_panel(world, leaf(0)), add_panel(world, leaf(2.6))
    if sewn_first:
        sew(world, a, b, LEFT)
    places = np.array([[x, -y, 0.02] for y in np.linspace(0.1, 0.9, 9) for x in (-1e-4, 1e-4)])
    facing = np.tile([0, 0, 1], (len(places), 1))
    options = tricot.RenderMeshOptions(positions=places, normals=facing, whole_garment=True)
    drawn = a.add_render_mesh(options)
    assert drawn.info().cloths == 1 + sewn_first
    if not sewn_first:
        sew(world, a, b, LEFT)
        assert gaps(drawn.read().positions, places).max() < 1e-6
        drawn.rebind(b)
    assert drawn.info().cloths == 2 and gaps(drawn.read().positions, places).max() < 1e-6
    b.write(tricot.Field.POSITIONS, leaf(3.5))
    positions, normals, _ = drawn.read()
    assert gaps(positions[::2], positions[1::2]).max() < 1e-3
    assert gaps(normals[::2], normals[1::2]).max() < 0.02 < 0.3 < gaps(normals, facing).min()
    (b if sewn_first else a).remove()
    assert world.render_meshes() == []
