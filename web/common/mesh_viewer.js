// Shows triangle meshes on a canvas, through a camera that the user can move.
//
// A mesh is {positions, triangles, colours}: x, y, z a vertex, three indices a triangle, and red,
// green, blue (0 to 255) a vertex. In place of `colours` it may have one `colour`. One that is
// `oneSided` is faint from behind, and then hides nothing.

class MeshViewer {
  static MOST_PIXELS = 2; // to a CSS pixel; a phone's 3 would take twice as long to draw

  camera = new Camera();
  meshes = [];

  // The canvas takes its size from the page's style.
  constructor(canvas) {
    this.canvas = canvas;
    this.input = new CameraInput(this);
    new ResizeObserver(() => this.drawSoon()).observe(canvas);
  }

  // Aims the camera so that all of these positions are in view, from the side that it is on.
  frame(positions) {
    this.camera.aim(Box.around(positions), positions);
    this.camera.recentre();
  }

  show(meshes) {
    this.meshes = meshes;
    this.draw();
  }

  reset() {
    this.camera.reset();
    this.drawSoon();
  }

  drawSoon() {
    this.request ??= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.request);
    this.request = null;
    const scale = Math.min(devicePixelRatio, MeshViewer.MOST_PIXELS);
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => Math.round(side * scale));
    if (!width || !height) return;
    if (width !== this.raster?.width || height !== this.raster.height) {
      Object.assign(this.canvas, { width, height });
      this.raster = new Raster(width, height);
      this.camera.resize(width, height);
    }
    this.raster.clear();
    for (const mesh of this.meshes) this.raster.draw(mesh, this.camera);
    this.canvas.getContext("2d").putImageData(this.raster.image, 0, 0);
  }

  // The depth of what is drawn at a place on the camera's screen, over the centre's. The
  // background, and what is far behind the centre, count as level with it.
  depthAt(place) {
    const [column, row] = this.raster?.pixelOf(...place).map(Math.floor) ?? [];
    const nearness = this.raster?.nearness[row * this.raster.width + column];
    return nearness > 0.5 ? 1 / nearness : 1;
  }
}
