// Together these keep a slug, with a number after it, within the 200 characters of a key.
const MAX_SEGMENT_BYTES = 56;
const MAX_SEGMENTS = 3;
/** What a catalog passes over, and what Windows keeps for devices. */
const RESERVED = /^(node_modules|readme|con|prn|aux|nul|com\d|lpt\d)(\.|$)/;

/** A name that is a snippet's key and a relative path on any system. Its slashes stay as folders. */
export function toSlug(name: string): string {
  const segments = name
    .split("/")
    .map(toSegment)
    .filter((segment) => segment !== "");
  const file = segments.pop() ?? "prompt";
  return [...segments.slice(0, MAX_SEGMENTS - 1), file].join("/");
}

function toSegment(text: string): string {
  const characters = Array.from(
    text
      .normalize("NFC")
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "-")
      .slice(0, 2 * MAX_SEGMENT_BYTES),
  );
  while (Buffer.byteLength(characters.join("")) > MAX_SEGMENT_BYTES) characters.pop();
  const segment = characters.join("").replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, "");
  // A folder that ends in .md could clash with a file.
  return segment.replace(/\.md$/, "-md").replace(RESERVED, "$1-prompt$2");
}

/** Gives each thing a slug of its own, and the same one as in the last import. */
export class Slugs {
  readonly #given: Map<string, string>;
  readonly #taken: Set<string>;

  constructor(earlier: Record<string, string>) {
    this.#given = new Map(Object.entries(earlier));
    this.#taken = new Set(this.#given.values());
  }

  of(id: string, name: string): string {
    const known = this.#given.get(id);
    if (known !== undefined) return known;
    const wanted = toSlug(name);
    let slug = wanted;
    for (let number = 2; this.#taken.has(slug); number++) slug = `${wanted}-${number}`;
    this.#given.set(id, slug);
    this.#taken.add(slug);
    return slug;
  }

  toJSON(): Record<string, string> {
    return Object.fromEntries(this.#given);
  }
}
