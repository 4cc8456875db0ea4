### The analysis board.

analyse = Analyser
analysis = Analyse
analysis-first-words = Sème pour les deux camps. Chaque { pit } montre ce que vaut son coup.

engine = Moteur
engine-depth = Profondeur { $depth }
engine-exact = Exact
engine-line-spoken = Jouer la ligne { $moves }, { $worth }

analysis-more = Plus
recent-analyses = Dernières analyses
promote = En faire la ligne principale
prune = Supprimer à partir d’ici
prune-note = Ce coup et toute sa suite seront supprimés, variantes comprises.
variation-move-spoken = Dans une variante, voir le coup { $number } : { $name }, { the-move }
analysis-is-full = L’analyse n’a plus de place pour ce coup : { $cause }
move-number = { $number }.
move-number-resumed = { $number }...

## Setting a position up

set-up = Modifier
setting-up = Créer une position
add-seeds = Ajouter
remove-seeds = Retirer
press-to-add = Touche un { pit } ou un { store } : +1 graine.
press-to-remove = { $rounds ->
    [yes] Touche un { pit } ou un { store } : −1 graine. Touche encore le dernier { pit } pour le brûler.
   *[no] Touche un { pit } ou un { store } : −1 graine.
}
press-to-make-tuzdik = Touche un { pit } ou un { store } : −1 graine. Touche un { pit } vide pour en faire un tuzdik.
seeds-on-board = { counted-seeds }
side-to-move = { $name } joue
impossible-position = Position impossible
position-is-impossible = Elle est injouable : { $cause }
board-is-full = Le plateau est limité à { counted-seeds }.
board = Plateau
who-moves = Qui joue
clear-board = Vider le plateau
another-game = Autre jeu
opening-position = Position de départ

## Playing from it

play-from-here = Jouer d’ici
play-from-here-note = Tu joues { $side }, et c’est à toi. Choisis ton adversaire.
