// The fields that shape the model call. Other tools' files use some of these names for other things, so a value
// that isn't what Reins means by the name is only a warning, and `frontMatter` keeps each as it was typed.
import { findInexactNumbers, INEXACT, parsePointer } from "@reins/settings";
import { Refusal, type Finding } from "../problems.ts";
import { folded, isSlipOf } from "./field-names.ts";
import type { FrontMatter } from "./fields.ts";

const REQUEST_FIELDS = ["parameters", "fallbackModels", "outputSchema", "messages"] as const;

type RequestField = (typeof REQUEST_FIELDS)[number];

export interface TypedField {
  /** As it was typed. */
  key: string;
  value: unknown;
  line: number;
}

/** The field under this key, whatever its capitals and dashes. */
export function requestFieldFor(key: string): RequestField | undefined {
  return REQUEST_FIELDS.find((name) => folded(name) === folded(key));
}

/** Undefined if the field is absent or blank. */
export function findField({ fields, lineOf }: FrontMatter, name: RequestField): TypedField | undefined {
  const key = Object.keys(fields).find((typed) => requestFieldFor(typed) === name && fields[typed] !== null);
  return key === undefined ? undefined : { key, value: fields[key], line: lineOf([key]) };
}

export function ignored({ key, line }: Omit<TypedField, "value">, reason: string): Finding {
  return { code: "IGNORED_FIELD", message: `${JSON.stringify(key)} isn't used. ${reason}`, line };
}

export function refuseInexactNumbers(value: unknown, key: string, lineOf: FrontMatter["lineOf"]): void {
  const [pointer] = findInexactNumbers(value, "");
  if (pointer === undefined) return;
  const path = [key, ...(parsePointer(pointer) ?? [])];
  throw new Refusal("BAD_FIELD", `"${path.join(".")}" ${INEXACT}.`, lineOf(path));
}

/** Warns of each key that is a letter or two off one of these fields, or a second spelling of one. */
export function checkRequestFieldNames(frontMatter: FrontMatter): Finding[] {
  return Object.entries(frontMatter.fields).flatMap(([key, value]): Finding | [] => {
    const meant = REQUEST_FIELDS.find((name) => isSlipOf(folded(key), folded(name)));
    if (meant === undefined || value === null) return [];
    // "message" is a word of its own.
    if (meant === "messages" && value !== true) return [];
    const used = findField(frontMatter, meant)?.key;
    if (used === key) return [];
    const reason =
      requestFieldFor(key) === meant
        ? `It is the same field as "${used}". Join them into one.`
        : `If "${meant}" is meant, correct it. If not, move it under "metadata".`;
    return ignored({ key, line: frontMatter.lineOf([key]) }, reason);
  });
}
