### Tournaments, and open invitations.

## Making one, and finding one

tournament = Turnamen
tournament-line = Untuk kelas atau klub, dengan satu kode.
run-a-tournament = Adakan
have-a-code = Punya kode
tournament-title = Judul, misalnya Kelas 7B
tournament-rounds = Babak
tournament-takes = Lamanya sekitar { $minutes } menit.
get-a-code = Buat kode
tournament-code = Kode
tournament-code-note = Ketik enam huruf dan angka yang ditampilkan panitia.
code-is-bad = Itu bukan kode. Periksa keenam huruf dan angkanya.
earlier-tournaments = Turnamen sebelumnya
join-tournament = Gabung
name-is-shown = Semua peserta melihatnya. Nama panggilan saja cukup.

## The room

untitled-tournament = Turnamen { $game }
join-with-code = Gabung dengan kode
nobody-has-joined = Belum ada yang bergabung.
and-more-players = dan { $count } lagi
count-of-rounds = { $rounds } babak
count-of-players = { $players } pemain
tournament-round = Babak { $round } dari { $rounds }
matches-finished = Selesai: { $over } dari { $matches }
round-has-ended = Babak { $round } dari { $rounds } selesai.
final-standings = Klasemen akhir
standings = Klasemen
start-round = Mulai babak { $number }
end-the-round = Akhiri babak
manage = Kelola
details = Rincian
save-standings = Simpan klasemen
save-matches = Simpan laga

## What a player is told

you-are-in = Kamu ikut, { $name }
your-place = Peringkat { $rank } dari { $players }
board-opens-by-itself = Papanmu terbuka sendiri saat babak { $number } dimulai.
you-are-playing = Lagamu dengan { $name } sedang berjalan.
play-at-a-real-board = Lawan { $name } di papan sungguhan, lalu laporkan hasilnya.
you-have-a-bye = Kamu istirahat di babak ini, dan mendapat satu poin.
last-matches-go-on = Laga-laga terakhir masih berjalan.
tournament-has-ended = Turnamen sudah selesai.
you-are-out = Kamu tidak ikut lagi
you-are-out-note = Kamu masih bisa menonton.
back-to-your-match = Kembali ke lagamu
finish-your-match-first = Selesaikan dulu laga turnamenmu.
ended-absence = { $who_name } tidak mulai tepat waktu.
ended-decision = Panitia mengakhiri laga ini.

## The lists

matches = Laga
place = Peringkat
player-name = Nama
points = Poin
points-are = Poin: { $points }
points-unit = poin
player-has-left = tidak ikut lagi
player-has-no-device = tanpa perangkat
how-ties-are-broken = Menang 1 poin, seri ½. Jika sama, poin para lawan menentukan, lalu jumlah biji.
no-round-yet = Belum ada babak yang dimulai.
match-is-under-way = Sedang berjalan
winner-is = Pemenang: { $name }
neither-played = Tak ada yang mulai tepat waktu.
has-a-bye = { $name } istirahat, dan mendapat satu poin.

## The organiser's controls

let-players-in = Terima pemain baru
play-too = Ikut bermain
add-a-player = Tambah pemain
add-a-player-note = Untuk yang tanpa perangkat. Ia bermain di papan sungguhan, dan kamu mengisi hasilnya.
result-of = Hasil { $names }
result-note = Laga berakhir jika masih berjalan. Hasilnya bisa diubah nanti.
ask-end-the-round = Akhiri babak ini?
ask-end-the-round-text = Di tiap laga yang berjalan, pemilik biji terbanyak di lumbung menang.
remove-player = Keluarkan
ask-remove-player = Keluarkan { $name }?
leave-tournament = Keluar dari turnamen
ask-leave-tournament = Keluar dari turnamen?
withdrawal-text = Hasil sebelumnya tetap, dan laga yang berjalan dihitung kalah. Ini tak bisa dibatalkan.
transfer-organiser-text = Buka tautan ini di perangkatmu yang lain dalam { $minutes } menit. Hanya berlaku sekali. Yang membukanya ikut mengelola turnamen, jadi jangan sampai dipindai orang lain.

## When the server says no

refused-unknown-tournament = Tidak ada turnamen dengan kode itu. Mungkin salah ketik, atau sudah kedaluwarsa.
refused-door-closed = Panitia tidak menerima pemain baru.
refused-tournament-full = Turnamen sudah penuh.
refused-too-many-guesses = Terlalu banyak kode yang salah. Tunggu semenit.
refused-tournament-has-changed = Turnamen sudah berubah, jadi itu tidak dijalankan.

## Open invitations

open-to-anyone = Tampilkan untuk semua di server ini
invitation-is-listed = Siapa pun di server ini juga bisa bergabung dari “{ friends }”.
waiting-to-play = Menunggu lawan
