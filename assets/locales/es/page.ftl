### The web page around the game.

page-title = Mancala
page-description = Kalah, Sungka (congkak, congklak, dakon), Awalé (oware), Avalancha, Mangala y Toguz kumalak en un tablero de madera animado.

## For screen readers

page-board = El tablero. Pulsa Tab para ir a sus hoyos y botones.
page-moves = Jugadas
page-picture = Un tablero de madera tallada con piedras de vidrio
page-download = Descarga

## The cover that stands in for the board

page-loading = Cargando el tablero…
page-restoring = Restaurando el tablero…
page-try-again = Reintentar
page-no-javascript = El juego necesita JavaScript.
page-no-webgl = El juego necesita WebGL2, y este navegador no lo tiene o lo ha desactivado.
page-script-not-downloaded = No se pudo descargar el juego. Revisa tu conexión y recarga la página.
page-not-downloaded = No se pudo descargar el juego. Revisa tu conexión e inténtalo de nuevo.
page-out-of-memory = No hay memoria suficiente para el juego. Cierra otras pestañas e inténtalo de nuevo.
page-not-compiled = Este navegador no pudo ejecutar el juego. Quizá pueda una versión más reciente.
page-crashed = Algo salió mal y el juego se detuvo. Tu última jugada guardada está a salvo.
page-graphics-failed = Los gráficos dejaron de funcionar. Tu última jugada guardada está a salvo.

## Prompts, where the browser does not allow the clipboard

page-copy-from-here = Cópialo de aquí:
page-paste-here = Pega un enlace, un registro o una posición:
