"""Small cloths, in a disturbed state."""

import numpy as np
from cloth import Cloth, Grid, Mesh
from material import Material

SPACING = 0.1
# With no constraint at all.
LOOSE = Material(stretch=0, shear=0, bending_model="none")


def grid(random, columns=5):
    return Grid(columns, 4, SPACING)


def curved_mesh(random, columns=5):
    """Irregular, with a grain of its own in each triangle."""
    flat = grid(random, columns)
    uvs = random.uniform(size=(len(flat.triangles), 3, 2)).astype(np.float32)
    return Mesh(flat.rest + random.uniform(-0.02, 0.02, flat.rest.shape), flat.triangles, uvs)


def disturbed(random, mesh, material=LOOSE, lift=0.0, **options):
    positions = mesh.rest + random.uniform(-0.008, 0.008, mesh.rest.shape) + (0, lift, 0)
    return Cloth(mesh, material, positions, random.uniform(-0.3, 0.3, mesh.rest.shape), **options)
