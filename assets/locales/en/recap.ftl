### The cards of a review, and the line that a win is staged with.
###
###   $yours   yes if the move was the reader's own, and no if it was the other player's.

severity-inaccuracy = Inaccuracy
severity-mistake = Mistake

## A card's title. $sown is the move that was played.

moment-best = { The-move } was your best move
moment-lost-the-game = { The-move } lost the game
moment-turning-point = { The-move } was the turning point
moment-their-turning-point = Their { the-move } was the turning point
moment-missed-capture = { The-move } missed a capture
moment-missed-extra-move = { The-move } missed an extra move
moment-missed-chance = { The-move } missed a chance
moment-gave-away = { The-move } gave seeds away
moment-ended-too-soon = { The-move } ended play too soon

## A card's first sentence. $sown or pit $number is the better move, and $next a pit to play after it.

oversight-capture = { The-move } would have captured { counted-seeds }.
oversight-extra-move = { The-move } would have earned another move.
oversight-extra-move-and-capture = { Pit } { $number } would have earned another move, to capture { counted-seeds } with { pit } { $next }.
oversight-seeds = { The-move } would have gained { counted-seeds }.
oversight-tuzdik = { The-move } would have made a tuzdik.
oversight-allowed-capture = { $yours ->
    [yes] It let your opponent capture { counted-seeds }, and { the-move } was safer.
   *[no] It let you capture { counted-seeds }, and { the-move } was safer for them.
}
oversight-allowed-tuzdik = { $yours ->
    [yes] It let your opponent make a tuzdik, and { the-move } was safer.
   *[no] It let you make a tuzdik, and { the-move } was safer for them.
}
oversight-ended = { The-move } would have kept play going.

## A card's second sentence. $before and $after are final margins with best play, without their signs.

moment-win-to-loss = You went from winning by { $before } to losing by { $after }.
moment-loss-to-win = You went from losing by { $before } to winning by { $after }.
# $sown: the move that was played.
moment-cost = In the long run, { the-move } cost { cost-in-seeds }.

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
