import { builder } from "../graphql/builder.ts";
import "../graphql/scalars.ts";
import "../modules/configs/graphql.ts";
import "../modules/configs/config-change.graphql.ts";
import "../modules/blueprints/graphql.ts";
import "../modules/blueprints/mutations.graphql.ts";
import "../modules/profiles/graphql.ts";
import "../modules/profiles/mutations.graphql.ts";
import "../modules/scopes/projects.graphql.ts";
import "../modules/switches/graphql.ts";
import "../modules/scopes/lists.graphql.ts";
import "../modules/scopes/tasks.graphql.ts";
import "../modules/overrides/graphql.ts";
import "../modules/runs/graphql.ts";
import "../modules/models/graphql.ts";
import "../modules/models/model-usage.graphql.ts";
import "../modules/icons/graphql.ts";
import "../modules/history/changes.graphql.ts";
import "../modules/history/graphql.ts";
import "../modules/documents/graphql.ts";
import "../modules/scopes/scope-events.graphql.ts";
import "../modules/tokens/graphql.ts";

// Unsorted, as the order of LayerKind's values means something.
export const schema = builder.toSchema({ sortSchema: false });
