// The baselines serve Reins's own rows through Reins's own cascade, so that only the serving differs.
import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import pg from "pg";
import { layersIn, type LayersFor, type Scope } from "../../services/api/src/configs/layers.ts";
import { splitIntoParts, type Part } from "../../services/api/src/configs/parts.ts";
import { resolve } from "../../services/api/src/core/cascade/resolve.ts";
import type { CascadeRequest, EffectiveConfig } from "../../services/api/src/core/cascade/types.ts";
import type { Definition } from "../../services/api/src/core/definition.ts";
import { kinds } from "../../services/api/src/modules/index.ts";

export type Request = Scope & CascadeRequest;

export const typeDefs = readFileSync(
  new URL("../../packages/schema/schema.graphql", import.meta.url),
  "utf8",
);

pg.types.setTypeParser(pg.types.builtins.INT8, Number);
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });

export async function rows<Row>(table: string, where = "true", values: unknown[] = []): Promise<Row[]> {
  const found = await pool.query<object>(`select * from reins.${table} where ${where}`, values);
  const camelCase = (name: string): string =>
    name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return found.rows.map(
    (row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [camelCase(name), value])) as Row,
  );
}

export async function readDefinitions(): Promise<Map<string, Definition>> {
  return new Map(
    (await rows<Definition>("definitions")).map((definition) => [definition.version, definition]),
  );
}

export function layersOf(records: Part, definitions: Map<string, Definition>): LayersFor {
  return layersIn(splitIntoParts(kinds, records), definitions, 0);
}

export interface InMemory {
  config(request: Request): EffectiveConfig;
  setGlobalModel(model: string): void;
}

export async function readIntoMemory(): Promise<InMemory> {
  const records: Part = {
    PROJECT: await rows("projects"),
    LIST: await rows("lists"),
    TASK: await rows("tasks"),
    OVERRIDE: await rows("overrides"),
    BLUEPRINT: await rows("blueprints"),
    PROFILE: await rows("profiles"),
    MODEL_REPLACEMENT: await rows("model_replacements"),
  };
  const layersFor = layersOf(records, await readDefinitions());
  const global = records.OVERRIDE?.find(({ scope }) => scope === "GLOBAL");
  return {
    config: (request) => resolve(layersFor(request), request),
    setGlobalModel: (model) => Object.assign(global ?? {}, { model }),
  };
}

export function isAuthorized(authorization: unknown): boolean {
  return authorization === `Bearer ${process.env.TOKEN}`;
}

export function announce(server: Server): void {
  console.log(`listening on ${(server.address() as AddressInfo).port}`);
}
