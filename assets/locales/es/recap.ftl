### The cards of a review, and the line that a win is staged with.

severity-inaccuracy = Imprecisión
severity-mistake = Error

## A card's title

moment-best = El { the-move } fue tu mejor jugada
moment-lost-the-game = El { the-move } perdió la partida
moment-turning-point = El { the-move } cambió la partida
moment-their-turning-point = Su { the-move } cambió la partida
moment-missed-capture = El { the-move } dejó pasar una captura
moment-missed-extra-move = El { the-move } dejó pasar una jugada extra
moment-missed-chance = El { the-move } dejó pasar una ocasión
moment-gave-away = El { the-move } regaló semillas
moment-ended-too-soon = El { the-move } cerró el juego antes de tiempo

## A card's first sentence

oversight-capture = El { the-move } habría capturado { counted-seeds }.
oversight-extra-move = El { the-move } habría dado otra jugada.
oversight-extra-move-and-capture = El { pit } { $number } habría dado otra jugada, para capturar { counted-seeds } con el { $next }.
oversight-seeds = El { the-move } habría ganado { counted-seeds }.
oversight-tuzdik = El { the-move } habría hecho un tuzdik.
oversight-allowed-capture = { $yours ->
    [yes] Dejó que tu rival capturara { counted-seeds }, y el { the-move } era más seguro.
   *[no] Te dejó capturar { counted-seeds }, y su { the-move } era más seguro.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] Dejó que tu rival hiciera un tuzdik, y el { the-move } era más seguro.
   *[no] Te dejó hacer un tuzdik, y su { the-move } era más seguro.
}
oversight-ended = Con el { the-move }, el juego habría seguido.

## A card's second sentence

moment-win-to-loss = Pasaste de ganar por { $before } a perder por { $after }.
moment-loss-to-win = Pasaste de perder por { $before } a ganar por { $after }.
moment-cost = A la larga, el { the-move } costó { cost-in-seeds }.

## The winner's best moment

highlight-capture = { $yours ->
    [yes] Tu mejor jugada capturó { counted-seeds }.
   *[no] La mejor jugada de quien ganó capturó { counted-seeds }.
}
highlight-chain = { $yours ->
    [yes] Hiciste { $moves } jugadas seguidas.
   *[no] Quien ganó hizo { $moves } jugadas seguidas.
}
highlight-relays = { $yours ->
    [yes] Tu jugada más larga tuvo { $relays } relevos.
   *[no] La jugada más larga de quien ganó tuvo { $relays } relevos.
}
highlight-tuzdik = { $yours ->
    [yes] Tu mejor jugada hizo un tuzdik.
   *[no] La mejor jugada de quien ganó hizo un tuzdik.
}

## The end of a match

ending-you-beat = Has vencido a { $level }
ending-play-level = Jugar contra { $level }
ending-new-medal = ¡Una medalla nueva!
ending-after-a-loss = Buena partida. ¿Vemos dónde cambió?
