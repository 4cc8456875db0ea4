### Going over a match.

cost-in-seeds = { $proven ->
    [yes] { counted-seeds }
   *[no] yaklaşık { counted-seeds }
}

## At the table. $number is a move's number, as a record has it.

review = İnceleme
review-first-words = Hamlelerde ilerle ya da denemek için bir kuyu seç
which-move = Hamle { $number }/{ $last }
exploring-from = { $number }. hamleden deneme
remark-on-move = { $name }: { $remark }
previous-move = Önceki hamle
next-move = Sonraki hamle
return = Dön
return-spoken = Maçın hamlelerine dön
try-again-spoken = Bu hamlenin öncesinden yine dene
punishment = { $short ->
    [yes] Oynanan
   *[no] Cezası
}
punishment-spoken = Hatanın cezasını oynat
better-line = { $short ->
    [yes] İyisi
   *[no] Daha iyisi
}
better-line-spoken = Daha iyi yolu oynat
next-mistake = { $short ->
    [yes] Sonraki
   *[no] Sonraki hata
}
next-mistake-spoken = Sonraki hata, alıştırma olarak
before-move = { $number }. hamleden önce
showing-punishment = { $number }. hamlenin cezası
showing-better-line = { $number }. hamlede kaçan yol
variation = ({ $number }. { $line })
variation-spoken = { $number }. hamlede varyant: { $line }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph. The counts are of positions.

graph = Grafik
graph-valuing = Hesaplanıyor: { $valued }/{ $total }
graph-deepening = Derinleşiyor: { $proven }/{ $total } kesin
graph-finished = { $proven }/{ $total } kesin
name-and-accuracy = { $short ->
    [yes] { $name } %{ $accuracy }
   *[no] { $name } %{ $accuracy } doğruluk
}
graph-spoken = Beklenen farkın grafiği. { $progress }. Hamleleri listeler

## The report. $number is a move's number.

report = Rapor
mistakes = Hatalar
all-moves = Hamleler
variations = Varyantlar
variations-note = İncelemede istediğin kuyuyu oynayıp deneyebilirsin. Denediğin her yol burada ve kopyaladığın ya da kaydettiğin maç kaydında saklanır.
accuracy = Doğruluk yüzdesi
deciding-move = Maçı belirleyen hamle
other-mistakes = Diğer hatalar
costliest-mistakes = { $mistakes } hatanın en ağırları
no-mistakes = { $finished ->
    [yes] Hata yok.
   *[no] Şimdilik hata yok.
}
review-at-work = İnceleme sürüyor, sonuçlar değişebilir.
report-note = Bir hamlenin kaybı, sonucu en iyi hamleye göre ne kadar kötüleştirdiğidir. Kopyalanan ya da kaydedilen maç kaydına bu bulgular yorum olarak eklenir.
mistake-entry = { $number }. hamle, { $name }: { $remark }
show = Göster
show-spoken = { $number }. hamleyi göster
retry-spoken = { $number }. hamleyi yine dene
move-entry = { $number }. { $name }, { $pit_number }. kuyu: { $verdict }
move-is-best = { $proven ->
    [yes] en iyisi
   *[no] en iyisi gibi
}
move-cost = { cost-in-seeds } kayıp
move-is-unvalued = henüz değeri yok

## Trying a move again

trying-again = { $number }. hamleyi deniyorsun
which-mistake = Hata { $number }/{ $mistakes }
back-to-review = İncelemeye dön
retry-mistake = Burada { $number }. kuyu { cost-in-seeds } kaybettirdi. Daha iyisini bul.
retry-any-move = Burada { $number }. kuyu oynandı. Bir hamle dene ve devam et.
retry-seats = Tarafın: { $side }. Rakip: { $level }.
retry-is-best = { $proven ->
    [yes] Evet, en iyisi { $number }. kuyu. Devam et ya da incelemeye dön.
   *[no] Evet, en iyisi { $number }. kuyu gibi. Devam et ya da incelemeye dön.
}
retry-is-better = Daha iyi ama { $number }. kuyu da { cost-in-seeds } kaybettirir. Geri al, en iyisini ara.
retry-is-no-better = Daha iyi değil: { $number }. kuyu { cost-in-seeds } kaybettirir. Geri al, yine dene.
retry-unvalued = Devam et ya da incelemeye dön.

## The buttons that step through the match

step-back = Geri
step-forward = İleri
