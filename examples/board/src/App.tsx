import "@reins/admin-ui/react";
import { useState } from "react";
import { Board } from "./Board.tsx";

export function App({ reinsUrl }: { reinsUrl: string }) {
  const [token, setToken] = useState("");

  return (
    <main>
      <header>
        <h1>A board with live badges</h1>
        <form action={(form) => setToken((form.get("token") as string).trim())}>
          <input name="token" type="password" aria-label="Token" placeholder="An EDITOR token" required />
          <button>Connect</button>
        </form>
      </header>
      <p>
        The cards are this page’s own. Their badges come from Reins: change a list’s model, or move a card.
      </p>
      {token && <Board key={token} endpoint={`${reinsUrl}/graphql`} token={token} />}
    </main>
  );
}
