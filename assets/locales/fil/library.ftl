library = Aklatan
library-games = Mga laro
library-files = Mga file
library-reading = Binabasa ang mga laro: { $percent }%
library-count = { $count } laro

library-player = Maghanap ng manlalaro
library-any-result = Lahat
library-position = May ganitong posisyon
library-lift-spoken = Alisin ang filter: { $scope }
library-has-no-match = Walang tugmang laro.
library-players = { $south } – { $north }
library-ratings = Elo { $south }–{ $north }
library-score = Panalo: { $won }. Tabla: { $drawn }. Talo: { $lost }.
library-score-by-side = Panalo ng Timog: { $won }. Tabla: { $drawn }. Panalo ng Hilaga: { $lost }.
library-faults = Mga larong di mabuksan: { $count }
library-previous = Nakaraang laro
library-next = Susunod na laro
library-place = Laro { $number } sa { $count }

library-pasted = Idinikit na teksto
library-note = Nakatabi rito ang bawat file ng mga laro na binuksan mo. Hindi kasama ang mga ito sa backup, kaya itago ang sarili mong kopya.
library-is-not-kept = di nakatabi
library-ask-to-remove = Alisin ang mga larong ito?
library-removal-note = Hindi gagalawin ang sarili mong file.
library-had-some = Mga larong nasa aklatan mo na: { $count }.
library-not-kept = Bukas ang mga larong ito, pero hindi naitabi: { $cause }
library-damaged = May mga laro sa { $name } na hindi mabasa. Buksan ulit ang file para maibalik ang mga ito.
library-made-room = Hindi na nakatabi ang { $name }, para magkasya ang mga save mo.
library-not-removed = Hindi naalis ang { $name }: { $cause }

explorer = Explorer
explorer-move = Tira
explorer-has-none = Wala sa mga laro mo ang dumaan sa posisyong ito.
explorer-note = Binibilang dito ang mga labang natapos mo, at ang mga laro sa bawat PGN o OGN file na bubuksan mo.
explorer-games-spoken = Mga laro sa aklatan na may ganitong posisyon
