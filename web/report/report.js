// Draws the findings of a comparison: the verdict, the matrix, and the selected result in detail.

const findings = pageData("findings");
const shapes = pageData("shapes");
const byId = (id) => document.getElementById(id);
const viewer = new MeshViewer(byId("cloth"));

// Two scenes may share a name, so a scene's results and controls are found by their place.
const ofScene = (list, scene) => {
  const each = list.length / shapes.length;
  return list.slice(scene * each, (scene + 1) * each);
};

const NO_ERROR_COLOUR = [196, 203, 214];
const SERIES_COLOURS = ["#2f62c9", "#d1571f", "#14896b", "#8a4fc4", "#b8860b"];
const CONTROL_DASHES = ["6 4", "2 3"];

// null stands for a number that is not finite.
function figure(value) {
  if (value === null) return "not finite";
  return value === 0 || (value >= 0.01 && value < 1e4) ? `${+value.toPrecision(2)}` : value.toExponential(1);
}

// Whole powers of ten round the positive values, and where a value lies between them.
function logScale(values, fallback) {
  const exponents = values.filter((value) => value > 0).map(Math.log10);
  const high = exponents.length ? Math.ceil(exponents.reduce((a, b) => Math.max(a, b))) : fallback;
  const lowest = Math.floor(exponents.reduce((a, b) => Math.min(a, b), high - 1));
  const low = Math.max(lowest, high - 12);
  const fraction = (value) => (value === null ? NaN : Math.min(Math.max((Math.log10(value) - low) / (high - low), 0), 1));
  return { low, high, fraction };
}

const errorColour = (scale, value) => (value === 0 ? NO_ERROR_COLOUR : rampColour(scale.fraction(value)));

function rampLegend({ low, high }, unit) {
  return [`1e${low}`, rampBar(), `1e${high} ${unit}; grey is no error`];
}

function outcome(result) {
  if (!result.passed) return `differs at step ${result.first_difference.step}`;
  return result.identical ? "identical" : `within tolerance, ${figure(result.max_error_m)} m`;
}

function drawVerdict() {
  const { results, reference, mode, math, skipped } = findings;
  const failures = results.filter((result) => !result.passed).length;
  const agreement = results.every((result) => result.identical) ? "identical to" : "within tolerance of";
  byId("verdict").className = failures ? "failed" : "passed";
  byId("verdict").textContent = failures
    ? `Failed: ${failures} of ${results.length} differ from ${reference}`
    : `Passed: ${results.length} of ${results.length} ${agreement} ${reference}`;
  byId("summary").textContent = [
    `${mode === "free" ? "Free runs" : "Lockstep"} in ${math} math, solver revision ${findings.solver_revision}.`,
    ...skipped.map(({ backend, reason }) => `Skipped ${backend}: ${reason}.`),
  ].join(" ");
  byId("rule").textContent = findings.tolerance_rule;
}

function drawMatrix() {
  const heads = ofScene(findings.results, 0).map((result) => element("th", {}, result.backend));
  const rows = shapes.map((_, scene) => {
    const results = ofScene(findings.results, scene);
    const cells = results.map((result, backend) => {
      const properties = { className: result.passed ? "passed" : "failed", onclick: () => select(scene, backend) };
      return element("td", {}, element("button", properties, outcome(result)));
    });
    return element("tr", {}, element("th", {}, results[0].scene), ...cells);
  });
  byId("matrix").append(element("tr", {}, element("th"), ...heads), ...rows);
}

function drawDetails(result) {
  const { device, driver, software, steps, steps_compared, first_difference, contact_switches } = result;
  const windows = result.windows.map(([first, last]) => `${first} to ${last}`).join(", ") || "none";
  const about = `${device}; ${driver}${software ? " (software)" : ""}.`;
  const lines = [element("p", { className: "faint" }, `${about} Compared ${steps_compared} of ${steps} steps, among ${windows}.`)];
  if (first_difference) lines.push(element("p", { className: "failed" }, first_difference.message));
  if (contact_switches) {
    lines.push(element("p", {}, `${contact_switches} contact switches, the first at ${result.first_contact_switch.message}`));
  }
  byId("selection").textContent = `${result.scene} on ${result.backend}: ${outcome(result)}`;
  byId("details").replaceChildren(...lines);
}

function drawing(tag, attributes, ...children) {
  const node = document.createElementNS(byId("chart").namespaceURI, tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.append(...children);
  return node;
}

// A log axis has no zero, so exact agreement gets a line of its own below it.
function chartAxes(scale, steps) {
  const x = (step) => 52 + (495 * step) / Math.max(steps, 1);
  const y = (error) => (error === 0 ? 262 : 238 - 228 * (error === null ? 1 : scale.fraction(error)));
  const level = (height, label) => [
    drawing("line", { x1: x(0), x2: x(steps), y1: height, y2: height, stroke: "#e3e7ee" }),
    drawing("text", { x: x(0) - 6, y: height + 4, "text-anchor": "end" }, label),
  ];
  const parts = level(y(0), "0");
  for (let power = scale.low; power <= scale.high; power++) parts.push(...level(y(10 ** power), `1e${power} m`));
  for (const step of new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * steps) / 4)))) {
    parts.push(drawing("text", { x: x(step), y: 281, "text-anchor": "middle" }, `${step}`));
  }
  parts.push(drawing("text", { x: x(steps / 2), y: 297, "text-anchor": "middle" }, "step"));
  return { x, y, parts };
}

function drawChart(results, controls, selected) {
  const series = [
    ...controls.map((control, i) => ({
      label: `${i ? "┈" : "╌"} ${control.control} (control)`, points: control.error_by_step,
      colour: "#6b7584", dashes: CONTROL_DASHES[i], width: 1.3,
    })),
    ...results.map((result, i) => ({
      label: `━ ${result.backend}`, points: result.error_by_step,
      colour: SERIES_COLOURS[i % SERIES_COLOURS.length], dashes: "none", width: i === selected ? 2.6 : 1.3,
    })),
  ];
  const scale = logScale(series.flatMap(({ points }) => points.map(([, error]) => error)), -6);
  const { x, y, parts } = chartAxes(scale, results[0].steps);
  const opens = (step, i) => i === 0 || results[0].windows.some(([first]) => first === step);
  for (const { points, colour, dashes, width } of series) {
    const d = points.map(([step, error], i) => `${opens(step, i) ? "M" : "L"}${x(step)} ${y(error)}`).join("");
    parts.push(drawing("path", { d, fill: "none", stroke: colour, "stroke-width": width, "stroke-dasharray": dashes }));
    for (const [step, error] of points.length <= 40 ? points : []) {
      parts.push(drawing("circle", { cx: x(step), cy: y(error), r: width + 0.7, fill: colour }));
    }
  }
  byId("chart").replaceChildren(...parts);
  byId("chart-legend").replaceChildren(...series.map(({ label, colour }) => element("span", { style: `color: ${colour}` }, label)));
}

function drawCloth({ positions, triangles }, errors) {
  const scale = logScale(errors ?? [], -6);
  const colours = errors?.flatMap((error) => errorColour(scale, error));
  const finite = positions.map((value) => value ?? NaN);
  viewer.frame(finite);
  viewer.show([{ positions: finite, triangles, colours, colour: NO_ERROR_COLOUR }]);
  byId("cloth-legend").replaceChildren(...(errors ? rampLegend(scale, "m") : ["No particle differs."]));
}

// Strict lockstep runs whole steps, so it knows of one row, and of the pass that it blames.
function exactRows({ error_by_step, first_difference }) {
  const agreed = error_by_step.filter(([step]) => !first_difference || step < first_difference.step);
  const rows = [{ pass: "every pass", by_step: agreed.map(([step]) => [step, 0]) }];
  if (first_difference) rows.push({ pass: first_difference.pass ?? "the state", by_step: [[first_difference.step, null]] });
  return rows;
}

// An error of so many ULP is as large as its value. Larger ones, beside a value of almost 0, would
// crowd all others into one colour.
const ALL_BITS_LOST = 2 ** 23;

// At most 60 columns, each showing the worst of its steps.
function heatColumns(rows) {
  const steps = [...new Set(rows.flatMap((row) => row.by_step.map(([step]) => step)))].sort((a, b) => a - b);
  const each = Math.ceil(steps.length / 60);
  return Array.from({ length: Math.ceil(steps.length / each) }, (_, i) => steps.slice(i * each, (i + 1) * each));
}

function heatCell(scale, errors, steps) {
  const known = steps.filter((step) => errors.has(step)).map((step) => errors.get(step));
  if (!known.length) return element("td", { className: "cell" });
  const worst = known.includes(null) ? null : Math.max(...known);
  const title = `step ${steps[0]}: ${worst === null ? "differs" : `${figure(worst)} ULP`}`;
  return element("td", { className: "cell", title, style: `background: rgb(${errorColour(scale, worst)})` });
}

function drawHeatMap(result) {
  const rows = result.exact ? exactRows(result) : result.passes;
  const columns = heatColumns(rows);
  const scale = logScale(rows.flatMap((row) => row.by_step.map(([, ulps]) => Math.min(ulps, ALL_BITS_LOST))), 1);
  const measures = result.exact ? [] : ["m", "ulp"].flatMap((unit) => ["max", "rms", "p99"].map((name) => [name, unit]));
  const labelled = Math.ceil(columns.length / 12);
  const head = element("tr", {}, element("th", {}, "step"),
    ...columns.flatMap((steps, i) => (i % labelled ? [] : [
      element("th", { colSpan: Math.min(labelled, columns.length - i), style: "text-align: left" }, `${steps[0]}`)])),
    ...measures.map((measure) => element("th", {}, measure.join(" "))));
  byId("heat").replaceChildren(head, ...rows.map((row) => {
    const errors = new Map(row.by_step);
    const measured = ([name, unit]) => (row[`error_${unit}`] ? figure(row[`error_${unit}`][name]) : "");
    return element("tr", {}, element("th", {}, row.pass),
      ...columns.map((steps) => heatCell(scale, errors, steps)),
      ...measures.map((measure) => element("td", {}, measured(measure))));
  }));
  byId("heat-legend").replaceChildren(...(result.exact ? ["Grey is the same bits; magenta differs."] : rampLegend(scale, "ULP")));
}

function select(scene, backend) {
  const results = ofScene(findings.results, scene);
  const chosen = scene * results.length + backend;
  byId("matrix").querySelectorAll("button").forEach((button, i) => button.setAttribute("aria-pressed", i === chosen));
  drawDetails(results[backend]);
  drawChart(results, ofScene(findings.controls, scene), backend);
  drawCloth(shapes[scene], shapes[scene].errors[backend]);
  drawHeatMap(results[backend]);
}

drawVerdict();
drawMatrix();
(byId("matrix").querySelector("button.failed") ?? byId("matrix").querySelector("button")).click();
