"""The arrays that a render mesh is read into. RenderMesh itself is defined beside World."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class RenderVertices(NamedTuple):
    """A row for each vertex, in world space. A tangent's fourth value is its handedness."""

    positions: NDArray[np.float32]
    normals: NDArray[np.float32]
    tangents: NDArray[np.float32]


def _fetch_vertices(
    call: Callable[..., bool], name: str, count: int
) -> tuple[RenderVertices, bool]:
    """Also says whether they were ready."""
    vertices = RenderVertices(*(np.empty((count, width), np.float32) for width in (3, 3, 4)))
    return vertices, call(name, *vertices, count)
