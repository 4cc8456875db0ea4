### Hints, reviews and puzzles. words.ftl explains $number, $seeds and $rounds.
### What is shown at once must fit in 140 characters.

## Why a move is good. Each follows a sentence that names the move, and "it" is that move.
## $own and $theirs: the seeds in the two stores. $margin: the final difference between them.

reason-only-move = It is the only move.
reason-on-average = You cannot see their choice, but this one usually does well.
reason-proven-draw = { $rounds ->
    [yes] It draws the round with best play.
   *[no] It draws the game with best play.
}
reason-proven-win = { $rounds ->
    [yes] It wins the round by { $margin } with best play.
   *[no] It wins the game by { $margin } with best play.
}
reason-proven-loss = It keeps the loss down to { $margin } with best play.
reason-quiet = It looks best in the long run.
reason-wins = { $rounds ->
    [yes] It wins the round { $own }–{ $theirs }.
   *[no] It wins the game { $own }–{ $theirs }.
}
reason-ends = { $rounds ->
    [yes] It ends the round at { $own }–{ $theirs }.
   *[no] It ends the game at { $own }–{ $theirs }.
}
reason-goes-out = { $rounds ->
    [yes] It empties the row, takes the rest and wins the round { $own }–{ $theirs }.
   *[no] It empties the row, takes the rest and wins { $own }–{ $theirs }.
}
reason-captures = It captures { counted-seeds }.
# $seeds is 2 or more.
reason-captures-even = It makes a { pit } even and captures its { $seeds } seeds.
reason-makes-tuzdik = It makes a tuzdik, which wins every seed that falls there.
reason-stops-tuzdik = It stops the other side from making a tuzdik.
reason-threatens-tuzdik = It threatens to make a tuzdik.
reason-banks = It banks { counted-seeds }.
reason-saves = { $seeds ->
    [1] It saves the seed in { pit } { $number }.
   *[other] It saves the { $seeds } seeds in { pit } { $number }.
}
# $risk: the most seeds that the opponent can capture first.
reason-sets-up = { $risk ->
    [0] It sets up a capture of at least { $seeds } next turn.
   *[other] It risks { $risk } to capture at least { $seeds } next turn.
}
reason-threatens = It threatens to capture { counted-seeds }.
reason-safe = It leaves the other side nothing to capture.
reason-limits = { $seeds ->
    [0] It leaves the other side no way to score.
   *[other] It holds the other side to { counted-seeds } next turn.
}

## A move that earns another, and the rest of its turn:
## "It earns another move. Then pit 3 captures 6 seeds."
## Pit $number is the later move. The other arguments are as above.

reason-moves-again = It earns another move.
# In its place, where the next move earns one too.
reason-moves-twice = It earns another move, and so will { pit } { $number }.
reason-then-wins = { $rounds ->
    [yes] Then { pit } { $number } wins the round { $own }–{ $theirs }.
   *[no] Then { pit } { $number } wins the game { $own }–{ $theirs }.
}
reason-then-ends = { $rounds ->
    [yes] Then { pit } { $number } ends the round at { $own }–{ $theirs }.
   *[no] Then { pit } { $number } ends the game at { $own }–{ $theirs }.
}
reason-then-goes-out = Then { pit } { $number } goes out and wins { $own }–{ $theirs }.
reason-then-captures = Then { pit } { $number } captures { counted-seeds }.
reason-then-captures-even = Then { pit } { $number } makes { $seeds } and captures them.
reason-then-makes-tuzdik = Then { pit } { $number } makes a tuzdik.
reason-then-stops-tuzdik = Then { pit } { $number } blocks their tuzdik.
reason-then-threatens-tuzdik = Then { pit } { $number } threatens to make a tuzdik.
reason-then-banks = Then { pit } { $number } banks { counted-seeds }.
reason-then-saves = Then { pit } { $number } saves { counted-seeds } from capture.
reason-then-sets-up = { $risk ->
    [0] Then { pit } { $number } sets up a capture of at least { $seeds }.
   *[other] Then { pit } { $number } risks { $risk } to capture at least { $seeds }.
}
reason-then-threatens = Then { pit } { $number } threatens to capture { counted-seeds }.
reason-then-safe = Then { pit } { $number } leaves them nothing to capture.
reason-then-limits = { $seeds ->
    [0] Then { pit } { $number } leaves them no way to score.
   *[other] Then { pit } { $number } holds them to { counted-seeds }.
}

## A review's remark on the move $sown, which was $seeds worse than the best move.
## A cost is followed by remark-best, and that by a reason.

remark-unvalued = { The-move } has not been checked yet.
remark-only-move = { The-move } was the only move.
remark-nearly-best = { The-move } looks about as good as any.
# $proven: yes, or no for an estimate.
remark-best = { $proven ->
    [yes] { The-move } was best.
   *[no] { The-move } looks best.
}
remark-cost = { The-move } cost { counted-seeds }.
remark-cost-about = { The-move } cost about { counted-seeds }.
remark-allowed-tuzdik = { The-move } allowed a tuzdik and cost { cost-in-seeds }.
remark-gave-up-drawn-round = { The-move } cost { counted-seeds } and gave up a drawn round.
remark-gave-up-won-round = { The-move } cost { counted-seeds } and gave up a won round.
remark-win-to-draw = { The-move } cost { counted-seeds } and turned a win into a draw.
remark-win-to-loss = { The-move } cost { counted-seeds } and turned a win into a loss.
remark-draw-to-loss = { The-move } cost { counted-seeds } and turned a draw into a loss.
# Both players chose at once. No other sentence follows these two. $better: a pit's number.
remark-unseen-good = Both players chose unseen. { Pit } { $number } looks a good choice on average.
remark-unseen = Both players chose unseen, so { pit } { $number } was no mistake. On average, { pit } { $better } looks better.

## How a review works out a player's accuracy, which is a percentage.

coach-accuracy-method = A best move scores 100%, a mistake 0%, and others less the more they cost. Accuracy is the average, without forced or unseen moves.

## A wrong move in a lesson. The step's advice in lessons.ftl follows.
## Pit $number was played, and its last seed fell in pit $last after $relays relays.

coach-ended-in-store = { $relays ->
    [0] { Pit } { $number } ended in your { help-store }.
    [one] { Pit } { $number } ended in your { help-store } after { $relays } relay.
   *[other] { Pit } { $number } ended in your { help-store } after { $relays } relays.
}
coach-ended-in-own-pit = { $relays ->
    [0] { Pit } { $number } ended in your { pit } { $last }.
    [one] { Pit } { $number } ended in your { pit } { $last } after { $relays } relay.
   *[other] { Pit } { $number } ended in your { pit } { $last } after { $relays } relays.
}
coach-ended-in-their-pit = { $relays ->
    [0] { Pit } { $number } ended in their { pit } { $last }.
    [one] { Pit } { $number } ended in their { pit } { $last } after { $relays } relay.
   *[other] { Pit } { $number } ended in their { pit } { $last } after { $relays } relays.
}
# For a choice that moved nothing yet.
coach-chose-another = { Pit } { $number } is not the move for this lesson.
# No advice follows this one.
coach-astray = That move is not part of this lesson.

## How hard a puzzle is.

grade-easy = Easy
grade-medium = Medium
grade-hard = Hard

## A puzzle's task. $needed: the seeds that reach its goal, at least 2.
## $moves: the learner's moves that are left. $banked: the seeds gained so far.

coach-find-win = Only one move wins. Find it, and get { $needed } seeds into your { help-store }.
coach-keep-win = Right. Now keep the win, and get { $needed } seeds into your { help-store }.
coach-win-in = { $moves ->
    [one] Win in { $moves } move, whatever they play. It takes { $needed } seeds.
   *[other] Win in { $moves } moves, whatever they play. It takes { $needed } seeds.
}
coach-win-in-more = { $moves ->
    [one] Right. Now reach { $needed } seeds in { $moves } more move.
   *[other] Right. Now reach { $needed } seeds in { $moves } more moves.
}
coach-tuzdik-in = { $moves ->
    [one] Make a tuzdik in { $moves } move, whatever they play.
   *[other] Make a tuzdik in { $moves } moves, whatever they play.
}
coach-tuzdik-in-more = { $moves ->
    [one] Right. Now make the tuzdik with your next move.
   *[other] Right. Now make the tuzdik in { $moves } more moves.
}
coach-bank = Bank { $needed } seeds in one turn. End a move in your { help-store } to move again.
coach-bank-more = Right. You have banked { $banked } of { $needed }, and you move again.

## A wrong move in a puzzle. Pit $number is the opponent's answer.
## $loss: by how many seeds the learner now loses. $own and $theirs: the seeds in the two stores.

coach-win-lost = { $loss ->
    [0] You move again, but even with best play you now only draw.
   *[other] You move again, but even with best play you now lose by { $loss }.
}
coach-win-lost-to-reply = { $loss ->
    [0] They answer with { pit } { $number }, and even with best play you only draw.
   *[other] They answer with { pit } { $number }, and even with best play you lose by { $loss }.
}
coach-ended-without-win = That ends the game at { $own }–{ $theirs }, and you need a win.
coach-out-of-moves = That was your last move, and you have { $own } of the { $needed } seeds that win.
coach-too-slow = They answer with { pit } { $number }, and you can no longer force a win in time.
coach-extra-move-too-slow = You move again, but you can no longer do it in time.
coach-tuzdik-too-slow = They answer with { pit } { $number }, and you can no longer force a tuzdik in time.
coach-no-tuzdik = That was your last move, and you have no tuzdik.
# $most: all the seeds that the turn can still come to.
coach-turn-spoilt = You move again, but now this turn can bank only { $most } of the { $needed } seeds.
coach-turn-over = That ends your turn with { $banked } of the { $needed } seeds banked.

## A solved puzzle.

coach-banked = Solved: { counted-seeds } in one turn.
coach-made-tuzdik = The tuzdik is yours for the rest of the game.
coach-won = You win { $own }–{ $theirs }.
coach-out-of-reach = Your { $own } seeds are more than half, so you cannot be caught.
# $margin: the final lead in seeds.
coach-winning-slowly = You took the long way, but you still win by { $margin } with best play.

## The themes of puzzles, in a word or two. These cannot use the game's own words.

puzzle-theme-chain = Chain
puzzle-theme-capture = Capture
puzzle-theme-starving = Starving
puzzle-theme-sacrifice = Sacrifice
puzzle-theme-relay = Relay
puzzle-theme-extra-move = Extra move
puzzle-theme-tuzdik = Tuzdik
puzzle-theme-going-out = Going out

## The idea of a solved puzzle. The learner may have taken another road, so none says what they did.

puzzle-idea-chain = The idea: end in your { help-store } again and again, to keep the turn.
puzzle-idea-capture = The idea: set up the capture before you make it.
puzzle-idea-starving = The idea: let their { pits } run empty, and keep the seeds in yours.
puzzle-idea-sacrifice = The idea: let them capture some seeds, and win all the same.
puzzle-idea-relay = The idea: end among other seeds, and let the relay carry them on.
puzzle-idea-extra-move = The idea: end in your { help-store } to gain a move.
puzzle-idea-tuzdik = The idea: aim at a { pit } with 2 seeds that they cannot save.
puzzle-idea-going-out = The idea: empty your row first, and take the seeds that remain on theirs.

## The day of a daily puzzle. $month is 1 to 12.

calendar-date = { $month ->
    [1] { $day } January { $year }
    [2] { $day } February { $year }
    [3] { $day } March { $year }
    [4] { $day } April { $year }
    [5] { $day } May { $year }
    [6] { $day } June { $year }
    [7] { $day } July { $year }
    [8] { $day } August { $year }
    [9] { $day } September { $year }
    [10] { $day } October { $year }
    [11] { $day } November { $year }
   *[12] { $day } December { $year }
}
