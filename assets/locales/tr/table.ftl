### What any match shows, and the words that many pages share.

## Buttons

back = Geri
cancel = İptal
done = Bitti
leave = Çık
open = Aç
start = Başla
continue = Devam
dismiss = Tamam
undo = Geri al
redo = Yinele
skip = Atla
restart = Baştan
move-now = Hemen oyna
move-now-spoken = Kanıtlamadan hemen oyna

## Long lists

previous-page = Önceki
next-page = Sonraki
which-page = Sayfa { $page }/{ $pages }
numbered-entry = { $number }. { $entry }

## For screen readers

toolbar-group = Maç
tabs-group = Konular
name-and-score = { $name } { $score }
proof-is-slow = Kanıt uzun sürüyor. Hemen oyna düğmesi en iyi tahmini oynatır.

## Above the board

which-round = Set { $round }/{ $rounds }
seeds-a-pit = { counted-seeds }
sows = { $sows } hamle
is-thinking = { $name } düşünüyor
unproven-move = Kanıtsız: { $line }
record-comment = “{ $comment }”

## On the board

in-hand = Elde { $seeds }
in-named-hand = { $name }: { $seeds }

## Around a secret choice, between two people at one device

look-away = { $name }, bir an başka yere bak.
hand-over = { $name } seçti
hand-over-note = { $name } artık bakıp seçebilir.

## The scoreboard

scoreboard = Skorlar
scoreboard-round = Set
scoreboard-cell = { $seeds }{ $won ->
    [yes] {" "}★
   *[no] {""}
}{ $burnt ->
    [0] {""}
   *[other] {" "}({ $burnt } yanık)
}
scoreboard-note = Set sonunda hazinelerdeki taşlar. ★ seti kazanandır. Yanık kuyu sonraki sette kapalıdır.

## Over the board, for a moment

moment-extra-move = { $in_a_row ->
    [1] Ek hamle!
   *[other] Ek hamle ×{ $in_a_row }
}
moment-capture = +{ $seeds }
moment-settled = Yarıdan fazla!
moment-together = Aynı anda!
moment-hand-stopped = Durdu
moment-tuzdik = Tuzdık!
