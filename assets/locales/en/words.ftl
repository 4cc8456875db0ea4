### The words that the other files build on.
###
### These arguments mean the same in every file:
###   $who       A player: you, level, computer, south, north or named. It chooses the grammar.
###   $who_name  That player's name as it is shown. Insert it as it is, and never inflect it.
###              Other players come in the same pairs, such as $owner and $owner_name.
###   $number    A pit's number on its row, from 1.
###   $sown      A move: its pit's number, or a pair such as 64X. Name it by the-move.
###   $seeds     A number of seeds.
###   $rounds    yes in a game with rounds, where a result or a value is the round's. Otherwise no.

## This language

# In this language itself.
language-name = English
# The codes that choose it, with spaces between them. A region, as in es-MX, is ignored.
language-codes = en

## What a game calls its pits and stores. Any message about a game can use these.
## $game_pit and $game_store are the words in its rules file. A player's own file can hold any word.
## $game_id is kalah, sungka, oware, avalanche, mangala, toguz or bestemshe, or the first word of a player's own game.

pit = { $game_pit ->
    [pit] pit
    [hole] hole
    [house] house
   *[other] { $game_pit }
}
pits = { $game_pit ->
    [pit] pits
    [hole] holes
    [house] houses
   *[other] { $game_pit }s
}
Pit = { $game_pit ->
    [pit] Pit
    [hole] Hole
    [house] House
   *[other] { CAPITAL($game_pit) }
}
# $game_pairs: yes where the move $sown is written as Toguz kumalak's players write it, such as 64X.
the-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { pit } { $sown }
}
The-move = { $game_pairs ->
    [yes] { $sown }
   *[no] { Pit } { $sown }
}
store = { $game_store ->
    [store] store
    [head] head
   *[other] { $game_store }
}
stores = { $game_store ->
    [store] stores
    [head] heads
   *[other] { $game_store }s
}

# For other messages to use, with their own $seeds.
counted-seeds = { $seeds ->
    [one] { $seeds } seed
   *[other] { $seeds } seeds
}

## Players

name-you = You
# The opponent in a lesson or a puzzle. A level goes by its title.
name-computer = Computer
# One of two players of the same $level. $side: the name of its side.
name-twin = { $side } { $level }
# Someone far away who has given no name.
name-friend = Friend
# One of two friends who has given no name.
numbered-player = Player { $number }
# $side: south or north.
name-side = { $side ->
    [north] North
   *[south] South
}

## Games

game-name-kalah = Kalah
game-name-sungka = Sungka
game-name-oware = Oware
game-name-avalanche = Avalanche
game-name-mangala = Mangala
game-name-toguz = Toguz kumalak
game-name-bestemshe = Bestemshe

# Where each comes from, any other names that people look for, and how long a match takes.
game-origin-kalah = United States · 2 min
game-origin-sungka = Philippines · also congkak, congklak, dakon · 10+ min
game-origin-oware = West Africa · 3 min
game-origin-avalanche = Kalah's cousin · 3 min
game-origin-mangala = Turkey · 2 min
game-origin-toguz = Central Asia · 10 min
game-origin-bestemshe = Central Asia · 2 min
own-game-origin = Your own rules

# $count: the pits in a row, 3 to 9. $features: a list of the phrases below.
game-gist = { $count } { pits } a side, with { $features }.
game-gist-together = both players starting at once
game-gist-extra-moves = extra moves
game-gist-relays = sowing on in relays
game-gist-captures = captures
game-gist-evens = captures on even numbers
game-gist-tuzdik = one { pit } to win and keep
game-gist-going-out = a prize for emptying your row
game-gist-feeding = a duty to feed an empty row
game-gist-rounds = rounds

## Lists. $before is the list so far, and $next is the item that is added to it.

join-facts = { $before } · { $next }
join-commas = { $before }, { $next }
# Only for the last item. Commas join the others.
join-and = { $before } and { $next }
join-or = { $before } or { $next }
join-sentences = { $before } { $next }
# Sentences about one move, which have no full stops of their own.
join-move-lines = { $before }. { $next }
# Numbers of seeds that add up.
join-sum = { $before } + { $next }
# The seeds in each pit of a row, read aloud.
join-counts = { $before } { $next }
# The turns of a line of play.
join-turns = { $before } › { $next }
# Groups of three digits.
join-thousands = { $before },{ $next }

# $text: a sentence that has no closing mark.
full-stop = { $text }.

## Numbers

# $whole and $fraction: the digits before and after the decimal mark.
number-with-fraction = { $whole }.{ $fraction }
# $digits: the number without its sign. $negative: yes or no.
number-with-sign = { $negative ->
    [yes] −{ $digits }
   *[no] +{ $digits }
}
