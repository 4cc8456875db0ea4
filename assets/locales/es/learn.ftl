### The Learn page, the lists of lessons and puzzles, and the medals.

## The Learn page

start-lesson = Empezar la lección
analyse-note = Prueba cualquier posición
previous-game = Juego anterior: { $game }
next-game = Juego siguiente: { $game }

## Lessons

pick-a-first-pit = Elige un { pit }.
teach-me = Enséñame
lessons-done = Hechas: { $done } de { $lessons }
next-lesson = Siguiente lección
course-is-done = Curso completado
play-a-match = Jugar una partida

## Puzzles

puzzles-done = Resueltos: { $done } de { $puzzles }
puzzle-marks = La estrella marca un reto resuelto al primer intento.
puzzle-filter = Nivel y tema
all-puzzles = Todos los retos
skip-puzzle = Saltar
daily-is-solved = Resuelto. Habrá otro a medianoche UTC.

## Medals and results

medals-won = Medallas: { $won } de { $levels }
level-and-medal = { $level }{ $is_won ->
    [yes] , medalla ganada
   *[no] {""}
}
wins-of = Ganadas: { $wins }/{ $matches }
record = Ganadas: { $wins }, empates: { $draws }, perdidas: { $losses }
how-to-win-a-medal = Tu primera medalla te espera. Vence a cualquier nivel en una partida entera para ganarla.
recent-matches = Partidas recientes
match-won = Victoria
match-drawn = Empate
match-lost = Derrota
own-score-first = { $own }–{ $theirs }
with-help = con ayuda
