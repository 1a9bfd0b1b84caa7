### French. Model-written, and not reviewed by a native speaker. en.ftl explains each message.
### Glossary: round = partie, match = match, game = jeu, move = coup, square = case, small board = (petite) grille,
### mark = symbole, piece = pion, fork = fourchette, best play = jeu parfait, draw = égalité, puzzle = défi.

## The language itself

language-name = Français
language-tag = fr
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
dotted = { $first } · { $second }

## Around the game

title = Morpion
tab-title = { $status } · { title }
page-description = Huit jeux de morpion dessinés à la main, contre un ami ou l’ordinateur, avec un coach. Gratuit, hors ligne, jouable au clavier ou avec un lecteur d’écran.
page-preview = Une grille dessinée à la main, avec une partie de X contre O
page-loading = Ton jeu s’ouvre…
page-no-script = Ce jeu a besoin de JavaScript. Active-le et recharge la page.
page-no-wasm = Ce jeu a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
page-no-download = Le jeu n’a pas pu se charger. Vérifie ta connexion et recharge la page.
page-slow-download = Le jeu met du temps à se charger. Tu peux attendre ou recharger la page.
page-no-start = Le jeu n’a pas pu démarrer. Recharge la page ou essaie un autre navigateur.
page-crashed = Le jeu a eu un problème. Recharge la page pour continuer.
page-from-file = Ce jeu ne marche pas depuis un fichier. Ouvre son adresse web ou mets son dossier sur un serveur web.
page-reload = Recharger
page-byline = Créé avec Rust et Leptos par { $owner }
page-source = Code source
page-feedback = Ton avis
link-new-tab = (s’ouvre dans un nouvel onglet)
page-keep-language = Garder cette langue

## The status

status-to-move = À { $mark } de jouer
status-your-turn = À toi de jouer — { $mark }
status-thinking = L’ordi réfléchit…
status-friends-turn = On attend ton ami…
status-draw = Égalité.
status-match-drawn = Le match finit à égalité.
status-win =
    { $who ->
        [you] Tu as gagné !
        [computer] L’ordi a gagné.
        [friend] Ton ami a gagné.
       *[name] { $name } a gagné !
    }
status-match-win =
    { $who ->
        [you] Tu gagnes le match !
        [computer] L’ordi gagne le match.
        [friend] Ton ami gagne le match.
       *[name] { $name } gagne le match !
    }

## Buttons

action-new-game = Rejouer
action-undo = Annuler
action-redo = Rétablir
action-resume = Reprendre ici
action-hint = Indice
action-share = Partager
action-leave-shared = Retour à mon jeu
action-leave-shared-short = Mon jeu
action-home = Accueil
action-retry = Corriger mon coup
action-try-again = Réessayer
action-review = Revoir
action-end-review = Fin de la revue
action-analyse = Analyser
action-back = Reculer
action-forward = Avancer
action-play-on = Continuer
action-follow-line = Suivre la ligne
action-copy-moves = Copier les coups
action-fair-start = Départ égal
action-rematch = Revanche
action-other-game = Autres jeux
action-next-puzzle = Défi suivant
action-next-puzzle-short = Suivant
action-lesson = Montre-moi
action-back-to-puzzle = Retour au défi
action-previous-step = Étape précédente
action-previous-step-short = Précédente
action-next-step = Étape suivante
action-next-step-short = Suivante
action-restart = Au début
action-accept = Accepter
action-decline = Refuser
action-by-message = Jouer par message
action-join = Rejoindre
action-claim-x = Je suis X
action-claim-o = Je suis O
action-invite-someone = Inviter un ami
action-friends-waiting = Des nouvelles de tes amis ({ $count })
action-puzzles = Défis
action-solution = Solution
action-play-easy = Défie le Bébé
action-play-medium = Défie le Chat
action-play-hard = Défie le Hibou
action-play-expert = Défie le Robot
action-install = Installer le jeu
action-update = Actualiser

## Other buttons, and dialogs

action-help = Aide
action-settings = Réglages
action-mute = Couper le son
action-announce = Annoncer les coups
action-reset-everything = Tout effacer
action-reset-match = Recommencer le match
action-resign = Abandonner
action-offer-draw = Proposer l’égalité
action-offer-draw-short = Égalité
action-cancel = Retour
action-close = Fermer
action-previous-mistake = Erreur précédente
action-previous-mistake-short = Précédente
action-next-mistake = Erreur suivante
action-next-mistake-short = Suivante
action-agree = D’accord
action-reset = Effacer
action-show-solution = La voir
action-games = Choisir un jeu
action-more = Progrès et plus
action-read-more = La suite
action-opponent = Choisir un adversaire
action-puzzle = Défi du jour
action-challenge = Grand défi du jour
action-past = Parties passées
action-progress = Progrès
action-export = Enregistrer une copie
action-export-by-sheet = Envoyer une copie
about-export = Un fichier avec tes scores, tes défis et tes places en direct. Qui l’a peut jouer à ces places.
action-invite = Un ami à distance
about-invite = Envoie-lui un lien
about-play-on = Tu joues { $mark } à partir d’ici. Ça ne compte pas dans les scores.
friend-here = Un ami ici
about-friend-here = Chacun son tour sur cet appareil
action-me = Ton nom et ton visage
action-name = Qui joue { $mark } ?
about-me = Dans une partie en direct, ton ami et tous ceux qui ont le lien les voient.
head-tuft = Une mèche
head-pigtails = Des couettes
head-curls = Des boucles
head-cap = Une casquette
head-bun = Un chignon
head-spikes = Des épis
about-easy = Commence juste à apprendre
about-medium = Voit les menaces simples
about-hard = Se trompe rarement
about-expert = Joue de son mieux
character-easy = Bébé
character-medium = Chat
character-hard = Hibou
character-expert = Robot
beaten = Étoile gagnée
stars = Étoiles : { $count } sur 4
ask-resign = Abandonner ?
ask-resign-mark = { $name } abandonne, et { $other } gagne la partie.
ask-resign-computer = Tu abandonnes, et l’ordi gagne la partie.
ask-resign-friend = Tu abandonnes, et ton ami gagne la partie.
ask-draw = Finir à égalité ?
ask-draw-text = Si vous êtes d’accord, la partie finit à égalité.
ask-reset = Tout effacer ?
ask-reset-text = Cela efface tous les scores, les étoiles, le match, la grille, tes parties passées et tes résultats aux défis. Les réglages, les noms et les parties en direct restent.
ask-solution = Voir la solution ?
ask-solution-text = Ce défi ne pourra alors plus prolonger ta série. Un autre essai ou un indice ne te la coûtent pas.
share-link = Lien à envoyer
share-moves = Coups à copier
qr-code = QR code du lien, à faire scanner par ton ami
tools-qr = Afficher un grand code QR

## Settings

field-all = Réglages du jeu
field-game = Jeu
field-mode = Mode
field-level = Niveau
field-starter = Qui commence
field-person = Tu joues
field-match = Match
field-opening = Ouverture
field-clock = Temps par coup
field-theme = Thème
field-language = Langue
field-name = Nom pour { $mark }
field-my-name = Ton nom
field-head = Ton visage
field-restore = Restaurer depuis un fichier
field-opener = Qui ouvre
game-classic = Classique
game-misere = À l’envers
game-vanishing = Fantôme
game-morris = Trois pions
game-morris-short = 3 pions
game-ultimate = Ultime
game-four = Quatre en ligne
game-four-short = 4 en ligne
game-five = Cinq en ligne
game-five-short = 5 en ligne
game-gomoku = Gomoku
mode-two-players = À deux
mode-computer = Contre l’ordi
level-easy = Facile
level-medium = Moyen
level-hard = Fort
level-expert = Expert
starter-alternate = Chacun son tour
opening-free = Libre
opening-fair = Équilibrée
live-game-fair = { $game } à départ égal
setting-off = Non
setting-best-of = Jusqu’à { $count } parties
setting-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
theme-system = Automatique
theme-light = Clair
theme-dark = Sombre
switch-animations = Animations
switch-shortcuts = Raccourcis clavier
switch-values = Voir la valeur des coups
switch-sound = Son
switch-numbers = Numéroter les coups
switch-rows-from-bottom = Les rangées se comptent depuis le bas

## Scores and the list of moves

scores = Scores
draws = Égalités
total = Total
seconds-left = Secondes restantes
seat = { $name } · { $mark }
seat-you = Toi
seat-computer = Ordi
seat-friend = Ami
pieces-left = Encore { $count } à poser
history = Liste des coups
moves = Coups
start = Début
round = Partie { $number }
round-result = Partie { $number } : { $result }
round-result-shared = Partie partagée : { $result }
round-result-alone = Résultat : { $result }
result-won = { $mark } a gagné
result-draw = égalité
result-not-played = non jouée
entry = { $number }. { $mark } { $move }
entry-line-open = Laisse une ligne ouverte
entry-made-line = Fait la ligne perdante
entry-allowed-win = Permet un gain forcé
entry-lost-sooner = Perd plus vite
entry-looks-wrong = Semble être une erreur
entry-slight = Semble coûter un peu
entry-lost-win = Laisse filer la victoire
entry-passed-win = Victoire manquée
entry-lost-draw = Laisse filer l’égalité
entry-try = essaie { $better }

## What a screen reader says of the board

grid = Grille de morpion, { $side } sur { $side }
grid-ultimate = Grille de morpion ultime, 9 sur 9
cell-empty = Ligne { $row }, colonne { $column }, vide
cell-marked = Ligne { $row }, colonne { $column }, { $mark }
cell-sends-to = Envoie l’adversaire dans la grille { $board }.
cell-sends-anywhere = Envoie l’adversaire dans la grille ouverte de son choix.
cell-fading = S’efface : ce symbole est le prochain à disparaître.
cell-aging = Le plus ancien : ce symbole disparaît au prochain coup de son camp.
cell-picked = Pion choisi.
cell-target = Glisser ici.
cell-hinted = Indice.
cell-better = Le meilleur coup.
cell-step = Coup { $number } de la variante : { $mark }.
cell-number = Joué au coup { $number }.
steps = Numérotés sur le plateau : { $moves }.
cell-winning = Dans une ligne complète.
cell-wins-in =
    { $count ->
        [one] Gagne en { $count } coup.
       *[other] Gagne en { $count } coups.
    }
cell-loses-in =
    { $count ->
        [one] Perd en { $count } coup.
       *[other] Perd en { $count } coups.
    }
cell-draws = Mène à l’égalité.
cell-wins = Gagne avec un jeu parfait.
cell-loses = Perd face à un jeu parfait.
cell-chance = Chances : environ { $chance } sur 100.
cell-around = À côté : { $runs }.
around-run = { $number } { $mark } { $side }
around-0 = en haut à gauche
around-1 = en haut
around-2 = en haut à droite
around-3 = à gauche
around-4 = à droite
around-5 = en bas à gauche
around-6 = en bas
around-7 = en bas à droite
zone-in-play = On peut jouer dans la grille { $board }.
zone-waiting = On ne peut pas jouer dans la grille { $board }.
zone-won = La grille { $board } est gagnée par { $mark }.
zone-drawn = La grille { $board } a fini à égalité.
spoken-move = { $mark }, ligne { $row }, colonne { $column }.
spoken-slide = { $mark }, de la ligne { $from_row }, colonne { $from_column } à la ligne { $row }, colonne { $column }.
spoken-vanishing = Le symbole de la ligne { $row }, colonne { $column } disparaît.
spoken-next-board = Ensuite : la grille { $board }.
spoken-next-anywhere = Ensuite : n’importe quelle grille ouverte.
spoken-new-round = Nouvelle partie.
spoken-put-back = Pion reposé.
spoken-at-start = Au début.
spoken-at-move = Au coup { $number }.

## Boards and lines

board-0 = en haut à gauche
board-1 = en haut au milieu
board-2 = en haut à droite
board-3 = au milieu à gauche
board-4 = du centre
board-5 = au milieu à droite
board-6 = en bas à gauche
board-7 = en bas au milieu
board-8 = en bas à droite
line-top = la ligne du haut
line-middle-row = la ligne du milieu
line-bottom = la ligne du bas
line-left = la colonne de gauche
line-middle-column = la colonne du milieu
line-right = la colonne de droite
line-diagonal = la diagonale
line-any = une ligne

## Notices

rule-classic = Qui aligne trois symboles gagne.
rule-misere = Qui aligne trois symboles perd.
rule-vanishing = Aligne trois symboles pour gagner, mais ton quatrième efface ton plus ancien.
rule-morris = Pose trois pions, puis fais-les glisser pour les aligner.
rule-ultimate = Gagne trois grilles alignées. Chaque coup choisit la suivante.
rule-four = Qui en aligne quatre gagne, sur 5 par 5.
rule-five = Qui en aligne cinq gagne, sur 9 par 9.
rule-gomoku = Qui en aligne cinq gagne, sur 15 par 15.
remind-slide = Choisis un de tes pions, puis fais-le glisser le long d’un trait.
remind-reply = Partie partagée : après ton coup, appuie sur « { action-share } » et renvoie le lien.
remind-chances = ▲ gagne, ▼ perd, = fait égalité. Un nombre estime tes chances sur 100. Une égalité compte pour moitié.
remind-best-few = Seuls les meilleurs coups sont notés. ▲ gagne, ▼ perd, et un nombre estime tes chances sur 100.
remind-fair = Départ égal : les quatre premiers signes sont posés, et personne n’a l’avantage.
remind-values = ▲ gagne et ▼ perd en ce nombre de coups ; = mène à l’égalité.
picked = Tu as choisi { $square }. Où veux-tu faire glisser ce pion ?
aimed = Touche encore { $square } pour y jouer.
replaced-round = Nouvelle partie. « { action-undo } » ramène celle qui n’était pas finie.
replaced-match = Cela a mis fin à ton match. « { action-undo } » le ramène.
own-new-round = Une nouvelle partie à toi : { $game }.
way-back-round = « { action-undo } » ramène ta partie.
way-back-match = « { action-undo } » ramène ton match.
brought-back = Revoilà ta partie en cours.
new-pair = Les noms ont changé : nouvelle partie.
new-pair-kept = Le jeu en cours est dans « { action-past } ».
marks-swapped = Vous avez échangé vos signes. Le match continue, chacun garde ses victoires.
caught-up = Ce jeu avait continué ailleurs, et le voilà à jour.
wiped = Les scores, les étoiles, les parties passées et les résultats des défis sont effacés.
restored = Restauré.
restored-nothing = Le fichier n’avait rien de neuf.
restored-added = En plus : { $parts }.
restored-rounds =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
restored-puzzles =
    { $count ->
        [one] { $count } défi
       *[other] { $count } défis
    }
restored-live = { $count } en direct
restored-settings = réglages
restored-own-game = Ton jeu est à jour.
restored-unfinished = À finir : dans « { action-past } ».
line-vanished = Cette ligne ne compte pas : le symbole en { $square } a disparu juste avant.
free-choice = À toi de choisir : cette grille est fermée, alors joue dans n’importe quelle grille ouverte.
invited = Joue un coup, puis appuie sur « { action-share } » et envoie le lien à ton ami.
by-message = Cette copie continue par message, à part du direct. Appuie sur « { action-share } » et envoie le lien à ton ami.
link-opened = Partie partagée.
own-game = Retour à ton jeu : { $game }.
link-copied = Lien copié.
link-not-copied = La copie automatique ne marche pas. Copie le lien depuis son cadre.

## Why a move was refused

refused-unreadable = Ce n’est pas le nom d’une case.
refused-off-board = Cette case n’est pas dans la grille.
refused-round-over = La partie est déjà finie.
refused-occupied = Cette case est déjà prise.
refused-centre = Le premier pion ne peut pas aller au centre.
refused-must-place = Ici, il faut poser un symbole, pas le faire glisser.
refused-must-slide = Tous les pions sont posés : choisis un des tiens et fais-le glisser.
refused-no-piece = Le camp qui joue n’a pas de pion sur cette case.
refused-too-far = Un pion glisse d’une seule case, le long d’un trait.
refused-closed-board = Cette grille est déjà gagnée ou pleine.
refused-wrong-board = Le dernier coup oblige à jouer dans la grille { $board }.
refused-stuck = Ce pion ne peut glisser nulle part.
refused-computers-turn = Attends : c’est à l’ordi de jouer.
refused-computer-waits = L’ordi attend pendant que tu revois les coups. « { action-resume } » le laisse jouer.
refused-friends-turn = Attends : c’est à ton ami de jouer.
refused-friend-gone = C’était à lui de jouer.
refused-watching = Tu ne fais que regarder cette partie.
refused-not-arrived = Le jeu n’est pas encore arrivé. Il faut une connexion.
refused-looking-back = Tu regardes un ancien coup. « { action-redo } » te ramène au dernier.
refused-reviewing = Tu revois la partie. « { action-analyse } » te laisse essayer des coups ici.
refused-too-many-branches = Une analyse contient 200 variantes au plus. Retires-en une.

## How a round ended

end-line =
    { $who ->
        [you] Tu as fait une ligne de trois.
        [computer] L’ordi a fait une ligne de trois.
        [friend] Ton ami a fait une ligne de trois.
       *[name] { $name } a fait une ligne de trois.
    }
end-row =
    { $who ->
        [you] Tu as fait une ligne de { $number }.
        [computer] L’ordi a fait une ligne de { $number }.
        [friend] Ton ami a fait une ligne de { $number }.
       *[name] { $name } a fait une ligne de { $number }.
    }
end-losing-line =
    { $who ->
        [you] Tu as fait une ligne de trois, donc tu perds.
        [computer] L’ordi a fait une ligne de trois, et perd.
        [friend] Ton ami a fait une ligne de trois, et perd.
       *[name] { $name } a fait une ligne de trois, et perd.
    }
end-two-lines =
    { $who ->
        [you] Tu as fait deux lignes d’un coup.
        [computer] L’ordi a fait deux lignes d’un coup.
        [friend] Ton ami a fait deux lignes d’un coup.
       *[name] { $name } a fait deux lignes d’un coup.
    }
end-boards =
    { $who ->
        [you] Tu as gagné trois grilles alignées.
        [computer] L’ordi a gagné trois grilles alignées.
        [friend] Ton ami a gagné trois grilles alignées.
       *[name] { $name } a gagné trois grilles alignées.
    }
end-resigned =
    { $who ->
        [you] Tu as abandonné.
        [computer] L’ordi a abandonné.
        [friend] Ton ami a abandonné.
       *[name] { $name } a abandonné.
    }
end-timed-out =
    { $who ->
        [you] Tu as dépassé le temps.
        [computer] L’ordi a dépassé le temps.
        [friend] Ton ami a dépassé le temps.
       *[name] { $name } a dépassé le temps.
    }
end-full = La grille est pleine, sans ligne de trois.
end-boards-full = C’est fini, et personne n’a aligné trois grilles.
end-repetition = Égalité : on a vu trois fois la même position.
end-move-limit = Égalité après 100 coups.
end-agreed = Vous avez choisi l’égalité.
end-counted = Partie déjà comptée.
end-flawless = Un sans-faute !
end-star = { $name } te donne une étoile.
end-no-star = Pas d’étoile cette fois : la recherche a échoué.
end-easier = Un adversaire plus facile ?
end-fair = Jouer en second, c’est dur.
end-unsent = Envoie ton coup avec « { action-share } ».
end-star-for-draw = Une étoile de plus ! Ici, personne ne fait mieux qu’une égalité.
end-unbeatable = Ici, { character-expert } est imbattable : au mieux, c’est l’égalité.

## Hints

hint-searching = Je cherche un bon coup…
downloading = Téléchargement en cours : { $percent } %…
hint-wins-now = { $move } gagne tout de suite.
hint-completes = { $move } gagne tout de suite en complétant { $line }.
hint-blocks = { $move } bloque { $line }.
hint-blocks-but-lost = { $move } bloque une ligne, mais c’est perdu : tous les coups perdent face à un jeu parfait.
hint-blocks-and-forks = { $move } bloque une ligne et fait une fourchette : deux menaces à la fois.
hint-forks = { $move } fait une fourchette : deux menaces à la fois, et on ne peut en bloquer qu’une.
hint-wins-in =
    { $count ->
        [one] { $move } gagne en { $count } coup, quoi que joue l’adversaire.
       *[other] { $move } gagne en { $count } coups, quoi que joue l’adversaire.
    }
hint-safe = { $move } est sans danger : ce coup assure l’égalité.
hint-lasts-longest = { $move } tient le plus longtemps, mais tous les coups perdent face à un jeu parfait.
hint-best-try = { $move } peut se tenter, mais tous les coups perdent face à un jeu parfait.
hint-loses-now = La partie est perdue : { $move } fait une ligne de trois, comme tous les autres coups.
hint-suggestion = Une idée : essaie { $move }.
hint-wins = { $move } gagne avec un jeu parfait.
hint-draws = { $move } assure l’égalité.
hint-lost = Tous les coups perdent face à un jeu parfait. Essaie { $move }.
hint-guess = Essaie { $move }.
hint-takes-board = Ce coup prend la grille { $board }.
hint-saves-board = Ce coup sauve pour l’instant la grille { $board }.
hint-gives-board = Mais ce coup laisse la grille { $board } à l’adversaire.
hint-gives-board-guess = Ce coup cède la grille { $board }, mais les autres ne semblent pas meilleurs.
hint-forces-capture = Ensuite, toute réponse te laisse prendre une grille.
hint-threatens-board = Il ne te manquera qu’une case pour la grille { $board }.
hint-sends-to = Ce coup envoie l’adversaire dans la grille { $board }, qu’il ne peut pas encore prendre.
hint-sends-anywhere = L’adversaire choisira sa grille, mais ne peut encore en prendre aucune.
hint-only-guess = Je dirais { $move }.
hint-stops-win = Ce coup bloque une ligne presque finie.
hint-makes-two = Ce coup crée deux menaces à la fois.
hint-makes-four = Tu en auras { $number } sur { $whole } : il faudra te bloquer.
hint-makes-three = Tu en auras { $number } en ligne, libres aux deux bouts.
hint-stops-three = Ce coup en bloque { $number }, libres aux deux bouts.
hint-stops-two = L’adversaire y ferait deux menaces à la fois.
hint-builds = Ce coup s’aligne sur les tiens et prépare des menaces.
hint-hinders = Ce coup gêne les lignes de l’adversaire.

## Mistakes

slip-missed-line = { $move } rate une victoire sur { $line }.
slip-missed-boards = { $move } rate une victoire : trois grilles alignées.
slip-left-line = { $move } laisse { $line } ouverte.
slip-left-boards = { $move } laisse { $other } gagner en alignant trois grilles.
slip-made-line = { $move } complète { $line }, ce qui fait perdre.
slip-missed-fork = { $move } rate une fourchette : deux menaces à la fois.
slip-allowed-fork = { $move } offre à { $other } une fourchette en { $reply } : deux menaces à la fois.
slip-allowed-win = { $move } permet à { $other } de gagner à coup sûr.
slip-allowed-win-at = { $move } permet à { $other } de gagner à coup sûr, en jouant d’abord { $reply }.
slip-missed-win = { $move } laisse filer une victoire assurée.
slip-passed-win = { $move } passe à côté d’une victoire.
slip-gave-board = { $move } laisse { $other } prendre la grille { $board }.
slip-missed-board = { $move } rate l’occasion de prendre la grille { $board }.
slip-missed-block = { $move } oublie de bloquer dans la grille { $board }.
slip-gave-choice = { $move } laisse { $other } jouer dans la grille ouverte de son choix.
slip-left-three = { $move } en laisse { $number } en ligne à { $other }, libres aux deux bouts.
slip-sent-to = { $move } envoie { $other } dans la grille { $board }, ce qui semble aider { $other }.
slip-lost-ground = { $move } semble aider { $other }.
better-proved = Il valait mieux jouer { $better }.
better-but-lost = { $better } perd aussi, mais plus tard.
better-safe = { $better } était sûr, pour l’instant.
better-sure-win = Avec { $better }, la victoire était sûre.
better-guess = { $better } semble meilleur.
retry = Essaie un autre coup.
retry-to-last = Essaie un autre coup pour tenir plus longtemps.
tried-wins = Ça marche : ce coup gagne.
tried-draws = Ça marche : ce coup assure l’égalité.
tried-lasts-longer = Ça tient plus longtemps, mais tout perd face à un jeu parfait.
tried-looks-good = Ce coup semble bon.
tried-looks-better = Ça semble mieux, sans être le meilleur coup.
tried-only-draws = Ce coup ne fait qu’égalité, et tu pouvais gagner.
tried-loses = Ce coup perd face à un jeu parfait.
tried-no-better = Ça ne semble pas mieux.
tried-again = « { action-undo } » te laisse réessayer.
whose-move =
    { $who ->
        [you] { $move } (ton coup)
        [computer] { $move } (joué par l’ordi)
        [friend] { $move } (joué par ton ami)
       *[name] { $move } (joué par { $name })
    }

## Warnings

link-too-long = Ce lien est trop long : la limite est de 4096 caractères.
link-unknown-game = Ce lien indique un jeu inconnu.
link-unknown-first = Le premier joueur de ce lien est inconnu : il faut x ou o.
link-unknown-level = Le niveau de ce lien est inconnu : il faut easy, medium, hard ou expert.
link-bad-move = Ce lien a une erreur au coup { $number }.
link-unknown-ending = Ce lien indique une fin de partie inconnue.
link-impossible-ending = Dans ce lien, la fin de la partie ne va pas avec les coups.
link-bad-date = Le défi de ce lien a besoin d’une vraie date, écrite comme ceci : { $date }.
link-unknown-puzzle = Ce lien indique un défi inconnu.
link-unknown-past = Cette partie n’est pas dans les parties passées de ce navigateur.
link-conflict = Ce lien demande deux choses différentes à la fois. Demande qu’on te le renvoie.
link-no-relays = Ce lien mène à une partie en direct, mais cette copie du jeu n’est pas réglée pour ça.
cannot-save = Le stockage est bloqué ou plein. Tu peux continuer, mais la partie ne sera pas sauvegardée.
newer-save = Ta sauvegarde vient d’une version plus récente : on n’y touche pas, et cette partie n’est pas sauvegardée.
damaged-save = Ta sauvegarde était abîmée. Ce qui est perdu : { $parts }.
lost-round = la partie
lost-scores = les scores
lost-settings = les réglages
lost-nothing = rien
cannot-keep = Le stockage est bloqué ou plein : tes scores et tes résultats sont en danger.
damaged-records = Des parties ou des résultats enregistrés sont abîmés et illisibles.
damaged-puzzles = Tes résultats de défis étaient abîmés. Tout ce qui a pu être lu est gardé.
hint-failed = La recherche d’un indice a échoué : la case marquée n’est qu’une idée rapide.
rating-failed = Le calcul de l’ordi a échoué : il ne peut pas noter les coups de cette partie.
search-failed = Le calcul de l’ordi a échoué : il a donc choisi un coup en vitesse.
puzzle-failed = Le défi s’est mal chargé, alors te revoilà dans ton jeu. Réessaie.
language-failed = Cette langue ne s’est pas chargée. Il faut une connexion la première fois.
unread-ledger = Les scores restaurés d’une copie sont illisibles. Actualise le jeu, ou restaure à nouveau le fichier.
backup-too-large = Ce fichier dépasse 100 Mo, trop pour une copie. Rien n’a changé.
backup-foreign = Ce fichier n’est pas une copie de ce jeu. Rien n’a changé.
backup-damaged = Cette copie est coupée ou abîmée. Rien n’a changé.
backup-newer = Cette copie vient d’une version plus récente : actualise d’abord. Rien n’a changé.
backup-no-room = Le stockage est bloqué ou plein : la copie n’est pas toute restaurée. Fais de la place et réessaie.
backup-unread = Tes scores sont illisibles pour l’instant : pas de copie. Recharge la page et réessaie.

## Live games

live-connecting = La partie en direct s’ouvre…
live-your-friend = Ton ami
live-unreachable = Pas de connexion. Le jeu continue d’essayer.
live-open = On t’invite à jouer O.
live-open-named = { $name } t’invite à jouer O.
live-open-move = Rejoins la partie, ou joue directement.
live-seated = Tu as rejoint la partie. Tu joues O.
live-alone = Tu es dans la partie, mais rien n’est encore venu de ton ami. Demande-lui de l’ouvrir.
live-migrating = Cette partie date d’une ancienne version. Elle reprendra quand ton ami aura aussi la nouvelle.
live-watching = Tu regardes { $name } et { $other }.
live-beaten = Quelqu’un est arrivé avant toi.
live-displaced = Ta place est passée à un autre navigateur.
live-claim-declined = La place t’a été refusée.
live-claim-lapsed = La place est allée à quelqu’un d’autre.
live-watching-claim = C’est toi, sur un nouveau navigateur ?
live-claiming = Tu as demandé à reprendre ta place. { $name } doit accepter, et n’a pas encore répondu.
live-claiming-early = Tu as demandé à être X ici. Ton ami pourra accepter une fois arrivé.
live-seat-regained = Tu as retrouvé ta place.
live-claim = Sur un autre navigateur, quelqu’un demande la place de ton ami.
live-claim-named = Sur un autre navigateur, « { $name } » demande la place de ton ami.
live-claim-check = N’accepte que si tu sais que c’est lui.
live-claim-accepted = Tu as dit oui au nouveau navigateur.
live-claim-refused = Tu as refusé : la place ne change pas.
live-awaiting = Envoie le lien à ton ami, ou fais-lui scanner le code. Tu peux jouer avant son arrivée.
live-joined = { $name } a rejoint la partie.
live-offline = Pas de connexion avec ton ami. Tes coups attendent qu’elle revienne, ou tu peux continuer par message.
live-refused = Aucun serveur ne prend tes coups, et l’un signale une erreur. Ils attendent, et le jeu réessaie.
live-blocked = Un serveur a bloqué cette partie, et aucun autre ne prend tes coups.
live-wants-work = Un serveur exige une preuve de travail que le jeu ne fournit pas, et aucun autre ne prend tes coups.
live-wants-sign-in = Un serveur exige une identification que le jeu n’a pas, et aucun autre ne prend tes coups.
live-invalid = Un serveur juge tes coups non valides. Vérifie la date et l’heure de cet appareil.
live-rate-limited = Le serveur demande de ralentir. Ce que tu as joué partira dès qu’il le permettra.
live-asked-undo = { $name } demande à annuler son dernier coup.
live-reply-would-go = Ta réponse serait annulée aussi.
live-asked-draw = { $name } propose l’égalité.
live-asked-rematch = { $name } demande une revanche.
live-asked-game = { $name } propose { $game } pour la prochaine partie.
live-asked-switch = { $name } préfère jouer à { $game }.
live-asking-undo = Tu as demandé à annuler ton dernier coup. Ton ami n’a pas encore répondu.
live-asking-draw = Tu as proposé l’égalité. Ton ami n’a pas encore répondu.
live-asking-rematch = Tu as demandé une revanche. Ton ami n’a pas encore répondu.
live-asking-game = Tu as proposé { $game } pour la prochaine partie. Ton ami n’a pas encore répondu.
live-asking-switch = Tu as proposé { $game }. Ton ami n’a pas encore répondu.
live-declined-undo = { $name } a dit non, alors ton coup reste.
live-declined-draw = { $name } a refusé l’égalité.
live-declined-rematch = { $name } a refusé la revanche.
live-declined-game = { $name } a dit non à { $game }.
live-you-declined = Tu as refusé.
live-accepted-undo = { $name } a accepté : ton coup a été annulé.
live-you-accepted-undo = Tu as accepté : le coup de ton ami a été annulé.
live-accepted-first = { $name } avait déjà accepté l’égalité : ton dernier coup ne compte pas.
live-accepted-game = D’accord : la prochaine partie sera { $game }.
live-switched = Le jeu est maintenant { $game }.
live-rematch-begun = Vous êtes d’accord pour rejouer.
live-lapsed-undo = La demande d’annulation ne tient plus.
live-lapsed-draw = L’offre d’égalité ne tient plus.
live-lapsed-rematch = La demande de revanche ne tient plus.
live-next-game = La revanche se jouerait à { $game }.
live-friend-left = Ton ami a perdu la connexion et a continué par message. Demande-lui ce lien, ou continue ici.
live-abandoned = Ton ami a retiré cette partie.
live-own-setting = Ce réglage vaut pour ta propre partie. Celle en direct continue.
live-kept = La partie en direct est gardée avec tes autres jeux.
live-waiting = Un ami t’attend. Touche la bulle, en haut.
live-ended = Une partie avec un ami est finie. Touche la bulle, en haut.
live-no-module = Le jeu en direct ne s’est pas chargé. Vérifie ta connexion et recharge la page.
live-bad-invitation = Cette invitation est abîmée ou incomplète. Demande qu’on te la renvoie.
live-expired = Cette invitation a expiré. Demandes-en une nouvelle à ton ami.
live-own-expired = Personne n’a accepté cette invitation en 30 jours : elle a expiré.
live-too-many-games = Tu as 50 parties en direct. Retires-en d’abord une de ta liste de jeux.
live-too-many-questions = Il y a eu trop de demandes dans cette partie. Tu peux encore la finir, ou abandonner.
live-too-many-claims = Les places de cette partie ont trop souvent changé. Invite ton ami à une nouvelle.
live-lost-key = La copie de la partie dans ce navigateur est abîmée. Tu dois redemander ta place.
live-unreadable = Un message de ton ami était illisible : il a été ignoré.
live-illegal = Le jeu de ton ami a envoyé un coup interdit, qui a été ignoré.
live-rewritten = Le jeu de ton ami a réécrit des coups, ou tu les as joués sur un autre appareil. Ici, ils restent.
live-newer = Ton ami a une version plus récente du jeu. Actualise la tienne pour continuer.
live-overruled = Tu as aussi joué cette partie sur un autre appareil, et c’est ce coup-là qui compte.
live-cannot-save = Le stockage est bloqué ou plein. Garde cette page ouverte, sinon la partie en direct risque de disparaître.

## Puzzles

puzzle-fetching = Le défi arrive…
puzzle-again = Tu l’as déjà réussi, et tu peux le rejouer.
puzzle-set =
    { $count ->
        [one] Gagne en { $count } coup.
       *[other] Gagne en { $count } coups.
    }
puzzle-on-track =
    { $count ->
        [one] Bien joué ! Maintenant, gagne en { $count } coup.
       *[other] Bien joué ! Maintenant, gagne en { $count } coups.
    }
puzzle-refuted =
    { $count ->
        [one] Comme ça, tu ne gagnes pas en { $count } coup. Réessaie.
       *[other] Comme ça, tu ne gagnes pas en { $count } coups. Réessaie.
    }
puzzle-too-slow =
    { $count ->
        [one] Tu as gagné, mais on peut le faire en { $count } coup. Réessaie.
       *[other] Tu as gagné, mais on peut le faire en { $count } coups. Réessaie.
    }
puzzle-first-try = Réussi au premier essai !
puzzle-solved = Réussi !
puzzle-tomorrow = Un nouveau arrive demain.
puzzle-another = Un autre ?
puzzle-copied = C’est ça. Tu as vu la solution avant, donc ça ne compte pas.
puzzle-showing = Regarde : voici la solution.
puzzle-shown = C’était la solution. Essaie à ton tour, même si ça ne compte plus.
idea-win-now = Cherche un coup qui gagne tout de suite.
idea-block = O va faire une ligne. Barre-lui d’abord la route.
idea-fork = Cherche une fourchette : un coup qui menace deux lignes.
idea-threat = Menace de faire une ligne, et vois ce que O peut y faire.
idea-force = Commence par une menace que O doit bloquer tout de suite.
idea-quiet = Le coup est discret : il ne menace rien encore, mais prépare.
idea-squeeze = Compte les cases sûres pour O, et fais qu’il en manque le premier.
idea-take-board = Gagne une petite grille, et regarde où cela envoie O.
idea-hold = Ne prends pas encore de grille.
idea-send = Vois où tu envoies O, et où O devra t’envoyer.
idea-row = Le coup est sur la ligne { $number }, qui est marquée.

## Lessons

lesson-classic-1 = Pour gagner, aligne trois symboles. Prends la case du centre : c’est là que passent le plus de lignes.
lesson-classic-2 = Prends la case en bas à gauche pour aligner deux X : O sera obligé de te bloquer.
lesson-classic-3 = Prends la case en haut à gauche pour bloquer la ligne des O et avoir deux façons de gagner.
lesson-classic-4 = O n’a pu bloquer qu’une ligne : prends la case au milieu à gauche pour aligner trois X.
lesson-classic-done = Deux façons de gagner à la fois, ça s’appelle une fourchette. Ouvre l’œil !
lesson-misere-1 = Ici, qui aligne trois symboles perd. Le seul départ sans danger, c’est la case du centre.
lesson-misere-2 = Pour ne rien risquer, joue à l’opposé du O : prends la case en bas à droite.
lesson-misere-3 = Joue encore à l’opposé du O, ça ne fait pas de ligne : prends la case en bas au milieu.
lesson-misere-4 = En bas à gauche, tu alignerais trois X et tu perdrais. Prends donc la case au milieu à droite.
lesson-misere-done = O a dû aligner trois symboles, car il ne restait aucune case sans danger.
lesson-vanishing-1 = Pour gagner, aligne trois symboles. Commence une ligne dans la case en haut au milieu.
lesson-vanishing-2 = Prends la case du centre pour aligner deux X : O sera obligé de te bloquer.
lesson-vanishing-3 = Mets ton troisième X dans la case au milieu à gauche. Tu ne peux pas en garder plus de trois.
lesson-vanishing-4 = Prends la case en bas à gauche : ton plus ancien X, en haut au milieu, va disparaître.
lesson-vanishing-5 = Le plus ancien O a disparu aussi : prends la case en haut à gauche pour aligner trois X.
lesson-vanishing-done = Regarde toujours quel symbole va disparaître : il ne peut pas compter dans une ligne.
lesson-morris-1 = Le premier pion ne peut pas aller au centre : pose le tien sur le point en haut à gauche.
lesson-morris-2 = Pose ton deuxième pion sur le point du centre, car il est relié à tous les autres.
lesson-morris-3 = Tu n’as que trois pions : pose le dernier sur le point en bas à gauche.
lesson-morris-4 = Maintenant, les pions glissent d’un point : choisis ton pion en haut à gauche, puis le point en haut au milieu.
lesson-morris-5 = Ton pion est en haut au milieu : fais-le glisser en haut à droite pour aligner tes trois pions.
lesson-morris-done = Pose trois pions, puis fais-les glisser jusqu’à les aligner.
lesson-ultimate-1 = Dans la grille du centre, prends la case en haut à droite : ça envoie O dans la grille en haut à droite.
lesson-ultimate-2 = O a pris une case du centre, ce qui t’envoie dans la grille du centre : prends sa case en haut à gauche.
lesson-ultimate-3 = Une ligne de trois gagne une petite grille. Dans celle du centre, prends la case en haut au milieu.
lesson-ultimate-4 = O t’envoie dans une grille gagnée, alors tu choisis : dans celle en bas à gauche, prends la case au milieu à droite.
lesson-ultimate-5 = Un peu plus tard… Dans la grille en haut à droite, prends la case en bas à gauche pour aligner trois grilles.
lesson-ultimate-done = Avant chaque coup, demande-toi dans quelle grille il envoie O.
lesson-rows-start = Qui en aligne { $number } gagne, alors commence au milieu, en { $square }, là où il y a le plus de place.
lesson-rows-two = Joue en { $square } pour en aligner deux, avec de la place aux deux bouts.
lesson-rows-block = Plus tard, O en a trois en ligne, libres aux deux bouts : bloque-le en { $square } tant qu’il est temps.
lesson-rows-double = Joue en { $square } pour deux menaces : quatre en ligne, que O doit bloquer, et trois en colonne.
lesson-rows-open = Joue en { $square } pour en aligner { $number }, libres aux deux bouts : O ne pourra en bloquer qu’un.
lesson-rows-finish = O a bloqué un bout, alors finis ta ligne à l’autre, en { $square }.
lesson-rows-done = Une menace se bloque, alors cherche un coup qui en crée deux à la fois.

## Above the board

lesson-title = Comment jouer : { $game }
lesson-step = Étape { $step } sur { $steps }
lesson-place = Joue la case marquée
lesson-slide = Glisse le pion marqué
live-question-undo = Annuler un coup ?
live-question-rematch = On rejoue ?
live-question-game = Un autre jeu ?
live-question-fair = Un départ égal ?
live-question-claim = Est-ce ton ami ?
live-gone = Ton ami est parti
review-by = { $mark } en { $move }
review-allows = { $move } : { $mark } gagne en { $count }
review-allows-now = { $move } : { $mark } gagne aussitôt
review-misses = { $move } rate un gain en { $count }
analysis-thinking = Je réfléchis…
analysis-wins-in = { $mark } gagne en { $count }
analysis-draw = Égalité si nul ne se trompe
analysis-even = Ça semble égal
analysis-ahead = { $mark } semble mener
puzzle-daily = Défi quotidien
puzzle-challenge = Grand défi quotidien
puzzle-practice = Défi d’entraînement
puzzle-grade = Niveau { $number } sur 7
past-title = Une partie passée
puzzle-streak =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours de suite
    }
review-key = Le coup décisif
review-mistake = Erreur { $number } sur { $count }
review-move = Coup { $number }
review-lost = Perdue d’avance
review-given = Départ égal
review-clean = Aucune erreur
review-place = Coup { $number } sur { $whole }
review-working = Examen des coups…
review-unrated = Les coups n’ont pas pu être notés. Choisis-en un pour réessayer.
review-lost-text = { $move } gagne avec un jeu parfait, quelle que soit la défense.
review-given-text = { $move } était posé d’avance. Personne ne l’a choisi.
review-clean-proved = Aucun coup n’a dégradé le résultat de l’un ou de l’autre.
review-clean-guess = L’ordi n’a trouvé aucune erreur nette.
review-start = La grille avant le premier coup.
review-played =
    { $who ->
        [you] Tu as joué { $move }.
        [computer] L’ordi a joué { $move }.
        [friend] Ton ami a joué { $move }.
       *[name] { $name } a joué { $move }.
    }

analysis-title = Analyse
analysis-both-sides = Tu joues pour les deux camps.
analysis-drawn = Tu joues les deux camps. Les numéros montrent une variante depuis { $move }.
analysis-spoken = { $verdict }. Premier choix : { $move }.
tools-lines = Les meilleures variantes de l’ordi
tools-legend = Pour qui doit jouer : ▲ gagne et ▼ perd en ce nombre de coups au plus, = fait égalité.
tools-legend-guess = Un nombre seul estime ses chances sur 100.
tools-branches = Variantes
tools-drop = Retirer la variante { $moves }
tools-paste = Colle des coups ou un lien
tools-rows-note = Pour les coups collés et copiés. Le plateau compte toujours depuis le haut.
analysis-failed = Le calcul de l’ordi a échoué. Il réessaie au prochain coup.
moves-copied = Coups copiés.
moves-not-copied = La copie automatique ne marche pas. Copie les coups depuis leur cadre.
tools-bad-move = Le coup { $number }, « { $move } », est impossible.
tools-no-squares = Ce texte ne contient pas de cases. Écris-les ainsi : b2 a1 c3.
tools-not-a-round = Ce lien ne contient pas de coups. Ouvre-le comme un lien.
tools-too-long = Ce texte est trop long : la limite est de 20 000 caractères.

## Lists of games

puzzle-waiting = Sauras-tu trouver comment gagner ?
challenge-waiting = Plus dur, sur une grande grille
puzzle-done = Réussi. Un nouveau défi arrive demain
puzzle-count = Résolus : { $number }
calendar-best = Meilleure série : { $number }
calendar-no-streak = Résous le défi du jour pour commencer une série.
calendar-in-a-row =
    { $count ->
        [one] Jour de suite
       *[other] Jours de suite
    }
calendar-by-game = Ou entraîne-toi à un seul jeu
calendar-which-grade = Niveau du défi
calendar-shelf = { $number } sur { $whole }
month-before = Mois précédent
month-after = Mois suivant
calendar-results = Défi : { $puzzle }. Grand défi : { $challenge }.
calendar-opens = Ce qu’ouvre un jour
calendar-opens-puzzle = Un jour ouvre son défi
calendar-opens-challenge = Un jour ouvre son grand défi
result-perfect = Parfait
result-tries = Résolu à l’essai { $number }
result-hinted = Résolu à l’essai { $number }, avec indice
result-copied = Solution vue
result-unsolved = Pas résolu
result-on-time = Résolu le jour même
result-off-day = Résolu un autre jour
progress-stars = { $number } étoiles sur { $count }
progress-none = Bats l’un de ces quatre pour gagner ta première étoile. Chaque jeu en a une pour chacun.
progress-legend = Sous chaque étoile : tes victoires, égalités et défaites.
progress-pairs = Parties à deux : { $number }
inbox = Parties entre amis
inbox-with-name = { $game } avec { $name }
inbox-with-friend = { $game } avec un ami
inbox-invitation = Invitation à { $game }
inbox-your-turn = À toi de jouer
inbox-asked = Attend ta réponse
inbox-their-turn = On attend ton ami
inbox-over = Finie. Vous pouvez rejouer
inbox-invited = Personne n’est encore là
inbox-expired = Expirée
inbox-abandoned = Ton ami l’a retirée
inbox-claiming = Tu as redemandé ta place
inbox-no-seat = Tu n’y as pas de place
inbox-forget = Retirer : { $game }
inbox-forgotten = Retirée
inbox-restore = Touche pour la reprendre
ago-now = à l’instant
ago-minutes =
    { $count ->
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
ago-hours =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
ago-days =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
live-unsent = Pas encore envoyé
rounds-none = Termine une partie contre l’ordi ou à deux sur cet appareil, et tu pourras la revoir ici.
rounds-unfinished = Pas terminées
rounds-finished = Terminées
rounds-more = Voir plus
rounds-damaged = Parties sauvegardées abîmées, impossibles à afficher : { $count }.
rounds-left-at = Après le coup { $number }
rounds-draw = Égalité
rounds-won = Tu as gagné
rounds-lost = Tu as perdu
past-pair = { $name } et { $other }

## With a puzzle's link

boast =
    { $count ->
        [one] Un défi de { title } : gagne en { $count } coup.
       *[other] Un défi de { title } : gagne en { $count } coups.
    }
boast-game = Le jeu : { $game }.
boast-first-try = Je l’ai réussi au premier essai.
boast-tries =
    { $count ->
        [one] Je l’ai réussi en { $count } essai.
       *[other] Je l’ai réussi en { $count } essais.
    }
boast-hinted = J’ai eu un indice.
boast-unsolved = Je ne l’ai pas encore réussi.
boast-copied = J’ai regardé la solution.

## Ultimate's graph

graph = Qui avait l’avantage, coup après coup
graph-point = Coup { $number } : X environ { $x }, O environ { $o }, sur 100
graph-unrated = Coup { $number } : pas encore noté
graph-start = Au début, les chances sont à peu près égales.
graph-start-ahead = Au début, { $mark } semble avoir l’avantage.
graph-even = À partir du coup { $number }, les chances semblent égales.
graph-ahead = À partir du coup { $number }, { $mark } semble avoir l’avantage.
graph-won = À partir du coup { $number }, { $mark } a une victoire assurée.

## The browser's console

log-round = Nouvelle partie ({ $game }) : { $mark } commence
log-move = Coup { $entry }
log-result = Résultat : { $result }

## Help

title-help = Comment jouer
title-keys = Touches
title-code = Scanne pour ouvrir
title-lab = Comment pense l’ordinateur
help-classic = Chacun son tour, on marque une case. Qui aligne trois symboles gagne : en ligne, en colonne ou en diagonale.
help-misere = Chacun son tour, on marque une case, mais si tu alignes trois de tes symboles, tu perds.
help-vanishing = Tu gardes trois symboles. Quand tu en poses un quatrième, ton plus ancien, en pointillés, disparaît avant qu’une ligne puisse compter. Si on voit la même position pour la troisième fois, ou après 100 coups, il y a égalité.
help-morris = Chacun pose trois pions ; le tout premier ne peut pas aller au centre. Ensuite, touche un pion ou fais-le glisser pour le déplacer d’une case, le long d’un trait. Qui aligne ses trois pions gagne. Si on voit la même position pour la troisième fois, ou après 100 coups, il y a égalité.
help-ultimate = Il y a neuf petites grilles. La case que tu prends envoie ton adversaire dans la grille placée au même endroit ; si elle est gagnée ou pleine, ton adversaire choisit. Appuie longtemps sur une case pour voir où elle l’envoie. Gagne trois grilles alignées. Une grille à égalité ne compte pour personne.
help-four = Chacun marque une case à son tour. Qui en aligne quatre ou plus gagne : en ligne, en colonne ou en diagonale. Si la grille est pleine, c’est l’égalité.
help-five = Chacun marque une case à son tour. Qui en aligne cinq ou plus gagne : en ligne, en colonne ou en diagonale. Si la grille est pleine, c’est l’égalité. Quand les cases sont petites, touche une fois pour viser et une autre pour jouer.
help-win = Comment gagner
help-controls = Les commandes
help-new-game = { $term } vide la grille. Si cela efface une partie ou un match en cours, « { action-undo } » les ramène, tant que tu n’as pas joué de coup et qu’aucune autre partie n’a été comptée. Ensuite, tu les retrouves dans « { action-past } ».
help-scores = { $term } : ils sont comptés à part pour chaque jeu et chaque adversaire. Quand tu en changes, tu vois donc d’autres nombres. Reviens, et les tiens sont toujours là.
help-stars-term = Étoiles
help-stars = { $term } : dans chaque jeu, tu en gagnes une par niveau battu. Là où { level-expert } est imbattable, une égalité suffit pour avoir son étoile.
help-moves = { $term } montre toute la partie. Choisis un coup pour le voir et reprendre à partir de là. Une partie ne compte que la première fois qu’elle se termine.
help-hint = { $term } montre un bon coup et explique pourquoi. Après une partie, « { action-review } » va au coup décisif, puis d’erreur en erreur, et « { action-retry } » te laisse réessayer.
help-analyse = { $term } ouvre un plateau où tu joues les deux camps, gardes chaque variante et vois les meilleures de l’ordi. Tu peux y coller des coups.
help-opening = { $term }, dans « { action-settings } », peut être « { opening-fair } » quand il faut en aligner cinq. Chaque partie commence alors avec quatre signes qui n’avantagent personne.
help-share = { $term } crée un lien vers la position. Envoyez-vous des liens à tour de rôle pour jouer par message.
help-invite = { $term } crée un lien pour une partie en direct. Chacun peut fermer la page et revenir. Si le jeu en direct n’est pas disponible, vous jouez par message.
help-pick = { $term } s’ouvre par le nom du jeu, en haut, ou sur un écran large par « { action-more } ». Tu y trouves aussi une leçon pour chaque jeu, tes parties en direct et tes parties passées.
help-settings = { $term } : tu y trouves la langue, les matchs, le temps par coup, les noms, le thème, le son, l’annonce des coups et leur valeur. ▲ gagne et ▼ perd, le nombre dit en combien de tes coups, et = mène à l’égalité. Sur les grandes grilles, le nombre donne tes chances sur 100, estimées par l’ordi.
help-levels = Les niveaux
help-easy = { $term } joue au hasard, mais gagne s’il le peut en un coup.
help-medium = { $term } t’empêche en plus de gagner tout de suite, s’il le peut. Dans « { game-classic } », une fourchette le bat.
help-hard = { $term } joue parfaitement la plupart des coups.
help-expert = { $term } joue parfaitement et tend des pièges.
help-levels-ultimate = Dans « { game-ultimate } », les niveaux calculent plus ou moins loin, et aucun n’est parfait.
help-levels-rows = Quand il faut en aligner quatre ou cinq, le premier niveau rate la plupart des menaces, le deuxième en bloque la plupart, et les deux autres prévoient leurs coups.
help-stored = Ce qui est enregistré
help-storage = Tes réglages, les noms, tes scores, tes parties et tes résultats aux défis sont gardés dans le stockage de ce navigateur, et les fichiers du jeu dans son cache, pour jouer hors ligne. Dans « { action-settings } », « { action-reset-everything } » efface tes données sauf les réglages, les noms et les parties en direct.
help-sent = Seule une partie en direct envoie quelque chose : tes coups, ton nom et ton visage. Ils sont chiffrés et passent par les serveurs d’autres personnes, qui peuvent voir ton adresse internet, mais pas lire la partie.
help-link = Tous ceux qui ont le lien d’une partie en direct peuvent la regarder. Tant que tu as des parties en direct, le site en prend des nouvelles dès qu’il est ouvert.
help-safari = Safari efface les données d’un site si tu utilises Safari une semaine sans y aller. Sur iPhone ou iPad, le jeu de l’écran d’accueil y échappe, mais il commence vide. Appuie d’abord sur « { action-export } » dans « { action-settings } », puis choisis « { field-restore } » dans cette app.
help-limits = Limites et idées pour la suite
help-limits-text = Les scores ne changent de navigateur que par une copie. Sur les grandes grilles, le coach devine tant qu’il ne peut pas prouver un résultat. Les traductions ont été écrites par un modèle de langage, et aucune personne dont c’est la langue maternelle ne les a encore vérifiées. Des corrections et d’autres langues viendront peut-être.
help-history = Un peu d’histoire
help-history-text = On joue à faire des lignes de trois depuis des milliers d’années ; les Romains avaient une version à trois pions chacun. En 1952, à Cambridge, le morpion est devenu l’un des premiers jeux sur ordinateur, sous le nom d’OXO.
help-wikipedia = Le morpion sur Wikipédia
help-wikipedia-address = https://fr.wikipedia.org/wiki/Tic-tac-toe
help-key-arrows = Flèches
help-key-arrows-does = Se déplacer dans la grille
help-key-ends = Début, Fin
help-key-ends-does = Aller à la première ou à la dernière case
help-key-latest-does = Aller au dernier coup, depuis la grille
help-key-enter = Entrée, Espace
help-key-enter-does = Jouer la case
help-key-digits-does = Jouer cette case, quand tu es dans une grille 3×3
help-key-escape = Échap
help-key-escape-does = Reposer un pion ou fermer une fenêtre
help-key-question-does = Afficher ou cacher les touches

## The games' pages

name-classic = Morpion (tic-tac-toe)
name-misere = Morpion à l’envers
name-vanishing = Morpion infini
name-morris = Marelle à trois pions
name-ultimate = Super morpion (Ultimate)
name-four = Morpion à quatre en ligne
name-five = Cinq en ligne
name-gomoku = Gomoku
tab-title-page = { $game } : jeu gratuit en ligne
page-guide = { $game } : comment jouer
page-about-classic = Joue au morpion, ou tic-tac-toe, avec un ami ou contre l’ordinateur. Gratuit et hors ligne, avec un coach et sept autres jeux, de l’Ultimate au Gomoku.
page-about-misere = Joue au morpion à l’envers, ou misère, où trois en ligne font perdre. Avec un ami ou contre l’ordinateur, gratuit et hors ligne.
page-about-vanishing = Joue au morpion infini, ou fantôme, où tu ne gardes que tes trois derniers symboles. Avec un ami ou contre l’ordinateur, gratuit et hors ligne.
page-about-morris = Joue à la marelle à trois pions, l’ancien morpion où les pions glissent. Avec un ami ou contre l’ordinateur, gratuit et hors ligne.
page-about-ultimate = Joue au super morpion, ou Ultimate : neuf grilles dans une grande. Avec un ami ou contre l’ordinateur, gratuit et hors ligne.
page-about-four = Joue au morpion 5×5, où quatre en ligne gagnent. Avec un ami ou contre l’ordinateur, gratuit et hors ligne.
page-about-five = Joue à cinq en ligne sur une grille 9×9, un Gomoku rapide. Avec un ami ou contre l’ordinateur, gratuit et hors ligne.
page-about-gomoku = Joue au Gomoku, ou cinq en ligne, sur une grille 15×15 en règles libres. Avec un ami ou contre l’ordinateur, gratuit et hors ligne.
page-rules = Les règles
page-ideas = Sur chaque image, c’est à X de jouer. Choisis-en une pour l’essayer contre l’ordinateur.
page-diagram = Essaie cette position. { $marks } En couleur : { $squares }.
page-more = D’autres jeux
page-fork = Fais une fourchette
page-fork-text = Chaque case colorée donne à X deux lignes de deux à la fois. O ne peut en bloquer qu’une.
page-corner = Réponds à un coin par le centre
page-corner-text = Si O commence dans un coin, seul le centre est sûr. Toute autre case perd.
page-centre = Réponds au centre par un coin
page-centre-text = Si O commence au centre, n’importe quel coin assure l’égalité. Le milieu d’un côté perd.
page-attack = Attaque pour parer deux fourchettes
page-attack-text = O ferait une fourchette dans chaque coin libre. Prends plutôt un côté : tu en alignes deux, et O doit bloquer.
page-middle = Commence au centre
page-middle-text = Il est sur le plus de lignes, donc on dirait la pire case. C’est pourtant le seul départ qui ne perd pas.
page-mirror = Puis joue en face
page-mirror-text = Réponds à chaque coup sur la case opposée, de l’autre côté du centre. Tu ne feras jamais une ligne en premier.
page-last-safe = Prends sa dernière case sûre
page-last-safe-text = Seule la case colorée est encore sûre pour O. Prends-la, et O devra en aligner trois.
page-side = Commence sur un côté
page-side-text = Oublie le centre. Seul le milieu d’un côté gagne contre toutes les défenses.
page-oldest = Ne compte pas sur ton plus ancien symbole
page-oldest-text = La colonne de gauche semble gagner, mais le X en pointillés disparaîtrait avant. X doit plutôt bloquer O.
page-through = Vise son plus ancien symbole
page-through-text = La case colorée crée une ligne qui passe par le O en pointillés. Ce symbole va partir, et O ne peut pas jouer là pour bloquer.
page-first-piece = Commence dans un coin
page-first-piece-text = Le premier pion ne peut pas aller au centre. Un coin assure l’égalité, et un côté perd.
page-hub = Prends le centre
page-hub-text = Il est relié à tous les autres points. Si O commence sur un côté, c’est le seul coup gagnant.
page-squeeze = Ne lui laisse que de mauvais coups
page-squeeze-text = Après ce déplacement, seul le pion central de O peut bouger. Il doit partir, et X prend sa place et gagne.
page-greed = Regarde où tu l’envoies
page-greed-text = La case colorée gagne une petite grille. Mais elle envoie O dans la grille en bas à droite, où O gagne toute la partie.
page-free = Ne lui laisse pas le choix
page-free-text = Les cases colorées mènent à des grilles déjà gagnées. O pourrait alors jouer partout, et gagnerait aussitôt.
page-send = Envoie-le là où tout est mauvais
page-send-text = La case colorée garde O dans la même grille. Là, chaque réponse laisse X gagner au coup suivant.
page-both-ends = Aligne-en trois, libres aux deux bouts
page-both-ends-text = La case colorée en aligne trois, avec de la place à chaque bout. O ne peut en bloquer qu’un.
page-early = Bloque tôt deux symboles alignés
page-early-text = O est à un coup d’en avoir trois, libres aux deux bouts. Bloque maintenant, sur la case colorée. Tout le reste perd.
page-diagonal = Réponds au centre en diagonale
page-diagonal-text = Si O commence au centre, prends une case qui touche son coin. Toute autre réponse perd.
page-open-four = Fais un quatre ouvert
page-open-four-text = Chaque case colorée en aligne quatre, avec de la place aux deux bouts. O ne peut en bloquer qu’un.
page-open-three = Bloque tout de suite un trois ouvert
page-open-three-text = O en a trois sur une ligne, libres aux deux bouts : il est à un coup d’un quatre ouvert. Seule une case colorée l’en empêche.
page-four-three = Fais un quatre et un trois
page-four-three-text = La case colorée fait un quatre horizontal et un trois ouvert vertical. O doit bloquer le quatre, et le trois devient un quatre ouvert.
page-two-threes = Fais deux trois à la fois
page-two-threes-text = La case colorée fait un trois ouvert horizontal et un autre vertical. O n’a le temps d’en arrêter qu’un.
page-fours = Garde la main avec des quatre
page-fours-text = Un quatre doit être bloqué aussitôt, donc O n’a pas de répit. Chaque case colorée en fait un, puis l’autre en fait deux.
page-solution = Qui gagne si chacun joue parfaitement ?
page-solution-classic = Personne : il y a égalité. Sur les 255 168 parties possibles, le premier joueur en gagne 131 184, mais toujours grâce à une erreur.
page-solution-misere = Il y a égalité, mais seulement si le premier coup est au centre. Tout autre départ perd.
page-solution-vanishing = Le premier joueur gagne, au plus tard avec son septième symbole, mais seulement en commençant au milieu d’un côté.
page-solution-morris = Il y a égalité si le premier pion va dans un coin. Commencer au milieu d’un côté fait perdre.
page-solution-unknown = Nous ne connaissons aucune preuve pour ces règles. Le jeu est trop grand pour notre ordinateur, donc même le niveau { level-expert } peut perdre.
page-solution-four = Il y a égalité, comme le confirme la preuve de Jos Uiterwijk, en 2019.
page-solution-gomoku = Le premier joueur, comme Victor Allis l’a prouvé en 1994. C’est très difficile, mais pour une partie équilibrée, choisis « { field-opening } : { opening-fair } » dans « { action-settings } ».

## The lab

lab-name = { title-lab }
lab-title = { title-lab } : minimax et apprentissage automatique avec le morpion
lab-description = Trois façons de faire jouer une machine au morpion : prévoir, suivre des règles ou apprendre de ses parties.
lab-back = Jouer
lab-parts = Sections
lab-tree = Prévois les coups
lab-rules = Écris les règles
lab-matchboxes = Entraîne les boîtes
lab-board = Grille
lab-holds = { $mark } a { $squares }.
lab-holds-none = La grille est vide.
lab-other-game = Cette adresse est celle d’un autre jeu. L’arbre ne montre que « { game-classic } » et « { game-misere } ».
lab-unknown-rule = Cette adresse contient une règle qui n’est sur aucune carte : « { $word } ». Sa liste n’a pas été ouverte.
lab-step = Étape
lab-run = Tout
lab-pause = Pause
lab-reset = Au début
lab-boards = Grilles examinées :
lab-wins = { $mark } gagne
lab-draw = égalité
lab-cannot-lose = { $mark } ne peut pas perdre
lab-step-first = C’est à { $mark }, et l’ordinateur va essayer chaque coup et chaque réponse. Appuie sur « { lab-step } » pour voir.
lab-step-running = On essaie chaque coup et chaque réponse…
lab-step-tries = { $mark } essaie { $square } et la partie continue : on regarde donc ce que { $other } peut faire.
lab-step-ends = { $mark } essaie { $square }, et cela termine la partie : { $result }.
lab-step-mirror = { $mark } essaie { $square }, mais on a déjà vu cette grille, ou son reflet, et on connaît la réponse : { $result }.
lab-step-skips-win = { $mark } a trouvé une victoire ici, donc ses autres coups ne comptent pas.
lab-step-skips-draw = { $mark } a au moins l’égalité ici, et { $other } l’a déjà par un autre chemin, donc les autres coups ne comptent pas.
lab-step-picks = { $mark } choisirait ici son meilleur coup, donc cette grille prend son résultat : { $result }.
lab-step-done = La réponse est arrivée en haut : { $mark } joue { $square }, et sans erreur, voici le résultat : { $result }.
lab-step-over = Cette partie est déjà finie : { $result }.
lab-tree-name = L’arbre des grilles
lab-branch-top = La grille de départ : { $finding }
lab-branch = { $mark } en { $square } : { $finding }
lab-unseen = pas encore examinée
lab-open = en cours d’examen
lab-mirrored = déjà vue, { $result }
lab-skipped = sautée
lab-tree-key = Cette façon de penser s’appelle minimax. Touche une grille pour l’ouvrir ou la fermer. Le signe en dessous dit qui gagne sans erreur : X, O, ou = pour une égalité.
lab-skip = Sauter ce qui ne compte pas
lab-skip-about = Élagage alpha-bêta. Les grilles sautées sont barrées. X= veut alors dire que X ne peut pas perdre, et O= de même pour O.
lab-mirrors = Compter les reflets une fois
lab-mirrors-about = Une grille déjà vue, même tournée ou retournée, reçoit un cadre en tirets et la même réponse.
lab-start = Pars d’ailleurs
lab-start-about = Joue ici pour choisir la grille du haut de l’arbre.
lab-empty-board = Grille vide
lab-late-board = Vers la fin
lab-rules-about = Peux-tu créer un joueur qui ne perd jamais ? Il suit la première règle de sa liste qui s’applique, et si plusieurs cases conviennent, il en tire une au hasard. Active des cartes et mets-les dans l’ordre.
lab-cards = Les règles, dans l’ordre
lab-move-up = Monter : { $rule }
lab-move-down = Descendre : { $rule }
lab-rule-win = Gagner
lab-rule-win-does = Si je peux en aligner trois, je le fais.
lab-rule-block = Bloquer
lab-rule-block-does = Si l’autre peut en aligner trois, je prends cette case.
lab-rule-side = Côté
lab-rule-side-does = Je prends le milieu d’un côté.
lab-rule-corner = Coin
lab-rule-corner-does = Je prends un coin.
lab-rule-threat = Deux en ligne
lab-rule-threat-does = J’en mets deux sur une ligne dont la troisième case est vide.
lab-rule-centre = Centre
lab-rule-centre-does = Je prends le centre.
lab-rule-take-fork = Prendre sa fourchette
lab-rule-take-fork-does = Si l’autre peut faire une fourchette sur une case, je prends cette case.
lab-rule-fork = Fourchette
lab-rule-fork-does = Je crée deux façons de gagner à la fois.
lab-rule-opposite = Coin opposé
lab-rule-opposite-does = Si l’autre a un coin, je prends celui d’en face.
lab-rule-stop-forks = Parer toute fourchette
lab-rule-stop-forks-does = Si l’autre peut faire une fourchette, je l’en empêche : je prends la case, ou je l’oblige à bloquer ailleurs.
lab-rule-anywhere = N’importe où
lab-rule-anywhere-does = Si aucune règle au-dessus ne s’applique, je prends n’importe quelle case.
lab-losses = Façons de perdre : { $first } en premier, { $second } en second. Ramène les deux à 0 !
lab-unbeatable = Imbattable ! Personne ne battra jamais tes règles. Y arrives-tu avec moins de cartes ?
lab-seat-first = En premier, avec X
lab-seat-second = En second, avec O
lab-proved = C’est prouvé : imbattable. Toutes les parties possibles ont été essayées, { $games } en tout, et il n’en a perdu aucune.
lab-beaten = Battu. Toutes les parties possibles ont été essayées, { $games } en tout, et il en a perdu { $lost }. En voici une :
lab-defeat = Une partie qu’il perd
lab-turn = { $mark } prend { $square }.
lab-turn-by-rule = { $mark } prend { $square }, par « { $rule } ».
lab-slip = C’est ce coup qui fait perdre.
lab-spar = Joue contre tes règles
lab-you-start = Rejouer : je commence
lab-it-starts = Rejouer : il commence
lab-hand-in = Ta liste est dans l’adresse de cette page. Copie l’adresse pour garder la liste, ou pour la rendre.
lab-matchboxes-about = Au départ, ce joueur ne sait rien. Il a une boîte d’allumettes pleine de perles pour chaque grille, et joue en tirant une perle. Une victoire ajoute des perles aux coups qu’il a joués, et une défaite en retire. Donald Michie l’a construit en 1961, et l’a appelé MENACE.
lab-play-it = Joue contre lui
lab-drew = Il a tiré une perle de { $square }, qui en avait { $own } sur les { $total } de cette boîte.
lab-beads-gained =
    { $count ->
        [one] Chaque coup qu’il a tiré gagne { $count } perle.
       *[other] Chaque coup qu’il a tiré gagne { $count } perles.
    }
lab-beads-lost =
    { $count ->
        [one] Chaque coup qu’il a tiré perd { $count } perle.
       *[other] Chaque coup qu’il a tiré perd jusqu’à { $count } perles.
    }
lab-beads-kept = Ses perles restent comme avant.
lab-opened-boxes = Les boîtes qu’il a ouvertes dans cette partie
lab-box-beads = Perles : { $total } en tout ; { $list }.
lab-train = Entraîne-le
lab-trainer = Son adversaire
lab-random = Joueur au hasard
lab-perfect = Joueur parfait
lab-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
lab-training = Entraînement…
lab-results = Parties : { $games }. Gagnées : { $wins }. Égalités : { $draws }. Perdues : { $losses }.
lab-forget = Tout oublier
lab-chart = Son risque de perdre
lab-chance = { $trainer } : { $now } maintenant, { $then } au début
lab-chart-about = C’est son risque de perdre la prochaine partie contre chaque joueur. Il est exact : calculé avec toutes les perles, et non estimé d’après les parties passées.
lab-percent = { $number } %
lab-point = ,
lab-under = moins de { $percent }
lab-rewards = Change les récompenses
lab-rewards-about = Combien de perles gagne chacun de ses coups après une partie. Et si une égalité ne valait rien ?
lab-after-win = Victoire
lab-after-draw = Égalité
lab-after-loss = Défaite
lab-all-boxes = Regarde dans les boîtes
lab-all-boxes-about = Il a { $boxes } boîtes. Chaque nombre compte les perles de cette case. Les grilles symétriques partagent une boîte, et les cases symétriques leurs perles. Une boîte vide est remplie à nouveau.
lab-more-boxes = Voir plus de boîtes
lab-not-stored = Ce navigateur ne garde pas les boîtes, donc elles oublieront tout quand tu partiras.
lab-unreadable = Les boîtes enregistrées étaient illisibles, donc en voici de nouvelles.
