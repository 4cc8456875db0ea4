### Taking a match out of the game, and bringing one in, in Indonesian.

share = Bagikan
copy-link = Salin tautan
copy-position = Salin posisi
copy-record = Salin catatan
save-record = Simpan catatan…
link-note = Membuka laga ini pada langkah ini.
paste = Tempel
open-a-file = Buka file…
open-note = Tautan, undangan, catatan, posisi, atau file aturan. Kamu juga bisa menyeret file ke aplikasi ini.

## The clipboard

link-copied = Tautan disalin.
paste-this = Tempel pesan ini ke aplikasi Mancala untuk membuka laganya:
copied-to-paste = Disalin. Aplikasi ini tidak tahu situs untuk ditautkan, jadi temanmu menempel teksnya ke aplikasinya sendiri.
position-copied = Posisi disalin.
record-copied = Catatan disalin.
not-copied = Gagal menyalin: { $cause }
clipboard-is-empty = Tak ada teks di papan klip.

## Files

file-kinds = Catatan, aturan, dan cadangan
file-saved = Tersimpan: { $name }.
file-not-saved = { $name } gagal disimpan: { $cause }
file-not-opened = { $name } gagal dibuka: { $cause }
file-is-too-large = { $name } gagal dibuka: ukurannya lebih dari { $most_mib } MiB
file-is-unreadable = { $name } gagal dibuka: isinya tak terbaca
no-file-to-open = Tak ada file yang dipilih, jadi tak ada yang dibuka.
no-file-to-save = Tak ada file dipilih, jadi tak ada yang disimpan.
no-dialog-advice = Jika dialog tidak muncul, pasang Zenity atau portal desktop XDG.

## What was opened

text-is-too-large = Ukurannya melebihi { $most_mib } MiB, batas yang bisa dibuka.
nothing-to-open = Tak ada isinya yang bisa dibuka.
link-not-opened = Tautan itu gagal dibuka: { $cause }
rules-not-opened = File aturan itu gagal dibuka: { $cause }
record-not-opened = Catatan itu gagal dibuka: { $cause }
opened-with-warning = Peringatan: { $cause }
position-not-opened = Posisi itu gagal dibuka: { $cause }
position-is-ambiguous = Posisi itu gagal dibuka: bisa untuk { $games }. Mulai permainannya dulu, lalu tempel lagi.
recorded-win = { $name } menang
recorded-draw = Seri
game-entry = { $number }. { $south } lawan { $north }
game-not-opened = Laga { $number } tak bisa dibuka: { $cause }

## The page's address

address-ignored = Pengaturan dalam alamat diabaikan: { $cause }
parameter-has-bad-value = { $name } tidak boleh “{ $value }”
parameter-is-out-of-place = { $name } ditulis dua kali, atau tidak cocok dengan yang lain
parameter-cannot-be-human = { $name } tidak boleh human jika ada watch, karena komputer memainkan kedua sisi
