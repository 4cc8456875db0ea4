### The lessons in assets/lessons. Each id holds the lesson's own, and then the part:
###   title         Its name.
###   N-task        What to do in step N.
###   N-wrong-PIT   Why that pit is wrong there. Start with the pit's name.
###   N-advice      For any other wrong move. It follows "Pit 2 ended in your pit 6."
###   done          The closing words.
### What is shown at once must fit in 140 characters.

## Kalah

lesson-kalah-sowing-title = Sowing
lesson-kalah-sowing-1-task = Your six pits lead up to your store. Pick pit 1, the farthest from it: its seeds are sown one by one into the next pits.
lesson-kalah-sowing-1-advice = That is a fine move, but start with pit 1, the farthest from your store.
lesson-kalah-sowing-2-task = Your opponent sows the same way. Seeds that drop into your store are your score. Sow pit 6, next to it.
lesson-kalah-sowing-2-advice = This time pick pit 6, the one next to your store.
lesson-kalah-sowing-done = One seed scored, and the rest went on round to the other row. Whoever has more seeds in their store at the end wins.

lesson-kalah-extra-move-title = The extra move
lesson-kalah-extra-move-1-task = If your last seed falls in your store, you move again. Find the pit whose 4 seeds end exactly there.
lesson-kalah-extra-move-1-advice = Your store is 1 step from pit 6, 2 from pit 5, and so on. Which pit is 4 away?
lesson-kalah-extra-move-2-task = You scored, and it is still your turn. Sow any pit.
lesson-kalah-extra-move-done = Two moves in one turn. Look for an extra move before anything else.

lesson-kalah-chain-title = A chain of extra moves
lesson-kalah-chain-1-task = Three of your pits end in your store, but sowing one can spoil another. Start with the one that spoils none.
lesson-kalah-chain-1-wrong-3 = Pit 3 earns another move, but it adds a seed to pits 5 and 6, so both now overshoot. Start nearest the store.
lesson-kalah-chain-1-wrong-5 = Pit 5 earns another move, but it adds a seed to pit 6, which now overshoots. Start nearest the store.
lesson-kalah-chain-1-advice = Pick a pit that ends in your store.
lesson-kalah-chain-2-task = Good. Again, take the extra move that is nearest your store.
lesson-kalah-chain-2-wrong-3 = Pit 3 earns another move, but it adds a seed to pit 5, which now overshoots.
lesson-kalah-chain-2-advice = Pick a pit that ends in your store.
lesson-kalah-chain-3-task = That opened up a new extra move. Which is nearest now?
lesson-kalah-chain-3-wrong-3 = Pit 3 earns another move, but it spoils the single seed that has just landed in pit 6.
lesson-kalah-chain-3-advice = Pick a pit that ends in your store.
lesson-kalah-chain-4-task = One extra move is left. Take it.
lesson-kalah-chain-4-advice = Look for 4 seeds that are 4 steps from your store.
lesson-kalah-chain-done = Four seeds scored, and it is still your turn. Always take the extra move nearest your store first.

lesson-kalah-capture-title = Capturing
lesson-kalah-capture-1-task = End in an empty pit of yours, and you capture that seed and all those opposite. Your pit 5 is empty: end there.
lesson-kalah-capture-1-advice = Look for a pit with just enough seeds to stop in your empty pit 5.
lesson-kalah-capture-2-task = You captured 7 and your own seed. The pit that you sowed is now empty too. Capture again.
lesson-kalah-capture-2-advice = Your pit 2 is empty and faces 4 seeds. One seed is enough to get there.
lesson-kalah-capture-done = Two captures, 13 seeds. A capture ends your turn, and it needs seeds in the pit opposite.

lesson-kalah-defend-title = Seeing a threat
lesson-kalah-defend-1-task = They can capture too. Find their empty pit: they can end there next turn. Move the seeds that it faces to safety.
lesson-kalah-defend-1-advice = They can still end in their empty pit and capture your pit 3.
lesson-kalah-defend-done = Nine seeds saved. Before each move, look at what lies opposite their empty pits.

lesson-kalah-combination-title = Setting up a capture
lesson-kalah-combination-1-task = Their 8 seeds face your pit 6, but it is not empty. Empty it without giving up your turn.
lesson-kalah-combination-1-advice = Your turn is over, and the 8 seeds can escape. Look for an extra move.
lesson-kalah-combination-2-task = Pit 6 is empty and it is still your turn. Capture the 8 seeds.
lesson-kalah-combination-2-advice = The last seed has to stop in your pit 6.
lesson-kalah-combination-done = They had no chance to escape. Whenever you move again, look for a capture that was not there before.

lesson-kalah-lap-title = All the way round
lesson-kalah-lap-1-task = Your sowing skips their store, so one lap takes 13 seeds. You have no empty pit, yet you can capture. How?
lesson-kalah-lap-1-advice = A pit is empty once you lift its seeds. Which one can come back to itself?
lesson-kalah-lap-done = A pit of exactly 13 always captures: it ends in the pit that it emptied, and sows the one opposite on the way.

lesson-kalah-sweep-title = The last seeds
lesson-kalah-sweep-1-task = The game ends when a row is empty, and you keep what is on yours. They have one seed left. Give them no more.
lesson-kalah-sweep-1-wrong-6 = Pit 6 handed 6 seeds to their row. Keep them on your side, and let their row run out.
lesson-kalah-sweep-done = Their row ran out, so your 8 seeds were swept into your store. You came from behind to win 26–22.

## Sungka. Bahay, ulo, sigay and sunog are its Filipino words.

lesson-sungka-sowing-title = Sowing
lesson-sungka-sowing-1-task = Each of your seven holes is a bahay, a house. The big one is your ulo, the head. Pick hole 6 to sow its seeds one by one.
lesson-sungka-sowing-1-advice = For now, pick hole 6, the second from your ulo.
lesson-sungka-sowing-done = Sungka is played with sigay, little shells. One reached your ulo, and the fuller ulo wins. An empty bahay of theirs ended your turn.

lesson-sungka-extra-move-title = The extra move
lesson-sungka-extra-move-1-task = If your last seed falls in your ulo, the big hole, you move again. Hole 7 is 1 step from your ulo. Sow it.
lesson-sungka-extra-move-1-wrong-3 = Hole 3 earns another move too, but it adds a seed to hole 7, which then overshoots. Start nearest your ulo.
lesson-sungka-extra-move-1-advice = The single seed in hole 7 ends exactly in your ulo.
lesson-sungka-extra-move-2-task = It is still your turn. Find another hole with just enough seeds to end in your ulo.
lesson-sungka-extra-move-2-advice = Your ulo is 2 steps from hole 6, 3 from hole 5, and so on.
lesson-sungka-extra-move-3-task = That opened up a new extra move. Take the one nearest your ulo.
lesson-sungka-extra-move-3-advice = The single seed in hole 7 is nearest, and spoils nothing.
lesson-sungka-extra-move-done = Three seeds scored, and it is still your turn. Always take the extra move nearest your ulo first.

lesson-sungka-relay-title = Relays
lesson-sungka-relay-1-task = If your last seed falls among others, you lift them all and sow on: a relay. Sow a hole that ends on your 3 seeds in hole 4.
lesson-sungka-relay-1-advice = To relay from hole 4, sow the 2 seeds that are 2 steps before it.
lesson-sungka-relay-done = Your seed made 4 in hole 4, and those 4 went on to your ulo, so you move again. Relays go on until an empty bahay or your ulo.

lesson-sungka-capture-title = Capturing
lesson-sungka-capture-1-task = End in an empty hole of yours, and you capture that seed and all those opposite. Capture their 9 seeds.
lesson-sungka-capture-1-wrong-5 = Hole 5 ended in your empty hole 6, but nothing lay opposite, so it banked only itself. The 9 face your hole 4.
lesson-sungka-capture-1-advice = The 9 seeds face your hole 4, so stop there.
lesson-sungka-capture-done = Ten sigay for your ulo. A capture ends your turn. With nothing opposite, you still bank your own seed.

lesson-sungka-their-row-title = Relays on their row
lesson-sungka-their-row-1-task = Relays work on their row too, and can carry their seeds round to your side. Find the hole that does it.
lesson-sungka-their-row-1-advice = Send a hole past your ulo, so that it ends among their seeds.
lesson-sungka-their-row-done = The relay lifted their 6 seeds, skipped their ulo, and came home to capture. Follow a relay to its end before you choose.

lesson-sungka-defend-title = Seeing a threat
lesson-sungka-defend-1-task = They can capture too. Their 2 seeds can end in an empty hole of theirs. Move the seeds that it faces to safety.
lesson-sungka-defend-1-wrong-1 = Hole 1 captured 4, but it left your 8 seeds in hole 5 for them to capture, and that costs more.
lesson-sungka-defend-done = Your 8 seeds are out of reach. Before you end a turn, look at what lies opposite their empty holes.

lesson-sungka-rounds-title = Ending a round
lesson-sungka-rounds-1-task = A round ends when the player to move has no seeds, and you keep your row. Theirs is empty: end your turn and leave it so.
lesson-sungka-rounds-1-wrong-7 = Hole 7 put 3 seeds on their row, so they can play on. Keep your seeds on your side.
lesson-sungka-rounds-done = You win the round 62–36. Each ulo refills its row with 7 seeds a hole. They can fill only five, so two are sunog: burnt for a round.

lesson-sungka-burnt-title = Sunog: burnt holes
lesson-sungka-burnt-1-task = You could not fill holes 6 and 7, so they are sunog, or burnt. Sowing skips them, and your ulo is nearer. Find the extra move.
lesson-sungka-burnt-1-advice = Do not count the burnt holes: your ulo is 1 step from hole 5.
lesson-sungka-burnt-done = A burnt bahay opens again when you can fill it. The match ends after round 7, or when someone cannot fill even one hole.

lesson-sungka-together-title = Starting together
lesson-sungka-together-1-task = Many players start together. You each choose a hole in secret, and then both hands sow at once. Choose hole 1.
lesson-sungka-together-1-advice = For now, choose hole 1. Its 7 seeds end exactly in your ulo.
lesson-sungka-together-2-task = You reached your ulo, so you choose again. Their hand is in a relay, and waits for you. Sow any hole.
lesson-sungka-together-done = Both hands sow on until one stops in an empty hole. The other player finishes their turn, and from then on you take turns.

## Oware

lesson-oware-sowing-title = Sowing
lesson-oware-sowing-1-task = You own one row of six pits. Pick your pit 1: its seeds are sown one by one into the next pits.
lesson-oware-sowing-1-advice = That is a fine move, but start with pit 1, the farthest from your store.
lesson-oware-sowing-2-task = Your opponent sows the same way. Now sow pit 6, and watch the seeds go on round to the other row.
lesson-oware-sowing-2-advice = This time pick pit 6, the last of your row.
lesson-oware-sowing-done = No seed fell in your store. In Oware it holds only what you capture, and 25 seeds win the game.

lesson-oware-capture-title = Capturing
lesson-oware-capture-1-task = If your last seed makes a pit of theirs hold 2 or 3, you capture it. One of their pits holds a single seed: end there.
lesson-oware-capture-1-wrong-4 = Pit 4 stayed on your own row, and you capture only on theirs.
lesson-oware-capture-1-advice = Count on round the board to their single seed.
lesson-oware-capture-done = Your seed made 2, and both went to your store. Pits with 1 or 2 seeds are the ones to aim at.

lesson-oware-run-title = Capturing several pits
lesson-oware-run-1-task = A capture also takes the pits just before it on their row, as long as each holds 2 or 3. Capture four pits at once.
lesson-oware-run-1-wrong-4 = Pit 4 captured two pits. Go further along their row to take all four.
lesson-oware-run-1-wrong-5 = Pit 5 captured only one pit. Go further along their row to take all four.
lesson-oware-run-1-advice = End in the last of their four small pits.
lesson-oware-run-done = Ten seeds in one move. A row of small pits side by side is a feast.

lesson-oware-defend-title = Seeing a threat
lesson-oware-defend-1-task = They can end on the 2 seeds in your pit 3 and capture. Make that pit safe: empty it, or raise it to 3.
lesson-oware-defend-1-advice = Your pit 3 still holds 2 seeds, so one more makes it theirs.
lesson-oware-defend-done = One more seed there now captures nothing. A short sowing can capture only a pit with 1 or 2 seeds.

lesson-oware-lap-title = All the way round
lesson-oware-lap-1-task = A big pit goes round twice, skipping the pit that it came from. So it can capture even empty pits. Try it.
lesson-oware-lap-1-advice = Only your biggest pit reaches their row twice.
lesson-oware-lap-done = Two laps put 2 seeds in each empty pit, and you took 7. Strong players build such a pit and wait for the moment.

lesson-oware-feeding-title = Feeding
lesson-oware-feeding-1-task = They are about to sow their last seed. Wait for it: make a move that stays on your row, with pit 3.
lesson-oware-feeding-1-advice = For now, sow the single seed in pit 3.
lesson-oware-feeding-2-task = Their row is empty, so you must feed them: only a move that reaches their row is allowed. Find it.
lesson-oware-feeding-done = They can play on. If no move of yours can feed them, the game ends and you keep the seeds on your row.

lesson-oware-grand-slam-title = The grand slam
lesson-oware-grand-slam-1-task = A move that would capture every seed on their row captures nothing. Take as much as you can without that.
lesson-oware-grand-slam-1-wrong-6 = Pit 6 would have taken all their seeds. That is a grand slam, so it took none. Leave them one pit.
lesson-oware-grand-slam-1-advice = You can capture two of their three pits.
lesson-oware-grand-slam-done = You took five seeds, where greed would have taken none. Always leave them something to play.

lesson-oware-win-title = Winning
lesson-oware-win-1-task = The first to 25 seeds wins, and you have 20. Two moves capture. Pick the one that wins at once.
lesson-oware-win-1-wrong-4 = Pit 4 captured 2, which makes only 22. The other capture takes more.
lesson-oware-win-1-advice = You need a capture of 5 or more.
lesson-oware-win-done = More than half of the 48 seeds ends the game. It also ends if a position repeats, and then you each keep your row.

## Avalanche

lesson-avalanche-sowing-title = Sowing
lesson-avalanche-sowing-1-task = Your six pits lead up to your store, where you score. Pick pit 6: its seeds are sown one by one into the store and on.
lesson-avalanche-sowing-1-advice = For now, pick pit 6, the one next to your store.
lesson-avalanche-sowing-done = One seed scored. The last fell in an empty pit, which ends your turn. Nothing is ever captured, and the fuller store wins.

lesson-avalanche-extra-move-title = The extra move
lesson-avalanche-extra-move-1-task = If your last seed falls in your store, you move again. Find the pit with just enough seeds to end there.
lesson-avalanche-extra-move-1-advice = Your store is 1 step from pit 6, 2 from pit 5, and so on.
lesson-avalanche-extra-move-2-task = You scored, and it is still your turn. Sow any pit.
lesson-avalanche-extra-move-done = Two moves in one turn. Each extra move scores a seed and keeps your opponent waiting.

lesson-avalanche-relay-title = Relays
lesson-avalanche-relay-1-task = If your last seed falls among others, you lift them all and sow on: a relay. Sow a pit that ends on your 3 seeds in pit 3.
lesson-avalanche-relay-1-advice = To relay from pit 3, sow the 2 seeds that are 2 steps before it.
lesson-avalanche-relay-done = Your seed made 4 in pit 3, and those 4 went on to your store, so you move again. Relays go on until an empty pit or your store.

lesson-avalanche-their-row-title = Relays on their row
lesson-avalanche-their-row-1-task = Relays work on their row too. Land on their 10 seeds, and carry them round to your own side.
lesson-avalanche-their-row-1-advice = Send a pit past your store, so that it ends on their fullest pit.
lesson-avalanche-their-row-done = Their seeds skipped their store, filled your row, and ended in your store. That is how you take seeds in Avalanche.

lesson-avalanche-chain-title = A long turn
lesson-avalanche-chain-1-task = Several pits end in your store, but sowing one can spoil another. Start with the one that spoils none.
lesson-avalanche-chain-1-wrong-2 = Pit 2 relays into your store, but it adds a seed to pits 5 and 6, so both now overshoot. Start nearest the store.
lesson-avalanche-chain-1-wrong-5 = Pit 5 earns another move, but it adds a seed to pit 6, which now overshoots. Start nearest the store.
lesson-avalanche-chain-1-advice = Pick a pit that ends in your store.
lesson-avalanche-chain-2-task = Good. Again, take the extra move that is nearest your store.
lesson-avalanche-chain-2-wrong-2 = Pit 2 relays into your store, but it adds a seed to pit 5, which now overshoots.
lesson-avalanche-chain-2-advice = Pick a pit that ends in your store.
lesson-avalanche-chain-3-task = That opened up a new extra move. Which is nearest now?
lesson-avalanche-chain-3-wrong-2 = Pit 2 relays into your store, but it spoils the single seed that has just landed in pit 6.
lesson-avalanche-chain-3-advice = Pick a pit that ends in your store.
lesson-avalanche-chain-4-task = No pit reaches your store by itself now. Get there with a relay.
lesson-avalanche-chain-4-advice = One more seed would give pit 3 just enough.
lesson-avalanche-chain-done = Four seeds scored, and it is still your turn. Long chains like this win games of Avalanche.

lesson-avalanche-sweep-title = The last seeds
lesson-avalanche-sweep-1-task = The game ends when a row is empty, and you keep what is on yours. They have one seed left. Give them no more.
lesson-avalanche-sweep-1-wrong-6 = Pit 6 handed 5 seeds to their row. Keep them on your side, and let their row run out.
lesson-avalanche-sweep-done = Their row ran out, so your 7 seeds were swept into your store. You came from behind to win 26–22.

## Mangala. Kuyu and hazine are the Turkish words for a pit and the store.

lesson-mangala-sowing-title = Sowing
lesson-mangala-sowing-1-task = You own six pits, each called a kuyu. Pick pit 1. Its first seed stays there, and the rest are sown one by one into the next pits.
lesson-mangala-sowing-1-advice = That is a fine move, but start with pit 1, the farthest from your store.
lesson-mangala-sowing-2-task = They sow the same way. Your store is called the hazine, the treasure, and its seeds are your score. Sow pit 6, next to it.
lesson-mangala-sowing-2-advice = This time pick pit 6, the one next to your store.
lesson-mangala-sowing-done = One seed stayed, one scored, and two went on to their row. Whoever has more seeds in their hazine at the end wins.

lesson-mangala-extra-move-title = The extra move
lesson-mangala-extra-move-1-task = If your last seed falls in your store, you move again. Remember that the first seed stays. Which pit ends exactly there?
lesson-mangala-extra-move-1-advice = One of the 4 seeds stays, so look for the pit that is 3 steps from your store.
lesson-mangala-extra-move-2-task = You scored, and it is still your turn. Sow any pit.
lesson-mangala-extra-move-done = Two moves in one turn. When you count your seeds along the board, count the pit that you lift as the first.

lesson-mangala-single-seed-title = A single seed
lesson-mangala-single-seed-1-task = One of your pits ends in your store. Find it, and see what it leaves behind.
lesson-mangala-single-seed-1-advice = Of the 2 seeds in pit 6, one stays and one reaches your store.
lesson-mangala-single-seed-2-task = One seed stayed. A single seed never stays when you sow it: it moves on one step. Use that to move again.
lesson-mangala-single-seed-2-advice = The single seed in pit 6 is one step from your store.
lesson-mangala-single-seed-done = Two seeds in pit 6 give you two extra moves. Only a single seed leaves its pit empty when you sow it.

lesson-mangala-even-title = Making a pit even
lesson-mangala-even-1-task = If your last seed makes a pit of theirs even (2, 4, 6 and so on), you capture it. One of their pits is odd: end there.
lesson-mangala-even-1-wrong-1 = Pit 1 made your own pit 2 even. That captures only on their row.
lesson-mangala-even-1-wrong-6 = Pit 6 ended in their pit 2 and made 5. That is odd, so the seeds stay.
lesson-mangala-even-1-advice = Count on past your store to their 7 seeds.
lesson-mangala-even-done = Your seed made 8, and all 8 went to your hazine. A capture ends your turn. Their odd pits are the ones to aim at.

lesson-mangala-facing-title = Capturing across
lesson-mangala-facing-1-task = End in an empty pit of yours, and you capture that seed and all those opposite. Your pit 5 is empty: end there.
lesson-mangala-facing-1-advice = The first seed stays. Which pit has just enough to stop in your pit 5?
lesson-mangala-facing-done = You captured 7 and your own seed, and your turn is over. With nothing opposite, your seed would have stayed.

lesson-mangala-defend-title = Seeing a threat
lesson-mangala-defend-1-task = They can capture too. Their pit 6 can end on the 7 seeds in your pit 3. Make that pit even, so that it is safe from them.
lesson-mangala-defend-1-wrong-3 = Pit 3 saved most of its seeds, but the one that stayed is odd too, and they can capture it. Add a seed instead.
lesson-mangala-defend-1-advice = Your pit 3 is still odd, so one more seed makes it theirs.
lesson-mangala-defend-done = One more seed there now makes 9, which captures nothing. Before each move, see which of your odd pits they can reach.

lesson-mangala-going-out-title = Going out
lesson-mangala-going-out-1-task = The game ends when a row is empty, and whoever emptied theirs takes all that is left. Empty your row in this turn.
lesson-mangala-going-out-1-wrong-5 = Pit 5 only moved its seed to pit 6, and your turn is over. Take the extra move first.
lesson-mangala-going-out-2-task = One seed is left, in pit 5. It ends in an empty pit and captures, so it leaves your row too. Sow it.
lesson-mangala-going-out-done = Your row ran out first, so their last 8 seeds went to your hazine. You came from behind to win 28–20.

## Toguz kumalak. Otau, kazan, kumalak, tuzdik and atsyrau are its Kazakh words.

lesson-toguz-sowing-title = Sowing
lesson-toguz-sowing-1-task = You own nine pits, each called an otau. Pick pit 1. Its first seed stays there, and the rest are sown one by one into the next pits.
lesson-toguz-sowing-1-advice = That is a fine move, but start with pit 1.
lesson-toguz-sowing-2-task = They sow the same way. A seed is called a kumalak, and a single one does not stay: it moves on one step. Sow pit 1 again.
lesson-toguz-sowing-2-advice = This time pick the single seed in pit 1.
lesson-toguz-sowing-done = No seed fell in your store, the kazan. It holds only what you win, and 82 of the 162 seeds win the game.

lesson-toguz-counting-title = Counting to a capture
lesson-toguz-counting-1-task = If your last seed makes a pit of theirs even, you capture it. Count from the pit that you lift, and capture their pit 6.
lesson-toguz-counting-1-advice = Nine seeds end one number lower, on their row. Which pit ends in their pit 6?
lesson-toguz-counting-done = You made 10 and captured them. To count fast: 10 seeds end at the same number on their row, 9 one lower, and 11 one higher.

lesson-toguz-odd-even-title = Odd and even
lesson-toguz-odd-even-1-task = Seeds lie in pairs, so an odd pit has one left over. Only an odd pit turns even with your last seed. Find theirs, and capture it.
lesson-toguz-odd-even-1-wrong-1 = Pit 1 made your own pit 2 even. That captures only on their row.
lesson-toguz-odd-even-1-advice = Their 13 seeds are odd. Ten seeds end at the same number on their row.
lesson-toguz-odd-even-done = Your seed made 14, and all went to your kazan. Look for their odd pits first, and then count to them.

lesson-toguz-defend-title = Seeing a threat
lesson-toguz-defend-1-task = They can capture too. Their 10 seeds can end on the 13 in your pit 5. Make that pit even, so that it is safe from them.
lesson-toguz-defend-1-wrong-5 = Pit 5 saved its seeds, but it made your pit 6 odd, and now they can capture that. Add a seed to pit 5 instead.
lesson-toguz-defend-1-advice = Your pit 5 is still odd, so one more seed makes it theirs.
lesson-toguz-defend-done = One more seed there now makes 15, which captures nothing. Keep your big pits even when they are within reach.

lesson-toguz-tuzdik-title = The tuzdik
lesson-toguz-tuzdik-1-task = If your last seed makes a pit of theirs hold 3, you capture them and the pit becomes your tuzdik. End on their 2 seeds.
lesson-toguz-tuzdik-1-advice = Count on round the board to their pit 3.
lesson-toguz-tuzdik-2-task = They sowed a seed into your tuzdik, and it went to your kazan. Your own seeds do the same. Sow a pit that reaches it.
lesson-toguz-tuzdik-2-advice = Only one of your pits has enough seeds to reach your tuzdik.
lesson-toguz-tuzdik-done = The tuzdik is yours for the rest of the game, and so is every seed that falls in it. An early one wins many seeds.

lesson-toguz-tuzdik-bars-title = Where no tuzdik is allowed
lesson-toguz-tuzdik-bars-1-task = A tuzdik cannot be their last pit, or have the same number as their tuzdik. Three of their pits hold 2. Make your tuzdik.
lesson-toguz-tuzdik-bars-1-wrong-7 = Pit 7 made 3 in their pit 4, but your pit 4 is their tuzdik. Two tuzdiks never share a number, so the seeds stay.
lesson-toguz-tuzdik-bars-1-wrong-9 = Pit 9 made 3 in their pit 9. The last pit is never a tuzdik, so the seeds stay.
lesson-toguz-tuzdik-bars-1-advice = End in one of their pits that hold 2 seeds.
lesson-toguz-tuzdik-bars-2-task = You may have only one tuzdik, so making 3 wins nothing now. Capture by making a pit even.
lesson-toguz-tuzdik-bars-2-wrong-7 = Pit 7 made 3 in their pit 5, but you already have a tuzdik, so the seeds stay.
lesson-toguz-tuzdik-bars-2-advice = Their 7 seeds are odd, and within your reach.
lesson-toguz-tuzdik-bars-done = One tuzdik each, never in the last pit, and never two with the same number. Choose yours with care.

lesson-toguz-win-title = Winning
lesson-toguz-win-1-task = The first to 82 seeds wins, and you have 72. Two moves capture. Pick the one that wins at once.
lesson-toguz-win-1-wrong-3 = Pit 3 captured 6, which makes only 78. The other capture takes more.
lesson-toguz-win-1-advice = You need a capture of 10 or more.
lesson-toguz-win-done = More than half of the 162 seeds ends the game. It also ends if a position repeats, and then you each keep your row.

lesson-toguz-no-move-title = Running out of moves
lesson-toguz-no-move-1-task = A player with no seeds to sow is in atsyrau: the game ends, and the other keeps their row. Their row is empty. Leave it so.
lesson-toguz-no-move-1-advice = Now they have seeds to sow. Keep all of yours on your own row.
lesson-toguz-no-move-done = Atsyrau! They had no move, so your 16 seeds went to your kazan. You came from behind to win 86–76.

## Bestemshe

lesson-bestemshe-sowing-title = Sowing
lesson-bestemshe-sowing-1-task = You own five pits, each called an otau. Pick pit 1. Its first seed stays there, and the rest are sown one by one into the next pits.
lesson-bestemshe-sowing-1-advice = That is a fine move, but start with pit 1.
lesson-bestemshe-sowing-done = No seed fell in your store, the kazan. It holds only what you win, and 26 of the 50 seeds win the game.

lesson-bestemshe-counting-title = Counting to a capture
lesson-bestemshe-counting-1-task = If your last seed makes a pit of theirs even, you capture it. Count from the pit that you lift, and capture their pit 2.
lesson-bestemshe-counting-1-advice = Five seeds end one number lower, on their row. Which pit ends in their pit 2?
lesson-bestemshe-counting-done = You made 6 and captured them. Only an odd pit turns even with your last seed, so look for those first.

lesson-bestemshe-win-title = Winning
lesson-bestemshe-win-1-task = The first to 26 seeds wins, and you have 20. Two moves capture. Pick the one that wins at once.
lesson-bestemshe-win-1-wrong-3 = Pit 3 captured 2, which makes only 22. The other capture takes more.
lesson-bestemshe-win-1-advice = You need a capture of 6 or more.
lesson-bestemshe-win-done = More than half of the 50 seeds ends the game. It also ends if a position repeats, and then you each keep your row.
