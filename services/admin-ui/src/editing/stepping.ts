import type { Draft } from "./draft.ts";
import { focusedControl } from "./focus.ts";

/** Longer than the gap between two presses of someone who is on the way to a value. */
const PAUSE_MS = 600;

/** The key that is being handled just now. */
let pressed: string | undefined;

addEventListener(
  "keydown",
  ({ key }) => {
    pressed = key;
    // The change that a key causes comes before any timer.
    setTimeout(() => (pressed = undefined));
  },
  { capture: true },
);

/** Whether the change that is being handled came from a key that moves on, and not from one that confirms. */
export function isStep(): boolean {
  return !!pressed && !["Enter", "Tab", " "].includes(pressed);
}

/**
 * Keys change a closed menu, a slider or a radio group at each step, and only the last one is meant. A menu's
 * choice waits for Enter or for the focus to leave, as people stop to read an entry. Others wait for a pause.
 */
export function holdBackSteps<Fields extends object>(draft: Draft<Fields>): void {
  const control = focusedControl();
  if (!control || !isStep()) return;
  if (!control.matches("select"))
    return /^(Arrow|Page|Home|End)/.test(pressed ?? "") ? draft.holdBack(PAUSE_MS) : undefined;

  draft.holdBack();
  control.onblur = () => draft.blur();
  control.onkeydown = ({ key }) => (key === "Enter" ? draft.blur() : undefined);
}
