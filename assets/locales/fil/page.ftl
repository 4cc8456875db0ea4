### The web page around the game.

page-title = Mancala
page-description = Kalah, Sungka (congkak, congklak, dakon), Oware, Avalanche, Mangala at Toguz kumalak sa isang animated na board na kahoy.

## For screen readers.

page-board = Ang board. Pindutin ang Tab para sa mga bahay at button.
page-moves = Mga tira
page-picture = Inukit na board na kahoy na may mga batong kristal
page-download = Download

## The cover that stands in for the board.

page-loading = Nilo-load ang board…
page-restoring = Ibinabalik ang board…
page-try-again = Subok ulit
page-no-javascript = Kailangan ng laro ang JavaScript.
page-no-webgl = Kailangan ng laro ang WebGL2, pero wala o naka-off ito sa browser na ito.
page-script-not-downloaded = Hindi ma-download ang laro. Tingnan ang koneksiyon mo, saka i-reload ang page.
page-not-downloaded = Hindi ma-download ang laro. Tingnan ang koneksiyon mo at subukan ulit.
page-out-of-memory = Kulang ang memory para sa laro. Isara ang ibang tab at subukan ulit.
page-not-compiled = Hindi mapatakbo ng browser na ito ang laro. Baka kaya ng mas bagong bersiyon nito.
page-crashed = Nagkaproblema, kaya huminto ang laro. Ligtas ang huling na-save mong tira.
page-graphics-failed = Hindi na gumagana ang graphics. Ligtas ang huling na-save mong tira.

## Prompts, where the browser does not allow the clipboard.

page-copy-from-here = Kopyahin mula rito:
page-paste-here = Mag-paste ng link, record o posisyon:
