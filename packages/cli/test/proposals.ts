import { expect } from "vitest";
import { createToken } from "./command.ts";

const WRITE = `mutation ($input: SaveProposalInput!) { saveProposal(input: $input) { proposal { number } } }`;

/** Ways to run the command as one bearer of a new token. */
export async function bearer(reins, input) {
  const { secret } = await createToken(reins, input);
  const run = (args, options = {}) => reins.command(args, { ...options, env: { REINS_TOKEN: secret } });
  async function succeed(args, options) {
    const { status, stdout, stderr } = await run(args, options);
    expect(status, stderr).toBe(0);
    return stdout;
  }
  async function fail(args, options) {
    const { status, stdout, stderr } = await run(args, options);
    expect(status, stdout).toBe(1);
    return stdout + stderr;
  }
  return {
    run,
    succeed,
    fail,
    json: async (args, options) => JSON.parse(await succeed([...args, "--json"], options)),
  };
}

/** Makes a proposal of these writes as the admin, and resolves to its number as the command takes it. */
export async function proposalOf(reins, input, ...writes) {
  const { number } = (await reins.query(WRITE, { input })).saveProposal.proposal;
  for (const [name, write] of writes) await reins.write(name, { ...write, proposal: number });
  return String(number);
}

export async function readProposal(reins, number, fields) {
  return (await reins.query(`{ proposal(number: ${number}) { ${fields} } }`)).proposal;
}
