library = Bibliothèque
library-games = Parties
library-files = Fichiers
library-reading = Lecture des parties : { $percent } %
library-count = { $games ->
    [one] { $count } partie
   *[other] { $count } parties
}

library-player = Chercher un joueur
library-any-result = Toutes
library-position = Avec cette position
library-lift-spoken = Retirer le filtre : { $scope }
library-has-no-match = Aucune partie ne correspond.
library-players = { $south } – { $north }
library-ratings = Elo { $south }–{ $north }
library-score = Victoires : { $won }. Nulles : { $drawn }. Défaites : { $lost }.
library-score-by-side = Victoires de Sud : { $won }. Nulles : { $drawn }. Victoires de Nord : { $lost }.
library-faults = Parties illisibles : { $count }
library-previous = Partie précédente
library-next = Partie suivante
library-place = Partie { $number } sur { $count }

library-pasted = Texte collé
library-note = Chaque fichier de parties que tu ouvres est gardé ici. Les sauvegardes ne les contiennent pas : conserve tes fichiers.
library-is-not-kept = non gardé
library-ask-to-remove = Retirer ces parties ?
library-removal-note = Ton propre fichier reste intact.
library-had-some = Parties déjà dans ta bibliothèque : { $count }.
library-not-kept = Ces parties sont ouvertes, mais n’ont pas été gardées : { $cause }
library-damaged = Des parties de { $name } sont illisibles. Rouvre ce fichier pour les retrouver.
library-made-room = { $name } n’est plus gardé, pour laisser la place à tes parties.
library-not-removed = { $name } n’a pas été retiré : { $cause }

explorer = Répertoire
explorer-move = Coup
explorer-has-none = Aucune de tes parties n’est passée par cette position.
explorer-note = On compte ici les parties que tu finis, et celles de tout fichier PGN ou OGN que tu ouvres.
explorer-games-spoken = Parties de la bibliothèque avec cette position
