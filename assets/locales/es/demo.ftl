### The computer playing itself, and what it weighs.

pause = Pausa
unpause = Seguir
paused = En pausa
step = Paso
speed-factor = { $speed }×
speed-spoken = Velocidad { $speed }×
demo-tally = { $first } { $south }–{ $north } { $second }
demo-draws = { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}
demo-so-far = Partidas hasta ahora: { $tally }
demo-wins-spoken = Partidas ganadas por { $name }: { $wins }

## Before each move

show-thinking = Ver cálculo
hide-thinking = Ocultar cálculo
search-at-depth = A profundidad { $depth } ha visto { $positions } posiciones.
search-has-proof = Tiene una prueba, tras { $positions } posiciones.
demo-expects = Prevé { $line }.
bound-means = «≤» significa «como mucho».
unweighed-means = No evaluó las jugadas con «?».
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = como mucho { $value }
spoken-not-weighed = sin evaluar

## The graph

demo-graph = Ventaja en { stores }
demo-graph-spoken = Gráfico de la ventaja en los { stores }. Vuelve a la primera jugada

## The search tree

search-tree = Árbol de búsqueda
tree-depth = { $moves ->
    [one] A { $moves } jugada
   *[other] A { $moves } jugadas
}
tree-note = Cada valor es la ventaja de { $name } en los { stores }. El mejor sube por la línea dorada. Una rama se poda cuando ya no puede cambiar la elección anterior.
tree-counts = Jugadas vistas: { $tried }; podadas: { $cut }
tree-level = { $name } elige el { $highest ->
    [yes] mayor
   *[no] menor
}
tree-value = { $outcome }{ $is_best ->
    [yes] {" "}★
   *[no] {""}
}
branch-is-cut = podada
tree-branch = { $cut ->
    [0] { Pit } { $number }
    [one] { $number } · { $cut } poda
   *[other] { $number } · { $cut } podas
}
tree-branch-spoken = Jugada { $level }, { $name }, { $branch }: { $outcome }{ $is_best ->
    [yes] , la mejor
   *[no] {""}
}

show-lead = { $who ->
    [you] Ganas por { $seeds }.
   *[other] { $who_name } gana por { $seeds }.
}
show-level = Van empatados.
show-new-lead = { $who ->
    [you] Le das la vuelta y ganas por { $seeds }.
   *[other] { $who_name } le da la vuelta y gana por { $seeds }.
}
show-comeback = { $who ->
    [you] ¡Remontas una desventaja de { $seeds }!
   *[other] ¡{ $who_name } remonta una desventaja de { $seeds }!
}
show-majority = { $who ->
    [you] ¡Tienes más de la mitad de las semillas!
   *[other] ¡{ $who_name } tiene más de la mitad de las semillas!
}
show-capture = { $who ->
    [you] ¡Capturas { counted-seeds }!
   *[other] ¡{ $who_name } captura { counted-seeds }!
}
show-chain = { $who ->
    [you] ¡Haces { $moves } jugadas seguidas!
   *[other] ¡{ $who_name } hace { $moves } jugadas seguidas!
}
show-relays = { $who ->
    [you] ¡Encadenas { $relays } relevos!
   *[other] ¡{ $who_name } encadena { $relays } relevos!
}
show-tuzdik = { $who ->
    [you] ¡Haces un tuzdik!
   *[other] ¡{ $who_name } hace un tuzdik!
}

watch-again = Volver a ver
playback-progress = Jugada { $shown } de { $moves }
playback-ends = El registro termina aquí.

plays-here = Una persona en este dispositivo

plays-as-program = Un programa
program-evaluation = Su evaluación: { $value }
program-has-stopped = { $name } se ha detenido
program-ended = { $name } se cerró sin hacer su jugada.
program-is-late = { $name } no respondió a tiempo.
program-played-illegally = { $name } jugó «{ $word }», que no es una jugada válida.
program-failed = { $name } ha fallado.
program-see-terminal = Los detalles están en la terminal.
program-is-absent = { $name } es un programa y ahora no está en marcha. Dale su lado a otro jugador en el menú.
