### Playing, watching, lessons and puzzles.

## Playing

play-first-words = Bir kuyu seç. Daha çok taş toplayan kazanır.
hint = İpucu
hint-looking = En iyi hamle aranıyor…
hint-try = { $number }. kuyuyu dene

## When a match has ended

rematch = Rövanş
series = Seri: { $scores }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } beraberlik
}
series-short = Seri { $won }–{ $lost }

## Before a match is left

ask-restart = Maç baştan başlasın mı?
ask-restart-text = Oynanan hamleler silinecek.
ask-new-match = Yeni maç başlasın mı?
match-will-wait = Şimdiki maç, menüdeki Yarım kalan maçlar bölümünde bekleyecek.
ask-open = Bu maç açılsın mı?
ask-open-text = { $game }, { sows } oynanmış. { match-will-wait }

## Changing the players

players = Oyuncular
person = İnsan
take-over = Devral
depth = Derinlik
depth-spoken = { $name }: { $depth } hamle ileriye bakar
both-play-here = Burada iki kişi oyna
players-note = Maç kaldığı yerden sürer.

## The list of moves. $number is a move's number, as a record has it.

moves = Hamleler
listed-move = { $game_pairs ->
    [yes] { $sown }
   *[no] Kuyu { $sown }
}
listed-move-spoken = { $number }. hamleye bak: { $name }, { the-move }
listed-secret = ?
listed-secret-spoken = { $number }. hamle, { $name }, gizli seçim
listed-capture = { $seeds } aldı
listed-extra-move = ek hamle
looking-at-move = { $number }. hamleye bakıyorsun
looking-at-start = Başlangıca bakıyorsun
back-to-match = Maça dön

## Lessons and puzzles

not-quite = Olmadı
try-again = Yine dene
next-exercise = Sonraki
entry-done = { $entry }, tamamlandı
lessons = Dersler
which-lesson = Ders { $number }/{ $lessons }
lesson-is-done = Ders bitti
puzzles = Bulmacalar
which-puzzle = { $grade } bulmaca { $number }/{ $puzzles }
checking-move = Hamlene bakılıyor
puzzle-is-solved = { $first_try ->
    [yes] İlk denemede çözdün ★
   *[no] Çözdün
}
puzzle-for-you = Sana göre bulmaca
puzzle-grade = Zorluk
puzzle-theme = Konu
all-grades = Tümü
all-themes = Tümü
puzzle-entry-spoken = { $grade } bulmaca { $number }{ $solved ->
    [first] , ilk denemede çözüldü
    [helped] , yardımla çözüldü
   *[no] {""}
}

## The daily puzzle

todays-puzzle = Günün bulmacası
puzzle-of-date = Bulmaca: { $date }
streak = Seri: { $days } gün
daily-result = Mankala: günün bulmacası, { $game }, { $date }. { $first_try ->
    [yes] İlk denemede çözüldü ★
   *[no] Yardımla çözüldü ✓
} { $streak }. { $site }
result-copied = Sonuç kopyalandı.
