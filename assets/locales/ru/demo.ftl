### The computer playing itself, and what it weighs.

pause = Пауза
unpause = Пуск
paused = Пауза
step = Шаг
speed-factor = { $speed }×
speed-spoken = Скорость { $speed }×
demo-tally = Юг { $south }:{ $north } Север
demo-draws = { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
    [many] { $draws } ничьих
   *[other] { $draws } ничьи
}
demo-so-far = Счёт: Юг { $south }, Север { $north }, ничьих { $draws }.

## Before each move

explain = Пояснить
hide-explanation = Скрыть
hide-explanation-spoken = Скрыть пояснение
search-at-depth = { $name } · глубина { $depth } · позиций: { $positions }
search-has-proof = { $name } · доказано · позиций: { $positions }
demo-expects = Прогноз: { $line }
bound-means = ≤ значит «не лучше, чем»
unweighed-means = ? — без оценки
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = не лучше, чем { $value }
spoken-not-weighed = без оценки

## The graph

demo-graph = Перевес в { stores-prepositional }
demo-graph-spoken = График перевеса в { stores-prepositional }. Возвращает к первому ходу

## The search tree

tree = Дерево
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
