/**
 * Does at the provider what a person's browser would, beginning at its authorization URL. Returns the address
 * that the provider sends the browser back to, and doesn't go there.
 */
export async function visitProvider(authorizationUrl: string | URL, account: string): Promise<URL> {
  let url = new URL(authorizationUrl);
  const { origin } = url;
  const cookies = new Map<string, string>();
  while (url.origin === origin) {
    const isForm = url.pathname.startsWith("/interaction/");
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie: [...cookies.values()].join("; ") },
      ...(isForm && { method: "POST", body: new URLSearchParams({ account }) }),
    });
    for (const header of response.headers.getSetCookie()) {
      cookies.set(header.replace(/=.*/, ""), header.replace(/;.*/, ""));
    }
    const [location, page] = [response.headers.get("location"), await response.text()];
    if (!location) throw new Error(`The provider answered with status ${response.status}: ${page}`);
    url = new URL(location, url);
  }
  return url;
}
