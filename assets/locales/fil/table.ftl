### What any match shows, and the words that many pages share.

## Buttons

back = Bumalik
cancel = Kanselahin
done = Tapos
leave = Umalis
open = Buksan
start = Simulan
continue = Ituloy
dismiss = OK
undo = Bawiin
redo = Ibalik
skip = Laktawan
restart = Ulitin
move-now = Tira na
move-now-spoken = Tira na, kahit hindi pa tiyak

## Long lists

previous-page = Nauna
next-page = Susunod
which-page = Pahina { $page } ng { $pages }
numbered-entry = { $number }. { $entry }

## For screen readers

toolbar-group = Laban
tabs-group = Mga paksa
name-and-score = { $name } { $score }
proof-is-slow = Matagal ang pagtiyak. Lalaruin ng “Tira na” ang tantiya sa ngayon.

## Above the board

which-round = Round { $round } ng { $rounds }
seeds-a-pit = { counted-seeds }
sows = { $sows } tira
is-thinking = { $name }: nag-iisip
unproven-move = Hindi tiyak: { $line }
record-comment = “{ $comment }”

## On the board

in-hand = Hawak: { $seeds }
in-named-hand = { $name }: { $seeds }

## Around a secret choice, between two people at one device

look-away = { $name }, huwag munang tumingin.
hand-over = { $name }: nakapili na
hand-over-note = { $name }, tumingin ka na at pumili.

## The scoreboard

scoreboard = Iskor
scoreboard-round = Round
scoreboard-cell = { $seeds }{ $won ->
    [yes] {" "}★
   *[no] {""}
}{ $burnt ->
    [0] {""}
   *[other] {" "}({ $burnt } sunog)
}
scoreboard-note = Sigay sa bawat { store } pagkatapos ng round. ★ ang nanalo. Sarado sa susunod na round ang sunog na { pit }.

## Over the board, for a moment

moment-extra-move = { $in_a_row ->
    [1] Tira ulit!
   *[other] Tira ulit ×{ $in_a_row }
}
moment-capture = +{ $seeds }
moment-settled = Lampas kalahati!
moment-together = Sabay!
moment-hand-stopped = Patay
moment-tuzdik = Tuzdik!
