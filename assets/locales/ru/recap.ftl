### The cards of a review, and the line that a win is staged with.

severity-inaccuracy = Неточность
severity-mistake = Ошибка

## A card's title

moment-best = { The-move } — ваш лучший ход
moment-lost-the-game = { The-move } стоил{ move-did } партии
moment-turning-point = { The-move } переломил{ move-did } игру
moment-their-turning-point = { The-move } соперника переломил{ move-did } игру
moment-missed-capture = { The-move } упустил{ move-did } захват
moment-missed-extra-move = { The-move } упустил{ move-did } повторный ход
moment-missed-chance = { The-move } упустил{ move-did } шанс
moment-gave-away = { The-move } отдал{ move-did } камни
moment-ended-too-soon = { The-move } закончил{ move-did } игру слишком рано

## A card's first sentence

oversight-capture = { The-move } взял{ move-did } бы { counted-seeds }.
oversight-extra-move = { The-move } дал{ move-did } бы ещё ход.
oversight-extra-move-and-capture = Лунка { $number } дала бы ещё ход, а лунка { $next } затем взяла бы { counted-seeds }.
oversight-seeds = { The-move } { move-brought } бы { counted-seeds }.
oversight-tuzdik = { The-move } дал{ move-did } бы туздык.
oversight-allowed-capture = { $yours ->
    [yes] Этот ход позволил сопернику взять { counted-seeds }, а { the-move } был{ move-did } надёжнее.
   *[no] Этот ход позволил вам взять { counted-seeds }, а { the-move } был{ move-did } для соперника надёжнее.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] Этот ход позволил сопернику взять туздык, а { the-move } был{ move-did } надёжнее.
   *[no] Этот ход позволил вам взять туздык, а { the-move } был{ move-did } для соперника надёжнее.
}
oversight-ended = После { of-the-move } игра бы продолжилась.

## A card's second sentence

moment-win-to-loss = Вы выигрывали с разницей { $before }, а теперь проигрываете с разницей { $after }.
moment-loss-to-win = Вы проигрывали с разницей { $before }, а теперь выигрываете с разницей { $after }.
moment-cost = В итоге { the-move } теряет { cost-in-seeds }.

## The winner's best moment

highlight-capture = { $yours ->
    [yes] Ваш лучший ход взял { counted-seeds }.
   *[no] Лучший ход победителя взял { counted-seeds }.
}
highlight-chain = { $yours ->
    [yes] Вы сделали { highlight-counted-moves } подряд.
   *[no] Победитель сделал { highlight-counted-moves } подряд.
}
highlight-relays = { $yours ->
    [yes] В вашем самом длинном ходе — { highlight-counted-relays }.
   *[no] В самом длинном ходе победителя — { highlight-counted-relays }.
}
highlight-tuzdik = { $yours ->
    [yes] Ваш лучший ход принёс туздык.
   *[no] Лучший ход победителя принёс туздык.
}
highlight-counted-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
}
highlight-counted-relays = { $relays ->
    [one] { $relays } эстафета
    [few] { $relays } эстафеты
    [many] { $relays } эстафет
   *[other] { $relays } эстафеты
}

## The end of a match

ending-you-beat = Уровень «{ $level }» пройден
ending-play-level = Играть: { $level }
ending-new-medal = Новая медаль!
ending-after-a-loss = Хорошая партия. Посмотрим, где был перелом?
