### Turns, moves and results.

## The line above the board while it is at rest. $who is to move.

turn-begins = { $who ->
    [you] Sıra sende
   *[other] Sıra: { $who_name }
}
turn-goes-on = { $who ->
    [you] Sıra yine sende
   *[other] { $who_name } yine oynuyor
}
turn-in-secret = { $who ->
    [you] Gizlice seç
   *[other] { $who_name } gizlice seçiyor
}
turn-proving = { $who_name } hamlesini kanıtlıyor: %{ $percent }

## The same line while seeds move. $who plays pit $number.

sowing-picks = { $who ->
    [you] { $number }. kuyuyu seçtin
   *[other] { $who_name } { $number }. kuyuyu seçti
}
sowing-sows = { $who ->
    [you] { $number }. kuyuyu oynuyorsun
   *[other] { $who_name } { $number }. kuyuyu oynuyor
}
sowing-relays = { $who ->
    [you] Aktarma yapıyorsun
   *[other] { $who_name } aktarma yapıyor
}
sowing-captures = { $who ->
    [you] Taş aldın
   *[other] { $who_name } taş aldı
}
sowing-tuzdik = { $who ->
    [you] Tuzdık yaptın
   *[other] { $who_name } tuzdık yaptı
}
sowing-no-tuzdik = Üç oldu ama tuzdık yok
sowing-tribute = { $who ->
    [you] Tuzdığına bir taş düştü
   *[other] { $who_name } tuzdıkla bir taş aldı
}
sowing-goes-out = { $who ->
    [you] Kalanlar senin
   *[other] { $who_name } kalanları alıyor
}
sowing-stops = { $who ->
    [you] Elin durdu
   *[other] { $who_name } durdu
}
sowing-alone = { $who ->
    [you] Tek başına devam
   *[other] Yalnız { $who_name } oynuyor
}
sowing-together = İki el de dağıtıyor
sowing-sweeps = Kalan taşlar toplanıyor
sowing-refills = Kuyular dolduruluyor

## The last move in small print, under a name

brief-sowed = { $relays ->
    [0] { $number }. kuyu oynandı.
   *[other] { $number }. kuyu oynandı, { $relays } aktarma.
}
brief-store = { $number }. kuyu hazinede bitti.
brief-captured = { counted-seeds } alındı.
brief-nothing-opposite = Karşıda alacak taş yoktu.
brief-grand-slam = Büyük vurgunda taş alınmaz.
brief-turn-limit = Hamle sınırı doldu.
brief-went-out = Bölge boşaldı, { counted-seeds } alındı.
brief-tuzdik = { $number }. kuyu artık tuzdık.
brief-second-tuzdik = İkinci tuzdık olmaz.
brief-tuzdik-in-last-pit = Son kuyu tuzdık olmaz.
brief-tuzdik-of-same-number = Öbür tuzdık aynı numarada.
brief-chosen = Gizli seçim yapıldı.
brief-waits = Elde { counted-seeds } bekliyor.
brief-unproven = En iyi tahminini oynadı.

## The line that tells of the last move. It has no closing full stop.

move-played = { $who ->
    [you] { $relays ->
        [0] { $number }. kuyuyu oynadın. { $outcome }
       *[other] { $number }. kuyuyu oynadın, { $relays } aktarma. { $outcome }
    }
   *[other] { $relays ->
        [0] { $who_name } { $number }. kuyuyu oynadı. { $outcome }
       *[other] { $who_name } { $number }. kuyuyu oynadı, { $relays } aktarma. { $outcome }
    }
}
move-chosen = { $who ->
    [you] Seçimini yaptın
   *[other] { $who_name } seçti
}
move-tribute = { $who ->
    [you] Tuzdığın { $seeds } taş aldı
   *[other] { $who_name } tuzdıkla { $seeds } taş aldı
}
move-equal-tributes = Her tuzdık { $seeds } taş aldı
move-went-out = { $who ->
    [you] Önce bitirip { $seeds } taş aldın
   *[other] { $who_name } önce bitirip { $seeds } taş aldı
}
outcome-ends-round = { $outcome }; { $round }.{ "\u00A0" }set bitti
outcome-twos-and-threes = Karşıda 2 veya 3 oldu ve { $sum } taş alındı
outcome-facing = Son taş boş kuyuya düştü ve { $seeds } + 1 taş alındı
outcome-lone-seed = Son taş boş kuyuya düştü ve yalnız o taş alındı
outcome-even = Sayı çift oldu ve { $seeds } taş alındı
outcome-tuzdik = 3 oldu: { $number }. kuyu artık tuzdık
outcome-second-tuzdik = 3 oldu ama ikinci tuzdık olmaz
outcome-tuzdik-in-last-pit = 3 oldu ama son kuyu tuzdık olmaz
outcome-tuzdik-of-same-number = 3 oldu ama öbür tuzdık aynı numarada
outcome-captured = { $seeds } taş alındı
outcome-nothing-opposite = Son taş boş kuyuda ama karşısı da boş
outcome-grand-slam = Bu bir büyük vurgun, o yüzden taş alınmadı
outcome-turn-limit = Son taş hazinede ama hamle sınırı doldu
outcome-store = Son taş hazineye düştü
outcome-pit = { $owner ->
    [you] Son taş senin { $number }. kuyunda
   *[other] { $own_row ->
        [yes] Son taş kendi { $number }. kuyusunda
       *[no] Son taş { $number }. kuyuda ({ $owner_name })
    }
}
outcome-empty-pit = { $owner ->
    [you] Son taş senin boş { $number }. kuyunda
   *[other] { $own_row ->
        [yes] Son taş kendi boş { $number }. kuyusunda
       *[no] Son taş boş { $number }. kuyuda ({ $owner_name })
    }
}

## The same line when two hands sowed at once: one sentence for each.

hand-sowed = { $who ->
    [you] { $lifted ->
        [yes] { $number }. kuyuyu oynadın
       *[no] Devam ettin
    }
   *[other] { $lifted ->
        [yes] { $who_name } { $number }. kuyuyu oynadı
       *[no] { $who_name } devam etti
    }
}
hand-waits = { $who ->
    [you] { hand-sowed }, { $seeds } taşla bekliyorsun
   *[other] { hand-sowed }, { $seeds } taşla bekliyor
}
hand-moves-again = { $who ->
    [you] { hand-sowed }, ek hamlen var
   *[other] { hand-sowed }, ek hamlesi var
}
hand-captured = { $who ->
    [you] { hand-sowed }, { $seeds } taş aldın
   *[other] { hand-sowed }, { $seeds } taş aldı
}
hand-turn-limit = { hand-sowed }, hamle sınırı doldu
hand-stopped = { $who ->
    [you] { hand-sowed } ve durdun
   *[other] { hand-sowed } ve durdu
}

## Why pit $number cannot be played.

illegal-out-of-turn = { $owner ->
    [you] Orası senin bölgen. Sıra: { $mover_name }
   *[other] { $mover ->
        [you] O bölge { $owner_name } için. Kendi bölgenden seç
       *[other] O bölge { $owner_name } için. Sıra: { $mover_name }
    }
}
illegal-empty = { $number }. kuyu boş. Dolu bir kuyu seç
illegal-burnt = { $number }. kuyu bu sette yanık
illegal-tuzdik = { $owner ->
    [you] { $number }. kuyu senin tuzdığın. Dolu bir kuyu seç
   *[other] { $number }. kuyu tuzdık ({ $owner_name }). Dolu bir kuyu seç
}
illegal-must-feed = Boş bölgeyi beslemelisin ama { $number }. kuyu yetişmiyor
illegal-match-over = Maç bitti
illegal-no-such-pit = Bölgede yalnız { $count } kuyu var

## What a move would do, on a small label on the board.

preview-relays = { $relays } aktarma
preview-extra-move = Ek hamle
preview-turn-limit = { $spoken ->
    [yes] hamle sınırı: ek hamle yok
   *[no] Sınır doldu: ek hamle yok
}
preview-grand-slam = { $spoken ->
    [yes] büyük vurgun: taş alınmaz
   *[no] Büyük vurgun: taş alınmaz
}
preview-captures = { $spoken ->
    [yes] { $seeds } taş alır
   *[no] { $seeds } taş alır
}
preview-tuzdik = { $spoken ->
    [yes] tuzdık yapar
   *[no] Tuzdık yapar
}
preview-no-tuzdik = { $spoken ->
    [yes] 3 yapar ama tuzdık olmaz
   *[no] Tuzdık yok
}
preview-own-tribute = { $spoken ->
    [yes] tuzdığın { $seeds } taş alır
   *[no] Sana { $seeds }
}
preview-their-tribute = { $spoken ->
    [yes] rakibin tuzdığı { $seeds } taş alır
   *[no] Rakibe { $seeds }
}
preview-waits = { $spoken ->
    [yes] rakip yeniden seçerken { $seeds } taşla bekler
   *[no] { $seeds } taşla bekler
}
preview-they-capture = { $spoken ->
    [yes] rakip { $seeds } taş alır
   *[no] Rakip { $seeds } taş alır
}
preview-goes-out = { $spoken ->
    [yes] önce bitirip { $seeds } taş alırsın
   *[no] Bitirip { $seeds } taş alır
}
preview-they-go-out = { $spoken ->
    [yes] rakip önce bitirip { $seeds } taş alır
   *[no] Rakip bitirip { $seeds } taş alır
}
preview-ends-game = { $spoken ->
    [yes] oyunu bitirir
   *[no] Oyunu bitirir
}
preview-ends-round = { $spoken ->
    [yes] seti bitirir
   *[no] Seti bitirir
}

## Pits and stores for a screen reader

spoken-pit = { $number }. kuyu, { counted-seeds }
spoken-burnt-pit = { $number }. kuyu, yanık
spoken-tuzdik = { $owner ->
    [you] { $number }. kuyu, senin tuzdığın
   *[other] { $number }. kuyu, tuzdık, sahibi { $owner_name }
}
spoken-ends-in-store = son taş hazinene düşer
spoken-ends-in-pit = { $own_row ->
    [yes] son taş senin { $number }. kuyuna düşer
   *[no] son taş rakibin { $number }. kuyusuna düşer
}
spoken-reaches-pit = { $own_row ->
    [yes] senin { $number }. kuyuna ulaşır
   *[no] rakibin { $number }. kuyusuna ulaşır
}
spoken-worth = { $proven ->
    [yes] değeri tam { $margin }
   *[no] değeri yaklaşık { $margin }
}
spoken-store = { $who ->
    [you] Hazinen, { counted-seeds }
   *[other] { $who_name }: hazine, { counted-seeds }
}

## Results. $who is the winner, and $round is a round's number.

verdict-round-won = { $who ->
    [you] { $round }. seti kazandın
   *[other] { $who_name } { $round }. seti kazandı
}
verdict-round-tied = { $round }. set berabere
verdict-won = { $who ->
    [you] Kazandın
   *[other] { $who_name } kazandı
}
verdict-drawn = Berabere
verdict-with-score = { $verdict }: { $own }–{ $other }

## Where a position is heading. $who leads by $margin seeds.

outlook-proven-draw = { $rounds ->
    [yes] En iyi oyunla set berabere
   *[no] En iyi oyunla berabere
}
outlook-proven-win = { $who ->
    [you] { $rounds ->
        [yes] En iyi oyunla seti { $margin } farkla kazanırsın
       *[no] En iyi oyunla { $margin } farkla kazanırsın
    }
   *[other] { $rounds ->
        [yes] { $who_name } en iyi oyunla seti { $margin } farkla kazanır
       *[no] { $who_name } en iyi oyunla { $margin } farkla kazanır
    }
}
outlook-even = Başa baş
outlook-likely-win = { $who ->
    [you] { $rounds ->
        [yes] Seti tahminen { $margin } farkla kazanırsın
       *[no] Tahminen { $margin } farkla kazanırsın
    }
   *[other] { $rounds ->
        [yes] { $who_name } seti tahminen { $margin } farkla kazanır
       *[no] { $who_name } tahminen { $margin } farkla kazanır
    }
}

## Why a match ended.

ended-row-empty = { $who ->
    [you] Bölgende taş kalmadı.
   *[other] { $who_name } taşsız kaldı.
}
ended-cannot-feed = { $who ->
    [you] Boş bölgeyi besleyemedin.
   *[other] { $who_name } boş bölgeyi besleyemedi.
}
ended-majority = { $who ->
    [you] Taşların yarıdan fazlasını aldın.
   *[other] { $who_name } taşların yarıdan fazlasını aldı.
}
ended-repetition = { $times ->
    [2] Aynı konum ikinci kez oluştu.
    [3] Aynı konum üçüncü kez oluştu.
   *[other] Aynı konum yine oluştu.
}
ended-sweep = Kalan taşlar, bölge sahibinin hazinesine gitti.
ended-going-out = { $who ->
    [you] Önce sen bitirdin ve karşı bölgede kalan taşları aldın.
   *[other] Önce { $who_name } bitirdi ve karşı bölgede kalan taşları aldı.
}
ended-cannot-refill = { $who ->
    [you] Kalan taşlarınla bir kuyu bile dolduramadın.
   *[other] { $who_name } kalan taşlarıyla bir kuyu bile dolduramadı.
}
ended-last-round = Bu son setti; hazinesinde daha çok taş olan kazanır.
ended-other = Maç bitti.

## The card between two rounds.

refill-done = Kuyular hazinelerden dolduruldu.
refill-burnt = { $who ->
    [you] { $seeds } taşla { $filled } kuyu doldurdun; { $burnt } kuyun yandı, bu sette kapalı.
   *[other] { $who_name } { $seeds } taşla { $filled } kuyu doldurdu; { $burnt } kuyusu yandı, bu sette kapalı.
}
refill-none-burnt = Yanan kuyu yok.
refill-opener = { $who ->
    [you] { $round }. sete sen başla.
   *[other] { $round }. sete { $who_name } başlıyor.
}
