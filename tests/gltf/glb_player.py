"""Plays a GLB file by the glTF 2.0 specification, with no knowledge of how Tricot lays one out."""

import json
import struct
from dataclasses import dataclass

import numpy as np

WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
TYPES = {5125: "<u4", 5126: "<f4"}


@dataclass
class Shown:
    """A mesh at one moment, in the scene's coordinates."""

    positions: np.ndarray
    normals: np.ndarray | None
    uvs: np.ndarray | None
    triangles: np.ndarray  # those that have an area

    @property
    def corners(self):
        return self.positions[self.triangles]


def matrix_of(quaternion):
    *axis, w = np.array(quaternion) / np.linalg.norm(quaternion)
    cross = np.cross(np.eye(3), axis)
    return np.eye(3) + 2 * w * cross + 2 * cross @ cross


class Player:
    def __init__(self, path):
        data = path.read_bytes()
        magic, version, total, length, kind = struct.unpack_from("<4sIII4s", data)
        assert (magic, version, total, kind) == (b"glTF", 2, len(data), b"JSON")
        self.document = json.loads(data[20 : 20 + length])
        self.binary = data[28 + length :]
        self.channels = {}
        for animation in self.document.get("animations", []):
            for channel in animation["channels"]:
                sampler = animation["samplers"][channel["sampler"]]
                times = self.read(sampler["input"])[:, 0]
                values = self.read(sampler["output"]).reshape(len(times), -1).astype(float)
                target = channel["target"]["node"], channel["target"]["path"]
                self.channels[target] = times, values, sampler["interpolation"]
        self.times = np.unique(np.concatenate([[0], *(x[0] for x in self.channels.values())]))

    def read(self, index):
        accessor = self.document["accessors"][index]
        start = self.document["bufferViews"][accessor["bufferView"]]["byteOffset"]
        width, kind = WIDTHS[accessor["type"]], TYPES[accessor["componentType"]]
        return np.frombuffer(self.binary, kind, accessor["count"] * width, start).reshape(-1, width)

    def value(self, node, path, time, default):
        if (node, path) not in self.channels:
            return np.array(self.document["nodes"][node].get(path, default), float)
        times, values, interpolation = self.channels[node, path]
        if interpolation == "STEP":
            return values[max(np.searchsorted(times, time, "right") - 1, 0)]
        return np.array([np.interp(time, times, column) for column in values.T])

    def morph(self, primitive, name, weights):
        if name not in primitive["attributes"]:
            return None
        values = self.read(primitive["attributes"][name]).astype(float)
        for weight, target in zip(weights, primitive.get("targets", []), strict=False):
            values += weight * self.read(target[name]) if weight and name in target else 0
        return values

    def show(self, node, time, matrix, offset):
        (primitive,) = self.document["meshes"][self.document["nodes"][node]["mesh"]]["primitives"]
        weights = self.value(node, "weights", time, [])
        positions, normals, uvs = (
            self.morph(primitive, name, weights) for name in ("POSITION", "NORMAL", "TEXCOORD_0")
        )
        triangles = self.read(primitive["indices"]).reshape(-1, 3)
        a, b, c = positions[triangles.T]
        seen = np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-11
        normals = None if normals is None else normals @ matrix.T
        return Shown(positions @ matrix.T + offset, normals, uvs, triangles[seen])

    def visit(self, node, time, matrix, offset):
        described = self.document["nodes"][node]
        offset = offset + matrix @ self.value(node, "translation", time, [0, 0, 0])
        matrix = matrix @ matrix_of(self.value(node, "rotation", time, [0, 0, 0, 1]))
        matrix = matrix * self.value(node, "scale", time, [1, 1, 1])
        if "mesh" in described and matrix.any():
            yield described["name"], self.show(node, time, matrix, offset)
        for child in described.get("children", []):
            yield from self.visit(child, time, matrix, offset)

    def at(self, time):
        """Maps the name of each mesh that can be seen to its state."""
        (root,) = self.document["scenes"][self.document["scene"]]["nodes"]
        shown = list(self.visit(root, np.float32(time), np.eye(3), np.zeros(3)))
        assert len(dict(shown)) == len(shown), "something is shown twice"
        return dict(shown)
