### Saves and backups.

## When storage fails

not-saving = Tu peux continuer, mais rien n’est enregistré : { $cause }
not-saving-reminder = Rien n’est enregistré : { $cause }
saving-again = L’enregistrement a repris, tout est à jour.
storage-is-full = le stockage du navigateur est plein.
storage-is-blocked = le stockage du navigateur est bloqué.
storage-has-no-folder = il n’y a pas de dossier personnel. Essaie --data-dir.
storage-failed = { $folder } : { $cause }

## A file that cannot be used

file-set-aside = { $file ->
    [settings] Le fichier des réglages a été mis de côté, intact.
    [solved] Le suivi d’une leçon ou d’un défi a été mis de côté, intact.
   *[match] Une partie enregistrée a été mise de côté, intacte.
}
file-left-in-place = { $file ->
    [settings] Le fichier des réglages n’a pas été ouvert, et reste à sa place.
    [solved] Le suivi d’une leçon ou d’un défi n’a pas été ouvert, et reste à sa place.
   *[match] Une partie enregistrée n’a pas été ouverte, et reste à sa place.
}
file-is-newer = Ce fichier vient d’une version plus récente du jeu (format { $version }).
file-could-not-be-read = Ce fichier est illisible : { $cause }
file-is-damaged = Ce fichier est abîmé : { $cause }

## Two windows on one match

went-on-elsewhere = Cette partie a continué dans une autre fenêtre, et c’est cette version qui est gardée.
both-are-kept = Cette partie a aussi continué dans une autre fenêtre. Les deux sont gardées.

## Backups

saves = Tes données
backups = Sauvegardes
backups-text = Garde ta progression dans un fichier, pour tout appareil.
back-up = Exporter…
restore = Restaurer…
restore-note = Restaurer ajoute à ce qui est là, sans rien effacer.
backup-has-no-live-matches = Les parties en direct n’y sont pas, car quiconque aurait le fichier pourrait jouer à ta place.
saves-in-browser = Tes données restent dans ce navigateur. Il essaie de les garder, mais peut les effacer si la place manque. Safari les efface après sept jours d’utilisation sans visite, sauf si le jeu est sur l’écran d’accueil.
saves-on-desktop = Tes données restent sur cet ordinateur tant que tu ne les supprimes pas.
moving-in = Déjà joué dans Safari ?
moving-in-text = Cette app a ses propres données et ne voit pas celles de Safari. Une sauvegarde les apporte ici.
moving-in-steps = Ouvre le jeu dans Safari et choisis « { settings } », « { saves } » puis « { back-up } ». Reviens ensuite ici et ouvre ce fichier.
start-afresh = Partir de zéro
backup-is-newer = Sauvegarde non restaurée : elle vient d’une version plus récente du jeu (format { $version }).
backup-is-damaged = Sauvegarde non restaurée : elle est abîmée ou incomplète à la ligne { $line }.
restoring = Restauration en cours…
restored = { $unusable ->
    [0] La sauvegarde est restaurée.
    [one] La sauvegarde est restaurée, sauf { $unusable } élément inutilisable.
   *[other] La sauvegarde est restaurée, sauf { $unusable } éléments inutilisables.
}
restored-in-part = La sauvegarde n’est restaurée qu’en partie : { $cause }
restore-added = { $solved ->
    [one] Ajouts : { $matches } en cours, { $played } dans l’historique et { $solved } leçon ou défi.
   *[other] Ajouts : { $matches } en cours, { $played } dans l’historique et { $solved } leçons ou défis.
}
backup-may-be-partial = Cette sauvegarde ne contient que ce qui est ouvert ici, car le reste est illisible : { $cause }
