### The words that the other files build on.

## This language

language-name = Filipino
language-codes = fil tl

## What a game calls its pits and stores. Any message about a game can use these.

pit = bahay
pits = mga bahay
Pit = Bahay
the-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { pit } { $sown }
}
The-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { Pit } { $sown }
}
store = { $game_store ->
    [head] ulo
   *[other] imbakan
}
stores = mga { store }

# The linker "na" follows a number that ends in 4, 6 or 9. Larger numbers do without it here.
counted-seeds = { $seeds ->
    [4] { $seeds } na
    [6] { $seeds } na
    [9] { $seeds } na
    [14] { $seeds } na
    [16] { $seeds } na
    [19] { $seeds } na
    [24] { $seeds } na
    [26] { $seeds } na
    [29] { $seeds } na
   *[other] { $seeds }
} sigay

## Players

name-you = Ikaw
name-computer = Computer
name-twin = { $level } ({ $side })
name-friend = Kaibigan
numbered-player = Player { $number }
name-side = { $side ->
    [north] Hilaga
   *[south] Timog
}

## Games

game-name-kalah = Kalah
game-name-sungka = Sungka
game-name-oware = Oware
game-name-avalanche = Avalanche
game-name-mangala = Mangala
game-name-toguz = Toguz kumalak
game-name-bestemshe = Bestemshe

game-origin-kalah = Amerika · 2 min
game-origin-sungka = Pilipinas · o congkak, congklak, dakon · 10+ min
game-origin-oware = Kanlurang Africa · 3 min
game-origin-avalanche = Pinsan ng Kalah · 3 min
game-origin-mangala = Turkey · 2 min
game-origin-toguz = Gitnang Asya · 10 min
game-origin-bestemshe = Gitnang Asya · 2 min
own-game-origin = Sariling tuntunin

game-gist = Tig-{ $count ->
    [4] { $count } na
    [6] { $count } na
    [9] { $count } na
   *[other] { $count }
} { pit }, may { $features }.
game-gist-together = sabay na simula
game-gist-extra-moves = dagdag na tira
game-gist-relays = dugtong na hulog
game-gist-captures = kain
game-gist-evens = kain kapag even
game-gist-tuzdik = isang { pit } na maaangkin
game-gist-going-out = premyo sa unang makaubos
game-gist-feeding = pagbibigay sa naubusan
game-gist-rounds = mga round

## Lists. $before is the list so far, and $next is the item that is added to it.

join-facts = { $before } · { $next }
join-commas = { $before }, { $next }
join-and = { $before } at { $next }
join-or = { $before } o { $next }
join-sentences = { $before } { $next }
join-move-lines = { $before }. { $next }
join-sum = { $before } + { $next }
join-counts = { $before } { $next }
join-turns = { $before } › { $next }
join-thousands = { $before },{ $next }

full-stop = { $text }.

## Numbers

number-with-fraction = { $whole }.{ $fraction }
number-with-sign = { $negative ->
    [yes] −{ $digits }
   *[no] +{ $digits }
}
