import type { MessageTable } from "../../i18n/translate.ts";

/** For the elements that list agents, or have pages. */
export const messages = {
  agents: ["Agents", "Agenten", "Agents", "Agenti"],
  searchAgents: ["Search agents", "Agenten suchen", "Rechercher des agents", "Cerca agenti"],
  noAgents: [
    "There are no agents yet.",
    "Es gibt noch keine Agenten.",
    "Il n’y a pas encore d’agents.",
    "Non ci sono ancora agenti.",
  ],
  noMatches: [
    "Nothing matches “{search}”.",
    "Keine Treffer für „{search}“.",
    "Aucun résultat pour « {search} ».",
    "Nessun risultato per «{search}».",
  ],
  noPrompt: [
    "This agent has no prompt of its own.",
    "Dieser Agent hat keinen eigenen Prompt.",
    "Cet agent n’a pas de prompt propre.",
    "Questo agente non ha un proprio prompt.",
  ],
  range: [
    "{from}–{to} of {total}",
    "{from}–{to} von {total}",
    "{from}–{to} sur {total}",
    "{from}–{to} di {total}",
  ],
  previous: ["Previous", "Zurück", "Précédent", "Precedente"],
  next: ["Next", "Weiter", "Suivant", "Successivo"],
} satisfies MessageTable;
