/** Tells the CSS where a column is. Assign it to `style` as a property, which a strict policy allows. */
export function placedAt(column: number, count: number): string {
  return `--start: ${(100 * column) / count}%; --width: ${100 / count}%`;
}

/** Lets the arrow keys, Home and End move among a toolbar's items, of which only one is a tab stop. */
export function moveFocus(event: KeyboardEvent, itemSelector: string): void {
  // With Alt or ⌘, an arrow goes back or forward in the browser.
  if (event.altKey || event.metaKey) return;
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(itemSelector)];
  const current = items.findIndex((item) => item.parentElement?.contains(event.target as Node));
  const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: items.length - 1 }[
    event.key
  ];
  if (wanted === undefined) return;
  event.preventDefault();
  items[wanted]?.focus();
}
