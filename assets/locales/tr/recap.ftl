### The cards of a review, and the line that a win is staged with.

severity-inaccuracy = Küçük hata
severity-mistake = Hata

## A card's title

moment-best = En iyi hamlen { $number }. kuyuydu
moment-lost-the-game = { $number }. kuyu oyunu kaybettirdi
moment-turning-point = { $number }. kuyu dönüm noktasıydı
moment-their-turning-point = Rakibin { $number }. kuyusu dönüm noktasıydı
moment-missed-capture = { $number }. kuyu taş alma fırsatını kaçırdı
moment-missed-extra-move = { $number }. kuyu ek hamleyi kaçırdı
moment-missed-chance = { $number }. kuyu bir fırsatı kaçırdı
moment-gave-away = { $number }. kuyu taş kaptırdı
moment-ended-too-soon = { $number }. kuyu oyunu erken bitirdi

## A card's first sentence

oversight-capture = { $number }. kuyu { counted-seeds } alırdı.
oversight-extra-move = { $number }. kuyu ek hamle verirdi.
oversight-extra-move-and-capture = { $number }. kuyu ek hamle verir, ardından { $next }. kuyu { counted-seeds } alırdı.
oversight-seeds = { $number }. kuyu { counted-seeds } kazandırırdı.
oversight-tuzdik = { $number }. kuyu tuzdık yapardı.
oversight-allowed-capture = { $yours ->
    [yes] Bu hamleden sonra rakibin { counted-seeds } aldı; { $number }. kuyu daha güvenliydi.
   *[no] Bu hamleden sonra { counted-seeds } aldın; rakibin için { $number }. kuyu daha güvenliydi.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] Bu hamleden sonra rakibin tuzdık yaptı; { $number }. kuyu daha güvenliydi.
   *[no] Bu hamleden sonra tuzdık yaptın; rakibin için { $number }. kuyu daha güvenliydi.
}
oversight-ended = { $number }. kuyuyla oyun sürerdi.

## A card's second sentence

moment-win-to-loss = { $before } farkla kazanırken { $after } farkla kaybeder duruma düştün.
moment-loss-to-win = { $before } farkla kaybederken { $after } farkla kazanır duruma geçtin.
moment-cost = Uzun vadede { $number }. kuyu { cost-in-seeds } kaybettirdi.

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
