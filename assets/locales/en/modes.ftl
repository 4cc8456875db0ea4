### Playing, watching, lessons and puzzles.

## Playing

play-first-words = Pick a { pit } to sow. Whoever collects more seeds wins.
hint = Hint
hint-looking = Looking for the best move…
hint-try = Try { pit } { $number }

## When a match has ended

rematch = Rematch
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
ask-open-text = It is { $game }, after { sows }. { match-will-wait }

## Changing the players

players = Players
person = Person
take-over = Take over
depth = Depth
depth-spoken = { $name } looks { $depth ->
    [one] { $depth } move
   *[other] { $depth } moves
} ahead
both-play-here = Both play here
players-note = The match goes on from where it is.

## The list of moves. $number is a move's number, as a record has it.

moves = Moves
listed-move = { The-move }
listed-move-spoken = Look at move { $number }: { $name }, { the-move }
# A choice that the other player may not see yet.
listed-secret = ?
listed-secret-spoken = Move { $number }, { $name }, a secret choice
listed-capture = takes { $seeds }
listed-extra-move = extra move
looking-at-move = Looking back at move { $number }
looking-at-start = Looking back at the start
back-to-match = Return to the match

## Lessons and puzzles

not-quite = Not quite
try-again = Try again
next-exercise = Next
entry-done = { $entry }, done
lessons = Lessons
which-lesson = Lesson { $number } of { $lessons }
lesson-is-done = Lesson done
puzzles = Puzzles
which-puzzle = { $grade } puzzle { $number } of { $puzzles }
checking-move = Checking your move
puzzle-is-solved = { $first_try ->
    [yes] Solved at the first try ★
   *[no] Solved
}
puzzle-for-you = A puzzle for you
puzzle-grade = Grade
puzzle-theme = Theme
all-grades = All
all-themes = Any
# $solved: first (at the first try), helped or no.
puzzle-entry-spoken = { $grade } puzzle { $number }{ $solved ->
    [first] , solved at the first try
    [helped] , solved with help
   *[no] {""}
}

## The daily puzzle

todays-puzzle = Today's puzzle
puzzle-of-date = Puzzle of { $date }
streak = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
}
# What is copied to share. It gives nothing of the puzzle away.
daily-result = Mancala: the daily { $game } puzzle, { $date }. { $first_try ->
    [yes] Solved at the first try ★
   *[no] Solved with help ✓
} { $streak }. { $site }
result-copied = Result copied.
