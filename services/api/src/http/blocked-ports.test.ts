import { expect, test } from "vitest";
import { readEnvironment } from "../environment.ts";
import type { RunningServer } from "../server.ts";
import { welcome } from "../welcome.ts";
import { blockedPortWarning } from "./blocked-ports.ts";

// It stands in for the network, so nothing is sent.
const dispatcher = {
  dispatch() {
    throw new Error("allowed");
  },
};

async function fetchRefuses(port: number): Promise<boolean> {
  const failure: unknown = await fetch(`http://127.0.0.1:${port}`, { dispatcher } as object).catch(
    (error) => error,
  );
  return ((failure as Error).cause as Error).message === "bad port";
}

test("the ports with a warning are those that fetch refuses", async () => {
  const differing: number[] = [];
  for (let port = 1; port <= 10_100; port++)
    if ((await fetchRefuses(port)) !== (blockedPortWarning(port) !== undefined)) differing.push(port);
  expect(differing).toEqual([]);
});

test("a start on such a port says so, with the remedy", () => {
  const server = { url: "", adminToken: {}, agentCount: 0, catalogProblems: [] } as unknown as RunningServer;
  const printed = (REINS_PORT: string) => welcome(server, readEnvironment({ REINS_PORT }));
  expect(printed("4190")).toMatch(/refuse to connect to port 4190.*Set REINS_PORT to another/);
  expect(printed("4191")).not.toContain("REINS_PORT");
});
