### The computer's levels.

level-title-easy = Fácil
level-title-standard = Normal
level-title-hard = Difícil
level-title-expert = Experto
level-title-perfect = Perfecto
level-title-gentle = Amable
level-title-steady = Sereno
level-title-sharp = Agudo
level-title-master = Maestro
level-title-rookie = Novato
level-title-casual = Relajado
level-title-keen = Atento
level-title-careful = Prudente
level-title-clever = Hábil
level-title-tough = Tenaz
level-title-crafty = Astuto
level-title-shrewd = Sagaz
level-title-wise = Sabio
level-title-veteran = Veterano
level-unknown = { CAPITAL($id) }

## How each plays

level-description-easy = Juega lo que le da más semillas al momento.
level-description-standard = { $relay ->
    [yes] Planea una cadena corta de jugadas y valora tu respuesta.
   *[no] Prevé cuatro jugadas, entre las tuyas y las suyas.
}
level-description-hard = { $relay ->
    [yes] Prevé varios turnos. Sin límite por turno, puede guardar casi todas las semillas en uno.
   *[no] Prevé varios turnos y valora todo el tablero.
}
level-description-expert = { $relay ->
    [yes] Calcula a fondo. Sin límite por turno, puede guardar casi todas las semillas en el primero.
   *[no] Calcula a fondo y castiga casi todos los errores.
}
level-description-perfect = Demuestra que cada jugada es la mejor. Si empieza, no se le puede ganar.
level-description-gentle = Un rival amable para niñas y niños. Afloja cuando lleva mucha ventaja.
level-description-steady = Planea una cadena corta de jugadas, pero no prevé tu respuesta.
level-description-sharp = Planea una cadena corta de jugadas y valora tu respuesta.
level-description-master = Calcula a fondo. Sin límite por turno, guarda casi todo en el primero.
level-description-rookie = Aprovecha las ocasiones que ve, pero se le escapan muchas.
level-description-casual = { $relay ->
    [yes] Toma la mayor ganancia a la vista, sin pensar en la jugada siguiente.
   *[no] Prevé dos jugadas, pero suele precipitarse y no ver tu respuesta.
}
level-description-keen = { $relay ->
    [yes] Planea una cadena corta de jugadas, pero se le escapan algunas buenas.
   *[no] Prevé unas pocas jugadas, pero a veces se precipita y no ve tu respuesta.
}
level-description-careful = Valora tu respuesta, pero a veces se le escapa una buena jugada.
level-description-clever = { $relay ->
    [yes] Valora todo el tablero, pero prevé pocas jugadas.
   *[no] Valora todo el tablero, pero alguna vez no ve tu respuesta.
}
level-description-tough = Valora todo el tablero y rara vez se le escapa una amenaza simple.
level-description-crafty = Prevé lo suficiente para tenderte trampas.
level-description-shrewd = Prevé casi todas las trampas cortas y tiende otras más largas.
level-description-wise = Prevé muchas jugadas y casi nunca regala nada.
level-description-veteran = Calcula a fondo, aunque no tanto como el nivel más alto.

level-character-gentle = Afloja cuando lleva mucha ventaja.
level-character-rookie = Se le escapan muchas cosas.
level-character-easy = Se lleva todo lo que puede.
level-character-casual = { $relay ->
    [yes] Nunca piensa en lo que sigue.
   *[no] Suele precipitarse.
}
level-character-keen = { $relay ->
    [yes] A veces pasa por alto una jugada.
   *[no] A veces se precipita.
}
level-character-steady = Solo planea sus propias jugadas.
level-character-careful = Te vigila, pero puede fallar.
level-character-standard = Siempre sopesa tu respuesta.
level-character-sharp = Siempre sopesa tu respuesta.
level-character-clever = Juzga bien, pero cae en trampas.
level-character-hard = Valora todo el tablero.
level-character-tough = Casi siempre ve las amenazas.
level-character-crafty = Tiende trampas.
level-character-shrewd = Ve venir tus trampas.
level-character-wise = Planea a largo plazo.
level-character-veteran = Casi nunca regala nada.
level-character-expert = Castiga casi todos los errores.
level-character-master = Castiga casi todos los errores.
level-character-perfect = Nunca se equivoca.

level-at-depth = Prof. { $depth }
