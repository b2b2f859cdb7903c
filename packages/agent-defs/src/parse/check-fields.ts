import { Refusal, type Finding } from "../problems.ts";
import { affectsRuns, fieldFor, nearestField } from "./field-names.ts";
import type { FrontMatter } from "./fields.ts";
import { asFlag, asList, isRecord } from "./values.ts";

const isScalar = (value: unknown): boolean => value === null || typeof value !== "object";
const isScalars = (value: unknown): boolean =>
  isScalar(value) || (Array.isArray(value) && value.every(isScalar));

interface Shape {
  fits(value: unknown): boolean;
  expected: string;
}

const TEXT: Shape = { fits: isScalar, expected: "text. If it starts with a bracket, put it in quotes" };
const FLAG: Shape = { fits: (value) => asFlag(value) !== null, expected: "true or false" };

/** `tools`, `permission` and `settings` are checked as they are read. */
const SHAPES: Record<string, Shape> = {
  name: TEXT,
  description: TEXT,
  icon: TEXT,
  color: TEXT,
  category: TEXT,
  tags: { fits: isScalars, expected: "a list of words" },
  model: {
    fits: (value) => isScalars(value) && !/^[[{]|\n/.test(typeof value === "string" ? value.trim() : ""),
    expected: "a model's name, or a list of names",
  },
  variables: {
    fits: (value) => isScalars(value) && asList(value).every((name) => !/[[\]{}]|:\s|^\$/.test(name)),
    expected: "a list of names, such as [city, topic]",
  },
  enabledByDefault: FLAG,
  readonly: FLAG,
  disable: FLAG,
  hooks: { fits: isRecord, expected: "a mapping of events to hooks" },
};

/**
 * Finds each field that would be lost: one of the wrong shape, or with a slip in its name. It is refused if the
 * agent would run differently without it, and otherwise gives a warning.
 */
export function checkFields({ fields, lineOf }: FrontMatter): Finding[] {
  return Object.entries(fields).flatMap(([key, value]): Finding | [] => {
    const meant = fieldFor(key) ?? nearestField(key);
    if (meant === undefined || value === null) return [];
    const shape = SHAPES[meant];
    if (meant === key && (shape?.fits(value) ?? true)) return [];

    const message =
      meant === key
        ? `"${key}" must be ${shape?.expected}.`
        : `${JSON.stringify(key)} isn't a field. If "${meant}" is meant, correct it. If not, move it under "metadata".`;
    if (affectsRuns(meant)) throw new Refusal("BAD_FIELD", message, lineOf([key]));
    return { code: "IGNORED_FIELD", message, line: lineOf([key]) };
  });
}
