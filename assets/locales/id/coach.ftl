### Hints, reviews and puzzles, in Indonesian.

## Why a move is good

reason-only-move = Hanya ini langkahnya.
reason-on-average = Pilihan lawan tak terlihat, tetapi langkah ini biasanya bagus.
reason-proven-draw = { $rounds ->
    [yes] Jika main sempurna, babak ini seri.
   *[no] Jika main sempurna, hasilnya seri.
}
reason-proven-win = { $rounds ->
    [yes] Jika main sempurna, unggul { $margin } di babak ini.
   *[no] Jika main sempurna, menang { $margin } biji.
}
reason-proven-loss = Jika main sempurna, hanya kalah { $margin } biji.
reason-quiet = Ini tampak terbaik untuk jangka panjang.
reason-wins = { $rounds ->
    [yes] Menang di babak ini, { $own }–{ $theirs }.
   *[no] Langsung menang { $own }–{ $theirs }.
}
reason-ends = { $rounds ->
    [yes] Babak pun berakhir { $own }–{ $theirs }.
   *[no] Laga pun berakhir { $own }–{ $theirs }.
}
reason-goes-out = { $rounds ->
    [yes] Habis duluan, dapat sisa biji, dan menang di babak ini, { $own }–{ $theirs }.
   *[no] Habis duluan, dapat sisa biji, dan menang { $own }–{ $theirs }.
}
reason-captures = Menembak { counted-seeds }.
reason-captures-even = Menggenapkan { pit } dan menembak { $seeds } bijinya.
reason-makes-tuzdik = Membuat tuzdik, yang meraup tiap biji yang jatuh di sana.
reason-stops-tuzdik = Mencegah tuzdik pada giliran berikutnya.
reason-threatens-tuzdik = Mengancam membuat tuzdik.
reason-banks = Dapat { counted-seeds }.
reason-saves = { $seeds ->
    [1] Biji di { pit } { $number } jadi aman.
   *[other] { $seeds } biji di { pit } { $number } jadi aman.
}
reason-sets-up = { $risk ->
    [0] Menyiapkan tembakan minimal { $seeds } biji di giliran depan.
   *[other] Mempertaruhkan { $risk } demi menembak minimal { $seeds } biji nanti.
}
reason-threatens = Mengancam menembak { counted-seeds }.
reason-safe = Tak ada yang bisa ditembak lawan.
reason-limits = { $seeds ->
    [0] Balasan lawan tak bisa meraih biji.
   *[other] Balasan lawan paling banyak meraih { counted-seeds }.
}

## A move that earns another, and the rest of its turn

reason-moves-again = Bisa jalan lagi.
reason-moves-twice = Bisa jalan lagi, begitu juga { pit } { $number } sesudahnya.
reason-then-wins = { $rounds ->
    [yes] Lalu { pit } { $number } memenangi babak { $own }–{ $theirs }.
   *[no] Lalu { pit } { $number } memenangi laga { $own }–{ $theirs }.
}
reason-then-ends = { $rounds ->
    [yes] Lalu { pit } { $number } mengakhiri babak { $own }–{ $theirs }.
   *[no] Lalu { pit } { $number } mengakhiri laga { $own }–{ $theirs }.
}
reason-then-goes-out = Lalu { pit } { $number } menghabiskan baris dan menang { $own }–{ $theirs }.
reason-then-captures = Lalu { pit } { $number } menembak { counted-seeds }.
reason-then-captures-even = Lalu { pit } { $number } membuat genap dan menembak { $seeds }.
reason-then-makes-tuzdik = Lalu { pit } { $number } membuat tuzdik.
reason-then-stops-tuzdik = Lalu { pit } { $number } mencegah tuzdik lawan.
reason-then-threatens-tuzdik = Lalu { pit } { $number } mengancam membuat tuzdik.
reason-then-banks = Lalu { pit } { $number } meraih { counted-seeds }.
reason-then-saves = Lalu { pit } { $number } menyelamatkan { counted-seeds }.
reason-then-sets-up = { $risk ->
    [0] Lalu { pit } { $number } menyiapkan tembakan minimal { $seeds }.
   *[other] Lalu { pit } { $number } mempertaruhkan { $risk } demi minimal { $seeds } biji.
}
reason-then-threatens = Lalu { pit } { $number } mengancam menembak { counted-seeds }.
reason-then-safe = Lalu { pit } { $number } membuat lawan tak bisa menembak.
reason-then-limits = { $seeds ->
    [0] Lalu { pit } { $number } membuat lawan tak bisa meraih biji.
   *[other] Lalu { pit } { $number } membatasi raihan lawan jadi { $seeds } biji.
}

## A review's remark on playing pit $number, which was $seeds worse than the best move

remark-unvalued = { The-move } belum dinilai.
remark-only-move = Hanya { the-move } pilihannya.
remark-nearly-best = { The-move } tampak sebaik yang lain.
remark-best = { $proven ->
    [yes] { The-move } terbaik.
   *[no] { The-move } tampak terbaik.
}
remark-cost = { The-move } rugi { counted-seeds }.
remark-cost-about = { The-move } rugi sekitar { counted-seeds }.
remark-allowed-tuzdik = { The-move } memberi lawan tuzdik, rugi { cost-in-seeds }.
remark-gave-up-drawn-round = { The-move } rugi { counted-seeds }, babak ini pun batal seri.
remark-gave-up-won-round = { The-move } rugi { counted-seeds }, batal menang babak ini.
remark-win-to-draw = { The-move } rugi { counted-seeds }, dari menang jadi seri.
remark-win-to-loss = { The-move } rugi { counted-seeds }, dari menang jadi kalah.
remark-draw-to-loss = { The-move } rugi { counted-seeds }, dari seri jadi kalah.
remark-unseen-good = Keduanya memilih diam-diam. { Pit } { $number } biasanya pilihan bagus.
remark-unseen = Keduanya memilih diam-diam, jadi { pit } { $number } tidak salah. Biasanya { pit } { $better } lebih baik.

## How a review works out a player's accuracy, which is a percentage

coach-accuracy-method = Langkah terbaik bernilai 100%, kesalahan 0%, sisanya menurut ruginya. Akurasi adalah rata-ratanya, tanpa langkah terpaksa atau rahasia.

## A wrong move in a lesson

coach-ended-in-store = { $relays ->
    [0] { Pit } { $number } berakhir di { store }mu.
   *[other] { Pit } { $number } berakhir di { store }mu setelah { $relays } estafet.
}
coach-ended-in-own-pit = { $relays ->
    [0] { Pit } { $number } berakhir di { pit } { $last } milikmu.
   *[other] { Pit } { $number } jatuh di { pit } { $last } milikmu usai { $relays } estafet.
}
coach-ended-in-their-pit = { $relays ->
    [0] { Pit } { $number } berakhir di { pit } { $last } lawan.
   *[other] { Pit } { $number } berakhir di { pit } { $last } lawan usai { $relays } estafet.
}
coach-chose-another = Bukan { pit } { $number } untuk pelajaran ini.
coach-astray = Langkah itu di luar pelajaran ini.

## How hard a puzzle is

grade-easy = Mudah
grade-medium = Sedang
grade-hard = Sulit

## A puzzle's task

coach-find-win = Hanya satu langkah yang menang. Temukan, dan kumpulkan { $needed } biji.
coach-keep-win = Benar. Jaga kemenanganmu, dan kumpulkan { $needed } biji di { store }mu.
coach-win-in = Menanglah dalam { $moves } langkah, apa pun balasannya. Perlu { $needed } biji.
coach-win-in-more = Benar. Capai { $needed } biji dalam { $moves } langkah lagi.
coach-tuzdik-in = Buat tuzdik dalam { $moves } langkah, apa pun balasannya.
coach-tuzdik-in-more = { $moves ->
    [1] Benar. Buat tuzdiknya dengan langkah berikut.
   *[other] Benar. Buat tuzdiknya dalam { $moves } langkah lagi.
}
coach-bank = Raih { $needed } biji dalam satu giliran. Berhentilah di { store }mu agar jalan lagi.
coach-bank-more = Benar: dapat { $banked } dari { $needed }. Jalan lagi.

## A wrong move in a puzzle

coach-win-lost = { $loss ->
    [0] Kamu jalan lagi, tetapi main sempurna pun kini hanya seri.
   *[other] Kamu jalan lagi, tetapi main sempurna pun kini kalah { $loss } biji.
}
coach-win-lost-to-reply = { $loss ->
    [0] Lawan membalas dengan { pit } { $number }. Main sempurna pun kamu hanya seri.
   *[other] Lawan membalas dengan { pit } { $number }. Main sempurna pun kamu kalah { $loss } biji.
}
coach-ended-without-win = Laga berakhir { $own }–{ $theirs }, padahal kamu harus menang.
coach-out-of-moves = Langkahmu habis. Kamu baru punya { $own } dari { $needed } biji untuk menang.
coach-too-slow = Lawan membalas dengan { pit } { $number }, dan kamu tak sempat lagi memastikan menang.
coach-extra-move-too-slow = Kamu jalan lagi, tetapi sisa langkahmu tak akan cukup.
coach-tuzdik-too-slow = Lawan membalas dengan { pit } { $number }, dan kamu tak sempat lagi memastikan tuzdik.
coach-no-tuzdik = Langkahmu habis, dan kamu belum punya tuzdik.
coach-turn-spoilt = Kamu jalan lagi, tetapi giliran ini hanya bisa meraih { $most } dari { $needed } biji.
coach-turn-over = Giliranmu selesai, dan baru dapat { $banked } dari { $needed } biji.

## A solved puzzle

coach-banked = Berhasil: { counted-seeds } satu giliran.
coach-made-tuzdik = Tuzdik itu milikmu sampai laga selesai.
coach-won = Kamu menang { $own }–{ $theirs }.
coach-out-of-reach = { $own } bijimu sudah lebih dari separuh, jadi kamu tak terkejar.
coach-winning-slowly = Caramu lebih panjang, tetapi jika main sempurna kamu menang { $margin } biji.

## The themes of puzzles, in a word or two

puzzle-theme-chain = Beruntun
puzzle-theme-capture = Tembakan
puzzle-theme-starving = Paceklik
puzzle-theme-sacrifice = Umpan
puzzle-theme-relay = Estafet
puzzle-theme-extra-move = Jalan lagi
puzzle-theme-tuzdik = Tuzdik
puzzle-theme-going-out = Habis duluan

## The idea of a solved puzzle

puzzle-idea-chain = Kuncinya: terus berakhir di { store }mu agar giliranmu berlanjut.
puzzle-idea-capture = Kuncinya: siapkan dulu, baru menembak.
puzzle-idea-starving = Kuncinya: biarkan { pit } lawan kosong, dan tahan biji di barismu.
puzzle-idea-sacrifice = Kuncinya: biarkan lawan menembak beberapa biji, dan tetap menang.
puzzle-idea-relay = Kuncinya: berakhir di lubang berisi, lalu biarkan estafet berlanjut.
puzzle-idea-extra-move = Kuncinya: berakhir di { store }mu agar jalan lagi.
puzzle-idea-tuzdik = Kuncinya: incar { pit } berisi 2 biji yang tak bisa dijaga lawan.
puzzle-idea-going-out = Kuncinya: habiskan barismu duluan, lalu ambil sisa biji di baris lawan.

## The day of a daily puzzle

calendar-date = { $month ->
    [1] { $day } Januari { $year }
    [2] { $day } Februari { $year }
    [3] { $day } Maret { $year }
    [4] { $day } April { $year }
    [5] { $day } Mei { $year }
    [6] { $day } Juni { $year }
    [7] { $day } Juli { $year }
    [8] { $day } Agustus { $year }
    [9] { $day } September { $year }
    [10] { $day } Oktober { $year }
    [11] { $day } November { $year }
   *[12] { $day } Desember { $year }
}
