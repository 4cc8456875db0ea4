### The Learn page, the lists of lessons and puzzles, and the medals.

## The Learn page

start-lesson = Mulai pelajaran
analyse-note = Coba posisi apa pun
previous-game = Permainan sebelumnya: { $game }
next-game = Permainan berikutnya: { $game }

## Lessons

pick-a-first-pit = Pilih satu { pit }.
teach-me = Ajari aku
lessons-done = { $done } dari { $lessons } selesai
next-lesson = Pelajaran berikutnya
course-is-done = Semua selesai
play-a-match = Main satu laga

## Puzzles

puzzles-done = { $done } dari { $puzzles } terpecahkan
puzzle-marks = Bintang menandai teka-teki yang terpecahkan sekali coba.
puzzle-filter = Tingkat dan tema
all-puzzles = Semua teka-teki
skip-puzzle = Lewati
daily-is-solved = Berhasil. Ada yang baru pukul 07.00 WIB.

## Medals and results

medals-won = Medali: { $won } dari { $levels }
level-and-medal = { $level }{ $is_won ->
    [yes] , medali diraih
   *[no] {""}
}
wins-of = Menang { $wins }/{ $matches }
record = Menang { $wins }, seri { $draws }, kalah { $losses }
how-to-win-a-medal = Medali pertamamu menanti. Kalahkan level mana pun dalam satu laga penuh untuk meraihnya.
recent-matches = Laga terbaru
match-won = Menang
match-drawn = Seri
match-lost = Kalah
own-score-first = { $own }–{ $theirs }
with-help = dengan bantuan
