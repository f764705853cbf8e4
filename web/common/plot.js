// Draws a plot in SVG, at the size that it has on the page, and gives its values to the pointer and the keys.

const PLOT = { height: 280, left: 52, right: 18, top: 10, bottom: 42 };

// The parser knows SVG's namespace, which is an address, and a page names none.
const SVG_NAMESPACE = new DOMParser().parseFromString("<svg></svg>", "text/html").body.firstChild.namespaceURI;

function shape(tag, attributes, ...children) {
  const node = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const isPlottable = (value) => Number.isFinite(value) && value > 0;

// Powers of ten, with 2 and 5 between them on a short axis, and only some on a long one.
function logTicks(low, high) {
  const decades = Math.log10(high / low);
  const stride = Math.ceil(decades / 7);
  const ticks = [];
  for (let power = Math.floor(Math.log10(low)); power <= Math.log10(high); power += stride) {
    ticks.push(...(decades < 2.5 ? [1, 2, 5] : [1]).map((digit) => Number(`${digit}e${power}`)));
  }
  return ticks.filter((tick) => tick >= low && tick <= high);
}

// An axis has its ticks, and the fraction of its length at which a value lies.
function logAxis(values, title) {
  const known = values.filter(isPlottable);
  const low = (known.length ? known.reduce((a, b) => Math.min(a, b)) : 1) / 1.6;
  const high = (known.length ? known.reduce((a, b) => Math.max(a, b)) : 1) * 1.6;
  return { title, ticks: logTicks(low, high), fraction: (value) => Math.log(value / low) / Math.log(high / low) };
}

function linearAxis(high, title) {
  const power = 10 ** Math.floor(Math.log10(high / 5));
  const stride = [1, 2, 5, 10].map((digit) => digit * power).find((step) => high / step <= 6);
  const ticks = Array.from({ length: Math.floor(high / stride + 1e-9) + 1 }, (_, i) => i * stride);
  return { title, ticks, fraction: (value) => value / high };
}

const tickText = (value) => (value === 0 || (value >= 0.01 && value < 1e5) ? `${+value.toPrecision(4)}` : value.toExponential(0));

// A line's style is {colour, width, dashes}, of which only the colour is required.
const strokeOf = ({ colour, width = 2, dashes = "none" }) => ({ stroke: colour, "stroke-width": width, "stroke-dasharray": dashes });

// A piece of line, for a legend.
function lineKey(style) {
  return shape("svg", { class: "line-key", width: 24, height: 8 }, shape("path", { d: "M1 4H23", "stroke-linecap": "round", ...strokeOf(style) }));
}

class Plot {
  // `readout` is an element that shows the figures at the cursor.
  constructor(width, across, up, description, readout) {
    Object.assign(this, { across, up, readout, right: width - PLOT.right, bottom: PLOT.height - PLOT.bottom });
    this.node = shape("svg", { class: "plot", width, height: PLOT.height, role: "group", "aria-label": description });
    this.drawAxes();
  }

  x(value) {
    return PLOT.left + this.across.fraction(value) * (this.right - PLOT.left);
  }

  y(value) {
    return this.bottom - this.up.fraction(value) * (this.bottom - PLOT.top);
  }

  add(tag, attributes, ...children) {
    return this.node.appendChild(shape(tag, attributes, ...children));
  }

  text(x, y, anchor, words) {
    this.add("text", { x, y, "text-anchor": anchor, "aria-hidden": true }, words);
  }

  drawAxes() {
    for (const tick of this.across.ticks) {
      this.add("path", { class: "grid", d: `M${this.x(tick)} ${PLOT.top}V${this.bottom}` });
      this.text(this.x(tick), this.bottom + 16, "middle", tickText(tick));
    }
    for (const tick of this.up.ticks) {
      this.add("path", { class: "grid", d: `M${PLOT.left} ${this.y(tick)}H${this.right}` });
      this.text(PLOT.left - 6, this.y(tick) + 4, "end", tickText(tick));
    }
    this.text((PLOT.left + this.right) / 2, PLOT.height - 6, "middle", this.across.title);
  }

  // Shades all that lies under `top`, and draws a labelled line at `level`.
  band(top, level, label) {
    this.add("rect", { class: "band", x: PLOT.left, y: this.y(top), width: this.right - PLOT.left, height: this.bottom - this.y(top) });
    this.add("path", { stroke: "var(--faint)", d: `M${PLOT.left} ${this.y(level)}H${this.right}` });
    this.text(PLOT.left + 4, this.y(level) - 4, "start", label);
  }

  // Joins those pairs [x, y] that have a place on the axes. A lone point is a dot.
  curve(points, style) {
    const places = points.filter(([, y]) => Number.isFinite(this.y(y))).map(([x, y]) => `${this.x(x)} ${this.y(y)}`);
    if (places.length === 0) return;
    this.add("path", { class: "curve", ...strokeOf(style), d: `M${places.join("L")}${places.length === 1 ? "h1" : ""}` });
  }

  dot(x, y, { colour, width }) {
    this.add("circle", { cx: this.x(x), cy: this.y(y), r: width + 0.7, fill: colour });
  }

  mark(x, y, { hollow, ringed, label }) {
    const centre = { cx: this.x(x), cy: this.y(y) };
    if (ringed) this.add("circle", { class: "ring", ...centre, r: 9 });
    if (label) this.text(centre.cx + 8, centre.cy - 9, "start", label);
    this.add("circle", { class: hollow ? "mark hollow" : "mark", ...centre, r: 4.5 });
  }

  // Adds a cursor, which starts at xs[first] and which the pointer and the arrow keys move among the rising
  // values `xs`. The readout shows `describe` of its index.
  scan(xs, describe, first) {
    this.readout.textContent = "";
    if (xs.length === 0) return;
    const cursor = this.add("path", { class: "cursor" });
    let index;
    const moveTo = (to) => {
      index = clamp(to, 0, xs.length - 1);
      cursor.setAttribute("d", `M${this.x(xs[index])} ${PLOT.top}V${this.bottom}`);
      this.readout.textContent = describe(index);
    };
    this.node.tabIndex = 0;
    this.node.onpointerdown = this.node.onpointermove = ({ clientX }) => {
      const x = clientX - this.node.getBoundingClientRect().left;
      moveTo(maxBy([...xs.keys()], (i) => -Math.abs(this.x(xs[i]) - x)));
    };
    this.node.onkeydown = (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[event.key];
      if (to === undefined || event.altKey) return;
      event.preventDefault();
      moveTo(to);
    };
    moveTo(first);
  }
}
