// Draws the findings of a comparison: the verdict, the matrix, and the selected result in detail.

const findings = pageData("findings");
const shapes = pageData("shapes");
const viewer = markingViewer(byId("cloth"));
const isFree = findings.mode === "free";

// A colour means the same error whichever result is selected.
const particleScale = logScale(shapes.flatMap((shape) => shape.errors.flatMap((errors) => errors ?? [])), -6);

// Two scenes may share a name, so a scene's results and controls are found by their place.
const ofScene = (list, scene) => {
  const each = list.length / shapes.length;
  return list.slice(scene * each, (scene + 1) * each);
};

const examinedSteps = (result) => (result.passes[0]?.by_step ?? []).map(([step]) => step);

// Whether steps were passed over. Those after a failure do not count: the comparison stops there.
function isSampled(result) {
  const looked = result.exact ? result.error_by_step.map(([step]) => step) : examinedSteps(result);
  return looked.length < (result.passed ? result.steps : looked.at(-1));
}

// Among the failures if there are any, the result with the largest error.
function worstResult() {
  const failures = findings.results.filter((result) => !result.passed);
  return maxBy(failures.length ? failures : findings.results, (result) => (result.identical ? -1 : magnitude(result.max_error_m)));
}

// The words, in parts of which a phone shows only the last.
function outcome(result) {
  if (!result.passed) return ["", `differs at step ${result.first_difference.step}`];
  return result.identical ? ["", "identical"] : ["within tolerance, ", figure(result.max_error_m, "m")];
}

// Gives the heading's class and text.
function verdict() {
  const { results, reference, passed } = findings;
  const failures = results.filter((result) => !result.passed).length;
  const agreement = results.every((result) => result.identical) ? "identical to" : "within tolerance of";
  const tally = `${results.length} of ${results.length} ${agreement} ${reference}`;
  if (failures) return ["failed", `Failed: ${failures} of ${results.length} differ from ${reference}`];
  if (!passed) return ["failed", `Incomplete: a device does not work; of the others, ${tally}`];
  return results.some((result) => result.steps_compared) ? ["passed", `Passed: ${tally}`] : ["faint", "No step was compared"];
}

function drawVerdict() {
  const { results, reference, math, overrides, solver_revision, skipped } = findings;
  [byId("verdict").className, byId("verdict").textContent] = verdict();
  const manner = isFree ? "ran freely beside" : "ran in lockstep with";
  const sampled = results.filter(isSampled);
  byId("summary").textContent = [
    `Each backend, in ${math} math, ${manner} the reference, ${reference} in strict math (solver revision ${solver_revision}).`,
    overrides.length > 0 && `Scenes were changed by ${overrides.join(", ")}.`,
    sampled.length > 0 && (sampled.every((result) => result.exact) ? "Only windows of steps were compared." : "Passes were sampled: examined on some steps only."),
    ...skipped.map(({ backend, reason }) => `Skipped ${backend}: ${reason}.`),
  ].filter(Boolean).join(" ");
}

function drawMatrix() {
  const heads = ofScene(findings.results, 0).map((result) => element("th", { scope: "col" }, result.backend));
  const rows = shapes.map((_, scene) => {
    const results = ofScene(findings.results, scene);
    const cells = results.map((result) => {
      const [long, short] = outcome(result);
      const properties = { className: result.passed ? "passed" : "failed", onclick: () => select(findings.results.indexOf(result)) };
      return element("td", {}, element("button", properties, element("span", { className: "wide-only" }, long), short));
    });
    return element("tr", {}, element("th", { scope: "row" }, results[0].scene), ...cells);
  });
  byId("matrix").append(element("tr", {}, element("th"), ...heads), ...rows);
  const hasFigures = findings.results.some((result) => result.passed && !result.identical);
  byId("matrix-note").textContent = [
    findings.results.length > 1 && "Choose a result to see it below. The page opens on the worst.",
    hasFigures && `A figure is ${isFree ? "the furthest drift from the reference" : "the largest error of any one pass"}.`,
  ].filter(Boolean).join(" ");
}

function describeSteps(result) {
  const { exact, steps, steps_compared, windows } = result;
  if (exact) {
    const among = isSampled(result) ? `: ${windows.map(([first, last]) => `${first} to ${last}`).join(", ")}` : "";
    return `${steps_compared} of ${counted(steps, "step")}, each as a whole${among}.`;
  }
  const examined = examinedSteps(result);
  const drift = isFree ? `The drift after each of ${counted(steps, "step")}. ` : "";
  const passes = `${drift}Every pass on ${examined.length} of ${counted(steps, "step")}`;
  if (!isSampled(result)) return `${passes}.`;
  const listed = examined.length > 12 ? [...examined.slice(0, 4), "…", examined.at(-1)] : examined;
  const whole = result.windows.length > 1 ? ", without --quick or --window," : "";
  return `${passes}, a sample: ${listed.join(", ")}. --every 1${whole} examines them all.`;
}

function describeAllowance({ exact, max_error_m, tolerance, first_difference, error_by_step, allowed_by_step }) {
  if (exact) return "No error: it must give the reference's bits.";
  if (first_difference?.kind === "drift") {
    const [error, allowed] = [error_by_step, allowed_by_step].map((curve) => figure(new Map(curve).get(first_difference.step), "m"));
    return `What the controls explain. By step ${first_difference.step} it had drifted ${error}, where ${allowed} was allowed.`;
  }
  if (first_difference) return "What rounding explains, which the value above exceeds.";
  const [error, allowed] = [figure(max_error_m, "m"), figure(tolerance, "m")];
  if (max_error_m === 0) return "What rounding explains. No length differs.";
  return isFree
    ? `In a pass, what rounding explains; in the run, what the controls explain. It drifted by up to ${error}, where ${allowed} was allowed.`
    : `What rounding explains. The largest error of a pass is ${error}, where ${allowed} was allowed.`;
}

function describeWorstPass({ row, step }) {
  const unit = row.worst_step ? "m" : "ulp";
  return `${row.pass}, at step ${step}: ${passErrors(row, unit)}.`;
}

function drawDetails(result, worst) {
  const { device, driver, software, first_difference, contact_switches, first_contact_switch, reproducer } = result;
  byId("selection").textContent = `${result.scene} on ${result.backend}: ${outcome(result).join("")}`;
  byId("details").replaceChildren(...terms([
    ["First difference", first_difference && element("span", { className: "failed" }, first_difference.message)],
    ["Reproducer", reproducer],
    ["Device", `${device}; ${driver}${software ? " (software)" : ""}`],
    ["Compared", `${describeSteps(result)}${first_difference && !isFree ? " It stops at the first difference." : ""}`],
    ["Allowed", describeAllowance(result)],
    ["Worst pass", worst && !worst.failed && describeWorstPass(worst)],
    ["Contact switches", contact_switches && `${contact_switches}, which are no failure. The first is at ${first_contact_switch.message}.`],
  ]));
}

let redrawChart;

// `index` is a place in the findings' results.
function select(index) {
  const result = findings.results[index];
  const scene = Math.floor((index * shapes.length) / findings.results.length);
  const results = ofScene(findings.results, scene);
  const rows = heatRows(result);
  const worst = worstPass(result, rows);
  byId("matrix").querySelectorAll("button").forEach((button, i) => button.setAttribute("aria-pressed", i === index));
  drawDetails(result, worst);
  drawHeatMap(result, rows, worst);
  drawCloth(viewer, shapes[scene], shapes[scene].errors[results.indexOf(result)], particleScale);
  redrawChart = () => drawChart(results, ofScene(findings.controls, scene), result, isFree);
  redrawChart();
  rememberView({ index });
}

byId("rule").textContent = findings.tolerance_rule;
drawVerdict();
drawMatrix();
select(findings.results[recalledView()?.index] ? recalledView().index : findings.results.indexOf(worstResult()));
centreInBox(byId("matrix").querySelector('[aria-pressed="true"]'));
onWidthChange(() => redrawChart());
