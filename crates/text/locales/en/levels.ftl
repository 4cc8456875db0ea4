### The computer's levels. Each id ends with the level's own, from crates/engine/levels.ron.

level-title-easy = Easy
level-title-standard = Standard
level-title-hard = Hard
level-title-expert = Expert
level-title-perfect = Perfect
level-title-gentle = Gentle
level-title-steady = Steady
level-title-sharp = Sharp
level-title-master = Master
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
level-description-gentle = A kind opponent for a child. It only tries when it is behind.
level-description-steady = Plans a short chain of its own moves, but not your answer.
level-description-sharp = Plans a short chain of its own moves and weighs your answer.
level-description-master = Searches deeply. With no turn limit, it banks nearly every shell in its first turn.
