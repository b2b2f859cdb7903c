interface Added {
  /** By lower-case locale, then by the message's key. */
  addedMessages: Map<string, Record<string, string>>;
  messageListeners: Set<() => void>;
}

// Of two copies of the bundle, a host may call the one whose elements weren't defined.
const page = globalThis as Record<symbol, Added | undefined>;

export const { addedMessages, messageListeners }: Added = (page[Symbol.for("reins-messages")] ??= {
  addedMessages: new Map(),
  messageListeners: new Set(),
});

/**
 * Adds a language, or rewords messages of one that is built in. A message that a locale lacks comes from its
 * language, and then from English.
 */
export function addMessages(locale: string, messages: Record<string, string>): void {
  const tag = new Intl.Locale(locale).baseName.toLowerCase();
  addedMessages.set(tag, { ...addedMessages.get(tag), ...messages });
  for (const listener of messageListeners) listener();
}
