/**
 * To a host's single-key shortcuts, a key pressed in a shadow root seems to come from the element around it,
 * not from a field. Escape, Tab and chords still pass, for the host's dialogs and commands.
 */
export function keepTypingInside(root: EventTarget): void {
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, stopTyping);
}

function stopTyping(event: Event): void {
  if (!(event instanceof KeyboardEvent) || !(event.target instanceof Element)) return;
  const isCommand = event.ctrlKey || event.metaKey || event.key === "Escape" || event.key === "Tab";
  if (!isCommand && event.target.matches("input, select, textarea, [role=combobox]")) event.stopPropagation();
}
