### Turns, moves and results.

## The line above the board while it is at rest

turn-begins = { $who ->
    [you] À toi !
   *[other] { $who_name } joue
}
turn-goes-on = { $who ->
    [you] Encore à toi !
   *[other] { $who_name } rejoue
}
turn-in-secret = { $who ->
    [you] Choisis en secret
   *[other] { $who_name } choisit en secret
}
turn-proving = { $who_name } prouve son coup : { $percent } %

## The same line while seeds move

sowing-picks = { $who ->
    [you] Tu joues le { pit } { $number }
   *[other] { $who_name } joue le { pit } { $number }
}
sowing-sows = { $who ->
    [you] Tu sèmes le { pit } { $number }
   *[other] { $who_name } sème le { pit } { $number }
}
sowing-relays = { $who ->
    [you] Tu sèmes encore
   *[other] { $who_name } sème encore
}
sowing-captures = { $who ->
    [you] Tu captures
   *[other] { $who_name } capture
}
sowing-tuzdik = { $who ->
    [you] Tu gagnes un tuzdik
   *[other] { $who_name } gagne un tuzdik
}
sowing-no-tuzdik = Trois, mais pas de tuzdik
sowing-tribute = { $who ->
    [you] Ton tuzdik prend une graine
   *[other] { $who_name } en gagne une au tuzdik
}
sowing-goes-out = { $who ->
    [you] Tu prends le reste
   *[other] { $who_name } prend le reste
}
sowing-stops = { $who ->
    [you] Ta main s’arrête
   *[other] { $who_name } s’arrête
}
sowing-alone = { $who ->
    [you] Tu sèmes en solo
   *[other] { $who_name } sème en solo
}
sowing-together = Les deux sèment à la fois
sowing-sweeps = Ramassage des graines
sowing-refills = Remplissage des { pits }

## The last move in small print, under a name

# No plural
brief-sowed = { $relays ->
    [0] { Pit } { $number } semé.
   *[other] { Pit } { $number } semé, avec { $relays } relais.
}
brief-store = Du { pit } { $number } jusque dans { the-store }.
brief-captured = Capture de { counted-seeds }.
brief-nothing-opposite = Rien à capturer en face.
brief-grand-slam = Un grand chelem ne prend rien.
brief-turn-limit = La limite de coups est atteinte.
brief-went-out = Camp vidé : { counted-seeds } de plus.
brief-tuzdik = Le { pit } { $number } devient tuzdik.
brief-second-tuzdik = Un seul tuzdik est permis.
brief-tuzdik-in-last-pit = Pas de tuzdik au dernier { pit }.
brief-tuzdik-of-same-number = L’autre tuzdik a ce numéro.
brief-chosen = Le choix est fait.
brief-waits = En pause, avec { counted-seeds }.
brief-unproven = A joué sans preuve.

## The line that tells of the last move

# No plural
move-played = { $relays ->
    [0] { who-has } semé le { pit } { $number }. { $outcome }
   *[other] { who-has } semé le { pit } { $number } ({ $relays } relais). { $outcome }
}
move-chosen = { who-has } choisi
move-tribute = { $who ->
    [you] Ton tuzdik prend { $seeds }
   *[other] { $who_name } en gagne { $seeds } au tuzdik
}
move-equal-tributes = Chaque tuzdik prend { $seeds }
move-went-out = { $who ->
    [you] Ton camp est vide : tu prends { $seeds }
   *[other] { $who_name } vide son camp et prend { $seeds }
}
outcome-ends-round = { $outcome }. Fin de la manche{ "\u00A0" }{ $round }
outcome-twos-and-threes = Le coup fait 2 ou 3 dans l’autre camp et capture { $sum }
outcome-facing = Le coup finit dans un { pit } vide et capture { $seeds } + 1
outcome-lone-seed = Le coup finit dans un { pit } vide et gagne cette seule graine
outcome-even = Le coup fait un nombre pair et capture { $seeds }
outcome-tuzdik = Cela fait 3, et le { pit } { $number } devient tuzdik
outcome-second-tuzdik = Cela fait 3, mais un seul tuzdik est permis
outcome-tuzdik-in-last-pit = Cela fait 3, mais le dernier { pit } n’est jamais tuzdik
outcome-tuzdik-of-same-number = Cela fait 3, mais l’autre tuzdik a ce numéro
outcome-captured = Le coup capture { $seeds }
outcome-nothing-opposite = Le coup finit dans un { pit } vide, sans rien en face
outcome-grand-slam = C’est un grand chelem, qui ne capture rien
outcome-turn-limit = Le coup finit dans { the-store }, mais la limite est atteinte
outcome-store = Le coup finit dans { the-store }
outcome-pit = { $owner ->
    [you] Le coup finit dans ton { pit } { $number }
   *[other] { $own_row ->
        [yes] Le coup finit dans son { pit } { $number }
       *[no] Le coup finit { at-owner }, au { pit } { $number }
    }
}
outcome-empty-pit = { $owner ->
    [you] Le coup finit dans ton { pit } { $number }, vide
   *[other] { $own_row ->
        [yes] Le coup finit dans son { pit } { $number }, vide
       *[no] Le coup finit { at-owner }, au { pit } { $number }, vide
    }
}

## The same line when two hands sowed at once: one sentence for each

hand-sowed = { $lifted ->
    [yes] { who-has } semé le { pit } { $number }
   *[no] { who-has } continué
}
hand-waits = { $who ->
    [you] { hand-sowed } et attends avec { counted-seeds }
   *[other] { hand-sowed } et attend avec { counted-seeds }
}
hand-moves-again = { $who ->
    [you] { hand-sowed } et rejoues
   *[other] { hand-sowed } et rejoue
}
hand-captured = { hand-sowed } : capture de { $seeds }
hand-turn-limit = { hand-sowed } : limite atteinte
hand-stopped = { $who ->
    [you] { hand-sowed } et t’arrêtes
   *[other] { hand-sowed } et s’arrête
}

## Why pit $number cannot be played

illegal-out-of-turn = { $owner ->
    [you] C’est ton camp. Choisis { $mover ->
        [computer] chez l’ordi
       *[other] chez { $mover_name }
    }
   *[other] { $mover ->
        [you] C’est { at-owner }. Choisis dans ton camp
       *[other] C’est { at-owner }. Choisis chez { $mover_name }
    }
}
illegal-empty = Le { pit } { $number } est vide. Choisis-en un autre
illegal-burnt = Le { pit } { $number } est brûlé pour la manche
illegal-tuzdik = { $owner ->
    [you] Le { pit } { $number } est ton tuzdik. Choisis-en un autre
   *[other] { $owner_name } a son tuzdik au { pit } { $number }. Choisis-en un autre
}
illegal-must-feed = Tu dois nourrir le camp vide, et le { pit } { $number } n’y arrive pas
illegal-match-over = La partie est finie
illegal-no-such-pit = Un camp n’a que { $count } trous

## What a move would do, on a small label on the board

# No plural
preview-relays = { $relays } relais
preview-extra-move = Coup bonus
preview-turn-limit = { $spoken ->
    [yes] limite atteinte : pas de coup bonus
   *[no] Limite : pas de coup bonus
}
preview-grand-slam = { $spoken ->
    [yes] grand chelem : pas de capture
   *[no] Grand chelem : sans prise
}
preview-captures = { $spoken ->
    [yes] capture { counted-seeds }
   *[no] Capture { $seeds }
}
preview-tuzdik = { $spoken ->
    [yes] gagne un tuzdik
   *[no] Gagne un tuzdik
}
preview-no-tuzdik = { $spoken ->
    [yes] fait 3, mais sans tuzdik
   *[no] Sans tuzdik
}
preview-own-tribute = { $spoken ->
    [yes] ton tuzdik prend { counted-seeds }
   *[no] Gagne { $seeds }
}
preview-their-tribute = { $spoken ->
    [yes] le tuzdik adverse prend { counted-seeds }
   *[no] Donne { $seeds }
}
preview-waits = { $spoken ->
    [yes] attend avec { counted-seeds } le nouveau choix adverse
   *[no] Attend avec { $seeds }
}
preview-they-capture = { $spoken ->
    [yes] l’adversaire capture { counted-seeds }
   *[no] L’autre prend { $seeds }
}
preview-goes-out = { $spoken ->
    [yes] tu vides ton camp et prends { counted-seeds }
   *[no] Camp vidé : prend { $seeds }
}
preview-they-go-out = { $spoken ->
    [yes] l’adversaire vide son camp et prend { counted-seeds }
   *[no] L’autre finit et prend { $seeds }
}
preview-ends-game = { $spoken ->
    [yes] finit la partie
   *[no] Finit la partie
}
preview-ends-round = { $spoken ->
    [yes] finit la manche
   *[no] Finit la manche
}

## Pits and stores for a screen reader: "Pit 3, 4 seeds, ends in your store, worth about +2"

spoken-pit = { Pit } { $number }, { counted-seeds }
spoken-burnt-pit = { Pit } { $number }, brûlé
spoken-tuzdik = { $owner ->
    [you] { Pit } { $number }, ton tuzdik
   *[other] { Pit } { $number }, tuzdik gagné par { $owner_name }
}
spoken-ends-in-store = finit dans ton { store }
spoken-ends-in-pit = { $own_row ->
    [yes] finit dans ton { pit } { $number }
   *[no] finit dans le { pit } { $number } adverse
}
spoken-reaches-pit = { $own_row ->
    [yes] atteint ton { pit } { $number }
   *[no] atteint le { pit } { $number } adverse
}
spoken-worth = { $proven ->
    [yes] vaut exactement { $margin }
   *[no] vaut environ { $margin }
}
spoken-store = { $who ->
    [you] Ton { store }, { counted-seeds }
   *[other] { $who_name }, son { store }, { counted-seeds }
}

## Results

verdict-round-won = { $who ->
    [you] Tu gagnes la manche { $round }
   *[other] { $who_name } gagne la manche { $round }
}
verdict-round-tied = Manche { $round } : égalité
verdict-won = { $who ->
    [you] Tu gagnes
   *[other] { $who_name } gagne
}
verdict-drawn = Égalité
verdict-with-score = { $verdict }, { $own }–{ $other }

## Where a position is heading

outlook-proven-draw = { $rounds ->
    [yes] Manche nulle en jeu parfait
   *[no] Nulle en jeu parfait
}
outlook-proven-win = { $who ->
    [you] { $rounds ->
        [yes] Tu gagnes la manche de { $margin } en jeu parfait
       *[no] Tu gagnes de { $margin } en jeu parfait
    }
   *[other] { $rounds ->
        [yes] { $who_name } gagne la manche de { $margin } en jeu parfait
       *[no] { $who_name } gagne de { $margin } en jeu parfait
    }
}
outlook-even = Équilibré
outlook-likely-win = { $who ->
    [you] Tu devrais
   *[other] { $who_name } devrait
} { $rounds ->
    [yes] gagner la manche d’environ { $margin }
   *[no] gagner d’environ { $margin }
}

## Why a match ended

ended-row-empty = { $who ->
    [you] Tu n’as plus de graines à semer.
   *[other] { $who_name } n’a plus de graines à semer.
}
ended-cannot-feed = { $who ->
    [you] Tu n’as pas pu nourrir le camp vide.
   *[other] { $who_name } n’a pas pu nourrir le camp vide.
}
ended-majority = { who-has } pris plus de la moitié des graines.
ended-repetition = { $times ->
    [2] La position s’est présentée une deuxième fois.
    [3] La position s’est présentée une troisième fois.
   *[other] La même position est revenue.
}
ended-sweep = Les graines restantes vont dans { the-store } de leur camp.
ended-going-out = { $who ->
    [you] Tu as vidé ton camp avant l’autre, et pris les graines restées en face.
   *[other] { $who_name } a vidé son camp avant l’autre, et pris les graines restées en face.
}
ended-cannot-refill = { who-has } trop peu de graines pour remplir un { pit }.
ended-last-round = C’était la dernière manche : { the-store } le plus rempli gagne.
ended-other = La partie est finie.

## The card between two rounds

refill-done = Les deux camps sont regarnis.
refill-burnt =
    Avec { counted-seeds }, { $who ->
        [you] tu remplis
        [computer] l’ordi remplit
       *[other] { $who_name } remplit
    } { $filled ->
        [one] { $filled } { pit }
       *[other] { $filled } { pits }
    }. { $burnt ->
        [one] { $burnt } { pit } est brûlé : fermé
       *[other] { $burnt } { pits } sont brûlés : fermés
    } pour la manche.
refill-none-burnt = Aucun { pit } brûlé.
refill-opener = { $who ->
    [you] Tu ouvres la manche { $round }.
   *[other] { $who_name } ouvre la manche { $round }.
}
