"""What the packages' tests share: installing the build, and building and running consumers."""

import functools
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from conftest import ROOT

MINIMAL = ROOT / "examples" / "minimal"
SETTLE = ROOT / "examples" / "settle"
CONSUMER = Path(__file__).parent / "consumer"
JOBS = min(os.cpu_count(), 8)


def run(*command, status=0, env=None, **options):
    """Gives stdout, or stderr if the command is meant to fail. `env` adds to the environment."""
    result = subprocess.run(
        list(map(str, command)),
        capture_output=True,
        text=True,
        check=False,
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        **options,
    )
    assert result.returncode == status, f"{command}\n{result.stdout}\n{result.stderr}"
    return (result.stderr if status else result.stdout).strip()


@functools.cache
def minimal_hash():
    """What the command makes of the scene that equals the minimal programs."""
    program = os.environ["TRICOT_BUILT"]
    result = json.loads(run(program, "run", MINIMAL / "minimal.json", "--json"))
    assert result["finite"] and 0 < result["strain_mean"] < 0.02
    return result["hash"]


def install(folder):
    """Installs the build and then moves it, so that every user of it checks relocation."""
    run("cmake", "--install", os.environ["TRICOT_BUILD"], "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def library_folder(prefix):
    return next(prefix.rglob("libtricot.so")).parent


def holds_or_needs_cholmod(path):
    """A copy is known by its messages, whatever its name, and even inside a stripped program."""
    content = path.read_bytes()
    if content.startswith(b"!<arch>"):
        needs = run("nm", "--undefined-only", path)
    else:
        needs = run("readelf", "--dynamic", path) if content.startswith(b"\x7fELF") else ""
    named = re.search("cholmod|suitesparse|blas", path.name + needs, re.IGNORECASE)
    return bool(named) or b"CHOLMOD error" in content


def files_with_cholmod(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    assert any(path.name.startswith("libtricot-implicit") for path in files)
    return sorted(path.name for path in files if holds_or_needs_cholmod(path))


def make_package(kind, folder):
    return Path(run(ROOT / "scripts" / "package", kind, env={"TRICOT_PACKAGES": folder}))


def configure_consumer(folder, *options, status=0):
    shutil.copytree(CONSUMER, folder / "source")
    for example in (MINIMAL / "minimal.c", SETTLE / "settle.c"):
        shutil.copy(example, folder / "source")
    arguments = ["-G", "Ninja", "-S", folder / "source", "-B", folder / "build", *options]
    return run("cmake", *arguments, status=status)


def build_consumer(folder, *options):
    configure_consumer(folder, *options)
    run("cmake", "--build", folder / "build", "--parallel", JOBS)
    return folder / "build"


def compile_against(prefix, source, program, headers=None):
    libraries = library_folder(prefix)
    links = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-ltricot-io", "-ltricot"]
    run("cc", f"-I{headers or prefix / 'include'}", source, "-o", program, *links)
    return program
