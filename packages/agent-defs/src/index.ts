export { CatalogReader, type CatalogOptions } from "./catalog/catalog-reader.ts";
export { watchCatalog } from "./disk/watch-catalog.ts";
export type * from "./types.ts";
