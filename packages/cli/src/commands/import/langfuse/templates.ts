import { LIMIT_BYTES } from "@reins/prompt/fill";
import { includeOf } from "@reins/prompt/includes";
import type { Reference } from "./api.ts";
import { escaped, normalized, notesOnText, variablesIn } from "./placeholders.ts";
import { describeReference, idOf, splitAtReferences, type Library } from "./references.ts";

/** Langfuse's own limit. An agent that only includes its snippet adds the fifth level that Reins allows. */
const MAX_LEVELS = 4;

/** Thrown with the reason why one prompt gives no agent. */
export class NotImportable extends Error {}

/** A text of Langfuse's, with the texts that it refers to. */
export interface Template {
  pieces: (string | Included)[];
  /** Its own, and those of all that it includes. */
  variables: Set<string>;
  levels: number;
  /** With all that it includes put in. */
  length: number;
}

interface Included extends Template {
  reference: Reference;
}

/** Reads the texts of a library. All references to one prompt share an object. */
export class TemplateReader {
  readonly #library: Library;
  readonly #included = new Map<string, Included>();

  constructor(library: Library) {
    this.#library = library;
  }

  /** @throws {NotImportable} */
  read(text: string, above: string[] = []): Template {
    const pieces = splitAtReferences(text).map((piece) =>
      typeof piece === "string" ? normalized(piece) : this.#include(piece, above),
    );
    const template: Template = { pieces, variables: new Set(), levels: 0, length: 0 };
    for (const piece of pieces) {
      const isText = typeof piece === "string";
      for (const name of isText ? variablesIn(piece) : piece.variables) template.variables.add(name);
      template.levels = Math.max(template.levels, isText ? 0 : piece.levels + 1);
      // A reference counts too, or many empty ones could multiply unseen.
      template.length += piece.length + (isText ? 0 : 1);
    }
    if (template.levels > MAX_LEVELS)
      throw new NotImportable(`Its references are over ${MAX_LEVELS} levels deep.`);
    if (template.length > LIMIT_BYTES)
      throw new NotImportable("With its references put in, it is too long for a prompt.");
    return template;
  }

  /**
   * A template that only includes this prompt.
   * @throws {NotImportable}
   */
  readIncluded(reference: Reference): Template {
    const included = this.#include(reference, []);
    return { ...included, pieces: [included] };
  }

  #include(reference: Reference, above: string[]): Included {
    const id = idOf(reference);
    const known = this.#included.get(id);
    if (known) return known;
    const text = this.#library.get(id)?.prompt;
    const subject = `It refers to ${describeReference(reference)}`;
    if (text === undefined) throw new NotImportable(`${subject}, which Langfuse doesn't have.`);
    if (typeof text !== "string") throw new NotImportable(`${subject}, which isn't a text prompt.`);
    if (above.includes(id)) throw new NotImportable(`${subject}, which leads back to itself.`);
    const included = { ...this.read(text, [...above, id]), reference };
    this.#included.set(id, included);
    return included;
  }
}

/** Writes the templates of one agent as Reins's text, and gathers the snippets that they need. */
export class TemplateWriter {
  /** By key. */
  readonly snippets = new Map<string, string>();
  readonly notes = new Set<string>();
  readonly #keyOf: (reference: Reference) => string;
  readonly #snippetKeys: ReadonlySet<string>;

  /** `snippetKeys` are those of the whole import. */
  constructor(keyOf: (reference: Reference) => string, snippetKeys: ReadonlySet<string>) {
    this.#snippetKeys = snippetKeys;
    this.#keyOf = keyOf;
  }

  write({ pieces }: Template, variables: ReadonlySet<string>): string {
    const names = { variables, snippets: this.#snippetKeys };
    return pieces
      .map((piece) => {
        if (typeof piece !== "string") return this.#include(piece, variables);
        for (const note of notesOnText(piece, names)) this.notes.add(note);
        return escaped(piece, names);
      })
      .join("");
  }

  #include(included: Included, variables: ReadonlySet<string>): string {
    const names = { variables, snippets: this.#snippetKeys };
    const ownNames = { ...names, variables: included.variables };
    const texts = [...textsOf(included)];
    // A blank text, such as a line break, isn't worth a snippet.
    if (texts.every((text) => text.trim() === "")) return this.write(included, variables);
    // A snippet has one text for all agents, and an escape is undone only where its variable is passed.
    if (texts.some((text) => escaped(text, names) !== escaped(text, ownNames))) {
      this.notes.add(
        `The text of ${describeReference(included.reference)} is copied in, not included, since it has a literal {name} that is a variable here.`,
      );
      return this.write(included, variables);
    }
    for (const text of texts) for (const note of notesOnText(text, names)) this.notes.add(note);
    const key = this.#keyOf(included.reference);
    if (!this.snippets.has(key)) this.snippets.set(key, this.write(included, included.variables));
    return includeOf(key);
  }
}

/** The template's own words, and those of all that it includes. */
function* textsOf({ pieces }: Template, seen = new Set<Template>()): Generator<string> {
  for (const piece of pieces) {
    if (typeof piece === "string") yield piece;
    else if (!seen.has(piece)) yield* textsOf(piece, seen.add(piece));
  }
}
