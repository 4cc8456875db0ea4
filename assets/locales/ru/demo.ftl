### The computer playing itself, and what it weighs.

pause = Пауза
unpause = Пуск
paused = Пауза
step = Шаг
speed-factor = { $speed }×
speed-spoken = Скорость { $speed }×
demo-tally = { $first } { $south }:{ $north } { $second }
demo-draws = { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
    [many] { $draws } ничьих
   *[other] { $draws } ничьи
}
demo-so-far = Счёт по партиям: { $tally }
demo-wins-spoken = { $name }, выиграно партий: { $wins }

## Before each move

show-thinking = Показать расчёт
hide-thinking = Скрыть расчёт
search-at-depth = На глубине { $depth } просмотрено позиций: { $positions }.
search-has-proof = Есть доказательство. Просмотрено позиций: { $positions }.
demo-expects = Ожидается { $line }.
bound-means = «≤» значит «не лучше, чем».
unweighed-means = Ходы со знаком «?» не оценивались.
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = не лучше, чем { $value }
spoken-not-weighed = без оценки

## The graph

demo-graph = Перевес в { stores-prepositional }
demo-graph-spoken = График перевеса в { stores-prepositional }. Возвращает к первому ходу

## The search tree

search-tree = Дерево поиска
tree-depth = На { counted-moves }
tree-note = Числа — перевес в { stores-prepositional }, который получит сторона «{ $name }». Лучшее идёт к корню по золотой линии. Ветвь отсекают, если она уже не изменит выбор перед ней.
tree-counts = Проверено ходов: { $tried }, отсечено: { $cut }
tree-level = { $name }: { $highest ->
    [yes] выбор максимума
   *[no] выбор минимума
}
tree-value = { $outcome }{ $is_best ->
    [yes] {" "}★
   *[no] {""}
}
branch-is-cut = отсеч.
tree-branch = { $cut ->
    [0] Лунка { $number }
   *[other] { $number }: { $cut } отсеч.
}
tree-branch-spoken = Ход { $level }, { $name }, { $branch }: { $outcome }{ $is_best ->
    [yes] , лучший
   *[no] {""}
}

show-lead = { $who ->
    [you] Вы впереди на { $seeds }.
   *[other] { $who_name } впереди на { $seeds }.
}
show-level = Счёт равный.
show-new-lead = { $who ->
    [you] Вы выходите вперёд на { $seeds }.
   *[other] { $who_name } выходит вперёд на { $seeds }.
}
show-comeback = { $who ->
    [you] Вы отыгрываете отставание в { counted-seeds }!
   *[other] { $who_name } отыгрывает отставание в { counted-seeds }!
}
show-majority = { $who ->
    [you] Вы набираете больше половины камней!
   *[other] { $who_name } набирает больше половины камней!
}
show-capture = { $who ->
    [you] Вы берёте { counted-seeds }!
   *[other] { $who_name } берёт { counted-seeds }!
}
show-chain = { $who ->
    [you] Вы делаете { highlight-counted-moves } подряд!
   *[other] { $who_name } делает { highlight-counted-moves } подряд!
}
show-relays = { $who ->
    [you] У вас { highlight-counted-relays } за один ход!
   *[other] { $who_name }: { highlight-counted-relays } за один ход!
}
show-tuzdik = { $who ->
    [you] Вы получаете туздык!
   *[other] { $who_name } получает туздык!
}

watch-again = Посмотреть снова
playback-progress = Ход { $shown } из { $moves }
playback-ends = На этом запись кончается.

plays-here = Человек за этим устройством

plays-as-program = Программа
program-evaluation = Её оценка: { $value }
program-has-stopped = { $name } не работает
program-ended = Программа { $name } завершилась, не сделав хода.
program-is-late = Программа { $name } не ответила вовремя.
program-played-illegally = Программа { $name } сыграла «{ $word }», а такого хода нет.
program-failed = Программа { $name } дала сбой.
program-see-terminal = Подробности — в терминале.
program-is-absent = Программа { $name } сейчас не запущена. Отдайте её сторону другому игроку в меню.
