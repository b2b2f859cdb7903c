import type { Widget } from "../control.ts";
import { isNumber, numberBox } from "../inputs/numbers.ts";

export const number: Widget = {
  fits: isNumber,
  input: (control) => numberBox(control),
};
