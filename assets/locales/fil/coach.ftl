### Hints, reviews and puzzles.

## Why a move is good. Each follows a sentence that names the move, and "it" is that move.

reason-only-move = Ito lang ang puwede.
reason-on-average = Hindi mo kita ang pinili niya, pero kadalasang mainam ito.
reason-proven-draw = { $rounds ->
    [yes] Tabla ang round kung walang mali.
   *[no] Tabla ang laro kung walang mali.
}
reason-proven-win = { $rounds ->
    [yes] Panalo ng { $margin } sa round kung walang mali.
   *[no] Panalo ng { $margin } sa laro kung walang mali.
}
reason-proven-loss = Talo lang ng { $margin } kung walang mali.
reason-quiet = Mukhang ito ang pinakamainam sa huli.
reason-wins = { $rounds ->
    [yes] Panalo ito sa round, { $own }–{ $theirs }.
   *[no] Panalo ito sa laro, { $own }–{ $theirs }.
}
reason-ends = { $rounds ->
    [yes] Tatapusin nito ang round, { $own }–{ $theirs }.
   *[no] Tatapusin nito ang laro, { $own }–{ $theirs }.
}
reason-goes-out = { $rounds ->
    [yes] Uubusin nito ang hilera, kukunin ang natira at mananalo sa round, { $own }–{ $theirs }.
   *[no] Uubusin nito ang hilera, kukunin ang natira at mananalo, { $own }–{ $theirs }.
}
reason-captures = Kakain ito ng { counted-seeds }.
reason-captures-even = Gagawin nitong even ang isang { pit } at kakain ng { $seeds }.
reason-makes-tuzdik = Gagawa ito ng tuzdik, na kukuha sa bawat sigay na mahulog doon.
reason-stops-tuzdik = Pipigilan nito ang tuzdik sa susunod na turno.
reason-threatens-tuzdik = May bantang gumawa ng tuzdik.
reason-banks = Makakaipon ng { $seeds }.
reason-saves = { $seeds ->
    [1] Ililigtas nito ang sigay sa { pit } { $number }.
   *[other] Ililigtas nito ang { $seeds } sa { pit } { $number }.
}
reason-sets-up = { $risk ->
    [0] Makakakain ito ng { $seeds } o higit pa sa susunod na turno.
   *[other] Itataya ang { $risk } para makakain ng { $seeds } o higit pa mamaya.
}
reason-threatens = May bantang kumain ng { counted-seeds }.
reason-safe = Wala itong iiwang makakain.
reason-limits = { $seeds ->
    [0] Walang maiipon ang sagot ng kalaban.
   *[other] Hanggang { counted-seeds } lang ang maiipon ng kalaban.
}

## A move that earns another, and the rest of its turn

reason-moves-again = May dagdag na tira ito.
reason-moves-twice = May dagdag na tira ito, at pati ang { pit } { $number }.
reason-then-wins = { $rounds ->
    [yes] Saka { pit } { $number }: panalo sa round, { $own }–{ $theirs }.
   *[no] Saka { pit } { $number }: panalo sa laro, { $own }–{ $theirs }.
}
reason-then-ends = { $rounds ->
    [yes] Saka { pit } { $number }: tapos ang round, { $own }–{ $theirs }.
   *[no] Saka { pit } { $number }: tapos ang laro, { $own }–{ $theirs }.
}
reason-then-goes-out = Saka makakaubos at mananalo ang { pit } { $number }, { $own }–{ $theirs }.
reason-then-captures = Saka kakain ng { $seeds } ang { pit } { $number }.
reason-then-captures-even = Saka gagawa ng even at kakain ng { $seeds } ang { pit } { $number }.
reason-then-makes-tuzdik = Saka { pit } { $number } para magkatuzdik.
reason-then-stops-tuzdik = Saka pipigil ng tuzdik ang { pit } { $number }.
reason-then-threatens-tuzdik = Saka magbabanta ng tuzdik ang { pit } { $number }.
reason-then-banks = Saka mag-iipon ng { $seeds } ang { pit } { $number }.
reason-then-saves = Saka magliligtas ng { counted-seeds } ang { pit } { $number }.
reason-then-sets-up = { $risk ->
    [0] Saka maghahanda ang { pit } { $number } ng kain na { $seeds } o higit.
   *[other] Saka tataya ng { $risk } ang { pit } { $number } para kumain ng { $seeds } o higit.
}
reason-then-threatens = Saka magbabantang kumain ng { $seeds } ang { pit } { $number }.
reason-then-safe = Saka { pit } { $number }, na walang iiwang makakain.
reason-then-limits = { $seeds ->
    [0] Saka { pit } { $number }, para walang maipon ang kalaban.
   *[other] Saka { pit } { $number }, para hanggang { $seeds } lang ang sa kalaban.
}

## A review's remark on playing pit $number, which was $seeds worse than the best move.

remark-unvalued = Di pa nasuri ang { the-move }.
remark-only-move = { The-move } lang ang puwede.
remark-nearly-best = Tila halos pinakamainam ang { the-move }.
remark-best = { $proven ->
    [yes] Pinakamainam ang { the-move }.
   *[no] Tila pinakamainam ang { the-move }.
}
remark-cost = Lugi ng { $seeds } sa { the-move }.
remark-cost-about = Lugi ng mga { $seeds } sa { the-move }.
remark-allowed-tuzdik = Lugi ng { cost-in-seeds } sa { the-move }, at nagbigay ng tuzdik.
remark-gave-up-drawn-round = Lugi ng { $seeds } sa { the-move }: tabla na sana ang round.
remark-gave-up-won-round = Lugi ng { $seeds } sa { the-move }: panalo na sana sa round.
remark-win-to-draw = Lugi ng { $seeds } sa { the-move }: panalo na, naging tabla pa.
remark-win-to-loss = Lugi ng { $seeds } sa { the-move }: panalo na, naging talo pa.
remark-draw-to-loss = Lugi ng { $seeds } sa { the-move }: tabla na, naging talo pa.
remark-unseen-good = Lihim na pumili ang dalawa. Mukhang kadalasang mainam ang { pit } { $number }.
remark-unseen = Lihim na pumili ang dalawa, kaya hindi mali ang { pit } { $number }. Mukhang kadalasang mas mainam ang { pit } { $better }.

## How a review works out a player's accuracy, which is a percentage.

coach-accuracy-method = 100% ang pinakamainam na tira, 0% ang mali, at bumababa ang iba ayon sa lugi. Average nito ang husay, puwera ang sapilitan o lihim na tira.

## A wrong move in a lesson. The step's advice in lessons.ftl follows.

coach-ended-in-store = { $relays ->
    [0] Sa { help-store } mo natapos ang { pit } { $number }.
   *[other] Sa { help-store } mo natapos ang { pit } { $number } ({ $relays } dugtong).
}
coach-ended-in-own-pit = { $relays ->
    [0] Sa { pit } { $last } mo natapos ang { pit } { $number }.
   *[other] Sa { pit } { $last } mo natapos ang { pit } { $number } ({ $relays } dugtong).
}
coach-ended-in-their-pit = { $relays ->
    [0] Sa { pit } { $last } niya natapos ang { pit } { $number }.
   *[other] Sa { pit } { $last } niya natapos ang { pit } { $number } ({ $relays } dugtong).
}
coach-chose-another = Hindi { pit } { $number } ang para sa araling ito.
coach-astray = Hindi kasama sa aralin ang tirang iyan.

## How hard a puzzle is.

grade-easy = Madali
grade-medium = Katamtaman
grade-hard = Mahirap

## A puzzle's task. $needed: the seeds that reach its goal, at least 2.

coach-find-win = Isang tira lang ang panalo. Hanapin ito, at paabutin sa { $needed } ang { help-store } mo.
coach-keep-win = Tama. Ingatan ang panalo, at paabutin sa { $needed } ang { help-store } mo.
coach-win-in = Manalo sa { $moves } tira, anuman ang sagot. Dapat umabot sa { $needed }.
coach-win-in-more = Tama. Umabot sa { $needed } sa loob ng { $moves } tira pa.
coach-tuzdik-in = Gumawa ng tuzdik sa { $moves } tira, anuman ang sagot.
coach-tuzdik-in-more = { $moves ->
    [1] Tama. Gawin ang tuzdik sa susunod mong tira.
   *[other] Tama. Gawin ang tuzdik sa loob ng { $moves } tira pa.
}
coach-bank = Mag-ipon ng { $needed } sa isang turno. Magtapos sa { help-store } mo para makatira ulit.
coach-bank-more = Tama: { $banked } sa { $needed } ang naipon. Tira ulit.

## A wrong move in a puzzle. Pit $number is the opponent's answer.

coach-win-lost = { $loss ->
    [0] Titira ka ulit, pero tabla na lang kahit hindi ka na magkamali.
   *[other] Titira ka ulit, pero talo ka na ng { $loss } kahit hindi ka na magkamali.
}
coach-win-lost-to-reply = { $loss ->
    [0] { Pit } { $number } ang sagot niya, at tabla na lang kahit hindi ka na magkamali.
   *[other] { Pit } { $number } ang sagot niya, at talo ka ng { $loss } kahit hindi ka na magkamali.
}
coach-ended-without-win = Tapos ang laro sa { $own }–{ $theirs }, pero dapat kang manalo.
coach-out-of-moves = Huling tira mo na iyon, at { $own } lang ang sigay mo. { $needed } ang kailangan.
coach-too-slow = { Pit } { $number } ang sagot niya, at kulang na ang tira mo para tiyak na manalo.
coach-extra-move-too-slow = Titira ka ulit, pero kulang na ang natitira mong tira.
coach-tuzdik-too-slow = { Pit } { $number } ang sagot niya, at kulang na ang tira mo para matiyak ang tuzdik.
coach-no-tuzdik = Huling tira mo na iyon, at wala kang tuzdik.
coach-turn-spoilt = Titira ka ulit, pero { $most } na lang sa { $needed } ang maiipon sa turnong ito.
coach-turn-over = Tapos na ang turno mo, at { $banked } lang sa { $needed } ang naipon.

## A solved puzzle.

coach-banked = Nalutas: { counted-seeds } sa isang turno.
coach-made-tuzdik = Sa iyo na ang tuzdik hanggang matapos ang laro.
coach-won = Panalo ka, { $own }–{ $theirs }.
coach-out-of-reach = Lampas sa kalahati ang { $own } mo, kaya hindi ka na mahahabol.
coach-winning-slowly = Mas mahaba ang daan mo, pero panalo ka ng { $margin } kung walang mali.

## The themes of puzzles, in a word or two. These cannot use the game's own words.

puzzle-theme-chain = Kadena
puzzle-theme-capture = Kain
puzzle-theme-starving = Gutom
puzzle-theme-sacrifice = Sakripisyo
puzzle-theme-relay = Dugtong
puzzle-theme-extra-move = Tira ulit
puzzle-theme-tuzdik = Tuzdik
puzzle-theme-going-out = Pag-ubos

## The idea of a solved puzzle. The learner may have taken another road, so none says what they did.

puzzle-idea-chain = Diskarte: paulit-ulit na magtapos sa { help-store } mo para ikaw pa rin.
puzzle-idea-capture = Diskarte: ihanda muna ang kain bago ito gawin.
puzzle-idea-starving = Diskarte: hayaang maubusan ang kalaban, at huwag siyang bigyan.
puzzle-idea-sacrifice = Diskarte: magpakain ng ilang sigay, at manalo pa rin.
puzzle-idea-relay = Diskarte: magtapos sa may laman, at hayaang dalhin ito ng dugtong.
puzzle-idea-extra-move = Diskarte: magtapos sa { help-store } mo para makaulit.
puzzle-idea-tuzdik = Diskarte: puntiryahin ang { pit } na may 2 na hindi niya maililigtas.
puzzle-idea-going-out = Diskarte: maunang ubusin ang hilera mo, at kunin ang natira sa kalaban.

## The day of a daily puzzle. $month is 1 to 12.

calendar-date = { $month ->
    [1] Enero
    [2] Pebrero
    [3] Marso
    [4] Abril
    [5] Mayo
    [6] Hunyo
    [7] Hulyo
    [8] Agosto
    [9] Setyembre
    [10] Oktubre
    [11] Nobyembre
   *[12] Disyembre
} { $day }, { $year }
