/** By lower-case locale, then by the message's key. */
export const addedMessages = new Map<string, Record<string, string>>();

export const messageListeners = new Set<() => void>();

/**
 * Adds a language, or rewords messages of one that is built in. A message that a locale lacks comes from its
 * language, and then from English.
 */
export function addMessages(locale: string, messages: Record<string, string>): void {
  const tag = new Intl.Locale(locale).baseName.toLowerCase();
  addedMessages.set(tag, { ...addedMessages.get(tag), ...messages });
  for (const listener of messageListeners) listener();
}
