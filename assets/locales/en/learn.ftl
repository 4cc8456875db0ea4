### The Learn page, the lists of lessons and puzzles, and the medals.

## The Learn page

start-lesson = Start the lesson
analyse-note = Try out any position
previous-game = Previous game: { $game }
next-game = Next game: { $game }

## Lessons

pick-a-first-pit = Pick a { pit } to sow.
teach-me = Teach me
lessons-done = { $done } of { $lessons } done
next-lesson = Next lesson
course-is-done = All lessons done
play-a-match = Play a match

## Puzzles

puzzles-done = { $done } of { $puzzles } solved
puzzle-marks = A star marks a puzzle solved at the first try.
puzzle-filter = Grade and theme
all-puzzles = All puzzles
skip-puzzle = Skip
daily-is-solved = Solved. The next comes at midnight UTC.

## Medals and results

medals-won = Medals: { $won } of { $levels }
level-and-medal = { $level }{ $is_won ->
    [yes] , medal won
   *[no] {""}
}
wins-of = Won { $wins } of { $matches }
record = Won { $wins }, drawn { $draws }, lost { $losses }
how-to-win-a-medal = Your first medal is waiting. Beat any level in a whole match to win it.
recent-matches = Recent matches
match-won = Won
match-drawn = Drawn
match-lost = Lost
own-score-first = { $own }–{ $theirs }
with-help = with help
