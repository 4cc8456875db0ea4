### Playing, watching, lessons and puzzles.

## Playing

play-first-words = Pick a { pit } to sow. Gather seeds in your { store }
hint = Hint
hint-looking = Looking for the best move…
hint-try = Try { pit } { $number }

## When a match has ended

rematch = Rematch
next-level = Next level
next-level-spoken = Next level: { $level }
easier-level = Easier level
easier-level-spoken = Easier level: { $level }
medal-earned = A medal for beating { $level }!
after-a-loss = The review shows where the match turned.
# $scores: each player's name and wins.
series = Series: { $scores }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } drawn
}
series-short = Series { $won }–{ $lost }

## Before a match is left

ask-restart = Restart this match?
ask-restart-text = Its moves so far will be lost.
ask-new-match = Start a new match?
match-will-wait = The match under way will wait in the menu, under Unfinished matches.
ask-open = Open this match?
ask-catch-up-text = It is the match under way, after { sows }.
ask-open-text = It is { $game }, after { sows }. { match-will-wait }

## Changing the players

players = Players
person = Person
take-over = Take over
players-note = The match goes on from where it is.

## The demo

pause = Pause
unpause = Play
paused = Paused
# Plays one move.
step = Step
speed-factor = { $speed }×
speed-spoken = Speed { $speed }×
# The matches that each side has won.
demo-tally = South { $south }–{ $north } North
demo-draws = { $draws } drawn
demo-so-far = So far: South { $south }, North { $north }, drawn { $draws }.
demo-has-not-moved = Has not moved yet
# $value: the lead in seeds that a side expects, with its sign.
demo-proven = { $name } { $value } · proven
demo-estimate = { $name } { $value } · depth { $depth }
# $line: the numbers of the pits.
demo-expects = Expects { $line }

## Lessons and puzzles

not-quite = Not quite
try-again = Try again
next-exercise = Next
more-exercises = More
entry-done = { $entry }, done
lessons = Lessons
which-lesson = Lesson { $number } of { $lessons }
lesson-is-done = Lesson done
puzzles = Puzzles
which-puzzle = { $grade } puzzle { $number } of { $puzzles }
checking-move = Checking your move
puzzle-is-solved = Solved
puzzles-solved = { $grade }: { $solved } of { $puzzles } solved
puzzles-note = Each opens the first that you have not solved.
daily-puzzle = Daily puzzle
todays-puzzle-short = Today's puzzle
todays-puzzle = Today's puzzle, in { $game }
daily-puzzle-note = Everyone gets the same one. It changes at midnight UTC.
