### The Learn page, the lists of lessons and puzzles, and the medals.

## The Learn page

start-lesson = Simulan ang aralin
analyse-note = Subukan ang kahit anong posisyon
previous-game = Naunang laro: { $game }
next-game = Susunod na laro: { $game }

## Lessons

pick-a-first-pit = Pumili ng { pit }.
teach-me = Turuan ako
lessons-done = { $done } sa { $lessons } ang tapos
next-lesson = Susunod na aralin
course-is-done = Tapos na ang lahat
play-a-match = Maglaro na

## Puzzles

puzzles-done = { $done } sa { $puzzles } ang nalutas
puzzle-marks = May bituin ang puzzle na nalutas sa unang subok.
puzzle-filter = Hirap at tema
all-puzzles = Lahat ng puzzle
skip-puzzle = Laktawan
daily-is-solved = Nalutas na. May bago sa hatinggabi UTC.

## Medals and results

medals-won = Mga medalya: { $won } sa { $levels }
level-and-medal = { $level }{ $is_won ->
    [yes] , may medalya na
   *[no] {""}
}
wins-of = Panalo: { $wins }/{ $matches }
record = Panalo: { $wins }, tabla: { $draws }, talo: { $losses }
how-to-win-a-medal = Naghihintay ang una mong medalya. Talunin ang kahit anong level sa isang buong laban.
recent-matches = Mga huling laban
match-won = Panalo
match-drawn = Tabla
match-lost = Talo
own-score-first = { $own }–{ $theirs }
with-help = may tulong
