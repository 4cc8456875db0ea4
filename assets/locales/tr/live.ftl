### Playing a friend who is far away: live, or by sending a link after each turn.

## Inviting

get-a-link = Bağlantı al
getting-a-link = Bağlantın hazırlanıyor…
starts-either = Kura
clock = Süre
no-clock = Yok
clock-is-off = Süre sınırı yok, maç günlerce sürebilir.
clock-is-on = Her oyuncuya { $minutes } dakika{ $seconds ->
    [0] .
   *[other] , her turda da { $seconds } saniye ek süre.
}
own-name = Adın
server-address = Canlı oyun sunucusu
server-note = Canlı oyun için sunucu gerekir. Adresini gir ya da arkadaşının davetini yapıştır.
server-address-is-bad = Bu, example.org gibi bir adres değil.
site-has-no-server = Bu sitenin canlı oyun sunucusu yok ya da sunucuya şu an ulaşılamıyor.
by-link = Mesajla
play-by-link = Mesajla oyna
by-link-takes-turns = Mesajla sırayla oynanır, çünkü bağlantı bir seçimi gizli tutamaz.

## Waiting for the friend

waiting-for-a-friend = Arkadaşın bekleniyor
send-this-link = Bağlantıyı gönder
invitation-code-spoken = Bağlantının karekodu
link-is-for-this-machine = Bu bağlantı yalnızca bu cihazda çalışır. Başkaları için ulaşabilecekleri bir sunucu adresi gerekir.
link-is-for-this-network = Bu bağlantı yalnızca senin ağında çalışır.
invitation-was-withdrawn = Davet geri çekildi.
withdraw-invitation-spoken = Daveti iptal et

## Being invited

invitation = Davet
invitation-is-being-read = Bu maç { $server } adresine soruluyor…
invited-by = { $name } seni çağırıyor
invited-by-nobody = Davetlisin
join = Katıl
joining = Giriliyor…
terms-seeds = Her kuyuda { counted-seeds }
terms-rounds = { $rounds } set
terms-turn-limit = { $moves ->
    [1] Her turda { $moves } hamle
   *[other] Her turda en çok { $moves } hamle
}
terms-you-start = Sen başlıyorsun.
terms-friend-starts = Arkadaşın başlıyor.
terms-from-a-position = Maç, arkadaşının seçtiği konumdan sürecek.
invitation-is-damaged = Bu davet bozuk veya eksik.
invitation-is-for-another-site = Bu davet { $server } sitesine ait. Adres çubuğunda aç.
try-invitation-again = Yine dene

## During the match

clock-face = { $minutes }:{ $seconds }
clock-spoken = Süre: { $time }.
first-turn-is-due = İlk turun için { $time } süren var.
friend-is-here = { $name } bağlı
friend-is-away = { $name } bağlı değil
watching-live = Canlı izliyorsun
moves-behind = { $moves } hamle geride
skip-to-now = Canlıya geç
away = ayrıldı
connecting = Bağlanıyor…
reconnecting = Bağlantı yok. Yine deneniyor…
move-is-waiting = Bağlantı yok. Hamlen saklandı, sonra gönderilecek.
offline-clock-runs = Bağlantı yok. Süren işliyor.
offline-clock-may-run = Bağlantı yok. Süren işliyor olabilir.
server-is-not-taking = Sunucu bunu henüz almadı. Yine deneniyor…
waiting-for-a-choice = Rakibin seçiyor
your-turn-title = ● Sıra sende · Mankala
your-turn-notice = Canlı maçında sıra sende.
live-news-notice = Canlı maçında bir gelişme var.
copy-link-to-watch = Canlı izleme bağlantısını kopyala
transfer = Başka cihazda sürdür
transfer-title = Başka cihaz
transfer-text = Bu bağlantıyı { $minutes } dakika içinde diğer cihazında aç. Yalnızca bir kez çalışır. Açan kişi senin yerine oynar.

## Offers. $offer: draw, takeback or rematch.

takeback = Geri al
takeback-spoken = Hamleni geri almak için izin iste
draw = Berabere
draw-spoken = Beraberlik öner
resign = Pes et
ask-resign = Pes ediyor musun?
ask-resign-text = Maçı arkadaşın kazanacak.
accept = Kabul et
decline = Reddet
withdraw = Vazgeç
friend-offers = { $offer ->
    [draw] { $name } beraberlik öneriyor.
    [takeback] { $name } hamlesini geri almak istiyor.
   *[rematch] { $name } rövanş öneriyor.
}
you-offer = { $offer ->
    [draw] Beraberlik önerdin.
    [takeback] Hamleni geri almak için izin istedin.
   *[rematch] Rövanş önerdin.
}
friend-declined = { $offer ->
    [draw] Beraberlik reddedildi.
    [takeback] Geri alma isteği reddedildi.
   *[rematch] Rövanş reddedildi.
}
move-was-taken-back = Bir hamle geri alındı.
rematch-is-beginning = Rövanş başlıyor…

## The end

ended-resignation = { $who ->
    [you] Pes ettin.
   *[other] { $who_name } pes etti.
}
ended-time = { $who ->
    [you] Süren bitti.
   *[other] { $who_name } süresini aştı.
}
ended-agreement = İki oyuncu beraberlikte anlaştı.
match-was-aborted = Maç iptal edildi
ended-aborted = İlk tur zamanında oynanmadı, bu yüzden bu maç sayılmıyor.
ended-length = Maç, sunucunun izin verdiği en fazla hamle sayısına ulaştı.
match-is-gone = Bu maç artık yok
forget-match = Kaldır

## Live matches that wait

live-against = { $game }, rakip: { $name }
live-invitation = { $game }, davet
live-is-over = Bitti
live-rematch-waits = Rövanş
answer-at-home = Ana ekrandan yanıt verebilirsin.
live-move-is-unsent = Hamlen henüz gönderilmedi
match-is-on-another-site = Bu maç { $server } sitesinde. Sürdürmek için yedeğini orada geri yükle.
delete-live-note = Bu maça bir daha dönemezsin. Arkadaşına haber verilmez.

## When the server says no

server-is-unreachable = { $server } bir canlı oyun sunucusu gibi yanıt vermedi. Adresi ve bağlantını kontrol et.
server-is-newer = { $server } oyunun daha yeni bir sürümünü istiyor. Orada oynamak için oyunu güncelle.
server-is-older = { $server } oyunun bu sürümü için çok eski. Sahibinden güncellemesini iste.
connection-failed = { $server } yanıt vermedi ({ $cause }). Adresi ve bağlantını kontrol et.
proxy-failed = { $proxy } vekil sunucusu { $server } adresine ulaşamadı ({ $cause }).
certificate-is-untrusted = Bu bilgisayar { $server } sertifikasına güvenmiyor ({ $cause }).
refused-unknown-match = Bu maç sunucuda yok. Süresi dolmuş olabilir.
refused-token = Sunucu seni bu maçın oyuncusu olarak tanımıyor.
refused-transfer = Bu bağlantı kullanılmış ya da süresi dolmuş. Diğer cihazında yenisini oluştur.
refused-seat-taken = O yere başkası oturmuş.
refused-match-over = Maç zaten bitmiş.
refused-stale-move = Hamle geç ulaştığı için oynanmadı.
refused-no-offer = Bu öneri artık geçerli değil.
refused-declined = Bu istek reddedildi. Sonraki hamlenin ardından yine sorabilirsin.
refused-no-takeback = Geri alacak hamlen yok.
refused-name = Sunucu bu adı kabul etmiyor. Yalnızca harf kullan.
refused-busy = Sunucu şu an çok yoğun. Biraz sonra yine dene.
refused-storage = Sunucu şu an kayıt yapamıyor. Biraz sonra yine dene.
refused-other = Sunucu reddetti: { $cause }

## Playing by link

send = Gönder
send-spoken = Bağlantıyı arkadaşına gönder
send-your-turn = Bağlantıyı gönder, arkadaşın ne oynadığını görsün.
link-copied-to-send = Bağlantı kopyalandı. Mesaja yapıştırıp arkadaşına gönder.
link-leads-to-this-machine = Bağlantı bu cihazı gösteriyor; başka yerde ancak oyuna yapıştırılırsa açılır.
replaying = Arkadaşın böyle oynadı
own-name-travels = Arkadaşın onu göndereceğin ilk bağlantıda görür.
link-is-older = O bağlantı eski. Maçın daha sonraki bir konumu burada.
link-branches = O bağlantıdaki hamleler, maçın sendeki kopyasından farklı. Senin kopyan saklandı.
