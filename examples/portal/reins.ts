// All that the portal asks of Reins. The admin token never leaves this file.

export const reinsUrl = new URL(process.env.REINS_URL ?? "http://127.0.0.1:4000").origin;

export interface Customer {
  project: string;
  name: string;
}

interface Minted {
  secret: string;
  token: { id: string };
}

export async function createProject({ project, name }: Customer): Promise<void> {
  await mutate("saveProject", { key: project, name });
}

/** An agent's prompt takes it in with `{{> tone-of-voice}}`. Each customer may put their own text in its place. */
export async function createToneOfVoice(): Promise<void> {
  const input = { key: "tone-of-voice", text: "Write plainly.", overridable: true, expectedRevision: 0 };
  await mutate("saveSnippet", input).catch((error: Error) => {
    // It is there from an earlier start, and may have been edited since.
    if (error.cause !== "CONFLICT") throw error;
  });
}

/** The name appears in the history. A real portal would give the person's. */
export function mintToken({ project, name }: Customer): Promise<Minted> {
  const input = { name, role: "EDITOR", projects: [project], hidePrompts: true, expiresInSeconds: 600 };
  return mutate("createToken", input, "secret token { id }");
}

export async function revokeToken(id: string): Promise<void> {
  await mutate("revokeToken", { id });
}

/** Stands in for your agents' work, so that the statistics have something to show. */
export async function makeUpRun({ project }: Customer): Promise<void> {
  const input = { project, title: "A made-up run", metadata: { simulated: true } };
  const { run } = await mutate<{ run: { id: string } }>("startRun", input, "run { id }");
  const usage = [{ inputTokens: 1200, outputTokens: 300, cost: 0.01 }];
  await mutate("finishRun", { id: run.id, outcome: "SUCCEEDED", usage });
}

interface Refusal {
  errors?: { message: string; code?: string }[];
}

async function mutate<Payload>(name: string, input: object, fields = ""): Promise<Payload> {
  const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
  const query = `mutation($input: ${type}!) { payload: ${name}(input: $input) { ${fields} errors { code message } } }`;
  const response = await fetch(`${reinsUrl}/graphql`, {
    method: "POST",
    headers: { authorization: `Bearer ${process.env.REINS_TOKEN}`, "content-type": "application/json" },
    body: JSON.stringify({ query, variables: { input } }),
  });
  const answer = (await response.json()) as Refusal & { data: { payload: Payload & Refusal } };
  const [error] = answer.errors ?? answer.data.payload.errors ?? [];
  if (error) throw new Error(`Reins refused ${name}: ${error.message}`, { cause: error.code });
  return answer.data.payload;
}
