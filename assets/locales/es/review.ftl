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
remark-on-move = { $name }: { $remark }
previous-move = Jugada anterior
next-move = Jugada siguiente
return = Volver
return-spoken = Volver a las jugadas de la partida
try-again-spoken = Reintentar desde antes de esta jugada
punishment = { $short ->
    [yes] Castigo
   *[no] Castigo
}
punishment-spoken = Ver cómo se castiga la jugada
better-line = { $short ->
    [yes] Mejor
   *[no] Mejor línea
}
better-line-spoken = Ver la mejor línea
next-mistake = { $short ->
    [yes] Otro
   *[no] Otro error
}
next-mistake-spoken = Siguiente error, como ejercicio
before-move = Antes de la jugada { $number }
showing-punishment = Jugada { $number }: su castigo
showing-better-line = Jugada { $number }: lo mejor
variation = ({ $number }. { $line })
variation-spoken = Variante en la jugada { $number }: { $line }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph

graph = Gráfico
graph-valuing = Evaluando: { $valued } de { $total }
graph-deepening = Afinando: { $proven } de { $total } exactas
graph-finished = { $proven } de { $total } exactas
name-and-accuracy = { $short ->
    [yes] { $name } { $accuracy }%
   *[no] { $name }: precisión { $accuracy }%
}
graph-spoken = Gráfico de la ventaja prevista. { $progress }. Muestra las jugadas

## The report

report = Informe
mistakes = Errores
all-moves = Jugadas
variations = Variantes
variations-note = Siembra cualquier { pit } en la revisión para explorar. Cada línea que pruebes queda aquí y en el registro que copies o guardes.
accuracy = Precisión, en porcentaje
deciding-move = La jugada decisiva
other-mistakes = Otros errores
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
move-entry = { $number }. { $name }, { pit } { $pit_number }: { $verdict }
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
retry-mistake = Aquí el { pit } { $number } costó { cost-in-seeds }. Busca algo mejor.
retry-any-move = Aquí se jugó el { pit } { $number }. Prueba cualquier jugada y sigue.
retry-seats = Juegas como { $side } contra { $level }.
retry-is-best = { $proven ->
    [yes] Sí, el { pit } { $number } es el mejor. Sigue jugando o vuelve a la revisión.
   *[no] Sí, el { pit } { $number } parece el mejor. Sigue jugando o vuelve a la revisión.
}
retry-is-better = Mejor, pero el { pit } { $number } aún cuesta { cost-in-seeds }. Usa Deshacer y busca el mejor.
retry-is-no-better = No mejora: el { $number } cuesta { cost-in-seeds }. Usa Deshacer y prueba otro.
retry-unvalued = Sigue jugando o vuelve a la revisión.

## The buttons that step through the match

step-back = Atrás
step-forward = Adelante
