### Going over a match.

about-seeds = около { $seeds ->
    [one] { $seeds } камня
    [few] { $seeds } камней
    [many] { $seeds } камней
   *[other] { $seeds } камня
}
cost-in-seeds = { $proven ->
    [yes] { counted-seeds }
   *[no] { about-seeds }
}

## At the table

review = Разбор
review-first-words = Листайте ходы или пробуйте свои, выбрав лунку
which-move = Ход { $number } из { $last }
exploring-from = Вариант с хода { $number }
remark-on-move = { $name }: { $remark }
previous-move = Предыдущий ход
next-move = Следующий ход
return = К партии
return-spoken = Вернуться к ходам партии
try-again-spoken = Сыграть этот ход ещё раз
punishment = { $short ->
    [yes] Ответ
   *[no] Наказание
}
punishment-spoken = Показать наказание за ошибку
better-line = { $short ->
    [yes] Лучше
   *[no] Как лучше
}
better-line-spoken = Показать лучший вариант
next-mistake = { $short ->
    [yes] Дальше
   *[no] След. ошибка
}
next-mistake-spoken = Следующая ошибка в виде задачи
before-move = Перед ходом { $number }
showing-punishment = Что допустил ход { $number }
showing-better-line = Что упустил ход { $number }
variation = ({ $number }. { $line })
variation-spoken = Вариант на ходу { $number }: { $line }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph

graph = График
graph-valuing = Оценка: { $valued } из { $total }
graph-deepening = Уточняем: доказано { $proven } из { $total }
graph-finished = Доказано { $proven } из { $total }
name-and-accuracy = { $short ->
    [yes] { $name } { $accuracy }%
   *[no] { $name }: точность { $accuracy }%
}
graph-spoken = График ожидаемого перевеса. { $progress }. Открывает список ходов

## The report

report = Отчёт
mistakes = Ошибки
all-moves = Все ходы
variations = Варианты
variations-note = Ходите в разборе из любой лунки. Каждый ваш вариант останется здесь и в скопированной или сохранённой записи.
accuracy = Точность, в процентах
deciding-move = Решающий ход
other-mistakes = Другие ошибки
costliest-mistakes = Главные ошибки (всего { $mistakes })
no-mistakes = { $finished ->
    [yes] Ошибок нет.
   *[no] Пока ошибок нет.
}
review-at-work = Разбор ещё идёт, выводы могут измениться.
report-note = Потеря — это насколько ход ухудшает итоговый счёт по сравнению с лучшим. В скопированной или сохранённой записи эти выводы станут комментариями.
mistake-entry = Ход { $number }, { $name }. { $remark }
show = Показать
show-spoken = Показать ход { $number }
retry-spoken = Сыграть ход { $number } ещё раз
move-entry = { $number }. { $name }, лунка { $pit_number }: { $verdict }
move-is-best = { $proven ->
    [yes] лучшая
   *[no] похоже, лучшая
}
move-cost = теряет { cost-in-seeds }
move-is-unvalued = ещё без оценки

## Trying a move again

trying-again = Ход { $number } ещё раз
which-mistake = Ошибка { $number } из { $mistakes }
back-to-review = К разбору
retry-mistake = Лунка { $number } теряет { cost-in-seeds }. Найдите ход лучше.
retry-any-move = Здесь сыграли из лунки { $number }. Пробуйте любой ход.
retry-seats = Вы — { $side }, соперник — { $level }.
retry-is-best = { $proven ->
    [yes] Да, лунка { $number } — лучшая. Играйте или вернитесь к разбору.
   *[no] Да, лунка { $number }, похоже, лучшая. Играйте или вернитесь к разбору.
}
retry-is-better = Лучше, но и лунка { $number } теряет { cost-in-seeds }. Отмените ход и ищите ещё.
retry-is-no-better = Не лучше: лунка { $number } теряет { cost-in-seeds }. Отмените ход.
retry-unvalued = Играйте или вернитесь к разбору.

## The buttons that step through the match

step-back = Назад
step-forward = Вперёд
