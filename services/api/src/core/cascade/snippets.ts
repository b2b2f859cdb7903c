import { LIMIT_BYTES } from "@reins/prompt/fill";
import { findIncludes, type Include } from "@reins/prompt/includes";
import { quote } from "../errors.ts";
import { formatBytes, LIMITS } from "../limits.ts";
import type { SnippetRecord } from "../records.ts";
import type { Layers, PromptPart, SnippetSpan } from "./types.ts";

/** Why some texts can't be expanded. */
export class ExpansionFault extends Error {
  constructor(
    readonly reason: "CIRCLE" | "TOO_DEEP" | "TOO_LARGE",
    message: string,
  ) {
    super(message);
  }
}

/** What a text comes to once it is expanded. */
interface Size {
  bytes: number;
  includes: number;
  /** The longest chain of snippets in it. */
  chain: string[];
}

/** The snippets as one project, or the global scope, has them. */
export class Snippets {
  readonly #sizes = new Map<string, Size>();
  readonly #includes = new Map<string, Include[]>();

  constructor(private readonly find: Layers["snippet"]) {}

  inForce(key: string): SnippetRecord | null {
    const found = this.find(key);
    return found && ((found.global.overridable && found.own) || found.global);
  }

  /** Every key that expanding these texts looks up, whether or not it exists. */
  keysIn(texts: readonly string[]): Set<string> {
    const keys = new Set<string>();
    const expanded = new Set<string>();
    const pending = [...texts];
    for (const text of pending) {
      for (const { key, isEscaped } of this.#includesIn(text)) {
        keys.add(key);
        if (isEscaped || expanded.has(key)) continue;
        expanded.add(key);
        pending.push(this.inForce(key)?.text ?? "");
      }
    }
    return keys;
  }

  /** Why texts that are sent together can't be expanded. It works out their size without building them. */
  faultIn(texts: readonly string[]): ExpansionFault | null {
    let sizes: Size[];
    try {
      sizes = texts.map((text) => this.#sizeOf(text, []));
    } catch (error) {
      if (error instanceof ExpansionFault) return error;
      throw error;
    }
    const total = (field: "bytes" | "includes"): number => sizes.reduce((sum, it) => sum + it[field], 0);
    if (total("includes") === 0) return null;
    const limit =
      total("bytes") > LIMIT_BYTES
        ? formatBytes(LIMIT_BYTES)
        : total("includes") > LIMITS.includes && `${LIMITS.includes.toLocaleString("en")} includes`;
    if (!limit) return null;
    const message = `With its snippets expanded, the text is over the limit of ${limit}. Shorten them, or include them less often.`;
    return new ExpansionFault("TOO_LARGE", message);
  }

  /** For a text in which faultIn() finds nothing. `unknown` gets the keys that don't exist. */
  expand(template: string, unknown: Set<string>): Omit<PromptPart, "layer"> {
    let text = "";
    const snippets: SnippetSpan[] = [];
    const write = (source: string, from: SnippetRecord | null): void => {
      let stretch = "";
      let done = 0;
      const flush = (): void => {
        if (from && stretch !== "") snippets.push(spanOf(from, text.length, text.length + stretch.length));
        text += stretch;
        stretch = "";
      };
      for (const { key, start, end, isEscaped } of this.#includesIn(source)) {
        const snippet = this.inForce(key);
        if (!snippet && !isEscaped) unknown.add(key);
        if (!snippet) continue;
        stretch += source.slice(done, start) + (isEscaped ? source.slice(start, end).replace("\\", "") : "");
        done = end;
        if (isEscaped) continue;
        flush();
        write(snippet.text, snippet);
      }
      stretch += source.slice(done);
      flush();
    };
    write(template, null);
    return snippets.length > 0 ? { text, snippets } : { text };
  }

  #includesIn(text: string): Include[] {
    // Most texts have none, and a long one is slow to use as a key.
    if (!text.includes("{{")) return [];
    const includes = this.#includes.get(text) ?? findIncludes(text);
    this.#includes.set(text, includes);
    return includes;
  }

  /** `way` is the snippets that lead to this text. */
  #sizeOf(text: string, way: string[]): Size {
    const size: Size = { bytes: Buffer.byteLength(text), includes: 0, chain: [] };
    for (const { key, start, end, isEscaped } of this.#includesIn(text)) {
      const snippet = isEscaped ? null : this.inForce(key);
      if (!snippet) continue;
      if (way.includes(key)) throw circle([...way.slice(way.indexOf(key)), key]);
      // One level too far, so that a circle of the greatest length is still told as one.
      if (way.length > LIMITS.snippetLevels) throw tooDeep(way);
      const inner = this.#sizes.get(key) ?? this.#sizeOf(snippet.text, [...way, key]);
      this.#sizes.set(key, inner);
      size.bytes += inner.bytes - Buffer.byteLength(text.slice(start, end));
      size.includes += inner.includes + 1;
      if (inner.chain.length >= size.chain.length) size.chain = [key, ...inner.chain];
    }
    if (way.length === 0 && size.chain.length > LIMITS.snippetLevels) throw tooDeep(size.chain);
    return size;
  }
}

function spanOf({ key, projectId, revision }: SnippetRecord, start: number, end: number): SnippetSpan {
  return { key, start, end, isProjectText: projectId !== null, revision };
}

function circle(keys: string[]): ExpansionFault {
  const message = `Snippets can't include each other in a circle: ${keys.map(quote).join(" → ")}. Take one of those includes out.`;
  return new ExpansionFault("CIRCLE", message);
}

function tooDeep(keys: string[]): ExpansionFault {
  const message = `Snippets can be nested ${LIMITS.snippetLevels} levels deep, and this is more: ${keys.map(quote).join(" → ")}. Include one of them directly.`;
  return new ExpansionFault("TOO_DEEP", message);
}
