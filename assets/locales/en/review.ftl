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
previous-move = Previous move
next-move = Next move
return = Return
return-spoken = Return to the match's moves
try-again-spoken = Try again from before this move
next-mistake-spoken = Next mistake, as an exercise
before-move = Before move { $number }
# $line: the moves.
variation = ({ $number }. { $line })
variation-spoken = Variation at move { $number }: { $line }
review-start = The start
# $yours: yes if the move was the reader's own.
played-pit = { $yours ->
    [yes] You played { the-move }
   *[no] { $name } played { the-move }
}
exploring-title = What if?
showing-punishment = What move { $number } allowed
showing-instead = Move { $number }, with { the-move }
next-mistake = Next mistake
listed-inaccuracy = ?! −{ $seeds }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph. The counts are of positions.

graph = Graph
graph-valuing = Looking at the moves: { $valued } of { $total }
graph-deepening = Looking deeper
graph-finished = { $proven } of { $total } proven
graph-spoken = Graph of the expected margin. { $progress }. Lists the moves

## The report. $number is a move's number.

report = Report
mistakes = Mistakes
all-moves = All moves
variations = Variations
variations-note = Sow any { pit } in the review to explore. Each line that you try is kept here, and in a copied or saved record.
accuracy-in-percent = Accuracy, in percent
deciding-move = The move that decided it
other-mistakes = Other mistakes
inaccuracies = Inaccuracies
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
move-entry = { $number }. { $name }, { the-move }: { $verdict }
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
retry-mistake = Here { the-move } cost { cost-in-seeds }. Find a better move.
retry-any-move = Here { the-move } was played. Try any move, and play on.
retry-seats = You play { $side } against { $level }.
retry-is-best = { $proven ->
    [yes] Yes, { the-move } is best. Play on, or go back to the review.
   *[no] Yes, { the-move } looks best. Play on, or go back to the review.
}
retry-is-better = Better, but { the-move } still costs { cost-in-seeds }. Undo to look for the best.
retry-is-no-better = No better: { the-move } costs { cost-in-seeds }. Undo to try another.
retry-unvalued = Play on, or go back to the review.

## The buttons that step through the match

step-back = Back
step-forward = Forward

## The summary. $number is a move's number.

summary-at-work = Going over the match
summary-wait = The graph fills in as each move is looked at.
summary-accuracy = Your accuracy: { $accuracy }%
summary-best-move = Your best move was { the-move }, at move { $number }.
summary-turning-point = The match turned at move { $number }.
summary-slip = Move { $number } is worth another look.
summary-no-slip = There were no obvious slips.
accuracy = Accuracy
name-and-accuracy = { $name } { $accuracy }%

## A card's buttons

review-begin = Begin
review-next = Next
review-next-spoken = Next moment
review-finish = Finish
show-me = Show me { the-move }
why-it-fails = Why { the-move } fails
