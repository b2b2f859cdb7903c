import { badInput, overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";

/** For a cost or a price. The limit keeps every sum of them finite. */
export function checkDollars(dollars: number | null | undefined, path: string): void {
  if (dollars == null) return;
  if (!Number.isFinite(dollars)) throw badInput(path, "must be a finite number.");
  if (dollars < 0) throw badInput(path, "can't be negative.");
  if (dollars > LIMITS.dollars) throw overLimit(path, `${LIMITS.dollars.toLocaleString("en")} US dollars`);
}
