### The analysis board, in Indonesian.

analyse = Analisis
analysis = Analisis
analysis-first-words = Mainkan kedua sisi. Tiap { pit } menunjukkan nilai langkahnya.

engine = Mesin
engine-depth = Kedalaman { $depth }
engine-exact = Pasti
engine-line-spoken = Mainkan jalur { $moves }, { $worth }

analysis-more = Lainnya
recent-analyses = Analisis terbaru
promote = Jadikan jalur utama
prune = Hapus dari sini
prune-note = Langkah ini dan semua lanjutannya akan dihapus, termasuk variasinya.
variation-move-spoken = Dalam variasi, lihat langkah { $number }: { $name }, { the-move }
analysis-is-full = Analisis tak muat lagi untuk langkah itu: { $cause }
move-number = { $number }.
move-number-resumed = { $number }...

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
