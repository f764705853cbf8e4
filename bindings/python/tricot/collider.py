"""A collider in a world."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from ._layout import fetch, pack
from ._values import vector
from .options import ColliderOptions

if TYPE_CHECKING:
    from .world import World


@dataclass(frozen=True)
class Collider:
    """Comes from World.add_collider or World.colliders."""

    world: "World"
    handle: int

    def get(self) -> ColliderOptions:
        # The planes point into the world until they are copied.
        with self.world._lock:
            return fetch(ColliderOptions, self.world._call, "collider_get", self.handle)

    def set(self, options: ColliderOptions) -> None:
        """Replaces the shape and pose at once, with no velocity."""
        self.world._call("collider_set", self.handle, pack(ColliderOptions, options))

    def move(self, position: ArrayLike | None = None, rotation: ArrayLike | None = None) -> None:
        """Sends it to a pose during the next call that steps."""
        pose = vector("position", position, 3), vector("rotation", rotation, 4)
        self.world._call("collider_move", self.handle, *pose)

    def remove(self) -> None:
        self.world._call("collider_remove", self.handle)
