import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  markProposed: [
    "Change proposed in #{number}",
    "Änderung vorgeschlagen in #{number}",
    "Modification proposée dans #{number}",
    "Modifica proposta in #{number}",
  ],
  markOnTrial: [
    "Change on trial in #{number}",
    "Änderung im Test in #{number}",
    "Modification à l’essai dans #{number}",
    "Modifica in prova in #{number}",
  ],
  markMore: ["and {count} more", "und {count} weitere", "et {count} de plus", "e altre {count}"],
} satisfies MessageTable;
