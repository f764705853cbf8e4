"""The Direct3D 11 example draws what the CPU simulates."""

import os
import subprocess

import pytest
from flag_picture import check_flag_picture

from conftest import BACKENDS


@pytest.mark.skipif("d3d11" not in BACKENDS, reason="d3d11 is not under test")
def test_the_flag_is_drawn_from_the_solvers_buffer(tricot, tmp_path):
    subprocess.run([os.environ["TRICOT_FLAG_EXAMPLE"], tmp_path / "flag.ppm"], check=True)
    check_flag_picture(tricot, tmp_path / "flag.ppm")
