import { reinsUrl, type Customer } from "./reins.ts";

// Names and keys here are the portal's own constants. Escape any that come from people.

export function signInPage(customers: Customer[]): string {
  const buttons = customers.map(
    ({ project, name }) => `<button formaction="/sign-in/${project}">Sign in as ${name}</button>`,
  );
  return page(`<h1>Portal</h1><form method="post">${buttons.join(" ")}</form>`);
}

export function settingsPage({ project, name }: Customer): string {
  return page(`
    <header>
      <h1>${name}</h1>
      <form method="post" action="/sign-out"><button>Sign out</button></form>
    </header>
    <reins-provider>
      <reins-run-stats project="${project}"></reins-run-stats>
      <div id="details"></div>
      <reins-snippets project="${project}" snippets="tone-of-voice">
        <span slot="tone-of-voice">Tone of voice</span>
        <span slot="tone-of-voice:hint">How your agents should sound.</span>
      </reins-snippets>
      <reins-agent-profiles project="${project}"></reins-agent-profiles>
      <reins-defaults project="${project}"></reins-defaults>
      <reins-proposals project="${project}"></reins-proposals>
    </reins-provider>
    <script type="module" src="/portal.js"></script>
    <script type="module" src="${reinsUrl}/elements/reins.js"></script>`);
}

function page(body: string): string {
  return `<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Portal</title>
    <link rel="stylesheet" href="/portal.css">
    <main>${body}</main>`;
}
