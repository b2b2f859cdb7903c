export interface Question {
  about: string;
  query: string;
  /** In place of the admin's. */
  token?: string;
}

const CONFIG = `hash enabled model systemPrompt tools values workingDir
  agent { blueprintKey blueprintVersion profileKey }`;
const ORIGINS = "origins { path candidates { value used locked layer { kind key revision } } }";
const OVERRIDE = "{ agent { blueprintKey profileKey } model instructions values locks revision }";
const TASK = `project: "shop", task: "t1", variables: { product: "tea" }`;
const REQUEST = "templateHash parameters fallbackModels outputSchema messages { role content }";
const STATS = "runs failed medianMs inputTokens outputTokens cost scores { name count mean }";
const REVISIONS_BACK = 12;

/** What is asked of the data set. No answer may depend on the time, or on the wording of a message. */
export function questions(tokens: { working: string; revoked: string }, shopRevision: number): Question[] {
  const past = Array.from({ length: REVISIONS_BACK }, (_, back) => shopRevision - back).map(
    (revision) => `at${revision}: effectiveConfig(${TASK}, asOf: ${revision}) { hash model }`,
  );
  return [
    { about: "a task's config", query: `{ effectiveConfig(${TASK}) { ${CONFIG} ${ORIGINS} } }` },
    { about: "a project's config", query: `{ effectiveConfig(project: "shop") { ${CONFIG} } }` },
    { about: "the past", query: `{ ${past.join(" ")} }` },
    {
      about: "a token and a secret",
      token: tokens.working,
      query: `{ viewer { name role projects } effectiveConfig(${TASK}) { valuesWithSecrets } }`,
    },
    { about: "a revoked token", token: tokens.revoked, query: "{ viewer { name } }" },
    {
      about: "the tokens",
      query: "{ tokens { nodes { id name role person actor { id kind } createdAt revokedAt } } }",
    },
    {
      about: "blueprints and profiles",
      query: `{
        blueprints { nodes { id version versions { version } source name(locale: "de") prompt settingsSchema online steps { name } } }
        profiles { nodes { id key isDefault blueprintVersion instructions values revision } }
      }`,
    },
    {
      about: "scopes",
      query: `{
        globalOverride ${OVERRIDE}
        project(key: "shop") {
          id name override ${OVERRIDE} storage { usedBytes quotaMb }
          lists { nodes { id key workingDir override ${OVERRIDE} } }
          tasks { nodes { id key running list { key } override ${OVERRIDE} } }
        }
        modelUsage { model replacedBy count }
      }`,
    },
    {
      about: "runs",
      query: `{ runs { nodes { id title status metadata startedAt finishedAt config { ${CONFIG} } drift { path before after } } } }`,
    },
    {
      about: "history",
      query: `{ history(first: 100) { nodes { revision at actor actorId actorKind proposal note changes(first: 10) { nodes { kind action differences { path before after } } } } } }`,
    },
    {
      about: "a whole request on trial",
      query: `{ effectiveConfig(project: "blog", task: "p1", subject: "reader 1", variables: { topic: "tea" }) {
        ${CONFIG} ${REQUEST} trial { proposal percent arm controlConfig { hash } trialConfig { hash } }
      } }`,
    },
    {
      about: "snippets, prices and a board",
      query: `{
        snippets { nodes { id key text overridable usedByCount revision } }
        pricedModels { name price { input cachedInput output } }
        project(key: "blog") { allowedModels tasks { nodes { id key title list { key name } } } }
      }`,
    },
    {
      about: "proposals",
      query: `{
        reviewRules { projectKey approvals includeProjects }
        proposals { nodes {
          id number title status authors { id name } releasedIn { revision } reviews { author { id } verdict comment counts }
          changes(first: 10) { nodes { kind action differences { path before after } } }
          trial { percent guards { metric tolerance } since end control { ${STATS} } trial { ${STATS} } }
        } }
      }`,
    },
    {
      about: "the results of runs",
      query: `{
        runs(project: "blog") { nodes {
          id subject traceId proposal arm variables cost durationMs error { message } scores { name value }
          usage { model inputTokens cachedInputTokens outputTokens cost } config { ${REQUEST} }
        } }
        runStats(project: "blog", since: "2020-01-01T00:00:00Z", groupBy: [MODEL]) { model ${STATS} }
      }`,
    },
    {
      about: "webhooks",
      query:
        "{ webhooks { id key origin format kinds enabled deliveredUpTo attempts { revision at status } } }",
    },
    {
      about: "erasures",
      query:
        "{ erasures { nodes { revision kind projectKey runs erasedBy erasedAt } } projects { nodes { key } } }",
    },
    { about: "the export", query: "{ exportConfig }" },
  ].map((question) => ({ ...question, query: question.query.replace(/\s+/g, " ") }));
}
