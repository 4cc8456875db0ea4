### Tournaments, and open invitations.

## Making one, and finding one

tournament = Turnuva
tournament-line = Sınıf ya da kulüp için, tek kodla.
run-a-tournament = Düzenle
have-a-code = Kodum var
tournament-title = Başlık, örneğin 7-B Sınıfı
tournament-rounds = Turlar
tournament-takes = Yaklaşık { $minutes } dakika sürer.
get-a-code = Kod al
tournament-code = Kod
tournament-code-note = Düzenleyenin gösterdiği altı harf ve rakamı yaz.
code-is-bad = Bu bir kod değil. Altı harf ve rakamı kontrol et.
earlier-tournaments = Önceki turnuvalar
join-tournament = Katıl
name-is-shown = Turnuvadaki herkes görür. Yalnızca adın yeter.

## The room

untitled-tournament = { $game } turnuvası
join-with-code = Bu kodla katıl
nobody-has-joined = Henüz kimse katılmadı.
and-more-players = ve { $count } kişi daha
count-of-rounds = { $rounds } tur
count-of-players = { $players } oyuncu
tournament-round = Tur { $round }/{ $rounds }
matches-finished = Biten: { $over }/{ $matches }
round-has-ended = Tur { $round }/{ $rounds } bitti.
final-standings = Son sıralama
standings = Sıralama
start-round = { $number }. turu başlat
end-the-round = Turu bitir
manage = Yönet
details = Ayrıntılar
save-standings = Sıralamayı kaydet
save-matches = Maçları kaydet

## What a player is told

you-are-in = Katıldın, { $name }
your-place = Sıran: { $rank }/{ $players }
board-opens-by-itself = { $number }. tur başlayınca tahtan kendiliğinden açılır.
you-are-playing = Maçın sürüyor. Rakibin: { $name }.
play-at-a-real-board = Gerçek tahtada oyna ve sonucu bildir. Rakibin: { $name }.
you-have-a-bye = Bu tur dinleniyorsun ve bir puan alıyorsun.
last-matches-go-on = Son maçlar sürüyor.
tournament-has-ended = Turnuva bitti.
you-are-out = Artık oynamıyorsun
you-are-out-note = Diğerlerini yine de izleyebilirsin.
back-to-your-match = Maçına dön
finish-your-match-first = Önce turnuva maçını bitir.
ended-absence = { $who ->
    [you] Zamanında başlamadın.
   *[other] { $who_name } zamanında başlamadı.
}
ended-decision = Maçı düzenleyen bitirdi.

## The lists

matches = Maçlar
place = Sıra
player-name = Ad
points = Puan
points-are = Puan: { $points }
points-unit = puan
player-has-left = artık oynamıyor
player-has-no-device = cihazsız
how-ties-are-broken = Galibiyet 1, beraberlik ½ puandır. Eşitliği rakiplerin puanı, sonra taşlar bozar.
no-round-yet = Henüz tur başlamadı.
match-is-under-way = Sürüyor
winner-is = Kazanan: { $name }
neither-played = İki oyuncu da zamanında başlamadı.
has-a-bye = { $name } dinleniyor ve bir puan alıyor.

## The organiser's controls

let-players-in = Yeni oyuncular katılabilsin
play-too = Ben de oynayayım
add-a-player = Oyuncu ekle
add-a-player-note = Cihazı olmayanlar için. Gerçek tahtada oynarlar, sonucu sen girersin.
result-of = Sonuç: { $names }
result-note = Maç sürüyorsa biter. Sonucu sonra değiştirebilirsin.
ask-end-the-round = Tur bitirilsin mi?
ask-end-the-round-text = Süren her maçı hazinesinde daha çok taş olan kazanır.
remove-player = Çıkar
ask-remove-player = { $name } çıkarılsın mı?
leave-tournament = Turnuvadan ayrıl
ask-leave-tournament = Ayrılıyor musun?
withdrawal-text = Önceki sonuçlar kalır, süren maç kaybedilir. Bu geri alınamaz.
transfer-organiser-text = Bu bağlantıyı { $minutes } dakika içinde diğer cihazında aç. Yalnızca bir kez çalışır. Açan kişi de turnuvayı yönetir; başkasına okutma.

## When the server says no

refused-unknown-tournament = Bu kodla bir turnuva yok. Yanlış yazılmış ya da süresi dolmuş olabilir.
refused-door-closed = Düzenleyen yeni oyuncu almıyor.
refused-tournament-full = Turnuva dolu.
refused-too-many-guesses = Çok fazla yanlış kod denendi. Bir dakika bekle.
refused-tournament-has-changed = Turnuva bu arada değişti; bu yüzden yapılmadı.

## Open invitations

open-to-anyone = Bu sunucudaki herkese göster
invitation-is-listed = Bu sunucudaki herkes “{ friends }” bölümünden de katılabilir.
waiting-to-play = Rakip bekleyenler
