### The Learn page, the lists of lessons and puzzles, and the medals.

## The Learn page

start-lesson = Начать урок
analyse-note = Разберите любую позицию
previous-game = Предыдущая игра: { $game }
next-game = Следующая игра: { $game }

## Lessons

pick-a-first-pit = Выберите лунку.
teach-me = Урок 1
lessons-done = Пройдено { $done } из { $lessons }
next-lesson = Следующий урок
course-is-done = Курс пройден
play-a-match = Сыграть партию

## Puzzles

puzzles-done = Решено { $done } из { $puzzles }
puzzle-marks = Звезда отмечает задачу, решённую с первой попытки.
puzzle-filter = Сложность и тема
all-puzzles = Все задачи
skip-puzzle = Пропустить
daily-is-solved = Решена. Новая будет в полночь по UTC.

## Medals and results

medals-won = Медали: { $won } из { $levels }
level-and-medal = { $level }{ $is_won ->
    [yes] , медаль получена
   *[no] {""}
}
wins-of = Побед: { $wins }/{ $matches }
record = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
how-to-win-a-medal = Первая медаль ждёт вас. Обыграйте любой уровень в полной партии.
recent-matches = Последние партии
match-won = Победа
match-drawn = Ничья
match-lost = Проигрыш
own-score-first = { $own }:{ $theirs }
with-help = с помощью
