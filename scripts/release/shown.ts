import type { Promises } from "./promises.ts";

const CODE = /```.*?```|`[^`\n]+`/gs;
const WORD = /[\w$-]+/g;
const FACT = /^\S+ (?:exports|value|type) ([\w$]+)([^:]*)/;

/**
 * Keeps the exports that the manual shows as code, and of their types the properties that it or the schema names.
 * All else may change freely.
 */
export function shownExports({ offers, demands = {} }: Promises, manual: string, sdl: string): Promises {
  const code = manual.match(CODE)?.join(" ") ?? "";
  const names = new Set(code.match(WORD));
  const properties = new Set([...names, ...(sdl.replace(/""".*?"""/gs, "").match(WORD) ?? [])]);
  function isShown(fact: string): boolean {
    const [, name, path = ""] = FACT.exec(fact) ?? [];
    if (name === undefined) return code.includes(fact.replace(/\*.*/, ""));
    return names.has(name) && [...path.matchAll(/\.([\w$-]+)/g)].every(([, it = ""]) => properties.has(it));
  }
  return {
    offers: offers.filter(isShown),
    demands: Object.fromEntries(Object.entries(demands).filter(([subject]) => isShown(subject))),
  };
}
