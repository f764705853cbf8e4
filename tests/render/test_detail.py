"""Swapping a level of detail. Run this file to print the table of docs/render-meshes.md."""

import numpy as np
import pytest
import tricot
from garments import (
    add_garment,
    cape,
    gaps,
    give_skin,
    open_world,
    quaternion,
    rotation,
    shells,
    skirt,
)

LEVELS = {cape: [(9, 13), (22, 32)], skirt: [(24, 8), (56, 18)]}
SWAPS = [(shape, *levels[::way]) for shape, levels in LEVELS.items() for way in (1, -1)]


def run(cloths, first, last):
    """A character that weaves and turns as it speeds up to about 1 m/s."""
    for time in np.arange(first, last) / 60:
        place = [0.15 * np.sin(5 * time), 0.03 * np.sin(9 * time), time * time / (time + 0.5)]
        for cloth in cloths:
            cloth.move_bones(2 * [np.column_stack([rotation([0, 1, 0], np.sin(2 * time)), place])])
        cloths[0].world.step()


def swap(shape, old_size, new_size):
    """How far the drawn mesh is from where it would have been, at the swap and after each step."""
    world, mesh = open_world(), shells(shape, 41, 31)
    world.set_air(tricot.Air())
    old = add_garment(world, shape, *old_size)
    give_skin(old)
    run([old], 1, 120)
    new = add_garment(world, shape, *new_size)
    give_skin(new)
    drawn = [cloth.add_render_mesh(mesh.options()) for cloth in (old, new)]
    new.take_state(old)
    apart = []
    for step in range(120, 131):
        apart.append(drawn[1].read().positions - drawn[0].read().positions)
        run([old, new], step, step + 1)
    return np.array(apart)


@pytest.mark.parametrize(("shape", "old_size", "new_size"), SWAPS)
def test_a_swap_neither_pops_nor_kicks(shape, old_size, new_size):
    """A coarse mesh cannot hold folds that are smaller than its edges, which are 7 cm long."""
    apart = swap(shape, old_size, new_size)
    mean, most = (0.003, 0.02) if new_size > old_size else (0.015, 0.07)
    assert gaps(apart[0], 0).mean() < mean and gaps(apart[0], 0).max() < most
    assert gaps(apart[1:], apart[:-1]).mean(axis=1).max() < 0.006
    assert gaps(apart[1:], apart[:-1]).max() < 0.025


@pytest.mark.parametrize("scale", [0.8, 1.1, 2])
def test_a_scaled_character_swaps_without_a_pop(scale):
    world = open_world()
    old, new = (add_garment(world, cape, 9, 13) for _ in range(2))
    for cloth in (old, new):
        give_skin(cloth)
    old.set_bones(2 * [scale * np.eye(3, 4)])
    world.step(10)
    new.take_state(old)
    world.step(2)
    assert gaps(new.read(), old.read()).max() < 1e-4


def test_the_same_mesh_goes_on_exactly_alike():
    world = open_world()
    old, new = (add_garment(world, cape, 9, 13) for _ in range(2))
    for cloth in (old, new):
        give_skin(cloth, max_distances=np.full(9 * 13, 0.2))
    run([old], 1, 30)
    new.take_state(old)
    assert gaps(new.read(tricot.Field.VELOCITIES), old.read(tricot.Field.VELOCITIES)).max() < 1e-6
    run([old, new], 30, 32)
    assert gaps(new.read(), old.read()).max() < 1e-5


@pytest.mark.parametrize("stiffness", [tricot.RIGID, 300])
def test_pins_go_where_the_sources_are_going(stiffness):
    world = open_world()
    old, new = add_garment(world, cape, 5, 7), add_garment(world, cape, 12, 17)
    built, line = new.read()[:12], old.read()[:5]
    for cloth, count in ((old, 5), (new, 12)):
        cloth.pin(range(count), stiffness)
    world.set_settings(tricot.Settings(damping=10, substeps=20))
    turn = rotation([0, 1, 0], 1)
    old.move_pins(range(5), line @ turn.T)
    world.step(30)
    old.move_pins(range(5), line @ turn.T + [0, 0, 0.05])
    new.take_state(old)
    world.step(30)
    slack = 1e-6 if stiffness == tricot.RIGID else 0.002
    assert gaps(new.read()[:12], built @ turn.T + [0, 0, 0.05]).max() < slack


def test_pins_that_never_moved_stay_where_they_were_built():
    world = open_world()
    old, new = add_garment(world, skirt, 12, 6), add_garment(world, skirt, 30, 9)
    built = new.read()[:30]
    world.step(30)
    new.take_state(old)
    assert (new.read()[:30] == built).all()


def test_a_mesh_keeps_its_handle_and_its_place_on_a_cloth_with_another_frame():
    world, mesh = open_world(), shells(cape, 9, 9)
    old = add_garment(world, cape, 5, 7)
    frame = tricot.ClothOptions(origin=(0, -0.45, 0), rotation=quaternion([0, 0, 1], np.pi / 2))
    new = world.add_cloth(tricot.Grid(columns=10, rows=7, spacing=0.1), None, frame)
    drawn = old.add_render_mesh(mesh.options())
    old.teleport(rotation=quaternion([1, 2, 3], 1), offset=[1, 0, 0])
    before = drawn.read()
    new.take_state(old)
    drawn.rebind(new)
    old.remove()
    assert drawn.info().cloth == new.handle
    assert all(gaps(a, b).max() < 1e-5 for a, b in zip(drawn.read(), before, strict=True))


def test_a_cloth_that_is_not_the_same_garment_is_refused():
    world = open_world()
    old, skinned = add_garment(world, cape, 5, 7), add_garment(world, cape, 6, 8)
    elsewhere = add_garment(world, cape, 6, 8, origin=(0, 0, 2))
    give_skin(skinned)
    drawn = old.add_render_mesh(shells(cape, 5, 5).options())
    world.step(5)
    before = world.hash()
    for cloth, message in (
        (old, "its own state"),
        (skinned, "cloth 2 has 2 bones and cloth 1 has 0"),
        (elsewhere, "starts 2 m from cloth 1"),
    ):
        with pytest.raises(tricot.TricotError, match=message):
            cloth.take_state(old)
    with pytest.raises(tricot.TricotError, match="from a cloth that is"):
        drawn.rebind(elsewhere)
    with pytest.raises(ValueError, match="another world"):
        add_garment(open_world(), cape, 5, 7).take_state(old)
    assert world.hash() == before and drawn.info().cloth == old.handle


if __name__ == "__main__":
    for garment, *sizes in SWAPS:
        offsets = swap(garment, *sizes)
        found = (gaps(offsets[0], 0), gaps(offsets[1], offsets[0]), gaps(offsets[10], offsets[9]))
        cells = [f"{1000 * x.mean():.1f} ({1000 * x.max():.0f})" for x in found]
        print(garment.__name__, *(a * b for a, b in sizes), *cells, sep=" | ")
