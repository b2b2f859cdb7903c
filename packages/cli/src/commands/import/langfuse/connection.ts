export interface Connection {
  /** With a slash at its end. */
  url: URL;
  publicKey: string;
  secretKey: string;
}

/** There is no default address, or a self-hosted project's keys could be sent to someone else. */
export function findLangfuse(host: string | undefined, env: NodeJS.ProcessEnv): Connection {
  const [publicKey, secretKey] = [env.LANGFUSE_PUBLIC_KEY?.trim(), env.LANGFUSE_SECRET_KEY?.trim()];
  if (!publicKey || !secretKey) {
    throw new Error(
      "Set LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY. Langfuse makes them in a project's settings, under API Keys.",
    );
  }
  const address = host || env.LANGFUSE_BASE_URL || env.LANGFUSE_HOST || env.LANGFUSE_BASEURL || "";
  const url = URL.parse(address.trim().replace(/\/*$/, "/"));
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Error(
      "Give Langfuse's address in LANGFUSE_BASE_URL or --host, such as https://cloud.langfuse.com, with no keys in it.",
    );
  }
  return { url, publicKey, secretKey };
}
