"""Writes small files in the formats that Assimp reads."""

import base64
import json
import math
import struct

import numpy as np

# A square as two triangles, each with vertices of its own.
SPLIT = np.array([[0, 0, 0], [0, 0, 1], [1, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]])
WELDED = SPLIT[[0, 1, 2, 5]]
REDS = np.array([0, 1, 0.2, 0.2, 1, 0.4])


def stl(binary):
    triangles = SPLIT.reshape(2, 3, 3)
    if binary:
        facets = [struct.pack("<12fH", 0, 1, 0, *x.flat, 0) for x in triangles]
        return bytes(80) + struct.pack("<I", 2) + b"".join(facets)
    loops = ["".join(f"vertex {x} {y} {z}\n" for x, y, z in corners) for corners in triangles]
    facets = "".join(f"facet normal 0 1 0\nouter loop\n{x}endloop\nendfacet\n" for x in loops)
    return f"solid square\n{facets}endsolid square\n".encode()


def ply(binary):
    header = [f"ply\nformat {'binary_little_endian' if binary else 'ascii'} 1.0\nelement vertex 4"]
    header += [f"property float {x}" for x in "xyz"]
    header += [f"property uchar {x}" for x in ("red", "green", "blue")]
    header += ["element face 1\nproperty list uchar int vertex_indices\nend_header\n"]
    rows = [("<3f3B", *x, red, 0, 0) for x, red in zip(WELDED, [0, 255, 51, 102], strict=True)]
    rows += [("<B4i", 4, 0, 1, 3, 2)]
    text = "".join(" ".join(map(str, row[1:])) + "\n" for row in rows).encode()
    return "\n".join(header).encode() + (
        b"".join(struct.pack(*x) for x in rows) if binary else text
    )


def gltf(binary):
    """The square, skinned to `root` and `tip`, and a mirrored copy of it 5 m up that has no skin.

    `tip` is bound at X = 1, but the file leaves it at X = 3. The clip `turn` puts it back, and in
    half a second turns it a quarter about Z.
    """
    data, views, accessors = bytearray(), [], []

    def add(values, kind, dtype="<f4"):
        array = np.array(values, dtype).reshape(len(values), -1)
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": array.nbytes})
        data.extend(array.tobytes())
        accessor = {"bufferView": len(accessors), "count": len(array), "type": kind}
        accessor |= {"min": array.min(axis=0).tolist(), "max": array.max(axis=0).tolist()}
        accessors.append(accessor | {"componentType": 5126 if dtype == "<f4" else 5123})
        return len(accessors) - 1

    plain = {"POSITION": add(SPLIT, "VEC3")}
    skinned = plain | {
        "TEXCOORD_0": add([[0, 0], [0, 1], [1, 0], [3, 0], [2, 1], [3, 1]], "VEC2"),
        "COLOR_0": add([[red, 0, 0, 1] for red in REDS], "VEC4"),
        "JOINTS_0": add([[0, 1, 0, 0]] * 6, "VEC4", "<u2"),
        "WEIGHTS_0": add([[1 - x, x, 0, 0] for x in SPLIT[:, 0]], "VEC4"),
    }
    unbind = np.eye(4)
    unbind[3, 0] = -1
    times, half = add([1, 1.5], "SCALAR"), math.sqrt(0.5)
    paths = {"rotation": add([[0, 0, 0, 1], [0, 0, half, half]], "VEC4")}
    paths["translation"] = add([[1, 0, 0]] * 2, "VEC3")
    channels = [{"sampler": i, "target": {"node": 1, "path": x}} for i, x in enumerate(paths)]
    samplers = [{"input": times, "output": x} for x in paths.values()]
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0, 2, 3]}],
        "nodes": [
            {"name": "root", "children": [1]},
            {"name": "tip", "translation": [3, 0, 0]},
            {"name": "sheet", "mesh": 0, "skin": 0},
            {"name": "copy", "mesh": 1, "translation": [0, 5, 0], "scale": [-1, 1, 1]},
        ],
        "meshes": [
            {"name": "painted", "primitives": [{"attributes": skinned, "material": 0}]},
            {"name": "plain", "primitives": [{"attributes": plain}]},
        ],
        "materials": [{"name": "silk"}],
        "skins": [{"joints": [0, 1], "inverseBindMatrices": add([np.eye(4), unbind], "MAT4")}],
        "animations": [{"name": "turn", "channels": channels, "samplers": samplers}],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(data)}],
    }
    if not binary:
        uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
        document["buffers"][0]["uri"] = uri
        return json.dumps(document).encode()
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


FBX = b"""; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXHeaderVersion: 1003
    FBXVersion: 7400
}
GlobalSettings:  {
    Version: 1000
    Properties70:  {
        P: "UnitScaleFactor", "double", "Number", "",1
    }
}
Objects:  {
    Geometry: 2, "Geometry::square", "Mesh" {
        Vertices: *12 {
            a: 0,0,0,0,0,100,100,0,0,100,0,100
        }
        PolygonVertexIndex: *6 {
            a: 0,1,-3,2,1,-4
        }
    }
    Model: 1, "Model::sheet", "Mesh" {
        Version: 232
    }
}
Connections:  {
    C: "OO",1,0
    C: "OO",2,1
}
"""

FILES = {
    "text.stl": stl(binary=False),
    "binary.STL": stl(binary=True),
    "text.ply": ply(binary=False),
    "binary.ply": ply(binary=True),
    "text.gltf": gltf(binary=False),
    "binary.glb": gltf(binary=True),
    "text.fbx": FBX,
}
