### The words that the other files build on.

## This language

language-name = Français
language-codes = fr

## What a game calls its pits and stores

pit = trou
pits = trous
Pit = Trou
the-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { pit } { $sown }
}
The-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { Pit } { $sown }
}
# Every word here must be masculine.
store = { $game_id ->
    [sungka] ulo
    [mangala] trésor
    [toguz] kazan
    [bestemshe] kazan
   *[other] grenier
}
stores = { store }s
the-store = { $game_id ->
    [sungka] l’{ store }
   *[other] le { store }
}

counted-seeds = { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}

## Players

name-you = Toi
name-computer = L’ordi
name-twin = { $level } ({ $side })
name-friend = Adversaire
numbered-player = Joueur { $number }
name-side = { $side ->
    [north] Nord
   *[south] Sud
}
who-has = { $who ->
    [you] Tu as
   *[other] { $who_name } a
}
at-owner = { $owner ->
    [computer] chez l’ordi
   *[other] chez { $owner_name }
}

## Games

game-name-kalah = Kalah
game-name-sungka = Sungka
game-name-oware = Awalé
game-name-avalanche = Avalanche
game-name-mangala = Mangala
game-name-toguz = Toguz kumalak
game-name-bestemshe = Bestemshe

game-origin-kalah = États-Unis · 2 min
game-origin-sungka = Philippines · ou congkak, congklak, dakon · 10+ min
game-origin-oware = Afrique de l’Ouest · 3 min
game-origin-avalanche = Cousin du kalah · 3 min
game-origin-mangala = Turquie · 2 min
game-origin-toguz = Asie centrale · 10 min
game-origin-bestemshe = Asie centrale · 2 min
own-game-origin = Tes règles

game-gist = { $count } { pits } par camp, avec { $features }.
game-gist-together = un départ simultané
game-gist-extra-moves = des coups bonus
game-gist-relays = des relais
game-gist-captures = des captures
game-gist-evens = la capture des nombres pairs
game-gist-tuzdik = un { pit } à conquérir
game-gist-going-out = une prime à qui vide son camp
game-gist-feeding = le devoir de nourrir un camp vide
game-gist-rounds = des manches

## Lists

join-facts = { $before } · { $next }
join-commas = { $before }, { $next }
join-and = { $before } et { $next }
join-or = { $before } ou { $next }
join-sentences = { $before } { $next }
join-move-lines = { $before }. { $next }
join-sum = { $before } + { $next }
join-counts = { $before } { $next }
join-turns = { $before } › { $next }
join-thousands = { $before }{ "\u00A0" }{ $next }

full-stop = { $text }.

## Numbers

number-with-fraction = { $whole },{ $fraction }
number-with-sign = { $negative ->
    [yes] −{ $digits }
   *[no] +{ $digits }
}
