import {
  LAYER_KINDS,
  type Candidate,
  type Layer,
  type LayerKind,
  type Origin,
} from "../../core/cascade/types.ts";
import { builder } from "../../graphql/builder.ts";
import { Commit } from "../history/changes.graphql.ts";
import type { ValueHistory } from "./set-in.ts";

type WithHistory<Value> = Value & { history: ValueHistory };

export const SET_IN =
  "The commit that gave this layer this value. For a blueprint, the commit that first stored the version in use. Null for the request, and for a proposal's value.";

const LAYER_DESCRIPTIONS: Record<LayerKind, string> = {
  SCHEMA_DEFAULT: "The defaults in the agent's settings schema.",
  GLOBAL: "The global override.",
  PROJECT: "The project's override.",
  BLUEPRINT: "The agent's own definition.",
  GLOBAL_PROFILE: "A global profile of the agent.",
  PROJECT_PROFILE: "The project's profile of the agent.",
  LIST: "The list's override.",
  TASK: "The task's override.",
  REQUEST: "The request's own `blueprint` and `profile`.",
  MODEL_REPLACEMENT: "A retired model giving way to its replacement. Its key is the retired model.",
};

export const LayerKindRef = builder.enumType("LayerKind", {
  description:
    "The layers of the cascade, from the furthest to the nearest. The nearest that sets a field wins.",
  values: Object.fromEntries(
    LAYER_KINDS.map((value) => [value, { value, description: LAYER_DESCRIPTIONS[value] }]),
  ),
});

export const LayerRef = builder.objectRef<Layer>("Layer").implement({
  description: "One layer of the cascade.",
  fields: (t) => ({
    kind: t.expose("kind", { type: LayerKindRef, description: "Which layer." }),
    key: t.exposeID("key", {
      nullable: true,
      description: "The key of its project, blueprint, profile, list or task, or the retired model.",
    }),
    revision: t.expose("revision", {
      type: "Revision",
      description:
        "The commit that last wrote any of it. 0 for the request. `setIn` names the one that set a value.",
    }),
  }),
});

const CandidateRef = builder.objectRef<WithHistory<Candidate & { path: string }>>("Candidate").implement({
  description: "What one layer sets for a path.",
  fields: (t) => ({
    layer: t.expose("layer", { type: LayerRef, description: "The layer." }),
    value: t.expose("value", {
      type: "JSON",
      nullable: true,
      description: "As stored. For `/agent`, an object with `blueprintKey` and `profileKey`.",
    }),
    setIn: t.field({
      type: Commit,
      nullable: true,
      description: SET_IN,
      resolve: ({ history, layer, path, proposal }) => (proposal ? null : history.setIn(layer, path)),
    }),
    proposal: t.exposeInt("proposal", { nullable: true, description: "Set when the value is a proposal's." }),
    used: t.exposeBoolean("used", {
      description: "False when a nearer layer, or a further layer's lock, hides it.",
    }),
    locked: t.exposeBoolean("locked", {
      description: "True when this layer's lock on the path is in force.",
    }),
  }),
});

export const OriginRef = builder.objectRef<WithHistory<Origin>>("Origin").implement({
  description: "Where one value came from, and what it hides.",
  fields: (t) => ({
    path: t.exposeString("path", {
      description:
        "`/agent`, `/model`, `/fallbackModels`, `/instructions`, a parameter as `/parameters/<name>` or `/parameters/providerOptions/<provider>/<option>`, or a setting as `/values/…`.",
    }),
    candidates: t.field({
      type: [CandidateRef],
      description: "Every layer that sets this path, nearest first.",
      resolve: ({ candidates, path, history }) => candidates.map((it) => ({ ...it, path, history })),
    }),
  }),
});
