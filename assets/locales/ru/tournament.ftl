### Tournaments, and open invitations.

## Making one, and finding one

tournament = Турнир
tournament-line = Для класса или клуба, по одному коду.
run-a-tournament = Провести
have-a-code = У меня есть код
tournament-title = Название, например 7 «Б»
tournament-rounds = Туры
tournament-takes = Займёт около { $minutes } мин.
get-a-code = Получить код
tournament-code = Код
tournament-code-note = Введите шесть латинских букв и цифр, которые показывает организатор.
code-is-bad = Это не код. Проверьте все шесть латинских букв и цифр.
earlier-tournaments = Прошлые турниры
join-tournament = Участвовать
name-is-shown = Его увидят все в турнире. Фамилия не нужна.

## The room

untitled-tournament = Турнир: { $game }
join-with-code = Код для входа
nobody-has-joined = Пока никого нет.
and-more-players = и ещё { $count }
count-of-rounds = { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тура
    [many] { $rounds } туров
   *[other] { $rounds } тура
}
count-of-players = { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
    [many] { $players } игроков
   *[other] { $players } игрока
}
tournament-round = Тур { $round } из { $rounds }
matches-finished = Сыграно: { $over } из { $matches }
round-has-ended = Тур { $round } из { $rounds } окончен.
final-standings = Итоги турнира
standings = Таблица
start-round = Начать тур { $number }
end-the-round = Завершить тур
manage = Настроить
details = Подробнее
save-standings = Скачать таблицу
save-matches = Скачать партии

## What a player is told

you-are-in = Вы в турнире, { $name }
your-place = Место { $rank } из { $players }
board-opens-by-itself = Доска откроется сама, когда начнётся тур { $number }.
you-are-playing = Идёт ваша партия. Соперник: { $name }.
play-at-a-real-board = Сыграйте за настоящей доской и сообщите итог. Соперник: { $name }.
you-have-a-bye = Вы пропускаете этот тур и получаете очко.
last-matches-go-on = Последние партии ещё идут.
tournament-has-ended = Турнир окончен.
you-are-out = Вы больше не играете
you-are-out-note = Можно смотреть чужие партии.
back-to-your-match = К своей партии
finish-your-match-first = Сначала доиграйте турнирную партию.
ended-absence = { $who ->
    [you] Вы не начали вовремя.
   *[other] { $who_name }: первый ход не сделан вовремя.
}
ended-decision = Партию завершил организатор.

## The lists

matches = Партии
place = Место
player-name = Имя
points = Очки
points-are = Очки: { $points }
points-unit = { $points ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
}
player-has-left = больше не играет
player-has-no-device = без устройства
how-ties-are-broken = Победа даёт 1 очко, ничья ½. При равенстве решают очки соперников, затем камни.
no-round-yet = Первый тур ещё не начался.
match-is-under-way = Идёт
winner-is = Победа: { $name }
neither-played = Никто не начал вовремя.
has-a-bye = { $name } пропускает тур и получает очко.

## The organiser's controls

let-players-in = Впускать новых игроков
play-too = Играть тоже
add-a-player = Добавить игрока
add-a-player-note = Для тех, у кого нет устройства. Они играют за настоящей доской, а итог вносите вы.
result-of = Итог: { $names }
result-note = Если партия идёт, она завершится. Итог можно исправить позже.
ask-end-the-round = Завершить тур?
ask-end-the-round-text = В каждой недоигранной партии победит тот, кто собрал больше камней.
remove-player = Удалить
ask-remove-player = { $name }: удалить?
leave-tournament = Выйти из турнира
ask-leave-tournament = Выйти из турнира?
withdrawal-text = Прежние результаты останутся, а идущая партия будет проиграна. Отменить это нельзя.
transfer-organiser-text = Откройте ссылку на другом устройстве в течение { $minutes } мин. Она действует один раз. Кто её откроет, тоже станет организатором, поэтому не показывайте её другим.

## When the server says no

refused-unknown-tournament = Турнира с таким кодом нет. Возможно, это опечатка или его срок истёк.
refused-door-closed = Организатор не впускает новых игроков.
refused-tournament-full = В турнире нет мест.
refused-too-many-guesses = Слишком много неверных кодов. Подождите минуту.
refused-tournament-has-changed = В турнире что-то изменилось, поэтому это не выполнено.

## Open invitations

open-to-anyone = Показать всем на этом сервере
invitation-is-listed = Все на этом сервере видят её и в разделе «{ friends }».
waiting-to-play = Ждут соперника
