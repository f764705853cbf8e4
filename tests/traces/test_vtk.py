"""VTK, which is what ParaView reads with, finds a trace's time steps, points and triangles."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from tracing import BUSY, PLAIN, frames_of

from conftest import read_obj

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
VTK_PYTHON = CACHE / "tricot" / "vtk" / "bin" / "python"
needs_vtk = pytest.mark.skipif(not VTK_PYTHON.exists(), reason="run scripts/setup.d/vtk first")

READ = """
import sys
import numpy as np
from vtkmodules.util.numpy_support import vtk_to_numpy
from vtkmodules.vtkCommonExecutionModel import vtkStreamingDemandDrivenPipeline as Pipeline
from vtkmodules.vtkIOHDF import vtkHDFReader

reader = vtkHDFReader()
assert reader.CanReadFile(sys.argv[1])
reader.SetFileName(sys.argv[1])
reader.UpdateInformation()
times = reader.GetOutputInformation(0).Get(Pipeline.TIME_STEPS())
points, velocities, corners = [], [], []
for time in times:
    reader.UpdateTimeStep(time)
    grid = reader.GetOutput()
    points.append(vtk_to_numpy(grid.GetPoints().GetData()).copy())
    velocities.append(vtk_to_numpy(grid.GetPointData().GetArray("velocity")).copy())
    corners.append(vtk_to_numpy(grid.GetCells().GetConnectivityArray()).copy())
types = [grid.GetCellType(i) for i in range(grid.GetNumberOfCells())]
np.savez("read.npz", times=times, points=points, velocities=velocities, types=types,
         corners=corners)
"""


def read_with_vtk(path):
    result = subprocess.run(
        [VTK_PYTHON, "-I", "-c", READ, path], cwd=path.parent, capture_output=True, check=False
    )
    assert (result.returncode, result.stderr) == (0, b"")
    read = np.load(path.with_name("read.npz"))
    assert np.array_equal(read["points"], frames_of(path, "VTKHDF/Points"))
    assert np.array_equal(read["velocities"], frames_of(path, "VTKHDF/PointData/velocity"))
    return read


@needs_vtk
def test_vtk_plays_a_resumed_trace(tricot, tmp_path):
    tricot("run", BUSY, "--steps", 8, "--every", 4, "--trace", "a.vtkhdf", "--obj", "middle.obj")
    resume = ("--resume", "a.vtkhdf", "--trace", "a.vtkhdf")
    tricot("run", BUSY, *resume, "--every", 5, "--obj", "end.obj")
    read = read_with_vtk(tmp_path / "a.vtkhdf")
    assert np.allclose(read["times"] * 60, [0, 4, 8, 10, 15, 20])
    for frame, name in ((2, "middle.obj"), (5, "end.obj")):
        vertices, triangles = read_obj(tmp_path / name)
        assert np.allclose(read["points"][frame], vertices, rtol=0, atol=1e-7)
    assert np.array_equal(read["corners"][-1].reshape(-1, 3), triangles)
    assert set(read["types"]) == {5}


@needs_vtk
def test_vtk_plays_the_example_ports_trace(tricot, tmp_path):
    tricot("run", PLAIN, "--steps", 0, "--trace", "model.vtkhdf")
    port = [sys.executable, PLAIN.with_name("port.py"), "model.vtkhdf", "port.vtkhdf"]
    subprocess.run(port, cwd=tmp_path, check=True)
    assert len(read_with_vtk(tmp_path / "port.vtkhdf")["times"]) == 31
