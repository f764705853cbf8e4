"""Meshes for scenes, and measures of the cloth that a run ends with."""

import numpy as np

G = 9.81
# Density and stretch, from docs/fabrics.md
PRESETS = {
    "silk": (0.06, 1000),
    "cotton": (0.15, 3000),
    "denim": (0.32, 8000),
    "leather": (0.9, 30000),
    "knit": (0.19, 50),
}


def sheet(across, along, spacing, irregular=True, level=False):
    """A mesh of so many cells. Its first row lies on the X axis. The others hang below or, if it
    is level, follow along Z. Its outline and its first two rows are regular."""
    random = np.random.default_rng(across + along)
    down, over = np.mgrid[: along + 1, : across + 1].astype(float)
    if irregular:
        over[2:, 1:-1] += random.uniform(-0.3, 0.3, (along - 1, across - 1))
        down[2:-1] += random.uniform(-0.3, 0.3, (along - 2, across + 1))
    x, y = (over.ravel() - across / 2) * spacing, down.ravel() * spacing
    points = np.stack([x, 0 * x, y] if level else [x, -y, 0 * x], axis=1)
    triangles = []
    for p in np.arange(len(points)).reshape(down.shape)[:-1, :-1].ravel().tolist():
        q, r, s = p + 1, p + across + 1, p + across + 2
        rising = np.linalg.norm(points[p] - points[s]) > np.linalg.norm(points[q] - points[r])
        triangles += [[p, r, q], [q, r, s]] if rising else [[p, r, s], [p, s, q]]
    return {"vertices": points.tolist(), "triangles": triangles}


def tube(around, along, spacing, flare=0.0):
    """A staggered tube that hangs from y = 0. Its radius grows by `flare` for each metre."""
    radius = around * spacing / (2 * np.pi)
    ring, place = np.divmod(np.arange(around * (along + 1)), around)
    angle, depth = 2 * np.pi * (place + ring / 2) / around, ring * spacing
    radii = radius + flare * depth
    points = np.stack([radii * np.cos(angle), -depth, radii * np.sin(angle)], axis=1)
    triangles = []
    for p in range(around * along):
        q = p - p % around + (p + 1) % around
        triangles += [[p, q, p + around], [q, q + around, p + around]]
    return {"vertices": points.tolist(), "triangles": triangles}


def first(count):
    return {"indices": list(range(count))}


def strains(before, after):
    """Of each side of each triangle that has a length."""

    def sides(run):
        corners = run.points[run.triangles]
        return np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2).ravel()

    real = sides(before) > 1e-6
    return sides(after)[real] / sides(before)[real] - 1


def rms_speed(before, after):
    seconds = after["time"] - before["time"]
    return np.sqrt(((after.points - before.points) ** 2).sum(axis=1).mean()) / seconds
