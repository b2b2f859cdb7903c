import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  lockClearUnused: [
    "Clear your unused “{value}”",
    "Ungenutztes „{value}“ löschen",
    "Effacer « {value} », inutilisé",
    "Cancella «{value}», inutilizzato",
  ],
} satisfies MessageTable;
