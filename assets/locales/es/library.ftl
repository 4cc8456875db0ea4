library = Biblioteca
library-games = Partidas
library-files = Archivos
library-reading = Leyendo las partidas: { $percent } %
library-count = { $games ->
    [one] { $count } partida
   *[other] { $count } partidas
}

library-player = Buscar por jugador
library-any-result = Todas
library-position = Con esta posición
library-lift-spoken = Quitar el filtro: { $scope }
library-has-no-match = No hay ninguna partida así.
library-players = { $south } – { $north }
library-ratings = Elo { $south }–{ $north }
library-score = Victorias: { $won }. Empates: { $drawn }. Derrotas: { $lost }.
library-score-by-side = Victorias de Sur: { $won }. Empates: { $drawn }. Victorias de Norte: { $lost }.
library-faults = Partidas que no se abren: { $count }
library-previous = Partida anterior
library-next = Partida siguiente
library-place = Partida { $number } de { $count }

library-pasted = Texto pegado
library-note = Aquí se guarda cada archivo de partidas que abres. Las copias de seguridad no los incluyen, así que conserva los tuyos.
library-is-not-kept = sin guardar
library-ask-to-remove = ¿Quitar estas partidas?
library-removal-note = Tu archivo no se toca.
library-had-some = Partidas que ya estaban en tu biblioteca: { $count }.
library-not-kept = Estas partidas están abiertas, pero no se guardaron: { $cause }
library-damaged = No se pudieron leer algunas partidas de { $name }. Abre ese archivo de nuevo para recuperarlas.
library-made-room = { $name } ya no se guarda, para dejar sitio a tus partidas.
library-not-removed = No se quitó { $name }: { $cause }

explorer = Explorador
explorer-move = Jugada
explorer-has-none = Ninguna de tus partidas siguió desde esta posición.
explorer-note = Aquí cuentan las partidas que terminas y las de cualquier archivo PGN u OGN que abras.
explorer-games-spoken = Partidas de la biblioteca con esta posición
