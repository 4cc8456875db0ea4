### The computer playing itself, and what it weighs.

pause = Pause
unpause = Lecture
paused = En pause
step = Un coup
speed-factor = { $speed }×
speed-spoken = Vitesse { $speed }×
demo-tally = { $first } { $south }–{ $north } { $second }
demo-draws = { $draws ->
    [one] { $draws } nulle
   *[other] { $draws } nulles
}
demo-so-far = Parties jusqu’ici : { $tally }
demo-wins-spoken = Parties gagnées par { $name } : { $wins }

## Before each move

show-thinking = Voir le calcul
hide-thinking = Cacher le calcul
search-at-depth = À la profondeur { $depth }, il a vu { $positions } positions.
search-has-proof = Il a une preuve, après { $positions } positions.
demo-expects = Il prévoit { $line }.
bound-means = « ≤ » signifie « au mieux ».
unweighed-means = Il n’a pas évalué les coups marqués « ? ».
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = au mieux { $value }
spoken-not-weighed = non évalué

## The graph

demo-graph = Écart des { stores }
demo-graph-spoken = Courbe de l’écart entre les { stores }. Revient au premier coup

## The search tree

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

show-lead = { $who ->
    [you] Tu mènes de { $seeds }.
   *[other] { $who_name } mène de { $seeds }.
}
show-level = Le score est à égalité.
show-new-lead = { $who ->
    [you] Tu passes devant et mènes de { $seeds }.
   *[other] { $who_name } passe devant et mène de { $seeds }.
}
show-comeback = { $who ->
    [you] Tu remontes un retard de { $seeds } !
   *[other] { $who_name } remonte un retard de { $seeds } !
}
show-majority = { $who ->
    [you] Tu as plus de la moitié des graines !
   *[other] { $who_name } a plus de la moitié des graines !
}
show-capture = { $who ->
    [you] Tu captures { counted-seeds } !
   *[other] { $who_name } capture { counted-seeds } !
}
show-chain = { $who ->
    [you] Tu joues { $moves } coups de suite !
   *[other] { $who_name } joue { $moves } coups de suite !
}
show-relays = { $who ->
    [you] Tu enchaînes { $relays } relais !
   *[other] { $who_name } enchaîne { $relays } relais !
}
show-tuzdik = { $who ->
    [you] Tu crées un tuzdik !
   *[other] { $who_name } crée un tuzdik !
}

watch-again = Revoir
playback-progress = Coup { $shown } sur { $moves }
playback-ends = La partie notée s’arrête ici.

plays-here = Une personne sur cet appareil

plays-as-program = Un programme
program-evaluation = Son évaluation : { $value }
program-has-stopped = { $name } est à l’arrêt
program-ended = { $name } a quitté sans jouer son coup.
program-is-late = { $name } n’a pas répondu à temps.
program-played-illegally = { $name } a joué « { $word } », qui n’est pas un coup permis.
program-failed = { $name } a échoué.
program-see-terminal = Les détails sont dans le terminal.
program-is-absent = { $name } est un programme, qui ne tourne pas en ce moment. Confie son camp à un autre joueur dans le menu.
