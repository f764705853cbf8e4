// Draws benchmark runs side by side: their machines, their targets, and a chart for each scene.

const runs = pageData("runs").map((run, i) => ({
  ...run.document,
  name: run.name.replace(/\.json$/i, ""),
  colour: `hsl(${220 + 137 * i} 60% 48%)`,
}));

const conflicts = pageData("conflicts");
for (const { run, result } of conflicts.flatMap((conflict) => conflict.results)) runs[run].results[result].disputed = true;

// Why a result is wrong, if it is.
function fault({ correct, check, repeatable }) {
  if (correct === false) return check?.first_difference?.message ?? "it differs from the reference";
  return repeatable === false ? "the same steps from the same state gave different results" : null;
}

// null stands for a figure that was not measured.
const shown = (value, suffix = "") => (Number.isFinite(value) ? `${+value.toPrecision(3)}${suffix}` : "–");
const percent = (value) => shown(value === null ? null : 100 * value, "%");
const tableRow = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
const tableRows = (head, rows) => [tableRow("th", head), ...rows.map((cells) => tableRow("td", cells))];

function styled(className, style) {
  const node = element("span", { className });
  Object.assign(node.style, style);
  return node;
}

const runLabel = (run, ...more) => element("span", {}, styled("swatch", { background: run.colour }), run.name, ...more);

function drawFaults() {
  const wrong = runs.flatMap((run) =>
    run.results.filter(fault).map((result) => `${result.scene} on ${result.backend} in ${run.name}: ${fault(result)}`));
  const lines = [...wrong, ...conflicts.map((conflict) => conflict.message)];
  document.getElementById("faults").append(...lines.map((line) => element("li", {}, line)));
  document.getElementById("faults-section").hidden = lines.length === 0;
}

function drawMachines() {
  const rows = runs.map((run) => {
    const { processor, cores, system, compiler, build_type, commit, date } = run.machine;
    const skipped = run.skipped.map(({ name, reason }) => `${name}: ${reason}`).join("; ");
    return [runLabel(run), `${processor}, ${cores} logical cores`, system, `${compiler}, ${build_type}`, commit, date.slice(0, 10), skipped || "–"];
  });
  const head = ["run", "processor", "system", "compiler", "commit", "date", "skipped"];
  document.getElementById("machines").append(...tableRows(head, rows));
}

// A figure is a target with no bound, and so no verdict.
function verdict(target) {
  if (!target) return "–";
  const measured = shown(target.measured, ` ${target.unit}`).trim();
  if (!target.relation) return measured;
  const className = target.met ? "met" : "missed";
  const strains = Number.isFinite(target.strain_against)
    ? [` with ${target.more_strain ? "more strain," : "strain"} ${percent(target.strain)} against ${percent(target.strain_against)}`]
    : [];
  return element("span", {}, element("span", { className }, `${measured}, ${className}`), ...strains, target.note ? `. ${target.note}` : "");
}

function drawTargets() {
  const entries = (run) => [...run.targets, ...(Array.isArray(run.figures) ? run.figures : [])];
  const judged = runs.filter((run) => entries(run).length > 0);
  const byName = groupBy(judged.flatMap(entries), (target) => target.name);
  const rows = [...byName].map(([name, group]) => {
    const { work, relation, target, unit } = group.find((entry) => entry.relation) ?? group[0];
    const bound = relation ? `${relation} ${target} ${unit}` : "–";
    return [work, bound, ...judged.map((run) => verdict(entries(run).find((other) => other.name === name)))];
  });
  document.getElementById("targets").append(...tableRows(["work", "target", ...judged.map((run) => runLabel(run))], rows));
  document.getElementById("targets-section").hidden = judged.length === 0;
}

function rivalRow(run, result) {
  const { against } = result;
  const pair = (key, format) => `${format(result[key])} / ${format(against[key])}`;
  const range = Number.isFinite(against.least) ? `${shown(against.least)} to ${shown(against.most)}` : "–";
  return [
    runLabel(run),
    result.scene,
    `${against.version}, commit ${against.commit}`,
    element("b", {}, shown(against.speed, " x")),
    range,
    `${against.samples_ms.length}`,
    pair("substeps", shown),
    pair("ms_per_step", shown),
    pair("strain_mean_run", percent),
    pair("stretch_mean", percent),
  ];
}

function drawRivals() {
  const rows = runs.flatMap((run) => run.results.filter((result) => result.against).map((result) => rivalRow(run, result)));
  const head = ["run", "scene", "other build", "speed", "range", "turns", "substeps", "ms a step", "strain", "stretch"];
  document.getElementById("against").append(...tableRows(head, rows));
  document.getElementById("against-section").hidden = rows.length === 0;
}

function solver({ backend, threads, math, software }) {
  const notes = [threads > 0 && `${threads} thread${threads > 1 ? "s" : ""}`, math === "fast" && "fast math", software && "software device"];
  return [backend, ...notes.filter(Boolean)].join(", ");
}

// The repeats' times in the chart's unit.
function samples({ samples_ms, ms_per_step, ns_per_particle_substep }) {
  return (Array.isArray(samples_ms) ? samples_ms : []).map((ms) => (ms / ms_per_step) * ns_per_particle_substep);
}

function track(result, longest) {
  const across = (ns) => `${(100 * ns) / longest}%`;
  const [least, most] = [Math.min(...samples(result)), Math.max(...samples(result))];
  const bar = styled(result.software ? "bar software" : "bar", {
    width: across(result.ns_per_particle_substep),
    backgroundColor: result.run.colour,
  });
  return element("span", { className: "track" }, bar, styled("range", { left: across(least), width: across(most - least) }));
}

function particulars(result) {
  const facts = [
    `${result.device}; ${result.driver}`,
    result.software && "this is not GPU speed",
    result.shortened && "cut to fit the budget",
    result.correct && `checked against ${result.check?.reference}`,
    result.hash && `hash ${result.hash}`,
    result.dispatches_per_step && `${result.dispatches_per_step} dispatches a step`,
    Number.isFinite(result.serial_fraction) && `${shown(result.barriers_per_step)} barriers a step, and ${percent(result.serial_fraction)} of its time serial`,
    result.bytes_per_particle && `${Math.round(result.bytes_per_particle)} bytes a particle`,
    result.times_bullet && `${shown(result.times_bullet)} times as fast as Bullet`,
  ];
  const passes = Object.entries(result.passes).map(([name, { dispatches, ms }]) => [name, `${dispatches}`, shown(ms)]);
  const table = element("table", {}, ...(passes.length ? tableRows(["pass", "dispatches", "ms"], passes) : []));
  return [element("p", {}, facts.filter(Boolean).join(" · ")), table];
}

function resultRow(result, longest) {
  const mark = (text) => element("span", { className: "wrong" }, text);
  const marks = result.disputed ? [" ", mark("hashes differ")] : [];
  const summary = element(
    "summary",
    {},
    runLabel(result.run, " ", element("small", {}, solver(result)), ...marks),
    fault(result) ? mark("wrong, so its time means nothing") : track(result, longest),
    element("b", {}, shown(result.ns_per_particle_substep, " ns")),
    element("span", {}, shown(result.ms_per_step, " ms a step")),
    element("span", {}, `strain ${percent(result.strain_mean_run)} in ${result.steps} steps`),
  );
  return element("details", {}, summary, ...particulars(result));
}

function drawScenes() {
  const results = runs.flatMap((run) => run.results.map((result) => ({ ...result, run })));
  const title = ({ scene, overrides, particles }) => `${[scene, ...overrides].join(" ")}, ${particles.toLocaleString("en")} particles`;
  for (const [heading, group] of groupBy(results, title)) {
    const longest = Math.max(...group.filter((result) => !fault(result)).flatMap((result) => [result.ns_per_particle_substep, ...samples(result)]));
    const rows = group.map((result) => resultRow(result, longest));
    document.getElementById("scenes").append(element("section", {}, element("h2", {}, heading), ...rows));
  }
}

drawFaults();
drawMachines();
drawTargets();
drawRivals();
drawScenes();
