### The words that the other files build on.

## This language

language-name = Русский
language-codes = ru

## What a game calls its pits and stores

# Every game's pit is a лунка, so the other messages write the word out in the case that they need.
pit = лунка
pits = лунки
Pit = Лунка
the-move = { $game_pairs ->
    [yes] ход { $sown }
   *[no] лунка { $sown }
}
The-move = { $game_pairs ->
    [yes] Ход { $sown }
   *[no] Лунка { $sown }
}
bare-move = { $game_pairs ->
    [yes] { $sown }
   *[no] лунка { $sown }
}
of-the-move = { $game_pairs ->
    [yes] хода { $sown }
   *[no] лунки { $sown }
}
show-the-move = { $game_pairs ->
    [yes] ход { $sown }
   *[no] лунку { $sown }
}
from-the-pit = { $game_pairs ->
    [yes] { $sown }
   *[no] из лунки { $sown }
}
# Endings that agree with the-move.
move-did = { $game_pairs ->
    [yes] { "" }
   *[no] а
}
move-is = { $game_pairs ->
    [yes] ий
   *[no] ая
}
move-brought = { $game_pairs ->
    [yes] принёс
   *[no] принесла
}
# Sentences agree with a masculine noun, whose accusative is the same as this.
store = { $game_id ->
    [kalah] калах
    [toguz] казан
    [bestemshe] казан
   *[other] амбар
}
store-genitive = { store }а
store-prepositional = { store }е
stores = { $game_id ->
    [kalah] калахи
    [toguz] казаны
    [bestemshe] казаны
   *[other] амбары
}
stores-prepositional = { store }ах

counted-seeds = { $seeds ->
    [one] { $seeds } камень
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камня
}
# Follows «по».
seeds-each = { $seeds ->
    [one] { $seeds } камню
    [few] { $seeds } камня
    [many] { $seeds } камней
   *[other] { $seeds } камня
}

## Players

name-you = Вы
name-computer = Бот
name-twin = { $level } ({ $side })
name-friend = Друг
numbered-player = Игрок { $number }
name-side = { $side ->
    [north] Север
   *[south] Юг
}

## Games

game-name-kalah = Калах
game-name-sungka = Сунгка
game-name-oware = Овари
game-name-avalanche = Лавина
game-name-mangala = Мангала
game-name-toguz = Тогыз кумалак
game-name-bestemshe = Бестемше

game-origin-kalah = США · 2 мин
game-origin-sungka = Филиппины · она же конгкак, конгклак, дакон · 10+ мин
game-origin-oware = Западная Африка · 3 мин
game-origin-avalanche = Родня калаха · 3 мин
game-origin-mangala = Турция · 2 мин
game-origin-toguz = Центр. Азия · 10 мин
game-origin-bestemshe = Центр. Азия · 2 мин
own-game-origin = Ваши правила

game-gist = По { $count ->
    [one] { $count } лунке
    [few] { $count } лунки
    [many] { $count } лунок
   *[other] { $count } лунки
} в ряду. Есть { $features }.
game-gist-together = общий старт
game-gist-extra-moves = повторные ходы
game-gist-relays = посев эстафетой
game-gist-captures = захваты
game-gist-evens = захват чётных лунок
game-gist-tuzdik = туздык (лунка-трофей)
game-gist-going-out = приз за свой пустой ряд
game-gist-feeding = кормление пустого ряда
game-gist-rounds = раунды

## Lists

join-facts = { $before } · { $next }
join-commas = { $before }, { $next }
join-and = { $before } и { $next }
join-or = { $before } или { $next }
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
