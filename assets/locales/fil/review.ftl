### Going over a match.

cost-in-seeds = { $proven ->
    [yes] { counted-seeds }
   *[no] mga { counted-seeds }
}

## At the table. $number is a move's number, as a record has it.

review = Review
review-first-words = Isa-isahin ang mga tira, o sumubok ng ibang { pit }
which-move = Tira { $number } ng { $last }
exploring-from = Sumusubok mula tira { $number }
previous-move = Naunang tira
next-move = Susunod na tira
return = Bumalik
return-spoken = Bumalik sa mga tira ng laban
try-again-spoken = Subok ulit mula bago ang tirang ito
next-mistake-spoken = Susunod na mali, bilang pagsasanay
before-move = Bago ang tira { $number }
variation = ({ $number }. { $line })
variation-spoken = Baryasyon sa tira { $number }: { $line }
review-start = Ang simula
played-pit = { $yours ->
    [yes] Nilaro mo ang { the-move }
   *[no] { $name }: { the-move }
}
exploring-title = Paano kung iba?
showing-punishment = Ang bunga ng tira { $number }
showing-instead = Tira { $number }, sa { the-move }
next-mistake = Susunod na mali
listed-inaccuracy = ?! −{ $seeds }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph. The counts are of positions.

graph = Graph
graph-valuing = Sinusuri ang mga tira: { $valued } sa { $total }
graph-deepening = Sinusuri pa
graph-finished = { $proven } sa { $total } ang tiyak
graph-spoken = Graph ng inaasahang lamang. { $progress }. Ililista ang mga tira

## The report. $number is a move's number.

report = Ulat
mistakes = Mga mali
all-moves = Mga tira
variations = Baryasyon
variations-note = Laruin ang alinmang { pit } sa review para sumubok. Nakatabi rito ang bawat sinubukan mo, pati sa record na kinopya o na-save.
accuracy-in-percent = Husay, sa porsiyento
deciding-move = Ang tirang nagpasya
other-mistakes = Iba pang mali
inaccuracies = Maliliit na mali
costliest-mistakes = Pinakamalalaki sa { $mistakes } mali
no-mistakes = { $finished ->
    [yes] Walang mali.
   *[no] Wala pang mali.
}
review-at-work = Hindi pa tapos ang review, kaya puwede pa itong magbago.
report-note = Ang lugi ng tira ay ang nabawas sa huling iskor kumpara sa pinakamainam na tira. Nakasulat ang mga ito bilang komento sa record na kinopya o na-save.
mistake-entry = Tira { $number }, { $name }. { $remark }
show = Ipakita
show-spoken = Ipakita ang tira { $number }
retry-spoken = Subukan ulit ang tira { $number }
move-entry = { $number }. { $name }, { the-move }: { $verdict }
move-is-best = { $proven ->
    [yes] pinakamainam
   *[no] tila pinakamainam
}
move-cost = lugi ng { cost-in-seeds }
move-is-unvalued = hindi pa nasuri

## Trying a move again

trying-again = Inuulit ang tira { $number }
which-mistake = Mali { $number } ng { $mistakes }
back-to-review = Bumalik sa review
retry-mistake = Lugi ng { cost-in-seeds } sa { the-move }. Humanap ng mas mainam.
retry-any-move = { The-move } ang nilaro rito. Sumubok ng kahit ano, at ituloy.
retry-seats = Ikaw ang { $side } laban sa { $level }.
retry-is-best = { $proven ->
    [yes] Oo, pinakamainam ang { the-move }. Ituloy, o bumalik sa review.
   *[no] Oo, tila pinakamainam ang { the-move }. Ituloy, o bumalik sa review.
}
retry-is-better = Mas mainam, pero lugi pa rin ng { cost-in-seeds } sa { the-move }. Bawiin at humanap pa.
retry-is-no-better = Hindi rin: lugi ng { cost-in-seeds } sa { the-move }. Bawiin at sumubok ng iba.
retry-unvalued = Ituloy, o bumalik sa review.

## The buttons that step through the match

step-back = Atras
step-forward = Abante

## The summary

summary-at-work = Binabalikan ang laban
summary-wait = Napupuno ang graph habang sinusuri ang bawat tira.
summary-accuracy = Husay mo: { $accuracy }%
summary-best-move = Pinakamahusay mo ang { the-move }, sa tira { $number }.
summary-turning-point = Nagbago ang laban sa tira { $number }.
summary-slip = Sulit balikan ang tira { $number }.
summary-no-slip = Walang halatang pagkakamali.
accuracy = Husay
name-and-accuracy = { $name } { $accuracy }%

## A card's buttons

review-begin = Simulan
review-next = Susunod
review-next-spoken = Susunod na sandali
review-finish = Tapusin
show-me = Ipakita ang { the-move }
why-it-fails = Bakit mali ang { $sown }
