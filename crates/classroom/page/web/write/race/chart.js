// The result of a race as one picture: a bar for each solver, and a line for each over the sizes.
import { html } from "../../parts/html.js";
import { stepsFor } from "../../puzzle/rules.js";

const WIDTH = 420;
const ROW = 40;
const PLOT = { left: 62, right: WIDTH - 24, height: 170 };

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/** @param {RaceResult["solvers"][number]} solver */
const largest = ({ samples }) => samples[samples.length - 1];

/** From the fastest to the slowest, on the largest tower. @param {RaceResult} result */
export const ranked = ({ solvers }) => [...solvers].sort((a, b) => median(largest(a)) - median(largest(b)));

/** The milliseconds for a whole tower of each size. @type {(sizes: number[], samples: number[][]) => number[]} */
const totals = (sizes, samples) => sizes.map((disks, size) => (median(samples[size]) * stepsFor(disks)) / 1e6);

/** By how much one more disk multiplies the time. @param {RaceResult} result */
export function growth({ sizes, solvers }) {
  const each = solvers.map(({ samples }) => totals(sizes, samples));
  return median(each.map((times) => (times[times.length - 1] / times[0]) ** (1 / (times.length - 1)))).toFixed(1);
}

/** A speed whose margin is wider than this is of no use, as in `hanoi compare`. */
const WIDEST_MARGIN = 0.25;

/**
 * The ratio is taken within each round. Of 11, all but the two at each end make its 90% confidence interval.
 * @type {(result: RaceResult, solver: RaceResult["solvers"][number]) => {factor: number, margin: number}}
 */
function speedOf({ solvers: [reference] }, solver) {
  const ratios = largest(solver).map((time, round) => largest(reference)[round] / time);
  const likely = ratios.sort((a, b) => a - b).slice(2, -2);
  const factor = median(ratios);
  return { factor, margin: Math.max(...likely.map((ratio) => Math.abs(ratio / factor - 1))) };
}

/** @param {RaceResult} result */
export const isNoisy = (result) => result.solvers.some((solver) => speedOf(result, solver).margin > WIDEST_MARGIN);

/** @param {{factor: number, margin: number}} speed */
const inWords = ({ factor, margin }) =>
  `${factor.toFixed(2)}×${margin > 0 ? ` ±${Math.ceil(100 * margin)}%` : ""}${margin > WIDEST_MARGIN ? "?" : ""}`;

/** @param {RaceResult} result */
function bars(result) {
  const slowest = Math.max(...result.solvers.map((solver) => median(largest(solver))));
  return ranked(result).map((solver, row) => {
    const time = median(largest(solver));
    return html`<g transform="translate(12 ${66 + row * ROW})" fill="${solver.colour}">
      <text font-weight="700">${solver.name}</text>
      <text x="${WIDTH - 24}" text-anchor="end">${rounded(time)} ns, ${inWords(speedOf(result, solver))}</text>
      <rect y="5" width="${((WIDTH - 24) * time) / slowest}" height="13"/></g>`;
  });
}

/** Each line across is twice the time of the one below. @param {RaceResult} result */
function sweep({ sizes, solvers }) {
  const lines = solvers.map(({ colour, samples }) => ({ colour, powers: totals(sizes, samples).map(Math.log2) }));
  const all = lines.flatMap(({ powers }) => powers);
  const [low, high] = [Math.floor(Math.min(...all)), Math.ceil(Math.max(...all))];
  const x = (/** @type {number} */ size) => PLOT.left + ((PLOT.right - PLOT.left) * size) / (sizes.length - 1);
  const y = (/** @type {number} */ power) => (PLOT.height * (high - power)) / (high - low);
  const across = Array.from({ length: high - low + 1 }, (_, index) => low + index).map(
    (power) => html`<path d="M${PLOT.left} ${y(power)}H${PLOT.right}" stroke="#d9d6cd"/>
      <text x="${PLOT.left - 6}" y="${y(power) + 4}" text-anchor="end">${rounded(2 ** power)} ms</text>`,
  );
  const labels = sizes.map(
    (disks, size) => html`<text x="${x(size)}" y="${PLOT.height + 18}" text-anchor="middle">${disks}</text>`,
  );
  const drawn = lines.map(
    ({ colour, powers }) => html`<polyline points="${powers.map((power, size) => `${x(size)},${y(power)} `)}"
      fill="none" stroke="${colour}" stroke-width="2.5"/>`,
  );
  return html`<g font-size="13">${across}${labels}</g>${drawn}`;
}

/** A whole SVG file, which can also stand in the page. @param {RaceResult} result */
export function chart(result) {
  const { sizes, solvers, python } = result;
  const top = 78 + solvers.length * ROW;
  const height = top + PLOT.height + 76;
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif"
    font-size="15" fill="#1d2430"><rect width="${WIDTH}" height="${height}" fill="#fff"/>
    <text x="12" y="22" font-weight="700">Time per move, with ${sizes.at(-1)} disks</text>
    <text x="12" y="40" font-size="13">Shorter is faster. × is speed against ${solvers[0].name}.</text>
    ${bars(result)}
    <text x="12" y="${top}" font-weight="700">Time for the whole tower, by its disks</text>
    <g transform="translate(0 ${top + 18})">${sweep(result)}</g>
    <text x="12" y="${height - 12}" font-size="13">Measured in a browser, with Python ${python}. All moves checked.</text></svg>`;
}
