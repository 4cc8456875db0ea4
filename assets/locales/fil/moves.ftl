### Turns, moves and results.

## The line above the board while it is at rest. $who is to move.

turn-begins = { $who ->
    [you] Ikaw na
   *[other] Titira: { $who_name }
}
turn-goes-on = { $who ->
    [you] Ikaw ulit
   *[other] Titira ulit: { $who_name }
}
turn-in-secret = { $who ->
    [you] Pumili nang lihim
   *[other] { $who_name }: pipili nang lihim
}
turn-proving = { $who_name }: tinitiyak ang tira, { $percent }%

## The same line while seeds move. $who plays pit $number.

sowing-picks = { $who ->
    [you] Pinili mo: { pit } { $number }
   *[other] { $who_name }: { pit } { $number }
}
sowing-sows = { $who ->
    [you] Hulog mula sa { pit } { $number }
   *[other] { $who_name }: mula sa { pit } { $number }
}
sowing-relays = { $who ->
    [you] Tuloy ang hulog mo
   *[other] { $who_name }: tuloy ang hulog
}
sowing-captures = { $who ->
    [you] Nakakain ka
   *[other] { $who_name }: nakakain
}
sowing-tuzdik = { $who ->
    [you] May tuzdik ka na
   *[other] { $who_name }: may tuzdik na
}
sowing-no-tuzdik = Tatlo, pero walang tuzdik
sowing-tribute = { $who ->
    [you] Sigay para sa tuzdik mo
   *[other] { $who_name }: may sigay sa tuzdik
}
sowing-goes-out = { $who ->
    [you] Sa iyo ang natira
   *[other] { $who_name }: kanya ang natira
}
sowing-stops = { $who ->
    [you] Hinto ang kamay mo
   *[other] { $who_name }: hinto ang kamay
}
sowing-alone = { $who ->
    [you] Tuloy kang mag-isa
   *[other] { $who_name }: tuloy mag-isa
}
sowing-together = Sabay na naghuhulog
sowing-sweeps = Sinisimot ang natirang sigay
sowing-refills = Pinupuno ang { pits }

## The last move in small print, under a name

brief-sowed = { $relays ->
    [0] Tumira sa { pit } { $number }.
   *[other] Tumira sa { pit } { $number }, { $relays } dugtong.
}
brief-store = Umabot sa { store } ang { pit } { $number }.
brief-captured = Kumain ng { counted-seeds }.
brief-nothing-opposite = Walang makain sa katapat.
brief-grand-slam = Walang nakakain sa grand slam.
brief-turn-limit = Umabot sa limit ng tira.
brief-went-out = Nakaubos at kumuha ng { $seeds }.
brief-tuzdik = Tuzdik na ang { pit } { $number }.
brief-second-tuzdik = Isang tuzdik lang ang puwede.
brief-tuzdik-in-last-pit = Bawal ang tuzdik sa huling { pit }.
brief-tuzdik-of-same-number = Kanumero ng kabilang tuzdik.
brief-chosen = Nakapili na nang lihim.
brief-waits = Naghihintay, hawak ang { $seeds }.
brief-unproven = Tumira ayon sa tantiya.

## The line that tells of the last move. It has no closing full stop.

move-played = { $relays ->
    [0] { $who_name }: { pit } { $number }. { $outcome }
   *[other] { $who_name }: { pit } { $number }, may { $relays } dugtong. { $outcome }
}
move-chosen = { $who ->
    [you] Nakapili ka na
   *[other] { $who_name }: nakapili na
}
move-tribute = { $who ->
    [you] { $seeds } ang sa tuzdik mo
   *[other] { $who_name }: { $seeds } mula sa tuzdik
}
move-equal-tributes = Tig-{ $seeds } sa mga tuzdik
move-went-out = { $who_name }: nakaubos at kumuha ng { $seeds }
outcome-ends-round = { $outcome }. Tapos ang round{ "\u00A0" }{ $round }
outcome-twos-and-threes = Naging 2 o 3 sa kabila, kaya kinain ang { $sum }
outcome-facing = Natapos sa bakante at kinain ang { $seeds } + 1
outcome-lone-seed = Natapos sa bakante at naipon ang nag-iisang sigay
outcome-even = Naging even, kaya kinain ang { $seeds }
outcome-tuzdik = Naging 3, kaya tuzdik na ang { pit } { $number }
outcome-second-tuzdik = Naging 3, pero isang tuzdik lang ang puwede
outcome-tuzdik-in-last-pit = Naging 3, pero bawal ang tuzdik sa huling { pit }
outcome-tuzdik-of-same-number = Naging 3, pero kanumero ng kabilang tuzdik
outcome-captured = Kumain ng { $seeds }
outcome-nothing-opposite = Natapos sa bakante, pero bakante rin ang katapat
outcome-grand-slam = Grand slam iyon, kaya walang nakain
outcome-turn-limit = Natapos sa { store }, pero sagad na sa limit
outcome-store = Natapos sa { store }
outcome-pit = { $owner ->
    [you] Natapos sa iyong { pit } { $number }
   *[other] { $own_row ->
        [yes] Natapos sa sariling { pit } { $number }
       *[no] Natapos sa { pit } { $number } ({ $owner_name })
    }
}
outcome-empty-pit = { $owner ->
    [you] Natapos sa bakante mong { pit } { $number }
   *[other] { $own_row ->
        [yes] Natapos sa bakante niyang { pit } { $number }
       *[no] Natapos sa bakanteng { pit } { $number } ({ $owner_name })
    }
}

## The same line when two hands sowed at once: one sentence for each.

hand-sowed = { $lifted ->
    [yes] { $who_name }: { pit } { $number }
   *[no] { $who_name }: nagpatuloy
}
hand-waits = { hand-sowed }, naghihintay hawak ang { counted-seeds }
hand-moves-again = { hand-sowed }, at titira ulit
hand-captured = { hand-sowed }, at kumain ng { $seeds }
hand-turn-limit = { hand-sowed }, at umabot sa limit ng tira
hand-stopped = { hand-sowed }, at huminto

## Why pit $number cannot be played.

illegal-out-of-turn = { $owner ->
    [you] Hilera mo iyan. Pumili sa kabila ({ $mover_name })
   *[other] { $mover ->
        [you] Sa kalaban iyan ({ $owner_name }). Pumili sa hilera mo
       *[other] May-ari niyan: { $owner_name }. Pumili sa kabila ({ $mover_name })
    }
}
illegal-empty = Bakante ang { pit } { $number }. Pumili ng may sigay
illegal-burnt = Sunog ang { pit } { $number } sa round na ito
illegal-tuzdik = { $owner ->
    [you] Tuzdik mo ang { pit } { $number }. Pumili ng may sigay
   *[other] Tuzdik ang { pit } { $number } ({ $owner_name }). Pumili ng may sigay
}
illegal-must-feed = Dapat bigyan ang bakanteng hilera, at kapos ang { pit } { $number }
illegal-match-over = Tapos na ang laban
illegal-no-such-pit = { $count } lang ang bahay sa hilera

## What a move would do, on a small label on the board.

preview-relays = { $relays } dugtong
preview-extra-move = Tira ulit
preview-turn-limit = { $spoken ->
    [yes] limit na: walang dagdag na tira
   *[no] Limit na: walang dagdag na tira
}
preview-grand-slam = { $spoken ->
    [yes] grand slam: walang kain
   *[no] Grand slam: walang kain
}
preview-captures = { $spoken ->
    [yes] kakain ng { $seeds }
   *[no] Kakain ng { $seeds }
}
preview-tuzdik = { $spoken ->
    [yes] magkakatuzdik
   *[no] Magkakatuzdik
}
preview-no-tuzdik = { $spoken ->
    [yes] magiging 3 pero walang tuzdik
   *[no] Di tuzdik
}
preview-own-tribute = { $spoken ->
    [yes] kukuha ng { $seeds } ang tuzdik mo
   *[no] Ipon: { $seeds }
}
preview-their-tribute = { $spoken ->
    [yes] kukuha ng { $seeds } ang tuzdik ng kalaban
   *[no] Bigay: { $seeds }
}
preview-waits = { $spoken ->
    [yes] maghihintay hawak ang { counted-seeds } habang pumipili ulit ang kalaban
   *[no] Hintay, hawak: { $seeds }
}
preview-they-capture = { $spoken ->
    [yes] kakain ng { $seeds } ang kalaban
   *[no] Kakain siya ng { $seeds }
}
preview-goes-out = { $spoken ->
    [yes] makakaubos ka at kukuha ng { $seeds }
   *[no] Ubos ka, sa iyo ang { $seeds }
}
preview-they-go-out = { $spoken ->
    [yes] makakaubos ang kalaban at kukuha ng { $seeds }
   *[no] Ubos siya, kanya ang { $seeds }
}
preview-ends-game = { $spoken ->
    [yes] tatapusin ang laro
   *[no] Tapos ang laro
}
preview-ends-round = { $spoken ->
    [yes] tatapusin ang round
   *[no] Tapos ang round
}

## Pits and stores for a screen reader: "Pit 3, 4 seeds, ends in your store, worth about +2".

spoken-pit = { Pit } { $number }, { counted-seeds }
spoken-burnt-pit = { Pit } { $number }, sunog
spoken-tuzdik = { $owner ->
    [you] { Pit } { $number }, tuzdik mo
   *[other] { Pit } { $number }, tuzdik, may-ari: { $owner_name }
}
spoken-ends-in-store = matatapos sa iyong { store }
spoken-ends-in-pit = { $own_row ->
    [yes] matatapos sa iyong { pit } { $number }
   *[no] matatapos sa { pit } { $number } ng kalaban
}
spoken-reaches-pit = { $own_row ->
    [yes] aabot sa iyong { pit } { $number }
   *[no] aabot sa { pit } { $number } ng kalaban
}
spoken-worth = { $proven ->
    [yes] eksaktong { $margin } ang halaga
   *[no] mga { $margin } ang halaga
}
spoken-store = { $who ->
    [you] Iyong { store }, { counted-seeds }
   *[other] { $who_name }: { store }, { counted-seeds }
}

## Results. $who is the winner, and $round is a round's number.

verdict-round-won = { $who ->
    [you] Panalo ka sa round { $round }
   *[other] Round { $round }, panalo: { $who_name }
}
verdict-round-tied = Tabla ang round { $round }
verdict-won = { $who ->
    [you] Panalo ka
   *[other] Panalo: { $who_name }
}
verdict-drawn = Tabla
verdict-with-score = { $verdict }, { $own }–{ $other }

## Where a position is heading. $who leads by $margin seeds.

outlook-proven-draw = { $rounds ->
    [yes] Tablang round kung walang mali
   *[no] Tabla kung walang mali
}
outlook-proven-win = { $who ->
    [you] { $rounds ->
        [yes] Panalo ka ng { $margin } sa round kung walang mali
       *[no] Panalo ka ng { $margin } kung walang mali
    }
   *[other] { $rounds ->
        [yes] { $who_name }: panalo ng { $margin } sa round kung walang mali
       *[no] { $who_name }: panalo ng { $margin } kung walang mali
    }
}
outlook-even = Halos patas
outlook-likely-win = { $rounds ->
    [yes] { $who_name }: malamang manalo ng mga { $margin } sa round
   *[no] { $who_name }: malamang manalo ng mga { $margin }
}

## Why a match ended.

ended-row-empty = { $who ->
    [you] Naubusan ng sigay ang hilera mo.
   *[other] { $who_name }: naubusan ng sigay ang hilera.
}
ended-cannot-feed = { $who_name }: hindi mabigyan ang bakanteng hilera.
ended-majority = { $who_name }: nakuha ang lampas kalahati ng sigay.
ended-repetition = { $times ->
    [2] Dalawang beses nang lumabas ang posisyon.
    [3] Tatlong beses nang lumabas ang posisyon.
   *[other] Naulit ang parehong posisyon.
}
ended-sweep = Napunta sa { store } ng may-ari ang natira sa hilera.
ended-going-out = { $who_name }: unang nakaubos, at kinuha ang natira sa kabilang hilera.
ended-cannot-refill = { $who_name }: kulang ang sigay para sa isang { pit }.
ended-last-round = Huling round na iyon. Panalo ang mas marami sa { store }.
ended-other = Tapos na ang laban.

## The card between two rounds.

refill-done = Pinuno ulit ang dalawang hilera.
refill-burnt = { $who ->
    [you] Sa iyong { counted-seeds },
   *[other] { $who_name }: sa { counted-seeds },
} { $filled } lang ang napunong { pit }. Sunog ang { $burnt }: sarado sa round.
refill-none-burnt = Walang nasunog.
refill-opener = { $who ->
    [you] Ikaw ang una sa round { $round }.
   *[other] Una sa round { $round }: { $who_name }.
}
