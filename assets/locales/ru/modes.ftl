### Playing, watching, lessons and puzzles.

## Playing

play-first-words = Выберите лунку. Побеждает тот, кто соберёт больше камней.
hint = Подсказка
hint-looking = Ищем лучший ход…
hint-try = Совет: лунка { $number }

## When a match has ended

rematch = Реванш
series = Серия: { $scores }{ $drawn ->
    [0] {""}
   *[other] , ничьих { $drawn }
}
series-short = Серия { $won }:{ $lost }

## Before a match is left

ask-restart = Начать заново?
ask-restart-text = Сделанные ходы пропадут.
ask-new-match = Начать новую партию?
match-will-wait = Текущая партия подождёт в меню, в разделе «Отложенные партии».
ask-open = Открыть эту партию?
ask-open-text = Это { $game }, в партии { sows }. { match-will-wait }

## Changing the players

players = Игроки
person = Человек
take-over = Человек
depth = Глубина
depth-spoken = { $name }: расчёт на { $depth ->
    [one] { $depth } ход
    [few] { $depth } хода
    [many] { $depth } ходов
   *[other] { $depth } хода
} вперёд
both-play-here = Играть здесь вдвоём
players-note = Партия продолжится с этого места.

## The list of moves

moves = Ходы
listed-move = { $game_pairs ->
    [yes] { $sown }
   *[no] Лунка { $sown }
}
listed-move-spoken = Посмотреть ход { $number }: { $name }, { bare-move }
listed-secret = ?
listed-secret-spoken = Ход { $number }, { $name }, тайный выбор
listed-capture = берёт { $seeds }
listed-extra-move = ещё ход
looking-at-move = Просмотр хода { $number }
looking-at-start = Просмотр начала партии
back-to-match = Вернуться к партии

## Lessons and puzzles

not-quite = Не совсем
try-again = Ещё раз
next-exercise = Дальше
entry-done = { $entry }, пройден
lessons = Уроки
which-lesson = Урок { $number } из { $lessons }
lesson-is-done = Урок пройден
puzzles = Задачи
which-puzzle = { $grade } задача { $number } из { $puzzles }
checking-move = Проверяем ваш ход
puzzle-is-solved = { $first_try ->
    [yes] Решено с первой попытки ★
   *[no] Решено
}
puzzle-for-you = Задача для вас
puzzle-grade = Сложность
puzzle-theme = Тема
all-grades = Все
all-themes = Любая
puzzle-entry-spoken = { $grade } задача { $number }{ $solved ->
    [first] , решена с первой попытки
    [helped] , решена с помощью
   *[no] {""}
}

## The daily puzzle

todays-puzzle = Задача дня
puzzle-of-date = Задача на { $date }
streak = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
} подряд
daily-result = Манкала: задача дня, { $game }, { $date }. { $first_try ->
    [yes] Решена с первой попытки ★
   *[no] Решена с помощью ✓
} { $streak }. { $site }
result-copied = Итог скопирован.
