### The help.

## Words for the passages to use

help-store = { store }
help-direction = { $clockwise ->
    [yes] en sentido horario
   *[no] en sentido antihorario
}

## The tabs

help-topic-rules = Reglas
help-topic-tips = Consejos
help-topic-levels = Niveles
help-topic-controls = Controles
help-topic-questions = Preguntas
help-topic-origins = Orígenes

## A picture of a move, for a screen reader

help-diagram = Antes: { $before } Después: { $after }
help-diagram-board = tu fila { $own_row }, { help-store } { $own }; fila rival { $their_row }, { help-store } { $theirs }.
help-diagram-tuzdik = tuzdik

## Rules

help-rules-aim-heading = El objetivo
help-rules-aim = Son tuyos los { $row_length } { pits } de la fila más cercana y el { $game_id ->
    [sungka] ulo, o «cabeza»
   *[other] { help-store }
}, el hueco grande al que apunta la flecha. Cada { pit } empieza con { counted-seeds }. Gana quien termina la partida con más semillas en su { help-store }. Si hay las mismas, es empate.

help-rules-round-count = Una partida tiene como máximo { $last_round ->
    [one] { $last_round } ronda
   *[other] { $last_round } rondas
}, como se explica más abajo.

help-rules-sungka-words = En Filipinas, cada hoyo pequeño es un bahay («casa»), y las semillas son sigay, caracolas de cauri. Un bahay que no puedes llenar para la ronda siguiente queda sunog («quemado»). El tablero se llama sungkahan. Si conoces el congkak, el congklak o el dakon, ya sabes casi todo de este juego.

help-rules-mangala-words = En turco, cada hoyo es un kuyu («pozo»), y tu almacén es tu hazine («tesoro»).

help-rules-toguz-words = En kazajo, cada hoyo es un otau, tu almacén es tu kazán («caldero») y cada semilla es un kumalak. Toguz significa nueve.
help-rules-bestemshe-words = El Bestemshe es el tablero pequeño del Toguz kumalak, con el que se aprende en la infancia. En kazajo, cada hoyo es un otau, tu almacén es tu kazán y cada semilla es un kumalak.

help-rules-pictures = En cada dibujo, el primer anillo marca el { pit } que se juega. El segundo, dónde cae su última semilla.

help-rules-sowing-heading = La siembra
help-rules-sowing = Elige uno de tus { pits }. Se levantan todas sus semillas y se dejan una a una, { help-direction }, en los { pits } siguientes. Tu { help-store } recibe una semilla cuando pasas por él. El de tu rival, nunca.
help-rules-sowing-in-kalah = Cuatro semillas del { pit } 5: una al { pit } 6, una a tu { help-store } y dos a la otra fila.
help-rules-sowing-in-sungka = Cuatro semillas del { pit } 6: una al { pit } 7, una a tu { help-store } y dos a la otra fila.

help-rules-sowing-past-stores = Elige uno de tus { pits }. Se levantan todas sus semillas y se dejan una a una, { help-direction }, en los { pits } siguientes. No se siembra en ningún { help-store }: ahí solo se guardan las capturas.
help-rules-sowing-past-stores-in-oware = Cuatro semillas del { pit } 5: una al { pit } 6 y tres a la otra fila.

help-rules-first-seed = Si levantas dos semillas o más, la primera vuelve al { pit } del que salieron. Una semilla sola simplemente avanza.
help-rules-first-seed-in-mangala = Cuatro semillas del { pit } 5: una vuelve, una va al { pit } 6, una a tu { help-store } y una a la otra fila.
help-rules-first-seed-past-stores = Se levantan cuatro semillas: una vuelve, una va al { pit } siguiente y dos a la otra fila.

help-rules-skipping = Una siembra que da la vuelta entera se salta el { pit } del que salió.

help-rules-moving-again-heading = La jugada extra
help-rules-moving-again = Si tu última semilla cae en tu { help-store }, juegas otra vez.
help-rules-moving-again-in-kalah = El { pit } 3 está a cuatro pasos de tu { help-store } y tiene cuatro semillas.
help-rules-moving-again-in-sungka = El { pit } 5 está a tres pasos de tu { help-store } y tiene tres semillas.
help-rules-moving-again-in-mangala = El { pit } 4 está a tres pasos de tu { help-store }. Una de sus cuatro semillas vuelve, y con las otras tres llegas.

help-rules-turn-limit = Con el límite por turno, cada turno tiene como máximo { $turn_limit } jugadas, acabe donde acabe la última.

help-rules-relays-heading = Los relevos
help-rules-relays = Si tu última semilla cae en un { pit } que ya tiene semillas, en cualquier fila, se levantan todas y la siembra continúa. Solo se detiene en un { pit } vacío, lo que termina tu turno, o en tu { help-store }. Una ★ marca cada { pit } cuya jugada acaba en tu { help-store }.
help-rules-relays-in-sungka = El { pit } 3 acaba entre las semillas del { pit } 5. Se siembran esas tres, que llegan a tu { help-store }.
help-rules-relays-in-avalanche = El { pit } 2 acaba entre las semillas del { pit } 4. Se siembran esas tres, que llegan a tu { help-store }.

help-rules-no-captures-heading = Sin capturas
help-rules-no-captures = Las semillas solo llegan a tu { help-store } si las siembras en él, o en la recogida final.

help-rules-capture-facing-heading = La captura
help-rules-capture-facing = Si tu última semilla cae en un { pit } vacío de tu fila, captura las semillas del { pit } de enfrente y va con ellas a tu { help-store }. Si el de enfrente está vacío, no hay captura y la semilla se queda.

help-rules-capture-alone = Si tu última semilla cae en un { pit } vacío de tu fila, captura las semillas del { pit } de enfrente y va con ellas a tu { help-store }. La guardas aunque no haya nada enfrente. En ambos casos termina tu turno.

help-rules-capture-opposite-in-kalah = La semilla del { pit } 2 cae en el 3, que está vacío, y se lleva las siete de enfrente: ocho en total.
help-rules-capture-opposite-in-sungka = La semilla del { pit } 2 cae en el 3, que está vacío, y se lleva las nueve de enfrente: diez en total.

help-rules-capture-evens = Si tu última semilla deja un número par en un { pit } de tu rival, capturas todas las semillas de ese { pit }. Ahí termina tu turno.
help-rules-capture-evens-in-mangala = La última semilla del { pit } 6 completa 4 en la otra fila. Capturas las cuatro.
help-rules-capture-evens-in-toguz = La última semilla del { pit } 8 completa 10 en la otra fila. Capturas las diez.
help-rules-capture-evens-in-bestemshe = La última semilla del { pit } 4 completa 6 en la otra fila. Capturas las seis.

help-rules-capture-twos-and-threes = Si tu última semilla completa 2 o 3 en un { pit } de tu rival, las capturas. También las del { pit } anterior, y las del anterior a ese, mientras tengan 2 o 3 y estén en esa fila.
help-rules-capture-twos-and-threes-in-oware = El { pit } 6 deja 5, 2, 3 y 2 en la otra fila. Capturas los tres últimos { pits }.

help-rules-grand-slam-heading = El gran slam
help-rules-grand-slam = Una jugada que capturaría todas las semillas de la fila rival está permitida, pero no captura ninguna.
help-rules-grand-slam-in-oware = El { pit } 6 deja 2 y 3, pero son todas las semillas de esa fila, así que se quedan.

help-rules-tuzdik-heading = El tuzdik
help-rules-tuzdik = Si tu última semilla completa justo 3 en un { pit } de tu rival, capturas las tres y ganas también el { pit }. Es tu tuzdik para el resto de la partida.
help-rules-tuzdik-in-toguz = La última semilla del { pit } 8 completa 3 en el { pit } 2 de tu rival, que pasa a ser tu tuzdik.
help-rules-tribute = Toda semilla que cae en tu tuzdik va directa a tu { help-store }, la siembre quien la siembre. Si es la última, no captura nada más.
help-rules-tribute-in-toguz = La siembra del { pit } 8 pasa por tu tuzdik. La semilla que cae allí va a tu { help-store }.
help-rules-tuzdik-bars = Solo puedes tener un tuzdik. No puede ser el { pit } { $row_length } de tu rival ni tener el mismo número que su tuzdik. Puedes hacer esa jugada, pero las tres semillas se quedan.

help-rules-together-heading = Abrir a la vez
help-rules-together = En la primera ronda nadie espera su turno. Cada quien elige un { pit } en secreto. Luego las dos manos siembran a la vez, semilla a semilla y al mismo ritmo, con los relevos de siempre.
help-rules-together-in-sungka = Los dos lados eligen el { pit } { $reaching_pit }. Cada última semilla cae en su propio { help-store }, así que toca elegir de nuevo.
help-rules-together-waiting = Si tu última semilla cae en tu { help-store }, la otra mano espera mientras vuelves a elegir. Si las dos manos llegan al mismo tiempo, cada quien elige en secreto. Si tu fila está vacía, tu mano se detiene.
help-rules-together-stopping = Tu mano también se detiene si su última semilla cae en un { pit } vacío; si es de tu fila, captura como siempre. Entonces tu rival termina su turno a solas. El turno siguiente es de quien paró primero. Si las dos manos paran a la vez, es de quien debía empezar.
help-rules-together-meeting = Si las dos últimas semillas caen a la vez en un mismo { pit }, solo su dueño hace el relevo, y la otra mano se detiene. Si las dos manos capturan a la vez, cada una guarda primero su propia última semilla.
help-rules-together-limit = El límite por turno cuenta por separado las elecciones de cada quien. Tu mano se detiene cuando agotas las tuyas.

help-rules-feeding-heading = Dar de comer
help-rules-feeding = Si la fila de tu rival está vacía, debes alimentarla con una jugada que llegue hasta ella. Una × marca cada { pit } que no llega. Si no llega ninguno, el juego se detiene.

help-rules-sweep-empty-row-heading = La recogida
help-rules-sweep-empty-row = El juego se detiene en cuanto una jugada deja vacía una de las filas, aunque acabe en un { help-store }. Entonces cada quien recoge lo que queda en su fila y lo lleva a su { help-store }.

help-rules-sweep-no-move = El juego se detiene cuando quien tiene el turno no puede jugar. Entonces cada quien recoge lo que queda en su fila y lo lleva a su { help-store }.

help-rules-sweep-in-kalah = Vas ganando, pero tu última semilla vacía tu fila. Tu rival recoge doce y gana.

help-rules-sweep-after-capture = Capturas las últimas semillas de tu rival, que ya no puede jugar. Recoges las seis de tu fila.

help-rules-going-out-heading = Vaciar la fila
help-rules-going-out = El juego se detiene en cuanto una jugada deja vacía una de las filas. Quien se queda con la fila vacía recoge todo lo que hay en la otra y lo lleva a su { help-store }.
help-rules-going-out-in-mangala = Vas perdiendo, pero tu última semilla vacía tu fila. Te llevas las doce de tu rival y ganas.

help-rules-majority = También se detiene cuando un { help-store } tiene más de la mitad de las semillas.

help-rules-second-time = También se detiene cuando una posición se da por segunda vez y le toca jugar al mismo lado.

help-rules-third-time = También se detiene cuando una posición se da por tercera vez y le toca jugar al mismo lado.

help-rules-nobody-out = Si el juego se detiene con semillas en las dos filas, cada quien recoge las suyas.

help-rules-rounds-heading = Las rondas
help-rules-rounds = La recogida cierra la ronda. Luego cada quien rellena su fila desde su { help-store }, con { counted-seeds } por { pit }, empezando por el 1. Lo que sobra se queda en el { help-store }. Un { pit } que no se puede llenar queda quemado esa ronda, y la siembra se lo salta. Abre quien tenía menos semillas. Tras un empate, abre quien no lo hizo la vez anterior.
help-rules-rounds-in-sungka = La ronda termina 38 a 60. Tus 38 semillas llenan cinco { pits }, y sobran tres.
help-rules-rounds-with-fewer-seeds = Pierdes la ronda. Tus semillas llenan cinco { pits } y sobra una. Los otros dos { pits } quedan quemados.

help-rules-last-round = La partida termina cuando alguien no tiene semillas suficientes para llenar un { pit }, o tras la ronda { $last_round }. Gana el { help-store } más lleno en ese momento.

## Tips

help-tips-count-heading = Cuenta hasta tu { help-store }
help-tips-count = Un { pit } con tantas semillas como pasos hay hasta tu { help-store } da otra jugada. Si tienes dos así, juega primero el más cercano, o el otro lo estropeará.

help-tips-count-one-more = Una semilla se queda, así que, para dar otra jugada, un { pit } necesita una semilla más que los pasos que hay hasta tu { help-store }. También la da una semilla sola en el { pit } que está junto a tu { help-store }.

help-tips-one-less-heading = Cuenta una menos
help-tips-one-less = Una semilla se queda, así que un { pit } con cinco solo avanza cuatro { pits }. Cuenta antes de sembrar y mira dónde cae la última.

help-tips-odd-heading = Los { pits } impares peligran
help-tips-odd = Con una semilla más, un { pit } impar se vuelve par. Apunta a los { pits } impares de tu rival. Si puede llegar a uno tuyo impar y grande, siémbralo o añádele una semilla.
help-tips-pairs = Las semillas se colocan por parejas, para que se note la que sobra.

help-tips-twos-heading = Vigila los hoyos con dos
help-tips-twos = Mientras tu rival no tenga tuzdik, puede hacerlo en cualquier { pit } tuyo con 2 semillas. Mira si alguna de sus jugadas acaba ahí.

help-tips-one-tuzdik-heading = Elige bien tu tuzdik
help-tips-one-tuzdik = Solo tendrás uno y, cuanto antes lo ganes, más semillas te dará. Además, impide que tu rival gane tu { pit } del mismo número.

help-tips-going-out-heading = Corre a vaciar tu fila
help-tips-going-out = Cerca del final, cuenta cuántas jugadas necesita cada lado para vaciar su fila. Piénsalo bien antes de capturar las últimas semillas de tu rival: su fila quedaría vacía y se llevaría todas las tuyas.

help-tips-last-moves = Quien no puede jugar pierde todas las semillas que quedan. Cerca del final, haz jugadas cortas en tu fila y pasa a la otra lo menos posible.

help-tips-together-heading = Mantén tu mano en juego
help-tips-together = La otra mano cambia los { pits } que tienes por delante, así que es difícil prever un relevo largo. Una jugada que va directa a tu { help-store } te mantiene en juego.

help-tips-third-pit-heading = Abre con el tercer hoyo
help-tips-third-pit = Con cuatro semillas por hoyo, el tercero acaba en tu almacén y te da enseguida una segunda jugada.
help-tips-third-pit-in-kalah = Guardas una semilla y sigue siendo tu turno.

help-tips-seeds-opposite-heading = Para capturar, mira enfrente
help-tips-seeds-opposite = Un { pit } vacío de tu fila solo vale lo que tiene enfrente. Mira la otra fila antes de apuntar a uno.
help-tips-seeds-opposite-in-kalah = La semilla cae en un { pit } vacío, pero el de enfrente también lo está, así que se queda.

help-tips-guard-heading = Cuidado con un hoyo vacío enfrente
help-tips-guard = Si un hoyo tuyo lleno tiene enfrente uno vacío, mira si alguna jugada de tu rival acaba ahí. Si es así, siembra tu hoyo o deja una semilla en el vacío.

help-tips-sweep-heading = Cuenta la recogida
help-tips-sweep = Antes de vaciar tu fila, suma lo que hay en la otra. Todo eso será para tu rival.

help-tips-extra-moves-heading = Empieza por las jugadas extra
help-tips-extra-moves = Con la fila recién llena, el hoyo { $reaching_pit } acaba en tu { help-store }. Empieza por ahí y luego busca la siguiente estrella.

help-tips-relay-end-heading = Mira dónde acaba el relevo
help-tips-relay-end = Un relevo puede llevar muy lejos unas pocas semillas. Antes de elegir, señala un { pit } o mantén el dedo sobre él para ver dónde acaba.

help-tips-prepare-capture-heading = Prepara una captura
help-tips-prepare-capture = Vacía el hoyo que está frente a un montón grande. Cualquier jugada que luego acabe ahí se lleva el montón.

help-tips-run-dry-heading = No te quedes sin semillas
help-tips-run-dry = Si te toca jugar y tu fila está vacía, la ronda termina y tu rival recoge toda la suya. Eso vale también para una jugada extra.

help-tips-lost-round-heading = Una ronda no es toda la partida
help-tips-lost-round = Quien pierde una ronda abre la siguiente, y el primer turno vale mucho. Los { pits } quemados vuelven en cuanto puedes llenarlos.

help-tips-long-relays-heading = Los relevos largos rinden
help-tips-long-relays = Cada vuelta deja una semilla en tu almacén, así que una jugada que da dos vueltas gana dos, aunque termine tu turno.

help-tips-ones-and-twos-heading = Vigila los hoyos con una o dos
help-tips-ones-and-twos = La próxima semilla que caiga solo puede capturar un { pit } que tenga 1 o 2. Si hay varios seguidos, pueden perderse todos en una jugada.

help-tips-large-pit-heading = Acumula un { pit } grande
help-tips-large-pit = Un { pit } que da la vuelta entera deja dos semillas en cada { pit } vacío por el que pasa dos veces, y puede capturarlos todos.

help-tips-spare-moves-heading = Reserva jugadas
help-tips-spare-moves = Las jugadas cortas dentro de tu fila no regalan nada. Quien las agota primero tiene que sembrar donde no le conviene.

## Levels

help-levels-choosing-heading = Cómo elige la máquina
help-levels-choosing = Los niveles van del más débil al más fuerte. A los más bajos se les escapan capturas y respuestas, como a las personas. Si varias jugadas parecen igual de buenas, la máquina elige una al azar, así que las partidas varían. No ve nada que tú no puedas ver.

help-levels-perfect = Perfecto juega con 3 o 4 semillas y las capturas habituales, y en el juego de escritorio también con 5. Antes de cada jugada comprueba que es la mejor. En una posición rara puede tardar, y con «Juega ya» usa la que le parece mejor. Si empiezas tú y no cometes ningún error, le ganas.
help-levels-perfect-mangala = Antes de cada jugada, Perfecto comprueba que es la mejor. Con juego perfecto, el Mangala acaba en empate, así que desde el inicio habitual lo máximo que puedes lograr contra él es empatar.

help-levels-relays = Con relevos, un turno bien planeado puede guardar casi todas las semillas. Los niveles bajos solo planean cadenas cortas de jugadas, para que haya partida aunque empiecen ellos. Los altos no se contienen. «Límite por turno», en «Nueva partida», acorta los turnos de ambos lados.

## Controls

help-controls-pointer-heading = Ratón y pantalla táctil
help-controls-pointer = Señala un { pit } para ver su jugada y haz clic para sembrarlo. Con el dedo, mantén pulsado para verla y suelta para sembrar, o deslízalo fuera para cancelar. Mientras las semillas se mueven, pulsa la mesa para saltar a tu próximo turno.

help-controls-together = Mientras se elige en secreto, la vista previa solo muestra dónde caerán las semillas que levantes. Lo demás depende de la otra mano.

help-controls-keys-heading = Teclado y mando
help-keys-heading = Acción
help-keys-heading-keyboard = Teclas
help-keys-heading-gamepad = Mando
help-keys-focus = Mover el foco
help-keys-focus-keyboard = Tab, flechas
help-keys-focus-gamepad = Cruceta, palanca, botones L y R
help-keys-scroll = Desplazar la página
help-keys-scroll-keyboard = Re Pág, Av Pág, Inicio, Fin
help-keys-scroll-gamepad = Cruceta, palanca
help-keys-press = Sembrar o pulsar
help-keys-press-keyboard = Enter, Espacio
help-keys-press-gamepad = A
help-keys-number = Sembrar por número
help-keys-number-keyboard = 1 a { $row_length }
help-keys-number-gamepad = –
help-keys-skip = Saltar
help-keys-skip-keyboard = Espacio
help-keys-skip-gamepad = A
help-keys-undo = Deshacer
help-keys-undo-keyboard = U
help-keys-undo-gamepad = X
help-keys-redo = Rehacer
help-keys-redo-keyboard = R
help-keys-redo-gamepad = Y
help-keys-hint = Pista
help-keys-hint-keyboard = H
help-keys-hint-gamepad = Select
help-keys-review = Recorrer un gráfico
help-keys-review-keyboard = Izquierda, derecha
help-keys-review-gamepad = X, Y
help-keys-menu = Menú
help-keys-menu-keyboard = Esc
help-keys-menu-gamepad = Start
help-keys-back = Atrás
help-keys-back-keyboard = Esc
help-keys-back-gamepad = B
help-keys-new-match = Nueva partida
help-keys-new-match-keyboard = N
help-keys-new-match-gamepad = En el menú
help-keys-help = Ayuda
help-keys-help-keyboard = ?
help-keys-help-gamepad = En el menú
help-keys-pause = Pausar al mirar
help-keys-pause-keyboard = P
help-keys-pause-gamepad = En la barra
help-keys-step = Ver una jugada
help-keys-step-keyboard = S
help-keys-step-gamepad = { show-thinking }
help-keys-paste = Pegar una partida
help-keys-paste-keyboard = Ctrl+V
help-keys-paste-gamepad = En el menú

help-controls-buttons = A, B, X e Y son los botones de abajo, derecha, izquierda y arriba.

help-controls-desktop = F11 activa la pantalla completa. Ctrl+O abre un archivo y Ctrl+S guarda un registro.

## Questions

help-questions-lap-heading = ¿Y si las semillas dan la vuelta entera?
help-questions-lap = Siguen adelante. El { pit } del que salieron se siembra como cualquier otro, y el { help-store } de tu rival se salta en cada vuelta.

help-questions-lap-skipping = Siguen adelante, pero en cada vuelta se saltan el { pit } del que salieron.

help-questions-lap-past-stores = Siguen adelante. El { pit } del que salieron se siembra como cualquier otro, y ningún { help-store } recibe semillas.

help-questions-last-seeds-heading = ¿De quién son las semillas que quedan al final?
help-questions-last-seeds = De quien las tiene en su fila, sin importar quién hizo la última jugada. Solo tras esa recogida se sabe quién gana.

help-questions-last-seeds-going-out = De quien tiene la fila vacía, sin importar quién hizo la última jugada. Solo después se sabe quién gana.

help-questions-no-tuzdik-heading = Completé 3. ¿Por qué no es mi tuzdik?
help-questions-no-tuzdik = Solo cuenta la última semilla de la jugada, y solo en la fila de tu rival. Tampoco lo ganas si ya tienes uno, si es su { pit } { $row_length } o si su tuzdik tiene el mismo número.

help-questions-majority-heading = Tengo más de la mitad. ¿Por qué sigue el juego?
help-questions-majority = Ir por delante no termina la partida. Se juega hasta la recogida, que fija el resultado.

help-questions-secret-heading = ¿Mi elección es secreta de verdad?
help-questions-secret = Sí. El tablero no muestra nada hasta que los dos lados han elegido, y la máquina nunca se entera. Si compartes el dispositivo, no mires mientras elige la otra persona.

help-questions-congkak-heading = ¿Puedo jugar al congkak, congklak o dakon?
help-questions-congkak = Sí: son primos cercanos de este juego, aunque las reglas cambian un poco de un lugar a otro. Mucha gente abre el juego a la vez y siembra en sentido horario; aquí también puedes.

help-questions-shorter-heading = ¿Hay un juego más fácil para niñas y niños?
help-questions-shorter = En «Nueva partida», elige de 3 a 6 semillas en vez de 7. Cada { pit } se rellena también con ese número. Con menos rondas, la partida es más corta.

help-questions-direction-heading = ¿Se puede sembrar en el otro sentido?
help-questions-direction = { $clockwise ->
    [yes] Sí. Ahora las semillas giran como las agujas del reloj. Desactiva «Sentido horario» en «Ajustes» e irán al revés.
   *[no] Sí. Activa «Sentido horario» en «Ajustes» y el tablero se verá como en un espejo.
} Las reglas no cambian.

help-questions-saving-heading = ¿Cómo guardo la partida?
help-questions-saving = No hace falta. Se guarda tras cada jugada y sigue ahí cuando vuelves. Si empiezas otra, la anterior te espera en el menú, en «Partidas pendientes».

help-questions-saving-in-browser = Los datos se guardan en este navegador y en este dispositivo. Se pierden si borras los datos del sitio, y Safari lo hace por su cuenta tras siete días sin una visita.

help-questions-backup = «{ backups }», en «{ settings }», guarda tu progreso en un archivo que puedes llevar a otro dispositivo.

help-questions-two-players-heading = ¿Pueden jugar dos personas?
help-questions-two-players = Sí. Pulsa «{ friends }» en la pantalla de inicio. Elige «{ play-here }» para jugar por turnos en un dispositivo, «{ play-live }» para jugar en línea, o «{ by-link }» para enviar un enlace tras cada turno.

help-questions-mistakes-heading = ¿En qué me equivoqué?
help-questions-mistakes = Pulsa «{ review }» al terminar la partida, o elígela en «{ history }». Verás un resumen y luego, uno a uno, los momentos que importaron. Con «{ try-again }» puedes buscar una jugada mejor, y en «{ report }» están todos los errores.

help-questions-values-heading = ¿Qué significan los valores?
help-questions-values = Cada uno es la ventaja final, en semillas, si desde ahí ambos lados juegan lo mejor posible. Si está relleno, es exacto. Si está hueco, es una estimación y puede fallar. La mejor jugada sale en verde.

help-questions-values-in-rounds = Con rondas, el valor es la ventaja al terminar la ronda.

help-questions-hints-heading = ¿Pedir una pista me perjudica?
help-questions-hints = La victoria cuenta, pero el historial anota si hubo pistas o jugadas deshechas. Las lecciones, los retos, las revisiones y las partidas que solo miras no entran en él.

help-questions-undo-heading = ¿Hasta dónde retrocede «Deshacer»?
help-questions-undo = Entre dos personas, una jugada. Contra la máquina, hasta justo antes de tu última jugada. Puedes pulsarlo una y otra vez, y «Rehacer» hace lo contrario.

## Origins

help-origins-family-heading = Una familia de juegos
help-origins-family = El mancala no es un solo juego, sino muchísimos, y en todos se siembran semillas por filas de hoyos. Se conocen tableros del Egipto romano del siglo IV.

help-origins-kalah-heading = Kalah
help-origins-kalah = El Kalah es el juego que más se vende con el simple nombre de Mancala. Como en el Sungka, se siembra también en el almacén propio.

help-origins-avalanche-heading = Avalancha
help-origins-avalanche = Avalancha se juega en el tablero del Kalah, con los relevos del Sungka en lugar de capturas.

help-origins-oware-heading = Awalé
help-origins-oware = El Awalé se juega en toda África occidental y en el Caribe con muchos nombres, como oware o wari. Estas son las reglas abapa, las que se usan en los torneos.

help-origins-mangala-heading = Mangala
help-origins-mangala = El Mangala viene de Turquía, donde un juego con ese nombre aparece en pinturas otomanas del siglo XVI. Estas son las reglas modernas, las de los torneos. En 2020 la UNESCO lo declaró patrimonio cultural, junto con el Toguz kumalak.

help-origins-toguz-heading = Toguz kumalak
help-origins-toguz = El Toguz kumalak, o «nueve piedritas», es un deporte en Kazajistán, donde también se escribe togyzqumalaq. En Kirguistán se llama toguz korgool. Sus reglas de torneo son de 1949, y en 2020 la UNESCO lo declaró patrimonio cultural. Las niñas y los niños juegan también a una versión más pequeña, el bestemshe.

help-origins-sungka-heading = El Sungka y sus parientes
help-origins-sungka = El Sungka viene de Filipinas, y nadie sabe cuántos años tiene. En sus parientes también se siembra en el almacén propio: el congkak en Malasia, el congklak o dakon en Indonesia y Brunéi, el chonka en Sri Lanka, el ohvalhu en Maldivas y el chongka en las Marianas y Taiwán.
help-origins-sungka-customs = Su tablero se talla en forma de barca. Mucha gente siembra en sentido horario, con su { help-store } a la izquierda, y empieza la partida a la vez.
