library = Pustaka
library-games = Laga
library-files = File
library-reading = Membaca laga: { $percent }%
library-count = { $count } laga

library-player = Cari pemain
library-any-result = Semua
library-position = Dengan posisi ini
library-lift-spoken = Hapus saringan: { $scope }
library-has-no-match = Tidak ada laga yang cocok.
library-players = { $south } – { $north }
library-ratings = Elo { $south }–{ $north }
library-score = Menang: { $won }. Seri: { $drawn }. Kalah: { $lost }.
library-score-by-side = Selatan menang: { $won }. Seri: { $drawn }. Utara menang: { $lost }.
library-faults = Laga yang tak bisa dibuka: { $count }
library-previous = Laga sebelumnya
library-next = Laga berikutnya
library-place = Laga { $number } dari { $count }

library-pasted = Teks tempelan
library-note = Tiap file laga yang kamu buka disimpan di sini. Cadangan tidak memuatnya, jadi simpan salinanmu sendiri.
library-is-not-kept = tidak disimpan
library-ask-to-remove = Hapus laga-laga ini?
library-removal-note = File aslimu tidak diubah.
library-had-some = Laga yang sudah ada di pustakamu: { $count }.
library-not-kept = Laga-laga ini terbuka, tetapi tidak disimpan: { $cause }
library-damaged = Sebagian laga dari { $name } tidak terbaca. Buka lagi file itu untuk memulihkannya.
library-made-room = { $name } tidak lagi disimpan, agar simpananmu muat.
library-not-removed = { $name } tidak terhapus: { $cause }

explorer = Penjelajah
explorer-move = Langkah
explorer-has-none = Tak ada lagamu yang melewati posisi ini.
explorer-note = Di sini dihitung laga yang kamu selesaikan, dan laga dari tiap file PGN atau OGN yang kamu buka.
explorer-games-spoken = Laga di pustaka dengan posisi ini
