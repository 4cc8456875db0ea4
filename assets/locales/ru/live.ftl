### Playing a friend who is far away: live, or by sending a link after each turn.

## Inviting

get-a-link = Создать
getting-a-link = Создаём ссылку…
starts-either = Жребий
clock = Часы
no-clock = Нет
clock-is-off = Часов нет, так что партия может идти днями.
clock-is-on = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
    [many] { $minutes } минут
   *[other] { $minutes } минуты
} каждому{ $seconds ->
    [0] .
    [one] {" "}и ещё { $seconds } секунда за каждый ход.
    [few] {" "}и ещё { $seconds } секунды за каждый ход.
    [many] {" "}и ещё { $seconds } секунд за каждый ход.
   *[other] {" "}и ещё { $seconds } секунды за каждый ход.
}
own-name = Ваше имя
server-address = Сервер для игры онлайн
server-note = Для игры онлайн нужен сервер. Введите его адрес или вставьте приглашение от друга.
server-address-is-bad = Это не адрес. Пример адреса: example.org.
site-has-no-server = У этого сайта нет сервера для игры онлайн, или он сейчас недоступен.
by-link = По ссылке
play-by-link = Игра по ссылке
by-link-takes-turns = По ссылке ходят по очереди: ссылка не может сохранить выбор в тайне.

## Waiting for the friend

waiting-for-a-friend = Ждём друга
send-this-link = Отправьте ссылку
invitation-code-spoken = QR-код ссылки
link-is-for-this-machine = Ссылка работает только на этом устройстве. Для других нужен сервер с доступным им адресом.
link-is-for-this-network = Ссылка работает только в вашей сети.
invitation-was-withdrawn = Приглашение отозвано.
withdraw-invitation-spoken = Отменить приглашение

## Being invited

invitation = Приглашение
invitation-is-being-read = Запрашиваем партию у { $server }…
invited-by = { $name } зовёт вас
invited-by-nobody = Вас приглашают
join = Принять
joining = Входим…
terms-seeds = По { seeds-each } в лунке
terms-rounds = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раунда
}
terms-turn-limit = Максимум { counted-moves } подряд
terms-you-start = Начинаете вы.
terms-friend-starts = Начинает друг.
terms-from-a-position = Игра начнётся с позиции, выбранной другом.
invitation-is-damaged = Приглашение повреждено или обрезано.
invitation-is-for-another-site = Это приглашение для { $server }. Откройте его в адресной строке.
try-invitation-again = Ещё раз

## During the match

clock-face = { $minutes }:{ $seconds }
clock-spoken = На часах { $time }.
first-turn-is-due = На первый ход у вас { $time }.
friend-is-here = { $name } в сети
friend-is-away = { $name } не в сети
watching-live = Трансляция
moves-behind = { $moves ->
    [one] Отставание: { $moves } ход
    [few] Отставание: { $moves } хода
    [many] Отставание: { $moves } ходов
   *[other] Отставание: { $moves } хода
}
skip-to-now = К эфиру
away = офлайн
connecting = Соединение…
reconnecting = Нет связи. Пробуем снова…
move-is-waiting = Нет связи. Ваш ход сохранён и будет отправлен.
offline-clock-runs = Нет связи. Ваше время идёт.
offline-clock-may-run = Нет связи. Возможно, ваше время идёт.
server-is-not-taking = Сервер пока это не принял. Пробуем снова…
waiting-for-a-choice = Соперник выбирает
your-turn-title = ● Ваш ход · Манкала
your-turn-notice = В онлайн-партии ваш ход.
live-news-notice = В онлайн-партии есть новости.
copy-link-to-watch = Копировать ссылку зрителя
transfer = Играть на другом устройстве
transfer-title = Другое устройство
# No plural: the unit is abbreviated.
transfer-text = Откройте ссылку на другом устройстве в течение { $minutes } мин. Она действует один раз. Кто её откроет, будет играть за вас.

## Offers

takeback = Ход назад
takeback-spoken = Попросить разрешения взять ход назад
draw = Ничья
draw-spoken = Предложить ничью
resign = Сдаться
ask-resign = Сдать партию?
ask-resign-text = Победа достанется другу.
accept = Принять
decline = Отказать
withdraw = Отозвать
friend-offers = { $offer ->
    [draw] { $name } предлагает ничью.
    [takeback] { $name } хочет взять ход назад.
   *[rematch] { $name } предлагает реванш.
}
you-offer = { $offer ->
    [draw] Вы предложили ничью.
    [takeback] Вы попросили взять ход назад.
   *[rematch] Вы предложили реванш.
}
friend-declined = { $offer ->
    [draw] Соперник не хочет ничьей.
    [takeback] Соперник не хочет возвращать ход.
   *[rematch] Соперник не хочет реванша.
}
move-was-taken-back = Ход взят назад.
rematch-is-beginning = Начинается реванш…

## The end

ended-resignation = { $who ->
    [you] Вы сдались.
   *[other] { $who_name } сдаётся.
}
ended-time = { $who ->
    [you] Ваше время вышло.
   *[other] { $who_name }: время вышло.
}
ended-agreement = Игроки согласились на ничью.
match-was-aborted = Партия отменена
ended-aborted = Первый ход не был сделан вовремя, поэтому партия не засчитана.
ended-length = В партии сделано столько ходов, сколько допускает сервер.
match-is-gone = Партии больше нет
forget-match = Убрать

## Live matches that wait

live-against = { $game } · { $name }
live-invitation = { $game }, приглашение
live-is-over = Конец
live-rematch-waits = Реванш
answer-at-home = Ответить можно на главном экране.
live-move-is-unsent = Ваш ход ещё не отправлен
match-is-on-another-site = Эта партия идёт на { $server }. Чтобы продолжить, загрузите там резервную копию.
delete-live-note = Вы навсегда потеряете место в ней. Другу не сообщат.

## When the server says no

server-is-unreachable = { $server } не отвечает как игровой сервер. Проверьте адрес и соединение.
server-is-newer = Для { $server } нужна более новая версия игры. Обновите её, чтобы играть там.
server-is-older = Сервер { $server } слишком стар для этой версии игры. Попросите владельца обновить его.
connection-failed = { $server } не отвечает ({ $cause }). Проверьте адрес и соединение.
proxy-failed = Прокси { $proxy } не смог связаться с { $server } ({ $cause }).
certificate-is-untrusted = Этот компьютер не доверяет сертификату { $server } ({ $cause }).
refused-unknown-match = На сервере нет этой партии. Возможно, её срок истёк.
refused-token = Сервер не узнаёт в вас игрока этой партии.
refused-transfer = Ссылка уже использована или устарела. Создайте новую на другом устройстве.
refused-seat-taken = Это место уже занято.
refused-match-over = Партия уже окончена.
refused-stale-move = Ход пришёл слишком поздно и не засчитан.
refused-no-offer = Предложение уже не в силе.
refused-declined = Вам отказали. Спросить снова можно после следующего хода.
refused-no-takeback = Вам нечего брать назад.
refused-name = Сервер не принимает это имя. Оставьте только буквы.
refused-busy = Сервер перегружен. Попробуйте чуть позже.
refused-storage = Сервер сейчас не может ничего сохранить. Попробуйте чуть позже.
refused-other = Сервер отказал: { $cause }

## Playing by link

send = Отправить
send-spoken = Отправить ссылку другу
send-your-turn = Отправьте ссылку, и друг увидит ваш ход.
link-copied-to-send = Ссылка скопирована. Вставьте её в сообщение другу.
link-leads-to-this-machine = Она ведёт на это устройство, поэтому на других её нужно вставить в игру.
replaying = Повтор хода вашего друга
own-name-travels = Друг увидит его в следующей вашей ссылке.
link-is-older = Эта ссылка устарела. У вас уже есть более поздние ходы этой партии.
link-branches = В этой ссылке другие ходы, чем в вашей копии партии. Ваша копия сохранена.
