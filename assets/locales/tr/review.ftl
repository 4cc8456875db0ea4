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
previous-move = Önceki hamle
next-move = Sonraki hamle
return = Dön
return-spoken = Maçın hamlelerine dön
try-again-spoken = Bu hamlenin öncesinden yine dene
next-mistake-spoken = Sonraki hata, alıştırma olarak
before-move = { $number }. hamleden önce
variation = ({ $number }. { $line })
variation-spoken = { $number }. hamlede varyant: { $line }
review-start = Başlangıç
played-pit = { $yours ->
    [yes] { the-move-as-object } oynadın
   *[no] { $name } { the-move-as-object } oynadı
}
exploring-title = Ya böyle olsaydı?
showing-punishment = { $number }. hamlenin sonucu
showing-instead = { $number }. hamle, { with-the-move }
next-mistake = Sonraki hata
listed-inaccuracy = ?! −{ $seeds }
listed-mistake = ? −{ $seeds }
listed-deciding-move = ?? −{ $seeds }

## The graph. The counts are of positions.

graph = Grafik
graph-valuing = Hamlelere bakılıyor: { $valued }/{ $total }
graph-deepening = Daha derine bakılıyor
graph-finished = { $proven }/{ $total } kesin
graph-spoken = Beklenen farkın grafiği. { $progress }. Hamleleri listeler

## The report. $number is a move's number.

report = Rapor
mistakes = Hatalar
all-moves = Hamleler
variations = Varyantlar
variations-note = İncelemede istediğin kuyuyu oynayıp deneyebilirsin. Denediğin her yol burada ve kopyaladığın ya da kaydettiğin maç kaydında saklanır.
accuracy-in-percent = Doğruluk yüzdesi
deciding-move = Maçı belirleyen hamle
other-mistakes = Diğer hatalar
inaccuracies = Küçük hatalar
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
move-entry = { $number }. { $name }, { the-move }: { $verdict }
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
retry-mistake = Burada { the-move } { cost-in-seeds } kaybettirdi. Daha iyisini bul.
retry-any-move = Burada { the-move } oynandı. Bir hamle dene ve devam et.
retry-seats = Tarafın: { $side }. Rakip: { $level }.
retry-is-best = { $proven ->
    [yes] Evet, en iyisi { the-move }. Devam et ya da incelemeye dön.
   *[no] Evet, en iyisi { the-move } gibi. Devam et ya da incelemeye dön.
}
retry-is-better = Daha iyi ama { the-move-too } { cost-in-seeds } kaybettirir. Geri al, en iyisini ara.
retry-is-no-better = Daha iyi değil: { the-move } { cost-in-seeds } kaybettirir. Geri al, yine dene.
retry-unvalued = Devam et ya da incelemeye dön.

## The buttons that step through the match

step-back = Geri
step-forward = İleri

## The summary

summary-at-work = Maç inceleniyor
summary-wait = Grafik hamle hamle doluyor.
summary-accuracy = Doğruluğun: %{ $accuracy }
summary-best-move = En iyi seçimin { $number }. hamlede { the-move-was }.
summary-turning-point = Maç { $number }. hamlede döndü.
summary-slip = { $number }. hamleye yeniden bakmaya değer.
summary-no-slip = Göze batan bir hata yoktu.
accuracy = Doğruluk
name-and-accuracy = { $name } %{ $accuracy }

## A card's buttons

review-begin = Başla
review-next = Sonraki
review-next-spoken = Sonraki an
review-finish = Bitir
show-me = { the-move-as-object } göster
why-it-fails = { the-move } neden kötü
