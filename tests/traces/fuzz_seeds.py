"""Writes the trace fuzzer's seeds: python3 fuzz_seeds.py TRICOT FOLDER.

A checksum rejects nearly every mutation of a recorded trace. So it is also copied, without what
no reader reads, into the three forms that a port might write with h5py.
"""

import subprocess
import sys
from pathlib import Path

import h5py

UNREAD = ("Tricot/Model", "Tricot/Dispatches", "Tricot/Passes/2/1", "VTKHDF/Steps/P")


def copy_plainly(source, path, libver, chunks=None):
    """Copies a trace without compression, and for "earliest" without any checksum."""
    with h5py.File(source) as old, h5py.File(path, "w", libver=libver) as new:

        def copy(name, item):
            if isinstance(item, h5py.Dataset) and not name.startswith(UNREAD):
                new.create_dataset(name, data=item[:], chunks=chunks if item.size else None)

        old.visititems(copy)
        new["Tricot"].attrs.update(old["Tricot"].attrs)
        new["Tricot"].attrs["device"] = "of variable length"


def main(program, folder):
    folder.mkdir(exist_ok=True)
    recorded = folder / "recorded"
    scene = Path(__file__).with_name("tiny.json")
    subprocess.run([program, "run", scene, "--trace-passes", "2", "--trace", recorded], check=True)
    for libver in ("earliest", "latest"):
        copy_plainly(recorded, folder / libver, libver)
    copy_plainly(recorded, folder / "chunked", "earliest", chunks=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
