### The words that the other files build on, in Indonesian.

## This language

language-name = Bahasa Indonesia
language-codes = id in

## What a game calls its pits and stores

pit = lubang
pits = lubang
Pit = Lubang
the-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { pit } { $sown }
}
The-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { Pit } { $sown }
}
store = lumbung
stores = lumbung
Store = Lumbung

counted-seeds = { $seeds } biji

## Players

name-you = Kamu
name-computer = Bot
name-twin = { $level } ({ $side })
name-friend = Teman
numbered-player = Pemain { $number }
name-side = { $side ->
    [north] Utara
   *[south] Selatan
}

## Games

game-name-kalah = Kalaha
game-name-sungka = Congklak
game-name-oware = Oware
game-name-avalanche = Avalanche
game-name-mangala = Mangala
game-name-toguz = Toguz kumalak
game-name-bestemshe = Bestemshe

game-origin-kalah = Amerika Serikat · 2 mnt
game-origin-sungka = Dakon, congkak · aturan sungka Filipina · 10+ mnt
game-origin-oware = Afrika Barat · 3 mnt
game-origin-avalanche = Kerabat Kalaha · 3 mnt
game-origin-mangala = Turki · 2 mnt
game-origin-toguz = Asia Tengah · 10 mnt
game-origin-bestemshe = Asia Tengah · 2 mnt
own-game-origin = Aturan buatanmu

game-gist = { $count } { pit } tiap sisi, dengan { $features }.
game-gist-together = awal yang serentak
game-gist-extra-moves = langkah bonus
game-gist-relays = sebaran estafet
game-gist-captures = tembakan
game-gist-evens = tembakan saat genap
game-gist-tuzdik = satu { pit } untuk direbut
game-gist-going-out = hadiah bagi yang habis duluan
game-gist-feeding = kewajiban mengisi baris kosong
game-gist-rounds = beberapa babak

## Lists

join-facts = { $before } · { $next }
join-commas = { $before }, { $next }
join-and = { $before } dan { $next }
join-or = { $before } atau { $next }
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
