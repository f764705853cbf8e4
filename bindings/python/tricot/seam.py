"""A seam in a world."""

import ctypes
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from ._layout import SeamOptionsStruct
from ._values import array, real
from .cloth import Cloth
from .options import SeamOptions

if TYPE_CHECKING:
    from .world import World


def pack_seam(cloth_a: Cloth, cloth_b: Cloth, pairs: ArrayLike, options: SeamOptions) -> Any:
    pairs = array("pairs", pairs, np.uint32, -1, 2)
    struct: Any = SeamOptionsStruct(
        size=ctypes.sizeof(SeamOptionsStruct),
        cloth_a=cloth_a.handle,
        cloth_b=cloth_b.handle,
        pairs=pairs.ctypes.data,
        pair_count=len(pairs),
        **{name: real(name, value) for name, value in asdict(options).items()},
    )
    struct.arrays = [pairs]
    return struct


@dataclass(frozen=True)
class Seam:
    """Comes from World.add_seam or World.seams."""

    world: "World"
    handle: int

    def remove(self) -> None:
        self.world._call("seam_remove", self.handle)
