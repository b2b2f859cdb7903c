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
const REVISIONS_BACK = 12;

/** What is asked of the data set. No answer may depend on the time, or on the wording of a message. */
export function questions(tokens: { working: string; revoked: string }, newestRevision: number): Question[] {
  const past = Array.from({ length: REVISIONS_BACK }, (_, back) => newestRevision - back).map(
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
    { about: "the tokens", query: "{ tokens { nodes { id name role createdAt revokedAt } } }" },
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
      query: `{ history(first: 50) { nodes { revision at actor note changes(first: 10) { nodes { kind action differences { path before after } } } } } }`,
    },
    { about: "the export", query: "{ exportConfig }" },
  ].map((question) => ({ ...question, query: question.query.replace(/\s+/g, " ") }));
}
