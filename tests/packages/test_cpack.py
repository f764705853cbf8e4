"""The .deb, and the archive with its one command that reports on a machine."""

import json
import re
import shutil
import tarfile

import headers
import pytest
from packaged import (
    MINIMAL,
    compile_against,
    files_with_cholmod,
    library_folder,
    make_package,
    minimal_hash,
    run,
)

from conftest import BACKENDS, VULKAN_IF_FULL

SYSTEM_LIBRARY = re.compile(r"lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so|ld-linux|/")


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return make_package("archive", tmp_path_factory.mktemp("archive"))


@pytest.fixture(scope="module")
def unpacked(archive, tmp_path_factory):
    """Its scenes are cut down to one small one, which also shows that the command finds them."""
    folder = tmp_path_factory.mktemp("unpacked") / "some where"
    folder.mkdir()
    run("tar", "-xf", archive, "-C", folder, "--strip-components=1")
    for scene in folder.glob("share/tricot/scenes/*.json"):
        scene.unlink()
    shutil.copy(MINIMAL / "minimal.json", folder / "share/tricot/scenes/drape.json")
    return folder


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="dpkg-dev is not installed")
def test_the_deb_names_what_it_needs_and_works(tmp_path):
    deb = make_package("deb", tmp_path)
    assert run("dpkg-deb", "--field", deb, "Version") == headers.version()
    assert {"libc6", "libjansson4"} <= set(run("dpkg-deb", "--field", deb, "Depends").split())
    assert not re.search("cholmod|suitesparse|blas", run("dpkg-deb", "--field", deb, "Depends"))
    assert "libcholmod" in run("dpkg-deb", "--field", deb, "Recommends")
    run("dpkg-deb", "--extract", deb, tmp_path / "root")
    prefix = tmp_path / "root/usr"
    assert not list(library_folder(prefix).glob("tricot/*.so.*")), "it carries no library"
    assert files_with_cholmod(prefix) == []
    assert minimal_hash() in run(prefix / "bin/tricot", "run", MINIMAL / "minimal.json")
    program = compile_against(prefix, MINIMAL / "minimal.c", tmp_path / "minimal")
    assert run(program) == minimal_hash()


def test_the_archive_is_small_and_has_the_scenes(archive):
    assert archive.stat().st_size < 60e6
    with tarfile.open(archive) as files:
        names = {name.partition("/")[2] for name in files.getnames()}
    assert {"README.txt", "share/tricot/scenes/garment.json", "bin/tricot-report"} <= names


def test_the_archive_brings_every_library_but_the_run_time(unpacked):
    for path in [unpacked / "bin/tricot", *library_folder(unpacked).glob("*.so")]:
        found = re.findall(r"(\S+) => (.+?)(?: \(0x|$)", run("ldd", path), re.MULTILINE)
        assert found
        for name, place in found:
            assert SYSTEM_LIBRARY.match(name) or place.startswith(str(unpacked)), name


def test_the_archives_command_leaves_every_library_to_a_driver(unpacked):
    """A driver could get one that the command loads, or one on its RPATH, in place of its own."""
    dynamic = run("readelf", "--dynamic", unpacked / "bin/tricot")
    assert "(RPATH)" not in dynamic
    needed = set(re.findall(r"Shared library: \[(?!ld-linux)(.+)\]", dynamic))
    assert needed == {"libc.so.6", "libm.so.6"}
    carried = {path.name for path in library_folder(unpacked).glob("tricot/*")}
    assert {"libOpenCL.so.1.carried", "libvulkan.so.1.carried"} <= carried


def test_the_archive_settles_with_the_machines_cholmod_and_has_none(unpacked):
    assert files_with_cholmod(unpacked) == []
    assert json.loads(run(unpacked / "bin/tricot", "settle", "cotton-4", "--json"))["converged"]


def test_the_archives_command_writes_traces_and_times_bullet(unpacked, tmp_path):
    tricot = unpacked / "bin/tricot"
    run(tricot, "run", "drape", "--steps", 2, "--trace", "drape.vtkhdf", cwd=tmp_path)
    run(tricot, "view", "drape.vtkhdf", "-o", "drape.html", cwd=tmp_path)
    assert (tmp_path / "drape.html").stat().st_size > 1000
    if not (library_folder(unpacked) / "tricot/libtricot-bullet.so").exists():
        pytest.skip("this build has no Bullet")
    (result,) = json.loads(run(tricot, "bench", "bullet-4", "--steps", 2, "--json"))["results"]
    assert result["backend"] == "bullet"


def test_one_command_writes_the_verdict_and_the_benchmark(unpacked, tmp_path):
    report = unpacked / "bin/tricot-report"
    output = run(report, "--quick", "my results", cwd=tmp_path, env=VULKAN_IF_FULL)
    assert "Verdict: every device conforms" in output
    assert output.endswith("my results.tar.gz")
    shutil.rmtree(tmp_path / "my results")
    run("tar", "-xf", "my results.tar.gz", cwd=tmp_path)
    folder = tmp_path / "my results"
    assert (folder / "verdict.txt").read_text() in output + "\n"
    for backend in {"cpu", "opencl", "vulkan"}.intersection(BACKENDS):
        compared = min(folder.glob(f"compare-{backend}*.json"))
        (result,) = json.loads(compared.read_text())["results"]
        assert result["identical"]
        assert compared.with_suffix(".html").stat().st_size > 1000
        assert json.loads(min(folder.glob(f"bench-{backend}*.json")).read_text())["results"]
    for device in json.loads((folder / "conformance.json").read_text())["devices"]:
        assert device["kernels_exercised"] == device["kernels"] > 100
        assert device["backend"] != "opencl" or not device["kernels_unused"]
    assert "hang-32" in (folder / "bench.txt").read_text()
    assert "hang-32" in (folder / "bench.html").read_text()


@pytest.mark.parametrize(("ends", "status"), [(0, 0), (1, 1), (3, 3), (139, 3)])
def test_the_script_ends_as_the_command_does(unpacked, tmp_path, ends, status):
    script = shutil.copy(unpacked / "bin/tricot-report", tmp_path)
    stand_in = tmp_path / "tricot"
    stand_in.write_text(f'#!/bin/sh\necho "$@" >"$3/given"\nexit {ends}\n')
    stand_in.chmod(0o755)
    run(script, "results", status=status, cwd=tmp_path)
    assert (tmp_path / "results/given").read_text() == "conform --output results\n"
    assert (tmp_path / "results.tar.gz").exists()
    assert "exists already" in run(script, "results", status=2, cwd=tmp_path)
