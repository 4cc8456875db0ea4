### The analysis board, in Indonesian.

analyse = Analisis
analysis = Analisis
analysis-first-words = Mainkan kedua sisi. Tiap { pit } menunjukkan nilai langkahnya.

## Setting a position up

set-up = Susun
setting-up = Susun posisi
add-seeds = Tambah
remove-seeds = Kurangi
press-to-add = Tekan { pit } atau { store } untuk menambah biji.
press-to-remove = { $rounds ->
    [yes] Tekan { pit } atau { store } untuk mengambil biji. Tekan { pit } terakhir sekali lagi agar terbakar.
   *[no] Tekan { pit } atau { store } untuk mengambil biji.
}
press-to-make-tuzdik = Tekan { pit } atau { store } untuk mengambil biji. Tekan { pit } kosong agar menjadi tuzdik.
seeds-on-board = { counted-seeds }
side-to-move = Giliran { $name }
impossible-position = Posisi ini mustahil
position-is-impossible = Tak bisa dimainkan: { $cause }
board-is-full = Papan hanya muat { counted-seeds }.
board = Papan
who-moves = Giliran
clear-board = Kosongkan papan
another-game = Permainan lain
opening-position = Posisi awal

## Playing from it

play-from-here = Main dari sini
play-from-here-note = Kamu di sisi { $side }, dan kini giliranmu. Pilih lawanmu.
