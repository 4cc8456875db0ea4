### The web page around the game, in Indonesian.

page-title = Mancala
page-description = Congklak (dakon, congkak, sungka), Kalaha, Oware, Avalanche, Mangala, dan Toguz kumalak di papan kayu beranimasi.

## For screen readers

page-board = Papan permainan. Tekan Tab untuk menuju lubang dan tombolnya.
page-moves = Langkah
page-picture = Papan kayu berukir dengan biji kaca
page-download = Unduhan

## The cover that stands in for the board

page-loading = Memuat papan…
page-restoring = Memulihkan papan…
page-try-again = Coba lagi
page-no-javascript = Permainan ini perlu JavaScript.
page-no-webgl = Permainan ini memerlukan WebGL2, yang tidak ada atau dimatikan di browser ini.
page-script-not-downloaded = Permainan gagal diunduh. Periksa koneksimu, lalu muat ulang halaman ini.
page-not-downloaded = Permainan gagal diunduh. Periksa koneksimu, lalu coba lagi.
page-out-of-memory = Memori tidak cukup untuk permainan ini. Tutup tab lain, lalu coba lagi.
page-not-compiled = Browser ini tidak bisa menjalankan permainan. Versi yang lebih baru mungkin bisa.
page-crashed = Ada masalah, dan permainan terhenti. Langkah terakhir yang tersimpan tetap aman.
page-graphics-failed = Grafis berhenti bekerja. Langkah terakhir yang tersimpan tetap aman.

## Prompts, where the browser does not allow the clipboard

page-copy-from-here = Salin dari sini:
page-paste-here = Tempel tautan, catatan, atau posisi:
