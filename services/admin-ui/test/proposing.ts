import type { Reins } from "@reins/testkit";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { box, press } from "./editors.ts";
import { write } from "./shop.ts";

/** Makes a proposal out of these writes, each a mutation's name and its input. Returns its number. */
export async function makeProposal(
  reins: Reins,
  input: { title: string; project?: string },
  ...writes: [mutation: string, input: Record<string, unknown>][]
): Promise<number> {
  const { saveProposal } = await reins.query(
    "mutation($input: SaveProposalInput!) { saveProposal(input: $input) { proposal { number } } }",
    { input },
  );
  const proposal: number = saveProposal.proposal.number;
  for (const [mutation, fields] of writes) await write(reins, mutation, { ...fields, proposal });
  return proposal;
}

/** A project's proposals, newest first, each with the new values of what it changes. */
export async function proposalsIn(reins: Reins, project?: string) {
  const { proposals } = await reins.query(
    `query($project: ID) {
      proposals(project: $project) {
        nodes { number title status changes(first: 10) { nodes { kind action differences { path after } } } }
      }
    }`,
    { project },
  );
  type Change = { kind: string; action: string; differences: { path: string; after: unknown }[] };
  type Node = { number: number; title: string; status: string; changes: { nodes: Change[] } };
  return (proposals.nodes as Node[]).map(({ changes: { nodes }, ...proposal }) => ({
    ...proposal,
    changes: nodes.map(({ kind, action }) => `${kind} ${action}`),
    values: Object.fromEntries(nodes.flatMap((it) => it.differences).map(({ path, after }) => [path, after])),
  }));
}

export const proposeDialog = (page: Page): Locator =>
  page.getByRole("dialog", { name: "Propose this change" });

/** Gives the dialog that "Propose" opened a title, and closes what it then says. Returns the proposal's number. */
export async function proposeAs(page: Page, title: string): Promise<number> {
  await box(proposeDialog(page), "Title").fill(title);
  await press(proposeDialog(page), "Propose");
  return closeConfirmation(page);
}

export async function closeConfirmation(page: Page): Promise<number> {
  const done = page.getByRole("dialog", { name: /^Proposed in #/ });
  const said = await done.getByRole("alert").first().innerText();
  expect(said).toContain("not live");
  await page.keyboard.press("Escape");
  await done.waitFor({ state: "detached" });
  return Number(/#(\d+)/.exec(said)?.[1]);
}
