"""Builds one of the NumPy solver's scenes in the library."""

from dataclasses import asdict

import numpy as np
from cloth import Cloth, Grid
from library import World
from solver import Scene
from tailoring import Frame, Skin


def add_cloth(world: World, cloth: Cloth) -> int:
    mesh = cloth.mesh
    pins = np.array(cloth.pins, dtype=np.uint32)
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
    for name in ("masses", "positions", "velocities"):
        if (values := getattr(cloth, name)) is not None:
            world.write(handle, name, values)


def dress(world: World, handle: int, skin: Skin) -> None:
    fields = asdict(skin)
    matrices = fields.pop("matrices")
    options = world.options(
        "skin", particle_count=len(skin.bones), bone_count=len(matrices), **fields
    )
    world.call("cloth_set_skin", handle, options)
    world.call("cloth_move_bones", handle, matrices, len(matrices))


def move_frame(world: World, frame: Frame) -> None:
    fields = asdict(frame)
    del fields["travel"], fields["turn"]
    world.call("world_set_frame", world.options("frame", **fields))
    world.call("world_move_frame", frame.position + frame.travel, frame.target_rotation())


def build(world: World, scene: Scene) -> list[int]:
    """Gives the cloths' handles."""
    world.call("world_set_settings", world.options("settings", **asdict(scene.settings)))
    world.call("world_set_air", world.options("air", **asdict(scene.air)))
    handles = [add_cloth(world, cloth) for cloth in scene.cloths]
    for handle, cloth in zip(handles, scene.cloths, strict=True):
        write_state(world, handle, cloth)
        if cloth.skin:
            dress(world, handle, cloth.skin)
    if scene.frame:
        move_frame(world, scene.frame)
    if scene.ball:
        ball = world.options("collider_options", shape="sphere", auto_swept=0, **asdict(scene.ball))
        world.add("collider", ball)
    for surfaces, friction in scene.frictions.items():
        world.call("world_set_friction", min(surfaces), max(surfaces), friction)
    return handles
