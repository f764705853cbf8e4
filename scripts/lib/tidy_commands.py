"""Prints a compilation database with exactly one command for each of the given sources.

Usage: tidy_commands.py COMPILE_COMMANDS SOURCE...
"""

import json
import re
import shlex
import sys
from pathlib import Path

# Clang refuses these.
GCC_TUNING = re.compile(r" (-fschedule-insns|--param=\S+)")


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


def included_command(source: Path, commands: list[dict[str, str]]) -> dict[str, str] | None:
    """For a source that the build compiles through a generated file that includes it."""
    for command in commands:
        wrapper = Path(command["file"])
        generated = wrapper.is_relative_to(command["directory"]) and wrapper.exists()
        if generated and f'#include "{source.relative_to(Path.cwd())}"' in wrapper.read_text():
            text = command["command"].replace(str(wrapper), str(source))
            return command | {"file": str(source), "command": f"{text} -DKERNEL_SET=kernels"}
    return None


def main() -> None:
    commands = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    first = {Path(command["file"]).resolve(): command for command in reversed(commands)}
    sources = [Path(name).resolve() for name in sys.argv[2:]]
    chosen = [
        first.get(source) or included_command(source, commands) or plain_command(source)
        for source in sources
    ]
    for command in chosen:
        command["command"] = GCC_TUNING.sub("", command["command"])
    json.dump(chosen, sys.stdout)


if __name__ == "__main__":
    main()
