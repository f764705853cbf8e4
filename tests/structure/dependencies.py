"""Finds what depends on what among C sources. A graph maps each node to the nodes that it uses."""

import graphlib
import json
import os
import posixpath
import re
import shlex
import subprocess
from collections import defaultdict
from pathlib import Path

SUFFIXES = {".c", ".cpp", ".h", ".def", ".cl", ".hlsl", ".hlsli"}
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


def within(name, folders):
    return any(name.startswith(f"{folder}/") for folder in folders)


def sources(root, folders):
    paths = (path for folder in folders for path in (root / folder).rglob("*"))
    return sorted(path.relative_to(root).as_posix() for path in paths if path.suffix in SUFFIXES)


def included_by(root, name):
    """The project's files that one file includes, under any #if."""
    for header in INCLUDE.findall((root / name).read_text(encoding="utf-8")):
        for folder in (posixpath.dirname(name), "", "include"):
            candidate = posixpath.normpath(posixpath.join(folder, header))
            if (root / candidate).is_file():
                yield candidate
                break


def includes(root, folders):
    """The graph of the folders' files, and of every file that they reach."""
    graph = {}
    pending = sources(root, folders)
    while pending:
        name = pending.pop()
        if name not in graph:
            graph[name] = set(included_by(root, name))
            pending += graph[name]
    return graph


def objects(root, build, folders):
    """Each object file of the folders, with its source, but not the tests' copies of them."""
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["file"])
        # A generated source counts as part of the folder whose CMakeLists.txt makes it.
        name = os.path.relpath(source, build if source.is_relative_to(build) else root)
        words = shlex.split(entry["command"])
        path = Path(entry["directory"], words[words.index("-o") + 1])
        if within(name, folders) and not path.is_relative_to(build / "tests"):
            yield path, name


def symbols(paths):
    """Each global symbol of some object files, as its file, its name and nm's letter."""
    command = [os.environ.get("NM", "nm"), "-A", "-P", "-g", *paths]
    listing = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    for line in listing.splitlines():
        path, _, entry = line.rpartition(": ")
        yield Path(path), *entry.split()[:2]


def calls(source_of):
    """The graph of sources, by the symbols that one's object file needs from another's."""
    definers, needs = defaultdict(set), defaultdict(set)
    for path, symbol, kind in symbols(source_of):
        if kind in "Uvw":
            needs[source_of[path]].add(symbol)
        else:
            definers[symbol].add(source_of[path])
    return {name: set().union(*(definers[each] for each in needs[name])) for name in needs}


def clashes(paths):
    """Maps each symbol that several of the object files define, and not weakly, to those files."""
    definers = defaultdict(list)
    for path, symbol, kind in symbols(paths):
        if kind in "BCDRT":
            definers[symbol].append(path)
    return {symbol: found for symbol, found in definers.items() if len(found) > 1}


def units(*graphs):
    """Joins graphs of files into one in which a source and its header are a single node."""

    def unit(name):
        return re.sub(r"\.(c|cpp|h)$", "", name)

    joined = defaultdict(set)
    for graph in graphs:
        for name, used in graph.items():
            joined[unit(name)] |= {unit(other) for other in used} - {unit(name)}
    return joined


def circle(graph):
    """One circle, as nodes of which each uses the next; or an empty list."""
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1][::-1]
    return []


def routes(graph, folders, forbidden):
    """For each forbidden file that the folders reach, a shortest chain of includes to it."""
    chains = [[name] for name in sorted(graph) if within(name, folders)]
    seen = {chain[0] for chain in chains}
    found = []
    while chains:
        chain = chains.pop(0)
        if forbidden(chain[-1]):
            found.append(" -> ".join(chain))
            continue
        chains += [[*chain, name] for name in sorted(graph[chain[-1]] - seen)]
        seen |= graph[chain[-1]]
    return found
