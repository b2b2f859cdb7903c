import type { Values } from "@reins/settings";
import { forbidden } from "../../core/access.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { databaseId } from "../../database/identity.ts";
import type { Context } from "../../graphql/context.ts";
import { anyOf } from "../../log/filter.ts";
import { newestRevision } from "../../log/read.ts";
import { RecordReader } from "../../log/record-reader.ts";
import { storedRecords } from "./stored-records.ts";
import { writeDocument } from "./write-document.ts";

/** What one server can give another. */
export interface Promotion {
  revision: number;
  databaseId: string;
  document: Values;
  agents: BlueprintRecord[];
}

/** Reads only live records, all as of one revision. */
export function readPromotion({ store, viewer }: Context, projectKeys: string[]): Promise<Promotion> {
  // Whatever such a token doesn't see would arrive as cleared.
  if (viewer.hidePrompts || viewer.projects) {
    const fault = viewer.projects ? "is limited to projects" : "hides prompts";
    throw forbidden(`This token ${fault}, and a promotion takes one that reads everything.`);
  }
  return store.reader.inSnapshot(async (tx) => {
    const records = new RecordReader(store, tx);
    const projects = await records.findAll("PROJECT", { key: anyOf(projectKeys) });
    const scopes = { global: true, tasks: false };
    const stored = await storedRecords(records, { ...scopes, projectIds: projects.map(({ id }) => id) });
    const blueprints = await records.findAll("BLUEPRINT", {});
    return {
      revision: await newestRevision(tx),
      databaseId: await databaseId(store.database, tx),
      document: writeDocument(store.kinds, viewer, { ...stored, PROJECT: projects, MODEL_PRICE: [] }, scopes),
      agents: blueprints.sort((a, b) => (a.id < b.id ? -1 : 1)),
    };
  });
}

/** The pushed files as `registerBlueprint` takes them. A definition never changes, so it needs no snapshot. */
export function pushedFiles({ store }: Context, { agents }: Promotion, except: string[]): Promise<Values[]> {
  const known = new Set(except);
  const wanted = agents.filter(({ origin, version }) => origin === "PUSH" && !known.has(version));
  return Promise.all(
    wanted.map(async ({ version: hash, path }) => {
      const definition = await store.definitions.get(store.db, hash);
      if (!definition) throw new Error(`The definition ${hash} is missing.`);
      const { version, revision, number, ...content } = definition;
      return { ...content, path };
    }),
  );
}
