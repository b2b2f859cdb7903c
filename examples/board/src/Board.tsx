import { useMemo, useState } from "react";
import { FIRST_CARDS, LISTS, type Card } from "./cards.ts";
import { CardView } from "./CardView.tsx";
import { Column } from "./Column.tsx";
import { connect } from "./connect.ts";
import { useBadges } from "./use-badges.ts";
import { useSync } from "./use-sync.ts";

export function Board({ endpoint, token }: { endpoint: string; token: string }) {
  const client = useMemo(() => connect(endpoint, token), [endpoint, token]);
  const [cards, setCards] = useState(FIRST_CARDS);
  const sync = useSync(client, cards);
  const badges = useBadges(client, sync.hasSynced);
  const problem = sync.problem ?? badges.problem;

  const without = (card: Card) => cards.filter(({ key }) => key !== card.key);

  return (
    <reins-provider endpoint={endpoint} token={token}>
      <p role="status" data-state={problem ? "failed" : badges.isLive ? "live" : "waiting"}>
        {problem ?? (badges.isLive ? "Live" : "Waiting for Reins…")}
      </p>
      <div className="board">
        {LISTS.map((list) => (
          <Column
            key={list.key}
            list={list}
            hasSynced={sync.hasSynced}
            onAdd={(title) => setCards([...cards, { key: crypto.randomUUID(), list: list.key, title }])}
          >
            {cards
              .filter((card) => card.list === list.key)
              .map((card) => (
                <CardView
                  key={card.key}
                  card={card}
                  badge={badges.byTask.get(card.key)}
                  onMove={(to) => setCards([...without(card), { ...card, list: to }])}
                  onDelete={() => setCards(without(card))}
                />
              ))}
          </Column>
        ))}
      </div>
    </reins-provider>
  );
}
