### Tournaments, and open invitations.

## Making one, and finding one

tournament = Tournoi
tournament-line = Pour une classe ou un club, avec un code.
run-a-tournament = Organiser
have-a-code = J’ai un code
tournament-title = Titre, comme Classe 7B
tournament-rounds = Rondes
tournament-takes = Il dure environ { $minutes } min.
get-a-code = Obtenir un code
tournament-code = Code
tournament-code-note = Tape les six lettres et chiffres affichés par l’organisateur.
code-is-bad = Ce n’est pas un code. Vérifie ses six lettres et chiffres.
earlier-tournaments = Tournois précédents
join-tournament = Participer
name-is-shown = Tout le tournoi le verra. Un prénom suffit.

## The room

untitled-tournament = Tournoi : { $game }
join-with-code = Rejoins-nous avec le code
nobody-has-joined = Personne n’est encore là.
and-more-players = et { $count } de plus
count-of-rounds = { $rounds ->
    [one] { $rounds } ronde
   *[other] { $rounds } rondes
}
count-of-players = { $players ->
    [one] { $players } inscrit
   *[other] { $players } inscrits
}
tournament-round = Ronde { $round } sur { $rounds }
matches-finished = Terminées : { $over } sur { $matches }
round-has-ended = La ronde { $round } sur { $rounds } est finie.
final-standings = Classement final
standings = Classement
start-round = Lancer la ronde { $number }
end-the-round = Clore la ronde
manage = Gérer
details = Détails
save-standings = Exporter le classement
save-matches = Exporter les parties

## What a player is told

you-are-in = Bienvenue, { $name }
your-place = Place { $rank } sur { $players }
board-opens-by-itself = Ton plateau s’ouvrira tout seul à la ronde { $number }.
you-are-playing = Ta partie avec { $name } est en cours.
play-at-a-real-board = Joue avec { $name } sur un vrai plateau, puis annonce le résultat.
you-have-a-bye = Tu ne joues pas cette ronde, et tu gagnes un point.
last-matches-go-on = Les dernières parties sont en cours.
tournament-has-ended = Le tournoi est fini.
you-are-out = Tu ne joues plus
you-are-out-note = Tu peux encore regarder les autres.
back-to-your-match = Retour à ta partie
finish-your-match-first = Finis d’abord ta partie de tournoi.
ended-absence = { $who ->
    [you] Tu n’as pas commencé à temps.
   *[other] { $who_name } n’a pas commencé à temps.
}
ended-decision = L’organisateur a mis fin à la partie.

## The lists

matches = Parties
place = Place
player-name = Nom
points = Points
points-are = Points : { $points }
points-unit = { $points ->
    [one] point
   *[other] points
}
player-has-left = ne joue plus
player-has-no-device = sans appareil
how-ties-are-broken = Une victoire vaut 1 point, une nulle ½. On départage aux points des adversaires, puis aux graines.
no-round-yet = Aucune ronde n’a commencé.
match-is-under-way = En cours
winner-is = Victoire : { $name }
neither-played = Personne n’a commencé à temps.
has-a-bye = { $name } ne joue pas, et gagne un point.

## The organiser's controls

let-players-in = Accepter les inscriptions
play-too = Participer aussi
add-a-player = Ajouter quelqu’un
add-a-player-note = Pour qui n’a pas d’appareil. La partie se joue sur un vrai plateau, et tu notes le résultat.
result-of = Résultat : { $names }
result-note = La partie s’arrête si elle est en cours. Tu pourras corriger plus tard.
ask-end-the-round = Clore cette ronde ?
ask-end-the-round-text = Dans chaque partie en cours, qui a engrangé le plus de graines gagne.
remove-player = Retirer
ask-remove-player = Retirer { $name } ?
leave-tournament = Quitter le tournoi
ask-leave-tournament = Quitter le tournoi ?
withdrawal-text = Les résultats restent, et une partie en cours est perdue. C’est définitif.
transfer-organiser-text = Ouvre ce lien sur ton autre appareil d’ici { $minutes } min. Il ne sert qu’une fois. Qui l’ouvre dirige aussi le tournoi : ne laisse personne d’autre le scanner.

## When the server says no

refused-unknown-tournament = Aucun tournoi n’a ce code. Il est peut-être mal tapé, ou a expiré.
refused-door-closed = Les inscriptions sont fermées.
refused-tournament-full = Le tournoi est complet.
refused-too-many-guesses = Trop de codes erronés. Attends une minute.
refused-tournament-has-changed = Le tournoi a changé entre-temps, donc rien n’a été fait.

## Open invitations

open-to-anyone = La proposer à tous sur ce serveur
invitation-is-listed = Tout le monde sur ce serveur la voit aussi dans « { friends } ».
waiting-to-play = Cherchent un adversaire
