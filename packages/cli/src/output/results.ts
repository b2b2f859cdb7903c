// How the command writes the results of runs.
import type { TrialArm } from "../generated/operations.ts";

/** One locale for everyone, like the rest of the command's output. */
const LOCALE = "en-US";

/** US dollars with cents. A small amount keeps two digits, as in "$0.00042", so that it never looks free. */
export function costText(dollars: number | null): string {
  if (dollars === null) return "unknown";
  // From 0.0995 on, two digits would give "$0.1".
  const digits = dollars > 0 && dollars < 0.0995 ? { maximumSignificantDigits: 2 } : {};
  return dollars.toLocaleString(LOCALE, { style: "currency", currency: "USD", ...digits });
}

/** Such as "850 ms", "12.5 s" or "1.5 h". */
export function durationText(milliseconds: number | null): string {
  if (milliseconds === null) return "";
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 60_000) return `${(milliseconds / 1000).toFixed(1)} s`;
  if (milliseconds < 3_600_000) return `${(milliseconds / 60_000).toFixed(1)} min`;
  return `${(milliseconds / 3_600_000).toFixed(1)} h`;
}

/** A count in full, or a mean to three digits. */
export function numberText(number: number): string {
  const digits = Math.abs(number) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return number.toLocaleString(LOCALE, digits);
}

/** A version that is only proposed has the number 0. */
export function versionText(number: number | null): string | null {
  if (number === 0) return "proposed";
  return number === null ? null : `v${number}`;
}

export function armText(arm: TrialArm | null): string {
  return arm === null ? "in neither arm" : `${arm.toLowerCase()} arm`;
}

/** The name of every score that any of these has, in alphabetical order. */
export function scoreNames(scored: { scores: { name: string }[] }[]): string[] {
  return [...new Set(scored.flatMap(({ scores }) => scores.map(({ name }) => name)))].sort();
}

export function scoreOf<Score extends { name: string }>(
  { scores }: { scores: Score[] },
  name: string,
): Score | undefined {
  return scores.find((it) => it.name === name);
}

export interface RunError {
  name: string | null;
  message: string;
}

export function errorText({ name, message }: RunError): string {
  return name === null ? message : `${name}: ${message}`;
}
