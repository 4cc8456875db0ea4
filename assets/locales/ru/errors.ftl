### Why a record, a link, a position, a rules file or a parameter was refused.

## Sides

cause-south = Юг
cause-north = Север

## Moves

cause-move-unreadable = ход { $number }: { $cause }
cause-move-mismatch = ход { $number } записан как { $found }, а по правилам это { $expected }
cause-move-illegal = ход { $number } ({ $pit }) невозможен: { $cause }
cause-match-over = партия окончена
cause-no-such-pit = в ряду всего { $count ->
    [one] { $count } лунка
    [few] { $count } лунки
    [many] { $count } лунок
   *[other] { $count } лунки
}
cause-out-of-turn = сейчас ходит { $side }
cause-burnt = эта лунка сгорела
cause-empty = эта лунка пуста
cause-must-feed = у соперника нет камней, а этот ход его не кормит
cause-tuzdik = эта лунка — туздык соперника

## Positions

cause-field-count = полей в ней { $found }, а в позициях этой игры их { $expected }, например: { $example }
cause-field-not-seeds = в поле { $field } стоит { $found }, а нужно число камней
cause-field-not-side = в поле { $field } стоит { $found }, а нужно S или N
cause-field-not-round = в поле { $field } стоит { $found }, а нужен номер раунда, от 1
cause-too-many-seeds = камней в ней больше, чем { $most }
cause-all-burnt = партия уже окончена: у стороны «{ $side }» сгорели все лунки
cause-two-tuzdiks = в одном ряду больше одного туздыка
cause-tuzdik-in-last-pit = последняя лунка ряда не может быть туздыком
cause-tuzdiks-of-one-number = у двух туздыков не может быть один номер
cause-two-hands = позицию, где сеют сразу двое, ввести нельзя: укажите вместо неё ходы
cause-together-needs-opening = для общего старта нужна начальная позиция
cause-round-past-last = раунда { $round } нет: последний раунд — { $last }
cause-game-already-over = игра уже окончена: { $cause }
cause-round-already-over = раунд уже окончен: { $cause }
cause-repetition = эта позиция уже встречалась

## Rules files

cause-on-line = строка { $line }: { $cause }
cause-rules-too-large = файл правил больше 1 МиБ
cause-rules-start = файл правил начинается с `(` и поля, например: `(name: "Mine",`
cause-rules-trailing = после закрывающей `)` идёт текст
cause-rules-no-colon = после `{ $field }` ожидается `:`
cause-rules-no-field = после `{ $field }` ожидается поле или закрывающая `)`
cause-rules-no-comma = ожидается `,` или закрывающая `)` после поля `{ $field }`, значение которого — { $holds }
cause-rules-unknown-field = поля `{ $found }` нет, есть поля { $fields }
cause-rules-missing = не хватает поля `{ $field }`
cause-rules-twice = поле `{ $field }` указано дважды (строка { $line })
cause-rules-wrong-choice = в `{ $field }` нужно указать { $holds }, а не { $found } (строка { $line })
cause-rules-wrong-value = в `{ $field }` нужно указать { $holds } (строка { $line })
cause-rules-range = в `{ $field }` нужно число от { $least } до { $most }, а не { $found }
cause-rules-text-length = в `{ $field }` нужна одна строка длиной от 1 до { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символа
}
cause-rules-seed-total = с таким `{ $field }` камней на доске будет { $total }, а она вмещает от 1 до { $most }
cause-rules-not-rising = числа в `{ $field }` должны возрастать без повторов
cause-rules-relay-without-store = `{ $field }` требует `sow_own_store`: эстафета мимо амбара может длиться вечно
cause-rules-relay-with-skip = `{ $field }` не сочетается с `relay`, где у хода много начальных лунок
cause-rules-relay-with-twos = `{ $field }` не может быть `TwosAndThrees` при `relay`: эти камни поднимет эстафета
cause-rules-relay-with-feeding = `{ $field }` не сочетается с `relay`: эстафета может унести отданные камни
cause-rules-nothing-banked = `{ $field }` не может быть `Never` без `sow_own_store`: ни один камень не попадёт в амбар
cause-rules-endless = без `sow_own_store` нужно поле `{ $field }`: иначе камни могут ходить по кругу вечно
cause-rules-nothing-counted = `{ $field }` требует `repetition_ends`: иначе повторения не считаются
cause-rules-limit-without-store = `{ $field }` требует `sow_own_store`: без повторных ходов ограничивать нечего
cause-rules-feeding-too-late = `{ $field }` не сочетается с `ending: EitherRowEmpty`: игра кончится раньше кормления
cause-rules-majority-with-rounds = `{ $field }` не сочетается с `rounds`: в начале раунда в амбарах лежит остаток камней
cause-rules-feeding-going-out = `{ $field }` не сочетается с `ending: GoingOut`: игра кончится раньше кормления
cause-rules-relay-with-evens = `{ $field }` не может брать чётные лунки при `relay`: эти камни поднимет эстафета
cause-rules-tuzdik-without-evens = `{ $field }` требует `capture: Evens` или `capture: EvensAndFacing`
cause-rules-tuzdik-with-rounds = `{ $field }` не сочетается с `rounds`: каждый раунд все лунки заполняются заново
cause-rules-tuzdik-with-feeding = `{ $field }` не сочетается с `tuzdik`: туздык может забрать отданные камни
cause-rules-together-without-sungka = `{ $field }` требует `relay`, `rounds`, `capture: FacingOrAlone`, `ending: NoMove` и отсутствия `repetition_ends`

## What a field of a rules file holds

cause-holds-text = текст в двойных кавычках
cause-holds-switch = `true` или `false`
cause-holds-pits = целое число от 3 до 9
cause-holds-seeds = целое число, при котором на доске от 1 до 250 камней
cause-holds-seed-choices = список значений для `seeds`, например [3, 4]
cause-holds-capture = `Never`, `Facing`, `FacingOrAlone`, `TwosAndThrees`, `Evens` или `EvensAndFacing`
cause-holds-ending = `EitherRowEmpty`, `NoMove` или `GoingOut`
cause-holds-repetition-count = 2 или 3
cause-holds-rounds = целое число от 1 до 7
cause-holds-turn-limit = целое число от 2 до 4
cause-holds-style = `Carved`, `Boat`, `Folding`, `Winter`, `Tulip` или `Steppe`

## Records

cause-record-too-large = запись больше 1 МиБ
cause-file-too-large = файл больше 64 МиБ
cause-too-many-moves = ходов в записи больше, чем { $most }
cause-too-deep = глубина вложенных вариантов больше, чем { $most }
cause-record-empty = запись пуста: в ней нет ни тегов, ни ходов
cause-malformed-tag = тег записан неверно или не закрыт, образец: [South "Ana"]
cause-second-game = здесь начинается вторая партия, а ожидалась одна
cause-move-after-result = ход стоит после результата, который завершает партию
cause-other-result = результат записан как { $found }, а по правилам это { $expected }, он и сохранён
cause-variation-cut = { $cause }, поэтому остаток варианта сохранён как комментарий
cause-lost-letters = часть букв не удалось прочитать: файл не в кодировке UTF-8
cause-too-many-games = партий в файле больше, чем { $most }
cause-bad-tag = тег { $tag }: { $cause }
cause-not-a-switch = нужно yes или no, а не { $found }
cause-unclosed-comment = комментарий не закрыт скобкой `{ "}" }`
cause-unclosed-variation = вариант не закрыт скобкой `)`
cause-nothing-to-close = `{ $mark }` ничего не закрывает
cause-nothing-to-replace = перед вариантом нет хода, который он заменяет
cause-unknown-game = неизвестная игра { $found }, есть игры { $games }

## Links

cause-not-a-link = это не ссылка на партию: в ней нет части `#match=`
cause-link-too-large = ссылка больше 1 МиБ
cause-link-cut-short = ссылка обрезана: скопируйте адрес целиком
cause-link-damaged = ссылка повреждена или обрезана: скопируйте адрес целиком
cause-link-version = ссылка повреждена или создана более новой версией игры (формат { $version })
cause-link-unplayable = партию из ссылки нельзя сыграть: { $cause }

## Flags, and the page's parameters

cause-flag = --{ $flag }: { $cause }
cause-flag-unreadable = --game: не удаётся прочитать { $path }: { $reason }
cause-flag-rules = --game: { $path }: { $cause }
cause-flag-option = --{ $cause }

## Messages that start with an argument

cause-not-a-move = { $found } — не ход: лунки Юга — A, B, …, а Севера — a, b, …
cause-number-among-letters = { $found } стоит среди буквенных ходов: пишите все ходы либо буквами, либо номерами лунок
cause-not-a-pit-number = { $found } — не ход: лунки нумеруются с 1, а между ходами ставят только пробелы
cause-not-a-pair = { $found } — не ход: в этой записи ходы имеют вид 98, 76(10) или 68X
cause-stray-move-number = { $found } может быть и лункой, и номером хода: пишите ходы так: `1. 3 6 2. 2`
cause-not-a-number = { $found } не подходит: нужно небольшое целое число
cause-open-after-burnt = у стороны «{ $side }» открытая лунка идёт после сгоревшей
cause-row-empty = у стороны «{ $side }» пустой ряд
cause-cannot-feed = { $side } не может накормить { $other }
cause-majority = у стороны «{ $side }» больше половины камней
cause-option-not-offered = { $option } не применяется в игре { $game }
cause-option-clash = { $option } нельзя использовать вместе с --{ $other }
cause-option-values = { $option } в игре { $game } может быть { $others } или { $last }, но не { $found }
cause-option-value = { $option } в игре { $game } может быть только { $only }, но не { $found }

## Levels

cause-unknown-level = неизвестный уровень { $found }, в игре { $game } есть уровни { $levels }
