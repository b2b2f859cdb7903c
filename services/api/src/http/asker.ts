import type { Viewer } from "../core/access.ts";
import type { Asker } from "../graphql/context.ts";
import type { Endpoint } from "./endpoint.ts";

/** What any request holds while it is under way, besides its input and its answer. */
export const REQUEST_BYTES = 16 * 1024;

/** Call it for each request, as that is how the budget knows who is using the server. */
export function askerFor(
  { services, authenticator }: Endpoint,
  viewer: Viewer,
  hasLeft?: () => boolean,
): Asker {
  const account = services.store.budget.accountOf(viewer);
  return { viewer, account, checkToken: authenticator.checkFor(viewer), hasLeft };
}
