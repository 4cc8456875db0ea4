### The analysis board.

analyse = Анализ
analysis = Анализ
analysis-first-words = Ходите за обе стороны. У каждой лунки видна оценка хода.

engine = Движок
engine-depth = Глубина { $depth }
engine-exact = Точно
engine-line-spoken = Сыграть вариант { $moves }, { $worth }

analysis-more = Ещё
recent-analyses = Недавние анализы
promote = Сделать главной линией
prune = Удалить с этого хода
prune-note = Этот ход и всё после него будут удалены вместе с вариантами.
variation-move-spoken = В варианте, посмотреть ход { $number }: { $name }, { bare-move }
analysis-is-full = В анализе нет места для этого хода: { $cause }
move-number = { $number }.
move-number-resumed = { $number }...

## Setting a position up

set-up = Правка
setting-up = Расстановка
add-seeds = Класть
remove-seeds = Убрать
press-to-add = Нажмите на лунку или { store }: +1 камень.
press-to-remove = { $rounds ->
    [yes] Нажмите на лунку или { store }: −1 камень. Ещё нажатие на последнюю лунку — и она сгорит.
   *[no] Нажмите на лунку или { store }: −1 камень.
}
press-to-make-tuzdik = Нажмите на лунку или { store }: −1 камень. Нажмите на пустую лунку — она станет туздыком.
seeds-on-board = { counted-seeds }
side-to-move = Ходит { $name }
impossible-position = Невозможная позиция
position-is-impossible = Играть нельзя: { $cause }
board-is-full = Доска вмещает только { counted-seeds }.
board = Доска
who-moves = Чей ход
clear-board = Очистить доску
another-game = Другая игра
opening-position = Начальная позиция

## Playing from it

play-from-here = Играть отсюда
play-from-here-note = Ваша сторона — { $side }, ход ваш. Выберите соперника.
