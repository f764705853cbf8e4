"""Reads core/gpu/fused.toml, and works out every GPU kernel: its routines and its bindings."""

from dataclasses import dataclass, field
from pathlib import Path

from . import features
from .features import Buffer, Declarations, Pass, build, check_known
from .text import DeclarationError, check_keys, read_toml

MOST_WRITES = 8  # Direct3D 11 has eight unordered access slots
MOST_BINDINGS = 32  # and Mesa 22's Vulkan drivers so many storage buffers
TABLE = "launch_table"


@dataclass
class Kernel:
    name: str
    routines: list[Pass] = field(default_factory=list)
    fused: bool = False
    threads: int = 0  # 0 for the world's group_size
    resident: bool = False
    balanced: bool = False
    group_reals: str = ""
    extends: str = ""

    @property
    def group_words(self) -> str:
        return f"WEIGHT_CLASSES + 2 * {self.threads}" if self.balanced else ""

    def buffers(self) -> list[str]:
        names = [name for each in self.routines for name in each.reads + each.writes]
        return list(dict.fromkeys(names))


@dataclass
class Gpu:
    found: Declarations
    buffers: list[Buffer]  # those that the plan knows nothing of
    routines: list[Pass]
    kernels: list[Kernel]
    elements: dict[str, str] = field(default_factory=dict)  # of buffers and heaps
    heap_of: dict[str, str] = field(default_factory=dict)  # for the buffers that are in one

    @property
    def heaps(self) -> list[str]:
        return sorted(set(self.heap_of.values()))

    def home(self, name: str) -> str:
        return self.heap_of.get(name, name)

    def writes(self, kernel: Kernel) -> list[str]:
        homes = (self.home(name) for each in kernel.routines for name in each.writes)
        return list(dict.fromkeys(homes))

    def reads(self, kernel: Kernel) -> list[str]:
        homes = dict.fromkeys([TABLE, *map(self.home, kernel.buffers())])
        return [home for home in homes if home not in self.writes(kernel)]


def assign_heaps(gpu: Gpu) -> None:
    """A fused kernel has more buffers than bindings, so like ones share a heap."""
    fused = {name for kernel in gpu.kernels if kernel.fused for name in kernel.buffers()}
    written = {name for each in gpu.found.passes for name in each.writes}
    for buffer in gpu.found.buffers + gpu.buffers:
        element = gpu.elements[buffer.name] = gpu.found.stored_as(buffer)
        if buffer.name in fused and not (buffer.streamed or buffer.apart):
            heap = f"{'written' if buffer.name in written else 'model'}_{element}_heap"
            gpu.heap_of[buffer.name] = heap
            gpu.elements[heap] = element


def check(gpu: Gpu, names: list[str]) -> None:
    for each in gpu.found.passes + gpu.routines:
        place = f"{each.feature}: pass {each.name}"
        check_known(place, each.fused, names)
        check_known(place, [*each.own, each.weight], each.reads + each.writes)
    for kernel in gpu.kernels:
        writes = len(gpu.writes(kernel))
        if writes > MOST_WRITES or writes + len(gpu.reads(kernel)) > MOST_BINDINGS:
            raise DeclarationError(
                f"kernel {kernel.name} may bind {MOST_BINDINGS} buffers and write {MOST_WRITES}"
            )
        for each in kernel.routines if kernel.balanced else []:
            if not each.weight:
                raise DeclarationError(f"pass {each.name} needs a weight to be in {kernel.name}")


def read(root: Path) -> Gpu:
    found = features.read(root)
    file = read_toml(root, root / "core/gpu/fused.toml")
    check_keys("fused.toml", file, {"buffers", "routines", "kernels"})
    buffers = [
        build(Buffer, f"gpu: buffer {name}", entry, name=name, feature="gpu")
        for name, entry in file["buffers"].items()
    ]
    routines = [
        features.pass_from("gpu", name, {"kernel": f"core/gpu/kernels/{name}.h"} | entry)
        for name, entry in file["routines"].items()
    ]
    kernels = [Kernel(each.name, [each]) for each in found.passes]
    for name, entry in file["kernels"].items():
        kernel = build(Kernel, f"kernel {name}", entry, name=f"fused_{name}", fused=True)
        kernel.routines = [
            each for each in found.passes + routines if {name, kernel.extends} & set(each.fused)
        ]
        kernels.append(kernel)
    gpu = Gpu(found, buffers, routines, kernels)
    assign_heaps(gpu)
    check(gpu, list(file["kernels"]))
    return gpu
