### Going over a match.
###
###   $proven   yes if a value is exact, and no if it is an estimate.
###   $remark   The review's sentences about a move.

# For other messages to use, with their own $seeds and $proven.
cost-in-seeds = { $proven ->
    [yes] { counted-seeds }
   *[no] about { counted-seeds }
}

## At the table. $number is a move's number, as a record has it.

review = Review
review-first-words = Step through the moves, or pick a { pit } to explore
which-move = Move { $number } of { $last }
exploring-from = Exploring from move { $number }
remark-on-move = { $name }: { $remark }
previous-move = Previous move
next-move = Next move
return = Return
return-spoken = Return to the match's moves
try-again-spoken = Try again from before this move
# $short: yes where there is room for one short word only.
punishment = { $short ->
    [yes] Played
   *[no] Punishment
}
punishment-spoken = Play out the punishment
better-line = { $short ->
    [yes] Better
   *[no] Better line
}
better-line-spoken = Play out the better line
next-mistake = { $short ->
    [yes] Next
   *[no] Next mistake
}
next-mistake-spoken = Next mistake, as an exercise
before-move = Before move { $number }
showing-punishment = What move { $number } allowed
showing-better-line = What move { $number } missed
# $line: the numbers of the pits.
variation = ({ $number }. { $line })
variation-spoken = Variation at move { $number }: { $line }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph. The counts are of positions.

graph = Graph
graph-valuing = Valuing: { $valued } of { $total }
graph-deepening = Deepening: { $proven } of { $total } proven
graph-finished = { $proven } of { $total } proven
# $short: yes where there is little room.
name-and-accuracy = { $short ->
    [yes] { $name } { $accuracy }%
   *[no] { $name } { $accuracy }% accurate
}
graph-spoken = Graph of the expected margin. { $progress }. Lists the moves

## The report. $number is a move's number.

report = Report
mistakes = Mistakes
all-moves = All moves
variations = Variations
variations-note = Sow any { pit } in the review to explore. Each line that you try is kept here, and in a copied or saved record.
accuracy = Accuracy, in percent
deciding-move = The move that decided it
other-mistakes = Other mistakes
costliest-mistakes = The costliest of { $mistakes } mistakes
no-mistakes = { $finished ->
    [yes] No mistakes.
   *[no] No mistakes so far.
}
review-at-work = The review is still at work, so this may change.
report-note = A move's cost is how much worse it makes the final score than the best move would. A copied or saved record has these findings as comments.
mistake-entry = Move { $number }, { $name }. { $remark }
show = Show
show-spoken = Show move { $number }
retry-spoken = Try move { $number } again
# $verdict: one of the three messages after this one.
move-entry = { $number }. { $name }, { pit } { $pit_number }: { $verdict }
move-is-best = { $proven ->
    [yes] best
   *[no] looks best
}
move-cost = cost { cost-in-seeds }
move-is-unvalued = not valued yet

## Trying a move again

trying-again = Trying move { $number } again
which-mistake = Mistake { $number } of { $mistakes }
back-to-review = Back to the review
# From here on, $number is a pit's number.
retry-mistake = Here { pit } { $number } cost { cost-in-seeds }. Find a better move.
retry-any-move = Here { pit } { $number } was played. Try any move, and play on.
retry-seats = You play { $side } against { $level }.
retry-is-best = { $proven ->
    [yes] Yes, { pit } { $number } is best. Play on, or go back to the review.
   *[no] Yes, { pit } { $number } looks best. Play on, or go back to the review.
}
retry-is-better = Better, but { pit } { $number } still costs { cost-in-seeds }. Undo to look for the best.
retry-is-no-better = No better: { pit } { $number } costs { cost-in-seeds }. Undo to try another.
retry-unvalued = Play on, or go back to the review.

## The buttons that step through the match

step-back = Back
step-forward = Forward
