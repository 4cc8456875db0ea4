### The menus.

## The home screen

title = Mancala
home = Accueil
learn = Apprendre
options = Options
friends = Amis
friends-line = Ici, en direct ou par lien
learn-line = Le défi du jour t’attend
learn-line-solved = Le défi du jour est résolu
watch-line = L’ordinateur joue seul
level-number = Niveau { $number }
level-is-won = Tu as sa médaille.
option-opponent-starts = L’adversaire commence
option-empty-capture = Prises à vide
option-play-out = Jusqu’au bout
game-line-kalah = Finis dans ton grenier, et rejoue.
game-line-sungka = Sème encore, jusqu’à tomber dans le vide.
game-line-oware = Forme des deux et des trois, et prends-les.
game-line-mangala = Fais des pairs, et vide ton camp le premier.
game-line-toguz = Prends les pairs, et gagne un tuzdik.
game-line-bestemshe = Prends les pairs, sur un petit plateau.
game-line-avalanche = Un seul coup peut faire le tour du plateau.
large-board = Grand plateau
small-board = Petit plateau
take-turns = Tour à tour
start-together = En même temps
medals-spoken = Médailles : { $won } sur { $levels }

## Friends

play-here = Ici
play-here-line = Tour à tour sur cet appareil.
play-here-title = Jouer ici
play-live = En direct
play-live-line = Invite quelqu’un à jouer en ligne.
play-live-title = Jeu en direct
by-link-line = Envoie un lien après chaque tour.
players-name = Nom du joueur { $number }
face-to-face = Jouer face à face
face-to-face-note = Pour une tablette ou un téléphone posé à plat : chaque camp se lit à l’endroit de son côté.

## The main menu

menu = Menu
resume = Continuer
quit = Quitter
how-to-play = Comment jouer
how-to-play-game = { $game } : comment jouer
share-and-open = Partager, ouvrir

## A new match

new-match = Nouvelle partie
game = Jeu
opponent = Adversaire
friend = Ami(e)
who-starts = Qui débute
layout = Disposition
layout-usual = Classique
layout-random = Hasard
layout-fair = Équitable
layout-random-note = Chaque { pit } reçoit de 1 à 5 graines, à l’identique des deux côtés.
layout-fair-note = Quelques graines sont déplacées : il est prouvé que le meilleur jeu mène à la nulle.
layout-is-random = Départ au hasard
layout-is-fair = Départ équitable
how-many-seeds = Graines
start-together-note = Vous choisissez en secret, puis les deux mains sèment en même temps.
house-rules = Règles maison
empty-capture = Capturer même si le { pit } d’en face est vide
play-out = Jouer jusqu’au bout
turn-limit = Coups par tour
no-turn-limit = Illimité
turn-limit-note = Le maximum de coups dans un même tour.
turn-limit-is-on = { $level } pourrait tout rafler avant que tu joues : chaque tour est donc limité à { $moves } coups.
rounds = Manches
read-the-rules = Règles
watch = Regarder
play = Jouer

## Unfinished matches

unfinished = Parties en cours
game-after-sows = { $game }, { sows }
game-in-round = { $game }, manche { $round } sur { $rounds }
rounds-won = Manches : { $scores }
delete = Supprimer
delete-spoken = Supprimer { $entry }
ask-delete = Supprimer la partie ?

## The history

history = Historique
history-is-being-read = Lecture de l’historique…
history-is-empty = Chaque partie finie est gardée ici, pour en faire le bilan.
tally-won = Gagné
tally-drawn = Nul
tally-lost = Perdu
result-won = Victoire { $own }–{ $theirs } contre { $level }
result-won-with-aids = Victoire { $own }–{ $theirs } contre { $level }, avec { $aids }
result-drawn = Nulle { $own }–{ $theirs } contre { $level }
result-lost = Défaite { $own }–{ $theirs } contre { $level }
aid-hints = indices
aid-undo = annulations
aid-head-start = avance au départ
aid-hurried = adversaire pressé
just-now = à l’instant
minutes-ago = { $minutes ->
    [one] il y a { $minutes } minute
   *[other] il y a { $minutes } minutes
}
hours-ago = { $hours ->
    [one] il y a { $hours } heure
   *[other] il y a { $hours } heures
}
days-ago = { $days ->
    [one] il y a { $days } jour
   *[other] il y a { $days } jours
}
years-ago = { $years ->
    [one] il y a { $years } an
   *[other] il y a { $years } ans
}

## Settings

settings = Réglages
language = Langue
language-note = Les traductions ont été écrites par un modèle de langage. Aucun locuteur natif ne les a vérifiées.
language-not-downloaded = { $language } : téléchargement impossible. Vérifie ta connexion, puis choisis à nouveau cette langue.
settings-table = À la table
settings-screen = Écran
speed = Vitesse
volume = Volume
volume-level = { $volume ->
    [0] Muet
   *[other] { $volume }
}
show-previews = Aperçu des coups
show-stars = Étoiles dans les jeux à relais
sow-clockwise = Sens horaire
reduced-motion = Moins d’animation
high-contrast = Contraste élevé
full-screen = Plein écran
no-full-screen = Ce navigateur ne permet pas le plein écran.
engine-failed = L’ordi ne peut plus réfléchir : son moteur échoue sans cesse. Recharge la page pour continuer.

## When the desktop game cannot go on

failure-no-display = aucune fenêtre n’a pu s’ouvrir. Le jeu a besoin d’un bureau graphique (sous Linux, DISPLAY ou WAYLAND_DISPLAY, et les bibliothèques X11 ou Wayland).
failure-no-graphics = aucun système graphique utilisable. Le jeu a besoin d’un pilote Vulkan, Metal ou DirectX 12 (sous Debian ou Ubuntu, mesa-vulkan-drivers).
failure-drawing = l’affichage ne fonctionnait plus, le jeu s’est donc fermé ({ $cause }).
