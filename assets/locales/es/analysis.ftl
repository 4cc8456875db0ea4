### The analysis board.

analyse = Analizar
analysis = Análisis
analysis-first-words = Siembra por ambos lados. Cada { pit } indica cuánto vale su jugada.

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
