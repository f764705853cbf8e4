"""Swings a sheet onto a ball, on the backend that the argument names, and prints the state hash."""

import sys

from tricot import ColliderOptions, Grid, Orientation, PinPreset, Shape, World

with World(sys.argv[1] if len(sys.argv) > 1 else "cpu") as world:
    world.add_cloth(Grid(orientation=Orientation.HORIZONTAL, pin_preset=PinPreset.TOP_CORNERS))
    world.add_collider(ColliderOptions(shape=Shape.SPHERE, radius=0.25, position=(0, -0.4, 0)))
    world.step(30)
    print(world.hash())
