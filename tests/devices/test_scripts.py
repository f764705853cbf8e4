"""scripts/run and scripts/test, on a copy of the scripts with stand-ins for the system's tools."""

import os
import shutil
import subprocess

import pytest

from conftest import ROOT

# Each records its call. dpkg-query finds everything installed but the names in the file `absent`.
STAND_INS = {
    "dpkg-query": 'shift 3; for p; do grep -qx "$p" "$HOME/absent" || echo "installed $p"; done',
    "apt-get": 'case "$*" in *install*) test ! -e "$HOME/offline" && : >"$HOME/absent" ;; esac',
    "apt-cache": "",
    "apt-config": "echo 'Acquire::http::Proxy \"proxy\";'; echo 'Acquire::AllowInsecure \"1\";'",
    "sudo": '"$@"',
    "mmdebstrap": 'test ! -e "$HOME/offline" || { echo "E: No route." >&2; exit 1; }\n'
    'sleep 0.3 && mkdir -p "$HOME/.cache/tricot/dxvk"',
    "cmake": "echo 'ninja: no work to do.'; test ! -e \"$HOME/broken\"",
    "ctest": 'echo "full=$TRICOT_TEST_FULL backends=$TRICOT_TEST_BACKENDS $*"',
    "../a checkout/build/default/bin/tricot": 'pwd; printf "[%s]" "$@"; cat; exit "${STATUS:-0}"',
}


class Machine:
    def __init__(self, home):
        self.home = home
        self.scripts = home / "a checkout" / "scripts"
        shutil.copytree(ROOT / "scripts", self.scripts, ignore=shutil.ignore_patterns("setup.d"))
        (home / "absent").touch()
        (home / "tools").mkdir()
        for name, body in {**STAND_INS, "../a checkout/scripts/setup.d/extra": ""}.items():
            path = home / "tools" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f'#!/bin/sh\necho "{path.name} $*" >>"$HOME/calls"\n{body}\n')
            path.chmod(0o755)
        (self.scripts.parent / "CMakePresets.json").touch()

    def start(self, script, *arguments, **variables):
        path = f"{self.home / 'tools'}:{os.environ['PATH']}"
        return subprocess.Popen(
            [self.scripts / script, *arguments],
            cwd=self.home / "tools",
            env={"HOME": str(self.home), "PATH": path, **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, script, *arguments, status=0, given="", **variables):
        process = self.start(script, *arguments, **variables)
        output, errors = process.communicate(given)
        assert process.returncode == status, errors
        return output, errors

    def calls(self, start):
        lines = (self.home / "calls").read_text().splitlines()
        return [line for line in lines if line.startswith(start)]


@pytest.fixture
def machine(tmp_path):
    if shutil.which("vkd3d-compiler"):
        pytest.skip("this host has its own DXVK, so the scripts would unpack none")
    return Machine(tmp_path)


def test_run_hands_over_its_directory_arguments_input_and_status(machine):
    output, _ = machine.run("run", "run", "a scene.json", "", given="input", status=2, STATUS="2")
    assert output == f"{machine.home / 'tools'}\n[run][a scene.json][]input"


def test_run_alone_compares_the_bundled_scenes(machine):
    assert machine.run("run")[0].endswith("[compare][--quick]")


def test_only_missing_packages_are_installed_and_a_second_run_is_silent(machine):
    (machine.home / "absent").write_text("cmake\nlibhdf5-dev\n")
    assert "Installing with apt: cmake libhdf5-dev\n" in machine.run("run")[1]
    assert machine.run("run")[1] == ""
    assert sum(" install " in call for call in machine.calls("apt-get")) == 1
    assert len(machine.calls("cmake --preset")) == 1


def test_two_runs_at_once_unpack_dxvk_once_with_the_hosts_proxy(machine):
    for process in [machine.start("run"), machine.start("run")]:
        process.communicate()
        assert process.returncode == 0
    assert len(machine.calls("mmdebstrap")) == 1
    options = (machine.home / ".cache/tricot/apt.conf").read_text()
    assert options == 'Acquire::http::Proxy "proxy";\n'


def test_without_dxvk_run_says_why_goes_on_and_does_not_keep_trying(machine):
    (machine.home / "offline").touch()
    for _ in range(2):
        output, errors = machine.run("run")
        assert "Direct3D 11 is left out: Debian unstable cannot be unpacked (No route)" in errors
        assert "[compare]" in output
    assert len(machine.calls("mmdebstrap")) == 1


def test_without_dxvk_the_tests_leave_it_out_unless_it_is_required(machine):
    (machine.home / "offline").touch()
    assert "backends=cpu,cpu-scalar,cpu-f64,opencl,vulkan " in machine.run("test")[0]
    assert "requires d3d11" in machine.run("test", status=3, TRICOT_TEST_BACKENDS="d3d11")[1]


@pytest.mark.parametrize("fault", ["offline", "broken"])
def test_a_failed_install_or_build_never_runs_a_stale_command(machine, fault):
    (machine.home / "absent").write_text("cmake\n")
    (machine.home / fault).touch()
    assert "error: " in machine.run("run", status=3)[1]
    assert not machine.calls("tricot")


def test_test_runs_the_extra_set_up_and_passes_its_arguments_on(machine):
    output, _ = machine.run("test", "--full", "-R", "core")
    assert output == "full=1 backends= --preset default -R core\n"
    assert machine.calls("extra")


def test_a_quick_test_leaves_out_the_slow_tests_and_their_set_up(machine):
    output, _ = machine.run("test", "--quick")
    assert output == "full= backends= --preset default --label-exclude ^slow$\n"
    assert not machine.calls("extra")
    assert "not both" in machine.run("test", "--quick", "--full", status=2)[1]
