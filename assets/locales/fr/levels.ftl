### The computer's levels.

level-title-easy = Facile
level-title-standard = Normal
level-title-hard = Difficile
level-title-expert = Expert
level-title-perfect = Parfait
level-title-gentle = Gentil
level-title-steady = Régulier
level-title-sharp = Affûté
level-title-master = Maître
level-title-rookie = Novice
level-title-casual = Amateur
level-title-keen = Motivé
level-title-careful = Prudent
level-title-clever = Malin
level-title-tough = Coriace
level-title-crafty = Rusé
level-title-shrewd = Habile
level-title-wise = Sage
level-title-veteran = Vétéran
level-unknown = { CAPITAL($id) }

## How each plays

level-description-easy = Prend ce qui rapporte le plus tout de suite.
level-description-standard = { $relay ->
    [yes] Enchaîne quelques coups et tient compte de ta réponse.
   *[no] Voit quatre coups à l’avance, les tiens comme les siens.
}
level-description-hard = { $relay ->
    [yes] Voit quelques tours à l’avance. Sans limite de coups, un tour peut presque tout rafler.
   *[no] Voit quelques tours à l’avance et juge tout le plateau.
}
level-description-expert = { $relay ->
    [yes] Calcule loin. Sans limite de coups, son premier tour peut presque tout rafler.
   *[no] Calcule loin et punit la plupart des erreurs.
}
level-description-perfect = Prouve que chaque coup est le meilleur. Imbattable s’il commence.
level-description-gentle = Un adversaire doux pour un enfant. Lève le pied quand il mène largement.
level-description-steady = Enchaîne quelques coups, sans penser à ta réponse.
level-description-sharp = Enchaîne quelques coups et tient compte de ta réponse.
level-description-master = Calcule loin. Sans limite de coups, il rafle presque tout dès son premier tour.
level-description-rookie = Saisit les gains qu’il voit, mais en rate beaucoup.
level-description-casual = { $relay ->
    [yes] Prend le plus gros gain en vue, sans penser au coup suivant.
   *[no] Voit deux coups à l’avance, mais se presse souvent et oublie ta réponse.
}
level-description-keen = { $relay ->
    [yes] Enchaîne quelques coups, mais en rate de bons.
   *[no] Anticipe un peu, mais se presse parfois et oublie ta réponse.
}
level-description-careful = Tient compte de ta réponse, mais rate parfois un bon coup.
level-description-clever = { $relay ->
    [yes] Juge tout le plateau, mais ne voit pas bien loin.
   *[no] Juge tout le plateau, mais oublie parfois ta réponse.
}
level-description-tough = Juge tout le plateau et rate rarement une menace simple.
level-description-crafty = Voit assez loin pour te tendre des pièges.
level-description-shrewd = Déjoue presque tous les petits pièges, et en tend de grands.
level-description-wise = Prévoit beaucoup de coups et fait peu de cadeaux.
level-description-veteran = Calcule loin, mais un peu moins que le plus haut niveau.

level-character-gentle = Lève le pied quand il mène largement.
level-character-rookie = Rate beaucoup de choses.
level-character-easy = Prend tout ce qu’il peut.
level-character-casual = { $relay ->
    [yes] Ne pense jamais à la suite.
   *[no] Se presse souvent.
}
level-character-keen = { $relay ->
    [yes] Oublie parfois un coup.
   *[no] Se presse parfois.
}
level-character-steady = Ne prévoit que ses propres coups.
level-character-careful = Te surveille, mais peut se tromper.
level-character-standard = Pèse toujours ta réponse.
level-character-sharp = Pèse toujours ta réponse.
level-character-clever = Juge bien, mais se laisse piéger.
level-character-hard = Juge tout le plateau.
level-character-tough = Rate rarement une menace.
level-character-crafty = Tend des pièges.
level-character-shrewd = Voit venir tes pièges.
level-character-wise = Voit loin.
level-character-veteran = Fait peu de cadeaux.
level-character-expert = Punit presque chaque erreur.
level-character-master = Punit presque chaque erreur.
level-character-perfect = Ne se trompe jamais.

level-at-depth = Prof. { $depth }
