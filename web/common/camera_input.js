// Lets a mouse, fingers and keys move the camera of a MeshViewer.

class CameraInput {
  static DESCRIPTION = "Arrow keys orbit, with Shift they pan, plus and minus zoom, and 0 resets the view.";
  static ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  static ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8, _: 0.8 };
  static DRAG_TURN = 2; // rad for half the canvas's shorter side
  static KEY_TURN = Math.PI / 24;
  static KEY_PAN = 0.1;
  static DOUBLE_TAP = { ms: 500, mouse: 4, finger: 25 }; // how close in time, and in pixels

  pointers = new Map(); // the place of each that is down
  taps = []; // the latest presses and releases that were close together

  constructor(viewer) {
    const { canvas, camera } = viewer;
    Object.assign(this, { viewer, canvas, camera });
    canvas.tabIndex = 0;
    canvas.setAttribute("aria-description", CameraInput.DESCRIPTION);
    const listeners = {
      pointerdown: (event) => this.press(event),
      pointermove: (event) => this.drag(event),
      pointerup: (event) => this.release(event),
      pointercancel: (event) => this.pointers.delete(event.pointerId),
      contextmenu: (event) => event.preventDefault(), // the right button pans
      wheel: (event) => this.wheel(event),
      keydown: (event) => this.key(event),
    };
    for (const [type, listener] of Object.entries(listeners)) canvas.addEventListener(type, listener, { passive: false });
  }

  // Where an event happened, in the camera's units.
  placeOf({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const half = Math.min(width, height) / 2;
    return [(clientX - left - width / 2) / half, (top + height / 2 - clientY) / half];
  }

  press(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, this.placeOf(event));
    this.noteTap(event);
  }

  release(event) {
    this.pointers.delete(event.pointerId);
    this.noteTap(event);
  }

  // Two clicks or taps on one spot reset the view. Browsers send no dblclick for fingers here.
  noteTap(event) {
    const { ms, mouse, finger } = CameraInput.DOUBLE_TAP;
    const pixels = event.pointerType === "mouse" ? mouse : finger;
    const close = (tap) => event.timeStamp - tap.timeStamp < ms && Math.hypot(event.x - tap.x, event.y - tap.y) < pixels;
    this.taps = [...this.taps.filter(close).slice(-3), event];
    if (this.taps.map(({ type }) => type).join() === "pointerdown,pointerup,pointerdown,pointerup") this.viewer.reset();
  }

  drag(event) {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;
    const to = this.placeOf(event);
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers.values()].find((place) => place !== to);
    const [right, up] = [to[0] - from[0], to[1] - from[1]];
    if (other) this.pinch(other, from, to);
    else if (event.shiftKey || event.buttons !== 1) this.camera.pan(right, up);
    else this.camera.orbit(CameraInput.DRAG_TURN * right, CameraInput.DRAG_TURN * up);
    this.viewer.drawSoon();
  }

  // Fingers report one at a time. The point between two follows them, and their spread zooms.
  pinch(still, from, to) {
    const spread = (place) => Math.max(Math.hypot(place[0] - still[0], place[1] - still[1]), 0.01);
    this.camera.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    this.camera.zoom(spread(to) / spread(from), [(still[0] + to[0]) / 2, (still[1] + to[1]) / 2]);
  }

  // A pinch on a touchpad comes as small turns of the wheel, with Ctrl.
  wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * [1, 30, 300][event.deltaMode];
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 100 : 600;
    const place = this.placeOf(event);
    this.camera.zoom(Math.exp(-pixels / rate), place, this.viewer.depthAt(place));
    this.viewer.drawSoon();
  }

  // Keys with Ctrl, Alt or Meta are the browser's.
  key(event) {
    if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
    const { ARROWS, ZOOMS, KEY_PAN, KEY_TURN } = CameraInput;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) this.camera.pan(KEY_PAN * arrow[0], KEY_PAN * arrow[1]);
    else if (arrow) this.camera.orbit(KEY_TURN * arrow[0], KEY_TURN * arrow[1]);
    else if (ZOOMS[event.key]) this.camera.zoom(ZOOMS[event.key]);
    else if (event.key === "0" || event.key === "Home") this.camera.reset();
    else return;
    event.preventDefault();
    this.viewer.drawSoon();
  }
}
