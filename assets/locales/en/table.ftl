### What any match shows, and the words that many pages share.

## Buttons

back = Back
cancel = Cancel
done = Done
leave = Leave
open = Open
start = Start
continue = Continue
# Puts the notices away.
dismiss = OK
undo = Undo
redo = Redo
skip = Skip
restart = Restart
move-now = Move now
move-now-spoken = Move now, unproven

## Long lists

previous-page = Previous
next-page = Next
which-page = Page { $page } of { $pages }
numbered-entry = { $number }. { $entry }

## For screen readers

toolbar-group = Match
tabs-group = Topics
name-and-score = { $name } { $score }
proof-is-slow = This proof is slow. Press Move now for the best guess so far.

## Above the board

which-round = Round { $round } of { $rounds }
# How many seeds each pit starts with.
seeds-a-pit = { counted-seeds }
# How many moves have been made.
sows = { $sows ->
    [one] { $sows } sow
   *[other] { $sows } sows
}
is-thinking = { $name } is thinking
# $line: the sentences that tell of a move, which was played before its proof was done.
unproven-move = Unproven: { $line }
record-comment = “{ $comment }”

## On the board

in-hand = { $seeds } in hand
# With two hands out: whose hand it is, and the seeds in it.
in-named-hand = { $name }: { $seeds }

## Around a secret choice, between two people at one device

look-away = { $name }, look away for a moment.
hand-over = { $name } has chosen
hand-over-note = { $name }, you can look now and choose.

## The scoreboard

scoreboard = Scoreboard
scoreboard-round = Round
# $won: yes if this side won the round. $burnt: how many pits it lost for the next.
scoreboard-cell = { $seeds }{ $won ->
    [yes] {" "}★
   *[no] {""}
}{ $burnt ->
    [0] {""}
   *[other] {" "}({ $burnt } burnt)
}
scoreboard-note = These are the seeds in each { store } as the round ended. ★ marks the winner. A burnt { pit } is closed for the next round.

## Over the board, for a moment

# $in_a_row: how many extra moves this turn has earned.
moment-extra-move = { $in_a_row ->
    [1] Extra move!
   *[other] Extra move ×{ $in_a_row }
}
moment-capture = +{ $seeds }
moment-settled = More than half!
moment-together = Together!
# One of two hands has ended its turn.
moment-hand-stopped = Stopped
moment-tuzdik = Tuzdik!
