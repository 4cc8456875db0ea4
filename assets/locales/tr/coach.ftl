### Hints, reviews and puzzles. What is shown at once must fit in 140 characters.

## Why a move is good. Each follows a sentence that names the move.

reason-only-move = Başka hamle yok.
reason-on-average = Rakibin seçimini göremezsin ama bu hamle genelde iyidir.
reason-proven-draw = { $rounds ->
    [yes] En iyi oyunla set berabere biter.
   *[no] En iyi oyunla maç berabere biter.
}
reason-proven-win = { $rounds ->
    [yes] En iyi oyunla seti { $margin } farkla kazandırır.
   *[no] En iyi oyunla { $margin } farkla kazandırır.
}
reason-proven-loss = En iyi oyunla kayıp { $margin } taşta kalır.
reason-quiet = Uzun vadede en iyisi bu gibi.
reason-wins = { $rounds ->
    [yes] Seti { $own }–{ $theirs } kazandırır.
   *[no] Oyunu { $own }–{ $theirs } kazandırır.
}
reason-ends = { $rounds ->
    [yes] Seti { $own }–{ $theirs } bitirir.
   *[no] Oyunu { $own }–{ $theirs } bitirir.
}
reason-goes-out = { $rounds ->
    [yes] Bölgeyi boşaltır, kalan taşları alır ve seti { $own }–{ $theirs } kazandırır.
   *[no] Bölgeyi boşaltır, kalan taşları alır ve { $own }–{ $theirs } kazandırır.
}
reason-captures = { counted-seeds } alır.
reason-captures-even = Bir kuyuyu çift yapıp { $seeds } taş alır.
reason-makes-tuzdik = Tuzdık yapar; oraya düşen her taşı kazandırır.
reason-stops-tuzdik = Rakibin tuzdık yapmasını önler.
reason-threatens-tuzdik = Tuzdık tehdidi kurar.
reason-banks = { counted-seeds } kazandırır.
reason-saves = { $seeds ->
    [1] { $number }. kuyudaki taşı kurtarır.
   *[other] { $number }. kuyudaki { $seeds } taşı kurtarır.
}
reason-sets-up = { $risk ->
    [0] Sonraki turda en az { $seeds } taş almayı sağlar.
   *[other] Sonra en az { $seeds } taş almak için { $risk } taşı riske atar.
}
reason-threatens = { counted-seeds } alma tehdidi kurar.
reason-safe = Rakibe alacak taş bırakmaz.
reason-limits = { $seeds ->
    [0] Rakip karşılığında hiç taş kazanamaz.
   *[other] Rakip karşılığında en çok { counted-seeds } kazanabilir.
}

## A move that earns another, and the rest of its turn

reason-moves-again = Ek hamle verir.
reason-moves-twice = Ek hamle verir, ardından { $number }. kuyu da verir.
reason-then-wins = { $rounds ->
    [yes] Sonra { $number }. kuyu, seti { $own }–{ $theirs } kazandırır.
   *[no] Sonra { $number }. kuyu, oyunu { $own }–{ $theirs } kazandırır.
}
reason-then-ends = { $rounds ->
    [yes] Sonra { $number }. kuyu, seti { $own }–{ $theirs } bitirir.
   *[no] Sonra { $number }. kuyu, oyunu { $own }–{ $theirs } bitirir.
}
reason-then-goes-out = Sonra { $number }. kuyu bölgeyi boşaltıp { $own }–{ $theirs } kazandırır.
reason-then-captures = Sonra { $number }. kuyu { counted-seeds } alır.
reason-then-captures-even = Sonra { $number }. kuyu çift yapıp { $seeds } taş alır.
reason-then-makes-tuzdik = Sonra { $number }. kuyu tuzdık yapar.
reason-then-stops-tuzdik = Sonra { $number }. kuyu rakibin tuzdığını önler.
reason-then-threatens-tuzdik = Sonra { $number }. kuyu tuzdık tehdidi kurar.
reason-then-banks = Sonra { $number }. kuyu { counted-seeds } kazandırır.
reason-then-saves = Sonra { $number }. kuyu { $seeds } taşı kurtarır.
reason-then-sets-up = { $risk ->
    [0] Sonra { $number }. kuyu en az { $seeds } taş almayı sağlar.
   *[other] Sonra { $number }. kuyu en az { $seeds } taş için { $risk } taşı riske atar.
}
reason-then-threatens = Sonra { $number }. kuyu { counted-seeds } alma tehdidi kurar.
reason-then-safe = Sonra { $number }. kuyu rakibe alacak taş bırakmaz.
reason-then-limits = { $seeds ->
    [0] Sonra { $number }. kuyu rakibe hiç taş kazandırmaz.
   *[other] Sonra { $number }. kuyu rakibe en çok { $seeds } taş bırakır.
}

## A review's remark on playing pit $number, which was $seeds worse than the best move.

remark-unvalued = { the-move } hesaplanmadı.
remark-only-move = Tek hamle { the-move-was }.
remark-nearly-best = { the-move } en iyisine yakın görünüyor.
remark-best = { $proven ->
    [yes] En iyisi { the-move }.
   *[no] En iyisi { the-move } gibi.
}
remark-cost = { the-move } { $seeds } taşa mal oldu.
remark-cost-about = { the-move } yaklaşık { $seeds } taşa mal oldu.
remark-allowed-tuzdik = { the-move } tuzdık verdi, { cost-in-seeds } kaybettirdi.
remark-gave-up-drawn-round = { the-move } { $seeds } taşa mal oldu, sette beraberlik kaçtı.
remark-gave-up-won-round = { the-move } { $seeds } taşa mal oldu, sette galibiyet kaçtı.
remark-win-to-draw = { the-move } { $seeds } taşa mal oldu: galibiyet yerine beraberlik.
remark-win-to-loss = { the-move } { $seeds } taşa mal oldu, galibiyet yenilgiye döndü.
remark-draw-to-loss = { the-move } { $seeds } taşa mal oldu, beraberlik yenilgiye döndü.
remark-unseen-good = İki oyuncu da gizlice seçti. { $number }. kuyu genelde iyi bir seçim gibi.
remark-unseen = İki oyuncu da gizlice seçtiği için { $number }. kuyu hata sayılmaz. Genelde { $better }. kuyu daha iyi gibi.

## How a review works out a player's accuracy, which is a percentage.

coach-accuracy-method = En iyi hamle %100, hata %0, diğerleri kaybına göre puan alır. Doğruluk bunların ortalamasıdır; zorunlu ve gizli hamleler sayılmaz.

## A wrong move in a lesson. The step's advice in lessons.ftl follows.

coach-ended-in-store = { $relays ->
    [0] { $number }. kuyu: son taş hazinende.
   *[other] { $number }. kuyu: { $relays } aktarmayla son taş hazinende.
}
coach-ended-in-own-pit = { $relays ->
    [0] { $number }. kuyu: son taş { $last }. kuyunda.
   *[other] { $number }. kuyu: { $relays } aktarmayla son taş { $last }. kuyunda.
}
coach-ended-in-their-pit = { $relays ->
    [0] { $number }. kuyu rakibin { $last }. kuyusuna vardı.
   *[other] { $number }. kuyu { $relays } aktarmayla rakibin { $last }. kuyusuna vardı.
}
coach-chose-another = Bu derste { $number }. kuyu oynanmaz.
coach-astray = Bu hamle bu derste yok.

## How hard a puzzle is.

grade-easy = Kolay
grade-medium = Orta
grade-hard = Zor

## A puzzle's task.

coach-find-win = Yalnız bir hamle kazandırır. Onu bul ve hazinende { $needed } taşa ulaş.
coach-keep-win = Doğru. Şimdi üstünlüğünü koru ve hazinende { $needed } taşa ulaş.
coach-win-in = Rakip ne oynarsa oynasın { $moves } hamlede kazan. { $needed } taş gerekiyor.
coach-win-in-more = Doğru. Şimdi { $moves } hamlede { $needed } taşa ulaş.
coach-tuzdik-in = Rakip ne oynarsa oynasın { $moves } hamlede tuzdık yap.
coach-tuzdik-in-more = { $moves ->
    [1] Doğru. Şimdi bu hamlede tuzdık yap.
   *[other] Doğru. Şimdi { $moves } hamlede tuzdık yap.
}
coach-bank = Tek turda { $needed } taş kazan. Son taşın hazinene düşerse yine oynarsın.
coach-bank-more = Doğru: { $banked }/{ $needed } taş hazinede. Yine oyna.

## A wrong move in a puzzle. Pit $number is the opponent's answer.

coach-win-lost = { $loss ->
    [0] Sıra yine sende ama artık en iyi oyunla bile berabere kalırsın.
   *[other] Sıra yine sende ama artık en iyi oyunla bile { $loss } farkla yenilirsin.
}
coach-win-lost-to-reply = { $loss ->
    [0] Rakip { $number }. kuyuyu oynar ve en iyi oyunla bile berabere kalırsın.
   *[other] Rakip { $number }. kuyuyu oynar ve en iyi oyunla bile { $loss } farkla yenilirsin.
}
coach-ended-without-win = Oyun { $own }–{ $theirs } bitti, oysa kazanman gerekiyor.
coach-out-of-moves = Bu son hamlendi. Kazanmak için { $needed } taş gerekiyor, sende { $own } var.
coach-too-slow = Rakip { $number }. kuyuyu oynar ve kalan hamlelerin kazanmaya yetmez.
coach-extra-move-too-slow = Sıra yine sende ama kalan hamlelerin yetmez.
coach-tuzdik-too-slow = Rakip { $number }. kuyuyu oynar ve kalan hamlelerin tuzdık yapmaya yetmez.
coach-no-tuzdik = Bu son hamlendi ve tuzdığın yok.
coach-turn-spoilt = Sıra yine sende ama artık bu turda { $needed } değil, en çok { $most } taş kazanırsın.
coach-turn-over = Sıran bitti. { $needed } taş gerekiyordu, { $banked } taş kazandın.

## A solved puzzle.

coach-banked = Çözdün: tek turda { counted-seeds }.
coach-made-tuzdik = Tuzdık oyunun sonuna kadar senin.
coach-won = { $own }–{ $theirs } kazandın.
coach-out-of-reach = { $own } taşla yarıyı geçtin, rakip artık yetişemez.
coach-winning-slowly = Yolu uzattın ama buradan en iyi oyunla { $margin } farkla kazanırsın.

## The themes of puzzles, in a word or two. These cannot use the game's own words.

puzzle-theme-chain = Zincir
puzzle-theme-capture = Taş alma
puzzle-theme-starving = Aç bırakma
puzzle-theme-sacrifice = Feda
puzzle-theme-relay = Aktarma
puzzle-theme-extra-move = Ek hamle
puzzle-theme-tuzdik = Tuzdık
puzzle-theme-going-out = Bitirme

## The idea of a solved puzzle. The learner may have taken another road, so none says what they did.

puzzle-idea-chain = Fikir: son taşı hep hazinene düşür, sıra sende kalsın.
puzzle-idea-capture = Fikir: taşları almadan önce hazırlığını yap.
puzzle-idea-starving = Fikir: rakibin kuyuları boşalsın, taşlar sende kalsın.
puzzle-idea-sacrifice = Fikir: rakibe birkaç taş ver, yine de kazan.
puzzle-idea-relay = Fikir: son taşı dolu kuyuya düşür, aktarmayla devam et.
puzzle-idea-extra-move = Fikir: son taşı hazinene düşür, yine oyna.
puzzle-idea-tuzdik = Fikir: rakibin kurtaramayacağı 2 taşlı bir kuyuyu hedefle.
puzzle-idea-going-out = Fikir: bölgeni önce sen boşalt, rakipte kalan taşları al.

## The day of a daily puzzle. $month is 1 to 12.

calendar-date = { $month ->
    [1] { $day } Ocak { $year }
    [2] { $day } Şubat { $year }
    [3] { $day } Mart { $year }
    [4] { $day } Nisan { $year }
    [5] { $day } Mayıs { $year }
    [6] { $day } Haziran { $year }
    [7] { $day } Temmuz { $year }
    [8] { $day } Ağustos { $year }
    [9] { $day } Eylül { $year }
    [10] { $day } Ekim { $year }
    [11] { $day } Kasım { $year }
   *[12] { $day } Aralık { $year }
}
