import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  checklistSearch: ["Search projects", "Projekte suchen", "Rechercher des projets", "Cerca progetti"],
  checklistEmpty: [
    "There are no projects yet.",
    "Es gibt noch keine Projekte.",
    "Il n’y a pas encore de projet.",
    "Non ci sono ancora progetti.",
  ],
} satisfies MessageTable;
