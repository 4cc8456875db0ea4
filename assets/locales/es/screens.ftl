### The menus.

## The home screen

title = Mancala
home = Inicio
learn = Aprender
options = Opciones
friends = Amigos
friends-line = Aquí, en vivo o por enlace
learn-line = Te espera el reto del día
learn-line-solved = Ya resolviste el reto del día
watch-line = La máquina juega sola
level-number = Nivel { $number }
level-is-won = Tienes su medalla.
option-opponent-starts = Empieza el rival
option-empty-capture = Capturas en vacío
option-play-out = Hasta el final
game-line-kalah = Termina en tu almacén y repite.
game-line-sungka = Siembra sin parar, hasta caer en vacío.
game-line-oware = Forma doses y treses, y captúralos.
game-line-mangala = Forma pares y vacía tu fila primero.
game-line-toguz = Captura pares y conquista un tuzdik.
game-line-bestemshe = Captura pares en un tablero pequeño.
game-line-avalanche = Una jugada puede recorrer todo el tablero.
large-board = Tablero grande
small-board = Tablero pequeño
take-turns = Por turnos
start-together = Abrir a la vez
medals-spoken = Medallas: { $won } de { $levels }

## Friends

play-here = Aquí
play-here-line = Por turnos en este dispositivo.
play-here-title = Jugar aquí
play-live = En vivo
play-live-line = Invita a alguien a jugar en línea.
play-live-title = Juego en vivo
by-link-line = Envía un enlace tras cada turno.
players-name = Nombre del jugador { $number }
face-to-face = Jugar cara a cara
face-to-face-note = Para una tableta o un teléfono sobre la mesa: cada quien lee su lado sin girarlo.

## The main menu

menu = Menú
resume = Seguir
quit = Salir
how-to-play = Cómo jugar
how-to-play-game = Cómo jugar: { $game }
share-and-open = Compartir y abrir

## A new match

new-match = Nueva partida
game = Juego
opponent = Rival
friend = Amigo/a
who-starts = Empieza
layout = Reparto
layout-usual = Habitual
layout-random = Al azar
layout-fair = Justo
layout-random-note = Cada { pit } empieza con entre 1 y 5 semillas, igual en los dos lados.
layout-fair-note = Se mueven unas pocas semillas, y está demostrado que el mejor juego lleva al empate.
layout-is-random = Reparto al azar
layout-is-fair = Reparto justo
how-many-seeds = Semillas
start-together-note = Cada quien elige en secreto, y las dos manos siembran a la vez.
house-rules = Reglas caseras
empty-capture = Capturar aunque no haya nada enfrente
play-out = Seguir tras superar la mitad
turn-limit = Límite por turno
no-turn-limit = No
turn-limit-note = El máximo de jugadas en un turno.
turn-limit-is-on = { $level } podría llevarse todo el tablero antes de que juegues, así que cada turno se limita a { $moves } jugadas.
rounds = Rondas
read-the-rules = Reglas
watch = Mirar
play = Jugar

## Unfinished matches

unfinished = Partidas pendientes
game-after-sows = { $game }, { sows }
game-in-round = { $game }, ronda { $round } de { $rounds }
rounds-won = Rondas ganadas: { $scores }
delete = Borrar
delete-spoken = Borrar { $entry }
ask-delete = ¿Borrar esta partida?

## The history

history = Historial
history-is-being-read = Leyendo el historial…
history-is-empty = Cada partida que termines queda aquí, para revisarla.
tally-won = Ganadas
tally-drawn = Empates
tally-lost = Perdidas
result-won = Ganaste { $own }–{ $theirs } contra { $level }
result-won-with-aids = Ganaste { $own }–{ $theirs } contra { $level }, con { $aids }
result-drawn = Empate { $own }–{ $theirs } con { $level }
result-lost = Perdiste { $own }–{ $theirs } ante { $level }
aid-hints = pistas
aid-undo = Deshacer
aid-head-start = ventaja inicial
aid-hurried = un rival con prisa
just-now = ahora mismo
minutes-ago = { $minutes ->
    [one] hace { $minutes } minuto
   *[other] hace { $minutes } minutos
}
hours-ago = { $hours ->
    [one] hace { $hours } hora
   *[other] hace { $hours } horas
}
days-ago = { $days ->
    [one] hace { $days } día
   *[other] hace { $days } días
}
years-ago = { $years ->
    [one] hace { $years } año
   *[other] hace { $years } años
}

## Settings

settings = Ajustes
language = Idioma
language-note = Las traducciones las escribió un modelo de lenguaje. Ningún hablante nativo las ha revisado.
language-not-downloaded = No se pudo descargar el idioma { $language }. Revisa tu conexión y vuelve a elegirlo.
settings-table = En la mesa
settings-screen = Pantalla
speed = Velocidad
volume = Volumen
volume-level = { $volume ->
    [0] No
   *[other] { $volume }
}
show-previews = Vista previa
show-stars = Estrellas en juegos con relevos
sow-clockwise = Sentido horario
reduced-motion = Menos movimiento
high-contrast = Alto contraste
full-screen = Pantalla completa
no-full-screen = Este navegador no permite la pantalla completa.
engine-failed = La máquina no puede pensar: su proceso falla una y otra vez. Recarga la página para seguir.

## When the desktop game cannot go on

failure-no-display = no se pudo abrir ninguna ventana. El juego necesita un entorno gráfico (en Linux, DISPLAY o WAYLAND_DISPLAY, y las bibliotecas de X11 o Wayland).
failure-no-graphics = no se encontró un sistema de gráficos utilizable. El juego necesita un controlador Vulkan, Metal o DirectX 12 (en Debian o Ubuntu, mesa-vulkan-drivers).
failure-drawing = los gráficos dejaron de funcionar, así que el juego se cerró ({ $cause }).
