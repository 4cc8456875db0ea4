### Taking a match out of the game, and bringing one in.

share = Обмен
copy-link = Копировать ссылку
copy-position = Копировать позицию
copy-record = Копировать запись
save-record = Сохранить запись…
link-note = Она откроет партию на этом ходу.
paste = Вставить
open-a-file = Открыть файл…
open-note = Ссылка, приглашение, запись, позиция или файл правил. Файл можно просто перетащить в игру.

## The clipboard

link-copied = Ссылка скопирована.
paste-this = Вставьте это сообщение в игру «Манкала», чтобы открыть партию:
copied-to-paste = Скопировано. Игра не знает сайта для ссылок, поэтому другу нужно вставить текст в свою игру.
position-copied = Позиция скопирована.
record-copied = Запись скопирована.
not-copied = Не скопировано: { $cause }
clipboard-is-empty = В буфере обмена нет текста.

## Files

file-kinds = Записи, правила и резервные копии
file-saved = Сохранено: { $name }.
file-not-saved = Файл { $name } не сохранён: { $cause }
file-not-opened = Файл { $name } не открыт: { $cause }
file-is-too-large = Файл { $name } не открыт: он больше { $most_mib } МиБ
file-is-unreadable = Файл { $name } не открыт: он не читается
no-file-to-open = Файл не выбран, поэтому ничего не открыто.
no-file-to-save = Файл не выбран, поэтому ничего не сохранено.
no-dialog-advice = Если окно не появилось, установите Zenity или XDG Desktop Portal.

## What was opened

text-is-too-large = Игра не открывает ничего больше { $most_mib } МиБ.
nothing-to-open = Здесь нечего открывать.
link-not-opened = Ссылка не открыта: { $cause }
rules-not-opened = Файл правил не открыт: { $cause }
record-not-opened = Запись не открыта: { $cause }
opened-with-warning = Внимание: { $cause }
position-not-opened = Позиция не открыта: { $cause }
position-is-ambiguous = Позиция не открыта: неясно, это { $games }. Начните нужную игру и вставьте снова.
recorded-win = Победа: { $name }
recorded-draw = Ничья
game-entry = { $number }. { $south } — { $north }
game-not-opened = Партия { $number } не открывается: { $cause }

## The page's address

address-ignored = Настройки из адреса не применены: { $cause }
parameter-has-bad-value = { $name } не может быть «{ $value }»
parameter-is-out-of-place = параметр { $name } указан дважды или не сочетается с другими
parameter-cannot-be-human = { $name } не может быть human при watch, где за обе стороны играет бот
