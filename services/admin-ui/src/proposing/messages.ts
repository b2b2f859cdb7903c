import type { MessageTable } from "../i18n/translate.ts";

export const messages = {
  proposeWaiting: [
    "These changes aren't saved. Propose them for review.",
    "Diese Änderungen sind nicht gespeichert. Schlagen Sie sie zur Prüfung vor.",
    "Ces modifications ne sont pas enregistrées. Proposez-les pour relecture.",
    "Queste modifiche non sono salvate. Proponile per la revisione.",
  ],
  proposeNeeded: [
    "This needs a review. Nothing changes until its proposal is released.",
    "Dies muss geprüft werden. Erst mit der Freigabe des Vorschlags ändert sich etwas.",
    "Ceci demande une relecture. Rien ne change avant la publication de la proposition.",
    "Serve una revisione. Nulla cambia finché la proposta non viene rilasciata.",
  ],
  proposeSwitch: [
    "The agent isn't switched yet. Propose that for review.",
    "Der Agent ist noch nicht umgeschaltet. Schlagen Sie das zur Prüfung vor.",
    "L’activation de l’agent n’a pas encore changé. Proposez-la pour relecture.",
    "L’attivazione dell’agente non è ancora cambiata. Proponila per la revisione.",
  ],
  proposeOvertaken: [
    "Someone has changed the same thing meanwhile.",
    "Jemand hat inzwischen dasselbe geändert.",
    "Quelqu’un a modifié la même chose entre-temps.",
    "Nel frattempo qualcuno ha modificato la stessa cosa.",
  ],
  proposeRefused: ["Not proposed.", "Nicht vorgeschlagen.", "Non proposé.", "Non proposto."],
  proposeHeading: [
    "Propose this change",
    "Diese Änderung vorschlagen",
    "Proposer cette modification",
    "Proponi questa modifica",
  ],
  proposeHint: [
    "Others can review it before it goes live.",
    "Andere können sie prüfen, bevor sie gilt.",
    "D’autres peuvent la relire avant qu’elle s’applique.",
    "Altri possono rivederla prima che entri in vigore.",
  ],
  proposeInto: ["Proposal", "Vorschlag", "Proposition", "Proposta"],
  proposeNew: ["A new proposal", "Ein neuer Vorschlag", "Une nouvelle proposition", "Una nuova proposta"],
  proposeTitle: ["Title", "Titel", "Titre", "Titolo"],
  proposeTitleHint: [
    "What it is for, in a few words.",
    "Wozu er dient, in wenigen Worten.",
    "Son but, en quelques mots.",
    "A cosa serve, in poche parole.",
  ],
  proposeAdds: [
    "If this proposal has approvals, it needs them again afterwards.",
    "Hat dieser Vorschlag schon Zustimmungen, braucht er sie danach erneut.",
    "Si cette proposition a des approbations, il faudra les redonner.",
    "Se questa proposta ha già approvazioni, dopo andranno ridate.",
  ],
  proposeReplaces: [
    "This proposal already changes the same thing. Your change takes its place, and any approvals are needed again.",
    "Dieser Vorschlag ändert bereits dasselbe. Ihre Änderung tritt an die Stelle, und Zustimmungen sind erneut nötig.",
    "Cette proposition modifie déjà la même chose. Votre modification la remplace, et les approbations sont à redonner.",
    "Questa proposta modifica già la stessa cosa. La tua modifica la sostituisce e le approvazioni vanno ridate.",
  ],
  proposeNotOpen: [
    "This proposal is on trial or has ended, so nothing can be added. Choose another, or a new one.",
    "Dieser Vorschlag ist im Test oder beendet und lässt sich nicht ergänzen. Wählen Sie einen anderen oder einen neuen.",
    "Cette proposition est à l’essai ou terminée : rien ne peut y être ajouté. Choisissez-en une autre, ou une nouvelle.",
    "Questa proposta è in prova o conclusa, quindi non si può aggiungere nulla. Scegline un’altra o una nuova.",
  ],
  proposeSavesRest: [
    "Your changes under “General” need no review, and are saved at once.",
    "Ihre Änderungen unter „Allgemein“ brauchen keine Prüfung und werden sofort gespeichert.",
    "Vos modifications sous « Général » ne demandent pas de relecture et sont enregistrées aussitôt.",
    "Le tue modifiche in «Generale» non richiedono revisione e vengono salvate subito.",
  ],
  proposeNothing: [
    "This changes nothing, so nothing was proposed.",
    "Das ändert nichts, daher wurde nichts vorgeschlagen.",
    "Cela ne change rien : rien n’a été proposé.",
    "Non cambia nulla, quindi non è stato proposto nulla.",
  ],
  proposeDone: [
    "Proposed in #{number}",
    "Vorgeschlagen in #{number}",
    "Proposé dans #{number}",
    "Proposto in #{number}",
  ],
  proposeNotLive: [
    "Your change is not live. It waits in proposal #{number}, and until that is released, this page shows the values in force.",
    "Ihre Änderung gilt noch nicht. Sie wartet in Vorschlag #{number}, und bis zu dessen Freigabe zeigt diese Seite die geltenden Werte.",
    "Votre modification ne s’applique pas encore. Elle attend dans la proposition #{number} ; jusqu’à sa publication, cette page montre les valeurs en vigueur.",
    "La tua modifica non è ancora in vigore. Attende nella proposta #{number}; fino al rilascio questa pagina mostra i valori in vigore.",
  ],
  proposeOpen: [
    "Open proposal #{number}",
    "Vorschlag #{number} öffnen",
    "Ouvrir la proposition #{number}",
    "Apri la proposta #{number}",
  ],
} satisfies MessageTable;
