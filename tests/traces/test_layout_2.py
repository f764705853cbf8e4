"""What 0.2 recorded, with `run rich.json --steps 2 --trace-passes 2 --trace`, opens whole."""

import gzip

import numpy as np
import pytest
from tracing import HERE, frames_of

SCENE = HERE / "layout-2" / "rich.json"


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.vtkhdf"
    path.write_bytes(gzip.decompress(SCENE.with_suffix(".vtkhdf.gz").read_bytes()))
    return path


def test_it_plays_and_resumes_from_its_last_frame(tricot, old):
    assert tricot.json("view", old, "-o", "a.html")["frames"] == 3
    last = frames_of(old, "VTKHDF/Points")[-1]
    assert np.allclose(tricot.positions(SCENE, "--resume", old, "--steps", 2), last, 0, 1e-7)
    assert np.allclose(tricot.positions(SCENE, "--resume", old), tricot.positions(SCENE), 0, 1e-3)


def test_its_own_revision_replays_its_frames_and_passes(tricot, old):
    revision = tricot.json("run", SCENE, "--steps", 0)["solver_revision"]
    result = tricot.json("verify", old, status=0 if revision == 2 else 2)
    assert result["pass_records"] > 0 if revision == 2 else result["verdict"] == "revision-mismatch"
