### The cards of a review, and the line that a win is staged with.

severity-inaccuracy = Неточность
severity-mistake = Ошибка

## A card's title

moment-best = Лунка { $number } — ваш лучший ход
moment-lost-the-game = Лунка { $number } стоила партии
moment-turning-point = Лунка { $number } переломила игру
moment-their-turning-point = Лунка { $number } соперника переломила игру
moment-missed-capture = Лунка { $number } упустила захват
moment-missed-extra-move = Лунка { $number } упустила повторный ход
moment-missed-chance = Лунка { $number } упустила шанс
moment-gave-away = Лунка { $number } отдала камни
moment-ended-too-soon = Лунка { $number } закончила игру слишком рано

## A card's first sentence

oversight-capture = Лунка { $number } взяла бы { counted-seeds }.
oversight-extra-move = Лунка { $number } дала бы ещё ход.
oversight-extra-move-and-capture = Лунка { $number } дала бы ещё ход, а лунка { $next } затем взяла бы { counted-seeds }.
oversight-seeds = Лунка { $number } принесла бы { counted-seeds }.
oversight-tuzdik = Лунка { $number } дала бы туздык.
oversight-allowed-capture = { $yours ->
    [yes] Этот ход позволил сопернику взять { counted-seeds }, а лунка { $number } была надёжнее.
   *[no] Этот ход позволил вам взять { counted-seeds }, а лунка { $number } была для соперника надёжнее.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] Этот ход позволил сопернику взять туздык, а лунка { $number } была надёжнее.
   *[no] Этот ход позволил вам взять туздык, а лунка { $number } была для соперника надёжнее.
}
oversight-ended = После лунки { $number } игра бы продолжилась.

## A card's second sentence

moment-win-to-loss = Вы выигрывали с разницей { $before }, а теперь проигрываете с разницей { $after }.
moment-loss-to-win = Вы проигрывали с разницей { $before }, а теперь выигрываете с разницей { $after }.
moment-cost = В итоге лунка { $number } теряет { cost-in-seeds }.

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
