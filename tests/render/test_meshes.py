"""Render meshes, through the Python binding."""

import numpy as np
import pytest
import tricot
from garments import (
    IDENTITY,
    add_garment,
    cape,
    gaps,
    give_skin,
    open_world,
    quaternion,
    rotation,
    shells,
    skirt,
    two_bones,
    unit,
)

TURN = ([1, 2, 3], 2.0)
SHIFT = np.array([0.3, -0.2, 0.5])


def assert_mapped(drawn, mesh, matrix, shift=0.0):
    """The mesh has gone through a rotation, a mirror or a uniform scale."""
    assert gaps(drawn.positions, mesh.positions @ matrix.T + shift).max() < 2e-6
    assert gaps(drawn.normals, unit(mesh.normals @ matrix.T)).max() < 2e-5
    assert gaps(drawn.tangents[:, :3], unit(mesh.tangents[:, :3] @ matrix.T)).max() < 2e-5
    assert (drawn.tangents[:, 3] == np.sign(np.linalg.det(matrix)) * mesh.tangents[:, 3]).all()


def painted(mesh, cloth_weights):
    bones, weights = two_bones(0.5 * mesh.v)
    return mesh.options(cloth_weights=cloth_weights, bones=bones, bone_weights=weights)


def dress(world):
    """A skinned skirt, whose mesh goes from plain skinning at the waist to cloth at the hem."""
    cloth, mesh = add_garment(world, skirt, 24, 8), shells(skirt)
    give_skin(cloth)
    return cloth, mesh, cloth.add_render_mesh(painted(mesh, np.clip(3 * mesh.v - 1, 0, 1)))


@pytest.mark.parametrize("shape", [cape, skirt])
def test_the_bind_pose_and_rigid_motions_are_exact(shape):
    world, mesh = open_world(origin=(0.5, 0, 0)), shells(shape)
    cloth = add_garment(world, shape, 14, 9, origin=SHIFT, rotation=quaternion(*TURN))
    drawn = cloth.add_render_mesh(mesh.options(positions=100 * mesh.positions, scale=0.01))
    assert_mapped(drawn.read(), mesh, rotation(*TURN), SHIFT)
    cloth.teleport(rotation=quaternion([0, 1, 1], 1), offset=[0, 0.4, 0])
    turn = rotation([0, 1, 1], 1)
    assert_mapped(drawn.read(), mesh, turn @ rotation(*TURN), turn @ SHIFT + [0, 0.4, 0])


@pytest.mark.parametrize("scales", [(1, 1, 1), (-1, 1, 1), (1.5, 1.5, 1.5), (0.7, -0.7, 0.7)])
def test_cloth_and_skin_agree_on_a_mirrored_or_scaled_character(scales):
    cloth, mesh, drawn = dress(open_world())
    assert_mapped(drawn.read(), mesh, np.eye(3))
    matrix = rotation(*TURN) * scales
    cloth.set_bones(2 * [np.column_stack([matrix, SHIFT])])
    assert_mapped(drawn.read(), mesh, matrix, SHIFT)
    cloth.reset()
    assert_mapped(drawn.read(), mesh, np.eye(3))


def test_the_painted_weight_blends_with_plain_skinning():
    world = open_world()
    cloth, mesh, blended = dress(world)
    free = cloth.add_render_mesh(mesh.options())
    rigid = cloth.add_render_mesh(painted(mesh, 0 * mesh.v))
    leaning = np.column_stack([rotation([1, 0, 0], 0.5) * [1, 1.3, 0.8], [0, 0, 0.1]])
    cloth.move_bones([IDENTITY, leaning])
    world.step(20)
    share = 0.5 * mesh.v[:, None, None]
    blend = (1 - share) * IDENTITY + share * leaning
    skinned = np.einsum("nij,nj->ni", blend[..., :3], mesh.positions) + blend[..., 3]
    normals = np.einsum("nji,nj->ni", np.linalg.inv(blend[..., :3]), mesh.normals)
    assert gaps(rigid.read().positions, skinned).max() < 1e-6
    assert gaps(rigid.read().normals, unit(normals)).max() < 1e-5
    assert gaps(free.read().positions, skinned).max() > 0.05
    weight = np.clip(3 * mesh.v - 1, 0, 1)[:, None]
    expected = weight * free.read().positions + (1 - weight) * skinned
    assert gaps(blended.read().positions, expected).max() < 1e-6


def test_skin_and_cloth_are_drawn_at_the_same_moment():
    """Both travel at a steady speed with nothing to bend them, so any lag would shear the mesh."""
    world = open_world()
    world.set_settings(tricot.Settings(gravity=(0, 0, 0)))
    cloth, mesh, drawn = dress(world)
    cloth.pin(range(cloth.info().particles))
    for step in range(1, 4):
        cloth.move_bones(2 * [np.column_stack([np.eye(3), [0.1 * step, 0, 0]])])
        world.update(1 / 60)
    for part in (0.25, 0.5, 0.75):
        world.update(0.25 / 60)
        assert_mapped(drawn.read(), mesh, np.eye(3), [0.2 + 0.1 * part, 0, 0])
    later = cloth.add_render_mesh(mesh.options())
    assert gaps(drawn.read().positions, later.read().positions).max() < 1e-6


def draped_skirt(columns, rows):
    world, mesh = open_world(), shells(skirt, columns, rows)
    world.set_settings(tricot.Settings(gravity=(4, -9, 0), damping=3))
    cloth = add_garment(world, skirt, 24, 8)
    # Tilted, as on quilting, so that they show how the cloth twists.
    tilted = unit(mesh.normals + 0.5 * np.cross(mesh.normals, mesh.tangents[:, :3]))
    drawn = cloth.add_render_mesh(mesh.options(normals=tilted))
    world.step(40)
    assert gaps(drawn.read().positions, mesh.positions).max() > 0.1
    return [values.reshape(2, rows, columns, -1) for values in drawn.read()]


def test_a_draped_mesh_has_no_crack_and_keeps_its_thickness():
    positions, normals, tangents = draped_skirt(61, 41)
    assert (positions[:, :, 0] == positions[:, :, -1]).all()
    assert (normals[:, :, 0] == normals[:, :, -1]).all()
    thickness = gaps(positions[0], positions[1])
    assert np.median(thickness) == pytest.approx(0.006, rel=0.1) and thickness.max() < 0.008
    assert np.abs((normals * tangents[..., :3]).sum(-1)).max() < 1e-5


def test_a_draped_mesh_is_continuous_across_the_cloths_edges():
    """A jump between neighbours would not shrink as they are brought closer."""

    def steps(columns):
        return [gaps(x[:, :, 1:], x[:, :, :-1]).max() for x in draped_skirt(columns, 12)]

    assert (np.array(steps(4001)) < 0.4 * np.array(steps(1001))).all()


def test_a_coarse_cloth_is_drawn_curved():
    """Rolled into a cylinder, its facets would lie 4.9 mm inside it."""
    world, mesh, radius = open_world(), shells(cape, thickness=0), 0.15
    cloth = world.add_cloth(tricot.Grid(columns=17, rows=30, spacing=0.077))
    drawn = cloth.add_render_mesh(mesh.options())
    x, y, _ = cloth.read().T
    angle = x / 0.077 * 2 * np.arcsin(0.077 / 2 / radius)
    rolled = np.stack([radius * np.sin(angle), y, radius * np.cos(angle)], 1)
    cloth.write(tricot.Field.POSITIONS, rolled)
    x, _, z = drawn.read().positions.T
    assert np.abs(np.hypot(x, z) - radius).max() < 0.0005


def test_meshes_take_no_part_in_a_step_and_go_with_their_cloth():
    plain, world = open_world(), open_world()
    for each in (plain, world):
        cloths = [add_garment(each, cape, 5 + i, 6) for i in range(3)]
        each.step(2)
    mesh = shells(cape, 9, 9)
    drawn = [cloth.add_render_mesh(mesh.options()) for cloth in cloths for _ in range(2)]
    for each in (plain, world):
        each.step(5)
    assert world.hash() == plain.hash()
    assert world.progress().dispatches_per_step == plain.progress().dispatches_per_step
    assert sorted(x.info().first_vertex for x in drawn) == [162 * i for i in range(6)]
    before = drawn[5].read().positions
    cloths[0].remove()
    cloths[1].rebuild(tricot.Grid(columns=3, rows=3))
    drawn[4].remove()
    assert world.render_meshes() == [drawn[5]]
    assert (drawn[5].read().positions == before).all()
    with pytest.raises(tricot.TricotError, match="no render mesh 1"):
        drawn[0].read()


def test_a_paused_group_and_its_copy_are_drawn_still():
    world, mesh = open_world(), shells(skirt, 13, 9)
    group = world.add_group()
    cloth = add_garment(world, skirt, 12, 6, group=group)
    give_skin(cloth)
    drawn = cloth.add_render_mesh(painted(mesh, mesh.v.clip(0, 1)))
    cloth.move_bones(2 * [np.column_stack([np.eye(3), [0.1, 0, 0]])])
    world.step(3)
    before = drawn.read().positions
    group.pause()
    (copy,) = group.copy().cloths()[0].render_meshes()
    for _ in range(3):
        world.update(0.4 / 60)
        assert (drawn.read().positions == before).all() and (copy.read().positions == before).all()


def test_a_readback_keeps_its_moment():
    world = open_world()
    _, _, drawn = dress(world)
    with pytest.raises(tricot.TricotError, match="no readback has begun"):
        drawn.poll_readback()
    world.update(2.5 / 60)
    world.begin_render_readback()
    then = drawn.read()
    world.step(3)
    assert all((a == b).all() for a, b in zip(drawn.poll_readback(), then, strict=True))
    assert (drawn.read().positions != then.positions).any()


def test_a_mesh_that_loses_its_bones_follows_the_cloth_and_says_so():
    world = open_world()
    cloth, mesh, drawn = dress(world)
    free = cloth.add_render_mesh(mesh.options(tangents=None))
    world.step(10)
    cloth.clear_skin()
    with pytest.warns(tricot.TricotWarning, match="render mesh 1 uses bone 1"):
        assert (drawn.read().positions == free.read().positions).all()
    assert not free.read().tangents.any()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"positions": [[0, np.nan, 0]]}, r"positions\[1\] is nan"),
        ({"positions": [[0, -40, 0]]}, "39.1 m from a cloth that is 1.08 m across"),
        ({"normals": [[0, 0, 0]]}, "normals is zero for vertex 0"),
        ({"tangents": [[1, 0, 0, 0]]}, "handedness of 0"),
        ({"tangents": [[0, 0, 2, 1]]}, "along the normal"),
        ({"cloth_weights": [1.5]}, r"cloth_weights\[0\] is 1.5"),
        ({"cloth_weights": [0.5]}, "needs a bone weight"),
        ({"bones": [[0, 0, 0, 0]]}, "give both"),
        (
            {"bones": [[2, 0, 0, 0]], "bone_weights": [[1, 0, 0, 0]]},
            "uses bone 2, and cloth 1 has 2",
        ),
        ({"bones": [[2**32 - 1] * 4], "bone_weights": [[1, 0, 0, 0]]}, "at most 4096 bones"),
        ({"scale": 0}, "scale is 0"),
    ],
)
def test_a_bad_mesh_is_refused(changes, message):
    world = open_world()
    cloth = add_garment(world, cape, 4, 4)
    give_skin(cloth)
    good = {"positions": [[0, 0, 0]], "normals": [[0, 0, 1]]}
    with pytest.raises(tricot.TricotError, match=message):
        cloth.add_render_mesh(tricot.RenderMeshOptions(**good | changes))
    assert world.render_meshes() == []
