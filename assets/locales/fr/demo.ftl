### The computer playing itself, and what it weighs.

pause = Pause
unpause = Lecture
paused = En pause
step = Un coup
speed-factor = { $speed }×
speed-spoken = Vitesse { $speed }×
demo-tally = Sud { $south }–{ $north } Nord
demo-draws = { $draws ->
    [one] { $draws } nulle
   *[other] { $draws } nulles
}
demo-so-far = Jusqu’ici : Sud { $south }, Nord { $north }, { demo-draws }.

## Before each move

explain = Détails
hide-explanation = Masquer
hide-explanation-spoken = Masquer les détails
search-at-depth = { $name } · prof. { $depth } · { $positions } positions
search-has-proof = { $name } · prouvé · { $positions } positions
demo-expects = Prévoit { $line }
bound-means = ≤ signifie « au mieux »
unweighed-means = ? : non évalué
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = au mieux { $value }
spoken-not-weighed = non évalué

## The graph

demo-graph = Écart des { stores }
demo-graph-spoken = Courbe de l’écart entre les { stores }. Revient au premier coup

## The search tree

tree = Arbre
search-tree = Arbre des coups
tree-depth = { $moves ->
    [one] Sur { $moves } coup
   *[other] Sur { $moves } coups
}
tree-note = Chaque valeur est l’écart entre les { stores }, vu par { $name }. La meilleure remonte par la ligne dorée. Une branche est omise dès qu’elle ne peut plus changer le choix précédent.
tree-counts = Essayés : { $tried }, omis : { $cut }
tree-level = { $name } : { $highest ->
    [yes] la plus haute
   *[no] la plus basse
}
tree-value = { $outcome }{ $is_best ->
    [yes] {" "}★
   *[no] {""}
}
branch-is-cut = omis
tree-branch = { $cut ->
    [0] { Pit } { $number }
   *[other] { $number } · { $cut } omis
}
tree-branch-spoken = Coup { $level }, { $name }, { $branch } : { $outcome }{ $is_best ->
    [yes] , le meilleur
   *[no] {""}
}
