### Hints, reviews and puzzles.

## Why a move is good

reason-only-move = Других ходов нет.
reason-on-average = Выбор соперника скрыт, но в среднем этот ход хорош.
reason-proven-draw = { $rounds ->
    [yes] При точной игре в раунде ничья.
   *[no] При точной игре будет ничья.
}
reason-proven-win = { $rounds ->
    [yes] При точной игре раунд выигран: +{ $margin }.
   *[no] При точной игре это победа: +{ $margin }.
}
reason-proven-loss = При точной игре проигрыш — лишь −{ $margin }.
reason-quiet = На будущее этот ход, похоже, лучший.
reason-wins = { $rounds ->
    [yes] Раунд выигран: { $own }:{ $theirs }.
   *[no] Это победа { $own }:{ $theirs }.
}
reason-ends = { $rounds ->
    [yes] Конец раунда, счёт { $own }:{ $theirs }.
   *[no] Конец игры, счёт { $own }:{ $theirs }.
}
reason-goes-out = { $rounds ->
    [yes] Ход опустошает свой ряд, берёт остаток и выигрывает раунд { $own }:{ $theirs }.
   *[no] Ход опустошает свой ряд, берёт остаток и даёт победу { $own }:{ $theirs }.
}
reason-captures = Ход берёт { counted-seeds }.
reason-captures-even = Ход делает лунку чётной и берёт { counted-seeds }.
reason-makes-tuzdik = Ход даёт туздык, а с ним все камни, что туда упадут.
reason-stops-tuzdik = Ход мешает сопернику взять туздык.
reason-threatens-tuzdik = Это угроза взять туздык.
reason-banks = Ход даёт { counted-seeds }.
reason-saves = { $seeds ->
    [1] Ход спасает камень из лунки { $number }.
   *[other] Ход спасает { counted-seeds } из лунки { $number }.
}
reason-sets-up = { $risk ->
    [0] Ход готовит захват: { counted-seeds } или больше.
   *[other] Ход рискует отдать { $risk }, чтобы взять { $seeds } или больше.
}
reason-threatens = Это угроза взять { counted-seeds }.
reason-safe = Сопернику нечего будет взять.
reason-limits = { $seeds ->
    [0] В ответ соперник не получит ни камня.
   *[other] В ответ соперник получит максимум { counted-seeds }.
}

## A move that earns another, and the rest of its turn

reason-moves-again = Это даёт ещё ход.
reason-moves-twice = Это даёт ещё ход, а за ним и лунка { $number }.
reason-then-wins = { $rounds ->
    [yes] Затем лунка { $number } берёт раунд { $own }:{ $theirs }.
   *[no] Затем лунка { $number } даёт победу { $own }:{ $theirs }.
}
reason-then-ends = { $rounds ->
    [yes] Затем лунка { $number } — конец раунда, { $own }:{ $theirs }.
   *[no] Затем лунка { $number } — конец игры, { $own }:{ $theirs }.
}
reason-then-goes-out = Затем лунка { $number }: ряд пуст, победа { $own }:{ $theirs }.
reason-then-captures = Затем лунка { $number } берёт { counted-seeds }.
reason-then-captures-even = Затем лунка { $number } делает чёт и берёт { $seeds }.
reason-then-makes-tuzdik = Затем лунка { $number } даёт туздык.
reason-then-stops-tuzdik = Затем лунка { $number } мешает взять туздык.
reason-then-threatens-tuzdik = Затем лунка { $number } грозит взять туздык.
reason-then-banks = Затем лунка { $number } даёт { counted-seeds }.
reason-then-saves = Затем лунка { $number } спасает { counted-seeds }.
reason-then-sets-up = { $risk ->
    [0] Затем лунка { $number } готовит захват { $seeds } и более.
   *[other] Затем лунка { $number }: риск отдать { $risk }, но взять от { $seeds }.
}
reason-then-threatens = Затем лунка { $number } грозит взять { counted-seeds }.
reason-then-safe = Затем лунка { $number } — и сопернику нечего взять.
reason-then-limits = { $seeds ->
    [0] Затем лунка { $number } — и сопернику ни камня.
   *[other] Затем лунка { $number } — и сопернику максимум { counted-seeds }.
}

## A review's remark on a move

remark-unvalued = { The-move } ещё без оценки.
remark-only-move = { The-move }: выбора не было.
remark-nearly-best = { The-move }, похоже, не хуже других.
remark-best = { $proven ->
    [yes] Лучш{ move-is } — { the-move }.
   *[no] { The-move }, похоже, лучш{ move-is }.
}
remark-cost = { The-move } теряет { counted-seeds }.
remark-cost-about = { The-move } теряет { about-seeds }.
remark-allowed-tuzdik = { The-move } отдаёт туздык и { cost-in-seeds }.
remark-gave-up-drawn-round = { The-move } теряет { counted-seeds } и ничью в раунде.
remark-gave-up-won-round = { The-move } теряет { counted-seeds } и победу в раунде.
remark-win-to-draw = { The-move } теряет { counted-seeds }: ничья вместо победы.
remark-win-to-loss = { The-move } теряет { counted-seeds }: проигрыш вместо победы.
remark-draw-to-loss = { The-move } теряет { counted-seeds }: проигрыш вместо ничьей.
remark-unseen-good = Оба выбирали втайне. В среднем лунка { $number }, похоже, хороша.
remark-unseen = Оба выбирали втайне, так что лунка { $number } — не ошибка. В среднем, похоже, лучше лунка { $better }.

## How a review works out a player's accuracy

coach-accuracy-method = Лучший ход — 100%, ошибка — 0%, прочие — тем ниже, чем больше потеря. Точность — их среднее, без вынужденных и тайных ходов.

## A wrong move in a lesson

# For the three messages below, with their $relays.
after-relays = через { $relays ->
    [one] { $relays } эстафету
    [few] { $relays } эстафеты
    [many] { $relays } эстафет
   *[other] { $relays } эстафеты
}
coach-ended-in-store = { $relays ->
    [0] Лунка { $number } ведёт в ваш { store }.
   *[other] Лунка { $number } ведёт в ваш { store } { after-relays }.
}
coach-ended-in-own-pit = { $relays ->
    [0] Лунка { $number } ведёт в вашу { $last }-ю.
   *[other] Лунка { $number } ведёт в вашу { $last }-ю { after-relays }.
}
coach-ended-in-their-pit = { $relays ->
    [0] Лунка { $number } ведёт в чужую { $last }-ю.
   *[other] Лунка { $number } ведёт в чужую { $last }-ю { after-relays }.
}
coach-chose-another = Лунка { $number } здесь не подходит.
coach-astray = Этот ход не входит в урок.

## How hard a puzzle is

grade-easy = Лёгкая
grade-medium = Средняя
grade-hard = Трудная

## A puzzle's task

# For the messages below, with their $needed or $moves. The second follows «из».
needed-seeds = { $needed ->
    [one] { $needed } камень
    [few] { $needed } камня
    [many] { $needed } камней
   *[other] { $needed } камня
}
needed-seeds-genitive = { $needed ->
    [one] { $needed } камня
    [few] { $needed } камней
    [many] { $needed } камней
   *[other] { $needed } камня
}
counted-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
}

coach-find-win = Найдите единственный ход к победе. Цель: { needed-seeds } в { store-prepositional }.
coach-keep-win = Верно. Не упустите победу: соберите в { store-prepositional } { needed-seeds }.
coach-win-in = Победите за { counted-moves } при любой защите. Цель: { needed-seeds }.
coach-win-in-more = Верно. Ещё { counted-moves }, цель — { needed-seeds }.
coach-tuzdik-in = Возьмите туздык за { counted-moves } при любой защите.
coach-tuzdik-in-more = { $moves ->
    [1] Верно. Теперь возьмите туздык этим ходом.
   *[other] Верно. Теперь возьмите туздык за { counted-moves }.
}
coach-bank = Наберите { needed-seeds }, не отдавая хода. Финиш в { store-prepositional } даёт ещё ход.
coach-bank-more = Верно: есть { $banked } из { $needed }. Ходите снова.

## A wrong move in a puzzle

coach-win-lost = { $loss ->
    [0] Ход снова ваш, но теперь даже при точной игре лишь ничья.
   *[other] Ход снова ваш, но даже при точной игре вы отстанете на { $loss }.
}
coach-win-lost-to-reply = { $loss ->
    [0] В ответ — лунка { $number }, и даже при точной игре будет лишь ничья.
   *[other] В ответ — лунка { $number }, и даже при точной игре вы отстанете на { $loss }.
}
coach-ended-without-win = Игра окончена, счёт { $own }:{ $theirs }, а нужна победа.
coach-out-of-moves = Ходы кончились, а у вас { $own } из { needed-seeds-genitive }, нужных для победы.
coach-too-slow = В ответ — лунка { $number }, и победить вы уже не успеваете.
coach-extra-move-too-slow = Ход снова ваш, но вы уже не успеваете.
coach-tuzdik-too-slow = В ответ — лунка { $number }, и взять туздык вы уже не успеваете.
coach-no-tuzdik = Ходы кончились, а туздыка у вас нет.
coach-turn-spoilt = Ход снова ваш, но теперь можно набрать лишь { $most } из { needed-seeds-genitive }.
coach-turn-over = Ход переходит, а у вас лишь { $banked } из { needed-seeds-genitive }.

## A solved puzzle

coach-banked = Решено: { counted-seeds } за раз.
coach-made-tuzdik = Туздык ваш до конца игры.
coach-won = Победа { $own }:{ $theirs }.
coach-out-of-reach = У вас { $own ->
    [one] { $own } камень
    [few] { $own } камня
    [many] { $own } камней
   *[other] { $own } камня
} — больше половины, вас не догнать.
coach-winning-slowly = Этот путь длиннее, но при точной игре вы победите: +{ $margin }.

## The themes of puzzles

puzzle-theme-chain = Цепочка
puzzle-theme-capture = Захват
puzzle-theme-starving = Измор
puzzle-theme-sacrifice = Жертва
puzzle-theme-relay = Эстафета
puzzle-theme-extra-move = Ещё ход
puzzle-theme-tuzdik = Туздык
puzzle-theme-going-out = Выход

## The idea of a solved puzzle

puzzle-idea-chain = Идея: раз за разом попадать в свой { store } и не отдавать ход.
puzzle-idea-capture = Идея: сначала подготовить захват, потом брать.
puzzle-idea-starving = Идея: дать чужим лункам опустеть, а камни держать у себя.
puzzle-idea-sacrifice = Идея: отдать часть камней и всё равно победить.
puzzle-idea-relay = Идея: попасть в лунку с камнями и нести их дальше эстафетой.
puzzle-idea-extra-move = Идея: попасть в { store } ради ещё одного хода.
puzzle-idea-tuzdik = Идея: целить в лунку с 2 камнями, которую не спасти.
puzzle-idea-going-out = Идея: раньше соперника опустошить свой ряд и забрать остаток с чужого.

## The day of a daily puzzle

calendar-date = { $month ->
    [1] { $day } января { $year }
    [2] { $day } февраля { $year }
    [3] { $day } марта { $year }
    [4] { $day } апреля { $year }
    [5] { $day } мая { $year }
    [6] { $day } июня { $year }
    [7] { $day } июля { $year }
    [8] { $day } августа { $year }
    [9] { $day } сентября { $year }
    [10] { $day } октября { $year }
    [11] { $day } ноября { $year }
   *[12] { $day } декабря { $year }
}
