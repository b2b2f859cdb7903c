import { LISTS, type Card } from "./cards.ts";
import type { BadgeFragment } from "./generated/operations.ts";

interface Props {
  card: Card;
  badge: BadgeFragment | undefined;
  onMove: (list: string) => void;
  onDelete: () => void;
}

export function CardView({ card, badge, onMove, onDelete }: Props) {
  const index = LISTS.findIndex(({ key }) => key === card.list);
  const moves = [
    { to: LISTS[index - 1], arrow: "←" },
    { to: LISTS[index + 1], arrow: "→" },
  ];
  const text = badge && [badge.agent?.name, badge.model ?? "No model yet"].filter(Boolean).join(" · ");

  return (
    <li aria-label={card.title}>
      <h3>{card.title}</h3>
      {/* With its text as the key, a badge that changes is a new element, and its animation plays. */}
      <span key={text} className="badge" data-model={badge?.model}>
        {text ?? "…"}
      </span>
      <div className="actions">
        {moves.map(
          ({ to, arrow }) =>
            to && (
              <button key={arrow} aria-label={`Move to ${to.name}`} onClick={() => onMove(to.key)}>
                {arrow}
              </button>
            ),
        )}
        <button aria-label="Delete" onClick={onDelete}>
          ×
        </button>
      </div>
    </li>
  );
}
