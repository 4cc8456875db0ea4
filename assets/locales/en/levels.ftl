### The computer's levels. Each id ends with the level's own, from assets/levels.ron.

level-title-easy = Easy
level-title-standard = Standard
level-title-hard = Hard
level-title-expert = Expert
level-title-perfect = Perfect
level-title-gentle = Gentle
level-title-steady = Steady
level-title-sharp = Sharp
level-title-master = Master
level-title-rookie = Rookie
level-title-casual = Casual
level-title-keen = Keen
level-title-careful = Careful
level-title-clever = Clever
level-title-tough = Tough
level-title-crafty = Crafty
level-title-shrewd = Shrewd
level-title-wise = Wise
level-title-veteran = Veteran
# $id: a level that is named in a save, and that this version does not have.
level-unknown = { CAPITAL($id) }

## How each plays. $relay: yes in a game with relays, where a turn can be very long.

level-description-easy = Takes whatever gains the most seeds at once.
level-description-standard = { $relay ->
    [yes] Plans a short chain of its own moves and weighs your answer.
   *[no] Looks four moves ahead, yours as well as its own.
}
level-description-hard = { $relay ->
    [yes] Looks a few turns ahead. With no turn limit, one turn can bank most of the seeds.
   *[no] Looks a few turns ahead, and judges the whole board.
}
level-description-expert = { $relay ->
    [yes] Searches deeply. With no turn limit, its first turn can bank most of the seeds.
   *[no] Searches deeply, and punishes most mistakes.
}
level-description-perfect = Proves every move to be the best. If it moves first, it cannot be beaten.
level-description-gentle = A kind opponent for a child. It eases off when it is well ahead.
level-description-steady = Plans a short chain of its own moves, but not your answer.
level-description-sharp = Plans a short chain of its own moves and weighs your answer.
level-description-master = Searches deeply. With no turn limit, it banks nearly every shell in its first turn.
level-description-rookie = Takes a gain when it spots one, but overlooks many.
level-description-casual = { $relay ->
    [yes] Takes the biggest gain in sight, with no thought for the next move.
   *[no] Looks two moves ahead, but often hurries and misses your reply.
}
level-description-keen = { $relay ->
    [yes] Plans a short chain of its own moves, but overlooks some good ones.
   *[no] Looks a little way ahead, but sometimes hurries and misses your reply.
}
level-description-careful = Weighs your answer, but sometimes overlooks a good move.
level-description-clever = { $relay ->
    [yes] Judges the whole board, but looks only a little way ahead.
   *[no] Judges the whole board, but now and then misses your reply.
}
level-description-tough = Judges the whole board, and seldom misses a simple threat.
level-description-crafty = Looks far enough ahead to set traps for you.
level-description-shrewd = Sees most short traps coming, and sets longer ones.
level-description-wise = Plans many moves ahead, and rarely gives anything away.
level-description-veteran = Searches deeply, though not as deeply as the top level.

## A few words under each one's name, which must be true of it on every ladder. $relay is as above.

level-character-gentle = Eases off when it is well ahead.
level-character-rookie = Overlooks a lot.
level-character-easy = Grabs the most seeds in sight.
level-character-casual = { $relay ->
    [yes] Never thinks ahead.
   *[no] Often hurries.
}
level-character-keen = { $relay ->
    [yes] Sometimes misses a move.
   *[no] Sometimes hurries.
}
level-character-steady = Plans only its own moves.
level-character-careful = Watches you, but can slip.
level-character-standard = Always weighs your answer.
level-character-sharp = Always weighs your answer.
level-character-clever = Judges well, but can be tricked.
level-character-hard = Judges the whole board.
level-character-tough = Seldom misses a threat.
level-character-crafty = Sets traps.
level-character-shrewd = Sees your traps coming.
level-character-wise = Plans far ahead.
level-character-veteran = Rarely gives anything away.
level-character-expert = Punishes most mistakes.
level-character-master = Punishes most mistakes.
level-character-perfect = Never makes a mistake.

# A level that looks exactly this many moves ahead.
level-at-depth = Depth { $depth }
