### The cards of a review, and the line that a win is staged with.

severity-inaccuracy = Imprécision
severity-mistake = Erreur

## A card's title

moment-best = Le { the-move } est ton meilleur coup
moment-lost-the-game = Le { the-move } a coûté la partie
moment-turning-point = Le { the-move } a fait basculer la partie
moment-their-turning-point = Son { the-move } a fait basculer la partie
moment-missed-capture = Le { the-move } a manqué une capture
moment-missed-extra-move = Le { the-move } a manqué un coup bonus
moment-missed-chance = Le { the-move } a manqué une occasion
moment-gave-away = Le { the-move } a offert des graines
moment-ended-too-soon = Le { the-move } a arrêté le jeu trop tôt

## A card's first sentence

oversight-capture = Le { the-move } aurait capturé { counted-seeds }.
oversight-extra-move = Le { the-move } aurait fait rejouer.
oversight-extra-move-and-capture = Le { pit } { $number } aurait fait rejouer, pour capturer { counted-seeds } avec le { pit } { $next }.
oversight-seeds = Le { the-move } aurait rapporté { counted-seeds }.
oversight-tuzdik = Le { the-move } aurait créé un tuzdik.
oversight-allowed-capture = { $yours ->
    [yes] Il a laissé ton adversaire capturer { counted-seeds }, et le { the-move } était plus sûr.
   *[no] Il t’a permis de capturer { counted-seeds }, et son { the-move } était plus sûr.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] Il a laissé ton adversaire créer un tuzdik, et le { the-move } était plus sûr.
   *[no] Il t’a permis de créer un tuzdik, et son { the-move } était plus sûr.
}
oversight-ended = Avec le { the-move }, le jeu aurait continué.

## A card's second sentence

moment-win-to-loss = Tu gagnais de { $before }, et te voilà en train de perdre de { $after }.
moment-loss-to-win = Tu perdais de { $before }, et te voilà en train de gagner de { $after }.
moment-cost = À la longue, le { the-move } a coûté { cost-in-seeds }.

## The winner's best moment

highlight-capture = { $yours ->
    [yes] Ton meilleur coup a capturé { counted-seeds }.
   *[no] Le meilleur coup du vainqueur a capturé { counted-seeds }.
}
highlight-chain = { $yours ->
    [yes] Tu as joué { $moves } coups de suite.
   *[no] Le vainqueur a joué { $moves } coups de suite.
}
highlight-relays = { $yours ->
    [yes] Ton plus long coup a enchaîné { $relays } relais.
   *[no] Le plus long coup du vainqueur a enchaîné { $relays } relais.
}
highlight-tuzdik = { $yours ->
    [yes] Ton meilleur coup a créé un tuzdik.
   *[no] Le meilleur coup du vainqueur a créé un tuzdik.
}

## The end of a match

ending-you-beat = Tu as battu { $level }
ending-play-level = Affronter { $level }
ending-new-medal = Une nouvelle médaille !
ending-after-a-loss = Belle partie. On regarde où elle a basculé ?
