### The Learn page, the lists of lessons and puzzles, and the medals.

## The Learn page

start-lesson = Derse başla
analyse-note = İstediğin konumu dene
previous-game = Önceki oyun: { $game }
next-game = Sonraki oyun: { $game }

## Lessons

pick-a-first-pit = Bir kuyu seç.
teach-me = Öğret
lessons-done = Tamamlanan: { $done }/{ $lessons }
next-lesson = Sonraki ders
course-is-done = Tüm dersler bitti
play-a-match = Maç yap

## Puzzles

puzzles-done = Çözülen: { $done }/{ $puzzles }
puzzle-marks = Yıldız, ilk denemede çözülen bulmacayı gösterir.
puzzle-filter = Zorluk ve konu
all-puzzles = Tüm bulmacalar
skip-puzzle = Atla
daily-is-solved = Çözdün. Yenisi UTC ile gece yarısı gelir.

## Medals and results

medals-won = Madalyalar: { $won }/{ $levels }
level-and-medal = { $level }{ $is_won ->
    [yes] , madalya kazanıldı
   *[no] {""}
}
wins-of = Galibiyet: { $wins }/{ $matches }
record = Galibiyet: { $wins }, beraberlik: { $draws }, yenilgi: { $losses }
how-to-win-a-medal = İlk madalyan seni bekliyor. Kazanmak için herhangi bir seviyeyi tam bir maçta yen.
recent-matches = Son maçlar
match-won = Galibiyet
match-drawn = Berabere
match-lost = Yenilgi
own-score-first = { $own }–{ $theirs }
with-help = yardımla
