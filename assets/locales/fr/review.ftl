### Going over a match.

cost-in-seeds = { $proven ->
    [yes] { counted-seeds }
   *[no] environ { counted-seeds }
}

## At the table

review = Bilan
review-first-words = Parcours les coups, ou choisis un { pit } pour explorer
which-move = Coup { $number } sur { $last }
exploring-from = Variante au coup { $number }
previous-move = Coup précédent
next-move = Coup suivant
return = Revenir
return-spoken = Revenir aux coups de la partie
try-again-spoken = Réessayer juste avant ce coup
next-mistake-spoken = Erreur suivante, en exercice
before-move = Avant le coup { $number }
variation = ({ $number }. { $line })
variation-spoken = Variante au coup { $number } : { $line }
review-start = Le début
played-pit = { $yours ->
    [yes] Tu as joué le { the-move }
   *[no] { $name } a joué le { the-move }
}
exploring-title = Et autrement ?
showing-punishment = Ce que permet le coup { $number }
showing-instead = Coup { $number }, avec le { the-move }
next-mistake = Erreur suivante
listed-inaccuracy = ?! −{ $seeds }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph

graph = Courbe
graph-valuing = Examen des coups : { $valued } sur { $total }
graph-deepening = Examen plus poussé
graph-finished = { $proven ->
    [one] { $proven } prouvée sur { $total }
   *[other] { $proven } prouvées sur { $total }
}
graph-spoken = Courbe de l’écart prévu. { $progress }. Affiche la liste des coups

## The report

report = Rapport
mistakes = Erreurs
all-moves = Coups
variations = Variantes
variations-note = Dans le bilan, sème un { pit } pour explorer. Chaque suite essayée est gardée ici, et dans la notation copiée ou enregistrée.
accuracy-in-percent = Précision, en %
deciding-move = Le coup décisif
other-mistakes = Autres erreurs
inaccuracies = Imprécisions
costliest-mistakes = Les plus coûteuses des { $mistakes } erreurs
no-mistakes = { $finished ->
    [yes] Aucune erreur.
   *[no] Aucune erreur jusqu’ici.
}
review-at-work = Le bilan est en cours : cela peut encore changer.
report-note = Le coût d’un coup, c’est ce qu’il fait perdre au score final par rapport au meilleur. La notation copiée ou enregistrée reprend ce bilan en commentaires.
mistake-entry = Coup { $number }, { $name }. { $remark }
show = Voir
show-spoken = Voir le coup { $number }
retry-spoken = Réessayer le coup { $number }
move-entry = { $number }. { $name }, { the-move } : { $verdict }
move-is-best = { $proven ->
    [yes] idéal
   *[no] semble idéal
}
move-cost = coûte { cost-in-seeds }
move-is-unvalued = à évaluer

## Trying a move again

trying-again = Nouvel essai du coup { $number }
which-mistake = Erreur { $number } sur { $mistakes }
back-to-review = Retour au bilan
retry-mistake = Ici, le { the-move } a coûté { cost-in-seeds }. Trouve mieux.
retry-any-move = Ici, le { the-move } a été joué. Essaie un coup, et continue.
retry-seats = Tu joues { $side } contre { $level }.
retry-is-best = { $proven ->
    [yes] Oui, le { the-move } est idéal. Continue, ou reviens au bilan.
   *[no] Oui, le { the-move } semble idéal. Continue, ou reviens au bilan.
}
retry-is-better = Mieux, mais le { the-move } coûte encore { cost-in-seeds }. Annule et cherche le meilleur.
retry-is-no-better = Pas mieux : le { the-move } coûte { cost-in-seeds }. Annule et réessaie.
retry-unvalued = Continue, ou reviens au bilan.

## The buttons that step through the match

step-back = Reculer
step-forward = Avancer

## The summary

summary-at-work = Examen de la partie
summary-wait = La courbe se remplit coup après coup.
summary-accuracy = Ta précision : { $accuracy } %
summary-best-move = Tu as brillé au coup { $number }, avec le { the-move }.
summary-turning-point = La partie a basculé au coup { $number }.
summary-slip = Le coup { $number } mérite d’être revu.
summary-no-slip = Il n’y a pas eu de faute évidente.
accuracy = Précision
name-and-accuracy = { $name } { $accuracy } %

## A card's buttons

review-begin = Commencer
review-next = Suivant
review-next-spoken = Moment suivant
review-finish = Terminer
show-me = Voir le { the-move }
why-it-fails = Pourquoi pas le { $sown }
