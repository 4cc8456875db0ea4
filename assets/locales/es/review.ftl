### Going over a match.

cost-in-seeds = { $proven ->
    [yes] { counted-seeds }
   *[no] { about-seeds }
}
about-seeds = { $seeds ->
    [one] cerca de { $seeds } semilla
   *[other] unas { $seeds } semillas
}

## At the table

review = Revisión
review-first-words = Recorre las jugadas o elige un { pit } para explorar
which-move = Jugada { $number } de { $last }
exploring-from = Explorando: jugada { $number }
previous-move = Jugada anterior
next-move = Jugada siguiente
return = Volver
return-spoken = Volver a las jugadas de la partida
try-again-spoken = Reintentar desde antes de esta jugada
next-mistake-spoken = Siguiente error, como ejercicio
before-move = Antes de la jugada { $number }
variation = ({ $number }. { $line })
variation-spoken = Variante en la jugada { $number }: { $line }
review-start = El comienzo
played-pit = { $yours ->
    [yes] Jugaste el { the-move }
   *[no] { $name } jugó el { the-move }
}
exploring-title = ¿Y si juegas otra cosa?
showing-punishment = Lo que permitió la jugada { $number }
showing-instead = Jugada { $number }, con el { the-move }
next-mistake = Siguiente error
listed-inaccuracy = ?! −{ $seeds }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph

graph = Gráfico
graph-valuing = Mirando las jugadas: { $valued } de { $total }
graph-deepening = Mirando más a fondo
graph-finished = { $proven } de { $total } exactas
graph-spoken = Gráfico de la ventaja prevista. { $progress }. Muestra las jugadas

## The report

report = Informe
mistakes = Errores
all-moves = Jugadas
variations = Variantes
variations-note = Siembra cualquier { pit } en la revisión para explorar. Cada línea que pruebes queda aquí y en el registro que copies o guardes.
accuracy-in-percent = Precisión, en porcentaje
deciding-move = La jugada decisiva
other-mistakes = Otros errores
inaccuracies = Imprecisiones
costliest-mistakes = Los más graves de { $mistakes } errores
no-mistakes = { $finished ->
    [yes] Sin errores.
   *[no] Sin errores por ahora.
}
review-at-work = La revisión sigue en marcha, así que esto puede cambiar.
report-note = Lo que cuesta una jugada es cuánto empeora el resultado final frente a la mejor. El registro que copies o guardes lleva estos datos como comentarios.
mistake-entry = Jugada { $number }, { $name }. { $remark }
show = Ver
show-spoken = Ver la jugada { $number }
retry-spoken = Reintentar la jugada { $number }
move-entry = { $number }. { $name }, { the-move }: { $verdict }
move-is-best = { $proven ->
    [yes] el mejor
   *[no] parece el mejor
}
move-cost = costó { cost-in-seeds }
move-is-unvalued = aún sin evaluar

## Trying a move again

trying-again = Repitiendo la jugada { $number }
which-mistake = Error { $number } de { $mistakes }
back-to-review = Volver a la revisión
retry-mistake = Aquí el { the-move } costó { cost-in-seeds }. Busca algo mejor.
retry-any-move = Aquí se jugó el { the-move }. Prueba cualquier jugada y sigue.
retry-seats = Juegas como { $side } contra { $level }.
retry-is-best = { $proven ->
    [yes] Sí, el { the-move } es el mejor. Sigue jugando o vuelve a la revisión.
   *[no] Sí, el { the-move } parece el mejor. Sigue jugando o vuelve a la revisión.
}
retry-is-better = Mejor, pero el { the-move } aún cuesta { cost-in-seeds }. Usa Deshacer y busca el mejor.
retry-is-no-better = No mejora: el { $sown } cuesta { cost-in-seeds }. Usa Deshacer y prueba otro.
retry-unvalued = Sigue jugando o vuelve a la revisión.

## The buttons that step through the match

step-back = Atrás
step-forward = Adelante

## The summary

summary-at-work = Repasando la partida
summary-wait = El gráfico se completa jugada a jugada.
summary-accuracy = Tu precisión: { $accuracy } %
summary-best-move = Lo mejor que jugaste fue el { the-move }, en la jugada { $number }.
summary-turning-point = La partida cambió en la jugada { $number }.
summary-slip = La jugada { $number } merece otra mirada.
summary-no-slip = No hubo descuidos evidentes.
accuracy = Precisión
name-and-accuracy = { $name } { $accuracy } %

## A card's buttons

review-begin = Empezar
review-next = Siguiente
review-next-spoken = Siguiente momento
review-finish = Terminar
show-me = Ver el { the-move }
why-it-fails = Por qué falla el { $sown }
