### Spanish. Written by a language model, and not reviewed by a native speaker. en.ftl explains each message.
### Glossary: round = partida, match = torneo, game = juego, move = jugada, square = casilla, small board = tablero (pequeño),
### mark = marca, piece = ficha, fork = doble amenaza, best play = si nadie falla / si el rival no falla.

## The language itself

language-name = Español
language-tag = es
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
dotted = { $first } · { $second }

## Around the game

title = Tres en raya
tab-title = { $status } · { title }
page-description = Ocho juegos de tres en raya dibujados a mano, contra un amigo o la máquina, con entrenador. Gratis, sin conexión y jugables con teclado o lector de pantalla.
page-preview = Un tablero dibujado a mano, con una partida de X contra O
page-loading = Abriendo tu juego…
page-no-script = Este juego necesita JavaScript. Actívalo y recarga la página.
page-no-wasm = Este juego necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
page-no-download = El juego no se ha cargado. Comprueba tu conexión y recarga la página.
page-slow-download = El juego tarda en descargarse. Puedes esperar o recargar la página.
page-no-start = El juego no ha podido empezar. Recarga la página o prueba con otro navegador.
page-crashed = Algo ha fallado en el juego. Recarga la página para seguir.
page-from-file = Este juego no funciona desde un archivo. Abre su dirección web o pon su carpeta en un servidor web.
page-reload = Recargar
page-byline = Hecho con Rust y Leptos por { $owner }
page-source = Código fuente
page-feedback = Comentarios
link-new-tab = (se abre en otra pestaña)
page-keep-language = Seguir en este idioma

## The status

status-to-move = Le toca a { $mark }
status-your-turn = Te toca — { $mark }
status-thinking = La máquina piensa…
status-friends-turn = Esperando a tu amigo…
status-draw = Hay empate.
status-match-drawn = Empate en el torneo.
status-win =
    { $who ->
        [you] ¡Has ganado!
        [computer] La máquina gana.
        [friend] Gana tu amigo.
       *[name] ¡Gana { $name }!
    }
status-match-win =
    { $who ->
        [you] ¡Has ganado el torneo!
        [computer] La máquina gana el torneo.
        [friend] Tu amigo gana el torneo.
       *[name] ¡{ $name } gana el torneo!
    }

## Buttons

action-new-game = Nueva partida
action-undo = Deshacer
action-redo = Rehacer
action-resume = Jugar desde aquí
action-hint = Pista
action-share = Compartir
action-leave-shared = Volver a mi juego
action-leave-shared-short = Mi juego
action-home = Inicio
action-retry = Corregir mi error
action-try-again = Probar otra vez
action-review = Repasar
action-end-review = Terminar repaso
action-analyse = Analizar
action-back = Atrás
action-forward = Adelante
action-play-on = Seguir
action-follow-line = Seguir la línea
action-copy-moves = Copiar jugadas
action-fair-start = Inicio justo
action-rematch = Revancha
action-other-game = Otros juegos
action-next-puzzle = Otro reto
action-next-puzzle-short = Otro
action-lesson = Enséñame
action-back-to-puzzle = Volver al reto
action-previous-step = Paso anterior
action-previous-step-short = Anterior
action-next-step = Paso siguiente
action-next-step-short = Siguiente
action-restart = Repetir
action-accept = Aceptar
action-decline = Rechazar
action-by-message = Seguir por mensaje
action-join = Unirme
action-claim-x = Soy X
action-claim-o = Soy O
action-invite-someone = Invitar a alguien
action-friends-waiting = Novedades de amigos ({ $count })
action-puzzles = Retos
action-solution = Solución
action-play-easy = Reta al Bebé
action-play-medium = Reta al Gato
action-play-hard = Reta al Búho
action-play-expert = Reta al Robot
action-install = Instalar el juego
action-update = Actualizar

## Other buttons, and dialogs

action-help = Ayuda
action-settings = Ajustes
action-mute = Silenciar
action-announce = Anunciar jugadas
action-reset-everything = Borrar todo
action-reset-match = Reiniciar torneo
action-resign = Rendirse
action-offer-draw = Ofrecer empate
action-offer-draw-short = Empate
action-cancel = Cancelar
action-close = Cerrar
action-previous-mistake = Error anterior
action-previous-mistake-short = Anterior
action-next-mistake = Error siguiente
action-next-mistake-short = Siguiente
action-agree = De acuerdo
action-reset = Borrar
action-show-solution = Verla
action-games = Elige un juego
action-more = Progreso y más
action-read-more = Más
action-opponent = Elige rival
action-puzzle = Reto de hoy
action-challenge = Gran reto de hoy
action-past = Partidas pasadas
action-progress = Progreso
action-export = Guardar una copia
action-export-by-sheet = Enviar una copia
about-export = Un archivo con tus puntos, retos y sitios en directo. Quien lo tenga puede jugar en esos sitios.
action-invite = Amigo a distancia
about-invite = Mándale un enlace
about-play-on = Juegas con { $mark } desde aquí. No puntúa.
friend-here = Amigo a tu lado
about-friend-here = Por turnos en esta pantalla
action-me = Tu nombre y tu cara
action-name = ¿Quién juega con { $mark }?
about-me = En una partida en directo los ven tu amigo y quien tenga el enlace.
head-tuft = Un mechón
head-pigtails = Coletas
head-curls = Rizos
head-cap = Una gorra
head-bun = Un moño
head-spikes = Pelo de punta
about-easy = Aún está aprendiendo
about-medium = Ve las amenazas sencillas
about-hard = Falla pocas veces
about-expert = Juega lo mejor que sabe
character-easy = Bebé
character-medium = Gato
character-hard = Búho
character-expert = Robot
beaten = Estrella ganada
stars = { $count } de 4 estrellas
ask-resign = ¿Te rindes?
ask-resign-mark = { $name } se rinde y { $other } gana la partida.
ask-resign-computer = Te rindes y la máquina gana la partida.
ask-resign-friend = Te rindes y tu amigo gana la partida.
ask-draw = ¿Lo dejamos en empate?
ask-draw-text = Si las dos personas aceptan, la partida acaba en empate.
ask-reset = ¿Borrar todo?
ask-reset-text = Se borrarán todos los puntos y estrellas, el torneo, el tablero, tus partidas pasadas y los resultados de tus retos. Se conservan los ajustes, los nombres y las partidas en directo.
ask-solution = ¿Ver la solución?
ask-solution-text = Entonces este reto ya no mantendrá tu racha. Otro intento o una pista no la ponen en peligro.
share-link = Enlace para enviar
share-moves = Jugadas para copiar
qr-code = Código QR del enlace, para que lo escanee tu amigo
tools-qr = Mostrar un código QR grande

## Settings

field-all = Ajustes del juego
field-game = Juego
field-mode = Modo
field-level = Dificultad
field-starter = Quién empieza
field-person = Juegas con
field-match = Torneo
field-opening = Apertura
field-clock = Tiempo por jugada
field-theme = Tema
field-language = Idioma
field-name = Nombre de { $mark }
field-my-name = Tu nombre
field-head = Tu cara
field-restore = Restaurar desde un archivo
field-opener = Quién abre
game-classic = Clásico
game-misere = Al revés
game-vanishing = Fantasma
game-morris = Tres fichas
game-morris-short = 3 fichas
game-ultimate = Gigante
game-four = Cuatro en raya
game-four-short = 4 en raya
game-five = Cinco en raya
game-five-short = 5 en raya
game-gomoku = Gomoku
mode-two-players = Dos jugadores
mode-computer = Contra la máquina
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
starter-alternate = Por turnos
opening-free = Libre
opening-fair = Justa
live-game-fair = { $game } con inicio justo
setting-off = No
setting-best-of = Al mejor de { $count }
setting-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
theme-system = Del sistema
theme-light = Claro
theme-dark = Oscuro
switch-animations = Animaciones
switch-shortcuts = Atajos de teclado
switch-values = Ver el valor de las jugadas
switch-sound = Sonido
switch-numbers = Numerar las jugadas
switch-rows-from-bottom = Las filas se cuentan desde abajo

## Scores and moves

scores = Puntos
draws = Empates
total = Total
seconds-left = Segundos que quedan
seat = { $name } · { $mark }
seat-you = Tú
seat-computer = Máquina
seat-friend = Amigo
pieces-left = { $count } por colocar
history = Lista de jugadas
moves = Jugadas
start = Inicio
round = Partida { $number }
round-result = Partida { $number }: { $result }
round-result-shared = Partida compartida: { $result }
round-result-alone = Resultado: { $result }
result-won = ganó { $mark }
result-draw = empate
result-not-played = sin jugar
entry = { $number }. { $mark } { $move }
entry-line-open = No bloqueó una línea
entry-made-line = Hizo la línea que pierde
entry-allowed-win = Permitió ganar al rival
entry-lost-sooner = Pierde antes
entry-looks-wrong = Parece un error
entry-slight = Parece costar un poco
entry-lost-win = Dejó escapar la victoria
entry-passed-win = Dejó pasar una victoria
entry-lost-draw = Dejó escapar el empate
entry-try = prueba { $better }

## The board, for screen readers

grid = Tablero de tres en raya, de { $side } por { $side }
grid-ultimate = Tablero de tres en raya { game-ultimate }, de 9 por 9
cell-empty = Fila { $row }, columna { $column }, vacía
cell-marked = Fila { $row }, columna { $column }, { $mark }
cell-sends-to = Manda al rival al tablero { $board }.
cell-sends-anywhere = Manda al rival a cualquier tablero abierto.
cell-fading = Se está borrando: esta marca es la próxima en desaparecer.
cell-aging = La más antigua: esta marca desaparece cuando su dueño vuelva a jugar.
cell-picked = Elegida.
cell-target = Desliza aquí.
cell-hinted = Pista.
cell-better = La jugada mejor.
cell-step = Jugada { $number } de la variante: { $mark }.
cell-number = Puesta en la jugada { $number }.
steps = Numeradas en el tablero: { $moves }.
cell-winning = En una línea completa.
cell-wins-in =
    { $count ->
        [one] Gana en { $count } jugada.
       *[other] Gana en { $count } jugadas.
    }
cell-loses-in =
    { $count ->
        [one] Pierde en { $count } jugada.
       *[other] Pierde en { $count } jugadas.
    }
cell-draws = Empata.
cell-wins = Gana si nadie falla.
cell-loses = Pierde si el rival no falla.
cell-chance = Posibilidades: más o menos { $chance } de 100.
cell-around = Al lado: { $runs }.
around-run = { $number } { $mark } { $side }
around-0 = arriba a la izquierda
around-1 = arriba
around-2 = arriba a la derecha
around-3 = a la izquierda
around-4 = a la derecha
around-5 = abajo a la izquierda
around-6 = abajo
around-7 = abajo a la derecha
zone-in-play = El tablero { $board } está en juego.
zone-waiting = El tablero { $board } no está en juego.
zone-won = El tablero { $board } lo ha ganado { $mark }.
zone-drawn = El tablero { $board } ha quedado en empate.
spoken-move = { $mark }, fila { $row }, columna { $column }.
spoken-slide = { $mark }, de la fila { $from_row }, columna { $from_column }, a la fila { $row }, columna { $column }.
spoken-vanishing = Desaparece la marca de la fila { $row }, columna { $column }.
spoken-next-board = Ahora: el tablero { $board }.
spoken-next-anywhere = Ahora: cualquier tablero abierto.
spoken-new-round = Nueva partida.
spoken-put-back = La ficha vuelve a su sitio.
spoken-at-start = En el inicio.
spoken-at-move = En la jugada { $number }.

## Boards and lines

board-0 = de arriba a la izquierda
board-1 = de arriba en el medio
board-2 = de arriba a la derecha
board-3 = del medio a la izquierda
board-4 = del centro
board-5 = del medio a la derecha
board-6 = de abajo a la izquierda
board-7 = de abajo en el medio
board-8 = de abajo a la derecha
line-top = la fila de arriba
line-middle-row = la fila del medio
line-bottom = la fila de abajo
line-left = la columna izquierda
line-middle-column = la columna del medio
line-right = la columna derecha
line-diagonal = la diagonal
line-any = una línea

## Notices

rule-classic = Gana quien hace tres en raya.
rule-misere = Pierde quien hace tres en raya.
rule-vanishing = Haz tres en raya para ganar, pero al poner tu cuarta marca pierdes la más antigua.
rule-morris = Coloca tres fichas y luego deslízalas para hacer tres en raya.
rule-ultimate = Gana tres tableros en raya. Cada jugada decide el próximo tablero.
rule-four = Gana quien hace cuatro en raya, en 5 por 5.
rule-five = Gana quien hace cinco en raya, en 9 por 9.
rule-gomoku = Gana quien hace cinco en raya, en 15 por 15.
remind-slide = Elige una de tus fichas y deslízala por una línea.
remind-reply = Partida compartida: después de jugar, pulsa «{ action-share }» y mándala de vuelta.
remind-chances = ▲ gana, ▼ pierde, = empata. Un número estima tus posibilidades sobre 100. Un empate vale la mitad.
remind-best-few = Solo las mejores jugadas llevan valor. ▲ gana, ▼ pierde y un número estima tus posibilidades sobre 100.
remind-fair = Inicio justo: las cuatro primeras marcas vienen dadas y nadie lleva ventaja.
remind-values = ▲ gana y ▼ pierde en ese número de jugadas; = empata.
picked = Has elegido { $square }. Ahora elige adónde deslizar la ficha.
aimed = Toca { $square } otra vez para jugar ahí.
replaced-round = Nueva partida. «{ action-undo }» recupera la que dejaste a medias.
replaced-match = Así se acaba tu torneo. «{ action-undo }» lo recupera.
own-new-round = Una nueva partida para ti: { $game }.
way-back-round = «{ action-undo }» recupera tu partida.
way-back-match = «{ action-undo }» recupera tu torneo.
brought-back = Aquí está el juego que dejaste a medias.
new-pair = Han cambiado los nombres: nueva partida.
new-pair-kept = El juego a medias está en «{ action-past }».
marks-swapped = Cambio de marcas. El torneo sigue, y cada cual conserva sus victorias.
caught-up = Este juego había seguido en otro sitio, y ya está al día.
wiped = Se han borrado los puntos, las estrellas, las partidas pasadas y los resultados de los retos.
restored = Restaurado.
restored-nothing = El archivo no tenía nada nuevo.
restored-added = Nuevo: { $parts }.
restored-rounds =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
restored-puzzles =
    { $count ->
        [one] { $count } reto
       *[other] { $count } retos
    }
restored-live = { $count } en directo
restored-settings = ajustes
restored-own-game = Tu juego está al día.
restored-unfinished = Lo pendiente está en «{ action-past }».
line-vanished = Esa línea no cuenta: la marca de { $square } ha desaparecido antes.
free-choice = Tú eliges: ese tablero está cerrado, así que juega en cualquiera que esté abierto.
invited = Haz una jugada, pulsa «{ action-share }» y manda el enlace a tu amigo.
by-message = Esta copia sigue por mensaje, aparte de la partida en directo. Pulsa «{ action-share }» y manda el enlace a tu amigo.
link-opened = Partida compartida.
own-game = Vuelves a tu juego: { $game }.
link-copied = Enlace copiado.
link-not-copied = No se puede usar el portapapeles. Copia el enlace desde su recuadro.

## Refused moves

refused-unreadable = No se entiende qué casilla es.
refused-off-board = Esa casilla no está en el tablero.
refused-round-over = La partida ya ha terminado.
refused-occupied = Esa casilla ya está ocupada.
refused-centre = La primera ficha no puede ir en el centro.
refused-must-place = Aquí hay que colocar una marca, no deslizarla.
refused-must-slide = Ya están todas las fichas: elige una tuya para deslizarla.
refused-no-piece = Quien juega no tiene ninguna ficha ahí.
refused-too-far = Las fichas se deslizan un solo paso por una línea.
refused-closed-board = Ese tablero ya está ganado o lleno.
refused-wrong-board = Por la última jugada, toca jugar en el tablero { $board }.
refused-stuck = Esa ficha no tiene adónde ir.
refused-computers-turn = Espera: le toca a la máquina.
refused-computer-waits = La máquina espera mientras miras jugadas anteriores. Pulsa «{ action-resume }» para que juegue.
refused-friends-turn = Espera: le toca a tu amigo.
refused-friend-gone = Le tocaba mover.
refused-watching = En esta partida solo estás mirando.
refused-not-arrived = El juego aún no ha llegado. Hace falta conexión.
refused-looking-back = Estás mirando jugadas anteriores. «{ action-redo }» te lleva a la última.
refused-reviewing = Esto es un repaso. Con «{ action-analyse }» puedes probar jugadas aquí.
refused-too-many-branches = En un análisis caben 200 variantes. Quita una para hacer sitio.

## Endings

end-line =
    { $who ->
        [you] Has hecho tres en raya.
        [computer] La máquina ha hecho tres en raya.
        [friend] Tu amigo ha hecho tres en raya.
       *[name] { $name } ha hecho tres en raya.
    }
end-row =
    { $who ->
        [you] Has hecho { $number } en raya.
        [computer] La máquina ha hecho { $number } en raya.
        [friend] Tu amigo ha hecho { $number } en raya.
       *[name] { $name } ha hecho { $number } en raya.
    }
end-losing-line =
    { $who ->
        [you] Has hecho tres en raya, así que pierdes.
        [computer] La máquina ha hecho tres en raya, así que pierde.
        [friend] Tu amigo ha hecho tres en raya, así que pierde.
       *[name] { $name } ha hecho tres en raya, así que pierde.
    }
end-two-lines =
    { $who ->
        [you] Has hecho dos líneas a la vez.
        [computer] La máquina ha hecho dos líneas a la vez.
        [friend] Tu amigo ha hecho dos líneas a la vez.
       *[name] { $name } ha hecho dos líneas a la vez.
    }
end-boards =
    { $who ->
        [you] Has ganado tres tableros en raya.
        [computer] La máquina ha ganado tres tableros en raya.
        [friend] Tu amigo ha ganado tres tableros en raya.
       *[name] { $name } ha ganado tres tableros en raya.
    }
end-resigned =
    { $who ->
        [you] Te has rendido.
        [computer] La máquina se ha rendido.
        [friend] Tu amigo se ha rendido.
       *[name] { $name } se ha rendido.
    }
end-timed-out =
    { $who ->
        [you] Te has quedado sin tiempo.
        [computer] La máquina se ha quedado sin tiempo.
        [friend] Tu amigo se ha quedado sin tiempo.
       *[name] { $name } se ha quedado sin tiempo.
    }
end-full = No quedan jugadas y nadie ha hecho línea.
end-boards-full = No quedan jugadas y nadie ha ganado tres tableros en raya.
end-repetition = Empate: la misma posición ha salido tres veces.
end-move-limit = Empate tras 100 jugadas.
end-agreed = Empate de común acuerdo.
end-counted = Esta partida ya se contó.
end-flawless = ¡Ni un fallo!
end-star = { $name } te da una estrella nueva.
end-no-star = Sin estrella esta vez: falló la búsqueda del rival.
end-easier = ¿Un rival más fácil?
end-fair = Ir segundo es difícil.
end-unsent = Pulsa «{ action-share }» para mandar tu jugada.
end-star-for-draw = ¡Nueva estrella! Aquí lo máximo es empatar.
end-unbeatable = Aquí nadie puede ganar a { character-expert }, solo empatar.

## Hints

hint-searching = Buscando una buena jugada…
downloading = Sigue descargándose: { $percent } % hasta ahora…
hint-wins-now = Con { $move } ganas ya.
hint-completes = Con { $move } ganas ya: completas { $line }.
hint-blocks = { $move } bloquea { $line }.
hint-blocks-but-lost = { $move } bloquea una línea, pero la partida está perdida: toda jugada pierde si el rival no falla.
hint-blocks-and-forks = { $move } bloquea una línea y crea una doble amenaza: dos líneas a la vez.
hint-forks = { $move } crea una doble amenaza: dos líneas a la vez, y solo se puede bloquear una.
hint-wins-in =
    { $count ->
        [one] Con { $move } ganas en { $count } jugada, haga lo que haga el rival.
       *[other] Con { $move } ganas en { $count } jugadas, haga lo que haga el rival.
    }
hint-safe = { $move } es una jugada segura: mantiene el empate.
hint-lasts-longest = { $move } es la que más aguanta, aunque toda jugada pierde si el rival no falla.
hint-best-try = Vale la pena probar { $move }, aunque toda jugada pierde si el rival no falla.
hint-loses-now = La partida está perdida: { $move } hace tres en raya, como cualquier otra jugada.
hint-suggestion = Una idea: prueba { $move }.
hint-wins = { $move } gana si nadie falla.
hint-draws = { $move } mantiene el empate.
hint-lost = Toda jugada pierde si el rival no falla. Prueba { $move }.
hint-guess = Prueba { $move }.
hint-takes-board = Así te llevas el tablero { $board }.
hint-saves-board = Así salvas por ahora el tablero { $board }.
hint-gives-board = Eso sí, regalas el tablero { $board }.
hint-gives-board-guess = Regalas el tablero { $board }, pero las demás jugadas no parecen mejores.
hint-forces-capture = Responda lo que responda el rival, podrás llevarte un tablero.
hint-threatens-board = Así te quedas a una marca de ganar el tablero { $board }.
hint-sends-to = Así mandas al rival al tablero { $board }, que aún no puede ganar.
hint-sends-anywhere = El rival podrá elegir tablero, pero aún no puede ganar ninguno.
hint-only-guess = Yo diría que { $move }.
hint-stops-win = Bloquea una línea a la que solo le falta una marca.
hint-makes-two = Crea dos amenazas a la vez.
hint-makes-four = Tendrás { $number } de { $whole }, y habrá que bloquearte.
hint-makes-three = Tendrás { $number } en línea, con sitio en los dos extremos.
hint-stops-three = Bloquea { $number } en línea con sitio en los dos extremos.
hint-stops-two = Ahí podrían hacerte dos amenazas a la vez.
hint-builds = Se alinea con tus marcas y prepara amenazas.
hint-hinders = Estorba las líneas del rival.

## Mistakes

slip-missed-line = { $move } dejó escapar una victoria en { $line }.
slip-missed-boards = { $move } dejó escapar una victoria: tres tableros en raya.
slip-left-line = { $move } dejó { $line } sin bloquear.
slip-left-boards = { $move } permite a { $other } ganar con tres tableros en raya.
slip-made-line = { $move } completó { $line }, y con tres en raya se pierde.
slip-missed-fork = { $move } dejó escapar una doble amenaza: dos líneas a la vez.
slip-allowed-fork = { $move } da a { $other } una doble amenaza en { $reply }: dos líneas a la vez.
slip-allowed-win = { $move } permite a { $other } asegurarse la victoria.
slip-allowed-win-at = { $move } permite a { $other } asegurarse la victoria, empezando por { $reply }.
slip-missed-win = { $move } dejó escapar una victoria segura.
slip-passed-win = { $move } dejó pasar una victoria.
slip-gave-board = { $move } permite a { $other } llevarse el tablero { $board }.
slip-missed-board = { $move } dejó escapar el tablero { $board }.
slip-missed-block = Con { $move } faltó bloquear en el tablero { $board }.
slip-gave-choice = { $move } permite a { $other } jugar en cualquier tablero abierto.
slip-left-three = { $move } no bloqueó las { $number } de { $other }, con los extremos libres.
slip-sent-to = { $move } manda a { $other } al tablero { $board }, y parece ayudar a { $other }.
slip-lost-ground = Parece que { $move } ayuda a { $other }.
better-proved = Era mejor { $better }.
better-but-lost = { $better } también pierde, pero más tarde.
better-safe = { $better } era segura, por ahora.
better-sure-win = Con { $better } la victoria era segura.
better-guess = Parece mejor { $better }.
retry = Prueba otra jugada.
retry-to-last = Prueba otra jugada para aguantar más.
tried-wins = Funciona: es una jugada ganadora.
tried-draws = Funciona: mantiene el empate.
tried-lasts-longer = Así aguantas más, aunque todo pierde si el rival no falla.
tried-looks-good = Parece una buena jugada.
tried-looks-better = Parece mejor, pero no la mejor.
tried-only-draws = Eso solo empata, y se podía ganar.
tried-loses = Esa jugada pierde si el rival no falla.
tried-no-better = No parece mejor.
tried-again = «{ action-undo }» te deja probar otra.
whose-move =
    { $who ->
        [you] { $move } (tu jugada)
        [computer] { $move } (de la máquina)
        [friend] { $move } (de tu amigo)
       *[name] { $move } (de { $name })
    }

## Warnings

link-too-long = Este enlace es demasiado largo: el límite es de 4096 caracteres.
link-unknown-game = Este enlace es de un juego desconocido.
link-unknown-first = No se entiende quién empieza en este enlace: debe ser x u o.
link-unknown-level = No se entiende el nivel de este enlace: debe ser easy, medium, hard o expert.
link-bad-move = Este enlace falla en la jugada { $number }.
link-unknown-ending = Este enlace tiene un final desconocido.
link-impossible-ending = El final de este enlace no encaja con sus jugadas.
link-bad-date = El reto de este enlace necesita una fecha que exista, escrita así: { $date }.
link-unknown-puzzle = Este enlace indica un reto desconocido.
link-unknown-past = Esa partida no está entre las pasadas de este navegador.
link-conflict = Este enlace pide dos cosas distintas a la vez. Pide que te lo manden de nuevo.
link-no-relays = Este enlace es de una partida en directo, y esta copia del juego no está preparada para eso.
cannot-save = El almacenamiento está bloqueado o lleno. Puedes seguir jugando, pero el juego no se guardará.
newer-save = Lo que tienes guardado es de una versión más nueva, así que no se toca y este juego no se guarda.
damaged-save = Tu juego guardado estaba dañado. Lo que se ha perdido: { $parts }.
lost-round = la partida
lost-scores = los puntos
lost-settings = los ajustes
lost-nothing = nada
cannot-keep = El almacenamiento está bloqueado o lleno: tus puntos y resultados corren peligro.
damaged-records = Algunas partidas o resultados guardados están dañados y no se pueden leer.
damaged-puzzles = Tus retos guardados estaban dañados. Se conserva todo lo que se ha podido leer.
hint-failed = Ha fallado la búsqueda de una pista, así que la casilla señalada es solo una suposición rápida.
rating-failed = Ha fallado la búsqueda de la máquina, así que no puede valorar las jugadas de esta partida.
search-failed = Ha fallado la búsqueda de la máquina, así que ha elegido una jugada rápida.
puzzle-failed = El reto no se ha cargado bien, así que vuelves a tu juego. Inténtalo otra vez.
language-failed = Ese idioma no se ha cargado. La primera vez hace falta conexión.
unread-ledger = No se pueden leer los puntos restaurados de una copia. Actualiza el juego o restaura otra vez el archivo.
backup-too-large = Ese archivo pasa de 100 MB, demasiado para una copia. No ha cambiado nada.
backup-foreign = Ese archivo no es una copia de este juego. No ha cambiado nada.
backup-damaged = Esa copia está cortada o dañada. No ha cambiado nada.
backup-newer = Esa copia es de una versión más nueva del juego: actualiza primero. No ha cambiado nada.
backup-no-room = El almacenamiento está bloqueado o lleno y la copia no se restauró entera. Haz sitio y repite.
backup-unread = Ahora no se pueden leer tus puntos, así que no se hizo la copia. Recarga la página y repite.

## Live games

live-connecting = Abriendo la partida en directo…
live-your-friend = Tu amigo
live-unreachable = Ahora no hay conexión. Se sigue intentando.
live-open = Te han invitado a jugar con O.
live-open-named = { $name } te invita a jugar con O.
live-open-move = Únete o haz tu jugada sin más.
live-seated = Ya estás dentro. Juegas con O.
live-alone = Ya estás dentro, pero aún no ha llegado nada de tu amigo. Pídele que abra la partida.
live-migrating = Esta partida empezó en una versión anterior. Seguirá cuando tu amigo también actualice.
live-watching = Estás viendo a { $name } y { $other }.
live-beaten = Otra persona entró antes.
live-displaced = Tu sitio ha pasado a otro navegador.
live-claim-declined = No te han dado el sitio.
live-claim-lapsed = El sitio ha sido para otra persona.
live-watching-claim = ¿Eres tú, desde otro navegador?
live-claiming = Has pedido recuperar tu sitio. { $name } tiene que aceptar y aún no ha contestado.
live-claiming-early = Has pedido ser X aquí. Tu amigo podrá aceptar cuando se una.
live-seat-regained = El sitio vuelve a ser tuyo.
live-claim = Alguien pide el sitio de tu amigo desde otro navegador.
live-claim-named = «{ $name }» pide el sitio de tu amigo desde otro navegador.
live-claim-check = Acepta solo si sabes que es él.
live-claim-accepted = Has dicho que sí al nuevo navegador.
live-claim-refused = Has dicho que no, así que el sitio no cambia.
live-awaiting = Manda el enlace a tu amigo o deja que lo escanee. Puedes jugar antes de que entre.
live-joined = { $name } ya está aquí.
live-offline = No hay conexión con tu amigo. Tus jugadas esperarán hasta que la haya, o puedes seguir por mensaje.
live-refused = Ningún servidor acepta tus jugadas y uno ha dado un error. Esperarán mientras se sigue intentando.
live-blocked = Un servidor ha bloqueado esta partida y ningún otro acepta tus jugadas.
live-wants-work = Un servidor pide una prueba de trabajo que el juego no puede dar, y ningún otro acepta tus jugadas.
live-wants-sign-in = Un servidor pide iniciar sesión, algo que el juego no tiene, y ningún otro acepta tus jugadas.
live-invalid = Un servidor ha rechazado tus jugadas por no válidas. Comprueba la fecha y la hora de este aparato.
live-rate-limited = El servidor pide ir más despacio. Lo que has jugado se enviará en cuanto lo permita.
live-asked-undo = { $name } pide deshacer su última jugada.
live-reply-would-go = Tu respuesta también se desharía.
live-asked-draw = { $name } te ofrece un empate.
live-asked-rematch = { $name } pide la revancha.
live-asked-game = { $name } propone { $game } para la próxima partida.
live-asked-switch = { $name } prefiere jugar a { $game }.
live-asking-undo = Has pedido deshacer tu última jugada. Tu amigo aún no ha contestado.
live-asking-draw = Has ofrecido un empate. Tu amigo aún no ha contestado.
live-asking-rematch = Has pedido la revancha. Tu amigo aún no ha contestado.
live-asking-game = Has propuesto { $game } para la próxima partida. Tu amigo aún no ha contestado.
live-asking-switch = Has propuesto { $game }. Tu amigo aún no ha respondido.
live-declined-undo = { $name } ha dicho que no, así que tu jugada se queda.
live-declined-draw = { $name } ha dicho que no al empate.
live-declined-rematch = { $name } ha dicho que no a la revancha.
live-declined-game = { $name } ha dicho que no a { $game }.
live-you-declined = Has dicho que no.
live-accepted-undo = { $name } ha aceptado, así que tu jugada se ha deshecho.
live-you-accepted-undo = Has aceptado, así que la jugada de tu amigo se ha deshecho.
live-accepted-first = { $name } ya había aceptado el empate, así que tu última jugada no cuenta.
live-accepted-game = De acuerdo: la próxima partida es { $game }.
live-switched = Ahora el juego es { $game }.
live-rematch-begun = Los dos habéis aceptado jugar otra vez.
live-lapsed-undo = La petición de deshacer ya no vale.
live-lapsed-draw = La oferta de empate ya no vale.
live-lapsed-rematch = La petición de revancha ya no vale.
live-next-game = La revancha sería de { $game }.
live-friend-left = Tu amigo se quedó sin conexión y siguió por mensaje. Pídele ese enlace o sigue aquí.
live-abandoned = Tu amigo ha quitado esta partida.
live-own-setting = Ese ajuste es para tu propia partida. La partida en directo sigue.
live-kept = La partida en directo queda guardada con tus otros juegos.
live-waiting = Un amigo te espera. Toca el bocadillo de arriba.
live-ended = Ha terminado una partida con un amigo. Toca el bocadillo de arriba.
live-no-module = El juego en directo no se ha cargado. Comprueba tu conexión y recarga la página.
live-bad-invitation = Esta invitación está dañada o incompleta. Pide que te la manden de nuevo.
live-expired = Esta invitación ha caducado. Pídele otra a tu amigo.
live-own-expired = Nadie aceptó esta invitación en 30 días y ha caducado.
live-too-many-games = Tienes 50 partidas en directo. Quita primero una de tu lista de juegos.
live-too-many-questions = Esta partida lleva demasiadas peticiones. Aún puedes terminarla o rendirte.
live-too-many-claims = Los sitios de esta partida han cambiado demasiadas veces. Invita a tu amigo a otra.
live-lost-key = La copia de la partida en este navegador se ha dañado. Tienes que volver a pedir tu sitio.
live-unreadable = No se ha podido leer un mensaje de tu amigo, así que no cuenta.
live-illegal = El juego de tu amigo ha mandado una jugada que no vale, así que no cuenta.
live-rewritten = El juego de tu amigo cambió jugadas anteriores, o las jugaste en otro aparato. Aquí siguen igual.
live-newer = Tu amigo tiene una versión más nueva del juego. Actualiza la tuya para seguir.
live-overruled = También has jugado esta partida en otro dispositivo, y esa jugada es la que vale.
live-cannot-save = El almacenamiento está bloqueado o lleno: no cierres esta página o podrías perder la partida en directo.

## Puzzles

puzzle-fetching = Buscando el reto…
puzzle-again = Ya lo has resuelto, y puedes volver a jugarlo.
puzzle-set =
    { $count ->
        [one] Gana en { $count } jugada.
       *[other] Gana en { $count } jugadas.
    }
puzzle-on-track =
    { $count ->
        [one] ¡Bien! Ahora gana en { $count } jugada.
       *[other] ¡Bien! Ahora gana en { $count } jugadas.
    }
puzzle-refuted =
    { $count ->
        [one] Así no se gana en { $count } jugada. Prueba otra vez.
       *[other] Así no se gana en { $count } jugadas. Prueba otra vez.
    }
puzzle-too-slow =
    { $count ->
        [one] Has ganado, pero se puede hacer en { $count } jugada. Prueba otra vez.
       *[other] Has ganado, pero se puede hacer en { $count } jugadas. Prueba otra vez.
    }
puzzle-first-try = ¡Resuelto a la primera!
puzzle-solved = ¡Resuelto!
puzzle-tomorrow = Mañana llega uno nuevo.
puzzle-another = ¿Vamos con otro?
puzzle-copied = Eso es. Viste antes la solución, así que no cuenta.
puzzle-showing = Mira: esta es la solución.
puzzle-shown = Esa era la solución. Pruébala tú, aunque ya no cuenta.
idea-win-now = Busca una jugada que gane ya.
idea-block = O está a punto de hacer línea. Córtale el paso primero.
idea-fork = Busca una doble amenaza: una jugada que amenace dos líneas.
idea-threat = Amenaza una línea y piensa qué puede hacer O.
idea-force = Empieza con una amenaza que O tenga que bloquear ya.
idea-quiet = La jugada es tranquila: aún no amenaza nada, pero prepara.
idea-squeeze = Cuenta las casillas seguras para O y haz que se le acaben antes.
idea-take-board = Gana un tablero pequeño y fíjate adónde manda eso a O.
idea-hold = Aún no ganes un tablero.
idea-send = Piensa adónde mandas a O y adónde tendrá que mandarte.
idea-row = La jugada está en la fila { $number }, la marcada.

## Lessons

lesson-classic-1 = Gana quien hace tres en raya, así que juega en el centro: por ahí pasan más líneas.
lesson-classic-2 = Juega abajo a la izquierda para tener dos en raya. Así O tendrá que bloquearte.
lesson-classic-3 = Juega arriba a la izquierda para bloquear la fila de O y tener dos formas de ganar.
lesson-classic-4 = Tu rival solo bloqueó una línea. Juega en la fila del medio, a la izquierda, y haz tres en raya.
lesson-classic-done = Tener dos formas de ganar a la vez se llama doble amenaza. Búscala cuando juegues.
lesson-misere-1 = Aquí pierde quien hace tres en raya, y lo único seguro es empezar en el centro.
lesson-misere-2 = Para seguir a salvo, juega en el lado opuesto a O: abajo a la derecha.
lesson-misere-3 = Juega otra vez en el lado opuesto a O, que así no haces línea: abajo en el medio.
lesson-misere-4 = Abajo a la izquierda harías tres en raya y perderías. Juega en la fila del medio, a la derecha.
lesson-misere-done = Como no quedaba ninguna casilla segura, tu rival ha tenido que hacer tres en raya.
lesson-vanishing-1 = Gana quien hace tres en raya, así que empieza una línea arriba en el medio.
lesson-vanishing-2 = Juega en el centro para tener dos en raya. Así O tendrá que bloquearte.
lesson-vanishing-3 = Pon tu tercera marca en la fila del medio, a la izquierda. No puedes tener más de tres.
lesson-vanishing-4 = Juega abajo a la izquierda y desaparecerá tu marca más antigua, la de arriba en el medio.
lesson-vanishing-5 = La marca más antigua de O también ha desaparecido. Juega arriba a la izquierda y haz tres en raya.
lesson-vanishing-done = Mira siempre qué marca va a desaparecer, porque no sirve para hacer línea.
lesson-morris-1 = La primera ficha no puede ir en el centro, así que pon la tuya arriba a la izquierda.
lesson-morris-2 = Pon tu segunda ficha en el punto del centro, porque está unido a todos los demás.
lesson-morris-3 = Solo tienes tres fichas: pon la última abajo a la izquierda.
lesson-morris-4 = Ahora las fichas se deslizan un paso: elige la tuya de arriba a la izquierda y luego el punto de arriba en el medio.
lesson-morris-5 = Desliza tu ficha de arriba en el medio al punto de arriba a la derecha y haz tres en raya.
lesson-morris-done = Coloca tres fichas y luego deslízalas hasta ponerlas en raya.
lesson-ultimate-1 = En el tablero del centro, juega arriba a la derecha. Así mandas a O al tablero de arriba a la derecha.
lesson-ultimate-2 = Como O ha jugado en una casilla del centro, te toca el tablero del centro. Allí, juega arriba a la izquierda.
lesson-ultimate-3 = Con tres en raya ganas un tablero pequeño. En el tablero del centro, juega arriba en el medio.
lesson-ultimate-4 = Te toca un tablero ya ganado, así que tú eliges. En el de abajo a la izquierda, juega en la fila del medio, a la derecha.
lesson-ultimate-5 = Más tarde… En el tablero de arriba a la derecha, juega abajo a la izquierda para ganar tres tableros en raya.
lesson-ultimate-done = Antes de cada jugada, piensa a qué tablero mandas a O.
lesson-rows-start = Gana quien hace { $number } en raya, así que empieza en el centro, en { $square }, donde hay más sitio.
lesson-rows-two = Juega en { $square } para tener dos en raya, con sitio en los dos extremos.
lesson-rows-block = Más tarde, O tiene tres en raya con los dos extremos libres. Bloquéalo en { $square } antes de que sea tarde.
lesson-rows-double = Juega en { $square } para crear dos amenazas: cuatro en la fila, que O debe bloquear, y tres en la columna.
lesson-rows-open = Juega en { $square } para tener { $number } en raya con los dos extremos libres. O solo podrá tapar uno.
lesson-rows-finish = O ha tapado un extremo, así que termina tu línea por el otro, en { $square }.
lesson-rows-done = Una amenaza se puede bloquear, así que busca una jugada que cree dos a la vez.

## Lesson and puzzle titles

lesson-title = Cómo se juega: { $game }
lesson-step = Paso { $step } de { $steps }
lesson-place = Juega en la casilla marcada
lesson-slide = Desliza la ficha marcada
live-question-undo = ¿Deshacer una jugada?
live-question-rematch = ¿Otra partida?
live-question-game = ¿Otro juego?
live-question-fair = ¿Un inicio justo?
live-question-claim = ¿Es tu amigo?
live-gone = Tu amigo se ha ido
review-by = { $mark } en { $move }
review-allows = { $move }: { $mark } gana en { $count }
review-allows-now = { $move }: { $mark } gana ya
review-misses = { $move } no ve el triunfo en { $count }
analysis-thinking = Pensando…
analysis-wins-in = { $mark } gana en { $count }
analysis-draw = Empate si nadie falla
analysis-even = Parece igualado
analysis-ahead = { $mark } parece ir mejor
puzzle-daily = Reto diario
puzzle-challenge = Gran reto diario
puzzle-practice = Reto de práctica
puzzle-grade = Nivel { $number } de 7
past-title = Una partida pasada
puzzle-streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
review-key = La jugada clave
review-mistake = Error { $number } de { $count }
review-move = Jugada { $number }
review-lost = Perdida de entrada
review-given = Inicio justo
review-clean = Sin errores
review-place = Jugada { $number } de { $whole }
review-working = Repasando las jugadas…
review-unrated = No se han podido valorar las jugadas. Elige una para volver a intentarlo.
review-lost-text = { $move } gana si no falla, se defienda como se defienda el rival.
review-given-text = { $move } venía dada. Nadie la eligió.
review-clean-proved = Ninguna jugada empeoró el resultado de nadie.
review-clean-guess = La máquina no ha encontrado ningún error claro.
review-start = El tablero antes de la primera jugada.
review-played =
    { $who ->
        [you] Jugaste { $move }.
        [computer] La máquina jugó { $move }.
        [friend] Tu amigo jugó { $move }.
       *[name] { $name } jugó { $move }.
    }

analysis-title = Análisis
analysis-both-sides = Tú mueves por los dos.
analysis-drawn = Tú mueves por los dos. Los números muestran una variante desde { $move }.
analysis-spoken = { $verdict }. Primera opción: { $move }.
tools-lines = Las mejores variantes de la máquina
tools-legend = Para quien mueve: ▲ gana y ▼ pierde en esas jugadas o menos, e = empata.
tools-legend-guess = Un número solo estima sus posibilidades sobre 100.
tools-branches = Variantes
tools-drop = Quitar la variante { $moves }
tools-paste = Pega jugadas o un enlace
tools-rows-note = Para jugadas pegadas y copiadas. El tablero siempre cuenta desde arriba.
analysis-failed = Ha fallado la búsqueda de la máquina. Lo intentará otra vez en la siguiente jugada.
moves-copied = Jugadas copiadas.
moves-not-copied = No se puede usar el portapapeles. Copia las jugadas desde su recuadro.
tools-bad-move = La jugada { $number }, «{ $move }», no vale.
tools-no-squares = Ese texto no tiene casillas. Escríbelas así: b2 a1 c3.
tools-not-a-round = Ese enlace no lleva jugadas. Ábrelo como enlace.
tools-too-long = Ese texto es demasiado largo: el límite es de 20 000 caracteres.

## Lists of games

puzzle-waiting = ¿Ves cómo ganar?
challenge-waiting = Más difícil, en un tablero grande
puzzle-done = Resuelto. Mañana habrá otro
puzzle-count = Resueltos: { $number }
calendar-best = Mejor racha: { $number }
calendar-no-streak = Resuelve el reto de hoy para empezar una racha.
calendar-in-a-row =
    { $count ->
        [one] Día seguido
       *[other] Días seguidos
    }
calendar-by-game = O practica un solo juego
calendar-which-grade = Nivel
calendar-shelf = { $number } de { $whole }
month-before = Mes anterior
month-after = Mes siguiente
calendar-results = Reto: { $puzzle }. Gran reto: { $challenge }.
calendar-opens = Qué abre un día
calendar-opens-puzzle = Un día abre su reto
calendar-opens-challenge = Un día abre su gran reto
result-perfect = Perfecto
result-tries = Resuelto al intento { $number }
result-hinted = Resuelto al intento { $number }, con pista
result-copied = Solución vista
result-unsolved = Sin resolver
result-on-time = Resuelto en su día
result-off-day = Resuelto otro día
progress-stars = { $number } de { $count } estrellas
progress-none = Gana a uno de estos cuatro y tendrás tu primera estrella. Cada juego tiene una por cada uno.
progress-legend = Bajo cada estrella: tus victorias, empates y derrotas.
progress-pairs = Partidas entre dos: { $number }
inbox = Partidas con amigos
inbox-with-name = { $game } con { $name }
inbox-with-friend = { $game } con un amigo
inbox-invitation = Invitación a { $game }
inbox-your-turn = Te toca
inbox-asked = Espera tu respuesta
inbox-their-turn = Esperando a tu amigo
inbox-over = Terminada. Podéis jugar otra
inbox-invited = Aún no ha entrado nadie
inbox-expired = Caducada
inbox-abandoned = Tu amigo la ha quitado
inbox-claiming = Has pedido recuperar tu sitio
inbox-no-seat = No tienes sitio en ella
inbox-forget = Quitar: { $game }
inbox-forgotten = Quitada
inbox-restore = Toca para recuperarla
ago-now = ahora mismo
ago-minutes =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
ago-hours =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
ago-days =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
live-unsent = Aún sin enviar
rounds-none = Termina una partida contra la máquina o entre dos en este dispositivo y aquí podrás volver a verla.
rounds-unfinished = Sin terminar
rounds-finished = Terminadas
rounds-more = Ver más
rounds-damaged = Partidas guardadas que están dañadas y no se pueden mostrar: { $count }.
rounds-left-at = Tras la jugada { $number }
rounds-draw = Empate
rounds-won = Ganaste
rounds-lost = Perdiste
past-pair = { $name } y { $other }

## Sharing a puzzle

boast =
    { $count ->
        [one] Un reto de { title }: gana en { $count } jugada.
       *[other] Un reto de { title }: gana en { $count } jugadas.
    }
boast-game = El juego es { $game }.
boast-first-try = Lo he resuelto a la primera.
boast-tries =
    { $count ->
        [one] Lo he resuelto en { $count } intento.
       *[other] Lo he resuelto en { $count } intentos.
    }
boast-hinted = Usé una pista.
boast-unsolved = Aún no lo he resuelto.
boast-copied = Miré la solución.

## The graph

graph = Quién iba mejor, jugada a jugada
graph-point = Jugada { $number }: más o menos { $x } para X y { $o } para O, sobre 100
graph-unrated = Jugada { $number }: aún sin valorar
graph-start = La partida empieza más o menos igualada.
graph-start-ahead = Al principio, parece que { $mark } lleva ventaja.
graph-even = Desde la jugada { $number }, la partida parece igualada.
graph-ahead = Desde la jugada { $number }, parece que { $mark } lleva ventaja.
graph-won = Desde la jugada { $number }, { $mark } tiene la victoria segura.

## The console

log-round = Nueva partida de { $game }: empieza { $mark }
log-move = Jugada { $entry }
log-result = Resultado: { $result }

## Help

title-help = Cómo se juega
title-keys = Teclas
title-code = Escanea para abrir
title-lab = Cómo piensa la máquina
help-classic = Se marca una casilla por turnos. Gana quien hace tres en raya: en fila, en columna o en diagonal.
help-misere = Se marca una casilla por turnos, pero si pones tres de tus marcas en raya, pierdes.
help-vanishing = Solo puedes tener tres marcas. Al poner la cuarta, tu marca más antigua, la de puntitos, desaparece antes de que cuente ninguna línea. Hay empate si una posición sale por tercera vez, o tras 100 jugadas.
help-morris = Cada cual coloca tres fichas; la primera de la partida no puede ir en el centro. Luego, toca o arrastra una ficha para moverla un paso por una línea. Gana quien hace tres en raya. Hay empate si una posición sale por tercera vez, o tras 100 jugadas.
help-ultimate = Hay nueve tableros pequeños. La casilla que eliges manda a tu rival al tablero que está en ese mismo lugar; si ya está ganado o lleno, tu rival elige. Mantén pulsada una casilla para ver adónde manda. Gana tres tableros en raya. Un tablero empatado no cuenta para nadie.
help-four = Marcad una casilla por turnos. Gana quien hace cuatro o más en raya: en fila, en columna o en diagonal. Si se llena el tablero, es empate.
help-five = Marcad una casilla por turnos. Gana quien hace cinco o más en raya: en fila, en columna o en diagonal. Si se llena el tablero, es empate. Si las casillas son pequeñas, el primer toque apunta y el segundo juega.
help-win = Cómo ganar
help-controls = Los controles
help-new-game = { $term } vacía el tablero. Si tenías una partida o un torneo a medias, puedes recuperarlos con «{ action-undo }» hasta tu próxima jugada, o hasta que cuente otra partida. Después, lo encontrarás en «{ action-past }».
help-scores = { $term }: se guardan por separado para cada juego y cada rival, así que al cambiar verás otros números. Si vuelves, ahí siguen.
help-stars-term = Estrellas
help-stars = { $term }: consigues una por cada nivel al que ganas en un juego. Donde no se puede ganar a { level-expert }, su estrella se consigue empatando.
help-moves = { $term } muestra toda la partida. Elige cualquier jugada para verla y seguir desde ahí. Una partida solo puntúa la primera vez que termina.
help-hint = { $term } te enseña una buena jugada y te dice por qué lo es. Al acabar una partida, «{ action-review }» va a la jugada clave y de error en error, y «{ action-retry }» te deja volver a intentarlo.
help-analyse = { $term } abre un tablero donde mueves por los dos, guardas cada variante y ves las mejores de la máquina. Allí puedes pegar jugadas.
help-opening = { $term }, en «{ action-settings }», puede ser «{ opening-fair }» donde ganan cinco en línea. Cada partida empieza entonces con cuatro marcas que la dejan igualada.
help-share = { $term } crea un enlace a la posición. Para jugar por mensaje, cada cual manda un enlace después de su jugada.
help-invite = { $term } crea un enlace para una partida en directo. Cualquiera puede cerrar la página y volver luego. Donde no hay juego en directo, se juega por mensaje.
help-pick = { $term } se abre con el nombre del juego, arriba, o en una pantalla ancha con «{ action-more }». Ahí también están una lección de cada juego, tus partidas en directo y las pasadas.
help-settings = { $term } tiene el idioma, los torneos, el tiempo por jugada, los nombres, el tema, el sonido, las jugadas en voz alta y el valor de las jugadas: ▲ gana y ▼ pierde en ese número de jugadas tuyas, y = empata. En los tableros grandes, el número es un cálculo aproximado que hace la máquina de tus posibilidades, sobre 100.
help-levels = Los niveles
help-easy = { $term } juega al azar, pero si puede ganar en una jugada, lo hace.
help-medium = { $term } además te impide ganar en una jugada, si puede. En { game-classic } le ganas con una doble amenaza.
help-hard = { $term } hace la jugada perfecta la mayoría de las veces.
help-expert = { $term } juega a la perfección y tiende trampas.
help-levels-ultimate = En { game-ultimate }, unos niveles piensan más jugadas por adelantado que otros, y ninguno es perfecto.
help-levels-rows = Donde ganan cuatro o cinco en raya, el primer nivel no ve casi ninguna amenaza, el segundo para casi todas y los otros dos hacen planes.
help-stored = Qué se guarda
help-storage = Tus ajustes, nombres, puntos, partidas y resultados de los retos se guardan en el almacenamiento de este navegador, y los archivos del juego en su caché, para que funcione sin conexión. «{ action-reset-everything }», en «{ action-settings }», borra tus datos menos los ajustes, los nombres y las partidas en directo.
help-sent = Solo las partidas en directo envían algo: tus jugadas, tu nombre y tu cara, cifrados, a través de servidores de otras personas. Ellas pueden ver tu dirección de internet, pero no pueden leer la partida.
help-link = Quien tenga el enlace de una partida en directo puede verla. Mientras tengas partidas en directo, el sitio busca novedades siempre que está abierto.
help-safari = Safari borra lo que guarda un sitio si usas Safari una semana sin visitarlo. En un iPhone o iPad, el juego de la pantalla de inicio se libra, pero empieza vacío. Pulsa antes «{ action-export }» en «{ action-settings }» y luego, en esa app, elige «{ field-restore }».
help-limits = Límites y lo que puede llegar
help-limits-text = Los puntos solo pasan de un navegador a otro con una copia. En los tableros grandes, el entrenador hace suposiciones hasta que puede demostrar un resultado. Las traducciones las ha escrito un modelo de lenguaje, y aún no las ha revisado ningún hablante nativo. Puede que lleguen correcciones y más idiomas.
help-history = Un poco de historia
help-history-text = Se juega al tres en raya desde hace miles de años; los romanos tenían una versión con tres fichas por persona. En 1952 se convirtió en uno de los primeros videojuegos, con el nombre de OXO, en Cambridge.
help-wikipedia = El tres en raya en Wikipedia
help-wikipedia-address = https://es.wikipedia.org/wiki/Tres_en_l%C3%ADnea
help-key-arrows = Flechas
help-key-arrows-does = Moverse por el tablero
help-key-ends = Inicio, Fin
help-key-ends-does = Ir a la primera o a la última casilla
help-key-latest-does = Ir a la última jugada, desde el tablero
help-key-enter = Intro, Espacio
help-key-enter-does = Jugar en la casilla
help-key-digits-does = Jugar en esa casilla, si estás en un tablero de 3×3
help-key-escape = Esc
help-key-escape-does = Soltar una ficha o cerrar una ventana
help-key-question-does = Mostrar u ocultar las teclas

## The games' pages

name-classic = Tres en raya (gato, ta-te-ti)
name-misere = Tres en raya al revés
name-vanishing = Tres en raya infinito
name-morris = Tres en raya con tres fichas
name-ultimate = Tres en raya gigante (Ultimate)
name-four = Cuatro en raya con X y O
name-five = Cinco en raya
name-gomoku = Gomoku
tab-title-page = { $game }: juega gratis en línea
page-guide = { $game }: cómo se juega
page-about-classic = Juega al tres en raya, gato o ta-te-ti con un amigo o contra la máquina. Gratis y sin conexión, con entrenador y siete juegos más, del Ultimate al Gomoku.
page-about-misere = Juega al tres en raya al revés, o misère, donde hacer tres en raya pierde. Con un amigo o contra la máquina, gratis y sin conexión.
page-about-vanishing = Juega al tres en raya infinito, o fantasma, donde solo conservas tus tres últimas marcas. Con un amigo o contra la máquina, gratis y sin conexión.
page-about-morris = Juega al antiguo tres en raya con tres fichas que se mueven. Con un amigo o contra la máquina, gratis y sin conexión.
page-about-ultimate = Juega al tres en raya gigante, o Ultimate: nueve tableros dentro de uno grande. Con un amigo o contra la máquina, gratis y sin conexión.
page-about-four = Juega al tres en raya de 5×5, donde gana quien hace cuatro en raya. Con un amigo o contra la máquina, gratis y sin conexión.
page-about-five = Juega al cinco en raya en un tablero de 9×9, un Gomoku rápido. Con un amigo o contra la máquina, gratis y sin conexión.
page-about-gomoku = Juega al Gomoku, o cinco en raya, en un tablero de 15×15 con reglas libres. Con un amigo o contra la máquina, gratis y sin conexión.
page-rules = Las reglas
page-ideas = En cada dibujo le toca a X. Elige uno para probarlo contra la máquina.
page-diagram = Prueba esta posición. { $marks } Sombreado: { $squares }.
page-more = Más para jugar
page-fork = Haz una doble amenaza
page-fork-text = Con cualquiera de las casillas sombreadas, X tiene dos líneas de dos a la vez. O solo puede bloquear una.
page-corner = A una esquina, responde con el centro
page-corner-text = Si O empieza en una esquina, solo el centro es seguro. Cualquier otra casilla pierde.
page-centre = Al centro, responde con una esquina
page-centre-text = Si O empieza en el centro, cualquier esquina asegura el empate. El medio de un lado pierde.
page-attack = Ataca para frenar dos dobles amenazas
page-attack-text = O haría una doble amenaza en cualquier esquina libre. Juega en un lado: haces dos en raya y O tiene que bloquear.
page-middle = Empieza en el centro
page-middle-text = Está en más líneas que ninguna, así que parece la peor casilla. Pero es el único comienzo que no pierde.
page-mirror = Luego juega enfrente
page-mirror-text = Responde a cada jugada en la casilla opuesta, al otro lado del centro. Nunca serás el primero en hacer una línea.
page-last-safe = Quítale su última casilla segura
page-last-safe-text = Solo la casilla sombreada sigue siendo segura para O. Tómala, y O tendrá que hacer tres en raya.
page-side = Empieza en un lado
page-side-text = Olvida el centro. Solo el medio de un lado gana contra cualquier defensa.
page-oldest = No cuentes con tu marca más antigua
page-oldest-text = La columna izquierda parece ganar, pero la X de puntitos desaparecería antes. X tiene que bloquear a O.
page-through = Apunta a su marca más antigua
page-through-text = La casilla sombreada forma una línea que necesita la casilla de la O de puntitos. Esa marca se va ahora, y O no puede jugar ahí para bloquear.
page-first-piece = Empieza en una esquina
page-first-piece-text = La primera ficha no puede ir en el centro. Una esquina asegura el empate, y un lado pierde.
page-hub = Toma el centro
page-hub-text = Está unido a todos los demás puntos. Si O empieza en un lado, es la única jugada que gana.
page-squeeze = Déjale solo malas jugadas
page-squeeze-text = Tras este movimiento, O solo puede mover su ficha del centro. Tiene que salir, y X entra y gana.
page-greed = Mira adónde lo envías
page-greed-text = La casilla sombreada gana un tablero pequeño. Pero envía a O al tablero de abajo a la derecha, donde O gana toda la partida.
page-free = No le dejes elegir
page-free-text = Las casillas sombreadas llevan a tableros ya ganados. O podría jugar donde quisiera, y ganaría al instante.
page-send = Envíalo adonde todo es malo
page-send-text = La casilla sombreada deja a O en el mismo tablero. Allí, cualquier respuesta deja que X gane en la siguiente jugada.
page-both-ends = Haz tres con los dos extremos libres
page-both-ends-text = La casilla sombreada hace tres en raya con sitio a cada lado. O solo puede bloquear uno.
page-early = Bloquea pronto dos en raya
page-early-text = A O le falta una jugada para tener tres con los dos extremos libres. Bloquea ya, en la casilla sombreada. Todo lo demás pierde.
page-diagonal = Al centro, responde en diagonal
page-diagonal-text = Si O empieza en el centro, toma una casilla que toque su esquina. Cualquier otra respuesta pierde.
page-open-four = Haz un cuatro abierto
page-open-four-text = Cualquiera de las casillas sombreadas hace cuatro en raya con sitio en los dos extremos. O solo puede bloquear uno.
page-open-three = Bloquea enseguida un tres abierto
page-open-three-text = O tiene tres en una línea con los dos extremos libres, y le falta una jugada para un cuatro abierto. Solo una casilla sombreada lo impide.
page-four-three = Haz un cuatro y un tres
page-four-three-text = La casilla sombreada hace cuatro en horizontal y un tres abierto en vertical. O debe bloquear el cuatro, y el tres se vuelve un cuatro abierto.
page-two-threes = Haz dos treses a la vez
page-two-threes-text = La casilla sombreada hace un tres abierto en horizontal y otro en vertical. O solo tiene tiempo de parar uno.
page-fours = Lleva la iniciativa con cuatros
page-fours-text = Un cuatro hay que bloquearlo enseguida, así que O no tiene tiempo. Cualquiera de las casillas sombreadas hace uno, y después la otra hace dos.
page-solution = ¿Quién gana si nadie falla?
page-solution-classic = Nadie: hay empate. De las 255 168 partidas posibles, quien empieza gana 131 184, pero en todas ellas hace falta un error.
page-solution-misere = Hay empate, pero solo si la primera jugada es en el centro. Quien empieza en otra casilla pierde.
page-solution-vanishing = Gana quien empieza, con su séptima marca como muy tarde, pero solo si empieza en el medio de un lado.
page-solution-morris = Hay empate si la primera ficha va en una esquina. Quien empieza en el medio de un lado pierde.
page-solution-unknown = No conocemos ninguna demostración para estas reglas. El juego es demasiado grande para nuestra máquina, así que hasta el nivel { level-expert } puede perder.
page-solution-four = Hay empate, como confirma la demostración de Jos Uiterwijk de 2019.
page-solution-gomoku = Quien empieza, como demostró Victor Allis en 1994. Es muy difícil lograrlo, pero para una partida igualada elige «{ field-opening }: { opening-fair }» en «{ action-settings }».

## The lab

lab-name = { title-lab }
lab-title = { title-lab }: minimax y aprendizaje automático con el tres en raya
lab-description = Tres formas de hacer que una máquina juegue al tres en raya: anticiparse, seguir reglas o aprender de sus partidas.
lab-back = Jugar
lab-parts = Partes
lab-tree = Anticípate
lab-rules = Escribe las reglas
lab-matchboxes = Enseña a las cajas
lab-board = Tablero
lab-holds = { $mark } tiene { $squares }.
lab-holds-none = El tablero está vacío.
lab-other-game = Esa dirección es de otro juego. El árbol solo muestra «{ game-classic }» y «{ game-misere }».
lab-unknown-rule = Esa dirección tiene una regla que no está en las tarjetas: «{ $word }». Su lista no se ha abierto.
lab-step = Paso
lab-run = Todo
lab-pause = Pausa
lab-reset = Reiniciar
lab-boards = Tableros mirados:
lab-wins = gana { $mark }
lab-draw = empate
lab-cannot-lose = { $mark } no puede perder
lab-step-first = Le toca a { $mark }, y la máquina probará cada jugada y cada respuesta. Pulsa «{ lab-step }» para verlo.
lab-step-running = Probando cada jugada y cada respuesta…
lab-step-tries = { $mark } prueba { $square } y la partida sigue, así que ahora miramos qué puede hacer { $other }.
lab-step-ends = { $mark } prueba { $square } y con eso acaba la partida: { $result }.
lab-step-mirror = { $mark } prueba { $square }, pero ya vimos este tablero, o su reflejo, y sabemos la respuesta: { $result }.
lab-step-skips-win = { $mark } ha encontrado aquí una victoria, así que sus otras jugadas no importan.
lab-step-skips-draw = { $mark } logra aquí al menos un empate, y { $other } ya empata por otro camino, así que las demás jugadas no importan.
lab-step-picks = { $mark } elegiría aquí su mejor jugada, así que este tablero recibe su resultado: { $result }.
lab-step-done = La respuesta ha llegado arriba: { $mark } juega { $square } y, si nadie falla, el resultado es este: { $result }.
lab-step-over = Esta partida ya ha terminado: { $result }.
lab-tree-name = El árbol de tableros
lab-branch-top = El tablero inicial: { $finding }
lab-branch = { $mark } en { $square }: { $finding }
lab-unseen = aún sin mirar
lab-open = se está mirando
lab-mirrored = ya visto, { $result }
lab-skipped = saltado
lab-tree-key = Esta forma de pensar se llama minimax. Toca un tablero para abrirlo o cerrarlo. El signo de debajo dice quién gana si nadie falla: X, O o = si hay empate.
lab-skip = Saltar lo que no importa
lab-skip-about = Poda alfa-beta. Los tableros saltados se tachan. X= significa entonces que X no puede perder, y O= lo mismo para O.
lab-mirrors = Contar los reflejos una vez
lab-mirrors-about = Un tablero ya visto, aunque esté girado o reflejado, lleva un marco a rayas y la misma respuesta.
lab-start = Empieza en otro sitio
lab-start-about = Juega aquí para fijar el tablero de lo alto del árbol.
lab-empty-board = Tablero vacío
lab-late-board = Casi al final
lab-rules-about = ¿Puedes crear un jugador que no pierda nunca? Sigue la primera regla de su lista que se pueda usar y, si valen varias casillas, elige una al azar. Activa tarjetas y ponlas en orden.
lab-cards = Las reglas, en orden
lab-move-up = Subir: { $rule }
lab-move-down = Bajar: { $rule }
lab-rule-win = Ganar
lab-rule-win-does = Si puedo hacer tres en raya, lo hago.
lab-rule-block = Bloquear
lab-rule-block-does = Si mi rival puede hacer tres en raya, tomo esa casilla.
lab-rule-side = Lado
lab-rule-side-does = Tomo el medio de un lado.
lab-rule-corner = Esquina
lab-rule-corner-does = Tomo una esquina.
lab-rule-threat = Dos en raya
lab-rule-threat-does = Hago dos en una línea cuya tercera casilla está libre.
lab-rule-centre = Centro
lab-rule-centre-does = Tomo el centro.
lab-rule-take-fork = Ocupar su doble amenaza
lab-rule-take-fork-does = Si mi rival puede hacer una doble amenaza en una casilla, la tomo yo.
lab-rule-fork = Doble amenaza
lab-rule-fork-does = Creo dos formas de ganar a la vez.
lab-rule-opposite = Esquina opuesta
lab-rule-opposite-does = Si mi rival tiene una esquina, tomo la de enfrente.
lab-rule-stop-forks = Frenar toda doble amenaza
lab-rule-stop-forks-does = Si mi rival puede hacer una doble amenaza, juego para que no pueda: tomo la casilla o le obligo a bloquear en otra.
lab-rule-anywhere = Donde sea
lab-rule-anywhere-does = Si no sirve ninguna regla de arriba, tomo cualquier casilla.
lab-losses = Formas de perder: { $first } si empieza, { $second } si va segundo. ¡Déjalas en 0!
lab-unbeatable = ¡Invencible! Nadie podrá ganar jamás a tus reglas. ¿Lo logras con menos tarjetas?
lab-seat-first = Empezando, con X
lab-seat-second = Yendo segundo, con O
lab-proved = Demostrado: es invencible. Se probaron todas las partidas posibles, { $games } en total, y no perdió ninguna.
lab-beaten = Vencido. Se probaron todas las partidas posibles, { $games } en total, y perdió { $lost }. Aquí tienes una:
lab-defeat = Una partida que pierde
lab-turn = { $mark } toma { $square }.
lab-turn-by-rule = { $mark } toma { $square }, por «{ $rule }».
lab-slip = Esta es la jugada que pierde.
lab-spar = Juega contra tus reglas
lab-you-start = Otra partida: empiezo yo
lab-it-starts = Otra partida: empieza él
lab-hand-in = Tu lista está en la dirección de esta página. Cópiala para guardar la lista o para entregarla.
lab-matchboxes-about = Este jugador empieza sin saber nada. Tiene una caja de cerillas con cuentas para cada tablero, y juega sacando una cuenta. Ganar añade cuentas a las jugadas que hizo, y perder se las quita. Donald Michie lo construyó en 1961 y lo llamó MENACE.
lab-play-it = Juega contra él
lab-drew = Sacó una cuenta de { $square }, que tenía { $own } de las { $total } de esa caja.
lab-beads-gained =
    { $count ->
        [one] Cada jugada que sacó gana { $count } cuenta.
       *[other] Cada jugada que sacó gana { $count } cuentas.
    }
lab-beads-lost =
    { $count ->
        [one] Cada jugada que sacó pierde { $count } cuenta.
       *[other] Cada jugada que sacó pierde hasta { $count } cuentas.
    }
lab-beads-kept = Sus cuentas quedan como estaban.
lab-opened-boxes = Las cajas que abrió en esta partida
lab-box-beads = Cuentas: { $total } en total; { $list }.
lab-train = Entrénalo
lab-trainer = Su rival
lab-random = Jugador al azar
lab-perfect = Jugador perfecto
lab-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
lab-training = Entrenando…
lab-results = Partidas: { $games }. Ganadas: { $wins }. Empatadas: { $draws }. Perdidas: { $losses }.
lab-forget = Olvidarlo todo
lab-chart = Su probabilidad de perder
lab-chance = { $trainer }: { $now } ahora, { $then } al principio
lab-chart-about = Es su probabilidad de perder la próxima partida contra cada jugador. Es exacta: se calcula con todas las cuentas, no se estima con partidas pasadas.
lab-percent = { $number } %
lab-point = ,
lab-under = menos del { $percent }
lab-rewards = Cambia los premios
lab-rewards-about = Cuántas cuentas gana cada una de sus jugadas tras una partida. ¿Y si un empate no valiera nada?
lab-after-win = Si gana
lab-after-draw = Si empata
lab-after-loss = Si pierde
lab-all-boxes = Mira dentro de las cajas
lab-all-boxes-about = Tiene { $boxes } cajas. Cada número son las cuentas de esa casilla. Los tableros reflejados comparten caja, y las casillas reflejadas comparten cuentas. Una caja que se vacía se vuelve a llenar.
lab-more-boxes = Ver más cajas
lab-not-stored = Este navegador no guarda las cajas, así que lo olvidarán todo cuando te vayas.
lab-unreadable = No se pudieron leer las cajas guardadas, así que estas son nuevas.
