### Playing, watching, lessons and puzzles, in Indonesian.

## Playing

play-first-words = Pilih { pit }, sebar bijinya. Yang dapat terbanyak menang.
hint = Petunjuk
hint-looking = Mencari langkah terbaik…
hint-try = Coba { pit } { $number }

## When a match has ended

rematch = Main lagi
series = Rekor: { $scores }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } seri
}
series-short = Rekor { $won }–{ $lost }

## Before a match is left

ask-restart = Ulang laga dari awal?
ask-restart-text = Langkah sejauh ini akan hilang.
ask-new-match = Mulai laga baru?
match-will-wait = Laga yang sedang berjalan akan menunggu di menu, di Laga tertunda.
ask-open = Buka laga ini?
ask-open-text = Ini laga { $game }, setelah { sows }. { match-will-wait }

## Changing the players

players = Pemain
person = Orang
take-over = Ambil alih
depth = Kedalaman
depth-spoken = { $name } melihat { $depth } langkah ke depan
both-play-here = Main berdua di sini
players-note = Laga berlanjut dari posisi sekarang.

## The list of moves

moves = Langkah
listed-move = { The-move }
listed-move-spoken = Lihat langkah { $number }: { $name }, { the-move }
listed-secret = ?
listed-secret-spoken = Langkah { $number }, { $name }, pilihan rahasia
listed-capture = dapat { $seeds }
listed-extra-move = jalan lagi
looking-at-move = Melihat lagi langkah { $number }
looking-at-start = Melihat lagi posisi awal
back-to-match = Kembali ke laga

## Lessons and puzzles

not-quite = Belum tepat
try-again = Coba lagi
next-exercise = Lanjut
entry-done = { $entry }, selesai
lessons = Pelajaran
which-lesson = Pelajaran { $number }/{ $lessons }
lesson-is-done = Selesai
puzzles = Teka-teki
which-puzzle = Teka-teki { $grade } { $number }/{ $puzzles }
checking-move = Memeriksa langkahmu
puzzle-is-solved = { $first_try ->
    [yes] Berhasil sekali coba ★
   *[no] Berhasil
}
puzzle-for-you = Teka-teki untukmu
puzzle-grade = Tingkat
puzzle-theme = Tema
all-grades = Semua
all-themes = Semua
puzzle-entry-spoken = Teka-teki { $grade } { $number }{ $solved ->
    [first] , terpecahkan sekali coba
    [helped] , terpecahkan dengan bantuan
   *[no] {""}
}

## The daily puzzle

todays-puzzle = Harian
puzzle-of-date = Teka-teki { $date }
streak = { $days } hari beruntun
daily-result = Mancala: teka-teki harian { $game }, { $date }. { $first_try ->
    [yes] Berhasil sekali coba ★
   *[no] Berhasil dengan bantuan ✓
} { $streak }. { $site }
result-copied = Hasil disalin.
