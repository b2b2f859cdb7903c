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
  configTrial: [
    "On trial for {share}",
    "Im Test für {share}",
    "À l’essai pour {share}",
    "In prova per il {share}",
  ],
  "configGets.TRIAL": [
    "This request gets the trial arm, with the proposal's changes.",
    "Diese Anfrage fällt in die Testgruppe, mit den Änderungen des Vorschlags.",
    "Cette requête est dans le groupe d’essai, avec les modifications de la proposition.",
    "Questa richiesta è nel gruppo di prova, con le modifiche della proposta.",
  ],
  "configGets.CONTROL": [
    "This request gets the control, without the proposal's changes.",
    "Diese Anfrage fällt in die Kontrollgruppe, ohne die Änderungen des Vorschlags.",
    "Cette requête est dans le groupe témoin, sans les modifications de la proposition.",
    "Questa richiesta è nel gruppo di controllo, senza le modifiche della proposta.",
  ],
  "configGets.NEITHER": [
    "Each task or subject here gets one of two arms. A request with neither gets the control.",
    "Jede Aufgabe und jedes Subjekt hier fällt in eine von zwei Gruppen. Ohne beides gilt die Kontrollgruppe.",
    "Chaque tâche ou sujet tombe ici dans l’un de deux groupes. Sans l’un ni l’autre, c’est le groupe témoin.",
    "Qui ogni attività o soggetto rientra in uno di due gruppi. Senza nessuno dei due vale quello di controllo.",
  ],
  configArm: ["Arm shown", "Angezeigte Gruppe", "Groupe affiché", "Gruppo mostrato"],
  "configShows.CONTROL": [
    "Show the control",
    "Kontrollgruppe anzeigen",
    "Afficher le groupe témoin",
    "Mostra il gruppo di controllo",
  ],
  "configShows.TRIAL": [
    "Show the trial arm",
    "Testgruppe anzeigen",
    "Afficher le groupe d’essai",
    "Mostra il gruppo di prova",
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
