### Playing a friend who is far away: live, or by sending a link after each turn.

## Inviting

get-a-link = Créer un lien
getting-a-link = Création du lien…
starts-either = Hasard
clock = Pendule
no-clock = Sans
clock-is-off = Sans pendule, la partie peut durer des jours.
clock-is-on = { $minutes ->
    [one] { $minutes } minute par camp
   *[other] { $minutes } minutes par camp
}{ $seconds ->
    [0] .
    [one] , plus { $seconds } seconde à chaque tour.
   *[other] , plus { $seconds } secondes à chaque tour.
}
own-name = Ton nom
server-address = Serveur du jeu en direct
server-note = Le jeu en direct demande un serveur. Tape ou colle son adresse, ou colle une invitation.
server-address-is-bad = Il faut une adresse, comme example.org.
site-has-no-server = Ce site n’a pas de serveur pour le jeu en direct, ou il est injoignable pour l’instant.
by-link = Par lien
play-by-link = Jouer par lien
by-link-takes-turns = Par lien, on joue tour à tour : un lien ne peut pas garder un choix secret.

## Waiting for the friend

waiting-for-a-friend = On attend l’adversaire
send-this-link = Envoie ce lien
invitation-code-spoken = Le code QR du lien
link-is-for-this-machine = Ce lien ne marche que sur cet appareil. Pour les autres, il faut un serveur dont l’adresse leur est accessible.
link-is-for-this-network = Ce lien ne marche que sur ton réseau.
invitation-was-withdrawn = L’invitation a été retirée.
withdraw-invitation-spoken = Annuler l’invitation

## Being invited

invitation = Invitation
invitation-is-being-read = Recherche de la partie sur { $server }…
invited-by = { $name } t’invite
invited-by-nobody = On t’invite
join = Rejoindre
joining = Connexion…
terms-seeds = { counted-seeds } par { pit }
terms-rounds = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
}
terms-turn-limit = { $moves ->
    [one] { $moves } coup par tour
   *[other] Au plus { $moves } coups par tour
}
terms-you-start = Tu commences.
terms-friend-starts = L’adversaire commence.
terms-from-a-position = La partie reprend d’une position choisie par l’adversaire.
invitation-is-damaged = Cette invitation est abîmée ou incomplète.
invitation-is-for-another-site = Cette invitation est pour { $server }. Ouvre-la dans la barre d’adresse.
try-invitation-again = Réessayer

## During the match

clock-face = { $minutes }:{ $seconds }
clock-spoken = Pendule : { $time }.
first-turn-is-due = Tu as { $time } pour ton premier tour.
friend-is-here = { $name } est en ligne
friend-is-away = { $name } est hors ligne
watching-live = En direct
moves-behind = { $moves ->
    [one] { $moves } coup de retard
   *[other] { $moves } coups de retard
}
skip-to-now = Aller au direct
away = hors ligne
connecting = Connexion…
reconnecting = Pas de connexion. Nouvel essai…
move-is-waiting = Pas de connexion. Ton coup est gardé et sera envoyé.
offline-clock-runs = Pas de connexion. Ton temps s’écoule.
offline-clock-may-run = Pas de connexion. Ton temps s’écoule peut-être.
server-is-not-taking = Le serveur ne l’a pas encore accepté. Nouvel essai…
waiting-for-a-choice = Ton adversaire choisit
your-turn-title = ● À toi · Mancala
your-turn-notice = C’est à toi dans ta partie en direct.
live-news-notice = Du nouveau dans ta partie en direct.
copy-link-to-watch = Copier un lien pour la regarder
transfer = Continuer sur un autre appareil
transfer-title = Autre appareil
# No plural: the unit is abbreviated.
transfer-text = Ouvre ce lien sur ton autre appareil d’ici { $minutes } min. Il ne sert qu’une fois. Qui l’ouvre joue à ta place.

## Offers

takeback = Reprendre
takeback-spoken = Demander à reprendre ton coup
draw = Nulle
draw-spoken = Proposer la nulle
resign = Abandon
ask-resign = Abandonner la partie ?
ask-resign-text = L’adversaire la gagnera.
accept = Accepter
decline = Refuser
withdraw = Retirer
friend-offers = { $offer ->
    [draw] { $name } propose la nulle.
    [takeback] { $name } veut reprendre un coup.
   *[rematch] { $name } propose une revanche.
}
you-offer = { $offer ->
    [draw] Tu as proposé la nulle.
    [takeback] Tu as demandé à reprendre ton coup.
   *[rematch] Tu as proposé une revanche.
}
friend-declined = { $offer ->
    [draw] Ton adversaire refuse la nulle.
    [takeback] Ton adversaire préfère ne pas reprendre le coup.
   *[rematch] Ton adversaire refuse la revanche.
}
move-was-taken-back = Un coup a été repris.
rematch-is-beginning = La revanche commence…

## The end

ended-resignation = { who-has } abandonné.
ended-time = { who-has } perdu au temps.
ended-agreement = Les deux camps ont convenu de la nulle.
match-was-aborted = Partie annulée
ended-aborted = Un premier tour n’a pas été joué à temps, donc cette partie ne compte pas.
ended-length = La partie a atteint le maximum de coups permis par le serveur.
match-is-gone = Partie introuvable
forget-match = Retirer

## Live matches that wait

live-against = { $game } avec { $name }
live-invitation = { $game }, invitation
live-is-over = Finie
live-rematch-waits = Revanche
answer-at-home = Tu peux répondre depuis l’accueil.
live-move-is-unsent = Coup pas encore envoyé
match-is-on-another-site = Cette partie est sur { $server }. Restaures-y ta sauvegarde pour la continuer.
delete-live-note = Tu y perdras ta place pour de bon. L’adversaire ne le saura pas.

## When the server says no

server-is-unreachable = { $server } ne répond pas comme un serveur de jeu. Vérifie l’adresse et ta connexion.
server-is-newer = { $server } demande une version plus récente du jeu. Mets-le à jour pour y jouer.
server-is-older = { $server } est trop ancien pour cette version du jeu. Demande à son hôte de le mettre à jour.
connection-failed = { $server } ne répond pas ({ $cause }). Vérifie l’adresse et ta connexion.
proxy-failed = Le proxy { $proxy } n’a pas pu joindre { $server } ({ $cause }).
certificate-is-untrusted = Cet ordinateur ne se fie pas au certificat de { $server } ({ $cause }).
refused-unknown-match = Le serveur n’a pas cette partie. Elle a peut-être expiré.
refused-token = Le serveur ne te reconnaît pas dans cette partie.
refused-transfer = Ce lien a déjà servi ou a expiré. Crées-en un nouveau sur ton autre appareil.
refused-seat-taken = Cette place est déjà prise.
refused-match-over = La partie est déjà finie.
refused-stale-move = Ce coup est arrivé trop tard et n’a pas été joué.
refused-no-offer = Cette offre ne tient plus.
refused-declined = C’est refusé. Tu pourras redemander après le prochain coup.
refused-no-takeback = Tu n’as aucun coup à reprendre.
refused-name = Le serveur refuse ce nom. Essaie avec des lettres simples.
refused-busy = Le serveur est trop occupé. Réessaie dans un moment.
refused-storage = Le serveur ne peut rien enregistrer. Réessaie dans un moment.
refused-other = Refus du serveur : { $cause }

## Playing by link

send = Envoyer
send-spoken = Envoyer le lien à l’adversaire
send-your-turn = Envoie le lien, et l’adversaire verra ton tour.
link-copied-to-send = Lien copié. Colle-le dans un message à ton adversaire.
link-leads-to-this-machine = Il mène à cet appareil : ailleurs, il ne s’ouvre que si on le colle dans le jeu.
replaying = Le tour adverse, tel qu’il a été joué
own-name-travels = L’adversaire le verra dans le prochain lien que tu enverras.
link-is-older = Ce lien est périmé. Tu as déjà des coups plus récents de cette partie.
link-branches = Ce lien a d’autres coups que ta copie de la partie. Ta copie est gardée.
