import { beforeAll, expect, it } from "vitest";
import { agentFile, folderWith, sharedServer } from "../../../test/command.ts";
import { cellsOf, recordRuns } from "../../../test/runs.ts";

const reins = sharedServer({ agents: { "helper.md": agentFile("helper") } });
const stats = (flags) => reins.command(["stats", ...flags.split(" ")], { env: { TZ: "Asia/Tokyo" } });
const costing = (cost) => [{ inputTokens: 1000, outputTokens: 10, cost }];

beforeAll(async () => {
  for (const key of ["shop", "blog", "wiki"]) await reins.write("saveProject", { key });
  await reins.write("setProjectOverride", { project: "shop", model: "=big" });
  await recordRuns(reins, { project: "shop", blueprint: "helper" }, [
    { startedAt: "2025-03-03T20:00:00Z", usage: costing(2), scores: [{ name: "mood", value: -1 }] },
    { startedAt: "2025-03-04T10:00:00Z", usage: costing(0.5), scores: [{ name: "mood", value: 0.5 }] },
    { startedAt: "2025-03-04T20:00:00Z", outcome: "FAILED" },
  ]);
  await recordRuns(reins, { project: "blog" }, [{ usage: costing(9) }, { usage: costing(0) }]);
  await recordRuns(reins, { project: "wiki" }, [{ outcome: "CANCELLED" }]);
});

it("tells a whole cost from a partial one and from an unknown one", async () => {
  const took = [expect.stringMatching(/^1\.\d s$/), expect.stringMatching(/^1\.\d s$/)];
  expect(cellsOf((await stats("--by project")).stdout)).toEqual([
    [
      "PROJECT",
      "RUNS",
      "FAILED",
      "CANCELLED",
      "MEDIAN",
      "P95",
      "TOKENS IN",
      "TOKENS OUT",
      "COST",
      "SCORE mood",
    ],
    ["shop", "3", "1 (33.3%)", "0", ...took, "2,000", "20", "at least $2.50", "-0.25 (of 2)"],
    ["blog", "2", "0", "0", ...took, "2,000", "20", "$9.00"],
    ["wiki", "1", "0", "1", ...took, "0", "0", "unknown"],
    [""],
    ["The cost leaves out 2 runs with no usage, or with a model that had no price."],
  ]);
});

it("writes CSV, with each version beside its agent", async () => {
  const [headings, ...rows] = (await stats("--by model,version --csv")).stdout.split("\n");
  expect(headings).toBe(
    "agent,version,model,runs,failed,cancelled,medianMs,p95Ms,inputTokens,outputTokens,cost,runsWithoutCost,score:mood,scored:mood",
  );
  expect(rows).toContainEqual(
    expect.stringMatching(/^helper,v1,'=big,3,1,0,[\d.,]+,2000,20,2\.5,1,-0\.25,2$/),
  );
});

it("takes a day as local time, but as UTC where the rows are days", async () => {
  const day = "--since 2025-03-04 --until 2025-03-05 --json";
  expect(JSON.parse((await stats(day)).stdout)).toMatchObject([{ runs: 2, failed: 0 }]);
  expect(JSON.parse((await stats(`${day} --by day`)).stdout)).toMatchObject([
    { period: "2025-03-04T00:00:00.000Z", runs: 2, failed: 1 },
  ]);
});

it("sorts and cuts the rows", async () => {
  expect(JSON.parse((await stats("--by project --sort cost -n 1 --json")).stdout)).toMatchObject([
    { projectKey: "blog" },
  ]);
});

it("says when nothing matches, and what it can group by", async () => {
  expect((await stats("--project shop --since 7d")).stdout).toBe("No run that has ended matches.\n");
  expect(await stats("--by week")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Give day, hour, project, agent"),
  });
});

it("names a version that is only on trial by its hash", async () => {
  const cwd = folderWith({
    "old/tried.md": agentFile("tried", "Old."),
    "new/tried.md": agentFile("tried", "New."),
  });
  for (const line of ["push old", "propose new --title New", "try 1 --percent 100"])
    expect(await reins.command(line.split(" "), { cwd })).toMatchObject({ status: 0 });
  await recordRuns(reins, { project: "wiki", blueprint: "tried" }, [{}]);
  expect((await stats("--agent tried --by version")).stdout).toMatch(/^tried +[0-9a-f]{8} +1 /m);
});
