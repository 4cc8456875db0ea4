### The computer's levels.

level-title-easy = Лёгкий
level-title-standard = Средний
level-title-hard = Трудный
level-title-expert = Эксперт
level-title-perfect = Идеальный
level-title-gentle = Добрый
level-title-steady = Спокойный
level-title-sharp = Меткий
level-title-master = Мастер
level-title-rookie = Новичок
level-title-casual = Любитель
level-title-keen = Бойкий
level-title-careful = Чуткий
level-title-clever = Умный
level-title-tough = Крепкий
level-title-crafty = Хитрый
level-title-shrewd = Зоркий
level-title-wise = Мудрый
level-title-veteran = Ветеран
level-unknown = { CAPITAL($id) }

## How each plays

level-description-easy = Выбирает ход, который сразу даёт больше камней.
level-description-standard = { $relay ->
    [yes] Строит короткую цепочку своих ходов и учитывает ваш ответ.
   *[no] Считает на четыре хода вперёд, за себя и за вас.
}
level-description-hard = { $relay ->
    [yes] Считает на несколько ходов вперёд. Без лимита ходов может разом взять почти всё.
   *[no] Считает на несколько ходов вперёд и видит всю доску.
}
level-description-expert = { $relay ->
    [yes] Считает глубоко. Без лимита ходов может сразу забрать большую часть камней.
   *[no] Считает глубоко и редко прощает ошибки.
}
level-description-perfect = Доказывает, что каждый его ход — лучший. Если начинает он, его не обыграть.
level-description-gentle = Добрый соперник для ребёнка. Поддаётся, когда сильно впереди.
level-description-steady = Строит короткую цепочку ходов, но не думает о вашем ответе.
level-description-sharp = Строит короткую цепочку своих ходов и учитывает ваш ответ.
level-description-master = Считает глубоко. Без лимита ходов забирает почти все камни ещё до вашего хода.
level-description-rookie = Берёт камни, если заметит, но многое упускает.
level-description-casual = { $relay ->
    [yes] Берёт как можно больше прямо сейчас и не думает о следующем ходе.
   *[no] Считает на два хода, но часто спешит и не видит ваш ответ.
}
level-description-keen = { $relay ->
    [yes] Строит короткую цепочку своих ходов, но порой упускает хорошие.
   *[no] Считает недалеко, иногда спешит и не видит ваш ответ.
}
level-description-careful = Учитывает ваш ответ, но иногда упускает хороший ход.
level-description-clever = { $relay ->
    [yes] Оценивает всю доску, но считает недалеко.
   *[no] Оценивает всю доску, но порой не видит ваш ответ.
}
level-description-tough = Оценивает всю доску и редко пропускает простую угрозу.
level-description-crafty = Считает так далеко, что ставит вам ловушки.
level-description-shrewd = Замечает простые ловушки, а сам ставит хитрые.
level-description-wise = Считает на много ходов вперёд и редко что-то отдаёт.
level-description-veteran = Считает глубоко, хотя и не так, как высший уровень.

level-character-gentle = Поддаётся, когда сильно впереди.
level-character-rookie = Многое упускает.
level-character-easy = Хватает побольше и сразу.
level-character-casual = { $relay ->
    [yes] Не думает наперёд.
   *[no] Часто спешит.
}
level-character-keen = { $relay ->
    [yes] Порой не замечает хода.
   *[no] Иногда спешит.
}
level-character-steady = Планирует только свои ходы.
level-character-careful = Следит за вами, но ошибается.
level-character-standard = Всегда учитывает ваш ответ.
level-character-sharp = Всегда учитывает ваш ответ.
level-character-clever = Судит верно, но попадается.
level-character-hard = Оценивает всю доску.
level-character-tough = Редко пропускает угрозы.
level-character-crafty = Ставит ловушки.
level-character-shrewd = Замечает ваши ловушки.
level-character-wise = Считает далеко вперёд.
level-character-veteran = Редко что-то отдаёт.
level-character-expert = Почти не прощает ошибок.
level-character-master = Почти не прощает ошибок.
level-character-perfect = Никогда не ошибается.

level-at-depth = Глубина { $depth }
