import { parsePointer } from "../pointer.ts";

export const MAX_ISSUES = 100;
const MAX_QUOTED = 80;

export const UNDECLARED = "isn't declared in the agent's settings. Check its spelling, or remove it";

/** A sentence about the setting at a path, from a complaint such as "must be text". */
export function sentence(path: string, complaint: string): string {
  const subject = path === "" ? "The settings object" : `Setting ${quote(parsePointer(path)?.join("."))}`;
  return `${subject} ${complaint}.`;
}

/** For names and for what a schema holds. A stored value is never quoted. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).toWellFormed()}…` : text;
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
