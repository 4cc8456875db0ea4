### Playing a friend who is far away.

## Inviting

get-a-link = Crear enlace
getting-a-link = Pidiendo el enlace…
starts-either = Al azar
clock = Reloj
no-clock = No
clock-is-off = No hay reloj, así que la partida puede durar días.
clock-is-on = { $minutes ->
    [one] { $minutes } minuto por persona
   *[other] { $minutes } minutos por persona
}{ $seconds ->
    [0] .
    [one] , y { $seconds } segundo más por turno.
   *[other] , y { $seconds } segundos más por turno.
}
own-name = Tu nombre
server-address = Servidor de juego en vivo
server-note = Para jugar en vivo hace falta un servidor. Escribe o pega su dirección, o pega una invitación.
server-address-is-bad = Eso no es una dirección como example.org.
site-has-no-server = Este sitio no tiene servidor para jugar en vivo, o ahora no responde.
by-link = Por enlace
play-by-link = Jugar por enlace
by-link-takes-turns = Por enlace se juega por turnos, porque un enlace no puede guardar una elección en secreto.

## Waiting for the friend

waiting-for-a-friend = Esperando a tu rival
send-this-link = Envía este enlace
invitation-code-spoken = Un código QR del enlace
link-is-for-this-machine = Este enlace solo funciona en este equipo. Los demás necesitan un servidor al que puedan conectarse.
link-is-for-this-network = Este enlace solo funciona en tu propia red.
invitation-was-withdrawn = Se retiró la invitación.
withdraw-invitation-spoken = Cancelar la invitación

## Being invited

invitation = Invitación
invitation-is-being-read = Consultando esta partida en { $server }…
invited-by = { $name } te invita
invited-by-nobody = Te invitan a jugar
join = Unirse
joining = Entrando…
terms-seeds = { counted-seeds } por { pit }
terms-rounds = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
terms-turn-limit = { $moves ->
    [one] { $moves } jugada por turno
   *[other] Hasta { $moves } jugadas por turno
}
terms-you-start = Empiezas tú.
terms-friend-starts = Empieza tu rival.
terms-from-a-position = Se juega desde una posición que eligió tu rival.
invitation-is-damaged = Esa invitación está dañada o incompleta.
invitation-is-for-another-site = Esa invitación es para { $server }. Ábrela en la barra de direcciones.
try-invitation-again = Reintentar

## During the match

clock-face = { $minutes }:{ $seconds }
clock-spoken = Reloj: { $time }.
first-turn-is-due = Tienes { $time } para tu primer turno.
friend-is-here = { $name } está en línea
friend-is-away = { $name } no está en línea
watching-live = Viendo en vivo
moves-behind = { $moves ->
    [one] { $moves } jugada de retraso
   *[other] { $moves } jugadas de retraso
}
skip-to-now = Ir al directo
away = ausente
connecting = Conectando…
reconnecting = Sin conexión. Reintentando…
move-is-waiting = Sin conexión. Tu jugada está guardada y se enviará.
offline-clock-runs = Sin conexión. Tu reloj sigue corriendo.
offline-clock-may-run = Sin conexión. Tu reloj puede estar corriendo.
server-is-not-taking = El servidor aún no lo ha aceptado. Reintentando…
waiting-for-a-choice = Tu rival está eligiendo
your-turn-title = ● Tu turno · Mancala
your-turn-notice = Es tu turno en tu partida en vivo.
live-news-notice = Hay novedades en tu partida en vivo.
copy-link-to-watch = Copiar enlace para verla en vivo
transfer = Continuar en otro dispositivo
transfer-title = Otro dispositivo
# No plural: the unit is abbreviated.
transfer-text = Abre este enlace en tu otro dispositivo antes de { $minutes } min. Sirve una sola vez. Quien lo abra jugará por ti.

## Offers

takeback = Deshacer
takeback-spoken = Pedir deshacer tu jugada
draw = Empate
draw-spoken = Ofrecer un empate
resign = Rendirse
ask-resign = ¿Quieres rendirte?
ask-resign-text = Tu rival ganará la partida.
accept = Aceptar
decline = Rechazar
withdraw = Retirar
friend-offers = { $offer ->
    [draw] { $name } ofrece un empate.
    [takeback] { $name } pide deshacer una jugada.
   *[rematch] { $name } ofrece la revancha.
}
you-offer = { $offer ->
    [draw] Has ofrecido un empate.
    [takeback] Has pedido deshacer tu jugada.
   *[rematch] Has ofrecido la revancha.
}
friend-declined = { $offer ->
    [draw] Tu rival rechazó el empate.
    [takeback] Tu rival prefiere no deshacer la jugada.
   *[rematch] Tu rival rechazó la revancha.
}
move-was-taken-back = Se deshizo una jugada.
rematch-is-beginning = Empieza la revancha…

## The end

ended-resignation = { $who ->
    [you] Te rendiste.
   *[other] { $who_name } se rindió.
}
ended-time = { $who ->
    [you] Te quedaste sin tiempo.
   *[other] { $who_name } se quedó sin tiempo.
}
ended-agreement = Los dos acordaron el empate.
match-was-aborted = Partida anulada
ended-aborted = Un primer turno no se jugó a tiempo, así que esta partida no cuenta.
ended-length = La partida llegó al máximo de jugadas que admite el servidor.
match-is-gone = Ya no existe
forget-match = Quitar

## Live matches that wait

live-against = { $game } con { $name }
live-invitation = { $game }, invitación
live-is-over = Terminada
live-rematch-waits = Revancha
answer-at-home = Puedes responder desde Inicio.
live-move-is-unsent = Tu jugada aún no se ha enviado
match-is-on-another-site = Esa partida está en { $server }. Restaura allí tu copia para continuarla.
delete-live-note = Perderás tu puesto en ella para siempre. No se avisa a tu rival.

## When the server says no

server-is-unreachable = { $server } no respondió como un servidor de juego en vivo. Revisa la dirección y tu conexión.
server-is-newer = { $server } necesita una versión más nueva del juego. Actualízalo para jugar allí.
server-is-older = { $server } es demasiado antiguo para esta versión del juego. Pide a quien lo aloja que lo actualice.
connection-failed = { $server } no respondió ({ $cause }). Revisa la dirección y tu conexión.
proxy-failed = El proxy { $proxy } no pudo conectar con { $server } ({ $cause }).
certificate-is-untrusted = Este equipo no confía en el certificado de { $server } ({ $cause }).
refused-unknown-match = El servidor no tiene esta partida. Puede que haya caducado.
refused-token = El servidor no te reconoce como participante en esta partida.
refused-transfer = Ese enlace ya se usó o ha caducado. Crea otro en tu otro dispositivo.
refused-seat-taken = Alguien ya ocupó ese puesto.
refused-match-over = La partida ya terminó.
refused-stale-move = Esa jugada llegó tarde y no se jugó.
refused-no-offer = Esa oferta ya no sigue en pie.
refused-declined = Ya se rechazó. Puedes volver a pedirlo tras la próxima jugada.
refused-no-takeback = No tienes jugadas que deshacer.
refused-name = El servidor no acepta ese nombre. Prueba solo con letras.
refused-busy = El servidor está muy ocupado. Inténtalo dentro de un rato.
refused-storage = El servidor no puede guardar nada ahora. Inténtalo dentro de un rato.
refused-other = El servidor lo rechazó: { $cause }

## Playing by link

send = Enviar
send-spoken = Enviar el enlace a tu rival
send-your-turn = Envía el enlace y tu rival verá tu turno.
link-copied-to-send = Enlace copiado. Pégalo en un mensaje para tu rival.
link-leads-to-this-machine = Lleva a este equipo, así que en otros solo se abre si se pega en el juego.
replaying = El turno de tu rival, tal como lo jugó
own-name-travels = Tu rival lo verá en el próximo enlace que envíes.
link-is-older = Ese enlace es antiguo. Ya tienes jugadas posteriores de esa partida.
link-branches = Ese enlace tiene jugadas distintas de las de tu copia de la partida. Tu copia se conserva.
