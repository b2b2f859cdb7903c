import { readFileSync } from "node:fs";
import { hasShared, sharedPath } from "@reins/testkit";
import {
  buildSchema,
  findBreakingChanges,
  GraphQLSchema,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isObjectType,
  isSpecifiedScalarType,
  Kind,
  parse,
  print,
  printSchema,
  validateSchema,
  visit,
} from "graphql";
import { describe, expect, it } from "vitest";
import { directives } from "../graphql/directives.ts";
import { schema } from "../modules/index.ts";

/** Every type, field, argument and enum value, by its schema coordinate. */
function elementsOf(subject) {
  const elements = new Map();
  for (const type of Object.values(subject.getTypeMap())) {
    if (type.name.startsWith("__") || isSpecifiedScalarType(type)) continue;
    elements.set(type.name, type);
    if (isEnumType(type)) for (const value of type.getValues()) elements.set(`${type}.${value.name}`, value);
    if (!isObjectType(type) && !isInterfaceType(type) && !isInputObjectType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      elements.set(`${type}.${field.name}`, field);
      for (const arg of field.args ?? []) elements.set(`${type}.${field.name}(${arg.name}:)`, arg);
    }
  }
  return elements;
}

/** What a program written against the contract would trip over. */
function incompatibilities(contract, built) {
  // The contract declares no directive, so it would get graphql-js's.
  const breaks = findBreakingChanges(new GraphQLSchema({ ...contract.toConfig(), directives }), built);
  const ours = elementsOf(built);
  const defaults = [...elementsOf(contract)]
    .filter(([name, element]) => ours.has(name) && ours.get(name).defaultValue !== element.defaultValue)
    .map(([name]) => `${name} has another default.`);
  return [...breaks.map((change) => change.description), ...defaults];
}

describe("the schema", () => {
  it("is valid, and is the one in @reins/schema", () => {
    expect(validateSchema(schema)).toEqual([]);
    const published = readFileSync(
      new URL("../../../../packages/schema/schema.graphql", import.meta.url),
      "utf8",
    );
    expect(published).toBe(`${printSchema(schema)}\n`);
  });

  // A variable of 1e999 reaches these as Infinity, so each needs a check of its own, and a test of it.
  it("takes a Float only where one that isn't finite is refused", () => {
    const inputs = Object.values(schema.getTypeMap()).flatMap((type) => {
      if (isInputObjectType(type))
        return Object.values(type.getFields()).map((it) => [`${type}.${it.name}`, it]);
      const fields = isObjectType(type) ? Object.values(type.getFields()) : [];
      return fields.flatMap(({ name, args }) => args.map((it) => [`${type}.${name}(${it.name}:)`, it]));
    });
    expect(inputs.flatMap(([name, { type }]) => (/\bFloat\b/.test(String(type)) ? name : [])).sort()).toEqual(
      [
        "GuardInput.tolerance",
        "ModelPriceInput.cachedInput",
        "ModelPriceInput.input",
        "ModelPriceInput.output",
        "ScoreInput.value",
        "SetTrialInput.percent",
        "UsageInput.cost",
      ],
    );
  });

  it("describes every type, field, argument and enum value", () => {
    const elements = [...elementsOf(schema)];
    expect(elements.length).toBeGreaterThan(400);
    expect(elements.filter(([, element]) => !element.description?.trim()).map(([name]) => name)).toEqual([]);
  });
});

describe.skipIf(!hasShared)("the schema against the contract", () => {
  const source = () => readFileSync(sharedPath("design/contract.graphql"), "utf8");

  it("has all of it, and breaks none of it", () => {
    const built = elementsOf(schema);
    expect([...elementsOf(buildSchema(source())).keys()].filter((name) => !built.has(name))).toEqual([]);
    expect(incompatibilities(buildSchema(source()), schema)).toEqual([]);
  });

  it("would be caught returning null where the contract promises a value", () => {
    const stricter = visit(parse(source()), {
      FieldDefinition: (field) =>
        field.name.value === "basePrompt"
          ? { ...field, type: { kind: Kind.NON_NULL_TYPE, type: field.type } }
          : undefined,
    });
    expect(incompatibilities(buildSchema(print(stricter)), schema)).toEqual([
      "EffectiveConfig.basePrompt changed type from String! to String.",
    ]);
  });

  const withAdditions = () =>
    buildSchema(source() + readFileSync(sharedPath("design/additions.graphql"), "utf8"));

  it("gives each addition that it has the type that the design promises", () => {
    const unbuilt = /was removed|no longer implements/;
    expect(incompatibilities(withAdditions(), schema).filter((it) => !unbuilt.test(it))).toEqual([]);
  });

  it("adds only what is meant to be added, so that a misspelt name can't pass as new", () => {
    const promised = elementsOf(withAdditions());
    expect([...elementsOf(schema).keys()].filter((name) => !promised.has(name)).sort()).toEqual([
      "Actor.kind",
      "ActorKind",
      "ActorKind.ADMIN_TOKEN",
      "ActorKind.PERSON",
      "ActorKind.SERVER",
      "ActorKind.SIGNED_IN",
      "ActorKind.TOKEN",
      "AgentOrigin",
      "AgentOrigin.BUILT_IN",
      "AgentOrigin.CATALOG",
      "AgentOrigin.PUSH",
      "AgentOrigin.WORKER",
      "ApplyConfigInput.blueprints",
      "ApplyConfigInput.oneOff",
      "ApplyConfigInput.propose",
      "ApplyConfigInput.replaceChanges",
      "Blueprint.differences",
      "Blueprint.differences(from:)",
      "Blueprint.versionNumber",
      "BulkPayload.proposal",
      "Change.model",
      "Change.proposal",
      "Change.versions",
      "Change.webhookKey",
      "ChangeCount",
      "ChangeCount.created",
      "ChangeCount.deleted",
      "ChangeCount.kind",
      "ChangeCount.projectKey",
      "ChangeCount.updated",
      "Commit.actorKind",
      "Commit.counts",
      "ConfigChange",
      "ConfigChange.commit",
      "ConfigChange.differences",
      "ConfigChange.next",
      "ConfigChange.previous",
      "ConflictSide",
      "ConflictSide.LIVE",
      "ConflictSide.PROPOSED",
      "CreateTokenInput.keepReplaced",
      "DeleteWebhookInput.expectedRevision",
      "Difference.setToNull",
      "DifferenceSide",
      "DifferenceSide.AFTER",
      "DifferenceSide.BEFORE",
      "DuplicateProfileInput",
      "DuplicateProfileInput.blueprint",
      "DuplicateProfileInput.dryRun",
      "DuplicateProfileInput.expectedGlobalRevision",
      "DuplicateProfileInput.expectedRevision",
      "DuplicateProfileInput.key",
      "DuplicateProfileInput.name",
      "DuplicateProfileInput.newKey",
      "DuplicateProfileInput.note",
      "DuplicateProfileInput.project",
      "DuplicateProfileInput.proposal",
      "EffectiveConfig.needsHooks",
      "EffectiveConfig.permissionMode",
      "ErasePayload.done",
      "EraseProjectInput.note",
      "EraseSubjectInput.note",
      "Erasure",
      "Erasure.changes",
      "Erasure.done",
      "Erasure.erasedAt",
      "Erasure.erasedBy",
      "Erasure.kind",
      "Erasure.projectKey",
      "Erasure.revision",
      "Erasure.runs",
      "ErasureConnection",
      "ErasureConnection.edges",
      "ErasureConnection.nodes",
      "ErasureConnection.pageInfo",
      "ErasureConnection.totalCount",
      "ErasureEdge",
      "ErasureEdge.cursor",
      "ErasureEdge.node",
      "ErasureKind",
      "ErasureKind.PROJECT",
      "ErasureKind.SUBJECT",
      "Impact.changedProjects",
      "Impact.changedTasks",
      "Impact.shieldedTasks",
      "Message.segments",
      "MetricComparison.controlUnits",
      "MetricComparison.higherIsBetter",
      "MetricComparison.noBounds",
      "MetricComparison.tolerance",
      "MetricComparison.trialUnits",
      "Model.priceRevision",
      "Model.priceSource",
      "ModelUsage.replacementRevision",
      "Mutation.duplicateProfile",
      "Mutation.duplicateProfile(input:)",
      "Mutation.settleConflict",
      "Mutation.settleConflict(input:)",
      "Mutation.signOut",
      "Mutation.signOut(input:)",
      "Mutation.withdrawChange",
      "Mutation.withdrawChange(input:)",
      "NoBoundsReason",
      "NoBoundsReason.NO_CONTROL",
      "NoBoundsReason.NO_VALUES",
      "NoBoundsReason.NO_VARIATION",
      "NoBoundsReason.TOO_FEW_UNITS",
      "OwnLayer",
      "OwnLayer.beneath",
      "OwnLayer.key",
      "OwnLayer.profile",
      "PriceSource",
      "PriceSource.LITELLM",
      "PriceSource.REINS",
      "Problem.retryAfter",
      "Profile.adapts",
      "Profile.blueprintVersionNumber",
      "Project.allowedModels",
      "Project.lists(search:)",
      "Project.storage",
      "Project.tasks(keys:)",
      "Project.tasks(search:)",
      "ProjectAgent.ownLayer",
      "ProjectStorage",
      "ProjectStorage.allowedBytes",
      "ProjectStorage.quotaMb",
      "ProjectStorage.usedBytes",
      "Promotion",
      "Promotion.agents",
      "Promotion.databaseId",
      "Promotion.document",
      "Promotion.files",
      "Promotion.files(except:)",
      "Promotion.revision",
      "PromotionAgent",
      "PromotionAgent.key",
      "PromotionAgent.origin",
      "PromotionAgent.removed",
      "PromotionAgent.version",
      "PromptSegment.isProjectText",
      "PromptSegment.proposal",
      "Proposal.actions",
      "Proposal.approvalRefusal",
      "Proposal.editedIn",
      "Proposal.key",
      "Proposal.updatedAt",
      "ProposalAction",
      "ProposalAction.APPROVE",
      "ProposalAction.CLOSE",
      "ProposalAction.COMMENT",
      "ProposalAction.EDIT",
      "ProposalAction.FORCE",
      "ProposalAction.RELEASE",
      "ProposalAction.REQUEST_CHANGES",
      "ProposalAction.STOP",
      "ProposalAction.TRY",
      "ProposalConnection.edges",
      "ProposalEdge",
      "ProposalEdge.cursor",
      "ProposalEdge.node",
      "ProposalPayload.impact",
      "ProposeInput",
      "ProposeInput.description",
      "ProposeInput.key",
      "ProposeInput.project",
      "ProposeInput.title",
      "ProposedFields",
      "ProposedFields.change",
      "ProposedFields.paths",
      "ProposedFields.proposal",
      "Query.commit(blueprint:)",
      "Query.commit(defaultKinds:)",
      "Query.commit(kinds:)",
      "Query.commit(list:)",
      "Query.commit(project:)",
      "Query.commit(task:)",
      "Query.configChange",
      "Query.configChange(asOf:)",
      "Query.configChange(blueprint:)",
      "Query.configChange(list:)",
      "Query.configChange(profile:)",
      "Query.configChange(project:)",
      "Query.configChange(task:)",
      "Query.effectiveConfig(proposal:)",
      "Query.effectiveConfig(subject:)",
      "Query.effectiveConfig(useDefaultProfile:)",
      "Query.erasures",
      "Query.erasures(after:)",
      "Query.erasures(first:)",
      "Query.exportConfig(withoutTasks:)",
      "Query.history(actor:)",
      "Query.history(actorId:)",
      "Query.history(configOnly:)",
      "Query.history(includeInherited:)",
      "Query.history(revision:)",
      "Query.history(search:)",
      "Query.history(since:)",
      "Query.history(snippet:)",
      "Query.history(until:)",
      "Query.models(project:)",
      "Query.pricedModels",
      "Query.profiles(distinct:)",
      "Query.profiles(globalOnly:)",
      "Query.promotion",
      "Query.promotion(projects:)",
      "Query.proposals(key:)",
      "Query.proposedFields",
      "Query.proposedFields(blueprint:)",
      "Query.proposedFields(first:)",
      "Query.proposedFields(list:)",
      "Query.proposedFields(profile:)",
      "Query.proposedFields(project:)",
      "Query.proposedFields(snippet:)",
      "Query.retiredModels",
      "Query.runRetentionDays",
      "Query.runStats(blueprintVersion:)",
      "Query.runStats(model:)",
      "Query.runStats(orderBy:)",
      "Query.runs(arm:)",
      "Query.runs(blueprintVersion:)",
      "Query.runs(failed:)",
      "Query.runs(idempotencyKey:)",
      "Query.runs(model:)",
      "Query.runs(proposal:)",
      "Query.runs(subject:)",
      "Query.snippets(overridable:)",
      "Query.tokens(person:)",
      "Query.tokens(project:)",
      "Query.tokens(role:)",
      "Query.tokens(search:)",
      "Query.tokens(state:)",
      "RecordRunsInput.note",
      "ReplaceModelInput.expectedRevision",
      "ResolvedAgent.blueprintVersionNumber",
      "RetiredModel",
      "RetiredModel.name",
      "RetiredModel.replacedBy",
      "Review.counts",
      "Run.arm",
      "Run.blueprintKey",
      "Run.blueprintVersionNumber",
      "Run.idempotencyKey",
      "Run.model",
      "Run.proposal",
      "RunStats.blueprintVersionNumber",
      "RunStatsOrder",
      "RunStatsOrder.COST",
      "RunStatsOrder.FAILED",
      "RunStatsOrder.RUNS",
      "SaveProfileInput.expectedDefaultRevision",
      "SaveProfileInput.expectedGlobalRevision",
      "SaveProjectInput.quotaMb",
      "SaveProposalInput.key",
      "SaveProposalInput.note",
      "SaveTaskInput.dryRun",
      "SaveWebhookInput.expectedRevision",
      "ScoreRunInput.note",
      "SetModelPriceInput.expectedRevision",
      "SetTrialInput.expectedRevision",
      "SettleConflictInput",
      "SettleConflictInput.expectedRevision",
      "SettleConflictInput.keep",
      "SettleConflictInput.key",
      "SettleConflictInput.kind",
      "SettleConflictInput.note",
      "SettleConflictInput.path",
      "SettleConflictInput.proposal",
      "SignOutInput",
      "SignOutInput.everywhere",
      "SignOutPayload",
      "SignOutPayload.errors",
      "SignOutPayload.revision",
      "SignOutPayload.revoked",
      "SignOutPayload.warnings",
      "Snippet.updatedAt",
      "Snippet.usedByCount",
      "SnippetConnection.edges",
      "SnippetEdge",
      "SnippetEdge.cursor",
      "SnippetEdge.node",
      "StoredRecord.revision",
      "Subscription.effectiveConfig(proposal:)",
      "Subscription.effectiveConfig(subject:)",
      "Subscription.effectiveConfig(useDefaultProfile:)",
      "Subscription.listUpdated(after:)",
      "Subscription.taskUpdated(after:)",
      "TaskConfigsEvent.first",
      "TaskPayload.impact",
      "Token.actor",
      "TokenState",
      "TokenState.ACTIVE",
      "TokenState.EXPIRED",
      "TokenState.REVOKED",
      "Trial.outdated",
      "Trial.pausedGuards",
      "Viewer.person",
      "Webhook.failingSince",
      "Webhook.nextAttemptAt",
      "Webhook.offReason",
      "Webhook.projectIsGone",
      "Webhook.revision",
      "WebhookAttempt.durationMs",
      "WebhookAttempt.isTest",
      "WebhookPayload.attempt",
      "WithdrawChangeInput",
      "WithdrawChangeInput.expectedRevision",
      "WithdrawChangeInput.key",
      "WithdrawChangeInput.kind",
      "WithdrawChangeInput.note",
      "WithdrawChangeInput.proposal",
    ]);
  });

  it("orders the layers as the contract does", () => {
    const order = (subject) =>
      subject
        .getType("LayerKind")
        .getValues()
        .map((value) => value.name);
    expect(order(schema)).toEqual(order(buildSchema(source())));
  });
});
