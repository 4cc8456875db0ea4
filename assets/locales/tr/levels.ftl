### The computer's levels.

level-title-easy = Kolay
level-title-standard = Orta
level-title-hard = Zor
level-title-expert = Uzman
level-title-perfect = Kusursuz
level-title-gentle = Nazik
level-title-steady = Dengeli
level-title-sharp = Keskin
level-title-master = Usta
level-title-rookie = Çaylak
level-title-casual = Rahat
level-title-keen = Hevesli
level-title-careful = Dikkatli
level-title-clever = Zeki
level-title-tough = Çetin
level-title-crafty = Kurnaz
level-title-shrewd = Uyanık
level-title-wise = Bilge
level-title-veteran = Kıdemli
level-unknown = { $id }

## How each plays. $relay: yes in a game with relays, where a turn can be very long.

level-description-easy = O an en çok taş getiren hamleyi oynar.
level-description-standard = { $relay ->
    [yes] Kısa bir zincir planlar, senin cevabını da hesaplar.
   *[no] Seninkilerle birlikte dört hamle ilerisini görür.
}
level-description-hard = { $relay ->
    [yes] Birkaç tur ilerisini görür. Hamle sınırı yoksa tek turda taşların çoğunu toplayabilir.
   *[no] Birkaç tur ilerisini görür, bütün tahtayı tartar.
}
level-description-expert = { $relay ->
    [yes] Derin hesap yapar. Hamle sınırı yoksa ilk turda taşların çoğunu toplayabilir.
   *[no] Derin hesap yapar, çoğu hatayı affetmez.
}
level-description-perfect = Her hamlesinin en iyisi olduğunu kanıtlar. İlk o başlarsa yenilmez.
level-description-gentle = Çocuklara göre bir rakip. Çok öndeyken kendini zorlamaz.
level-description-steady = Kısa bir zincir planlar ama senin cevabını düşünmez.
level-description-sharp = Kısa bir zincir planlar, senin cevabını da hesaplar.
level-description-master = Derin hesap yapar. Hamle sınırı yoksa ilk turda neredeyse bütün taşları toplar.
level-description-rookie = Gördüğü fırsatı kullanır ama çoğunu kaçırır.
level-description-casual = { $relay ->
    [yes] Gördüğü en büyük kazancı alır, sonraki hamleyi düşünmez.
   *[no] İki hamle ileriye bakar ama sık sık senin cevabını kaçırır.
}
level-description-keen = { $relay ->
    [yes] Kısa bir hamle zinciri planlar ama bazı iyi hamleleri kaçırır.
   *[no] Biraz ileriye bakar ama bazen senin cevabını kaçırır.
}
level-description-careful = Senin cevabını hesaplar ama bazen fırsat kaçırır.
level-description-clever = { $relay ->
    [yes] Bütün tahtayı tartar ama pek ileriye bakmaz.
   *[no] Bütün tahtayı tartar ama bazen senin cevabını kaçırır.
}
level-description-tough = Bütün tahtayı tartar, basit tehditleri pek kaçırmaz.
level-description-crafty = Sana tuzak kuracak kadar ileriyi görür.
level-description-shrewd = Kısa tuzakların çoğunu görür, daha uzunlarını kurar.
level-description-wise = Birçok hamle ilerisini planlar, kolay kolay açık vermez.
level-description-veteran = En üst seviye kadar olmasa da derin hesap yapar.

level-character-gentle = Çok öndeyken kendini zorlamaz.
level-character-rookie = Çok şeyi gözden kaçırır.
level-character-easy = Gördüğü en büyük kazancı kapar.
level-character-casual = { $relay ->
    [yes] Sonrasını hiç düşünmez.
   *[no] Sık sık acele eder.
}
level-character-keen = { $relay ->
    [yes] Bazen bir hamleyi kaçırır.
   *[no] Bazen acele eder.
}
level-character-steady = Yalnızca kendi hamlelerini planlar.
level-character-careful = Seni izler ama yanılabilir.
level-character-standard = Cevabını hep hesaba katar.
level-character-sharp = Cevabını hep hesaba katar.
level-character-clever = İyi tartar ama oyuna gelebilir.
level-character-hard = Bütün tahtayı değerlendirir.
level-character-tough = Tehditleri nadiren kaçırır.
level-character-crafty = Tuzak kurar.
level-character-shrewd = Tuzaklarını önceden görür.
level-character-wise = Çok ilerisini planlar.
level-character-veteran = Kolay kolay açık vermez.
level-character-expert = Çoğu hatayı cezalandırır.
level-character-master = Çoğu hatayı cezalandırır.
level-character-perfect = Asla hata yapmaz.

level-at-depth = Derinlik { $depth }
