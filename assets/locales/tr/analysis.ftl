### The analysis board.

analyse = Analiz et
analysis = Analiz
analysis-first-words = İki taraf için de oyna. Her kuyu, hamlesinin değerini gösterir.

engine = Motor
engine-depth = Derinlik { $depth }
engine-exact = Kesin
engine-line-spoken = Şu devamı oyna: { $moves }, { $worth }

analysis-more = Diğer
recent-analyses = Son analizler
promote = Ana devam yap
prune = Buradan sonrasını sil
prune-note = Bu hamle ve sonrası, varyantlarıyla birlikte silinecek.
variation-move-spoken = Varyantta { $number }. hamleye bak: { $name }, { the-move }
analysis-is-full = Analizde bu hamleye yer kalmadı: { $cause }
move-number = { $number }.
move-number-resumed = { $number }...

## Setting a position up

set-up = Konum kur
setting-up = Bir konum kur
add-seeds = Ekle
remove-seeds = Çıkar
press-to-add = Taş eklemek için kuyuya veya hazineye bas.
press-to-remove = { $rounds ->
    [yes] Taş çıkarmak için kuyuya veya hazineye bas. Son kuyuyu yakmak için bir kez daha bas.
   *[no] Taş çıkarmak için kuyuya veya hazineye bas.
}
press-to-make-tuzdik = Taş çıkarmak için kuyuya veya hazineye bas. Tuzdık yapmak için boş kuyuya bas.
seeds-on-board = { counted-seeds }
side-to-move = Sıra: { $name }
impossible-position = Böyle bir konum olamaz
position-is-impossible = Oynanamaz: { $cause }
board-is-full = Tahtaya en çok { counted-seeds } sığar.
board = Tahta
who-moves = Sıra kimde
clear-board = Tahtayı boşalt
another-game = Başka oyun
opening-position = Başlangıç konumu

## Playing from it

play-from-here = Buradan oyna
play-from-here-note = Tarafın: { $side }. Sıra sende. Rakibini seç.
