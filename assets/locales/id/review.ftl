### Going over a match, in Indonesian.

cost-in-seeds = { $proven ->
    [yes] { counted-seeds }
   *[no] sekitar { counted-seeds }
}

## At the table

review = Ulasan
review-first-words = Telusuri langkahnya, atau pilih { pit } untuk mencoba
which-move = Langkah { $number }/{ $last }
exploring-from = Mencoba dari langkah { $number }
previous-move = Langkah sebelumnya
next-move = Langkah berikutnya
return = Kembali
return-spoken = Kembali ke langkah-langkah laga
try-again-spoken = Coba lagi dari sebelum langkah ini
next-mistake-spoken = Kesalahan berikutnya, sebagai latihan
before-move = Sebelum langkah { $number }
variation = ({ $number }. { $line })
variation-spoken = Variasi di langkah { $number }: { $line }
review-start = Awal laga
played-pit = { $yours ->
    [yes] Kamu memilih { the-move }
   *[no] { $name } memilih { the-move }
}
exploring-title = Kalau lain langkah?
showing-punishment = Akibat langkah { $number }
showing-instead = Langkah { $number }, dengan { the-move }
next-mistake = Kesalahan berikutnya
listed-inaccuracy = ?! −{ $seeds }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph

graph = Grafik
graph-valuing = Memeriksa langkah: { $valued } dari { $total }
graph-deepening = Memeriksa lebih dalam
graph-finished = { $proven }/{ $total } terbukti
graph-spoken = Grafik perkiraan selisih. { $progress }. Membuka daftar langkah

## The report

report = Rapor
mistakes = Kesalahan
all-moves = Semua
variations = Variasi
variations-note = Mainkan { pit } mana saja dalam ulasan. Tiap variasi yang kamu coba tersimpan di sini, juga dalam catatan yang disalin atau disimpan.
accuracy-in-percent = Akurasi, dalam persen
deciding-move = Langkah penentu
other-mistakes = Kesalahan lain
inaccuracies = Langkah kurang tepat
costliest-mistakes = Yang terberat dari { $mistakes } kesalahan
no-mistakes = { $finished ->
    [yes] Tanpa kesalahan.
   *[no] Belum ada kesalahan.
}
review-at-work = Ulasan belum selesai, jadi ini masih bisa berubah.
report-note = Rugi suatu langkah adalah selisih skor akhirnya dibanding langkah terbaik. Catatan yang disalin atau disimpan memuat temuan ini sebagai komentar.
mistake-entry = Langkah { $number }, { $name }. { $remark }
show = Lihat
show-spoken = Lihat langkah { $number }
retry-spoken = Coba lagi langkah { $number }
move-entry = { $number }. { $name }, { the-move }: { $verdict }
move-is-best = { $proven ->
    [yes] terbaik
   *[no] tampak terbaik
}
move-cost = rugi { cost-in-seeds }
move-is-unvalued = belum dinilai

## Trying a move again

trying-again = Mengulang langkah { $number }
which-mistake = Kesalahan { $number }/{ $mistakes }
back-to-review = Kembali ke ulasan
retry-mistake = Di sini { the-move } rugi { cost-in-seeds }. Cari yang lebih baik.
retry-any-move = Tadi { the-move } dimainkan. Coba langkah apa saja, lalu teruskan.
retry-seats = Kamu di sisi { $side }, melawan { $level }.
retry-is-best = { $proven ->
    [yes] Ya, { the-move } terbaik. Teruskan, atau kembali ke ulasan.
   *[no] Ya, { the-move } tampak terbaik. Teruskan, atau kembali ke ulasan.
}
retry-is-better = Lebih baik, tapi { the-move } masih rugi { cost-in-seeds }. Urungkan dan cari yang terbaik.
retry-is-no-better = Tak lebih baik: { the-move } rugi { cost-in-seeds }. Urungkan dan coba lagi.
retry-unvalued = Teruskan, atau kembali ke ulasan.

## The buttons that step through the match

step-back = Balik
step-forward = Maju

## The summary

summary-at-work = Menelaah laga
summary-wait = Grafik terisi langkah demi langkah.
summary-accuracy = Akurasimu: { $accuracy }%
summary-best-move = Pilihan terbaikmu adalah { the-move }, di langkah { $number }.
summary-turning-point = Titik baliknya ada di langkah { $number }.
summary-slip = Langkah { $number } layak dilihat lagi.
summary-no-slip = Tidak ada kekeliruan yang mencolok.
accuracy = Akurasi
name-and-accuracy = { $name } { $accuracy }%

## A card's buttons

review-begin = Mulai
review-next = Lanjut
review-next-spoken = Momen berikutnya
review-finish = Selesai
show-me = Lihat { the-move }
why-it-fails = Kenapa { $sown } keliru
