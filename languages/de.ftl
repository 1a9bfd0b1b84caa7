### German. Model-written, and not reviewed by a native speaker. en.ftl explains each message.
### Glossary: round = Runde, match = Match, game = Spiel, move = Zug, square = Feld, small board = (kleines) Brett,
### mark = Zeichen, piece = Stein, fork = Zwickmühle, best play = perfektes Spiel, draw = unentschieden (in labels Remis).

## The language itself

language-name = Deutsch
language-tag = de
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
dotted = { $first } · { $second }

## Around the game

title = Tic-Tac-Toe
tab-title = { $status } · { title }
page-description = Acht handgezeichnete Tic-Tac-Toe-Spiele, zu zweit oder gegen den Computer, mit Trainer. Kostenlos, offline und auch mit Tastatur oder Screenreader spielbar.
page-preview = Ein handgezeichnetes Brett mit einer Runde X gegen O
page-loading = Dein Spiel wird geöffnet…
page-no-script = Dieses Spiel braucht JavaScript. Schalte es ein und lade die Seite neu.
page-no-wasm = Dieses Spiel braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
page-no-download = Das Spiel wurde nicht geladen. Prüfe deine Verbindung und lade die Seite neu.
page-slow-download = Das Spiel lädt nur langsam. Du kannst warten oder die Seite neu laden.
page-no-start = Das Spiel konnte nicht starten. Lade die Seite neu oder probiere einen anderen Browser.
page-crashed = Im Spiel ist etwas schiefgegangen. Lade die Seite neu, um weiterzuspielen.
page-from-file = Dieses Spiel läuft nicht aus einer Datei. Öffne seine Webadresse oder lege seinen Ordner auf einen Webserver.
page-reload = Neu laden
page-byline = Von { $owner } mit Rust und Leptos gemacht
page-source = Quellcode
page-feedback = Deine Meinung
link-new-tab = (öffnet sich in einem neuen Tab)
page-keep-language = Diese Sprache behalten

## The status

status-to-move = { $mark } ist dran
status-your-turn = Du bist dran – { $mark }
status-thinking = Computer überlegt…
status-friends-turn = Dein Freund ist dran…
status-draw = Unentschieden.
status-match-drawn = Match unentschieden.
status-win =
    { $who ->
        [you] Du gewinnst!
        [computer] Der Computer gewinnt.
        [friend] Dein Freund gewinnt.
       *[name] { $name } gewinnt!
    }
status-match-win =
    { $who ->
        [you] Du gewinnst das Match!
        [computer] Computer holt das Match.
        [friend] Dein Freund holt das Match.
       *[name] { $name } gewinnt das Match!
    }

## Buttons

action-new-game = Neue Runde
action-undo = Zurück
action-redo = Vorwärts
action-resume = Ab hier spielen
action-hint = Tipp
action-share = Teilen
action-leave-shared = Zurück in mein Spiel
action-leave-shared-short = Mein Spiel
action-home = Start
action-retry = Verbessern
action-try-again = Noch mal
action-review = Rückblick
action-end-review = Rückblick beenden
action-analyse = Analyse
action-back = Zurück
action-forward = Vor
action-play-on = Ausspielen
action-follow-line = Variante folgen
action-copy-moves = Züge kopieren
action-fair-start = Fairer Start
action-rematch = Revanche
action-other-game = Andere Spiele
action-next-puzzle = Nächstes Rätsel
action-next-puzzle-short = Nächstes
action-lesson = Zeig mir, wie
action-back-to-puzzle = Zurück zum Rätsel
action-previous-step = Voriger Schritt
action-previous-step-short = Voriger
action-next-step = Nächster Schritt
action-next-step-short = Nächster
action-restart = Von vorn
action-accept = Annehmen
action-decline = Ablehnen
action-by-message = Per Nachricht
action-join = Mitspielen
action-claim-x = Ich bin X
action-claim-o = Ich bin O
action-invite-someone = Freund einladen
action-friends-waiting = Neues von Freunden ({ $count })
action-puzzles = Alle Rätsel
action-solution = Lösung
action-play-easy = Gegen das Baby
action-play-medium = Gegen die Katze
action-play-hard = Gegen die Eule
action-play-expert = Gegen den Robo
action-install = Spiel als App
action-update = Update

## Other buttons, and dialogs

action-help = Hilfe
action-settings = Einstellungen
action-mute = Ton aus
action-announce = Züge ansagen
action-reset-everything = Alles löschen
action-reset-match = Match neu starten
action-resign = Aufgeben
action-offer-draw = Remis anbieten
action-offer-draw-short = Remis
action-cancel = Abbrechen
action-close = Schließen
action-previous-mistake = Voriger Fehler
action-previous-mistake-short = Voriger
action-next-mistake = Nächster Fehler
action-next-mistake-short = Nächster
action-agree = Zustimmen
action-reset = Löschen
action-show-solution = Zeigen
action-games = Spiel wählen
action-more = Fortschritt und mehr
action-read-more = Mehr
action-opponent = Gegner wählen
action-puzzle = Tagesrätsel
action-challenge = Tagesknobelei
action-past = Frühere Runden
action-progress = Fortschritt
action-export = Sicherung speichern
action-export-by-sheet = Sicherung senden
about-export = Eine Datei mit deinen Punkten, Rätseln und Live-Plätzen. Wer sie hat, kann auf diesen Plätzen spielen.
action-invite = Zu zweit online
about-invite = Verschicke einen Link
about-play-on = Du spielst ab hier { $mark }. Es gibt keine Punkte.
friend-here = Zu zweit hier
about-friend-here = Abwechselnd an diesem Gerät
action-me = Dein Name und Gesicht
action-name = Wer spielt { $mark }?
about-me = In einem Live-Spiel sehen das dein Freund und alle, die den Link haben.
head-tuft = Haarsträhne
head-pigtails = Zöpfe
head-curls = Locken
head-cap = Kappe
head-bun = Dutt
head-spikes = Stachelhaare
about-easy = Lernt es gerade erst
about-medium = Erkennt einfache Gefahren
about-hard = Macht selten Fehler
about-expert = Gibt alles
character-easy = Baby
character-medium = Katze
character-hard = Eule
character-expert = Robo
beaten = Stern gewonnen
stars = { $count } von 4 Sternen
ask-resign = Aufgeben?
ask-resign-mark = { $name } gibt auf, und { $other } gewinnt die Runde.
ask-resign-computer = Du gibst auf, und der Computer gewinnt die Runde.
ask-resign-friend = Du gibst auf, und dein Freund gewinnt die Runde.
ask-draw = Unentschieden?
ask-draw-text = Wenn ihr beide zustimmt, endet die Runde unentschieden.
ask-reset = Alles löschen?
ask-reset-text = Das löscht alle Punkte und Sterne, das Match, das Brett, deine früheren Runden und deine Ergebnisse bei den Rätseln. Einstellungen, Namen und Live-Spiele bleiben.
ask-solution = Die Lösung ansehen?
ask-solution-text = Dann kann dieses Rätsel deine Serie nicht mehr fortsetzen. Ein neuer Versuch oder ein Tipp kostet sie nicht.
share-link = Link zum Verschicken
share-moves = Züge zum Kopieren
qr-code = QR-Code des Links, den dein Freund scannen kann
tools-qr = Großen QR-Code zeigen

## Settings

field-all = Einstellungen zum Spiel
field-game = Spiel
field-mode = Modus
field-level = Stufe
field-starter = Wer beginnt
field-person = Du spielst
field-match = Match
field-opening = Eröffnung
field-clock = Zeit pro Zug
field-theme = Farben
field-language = Sprache
field-name = Name für { $mark }
field-my-name = Dein Name
field-head = Dein Gesicht
field-restore = Aus einer Datei wiederherstellen
field-opener = Wer beginnt
game-classic = Klassisch
game-misere = Andersrum
game-vanishing = Spuk
game-morris = Kleine Mühle
game-morris-short = Mühle
game-ultimate = Ultimativ
game-four = Vier in einer Reihe
game-four-short = 4er-Reihe
game-five = Fünf in einer Reihe
game-five-short = 5er-Reihe
game-gomoku = Gomoku
mode-two-players = Zu zweit
mode-computer = Gegen den Computer
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Profi
starter-alternate = Abwechselnd
opening-free = Frei
opening-fair = Fair
live-game-fair = { $game } mit fairem Start
setting-off = Aus
setting-best-of = Bis zu { $count } Runden
setting-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
theme-system = Automatisch
theme-light = Hell
theme-dark = Dunkel
switch-animations = Animationen
switch-shortcuts = Tastenkürzel
switch-values = Wert der Züge zeigen
switch-sound = Ton
switch-numbers = Züge nummerieren
switch-rows-from-bottom = Zeilen zählen von unten

## Scores and the list of moves

scores = Punkte
draws = Remis
total = Gesamt
seconds-left = Sekunden übrig
seat = { $name } · { $mark }
seat-you = Du
seat-computer = Computer
seat-friend = Freund
pieces-left = Noch { $count } zu setzen
history = Liste der Züge
moves = Züge
start = Start
round = Runde { $number }
round-result = Runde { $number }: { $result }
round-result-shared = Geteilte Runde: { $result }
round-result-alone = Ergebnis: { $result }
result-won = { $mark } hat gewonnen
result-draw = unentschieden
result-not-played = nicht gespielt
entry = { $number }. { $mark } { $move }
entry-line-open = Reihe offen gelassen
entry-made-line = Verlustreihe gemacht
entry-allowed-win = Sieg zugelassen
entry-lost-sooner = Verliert schneller
entry-looks-wrong = Wohl ein Fehler
entry-slight = Kostet wohl ein wenig
entry-lost-win = Sieg verschenkt
entry-passed-win = Sieg ausgelassen
entry-lost-draw = Remis verschenkt
entry-try = probiere { $better }

## What a screen reader says of the board

grid = Tic-Tac-Toe-Brett, { $side } mal { $side }
grid-ultimate = Ultimatives Tic-Tac-Toe-Brett, 9 mal 9
cell-empty = Zeile { $row }, Spalte { $column }, leer
cell-marked = Zeile { $row }, Spalte { $column }, { $mark }
cell-sends-to = Schickt den Gegner zum Brett { $board }.
cell-sends-anywhere = Lässt dem Gegner die Wahl unter allen offenen Brettern.
cell-fading = Verblasst: Dieses Zeichen verschwindet als Nächstes.
cell-aging = Am ältesten: Dieses Zeichen verschwindet, wenn seine Seite wieder zieht.
cell-picked = Ausgewählt.
cell-target = Hierher schieben.
cell-hinted = Tipp.
cell-better = Der bessere Zug.
cell-step = Zug { $number } der Variante: { $mark }.
cell-number = Gesetzt in Zug { $number }.
steps = Auf dem Brett nummeriert: { $moves }.
cell-winning = In einer fertigen Reihe.
cell-wins-in =
    { $count ->
        [one] Gewinnt in { $count } Zug.
       *[other] Gewinnt in { $count } Zügen.
    }
cell-loses-in =
    { $count ->
        [one] Verliert in { $count } Zug.
       *[other] Verliert in { $count } Zügen.
    }
cell-draws = Führt zum Unentschieden.
cell-wins = Gewinnt bei perfektem Spiel.
cell-loses = Verliert gegen perfektes Spiel.
cell-chance = Chancen: etwa { $chance } von 100.
cell-around = Daneben: { $runs }.
around-run = { $number } { $mark } { $side }
around-0 = links oben
around-1 = oben
around-2 = rechts oben
around-3 = links
around-4 = rechts
around-5 = links unten
around-6 = unten
around-7 = rechts unten
zone-in-play = Auf dem Brett { $board } darf gespielt werden.
zone-waiting = Auf dem Brett { $board } darf gerade nicht gespielt werden.
zone-won = { $mark } hat das Brett { $board } gewonnen.
zone-drawn = Das Brett { $board } ist unentschieden ausgegangen.
spoken-move = { $mark }, Zeile { $row }, Spalte { $column }.
spoken-slide = { $mark }, von Zeile { $from_row }, Spalte { $from_column } nach Zeile { $row }, Spalte { $column }.
spoken-vanishing = Das Zeichen in Zeile { $row }, Spalte { $column } verschwindet.
spoken-next-board = Als Nächstes: das Brett { $board }.
spoken-next-anywhere = Als Nächstes: ein offenes Brett nach Wahl.
spoken-new-round = Neue Runde.
spoken-put-back = Stein zurückgelegt.
spoken-at-start = Am Start.
spoken-at-move = Bei Zug { $number }.

## Boards and lines

board-0 = oben links
board-1 = oben in der Mitte
board-2 = oben rechts
board-3 = links in der Mitte
board-4 = in der Mitte
board-5 = rechts in der Mitte
board-6 = unten links
board-7 = unten in der Mitte
board-8 = unten rechts
line-top = die obere Reihe
line-middle-row = die mittlere Reihe
line-bottom = die untere Reihe
line-left = die linke Spalte
line-middle-column = die mittlere Spalte
line-right = die rechte Spalte
line-diagonal = die Diagonale
line-any = eine Reihe

## Notices

rule-classic = Wer drei in einer Reihe hat, gewinnt.
rule-misere = Wer drei in einer Reihe hat, verliert.
rule-vanishing = Drei in einer Reihe gewinnen, aber dein viertes Zeichen löscht dein ältestes.
rule-morris = Setze drei Steine und schiebe sie dann in eine Reihe.
rule-ultimate = Gewinne drei Bretter in einer Reihe. Jeder Zug bestimmt das nächste Brett.
rule-four = Vier in einer Reihe gewinnen, auf 5 mal 5.
rule-five = Fünf in einer Reihe gewinnen, auf 9 mal 9.
rule-gomoku = Fünf in einer Reihe gewinnen, auf 15 mal 15.
remind-slide = Wähle einen deiner Steine und schiebe ihn an einer Linie entlang.
remind-reply = Eine geteilte Runde: Drücke nach deinem Zug auf „{ action-share }“ und schicke den Link zurück.
remind-chances = ▲ gewinnt, ▼ verliert, = unentschieden. Eine Zahl schätzt deine Chancen von 100. Unentschieden zählt halb.
remind-best-few = Nur die besten Züge haben einen Wert. ▲ gewinnt, ▼ verliert, eine Zahl schätzt deine Chancen von 100.
remind-fair = Fairer Start: Die ersten vier Zeichen sind vorgegeben, und niemand liegt vorn.
remind-values = ▲ gewinnt und ▼ verliert in so vielen Zügen; = heißt unentschieden.
picked = { $square } ist ausgewählt. Wohin willst du den Stein schieben?
aimed = Tippe noch einmal auf { $square }, um dort zu setzen.
replaced-round = Eine neue Runde. Mit „{ action-undo }“ ist die angefangene wieder da.
replaced-match = Das hat dein Match beendet. Mit „{ action-undo }“ ist es wieder da.
own-new-round = Eine neue eigene Runde: { $game }.
way-back-round = „{ action-undo }“ holt deine Runde wieder.
way-back-match = „{ action-undo }“ holt dein Match wieder.
brought-back = Dein angefangenes Spiel ist wieder da.
new-pair = Die Namen haben sich geändert: neue Runde.
new-pair-kept = Das offene Spiel ist unter „{ action-past }“.
marks-swapped = Ihr habt die Zeichen getauscht. Das Match geht weiter, alle behalten ihre Siege.
caught-up = Dieses Spiel ging woanders weiter und ist jetzt auf dem Stand.
wiped = Punkte, Sterne, frühere Runden und die Ergebnisse der Rätsel sind gelöscht.
restored = Geladen.
restored-nothing = In der Datei war nichts Neues.
restored-added = Neu: { $parts }.
restored-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
restored-puzzles = { $count } Rätsel
restored-live =
    { $count ->
        [one] { $count } Live-Spiel
       *[other] { $count } Live-Spiele
    }
restored-settings = Einstellungen
restored-own-game = Dein Spiel ist auf dem Stand.
restored-unfinished = Offenes ist unter „{ action-past }“.
line-vanished = Diese Reihe zählt nicht: Das Zeichen auf { $square } ist vorher verschwunden.
free-choice = Freie Wahl: Dieses Brett ist schon fertig, also such dir ein offenes aus.
invited = Mach einen Zug, drücke dann auf „{ action-share }“ und schicke deinem Freund den Link.
by-message = Diese Kopie geht per Nachricht weiter, getrennt vom Live-Spiel. Schicke den Link mit „{ action-share }“ an deinen Freund.
link-opened = Eine geteilte Runde.
own-game = Zurück zu deinem eigenen Spiel: { $game }.
link-copied = Link kopiert.
link-not-copied = Das automatische Kopieren geht nicht. Kopiere den Link aus seinem Textfeld.

## Why a move was refused

refused-unreadable = Das ist kein Name für ein Feld.
refused-off-board = Dieses Feld gibt es auf dem Brett nicht.
refused-round-over = Die Runde ist schon vorbei.
refused-occupied = Dieses Feld ist schon besetzt.
refused-centre = Der erste Stein darf nicht in die Mitte.
refused-must-place = Hier muss ein Zeichen gesetzt werden, nicht geschoben.
refused-must-slide = Alle Steine sind gesetzt: Wähle einen von deinen und schiebe ihn.
refused-no-piece = Wer am Zug ist, hat dort keinen Stein.
refused-too-far = Ein Stein rückt nur einen Schritt an einer Linie entlang.
refused-closed-board = Dieses Brett ist schon gewonnen oder voll.
refused-wrong-board = Nach dem letzten Zug geht es auf dem Brett { $board } weiter.
refused-stuck = Dieser Stein kann nirgendwohin.
refused-computers-turn = Warte, der Computer ist dran.
refused-computer-waits = Der Computer wartet, solange du frühere Züge ansiehst. Mit „{ action-resume }“ darf er ziehen.
refused-friends-turn = Warte, dein Freund ist dran.
refused-friend-gone = Er war am Zug.
refused-watching = Bei diesem Spiel schaust du nur zu.
refused-not-arrived = Das Spiel ist noch nicht da. Es braucht eine Verbindung.
refused-looking-back = Du siehst einen früheren Zug. Mit „{ action-redo }“ kommst du zum neuesten.
refused-reviewing = Das ist ein Rückblick. Mit „{ action-analyse }“ probierst du hier Züge aus.
refused-too-many-branches = Eine Analyse fasst 200 Varianten. Entferne eine, um Platz zu machen.

## How a round ended

end-line =
    { $who ->
        [you] Du hast drei in einer Reihe.
        [computer] Der Computer hat drei in einer Reihe.
        [friend] Dein Freund hat drei in einer Reihe.
       *[name] { $name } hat drei in einer Reihe.
    }
end-row =
    { $who ->
        [you] Du hast { $number } in einer Reihe.
        [computer] Der Computer hat { $number } in einer Reihe.
        [friend] Dein Freund hat { $number } in einer Reihe.
       *[name] { $name } hat { $number } in einer Reihe.
    }
end-losing-line =
    { $who ->
        [you] Du hast drei in einer Reihe und verlierst damit.
        [computer] Der Computer hat drei in einer Reihe und verliert damit.
        [friend] Dein Freund hat drei in einer Reihe und verliert damit.
       *[name] { $name } hat drei in einer Reihe und verliert damit.
    }
end-two-lines =
    { $who ->
        [you] Du hast zwei Reihen auf einmal.
        [computer] Der Computer hat zwei Reihen auf einmal.
        [friend] Dein Freund hat zwei Reihen auf einmal.
       *[name] { $name } hat zwei Reihen auf einmal.
    }
end-boards =
    { $who ->
        [you] Du hast drei Bretter in einer Reihe.
        [computer] Der Computer hat drei Bretter in einer Reihe.
        [friend] Dein Freund hat drei Bretter in einer Reihe.
       *[name] { $name } hat drei Bretter in einer Reihe.
    }
end-resigned =
    { $who ->
        [you] Du hast aufgegeben.
        [computer] Der Computer hat aufgegeben.
        [friend] Dein Freund hat aufgegeben.
       *[name] { $name } hat aufgegeben.
    }
end-timed-out =
    { $who ->
        [you] Deine Zeit ist abgelaufen.
        [computer] Für den Computer ist die Zeit abgelaufen.
        [friend] Für deinen Freund ist die Zeit abgelaufen.
       *[name] Für { $name } ist die Zeit abgelaufen.
    }
end-full = Kein Zug ist mehr übrig, und niemand hat eine Reihe.
end-boards-full = Kein Zug mehr, und niemand hat drei Bretter in einer Reihe.
end-repetition = Unentschieden: dreimal dieselbe Stellung.
end-move-limit = Unentschieden nach 100 Zügen.
end-agreed = Ihr habt euch auf ein Unentschieden geeinigt.
end-counted = Runde schon gezählt.
end-flawless = Fehlerfrei gespielt!
end-star = { $name } gibt dir einen neuen Stern.
end-no-star = Diesmal kein Stern: Die Suche ist ausgefallen.
end-easier = Lieber ein leichterer Gegner?
end-fair = Wer nachzieht, hat es schwer.
end-unsent = Schicke deinen Zug mit „{ action-share }“.
end-star-for-draw = Ein neuer Stern! Mehr als Unentschieden geht hier nicht.
end-unbeatable = { character-expert } verliert hier nie, nur Unentschieden geht.

## Hints

hint-searching = Ich suche einen guten Zug…
downloading = Es wird noch geladen: bisher { $percent } %…
hint-wins-now = { $move } gewinnt sofort.
hint-completes = { $move } macht { $line } voll und gewinnt sofort.
hint-blocks = { $move } blockiert { $line }.
hint-blocks-but-lost = { $move } blockiert eine Reihe, aber die Runde ist verloren: Gegen perfektes Spiel verliert jeder Zug.
hint-blocks-and-forks = { $move } blockiert eine Reihe und baut eine Zwickmühle: Zwei Reihen drohen auf einmal.
hint-forks = { $move } baut eine Zwickmühle: Zwei Reihen drohen auf einmal, und nur eine lässt sich stoppen.
hint-wins-in =
    { $count ->
        [one] { $move } gewinnt in { $count } Zug, egal was der Gegner macht.
       *[other] { $move } gewinnt in { $count } Zügen, egal was der Gegner macht.
    }
hint-safe = { $move } ist sicher: Der Zug hält das Unentschieden.
hint-lasts-longest = Mit { $move } hältst du am längsten durch, aber gegen perfektes Spiel verliert jeder Zug.
hint-best-try = { $move } ist einen Versuch wert, aber gegen perfektes Spiel verliert jeder Zug.
hint-loses-now = Diese Runde ist verloren: { $move } ergibt drei in einer Reihe, wie jeder andere Zug auch.
hint-suggestion = Vorschlag: Probiere { $move }.
hint-wins = { $move } gewinnt bei perfektem Spiel.
hint-draws = { $move } hält das Unentschieden.
hint-lost = Gegen perfektes Spiel verliert jeder Zug. Probiere { $move }.
hint-guess = Probiere { $move }.
hint-takes-board = Damit holst du das Brett { $board }.
hint-saves-board = Damit rettest du erst mal das Brett { $board }.
hint-gives-board = Damit gibst du aber das Brett { $board } her.
hint-gives-board-guess = Das kostet das Brett { $board }, aber die anderen Züge sehen nicht besser aus.
hint-forces-capture = Nach jeder Antwort kannst du dann ein Brett holen.
hint-threatens-board = Dann fehlt dir nur noch ein Feld zum Brett { $board }.
hint-sends-to = Das schickt den Gegner zum Brett { $board }, das er noch nicht holen kann.
hint-sends-anywhere = Der Gegner darf dann ein Brett wählen, kann aber noch keins holen.
hint-only-guess = Ich tippe auf { $move }.
hint-stops-win = Das blockiert eine Reihe, der nur ein Feld fehlt.
hint-makes-two = Das sind zwei Drohungen auf einmal.
hint-makes-four = Dann hast du { $number } von { $whole }, das muss blockiert werden.
hint-makes-three = Dann hast du { $number } in einer Reihe, an beiden Enden offen.
hint-stops-three = Das blockiert { $number } in einer Reihe mit offenen Enden.
hint-stops-two = Dort drohen dir sonst zwei Reihen auf einmal.
hint-builds = Das passt zu deinen Zeichen und bereitet Drohungen vor.
hint-hinders = Das stört die Reihen des Gegners.

## Mistakes

slip-missed-line = { $move } verpasst den Sieg, den { $line } gebracht hätte.
slip-missed-boards = { $move } verpasst den Sieg: drei Bretter in einer Reihe.
slip-left-line = { $move } lässt { $line } offen.
slip-left-boards = { $move } lässt { $other } mit drei Brettern in einer Reihe gewinnen.
slip-made-line = { $move } macht { $line } voll und verliert damit.
slip-missed-fork = { $move } verpasst eine Zwickmühle: zwei Reihen auf einmal.
slip-allowed-fork = { $move } erlaubt { $other } mit { $reply } eine Zwickmühle: zwei Reihen auf einmal.
slip-allowed-win = Nach { $move } kann { $other } sicher gewinnen.
slip-allowed-win-at = Nach { $move } kann { $other } sicher gewinnen, mit { $reply } als erstem Zug.
slip-missed-win = { $move } verschenkt einen sicheren Sieg.
slip-passed-win = { $move } lässt einen Sieg aus.
slip-gave-board = Nach { $move } kann { $other } das Brett { $board } holen.
slip-missed-board = { $move } verpasst die Chance, das Brett { $board } zu holen.
slip-missed-block = { $move } verpasst es, auf dem Brett { $board } zu blockieren.
slip-gave-choice = Nach { $move } darf sich { $other } ein offenes Brett aussuchen.
slip-left-three = { $move } blockiert nicht die { $number } von { $other } mit Platz an beiden Enden.
slip-sent-to = { $move } schickt { $other } zum Brett { $board }, und das scheint { $other } zu helfen.
slip-lost-ground = { $move } scheint { $other } zu helfen.
better-proved = { $better } war besser.
better-but-lost = { $better } verliert auch, aber später.
better-safe = { $better } war vorerst sicher.
better-sure-win = Mit { $better } war der Sieg sicher.
better-guess = { $better } sieht besser aus.
retry = Probiere einen anderen Zug.
retry-to-last = Probiere einen anderen Zug, um länger durchzuhalten.
tried-wins = Das klappt: Der Zug gewinnt.
tried-draws = Das klappt: Der Zug hält das Unentschieden.
tried-lasts-longer = Das hält länger, doch gegen perfektes Spiel verliert jeder Zug.
tried-looks-good = Das sieht nach einem guten Zug aus.
tried-looks-better = Das sieht besser aus, aber nicht am besten.
tried-only-draws = Das wird nur unentschieden, dabei gab es einen Sieg.
tried-loses = Dieser Zug verliert gegen perfektes Spiel.
tried-no-better = Das sieht nicht besser aus.
tried-again = Mit „{ action-undo }“ geht es noch mal.
whose-move =
    { $who ->
        [you] { $move } (von dir)
        [computer] { $move } (vom Computer)
        [friend] { $move } (von deinem Freund)
       *[name] { $move } (von { $name })
    }

## Warnings

link-too-long = Dieser Link ist zu lang: Erlaubt sind höchstens 4096 Zeichen.
link-unknown-game = Dieser Link nennt ein unbekanntes Spiel.
link-unknown-first = In diesem Link ist unklar, wer beginnt: Es muss x oder o sein.
link-unknown-level = Die Stufe in diesem Link ist unbekannt: Sie muss easy, medium, hard oder expert sein.
link-bad-move = In diesem Link stimmt Zug { $number } nicht.
link-unknown-ending = Dieser Link nennt ein unbekanntes Ende.
link-impossible-ending = In diesem Link passt das Ende nicht zu den Zügen.
link-bad-date = Das Rätsel in diesem Link braucht ein echtes Datum, geschrieben wie { $date }.
link-unknown-puzzle = Dieser Link nennt ein unbekanntes Rätsel.
link-unknown-past = Diese Runde ist nicht unter den früheren Runden dieses Browsers.
link-conflict = Dieser Link will zwei verschiedene Dinge auf einmal. Lass ihn dir noch mal schicken.
link-no-relays = Dieser Link führt zu einem Live-Spiel, aber dafür ist diese Kopie des Spiels nicht eingerichtet.
cannot-save = Der Speicher ist gesperrt oder voll. Du kannst weiterspielen, aber das Spiel wird nicht gespeichert.
newer-save = Dein Spielstand ist von einer neueren Version. Er bleibt, wie er ist, und dieses Spiel wird nicht gespeichert.
damaged-save = Dein Spielstand war beschädigt. Verloren gegangen: { $parts }.
lost-round = die Runde
lost-scores = die Punkte
lost-settings = die Einstellungen
lost-nothing = nichts
cannot-keep = Der Speicher ist gesperrt oder voll. Deine Punkte und Ergebnisse sind in Gefahr.
damaged-records = Einige gespeicherte Runden oder Ergebnisse sind beschädigt und nicht lesbar.
damaged-puzzles = Deine Rätselergebnisse waren beschädigt. Alles, was lesbar war, bleibt erhalten.
hint-failed = Die Suche nach einem Tipp hat nicht geklappt. Das markierte Feld ist nur schnell geraten.
rating-failed = Die Suche des Computers hat nicht geklappt. Darum kann er die Züge dieser Runde nicht bewerten.
search-failed = Die Suche des Computers hat nicht geklappt. Darum hat er einen schnellen Zug gewählt.
puzzle-failed = Das Rätsel wurde nicht richtig geladen, darum bist du wieder in deinem Spiel. Versuch es noch mal.
language-failed = Diese Sprache wurde nicht geladen. Beim ersten Mal braucht sie eine Verbindung.
unread-ledger = Die Punkte aus deiner Sicherung sind nicht lesbar. Mach ein Update oder stell die Datei neu wieder her.
backup-too-large = Diese Datei ist über 100 MB, zu groß für eine Sicherung. Nichts wurde geändert.
backup-foreign = Diese Datei ist keine Sicherung dieses Spiels. Nichts wurde geändert.
backup-damaged = Diese Sicherung ist abgeschnitten oder beschädigt. Nichts wurde geändert.
backup-newer = Diese Sicherung ist von einer neueren Version. Mach erst ein Update. Nichts wurde geändert.
backup-no-room = Der Speicher ist gesperrt oder voll, die Sicherung kam nicht ganz an. Mach Platz und versuch es neu.
backup-unread = Deine Punkte sind gerade nicht lesbar, also gibt es keine Sicherung. Lade die Seite neu.

## Live games

live-connecting = Das Live-Spiel wird geöffnet…
live-your-friend = Dein Freund
live-unreachable = Gerade keine Verbindung. Das Spiel versucht es weiter.
live-open = Du bist eingeladen, O zu spielen.
live-open-named = { $name } lädt dich ein, O zu spielen.
live-open-move = Spiel mit oder mach einfach deinen Zug.
live-seated = Du spielst mit. Du bist O.
live-alone = Du spielst mit, aber von deinem Freund kam noch nichts. Bitte ihn, das Spiel zu öffnen.
live-migrating = Dieses Spiel begann in einer älteren Version. Es geht weiter, wenn auch dein Freund das Update hat.
live-watching = Du schaust { $name } und { $other } zu.
live-beaten = Jemand anderes war schneller.
live-displaced = Dein Platz ist jetzt in einem anderen Browser.
live-claim-declined = Du hast den Platz nicht bekommen.
live-claim-lapsed = Den Platz hat jemand anderes bekommen.
live-watching-claim = Bist du das, in einem neuen Browser?
live-claiming = Du hast um deinen Platz gebeten. { $name } muss zustimmen und hat noch nicht geantwortet.
live-claiming-early = Du möchtest hier X sein. Dein Freund kann zustimmen, sobald er mitspielt.
live-seat-regained = Der Platz gehört wieder dir.
live-claim = Jemand in einem neuen Browser will den Platz deines Freundes.
live-claim-named = „{ $name }“ will in einem neuen Browser den Platz deines Freundes.
live-claim-check = Nimm nur an, wenn er es sicher ist.
live-claim-accepted = Du hast dem neuen Browser zugestimmt.
live-claim-refused = Du hast abgelehnt. Der Platz bleibt, wo er ist.
live-awaiting = Schicke deinem Freund den Link oder zeig den Code zum Scannen. Du kannst schon vorher losspielen.
live-joined = { $name } ist jetzt dabei.
live-offline = Keine Verbindung zu deinem Freund. Deine Züge warten, bis sie da ist, oder du spielst per Nachricht weiter.
live-refused = Kein Server nimmt deine Züge an, einer meldet einen Fehler. Sie warten, das Spiel versucht es weiter.
live-blocked = Ein Server hat dieses Spiel gesperrt, und kein anderer nimmt deine Züge an.
live-wants-work = Ein Server will einen Arbeitsnachweis, den das Spiel nicht hat, und kein anderer nimmt deine Züge an.
live-wants-sign-in = Ein Server will eine Anmeldung, die das Spiel nicht hat, und kein anderer nimmt deine Züge an.
live-invalid = Ein Server hält deine Züge für ungültig. Prüfe Datum und Uhrzeit auf diesem Gerät.
live-rate-limited = Der Server bittet um eine Pause. Dein Zug wird gesendet, sobald er es erlaubt.
live-asked-undo = { $name } möchte den eigenen letzten Zug zurücknehmen.
live-reply-would-go = Deine Antwort fiele auch weg.
live-asked-draw = { $name } bietet ein Unentschieden an.
live-asked-rematch = { $name } möchte eine Revanche.
live-asked-game = { $name } schlägt für die nächste Runde { $game } vor.
live-asked-switch = { $name } möchte lieber { $game } spielen.
live-asking-undo = Du möchtest deinen letzten Zug zurücknehmen. Dein Freund hat noch nicht geantwortet.
live-asking-draw = Du hast ein Unentschieden angeboten. Dein Freund hat noch nicht geantwortet.
live-asking-rematch = Du hast um eine Revanche gebeten. Dein Freund hat noch nicht geantwortet.
live-asking-game = Du hast für die nächste Runde { $game } vorgeschlagen. Dein Freund hat noch nicht geantwortet.
live-asking-switch = Du hast { $game } vorgeschlagen. Dein Freund hat noch nicht geantwortet.
live-declined-undo = { $name } hat Nein gesagt, also bleibt dein Zug.
live-declined-draw = { $name } möchte kein Unentschieden.
live-declined-rematch = { $name } möchte keine Revanche.
live-declined-game = { $name } möchte nicht { $game } spielen.
live-you-declined = Du hast abgelehnt.
live-accepted-undo = { $name } war einverstanden. Dein Zug wurde zurückgenommen.
live-you-accepted-undo = Du warst einverstanden. Der Zug deines Freundes wurde zurückgenommen.
live-accepted-first = { $name } hatte das Unentschieden schon angenommen. Dein letzter Zug zählt nicht.
live-accepted-game = Abgemacht: Die nächste Runde ist { $game }.
live-switched = Jetzt spielt ihr { $game }.
live-rematch-begun = Ihr wollt beide noch mal spielen.
live-lapsed-undo = Die Bitte um Zurücknahme ist verfallen.
live-lapsed-draw = Das Remisangebot ist verfallen.
live-lapsed-rematch = Die Bitte um Revanche ist verfallen.
live-next-game = Eine Revanche wäre { $game }.
live-friend-left = Dein Freund hatte keine Verbindung und spielt per Nachricht weiter. Frag nach dem Link oder spiel hier weiter.
live-abandoned = Dein Freund hat dieses Spiel entfernt.
live-own-setting = Diese Einstellung gilt für dein eigenes Spiel. Das Live-Spiel geht weiter.
live-kept = Das Live-Spiel bleibt bei deinen anderen Spielen.
live-waiting = Ein Freund wartet auf dich. Tippe oben auf die Sprechblase.
live-ended = Eine Runde mit einem Freund ist zu Ende. Tippe oben auf die Sprechblase.
live-no-module = Das Live-Spiel wurde nicht geladen. Prüfe deine Verbindung und lade die Seite neu.
live-bad-invitation = Diese Einladung ist beschädigt oder unvollständig. Lass sie dir noch mal schicken.
live-expired = Diese Einladung ist abgelaufen. Bitte deinen Freund um eine neue.
live-own-expired = Niemand hat diese Einladung in 30 Tagen angenommen. Sie ist abgelaufen.
live-too-many-games = Du hast 50 Live-Spiele. Entferne erst eins aus deiner Spieleliste.
live-too-many-questions = In dieser Runde gab es zu viele Anfragen. Du kannst sie noch zu Ende spielen oder aufgeben.
live-too-many-claims = Die Plätze in diesem Spiel haben zu oft gewechselt. Lade deinen Freund neu ein.
live-lost-key = Die Kopie des Spiels in diesem Browser ist beschädigt. Du musst neu um deinen Platz bitten.
live-unreadable = Eine Nachricht von deinem Freund war nicht lesbar und wurde nicht beachtet.
live-illegal = Das Spiel deines Freundes hat einen unerlaubten Zug geschickt. Der Zug zählt nicht.
live-rewritten = Das Spiel deines Freundes ändert frühere Züge, oder du hast woanders gespielt. Hier bleiben sie.
live-newer = Dein Freund hat eine neuere Version des Spiels. Mach ein Update, um weiterzuspielen.
live-overruled = Du hast dieses Spiel auch auf einem anderen Gerät gespielt, und der Zug von dort gilt.
live-cannot-save = Der Speicher ist gesperrt oder voll. Lass diese Seite offen, sonst kann das Live-Spiel verloren gehen.

## Puzzles

puzzle-fetching = Das Rätsel wird geladen…
puzzle-again = Das hast du schon gelöst und kannst es noch mal spielen.
puzzle-set =
    { $count ->
        [one] Gewinne in { $count } Zug.
       *[other] Gewinne in { $count } Zügen.
    }
puzzle-on-track =
    { $count ->
        [one] Richtig! Gewinne jetzt in { $count } Zug.
       *[other] Richtig! Gewinne jetzt in { $count } Zügen.
    }
puzzle-refuted =
    { $count ->
        [one] So gewinnst du nicht in { $count } Zug. Versuch es noch mal.
       *[other] So gewinnst du nicht in { $count } Zügen. Versuch es noch mal.
    }
puzzle-too-slow =
    { $count ->
        [one] Du hast gewonnen, aber es geht auch in { $count } Zug. Versuch es noch mal.
       *[other] Du hast gewonnen, aber es geht auch in { $count } Zügen. Versuch es noch mal.
    }
puzzle-first-try = Gleich beim ersten Versuch gelöst!
puzzle-solved = Gelöst!
puzzle-tomorrow = Morgen kommt ein neues.
puzzle-another = Noch eins?
puzzle-copied = Genau so. Du hast die Lösung vorher gesehen, also zählt es nicht.
puzzle-showing = Schau zu: Das ist die Lösung.
puzzle-shown = Das war die Lösung. Probier sie selbst, auch wenn es jetzt nicht mehr zählt.
idea-win-now = Such einen Zug, der sofort gewinnt.
idea-block = O hat gleich eine Reihe. Stell dich zuerst in den Weg.
idea-fork = Such eine Gabel: einen Zug, der zwei Reihen droht.
idea-threat = Droh eine Reihe an und überleg, was O dagegen tun kann.
idea-force = Beginne mit einer Drohung, die O sofort blockieren muss.
idea-quiet = Der Zug ist still: Er droht noch nichts, bereitet aber vor.
idea-squeeze = Zähl die Felder, die für O sicher sind, und sorg dafür, dass sie zuerst ausgehen.
idea-take-board = Gewinn ein kleines Brett und achte darauf, wohin das O schickt.
idea-hold = Nimm noch kein Brett.
idea-send = Überleg, wohin du O schickst und wohin O dich dann schicken muss.
idea-row = Der Zug liegt in der markierten Zeile { $number }.

## Lessons

lesson-classic-1 = Drei in einer Reihe gewinnen. Nimm das Feld in der Mitte, denn dort laufen die meisten Reihen durch.
lesson-classic-2 = Nimm das Feld unten links. Dann hast du zwei in einer Reihe, und O muss dich blockieren.
lesson-classic-3 = Nimm das Feld oben links. So blockierst du die Reihe von O und hast zwei Wege zum Sieg.
lesson-classic-4 = O konnte nur einen Weg blockieren. Nimm das Feld links in der Mitte, dann hast du drei in einer Reihe.
lesson-classic-done = Zwei Wege zum Sieg auf einmal nennt man Zwickmühle. Halte danach Ausschau!
lesson-misere-1 = Hier verliert, wer drei in einer Reihe hat. Der einzige sichere Start ist das Feld in der Mitte.
lesson-misere-2 = Spiele gegenüber von O, dann passiert dir nichts: Nimm das Feld unten rechts.
lesson-misere-3 = Spiele wieder gegenüber von O, so entsteht keine Reihe: Nimm das Feld unten in der Mitte.
lesson-misere-4 = Unten links hättest du drei in einer Reihe und würdest verlieren. Nimm also das Feld rechts in der Mitte.
lesson-misere-done = O musste drei in eine Reihe setzen, denn es war kein sicheres Feld mehr frei.
lesson-vanishing-1 = Drei in einer Reihe gewinnen. Beginne eine Reihe auf dem Feld oben in der Mitte.
lesson-vanishing-2 = Nimm das Feld in der Mitte. Dann hast du zwei in einer Reihe, und O muss dich blockieren.
lesson-vanishing-3 = Setze dein drittes Zeichen auf das Feld links in der Mitte. Mehr als drei kannst du nicht behalten.
lesson-vanishing-4 = Nimm das Feld unten links. Dann verschwindet dein ältestes Zeichen, das oben in der Mitte.
lesson-vanishing-5 = Auch das älteste O ist verschwunden. Nimm das Feld oben links, dann hast du drei in einer Reihe.
lesson-vanishing-done = Schau immer, welches Zeichen als Nächstes verschwindet, denn es zählt für keine Reihe.
lesson-morris-1 = Der erste Stein darf nicht in die Mitte. Setze deinen also auf den Punkt oben links.
lesson-morris-2 = Setze deinen zweiten Stein auf den Punkt in der Mitte, denn er ist mit allen anderen verbunden.
lesson-morris-3 = Du hast nur drei Steine. Setze den letzten auf den Punkt unten links.
lesson-morris-4 = Jetzt rücken die Steine je einen Schritt: Wähle deinen Stein oben links, dann den Punkt oben in der Mitte.
lesson-morris-5 = Schiebe deinen Stein oben in der Mitte auf den Punkt oben rechts. Dann hast du drei in einer Reihe.
lesson-morris-done = Setze drei Steine und schiebe sie dann, bis sie eine Reihe bilden.
lesson-ultimate-1 = Nimm auf dem Brett in der Mitte das Feld oben rechts. Das schickt O zum Brett oben rechts.
lesson-ultimate-2 = O hat ein Feld in der Mitte genommen. Das schickt dich zum Brett in der Mitte: Nimm dort das Feld oben links.
lesson-ultimate-3 = Drei in einer Reihe gewinnen ein kleines Brett. Nimm auf dem Brett in der Mitte das Feld oben in der Mitte.
lesson-ultimate-4 = O schickt dich zu einem gewonnenen Brett, also darfst du wählen: Nimm auf dem Brett unten links das Feld rechts in der Mitte.
lesson-ultimate-5 = Etwas später: Nimm auf dem Brett oben rechts das Feld unten links. So gewinnst du drei Bretter in einer Reihe.
lesson-ultimate-done = Überlege vor jedem Zug, zu welchem Brett du O damit schickst.
lesson-rows-start = { $number } in einer Reihe gewinnen. Beginne in der Mitte, auf { $square }, wo am meisten Platz ist.
lesson-rows-two = Setze auf { $square }. Dann hast du zwei in einer Reihe, mit Platz an beiden Enden.
lesson-rows-block = Später hat O drei in einer Reihe, an beiden Enden offen. Blockiere auf { $square }, bevor es zu spät ist.
lesson-rows-double = Setze auf { $square } und drohe doppelt: vier waagerecht, die O blockieren muss, und drei senkrecht.
lesson-rows-open = Setze auf { $square }. Dann hast du { $number } in einer Reihe mit offenen Enden, und O kann nur eines blockieren.
lesson-rows-finish = O hat ein Ende blockiert. Vollende deine Reihe am anderen, auf { $square }.
lesson-rows-done = Eine Drohung lässt sich blockieren. Suche also einen Zug, der zwei auf einmal macht.

## Above the board

lesson-title = So geht „{ $game }“
lesson-step = Schritt { $step } von { $steps }
lesson-place = Nimm das markierte Feld
lesson-slide = Zieh den markierten Stein
live-question-undo = Zug zurücknehmen?
live-question-rematch = Noch eine Runde?
live-question-game = Ein anderes Spiel?
live-question-fair = Ein fairer Start?
live-question-claim = Ist das dein Freund?
live-gone = Dein Freund ist weg
review-by = { $mark } auf { $move }
review-allows = { $move }: { $mark } gewinnt in { $count }
review-allows-now = { $move }: { $mark } gewinnt sofort
review-misses = { $move } verpasst Sieg in { $count }
analysis-thinking = Ich denke nach…
analysis-wins-in = { $mark } gewinnt in { $count }
analysis-draw = Ohne Fehler unentschieden
analysis-even = Es sieht ausgeglichen aus
analysis-ahead = { $mark } steht wohl besser
puzzle-daily = Ein Tagesrätsel
puzzle-challenge = Eine Tagesknobelei
puzzle-practice = Rätsel zum Üben
puzzle-grade = Stufe { $number } von 7
past-title = Eine frühere Runde
puzzle-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
review-key = Der Schlüsselzug
review-mistake = Fehler { $number } von { $count }
review-move = Zug { $number }
review-lost = Von Anfang an verloren
review-given = Fairer Start
review-clean = Keine Fehler
review-place = Zug { $number } von { $whole }
review-working = Die Züge werden geprüft…
review-unrated = Die Züge ließen sich nicht bewerten. Wähle einen, um es noch mal zu versuchen.
review-lost-text = { $move } gewinnt bei perfektem Spiel gegen jede Verteidigung.
review-given-text = { $move } war vorgegeben. Niemand hat den Zug gewählt.
review-clean-proved = Kein Zug hat das Ergebnis einer Seite verschlechtert.
review-clean-guess = Der Computer hat keinen klaren Fehler gefunden.
review-start = Das Brett vor dem ersten Zug.
review-played =
    { $who ->
        [you] Du hast { $move } gespielt.
        [computer] Der Computer hat { $move } gespielt.
        [friend] Dein Freund hat { $move } gespielt.
       *[name] { $name } hat { $move } gespielt.
    }

analysis-title = Analyse
analysis-both-sides = Du ziehst für beide Seiten.
analysis-drawn = Du ziehst für beide. Die Zahlen zeigen eine Variante ab { $move }.
analysis-spoken = { $verdict }. Erste Wahl: { $move }.
tools-lines = Die besten Varianten des Computers
tools-legend = Für die Seite am Zug: ▲ gewinnt und ▼ verliert in höchstens so vielen Zügen, = heißt unentschieden.
tools-legend-guess = Eine Zahl allein schätzt die Chancen von 100.
tools-branches = Varianten
tools-drop = Variante { $moves } entfernen
tools-paste = Züge oder Link einfügen
tools-rows-note = Für eingefügte und kopierte Züge. Das Brett zählt immer von oben.
analysis-failed = Die Suche des Computers hat nicht geklappt. Beim nächsten Zug versucht er es wieder.
moves-copied = Züge kopiert.
moves-not-copied = Das automatische Kopieren geht nicht. Kopiere die Züge aus ihrem Textfeld.
tools-bad-move = Zug { $number }, „{ $move }“, geht nicht.
tools-no-squares = In dem Text stehen keine Felder. Schreib sie so: b2 a1 c3.
tools-not-a-round = Dieser Link enthält keine Züge. Öffne ihn als Link.
tools-too-long = Der Text ist zu lang: Erlaubt sind höchstens 20.000 Zeichen.

## Lists of games

puzzle-waiting = Findest du den Weg zum Sieg?
challenge-waiting = Schwerer, auf großem Brett
puzzle-done = Gelöst. Morgen kommt ein neues
puzzle-count = Gelöst: { $number }
calendar-best = Beste Serie: { $number }
calendar-no-streak = Löse das Tagesrätsel, dann beginnt deine Serie.
calendar-in-a-row =
    { $count ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
calendar-by-game = Oder übe ein Spiel
calendar-which-grade = Rätselstufe
calendar-shelf = { $number } von { $whole }
month-before = Voriger Monat
month-after = Nächster Monat
calendar-results = Rätsel: { $puzzle }. Knobelei: { $challenge }.
calendar-opens = Was ein Tag öffnet
calendar-opens-puzzle = Ein Tag öffnet sein Rätsel
calendar-opens-challenge = Ein Tag öffnet seine Knobelei
result-perfect = Perfekt
result-tries = Gelöst im Versuch { $number }
result-hinted = Gelöst im Versuch { $number }, mit Tipp
result-copied = Lösung angesehen
result-unsolved = Nicht gelöst
result-on-time = Am Tag gelöst
result-off-day = An anderem Tag gelöst
progress-stars = { $number } von { $count } Sternen
progress-none = Besiege einen dieser vier, dann bekommst du deinen ersten Stern. Jedes Spiel hat für jeden einen.
progress-legend = Unter jedem Stern: deine Siege, Unentschieden und Niederlagen.
progress-pairs = Runden zu zweit: { $number }
inbox = Spiele mit Freunden
inbox-with-name = { $game } mit { $name }
inbox-with-friend = { $game } zu zweit
inbox-invitation = Einladung zu { $game }
inbox-your-turn = Du bist dran
inbox-asked = Wartet auf deine Antwort
inbox-their-turn = Wartet auf deinen Freund
inbox-over = Beendet. Revanche möglich
inbox-invited = Noch spielt niemand mit
inbox-expired = Abgelaufen
inbox-abandoned = Dein Freund hat es entfernt
inbox-claiming = Du hast um deinen Platz gebeten
inbox-no-seat = Du hast darin keinen Platz
inbox-forget = Entfernen: { $game }
inbox-forgotten = Entfernt
inbox-restore = Tippen holt es zurück
ago-now = gerade eben
ago-minutes =
    { $count ->
        [one] vor { $count } Minute
       *[other] vor { $count } Minuten
    }
ago-hours =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
ago-days =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
live-unsent = Noch nicht gesendet
rounds-none = Spiele eine Runde gegen den Computer oder zu zweit an diesem Gerät zu Ende, dann kannst du sie hier wieder ansehen.
rounds-unfinished = Nicht beendet
rounds-finished = Beendet
rounds-more = Mehr zeigen
rounds-damaged = Gespeicherte Runden, die beschädigt sind und hier fehlen: { $count }.
rounds-left-at = Nach Zug { $number }
rounds-draw = Unentschieden
rounds-won = Gewonnen
rounds-lost = Verloren
past-pair = { $name } und { $other }

## With a puzzle's link

boast =
    { $count ->
        [one] Ein { title }-Rätsel: Gewinne in { $count } Zug.
       *[other] Ein { title }-Rätsel: Gewinne in { $count } Zügen.
    }
boast-game = Das Spiel ist { $game }.
boast-first-try = Ich habe es beim ersten Versuch gelöst.
boast-tries =
    { $count ->
        [one] Ich habe es beim { $count }. Versuch gelöst.
       *[other] Ich habe es in { $count } Versuchen gelöst.
    }
boast-hinted = Ich hatte einen Tipp.
boast-unsolved = Ich habe es noch nicht gelöst.
boast-copied = Ich habe mir die Lösung angesehen.

## Ultimate's graph

graph = Wer vorn lag, Zug für Zug
graph-point = Zug { $number }: X etwa { $x }, O etwa { $o }, von 100
graph-unrated = Zug { $number }: noch nicht bewertet
graph-start = Am Anfang sind die Chancen etwa gleich.
graph-start-ahead = Am Anfang scheint { $mark } vorn zu liegen.
graph-even = Ab Zug { $number } scheinen die Chancen gleich zu sein.
graph-ahead = Ab Zug { $number } scheint { $mark } vorn zu liegen.
graph-won = Ab Zug { $number } hat { $mark } einen sicheren Sieg.

## The browser's console

log-round = Neue Runde „{ $game }“: { $mark } beginnt
log-move = Zug { $entry }
log-result = Ergebnis: { $result }

## Help

title-help = So wird gespielt
title-keys = Tasten
title-code = Zum Öffnen scannen
title-lab = Wie der Computer denkt
help-classic = Setzt abwechselnd euer Zeichen auf ein Feld. Wer drei in einer Reihe hat, gewinnt: waagerecht, senkrecht oder diagonal.
help-misere = Setzt abwechselnd euer Zeichen auf ein Feld. Aber wer drei eigene in einer Reihe hat, verliert.
help-vanishing = Du behältst drei Zeichen. Setzt du ein viertes, verschwindet dein ältestes, das gepunktete, bevor eine Reihe zählt. Kommt eine Stellung zum dritten Mal vor oder sind 100 Züge gespielt, endet die Runde unentschieden.
help-morris = Ihr setzt je drei Steine; der allererste darf nicht in die Mitte. Dann rückst du einen Stein durch Tippen oder Ziehen einen Schritt an einer Linie entlang. Wer drei in einer Reihe hat, gewinnt. Kommt eine Stellung zum dritten Mal vor oder sind 100 Züge gespielt, endet die Runde unentschieden.
help-ultimate = Es gibt neun kleine Bretter. Das Feld, das du nimmst, schickt deinen Gegner zum Brett an der gleichen Stelle. Ist es gewonnen oder voll, darf dein Gegner wählen. Halte ein Feld gedrückt, um zu sehen, wohin es führt. Gewinne drei Bretter in einer Reihe. Ein Brett, das unentschieden ausgeht, zählt für niemanden.
help-four = Ihr setzt abwechselnd. Vier oder mehr in einer Reihe gewinnen: waagerecht, senkrecht oder schräg. Ein volles Brett ist unentschieden.
help-five = Ihr setzt abwechselnd. Fünf oder mehr in einer Reihe gewinnen: waagerecht, senkrecht oder schräg. Ein volles Brett ist unentschieden. Bei kleinen Feldern zielt das erste Tippen, und das zweite setzt.
help-win = So gewinnst du
help-controls = Die Bedienung
help-new-game = { $term } leert das Brett. War eine Runde oder ein Match nicht fertig, holst du alles mit „{ action-undo }“ wieder. Das geht bis zu deinem nächsten Zug oder bis eine andere Runde gezählt wurde. Danach findest du alles unter „{ action-past }“.
help-scores = { $term } werden für jedes Spiel und jeden Gegner getrennt gezählt. Darum siehst du andere Zahlen, wenn du wechselst. Wechselst du zurück, sind sie noch da.
help-stars-term = Sterne
help-stars = { $term } gibt es für jede Stufe, die du in einem Spiel besiegst. Wo „{ level-expert }“ unschlagbar ist, reicht für diesen Stern ein Unentschieden.
help-moves = { $term } zeigt die Runde als Liste. Wähle einen Zug, um ihn anzusehen und von dort weiterzuspielen. Eine Runde zählt nur, wenn sie zum ersten Mal endet.
help-hint = { $term } zeigt einen guten Zug und erklärt ihn. Nach einer Runde führt „{ action-review }“ zum Schlüsselzug und von Fehler zu Fehler, und mit „{ action-retry }“ versuchst du es noch mal.
help-analyse = { $term } öffnet ein Brett, auf dem du für beide Seiten ziehst, jede Variante behältst und die besten des Computers siehst. Dort kannst du Züge einfügen.
help-opening = { $term } in „{ action-settings }“ kann „{ opening-fair }“ sein, wo fünf in einer Reihe gewinnen. Jede Runde beginnt dann mit vier Zeichen, die niemanden bevorzugen.
help-share = { $term } macht einen Link zur Stellung. Schickt euch Links hin und her, um per Nachricht zu spielen.
help-invite = { $term } macht einen Link für ein Live-Spiel. Ihr könnt beide die Seite schließen und wiederkommen. Wo Live-Spiele nicht eingerichtet sind, spielt ihr per Nachricht.
help-pick = { $term } öffnest du oben mit dem Namen des Spiels, auf einem breiten Bildschirm mit „{ action-more }“. Dort findest du auch eine Anleitung zu jedem Spiel, deine Live-Spiele und frühere Runden.
help-settings = Unter { $term } findest du Sprache, Matches, Zeit pro Zug, Namen, Farben, Ton, Ansagen und den Wert der Züge: ▲ gewinnt und ▼ verliert in so vielen eigenen Zügen, und = heißt unentschieden. Auf den größeren Brettern zeigt die Zahl, wie der Computer deine Chancen schätzt, von 0 bis 100.
help-levels = Die Stufen
help-easy = { $term } spielt zufällig, greift aber zu, wenn ein Zug sofort gewinnt.
help-medium = { $term } verhindert außerdem, dass du sofort gewinnst, wenn das geht. Bei „{ game-classic }“ schlägst du diese Stufe mit einer Zwickmühle.
help-hard = { $term } spielt die meisten Züge perfekt.
help-expert = { $term } spielt perfekt und stellt Fallen.
help-levels-ultimate = Bei „{ game-ultimate }“ rechnen die Stufen verschieden weit voraus, und keine ist perfekt.
help-levels-rows = Wo vier oder fünf in einer Reihe gewinnen, übersieht die erste Stufe die meisten Drohungen, die zweite stoppt die meisten, und die anderen beiden planen voraus.
help-stored = Was gespeichert wird
help-storage = Deine Einstellungen, Namen, Punkte, Runden und Ergebnisse bei den Rätseln liegen im Speicher dieses Browsers, die Dateien des Spiels in seinem Cache. So läuft es auch offline. „{ action-reset-everything }“ unter „{ action-settings }“ löscht deine Daten außer Einstellungen, Namen und Live-Spielen.
help-sent = Nur ein Live-Spiel sendet etwas: deine Züge, deinen Namen und dein Gesicht, verschlüsselt und über die Server anderer Leute. Diese Leute können deine Internetadresse sehen, aber das Spiel nicht mitlesen.
help-link = Wer den Link zu einem Live-Spiel hat, kann zuschauen. Solange du Live-Spiele hast, sucht die Seite nach Neuigkeiten, wann immer sie offen ist.
help-safari = Safari löscht die Daten einer Website, wenn du Safari eine Woche benutzt, ohne sie zu besuchen. Auf iPhone und iPad bleibt das Spiel auf dem Home-Bildschirm verschont, fängt aber leer an. Drücke also erst „{ action-export }“ unter „{ action-settings }“ und wähle dann in dieser App „{ field-restore }“.
help-limits = Grenzen und was noch kommen kann
help-limits-text = Punkte kommen nur mit einer Sicherung in einen anderen Browser. Auf den größeren Brettern schätzt der Trainer nur, bis er ein Ergebnis beweisen kann. Ein Sprachmodell hat die Übersetzungen geschrieben, und noch hat sie niemand geprüft, der die Sprache als Muttersprache spricht. Vielleicht kommen noch Korrekturen und mehr Sprachen.
help-history = Ein bisschen Geschichte
help-history-text = Seit Tausenden von Jahren spielen Menschen „Drei in einer Reihe“; die Römer spielten es mit je drei Steinen. 1952 wurde daraus in Cambridge eines der ersten Computerspiele. Es hieß OXO.
help-wikipedia = Tic-Tac-Toe bei Wikipedia
help-wikipedia-address = https://de.wikipedia.org/wiki/Tic-Tac-Toe
help-key-arrows = Pfeile
help-key-arrows-does = Auf dem Brett bewegen
help-key-ends = Pos1, Ende
help-key-ends-does = Zum ersten oder letzten Feld gehen
help-key-latest-does = Auf dem Brett zum letzten Zug gehen
help-key-enter = Enter, Leertaste
help-key-enter-does = Das Feld spielen
help-key-digits-does = Dieses Feld spielen, wenn du auf einem 3×3-Brett bist
help-key-escape = Esc
help-key-escape-does = Einen Stein zurücklegen oder ein Fenster schließen
help-key-question-does = Die Tasten zeigen oder ausblenden

## The games' pages

name-classic = Tic-Tac-Toe (Drei gewinnt)
name-misere = Tic-Tac-Toe andersrum
name-vanishing = Endloses Tic-Tac-Toe
name-morris = Kleine Mühle (Römische Mühle)
name-ultimate = Ultimatives Tic-Tac-Toe
name-four = Tic-Tac-Toe mit vier in einer Reihe
name-five = Fünf in einer Reihe
name-gomoku = Gomoku (Gobang)
tab-title-page = { $game }: kostenlos online spielen
page-guide = { $game }: Anleitung
page-about-classic = Spiele Tic-Tac-Toe, auch Drei gewinnt genannt, zu zweit oder gegen den Computer. Kostenlos und offline, mit Trainer und sieben weiteren Spielen bis hin zu Gomoku.
page-about-misere = Spiele Misère-Tic-Tac-Toe, bei dem drei in einer Reihe verlieren. Zu zweit oder gegen den Computer, kostenlos und offline.
page-about-vanishing = Spiele endloses Tic-Tac-Toe, bei dem du nur deine letzten drei Zeichen behältst. Zu zweit oder gegen den Computer, kostenlos und offline.
page-about-morris = Spiele Kleine Mühle, das uralte Tic-Tac-Toe mit Steinen zum Ziehen. Zu zweit oder gegen den Computer, kostenlos und offline.
page-about-ultimate = Spiele Ultimate oder Super Tic-Tac-Toe: neun Bretter in einem großen. Zu zweit oder gegen den Computer, kostenlos und offline.
page-about-four = Spiele Tic-Tac-Toe auf 5×5 Feldern, wo vier in einer Reihe gewinnen. Zu zweit oder gegen den Computer, kostenlos und offline.
page-about-five = Spiele Fünf in einer Reihe auf 9×9 Feldern, ein schnelles Gomoku. Zu zweit oder gegen den Computer, kostenlos und offline.
page-about-gomoku = Spiele Gomoku, auch Gobang oder Fünf gewinnt, auf 15×15 Feldern nach freien Regeln. Zu zweit oder gegen den Computer, kostenlos und offline.
page-rules = Die Regeln
page-ideas = In jedem Bild ist X am Zug. Wähle eins, um es gegen den Computer auszuprobieren.
page-diagram = Probiere diese Stellung aus. { $marks } Markiert: { $squares }.
page-more = Mehr zum Spielen
page-fork = Baue eine Zwickmühle
page-fork-text = Jedes markierte Feld gibt X zwei Zweierreihen auf einmal. O kann nur eine blockieren.
page-corner = Auf eine Ecke folgt die Mitte
page-corner-text = Beginnt O in einer Ecke, ist nur die Mitte sicher. Jedes andere Feld verliert.
page-centre = Auf die Mitte folgt eine Ecke
page-centre-text = Beginnt O in der Mitte, hält jede Ecke das Unentschieden. Ein Randfeld verliert.
page-attack = Stoppe zwei Zwickmühlen durch Angriff
page-attack-text = O hätte in jeder freien Ecke eine Zwickmühle. Nimm lieber ein Randfeld: Du hast zwei in einer Reihe, und O muss blockieren.
page-middle = Beginne in der Mitte
page-middle-text = Sie liegt auf den meisten Reihen und wirkt wie das schlechteste Feld. Doch sie ist der einzige Start, der nicht verliert.
page-mirror = Spiele dann gegenüber
page-mirror-text = Antworte auf jeden Zug genau gegenüber, auf der anderen Seite der Mitte. So machst du nie zuerst eine Reihe.
page-last-safe = Nimm das letzte sichere Feld
page-last-safe-text = Nur das markierte Feld ist für O noch sicher. Nimm es, und O muss drei in einer Reihe machen.
page-side = Beginne am Rand
page-side-text = Vergiss die Mitte. Nur ein Randfeld zwischen zwei Ecken gewinnt gegen jede Abwehr.
page-oldest = Zähle nicht auf dein ältestes Zeichen
page-oldest-text = Die linke Spalte sieht nach Sieg aus, aber das gepunktete X würde vorher verschwinden. X muss stattdessen O blockieren.
page-through = Ziele auf das älteste fremde Zeichen
page-through-text = Das markierte Feld bildet eine Reihe, der das Feld des gepunkteten O fehlt. Dieses Zeichen geht als Nächstes, und O kann dort nicht blockieren.
page-first-piece = Beginne in einer Ecke
page-first-piece-text = Der erste Stein darf nicht in die Mitte. Eine Ecke hält das Unentschieden, und ein Randpunkt verliert.
page-hub = Nimm die Mitte
page-hub-text = Sie ist mit allen anderen Punkten verbunden. Beginnt O am Rand, gewinnt nur dieser Zug.
page-squeeze = Lass nur schlechte Züge übrig
page-squeeze-text = Nach diesem Zug kann O nur den Stein in der Mitte ziehen. Er muss weg, und X rückt nach und gewinnt.
page-greed = Schau, wohin du O schickst
page-greed-text = Das markierte Feld gewinnt ein kleines Brett. Aber es schickt O zum Brett unten rechts, und dort gewinnt O die ganze Runde.
page-free = Verschenke keine freie Wahl
page-free-text = Die markierten Felder zeigen auf Bretter, die schon gewonnen sind. O dürfte dann überall setzen und würde sofort gewinnen.
page-send = Schicke O dorthin, wo jeder Zug schlecht ist
page-send-text = Das markierte Feld hält O auf demselben Brett. Nach jeder Antwort dort gewinnt X im nächsten Zug.
page-both-ends = Bilde drei mit zwei offenen Enden
page-both-ends-text = Das markierte Feld macht drei in einer Reihe, mit Platz an beiden Enden. O kann nur eins blockieren.
page-early = Blockiere zwei in einer Reihe früh
page-early-text = O fehlt ein Zug zu drei mit zwei offenen Enden. Blockiere jetzt, auf dem markierten Feld. Jeder andere Zug verliert.
page-diagonal = Antworte auf die Mitte diagonal
page-diagonal-text = Beginnt O in der Mitte, nimm ein Feld, das ihre Ecke berührt. Jede andere Antwort verliert.
page-open-four = Bilde einen offenen Vierer
page-open-four-text = Jedes markierte Feld macht vier in einer Reihe, mit Platz an beiden Enden. O kann nur eins blockieren.
page-open-three = Blockiere einen offenen Dreier sofort
page-open-three-text = O hat drei auf einer Linie, an beiden Enden offen, und ist einen Zug vom offenen Vierer entfernt. Nur ein markiertes Feld verhindert das.
page-four-three = Bilde einen Vierer und einen Dreier
page-four-three-text = Das markierte Feld macht waagerecht vier und senkrecht einen offenen Dreier. O muss den Vierer blockieren, und aus dem Dreier wird ein offener Vierer.
page-two-threes = Bilde zwei Dreier auf einmal
page-two-threes-text = Das markierte Feld macht einen offenen Dreier waagerecht und einen senkrecht. O hat nur für einen Zeit.
page-fours = Bleib mit Vierern am Zug
page-fours-text = Ein Vierer muss sofort blockiert werden, also bleibt O keine Zeit. Jedes markierte Feld macht einen, und danach macht das andere zwei.
page-solution = Wer gewinnt, wenn beide perfekt spielen?
page-solution-classic = Niemand: Es endet unentschieden. Von den 255.168 möglichen Verläufen gewinnt 131.184, wer beginnt, aber jeder davon braucht einen Fehler.
page-solution-misere = Es endet unentschieden, aber nur, wenn der erste Zug in die Mitte geht. Jeder andere Start verliert.
page-solution-vanishing = Wer beginnt, gewinnt spätestens mit dem siebten Zeichen, aber nur mit einem Start am Rand zwischen zwei Ecken.
page-solution-morris = Es endet unentschieden, wenn der erste Stein in eine Ecke kommt. Ein Start am Rand zwischen zwei Ecken verliert.
page-solution-unknown = Wir kennen keinen Beweis für diese Regeln. Das Spiel ist zu groß für unseren Computer, also ist selbst die Stufe { level-expert } schlagbar.
page-solution-four = Es endet unentschieden, wie der Beweis von Jos Uiterwijk aus dem Jahr 2019 bestätigt.
page-solution-gomoku = Wer beginnt, wie Victor Allis 1994 bewies. Das ist sehr schwer, aber für eine ausgeglichene Runde wähle „{ field-opening }: { opening-fair }“ unter „{ action-settings }“.

## The lab

lab-name = { title-lab }
lab-title = { title-lab }: Minimax und maschinelles Lernen mit Tic-Tac-Toe
lab-description = Drei Wege, wie eine Maschine Tic-Tac-Toe spielt: vorausschauen, Regeln folgen oder aus ihren Runden lernen.
lab-back = Spielen
lab-parts = Teile
lab-tree = Schau voraus
lab-rules = Schreib die Regeln
lab-matchboxes = Trainiere Schachteln
lab-board = Brett
lab-holds = { $mark } hat { $squares }.
lab-holds-none = Das Brett ist leer.
lab-other-game = Diese Adresse gehört zu einem anderen Spiel. Der Baum zeigt nur „{ game-classic }“ und „{ game-misere }“.
lab-unknown-rule = Diese Adresse enthält eine Regel, die auf keiner Karte steht: „{ $word }“. Ihre Liste wurde nicht geöffnet.
lab-step = Schritt
lab-run = Alles
lab-pause = Pause
lab-reset = Von vorn
lab-boards = Angesehene Bretter:
lab-wins = { $mark } gewinnt
lab-draw = unentschieden
lab-cannot-lose = { $mark } kann nicht verlieren
lab-step-first = { $mark } ist am Zug, und der Computer probiert jeden Zug und jede Antwort. Drücke „{ lab-step }“ und schau zu.
lab-step-running = Jeder Zug und jede Antwort wird probiert …
lab-step-tries = { $mark } probiert { $square }, und die Runde geht weiter, also schauen wir jetzt, was { $other } tun kann.
lab-step-ends = { $mark } probiert { $square }, und damit endet die Runde: { $result }.
lab-step-mirror = { $mark } probiert { $square }, aber dieses Brett oder sein Spiegelbild kennen wir schon: { $result }.
lab-step-skips-win = { $mark } hat hier einen Sieg gefunden, also sind die anderen Züge egal.
lab-step-skips-draw = { $mark } spielt hier mindestens unentschieden, und das hat { $other } schon anderswo, also ist der Rest egal.
lab-step-picks = { $mark } würde hier den besten Zug wählen, also bekommt das Brett dessen Ergebnis: { $result }.
lab-step-done = Die Antwort ist oben angekommen: { $mark } spielt { $square }, und ohne Fehler endet es so: { $result }.
lab-step-over = Diese Runde ist schon vorbei: { $result }.
lab-tree-name = Der Baum der Bretter
lab-branch-top = Das Startbrett: { $finding }
lab-branch = { $mark } auf { $square }: { $finding }
lab-unseen = noch nicht angesehen
lab-open = wird gerade angesehen
lab-mirrored = schon gesehen, { $result }
lab-skipped = übersprungen
lab-tree-key = Diese Art zu denken heißt Minimax. Tippe auf ein Brett, um es zu öffnen oder zu schließen. Das Zeichen darunter sagt, wer ohne Fehler gewinnt: X, O oder = für unentschieden.
lab-skip = Überspringen, was egal ist
lab-skip-about = Alpha-Beta-Suche. Übersprungene Bretter sind durchgestrichen. X= heißt dann, dass X nicht verlieren kann, und O= dasselbe für O.
lab-mirrors = Spiegelbilder nur einmal zählen
lab-mirrors-about = Ein schon gesehenes Brett, auch gedreht oder gespiegelt, bekommt einen gestrichelten Rahmen und dieselbe Antwort.
lab-start = Beginne woanders
lab-start-about = Setze hier Zeichen, um das oberste Brett des Baums festzulegen.
lab-empty-board = Leeres Brett
lab-late-board = Kurz vor Schluss
lab-rules-about = Kannst du einen Spieler bauen, der nie verliert? Er folgt der ersten Regel seiner Liste, die passt, und passen mehrere Felder, wählt er zufällig. Schalte Karten ein und bring sie in eine Reihenfolge.
lab-cards = Die Regeln, der Reihe nach
lab-move-up = Nach oben: { $rule }
lab-move-down = Nach unten: { $rule }
lab-rule-win = Gewinnen
lab-rule-win-does = Kann ich drei in einer Reihe machen, tue ich es.
lab-rule-block = Blockieren
lab-rule-block-does = Könnte der Gegner drei in einer Reihe machen, nehme ich das Feld.
lab-rule-side = Rand
lab-rule-side-does = Ich nehme ein Randfeld zwischen zwei Ecken.
lab-rule-corner = Ecke
lab-rule-corner-does = Ich nehme eine Ecke.
lab-rule-threat = Zwei in einer Reihe
lab-rule-threat-does = Ich mache zwei in einer Reihe, deren drittes Feld frei ist.
lab-rule-centre = Mitte
lab-rule-centre-does = Ich nehme die Mitte.
lab-rule-take-fork = Zwickmühlenfeld besetzen
lab-rule-take-fork-does = Hätte der Gegner auf einem Feld eine Zwickmühle, nehme ich das Feld.
lab-rule-fork = Zwickmühle
lab-rule-fork-does = Ich schaffe zwei Wege zum Sieg auf einmal.
lab-rule-opposite = Ecke gegenüber
lab-rule-opposite-does = Hat der Gegner eine Ecke, nehme ich die gegenüber.
lab-rule-stop-forks = Jede Zwickmühle stoppen
lab-rule-stop-forks-does = Droht eine Zwickmühle, verhindere ich sie: Ich nehme das Feld oder zwinge den Gegner, woanders zu blockieren.
lab-rule-anywhere = Irgendwo
lab-rule-anywhere-does = Passt keine Regel darüber, nehme ich irgendein Feld.
lab-losses = Wege zu verlieren: { $first } als Erster, { $second } als Zweiter. Bring beide auf 0!
lab-unbeatable = Unschlagbar! Niemand kann deine Regeln je besiegen. Schaffst du es mit weniger Karten?
lab-seat-first = Als Erster, mit X
lab-seat-second = Als Zweiter, mit O
lab-proved = Bewiesen: unschlagbar. Jede mögliche Runde wurde probiert, insgesamt { $games }, und er verlor keine.
lab-beaten = Geschlagen. Jede mögliche Runde wurde probiert, insgesamt { $games }, und er verlor { $lost }. Hier ist eine:
lab-defeat = Eine Runde, die er verliert
lab-turn = { $mark } nimmt { $square }.
lab-turn-by-rule = { $mark } nimmt { $square }, nach „{ $rule }“.
lab-slip = Dieser Zug verliert.
lab-spar = Spiele gegen deine Regeln
lab-you-start = Neue Runde: Ich beginne
lab-it-starts = Neue Runde: Er beginnt
lab-hand-in = Deine Liste steht in der Adresse dieser Seite. Kopiere die Adresse, um die Liste zu behalten oder abzugeben.
lab-matchboxes-about = Dieser Spieler weiß anfangs nichts. Er hat für jedes Brett eine Streichholzschachtel mit Perlen und spielt, indem er eine Perle zieht. Ein Sieg bringt seinen Zügen mehr Perlen, eine Niederlage nimmt welche weg. Donald Michie baute ihn 1961 und nannte ihn MENACE.
lab-play-it = Spiele gegen ihn
lab-drew = Er zog eine Perle für { $square }. Dieses Feld hatte { $own } von { $total } in der Schachtel.
lab-beads-gained =
    { $count ->
        [one] Jeder gezogene Zug bekommt { $count } Perle dazu.
       *[other] Jeder gezogene Zug bekommt { $count } Perlen dazu.
    }
lab-beads-lost =
    { $count ->
        [one] Jeder gezogene Zug verliert { $count } Perle.
       *[other] Jeder gezogene Zug verliert bis zu { $count } Perlen.
    }
lab-beads-kept = Seine Perlen bleiben, wie sie waren.
lab-opened-boxes = Die Schachteln, die er in dieser Runde geöffnet hat
lab-box-beads = Perlen: insgesamt { $total }; { $list }.
lab-train = Trainiere ihn
lab-trainer = Sein Gegner
lab-random = Zufallsspieler
lab-perfect = Perfekter Spieler
lab-games =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
lab-training = Training läuft …
lab-results = Runden: { $games }. Gewonnen: { $wins }. Unentschieden: { $draws }. Verloren: { $losses }.
lab-forget = Alles vergessen
lab-chart = Wie wahrscheinlich er verliert
lab-chance = { $trainer }: jetzt { $now }, anfangs { $then }
lab-chart-about = So wahrscheinlich verliert er die nächste Runde gegen jeden der beiden. Der Wert ist exakt: aus allen Perlen berechnet, nicht aus früheren Runden geschätzt.
lab-percent = { $number } %
lab-point = ,
lab-under = unter { $percent }
lab-rewards = Ändere die Belohnungen
lab-rewards-about = So viele Perlen bekommt jeder seiner Züge nach einer Runde. Was wäre, wenn ein Unentschieden nichts brächte?
lab-after-win = Nach Sieg
lab-after-draw = Nach Remis
lab-after-loss = Nach Niederlage
lab-all-boxes = Schau in die Schachteln
lab-all-boxes-about = Er hat { $boxes } Schachteln. Jede Zahl nennt die Perlen für dieses Feld. Gespiegelte Bretter teilen sich eine Schachtel, gespiegelte Felder ihre Perlen. Eine leere Schachtel wird neu gefüllt.
lab-more-boxes = Mehr Schachteln zeigen
lab-not-stored = Dieser Browser speichert die Schachteln nicht, also vergessen sie alles, wenn du gehst.
lab-unreadable = Die gespeicherten Schachteln waren nicht lesbar, also sind dies neue.
