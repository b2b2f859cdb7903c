import { useRef, type ReactNode } from "react";
import { PROJECT, type List } from "./cards.ts";

interface Props {
  list: List;
  /** Whether Reins has the list yet. */
  hasSynced: boolean;
  onAdd: (title: string) => void;
  children: ReactNode;
}

export function Column({ list, hasSynced, onAdd, children }: Props) {
  const settings = useRef<HTMLElementTagNameMap["reins-list-settings"]>(null);

  return (
    <section aria-label={list.name}>
      <header>
        <h2>{list.name}</h2>
        <button disabled={!hasSynced} onClick={() => settings.current?.show()}>
          Agent and model
        </button>
      </header>
      <ul>{children}</ul>
      <form action={(form) => onAdd(form.get("title") as string)}>
        <input name="title" aria-label="Add a card" placeholder="Add a card…" autoComplete="off" required />
      </form>
      {hasSynced && <reins-list-settings ref={settings} project={PROJECT} list={list.key} />}
    </section>
  );
}
