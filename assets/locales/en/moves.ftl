### Turns, moves and results. words.ftl explains $who, $number, $seeds and $rounds.

## What stands in place of the mover's name while the board is at rest. $who is to move.

turn-begins = { $who ->
    [you] Your turn
   *[other] { $who_name }'s turn
}
turn-goes-on = { $who ->
    [you] Your turn again
   *[other] { $who_name } goes again
}
# Both players choose at once, and neither sees the other's choice.
turn-in-secret = { $who ->
    [you] Choose in secret
   *[other] { $who_name } chooses in secret
}
# $percent: 0 to 100.
turn-proving = { $who_name } is proving its move: { $percent }%

## The same line while seeds move. $who plays pit $number.

sowing-picks = { $who ->
    [you] You pick { pit } { $number }
   *[other] { $who_name } picks { pit } { $number }
}
sowing-sows = { $who ->
    [you] You sow { pit } { $number }
   *[other] { $who_name } sows { pit } { $number }
}
sowing-relays = { $who ->
    [you] You keep sowing
   *[other] { $who_name } keeps sowing
}
sowing-captures = { $who ->
    [you] You capture
   *[other] { $who_name } captures
}
sowing-tuzdik = { $who ->
    [you] You win a tuzdik
   *[other] { $who_name } wins a tuzdik
}
sowing-no-tuzdik = That makes 3, but no tuzdik
# Here $who owns the tuzdik, goes out, stops or sows on, and need not be who played.
sowing-tribute = { $who ->
    [you] Your tuzdik takes a seed
   *[other] { $who_name }'s tuzdik takes a seed
}
sowing-goes-out = { $who ->
    [you] You take the rest
   *[other] { $who_name } takes the rest
}
sowing-stops = { $who ->
    [you] Your hand stops
   *[other] { $who_name }'s hand stops
}
sowing-alone = { $who ->
    [you] You sow on alone
   *[other] { $who_name } sows on alone
}
sowing-together = Both sow at once
sowing-sweeps = Gathering the last seeds
sowing-refills = Refilling the { pits }

## The last move in small print, under the name of whoever made it. It names nobody, so it must suit "You" and any
## name. Keep it to about 30 characters.

# $relays: how often the sowing was taken up again.
brief-sowed = { $relays ->
    [0] Sowed { pit } { $number }.
    [one] Sowed { pit } { $number }, with { $relays } relay.
   *[other] Sowed { pit } { $number }, with { $relays } relays.
}
brief-store = { Pit } { $number } ended in the { help-store }.
brief-captured = Captured { counted-seeds }.
brief-nothing-opposite = Found nothing to capture.
brief-grand-slam = A grand slam captures nothing.
brief-turn-limit = Reached the turn limit.
brief-went-out = Went out and took { counted-seeds }.
# Pit $number is on the other row.
brief-tuzdik = Won { pit } { $number } as a tuzdik.
brief-second-tuzdik = Only one tuzdik is allowed.
brief-tuzdik-in-last-pit = A last { pit } is never a tuzdik.
brief-tuzdik-of-same-number = Tuzdiks never share a number.
brief-chosen = Made a secret choice.
# With two hands: the other player chooses again first.
brief-waits = Paused with { counted-seeds } in hand.
# A proof was cut short.
brief-unproven = Played its best guess.

## The last move in full, for a screen reader and for a card. It has no closing full stop.

# $relays: how often the sowing was taken up again. $outcome: one of the sentences below.
move-played = { $relays ->
    [0] { $who_name } sowed { pit } { $number }. { $outcome }
    [one] { $who_name } sowed { pit } { $number }, with { $relays } relay. { $outcome }
   *[other] { $who_name } sowed { pit } { $number }, with { $relays } relays. { $outcome }
}
# The first of two choices made at once. It must not name the pit.
move-chosen = { $who ->
    [you] You have chosen
   *[other] { $who_name } has chosen
}
# These three follow the line. $who gained $seeds.
move-tribute = { $who ->
    [you] Your tuzdik took { $seeds }
   *[other] { $who_name }'s tuzdik took { $seeds }
}
move-equal-tributes = Each tuzdik took { $seeds }
move-went-out = { $who_name } went out and took { $seeds }
# $outcome: one of the sentences below. $round: the round's number.
outcome-ends-round = { $outcome }, ending round{ "\u00A0" }{ $round }
# $sum: the seeds in each captured pit, such as "2 + 3".
outcome-twos-and-threes = It made 2 or 3 on the other row and captured { $sum }
# $seeds lay opposite, and the 1 is the seed that landed.
outcome-facing = It ended in an empty { pit } and captured { $seeds } + 1
outcome-lone-seed = It ended in an empty { pit } and banked that one seed
outcome-even = It made an even number and captured { $seeds }
# Pit $number of the other row is now the mover's tuzdik.
outcome-tuzdik = It made 3 and won { pit } { $number } as a tuzdik
outcome-second-tuzdik = It made 3, but only one tuzdik is allowed
outcome-tuzdik-in-last-pit = It made 3, but a last { pit } is never a tuzdik
outcome-tuzdik-of-same-number = It made 3, but the other tuzdik has that number
# For a way of capturing that has no words of its own.
outcome-captured = It captured { $seeds }
outcome-nothing-opposite = It ended in an empty { pit }, with nothing opposite
outcome-grand-slam = That is a grand slam, which captures nothing
outcome-turn-limit = It ended in the { store }, but the turn limit was reached
outcome-store = It ended in the { store }
# The last seed fell in pit $number of $owner. $own_row: yes if that is the player who moved.
outcome-pit = { $owner ->
    [you] It ended in your { pit } { $number }
   *[other] { $own_row ->
        [yes] It ended in their own { pit } { $number }
       *[no] It ended in { $owner_name }'s { pit } { $number }
    }
}
# The same, in a game with relays.
outcome-empty-pit = { $owner ->
    [you] It ended in your empty { pit } { $number }
   *[other] { $own_row ->
        [yes] It ended in their own empty { pit } { $number }
       *[no] It ended in { $owner_name }'s empty { pit } { $number }
    }
}

## The same line when two hands sowed at once: one sentence for each.
## $lifted: yes if $who began from pit $number, and no if they went on with seeds in hand.

# Only for the messages below to use.
hand-sowed = { $lifted ->
    [yes] { $who_name } sowed { pit } { $number }
   *[no] { $who_name } sowed on
}
hand-waits = { $who ->
    [you] { hand-sowed } and wait with { counted-seeds }
   *[other] { hand-sowed } and waits with { counted-seeds }
}
hand-moves-again = { $who ->
    [you] { hand-sowed } and move again
   *[other] { hand-sowed } and moves again
}
hand-captured = { hand-sowed } and captured { $seeds }
hand-turn-limit = { hand-sowed } and reached the turn limit
hand-stopped = { hand-sowed } and stopped

## Why pit $number cannot be played.

# The pit is on the row of $owner, and $mover is to move.
illegal-out-of-turn = { $owner ->
    [you] That is your row, but it is { $mover_name }'s turn
   *[other] { $mover ->
        [you] That is { $owner_name }'s row. Pick from your own
       *[other] That is { $owner_name }'s row, but it is { $mover_name }'s turn
    }
}
illegal-empty = { Pit } { $number } is empty. Pick one with seeds
illegal-burnt = { Pit } { $number } is burnt, so it is closed this round
illegal-tuzdik = { $owner ->
    [you] { Pit } { $number } is your tuzdik. Pick one with seeds
   *[other] { Pit } { $number } is { $owner_name }'s tuzdik. Pick one with seeds
}
illegal-must-feed = You must feed the empty row, and { pit } { $number } falls short
illegal-match-over = The match is over
# $count: 3 to 9.
illegal-no-such-pit = A row has only { $count } pits

## What a move would do, on a small label on the board.
## $spoken: yes where it is read aloud instead, in a list after the pit's name.

# $relays: how often the sowing would be taken up again.
preview-relays = { $relays ->
    [one] { $relays } relay
   *[other] { $relays } relays
}
preview-extra-move = Move again
preview-turn-limit = { $spoken ->
    [yes] turn limit: no extra move
   *[no] Turn limit: no extra move
}
preview-grand-slam = { $spoken ->
    [yes] grand slam: no capture
   *[no] Grand slam: no capture
}
preview-captures = { $spoken ->
    [yes] captures { $seeds }
   *[no] Captures { $seeds }
}
preview-tuzdik = { $spoken ->
    [yes] wins a tuzdik
   *[no] Wins a tuzdik
}
preview-no-tuzdik = { $spoken ->
    [yes] makes 3 but no tuzdik
   *[no] No tuzdik
}
preview-own-tribute = { $spoken ->
    [yes] your tuzdik takes { $seeds }
   *[no] Banks { $seeds }
}
preview-their-tribute = { $spoken ->
    [yes] their tuzdik takes { $seeds }
   *[no] Gives away { $seeds }
}
# With two hands: the mover still holds $seeds when the other player chooses again.
preview-waits = { $spoken ->
    [yes] waits with { counted-seeds } while they choose again
   *[no] Waits with { $seeds }
}
preview-they-capture = { $spoken ->
    [yes] they capture { $seeds }
   *[no] They capture { $seeds }
}
# A row is left empty, and its owner takes the $seeds on the other.
preview-goes-out = { $spoken ->
    [yes] you go out and take { $seeds }
   *[no] Goes out and takes { $seeds }
}
preview-they-go-out = { $spoken ->
    [yes] they go out and take { $seeds }
   *[no] They go out and take { $seeds }
}
preview-ends-game = { $spoken ->
    [yes] ends the game
   *[no] Ends the game
}
preview-ends-round = { $spoken ->
    [yes] ends the round
   *[no] Ends the round
}

## Pits and stores for a screen reader: "Pit 3, 4 seeds, ends in your store, worth about +2".

spoken-pit = { Pit } { $number }, { counted-seeds }
spoken-burnt-pit = { Pit } { $number }, burnt
spoken-tuzdik = { $owner ->
    [you] { Pit } { $number }, your tuzdik
   *[other] { Pit } { $number }, { $owner_name }'s tuzdik
}
spoken-ends-in-store = ends in your { store }
# $own_row: yes if pit $number is on the row of the player to move.
spoken-ends-in-pit = { $own_row ->
    [yes] ends in your { pit } { $number }
   *[no] ends in their { pit } { $number }
}
# The same, where what happens next depends on the other player's hidden choice.
spoken-reaches-pit = { $own_row ->
    [yes] reaches your { pit } { $number }
   *[no] reaches their { pit } { $number }
}
# $margin: the final lead in seeds, with its sign. $proven: yes or no.
spoken-worth = { $proven ->
    [yes] worth exactly { $margin }
   *[no] worth about { $margin }
}
spoken-store = { $who ->
    [you] Your { store }, { counted-seeds }
   *[other] { $who_name }'s { store }, { counted-seeds }
}

## Results. $who is the winner, and $round is a round's number.

verdict-round-won = { $who ->
    [you] You win round { $round }
   *[other] { $who_name } wins round { $round }
}
verdict-round-tied = Round { $round } is tied
verdict-won = { $who ->
    [you] You win
   *[other] { $who_name } wins
}
verdict-drawn = A draw
# $verdict: one of the two above. $own and $other: the near side's seeds, and the far side's.
verdict-with-score = { $verdict }, { $own }–{ $other }

## Where a position is heading. $who leads by $margin seeds.

outlook-proven-draw = { $rounds ->
    [yes] A drawn round with best play
   *[no] A draw with best play
}
outlook-proven-win = { $who ->
    [you] { $rounds ->
        [yes] You win the round by { $margin } with best play
       *[no] You win by { $margin } with best play
    }
   *[other] { $rounds ->
        [yes] { $who_name } wins the round by { $margin } with best play
       *[no] { $who_name } wins by { $margin } with best play
    }
}
outlook-even = About even
outlook-likely-win = { $rounds ->
    [yes] { $who_name } should win the round by about { $margin }
   *[no] { $who_name } should win by about { $margin }
}

## Why a match ended.

ended-row-empty = { $who ->
    [you] Your row ran out of seeds.
   *[other] { $who_name }'s row ran out of seeds.
}
ended-cannot-feed = { $who_name } could not feed the empty row.
ended-majority = { $who_name } took more than half of the seeds.
# $times: how often the position came up.
ended-repetition = { $times ->
    [2] The same position came up a second time.
    [3] The same position came up a third time.
   *[other] The same position came up again.
}
# Follows any of the four above.
ended-sweep = Seeds left on a row went to its owner's { store }.
# In its place, where $who emptied their row and that wins the other.
ended-going-out = { $who_name } went out first, and took the seeds left on the other row.
ended-cannot-refill = { $who_name } had too few seeds left to fill a { pit }.
ended-last-round = That was the last round, and the larger { store } wins.
# For an ending that has no words of its own.
ended-other = The match is over.

## The card between two rounds.

refill-done = Both rows have been refilled.
# $who had $seeds, which fill $filled pits. The other $burnt pits are closed.
refill-burnt =
    { $who ->
        [you] Your
       *[other] { $who_name }'s
    } { $seeds ->
        [one] { $seeds } seed fills
       *[other] { $seeds } seeds fill
    } { $filled ->
        [one] { $filled } { pit }
       *[other] { $filled } { pits }
    }, so { $burnt ->
        [one] { $burnt } is
       *[other] { $burnt } are
    } burnt and closed for this round.
refill-none-burnt = No { pit } is burnt.
# $round: the number of the round that begins.
refill-opener = { $who ->
    [you] You open round { $round }.
   *[other] { $who_name } opens round { $round }.
}
