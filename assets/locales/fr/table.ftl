### What any match shows, and the words that many pages share.

## Buttons

back = Retour
cancel = Annuler
done = Terminé
leave = Quitter
open = Ouvrir
start = Commencer
continue = Continuer
dismiss = OK
undo = Annuler
redo = Rétablir
skip = Passer
restart = Relancer
move-now = Joue vite
move-now-spoken = Joue vite, sans preuve

## Long lists

previous-page = Précédent
next-page = Suivant
which-page = Page { $page } sur { $pages }
numbered-entry = { $number }. { $entry }

## For screen readers

toolbar-group = Partie
tabs-group = Rubriques
name-and-score = { $name } { $score }
proof-is-slow = La preuve est lente. « Joue vite » joue le meilleur coup trouvé.

## Above the board

which-round = Manche { $round } sur { $rounds }
seeds-a-pit = { counted-seeds }
sows = { $sows ->
    [one] { $sows } coup
   *[other] { $sows } coups
}
is-thinking = { $name } réfléchit
unproven-move = Non prouvé : { $line }
record-comment = « { $comment } »

## On the board

in-hand = { $seeds } en main
in-named-hand = { $name } : { $seeds }

## Around a secret choice, between two people at one device

look-away = { $name }, regarde ailleurs un instant.
hand-over = { $name } a choisi
hand-over-note = { $name } peut regarder, et choisir.

## The scoreboard

scoreboard = Scores
scoreboard-round = Manche
scoreboard-cell = { $seeds }{ $won ->
    [yes] {" "}★
   *[no] {""}
}{ $burnt ->
    [0] {""}
    [one] {" "}({ $burnt } brûlé)
   *[other] {" "}({ $burnt } brûlés)
}
scoreboard-note = Les graines de chaque { store } en fin de manche. ★ : manche gagnée. Un { pit } brûlé est fermé pour la suivante.

## Over the board, for a moment

moment-extra-move = { $in_a_row ->
    [1] Coup bonus !
   *[other] Coup bonus ×{ $in_a_row }
}
moment-capture = +{ $seeds }
moment-settled = Majorité !
moment-together = Ensemble !
moment-hand-stopped = Stop
moment-tuzdik = Tuzdik !
