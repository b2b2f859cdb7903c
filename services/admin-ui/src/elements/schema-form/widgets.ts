import type { Control, Widget } from "./control.ts";
import { chips } from "./widgets/chips.ts";
import { color } from "./widgets/color.ts";
import { date } from "./widgets/date.ts";
import { duration } from "./widgets/duration.ts";
import { group, localizedText } from "./widgets/group.ts";
import { icon } from "./widgets/icon.ts";
import { json } from "./widgets/json.ts";
import { list } from "./widgets/list.ts";
import { multiselect } from "./widgets/multiselect.ts";
import { number } from "./widgets/number.ts";
import { radio } from "./widgets/radio.ts";
import { secret } from "./widgets/secret.ts";
import { agent, model, select } from "./widgets/select.ts";
import { slider } from "./widgets/slider.ts";
import { text, textarea } from "./widgets/text.ts";
import { checkbox, onOffSwitch } from "./widgets/toggle.ts";
import { constant } from "./widgets/variants.ts";

/** By the name that `x-ui.widget` gives. Without a hint, the first that fits serves. */
const WIDGETS: Record<string, Widget> = {
  constant,
  select,
  radio,
  switch: onOffSwitch,
  checkbox,
  slider,
  duration,
  number,
  model,
  agent,
  icon,
  color,
  date,
  textarea,
  text,
  multiselect,
  chips,
  list,
  localized: localizedText,
  group,
  json,
};

export function widgetFor({ field, form }: Control): Widget {
  // No hint can make a secret readable.
  if (field.secret) return secret;
  const fitting = Object.entries(WIDGETS).filter(([, widget]) => widget.fits(field, form));
  const asked = fitting.find(([name]) => name === field.hint("widget"));
  return (asked ?? fitting.find(([, widget]) => widget.isDefaultFor?.(field) ?? true))?.[1] ?? json;
}
