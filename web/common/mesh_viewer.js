// Draws triangle meshes on a canvas and lets the pointer orbit them. It rasterises by itself, so
// it needs no GPU: these pages are often opened on the very machine whose driver is in doubt.
//
// A mesh is {positions, triangles, colours}: x, y, z a vertex, three indices a triangle, and red,
// green, blue (0 to 255) a vertex. In place of `colours` it may have one `colour`.

const FOCAL_LENGTH = 2.4; // in half heights of the canvas

class MeshViewer {
  // The canvas takes its size from the page's style. Drag to orbit, shift-drag to pan, scroll to zoom.
  constructor(canvas) {
    Object.assign(this, { canvas, meshes: [], centre: [0, 0, 0], radius: 1, distance: 3 });
    Object.assign(this, { yaw: 0.6, pitch: 0.4 });
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    canvas.addEventListener("pointermove", (event) => event.buttons && this.drag(event));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.distance *= Math.exp(event.deltaY / 800);
      this.drawSoon();
    });
    new ResizeObserver(() => this.drawSoon()).observe(canvas);
  }

  // Aims the camera so that all of these positions are in view.
  frame(positions) {
    const low = [Infinity, Infinity, Infinity];
    const high = [-Infinity, -Infinity, -Infinity];
    positions.forEach((value, i) => {
      if (!Number.isFinite(value)) return;
      low[i % 3] = Math.min(low[i % 3], value);
      high[i % 3] = Math.max(high[i % 3], value);
    });
    this.centre = low.map((value, k) => (value + high[k]) / 2);
    this.radius = Math.hypot(...low.map((value, k) => high[k] - value)) / 2 || 1;
    this.distance = 1.1 * FOCAL_LENGTH * this.radius;
  }

  show(meshes) {
    this.meshes = meshes;
    this.draw();
  }

  drag({ movementX, movementY, shiftKey }) {
    if (shiftKey) {
      const [right, up] = this.axes();
      const metres = (2 * this.distance) / (FOCAL_LENGTH * this.canvas.clientHeight);
      this.centre = this.centre.map((c, k) => c + (up[k] * movementY - right[k] * movementX) * metres);
    } else {
      this.yaw -= movementX / 150;
      this.pitch = Math.min(Math.max(this.pitch + movementY / 150, -1.55), 1.55);
    }
    this.drawSoon();
  }

  drawSoon() {
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => this.draw());
  }

  // The camera's right, up and backward directions.
  axes() {
    const [sy, cy] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    const [sp, cp] = [Math.sin(this.pitch), Math.cos(this.pitch)];
    return [[cy, 0, -sy], [-sy * sp, cp, -cy * sp], [sy * cp, sp, cy * cp]];
  }

  draw() {
    const width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.canvas.clientHeight * devicePixelRatio);
    if (!width || !height) return;
    Object.assign(this.canvas, { width, height });
    const image = new ImageData(width, height);
    const target = { width, height, pixels: image.data, nearness: new Float32Array(width * height) };
    for (const mesh of this.meshes) {
      const vertices = this.litVertices(mesh);
      for (let t = 0; t < mesh.triangles.length; t += 3) {
        const corners = [0, 1, 2].map((k) => vertices[mesh.triangles[t + k]]);
        const polygon = clipToFront(corners, this.distance / 100).map((v) => project(v, target));
        for (let k = 2; k < polygon.length; k++) fillTriangle(target, polygon[0], polygon[k - 1], polygon[k]);
      }
    }
    this.canvas.getContext("2d").putImageData(image, 0, 0);
  }

  // Each vertex as [right, up, depth, red, green, blue], lit on both sides from near the camera.
  litVertices({ positions, triangles, colours, colour }) {
    const [right, up, back] = this.axes();
    const light = back.map((value, k) => 0.8 * value + 0.48 * up[k] - 0.36 * right[k]);
    const normals = vertexNormals(positions, triangles);
    const along = (axis, v) => axis[0] * v[0] + axis[1] * v[1] + axis[2] * v[2];
    return Array.from({ length: positions.length / 3 }, (_, i) => {
      const offset = this.centre.map((c, k) => positions[3 * i + k] - c);
      const normal = normals.subarray(3 * i, 3 * i + 3);
      const shade = 0.45 + 0.6 * (Math.abs(along(light, normal)) / Math.hypot(...normal) || 0);
      const lit = [0, 1, 2].map((k) => shade * (colours ? colours[3 * i + k] : colour[k]));
      return [along(right, offset), along(up, offset), this.distance - along(back, offset), ...lit];
    });
  }
}

function vertexNormals(positions, triangles) {
  const normals = new Float64Array(positions.length);
  for (let t = 0; t < triangles.length; t += 3) {
    const [a, b, c] = [3 * triangles[t], 3 * triangles[t + 1], 3 * triangles[t + 2]];
    const edge = (end, k) => positions[end + (k % 3)] - positions[a + (k % 3)];
    for (let k = 0; k < 3; k++) {
      const cross = edge(b, k + 1) * edge(c, k + 2) - edge(b, k + 2) * edge(c, k + 1);
      normals[a + k] += cross;
      normals[b + k] += cross;
      normals[c + k] += cross;
    }
  }
  return normals;
}

// The part of a triangle that is further away than `near`.
function clipToFront(corners, near) {
  if (corners.every((corner) => corner[2] >= near)) return corners;
  return corners.flatMap((from, k) => {
    const to = corners[(k + 1) % 3];
    const kept = from[2] >= near ? [from] : [];
    if (from[2] >= near === to[2] >= near) return kept;
    const fraction = (near - from[2]) / (to[2] - from[2]);
    return [...kept, from.map((value, i) => value + (to[i] - value) * fraction)];
  });
}

// Gives [column, row, 1 / depth, red, green, blue]: the reciprocal of depth is linear on screen.
function project([right, up, depth, red, green, blue], { width, height }) {
  const scale = (FOCAL_LENGTH * Math.min(width, height)) / (2 * depth);
  return [width / 2 + right * scale, height / 2 - up * scale, 1 / depth, red, green, blue];
}

function fillTriangle({ width, height, pixels, nearness }, a, b, c) {
  const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  if (!area || !Number.isFinite(area)) return;
  const left = Math.max(Math.ceil(Math.min(a[0], b[0], c[0])), 0);
  const right = Math.min(Math.max(a[0], b[0], c[0]), width - 1);
  const bottom = Math.min(Math.max(a[1], b[1], c[1]), height - 1);
  for (let y = Math.max(Math.ceil(Math.min(a[1], b[1], c[1])), 0); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const u = ((b[0] - x) * (c[1] - y) - (b[1] - y) * (c[0] - x)) / area;
      const v = ((c[0] - x) * (a[1] - y) - (c[1] - y) * (a[0] - x)) / area;
      const w = 1 - u - v;
      const pixel = y * width + x;
      const near = u * a[2] + v * b[2] + w * c[2];
      if (u < -1e-6 || v < -1e-6 || w < -1e-6 || near <= nearness[pixel]) continue;
      nearness[pixel] = near;
      for (let k = 0; k < 3; k++) pixels[4 * pixel + k] = u * a[3 + k] + v * b[3 + k] + w * c[3 + k];
      pixels[4 * pixel + 3] = 255;
    }
  }
}
