import { sized } from "@reins/testkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compare } from "./compare.ts";

const TRIALS = sized(100, 1000);
const RUNS = sized(5000, 20_000);
const LOOK_EVERY = 20;

/** Numbers from 0 to 1, the same for the same seed. */
function randomFrom(seed) {
  let [state] = fc.sample(fc.noBias(fc.integer()), { seed, numRuns: 1 });
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (((again ^ (again >>> 16)) >>> 0) + 0.5) / 2 ** 32;
  };
}

const normal = (random) => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

/**
 * One trial, looked at every few runs as the guard would: each unit's runs are averaged, and then the units. Gives
 * the number of trial units at which it is stopped, or null.
 */
function simulate(random, { percent, metrics, unitOf = (index) => index }) {
  const guards = Object.keys(metrics).map((metric) => ({ metric, tolerance: 0 }));
  const sums = () => guards.map(() => ({ units: 0, sum: 0, squares: 0 }));
  const arms = { control: sums(), trial: sums() };
  const units = new Map();
  const momentsOf = ({ units, sum, squares }) =>
    units > 1
      ? { units, mean: sum / units, variance: Math.max(squares - sum ** 2 / units, 0) / (units - 1) }
      : null;

  for (let index = 0; index < RUNS; index++) {
    const name = unitOf(index, random);
    if (!units.has(name))
      units.set(name, {
        arm: random() * 100 < percent ? "trial" : "control",
        trait: random(),
        runs: 0,
        means: [],
      });
    const unit = units.get(name);
    unit.runs++;
    for (const [at, { metric }] of guards.entries()) {
      const [totals, former] = [arms[unit.arm][at], unit.means[at] ?? 0];
      const mean = former + (metrics[metric](random, unit) - former) / unit.runs;
      totals.units += Number(unit.runs === 1);
      totals.sum += mean - former;
      totals.squares += mean ** 2 - former ** 2;
      unit.means[at] = mean;
    }
    if (index % LOOK_EVERY !== 0) continue;
    const isBroken = ({ metric }, at) =>
      compare(
        metric,
        { control: momentsOf(arms.control[at]), trial: momentsOf(arms.trial[at]) },
        { percent, guards },
      ).breaksGuard;
    if (guards.some(isBroken)) return arms.trial[0].units;
  }
  return null;
}

function stopsOf(seed, world) {
  const random = randomFrom(seed);
  return Array.from({ length: TRIALS }, () => simulate(random, world)).filter((units) => units !== null);
}

const failing = (rate) => (random) => Number(random() < rate);
const skewed = (random) => Math.exp(1.5 * normal(random));
/** Five subjects make half of all runs. */
const fewBusy = (index, random) => (random() < 0.5 ? `busy ${Math.floor(random() * 5)}` : index);

describe("with no real difference, at most 5% of trials are stopped", () => {
  it.each([
    ["5% failures, 10% on trial", { percent: 10, metrics: { failureRate: failing(0.05) } }],
    ["rare failures, 10% on trial", { percent: 10, metrics: { failureRate: failing(0.005) } }],
    ["rare failures, 90% on trial", { percent: 90, metrics: { failureRate: failing(0.005) } }],
    ["rare failures, 1% on trial", { percent: 1, metrics: { failureRate: failing(0.005) } }],
    ["skewed costs, 10% on trial", { percent: 10, metrics: { cost: skewed } }],
    ["skewed costs, 90% on trial", { percent: 90, metrics: { cost: skewed } }],
    [
      "a few very busy subjects, each with a failure rate of its own",
      {
        percent: 50,
        unitOf: fewBusy,
        metrics: { failureRate: (random, { trait }) => Number(random() < trait ** 4) },
      },
    ],
    [
      "three guards at once",
      { percent: 10, metrics: { failureRate: failing(0.02), cost: skewed, "score:fit": normal } },
    ],
  ])("%s", (_name, world) => {
    expect(stopsOf(18, world).length / TRIALS).toBeLessThanOrEqual(0.05);
  });
});

it("failures that go from 5% to 15% stop nearly every trial, mostly within 200 of its units", () => {
  const failureRate = (random, { arm }) => Number(random() < (arm === "trial" ? 0.15 : 0.05));
  const stops = stopsOf(18, { percent: 10, metrics: { failureRate } }).sort((a, b) => a - b);
  expect(stops.length / TRIALS).toBeGreaterThan(0.95);
  expect(stops[TRIALS / 2]).toBeLessThan(200);
});

it("the bounds are those of the formula", () => {
  const arms = { control: { units: 900, mean: 2, variance: 4 }, trial: { units: 100, mean: 3, variance: 9 } };
  // ρ² = (−2 ln 0.05 + ln(1 − 2 ln 0.05)) / 1000 = 0.007936, and the arms' own variances give the larger error, 0.30732.
  const { low, high } = compare("cost", arms, { percent: 10, guards: [] });
  expect([low, high]).toEqual([expect.closeTo(1 - 0.9328, 3), expect.closeTo(1 + 0.9328, 3)]);
});
