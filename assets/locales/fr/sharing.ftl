### Taking a match out of the game, and bringing one in.

share = Partager
copy-link = Copier le lien
copy-position = Copier la position
copy-record = Copier la notation
save-record = Enregistrer…
link-note = Il ouvre la partie à ce coup.
paste = Coller
open-a-file = Ouvrir un fichier…
open-note = Un lien, une invitation, une notation, une position ou un fichier de règles. Tu peux aussi déposer un fichier sur le jeu.

## The clipboard

link-copied = Lien copié.
paste-this = Colle ce message dans le jeu Mancala pour ouvrir la partie :
copied-to-paste = Copié. Ce jeu ne connaît aucun site pour ses liens : ton adversaire colle le texte dans son propre jeu.
position-copied = Position copiée.
record-copied = Notation copiée.
not-copied = Rien n’a été copié : { $cause }
clipboard-is-empty = Aucun texte dans le presse-papiers.

## Files

file-kinds = Notations, règles et sauvegardes
file-saved = Enregistré sous { $name }.
file-not-saved = Impossible d’enregistrer { $name } : { $cause }
file-not-opened = Impossible d’ouvrir { $name } : { $cause }
file-is-too-large = Impossible d’ouvrir { $name } : il dépasse { $most_mib } Mio
file-is-unreadable = Impossible d’ouvrir { $name } : il est illisible
no-file-to-open = Aucun fichier choisi : rien n’a été ouvert.
no-file-to-save = Aucun fichier choisi : rien n’a été enregistré.
no-dialog-advice = Si aucune fenêtre ne s’est ouverte, installe Zenity ou un portail de bureau XDG.

## What was opened

text-is-too-large = Cela dépasse { $most_mib } Mio, le maximum que le jeu peut ouvrir.
nothing-to-open = Il n’y a rien à ouvrir là-dedans.
link-not-opened = Impossible d’ouvrir ce lien : { $cause }
rules-not-opened = Impossible d’ouvrir ces règles : { $cause }
record-not-opened = Impossible d’ouvrir cette notation : { $cause }
opened-with-warning = Attention : { $cause }
position-not-opened = Impossible d’ouvrir cette position : { $cause }
position-is-ambiguous = Cette position convient à plusieurs jeux : { $games }. Lance le bon jeu, puis colle-la pour l’ouvrir.
recorded-win = { $name } a gagné
recorded-draw = Nulle
game-entry = { $number }. { $south } contre { $north }
game-not-opened = Impossible d’ouvrir la partie { $number } : { $cause }

## The page's address

address-ignored = Les réglages de l’adresse ont été ignorés : { $cause }
parameter-has-bad-value = { $name } ne peut pas valoir « { $value } »
parameter-is-out-of-place = { $name } apparaît deux fois, ou ne va pas avec les autres
parameter-cannot-be-human = { $name } ne peut pas valoir human avec watch, où l’ordi joue les deux camps
