// Pinned: version 1.6.0 crashes Node.js 20 as it loads.
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on an open file. False when someone else holds it. */
  export function tryLock(descriptor: number): boolean;
}
