import { Field, membersOf } from "@reins/settings/form";
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { canAdminister } from "../client/permissions.ts";
import type { Draft } from "../editing/draft.ts";
import type { LayerFields } from "../editing/layer-fields.ts";
import type { Problem } from "../editing/target.ts";
import { isWithin, keysOf, valueAt, withValueAt, type Pointer, type Tree } from "../editing/tree.ts";
import { mayLock, withLockControls } from "../locks/field-lock.ts";
import { holderName } from "../locks/holder-name.ts";
import type * as LockControls from "../locks/lock-controls.ts";
import type { ReinsSchemaForm } from "../elements/schema-form/schema-form.ts";
import type { FormProblem } from "../elements/schema-form/types.ts";
import { withMarks } from "../proposing/proposed-mark.ts";
import { onDemand, showNothing } from "../ui/on-demand.ts";
import { agentsOnOffer } from "./agent-choices.ts";
import type { AgentLayer } from "./agent-layer.ts";
import type { Editor } from "./editor.ts";
import { iconSearch } from "./icon-search.ts";
import { hideFromPage } from "./hide-from-page.ts";
import { keptForm } from "./kept-form.ts";
import { modelsIn } from "./models.ts";

export interface SettingsField {
  project: string | undefined;
  /** Where the record keeps this agent's values. */
  valuesPath: Pointer;
  layer: AgentLayer;
}

const withConflict = onDemand(() => import("./setting-conflict.ts"));

/** The form for an agent's settings. Each setting is saved, and can clash, on its own. */
export function settingsField(
  editor: Editor<LayerFields>,
  { project, valuesPath, layer }: SettingsField,
  schema: Tree,
): Node {
  const { view, draft, readonly } = editor;
  const inherited = [...layer.inherited.locks].flatMap(([path, holder]) =>
    isWithin(path, "/values") ? { path: path.slice("/values".length), holder } : [],
  );
  const own = (canAdminister(view) ? [] : draft.storedFields.locks).flatMap((path) =>
    isWithin(path, valuesPath) ? { path: path.slice(valuesPath.length), holder: "ADMIN" } : [],
  );
  /** What was stored before a further layer locked it is unused. The form doesn't get it, and edits keep it. */
  const withLocked = (fields: LayerFields, valueFor: (path: string) => unknown): Tree => {
    const whole = inherited.reduce(
      (tree, { path }) => withValueAt(tree, valuesPath + path, valueFor(valuesPath + path)),
      fields,
    );
    return { ...(valueAt(whole, valuesPath) as Tree | undefined) };
  };
  const settingLocks =
    ({ lockButton }: typeof LockControls): unknown =>
    (pointer: string) =>
      lockButton(editor, valuesPath + pointer, settingName(schema, keysOf(pointer)));
  const namesAgents = JSON.stringify(schema).includes('"widget":"agent"');
  const agents = namesAgents ? view.read(agentsOnOffer(project, view.language)).data : undefined;
  const models = view.read(modelsIn(project)).data;
  const onInput = (event: Event): void => {
    const { fields } = draft;
    const edited = withValueAt(fields, valuesPath, (event.currentTarget as ReinsSchemaForm).value);
    const values = withLocked(edited, (locked) => valueAt(fields, locked));
    const root = Field.root(schema, layer.inherited.values, values);
    draft.editSettings(
      valuesPath,
      values,
      schema,
      (path) => valuesPath + unionAround(root, path.slice(valuesPath.length)),
    );
  };

  const conflicts = draft.conflicts
    .filter((path) => isWithin(path, valuesPath))
    .map((path): FormProblem => {
      const content = withConflict(view, ({ settingConflict }) => settingConflict(editor, path as Pointer));
      return {
        path: path.slice(valuesPath.length),
        message: "",
        severity: "WARNING",
        content,
      };
    });

  const { subject } = draft.target;
  let marks: FormProblem[] = [];
  withMarks(view, subject, ({ settingMarks }) => (marks = settingMarks(view, subject, valuesPath)));

  const form = html`<reins-schema-form
    class="settings"
    exportparts="field, control, button, switch, lock, notice, proposed"
    ?readonly=${readonly}
    .schema=${guard([JSON.stringify(schema)], () => schema)}
    .value=${withLocked(draft.fields, () => undefined)}
    .locked=${[...inherited, ...own].map(({ path, holder }) => ({ path, by: holderName(view, holder) }))}
    .fieldActions=${mayLock(editor) ? withLockControls(view, settingLocks, showNothing) : undefined}
    .inherited=${layer.inherited.values}
    .problems=${[...conflicts, ...problemsOf(draft, valuesPath, layer), ...marks]}
    .models=${models?.known}
    .allowedModels=${models?.allowed}
    .agents=${agents && [...agents].map(([key, { name }]) => ({ key, name }))}
    .searchIcons=${iconSearch(view)}
    @reins-change=${hideFromPage}
    @reins-pending=${view.update}
    @input=${onInput}
    @change=${() => draft.finish()}
    @focusout=${() => draft.finish()}
  ></reins-schema-form>`;
  return keptForm(draft, valuesPath, form);
}

/** A union's members only make sense with its branch, so it is edited as a whole. Other paths stay as they are. */
function unionAround(root: Field, pointer: string): string {
  let field = root;
  for (const key of keysOf(pointer)) {
    const members = membersOf(field);
    if (field.variants.length > 1 || members.tags.length > 0) break;
    field = members.at(key);
  }
  return field.path;
}

function problemsOf<Fields extends object>(
  draft: Draft<Fields>,
  valuesPath: Pointer,
  layer: AgentLayer,
): FormProblem[] {
  const within = (problems: Problem[], outer: string, warnings: RegExp): FormProblem[] =>
    problems.flatMap(({ code, message, path }) =>
      path && isWithin(path, outer)
        ? {
            path: path.slice(outer.length),
            message,
            severity: warnings.test(code) ? "WARNING" : "ERROR",
          }
        : [],
    );
  // A nearer layer may still supply what is missing, and a model that was stored before a limit goes on working.
  const stored = within(layer.problems, "/values", /MISSING|STALE|MODEL_NOT_ALLOWED/).filter(
    ({ path }) => !draft.isEdited(valuesPath + path),
  );
  return [...within(draft.problems, valuesPath, /MISSING|STALE/), ...stored];
}

function settingName(schema: Tree, keys: string[]): string {
  let node: unknown = schema;
  const titles = keys.map((key) => {
    node = (node as { properties?: Tree } | undefined)?.properties?.[key];
    const title = (node as Tree | undefined)?.title;
    return typeof title === "string" ? title : key;
  });
  return titles.join(" › ");
}
