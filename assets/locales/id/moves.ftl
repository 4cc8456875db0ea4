### Turns, moves and results, in Indonesian.

## The line above the board while it is at rest

turn-begins = { $who ->
    [you] Giliranmu
   *[other] Giliran { $who_name }
}
turn-goes-on = { $who ->
    [you] Giliranmu lagi
   *[other] { $who_name } jalan lagi
}
turn-in-secret = { $who ->
    [you] Pilih diam-diam
   *[other] { $who_name } memilih diam-diam
}
turn-proving = { $who_name } membuktikan langkah: { $percent }%

## The same line while seeds move

sowing-picks = { $who_name } pilih { pit } { $number }
sowing-sows = { $who_name } sebar { pit } { $number }
sowing-relays = { $who_name } terus menyebar
sowing-captures = { $who_name } menembak
sowing-tuzdik = { $who_name } dapat tuzdik
sowing-no-tuzdik = Tiga, tapi bukan tuzdik
sowing-tribute = { $who ->
    [you] Sebiji untuk tuzdikmu
   *[other] Sebiji untuk tuzdik { $who_name }
}
sowing-goes-out = { $who_name } dapat sisanya
sowing-stops = { $who_name } berhenti
sowing-alone = { $who_name } jalan sendiri
sowing-together = Menyebar serentak
sowing-sweeps = Menyapu sisa biji
sowing-refills = Mengisi ulang { pit }

## The last move in small print, under a name

brief-sowed = { $relays ->
    [0] Menyebar { pit } { $number }.
   *[other] Menyebar { pit } { $number }, { $relays } estafet.
}
brief-store = { Pit } { $number } berakhir di { store }.
brief-captured = Menembak { counted-seeds }.
brief-nothing-opposite = Tak ada yang bisa ditembak.
brief-grand-slam = Tembak habis tak dapat biji.
brief-turn-limit = Kena batas giliran.
brief-went-out = Habis duluan, dapat { counted-seeds }.
brief-tuzdik = { Pit } { $number } menjadi tuzdik.
brief-second-tuzdik = Tuzdik hanya boleh satu.
brief-tuzdik-in-last-pit = { Pit } terakhir bukan tuzdik.
brief-tuzdik-of-same-number = Nomor tuzdik tak boleh sama.
brief-chosen = Sudah memilih diam-diam.
brief-waits = Menunggu dengan { counted-seeds }.
brief-unproven = Memakai dugaan terbaiknya.

## The line that tells of the last move

move-played = { $relays ->
    [0] { $who_name } sebar { pit } { $number }. { $outcome }
   *[other] { $who_name } sebar { pit } { $number }, { $relays } estafet. { $outcome }
}
move-chosen = { $who_name } sudah memilih
move-tribute = { $who ->
    [you] Tuzdikmu dapat { $seeds }
   *[other] Tuzdik { $who_name } dapat { $seeds }
}
move-equal-tributes = Tiap tuzdik dapat { $seeds }
move-went-out = { $who_name } habis duluan, dapat { $seeds }
outcome-ends-round = { $outcome }, babak{ "\u00A0" }{ $round } selesai
outcome-twos-and-threes = Di seberang jadi 2 atau 3, lalu menembak { $sum }
outcome-facing = Jatuh di { pit } kosong dan menembak { $seeds } + 1
outcome-lone-seed = Jatuh di { pit } kosong dan dapat biji itu saja
outcome-even = Jumlahnya jadi genap, lalu menembak { $seeds }
outcome-tuzdik = Jadi 3, maka { pit } { $number } menjadi tuzdik
outcome-second-tuzdik = Jadi 3, tapi tuzdik hanya boleh satu
outcome-tuzdik-in-last-pit = Jadi 3, tapi { pit } terakhir tak bisa jadi tuzdik
outcome-tuzdik-of-same-number = Jadi 3, tapi nomornya sama dengan tuzdik lain
outcome-captured = Menembak { $seeds }
outcome-nothing-opposite = Jatuh di { pit } kosong, tapi seberangnya kosong
outcome-grand-slam = Tembak habis dilarang, jadi tak ada biji yang diambil
outcome-turn-limit = Masuk { store }, tapi kena batas giliran
outcome-store = Masuk { store }
outcome-pit = { $owner ->
    [you] Jatuh di { pit } { $number } milikmu
   *[other] { $own_row ->
        [yes] Jatuh di { pit } { $number } miliknya
       *[no] Jatuh di { pit } { $number } milik { $owner_name }
    }
}
outcome-empty-pit = { $owner ->
    [you] Mati di { pit } { $number } milikmu
   *[other] { $own_row ->
        [yes] Mati di { pit } { $number } miliknya
       *[no] Mati di { pit } { $number } milik { $owner_name }
    }
}

## The same line when two hands sowed at once: one sentence for each

hand-sowed = { $lifted ->
    [yes] { $who_name } sebar { pit } { $number }
   *[no] { $who_name } terus menyebar
}
hand-waits = { hand-sowed }, menunggu dengan { counted-seeds }
hand-moves-again = { hand-sowed } dan jalan lagi
hand-captured = { hand-sowed } dan menembak { $seeds }
hand-turn-limit = { hand-sowed } dan kena batas giliran
hand-stopped = { hand-sowed } lalu berhenti

## Why pit $number cannot be played

illegal-out-of-turn = { $owner ->
    [you] Itu barismu. Pilih dari baris { $mover_name }
   *[other] { $mover ->
        [you] Itu baris { $owner_name }. Pilih dari barismu
       *[other] Itu baris { $owner_name }. Pilih dari baris { $mover_name }
    }
}
illegal-empty = { Pit } { $number } kosong. Pilih yang ada bijinya
illegal-burnt = { Pit } { $number } terbakar di babak ini
illegal-tuzdik = { $owner ->
    [you] { Pit } { $number } itu tuzdikmu. Pilih yang ada bijinya
   *[other] { Pit } { $number } itu tuzdik { $owner_name }. Pilih yang ada bijinya
}
illegal-must-feed = Baris kosong harus diberi biji, dan { pit } { $number } tak sampai
illegal-match-over = Laga sudah selesai
illegal-no-such-pit = Sebaris hanya ada { $count } lubang

## What a move would do, on a small label on the board

preview-relays = { $relays } estafet
preview-extra-move = Jalan lagi
preview-turn-limit = { $spoken ->
    [yes] batas giliran: tidak jalan lagi
   *[no] Batas giliran: tanpa bonus
}
preview-grand-slam = { $spoken ->
    [yes] tembak habis: tidak dapat biji
   *[no] Tembak habis: dapat 0
}
preview-captures = { $spoken ->
    [yes] menembak { $seeds }
   *[no] Tembak { $seeds }
}
preview-tuzdik = { $spoken ->
    [yes] mendapat tuzdik
   *[no] Dapat tuzdik
}
preview-no-tuzdik = { $spoken ->
    [yes] menjadi 3 tetapi bukan tuzdik
   *[no] Bukan tuzdik
}
preview-own-tribute = { $spoken ->
    [yes] tuzdikmu mendapat { $seeds }
   *[no] Dapat { $seeds }
}
preview-their-tribute = { $spoken ->
    [yes] tuzdik lawan mendapat { $seeds }
   *[no] Beri { $seeds }
}
preview-waits = { $spoken ->
    [yes] menunggu dengan { counted-seeds } selagi lawan memilih lagi
   *[no] Tunggu, sisa { $seeds }
}
preview-they-capture = { $spoken ->
    [yes] lawan menembak { $seeds }
   *[no] Lawan tembak { $seeds }
}
preview-goes-out = { $spoken ->
    [yes] kamu habis duluan dan mendapat { $seeds }
   *[no] Habis duluan, dapat { $seeds }
}
preview-they-go-out = { $spoken ->
    [yes] lawan habis duluan dan mendapat { $seeds }
   *[no] Lawan habis dan dapat { $seeds }
}
preview-ends-game = { $spoken ->
    [yes] mengakhiri laga
   *[no] Laga selesai
}
preview-ends-round = { $spoken ->
    [yes] mengakhiri babak
   *[no] Babak selesai
}

## Pits and stores for a screen reader: "Pit 3, 4 seeds, ends in your store, worth about +2"

spoken-pit = { Pit } { $number }, { counted-seeds }
spoken-burnt-pit = { Pit } { $number }, terbakar
spoken-tuzdik = { $owner ->
    [you] { Pit } { $number }, tuzdikmu
   *[other] { Pit } { $number }, tuzdik { $owner_name }
}
spoken-ends-in-store = berakhir di { store }mu
spoken-ends-in-pit = { $own_row ->
    [yes] berakhir di { pit } { $number } milikmu
   *[no] berakhir di { pit } { $number } lawan
}
spoken-reaches-pit = { $own_row ->
    [yes] sampai ke { pit } { $number } milikmu
   *[no] sampai ke { pit } { $number } lawan
}
spoken-worth = { $proven ->
    [yes] bernilai tepat { $margin }
   *[no] bernilai sekitar { $margin }
}
spoken-store = { $who ->
    [you] { Store }mu, { counted-seeds }
   *[other] { Store } { $who_name }, { counted-seeds }
}

## Results

verdict-round-won = { $who_name } menang babak { $round }
verdict-round-tied = Babak { $round } seri
verdict-won = { $who_name } menang
verdict-drawn = Seri
verdict-with-score = { $verdict }, { $own }–{ $other }

## Where a position is heading

outlook-proven-draw = { $rounds ->
    [yes] Main sempurna: babak ini seri
   *[no] Main sempurna: seri
}
outlook-proven-win = { $rounds ->
    [yes] { $who_name } unggul { $margin } di babak ini jika main sempurna
   *[no] { $who_name } unggul { $margin } jika main sempurna
}
outlook-even = Cukup imbang
outlook-likely-win = { $rounds ->
    [yes] { $who_name } diduga unggul sekitar { $margin } di babak ini
   *[no] { $who_name } diduga menang sekitar { $margin } biji
}

## Why a match ended

ended-row-empty = { $who ->
    [you] Barismu kehabisan biji.
   *[other] Baris { $who_name } kehabisan biji.
}
ended-cannot-feed = { $who_name } tak bisa memberi biji ke baris kosong.
ended-majority = { $who_name } meraih lebih dari separuh biji.
ended-repetition = { $times ->
    [2] Posisi yang sama muncul kedua kalinya.
    [3] Posisi yang sama muncul ketiga kalinya.
   *[other] Posisi yang sama muncul lagi.
}
ended-sweep = Sisa biji di tiap baris masuk ke { store } pemiliknya.
ended-going-out = { $who_name } habis duluan, dan mendapat sisa biji di baris seberang.
ended-cannot-refill = { $who_name } kekurangan biji untuk mengisi satu { pit }.
ended-last-round = Itu babak terakhir. Isi { store } terbanyak menang.
ended-other = Laga sudah selesai.

## The card between two rounds

refill-done = Tiap baris diisi ulang dari { store }.
refill-burnt = { $who ->
    [you] { $seeds } bijimu
   *[other] { $seeds } biji milik { $who_name }
} mengisi { $filled } { pit }, jadi { $burnt } terbakar: ditutup selama babak ini.
refill-none-burnt = Semua { pit } terisi.
refill-opener = { $who_name } membuka babak { $round }.
