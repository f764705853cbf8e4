"""The scenes and helpers that the trace tests share."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import h5py
import numpy as np

HERE = Path(__file__).resolve().parent
# Two cloths, every collider shape, keyframes, air, creases and self-collision, in 20 steps.
BUSY = HERE / "busy.json"
# Needs no contact, so that rounding stays small.
PLAIN = HERE.parent.parent / "examples" / "port" / "scene.json"


def steps_of(path):
    with h5py.File(path) as trace:
        return trace["Tricot/steps"][:].tolist()


def record_count(path):
    with h5py.File(path) as trace:
        steps = trace["Tricot/Passes"].values()
        return sum(len(dispatch) for step in steps for dispatch in step.values())


def frames_of(path, name):
    """A table with a row for each particle, as [frame, particle, ...]."""
    with h5py.File(path) as trace:
        table = trace[name][:]
        return table.reshape(len(trace["Tricot/steps"]), -1, *table.shape[1:])


def triangles_of(path):
    """Gives [frame, triangle, corner]."""
    with h5py.File(path) as trace:
        corners, count = trace["VTKHDF/Connectivity"][:], trace["VTKHDF/NumberOfCells"][0]
        starts = trace["VTKHDF/Steps/ConnectivityIdOffsets"][:, 0]
        return np.array([corners[start : start + 3 * count].reshape(-1, 3) for start in starts])


@contextmanager
def edited(source, copy):
    """Copies a trace, and opens the copy for changes."""
    shutil.copy(source, copy)
    with h5py.File(copy, "r+") as trace:
        yield trace


def strip_to_plain(trace):
    """Leaves only what a port must write."""
    for name in set(trace["Tricot"]) - {"scene", "steps"}:
        del trace["Tricot"][name]
    for name in set(trace["Tricot"].attrs) - {"format_version", "solver_revision"}:
        del trace["Tricot"].attrs[name]
    del trace["VTKHDF/PointData/strain"]
