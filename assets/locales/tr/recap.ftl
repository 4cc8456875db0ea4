### The cards of a review, and the line that a win is staged with.

severity-inaccuracy = Küçük hata
severity-mistake = Hata

## A card's title

moment-best = En iyi hamlen { the-move-was }
moment-lost-the-game = { the-move } oyunu kaybettirdi
moment-turning-point = { the-move } dönüm noktasıydı
moment-their-turning-point = Rakibin { their-move } dönüm noktasıydı
moment-missed-capture = { the-move } taş alma fırsatını kaçırdı
moment-missed-extra-move = { the-move } ek hamleyi kaçırdı
moment-missed-chance = { the-move } bir fırsatı kaçırdı
moment-gave-away = { the-move } taş kaptırdı
moment-ended-too-soon = { the-move } oyunu erken bitirdi

## A card's first sentence

oversight-capture = { the-move } { counted-seeds } alırdı.
oversight-extra-move = { the-move } ek hamle verirdi.
oversight-extra-move-and-capture = { $number }. kuyu ek hamle verir, ardından { $next }. kuyu { counted-seeds } alırdı.
oversight-seeds = { the-move } { counted-seeds } kazandırırdı.
oversight-tuzdik = { the-move } tuzdık yapardı.
oversight-allowed-capture = { $yours ->
    [yes] Bu hamleden sonra rakibin { counted-seeds } aldı; { the-move } daha güvenliydi.
   *[no] Bu hamleden sonra { counted-seeds } aldın; rakibin için { the-move } daha güvenliydi.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] Bu hamleden sonra rakibin tuzdık yaptı; { the-move } daha güvenliydi.
   *[no] Bu hamleden sonra tuzdık yaptın; rakibin için { the-move } daha güvenliydi.
}
oversight-ended = { with-the-move } oyun sürerdi.

## A card's second sentence

moment-win-to-loss = { $before } farkla kazanırken { $after } farkla kaybeder duruma düştün.
moment-loss-to-win = { $before } farkla kaybederken { $after } farkla kazanır duruma geçtin.
moment-cost = Uzun vadede { the-move } { cost-in-seeds } kaybettirdi.

## The winner's best moment

highlight-capture = { $yours ->
    [yes] En iyi hamlen { counted-seeds } aldı.
   *[no] Kazananın en iyi hamlesi { counted-seeds } aldı.
}
highlight-chain = { $yours ->
    [yes] Üst üste { $moves } hamle yaptın.
   *[no] Kazanan üst üste { $moves } hamle yaptı.
}
highlight-relays = { $yours ->
    [yes] En uzun hamlende { $relays } aktarma vardı.
   *[no] Kazananın en uzun hamlesinde { $relays } aktarma vardı.
}
highlight-tuzdik = { $yours ->
    [yes] En iyi hamlen tuzdık yaptı.
   *[no] Kazananın en iyi hamlesi tuzdık yaptı.
}

## The end of a match

ending-you-beat = { $level } sana yenildi
ending-play-level = { $level } ile oyna
ending-new-medal = Yeni bir madalya!
ending-after-a-loss = İyi oyundu. Nerede döndüğüne bakalım mı?
