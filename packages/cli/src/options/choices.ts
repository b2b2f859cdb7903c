import { InvalidArgumentError } from "@commander-js/extra-typings";

export interface Choices<Value> {
  /** For an option's help, as in "runs, failed or cost". */
  listed: string;
  /** Takes the command's word for a value, or the API's, in any case. */
  parse: (text: string) => Value;
}

const WITH_OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** The values of one of the API's enums that an option takes. `wordOf` gives the command's word for each. */
export function choicesOf<Value extends string>(
  values: readonly Value[],
  wordOf: (value: Value) => string = (value) => value.toLowerCase(),
): Choices<Value> {
  const listed = WITH_OR.format(values.map(wordOf));
  return {
    listed,
    parse(text) {
      const value = values.find((it) => wordOf(it) === text.toLowerCase() || it === text.toUpperCase());
      if (value) return value;
      throw new InvalidArgumentError(`Give ${listed}.`);
    },
  };
}
