### The web page around the game.

page-title = Mancala
page-description = Awalé, kalah, sungka (congkak, congklak, dakon), avalanche, mangala et toguz kumalak sur un plateau de bois animé.

## For screen readers

page-board = Le plateau. Appuie sur Tab pour atteindre ses trous et ses boutons.
page-moves = Coups
page-picture = Un plateau en bois sculpté avec des billes de verre
page-download = Téléchargement

## The cover that stands in for the board

page-loading = Chargement du plateau…
page-restoring = Retour du plateau…
page-try-again = Réessayer
page-no-javascript = Le jeu a besoin de JavaScript.
page-no-webgl = Le jeu a besoin de WebGL2, absent ou désactivé dans ce navigateur.
page-script-not-downloaded = Le jeu n’a pas pu être téléchargé. Vérifie ta connexion, puis recharge la page.
page-not-downloaded = Le jeu n’a pas pu être téléchargé. Vérifie ta connexion et réessaie.
page-out-of-memory = Il n’y a pas assez de mémoire pour le jeu. Ferme d’autres onglets et réessaie.
page-not-compiled = Ce navigateur n’a pas pu lancer le jeu. Essaie une version plus récente.
page-crashed = Un problème a arrêté le jeu. Ton dernier coup enregistré n’est pas perdu.
page-graphics-failed = L’affichage ne fonctionne plus. Ton dernier coup enregistré n’est pas perdu.

## Prompts, where the browser does not allow the clipboard

page-copy-from-here = Copie ce texte :
page-paste-here = Colle un lien, une notation ou une position :
