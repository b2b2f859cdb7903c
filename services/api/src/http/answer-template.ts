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
  /** One without gaps is kept only as bytes, which the garbage collector needn't move. */
  readonly #answer: Pieces | Buffer;
  readonly #hashed: Pieces[];
  #digest: string | undefined;
  #last: { revision: number; body: Buffer } | undefined;

  /**
   * `result` comes from an execution with ANY_REVISION, and with a marker for each of so many variables.
   * `hashedTexts` are those of its configs.
   */
  static of(result: FormattedExecutionResult, variables = 0, hashedTexts: string[] = []): AnswerTemplate {
    const revision = markerOf(variables + hashedTexts.length);
    const hasRevision = putRevision(result.data ?? {}, revision);
    let text = JSON.stringify(result);
    if (hasRevision) text = text.replaceAll(`"${revision}"`, revision);
    for (const [index, hashed] of hashedTexts.entries())
      text = text.replaceAll(textHash(hashed), markerOf(variables + index));
    return new AnswerTemplate(text, hasRevision || variables > 0, hashedTexts);
  }

  private constructor(text: string, hasGaps: boolean, hashedTexts: string[] = []) {
    this.#answer = hasGaps ? cutAtMarkers(text) : Buffer.from(text);
    this.#hashed = hashedTexts.map(cutAtMarkers);
    this.length = hashedTexts.reduce((sum, { length }) => sum + length, text.length);
  }

  /** The same with no gap but that for the revision. */
  withValues(values: readonly string[]): AnswerTemplate {
    if (Buffer.isBuffer(this.#answer)) return this;
    const hasRevision = this.#answer.rest.some(({ index }) => index === values.length + this.#hashed.length);
    return new AnswerTemplate(this.#join(this.#answer, values, markerOf(0)), hasRevision);
  }

  fits(values: readonly string[]): boolean {
    if (values.length === 0 || Buffer.isBuffer(this.#answer)) return true;
    const inserted = this.#hashed.reduce((sum, it) => sum + insertedLength(it, values), 0);
    return this.length + inserted + insertedLength(this.#answer, values) <= LONGEST_FILLED;
  }

  /** Without variables, all who are answered at one revision get the same buffer. */
  body(values: readonly string[], revision: number): Buffer {
    if (values.length > 0) return this.#fill(values, revision);
    if (this.#last?.revision !== revision) this.#last = { revision, body: this.#fill(values, revision) };
    return this.#last.body;
  }

  /** Of all but the revision. */
  digest(values: readonly string[]): string {
    if (values.length > 0) return hash("sha256", this.#fill(values, 0), "base64");
    return (this.#digest ??= hash("sha256", this.#fill(values, 0), "base64"));
  }

  #fill(values: readonly string[], revision: number): Buffer {
    const answer = this.#answer;
    return Buffer.isBuffer(answer) ? answer : Buffer.from(this.#join(answer, values, String(revision)));
  }

  #join(answer: Pieces, values: readonly string[], revision: string): string {
    const gaps = values.map(escapedForJson);
    for (const hashed of this.#hashed) gaps.push(textHash(joinPieces(hashed, gaps)));
    gaps.push(revision);
    return joinPieces(answer, gaps);
  }
}
