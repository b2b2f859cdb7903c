import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  conflict: [
    "Someone else changed this while you were editing. Their version:",
    "Jemand hat dies geändert, während Sie es bearbeitet haben. Die andere Version:",
    "Quelqu’un a modifié ce champ pendant votre saisie. Sa version :",
    "Qualcuno ha cambiato questo campo mentre lo modificavi. La sua versione:",
  ],
  keepMine: ["Keep mine", "Meine behalten", "Garder la mienne", "Tieni la mia"],
  useTheirs: ["Use theirs", "Andere übernehmen", "Prendre la sienne", "Usa la sua"],
  leftUnsaved: [
    "Changes that you made here earlier aren't saved.",
    "Änderungen, die Sie hier zuvor gemacht haben, sind nicht gespeichert.",
    "Des modifications faites ici plus tôt ne sont pas enregistrées.",
    "Le modifiche che hai fatto qui prima non sono salvate.",
  ],
  saveThem: ["Save changes", "Änderungen speichern", "Enregistrer les modifications", "Salva le modifiche"],
  unfinishedSettings: [
    "You left settings of “{key}” unfinished. They are back when it is the agent again.",
    "Ihre Einstellungen für „{key}“ sind unvollständig. Sie kehren mit diesem Agenten zurück.",
    "Vos réglages de « {key} » sont inachevés. Ils reviennent avec cet agent.",
    "Le tue impostazioni di «{key}» sono incomplete. Tornano con questo agente.",
  ],
  discardThem: ["Discard them", "Verwerfen", "Les abandonner", "Scartale"],
  profileGone: [
    "This profile was deleted while it was open here.",
    "Dieses Profil wurde gelöscht, während es hier geöffnet war.",
    "Ce profil a été supprimé alors qu’il était ouvert ici.",
    "Questo profilo è stato eliminato mentre era aperto qui.",
  ],
  defaultProfileGone: [
    "The profile that you were editing was deleted, or is no longer the default.",
    "Das Profil, das Sie bearbeitet haben, wurde gelöscht oder ist nicht mehr der Standard.",
    "Le profil que vous modifiiez a été supprimé ou n’est plus celui par défaut.",
    "Il profilo che stavi modificando è stato eliminato o non è più quello predefinito.",
  ],
  createAgain: [
    "Create it again with my changes",
    "Mit meinen Änderungen neu anlegen",
    "Recréer avec mes modifications",
    "Ricrea con le mie modifiche",
  ],
} satisfies MessageTable;
