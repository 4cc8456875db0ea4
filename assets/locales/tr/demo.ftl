### The computer playing itself, and what it weighs.

pause = Duraklat
unpause = Oynat
paused = Durakladı
step = Adım
speed-factor = { $speed }×
speed-spoken = Hız { $speed }×
demo-tally = { $first } { $south }–{ $north } { $second }
demo-draws = { $draws } beraberlik
demo-so-far = Maçlarda durum: { $tally }
demo-wins-spoken = { $name }, kazandığı maçlar: { $wins }

## Before each move

show-thinking = Hesabı göster
hide-thinking = Hesabı gizle
search-at-depth = { $depth } derinlikte { $positions } konum gördü.
search-has-proof = { $positions } konumla kanıtladı.
demo-expects = Beklediği hamleler: { $line }.
bound-means = “≤”, “en fazla” demektir.
unweighed-means = “?” olan hamleleri hesaplamadı.
at-most = ≤ { $value }
at-least = ≥ { $value }
not-weighed = ?
spoken-at-most = en fazla { $value }
spoken-not-weighed = hesaplanmadı

## The graph

demo-graph = Hazine farkı
demo-graph-spoken = Hazineler arası farkın grafiği. İlk hamleye döner

## The search tree

search-tree = Arama ağacı
tree-depth = { $moves } hamle ileri
tree-note = Her değer, { $name } lehine hazine farkıdır. En iyi değer altın çizgiden geriye taşınır. Önceki seçimi değiştiremeyecek dal kesilir.
tree-counts = { $tried } hamle denendi, { $cut } kesildi
tree-level = { $name }: { $highest ->
    [yes] en yüksek
   *[no] en düşük
} seçilir
tree-value = { $outcome }{ $is_best ->
    [yes] {" "}★
   *[no] {""}
}
branch-is-cut = kesik
tree-branch = { $cut ->
    [0] { $number }. kuyu
   *[other] { $number } · { $cut } kesik
}
tree-branch-spoken = { $level }. hamle, { $name }, { $branch }: { $outcome }{ $is_best ->
    [yes] , en iyisi
   *[no] {""}
}

show-lead = { $who ->
    [you] { counted-seeds } öndesin.
   *[other] { $who_name } { counted-seeds } önde.
}
show-level = Skor eşit.
show-new-lead = { $who ->
    [you] Durumu çevirdin, { counted-seeds } öndesin.
   *[other] { $who_name } durumu çevirdi, { counted-seeds } önde.
}
show-comeback = { $who ->
    [you] { counted-seeds } geriden gelip öne geçtin!
   *[other] { $who_name } { counted-seeds } geriden gelip öne geçti!
}
show-majority = { $who ->
    [you] Taşların yarıdan fazlasını aldın!
   *[other] { $who_name } taşların yarıdan fazlasını aldı!
}
show-capture = { $who ->
    [you] { counted-seeds } aldın!
   *[other] { $who_name } { counted-seeds } aldı!
}
show-chain = { $who ->
    [you] Üst üste { $moves } hamle yaptın!
   *[other] { $who_name } üst üste { $moves } hamle yaptı!
}
show-relays = { $who ->
    [you] { $relays } aktarma yaptın!
   *[other] { $who_name } { $relays } aktarma yaptı!
}
show-tuzdik = { $who ->
    [you] Tuzdık yaptın!
   *[other] { $who_name } tuzdık yaptı!
}

watch-again = Yeniden izle
playback-progress = Hamle { $shown } / { $moves }
playback-ends = Kayıt burada bitiyor.

plays-here = Bu cihazdaki bir kişi

plays-as-program = Bir program
program-evaluation = Değerlendirmesi: { $value }
program-has-stopped = { $name } durdu
program-ended = { $name } hamlesini yapmadan kapandı.
program-is-late = { $name } zamanında yanıt vermedi.
program-played-illegally = { $name } “{ $word }” oynadı, ama bu geçerli bir hamle değil.
program-failed = { $name } hata verdi.
program-see-terminal = Ayrıntılar terminalde.
program-is-absent = { $name } bir program ve şu an çalışmıyor. Menüden onun tarafını başka bir oyuncuya ver.
