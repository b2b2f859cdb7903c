import type { Yaml } from "@reins/text-files/read-yaml";
import type { Finding } from "../problems.ts";

export type Fields = Record<string, unknown>;

export interface FrontMatter extends Omit<Yaml, "value"> {
  /** Under the names that Reins reads, so `allowed-tools` is `tools`. */
  fields: Fields;
  warnings: Finding[];
}
