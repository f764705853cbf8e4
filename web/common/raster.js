// Rasterises meshes into an image with a depth buffer. It needs no GPU: these pages are often
// opened on the very machine whose driver is in doubt.

class Raster {
  static FAINT = 70; // the opacity of a one-sided mesh from behind, out of 255

  constructor(width, height) {
    Object.assign(this, { width, height, image: new ImageData(width, height) });
    // The centre's depth over each pixel's, which is linear on the screen; 0 where nothing is drawn.
    this.nearness = new Float32Array(width * height);
  }

  clear() {
    this.image.data.fill(0);
    this.nearness.fill(0);
  }

  // mesh_viewer.js says what a mesh holds.
  draw(mesh, camera) {
    const { triangles, oneSided } = mesh;
    const near = 0.01;
    const vertices = Raster.litVertices(mesh, camera);
    const projected = vertices.map((vertex) => this.project(vertex));
    for (let t = 0; t < triangles.length; t += 3) {
      const a = triangles[t], b = triangles[t + 1], c = triangles[t + 2];
      if (Math.min(vertices[a][2], vertices[b][2], vertices[c][2]) >= near) {
        this.fill(projected[a], projected[b], projected[c], oneSided);
        continue;
      }
      const polygon = Raster.clipToFront([vertices[a], vertices[b], vertices[c]], near).map((vertex) => this.project(vertex));
      for (let k = 2; k < polygon.length; k++) this.fill(polygon[0], polygon[k - 1], polygon[k], oneSided);
    }
  }

  // Each vertex as [right, up, depth, red, green, blue], lit on both sides from near the camera.
  // Lengths are in units of the centre's depth.
  static litVertices({ positions, triangles, colours, colour }, { axes: [right, up, back], centre, distance }) {
    const light = Vec.plus(Vec.plus(Vec.scaled(back, 0.8), up, 0.48), right, -0.36);
    const normals = Raster.vertexNormals(positions, triangles);
    const vertices = [];
    for (let i = 0; i < positions.length; i += 3) {
      const arm = Vec.scaled(Vec.plus([positions[i], positions[i + 1], positions[i + 2]], centre, -1), 1 / distance);
      const normal = [normals[i], normals[i + 1], normals[i + 2]];
      const shade = 0.45 + 0.6 * (Math.abs(Vec.dot(light, normal)) / Math.sqrt(Vec.dot(normal, normal)) || 0);
      const lit = Vec.scaled(colours ? [colours[i], colours[i + 1], colours[i + 2]] : colour, shade);
      vertices.push([Vec.dot(right, arm), Vec.dot(up, arm), 1 - Vec.dot(back, arm), lit[0], lit[1], lit[2]]);
    }
    return vertices;
  }

  static vertexNormals(positions, triangles) {
    const normals = new Float64Array(positions.length);
    const edge = (a, b) => [positions[b] - positions[a], positions[b + 1] - positions[a + 1], positions[b + 2] - positions[a + 2]];
    for (let t = 0; t < triangles.length; t += 3) {
      const a = 3 * triangles[t], b = 3 * triangles[t + 1], c = 3 * triangles[t + 2];
      const normal = Vec.cross(edge(a, b), edge(a, c));
      for (let k = 0; k < 3; k++) {
        normals[a + k] += normal[k];
        normals[b + k] += normal[k];
        normals[c + k] += normal[k];
      }
    }
    return normals;
  }

  // The part of a triangle that is further away than `near`.
  static clipToFront(corners, near) {
    return corners.flatMap((from, k) => {
      const to = corners[(k + 1) % 3];
      const kept = from[2] >= near ? [from] : [];
      if (from[2] >= near === to[2] >= near) return kept;
      const fraction = (near - from[2]) / (to[2] - from[2]);
      return [...kept, from.map((value, i) => value + (to[i] - value) * fraction)];
    });
  }

  // The column and row of a place on the camera's screen.
  pixelOf(right, up) {
    const half = Math.min(this.width, this.height) / 2;
    return [this.width / 2 + half * right, this.height / 2 - half * up];
  }

  // Gives [column, row, nearness, red, green, blue].
  project(vertex) {
    const scale = Camera.FOCAL_LENGTH / vertex[2];
    const pixel = this.pixelOf(scale * vertex[0], scale * vertex[1]);
    return [pixel[0], pixel[1], 1 / vertex[2], vertex[3], vertex[4], vertex[5]];
  }

  // Fills the span of each row in which the barycentric weights u, v and 1 - u - v are positive.
  fill(a, b, c, oneSided) {
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    if (!area || !Number.isFinite(area)) return;
    const { width, height, nearness } = this;
    const pixels = this.image.data;
    const faint = oneSided && area > 0; // rows run downwards, so its corners are seen clockwise
    const du = (b[1] - c[1]) / area, dv = (c[1] - a[1]) / area; // from one column to the next
    const bottom = Math.min(Math.max(a[1], b[1], c[1]), height - 1);
    for (let y = Math.max(Math.ceil(Math.min(a[1], b[1], c[1])), 0); y <= bottom; y++) {
      const u0 = (b[0] * (c[1] - y) - (b[1] - y) * c[0]) / area; // in column 0
      const v0 = (c[0] * (a[1] - y) - (c[1] - y) * a[0]) / area;
      const first = Math.max(Raster.spanStart(u0, du), Raster.spanStart(v0, dv), Raster.spanStart(1 - u0 - v0, -du - dv), 0);
      const last = -Math.max(Raster.spanStart(u0, -du), Raster.spanStart(v0, -dv), Raster.spanStart(1 - u0 - v0, du + dv), 1 - width);
      for (let x = Math.ceil(first); x <= last; x++) {
        const u = u0 + du * x, v = v0 + dv * x, w = 1 - u - v;
        const pixel = (y * width + x) | 0;
        const near = faint ? 0 : u * a[2] + v * b[2] + w * c[2];
        if (near < nearness[pixel]) continue;
        nearness[pixel] = near;
        for (let k = 0; k < 3; k++) pixels[4 * pixel + k] = u * a[3 + k] + v * b[3 + k] + w * c[3 + k];
        pixels[4 * pixel + 3] = faint ? Raster.FAINT : 255;
      }
    }
  }

  // The column from which a rising weight is positive. The slack leaves no cracks between triangles.
  static spanStart(weight, slope) {
    return slope > 0 ? (-1e-6 - weight) / slope : -Infinity;
  }
}
