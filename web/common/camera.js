// A camera that orbits a box, with +Y up. What the user has done to it is kept relative to that
// box, so a page can move the box, or the canvas change its shape, without undoing it.
//
// Places on the screen are measured from its middle, to the right and up, in halves of its
// shorter side.

class Camera {
  static FOCAL_LENGTH = 2.4;
  static FILL = 0.88; // how much of the screen the scene may take, at first
  static STEEPEST = 1.55; // rad; just short of straight down
  static LEAST_ZOOM = 1 / 4;
  static MOST_ZOOM = 50;

  home = { yaw: 0.6, pitch: 0.4 };
  screen = [1, 1]; // its top right corner

  constructor() {
    this.aim(new Box());
    this.reset();
  }

  // The `outline` is the points in the box that must be in view, as x, y, z; by default its
  // corners. A box without size is given one of 1 m.
  aim(box, outline) {
    const middle = box.empty ? [0, 0, 0] : box.centre;
    this.box = box.size > 0 ? box : Box.around([-0.5, 0.5].flatMap((half) => Vec.plus(middle, [1, 1, 1], half)));
    this.outline = box.size > 0 && outline ? outline : this.box.corners.flat();
    this.fit();
  }

  resize(width, height) {
    this.screen = [width, height].map((side) => side / Math.min(width, height));
    this.fit();
  }

  // Finds the distance from which the outline just fits, as it is seen from `home`.
  fit() {
    const [right, up, back] = Camera.axesOf(this.home);
    const { outline, screen, box: { centre } } = this;
    this.fitted = 1.2 * this.radius; // no orbit may take it into the box, however wide the screen is
    for (let i = 0; i < outline.length; i += 3) {
      const arm = Vec.plus([outline[i], outline[i + 1], outline[i + 2]], centre, -1);
      const aside = Math.max(Math.abs(Vec.dot(arm, right)) / screen[0], Math.abs(Vec.dot(arm, up)) / screen[1]);
      const needed = Vec.dot(arm, back) + (Camera.FOCAL_LENGTH * aside) / Camera.FILL;
      if (Number.isFinite(needed)) this.fitted = Math.max(this.fitted, needed);
    }
  }

  reset() {
    Object.assign(this, this.home);
    this.recentre();
  }

  recentre() {
    this.magnification = 1;
    this.offset = [0, 0, 0]; // of the centre from the box's, in the box's radii
  }

  get radius() {
    return this.box.size / 2;
  }

  // What it looks at, and turns about.
  get centre() {
    return Vec.plus(this.box.centre, this.offset, this.radius);
  }

  // From the centre.
  get distance() {
    return this.fitted / this.magnification;
  }

  // Its right, up and backward directions.
  get axes() {
    return Camera.axesOf(this);
  }

  static axesOf({ yaw, pitch }) {
    const [sy, cy, sp, cp] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
    return [[cy, 0, -sy], [-sy * sp, cp, -cy * sp], [sy * cp, sp, cy * cp]];
  }

  // Turns the scene's near side to the right and up, by angles in radians.
  orbit(right, up) {
    this.yaw -= right;
    this.pitch = Math.min(Math.max(this.pitch - up, -Camera.STEEPEST), Camera.STEEPEST);
  }

  // Slides the scene over the screen.
  pan(right, up) {
    this.shift(this.sideways([right, up]), -1);
  }

  // Moves along the ray through `place`, so what is drawn there stays there. It nears, but never
  // passes, the point of that ray whose depth is `depth` times the centre's.
  zoom(factor, place = [0, 0], depth = 1) {
    const magnification = Math.min(Math.max(this.magnification * factor, Camera.LEAST_ZOOM), Camera.MOST_ZOOM);
    const anchor = Vec.plus(Vec.scaled(this.sideways(place), depth), this.axes[2], (1 - depth) * this.distance);
    this.shift(anchor, 1 - this.magnification / magnification);
    this.magnification = magnification;
  }

  // From the centre to the point at its depth that is drawn at a place.
  sideways([x, y]) {
    const [right, up] = this.axes;
    return Vec.scaled(Vec.plus(Vec.scaled(right, x), up, y), this.distance / Camera.FOCAL_LENGTH);
  }

  // The centre stays in the sphere round the box, so that the scene cannot be lost.
  shift(vector, scale) {
    const offset = Vec.plus(this.offset, vector, scale / this.radius);
    this.offset = Vec.scaled(offset, 1 / Math.max(Math.hypot(...offset), 1));
  }
}
