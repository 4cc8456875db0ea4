### The menus.

## The home screen

title = Mankala
home = Ana sayfa
learn = Öğren
options = Seçenekler
friends = Arkadaşlar
friends-line = Yan yana, canlı ya da mesajla
learn-line = Günün bulmacası seni bekliyor
learn-line-solved = Günün bulmacası çözüldü
watch-line = Bilgisayar kendisiyle oynar
level-number = Seviye { $number }
level-is-won = Madalyası sende.
option-opponent-starts = Rakip başlar
option-empty-capture = Boşken de alma
option-play-out = Sonuna kadar
game-line-kalah = Hazinende bitir, yeniden oyna.
game-line-sungka = Boş kuyuya düşene dek dağıt.
game-line-oware = İki ya da üç yap, hepsini al.
game-line-mangala = Çift yap, bölgeni önce sen boşalt.
game-line-toguz = Çiftleri al, bir kuyu kazan.
game-line-bestemshe = Küçük tahtada çiftleri al.
game-line-avalanche = Tek hamle bütün tahtayı dolaşabilir.
large-board = Büyük tahta
small-board = Küçük tahta
take-turns = Sırayla
start-together = Aynı anda başla
medals-spoken = Madalyalar: { $won }/{ $levels }

## Friends

play-here = Yan yana
play-here-line = Bu cihazda sırayla oynayın.
play-here-title = Yan yana oyna
play-live = Canlı
play-live-line = Bir arkadaşını çevrim içi oyuna çağır.
play-live-title = Canlı oyun
by-link-line = Her turdan sonra bir bağlantı gönder.
players-name = { $number }. oyuncunun adı
face-to-face = Karşılıklı oturun
face-to-face-note = Masaya yatırılan tablet veya telefon için: herkes kendi tarafını düz okur.

## The main menu

menu = Menü
resume = Devam
quit = Çık
how-to-play = Nasıl oynanır
how-to-play-game = { $game } nasıl oynanır
share-and-open = Paylaş ve aç

## A new match

new-match = Yeni maç
game = Oyun
opponent = Rakip
friend = Arkadaş
who-starts = Başlayan
layout = Diziliş
layout-usual = Normal
layout-random = Rastgele
layout-fair = Adil
layout-random-note = Her kuyuda 1 ile 5 arasında taş olur, iki taraf da aynı başlar.
layout-fair-note = Birkaç taşın yeri değişir. En iyi oyunun berabere bittiği kanıtlanmıştır.
layout-is-random = Rastgele diziliş
layout-is-fair = Adil diziliş
how-many-seeds = Taşlar
start-together-note = İkiniz de gizlice seçersiniz, sonra iki el aynı anda dağıtır.
house-rules = Özel kurallar
empty-capture = Karşı kuyu boşken de taşı al
play-out = Yarı geçilse de oyun sürsün
turn-limit = Hamle sınırı
no-turn-limit = Yok
turn-limit-note = Bir turdaki en fazla hamle sayısı.
turn-limit-is-on = { $level }, sıra sana gelmeden bütün taşları toplayabilir. Bu yüzden her tur en çok { $moves } hamle.
rounds = Setler
read-the-rules = Kurallar
watch = İzle
play = Oyna

## Unfinished matches

unfinished = Yarım kalan maçlar
game-after-sows = { $game }, { sows }
game-in-round = { $game }, set { $round }/{ $rounds }
rounds-won = Setler: { $scores }
delete = Sil
delete-spoken = Sil: { $entry }
ask-delete = Bu maç silinsin mi?

## The history

history = Geçmiş
history-is-being-read = Geçmiş okunuyor…
history-is-empty = Bitirdiğin her maç, incelemen için burada saklanır.
tally-won = Galip
tally-drawn = Berabere
tally-lost = Mağlup
result-won = { $own }–{ $theirs } kazandın, rakip: { $level }
result-won-with-aids = { $own }–{ $theirs } kazandın, rakip: { $level }, yardım: { $aids }
result-drawn = { $own }–{ $theirs } berabere, rakip: { $level }
result-lost = { $own }–{ $theirs } yenildin, rakip: { $level }
aid-hints = ipucu
aid-undo = geri alma
aid-head-start = avans
aid-hurried = rakibi acele ettirme
just-now = az önce
minutes-ago = { $minutes } dakika önce
hours-ago = { $hours } saat önce
days-ago = { $days } gün önce
years-ago = { $years } yıl önce

## Settings

settings = Ayarlar
language = Dil
language-note = Çevirileri bir dil modeli yazdı. O dili ana dili olarak konuşan biri kontrol etmedi.
language-not-downloaded = { $language } indirilemedi. Bağlantını kontrol edip yeniden seç.
settings-table = Oyunda
settings-screen = Ekran
speed = Hız
volume = Ses
volume-level = { $volume ->
    [0] Yok
   *[other] { $volume }
}
show-previews = Hamle önizlemesi
show-stars = Aktarmalı oyunlarda yıldızlar
sow-clockwise = Saat yönü
reduced-motion = Hareketi azalt
high-contrast = Yüksek kontrast
full-screen = Tam ekran
no-full-screen = Bu tarayıcı tam ekrana izin vermiyor.
engine-failed = Bilgisayar düşünemiyor: hesaplaması sürekli hata veriyor. Devam etmek için sayfayı yenile.

## When the desktop game cannot go on. Each follows "mancala: " on the terminal, or stands in a dialog.

failure-no-display = pencere açılamadı. Oyun için bir masaüstü ekranı gerekir (Linux'ta DISPLAY veya WAYLAND_DISPLAY ile X11 veya Wayland kitaplıkları).
failure-no-graphics = kullanılabilir grafik desteği bulunamadı. Oyun için Vulkan, Metal veya DirectX 12 sürücüsü gerekir (Debian veya Ubuntu'da mesa-vulkan-drivers).
failure-drawing = grafikler çalışmadığı için oyun kapandı ({ $cause }).
