### The web page around the game. These take no arguments.

page-title = Mankala
page-description = Hareketli ahşap bir tahtada Mangala, Dokuz Kumalak, Kalah, Sungka (congkak, congklak, dakon), Oware ve Çığ.

## For screen readers.

page-board = Tahta. Kuyular ve düğmeler için Tab tuşuna bas.
page-moves = Hamleler
page-picture = Cam taşlarla dolu, oymalı ahşap bir tahta
page-download = İndirme

## The cover that stands in for the board.

page-loading = Tahta yükleniyor…
page-restoring = Tahta geri yükleniyor…
page-try-again = Yine dene
page-no-javascript = Oyun için JavaScript gerekiyor.
page-no-webgl = Oyun için WebGL2 gerekiyor ama bu tarayıcıda yok veya kapalı.
page-script-not-downloaded = Oyun indirilemedi. Bağlantını kontrol edip sayfayı yenile.
page-not-downloaded = Oyun indirilemedi. Bağlantını kontrol edip yine dene.
page-out-of-memory = Oyun için yeterli bellek yok. Diğer sekmeleri kapatıp yine dene.
page-not-compiled = Bu tarayıcı oyunu çalıştıramadı. Tarayıcını güncellemeyi dene.
page-crashed = Bir sorun çıktı ve oyun durdu. Son kaydedilen hamlen güvende.
page-graphics-failed = Grafikler çalışmıyor. Son kaydedilen hamlen güvende.

## Prompts, where the browser does not allow the clipboard.

page-copy-from-here = Buradan kopyala:
page-paste-here = Bir bağlantı, maç kaydı veya konum yapıştır:
