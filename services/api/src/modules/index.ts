// The one list of modules: what each adds to the schema, and what it stores. The schema is printed
// in the order of these imports.
import "../graphql/scalars.ts";
import "./configs/graphql.ts";
import "./configs/trial.graphql.ts";
import "./configs/config-change.graphql.ts";
import "./blueprints/graphql.ts";
import "./blueprints/mutations.graphql.ts";
import "./profiles/graphql.ts";
import "./profiles/mutations.graphql.ts";
import "./scopes/projects.graphql.ts";
import "./quotas/graphql.ts";
import "./switches/graphql.ts";
import "./scopes/lists.graphql.ts";
import "./scopes/tasks.graphql.ts";
import "./board/graphql.ts";
import "./overrides/graphql.ts";
import "./snippets/graphql.ts";
import "./runs/graphql.ts";
import "./runs/mutations.graphql.ts";
import "./run-stats/graphql.ts";
import "./models/graphql.ts";
import "./models/model-usage.graphql.ts";
import "./models/retired-models.graphql.ts";
import "./allowed-models/graphql.ts";
import "./prices/graphql.ts";
import "./icons/graphql.ts";
import "./history/graphql.ts";
import "./records/graphql.ts";
import "./documents/graphql.ts";
import "./documents/promotion.graphql.ts";
import "./proposals/graphql.ts";
import "./proposals/mutations.graphql.ts";
import "./reviews/graphql.ts";
import "./trials/graphql.ts";
import "./scopes/scope-events.graphql.ts";
import "./live-board/graphql.ts";
import "./tokens/graphql.ts";
import "./sign-in/graphql.ts";
import "./webhooks/graphql.ts";
import "./erasures/graphql.ts";
import { proposedChanges } from "../configs/proposed/table.ts";
import { builder } from "../graphql/builder.ts";
import { directives } from "../graphql/directives.ts";
import { Kinds } from "../log/kinds.ts";
import type { Contents } from "../log/store.ts";
import { blueprintKind } from "./blueprints/kind.ts";
import { heartbeats, replicas } from "./blueprints/table.ts";
import { lastApplied } from "./documents/table.ts";
import { erasureKind } from "./erasures/kind.ts";
import { listChangeKinds } from "./history/changes.graphql.ts";
import { replacementKind } from "./models/kind.ts";
import { overrideKind } from "./overrides/kind.ts";
import { priceKind } from "./prices/kind.ts";
import { profileKind } from "./profiles/kind.ts";
import { proposalKind } from "./proposals/kind.ts";
import { saveWithWrite } from "./proposals/save-with-write.ts";
import { proposalCounter } from "./proposals/table.ts";
import { chargeQuotas } from "./quotas/charge-quotas.ts";
import { projectUsage } from "./quotas/table.ts";
import { reviewRuleKind } from "./reviews/kind.ts";
import { reviewsMissing } from "./reviews/reviews-missing.ts";
import { runTotals, scoreTotals } from "./run-stats/table.ts";
import { runKind } from "./runs/kind.ts";
import { leases, looseSnapshots } from "./runs/table.ts";
import { listKind, projectKind, taskKind } from "./scopes/kind.ts";
import { sealingProgress } from "./secrets/table.ts";
import { signIns } from "./sign-in/table.ts";
import { snippetKind } from "./snippets/kind.ts";
import { switchKind } from "./switches/kind.ts";
import { tokenKind } from "./tokens/kind.ts";
import { endConflictingTrials } from "./trials/end-conflicting.ts";
import { trialKind } from "./trials/kind.ts";
import { trialResults } from "./trials/table.ts";
import { webhookKind } from "./webhooks/kind.ts";
import { attempts, deliveries, senderLease } from "./webhooks/table.ts";

/** A kind comes after those that its table points to. */
export const kinds = new Kinds(
  [
    blueprintKind,
    profileKind,
    projectKind,
    listKind,
    taskKind,
    overrideKind,
    switchKind,
    replacementKind,
    runKind,
    tokenKind,
    snippetKind,
    priceKind,
    webhookKind,
    erasureKind,
    proposalKind,
    trialKind,
    reviewRuleKind,
  ],
  { propose: saveWithWrite, reviewsMissing, endTrials: endConflictingTrials, meter: chargeQuotas },
);

export const contents: Contents = {
  kinds,
  unloggedTables: [
    heartbeats,
    replicas,
    leases,
    lastApplied,
    projectUsage,
    sealingProgress,
    signIns,
    runTotals,
    scoreTotals,
    looseSnapshots,
    deliveries,
    attempts,
    senderLease,
    proposedChanges,
    proposalCounter,
    trialResults,
  ],
};

listChangeKinds(kinds);

// Unsorted, as the order of LayerKind's values means something.
export const schema = builder.toSchema({ sortSchema: false, directives });
