// Shows a measurement of accuracy: its verdict, its table, and its plots of position and strain.

const result = pageData("accuracy");
const { runs, reference, convergence } = result;
const QUANTITIES = [
  { key: "position", name: "Position", unit: " m", title: "RMS position error, m" },
  { key: "strain", name: "Strain", unit: "", title: "RMS strain error" },
];

const DASHED = { colour: "var(--ink)", width: 1.5, dashes: "5 4" };

// null stands for a figure that there is not.
const shown = (value) => (Number.isFinite(value) ? `${+value.toPrecision(3)}` : "–");
const small = (value) => (Number.isFinite(value) ? value.toExponential(2) : "–");
const percent = (value) => (Number.isFinite(value) ? `${shown(100 * value)}%` : "–");
const order = (value) => value?.toFixed(2) ?? "–";
const isOwn = (run) => run.substeps === result.scene_substeps;
const isFitted = (run, key) => !run.non_finite_step && !run[key].at_floor;

function drawHead() {
  const part = result.steps < result.scene_steps ? ` of the scene's ${result.scene_steps}` : "";
  byId("title").textContent = `Accuracy of ${result.scene}`;
  byId("setting").textContent =
    `The real-time solver on ${result.backend} (${result.device}, ${result.math} math) against the implicit reference: ` +
    `${result.particles.toLocaleString("en")} particles for ${result.steps}${part} steps, in windows of ${result.window} ` +
    `(${shown(result.window / result.steps_per_second)} s). The reference took ${reference.substeps} substeps and ${shown(reference.ms_per_step)} ms a step.`;
}

function runVerdict(run) {
  const subject = isOwn(run) ? `the scene's ${result.automatic ? "automatic" : "own"} ${run.substeps}` : run.substeps;
  if (run.non_finite_step) return `At ${subject} substeps the state is not finite after step ${run.non_finite_step}.`;
  const part = run.position.relative === null ? "" : `, which is ${percent(run.position.relative)} of the motion`;
  const doubt = run.position.at_floor ? " That is too near the floor to tell from the reference's own error." : "";
  return `At ${subject} substeps a step takes ${shown(run.ms_per_step)} ms, and particles are ${shown(1000 * run.position.rms)} mm from the reference${part}.${doubt}`;
}

function orderVerdict({ key, name }) {
  const fitted = runs.filter((run) => isFitted(run, key));
  return convergence[key].order === null
    ? `${name} has no order of convergence here: fewer than two runs are over ${convergence.clearance} times the floor.`
    : `${name} has an order of convergence of ${order(convergence[key].order)}, fitted from ${fitted[0].substeps} to ${fitted.at(-1).substeps} substeps.`;
}

function drawVerdict() {
  const notable = runs.filter((run) => isOwn(run) || run.non_finite_step || run === runs.at(-1));
  const lines = [...notable.map(runVerdict), ...QUANTITIES.map(orderVerdict)];
  if (result.cut_short) lines.unshift(`The reference failed in the window after step ${result.steps}, so the measurement ends there.`);
  byId("verdict").append(...lines.map((line) => element("li", {}, line)));
}

const cells = (...texts) => texts.map((text) => element("td", {}, text));
const tableRow = (className, head, ...rest) => element("tr", { className }, element("th", { scope: "row" }, head), ...rest);

function runRow(run) {
  const { position, strain } = run;
  const rms = (error) => `${error.at_floor ? "~" : ""}${small(error.rms)}`;
  const errors = run.non_finite_step
    ? [element("td", { className: "failed", colSpan: 7 }, `not finite after step ${run.non_finite_step}`)]
    : cells(percent(position.relative), rms(position), small(position.max), order(position.order), rms(strain), small(strain.max), order(strain.order));
  const head = `${run.substeps}${isOwn(run) ? " (scene)" : ""}`;
  return tableRow(isOwn(run) ? "own" : "", head, ...cells(shown(run.ms_per_step), `${run.launches_per_step}`), ...errors);
}

function drawTable() {
  const groups = [["Cost of a step", 2], ["Position error", 4], ["Strain error", 3]];
  const columns = ["substeps", "ms", "launches", "of motion", "RMS, m", "max, m", "order", "RMS", "max", "order"];
  const { position, strain } = convergence;
  const floor = cells("", "", percent(position.floor / reference.displacement.rms), small(position.floor), "", "", small(strain.floor), "", "");
  const names = ["substeps", "ms a step", "launches", "position error, of motion", "RMS, m", "max, m", "order", "strain RMS", "max", "order"];
  const rows = [...runs.map(runRow), tableRow("floor", "floor", ...floor)].map((row) => labelCells(row, names));
  byId("runs").append(
    element("thead", {},
      element("tr", {}, element("td"), ...groups.map(([name, colSpan]) => element("th", { colSpan, scope: "colgroup" }, name))),
      element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name)))),
    element("tbody", {}, ...rows),
  );
}

// Plots each run's RMS error against one of its other figures.
function errorPlot(open, { key, unit }, across, acrossKey) {
  const { floor } = convergence[key];
  const top = convergence.clearance * floor;
  const drawn = runs.filter((run) => isPlottable(run[key].rms) && isPlottable(run[acrossKey]));
  const plot = open(across, logAxis([floor, top, ...drawn.map((run) => run[key].rms)]));
  if (isPlottable(floor)) plot.band(top, floor, "floor");
  plot.curve(drawn.map((run) => [run[acrossKey], run[key].rms]), { colour: "var(--accent)" });
  for (const run of drawn) {
    plot.mark(run[acrossKey], run[key].rms, {
      hollow: run[key].at_floor,
      ringed: isOwn(run),
      label: acrossKey === "substeps" ? "" : `${run.substeps}`,
    });
  }
  const rising = [...drawn].sort((a, b) => a[acrossKey] - b[acrossKey]);
  const describe = (run) => `${run.substeps} substeps: ${small(run[key].rms)}${unit}${run[key].at_floor ? ", at the floor" : ""}, ${shown(run.ms_per_step)} ms a step`;
  plot.scan(rising.map((run) => run[acrossKey]), (i) => describe(rising[i]), rising.findIndex(isOwn));
  return plot;
}

function plotBySubsteps(open, quantity) {
  const counts = runs.map((run) => run.substeps);
  const across = logAxis(counts, "substeps");
  const plot = errorPlot(open, quantity, counts.length <= 8 ? { ...across, ticks: counts } : across, "substeps");
  const fit = convergence[quantity.key];
  if (fit.order === null) return;
  const fitted = runs.filter((run) => isFitted(run, quantity.key));
  plot.curve(fitted.map(({ substeps }) => [substeps, fit.factor * substeps ** -fit.order]), DASHED);
  plot.text(plot.right - 4, PLOT.top + 14, "end", `order ${order(fit.order)}`);
}

function plotByCost(open, quantity) {
  errorPlot(open, quantity, logAxis(runs.map((run) => run.ms_per_step), "ms a step"), "ms_per_step");
}

const runColour = (i) => `rgb(${rampColour(i / Math.max(runs.length - 1, 1)).map((value) => Math.round(0.85 * value))})`;
const histories = [
  ...runs.map((run, i) => ({ run, label: `${run.substeps} substeps`, style: { colour: runColour(i) } })),
  { run: reference.check, label: `the reference at ${reference.check.substeps} substeps`, style: DASHED },
];

function plotByTime(open, { key, unit }) {
  const visible = histories.filter((history) => history.box.checked);
  const errors = visible.flatMap(({ run }) => run[key].rms_by_step);
  const plot = open(linearAxis(result.steps / result.steps_per_second, "time, s"), logAxis(errors));
  const times = Array.from({ length: result.steps }, (_, i) => (i + 1) / result.steps_per_second);
  for (const { run, style } of visible) {
    const points = run[key].rms_by_step.map((error, i) => [times[i], error]);
    for (let first = 0; first < points.length; first += result.window) plot.curve(points.slice(first, first + result.window), style);
  }
  const errorsAt = (i) => visible.map(({ run }) => `${small(run[key].rms_by_step[i])}${unit} ${run === reference.check ? "for the reference" : `at ${run.substeps}`}`);
  plot.scan(times, (i) => `Step ${i + 1}: ${errorsAt(i).join(", ") || "no line is shown"}`, Infinity);
}

// Gives a section a figure for each quantity, and returns a function that draws them afresh.
function addFigures(id, draw) {
  const figures = QUANTITIES.map((quantity) => {
    const [holder, readout] = [element("div"), element("output")];
    byId(id).append(element("figure", {}, element("figcaption", {}, quantity.title), holder, readout));
    const open = (across, up) => {
      const plot = new Plot(holder.clientWidth, across, up, `${quantity.title}, against ${across.title}`, readout);
      holder.replaceChildren(plot.node);
      return plot;
    };
    return () => draw(open, quantity);
  });
  return () => figures.forEach((redraw) => redraw());
}

function drawLegend(redraw) {
  const onchange = () => {
    rememberView({ shown: histories.map(({ box }) => box.checked) });
    redraw();
  };
  histories.forEach((history, i) => {
    history.box = element("input", { type: "checkbox", autocomplete: "off", checked: recalledView()?.shown[i] ?? true, onchange });
    byId("legend").append(element("label", {}, history.box, lineKey(history.style), history.label));
  });
}

drawHead();
drawVerdict();
drawTable();
const redrawTime = addFigures("by-time", plotByTime);
const sections = [addFigures("by-substeps", plotBySubsteps), addFigures("by-cost", plotByCost), redrawTime];
const drawPlots = () => sections.forEach((redraw) => redraw());
drawLegend(redrawTime);
drawPlots();
onWidthChange(drawPlots);
