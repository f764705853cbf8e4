// Draws benchmark runs side by side: their machines, their targets, and a chart for each scene.

const runs = pageData("runs").map((run, i) => ({
  ...run.document,
  name: run.name.replace(/\.json$/i, ""),
  colour: `hsl(${220 + 137 * i} 60% 48%)`,
}));

const conflicts = pageData("conflicts");
for (const { run, result } of conflicts.flatMap((conflict) => conflict.results)) runs[run].results[result].disputed = true;

// Why a result is wrong, if it is.
function fault({ finite, correct, check, repeatable }) {
  if (finite === false) return "its state is not finite";
  if (correct === false) return check?.first_difference?.message ?? "it differs from the reference";
  return repeatable === false ? "the same steps from the same state gave different results" : null;
}

// null stands for a figure that was not measured.
const shown = (value, suffix = "") => (Number.isFinite(value) ? `${+value.toPrecision(3)}${suffix}` : "–");
const percent = (value) => shown(value === null ? null : 100 * value, "%");

function styled(className, style) {
  const node = element("span", { className });
  Object.assign(node.style, style);
  return node;
}

const runLabel = (run, ...more) => element("span", {}, swatch(run.colour), run.name, ...more);

function drawFaults() {
  const wrong = runs.flatMap((run) =>
    run.results.filter(fault).map((result) => `${result.scene} on ${result.backend} in ${run.name}: ${fault(result)}`));
  const lines = [...wrong, ...conflicts.map((conflict) => conflict.message)];
  byId("faults").append(...lines.map((line) => element("li", {}, line)));
  byId("faults-section").hidden = lines.length === 0;
}

function drawMachines() {
  const rows = runs.map((run) => {
    const { processor, cores, system, compiler, build_type, commit, date } = run.machine;
    const skipped = run.skipped.map(({ name, reason }) => `${name}: ${reason}`).join("; ");
    return [runLabel(run), `${processor}, ${cores} logical cores`, system, `${compiler}, ${build_type}`, commit, date.slice(0, 10), skipped || "–"];
  });
  const head = ["run", "processor", "system", "compiler", "commit", "date", "skipped"];
  fillTable(byId("machines"), head, rows);
  byId("run-legend").append(...runs.map((run) => runLabel(run, " ", element("small", {}, run.machine.processor))));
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
  fillTable(byId("targets"), ["work", "target", ...judged.map((run) => runLabel(run))], rows);
  byId("targets-section").hidden = judged.length === 0;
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
  fillTable(byId("against"), head, rows);
  byId("against-section").hidden = rows.length === 0;
}

// A CPU backend's driver is its compiler and then its vector path, as in "GCC 12.2.0, avx2".
const vectorPath = ({ backend, driver }) => backend.startsWith("cpu") && driver.match(/, (\S+)$/)?.[1];

function solver(result) {
  const { backend, threads, math, software } = result;
  const notes = [vectorPath(result), threads > 0 && counted(threads, "thread"), math === "fast" && "fast math", software && "software device"];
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
    `${counted(samples(result).length, "repeat")} of ${counted(result.window, "step")}, after step ${result.untimed_steps}`,
    result.shortened && "cut to fit the budget",
    result.correct && `checked against ${result.check?.reference}`,
    result.hash && `hash ${result.hash}`,
    result.dispatches_per_step && `${result.dispatches_per_step} dispatches a step`,
    Number.isFinite(result.serial_fraction) && `${shown(result.barriers_per_step)} barriers a step, and ${percent(result.serial_fraction)} of its time serial`,
    result.bytes_per_particle && `${Math.round(result.bytes_per_particle)} bytes a particle`,
  ];
  const passes = Object.entries(result.passes).map(([name, { dispatches, ms }]) => [name, `${dispatches}`, shown(ms)]);
  const table = element("table");
  if (passes.length) fillTable(table, ["pass", "dispatches", "ms"], passes);
  return [element("p", {}, facts.filter(Boolean).join(" · ")), table];
}

// How a result compares with the `fastest` of its scene, if it has a rival there, and with Bullet.
function ratios(result, fastest) {
  const parts = [];
  if (fastest && !fault(result)) {
    const rough = result.untimed_steps !== fastest.untimed_steps || result.window !== fastest.window ? "≈ " : "";
    const over = (key) => `${rough}${(result[key] / fastest[key]).toFixed(2)} ×`;
    parts.push(element("b", {}, result === fastest ? "shortest" : `${over("ns_per_particle_substep")} as long`));
    if (result.substeps !== fastest.substeps) parts.push(element("span", { className: "note" }, `${over("ms_per_step")} for a step`));
  }
  if (result.times_bullet) parts.push(element("span", { className: "note" }, `${shown(result.times_bullet)} × as fast as Bullet`));
  return element("span", { className: "ratios" }, ...parts);
}

function work(result) {
  return element("span", { className: "work" },
    element("span", {}, `${shown(result.ms_per_step)} ms for ${counted(result.substeps, "substep")}`),
    element("span", { className: "note" }, `strain ${percent(result.strain_mean_run)} in ${counted(result.steps, "step")}`));
}

function resultRow(result, longest, fastest) {
  const mark = (text) => element("span", { className: "wrong" }, text);
  const marks = [
    ...(result.shortened ? [" ", element("span", { className: "cut" }, "cut")] : []),
    ...(result.disputed ? [" ", mark("hashes differ")] : []),
  ];
  const summary = element(
    "summary",
    {},
    runLabel(result.run, " ", element("small", {}, solver(result)), ...marks),
    fault(result) ? mark("wrong, so its time means nothing") : track(result, longest),
    element("b", {}, shown(result.ns_per_particle_substep, " ns")),
    ratios(result, fastest),
    work(result),
  );
  return element("details", {}, summary, ...particulars(result));
}

function drawScenes() {
  const results = runs.flatMap((run) => run.results.map((result) => ({ ...result, run })));
  const title = ({ scene, overrides, particles }) => `${[scene, ...overrides].join(" ")}, ${particles.toLocaleString("en")} particles`;
  for (const [heading, group] of groupBy(results, title)) {
    const sound = group.filter((result) => !fault(result));
    const fastest = sound.length > 1 ? maxBy(sound, (result) => -result.ns_per_particle_substep) : null;
    const longest = Math.max(...sound.flatMap((result) => [result.ns_per_particle_substep, ...samples(result)]));
    const rows = group.map((result) => resultRow(result, longest, fastest));
    byId("scenes").append(element("section", {}, element("h2", {}, heading), ...rows));
  }
}

drawFaults();
drawMachines();
drawTargets();
drawRivals();
drawScenes();
