/** A text, or its translations by locale. */
export type LocalizedText = string | Record<string, string>;

/** Shows a field only while a sibling has a certain value. */
export type Visibility = { field: string; equals: unknown } | { field: string; in: unknown[] };

export interface FieldOptions {
  label?: LocalizedText;
  help?: LocalizedText;
  placeholder?: string;
  /** A hidden field keeps its value, so make it optional or give it a default. */
  visibleWhen?: Visibility;
  /** The name that the field had before. Values stored under it still count. */
  renamedFrom?: string;
}

export interface NumberOptions extends FieldOptions {
  step?: number;
  unit?: string;
}

export interface ModelOptions extends FieldOptions {
  /** Offers only the models of this mode. */
  mode?: "chat" | "embedding" | "rerank" | (string & {});
}

/** JSON Schema keywords, for Zod's `.meta()`. */
export type Hints = Record<string, unknown>;

function hints({ renamedFrom, ...form }: FieldOptions & { widget?: string }): Hints {
  return {
    ...(Object.keys(form).length > 0 && { "x-ui": form }),
    ...(renamedFrom !== undefined && { "x-renamed-from": renamedFrom }),
  };
}

function widget<Options extends FieldOptions = FieldOptions>(name: string): (options?: Options) => Hints {
  return (options) => hints({ widget: name, ...options });
}

/** Hints for a setting's form field: `z.number().meta(ui.slider({ step: 0.05 }))`. */
export const ui = {
  /** Keeps the control that suits the field's type. */
  field: (options: NumberOptions): Hints => hints(options),
  /** Stored encrypted, and read in plain text only by workers. */
  secret: (options: FieldOptions = {}): Hints => ({ writeOnly: true, ...hints(options) }),
  text: widget("text"),
  textarea: widget("textarea"),
  number: widget<NumberOptions>("number"),
  slider: widget<NumberOptions>("slider"),
  /** Milliseconds, shown in minutes and hours. */
  duration: widget<NumberOptions>("duration"),
  checkbox: widget("checkbox"),
  switch: widget("switch"),
  select: widget("select"),
  radio: widget("radio"),
  multiselect: widget("multiselect"),
  /** A list of free texts. */
  chips: widget("chips"),
  date: widget("date"),
  color: widget("color"),
  /** The name of a Lucide icon. */
  icon: widget("icon"),
  /** One of the models on offer. */
  model: widget<ModelOptions>("model"),
  /** The key of another agent. */
  agent: widget("agent"),
  /** A map of locale to text. */
  localized: widget("localized"),
};
