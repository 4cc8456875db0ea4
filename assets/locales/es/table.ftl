### What any match shows, and the words that many pages share.

## Buttons

back = Atrás
cancel = Cancelar
done = Listo
leave = Salir
open = Abrir
start = Empezar
continue = Continuar
dismiss = OK
undo = Deshacer
redo = Rehacer
skip = Saltar
restart = Reiniciar
move-now = Juega ya
move-now-spoken = Juega ya, sin comprobar

## Long lists

previous-page = Anterior
next-page = Siguiente
which-page = Página { $page } de { $pages }
numbered-entry = { $number }. { $entry }

## For screen readers

toolbar-group = Partida
tabs-group = Temas
name-and-score = { $name } { $score }
proof-is-slow = La comprobación va lenta. «Juega ya» usa la mejor opción hasta ahora.

## Above the board

which-round = Ronda { $round } de { $rounds }
seeds-a-pit = { counted-seeds }
sows = { $sows ->
    [one] { $sows } jugada
   *[other] { $sows } jugadas
}
is-thinking = { $name } está pensando
unproven-move = Sin prueba: { $line }
record-comment = «{ $comment }»

## On the board

in-hand = { $seeds } en mano
in-named-hand = { $name }: { $seeds }

## Around a secret choice, between two people at one device

look-away = { $name }, no mires por un momento.
hand-over = { $name } ya eligió
hand-over-note = { $name } ya puede mirar y elegir.

## The scoreboard

scoreboard = Marcador
scoreboard-round = Ronda
scoreboard-cell = { $seeds }{ $won ->
    [yes] {" "}★
   *[no] {""}
}{ $burnt ->
    [0] {""}
    [one] {" "}({ $burnt } quemado)
   *[other] {" "}({ $burnt } quemados)
}
scoreboard-note = Semillas en cada { store } al final de la ronda. ★ indica quién ganó. Un { pit } quemado no se usa en la siguiente.

## Over the board, for a moment

moment-extra-move = { $in_a_row ->
    [1] ¡Jugada extra!
   *[other] Jugada extra ×{ $in_a_row }
}
moment-capture = +{ $seeds }
moment-settled = ¡Más de la mitad!
moment-together = ¡A la vez!
moment-hand-stopped = Alto
moment-tuzdik = ¡Tuzdik!
