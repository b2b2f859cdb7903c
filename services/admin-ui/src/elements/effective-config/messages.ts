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
  timeOpen: ["Look back", "Zurückblicken", "Voir le passé", "Guarda indietro"],
  timeClose: ["Back to now", "Zurück zu jetzt", "Revenir au présent", "Torna al presente"],
  timeEarlier: ["‹ Earlier", "‹ Früher", "‹ Avant", "‹ Prima"],
  timeLater: ["Later ›", "Später ›", "Après ›", "Dopo ›"],
  timeAsOf: ["As of", "Stand", "À la date du", "Alla data del"],
  timePast: ["In the past", "Vergangen", "Passé", "Passato"],
  timeCurrent: ["Current", "Aktuell", "Actuel", "Attuale"],
  timeNoEffect: [
    "This changed nothing that the agent runs with.",
    "Für den Agenten änderte sich dadurch nichts.",
    "Cela n’a rien changé pour l’agent.",
    "Non ha cambiato nulla per l’agente.",
  ],
  timeNothing: [
    "This didn't exist at that time.",
    "Das gab es zu dieser Zeit nicht.",
    "Cela n’existait pas à ce moment-là.",
    "In quel momento non esisteva.",
  ],
  timeInvalid: [
    "Set as-of to a revision, or to a time such as 2030-01-31T12:00Z.",
    "Setzen Sie as-of auf eine Revision oder eine Zeit wie 2030-01-31T12:00Z.",
    "Donnez à as-of une révision, ou une date telle que 2030-01-31T12:00Z.",
    "Imposta as-of su una revisione o su una data come 2030-01-31T12:00Z.",
  ],
} satisfies MessageTable;
