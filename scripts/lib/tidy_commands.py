"""Prints a compilation database with exactly one command for each of the given sources.

Usage: tidy_commands.py COMPILE_COMMANDS SOURCE...
"""

import json
import sys
from pathlib import Path


def plain_command(source: Path) -> dict[str, str]:
    """For a source that the build does not compile, such as one of another CMake project."""
    standard = "c++17" if source.suffix == ".cpp" else "c11"
    return {
        "directory": str(Path.cwd()),
        "file": str(source),
        "command": f"cc -std={standard} -D_XOPEN_SOURCE=700 -I. -Iinclude -c '{source}'",
    }


def main() -> None:
    commands = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    first = {Path(command["file"]).resolve(): command for command in reversed(commands)}
    sources = [Path(name).resolve() for name in sys.argv[2:]]
    json.dump([first.get(source) or plain_command(source) for source in sources], sys.stdout)


if __name__ == "__main__":
    main()
