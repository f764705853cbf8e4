// Plots the error after each step of one scene, for every backend and control.

const BACKEND_COLOURS = ["#2f62c9", "#d1571f", "#14896b", "#8a4fc4", "#b8860b"];
const CONTROL_DASHES = ["6 4", "1 4"];
const MOST_DOTS = 40;

// A logarithmic axis has no zero, so exact agreement gets a line of its own below it. An error that is
// not finite goes at the top.
function errorAxis(errors) {
  const { low, high, fraction } = logScale(errors, -6);
  const powers = Array.from({ length: high - low + 1 }, (_, i) => Number(`1e${low + i}`));
  return { ticks: [0, ...powers], fraction: (error) => (error === 0 ? 0 : error === null ? 1 : 0.1 + 0.9 * fraction(error)) };
}

function chartSeries(results, controls, selected) {
  const allowed = { label: "allowed", points: selected.allowed_by_step, colour: "var(--bad)", dashes: "10 4", width: 1.3 };
  return [
    ...controls.map(({ control, error_by_step }, i) => ({
      label: `${control} (control)`, points: error_by_step, colour: "#6b7584", dashes: CONTROL_DASHES[i], width: 1.5,
    })),
    ...results.map((result, i) => ({
      label: result.backend, points: result.error_by_step,
      colour: BACKEND_COLOURS[i % BACKEND_COLOURS.length], width: result === selected ? 2.6 : 1.3,
    })),
    ...(allowed.points.length ? [allowed] : []),
  ];
}

// Steps between two windows were not compared, so no line crosses them.
function drawSeries(plot, series, windows) {
  for (const [first, last] of windows) plot.curve(series.points.filter(([step]) => step >= first && step <= last), series);
  if (!series.dashes && series.points.length <= MOST_DOTS) {
    for (const [step, error] of series.points) plot.dot(step, error, series);
  }
}

function errorsAfter(step, series) {
  const errors = series.flatMap(({ label, points }) => points.filter(([at]) => at === step).map(([, error]) => `${label} ${figure(error, "m")}`));
  return `After step ${step}: ${errors.join(", ")}.`;
}

// The controls take their steps as the first backend does.
function chartNote(results, selected, free) {
  const manner = (result) => (free || result.exact ? "from the step before" : "from the reference's state");
  return (
    "The controls are sound runs, which show how much error is natural and are not judged: cpu-f64 is the scene in float64, " +
    "and one-ulp is strict float32 from a start that is nudged by one ULP. " +
    `${selected.backend} takes each step ${manner(selected)}` +
    (manner(selected) === manner(results[0]) ? ", as they do. " : `, and they ${manner(results[0])}. `) +
    "Point at a step, or use the arrow keys."
  );
}

function drawChart(results, controls, selected, free) {
  const series = chartSeries(results, controls, selected);
  const points = series.flatMap((one) => one.points);
  const steps = [...new Set(points.map(([step]) => step))].sort((a, b) => a - b);
  const across = linearAxis(steps.at(-1) ?? 1, "step");
  across.ticks = across.ticks.filter(Number.isInteger);
  const plot = new Plot(byId("chart").clientWidth, across, errorAxis(points.map(([, error]) => error)), "Error against step", byId("chart-value"));
  for (const one of series) drawSeries(plot, one, selected.windows);
  const [worst] = maxBy(selected.error_by_step, ([, error]) => magnitude(error)) ?? [];
  plot.scan(steps, (i) => errorsAfter(steps[i], series), steps.indexOf(selected.first_difference?.step ?? worst));
  byId("chart").replaceChildren(plot.node);
  byId("chart-legend").replaceChildren(...series.map((one) => element("span", {}, lineKey(one), one.label)));
  byId("chart-note").textContent = chartNote(results, selected, free);
}
