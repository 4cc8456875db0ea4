### The words that the other files build on.

## This language

language-name = Español
language-codes = es

## What a game calls its pits and stores

# The sentences around these five take them to be masculine.
pit = hoyo
pits = hoyos
Pit = Hoyo
the-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { pit } { $sown }
}
The-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { Pit } { $sown }
}
store = { $game_id ->
    [oware] depósito
    [sungka] ulo
    [toguz] kazán
    [bestemshe] kazán
   *[other] almacén
}
stores = { $game_id ->
    [oware] depósitos
    [sungka] ulos
    [toguz] kazanes
    [bestemshe] kazanes
   *[other] almacenes
}

counted-seeds = { $seeds ->
    [one] { $seeds } semilla
   *[other] { $seeds } semillas
}

## Players

name-you = Tú
name-computer = Máquina
name-twin = { $level } ({ $side })
name-friend = Rival
numbered-player = Jugador { $number }
name-side = { $side ->
    [north] Norte
   *[south] Sur
}

## Games

game-name-kalah = Kalah
game-name-sungka = Sungka
game-name-oware = Awalé
game-name-avalanche = Avalancha
game-name-mangala = Mangala
game-name-toguz = Toguz kumalak
game-name-bestemshe = Bestemshe

game-origin-kalah = Estados Unidos · 2 min
game-origin-sungka = Filipinas · también congkak, congklak, dakon · 10+ min
game-origin-oware = África occidental · oware · 3 min
game-origin-avalanche = Primo del Kalah · 3 min
game-origin-mangala = Turquía · 2 min
game-origin-toguz = Asia central · 10 min
game-origin-bestemshe = Asia central · 2 min
own-game-origin = Tus propias reglas

game-gist = { $count } { pits } por lado, con { $features }.
game-gist-together = inicio simultáneo
game-gist-extra-moves = jugadas extra
game-gist-relays = siembra por relevos
game-gist-captures = capturas
game-gist-evens = capturas en número par
game-gist-tuzdik = un { pit } que conquistar
game-gist-going-out = premio por vaciar tu fila
game-gist-feeding = el deber de dar de comer
game-gist-rounds = rondas

## Lists

join-facts = { $before } · { $next }
join-commas = { $before }, { $next }
join-and = { $before } y { $next }
join-or = { $before } o { $next }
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
