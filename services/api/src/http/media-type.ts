import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";

export const PLAIN_JSON = "application/json; charset=utf-8";
const GRAPHQL_JSON = "application/graphql-response+json; charset=utf-8";

const chosen = new LRUCache<string, string>({
  max: 100,
  memoMethod: (accept) =>
    new Negotiator({ headers: { accept } }).mediaType([PLAIN_JSON, GRAPHQL_JSON]) ?? PLAIN_JSON,
});

/** The content type of an answer, by the weights in `Accept`. Plain JSON where that allows neither. */
export function mediaTypeFor(accept: string | undefined): string {
  return accept ? chosen.memo(accept) : PLAIN_JSON;
}
