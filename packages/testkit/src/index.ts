export { hasShared, sharedPath } from "./paths.ts";
