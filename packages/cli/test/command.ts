import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { entryOf, startReins } from "@reins/testkit";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const packageFolder = join(import.meta.dirname, "..");

const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(REINS|LANGFUSE)_/.test(name) && name !== "NODE_ENV"),
);

/** A folder with these files, for the length of one test. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "reins-cli-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

export function agentFile(key, prompt = "You help.", fields = "") {
  return `---\nname: ${key}\ndescription: The ${key}.\n${fields}\n---\n\n${prompt}\n`;
}

/** Starts the real command. `output` grows as it prints. */
export function startCommand(args, { env = {}, cwd = folderWith(), input = "" } = {}) {
  const child = spawn(process.execPath, [entryOf("command"), ...args], {
    cwd,
    // Keeps the sign-ins of whoever runs the tests out of them.
    env: { ...inherited, XDG_CONFIG_HOME: cwd, ...env },
  });
  child.stdin.end(input);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const printed = (text) => expect.poll(() => output.stdout, { timeout: 45_000 }).toContain(text);
  return { child, output, ended, printed };
}

export const command = (args, options) => startCommand(args, options).ended;

/** Sends a mutation, and checks that it wasn't refused. */
export async function write(server, name, input) {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
  const mutation = `mutation ($input: ${type}!) { ${name}(input: $input) { errors { message } } }`;
  expect((await server.query(mutation, { input }))[name].errors).toEqual([]);
}

/** Resolves to a new token and its secret. */
export async function createToken(server, input) {
  const mutation = `mutation ($input: CreateTokenInput!) {
    createToken(input: $input) { secret token { id actor { id } } }
  }`;
  return (await server.query(mutation, { input })).createToken;
}

/** One server for all the tests of a file, and the command pointed at it. */
export function sharedServer(serverOptions) {
  let server;
  beforeAll(async () => {
    server = await startReins(serverOptions);
  });
  afterAll(() => server?.stop());

  const start = (args, options = {}) =>
    startCommand(args, {
      ...options,
      env: { REINS_URL: server.url, REINS_TOKEN: server.token, ...options.env },
    });
  return {
    start,
    command: (args, options) => start(args, options).ended,
    query: (query, variables) => server.query(query, variables),
    write: (name, input) => write(server, name, input),
    get server() {
      return server;
    },
  };
}
