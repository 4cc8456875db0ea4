### Tournaments, and open invitations.

## Making one, and finding one

tournament = Torneo
tournament-line = Para una clase o un club, con un código.
run-a-tournament = Organizar
have-a-code = Tengo un código
tournament-title = Título, como Clase 7B
tournament-rounds = Rondas
tournament-takes = Dura unos { $minutes } min.
get-a-code = Obtener un código
tournament-code = Código
tournament-code-note = Escribe las seis letras y cifras que muestra quien organiza.
code-is-bad = Eso no es un código. Revisa sus seis letras y cifras.
earlier-tournaments = Torneos anteriores
join-tournament = Unirse
name-is-shown = Lo verá todo el torneo. Basta con el nombre de pila.

## The room

untitled-tournament = Torneo de { $game }
join-with-code = Únete con el código
nobody-has-joined = Aún no se ha unido nadie.
and-more-players = y { $count } más
count-of-rounds = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
count-of-players = { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}
tournament-round = Ronda { $round } de { $rounds }
matches-finished = Terminadas: { $over } de { $matches }
round-has-ended = Ha terminado la ronda { $round } de { $rounds }.
final-standings = Clasificación final
standings = Clasificación
start-round = Empezar ronda { $number }
end-the-round = Terminar la ronda
manage = Gestionar
details = Detalles
save-standings = Guardar tabla
save-matches = Guardar partidas

## What a player is told

you-are-in = Ya estás dentro, { $name }
your-place = Puesto { $rank } de { $players }
board-opens-by-itself = Tu tablero se abrirá solo al empezar la ronda { $number }.
you-are-playing = Tu partida con { $name } está en juego.
play-at-a-real-board = Juega con { $name } en un tablero real, y di quién ganó.
you-have-a-bye = Descansas esta ronda, y ganas un punto.
last-matches-go-on = Aún se juegan las últimas partidas.
tournament-has-ended = El torneo ha terminado.
you-are-out = Ya no participas
you-are-out-note = Puedes seguir mirando a los demás.
back-to-your-match = Volver a tu partida
finish-your-match-first = Termina antes tu partida del torneo.
ended-absence = { $who ->
    [you] No empezaste a tiempo.
   *[other] { $who_name } no empezó a tiempo.
}
ended-decision = La organización terminó la partida.

## The lists

matches = Partidas
place = Puesto
player-name = Nombre
points = Puntos
points-are = Puntos: { $points }
points-unit = { $points ->
    [one] punto
   *[other] puntos
}
player-has-left = ya no participa
player-has-no-device = sin dispositivo
how-ties-are-broken = Ganar da 1 punto, y empatar ½. Desempatan los puntos de los rivales, y luego las semillas.
no-round-yet = Aún no ha empezado ninguna ronda.
match-is-under-way = En juego
winner-is = Gana { $name }
neither-played = Nadie empezó a tiempo.
has-a-bye = { $name } descansa, y gana un punto.

## The organiser's controls

let-players-in = Admitir a más participantes
play-too = Participar también
add-a-player = Añadir participante
add-a-player-note = Para quien no tiene dispositivo. Juega en un tablero real, y tú anotas el resultado.
result-of = Resultado de { $names }
result-note = La partida termina si está en juego. Puedes cambiarlo después.
ask-end-the-round = ¿Terminar esta ronda?
ask-end-the-round-text = En cada partida en juego gana quien haya guardado más semillas.
remove-player = Quitar
ask-remove-player = ¿Quitar a { $name }?
leave-tournament = Dejar el torneo
ask-leave-tournament = ¿Dejar el torneo?
withdrawal-text = Los resultados se mantienen, y una partida en juego se pierde. No se puede deshacer.
transfer-organiser-text = Abre este enlace en tu otro dispositivo antes de { $minutes } min. Sirve una sola vez. Quien lo abra también dirigirá el torneo: que nadie más lo escanee.

## When the server says no

refused-unknown-tournament = Ningún torneo tiene ese código. Puede estar mal escrito, o haber caducado.
refused-door-closed = El torneo no admite a más participantes.
refused-tournament-full = El torneo está completo.
refused-too-many-guesses = Se han probado demasiados códigos erróneos. Espera un minuto.
refused-tournament-has-changed = El torneo ha cambiado entretanto, así que no se hizo.

## Open invitations

open-to-anyone = Mostrarla a todos en este servidor
invitation-is-listed = Cualquiera en este servidor puede unirse también desde «{ friends }».
waiting-to-play = Buscan rival
