### Taking a match out of the game, and bringing one in.

share = Paylaş
copy-link = Bağlantıyı kopyala
copy-position = Konumu kopyala
copy-record = Kaydı kopyala
save-record = Dosyaya kaydet…
link-note = Maçı bu hamlede açar.
paste = Yapıştır
open-a-file = Dosya aç…
open-note = Bağlantı, davet, maç kaydı, konum veya kural dosyası. Dosyayı oyunun üstüne de sürükleyebilirsin.

## The clipboard

link-copied = Bağlantı kopyalandı.
paste-this = Maçı açmak için bu mesajı Mankala oyununa yapıştır:
copied-to-paste = Kopyalandı. Bu oyun bağlantı verecek bir site bilmiyor; arkadaşın metni kendi oyununa yapıştırır.
position-copied = Konum kopyalandı.
record-copied = Kayıt kopyalandı.
not-copied = Kopyalanamadı: { $cause }
clipboard-is-empty = Panoda metin yok.

## Files

file-kinds = Maç kayıtları, kurallar ve yedekler
file-saved = Kaydedildi: { $name }.
file-not-saved = { $name } kaydedilmedi: { $cause }
file-not-opened = { $name } açılmadı: { $cause }
file-is-too-large = { $name } açılmadı: { $most_mib } MiB sınırını aşıyor
file-is-unreadable = { $name } açılmadı: okunamadı
no-file-to-open = Dosya seçilmediği için hiçbir şey açılmadı.
no-file-to-save = Dosya seçilmediği için hiçbir şey kaydedilmedi.
no-dialog-advice = Pencere açılmadıysa Zenity veya bir XDG masaüstü portalı kur.

## What was opened

text-is-too-large = Bu, oyunun açabildiği { $most_mib } MiB sınırını aşıyor.
nothing-to-open = Bunun içinde açılacak bir şey yok.
link-not-opened = Bağlantı açılmadı: { $cause }
rules-not-opened = Kural dosyası açılmadı: { $cause }
record-not-opened = Maç kaydı açılmadı: { $cause }
opened-with-warning = Uyarı: { $cause }
position-not-opened = Konum açılmadı: { $cause }
position-is-ambiguous = Konum açılmadı, birkaç oyuna uyuyor: { $games }. Önce oyunu başlat, sonra yapıştır.
recorded-win = { $name } kazandı
recorded-draw = Berabere
game-entry = { $number }. { $south } – { $north }
game-not-opened = { $number }. oyun açılamıyor: { $cause }

## The page's address. Here $name is a parameter's name.

address-ignored = Adresteki ayarlar yok sayıldı: { $cause }
parameter-has-bad-value = { $name } için “{ $value }” geçerli değil
parameter-is-out-of-place = { $name } iki kez verilmiş veya diğerleriyle uyuşmuyor
parameter-cannot-be-human = watch varken { $name } için human seçilemez, çünkü iki tarafı da bilgisayar oynar
