import { hash } from "node:crypto";
import { textHash } from "@reins/prompt/hash";
import {
  cutAtMarkers,
  escapedForJson,
  insertedLength,
  joinPieces,
  markerOf,
  type Pieces,
} from "@reins/prompt/pieces";
import type { FormattedExecutionResult } from "graphql";
import { putRevision } from "./any-revision.ts";

/** Far below the limits of a prompt and of an answer, which only an execution can tell exactly. */
const LONGEST_FILLED = 128 * 1024;

/**
 * An answer with gaps for the values of its variables, for the hashes that follow from those, and for its revision.
 * The gaps are numbered in that order.
 */
export class AnswerTemplate {
  /** Of its pieces, in characters. */
  readonly length: number;
  readonly #answer: Pieces;
  readonly #hashed: Pieces[];
  #digest: string | undefined;
  #last: { revision: number; body: Buffer } | undefined;

  /**
   * `result` comes from an execution with ANY_REVISION, and with a marker for each of so many variables.
   * `hashedTexts` are those of its configs.
   */
  constructor(result: FormattedExecutionResult, variables = 0, hashedTexts: string[] = []) {
    const revision = markerOf(variables + hashedTexts.length);
    const hasRevision = putRevision(result.data ?? {}, revision);
    let text = JSON.stringify(result);
    if (hasRevision) text = text.replaceAll(`"${revision}"`, revision);
    for (const [index, hashed] of hashedTexts.entries())
      text = text.replaceAll(textHash(hashed), markerOf(variables + index));
    this.#answer = cutAtMarkers(text);
    this.#hashed = hashedTexts.map(cutAtMarkers);
    this.length = hashedTexts.reduce((sum, { length }) => sum + length, text.length);
  }

  fits(values: readonly string[]): boolean {
    if (values.length === 0) return true;
    const inserted = this.#hashed.reduce((sum, it) => sum + insertedLength(it, values), 0);
    return this.length + inserted + insertedLength(this.#answer, values) <= LONGEST_FILLED;
  }

  /** Without variables, all who are answered at one revision get the same buffer. */
  body(values: readonly string[], revision: number): Buffer {
    if (values.length > 0) return Buffer.from(this.#text(values, revision));
    if (!this.#last || (this.#last.revision !== revision && this.#answer.rest.length > 0))
      this.#last = { revision, body: Buffer.from(this.#text(values, revision)) };
    return this.#last.body;
  }

  /** Of all but the revision. */
  digest(values: readonly string[]): string {
    if (values.length > 0) return hash("sha256", this.#text(values, 0), "base64");
    return (this.#digest ??= hash("sha256", this.#text(values, 0), "base64"));
  }

  #text(values: readonly string[], revision: number): string {
    const gaps = values.map(escapedForJson);
    for (const hashed of this.#hashed) gaps.push(textHash(joinPieces(hashed, gaps)));
    gaps.push(String(revision));
    return joinPieces(this.#answer, gaps);
  }
}
