### Hints, reviews and puzzles.

## Why a move is good

reason-only-move = C’est le seul coup.
reason-on-average = Tu ne vois pas le choix adverse, mais ce coup est bon en moyenne.
reason-proven-draw = { $rounds ->
    [yes] La manche est nulle en jeu parfait.
   *[no] La partie est nulle en jeu parfait.
}
reason-proven-win = { $rounds ->
    [yes] Il gagne la manche de { $margin } en jeu parfait.
   *[no] Il gagne la partie de { $margin } en jeu parfait.
}
reason-proven-loss = Il ne perd que de { $margin } en jeu parfait.
reason-quiet = C’est sans doute le meilleur coup à long terme.
reason-wins = { $rounds ->
    [yes] Il gagne la manche { $own }–{ $theirs }.
   *[no] Il gagne la partie { $own }–{ $theirs }.
}
reason-ends = { $rounds ->
    [yes] Il finit la manche à { $own }–{ $theirs }.
   *[no] Il finit la partie à { $own }–{ $theirs }.
}
reason-goes-out = { $rounds ->
    [yes] Il vide son camp, prend le reste et gagne la manche { $own }–{ $theirs }.
   *[no] Il vide son camp, prend le reste et gagne { $own }–{ $theirs }.
}
reason-captures = Il capture { counted-seeds }.
reason-captures-even = Il rend un { pit } pair et capture ses { $seeds } graines.
reason-makes-tuzdik = Il crée un tuzdik, qui gagne toute graine qui y tombe.
reason-stops-tuzdik = Il empêche l’adversaire de créer un tuzdik.
reason-threatens-tuzdik = Il menace de créer un tuzdik.
reason-banks = Il gagne { counted-seeds }.
reason-saves = { $seeds ->
    [1] Il sauve la graine du { pit } { $number }.
   *[other] Il sauve les { $seeds } graines du { pit } { $number }.
}
reason-sets-up = { $risk ->
    [0] Il prépare une prise de { $seeds } ou plus au prochain tour.
   *[other] Il risque { $risk } pour prendre { $seeds } ou plus au prochain tour.
}
reason-threatens = Il menace de capturer { counted-seeds }.
reason-safe = Il ne laisse rien à capturer à l’adversaire.
reason-limits = { $seeds ->
    [0] Il ne laisse aucune graine à gagner.
   *[other] Il limite le gain adverse à { counted-seeds }.
}

## A move that earns another, and the rest of its turn

reason-moves-again = Il fait rejouer.
reason-moves-twice = Il fait rejouer, et ensuite le { pit } { $number } aussi.
reason-then-wins = { $rounds ->
    [yes] Puis le { pit } { $number } gagne la manche { $own }–{ $theirs }.
   *[no] Puis le { pit } { $number } gagne la partie { $own }–{ $theirs }.
}
reason-then-ends = { $rounds ->
    [yes] Puis le { pit } { $number } finit la manche à { $own }–{ $theirs }.
   *[no] Puis le { pit } { $number } finit la partie à { $own }–{ $theirs }.
}
reason-then-goes-out = Puis le { pit } { $number } vide son camp et gagne { $own }–{ $theirs }.
reason-then-captures = Puis le { pit } { $number } capture { counted-seeds }.
reason-then-captures-even = Puis le { pit } { $number } capture un { pit } pair de { $seeds }.
reason-then-makes-tuzdik = Puis le { pit } { $number } crée un tuzdik.
reason-then-stops-tuzdik = Puis le { pit } { $number } empêche un tuzdik.
reason-then-threatens-tuzdik = Puis le { pit } { $number } menace de créer un tuzdik.
reason-then-banks = Puis le { pit } { $number } gagne { counted-seeds }.
reason-then-saves = Puis le { pit } { $number } met { counted-seeds } à l’abri.
reason-then-sets-up = { $risk ->
    [0] Puis le { pit } { $number } vise une prise de { $seeds } ou plus.
   *[other] Puis le { pit } { $number } risque { $risk } pour au moins { $seeds }.
}
reason-then-threatens = Puis le { pit } { $number } menace { counted-seeds }.
reason-then-safe = Puis le { pit } { $number } ne laisse rien à capturer.
reason-then-limits = { $seeds ->
    [0] Puis le { pit } { $number } ne laisse rien à gagner.
   *[other] Puis le { pit } { $number } limite le gain adverse à { counted-seeds }.
}

## A review's remark on playing pit $number, which was $seeds worse than the best move

remark-unvalued = Le { the-move } reste à évaluer.
remark-only-move = Le { the-move } était le seul coup.
remark-nearly-best = Le { the-move } semble valoir les meilleurs.
remark-best = { $proven ->
    [yes] Le { the-move } est idéal.
   *[no] Le { the-move } semble idéal.
}
remark-cost = Le { the-move } coûte { counted-seeds }.
remark-cost-about = Le { the-move } coûte environ { counted-seeds }.
remark-allowed-tuzdik = Le { the-move } cède un tuzdik et coûte { cost-in-seeds }.
remark-gave-up-drawn-round = Le { the-move } coûte { counted-seeds } et perd la manche.
remark-gave-up-won-round = Le { the-move } coûte { counted-seeds } et le gain de la manche.
remark-win-to-draw = Le { the-move } coûte { counted-seeds } : de victoire à nulle.
remark-win-to-loss = Le { the-move } coûte { counted-seeds } : de victoire à défaite.
remark-draw-to-loss = Le { the-move } coûte { counted-seeds } : de nulle à défaite.
remark-unseen-good = Les deux choix étaient secrets. Le { pit } { $number } semble bon en moyenne.
remark-unseen = Les deux choix étaient secrets : le { pit } { $number } n’est pas une erreur. En moyenne, le { pit } { $better } semble meilleur.

## How a review works out a player's accuracy, which is a percentage

coach-accuracy-method = Le meilleur coup vaut 100 %, une erreur 0 %, les autres selon leur coût. La précision est la moyenne, hors coups forcés ou secrets.

## A wrong move in a lesson

# No plural
coach-ended-in-store = { $relays ->
    [0] Le { pit } { $number } finit dans ton { help-store }.
   *[other] Le { pit } { $number } finit dans ton { help-store } après { $relays } relais.
}
# No plural
coach-ended-in-own-pit = { $relays ->
    [0] Le { pit } { $number } finit dans ton { pit } { $last }.
   *[other] Le { pit } { $number } finit dans ton { pit } { $last } après { $relays } relais.
}
# No plural
coach-ended-in-their-pit = { $relays ->
    [0] Le { pit } { $number } finit au { pit } { $last } adverse.
   *[other] Le { pit } { $number } finit au { pit } { $last } adverse après { $relays } relais.
}
coach-chose-another = Le { pit } { $number } n’est pas celui de cette leçon.
coach-astray = Ce coup ne fait pas partie de la leçon.

## How hard a puzzle is

grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile

## A puzzle's task

coach-find-win = Un seul coup gagne. Trouve-le, et atteins { $needed } graines dans ton { help-store }.
coach-keep-win = Bien. Garde l’avantage, et atteins { $needed } graines dans ton { help-store }.
coach-win-in = { $moves ->
    [one] Gagne en { $moves } coup, contre toute défense. Il faut { $needed } graines.
   *[other] Gagne en { $moves } coups, contre toute défense. Il faut { $needed } graines.
}
coach-win-in-more = { $moves ->
    [one] Bien. Encore { $moves } coup pour atteindre { $needed } graines.
   *[other] Bien. Encore { $moves } coups pour atteindre { $needed } graines.
}
coach-tuzdik-in = { $moves ->
    [one] Crée un tuzdik en { $moves } coup, contre toute défense.
   *[other] Crée un tuzdik en { $moves } coups, contre toute défense.
}
coach-tuzdik-in-more = { $moves ->
    [one] Bien. Maintenant, crée le tuzdik en un coup.
   *[other] Bien. Encore { $moves } coups pour créer le tuzdik.
}
coach-bank = Engrange { $needed } graines en un tour. Finis dans ton { help-store } pour rejouer.
coach-bank-more = Bien : déjà { $banked } sur { $needed }. Rejoue.

## A wrong move in a puzzle

coach-win-lost = { $loss ->
    [0] Tu rejoues, mais même sans erreur, la partie sera nulle.
   *[other] Tu rejoues, mais même sans erreur, tu perdras de { $loss }.
}
coach-win-lost-to-reply = { $loss ->
    [0] L’adversaire joue le { pit } { $number } : même sans erreur, la partie sera nulle.
   *[other] L’adversaire joue le { pit } { $number } : même sans erreur, tu perdras de { $loss }.
}
coach-ended-without-win = La partie finit à { $own }–{ $theirs }, or il te faut une victoire.
coach-out-of-moves = C’était ton dernier coup : il faut { $needed } graines, et tu en as { $own }.
coach-too-slow = L’adversaire joue le { pit } { $number } : tu ne peux plus forcer le gain à temps.
coach-extra-move-too-slow = Tu rejoues, mais tu ne peux plus réussir à temps.
coach-tuzdik-too-slow = L’adversaire joue le { pit } { $number } : tu ne peux plus forcer un tuzdik à temps.
coach-no-tuzdik = C’était ton dernier coup, et tu n’as pas de tuzdik.
coach-turn-spoilt = Tu rejoues, mais ce tour ne peut plus rapporter que { $most } des { $needed } graines.
coach-turn-over = Ton tour est fini : il faut { $needed } graines, et tu en as { $banked }.

## A solved puzzle

coach-banked = Réussi : { counted-seeds } en un tour.
coach-made-tuzdik = Le tuzdik est à toi jusqu’à la fin de la partie.
coach-won = Tu gagnes { $own }–{ $theirs }.
coach-out-of-reach = Avec { $own } graines, plus de la moitié, on ne peut plus te rattraper.
coach-winning-slowly = Ton chemin est plus long, mais sans erreur tu gagnes de { $margin }.

## The themes of puzzles, in a word or two

puzzle-theme-chain = Chaîne
puzzle-theme-capture = Capture
puzzle-theme-starving = Famine
puzzle-theme-sacrifice = Sacrifice
puzzle-theme-relay = Relais
puzzle-theme-extra-move = Coup bonus
puzzle-theme-tuzdik = Tuzdik
puzzle-theme-going-out = Camp vidé

## The idea of a solved puzzle

puzzle-idea-chain = L’idée : finir encore et encore dans ton { help-store }, pour garder la main.
puzzle-idea-capture = L’idée : préparer la capture avant de la faire.
puzzle-idea-starving = L’idée : laisser les { pits } adverses se vider, et garder tes graines.
puzzle-idea-sacrifice = L’idée : céder quelques graines, et gagner quand même.
puzzle-idea-relay = L’idée : finir sur d’autres graines, et laisser le relais les emporter.
puzzle-idea-extra-move = L’idée : finir dans ton { help-store } pour rejouer.
puzzle-idea-tuzdik = L’idée : viser un { pit } de 2 graines impossible à défendre.
puzzle-idea-going-out = L’idée : vider ton camp avant l’autre, et prendre ce qui reste en face.

## The day of a daily puzzle

calendar-date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
} { $year }
