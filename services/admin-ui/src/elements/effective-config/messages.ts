import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  configTitle: [
    "Effective config",
    "Wirksame Konfiguration",
    "Configuration effective",
    "Configurazione effettiva",
  ],
  configHint: [
    "What an agent runs with here, and why.",
    "Womit ein Agent hier läuft, und warum.",
    "Avec quoi un agent s’exécute ici, et pourquoi.",
    "Con che cosa gira un agente qui, e perché.",
  ],
} satisfies MessageTable;
