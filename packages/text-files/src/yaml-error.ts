export class YamlError extends Error {
  constructor(
    /** `TOO_COMPLEX` is valid YAML that nests or expands too far. */
    readonly code: "INVALID" | "TOO_COMPLEX",
    message: string,
    /** Counted from 1. */
    readonly line: number,
  ) {
    super(message);
  }
}
