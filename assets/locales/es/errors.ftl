### Why a record, a link, a position, a rules file or a parameter was refused.

## Sides

cause-south = Sur
cause-north = Norte

## Moves

cause-move-unreadable = jugada { $number }: { $cause }
cause-move-mismatch = la jugada { $number } está escrita como { $found }, pero según las reglas es { $expected }
cause-move-illegal = la jugada { $number } ({ $pit }) no es válida: { $cause }
cause-match-over = la partida ha terminado
cause-no-such-pit = una fila solo tiene { $count } hoyos
cause-out-of-turn = le toca a { $side }
cause-burnt = ese hoyo está quemado
cause-empty = ese hoyo está vacío
cause-must-feed = la fila rival no tiene semillas, y esa jugada no la alimenta
cause-tuzdik = ese hoyo es el tuzdik rival

## Positions

cause-field-count = tiene { $found ->
    [one] { $found } campo
   *[other] { $found } campos
}, pero las posiciones de este juego tienen { $expected }, como en { $example }
cause-field-not-seeds = el campo { $field } es { $found }, pero debe ser un número de semillas
cause-field-not-side = el campo { $field } es { $found }, pero debe ser S o N
cause-field-not-round = el campo { $field } es { $found }, pero debe ser un número de ronda, a partir de 1
cause-too-many-seeds = tiene más de { $most } semillas
cause-all-burnt = la partida ya terminó: todos los hoyos de { $side } están quemados
cause-two-tuzdiks = una fila tiene más de un tuzdik
cause-tuzdik-in-last-pit = el último hoyo de una fila no puede ser tuzdik
cause-tuzdiks-of-one-number = los dos tuzdiks no pueden tener el mismo número
cause-two-hands = no se puede escribir una posición con dos manos en juego: indica las jugadas
cause-together-needs-opening = para abrir a la vez hace falta la posición inicial
cause-round-past-last = la ronda { $round } es posterior a la última, la { $last }
cause-game-already-over = la partida ya terminó: { $cause }
cause-round-already-over = la ronda ya terminó: { $cause }
cause-repetition = la posición ya se dio antes

## Rules files

cause-on-line = línea { $line }: { $cause }
cause-rules-too-large = el archivo de reglas ocupa más de 1 MiB
cause-rules-start = un archivo de reglas empieza con `(` y un campo, como en `(name: "Mine",`
cause-rules-trailing = hay texto después del `)` final
cause-rules-no-colon = se esperaba `:` después de `{ $field }`
cause-rules-no-field = se esperaba un campo o el `)` final después de `{ $field }`
cause-rules-no-comma = se esperaba `,` o el `)` final después de `{ $field }`, que es { $holds }
cause-rules-unknown-field = `{ $found }` no es un campo: los campos son { $fields }
cause-rules-missing = falta `{ $field }`
cause-rules-twice = `{ $field }` aparece dos veces (línea { $line })
cause-rules-wrong-choice = `{ $field }` debe ser { $holds }, no { $found } (línea { $line })
cause-rules-wrong-value = `{ $field }` debe ser { $holds } (línea { $line })
cause-rules-range = `{ $field }` debe estar entre { $least } y { $most }, pero es { $found }
cause-rules-text-length = `{ $field }` debe ser una sola línea de 1 a { $most } caracteres
cause-rules-seed-total = `{ $field }` pone { $total } semillas en el tablero, que admite de 1 a { $most }
cause-rules-not-rising = `{ $field }` debe ir de menor a mayor, sin repetir números
cause-rules-relay-without-store = `{ $field }` necesita `sow_own_store`: un relevo que no guarda semillas podría no acabar nunca
cause-rules-relay-with-skip = `{ $field }` no es compatible con `relay`, donde una jugada sale de varios hoyos
cause-rules-relay-with-twos = `{ $field }` no puede ser `TwosAndThrees` con `relay`, que levanta esas semillas en vez de capturarlas
cause-rules-relay-with-feeding = `{ $field }` no es compatible con `relay`, que puede levantar las semillas que dio
cause-rules-nothing-banked = `{ $field }` no puede ser `Never` sin `sow_own_store`: ninguna semilla llegaría a un almacén
cause-rules-endless = `{ $field }` hace falta si no hay `sow_own_store`: las semillas podrían dar vueltas sin fin
cause-rules-nothing-counted = `{ $field }` necesita `repetition_ends`: si no, no se cuenta nada
cause-rules-limit-without-store = `{ $field }` necesita `sow_own_store`: sin jugadas extra, un turno es una sola jugada
cause-rules-feeding-too-late = `{ $field }` no es compatible con `ending: EitherRowEmpty`, que termina la partida antes de alimentar a nadie
cause-rules-majority-with-rounds = `{ $field }` no es compatible con `rounds`, donde los almacenes empiezan con las semillas sobrantes
cause-rules-feeding-going-out = `{ $field }` no es compatible con `ending: GoingOut`, que termina la partida antes de alimentar a nadie
cause-rules-relay-with-evens = `{ $field }` no puede capturar hoyos pares con `relay`, que levanta esas semillas en vez de capturarlas
cause-rules-tuzdik-without-evens = `{ $field }` necesita `capture: Evens` o `capture: EvensAndFacing`
cause-rules-tuzdik-with-rounds = `{ $field }` no es compatible con `rounds`, que rellena todos los hoyos
cause-rules-tuzdik-with-feeding = `{ $field }` no es compatible con `tuzdik`, que puede llevarse las semillas dadas para alimentar
cause-rules-together-without-sungka = `{ $field }` necesita `relay`, `rounds`, `capture: FacingOrAlone`, `ending: NoMove` y que no haya `repetition_ends`

## What a field of a rules file holds

cause-holds-text = un texto entre comillas dobles
cause-holds-switch = `true` o `false`
cause-holds-pits = un número entero de 3 a 9
cause-holds-seeds = un número entero que ponga de 1 a 250 semillas en el tablero
cause-holds-seed-choices = una lista de valores para `seeds`, como [3, 4]
cause-holds-capture = `Never`, `Facing`, `FacingOrAlone`, `TwosAndThrees`, `Evens` o `EvensAndFacing`
cause-holds-ending = `EitherRowEmpty`, `NoMove` o `GoingOut`
cause-holds-repetition-count = 2 o 3
cause-holds-rounds = un número entero de 1 a 7
cause-holds-turn-limit = un número entero de 2 a 4
cause-holds-style = `Carved`, `Boat`, `Folding`, `Winter`, `Tulip` o `Steppe`

## Records

cause-record-too-large = el registro ocupa más de 1 MiB
cause-file-too-large = el archivo ocupa más de 64 MiB
cause-too-many-moves = el registro tiene más de { $most } jugadas
cause-too-deep = las variantes se anidan en más de { $most } niveles
cause-record-empty = el registro está vacío: no tiene etiquetas ni jugadas
cause-malformed-tag = una etiqueta está mal escrita o sin cerrar: debe ser como [South "Ana"]
cause-second-game = aquí empieza una segunda partida, pero solo se esperaba una
cause-move-after-result = hay una jugada tras el resultado que cierra la partida
cause-other-result = el resultado está escrito como { $found }, pero según las reglas es { $expected }, y se conserva este
cause-variation-cut = { $cause }, así que el resto de esa variante se conserva como comentario
cause-lost-letters = no se pudieron leer algunas letras, porque el archivo no es texto UTF-8
cause-too-many-games = el archivo tiene más de { $most } partidas
cause-bad-tag = etiqueta { $tag }: { $cause }
cause-not-a-switch = debe ser `yes` o `no`, pero es { $found }
cause-unclosed-comment = falta cerrar un comentario con `{ "}" }`
cause-unclosed-variation = falta cerrar una variante con `)`
cause-nothing-to-close = `{ $mark }` no cierra nada
cause-nothing-to-replace = una variante no tiene una jugada anterior que sustituir
cause-unknown-game = no se conoce el juego { $found }: los juegos son { $games }

## Links

cause-not-a-link = no es un enlace a una partida: le falta la parte `#match=`
cause-link-too-large = el enlace ocupa más de 1 MiB
cause-link-cut-short = el enlace está incompleto: copia la dirección entera
cause-link-damaged = el enlace está dañado o incompleto: copia la dirección entera
cause-link-version = el enlace está dañado o es de una versión más reciente del juego (formato { $version })
cause-link-unplayable = la partida del enlace no se puede jugar: { $cause }

## Flags, and the page's parameters

cause-flag = --{ $flag }: { $cause }
cause-flag-unreadable = --game: no se puede leer { $path }: { $reason }
cause-flag-rules = --game: { $path }: { $cause }
cause-flag-option = --{ $cause }

## Messages that start with an argument

cause-not-a-move = { $found } no es una jugada: los hoyos de Sur son A, B… y los de Norte, a, b…
cause-number-among-letters = { $found } está entre jugadas con letras: escríbelas todas con letras o todas con números de hoyo
cause-not-a-pit-number = { $found } no es una jugada: los hoyos se numeran desde 1, y entre jugadas solo van espacios
cause-not-a-pair = { $found } no es una jugada: en este registro se escriben como 98, 76(10) o 68X
cause-stray-move-number = { $found } podría ser un hoyo o un número de jugada: escribe las jugadas como en `1. 3 6 2. 2`
cause-not-a-number = { $found } no es un número entero pequeño
cause-open-after-burnt = la fila de { $side } tiene un hoyo abierto después de uno quemado
cause-row-empty = la fila de { $side } está vacía
cause-cannot-feed = { $side } no puede alimentar a { $other }
cause-majority = { $side } tiene más de la mitad de las semillas
cause-option-not-offered = { $option } no se aplica a { $game }
cause-option-clash = { $option } no se puede usar con --{ $other }
cause-option-values = { $option } debe ser { $others } o { $last } en { $game }, no { $found }
cause-option-value = { $option } debe ser { $only } en { $game }, no { $found }

## Levels

cause-unknown-level = no se conoce el nivel { $found }: los niveles de { $game } son { $levels }
