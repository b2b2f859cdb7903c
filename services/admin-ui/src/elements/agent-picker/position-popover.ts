const MARGIN = 8;
const GAP = 4;
const WIDTH = 380;
const HEIGHT = 420;

/** Puts a popover beneath its button, or above it where there is more room. Styles set by script pass any policy. */
export function positionPopover(popover: HTMLElement, button: HTMLElement): void {
  const { clientWidth } = document.documentElement;
  const box = button.getBoundingClientRect();
  const width = Math.min(Math.max(box.width, WIDTH), clientWidth - 2 * MARGIN);
  const below = innerHeight - box.bottom;
  const upwards = below < HEIGHT && box.top > below;
  Object.assign(popover.style, {
    width: `${width}px`,
    left: `${Math.max(MARGIN, Math.min(box.left, clientWidth - MARGIN - width))}px`,
    top: upwards ? "auto" : `${box.bottom + GAP}px`,
    bottom: upwards ? `${innerHeight - box.top + GAP}px` : "auto",
    maxHeight: `${Math.min(HEIGHT, (upwards ? box.top : below) - GAP - MARGIN)}px`,
  });
}
