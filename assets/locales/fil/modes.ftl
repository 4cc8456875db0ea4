### Playing, watching, lessons and puzzles.

## Playing

play-first-words = Pumili ng { pit }. Panalo ang mas maraming maipong sigay.
hint = Hint
hint-looking = Hinahanap ang pinakamainam…
hint-try = Subukan ang { pit } { $number }

## When a match has ended

rematch = Isa pa
series = Serye: { $scores }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } tabla
}
series-short = Serye { $won }–{ $lost }

## Before a match is left

ask-restart = Ulitin ang labang ito?
ask-restart-text = Mawawala ang mga tira nito.
ask-new-match = Bagong laban na ba?
match-will-wait = Maghihintay sa menu ang kasalukuyang laban, sa “Hindi pa tapos”.
ask-open = Buksan ang laban?
ask-open-text = { $game } ito, matapos ang { sows }. { match-will-wait }

## Changing the players

players = Manlalaro
person = Tao
take-over = Ako naman
depth = Lalim
depth-spoken = { $name }: tinitingnan ang susunod na { $depth } tira
both-play-here = Parehong dito maglaro
players-note = Tuloy ang laban kung nasaan ito.

## The list of moves. $number is a move's number, as a record has it.

moves = Mga tira
listed-move = { The-move }
listed-move-spoken = Tingnan ang tira { $number }: { $name }, { the-move }
listed-secret = ?
listed-secret-spoken = Tira { $number }, { $name }, lihim na pinili
listed-capture = kain { $seeds }
listed-extra-move = tira ulit
looking-at-move = Binabalikan ang tira { $number }
looking-at-start = Binabalikan ang simula
back-to-match = Bumalik sa laban

## Lessons and puzzles

not-quite = Hindi iyan
try-again = Subok ulit
next-exercise = Susunod
entry-done = { $entry }, tapos
lessons = Mga aralin
which-lesson = Aralin { $number } ng { $lessons }
lesson-is-done = Tapos na!
puzzles = Mga puzzle
which-puzzle = { $grade }: puzzle { $number } ng { $puzzles }
checking-move = Sinusuri ang tira mo
puzzle-is-solved = { $first_try ->
    [yes] Nalutas sa unang subok ★
   *[no] Nalutas
}
puzzle-for-you = Puzzle para sa iyo
puzzle-grade = Hirap
puzzle-theme = Tema
all-grades = Lahat
all-themes = Lahat
puzzle-entry-spoken = { $grade }: puzzle { $number }{ $solved ->
    [first] , nalutas sa unang subok
    [helped] , nalutas nang may tulong
   *[no] {""}
}

## The daily puzzle

todays-puzzle = Puzzle ngayon
puzzle-of-date = Puzzle ng { $date }
streak = Streak: { $days } araw
daily-result = Mancala: ang { $game } puzzle ng araw, { $date }. { $first_try ->
    [yes] Nalutas sa unang subok ★
   *[no] Nalutas nang may tulong ✓
} { $streak }. { $site }
result-copied = Nakopya: resulta.
