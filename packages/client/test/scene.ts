import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { startReins, type Reins, type ReinsOptions } from "@reins/testkit";
import { afterAll, expect, onTestFinished } from "vitest";
import { createClient, type ClientOptions, type ReinsError } from "../src/index.ts";

/** A server for a whole test file. */
export async function startShared(options?: ReinsOptions) {
  const reins = await startReins(options);
  afterAll(() => reins.stop());
  return reins;
}

/** A client that closes with the test, and the failures that it reports. */
export function connectTo(reins: Reins, options: ClientOptions = {}) {
  const reported: ReinsError[] = [];
  const onError = (error: ReinsError) => void reported.push(error);
  const client = createClient({ url: reins.url, token: reins.token, onError, ...options });
  onTestFinished(() => client.close());
  return { client, reported };
}

/** Sends a mutation as an administrator, and fails the test if it is refused. */
export async function write(reins: Reins, name: string, input: object) {
  const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
  const data = await reins.query(
    `mutation ($input: ${type}!) { ${name}(input: $input) { errors { message } } }`,
    {
      input,
    },
  );
  expect(data[name].errors).toEqual([]);
}

export async function newProject(reins: Reins) {
  const key = randomUUID();
  await write(reins, "saveProject", { key });
  return key;
}

/** Opens a proposal, and gives its number. */
export async function newProposal(reins: Reins, input: object = {}): Promise<number> {
  const { saveProposal } = await reins.query(
    "mutation ($input: SaveProposalInput!) { saveProposal(input: $input) { proposal { number } } }",
    { input: { title: "A change", ...input } },
  );
  return saveProposal.proposal.number;
}

export async function newToken(reins: Reins, input: object = {}) {
  const { createToken } = await reins.query(
    "mutation ($input: CreateTokenInput!) { createToken(input: $input) { secret token { id } } }",
    { input: { name: randomUUID(), role: "RUNNER", ...input } },
  );
  return { token: createToken.secret, id: createToken.token.id };
}

/** A project's runs, oldest first. */
export async function runsOf(reins: Reins, project: string, fields: string) {
  const query = `query ($project: ID) { runs(project: $project, first: 500) { nodes { ${fields} } } }`;
  return (await reins.query(query, { project })).runs.nodes.toReversed();
}

/** Runs code in a process of its own, where `client` is a client of this server. */
export function spawnWorker(reins: Reins, code: string, options: ClientOptions = {}) {
  const source = `import { createClient } from "@reins/client";
    const client = createClient(${JSON.stringify(options)});
    ${code}`;
  const child = spawn(
    process.execPath,
    ["--conditions=@reins/source", "--import", "tsx", "--input-type=module", "--eval", source],
    {
      cwd: import.meta.dirname,
      env: { REINS_URL: reins.url, REINS_TOKEN: reins.token },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

/** A folder for the length of one test. */
export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "reins-client-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
