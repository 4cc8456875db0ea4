### Turns, moves and results.

## The line above the board while it is at rest

turn-begins = { $who ->
    [you] Ваш ход
   *[other] Ходит { $who_name }
}
turn-goes-on = { $who ->
    [you] Снова ваш ход
   *[other] { $who_name } ходит снова
}
turn-in-secret = { $who ->
    [you] Выберите втайне
   *[other] { $who_name } выбирает втайне
}
turn-proving = { $who_name } доказывает ход: { $percent }%

## The same line while seeds move

sowing-picks = { $who ->
    [you] Вы выбираете лунку { $number }
   *[other] { $who_name } выбирает лунку { $number }
}
sowing-sows = { $who ->
    [you] Вы сеете из лунки { $number }
   *[other] { $who_name } сеет из лунки { $number }
}
sowing-relays = { $who ->
    [you] Вы сеете дальше
   *[other] { $who_name } сеет дальше
}
sowing-captures = { $who ->
    [you] Вы берёте камни
   *[other] { $who_name } берёт камни
}
sowing-tuzdik = { $who ->
    [you] Вы берёте туздык
   *[other] { $who_name } берёт туздык
}
sowing-no-tuzdik = Три, но не туздык
sowing-tribute = { $who ->
    [you] Ваш туздык берёт камень
   *[other] { $who_name } берёт камень туздыком
}
sowing-goes-out = { $who ->
    [you] Вы берёте остаток
   *[other] { $who_name } берёт остаток
}
sowing-stops = { $who ->
    [you] Ваш посев окончен
   *[other] { $who_name }: посев окончен
}
sowing-alone = { $who ->
    [you] Сеете только вы
   *[other] Сеет только { $who_name }
}
sowing-together = Оба сеют разом
sowing-sweeps = Сбор последних камней
sowing-refills = Заполнение лунок

## The last move in small print, under a name

brief-sowed = { $relays ->
    [0] Ход из лунки { $number }.
   *[other] Ход из лунки { $number }, { preview-relays }.
}
brief-store = Из лунки { $number } — прямо в { store }.
brief-captured = Захват: { counted-seeds }.
brief-nothing-opposite = Напротив было пусто.
brief-grand-slam = Большой шлем ничего не берёт.
brief-turn-limit = Лимит ходов исчерпан.
brief-went-out = Ряд пуст: ещё { counted-seeds }.
brief-tuzdik = Лунка { $number } стала туздыком.
brief-second-tuzdik = Туздык может быть только один.
brief-tuzdik-in-last-pit = Последняя лунка — не туздык.
brief-tuzdik-of-same-number = Этот номер у другого туздыка.
brief-chosen = Выбор сделан.
brief-waits = Пауза, в руке { counted-seeds }.
brief-unproven = Ход сделан без доказательства.

## The line that tells of the last move

move-played = { $relays ->
    [0] { $who_name }: лунка { $number }. { $outcome }
   *[other] { $who_name }: лунка { $number }, { preview-relays }. { $outcome }
}
move-chosen = { $who ->
    [you] Ваш выбор сделан
   *[other] { $who_name }: выбор сделан
}
move-tribute = { $who ->
    [you] Ваш туздык принёс { $seeds }
   *[other] { $who_name }: туздык принёс { $seeds }
}
move-equal-tributes = Туздыки дали по { $seeds }
move-went-out = { $who ->
    [you] Вы вышли и забрали { $seeds }
   *[other] { $who_name } выходит и берёт { $seeds }
}
outcome-ends-round = { $outcome }, конец раунда{ "\u00A0" }{ $round }
outcome-twos-and-threes = В чужом ряду стало 2 или 3: взято { $sum }
outcome-facing = Посев окончен в пустой лунке, взято { $seeds } + 1
outcome-lone-seed = Посев окончен в пустой лунке, взят один камень
outcome-even = Вышло чётное число: взято { $seeds }
outcome-tuzdik = Стало 3: лунка { $number } — туздык
outcome-second-tuzdik = Стало 3, но туздык уже есть
outcome-tuzdik-in-last-pit = Стало 3, но последняя лунка — не туздык
outcome-tuzdik-of-same-number = Стало 3, но этот номер у другого туздыка
outcome-captured = Взято { $seeds }
outcome-nothing-opposite = Посев окончен в пустой лунке, но напротив пусто
outcome-grand-slam = Это большой шлем, а он ничего не берёт
outcome-turn-limit = Посев окончен в { store-prepositional }, но лимит ходов исчерпан
outcome-store = Посев окончен в { store-prepositional }
outcome-pit = { $owner ->
    [you] Посев окончен в вашей лунке { $number }
   *[other] { $own_row ->
        [yes] Посев окончен в своей лунке { $number }
       *[no] Посев окончен в лунке { $number } ({ $owner_name })
    }
}
outcome-empty-pit = { $owner ->
    [you] Посев окончен в вашей пустой лунке { $number }
   *[other] { $own_row ->
        [yes] Посев окончен в своей пустой лунке { $number }
       *[no] Посев окончен в пустой лунке { $number } ({ $owner_name })
    }
}

## The same line when two hands sowed at once: one sentence for each

hand-sowed = { $lifted ->
    [yes] { $who_name }: лунка { $number }
   *[no] { $who_name }: посев дальше
}
hand-waits = { hand-sowed }, пауза, в руке { counted-seeds }
hand-moves-again = { hand-sowed }, ещё ход
hand-captured = { hand-sowed }, взято { $seeds }
hand-turn-limit = { hand-sowed }, лимит ходов исчерпан
hand-stopped = { hand-sowed }, остановка

## Why a pit cannot be played

illegal-out-of-turn = { $owner ->
    [you] Это ваш ряд, а сейчас ходит { $mover_name }
   *[other] { $mover ->
        [you] Здесь играет { $owner_name }. Ваш ряд — другой
       *[other] Здесь играет { $owner_name }, а сейчас ходит { $mover_name }
    }
}
illegal-empty = Лунка { $number } пуста. Выберите другую
illegal-burnt = Лунка { $number } сгорела на этот раунд
illegal-tuzdik = { $owner ->
    [you] Лунка { $number } — ваш туздык. Выберите другую
   *[other] Лунка { $number } — туздык ({ $owner_name }). Выберите другую
}
illegal-must-feed = Нужно накормить пустой ряд, а лунка { $number } не достаёт
illegal-match-over = Партия окончена
illegal-no-such-pit = В ряду всего { $count ->
    [one] { $count } лунка
    [few] { $count } лунки
    [many] { $count } лунок
   *[other] { $count } лунки
}

## What a move would do, on a small label on the board

preview-relays = { $relays ->
    [one] { $relays } эстафета
    [few] { $relays } эстафеты
    [many] { $relays } эстафет
   *[other] { $relays } эстафеты
}
preview-extra-move = Ещё ход
preview-turn-limit = { $spoken ->
    [yes] лимит ходов: повторного хода не будет
   *[no] Лимит: ход перейдёт
}
preview-grand-slam = { $spoken ->
    [yes] большой шлем: захвата нет
   *[no] Большой шлем: захвата нет
}
preview-captures = { $spoken ->
    [yes] берёт { $seeds }
   *[no] Берёт { $seeds }
}
preview-tuzdik = { $spoken ->
    [yes] даёт туздык
   *[no] Даёт туздык
}
preview-no-tuzdik = { $spoken ->
    [yes] станет 3, но без туздыка
   *[no] Не туздык
}
preview-own-tribute = { $spoken ->
    [yes] ваш туздык заберёт { $seeds }
   *[no] Вам +{ $seeds }
}
preview-their-tribute = { $spoken ->
    [yes] чужой туздык заберёт { $seeds }
   *[no] Отдаёт { $seeds }
}
preview-waits = { $spoken ->
    [yes] пауза, пока соперник выбирает снова, в руке { counted-seeds }
   *[no] Ждёт, в руке { $seeds }
}
preview-they-capture = { $spoken ->
    [yes] соперник берёт { $seeds }
   *[no] Сопернику +{ $seeds }
}
preview-goes-out = { $spoken ->
    [yes] вы выходите и берёте { $seeds }
   *[no] Выход: вам +{ $seeds }
}
preview-they-go-out = { $spoken ->
    [yes] соперник выходит и берёт { $seeds }
   *[no] Выход: сопернику +{ $seeds }
}
preview-ends-game = { $spoken ->
    [yes] конец игры
   *[no] Конец игры
}
preview-ends-round = { $spoken ->
    [yes] конец раунда
   *[no] Конец раунда
}

## Pits and stores for a screen reader

spoken-pit = Лунка { $number }, { counted-seeds }
spoken-burnt-pit = Лунка { $number }, сгорела
spoken-tuzdik = { $owner ->
    [you] Лунка { $number }, ваш туздык
   *[other] Лунка { $number }, туздык, владеет { $owner_name }
}
spoken-ends-in-store = ведёт в ваш { store }
spoken-ends-in-pit = { $own_row ->
    [yes] ведёт в вашу лунку { $number }
   *[no] ведёт в чужую лунку { $number }
}
spoken-reaches-pit = { $own_row ->
    [yes] достаёт до вашей лунки { $number }
   *[no] достаёт до чужой лунки { $number }
}
spoken-worth = { $proven ->
    [yes] оценка ровно { $margin }
   *[no] оценка примерно { $margin }
}
spoken-store = { $who ->
    [you] Ваш { store }, { counted-seeds }
   *[other] { $who_name }: { store }, { counted-seeds }
}

## Results

verdict-round-won = { $who ->
    [you] Раунд { $round } за вами
   *[other] { $who_name } берёт раунд { $round }
}
verdict-round-tied = Раунд { $round }: ничья
verdict-won = { $who ->
    [you] Вы победили
    [level] { $who_name } победил
    [computer] { $who_name } победил
   *[other] Победа: { $who_name }
}
verdict-drawn = Ничья
verdict-with-score = { $verdict }, { $own }:{ $other }

## Where a position is heading

outlook-proven-draw = { $rounds ->
    [yes] Точная игра: ничья в раунде
   *[no] Точная игра: ничья
}
outlook-proven-win = { $who ->
    [you] { $rounds ->
        [yes] При точной игре раунд за вами: +{ $margin }
       *[no] При точной игре у вас +{ $margin }
    }
   *[other] { $rounds ->
        [yes] При точной игре { $who_name } берёт раунд: +{ $margin }
       *[no] При точной игре { $who_name } победит: +{ $margin }
    }
}
outlook-even = Равная игра
outlook-likely-win = { $rounds ->
    [yes] Прогноз на раунд: { $who_name }, около +{ $margin }
   *[no] Прогноз: { $who_name }, около +{ $margin }
}

## Why a match ended

ended-row-empty = { $who ->
    [you] В вашем ряду нет камней.
   *[other] { $who_name } остаётся с пустым рядом.
}
ended-cannot-feed = { $who ->
    [you] Вам нечем накормить пустой ряд.
   *[other] { $who_name } не может накормить пустой ряд.
}
ended-majority = { $who ->
    [you] Вы собрали больше половины камней.
   *[other] { $who_name } набирает больше половины камней.
}
ended-repetition = { $times ->
    [2] Та же позиция возникла во второй раз.
    [3] Та же позиция возникла в третий раз.
   *[other] Позиция повторилась.
}
ended-sweep = Остаток ушёл в { store } хозяина ряда.
ended-going-out = { $who ->
    [you] Вы вышли раньше и забрали остаток с другого ряда.
   *[other] { $who_name } выходит раньше и забирает остаток с другого ряда.
}
ended-cannot-refill = { $who ->
    [you] Вам не хватило камней даже на одну лунку.
   *[other] { $who_name } не может заполнить даже одну лунку.
}
ended-last-round = Раунды кончились: побеждает тот, чей { store } полнее.
ended-other = Партия окончена.

## The card between two rounds

refill-done = Ряды заполнены заново.
refill-burnt = { $who ->
    [you] У вас
   *[other] { $who_name }:
} { counted-seeds } — хватит на { $filled ->
    [one] { $filled } лунку
    [few] { $filled } лунки
    [many] { $filled } лунок
   *[other] { $filled } лунки
}, а { $burnt ->
    [one] { $burnt } сгорает
    [few] { $burnt } сгорают
    [many] { $burnt } сгорают
   *[other] { $burnt } сгорают
} на этот раунд.
refill-none-burnt = Все лунки целы.
refill-opener = { $who ->
    [you] Раунд { $round } начинаете вы.
   *[other] Раунд { $round } начинает { $who_name }.
}
