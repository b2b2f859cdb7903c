import { expect, onTestFinished, test, vi } from "vitest";
import { choosePort } from "./start-server.ts";

test.for([
  ["4190", "0", /refuse to connect to port 4190/],
  ["0", "0", /^$/],
  ["four thousand", "four thousand", /^$/],
] as const)("with REINS_PORT=%s, the demo's server gets %s", async ([wanted, chosen, said]) => {
  vi.stubEnv("REINS_PORT", wanted);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => {
    vi.unstubAllEnvs();
    log.mockRestore();
  });
  expect(await choosePort()).toBe(chosen);
  expect(log.mock.calls.join()).toMatch(said);
});
