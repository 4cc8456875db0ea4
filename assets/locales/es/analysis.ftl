### The analysis board.

analyse = Analizar
analysis = Análisis
analysis-first-words = Siembra por ambos lados. Cada { pit } indica cuánto vale su jugada.

engine = Motor
engine-depth = Profundidad { $depth }
engine-exact = Exacto
engine-line-spoken = Jugar la línea { $moves }, { $worth }

analysis-more = Más
recent-analyses = Análisis recientes
promote = Hacer línea principal
prune = Borrar desde aquí
prune-note = Se borrarán esta jugada y todo lo que la sigue, incluidas las variantes.
variation-move-spoken = En una variante, ver la jugada { $number }: { $name }, { the-move }
analysis-is-full = En el análisis no cabe esa jugada: { $cause }
move-number = { $number }.
move-number-resumed = { $number }...

## Setting a position up

set-up = Editar
setting-up = Edita la posición
add-seeds = Poner
remove-seeds = Quitar
press-to-add = Pulsa un { pit } o { store } y pon una semilla.
press-to-remove = { $rounds ->
    [yes] Pulsa un { pit } o un { store } para quitar una semilla. Pulsa otra vez el último { pit } para quemarlo.
   *[no] Pulsa un { pit } o un { store } para quitar una semilla.
}
press-to-make-tuzdik = Pulsa un { pit } o un { store } para quitar una semilla. Pulsa un { pit } vacío para hacerlo tuzdik.
seeds-on-board = { counted-seeds }
side-to-move = Juega { $name }
impossible-position = Posición imposible
position-is-impossible = No se puede jugar: { $cause }
board-is-full = En el tablero no caben más de { counted-seeds }.
board = Tablero
who-moves = Juega
clear-board = Vaciar el tablero
another-game = Otro juego
opening-position = Posición inicial

## Playing from it

play-from-here = Jugar desde aquí
play-from-here-note = Juegas como { $side } y es tu turno. Elige rival.
