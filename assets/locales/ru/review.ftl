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
previous-move = Предыдущий ход
next-move = Следующий ход
return = К партии
return-spoken = Вернуться к ходам партии
try-again-spoken = Сыграть этот ход ещё раз
next-mistake-spoken = Следующая ошибка в виде задачи
before-move = Перед ходом { $number }
variation = ({ $number }. { $line })
variation-spoken = Вариант на ходу { $number }: { $line }
review-start = Начало
played-pit = { $yours ->
    [yes] Ваш ход: { bare-move }
   *[no] { $name }: { bare-move }
}
exploring-title = А если иначе?
showing-punishment = Что допустил ход { $number }
showing-instead = Ход { $number }: { bare-move }
next-mistake = Другая ошибка
listed-inaccuracy = ?! −{ $seeds }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph

graph = График
graph-valuing = Смотрим ходы: { $valued } из { $total }
graph-deepening = Смотрим глубже
graph-finished = Доказано { $proven } из { $total }
graph-spoken = График ожидаемого перевеса. { $progress }. Открывает список ходов

## The report

report = Отчёт
mistakes = Ошибки
all-moves = Все ходы
variations = Варианты
variations-note = Ходите в разборе из любой лунки. Каждый ваш вариант останется здесь и в скопированной или сохранённой записи.
accuracy-in-percent = Точность, в процентах
deciding-move = Решающий ход
other-mistakes = Другие ошибки
inaccuracies = Неточности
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
move-entry = { $number }. { $name }, { bare-move }: { $verdict }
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
retry-mistake = { The-move } теряет { cost-in-seeds }. Найдите ход лучше.
retry-any-move = Здесь сыграли { from-the-pit }. Пробуйте любой ход.
retry-seats = Вы — { $side }, соперник — { $level }.
retry-is-best = { $proven ->
    [yes] Да, { the-move } — лучш{ move-is }. Играйте или вернитесь к разбору.
   *[no] Да, { the-move }, похоже, лучш{ move-is }. Играйте или вернитесь к разбору.
}
retry-is-better = Лучше, но и { the-move } теряет { cost-in-seeds }. Отмените ход и ищите ещё.
retry-is-no-better = Не лучше: { the-move } теряет { cost-in-seeds }. Отмените ход.
retry-unvalued = Играйте или вернитесь к разбору.

## The buttons that step through the match

step-back = Назад
step-forward = Вперёд

## The summary

summary-at-work = Разбираем партию
summary-wait = График заполняется ход за ходом.
summary-accuracy = Ваша точность: { $accuracy }%
summary-best-move = Ваш лучший ход — { $number }-й, { from-the-pit }.
summary-turning-point = Перелом наступил на ходу { $number }.
summary-slip = На ход { $number } стоит взглянуть ещё раз.
summary-no-slip = Явных промахов не было.
accuracy = Точность
name-and-accuracy = { $name } { $accuracy }%

## A card's buttons

review-begin = Начать
review-next = Дальше
review-next-spoken = Следующий момент
review-finish = Закончить
show-me = Показать { show-the-move }
why-it-fails = Чем плох{ move-did } { the-move }
