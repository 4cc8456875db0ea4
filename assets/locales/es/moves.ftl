### Turns, moves and results.

## The line above the board while it is at rest

turn-begins = { $who ->
    [you] Tu turno
   *[other] Juega { $who_name }
}
turn-goes-on = { $who ->
    [you] Te toca otra vez
   *[other] { $who_name } juega otra vez
}
turn-in-secret = { $who ->
    [you] Elige en secreto
   *[other] { $who_name } elige en secreto
}
turn-proving = { $who_name } comprueba su jugada: { $percent }%

## The same line while seeds move

sowing-picks = { $who ->
    [you] Eliges el { pit } { $number }
   *[other] { $who_name } elige el { pit } { $number }
}
sowing-sows = { $who ->
    [you] Siembras el { pit } { $number }
   *[other] { $who_name } siembra el { pit } { $number }
}
sowing-relays = { $who ->
    [you] Sigues sembrando
   *[other] { $who_name } sigue sembrando
}
sowing-captures = { $who ->
    [you] Capturas
   *[other] { $who_name } captura
}
sowing-tuzdik = { $who ->
    [you] Ganas un tuzdik
   *[other] { $who_name } gana un tuzdik
}
sowing-no-tuzdik = Tres, pero sin tuzdik
sowing-tribute = { $who ->
    [you] Tu tuzdik gana una semilla
   *[other] El tuzdik de { $who_name } gana una
}
sowing-goes-out = { $who ->
    [you] Te llevas el resto
   *[other] { $who_name } se lleva el resto
}
sowing-stops = { $who ->
    [you] Tu mano se detiene
   *[other] { $who_name } se detiene
}
sowing-alone = { $who ->
    [you] Solo sigues tú
   *[other] Solo sigue { $who_name }
}
sowing-together = Siembran los dos a la vez
sowing-sweeps = Recogiendo lo que queda
sowing-refills = Rellenando los { pits }

## The last move in small print, under a name

brief-sowed = { $relays ->
    [0] Siembra del { pit } { $number }.
    [one] { Pit } { $number }, con { $relays } relevo.
   *[other] { Pit } { $number }, con { $relays } relevos.
}
brief-store = El { pit } { $number } acabó en el { store }.
brief-captured = Captura de { counted-seeds }.
brief-nothing-opposite = No había nada enfrente.
brief-grand-slam = Un gran slam no captura nada.
brief-turn-limit = Se agotó el turno.
brief-went-out = Fila vacía: { counted-seeds } más.
brief-tuzdik = El { pit } { $number } ya es tuzdik.
brief-second-tuzdik = Solo se permite un tuzdik.
brief-tuzdik-in-last-pit = El último { pit } nunca es tuzdik.
brief-tuzdik-of-same-number = Ese número ya tiene tuzdik.
brief-chosen = La elección está hecha.
brief-waits = En pausa, con { counted-seeds }.
brief-unproven = Jugó sin comprobarlo.

## The line that tells of the last move

move-played = { $relays ->
    [0] { who-sowed }. { $outcome }
    [one] { who-sowed }, con { $relays } relevo. { $outcome }
   *[other] { who-sowed }, con { $relays } relevos. { $outcome }
}
who-sowed = { $who ->
    [you] Sembraste el { pit } { $number }
   *[other] { $who_name } sembró el { pit } { $number }
}
move-chosen = { $who ->
    [you] Ya elegiste
   *[other] { $who_name } ya eligió
}
move-tribute = { $who ->
    [you] Tu tuzdik ganó { $seeds }
   *[other] { $who_name } ganó { $seeds } con su tuzdik
}
move-equal-tributes = Cada tuzdik ganó { $seeds }
move-went-out = { $who ->
    [you] Vaciaste tu fila y ganaste { $seeds }
   *[other] { $who_name } vació su fila y ganó { $seeds }
}
outcome-ends-round = { $outcome }; fin de la ronda{ "\u00A0" }{ $round }
outcome-twos-and-threes = Dejó 2 o 3 en la otra fila y capturó { $sum }
outcome-facing = Acabó en un { pit } vacío y capturó { $seeds } + 1
outcome-lone-seed = Acabó en un { pit } vacío y guardó solo esa semilla
outcome-even = Dejó un número par y capturó { $seeds }
outcome-tuzdik = Son 3: el { pit } { $number } pasa a ser tuzdik
outcome-second-tuzdik = Son 3, pero el límite es un tuzdik
outcome-tuzdik-in-last-pit = Son 3, pero el último { pit } nunca es tuzdik
outcome-tuzdik-of-same-number = Son 3, pero el otro tuzdik tiene ese número
outcome-captured = La jugada capturó { $seeds }
outcome-nothing-opposite = Acabó en { pit } vacío, pero sin nada enfrente
outcome-grand-slam = Es un gran slam, que no captura nada
outcome-turn-limit = Acabó en el { store }, pero se agotó el turno
outcome-store = Acabó en el { store }
outcome-pit = { $owner ->
    [you] Acabó en tu { pit } { $number }
   *[other] { $own_row ->
        [yes] Acabó en su propio { pit } { $number }
       *[no] Acabó en el { pit } { $number } de { $owner_name }
    }
}
outcome-empty-pit = { $owner ->
    [you] Acabó en tu { pit } { $number }, vacío
   *[other] { $own_row ->
        [yes] Acabó en su propio { pit } { $number }, vacío
       *[no] Acabó en el { pit } { $number } de { $owner_name }, vacío
    }
}

## The same line when two hands sowed at once: one sentence for each

hand-sowed = { $lifted ->
    [yes] { who-sowed }
   *[no] { $who ->
        [you] Seguiste sembrando
       *[other] { $who_name } siguió sembrando
    }
}
# No plural
hand-waits = { $who ->
    [you] { hand-sowed } y esperas con { $seeds }
   *[other] { hand-sowed } y espera con { $seeds }
}
hand-moves-again = { $who ->
    [you] { hand-sowed } y repites
   *[other] { hand-sowed } y repite
}
hand-captured = { $who ->
    [you] { hand-sowed } y capturaste { $seeds }
   *[other] { hand-sowed } y capturó { $seeds }
}
hand-turn-limit = { $who ->
    [you] { hand-sowed } y agotaste el turno
   *[other] { hand-sowed } y agotó el turno
}
hand-stopped = { $who ->
    [you] { hand-sowed } y paraste
   *[other] { hand-sowed } y paró
}

## Why pit $number cannot be played

illegal-out-of-turn = { $owner ->
    [you] Esa es tu fila. Elige en la de { $mover_name }
   *[other] { $mover ->
        [you] Esa fila es de { $owner_name }. Elige en la tuya
       *[other] Esa fila es de { $owner_name }. Elige en la de { $mover_name }
    }
}
illegal-empty = El { pit } { $number } está vacío. Elige uno con semillas
illegal-burnt = El { pit } { $number } está quemado esta ronda
illegal-tuzdik = { $owner ->
    [you] El { pit } { $number } es tu tuzdik. Elige uno con semillas
   *[other] El { pit } { $number } es el tuzdik de { $owner_name }. Elige uno con semillas
}
illegal-must-feed = Debes alimentar la fila vacía, y el { pit } { $number } no llega
illegal-match-over = La partida terminó
illegal-no-such-pit = Una fila solo tiene { $count } hoyos

## What a move would do, on a small label on the board

preview-relays = { $relays ->
    [one] { $relays } relevo
   *[other] { $relays } relevos
}
preview-extra-move = Jugada extra
preview-turn-limit = { $spoken ->
    [yes] límite del turno: sin jugada extra
   *[no] Límite: sin jugada extra
}
preview-grand-slam = { $spoken ->
    [yes] gran slam: sin captura
   *[no] Gran slam: sin captura
}
preview-captures = { $spoken ->
    [yes] captura { $seeds }
   *[no] Captura { $seeds }
}
preview-tuzdik = { $spoken ->
    [yes] gana un tuzdik
   *[no] Gana un tuzdik
}
preview-no-tuzdik = { $spoken ->
    [yes] deja 3, pero sin tuzdik
   *[no] Sin tuzdik
}
preview-own-tribute = { $spoken ->
    [yes] tu tuzdik gana { $seeds }
   *[no] Guarda { $seeds }
}
preview-their-tribute = { $spoken ->
    [yes] el tuzdik rival gana { $seeds }
   *[no] Cede { $seeds }
}
preview-waits = { $spoken ->
    [yes] espera con { counted-seeds } mientras tu rival vuelve a elegir
   *[no] Espera con { $seeds }
}
preview-they-capture = { $spoken ->
    [yes] tu rival captura { $seeds }
   *[no] Te capturan { $seeds }
}
preview-goes-out = { $spoken ->
    [yes] vacías tu fila y te llevas { $seeds }
   *[no] Vacías y te llevas { $seeds }
}
preview-they-go-out = { $spoken ->
    [yes] tu rival vacía su fila y se lleva { $seeds }
   *[no] Tu rival vacía y se lleva { $seeds }
}
preview-ends-game = { $spoken ->
    [yes] termina la partida
   *[no] Fin de partida
}
preview-ends-round = { $spoken ->
    [yes] termina la ronda
   *[no] Fin de ronda
}

## Pits and stores for a screen reader

spoken-pit = { Pit } { $number }, { counted-seeds }
spoken-burnt-pit = { Pit } { $number }, quemado
spoken-tuzdik = { $owner ->
    [you] { Pit } { $number }, tu tuzdik
   *[other] { Pit } { $number }, tuzdik de { $owner_name }
}
spoken-ends-in-store = acaba en tu { store }
spoken-ends-in-pit = { $own_row ->
    [yes] acaba en tu { pit } { $number }
   *[no] acaba en el { pit } { $number } de tu rival
}
spoken-reaches-pit = { $own_row ->
    [yes] llega a tu { pit } { $number }
   *[no] llega al { pit } { $number } de tu rival
}
spoken-worth = { $proven ->
    [yes] vale exactamente { $margin }
   *[no] vale cerca de { $margin }
}
spoken-store = { $who ->
    [you] Tu { store }, { counted-seeds }
   *[other] { $who_name }, su { store }, { counted-seeds }
}

## Results

verdict-round-won = { $who ->
    [you] Ganas la ronda { $round }
   *[other] { $who_name } gana la ronda { $round }
}
verdict-round-tied = Ronda { $round } empatada
verdict-won = { $who ->
    [you] Ganas
   *[other] Gana { $who_name }
}
verdict-drawn = Empate
verdict-with-score = { $verdict }, { $own }–{ $other }

## Where a position is heading

outlook-proven-draw = { $rounds ->
    [yes] Juego perfecto: ronda empatada
   *[no] Juego perfecto: empate
}
outlook-proven-win = { $who ->
    [you] { $rounds ->
        [yes] Ganas la ronda por { $margin } con juego perfecto
       *[no] Ganas por { $margin } con juego perfecto
    }
   *[other] { $rounds ->
        [yes] { $who_name } gana la ronda por { $margin } con juego perfecto
       *[no] { $who_name } gana por { $margin } con juego perfecto
    }
}
outlook-even = Casi empate
outlook-likely-win = { $who ->
    [you] { $rounds ->
        [yes] Ganarías la ronda por cerca de { $margin }
       *[no] Ganarías por cerca de { $margin }
    }
   *[other] { $rounds ->
        [yes] { $who_name } ganaría la ronda por cerca de { $margin }
       *[no] { $who_name } ganaría por cerca de { $margin }
    }
}

## Why a match ended

ended-row-empty = { $who ->
    [you] Tu fila se quedó sin semillas.
   *[other] { $who_name } se quedó sin semillas en su fila.
}
ended-cannot-feed = { $who ->
    [you] No pudiste alimentar la fila vacía.
   *[other] { $who_name } no pudo alimentar la fila vacía.
}
ended-majority = { $who ->
    [you] Reuniste más de la mitad de las semillas.
   *[other] { $who_name } reunió más de la mitad de las semillas.
}
ended-repetition = { $times ->
    [2] Se dio la misma posición por segunda vez.
    [3] Se dio la misma posición por tercera vez.
   *[other] Se repitió la misma posición.
}
ended-sweep = Lo que quedaba en cada fila fue al { store } de ese lado.
ended-going-out = { $who ->
    [you] Vaciaste antes tu fila y te llevaste las semillas de la otra.
   *[other] { $who_name } vació antes su fila y se llevó las semillas de la otra.
}
ended-cannot-refill = { $who ->
    [you] No te quedaban semillas para llenar un { pit }.
   *[other] { $who_name } no tenía semillas para llenar un { pit }.
}
ended-last-round = Era la última ronda: gana el { store } más lleno.
ended-other = La partida terminó.

## The card between two rounds

refill-done = Se rellenaron las dos filas.
refill-burnt = { $who ->
    [you] Con { counted-seeds }, llenas
   *[other] Con { counted-seeds }, { $who_name } llena
} { $filled ->
    [one] { $filled } { pit }
   *[other] { $filled } { pits }
}, y { $burnt ->
    [one] { $burnt } queda quemado: no se usa
   *[other] { $burnt } quedan quemados: no se usan
} esta ronda.
refill-none-burnt = Ningún { pit } quemado.
refill-opener = { $who ->
    [you] Abres la ronda { $round }.
   *[other] { $who_name } abre la ronda { $round }.
}
