import { expect, it } from "vitest";
import { resultRows, trialSentence } from "./trial-results.ts";

const metric = (name, verdict, low, high, more) => ({
  metric: name,
  higherIsBetter: name.startsWith("score:"),
  control: 1,
  trial: 1,
  noBounds: null,
  tolerance: null,
  verdict,
  low,
  high,
  ...more,
});
const cheaper = metric("cost", "BETTER", -2, -1);
const unclear = (noBounds) => metric("failureRate", "UNCLEAR", null, null, { noBounds });

it.each([
  [{ percent: 100, metrics: [unclear("NO_CONTROL")] }, /^Not known to be safe: at 100%/],
  [{ metrics: [unclear("TOO_FEW_UNITS")] }, /^Not known to be safe: .* 30 units/],
  [{ metrics: [unclear("NO_VARIATION"), cheaper] }, /^Not known to be safe: .* worse in failure rate\.$/],
  [{ metrics: [metric("score:helpful", "UNCLEAR", -0.3, 0.1)] }, /worse in score helpful \(by up to 0\.3\)/],
  [
    { metrics: [metric("failureRate", "WORSE", 0.1, 0.2), cheaper] },
    /^The trial is worse in failure rate, though better in cost\.$/,
  ],
  [{ metrics: [cheaper] }, /^The trial is better in all that its runs report: cost\.$/],
  [{ outdated: true, metrics: [cheaper] }, /^Not known to be safe: the changes have been edited/],
])("says what is known, and calls nothing unclear safe: %#", (results, sentence) => {
  expect(trialSentence({ percent: 10, outdated: false, ...results })).toMatch(sentence);
});

it("shows no change between means that differ only by rounding", () => {
  const means = { control: 0.1 + 0.2, trial: 0.3 };
  const metrics = ["failureRate", "tokens"].map((name) => metric(name, "UNCLEAR", -0.1, 0.1, means));
  const rows = resultRows({ control: { runs: 1 }, trial: { runs: 1 }, metrics });
  expect(rows.slice(2).map((row) => row[3])).toEqual(["+0 points", "+0%"]);
});
