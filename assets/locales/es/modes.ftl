### Playing, watching, lessons and puzzles.

## Playing

play-first-words = Elige un { pit } para sembrar. Gana quien reúna más semillas.
hint = Pista
hint-looking = Buscando la mejor jugada…
hint-try = Prueba el { pit } { $number }

## When a match has ended

rematch = Revancha
series = Serie: { $scores }{ $drawn ->
    [0] {""}
    [one] , { $drawn } empate
   *[other] , { $drawn } empates
}
series-short = Serie { $won }–{ $lost }

## Before a match is left

ask-restart = ¿Reiniciar la partida?
ask-restart-text = Se perderán las jugadas hechas.
ask-new-match = ¿Empezar otra partida?
match-will-wait = La partida en curso te esperará en el menú, en «Partidas pendientes».
ask-open = ¿Abrir esta partida?
ask-open-text = Es de { $game }, tras { sows }. { match-will-wait }

## Changing the players

players = Jugadores
person = Persona
take-over = Jugar yo
depth = Profundidad
depth-spoken = { $name }: prever { $depth ->
    [one] { $depth } jugada
   *[other] { $depth } jugadas
}
both-play-here = Jugar los dos aquí
players-note = La partida sigue desde donde está.

## The list of moves

moves = Jugadas
listed-move = { The-move }
listed-move-spoken = Ver la jugada { $number }: { $name }, { the-move }
listed-secret = ?
listed-secret-spoken = Jugada { $number }, { $name }, elección secreta
listed-capture = captura { $seeds }
listed-extra-move = jugada extra
looking-at-move = Viendo la jugada { $number }
looking-at-start = Viendo el inicio
back-to-match = Volver a la partida

## Lessons and puzzles

not-quite = No del todo
try-again = Reintentar
next-exercise = Siguiente
entry-done = { $entry }, hecha
lessons = Lecciones
which-lesson = Lección { $number } de { $lessons }
lesson-is-done = Lección hecha
puzzles = Retos
which-puzzle = Reto { $number } de { $puzzles } · { $grade }
checking-move = Comprobando tu jugada
puzzle-is-solved = { $first_try ->
    [yes] Resuelto al primer intento ★
   *[no] Resuelto
}
puzzle-for-you = Un reto para ti
puzzle-grade = Nivel
puzzle-theme = Tema
all-grades = Todos
all-themes = Todos
puzzle-entry-spoken = Reto { $number }, { $grade }{ $solved ->
    [first] , resuelto al primer intento
    [helped] , resuelto con ayuda
   *[no] {""}
}

## The daily puzzle

todays-puzzle = Reto del día
puzzle-of-date = Reto del { $date }
streak = { $days ->
    [one] Racha: { $days } día
   *[other] Racha: { $days } días
}
daily-result = Mancala: reto diario de { $game }, { $date }. { $first_try ->
    [yes] Resuelto al primer intento ★
   *[no] Resuelto con ayuda ✓
} { $streak }. { $site }
result-copied = Resultado copiado.
