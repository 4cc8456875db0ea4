### The help. The files in assets/help say which passages a game gets, and in what order.
###
### Any passage may use the game's numbers:
###   $row_length  The pits in a row, 3 to 9.
###   $seeds       The seeds in each pit at the start.
###   $last_round  The most rounds in a match, 1 to 7.
###   $turn_limit  The most moves in a turn, 2 to 4.
###   $reaching_pit  The pit whose seeds just reach the store at the start, in Sungka.
### It may also use $clockwise: yes if the board is shown mirrored, so that seeds travel that way.

## Words for the passages to use

# "Seeds in your head" is a joke in English, so the help calls Sungka's store by its own name.
help-store = { $game_store ->
    [head] ulo
   *[other] { store }
}
help-direction = { $clockwise ->
    [yes] clockwise
   *[no] counterclockwise
}

## The tabs

help-topic-rules = Rules
help-topic-tips = Tips
help-topic-levels = Levels
help-topic-controls = Controls
help-topic-questions = Questions
help-topic-origins = Origins

## A picture of a move, for a screen reader

# $before and $after: two boards, worded as below.
help-diagram = Before: { $before } After: { $after }
# $own_row and $their_row: the seeds in each pit. $own and $theirs: the seeds in the stores.
help-diagram-board = your row { $own_row }, { help-store } { $own }; their row { $their_row }, { help-store } { $theirs }.
# In place of a pit's count.
help-diagram-tuzdik = tuzdik

## Rules

help-rules-aim-heading = The aim
help-rules-aim = You own the near row of { $row_length } { pits } and the large { $game_store ->
    [head] ulo, or “head”,
   *[other] { store }
} at the end that its arrow points to. Each { pit } starts with { counted-seeds }. Whoever ends the match with more seeds in their { help-store } wins. Equal counts are a draw.

help-rules-round-count = A match has up to { $last_round } of the rounds described below.

help-rules-sungka-words = In the Philippines, each small hole is a bahay (“house”), and the seeds are sigay, little cowrie shells. A bahay that you cannot fill for the next round is sunog (“burnt”). The board is a sungkahan. If you know congkak, congklak or dakon, you know most of this game.

help-rules-mangala-words = In Turkish, each pit is a kuyu (“well”), and your store is your hazine (“treasury”).

help-rules-toguz-words = In Kazakh, each pit is an otau, your store is your kazan (“cauldron”), and a seed is a kumalak. Toguz means nine.
help-rules-bestemshe-words = Bestemshe is Toguz kumalak's small board, on which children learn. In Kazakh, each pit is an otau, your store is your kazan, and a seed is a kumalak.

help-rules-pictures = In each picture, the first ring is the { pit } that is played. The second is where its last seed falls.

help-rules-sowing-heading = Sowing
help-rules-sowing = Pick one of your { pits }. All of its seeds are lifted and dropped one by one, { help-direction }, into the { pits } that follow. Your own { help-store } gets a seed as you pass it. Your opponent's never does.
help-rules-sowing-in-kalah = Four seeds from { pit } 5: one to { pit } 6, one to your { help-store }, and two across the board.
help-rules-sowing-in-sungka = Four seeds from { pit } 6: one to { pit } 7, one to your { help-store }, and two across the board.

help-rules-sowing-past-stores = Pick one of your { pits }. All of its seeds are lifted and dropped one by one, { help-direction }, into the { pits } that follow. Neither { help-store } gets a seed: each holds only captures.
help-rules-sowing-past-stores-in-oware = Four seeds from { pit } 5: one to { pit } 6, and three across the board.

help-rules-first-seed = When you lift two or more seeds, the first goes back into the { pit } that they came from. A single seed just moves on.
help-rules-first-seed-in-mangala = Four seeds from { pit } 5: one goes back, one to { pit } 6, one to your { help-store }, and one across the board.
help-rules-first-seed-past-stores = Four seeds are lifted: one goes back, one to the next { pit }, and two across the board.

help-rules-skipping = A sowing that goes right round steps over the { pit } that it came from.

help-rules-moving-again-heading = Moving again
help-rules-moving-again = If your last seed falls in your { help-store }, you move again.
help-rules-moving-again-in-kalah = { Pit } 3 is four steps from your { help-store } and holds four seeds.
help-rules-moving-again-in-sungka = { Pit } 5 is three steps from your { help-store } and holds three seeds.
help-rules-moving-again-in-mangala = { Pit } 4 is three steps from your { help-store }. One of its four seeds goes back, and the other three get there.

help-rules-turn-limit = With the turn limit in use, a turn has at most { $turn_limit } moves, wherever the last one ends.

help-rules-relays-heading = Relays
help-rules-relays = If your last seed falls in a { pit } that already holds seeds, on either row, they are all lifted and the sowing goes on. It stops only in an empty { pit }, which ends your turn, or in your { help-store }. A ★ marks each { pit } whose move ends in your { help-store }.
help-rules-relays-in-sungka = { Pit } 3 ends among the seeds of { pit } 5. Those three are sown on, and reach your { help-store }.
help-rules-relays-in-avalanche = { Pit } 2 ends among the seeds of { pit } 4. Those three are sown on, and reach your { help-store }.

help-rules-no-captures-heading = No captures
help-rules-no-captures = Seeds reach your { help-store } only by being sown into it, or in the sweep at the end.

help-rules-capture-facing-heading = Capturing
help-rules-capture-facing = If your last seed falls in an empty { pit } of yours, it captures the seeds in the { pit } opposite, and goes to your { help-store } with them. If the { pit } opposite is empty, nothing is captured and the seed stays.

help-rules-capture-alone = If your last seed falls in an empty { pit } of yours, it captures the seeds in the { pit } opposite, and goes to your { help-store } with them. It is banked even if nothing lies opposite. Either way your turn ends.

help-rules-capture-opposite-in-kalah = The seed from { pit } 2 falls in empty { pit } 3, and takes the seven opposite: eight in all.
help-rules-capture-opposite-in-sungka = The seed from { pit } 2 falls in empty { pit } 3, and takes the nine opposite: ten in all.

help-rules-capture-evens = If your last seed makes an even number in a { pit } of your opponent's, you capture every seed in that { pit }. Your turn then ends.
help-rules-capture-evens-in-mangala = The last seed from { pit } 6 makes 4 across the board. All four are captured.
help-rules-capture-evens-in-toguz = The last seed from { pit } 8 makes 10 across the board. All ten are captured.
help-rules-capture-evens-in-bestemshe = The last seed from { pit } 4 makes 6 across the board. All six are captured.

help-rules-capture-twos-and-threes = If your last seed makes 2 or 3 in a { pit } of your opponent's, you capture them. You also capture the { pit } before it, and the one before that, as long as they hold 2 or 3 and are on that row.
help-rules-capture-twos-and-threes-in-oware = { Pit } 6 makes 5, 2, 3 and 2 across the board. The last three { pits } are captured.

help-rules-grand-slam-heading = The grand slam
help-rules-grand-slam = A move that would capture every seed on your opponent's row may be played, but captures none.
help-rules-grand-slam-in-oware = { Pit } 6 makes 2 and 3, but those are all the seeds on that row, so they stay.

help-rules-tuzdik-heading = The tuzdik
help-rules-tuzdik = If your last seed makes exactly 3 in a { pit } of your opponent's, you capture the three and win the { pit } itself. It is your tuzdik for the rest of the game.
help-rules-tuzdik-in-toguz = The last seed from { pit } 8 makes 3 in their { pit } 2, which becomes your tuzdik.
help-rules-tribute = Every seed that falls in your tuzdik goes straight to your { help-store }, whoever sowed it. A last seed there captures nothing more.
help-rules-tribute-in-toguz = { Pit } 8 sows past your tuzdik. The seed that falls there goes to your { help-store }.
help-rules-tuzdik-bars = You can have only one tuzdik. It cannot be your opponent's { pit } { $row_length }, and it cannot have the same number as their tuzdik. You may still play such a move, but the three seeds stay.

help-rules-together-heading = Starting together
help-rules-together = In the first round, nobody waits for a turn. You each choose a { pit } in secret. Then both hands sow at once, a seed each on every beat, and relay as usual.
help-rules-together-in-sungka = You both choose { pit } { $reaching_pit }. Each last seed falls in its own { help-store }, so you both choose again.
help-rules-together-waiting = When your last seed falls in your { help-store }, the other hand waits while you choose again. If you both get there on the same beat, you both choose in secret. If your row is empty, your hand stops.
help-rules-together-stopping = Your hand also stops when its last seed falls in an empty { pit }, and on your own row it captures as usual. The other player then finishes their turn alone. Whoever stopped first has the next turn. If you stop on the same beat, the player who was set to start has it.
help-rules-together-meeting = If both last seeds fall in one { pit } on the same beat, its owner lifts the seeds and the other hand stops. If you both capture on the same beat, you each bank your own last seed first.
help-rules-together-limit = The turn limit counts each player's own choices. Your hand stops when you have used yours.

help-rules-feeding-heading = Feeding
help-rules-feeding = If your opponent's row is empty, you must play a move that reaches it. A × marks each { pit } that falls short. If no move reaches it, play stops.

help-rules-sweep-empty-row-heading = The sweep
help-rules-sweep-empty-row = Play stops as soon as a move leaves either row empty, even a move that ends in a { help-store }. Each player then sweeps what is left on their own row into their { help-store }.

help-rules-sweep-no-move = Play stops when the player to move has no move. Each player then sweeps what is left on their own row into their { help-store }.

help-rules-sweep-in-kalah = You lead, but your last seed empties your row. Your opponent sweeps twelve, and wins.

help-rules-sweep-after-capture = You capture the last seeds on their row, so they have no move. You sweep the six on your own.

help-rules-going-out-heading = Going out
help-rules-going-out = Play stops as soon as a move leaves either row empty. The owner of the empty row has gone out, and sweeps all that is left on the other row into their own { help-store }.
help-rules-going-out-in-mangala = You are behind, but your last seed empties your row. You take their twelve, and win.

help-rules-majority = It also stops once a { help-store } holds more than half of the seeds.

help-rules-second-time = It also stops when a position comes up a second time, with the same player to move.

help-rules-third-time = It also stops when a position comes up a third time, with the same player to move.

help-rules-nobody-out = If play stops with seeds on both rows, each player sweeps their own.

help-rules-rounds-heading = Rounds
help-rules-rounds = The sweep ends a round. Each player then refills their row from their { help-store }, { counted-seeds } to a { pit }, starting at { pit } 1. What is left over stays in the { help-store }. A { pit } that cannot be filled is burnt for that round, and sowing steps over it. The player who had fewer seeds opens. After a tie, it is whoever did not open last time.
help-rules-rounds-in-sungka = The round ends 38 to 60. Your 38 seeds fill five { pits }, with three left over.
help-rules-rounds-with-fewer-seeds = You lose the round. Your seeds fill five { pits }, with one left over, and the other two { pits } are burnt.

help-rules-last-round = The match ends when a player has too few seeds to fill one { pit }, or after round { $last_round }. The larger { help-store } at that moment wins.

## Tips

help-tips-count-heading = Count to your { help-store }
help-tips-count = A { pit } that holds exactly as many seeds as it has steps to your { help-store } earns another move. If two do, play the nearer one first, or the other will spoil it.

help-tips-count-one-more = One seed stays behind, so a { pit } needs one seed more than it has steps to your { help-store }. Such a { pit } earns another move, and so does a single seed in the { pit } next to your { help-store }.

help-tips-one-less-heading = Count one less
help-tips-one-less = One seed stays behind, so a { pit } of five reaches only four { pits } on. Count before you sow, and see where the last seed falls.

help-tips-odd-heading = Odd { pits } are in danger
help-tips-odd = One more seed makes an odd { pit } even. Aim for your opponent's odd { pits }. When they can reach a big odd one of yours, sow it away or drop a seed into it.
help-tips-pairs = Players lay the seeds in pairs, so that an odd one stands out.

help-tips-twos-heading = Mind your twos
help-tips-twos = Until your opponent has a tuzdik, a { pit } of yours with 2 seeds may become one. See whether any of their moves ends there.

help-tips-one-tuzdik-heading = Choose your tuzdik well
help-tips-one-tuzdik = You get only one, and the sooner you win it, the more seeds it brings. It also keeps your own { pit } of that number from becoming theirs.

help-tips-going-out-heading = Race to go out
help-tips-going-out = Near the end, count the moves that each of you needs to empty a row. Think twice before you capture your opponent's last seeds: they would go out, and take all of yours.

help-tips-last-moves = A player with no move loses all the seeds that are left. Near the end, make small moves on your own row, and send as few seeds across as you can.

help-tips-together-heading = Stay in the start
help-tips-together = The other hand changes the { pits } ahead of yours, so a long relay is hard to foresee. A move that goes straight to your { help-store } keeps you in play.

help-tips-third-pit-heading = Open with the third pit
help-tips-third-pit = With four seeds a pit, the third pit ends in your store and earns a second move at once.
help-tips-third-pit-in-kalah = One seed banked, and it is still your turn.

help-tips-seeds-opposite-heading = A capture needs seeds opposite
help-tips-seeds-opposite = An empty { pit } of yours is worth only what faces it. Look across before you aim for one.
help-tips-seeds-opposite-in-kalah = The seed falls in an empty { pit }, but the one opposite is empty too, so it stays.

help-tips-guard-heading = Guard pits that face an empty one
help-tips-guard = When a full pit of yours faces an empty one, see whether any move of your opponent's ends there. If so, sow the pit away, or drop a seed into the empty one.

help-tips-sweep-heading = Count the sweep
help-tips-sweep = Before you empty your row, add up the other one. All of it goes to your opponent.

help-tips-extra-moves-heading = Take extra moves early
help-tips-extra-moves = On a fresh row, hole { $reaching_pit } ends in your { help-store }. Start there, then look for the next star.

help-tips-relay-end-heading = See where a relay stops
help-tips-relay-end = A relay can carry a few seeds a long way. Point at a { pit }, or hold your finger on it, to see where it ends before you choose.

help-tips-prepare-capture-heading = Prepare a capture
help-tips-prepare-capture = Clear the hole that faces a large pile. Any later move that ends there takes the pile.

help-tips-run-dry-heading = Do not run dry
help-tips-run-dry = If it is your move and your row is empty, the round ends and your opponent sweeps all of theirs. That holds for an extra move too.

help-tips-lost-round-heading = A lost round is not a lost match
help-tips-lost-round = The loser of a round opens the next, and the opening turn is worth a great deal. Burnt { pits } come back as soon as you can fill them.

help-tips-long-relays-heading = Long relays pay
help-tips-long-relays = Every lap drops a seed in your store, so a move that goes round twice earns two even if it ends your turn.

help-tips-ones-and-twos-heading = Mind your ones and twos
help-tips-ones-and-twos = Only a { pit } with 1 or 2 seeds can be captured by the next seed to fall in it. Several of them side by side can all go in one move.

help-tips-large-pit-heading = Build a large { pit }
help-tips-large-pit = A { pit } that goes right round puts two seeds in each of the empty { pits } that it passes twice, and can capture them all.

help-tips-spare-moves-heading = Keep moves in hand
help-tips-spare-moves = Small moves within your own row give nothing away. The player who runs out of them first has to sow where it hurts.

## Levels

help-levels-choosing-heading = How the computer chooses
help-levels-choosing = The levels are listed weakest first. The lower ones overlook captures and replies, as people do. Where several moves seem equally good, the computer picks one at random, so matches differ. It sees nothing that you cannot.

help-levels-perfect = Perfect plays with 3 or 4 seeds and the usual captures, and in the desktop game with 5 too. It proves each move before it plays it. In an unusual position that can be slow, and Move now makes it play its best guess instead. If you move first and make no mistake, you beat it.
help-levels-perfect-mangala = Perfect proves each move before it plays it. With best play Mangala is a draw, so from the usual start a draw is the most that you can get against it.

help-levels-relays = With relays, one well-planned turn can bank most of the seeds. The lower levels plan only short chains of moves, so that you get a game even when they open. The higher ones do not hold back. The turn limit, under { new-match }, holds both players to short turns.

## Controls

help-controls-pointer-heading = Mouse and touch
help-controls-pointer = Point at a { pit } to preview its move, and click to sow it. With a finger, press to preview and let go to sow, or slide off to cancel. While seeds are moving, a press on the table skips to your next turn.

help-controls-together = While you both choose in secret, a preview shows only where the seeds that you lift will fall. The rest depends on the other hand.

help-controls-keys-heading = Keyboard and gamepad
# Each row of the table: what to do, the keys for it, and the buttons on a gamepad.
help-keys-heading = To
help-keys-heading-keyboard = Keys
help-keys-heading-gamepad = Gamepad
help-keys-focus = Move the focus
help-keys-focus-keyboard = Tab, arrows
help-keys-focus-gamepad = D-pad, stick, bumpers
help-keys-scroll = Scroll a page
help-keys-scroll-keyboard = Page Up, Page Down, Home, End
help-keys-scroll-gamepad = D-pad, stick
help-keys-press = Sow or press
help-keys-press-keyboard = Enter, Space
help-keys-press-gamepad = A
help-keys-number = Sow by number
help-keys-number-keyboard = 1 to { $row_length }
help-keys-number-gamepad = –
help-keys-skip = Skip
help-keys-skip-keyboard = Space
help-keys-skip-gamepad = A
help-keys-undo = Undo
help-keys-undo-keyboard = U
help-keys-undo-gamepad = X
help-keys-redo = Redo
help-keys-redo-keyboard = R
help-keys-redo-gamepad = Y
help-keys-hint = Hint
help-keys-hint-keyboard = H
help-keys-hint-gamepad = Select
help-keys-review = Step along a graph
help-keys-review-keyboard = Left, Right
help-keys-review-gamepad = X, Y
help-keys-menu = Menu
help-keys-menu-keyboard = Esc
help-keys-menu-gamepad = Start
help-keys-back = Back
help-keys-back-keyboard = Esc
help-keys-back-gamepad = B
help-keys-new-match = New match
help-keys-new-match-keyboard = N
help-keys-new-match-gamepad = In the menu
help-keys-help = Help
help-keys-help-keyboard = ?
help-keys-help-gamepad = In the menu
help-keys-pause = Pause while watching
help-keys-pause-keyboard = P
help-keys-pause-gamepad = On the toolbar
help-keys-step = Watch one move
help-keys-step-keyboard = S
help-keys-step-gamepad = { show-thinking }
help-keys-paste = Paste a match
help-keys-paste-keyboard = Ctrl+V
help-keys-paste-gamepad = In the menu

help-controls-buttons = A, B, X and Y are the bottom, right, left and top buttons.

help-controls-desktop = F11 fills the screen. Ctrl+O opens a file, and Ctrl+S saves a record.

## Questions

help-questions-lap-heading = What if the seeds go right round?
help-questions-lap = They keep going. The { pit } that they came from is sown like any other, and your opponent's { help-store } is skipped on every lap.

help-questions-lap-skipping = They keep going, but the { pit } that they came from is skipped on every lap.

help-questions-lap-past-stores = They keep going. The { pit } that they came from is sown like any other, and neither { help-store } gets a seed.

help-questions-last-seeds-heading = Who gets the seeds left at the end?
help-questions-last-seeds = The owner of the row that they lie on, whoever made the last move. The winner is named only after that sweep.

help-questions-last-seeds-going-out = The player whose row is empty, whoever made the last move. The winner is named only after that.

help-questions-no-tuzdik-heading = I made 3. Why is it not my tuzdik?
help-questions-no-tuzdik = Only the last seed of a move counts, and only on your opponent's row. You also get none if you already have one, if it is their { pit } { $row_length }, or if their tuzdik has the same number.

help-questions-majority-heading = I have more than half. Why does play go on?
help-questions-majority = A lead alone ends nothing. Play goes on until the sweep, which settles the score.

help-questions-secret-heading = Is my choice really secret?
help-questions-secret = Yes. The board shows nothing of it until you have both chosen, and the computer is never told. If two of you share a device, look away while the other chooses.

help-questions-congkak-heading = Can I play congkak, congklak or dakon?
help-questions-congkak = Yes: they are close cousins of this game, though the rules differ a little from place to place. Many people start together and sow clockwise, and you can do both here.

help-questions-shorter-heading = Is there an easier game for children?
help-questions-shorter = Under { new-match }, choose 3 to 6 seeds instead of 7. Each { pit } is refilled with that number too. Fewer rounds make a shorter match.

help-questions-direction-heading = Can we sow the other way round?
help-questions-direction = { $clockwise ->
    [yes] Yes. Seeds now travel clockwise. Turn off Clockwise in Settings, and they go the other way.
   *[no] Yes. Turn on Clockwise in Settings, and the board is shown as in a mirror.
} The rules stay the same.

help-questions-saving-heading = How do I save?
help-questions-saving = There is no need. The match is saved after every move, and is there when you come back. If you start another, the old one waits in the menu under Unfinished matches.

help-questions-saving-in-browser = Saves stay in this browser, on this device. Clearing the site's data removes them, and Safari does that by itself after seven days without a visit.

help-questions-backup = “{ backups }”, in { settings }, keeps your progress in one file that you can take to another device.

help-questions-two-players-heading = Can two of us play?
help-questions-two-players = Yes. Press { friends } on the home screen. Choose “{ play-here }” to take turns on one device, “{ play-live }” to play online, or “{ by-link }” to send a link after each turn.

help-questions-mistakes-heading = Where did I go wrong?
help-questions-mistakes = Press { review } when the match is over, or pick the match under { history }. It sums the match up, and then shows you the moments that mattered, one at a time. “{ try-again }” lets you look for a better move, and { report } lists every mistake.

help-questions-values-heading = What do the values mean?
help-questions-values = Each is the final lead in seeds if both sides play their best from there. A solid one is proven. A hollow one is an estimate, and may be wrong. The best move is green.

help-questions-values-in-rounds = With rounds, a value is the lead when the round ends.

help-questions-hints-heading = Does a hint count against me?
help-questions-hints = A win still counts, but the history notes that it had hints or undo. Lessons, puzzles, reviews and matches that you only watch are not in the history.

help-questions-undo-heading = How far does Undo go back?
help-questions-undo = Between two people, one move. Against the computer, to just before your last move. You can press it again and again, and Redo reverses it.

## Origins

help-origins-family-heading = A family of games
help-origins-family = Mancala is not one game but a great many, all played by sowing seeds round rows of hollows. Boards are known from Roman Egypt in the 4th century.

help-origins-kalah-heading = Kalah
help-origins-kalah = Kalah is the game most often sold simply as Mancala. Like Sungka, it sows into the player's own store.

help-origins-avalanche-heading = Avalanche
help-origins-avalanche = Avalanche is played on Kalah's board, with Sungka's relays in place of captures.

help-origins-oware-heading = Oware
help-origins-oware = Oware is played across West Africa and the Caribbean, under many names. These are the abapa rules, the ones used in competition.

help-origins-mangala-heading = Mangala
help-origins-mangala = Mangala is from Turkey, where a game of that name appears in Ottoman pictures from the 16th century. These are the modern rules, the ones used in tournaments. In 2020 UNESCO listed it as cultural heritage, together with Toguz kumalak.

help-origins-toguz-heading = Toguz kumalak
help-origins-toguz = Toguz kumalak, or “nine pebbles”, is a sport in Kazakhstan, where it is also spelt togyzqumalaq. In Kyrgyzstan it is toguz korgool. Its tournament rules date from 1949, and in 2020 UNESCO listed it as cultural heritage. Children also play a smaller form, called bestemshe.

help-origins-sungka-heading = Sungka and its relatives
help-origins-sungka = Sungka is from the Philippines, and nobody knows how old it is. Its relatives also sow into the player's own store: congkak in Malaysia, congklak or dakon in Indonesia and Brunei, chonka in Sri Lanka, ohvalhu in the Maldives, and chongka in the Marianas and Taiwan.
help-origins-sungka-customs = Its board is carved like a boat. Many players sow clockwise, with their { help-store } on their left, and begin the game at the same moment.
