### The cards of a review, and the line that a win is staged with.

severity-inaccuracy = Kurang tepat
severity-mistake = Kesalahan

## A card's title

moment-best = { The-move } adalah langkah terbaikmu
moment-lost-the-game = { The-move } membuatmu kalah
moment-turning-point = { The-move } menjadi titik balik
moment-their-turning-point = { The-move } lawan menjadi titik balik
moment-missed-capture = { The-move } melewatkan tembakan
moment-missed-extra-move = { The-move } melewatkan langkah bonus
moment-missed-chance = { The-move } melewatkan peluang
moment-gave-away = { The-move } memberi lawan biji
moment-ended-too-soon = { The-move } mengakhiri permainan terlalu cepat

## A card's first sentence

oversight-capture = { The-move } tadinya bisa menembak { counted-seeds }.
oversight-extra-move = { The-move } tadinya bisa memberi langkah bonus.
oversight-extra-move-and-capture = { Pit } { $number } tadinya bisa memberi langkah bonus, lalu { pit } { $next } menembak { counted-seeds }.
oversight-seeds = { The-move } tadinya bisa mendapat { counted-seeds }.
oversight-tuzdik = { The-move } tadinya bisa membuat tuzdik.
oversight-allowed-capture = { $yours ->
    [yes] Lawan jadi bisa menembak { counted-seeds }, padahal { the-move } lebih aman.
   *[no] Kamu jadi bisa menembak { counted-seeds }, padahal { the-move } lebih aman baginya.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] Lawan jadi bisa membuat tuzdik, padahal { the-move } lebih aman.
   *[no] Kamu jadi bisa membuat tuzdik, padahal { the-move } lebih aman baginya.
}
oversight-ended = Dengan { the-move }, permainan masih berlanjut.

## A card's second sentence

moment-win-to-loss = Dari menang { $before } biji, kamu jadi kalah { $after } biji.
moment-loss-to-win = Dari kalah { $before } biji, kamu jadi menang { $after } biji.
moment-cost = Pada akhirnya, { the-move } rugi { cost-in-seeds }.

## The winner's best moment

highlight-capture = { $yours ->
    [yes] Langkah terbaikmu menembak { counted-seeds }.
   *[no] Langkah terbaik pemenang menembak { counted-seeds }.
}
highlight-chain = { $yours ->
    [yes] Kamu jalan { $moves } kali berturut-turut.
   *[no] Pemenang jalan { $moves } kali berturut-turut.
}
highlight-relays = { $yours ->
    [yes] Langkah terpanjangmu melewati { $relays } estafet.
   *[no] Langkah terpanjang pemenang melewati { $relays } estafet.
}
highlight-tuzdik = { $yours ->
    [yes] Langkah terbaikmu membuat tuzdik.
   *[no] Langkah terbaik pemenang membuat tuzdik.
}

## The end of a match

ending-you-beat = Kamu mengalahkan { $level }
ending-play-level = Lawan { $level }
ending-new-medal = Medali baru!
ending-after-a-loss = Laga yang seru. Mau lihat titik baliknya?
