"""A collider in a world."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ._layout import fetch, pack
from ._values import array, vector
from .options import ColliderOptions

if TYPE_CHECKING:
    from .world import World


@dataclass(frozen=True)
class Collider:
    """Comes from World.add_collider or World.colliders."""

    world: "World"
    handle: int

    def get(self) -> ColliderOptions:
        # The arrays point into the world until they are copied.
        with self.world._lock:
            return fetch(ColliderOptions, self.world._call, "collider_get", self.handle)

    def set(self, options: ColliderOptions) -> None:
        """Replaces the shape and pose at once, with no velocity."""
        self.world._call("collider_set", self.handle, pack(ColliderOptions, options))

    def move(self, position: ArrayLike | None = None, rotation: ArrayLike | None = None) -> None:
        """Sends it to a pose during the next call that steps."""
        pose = vector("position", position, 3), vector("rotation", rotation, 4)
        self.world._call("collider_move", self.handle, *pose)

    def move_vertices(self, vertices: ArrayLike) -> None:
        """Likewise for a mesh's vertices, which are (vertices, 3), in its own frame."""
        vertices = array("vertices", vertices, np.float32, -1, 3)
        self.world._call("collider_move_vertices", self.handle, vertices, vertices.size)

    def remove(self) -> None:
        self.world._call("collider_remove", self.handle)
