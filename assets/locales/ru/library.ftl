library = База партий
library-games = Партии
library-files = Файлы
library-reading = Читаем партии: { $percent }%
library-count = { $games ->
    [one] { $count } партия
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партии
}

library-player = Поиск по игроку
library-any-result = Все
library-position = С этой позицией
library-lift-spoken = Снять фильтр: { $scope }
library-has-no-match = Таких партий нет.
library-players = { $south } — { $north }
library-ratings = Эло { $south }–{ $north }
library-score = Побед: { $won }. Ничьих: { $drawn }. Поражений: { $lost }.
library-score-by-side = Побед Юга: { $won }. Ничьих: { $drawn }. Побед Севера: { $lost }.
library-faults = Партий с ошибками: { $count }
library-previous = Прошлая партия
library-next = Следующая партия
library-place = Партия { $number } из { $count }

library-pasted = Вставленный текст
library-note = Здесь хранятся открытые вами файлы с партиями. В резервную копию они не входят, так что сохраните свои файлы.
library-is-not-kept = не сохранён
library-ask-to-remove = Убрать эти партии?
library-removal-note = Сам файл останется у вас.
library-had-some = Партий, которые уже были в базе: { $count }.
library-not-kept = Партии открыты, но не сохранены: { $cause }
library-damaged = Часть партий из { $name } не читается. Откройте этот файл снова, чтобы вернуть их.
library-made-room = { $name } больше не хранится: место нужно вашим сохранениям.
library-not-removed = Не удалось убрать { $name }: { $cause }

explorer = Статистика
explorer-move = Ход
explorer-has-none = В ваших партиях такой позиции не было.
explorer-note = Здесь учтены сыгранные вами партии и партии из открытых файлов PGN и OGN.
explorer-games-spoken = Партии из базы с этой позицией
