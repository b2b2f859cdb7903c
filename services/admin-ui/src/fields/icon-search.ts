import type { View } from "../base/view.ts";
import type { FormIcon } from "../elements/schema-form/types.ts";
import { SearchIconsDocument } from "./generated/icon-search.ts";

export function iconSearch({ store }: View): (search: string) => Promise<FormIcon[]> {
  return async (search) => (store ? (await store.read(SearchIconsDocument, { search })).icons : []);
}
