"""Garments hang whole, converged and at rest in every preset, at the default settings."""

import numpy as np
import pytest
from fabrics import PRESETS, rms_speed, strains

from conftest import FULL, SCENES


def assert_hangs_well(simulate, path, name, size=None):
    """It is scaled to `size` in its longest direction, and pinned by its highest twentieth."""
    cloth = {"mesh": {"file": str(path)}, "material": name}
    if size:
        cloth["mesh"]["scale"] = size / np.ptp(simulate(cloth, 0).points, axis=0).max()
    rest = simulate(cloth, 0)
    heights = rest.points[:, 1]
    cloth["pins"] = {"indices": np.flatnonzero(heights >= np.quantile(heights, 0.95)).tolist()}
    before, after = (simulate(cloth, steps, damping=4) for steps in (360, 366))
    assert after["false_strain"] < 0.003
    assert rms_speed(before, after) < 0.005
    assert np.ptp(after.points[:, 1]) < 1.5 * np.ptp(rest.points, axis=0).max()

    fine = simulate(cloth, 90, damping=4, substeps=3 * after["substeps"])
    ours, converged = (np.maximum(strains(rest, run), 0).mean() for run in (after, fine))
    assert ours < converged + 0.005


@pytest.mark.parametrize("name", PRESETS if FULL else ["cotton", "leather"])
def test_the_bundled_skirt(simulate, name):
    assert_hangs_well(simulate, SCENES / "meshes" / "skirt.obj", name)


@pytest.mark.parametrize("name", PRESETS)
def test_every_sample_mesh(simulate, sample_meshes, name):
    meshes = sorted(sample_meshes.glob("*.obj"))
    assert meshes
    for path in meshes:
        assert_hangs_well(simulate, path, name, size=0.9)
