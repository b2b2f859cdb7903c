import type { MessageTable } from "../i18n/translate.ts";

export const messages = {
  impactPending: [
    "Checking what this changes…",
    "Auswirkung wird geprüft…",
    "Calcul de l’effet…",
    "Verifica dell’effetto…",
  ],
  impactUnknown: [
    "No preview: {reason}",
    "Keine Vorschau: {reason}",
    "Pas d’aperçu : {reason}",
    "Nessuna anteprima: {reason}",
  ],
  impactChanges: ["Changes {tasks}", "Ändert {tasks}", "Modifie {tasks}", "Modifica {tasks}"],
  impactChanged: ["Changed {tasks}", "Geändert: {tasks}", "A modifié {tasks}", "Ha modificato {tasks}"],
  "impactTasks.one": ["{count} task", "{count} Aufgabe", "{count} tâche", "{count} attività"],
  "impactTasks.other": ["{count} tasks", "{count} Aufgaben", "{count} tâches", "{count} attività"],
  "impactShielded.one": [
    "; {count} keeps its own value",
    "; {count} behält ihren eigenen Wert",
    " ; {count} garde sa propre valeur",
    "; {count} mantiene il proprio valore",
  ],
  "impactShielded.other": [
    "; {count} keep their own value",
    "; {count} behalten ihren eigenen Wert",
    " ; {count} gardent leur propre valeur",
    "; {count} mantengono il proprio valore",
  ],
  "impactAgents.one": [
    "; reaches {count} agent",
    "; betrifft {count} Agenten",
    " ; touche {count} agent",
    "; riguarda {count} agente",
  ],
  "impactAgents.other": [
    "; reaches {count} agents, counted per project",
    "; betrifft {count} Agenten, je Projekt gezählt",
    " ; touche {count} agents, comptés par projet",
    "; riguarda {count} agenti, contati per progetto",
  ],
  impactEndsTrial: [
    "Doing this directly ends a trial here.",
    "Eine direkte Änderung beendet hier einen Test.",
    "Le faire directement met fin à un essai ici.",
    "Farlo direttamente termina qui una prova.",
  ],
  impactEndedTrial: [
    "Your change is saved, and has ended a trial here.",
    "Ihre Änderung ist gespeichert und hat hier einen Test beendet.",
    "Votre modification est enregistrée et a mis fin à un essai ici.",
    "La tua modifica è salvata e ha terminato qui una prova.",
  ],
  impactProject: ["Project {key}", "Projekt {key}", "Projet {key}", "Progetto {key}"],
  impactList: ["List {key}", "Liste {key}", "Liste {key}", "Lista {key}"],
  impactTask: ["Task {key}", "Aufgabe {key}", "Tâche {key}", "Attività {key}"],
  impactMore: ["And {count} more.", "Und {count} weitere.", "Et {count} de plus.", "E altri {count}."],
} satisfies MessageTable;
