import "@reins/admin-ui/react";
import { useState } from "react";

export function App({ reinsUrl }: { reinsUrl: string }) {
  const [token, setToken] = useState("");
  const [agent, setAgent] = useState<string | null>(null);
  const [revision, setRevision] = useState<number>();

  return (
    <main>
      <h1>Reins in React</h1>
      <label>
        Token <input type="password" value={token} onChange={(event) => setToken(event.target.value)} />
      </label>
      <p role="status">{revision && `Saved at revision ${revision}.`}</p>
      {token && (
        <reins-provider
          endpoint={`${reinsUrl}/graphql`}
          token={token}
          onreins-saved={({ detail }) => setRevision(detail.revision)}
        >
          <reins-agent-picker
            aria-label="Show one agent"
            project="shop"
            onChange={({ currentTarget }) => setAgent(currentTarget.blueprint)}
          />
          <reins-agent-profiles project="shop" agents={agent ? [agent] : undefined} />
        </reins-provider>
      )}
    </main>
  );
}
