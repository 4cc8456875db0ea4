### The web page around the game.

page-title = Манкала
page-description = Калах, сунгка (конгкак, конгклак, дакон), овари, лавина, мангала и тогыз кумалак на деревянной доске с анимацией.

## For screen readers

page-board = Доска. Нажмите Tab, чтобы перейти к лункам и кнопкам.
page-moves = Ходы
page-picture = Резная деревянная доска со стеклянными камешками
page-download = Загрузка

## The cover that stands in for the board

page-loading = Загружаем доску…
page-restoring = Возвращаем доску…
page-try-again = Ещё раз
page-no-javascript = Игре нужен JavaScript.
page-no-webgl = Игре нужен WebGL2, а в этом браузере его нет или он выключен.
page-script-not-downloaded = Не удалось загрузить игру. Проверьте соединение и обновите страницу.
page-not-downloaded = Не удалось загрузить игру. Проверьте соединение и попробуйте ещё раз.
page-out-of-memory = Игре не хватает памяти. Закройте другие вкладки и попробуйте ещё раз.
page-not-compiled = Браузер не смог запустить игру. Попробуйте его обновить.
page-crashed = Что-то пошло не так, и игра остановилась. Сохранённые ходы не пропали.
page-graphics-failed = Графика перестала работать. Сохранённые ходы не пропали.

## Prompts, where the browser does not allow the clipboard

page-copy-from-here = Скопируйте отсюда:
page-paste-here = Вставьте ссылку, запись или позицию:
