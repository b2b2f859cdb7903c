import { executionAsyncResource } from "node:async_hooks";

const kept: object[] = [];

/**
 * Holds one of `process.nextTick`'s queue entries for good. Once V8 has collected them all, it forgets their shape,
 * and every later tick takes five times as long. Each HTTP request makes several.
 */
export function keepTicksFast(): void {
  process.nextTick(() => kept.push(executionAsyncResource()));
}
