import type { Subject } from "../../base/events.ts";
import type { Operation } from "../../client/request.ts";
import { affectsScope, type Resource, type Send } from "../../client/resource.ts";
import { HeldFragmentDoc, type HeldFragment } from "./generated/proposed-fields.ts";

export type Held = HeldFragment;

type Address = Pick<Subject, "project" | "list" | "blueprint" | "profile" | "snippet">;
type Answer = Record<string, Held[]>;

/** Those on trial come first, then the newest. */
const MAX_PROPOSALS = 20;

/** By store, the records that have been asked for in this turn. */
const batches = new WeakMap<Send, { addresses: Address[]; answer: Promise<Answer> }>();

/** What the proposals that are open or on trial hold of one record. */
export function proposedFields({ project, list, blueprint, profile, snippet }: Subject): Resource<Held[]> {
  const address = { project, list, blueprint, profile, snippet };
  return {
    key: ["proposedFields", address],
    load: (send) => loadInBatch(send, address),
    affectedBy: (change) => change.kind === "PROPOSAL" && affectsScope(change, { project }),
    alsoFollows: ["PROPOSAL"],
  };
}

/** A page of agents shows fifty records, which share one request. */
async function loadInBatch(send: Send, address: Address): Promise<Held[]> {
  let batch = batches.get(send);
  if (!batch) {
    const addresses: Address[] = [];
    const answer = Promise.resolve().then(() => {
      batches.delete(send);
      return send(operationFor(addresses), {});
    });
    batches.set(send, (batch = { addresses, answer }));
  }
  const index = batch.addresses.push(address) - 1;
  return (await batch.answer)[`record${index}`] ?? [];
}

function operationFor(addresses: Address[]): Operation<Answer, object> {
  const fields = addresses.map((address, index) => {
    // Every JSON string is a GraphQL string.
    const keys = Object.entries(address).flatMap(([name, key]) =>
      key ? `${name}:${JSON.stringify(key)}` : [],
    );
    return `record${index}:proposedFields(${keys.join()} first:${MAX_PROPOSALS}){...Held}`;
  });
  return { toString: () => `query ProposedFields{${fields.join()}}${HeldFragmentDoc.toString()}` };
}
