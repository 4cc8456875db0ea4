### The menus.

## The home screen

title = Манкала
home = Главная
learn = Учиться
options = Параметры
friends = Друзья
friends-line = Рядом, онлайн или по ссылке
learn-line = Вас ждёт задача дня
learn-line-solved = Задача дня решена
watch-line = Компьютер играет сам с собой
level-number = Уровень { $number }
level-is-won = Эта медаль у вас есть.
option-opponent-starts = Начинает соперник
option-empty-capture = Пустой захват
option-play-out = Игра до конца
game-line-kalah = Закончите в своём калахе и ходите снова.
game-line-sungka = Сейте, пока не попадёте в пустую лунку.
game-line-oware = Доведите до двух или трёх и забирайте.
game-line-mangala = Делайте чёт и первым освободите свой ряд.
game-line-toguz = Берите чётные лунки и добудьте туздык.
game-line-bestemshe = Берите чётные лунки на малой доске.
game-line-avalanche = Один ход может обойти всю доску.
large-board = Большая доска
small-board = Малая доска
take-turns = По очереди
start-together = Общий старт
medals-spoken = Медали: { $won } из { $levels }

## Friends

play-here = Рядом
play-here-line = По очереди на этом устройстве.
play-here-title = Игра вдвоём
play-live = Онлайн
play-live-line = Позовите друга сыграть по сети.
play-live-title = Игра онлайн
by-link-line = Отправляйте ссылку после каждого хода.
players-name = Имя игрока { $number }
face-to-face = Лицом к лицу
face-to-face-note = Для планшета или телефона на столе: надписи повёрнуты к каждому из игроков.

## The main menu

menu = Меню
resume = К игре
quit = Выйти
how-to-play = Как играть
how-to-play-game = { $game }: как играть
share-and-open = Обмен партиями

## A new match

new-match = Новая партия
game = Игра
opponent = Соперник
friend = Друг
who-starts = Начинает
layout = Расклад
layout-usual = Обычный
layout-random = Случайный
layout-fair = Равный
layout-random-note = В каждой лунке от 1 до 5 камней, одинаково у обеих сторон.
layout-fair-note = Несколько камней переложено. Доказано, что при лучшей игре будет ничья.
layout-is-random = Случайный расклад
layout-is-fair = Равный расклад
how-many-seeds = Камни
start-together-note = Вы оба выбираете втайне, а потом сеете одновременно.
house-rules = Особые правила
empty-capture = Захват, даже если напротив пусто
play-out = Доигрывать до конца
turn-limit = Лимит ходов
no-turn-limit = Нет
turn-limit-note = Сколько ходов можно сделать подряд.
turn-limit-is-on = Уровень «{ $level }» может забрать всё до вашего хода, поэтому лимит — { counted-moves } подряд.
rounds = Раунды
read-the-rules = Правила
watch = Смотреть
play = Играть

## Unfinished matches

unfinished = Отложенные партии
game-after-sows = { $game }, { sows }
game-in-round = { $game }, раунд { $round } из { $rounds }
rounds-won = По раундам: { $scores }
delete = Удалить
delete-spoken = Удалить: { $entry }
ask-delete = Удалить эту партию?

## The history

history = История
history-is-being-read = Читаем историю…
history-is-empty = Здесь хранятся сыгранные партии: их можно разобрать.
tally-won = Выигр.
tally-drawn = Ничьи
tally-lost = Проигр.
result-won = Победа { $own }:{ $theirs } ({ $level })
result-won-with-aids = Победа { $own }:{ $theirs } ({ $level }), помощь: { $aids }
result-drawn = Ничья { $own }:{ $theirs } ({ $level })
result-lost = Проигрыш { $own }:{ $theirs } ({ $level })
aid-hints = подсказки
aid-undo = отмена ходов
aid-head-start = фора
aid-hurried = кнопка «Ходи!»
just-now = только что
minutes-ago = { $minutes ->
    [one] { $minutes } минуту назад
    [few] { $minutes } минуты назад
    [many] { $minutes } минут назад
   *[other] { $minutes } минуты назад
}
hours-ago = { $hours ->
    [one] { $hours } час назад
    [few] { $hours } часа назад
    [many] { $hours } часов назад
   *[other] { $hours } часа назад
}
days-ago = { $days ->
    [one] { $days } день назад
    [few] { $days } дня назад
    [many] { $days } дней назад
   *[other] { $days } дня назад
}
years-ago = { $years ->
    [one] { $years } год назад
    [few] { $years } года назад
    [many] { $years } лет назад
   *[other] { $years } года назад
}

## Settings

settings = Настройки
language = Язык
language-note = Переводы написаны языковой моделью. Носители языка их не проверяли.
language-not-downloaded = Не удалось загрузить язык: { $language }. Проверьте связь и выберите его снова.
settings-table = За доской
settings-screen = Экран
speed = Скорость
volume = Громкость
volume-level = { $volume ->
    [0] Нет
   *[other] { $volume }
}
show-previews = Предпросмотр хода
show-stars = Звёзды в играх с эстафетой
sow-clockwise = По часовой стрелке
reduced-motion = Меньше анимации
high-contrast = Контрастность
full-screen = Во весь экран
no-full-screen = В этом браузере нет полноэкранного режима.
engine-failed = Бот не может думать: его процесс даёт сбои. Обновите страницу.

## When the desktop game cannot go on

failure-no-display = не удалось открыть окно. Игре нужен графический рабочий стол (в Linux — DISPLAY или WAYLAND_DISPLAY и библиотеки X11 или Wayland).
failure-no-graphics = не найдена подходящая графика. Игре нужен драйвер Vulkan, Metal или DirectX 12 (в Debian или Ubuntu — mesa-vulkan-drivers).
failure-drawing = графика перестала работать, поэтому игра закрылась ({ $cause }).
