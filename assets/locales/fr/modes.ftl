### Playing, watching, lessons and puzzles.

## Playing

play-first-words = Choisis un { pit } à semer. Qui récolte le plus gagne.
hint = Indice
hint-looking = Recherche du meilleur coup…
hint-try = Essaie le { pit } { $number }

## When a match has ended

rematch = Revanche
series = Série : { $scores }{ $drawn ->
    [0] {""}
    [one] , { $drawn } nulle
   *[other] , { $drawn } nulles
}
series-short = Série { $won }–{ $lost }

## Before a match is left

ask-restart = Relancer la partie ?
ask-restart-text = Les coups joués seront perdus.
ask-new-match = Nouvelle partie ?
match-will-wait = La partie actuelle t’attendra dans le menu, sous « Parties en cours ».
ask-open = Ouvrir cette partie ?
ask-open-text = C’est une partie du jeu { $game }, après { sows }. { match-will-wait }

## Changing the players

players = Joueurs
person = Humain
take-over = Je joue
depth = Profondeur
depth-spoken = { $name } : { $depth ->
    [one] { $depth } coup calculé
   *[other] { $depth } coups calculés
} à l’avance
both-play-here = Jouer à deux ici
players-note = La partie continue là où elle en est.

## The list of moves

moves = Coups
listed-move = { The-move }
listed-move-spoken = Voir le coup { $number } : { $name }, { the-move }
listed-secret = ?
listed-secret-spoken = Coup { $number }, { $name }, choix secret
listed-capture = prend { $seeds }
listed-extra-move = coup bonus
looking-at-move = Retour sur le coup { $number }
looking-at-start = Retour sur le début
back-to-match = Revenir à la partie

## Lessons and puzzles

not-quite = Presque
try-again = Réessayer
next-exercise = Suite
entry-done = { $entry }, leçon terminée
lessons = Leçons
which-lesson = Leçon { $number } sur { $lessons }
lesson-is-done = Leçon finie
puzzles = Défis
which-puzzle = { $grade } : défi { $number } sur { $puzzles }
checking-move = Examen de ton coup
puzzle-is-solved = { $first_try ->
    [yes] Réussi du premier coup ★
   *[no] Réussi
}
puzzle-for-you = Un défi pour toi
puzzle-grade = Niveau
puzzle-theme = Thème
all-grades = Tous
all-themes = Tous
puzzle-entry-spoken = Défi { $number }, { $grade }{ $solved ->
    [first] , réussi du premier coup
    [helped] , réussi avec aide
   *[no] {""}
}

## The daily puzzle

todays-puzzle = Défi du jour
puzzle-of-date = Défi du { $date }
streak = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
daily-result = Mancala : le défi du { $date } ({ $game }). { $first_try ->
    [yes] Réussi du premier coup ★
   *[no] Réussi avec aide ✓
} { $streak }. { $site }
result-copied = Résultat copié.
