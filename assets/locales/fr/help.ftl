### The help.

## Words for the passages to use

help-store = { store }
help-direction = { $clockwise ->
    [yes] dans le sens des aiguilles d’une montre
   *[no] dans le sens inverse des aiguilles d’une montre
}

## The tabs

help-topic-rules = Règles
help-topic-tips = Astuces
help-topic-levels = Niveaux
help-topic-controls = Commandes
help-topic-questions = Questions
help-topic-origins = Origines

## A picture of a move, for a screen reader

help-diagram = Avant : { $before } Après : { $after }
help-diagram-board = ton camp { $own_row }, { help-store } { $own } ; camp adverse { $their_row }, { help-store } { $theirs }.
help-diagram-tuzdik = tuzdik

## Rules

help-rules-aim-heading = Le but du jeu
help-rules-aim = Ton camp est la rangée de { $row_length } { pits } la plus proche de toi. La flèche pointe vers ton { $game_id ->
    [sungka] grand ulo, la « tête »
   *[other] { store }
}. Au départ, chaque { pit } contient { counted-seeds }. Pour gagner, il faut finir la partie avec le plus de graines dans son { help-store }. En cas d’égalité, la partie est nulle.

help-rules-round-count = { $last_round ->
    [one] La partie se joue en { $last_round } manche. Les manches sont décrites plus bas.
   *[other] Une partie compte jusqu’à { $last_round } manches, décrites plus bas.
}

help-rules-sungka-words = Aux Philippines, chaque petit trou est un bahay (« maison »), et les graines sont des sigay, de petits cauris. Un bahay que tu ne peux pas remplir pour la manche suivante est sunog (« brûlé »). Le plateau est le sungkahan. Si tu connais le congkak, le congklak ou le dakon, tu sais déjà presque jouer.

help-rules-mangala-words = En turc, chaque trou est un kuyu (« puits »), et ton grenier est ton hazine (« trésor »).

help-rules-toguz-words = En kazakh, chaque trou est un otau, ton grenier est ton kazan (« chaudron »), et une graine est un kumalak. Toguz veut dire neuf.
help-rules-bestemshe-words = Le bestemshe est le petit plateau du toguz kumalak, sur lequel les enfants apprennent. En kazakh, chaque trou est un otau, ton grenier est ton kazan, et une graine est un kumalak.

help-rules-pictures = Sur chaque image, le premier anneau entoure le { pit } joué. Le second montre où tombe sa dernière graine.

help-rules-sowing-heading = Semer
help-rules-sowing = Choisis un de tes { pits }. Tu prends toutes ses graines et tu les sèmes une à une dans les { pits } suivants, { help-direction }. Ton { help-store } reçoit une graine au passage. Celui de l’adversaire, jamais.
help-rules-sowing-in-kalah = Les quatre graines du { pit } 5 : une au { pit } 6, une dans ton { help-store } et deux dans le camp adverse.
help-rules-sowing-in-sungka = Les quatre graines du { pit } 6 : une au { pit } 7, une dans ton { help-store } et deux dans le camp adverse.

help-rules-sowing-past-stores = Choisis un de tes { pits }. Tu prends toutes ses graines et tu les sèmes une à une dans les { pits } suivants, { help-direction }. On ne sème dans aucun { help-store } : on n’y met que les captures.
help-rules-sowing-past-stores-in-oware = Les quatre graines du { pit } 5 : une au { pit } 6 et trois dans le camp adverse.

help-rules-first-seed = Quand tu prends deux graines ou plus, la première retourne dans le { pit } de départ. Une graine seule avance simplement d’un pas.
help-rules-first-seed-in-mangala = Les quatre graines du { pit } 5 : une y reste, une va au { pit } 6, une dans ton { help-store } et une dans le camp adverse.
help-rules-first-seed-past-stores = Sur les quatre graines, une reste, une va au { pit } suivant et deux dans le camp adverse.

help-rules-skipping = Un semis qui fait le tour du plateau saute son { pit } de départ.

help-rules-moving-again-heading = Rejouer
help-rules-moving-again = Si ta dernière graine tombe dans ton { help-store }, tu rejoues : c’est un coup bonus.
help-rules-moving-again-in-kalah = Le { pit } 3 est à quatre pas de ton { help-store } et contient quatre graines.
help-rules-moving-again-in-sungka = Le { pit } 5 est à trois pas de ton { help-store } et contient trois graines.
help-rules-moving-again-in-mangala = Le { pit } 4 est à trois pas de ton { help-store }. Une de ses quatre graines reste, et les trois autres font le chemin.

help-rules-turn-limit = Avec la limite de coups, un tour compte au plus { $turn_limit } coups, où que finisse le dernier.

help-rules-relays-heading = Les relais
help-rules-relays = Si ta dernière graine tombe dans un { pit } déjà garni, dans un camp ou dans l’autre, tu prends toutes ses graines et tu continues à semer. Tu ne t’arrêtes que dans un { pit } vide, ce qui finit ton tour, ou dans ton { help-store }. Une ★ marque chaque { pit } dont le coup finit dans ton { help-store }.
help-rules-relays-in-sungka = Le { pit } 3 finit sur les graines du { pit } 5. Les trois sont semées à leur tour, et atteignent ton { help-store }.
help-rules-relays-in-avalanche = Le { pit } 2 finit sur les graines du { pit } 4. Les trois sont semées à leur tour, et atteignent ton { help-store }.

help-rules-no-captures-heading = Pas de captures
help-rules-no-captures = Les graines n’entrent dans ton { help-store } que si tu les y sèmes, ou au ramassage final.

help-rules-capture-facing-heading = Capturer
help-rules-capture-facing = Si ta dernière graine tombe dans un de tes { pits } vides, elle capture les graines du { pit } d’en face et va avec elles dans ton { help-store }. Si le { pit } d’en face est vide, il n’y a pas de capture et la graine reste.

help-rules-capture-alone = Si ta dernière graine tombe dans un de tes { pits } vides, elle capture les graines du { pit } d’en face et va avec elles dans ton { help-store }. Elle y va même s’il n’y a rien en face. Dans les deux cas, ton tour est fini.

help-rules-capture-opposite-in-kalah = La graine du { pit } 2 tombe dans le { pit } 3, vide, et prend les sept d’en face : huit en tout.
help-rules-capture-opposite-in-sungka = La graine du { pit } 2 tombe dans le { pit } 3, vide, et prend les neuf d’en face : dix en tout.

help-rules-capture-evens = Si ta dernière graine fait un nombre pair dans un { pit } adverse, tu captures toutes les graines de ce { pit }. Ton tour est alors fini.
help-rules-capture-evens-in-mangala = La dernière graine du { pit } 6 fait 4 dans le camp adverse. Les quatre sont capturées.
help-rules-capture-evens-in-toguz = La dernière graine du { pit } 8 fait 10 dans le camp adverse. Les dix sont capturées.
help-rules-capture-evens-in-bestemshe = La dernière graine du { pit } 4 fait 6 dans le camp adverse. Les six sont capturées.

help-rules-capture-twos-and-threes = Si ta dernière graine fait 2 ou 3 dans un { pit } adverse, tu captures ces graines. Tu prends aussi le { pit } précédent, puis celui d’avant, tant qu’ils contiennent 2 ou 3 graines et sont dans ce camp.
help-rules-capture-twos-and-threes-in-oware = Le { pit } 6 fait 5, 2, 3 et 2 dans le camp adverse. Les trois derniers { pits } sont capturés.

help-rules-grand-slam-heading = Le grand chelem
help-rules-grand-slam = On n’affame pas l’adversaire : un coup qui prendrait toutes les graines de son camp est permis, mais ne capture rien.
help-rules-grand-slam-in-oware = Le { pit } 6 fait 2 et 3, mais ce sont les seules graines de ce camp : elles restent.

help-rules-tuzdik-heading = Le tuzdik
help-rules-tuzdik = Si ta dernière graine fait exactement 3 dans un { pit } adverse, tu captures les trois et tu gagnes le { pit } lui-même. C’est ton tuzdik jusqu’à la fin de la partie.
help-rules-tuzdik-in-toguz = La dernière graine du { pit } 8 fait 3 dans le { pit } 2 adverse, qui devient ton tuzdik.
help-rules-tribute = Toute graine qui tombe dans ton tuzdik va droit dans ton { help-store }, peu importe qui l’a semée. Une dernière graine n’y capture rien de plus.
help-rules-tribute-in-toguz = Le semis du { pit } 8 passe par ton tuzdik. La graine qui y tombe va dans ton { help-store }.
help-rules-tuzdik-bars = Tu ne peux avoir qu’un tuzdik. Ce ne peut être ni le { pit } { $row_length } adverse, ni un { pit } du même numéro que le tuzdik adverse. Un tel coup reste permis, mais les trois graines ne bougent pas.

help-rules-together-heading = Semer en même temps
help-rules-together = À la première manche, personne n’attend son tour. Chacun choisit un { pit } en secret. Puis les deux mains sèment en même temps, graine après graine, avec les relais habituels.
help-rules-together-in-sungka = Les deux camps choisissent le { pit } { $reaching_pit }. Chaque dernière graine tombe dans son { help-store } : vous choisissez à nouveau.
help-rules-together-waiting = Quand ta dernière graine tombe dans ton { help-store }, l’autre main attend que tu choisisses à nouveau. Si vous y arrivez au même instant, les deux choix sont secrets. Si ton camp est vide, ta main s’arrête.
help-rules-together-stopping = Ta main s’arrête aussi quand sa dernière graine tombe dans un { pit } vide, et dans ton camp elle capture comme d’habitude. L’autre main finit alors son tour toute seule. Le tour suivant revient à la main qui s’est arrêtée la première. Si les deux s’arrêtent au même instant, il revient au camp désigné pour débuter.
help-rules-together-meeting = Si les deux dernières graines tombent au même instant dans le même { pit }, son propriétaire prend les graines et l’autre main s’arrête. Si vous capturez au même instant, chaque camp engrange d’abord sa propre dernière graine.
help-rules-together-limit = La limite de coups compte les choix de chaque camp à part. Ta main s’arrête quand tu as épuisé les tiens.

help-rules-feeding-heading = Nourrir
help-rules-feeding = Si le camp adverse est vide, tu dois jouer un coup qui l’atteint. Une × marque chaque { pit } qui n’y arrive pas. Si aucun n’y arrive, le jeu s’arrête.

help-rules-sweep-empty-row-heading = Le ramassage
help-rules-sweep-empty-row = Le jeu s’arrête dès qu’un coup laisse un camp vide, même si ce coup finit dans un { help-store }. Chaque camp ramasse alors les graines qui lui restent et les met dans son { help-store }.

help-rules-sweep-no-move = Le jeu s’arrête quand le camp qui doit jouer n’a aucun coup. Chaque camp ramasse alors les graines qui lui restent et les met dans son { help-store }.

help-rules-sweep-in-kalah = Tu mènes, mais ta dernière graine vide ton camp. L’adversaire en ramasse douze, et gagne.

help-rules-sweep-after-capture = Tu captures les dernières graines de l’adversaire, qui ne peut plus jouer. Tu ramasses les six de ton camp.

help-rules-going-out-heading = Vider son camp
help-rules-going-out = Le jeu s’arrête dès qu’un coup laisse un camp vide. Ce camp ramasse alors tout ce qui reste dans l’autre, et le met dans son propre { help-store }.
help-rules-going-out-in-mangala = Tu as du retard, mais ta dernière graine vide ton camp. Tu prends les douze d’en face, et tu gagnes.

help-rules-majority = Il s’arrête aussi dès qu’un { help-store } contient plus de la moitié des graines.

help-rules-second-time = Il s’arrête aussi quand une position se présente pour la deuxième fois, et que c’est au même camp de jouer.

help-rules-third-time = Il s’arrête aussi quand une position se présente pour la troisième fois, et que c’est au même camp de jouer.

help-rules-nobody-out = Si le jeu s’arrête avec des graines des deux côtés, chaque camp ramasse les siennes.

help-rules-rounds-heading = Les manches
help-rules-rounds = Le ramassage termine la manche. Chaque camp se regarnit alors avec son { help-store }, à raison de { counted-seeds } par { pit }, en partant du { pit } 1. Le surplus reste dans { the-store }. Un { pit } qu’on ne peut pas remplir est brûlé pour cette manche, et le semis le saute. Le camp qui avait le moins de graines commence. Après une égalité, c’est celui qui n’avait pas commencé la fois d’avant.
help-rules-rounds-in-sungka = La manche finit à 38 contre 60. Tes 38 graines remplissent cinq { pits }, et il en reste trois.
help-rules-rounds-with-fewer-seeds = Tu perds la manche. Tes graines remplissent cinq { pits }, il en reste une, et les deux autres { pits } sont brûlés.

help-rules-last-round = La partie finit quand un camp n’a plus de quoi remplir un seul { pit }, ou après la manche { $last_round }. À ce moment, { the-store } le plus rempli gagne.

## Tips

help-tips-count-heading = Compte jusqu’à ton { help-store }
help-tips-count = Un { pit } qui contient autant de graines qu’il y a de pas jusqu’à ton { help-store } te fait rejouer. S’il y en a deux, joue d’abord le plus proche, sinon l’autre le gâchera.

help-tips-count-one-more = Une graine reste sur place : pour rejouer, il faut donc une graine de plus qu’il n’y a de pas jusqu’à ton { help-store }. Une graine seule dans le { pit } voisin de ton { help-store } te fait aussi rejouer.

help-tips-one-less-heading = Compte un de moins
help-tips-one-less = Une graine reste sur place : un { pit } de cinq graines ne va que quatre { pits } plus loin. Compte avant de semer, pour voir où tombe la dernière.

help-tips-odd-heading = Les { pits } impairs sont en danger
help-tips-odd = Une graine de plus rend pair un { pit } impair. Vise les { pits } impairs adverses. Si un de tes gros { pits } impairs est à portée de l’adversaire, sème-le ou ajoutes-y une graine.
help-tips-pairs = On range les graines par deux, pour repérer celle qui reste seule.

help-tips-twos-heading = Gare aux trous de 2
help-tips-twos = Tant que l’adversaire n’a pas de tuzdik, un de tes { pits } de 2 graines peut le devenir. Regarde si un de ses coups y finit.

help-tips-one-tuzdik-heading = Choisis bien ton tuzdik
help-tips-one-tuzdik = Tu n’en auras qu’un, et plus tu le gagnes tôt, plus il rapporte. Il empêche aussi ton { pit } du même numéro de devenir le tuzdik adverse.

help-tips-going-out-heading = La course au camp vide
help-tips-going-out = Vers la fin, compte les coups qu’il faut à chaque camp pour se vider. Réfléchis bien avant de capturer les dernières graines de l’adversaire : son camp serait vide, et prendrait toutes les tiennes.

help-tips-last-moves = Qui ne peut plus jouer perd toutes les graines restantes. Vers la fin, joue de petits coups dans ton camp, et envoie le moins de graines possible en face.

help-tips-together-heading = Reste en jeu au départ
help-tips-together = L’autre main change les { pits } devant la tienne : un long relais est donc dur à prévoir. Un coup qui va droit dans ton { help-store } te garde en jeu.

help-tips-third-pit-heading = Commence par le troisième trou
help-tips-third-pit = Avec quatre graines par trou, le troisième finit dans ton grenier et te fait rejouer tout de suite.
help-tips-third-pit-in-kalah = Une graine gagnée, et c’est encore à toi.

help-tips-seeds-opposite-heading = Pas de capture sans graines en face
help-tips-seeds-opposite = Un { pit } vide de ton camp ne vaut que ce qui lui fait face. Regarde de l’autre côté avant de le viser.
help-tips-seeds-opposite-in-kalah = La graine tombe dans un { pit } vide, mais celui d’en face est vide aussi : elle reste.

help-tips-guard-heading = Protège les trous face à un trou vide
help-tips-guard = Quand un de tes trous bien garnis fait face à un trou vide, regarde si un coup adverse y finit. Si oui, sème ton trou, ou dépose une graine dans le trou vide.

help-tips-sweep-heading = Pense au ramassage
help-tips-sweep = Avant de vider ton camp, compte ce qui reste dans l’autre. Tout ira à l’adversaire.

help-tips-extra-moves-heading = Prends vite tes coups bonus
help-tips-extra-moves = Dans un camp tout juste rempli, le trou { $reaching_pit } finit dans ton { help-store }. Commence par là, puis cherche l’étoile suivante.

help-tips-relay-end-heading = Regarde où finit un relais
help-tips-relay-end = Un relais peut mener quelques graines très loin. Pointe un { pit }, ou laisse ton doigt dessus, pour voir où il finit avant de choisir.

help-tips-prepare-capture-heading = Prépare une capture
help-tips-prepare-capture = Vide le trou qui fait face à un gros tas. Tout coup qui y finit ensuite prend le tas.

help-tips-run-dry-heading = Ne reste pas à sec
help-tips-run-dry = Si c’est à toi et que ton camp est vide, la manche finit et l’adversaire ramasse tout le sien. C’est vrai aussi pour un coup bonus.

help-tips-lost-round-heading = Perdre une manche n’est pas perdre la partie
help-tips-lost-round = Qui perd une manche commence la suivante, et le premier tour rapporte gros. Les { pits } brûlés reviennent dès que tu peux les remplir.

help-tips-long-relays-heading = Les longs relais rapportent
help-tips-long-relays = Chaque tour de plateau dépose une graine dans ton grenier : un coup qui en fait deux rapporte deux graines, même s’il te fait perdre la main.

help-tips-ones-and-twos-heading = Gare aux trous de 1 ou 2
help-tips-ones-and-twos = Seul un { pit } de 1 ou 2 graines peut être capturé par la prochaine graine qui y tombe. S’il y en a plusieurs côte à côte, un seul coup peut tous les prendre.

help-tips-large-pit-heading = Construis un gros { pit }
help-tips-large-pit = Un { pit } qui fait le tour du plateau met deux graines dans chacun des { pits } vides où il passe deux fois, et peut tous les capturer.

help-tips-spare-moves-heading = Garde des coups en réserve
help-tips-spare-moves = Les petits coups dans ton propre camp ne donnent rien à l’adversaire. Le premier camp à en manquer doit semer là où ça fait mal.

## Levels

help-levels-choosing-heading = Comment l’ordi choisit
help-levels-choosing = Les niveaux vont du plus faible au plus fort. Les premiers ratent des captures et des réponses, comme tout le monde. Quand plusieurs coups semblent se valoir, l’ordi en tire un au hasard : les parties varient donc. Il ne voit rien de plus que toi.

help-levels-perfect = Le niveau Parfait joue avec 3 ou 4 graines et les captures habituelles, et aussi avec 5 dans le jeu pour ordinateur. Il prouve chaque coup avant de le jouer. Dans une position inhabituelle, cela peut être long : « Joue vite » lui fait alors jouer le meilleur coup trouvé. Si tu commences et ne fais aucune erreur, tu le bats.
help-levels-perfect-mangala = Le niveau Parfait prouve chaque coup avant de le jouer. Sans erreur, le Mangala finit sur une égalité : depuis le départ habituel, tu ne peux pas faire mieux contre lui.

help-levels-relays = Avec les relais, un tour bien calculé peut rafler presque toutes les graines. Les niveaux faibles n’enchaînent que quelques coups, pour que tu puisses jouer même quand ils commencent. Les niveaux forts ne se retiennent pas. Dans « Nouvelle partie », le réglage « Coups par tour » impose des tours courts aux deux camps.

## Controls

help-controls-pointer-heading = Souris et écran tactile
help-controls-pointer = Pointe un { pit } pour voir l’aperçu de son coup, et clique pour le semer. Au doigt, appuie pour l’aperçu et relâche pour semer, ou glisse à côté pour annuler. Pendant que les graines bougent, un appui sur la table passe directement à ton prochain tour.

help-controls-together = Pendant un choix secret, l’aperçu montre seulement où tomberont les graines que tu prends. La suite dépend de l’autre main.

help-controls-keys-heading = Clavier et manette
help-keys-heading = Pour
help-keys-heading-keyboard = Touches
help-keys-heading-gamepad = Manette
help-keys-focus = Se déplacer
help-keys-focus-keyboard = Tab, flèches
help-keys-focus-gamepad = Croix, stick, LB, RB
help-keys-scroll = Faire défiler
help-keys-scroll-keyboard = Page préc., Page suiv., Début, Fin
help-keys-scroll-gamepad = Croix, stick
help-keys-press = Semer, valider
help-keys-press-keyboard = Entrée, Espace
help-keys-press-gamepad = A
help-keys-number = Semer par numéro
help-keys-number-keyboard = 1 à { $row_length }
help-keys-number-gamepad = –
help-keys-skip = Passer
help-keys-skip-keyboard = Espace
help-keys-skip-gamepad = A
help-keys-undo = Annuler
help-keys-undo-keyboard = U
help-keys-undo-gamepad = X
help-keys-redo = Rétablir
help-keys-redo-keyboard = R
help-keys-redo-gamepad = Y
help-keys-hint = Indice
help-keys-hint-keyboard = H
help-keys-hint-gamepad = Select
help-keys-review = Parcourir une courbe
help-keys-review-keyboard = Gauche, Droite
help-keys-review-gamepad = X, Y
help-keys-menu = Menu
help-keys-menu-keyboard = Échap
help-keys-menu-gamepad = Start
help-keys-back = Retour
help-keys-back-keyboard = Échap
help-keys-back-gamepad = B
help-keys-new-match = Nouvelle partie
help-keys-new-match-keyboard = N
help-keys-new-match-gamepad = Dans le menu
help-keys-help = Aide
help-keys-help-keyboard = ?
help-keys-help-gamepad = Dans le menu
help-keys-pause = Pause en spectateur
help-keys-pause-keyboard = P
help-keys-pause-gamepad = Barre d’outils
help-keys-step = Regarder un coup
help-keys-step-keyboard = S
help-keys-step-gamepad = { show-thinking }
help-keys-paste = Coller une partie
help-keys-paste-keyboard = Ctrl+V
help-keys-paste-gamepad = Dans le menu

help-controls-buttons = A, B, X et Y sont les boutons du bas, de droite, de gauche et du haut.

help-controls-desktop = F11 passe en plein écran. Ctrl+O ouvre un fichier, et Ctrl+S enregistre la notation de la partie.

## Questions

help-questions-lap-heading = Et si les graines font le tour du plateau ?
help-questions-lap = Elles continuent. Le { pit } de départ est semé comme les autres, et { the-store } adverse est sauté à chaque passage.

help-questions-lap-skipping = Elles continuent, mais le { pit } de départ est sauté à chaque passage.

help-questions-lap-past-stores = Elles continuent. Le { pit } de départ est semé comme les autres, et aucun { help-store } ne reçoit de graine.

help-questions-last-seeds-heading = À qui vont les graines qui restent à la fin ?
help-questions-last-seeds = Au camp où elles se trouvent, peu importe qui a joué le dernier coup. On ne sait qui gagne qu’après ce ramassage.

help-questions-last-seeds-going-out = Au camp qui est vide, peu importe qui a joué le dernier coup. On ne sait qui gagne qu’après.

help-questions-no-tuzdik-heading = J’ai fait 3. Pourquoi n’ai-je pas de tuzdik ?
help-questions-no-tuzdik = Seule la dernière graine du coup compte, et seulement dans le camp adverse. Pas de tuzdik non plus si tu en as déjà un, si c’est le { pit } { $row_length } adverse, ou si le tuzdik adverse a le même numéro.

help-questions-majority-heading = J’ai plus de la moitié. Pourquoi le jeu continue-t-il ?
help-questions-majority = Mener ne suffit pas à finir la partie. Le jeu continue jusqu’au ramassage, qui fixe le score.

help-questions-secret-heading = Mon choix est-il vraiment secret ?
help-questions-secret = Oui. Le plateau n’en montre rien tant que les deux choix ne sont pas faits, et l’ordi ne le connaît jamais. À deux sur le même appareil, regarde ailleurs pendant que l’autre choisit.

help-questions-congkak-heading = Puis-je jouer au congkak, au congklak ou au dakon ?
help-questions-congkak = Oui : ce sont de proches cousins de ce jeu, même si les règles changent un peu selon les endroits. On y débute souvent ensemble et on sème dans le sens horaire : les deux sont possibles ici.

help-questions-shorter-heading = Y a-t-il un jeu plus facile pour les enfants ?
help-questions-shorter = Dans « Nouvelle partie », choisis de 3 à 6 graines au lieu de 7. Chaque { pit } est aussi regarni avec ce nombre. Avec moins de manches, la partie est plus courte.

help-questions-direction-heading = Peut-on semer dans l’autre sens ?
help-questions-direction = { $clockwise ->
    [yes] Oui. Les graines tournent pour l’instant dans le sens des aiguilles d’une montre. Désactive « Sens horaire » dans « Réglages », et elles iront dans l’autre sens.
   *[no] Oui. Active « Sens horaire » dans « Réglages », et le plateau s’affiche comme dans un miroir.
} Les règles ne changent pas.

help-questions-saving-heading = Comment enregistrer ?
help-questions-saving = Pas besoin. La partie est enregistrée après chaque coup, et tu la retrouves à ton retour. Si tu en commences une autre, l’ancienne attend dans le menu, sous « Parties en cours ».

help-questions-saving-in-browser = Tes données restent dans ce navigateur, sur cet appareil. Effacer les données du site les supprime, et Safari le fait de lui-même après sept jours sans visite.

help-questions-backup = Dans « { settings } », « { backups } » réunit ta progression dans un fichier, que tu peux emporter sur un autre appareil.

help-questions-two-players-heading = Peut-on jouer à deux ?
help-questions-two-players = Oui. Appuie sur « { friends } » sur l’accueil. Choisis « { play-here } » pour jouer tour à tour sur le même appareil, « { play-live } » pour jouer en ligne, ou « { by-link } » pour envoyer un lien après chaque tour.

help-questions-mistakes-heading = Où sont mes erreurs ?
help-questions-mistakes = Appuie sur « { review } » à la fin de la partie, ou choisis-la dans « { history } ». Tu verras un résumé, puis les moments qui ont compté, un par un. « { try-again } » te laisse chercher un meilleur coup, et « { report } » liste toutes les erreurs.

help-questions-values-heading = Que veulent dire les valeurs ?
help-questions-values = Chacune est l’avance finale en graines, si les deux camps jouent ensuite au mieux. Une valeur sur fond plein est prouvée. Sans fond, c’est une estimation, qui peut être fausse. Le meilleur coup est en vert.

help-questions-values-in-rounds = Dans un jeu en manches, la valeur est l’avance à la fin de la manche.

help-questions-hints-heading = Un indice me pénalise-t-il ?
help-questions-hints = La victoire compte, mais l’historique signale les indices et les annulations. Les leçons, les défis, les bilans et les parties que tu regardes n’y figurent pas.

help-questions-undo-heading = Jusqu’où revient « Annuler » ?
help-questions-undo = Entre deux personnes, un coup en arrière. Contre l’ordi, juste avant ton dernier coup. Tu peux appuyer plusieurs fois, et « Rétablir » fait l’inverse.

## Origins

help-origins-family-heading = Une famille de jeux
help-origins-family = Le mancala n’est pas un seul jeu, mais toute une famille : les jeux de semailles, où l’on sème des graines le long de rangées de trous. On connaît des plateaux de l’Égypte romaine du IVe siècle.

help-origins-kalah-heading = Kalah
help-origins-kalah = Le kalah est le jeu le plus souvent vendu sous le simple nom de mancala. Comme au sungka, on y sème dans son propre grenier.

help-origins-avalanche-heading = Avalanche
help-origins-avalanche = L’avalanche se joue sur le plateau du kalah, avec les relais du sungka à la place des captures.

help-origins-oware-heading = Awalé
help-origins-oware = L’awalé se joue dans toute l’Afrique de l’Ouest et aux Caraïbes, sous bien des noms : awélé, oware, wari… Ces règles sont celles de l’abapa, utilisées en compétition.

help-origins-mangala-heading = Mangala
help-origins-mangala = Le mangala vient de Turquie, où un jeu de ce nom figure sur des images ottomanes dès le XVIe siècle. Ce sont ici les règles modernes, celles des tournois. En 2020, l’UNESCO l’a inscrit au patrimoine culturel, avec le toguz kumalak.

help-origins-toguz-heading = Toguz kumalak
help-origins-toguz = Le toguz kumalak, ou « neuf cailloux », est un sport au Kazakhstan, où son nom s’écrit aussi togyzqumalaq. Au Kirghizistan, c’est le toguz korgool. Ses règles de tournoi datent de 1949, et l’UNESCO l’a inscrit au patrimoine culturel en 2020. Les enfants jouent aussi à une version plus petite, le bestemshe.

help-origins-sungka-heading = Le sungka et ses cousins
help-origins-sungka = Le sungka vient des Philippines, et personne ne connaît son âge. On sème aussi dans son propre grenier chez ses cousins : le congkak en Malaisie, le congklak ou dakon en Indonésie et au Brunei, le chonka au Sri Lanka, l’ohvalhu aux Maldives, et le chongka aux Mariannes et à Taïwan.
help-origins-sungka-customs = Son plateau est sculpté en forme de bateau. Beaucoup sèment dans le sens horaire, avec leur { help-store } à gauche, et commencent la partie en même temps.
