"""Builds a reference scene in the library, and takes the order of its constraints from there."""

from dataclasses import asdict

import numpy as np
from cloth import Cloth, Grid
from library import World
from shapes import Collider
from solver import Scene
from tailoring import Frame, Seam, Skin


def add_cloth(world: World, cloth: Cloth) -> int:
    mesh = cloth.mesh
    pins = np.array(cloth.rigid_pins(), dtype=np.uint32)
    options = world.options(
        "cloth_options",
        pins=pins,
        pin_count=len(pins),
        tethers="on" if cloth.tethers else "off",
        self_collision="particles" if cloth.collision_fraction else "none",
        collision_fraction=cloth.collision_fraction or 1,
    )
    material = world.options("material", **asdict(cloth.material))
    if isinstance(mesh, Grid):
        grid = world.options(
            "grid",
            columns=mesh.columns,
            rows=mesh.rows,
            spacing=mesh.pitch,
            orientation="horizontal",
        )
        return world.add("grid", grid, material, options)
    arrays = world.options(
        "mesh",
        positions_f64=mesh.rest,
        vertex_count=len(mesh.rest),
        triangles=mesh.triangles.astype(np.uint32),
        triangle_count=len(mesh.triangles),
        uvs=mesh.uvs,
    )
    return world.add("mesh", arrays, material, options)


def write_state(world: World, handle: int, cloth: Cloth) -> None:
    for name in ("masses", "thicknesses", "positions", "velocities"):
        if (values := getattr(cloth, name)) is not None:
            world.write(handle, name, values)
    for particle, pin in cloth.pins.items():
        index = np.array([particle], dtype=np.uint32)
        world.call("cloth_pin", handle, index, 1, pin.stiffness)
        world.call("cloth_move_pins", handle, index, cloth.positions[particle] + pin.travel, 1)


def dress(world: World, handle: int, skin: Skin) -> None:
    fields = asdict(skin)
    matrices = fields.pop("matrices")
    options = world.options(
        "skin", particle_count=len(skin.bones), bone_count=len(matrices), **fields
    )
    world.call("cloth_set_skin", handle, options)
    world.call("cloth_move_bones", handle, matrices, len(matrices))


def add_seam(world: World, handles: list[int], seam: Seam) -> None:
    fields = asdict(seam) | {"pairs": np.array(seam.pairs, dtype=np.uint32)}
    a, b = (handles[index] for index in fields.pop("cloths"))
    world.add(
        "seam",
        world.options("seam_options", cloth_a=a, cloth_b=b, pair_count=len(seam.pairs), **fields),
    )


def move_frame(world: World, frame: Frame) -> None:
    fields = asdict(frame)
    del fields["travel"], fields["turn"]
    world.call("world_set_frame", world.options("frame", **fields))
    world.call("world_move_frame", frame.position + frame.travel, frame.target_rotation())


def add_collider(world: World, collider: Collider) -> None:
    fields = asdict(collider.shape)
    options = world.options(
        "collider_options",
        shape=type(collider.shape).__name__,
        position=collider.position,
        rotation=collider.rotation,
        friction=collider.friction,
        surface=collider.surface,
        auto_swept=0,
        plane_count=len(fields.get("planes", ())),
        **fields,
    )
    handle = world.add("collider", options)
    if collider.target:
        world.call("collider_move", handle, *collider.target)


def build(world: World, scene: Scene) -> list[int]:
    """Gives the cloths' handles. The world's clock is first run up to the scene's time."""
    world.call("world_set_settings", world.options("settings", **asdict(scene.settings)))
    world.call("world_set_air", world.options("air", **asdict(scene.air)))
    world.call("world_step", round(scene.time * scene.settings.steps_per_second))
    handles = [add_cloth(world, cloth) for cloth in scene.cloths]
    for handle, cloth in zip(handles, scene.cloths, strict=True):
        write_state(world, handle, cloth)
        if cloth.skin:
            dress(world, handle, cloth.skin)
        if cloth.pressure:
            world.call("cloth_set_pressure", handle, cloth.pressure)
    for seam in scene.seams:
        add_seam(world, handles, seam)
    if scene.frame:
        move_frame(world, scene.frame)
    for collider in scene.colliders:
        add_collider(world, collider)
    for surfaces, friction in scene.frictions.items():
        world.call("world_set_friction", min(surfaces), max(surfaces), friction)
    world.call("world_prepare")
    for handle, cloth in zip(handles, scene.cloths, strict=True):
        cloth.put_in_order(world.solve_order(handle))
    return handles
