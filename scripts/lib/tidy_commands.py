"""Prints a compilation database with exactly one command for each of the given sources.

Usage: tidy_commands.py COMPILE_COMMANDS SOURCE...
"""

import json
import shlex
import sys
from pathlib import Path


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


def main() -> None:
    commands = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    first = {Path(command["file"]).resolve(): command for command in reversed(commands)}
    sources = [Path(name).resolve() for name in sys.argv[2:]]
    json.dump([first.get(source) or plain_command(source) for source in sources], sys.stdout)


if __name__ == "__main__":
    main()
