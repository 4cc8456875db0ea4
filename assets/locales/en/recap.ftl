### The cards of a review, and the line that a win is staged with.
###
###   $yours   yes if the move was the reader's own, and no if it was the other player's.

severity-inaccuracy = Inaccuracy
severity-mistake = Mistake

## A card's title. $number is the pit that was played.

moment-best = { Pit } { $number } was your best move
moment-lost-the-game = { Pit } { $number } lost the game
moment-turning-point = { Pit } { $number } was the turning point
moment-their-turning-point = Their { pit } { $number } was the turning point
moment-missed-capture = { Pit } { $number } missed a capture
moment-missed-extra-move = { Pit } { $number } missed an extra move
moment-missed-chance = { Pit } { $number } missed a chance
moment-gave-away = { Pit } { $number } gave seeds away
moment-ended-too-soon = { Pit } { $number } ended play too soon

## A card's first sentence. $number is the better pit, and $next one to play after it.

oversight-capture = { Pit } { $number } would have captured { counted-seeds }.
oversight-extra-move = { Pit } { $number } would have earned another move.
oversight-extra-move-and-capture = { Pit } { $number } would have earned another move, to capture { counted-seeds } with { pit } { $next }.
oversight-seeds = { Pit } { $number } would have gained { counted-seeds }.
oversight-tuzdik = { Pit } { $number } would have made a tuzdik.
oversight-allowed-capture = { $yours ->
    [yes] It let your opponent capture { counted-seeds }, and { pit } { $number } was safer.
   *[no] It let you capture { counted-seeds }, and { pit } { $number } was safer for them.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] It let your opponent make a tuzdik, and { pit } { $number } was safer.
   *[no] It let you make a tuzdik, and { pit } { $number } was safer for them.
}
oversight-ended = { Pit } { $number } would have kept play going.

## A card's second sentence. $before and $after are final margins with best play, without their signs.

moment-win-to-loss = You went from winning by { $before } to losing by { $after }.
moment-loss-to-win = You went from losing by { $before } to winning by { $after }.
# $number: the pit that was played.
moment-cost = In the long run, { pit } { $number } cost { cost-in-seeds }.

## The winner's best moment. $moves and $relays are 3 or more.

highlight-capture = { $yours ->
    [yes] Your best move captured { counted-seeds }.
   *[no] The winner's best move captured { counted-seeds }.
}
highlight-chain = { $yours ->
    [yes] You made { $moves } moves in a row.
   *[no] The winner made { $moves } moves in a row.
}
highlight-relays = { $yours ->
    [yes] Your longest move ran through { $relays } relays.
   *[no] The winner's longest move ran through { $relays } relays.
}
highlight-tuzdik = { $yours ->
    [yes] Your best move made a tuzdik.
   *[no] The winner's best move made a tuzdik.
}

## The end of a match. $level is a level's name.

ending-you-beat = You beat { $level }
ending-play-level = Play { $level }
ending-new-medal = A new medal!
ending-after-a-loss = Good game. Shall we see where it turned?
