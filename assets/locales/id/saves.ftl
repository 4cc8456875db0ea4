### Saves and backups, in Indonesian.

## When storage fails

not-saving = Kamu bisa terus main, tetapi tak ada yang disimpan: { $cause }
not-saving-reminder = Tak ada yang disimpan: { $cause }
saving-again = Penyimpanan pulih, dan semua sudah tersimpan.
storage-is-full = penyimpanan browser ini penuh.
storage-is-blocked = penyimpanan browser ini diblokir.
storage-has-no-folder = tidak ada folder home. Coba --data-dir.
storage-failed = { $folder }: { $cause }

## A file that cannot be used

file-set-aside = { $file ->
    [settings] File pengaturan disisihkan tanpa diubah.
    [solved] Data sebuah pelajaran atau teka-teki disisihkan tanpa diubah.
   *[match] Sebuah laga tersimpan disisihkan tanpa diubah.
}
file-left-in-place = { $file ->
    [settings] File pengaturan tidak dibuka, dan dibiarkan di tempatnya.
    [solved] Data sebuah pelajaran atau teka-teki tidak dibuka, dan dibiarkan di tempatnya.
   *[match] Sebuah laga tersimpan tidak dibuka, dan dibiarkan di tempatnya.
}
file-is-newer = Asalnya dari versi aplikasi yang lebih baru (format { $version }).
file-could-not-be-read = Isinya tak terbaca: { $cause }
file-is-damaged = Isinya rusak: { $cause }

## Two windows on one match

went-on-elsewhere = Laga itu dilanjutkan di jendela lain, dan disimpan sesuai keadaan di sana.
both-are-kept = Laga ini juga dilanjutkan di jendela lain. Keduanya disimpan.

## Backups

saves = Simpanan
backups = Cadangkan dan pulihkan
backups-text = Simpan kemajuanmu dalam satu file, untuk perangkat apa pun.
back-up = Cadangkan…
restore = Pulihkan…
restore-note = Memulihkan hanya menambah data, tanpa menghapus apa pun.
backup-has-no-live-matches = Laga online tidak disertakan, karena siapa pun yang punya file ini bisa melangkah atas namamu.
saves-in-browser = Data tersimpan di browser ini. Browser diminta menjaganya, tetapi bisa menghapusnya jika ruang menipis. Safari menghapusnya setelah tujuh hari dipakai tanpa membuka situs ini, kecuali permainan ini ada di Layar Utama.
saves-on-desktop = Data tersimpan di komputer ini sampai kamu menghapusnya.
moving-in = Pernah main di Safari?
moving-in-text = Aplikasi ini punya data sendiri dan tidak bisa melihat data di Safari. Pindahkan dengan cadangan.
moving-in-steps = Buka permainan ini di Safari, lalu pilih “{ settings }”, “{ saves }”, dan “{ back-up }”. Setelah itu kembali ke sini dan buka file itu.
start-afresh = Mulai dari awal
backup-is-newer = Cadangan itu tidak dipulihkan. Asalnya dari versi aplikasi yang lebih baru (format { $version }).
backup-is-damaged = Cadangan itu tidak dipulihkan. Isinya rusak atau terpotong di baris { $line }.
restoring = Memulihkan cadangan…
restored = { $unusable ->
    [0] Cadangan sudah dipulihkan.
   *[other] Cadangan sudah dipulihkan, kecuali { $unusable } data yang tak bisa dipakai.
}
restored-in-part = Cadangan tidak pulih seluruhnya: { $cause }
restore-added = Ditambahkan: { $matches } laga tertunda, { $played } di riwayat, dan { $solved } pelajaran atau teka-teki.
backup-may-be-partial = Cadangan ini hanya berisi yang sedang terbuka, karena sisanya tak terbaca: { $cause }
