import { expect, test } from "vitest";
import { readEnvironment } from "./environment.ts";
import type { RunningServer } from "./server.ts";
import { welcome } from "./welcome.ts";

test("a start behind a proxy prints the addresses that people can open", () => {
  const adminToken = { isNew: true, secret: "first" };
  const server = { url: "http://0.0.0.0:4000", adminToken, agentCount: 0, catalogProblems: [] };
  const options = readEnvironment({ REINS_PUBLIC_URL: "https://example.com/reins" });
  const printed = welcome(server as unknown as RunningServer, options);
  expect(printed).toContain("Reins is ready at http://0.0.0.0:4000\n");
  expect(printed).toContain("Console  https://example.com/reins/#token=first\n");
  expect(printed).toContain("GraphQL  https://example.com/reins/graphql\n");
});
