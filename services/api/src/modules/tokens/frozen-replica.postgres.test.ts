import { expect, it } from "vitest";
import { sharedPair } from "../../../test/pair.ts";
import { openSocket } from "../../../test/raw-socket.ts";
import { endsWith, Scene, times } from "../../../test/scene.ts";

const pair = sharedPair();
const { near, far } = pair;

it("a replica that hasn't heard of a revocation lets the token neither read nor write the database", async () => {
  const project = await near.project();
  const title = `{ project(key: "${project}") { task(key: "t1") { title } } }`;
  const save = `mutation { saveTask(input: { project: "${project}", key: "t1", title: "By a revoked token" }) { revision } }`;
  const { run } = await near.write("startRun", { project, leaseSeconds: 60 }, "run { id }");
  const overHttp = [
    ["VIEWER", title],
    ["VIEWER", `{ effectiveConfig(project: "${project}", task: "t1", asOf: 1) { model } }`],
    ["VIEWER", `{ exportConfig(project: "${project}") }`],
    ["EDITOR", save],
    [
      "EDITOR",
      `mutation { setProjectOverride(input: { project: "${project}", model: "opus", dryRun: true }) { revision } }`,
    ],
    ["RUNNER", `mutation { renewRun(input: { id: "${run.id}", leaseSeconds: 9000 }) { revision } }`],
  ];
  const overSocket = [title, save, `subscription { changes(project: "${project}", after: 0) { revision } }`];
  // A token for each attempt, since the first refusal teaches the replica.
  const tokens = await times(overHttp.length + overSocket.length + 1, (index) =>
    near.token({ role: overHttp[index]?.[0] ?? "EDITOR", projects: [project] }),
  );
  for (const { secret } of tokens)
    await new Scene(far.reins, secret).config({ project, atLeast: await near.revision() });
  const sockets = await times(overSocket.length, (index) =>
    openSocket(far.reins, tokens[overHttp.length + index].secret),
  );

  pair.route.freeze("reins follower");
  pair.route.freeze("reins listener");
  await Promise.all(tokens.map(({ id }) => near.write("revokeToken", { id })));
  const { revision } = await near.write("saveTask", { project, key: "t1", title: "New" });

  const closed = sockets.map(({ socket, send }, index) => {
    send(1, overSocket[index]);
    return new Promise((resolve) => socket.once("close", resolve));
  });
  const answers = await times(overHttp.length, (index) =>
    far.reins.request(overHttp[index][1], {}, { token: tokens[index].secret }),
  );
  for (const answer of answers)
    expect(answer).toEqual({ errors: [expect.objectContaining(endsWith("UNAUTHENTICATED").errors[0])] });
  expect(await Promise.all(closed)).toEqual([4403, 4403, 4403]);
  expect(sockets.flatMap(({ messages }) => messages)).toEqual([]);
  // A current config waits for the log instead, which holds the revocation.
  const config = new Scene(far.reins, tokens.at(-1).secret).config({ project, task: "t1" });
  await expect(config).rejects.toMatchObject({
    errors: [{ extensions: { code: expect.stringMatching(/^(UNAVAILABLE|UNAUTHENTICATED)$/) } }],
  });
  expect(await near.revision()).toBe(revision);
  expect(await near.reins.sql("select seconds from reins.leases")).toEqual([{ seconds: 60 }]);
});
