import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  signOut: ["Sign out", "Abmelden", "Se déconnecter", "Esci"],
  navigation: ["Main", "Hauptmenü", "Menu principal", "Menu principale"],
  menu: ["Menu", "Menü", "Menu", "Menu"],
  breadcrumb: ["Breadcrumb", "Pfad", "Fil d’Ariane", "Percorso"],
  unknownPage: [
    "There is no such page",
    "Diese Seite gibt es nicht",
    "Cette page n’existe pas",
    "Questa pagina non esiste",
  ],
  unknownPageHint: [
    "Check the address, or go to the projects.",
    "Prüfen Sie die Adresse, oder gehen Sie zu den Projekten.",
    "Vérifiez l’adresse, ou allez aux projets.",
    "Controlla l’indirizzo, oppure vai ai progetti.",
  ],
  skip: ["Skip to the content", "Zum Inhalt springen", "Aller au contenu", "Vai al contenuto"],
  sections: ["Sections", "Bereiche", "Sections", "Sezioni"],
  everywhere: ["For all projects", "Für alle Projekte", "Pour tous les projets", "Per tutti i progetti"],
  globalProfiles: ["Global profiles", "Globale Profile", "Profils globaux", "Profili globali"],
  moreProjects: ["{count} more…", "{count} weitere…", "{count} de plus…", "Altri {count}…"],
  proposalCount: [
    "Open or on trial: {count}",
    "Offen oder im Test: {count}",
    "Ouvertes ou à l’essai : {count}",
    "Aperte o in prova: {count}",
  ],
  problemCount: ["Problems: {count}", "Probleme: {count}", "Problèmes : {count}", "Problemi: {count}"],
  unsavedElsewhere: [
    "You have changes that aren't saved. They are lost when this tab closes.",
    "Sie haben ungespeicherte Änderungen. Sie gehen verloren, wenn dieser Tab geschlossen wird.",
    "Des modifications ne sont pas enregistrées. Elles seront perdues à la fermeture de cet onglet.",
    "Ci sono modifiche non salvate. Andranno perse alla chiusura di questa scheda.",
  ],
  theme: ["Theme", "Farbschema", "Thème", "Tema"],
  system: ["System", "System", "Système", "Sistema"],
  light: ["Light", "Hell", "Clair", "Chiaro"],
  dark: ["Dark", "Dunkel", "Sombre", "Scuro"],
  readOnly: [
    "Your token can read these, but not change them.",
    "Ihr Token kann dies lesen, aber nicht ändern.",
    "Votre jeton permet de les lire, pas de les modifier.",
    "Il tuo token può leggerli, ma non modificarli.",
  ],
} satisfies MessageTable;
