import { builder } from "./builder.ts";
import "./scalars.ts";
import "./effective-config.ts";
import "./config-change.ts";
import "./blueprints.ts";
import "./blueprint-mutations.ts";
import "./profiles.ts";
import "./profile-mutations.ts";
import "./projects.ts";
import "./project-agents.ts";
import "./lists.ts";
import "./tasks.ts";
import "./overrides.ts";
import "./runs.ts";
import "./models.ts";
import "./model-usage.ts";
import "./icons.ts";
import "./changes.ts";
import "./history.ts";
import "./config-document.ts";
import "./scope-events.ts";
import "./tokens.ts";

// Unsorted, as the order of LayerKind's values means something.
export const schema = builder.toSchema({ sortSchema: false });
