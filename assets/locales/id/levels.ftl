### The computer's levels, in Indonesian.

level-title-easy = Mudah
level-title-standard = Standar
level-title-hard = Sulit
level-title-expert = Ahli
level-title-perfect = Sempurna
level-title-gentle = Ramah
level-title-steady = Tenang
level-title-sharp = Tajam
level-title-master = Master
level-title-rookie = Pemula
level-title-casual = Santai
level-title-keen = Giat
level-title-careful = Teliti
level-title-clever = Pintar
level-title-tough = Tangguh
level-title-crafty = Cerdik
level-title-shrewd = Lihai
level-title-wise = Bijak
level-title-veteran = Veteran
level-unknown = { CAPITAL($id) }

## How each plays

level-description-easy = Memilih yang langsung memberi biji terbanyak.
level-description-standard = { $relay ->
    [yes] Merancang beberapa langkah beruntun dan menimbang balasanmu.
   *[no] Melihat empat langkah ke depan, termasuk langkahmu.
}
level-description-hard = { $relay ->
    [yes] Melihat beberapa giliran ke depan. Tanpa batas giliran, sekali jalan bisa meraup banyak sekali biji.
   *[no] Melihat beberapa giliran ke depan dan menilai seluruh papan.
}
level-description-expert = { $relay ->
    [yes] Berpikir jauh. Tanpa batas giliran, giliran pertamanya bisa meraup sebagian besar biji.
   *[no] Berpikir jauh, dan jarang melewatkan kesalahanmu.
}
level-description-perfect = Tiap langkahnya terbukti terbaik. Jika jalan duluan, ia tak terkalahkan.
level-description-gentle = Lawan yang baik hati untuk anak. Mengalah kalau sudah unggul jauh.
level-description-steady = Merancang beberapa langkah beruntun, tanpa memikirkan balasanmu.
level-description-sharp = Merancang beberapa langkah beruntun dan menimbang balasanmu.
level-description-master = Berpikir jauh. Tanpa batas giliran, ia meraup hampir semua biji pada giliran pertama.
level-description-rookie = Mengambil peluang yang terlihat, tetapi sering luput.
level-description-casual = { $relay ->
    [yes] Mengambil untung terbesar yang terlihat, tanpa memikirkan langkah berikutnya.
   *[no] Melihat dua langkah ke depan, tetapi sering buru-buru dan lupa balasanmu.
}
level-description-keen = { $relay ->
    [yes] Merancang beberapa langkah beruntun, tetapi kadang melewatkan yang bagus.
   *[no] Melihat sedikit ke depan, tetapi kadang buru-buru dan lupa balasanmu.
}
level-description-careful = Menimbang balasanmu, tetapi kadang melewatkan langkah bagus.
level-description-clever = { $relay ->
    [yes] Menilai seluruh papan, tetapi hanya melihat sedikit ke depan.
   *[no] Menilai seluruh papan, tetapi sesekali lupa balasanmu.
}
level-description-tough = Menilai seluruh papan, dan jarang melewatkan ancaman sederhana.
level-description-crafty = Berpikir cukup jauh untuk menjebakmu.
level-description-shrewd = Jarang kena jebakan pendek, dan memasang yang lebih panjang.
level-description-wise = Merancang banyak langkah ke depan, dan jarang memberi peluang.
level-description-veteran = Berpikir jauh, meski tak sejauh level tertinggi.

level-character-gentle = Mengalah kalau sudah unggul jauh.
level-character-rookie = Sering luput.
level-character-easy = Mengambil sebanyak mungkin.
level-character-casual = { $relay ->
    [yes] Tak pernah berpikir ke depan.
   *[no] Sering buru-buru.
}
level-character-keen = { $relay ->
    [yes] Kadang melewatkan langkah.
   *[no] Kadang buru-buru.
}
level-character-steady = Hanya merancang langkahnya sendiri.
level-character-careful = Waspada, tetapi bisa lengah.
level-character-standard = Selalu menimbang balasanmu.
level-character-sharp = Selalu menimbang balasanmu.
level-character-clever = Jeli, tetapi bisa dikecoh.
level-character-hard = Menilai seluruh papan.
level-character-tough = Jarang melewatkan ancaman.
level-character-crafty = Suka memasang jebakan.
level-character-shrewd = Bisa membaca jebakanmu.
level-character-wise = Merancang jauh ke depan.
level-character-veteran = Jarang memberi peluang.
level-character-expert = Menghukum hampir setiap kesalahan.
level-character-master = Menghukum hampir setiap kesalahan.
level-character-perfect = Tak pernah salah langkah.

level-at-depth = Kedalaman { $depth }
