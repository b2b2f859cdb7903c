export interface WarningSetup {
  /** Hears of whatever is set and can't be passed on. By default it is a process warning, once for each message. */
  onWarning?: (message: string) => void;
}

const warned = new Set<string>();

export function warn({ onWarning }: WarningSetup, code: string, message: string): void {
  if (onWarning) return onWarning(message);
  if (!warned.has(message)) process.emitWarning(message, { code });
  warned.add(message);
}

/** Reports the fields that are set and that the target has no place for, if there are any. */
export function reportLacking(
  { agent }: { agent: { blueprintKey: string } | null },
  setup: WarningSetup,
  target: string,
  fields: readonly string[],
): void {
  if (fields.length === 0) return;
  const owner = agent ? `agent "${agent.blueprintKey}"` : "this configuration";
  const advice = fields.flatMap((field) => ADVICE.get(field) ?? []).join("");
  warn(
    setup,
    "REINS_NOT_PASSED_ON",
    `Not passed on to ${target}, of ${owner}: ${fields.join(", ")}.${advice}`,
  );
}

const ADVICE = new Map([["fallbackModels", " To try the fallback models, call through withFallbacks()."]]);
