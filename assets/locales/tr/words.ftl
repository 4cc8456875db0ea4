### The words that the other files build on.

## This language

language-name = Türkçe
language-codes = tr

## What a game calls its pits and stores. One word serves every game, so messages write it out, inflected.

pit = kuyu
pits = kuyular
Pit = Kuyu
the-move = { $game_pairs ->
    [yes] { $sown } hamlesi
   *[no] { $sown }. kuyu
}
The-move = { the-move }
the-move-was = { $game_pairs ->
    [yes] { $sown } hamlesiydi
   *[no] { $sown }. kuyuydu
}
with-the-move = { $game_pairs ->
    [yes] { $sown } hamlesiyle
   *[no] { $sown }. kuyuyla
}
the-move-as-object = { $game_pairs ->
    [yes] { $sown } hamlesini
   *[no] { $sown }. kuyuyu
}
their-move = { $game_pairs ->
    [yes] { $sown } hamlesi
   *[no] { $sown }. kuyusu
}
the-move-too = { $game_pairs ->
    [yes] { $sown } hamlesi de
   *[no] { $sown }. kuyu da
}
store = hazine
stores = hazineler
counted-seeds = { $seeds } taş

## Players

name-you = Sen
name-computer = Bilgisayar
name-twin = { $level } ({ $side })
name-friend = Arkadaş
numbered-player = Oyuncu { $number }
name-side = { $side ->
    [north] Kuzey
   *[south] Güney
}

## Games

game-name-kalah = Kalah
game-name-sungka = Sungka
game-name-oware = Oware
game-name-avalanche = Çığ
game-name-mangala = Mangala
game-name-toguz = Dokuz Kumalak
game-name-bestemshe = Bestemşe

game-origin-kalah = ABD · 2 dk
game-origin-sungka = Filipinler · congkak, congklak, dakon · 10+ dk
game-origin-oware = Batı Afrika · 3 dk
game-origin-avalanche = Kalah'ın kuzeni · 3 dk
game-origin-mangala = Türkiye · 2 dk
game-origin-toguz = Orta Asya · 10 dk
game-origin-bestemshe = Orta Asya · 2 dk
own-game-origin = Kendi kuralların

game-gist = Her bölgede { $count } kuyu; { $features }.
game-gist-together = aynı anda başlama
game-gist-extra-moves = ek hamle
game-gist-relays = aktarmalı dağıtma
game-gist-captures = taş alma
game-gist-evens = çift yaparak taş alma
game-gist-tuzdik = kuyu kazanma
game-gist-going-out = önce bitirene ödül
game-gist-feeding = boş bölgeyi besleme
game-gist-rounds = setler

## Lists. $before is the list so far, and $next is the item that is added to it.

join-facts = { $before } · { $next }
join-commas = { $before }, { $next }
join-and = { $before } ve { $next }
join-or = { $before } veya { $next }
join-sentences = { $before } { $next }
join-move-lines = { $before }. { $next }
join-sum = { $before } + { $next }
join-counts = { $before } { $next }
join-turns = { $before } › { $next }
join-thousands = { $before }.{ $next }

full-stop = { $text }.

## Numbers

number-with-fraction = { $whole },{ $fraction }
number-with-sign = { $negative ->
    [yes] −{ $digits }
   *[no] +{ $digits }
}
