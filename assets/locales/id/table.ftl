### What any match shows, in Indonesian.

## Buttons

back = Kembali
cancel = Batal
done = Selesai
leave = Keluar
open = Buka
start = Mulai
continue = Lanjutkan
dismiss = Oke
undo = Urungkan
redo = Ulangi
skip = Lewati
restart = Dari awal
move-now = Jalankan
move-now-spoken = Jalankan sekarang, tanpa bukti

## Long lists

previous-page = Sebelumnya
next-page = Berikutnya
which-page = Hal. { $page } dari { $pages }
numbered-entry = { $number }. { $entry }

## For screen readers

toolbar-group = Laga
tabs-group = Topik
name-and-score = { $name } { $score }
proof-is-slow = Pembuktian ini lama. Tekan Jalankan untuk memakai dugaan terbaik.

## Above the board

which-round = Babak { $round }/{ $rounds }
seeds-a-pit = { counted-seeds }
sows = { $sows } langkah
is-thinking = { $name } berpikir
unproven-move = Dugaan: { $line }
record-comment = “{ $comment }”

## On the board

in-hand = { $seeds } di tangan
in-named-hand = { $name }: { $seeds }

## Around a secret choice, between two people at one device

look-away = { $name }, jangan lihat dulu, ya.
hand-over = { $name } sudah memilih
hand-over-note = { $name } boleh melihat dan memilih.

## The scoreboard

scoreboard = Papan skor
scoreboard-round = Babak
scoreboard-cell = { $seeds }{ $won ->
    [yes] {" "}★
   *[no] {""}
}{ $burnt ->
    [0] {""}
   *[other] {" "}({ $burnt } terbakar)
}
scoreboard-note = Isi tiap { store } di akhir babak. ★ pemenangnya. { Pit } terbakar ditutup selama babak berikutnya.

## Over the board, for a moment

moment-extra-move = { $in_a_row ->
    [1] Jalan lagi!
   *[other] Jalan lagi ×{ $in_a_row }
}
moment-capture = +{ $seeds }
moment-settled = Lewat separuh!
moment-together = Serentak!
moment-hand-stopped = Berhenti
moment-tuzdik = Tuzdik!
