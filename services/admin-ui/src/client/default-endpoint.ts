// Held in a variable, or Vite would look for an asset of this name.
const path = "../graphql";

/** Every built script lies one folder below the server's root. */
export const defaultEndpoint: string = new URL(path, import.meta.url).href;
