### The Learn page, the lists of lessons and puzzles, and the medals.

## The Learn page

start-lesson = Commencer la leçon
analyse-note = Essaie n’importe quelle position
previous-game = Jeu précédent : { $game }
next-game = Jeu suivant : { $game }

## Lessons

pick-a-first-pit = Choisis un { pit }.
teach-me = Leçon 1
lessons-done = Terminées : { $done } sur { $lessons }
next-lesson = Leçon suivante
course-is-done = Cours terminé
play-a-match = Jouer une partie

## Puzzles

puzzles-done = Réussis : { $done } sur { $puzzles }
puzzle-marks = L’étoile marque un défi réussi du premier coup.
puzzle-filter = Niveau et thème
all-puzzles = Tous les défis
skip-puzzle = Passer
daily-is-solved = Réussi. Le prochain arrive à minuit UTC.

## Medals and results

medals-won = Médailles : { $won } sur { $levels }
level-and-medal = { $level }{ $is_won ->
    [yes] , médaille gagnée
   *[no] {""}
}
wins-of = Gagné : { $wins }/{ $matches }
record = Victoires : { $wins }, nulles : { $draws }, défaites : { $losses }
how-to-win-a-medal = Ta première médaille t’attend. Bats un niveau sur une partie entière pour la gagner.
recent-matches = Dernières parties
match-won = Victoire
match-drawn = Nulle
match-lost = Défaite
own-score-first = { $own }–{ $theirs }
with-help = avec aide
