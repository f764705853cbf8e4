// Vectors, as arrays of three numbers, and axis-aligned boxes.

const Vec = {
  dot: (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2],
  cross: (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]],
  plus: (a, b, scale = 1) => [a[0] + scale * b[0], a[1] + scale * b[1], a[2] + scale * b[2]],
  scaled: (a, scale) => [scale * a[0], scale * a[1], scale * a[2]],
  unit: (a) => Vec.scaled(a, 1 / Math.hypot(...a)),
};

// It starts empty, and leaves out points that are not finite.
class Box {
  low = [Infinity, Infinity, Infinity];
  high = [-Infinity, -Infinity, -Infinity];

  // `positions` has x, y and z for each point.
  static around(positions) {
    const box = new Box();
    for (let i = 0; i < positions.length; i += 3) box.add(positions[i], positions[i + 1], positions[i + 2]);
    return box;
  }

  static union(boxes) {
    return Box.around(boxes.flatMap(({ low, high }) => [...low, ...high]));
  }

  add(x, y, z) {
    if (!Number.isFinite(x + y + z)) return;
    const { low, high } = this;
    if (x < low[0]) low[0] = x;
    if (y < low[1]) low[1] = y;
    if (z < low[2]) low[2] = z;
    if (x > high[0]) high[0] = x;
    if (y > high[1]) high[1] = y;
    if (z > high[2]) high[2] = z;
  }

  get empty() {
    return this.low[0] > this.high[0];
  }

  get centre() {
    return Vec.scaled(Vec.plus(this.low, this.high), 0.5);
  }

  // The length of its diagonal.
  get size() {
    return this.empty ? 0 : Math.hypot(...Vec.plus(this.high, this.low, -1));
  }

  get corners() {
    return Array.from({ length: 8 }, (_, i) => [0, 1, 2].map((k) => ((i >> k) & 1 ? this.high : this.low)[k]));
  }

  holds(x, y, z) {
    const { low, high } = this;
    return x >= low[0] && y >= low[1] && z >= low[2] && x <= high[0] && y <= high[1] && z <= high[2];
  }

  // The distance between their nearest points.
  gapTo(other) {
    return Math.hypot(...this.low.map((low, k) => Math.max(low - other.high[k], other.low[k] - this.high[k], 0)));
  }
}
