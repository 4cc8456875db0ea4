### Hints, reviews and puzzles.

## Why a move is good

reason-only-move = Es la única jugada.
reason-on-average = No ves qué elige tu rival, pero esta jugada suele salir bien.
reason-proven-draw = { $rounds ->
    [yes] Con juego perfecto, empata la ronda.
   *[no] Con juego perfecto, empata la partida.
}
reason-proven-win = { $rounds ->
    [yes] Con juego perfecto, gana la ronda por { $margin }.
   *[no] Con juego perfecto, gana la partida por { $margin }.
}
reason-proven-loss = Con juego perfecto, solo pierde por { $margin }.
reason-quiet = A la larga, parece la mejor.
reason-wins = { $rounds ->
    [yes] Gana la ronda { $own }–{ $theirs }.
   *[no] Gana la partida { $own }–{ $theirs }.
}
reason-ends = { $rounds ->
    [yes] Termina la ronda { $own }–{ $theirs }.
   *[no] Termina la partida { $own }–{ $theirs }.
}
reason-goes-out = { $rounds ->
    [yes] Vacía la fila propia, se lleva el resto y gana la ronda { $own }–{ $theirs }.
   *[no] Vacía la fila propia, se lleva el resto y gana { $own }–{ $theirs }.
}
reason-captures = Captura { counted-seeds }.
reason-captures-even = Deja par un { pit } y captura sus { $seeds } semillas.
reason-makes-tuzdik = Hace un tuzdik, que gana toda semilla que caiga en él.
reason-stops-tuzdik = Impide que el rival haga un tuzdik.
reason-threatens-tuzdik = Amenaza con hacer un tuzdik.
reason-banks = Guarda { counted-seeds }.
reason-saves = { $seeds ->
    [1] Salva la semilla del { pit } { $number }.
   *[other] Salva las { $seeds } semillas del { pit } { $number }.
}
reason-sets-up = { $risk ->
    [0] Prepara una captura de { $seeds } o más para el próximo turno.
   *[other] Arriesga { $risk } para capturar { $seeds } o más el próximo turno.
}
reason-threatens = Amenaza con capturar { counted-seeds }.
reason-safe = No le deja al rival nada que capturar.
reason-limits = { $seeds ->
    [0] No deja que el rival sume nada.
   *[other] Deja al rival { counted-seeds } como mucho.
}

## A move that earns another, and the rest of its turn

reason-moves-again = Da otra jugada.
reason-moves-twice = Da otra jugada, y después el { $number } también.
reason-then-wins = { $rounds ->
    [yes] Luego, el { $number } gana la ronda { $own }–{ $theirs }.
   *[no] Luego, el { $number } gana la partida { $own }–{ $theirs }.
}
reason-then-ends = { $rounds ->
    [yes] Luego, el { $number } termina la ronda { $own }–{ $theirs }.
   *[no] Luego, el { $number } termina la partida { $own }–{ $theirs }.
}
reason-then-goes-out = Luego, el { $number } vacía su fila y gana { $own }–{ $theirs }.
reason-then-captures = Luego, el { $number } captura { counted-seeds }.
reason-then-captures-even = Luego, el { $number } captura un { pit } par de { $seeds }.
reason-then-makes-tuzdik = Luego, el { $number } hace tuzdik.
reason-then-stops-tuzdik = Luego, el { $number } evita un tuzdik.
reason-then-threatens-tuzdik = Luego, el { $number } amenaza con hacer tuzdik.
reason-then-banks = Luego, el { $number } guarda { counted-seeds }.
reason-then-saves = Luego, el { $number } pone a salvo { counted-seeds }.
reason-then-sets-up = { $risk ->
    [0] Luego, el { $number } prepara una captura de { $seeds } o más.
   *[other] Luego, el { $number } arriesga { $risk } para capturar { $seeds } o más.
}
reason-then-threatens = Luego, el { $number } amenaza { counted-seeds }.
reason-then-safe = Luego, el { $number } no deja nada expuesto.
reason-then-limits = { $seeds ->
    [0] Luego, el { $number } no deja sumar al rival.
   *[other] Luego, el { $number } le deja { counted-seeds } como mucho.
}

## A review's remark on playing pit $number, which was $seeds worse than the best move

remark-unvalued = { The-move }: aún sin evaluar.
remark-only-move = Solo podía jugarse el { the-move }.
remark-nearly-best = El { the-move } parece de los mejores.
remark-best = { $proven ->
    [yes] El { the-move } era el mejor.
   *[no] El { the-move } parece el mejor.
}
remark-cost = El { the-move } costó { counted-seeds }.
remark-cost-about = El { the-move } costó { about-seeds }.
remark-allowed-tuzdik = El { the-move } cedió un tuzdik y costó { cost-in-seeds }.
remark-gave-up-drawn-round = El { the-move } costó { counted-seeds } y el empate.
remark-gave-up-won-round = El { the-move } costó { counted-seeds } y una ronda ganada.
remark-win-to-draw = El { the-move } costó { counted-seeds }: de ganar a empatar.
remark-win-to-loss = El { the-move } costó { counted-seeds }: de ganar a perder.
remark-draw-to-loss = El { the-move } costó { counted-seeds }: de empatar a perder.
remark-unseen-good = Se eligió a ciegas. En promedio, el { pit } { $number } parece buena opción.
remark-unseen = Se eligió a ciegas, así que el { pit } { $number } no fue un error. En promedio, el { $better } parece mejor.

## How a review works out a player's accuracy, which is a percentage

coach-accuracy-method = La mejor jugada vale 100%; un error, 0%; las demás, según su costo. La precisión es el promedio, sin las jugadas forzadas o a ciegas.

## A wrong move in a lesson

coach-ended-in-store = { $relays ->
    [0] El { pit } { $number } acabó en tu { help-store }.
    [one] El { pit } { $number } acabó en tu { help-store } tras { $relays } relevo.
   *[other] El { pit } { $number } acabó en tu { help-store } tras { $relays } relevos.
}
coach-ended-in-own-pit = { $relays ->
    [0] El { pit } { $number } acabó en tu { pit } { $last }.
    [one] El { pit } { $number } acabó en tu { pit } { $last } tras { $relays } relevo.
   *[other] El { pit } { $number } acabó en tu { pit } { $last } tras { $relays } relevos.
}
coach-ended-in-their-pit = { $relays ->
    [0] El { pit } { $number } acabó en el { $last } rival.
    [one] El { pit } { $number } acabó en el { $last } rival tras { $relays } relevo.
   *[other] El { pit } { $number } acabó en el { $last } rival tras { $relays } relevos.
}
coach-chose-another = El { pit } { $number } no es el de esta lección.
coach-astray = Esa jugada no es parte de esta lección.

## How hard a puzzle is

grade-easy = Fácil
grade-medium = Medio
grade-hard = Difícil

## A puzzle's task

coach-find-win = Solo una jugada gana. Encuéntrala y reúne { $needed } semillas en tu { help-store }.
coach-keep-win = Bien. Ahora asegura la victoria: reúne { $needed } semillas en tu { help-store }.
coach-win-in = { $moves ->
    [one] Gana en { $moves } jugada, haga lo que haga tu rival. Necesitas { $needed } semillas.
   *[other] Gana en { $moves } jugadas, haga lo que haga tu rival. Necesitas { $needed } semillas.
}
coach-win-in-more = { $moves ->
    [one] Bien. Ahora llega a { $needed } semillas en { $moves } jugada más.
   *[other] Bien. Ahora llega a { $needed } semillas en { $moves } jugadas más.
}
coach-tuzdik-in = { $moves ->
    [one] Haz tuzdik en { $moves } jugada, haga lo que haga tu rival.
   *[other] Haz tuzdik en { $moves } jugadas, haga lo que haga tu rival.
}
coach-tuzdik-in-more = { $moves ->
    [one] Bien. Ahora haz el tuzdik con tu próxima jugada.
   *[other] Bien. Ahora haz el tuzdik en { $moves } jugadas más.
}
coach-bank = Guarda { $needed } semillas en un turno. Acaba en tu { help-store } para jugar otra vez.
coach-bank-more = Bien: llevas { $banked } de { $needed }. Juega otra vez.

## A wrong move in a puzzle

coach-win-lost = { $loss ->
    [0] Juegas otra vez, pero ahora, como mucho, empatas.
   *[other] Juegas otra vez, pero ahora pierdes por { $loss } aun con juego perfecto.
}
coach-win-lost-to-reply = { $loss ->
    [0] Tu rival responde con el { pit } { $number } y, como mucho, empatas.
   *[other] Tu rival responde con el { pit } { $number } y pierdes por { $loss } aun con juego perfecto.
}
coach-ended-without-win = Así la partida termina { $own }–{ $theirs }, y necesitas ganar.
coach-out-of-moves = Era tu última jugada, y tienes { $own } de las { $needed } semillas que dan la victoria.
coach-too-slow = Tu rival responde con el { pit } { $number } y ya no puedes forzar la victoria a tiempo.
coach-extra-move-too-slow = Juegas otra vez, pero ya no puedes lograrlo a tiempo.
coach-tuzdik-too-slow = Tu rival responde con el { pit } { $number } y ya no puedes forzar un tuzdik a tiempo.
coach-no-tuzdik = Era tu última jugada y no tienes tuzdik.
coach-turn-spoilt = Juegas otra vez, pero este turno ya solo da para { $most } de las { $needed } semillas.
coach-turn-over = Así termina tu turno, con { $banked } de las { $needed } semillas.

## A solved puzzle

coach-banked = Resuelto: { counted-seeds } en un turno.
coach-made-tuzdik = El tuzdik es tuyo para el resto de la partida.
coach-won = Ganas { $own }–{ $theirs }.
coach-out-of-reach = Tus { $own } semillas son más de la mitad: ya no te pueden alcanzar.
coach-winning-slowly = Tomaste un camino más largo y, con juego perfecto, ganas por { $margin }.

## The themes of puzzles, in a word or two

puzzle-theme-chain = Cadena
puzzle-theme-capture = Captura
puzzle-theme-starving = Hambre
puzzle-theme-sacrifice = Sacrificio
puzzle-theme-relay = Relevo
puzzle-theme-extra-move = Extra
puzzle-theme-tuzdik = Tuzdik
puzzle-theme-going-out = Vaciar

## The idea of a solved puzzle

puzzle-idea-chain = La idea: acabar una y otra vez en tu { help-store } para no ceder el turno.
puzzle-idea-capture = La idea: preparar la captura antes de hacerla.
puzzle-idea-starving = La idea: retener tus semillas y dejar que se vacíe la fila rival.
puzzle-idea-sacrifice = La idea: dejar que te capturen algunas semillas y ganar igualmente.
puzzle-idea-relay = La idea: acabar entre otras semillas y dejar que el relevo las lleve.
puzzle-idea-extra-move = La idea: acabar en tu { help-store } y ganar una jugada.
puzzle-idea-tuzdik = La idea: apuntar a un { pit } con 2 semillas que no tenga defensa.
puzzle-idea-going-out = La idea: vaciar antes tu fila y llevarte las semillas que queden en la otra.

## The day of a daily puzzle

calendar-date = { $month ->
    [1] { $day } de enero de { $year }
    [2] { $day } de febrero de { $year }
    [3] { $day } de marzo de { $year }
    [4] { $day } de abril de { $year }
    [5] { $day } de mayo de { $year }
    [6] { $day } de junio de { $year }
    [7] { $day } de julio de { $year }
    [8] { $day } de agosto de { $year }
    [9] { $day } de septiembre de { $year }
    [10] { $day } de octubre de { $year }
    [11] { $day } de noviembre de { $year }
   *[12] { $day } de diciembre de { $year }
}
