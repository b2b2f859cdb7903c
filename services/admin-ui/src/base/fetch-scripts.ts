const TIMEOUT_MS = 30_000;

const fetches = new Map<string, Promise<void>>();

/**
 * Gets all the scripts of an `import()` into the browser's cache, side by side. The build calls it before each one.
 *
 * Firefox before 155, and older versions of the others, remember a failed import until the page is reloaded, and
 * with it fails every script that imports the same one. A failed `fetch` is forgotten.
 */
export async function fetchScripts(
  importerUrl: string,
  importer: string,
  ...scripts: string[]
): Promise<void> {
  // A host's bundler has made other scripts of these, and loads them in its own way.
  if (!/^https?:/.test(importerUrl) || !importerUrl.includes(`/${importer}`)) return;
  await Promise.all(scripts.map((script) => fetchOnce(new URL(script, importerUrl))));
}

function fetchOnce(url: URL): Promise<void> {
  const fetching =
    fetches.get(url.href) ??
    fetchIfAllowed(url).catch((cause: unknown) => {
      fetches.delete(url.href);
      throw cause;
    });
  fetches.set(url.href, fetching);
  return fetching;
}

/** A page's policy may let it run scripts from an origin that it may not fetch from. */
async function fetchIfAllowed(url: URL): Promise<void> {
  let isForbidden = false;
  const onViolation = ({ blockedURI, disposition }: SecurityPolicyViolationEvent): void => {
    isForbidden ||= disposition === "enforce" && blockedURI.startsWith(url.origin);
  };
  addEventListener("securitypolicyviolation", onViolation);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`${url.href} answered with status ${response.status}.`);
    await response.arrayBuffer();
  } catch (cause) {
    // The violation is reported in a task of its own, after the fetch has failed.
    await new Promise((resolve) => setTimeout(resolve, 50));
    if (!isForbidden) throw cause;
  } finally {
    removeEventListener("securitypolicyviolation", onViolation);
  }
}
