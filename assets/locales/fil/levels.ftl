### The computer's levels.

level-title-easy = Madali
level-title-standard = Normal
level-title-hard = Mahirap
level-title-expert = Eksperto
level-title-perfect = Perpekto
level-title-gentle = Mabait
level-title-steady = Matatag
level-title-sharp = Matinik
level-title-master = Maestro
level-title-rookie = Baguhan
level-title-casual = Relaks
level-title-keen = Masigla
level-title-careful = Maingat
level-title-clever = Matalino
level-title-tough = Matibay
level-title-crafty = Tuso
level-title-shrewd = Mautak
level-title-wise = Marunong
level-title-veteran = Beterano
level-unknown = { CAPITAL($id) }

## How each plays. $relay: yes in a game with relays, where a turn can be very long.

level-description-easy = Kinukuha ang pinakamaraming sigay na makukuha agad.
level-description-standard = { $relay ->
    [yes] Nagpaplano ng ilang sunod na tira at tinitimbang ang sagot mo.
   *[no] Tinitingnan ang susunod na apat na tira, pati ang sa iyo.
}
level-description-hard = { $relay ->
    [yes] Nagpaplano ng ilang turno. Kung walang limit, kayang ipunin ang karamihan sa isang turno.
   *[no] Nagpaplano ng ilang turno, at tinitimbang ang buong board.
}
level-description-expert = { $relay ->
    [yes] Malalim mag-isip. Kung walang limit, kayang ipunin ang karamihan sa unang turno.
   *[no] Malalim mag-isip, at bihirang magpalampas ng mali.
}
level-description-perfect = Tinitiyak na pinakamainam ang bawat tira. Kapag nauna, hindi ito matatalo.
level-description-gentle = Mabait na kalaro ng bata. Nagluluwag kapag malaki na ang lamang.
level-description-steady = Nagpaplano ng ilang sunod na tira, pero hindi iniisip ang sagot mo.
level-description-sharp = Nagpaplano ng ilang sunod na tira at tinitimbang ang sagot mo.
level-description-master = Malalim mag-isip. Kung walang limit, halos lahat ng sigay ay naiipon sa unang turno.
level-description-rookie = Kinukuha ang napapansin, pero maraming nakakaligtaan.
level-description-casual = { $relay ->
    [yes] Kinukuha ang pinakamaraming makita, at hindi iniisip ang kasunod.
   *[no] Nagpaplano ng dalawang tira, pero madalas magmadali at malusutan.
}
level-description-keen = { $relay ->
    [yes] Nagpaplano ng ilang sunod na tira, pero may nakakaligtaang maganda.
   *[no] Nagpaplano nang kaunti, pero minsan nagmamadali at nalulusutan.
}
level-description-careful = Tinitimbang ang sagot mo, pero minsan may nakakaligtaang tira.
level-description-clever = { $relay ->
    [yes] Tinitimbang ang buong board, pero maikli lang magplano.
   *[no] Tinitimbang ang buong board, pero minsan hindi kita ang sagot mo.
}
level-description-tough = Tinitimbang ang buong board, at bihirang malusutan ng simpleng banta.
level-description-crafty = Malayo ang tanaw, kaya nakakapaglagay ng bitag.
level-description-shrewd = Kita ang karamihan ng maikling bitag, at mas mahaba ang kanya.
level-description-wise = Nagpaplano ng maraming tira, at bihirang magpalamang.
level-description-veteran = Malalim mag-isip, pero hindi kasinlalim ng pinakamataas na level.

level-character-gentle = Nagluluwag kapag malaki na ang lamang.
level-character-rookie = Maraming nakakaligtaan.
level-character-easy = Kinukuha ang pinakamarami.
level-character-casual = { $relay ->
    [yes] Hindi iniisip ang kasunod.
   *[no] Madalas magmadali.
}
level-character-keen = { $relay ->
    [yes] Minsan may nakakaligtaang tira.
   *[no] Minsan nagmamadali.
}
level-character-steady = Sariling tira lang ang pinaplano.
level-character-careful = Nagbabantay, pero nalulusutan.
level-character-standard = Laging tinitimbang ang sagot mo.
level-character-sharp = Laging tinitimbang ang sagot mo.
level-character-clever = Mahusay tumantiya, pero naiisahan.
level-character-hard = Tinitingnan ang buong laro.
level-character-tough = Bihirang malusutan.
level-character-crafty = Naglalagay ng bitag.
level-character-shrewd = Kita ang mga bitag mo.
level-character-wise = Malayo ang tanaw.
level-character-veteran = Bihirang magpalamang.
level-character-expert = Sinasamantala ang mga mali mo.
level-character-master = Sinasamantala ang mga mali mo.
level-character-perfect = Hindi nagkakamali.

level-at-depth = Lalim { $depth }
