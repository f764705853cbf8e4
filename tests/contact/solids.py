"""One convex solid as each shape of collider, and measures of cloth against it."""

import itertools

import numpy as np

KINDS = ["box", "convex", "mesh", "shell"]


def hull_of(corners):
    """The outward triangles of a few corners, each flat face as a fan."""
    corners = np.array(corners, float)
    faces = {}
    for a, b, c in itertools.permutations(range(len(corners)), 3):
        normal = np.cross(corners[b] - corners[a], corners[c] - corners[a])
        heights = (corners - corners[a]) @ (normal / np.linalg.norm(normal))
        if heights.max() < 1e-9:
            faces[tuple(np.flatnonzero(heights > -1e-9).tolist())] = normal
    triangles = []
    for members, normal in faces.items():
        arms = corners[list(members)] - corners[list(members)].mean(axis=0)
        turns = np.arctan2(
            np.cross(arms[0], arms) @ normal / np.linalg.norm(normal), arms @ arms[0]
        )
        ring = [members[i] for i in np.argsort(turns)]
        triangles += [[ring[0], b, c] for b, c in itertools.pairwise(ring[1:])]
    return faces, triangles


def solid(kind, corners, **keys):
    """A box must be given its eight corners, about the origin."""
    faces, triangles = hull_of(corners)
    if kind == "box":
        return {"shape": "box", "half_extents": np.max(corners, axis=0).tolist(), **keys}
    if kind == "convex":
        planes = [{"point": corners[at[0]], "normal": n.tolist()} for at, n in faces.items()]
        return {"shape": "convex", "planes": planes, **keys}
    mesh = {"vertices": corners, "triangles": triangles}
    return {"shape": "mesh", "mesh": mesh, "two_sided": kind == "shell", **keys}


def block(kind, x, y, z, **keys):
    return solid(kind, [list(at) for at in itertools.product([-x, x], [-y, y], [-z, z])], **keys)


def heights_over(run, x, z):
    """The height of each layer of cloth that lies over or under a place."""
    a, b, c = np.moveaxis(run.points[run.triangles], 1, 0) - [x, 0, z]
    weights = np.stack([np.cross(p, q)[:, 1] for p, q in ((b, c), (c, a), (a, b))])
    over = ((weights >= 0).all(axis=0) | (weights <= 0).all(axis=0)) & (weights.sum(axis=0) != 0)
    return (weights * [a[:, 1], b[:, 1], c[:, 1]]).sum(axis=0)[over] / weights.sum(axis=0)[over]
