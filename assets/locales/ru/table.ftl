### What any match shows, and the words that many pages share.

## Buttons

back = Назад
cancel = Отмена
done = Готово
leave = Выйти
open = Открыть
start = Начать
continue = Продолжить
dismiss = ОК
undo = Отменить
redo = Вернуть
skip = Промотать
restart = Заново
move-now = Ходи!
move-now-spoken = Ходи сейчас, без доказательства

## Long lists

previous-page = Назад
next-page = Дальше
which-page = Стр. { $page } из { $pages }
numbered-entry = { $number }. { $entry }

## For screen readers

toolbar-group = Партия
tabs-group = Разделы
name-and-score = { $name } { $score }
proof-is-slow = Доказательство затянулось. «Ходи!» сыграет лучший из найденных ходов.

## Above the board

which-round = Раунд { $round } из { $rounds }
seeds-a-pit = { counted-seeds }
sows = { $sows ->
    [one] { $sows } ход
    [few] { $sows } хода
    [many] { $sows } ходов
   *[other] { $sows } хода
}
is-thinking = { $name } думает
unproven-move = Не доказано. { $line }
record-comment = «{ $comment }»

## On the board

in-hand = В руке { $seeds }
in-named-hand = { $name }: { $seeds }

## Around a secret choice, between two people at one device

look-away = { $name }, пока не смотрите.
hand-over = { $name }: выбор сделан
hand-over-note = Теперь смотрит и выбирает { $name }.

## The scoreboard

scoreboard = Табло
scoreboard-round = Раунд
scoreboard-cell = { $seeds }{ $won ->
    [yes] {" "}★
   *[no] {""}
}{ $burnt ->
    [0] {""}
   *[other] {" "}({ $burnt } сгор.)
}
scoreboard-note = Камни в { stores-prepositional } в конце раунда. ★ — победа в нём. Сгоревшая лунка закрыта на следующий раунд.

## Over the board, for a moment

moment-extra-move = { $in_a_row ->
    [1] Ещё ход!
   *[other] Ещё ход ×{ $in_a_row }
}
moment-capture = +{ $seeds }
moment-settled = Больше половины!
moment-together = Вместе!
moment-hand-stopped = Стоп
moment-tuzdik = Туздык!
