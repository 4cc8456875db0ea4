### The menus, in Indonesian.

## The home screen

title = Mancala
home = Beranda
learn = Belajar
options = Opsi
friends = Teman
friends-line = Di sini, online, atau via tautan
learn-line = Teka-teki hari ini menantimu
learn-line-solved = Teka-teki hari ini sudah selesai
watch-line = Komputer melawan dirinya
level-number = Level { $number }
level-is-won = Medalinya sudah kamu raih.
option-opponent-starts = Lawan duluan
option-empty-capture = Tembakan kosong
option-play-out = Main sampai habis
game-line-kalah = Berhenti di lumbungmu, lalu jalan lagi.
game-line-sungka = Terus menyebar sampai jatuh di lubang kosong.
game-line-oware = Jadikan dua atau tiga, lalu ambil.
game-line-mangala = Genapkan, dan habiskan barismu duluan.
game-line-toguz = Ambil yang genap, dan rebut tuzdik.
game-line-bestemshe = Ambil yang genap, di papan kecil.
game-line-avalanche = Satu langkah bisa mengitari papan.
large-board = Papan besar
small-board = Papan kecil
take-turns = Bergiliran
start-together = Serentak
medals-spoken = Medali: { $won } dari { $levels }

## Friends

play-here = Di sini
play-here-line = Bergantian di perangkat ini.
play-here-title = Main di sini
play-live = Online
play-live-line = Undang teman untuk main online.
play-live-title = Main online
by-link-line = Kirim tautan tiap selesai giliran.
players-name = Nama pemain { $number }
face-to-face = Duduk berhadapan
face-to-face-note = Untuk tablet atau HP yang diletakkan mendatar: tulisan di tiap sisi menghadap pemainnya.

## The main menu

menu = Menu
resume = Lanjutkan
quit = Keluar
how-to-play = Cara main
how-to-play-game = Cara main { $game }
share-and-open = Bagikan dan buka

## A new match

new-match = Laga baru
game = Jenis
opponent = Lawan
friend = Teman
who-starts = Duluan
layout = Susunan
layout-usual = Biasa
layout-random = Acak
layout-fair = Adil
layout-random-note = Tiap { pit } diisi 1 sampai 5 biji, sama untuk kedua sisi.
layout-fair-note = Beberapa biji dipindahkan, sehingga permainan terbaik terbukti berakhir seri.
layout-is-random = Susunan acak
layout-is-fair = Susunan adil
how-many-seeds = Biji
start-together-note = Kalian memilih diam-diam, lalu sama-sama menyebar biji.
house-rules = Aturan khusus
empty-capture = Tetap menembak meski { pit } seberang kosong
play-out = Terus main meski lewat separuh
turn-limit = Batas giliran
no-turn-limit = Bebas
turn-limit-note = Langkah terbanyak dalam satu giliran.
turn-limit-is-on = { $level } bisa meraup semua biji sebelum kamu jalan, jadi tiap giliran dibatasi { $moves } langkah.
rounds = Babak
read-the-rules = Aturan
watch = Tonton
play = Main

## Unfinished matches

unfinished = Laga tertunda
game-after-sows = { $game }, { sows }
game-in-round = { $game }, babak { $round } dari { $rounds }
rounds-won = Menang babak: { $scores }
delete = Hapus
delete-spoken = Hapus { $entry }
ask-delete = Hapus laga ini?

## The history

history = Riwayat
history-is-being-read = Membaca riwayat…
history-is-empty = Tiap laga yang selesai disimpan di sini untuk diulas.
tally-won = Menang
tally-drawn = Seri
tally-lost = Kalah
result-won = Menang { $own }–{ $theirs } lawan { $level }
result-won-with-aids = Menang { $own }–{ $theirs } lawan { $level }, dengan { $aids }
result-drawn = Seri { $own }–{ $theirs } lawan { $level }
result-lost = Kalah { $own }–{ $theirs } dari { $level }
aid-hints = Petunjuk
aid-undo = Urungkan
aid-head-start = keunggulan awal
aid-hurried = lawan yang diburu-buru
just-now = baru saja
minutes-ago = { $minutes } menit lalu
hours-ago = { $hours } jam lalu
days-ago = { $days } hari lalu
years-ago = { $years } tahun lalu

## Settings

settings = Pengaturan
language = Bahasa
language-note = Terjemahan ditulis oleh model bahasa dan belum diperiksa penutur asli.
language-not-downloaded = { $language } gagal diunduh. Periksa koneksimu, lalu pilih lagi.
settings-table = Di meja
settings-screen = Layar
speed = Kecepatan
volume = Volume
volume-level = { $volume ->
    [0] Mati
   *[other] { $volume }
}
show-previews = Pratinjau langkah
show-stars = Bintang di permainan estafet
sow-clockwise = Searah jarum jam
reduced-motion = Kurangi animasi
high-contrast = Kontras tinggi
full-screen = Layar penuh
no-full-screen = Browser ini tidak mengizinkan layar penuh.
engine-failed = Komputer tak bisa berpikir: prosesnya terus gagal. Muat ulang halaman untuk melanjutkan.

## When the desktop game cannot go on

failure-no-display = jendela tidak bisa dibuka. Aplikasi ini memerlukan tampilan desktop (di Linux, DISPLAY atau WAYLAND_DISPLAY, serta pustaka X11 atau Wayland).
failure-no-graphics = tidak ada grafis yang bisa dipakai. Aplikasi ini memerlukan driver Vulkan, Metal, atau DirectX 12 (di Debian atau Ubuntu, mesa-vulkan-drivers).
failure-drawing = grafis berhenti bekerja, jadi aplikasi ditutup ({ $cause }).
