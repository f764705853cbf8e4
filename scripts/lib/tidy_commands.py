"""Prints a compilation database for the given sources, without repeats for every kernel set.

Usage: tidy_commands.py COMPILE_COMMANDS SOURCE...
"""

import json
import re
import shlex
import sys
from pathlib import Path

# Clang refuses these.
GCC_TUNING = re.compile(r" (-fschedule-insns|-fsched-pressure|--param=\S+)")
DEFINE = re.compile(r"#define (\S+) ?(.*)")
INCLUDE = re.compile(r'#include "(.*)"')


def plain_command(source: Path) -> dict[str, str]:
    """For a source that the build does not compile, such as one of another CMake project."""
    standard = "c++17" if source.suffix == ".cpp" else "c11"
    root = Path.cwd()
    options = [f"-std={standard}", "-D_XOPEN_SOURCE=700", f"-I{root}", f"-I{root / 'include'}"]
    return {
        "directory": str(root),
        "file": str(source),
        "command": shlex.join(["cc", *options, "-c", str(source)]),
    }


def unit_commands(unit: Path, commands: list[dict[str, str]]) -> list[dict[str, str]]:
    """For a unit of kernels, which each kernel set compiles through a file that includes it.

    The analyzer starts only from functions of the main file, so the unit takes that file's place.
    """
    chosen = []
    for command in commands:
        wrapper = Path(command["file"])
        if wrapper.name in (f"scalar_{unit.stem}.c", f"baseline_{unit.stem}.c"):
            text = wrapper.read_text(encoding="utf-8")
            options = [f"-D{name}={body}" for name, body in DEFINE.findall(text)]
            options += ["-include", INCLUDE.findall(text)[0], "-x", "c", str(unit)]
            line = command["command"].replace(f"-c {wrapper}", f"-c {shlex.join(options)}")
            chosen.append(command | {"file": str(unit), "command": line})
    return chosen


def main() -> None:
    commands = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    first = {Path(command["file"]).resolve(): command for command in reversed(commands)}
    sources = [Path(name).resolve() for name in sys.argv[2:]]
    chosen = []
    for source in sources:
        units = unit_commands(source, commands) if source.suffix == ".h" else []
        chosen += units or [first.get(source) or plain_command(source)]
    for command in chosen:
        command["command"] = GCC_TUNING.sub("", command["command"])
    json.dump(chosen, sys.stdout)


if __name__ == "__main__":
    main()
