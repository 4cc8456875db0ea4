### The computer playing itself, and what it weighs.

pause = Pausa
unpause = Seguir
paused = En pausa
step = Paso
speed-factor = { $speed }×
speed-spoken = Velocidad { $speed }×
demo-tally = Sur { $south }–{ $north } Norte
demo-draws = { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}
demo-so-far = Hasta ahora: Sur { $south }, Norte { $north }, empates { $draws }.

## Before each move

explain = Explicar
hide-explanation = Ocultar
hide-explanation-spoken = Ocultar la explicación
search-at-depth = { $name } · prof. { $depth } · { $positions } posiciones
search-has-proof = { $name } · exacto · { $positions } posiciones
demo-expects = Prevé { $line }
bound-means = ≤ significa «como mucho»
unweighed-means = ? no se evaluó
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = como mucho { $value }
spoken-not-weighed = sin evaluar

## The graph

demo-graph = Ventaja en { stores }
demo-graph-spoken = Gráfico de la ventaja en los { stores }. Vuelve a la primera jugada

## The search tree

tree = Árbol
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
