import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  modelsHint: [
    "The models on offer, and everywhere that one is named.",
    "Die angebotenen Modelle und alle Stellen, an denen eines genannt wird.",
    "Les modèles proposés, et tous les endroits où ils sont cités.",
    "I modelli offerti e tutti i punti in cui sono citati.",
  ],
  searchModels: ["Search models", "Modelle suchen", "Rechercher des modèles", "Cerca modelli"],
  noModels: [
    "No model is on offer. Start the server with REINS_MODELS or REINS_LITELLM_URL.",
    "Es wird kein Modell angeboten. Starten Sie den Server mit REINS_MODELS oder REINS_LITELLM_URL.",
    "Aucun modèle n’est proposé. Démarrez le serveur avec REINS_MODELS ou REINS_LITELLM_URL.",
    "Nessun modello è offerto. Avvia il server con REINS_MODELS o REINS_LITELLM_URL.",
  ],
  unused: ["Named nowhere", "Nirgends genannt", "Cité nulle part", "Mai citato"],
  notOnOffer: ["Not on offer", "Nicht im Angebot", "Non proposé", "Non offerto"],
  replacedBy: [
    "Replaced by {model}",
    "Ersetzt durch {model}",
    "Remplacé par {model}",
    "Sostituito da {model}",
  ],

  retire: ["Retire", "Ausmustern", "Retirer", "Ritira"],
  retireTitle: ["Retire {from}", "{from} ausmustern", "Retirer {from}", "Ritira {from}"],
  retireHint: [
    "Everything that names it gets the replacement, agent files too. Nothing is rewritten, so you can bring it back.",
    "Was es nennt, erhält den Ersatz, auch Agentendateien. Nichts wird umgeschrieben, Sie können es also zurückholen.",
    "Tout ce qui le cite reçoit son remplaçant, fichiers d’agent compris. Rien n’est réécrit : vous pouvez le rétablir.",
    "Tutto ciò che lo cita riceve il sostituto, anche i file degli agenti. Nulla viene riscritto, quindi puoi ripristinarlo.",
  ],
  retireDone: [
    "{from} is replaced by {to}.",
    "{from} wird durch {to} ersetzt.",
    "{from} est remplacé par {to}.",
    "{from} è sostituito da {to}.",
  ],
  restore: ["Bring back", "Zurückholen", "Rétablir", "Ripristina"],
  restoreTitle: ["Bring back {from}", "{from} zurückholen", "Rétablir {from}", "Ripristina {from}"],
  restoreHint: [
    "Everything that names it runs on it again.",
    "Was es nennt, läuft wieder damit.",
    "Tout ce qui le cite l’utilise de nouveau.",
    "Tutto ciò che lo cita torna a usarlo.",
  ],
  restoreDone: ["{from} is back.", "{from} ist zurück.", "{from} est rétabli.", "{from} è ripristinato."],
  successor: ["Replace with", "Ersetzen durch", "Remplacer par", "Sostituisci con"],
  noSuccessor: [
    "No other model of its kind is on offer.",
    "Kein anderes Modell dieser Art wird angeboten.",
    "Aucun autre modèle de ce type n’est proposé.",
    "Non è offerto nessun altro modello di questo tipo.",
  ],
  choose: ["Choose a model…", "Modell wählen…", "Choisir un modèle…", "Scegli un modello…"],
  note: ["Note (optional)", "Notiz (optional)", "Note (facultative)", "Nota (facoltativa)"],
  noteHint: [
    "Kept in the history.",
    "Bleibt im Verlauf.",
    "Conservée dans l’historique.",
    "Resta nella cronologia.",
  ],
  changesNothing: [
    "No project, list or task changes today.",
    "Heute ändert sich kein Projekt, keine Liste und keine Aufgabe.",
    "Aucun projet, aucune liste ni tâche ne change aujourd’hui.",
    "Oggi non cambia nessun progetto, lista o attività.",
  ],
  retiredMeanwhile: [
    "Someone has replaced {from} with {to} meanwhile.",
    "Jemand hat {from} inzwischen durch {to} ersetzt.",
    "Quelqu’un a remplacé {from} par {to} entre-temps.",
    "Nel frattempo qualcuno ha sostituito {from} con {to}.",
  ],
  restoredMeanwhile: [
    "Someone has brought {from} back meanwhile.",
    "Jemand hat {from} inzwischen zurückgeholt.",
    "Quelqu’un a rétabli {from} entre-temps.",
    "Nel frattempo qualcuno ha ripristinato {from}.",
  ],
} satisfies MessageTable;
