### The cards of a review, and the line that a win is staged with.

severity-inaccuracy = Maliit na mali
severity-mistake = Mali

## A card's title

moment-best = { The-move } ang pinakamahusay mong tira
moment-lost-the-game = { The-move } ang nagpatalo sa laro
moment-turning-point = { The-move } ang nagpabago ng laro
moment-their-turning-point = { The-move } ng kalaban ang nagpabago ng laro
moment-missed-capture = May napalampas na kain sa { the-move }
moment-missed-extra-move = May napalampas na dagdag na tira sa { the-move }
moment-missed-chance = May napalampas na pagkakataon sa { the-move }
moment-gave-away = Namigay ng sigay ang { the-move }
moment-ended-too-soon = Maagang tinapos ng { the-move } ang laro

## A card's first sentence

oversight-capture = Nakakain sana ng { counted-seeds } ang { the-move }.
oversight-extra-move = May dagdag na tira sana sa { the-move }.
oversight-extra-move-and-capture = May dagdag na tira sana sa { pit } { $number }, para makakain ng { counted-seeds } ang { pit } { $next }.
oversight-seeds = Nakaipon sana ng { counted-seeds } ang { the-move }.
oversight-tuzdik = Nakagawa sana ng tuzdik ang { the-move }.
oversight-allowed-capture = { $yours ->
    [yes] Nakakain tuloy ng { counted-seeds } ang kalaban, at mas ligtas sana ang { the-move }.
   *[no] Nakakain ka tuloy ng { counted-seeds }, at mas ligtas sana ang { the-move } niya.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] Nakagawa tuloy ng tuzdik ang kalaban, at mas ligtas sana ang { the-move }.
   *[no] Nakagawa ka tuloy ng tuzdik, at mas ligtas sana ang { the-move } niya.
}
oversight-ended = Tuloy pa sana ang laro sa { the-move }.

## A card's second sentence

moment-win-to-loss = Panalo ka na sana ng { $before }, pero naging talo ng { $after }.
moment-loss-to-win = Talo ka na sana ng { $before }, pero naging panalo ng { $after }.
moment-cost = Sa huli, lugi ng { cost-in-seeds } sa { the-move }.

## The winner's best moment

highlight-capture = { $yours ->
    [yes] Kumain ng { counted-seeds } ang pinakamahusay mong tira.
   *[no] Kumain ng { counted-seeds } ang pinakamahusay na tira ng nanalo.
}
highlight-chain = { $yours ->
    [yes] Tumira ka nang { $moves } beses na sunod-sunod.
   *[no] Tumira ang nanalo nang { $moves } beses na sunod-sunod.
}
highlight-relays = { $yours ->
    [yes] Umabot sa { $relays } dugtong ang pinakamahaba mong tira.
   *[no] Umabot sa { $relays } dugtong ang pinakamahabang tira ng nanalo.
}
highlight-tuzdik = { $yours ->
    [yes] Gumawa ng tuzdik ang pinakamahusay mong tira.
   *[no] Gumawa ng tuzdik ang pinakamahusay na tira ng nanalo.
}

## The end of a match

ending-you-beat = Tinalo mo si { $level }
ending-play-level = Labanan si { $level }
ending-new-medal = Bagong medalya!
ending-after-a-loss = Magandang laban. Tingnan natin kung saan ito nagbago?
