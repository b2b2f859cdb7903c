// All that the portal asks of Reins. Its own token is a PROVISIONER, which can make projects and tokens for
// them, and can read no prompt or setting. It never leaves this file.

const given = new URL(process.env.REINS_URL ?? "http://127.0.0.1:4000");
/** With any path prefix, and no slash at the end. */
export const reinsUrl = given.origin + given.pathname.replace(/\/(graphql)?$/, "");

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

/** A real portal would give the name and the id of the person who is signed in. The history shows the name. */
export async function mintToken({ project, name }: Customer): Promise<Minted | null> {
  const input = {
    name,
    person: `owner-of-${project}`,
    role: "EDITOR",
    projects: [project],
    expiresInSeconds: 600,
  };
  try {
    return await mutate("createToken", input, "secret token { id }");
  } catch (error) {
    // The customer's project has been erased.
    if ((error as Error).cause === "NOT_FOUND") return null;
    throw error;
  }
}

export async function revokeToken(id: string): Promise<void> {
  await mutate("revokeToken", { id });
}

interface Refusal {
  errors?: { message: string; code?: string }[];
}

async function mutate<Payload>(name: string, input: object, fields = ""): Promise<Payload> {
  const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
  const query = `mutation($input: ${type}!) { payload: ${name}(input: $input) { ${fields} errors { message code } } }`;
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
