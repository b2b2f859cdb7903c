import type { Problem } from "@reins/agent-defs/internal";
import { childPointer, type Values } from "@reins/settings";
import { z } from "zod";
import { quote, Refusal, ReinsError } from "../../core/errors.ts";
import { MAX_PROBLEMS } from "../../log/findings.ts";
import type { Kinds } from "../../log/kinds.ts";
import { documentShape, FORMAT, type ConfigDocument, type OpenObjects } from "./format.ts";

export const DOCUMENT = "/document";

function isObject(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// Not z.record, which passes over a key named `__proto__`.
const OPEN_OBJECTS: OpenObjects = {
  keyed: (value) =>
    z.preprocess((sent) => (isObject(sent) ? new Map(Object.entries(sent)) : sent), z.map(z.string(), value)),
  settings: z.custom<Values>(isObject),
};

const shapes = new WeakMap<Kinds, ReturnType<typeof documentShape>>();

const EXPECTED: Record<string, string> = {
  string: "text. Put it in quotes",
  boolean: "true or false",
  array: "a list",
};

/** Checks the document's form, and refuses it with a pointer to each mistake. */
export function readDocument(kinds: Kinds, sent: Values): ConfigDocument {
  if (sent.format !== FORMAT) {
    const message =
      typeof sent.format === "number" && sent.format > FORMAT
        ? `The document has format ${sent.format}, and this server reads format ${FORMAT}. Upgrade the server.`
        : `The document must say "format: ${FORMAT}", as an export does.`;
    throw new ReinsError("BAD_USER_INPUT", message, `${DOCUMENT}/format`);
  }
  const shape = shapes.get(kinds) ?? documentShape(kinds, OPEN_OBJECTS);
  shapes.set(kinds, shape);
  const { data, error } = shape.safeParse(sent, { reportInput: true });
  if (data) return data;
  throw new Refusal(error.issues.flatMap(explain).slice(0, MAX_PROBLEMS));
}

function explain(issue: z.core.$ZodIssue): Problem[] {
  const names = issue.path.map(String);
  const path = names.reduce((parent, name) => childPointer(parent, name), DOCUMENT);
  const mistake = (message: string, at: string): Problem =>
    new ReinsError("BAD_USER_INPUT", message, at).toProblem();
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) =>
      mistake(`${quote(key)} isn't a known key. ${issue.message}`, childPointer(path, key)),
    );
  }
  const subject =
    typeof issue.path.at(-1) === "number"
      ? `Each item of ${quote(names.at(-2) ?? "")}`
      : quote(names.at(-1) ?? "");
  if (issue.input == null) return [mistake(`${subject} needs a value.`, path)];
  const expected =
    issue.code === "invalid_value"
      ? `one of ${issue.values.join(", ")}`
      : ((issue.code === "invalid_type" ? EXPECTED[issue.expected] : null) ?? "a mapping of keys to values");
  return [mistake(`${subject} must be ${expected}.`, path)];
}
