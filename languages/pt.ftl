### Brazilian Portuguese. Written by a language model, and not reviewed by a native speaker. en.ftl explains each message.
### Glossary: round = partida, match = torneio, game = jogo, move = jogada, square = casa, small board = tabuleiro (pequeno),
### mark = marca, piece = peça, fork = ameaça dupla, best play = se ninguém errar / se o rival não errar.

## The language itself

language-name = Português
language-tag = pt-BR
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
dotted = { $first } · { $second }

## Around the game

title = Jogo da Velha
tab-title = { $status } · { title }
page-description = Oito jogos da velha desenhados à mão, contra um amigo ou o computador, com treinador. Grátis, funciona sem internet e dá para jogar com teclado ou leitor de tela.
page-preview = Um tabuleiro desenhado à mão, com uma partida de X contra O
page-loading = Abrindo seu jogo…
page-no-script = Este jogo precisa de JavaScript. Ative-o e recarregue a página.
page-no-wasm = Este jogo precisa de WebAssembly, que não existe ou está desligado neste navegador.
page-no-download = O jogo não carregou. Confira sua conexão e recarregue a página.
page-slow-download = O jogo está demorando para baixar. Você pode esperar ou recarregar a página.
page-no-start = O jogo não conseguiu começar. Recarregue a página ou tente outro navegador.
page-crashed = Algo deu errado no jogo. Recarregue a página para continuar.
page-from-file = Este jogo não funciona a partir de um arquivo. Abra o endereço dele na web ou ponha a pasta dele em um servidor web.
page-reload = Recarregar
page-byline = Feito com Rust e Leptos por { $owner }
page-source = Código-fonte
page-feedback = Comentários
link-new-tab = (abre em outra aba)
page-keep-language = Manter este idioma

## The status

status-to-move = Vez de { $mark }
status-your-turn = Sua vez — { $mark }
status-thinking = Computador pensando…
status-friends-turn = Esperando seu amigo…
status-draw = Deu empate.
status-match-drawn = O torneio deu empate.
status-win =
    { $who ->
        [you] Você ganhou!
        [computer] O computador ganhou.
        [friend] Seu amigo ganhou.
       *[name] { $name } ganhou!
    }
status-match-win =
    { $who ->
        [you] Você ganhou o torneio!
        [computer] Computador leva o torneio.
        [friend] Seu amigo leva o torneio.
       *[name] { $name } ganhou o torneio!
    }

## Buttons

action-new-game = Nova partida
action-undo = Desfazer
action-redo = Refazer
action-resume = Jogar daqui
action-hint = Dica
action-share = Enviar
action-leave-shared = Voltar ao meu jogo
action-leave-shared-short = Meu jogo
action-home = Início
action-retry = Corrigir meu erro
action-try-again = Tentar de novo
action-review = Rever
action-end-review = Sair da revisão
action-analyse = Analisar
action-back = Voltar
action-forward = Avançar
action-play-on = Continuar
action-follow-line = Seguir a linha
action-copy-moves = Copiar jogadas
action-fair-start = Início justo
action-rematch = Revanche
action-other-game = Outros jogos
action-next-puzzle = Outro desafio
action-next-puzzle-short = Outro
action-lesson = Me ensine
action-back-to-puzzle = Voltar ao desafio
action-previous-step = Passo anterior
action-previous-step-short = Anterior
action-next-step = Próximo passo
action-next-step-short = Próximo
action-restart = Recomeçar
action-accept = Aceitar
action-decline = Recusar
action-by-message = Jogar por mensagem
action-join = Entrar
action-claim-x = Sou X
action-claim-o = Sou O
action-invite-someone = Convidar alguém
action-friends-waiting = Novidades de amigos ({ $count })
action-puzzles = Desafios
action-solution = Solução
action-play-easy = Enfrente o Bebê
action-play-medium = Enfrente o Gato
action-play-hard = Enfrente a Coruja
action-play-expert = Enfrente o Robô
action-install = Instalar o jogo
action-update = Atualizar

## Other buttons, and dialogs

action-help = Ajuda
action-settings = Ajustes
action-mute = Silenciar
action-announce = Anunciar jogadas
action-reset-everything = Apagar tudo
action-reset-match = Recomeçar torneio
action-resign = Desistir
action-offer-draw = Propor empate
action-offer-draw-short = Empate
action-cancel = Cancelar
action-close = Fechar
action-previous-mistake = Erro anterior
action-previous-mistake-short = Anterior
action-next-mistake = Próximo erro
action-next-mistake-short = Próximo
action-agree = Concordar
action-reset = Apagar
action-show-solution = Mostrar
action-games = Escolha um jogo
action-more = Progresso e mais
action-read-more = Mais
action-opponent = Escolha um rival
action-puzzle = Desafio de hoje
action-challenge = Superdesafio de hoje
action-past = Últimas partidas
action-progress = Progresso
action-export = Salvar uma cópia
action-export-by-sheet = Enviar uma cópia
about-export = Um arquivo com seus pontos, desafios e lugares ao vivo. Quem o tiver pode jogar nesses lugares.
action-invite = Amigo a distância
about-invite = Mande um link
about-play-on = Você joga com { $mark } a partir daqui. Não vale ponto.
friend-here = Amigo ao seu lado
about-friend-here = Um de cada vez neste aparelho
action-me = Seu nome e rosto
action-name = Quem joga com { $mark }?
about-me = Numa partida ao vivo, seu amigo e quem tiver o link veem isso.
head-tuft = Um topete
head-pigtails = Maria-chiquinha
head-curls = Cachos
head-cap = Um boné
head-bun = Um coque
head-spikes = Cabelo espetado
about-easy = Ainda está aprendendo
about-medium = Percebe ameaças simples
about-hard = Quase não erra
about-expert = Joga o melhor que sabe
character-easy = Bebê
character-medium = Gato
character-hard = Coruja
character-expert = Robô
beaten = Estrela ganha
stars = { $count } de 4 estrelas
ask-resign = Quer desistir?
ask-resign-mark = { $name } desiste, e { $other } ganha a partida.
ask-resign-computer = Você desiste, e o computador ganha a partida.
ask-resign-friend = Você desiste, e seu amigo ganha a partida.
ask-draw = Combinar um empate?
ask-draw-text = Se vocês concordarem, a partida termina empatada.
ask-reset = Apagar tudo?
ask-reset-text = Isso apaga todos os pontos e estrelas, o torneio, o tabuleiro, suas últimas partidas e os resultados dos seus desafios. Os ajustes, os nomes e as partidas ao vivo ficam.
ask-solution = Ver a solução?
ask-solution-text = Aí este desafio não vale mais para a sua sequência. Outra tentativa ou uma dica não a põem em risco.
share-link = Link para enviar
share-moves = Jogadas para copiar
qr-code = Código QR do link, para seu amigo escanear
tools-qr = Mostrar um QR code grande

## Settings

field-all = Ajustes do jogo
field-game = Jogo
field-mode = Modo
field-level = Dificuldade
field-starter = Quem começa
field-person = Você joga com
field-match = Torneio
field-opening = Abertura
field-clock = Tempo por jogada
field-theme = Tema
field-language = Idioma
field-name = Nome de { $mark }
field-my-name = Seu nome
field-head = Seu rosto
field-restore = Restaurar de um arquivo
field-opener = Quem abre
game-classic = Clássico
game-misere = Invertido
game-vanishing = Fantasma
game-morris = Três peças
game-morris-short = 3 peças
game-ultimate = Gigante
game-four = Quatro em linha
game-four-short = 4 em linha
game-five = Cinco em linha
game-five-short = 5 em linha
game-gomoku = Gomoku
mode-two-players = Dois jogadores
mode-computer = Contra o computador
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Mestre
starter-alternate = Revezar
opening-free = Livre
opening-fair = Justa
live-game-fair = { $game } com início justo
setting-off = Desligado
setting-best-of = Melhor de { $count }
setting-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
theme-system = Do sistema
theme-light = Claro
theme-dark = Escuro
switch-animations = Animações
switch-shortcuts = Atalhos de teclado
switch-values = Mostrar o valor das jogadas
switch-sound = Som
switch-numbers = Numerar as jogadas
switch-rows-from-bottom = As linhas contam de baixo para cima

## Scores and moves

scores = Pontos
draws = Empates
total = Total
seconds-left = Segundos que faltam
seat = { $name } · { $mark }
seat-you = Você
seat-computer = Computador
seat-friend = Amigo
pieces-left = { $count } para colocar
history = Lista de jogadas
moves = Jogadas
start = Início
round = Partida { $number }
round-result = Partida { $number }: { $result }
round-result-shared = Partida compartilhada: { $result }
round-result-alone = Resultado: { $result }
result-won = { $mark } ganhou
result-draw = empate
result-not-played = não jogada
entry = { $number }. { $mark } { $move }
entry-line-open = Deixou uma linha aberta
entry-made-line = Fez a linha que perde
entry-allowed-win = Deixou o rival ganhar
entry-lost-sooner = Perde mais cedo
entry-looks-wrong = Parece um erro
entry-slight = Parece custar um pouco
entry-lost-win = Deixou a vitória escapar
entry-passed-win = Deixou passar a vitória
entry-lost-draw = Deixou o empate escapar
entry-try = tente { $better }

## The board, for screen readers

grid = Tabuleiro de jogo da velha, { $side } por { $side }
grid-ultimate = Tabuleiro de jogo da velha { game-ultimate }, 9 por 9
cell-empty = Linha { $row }, coluna { $column }, vazia
cell-marked = Linha { $row }, coluna { $column }, { $mark }
cell-sends-to = Manda o rival para o tabuleiro { $board }.
cell-sends-anywhere = Manda o rival para qualquer tabuleiro aberto.
cell-fading = Sumindo: esta marca é a próxima a sair.
cell-aging = A mais antiga: esta marca some quando o dono dela jogar de novo.
cell-picked = Escolhida.
cell-target = Deslize para cá.
cell-hinted = Dica.
cell-better = A jogada melhor.
cell-step = Jogada { $number } da variante: { $mark }.
cell-number = Posta na jogada { $number }.
steps = Numeradas no tabuleiro: { $moves }.
cell-winning = Em uma linha completa.
cell-wins-in =
    { $count ->
        [one] Ganha em { $count } jogada.
       *[other] Ganha em { $count } jogadas.
    }
cell-loses-in =
    { $count ->
        [one] Perde em { $count } jogada.
       *[other] Perde em { $count } jogadas.
    }
cell-draws = Empata.
cell-wins = Ganha se ninguém errar.
cell-loses = Perde se o rival não errar.
cell-chance = Chances: cerca de { $chance } em 100.
cell-around = Ao lado: { $runs }.
around-run = { $number } { $mark } { $side }
around-0 = acima à esquerda
around-1 = acima
around-2 = acima à direita
around-3 = à esquerda
around-4 = à direita
around-5 = abaixo à esquerda
around-6 = abaixo
around-7 = abaixo à direita
zone-in-play = O tabuleiro { $board } está em jogo.
zone-waiting = O tabuleiro { $board } não está em jogo.
zone-won = { $mark } ganhou o tabuleiro { $board }.
zone-drawn = O tabuleiro { $board } deu empate.
spoken-move = { $mark }, linha { $row }, coluna { $column }.
spoken-slide = { $mark }, da linha { $from_row }, coluna { $from_column }, para a linha { $row }, coluna { $column }.
spoken-vanishing = A marca da linha { $row }, coluna { $column }, some.
spoken-next-board = Agora: o tabuleiro { $board }.
spoken-next-anywhere = Agora: qualquer tabuleiro aberto.
spoken-new-round = Nova partida.
spoken-put-back = A peça voltou para o lugar.
spoken-at-start = No início.
spoken-at-move = Na jogada { $number }.

## Boards and lines

board-0 = de cima à esquerda
board-1 = de cima no meio
board-2 = de cima à direita
board-3 = do meio à esquerda
board-4 = do centro
board-5 = do meio à direita
board-6 = de baixo à esquerda
board-7 = de baixo no meio
board-8 = de baixo à direita
line-top = a linha de cima
line-middle-row = a linha do meio
line-bottom = a linha de baixo
line-left = a coluna da esquerda
line-middle-column = a coluna do meio
line-right = a coluna da direita
line-diagonal = a diagonal
line-any = uma linha

## Notices

rule-classic = Quem faz três em linha ganha.
rule-misere = Quem faz três em linha perde.
rule-vanishing = Faça três em linha para ganhar, mas sua quarta marca apaga a sua mais antiga.
rule-morris = Coloque três peças e depois deslize-as para fazer três em linha.
rule-ultimate = Ganhe três tabuleiros em linha. Cada jogada decide o próximo tabuleiro.
rule-four = Quatro em linha ganha, em 5 por 5.
rule-five = Cinco em linha ganha, em 9 por 9.
rule-gomoku = Cinco em linha ganha, em 15 por 15.
remind-slide = Escolha uma peça sua e deslize por uma linha.
remind-reply = Partida compartilhada: depois de jogar, aperte “{ action-share }” e mande o link de volta.
remind-chances = ▲ ganha, ▼ perde, = empata. Um número é um palpite das suas chances, de 0 a 100. Empate vale metade.
remind-best-few = Só as melhores jogadas têm valor. ▲ ganha, ▼ perde, e um número é um palpite das suas chances, de 0 a 100.
remind-fair = Início justo: as quatro primeiras marcas já vêm prontas, e ninguém sai na frente.
remind-values = ▲ ganha e ▼ perde nesse número de jogadas; = empata.
picked = Você escolheu { $square }. Agora escolha para onde a peça vai.
aimed = Toque em { $square } de novo para jogar ali.
replaced-round = Nova partida. “{ action-undo }” traz de volta a que você não terminou.
replaced-match = Isso encerrou seu torneio. Use “{ action-undo }” para voltar a ele.
own-new-round = Uma nova partida só sua: { $game }.
way-back-round = “{ action-undo }” recupera sua partida.
way-back-match = “{ action-undo }” recupera seu torneio.
brought-back = O jogo que você não terminou está de volta.
new-pair = Os nomes mudaram: nova partida.
new-pair-kept = O jogo inacabado está em “{ action-past }”.
marks-swapped = Vocês trocaram de marca. O torneio continua, e cada um mantém suas vitórias.
caught-up = Este jogo tinha continuado em outro lugar, e já está em dia.
wiped = Os pontos, as estrelas, as últimas partidas e os resultados dos desafios foram apagados.
restored = Restaurado.
restored-nothing = O arquivo não tinha nada de novo.
restored-added = Novo: { $parts }.
restored-rounds =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
restored-puzzles =
    { $count ->
        [one] { $count } desafio
       *[other] { $count } desafios
    }
restored-live = { $count } ao vivo
restored-settings = ajustes
restored-own-game = Seu jogo está em dia.
restored-unfinished = O inacabado está em “{ action-past }”.
line-vanished = Essa linha não vale: a marca em { $square } sumiu antes.
free-choice = Você escolhe: aquele tabuleiro está fechado, então jogue em qualquer um que esteja aberto.
invited = Faça uma jogada, aperte “{ action-share }” e mande o link para seu amigo.
by-message = Esta cópia segue por mensagem, separada da partida ao vivo. Aperte “{ action-share }” e mande o link ao seu amigo.
link-opened = Partida compartilhada.
own-game = De volta ao seu jogo: { $game }.
link-copied = Link copiado.
link-not-copied = Não deu para usar a área de transferência. Copie o link da caixa de texto.

## Refused moves

refused-unreadable = Não dá para entender qual é a casa.
refused-off-board = Essa casa não está no tabuleiro.
refused-round-over = A partida já acabou.
refused-occupied = Essa casa já está ocupada.
refused-centre = A primeira peça não pode ir no centro.
refused-must-place = Aqui é preciso colocar uma marca, não deslizar.
refused-must-slide = Todas as peças já foram colocadas: escolha uma sua para deslizar.
refused-no-piece = Quem está jogando não tem peça ali.
refused-too-far = A peça desliza só um passo por uma linha.
refused-closed-board = Esse tabuleiro já foi ganho ou está cheio.
refused-wrong-board = A última jogada mandou jogar no tabuleiro { $board }.
refused-stuck = Essa peça não tem para onde ir.
refused-computers-turn = Espere: é a vez do computador.
refused-computer-waits = O computador espera enquanto você vê jogadas anteriores. Aperte “{ action-resume }” para ele jogar.
refused-friends-turn = Espere: é a vez do seu amigo.
refused-friend-gone = Era a vez dele.
refused-watching = Nesta partida você só está assistindo.
refused-not-arrived = O jogo ainda não chegou. É preciso ter conexão.
refused-looking-back = Você está vendo jogadas anteriores. “{ action-redo }” leva até a última.
refused-reviewing = Isto é uma revisão. Em “{ action-analyse }” você pode testar jogadas aqui.
refused-too-many-branches = Cabem 200 variantes em uma análise. Remova uma para abrir espaço.

## Endings

end-line =
    { $who ->
        [you] Você fez três em linha.
        [computer] O computador fez três em linha.
        [friend] Seu amigo fez três em linha.
       *[name] { $name } fez três em linha.
    }
end-row =
    { $who ->
        [you] Você fez { $number } em linha.
        [computer] O computador fez { $number } em linha.
        [friend] Seu amigo fez { $number } em linha.
       *[name] { $name } fez { $number } em linha.
    }
end-losing-line =
    { $who ->
        [you] Você fez três em linha e por isso perdeu.
        [computer] O computador fez três em linha e por isso perdeu.
        [friend] Seu amigo fez três em linha e por isso perdeu.
       *[name] { $name } fez três em linha e por isso perdeu.
    }
end-two-lines =
    { $who ->
        [you] Você fez duas linhas de uma vez.
        [computer] O computador fez duas linhas de uma vez.
        [friend] Seu amigo fez duas linhas de uma vez.
       *[name] { $name } fez duas linhas de uma vez.
    }
end-boards =
    { $who ->
        [you] Você ganhou três tabuleiros em linha.
        [computer] O computador ganhou três tabuleiros em linha.
        [friend] Seu amigo ganhou três tabuleiros em linha.
       *[name] { $name } ganhou três tabuleiros em linha.
    }
end-resigned =
    { $who ->
        [you] Você desistiu.
        [computer] O computador desistiu.
        [friend] Seu amigo desistiu.
       *[name] { $name } desistiu.
    }
end-timed-out =
    { $who ->
        [you] Seu tempo acabou.
        [computer] O tempo do computador acabou.
        [friend] O tempo do seu amigo acabou.
       *[name] O tempo de { $name } acabou.
    }
end-full = Deu velha: sem mais jogadas, e ninguém fez linha.
end-boards-full = As jogadas acabaram sem ninguém ter três tabuleiros em linha.
end-repetition = Empate: a mesma posição apareceu três vezes.
end-move-limit = Empate após 100 jogadas.
end-agreed = Vocês combinaram um empate.
end-counted = Esta partida já foi contada.
end-flawless = Nenhum erro!
end-star = { $name } te dá uma nova estrela.
end-no-star = Sem estrela desta vez: a busca do computador falhou.
end-easier = Que tal um rival mais fácil?
end-fair = Jogar depois é difícil.
end-unsent = Aperte “{ action-share }” para mandar sua jogada.
end-star-for-draw = Nova estrela! Aqui, empatar é o melhor possível.
end-unbeatable = Aqui não dá para vencer o { character-expert }, só empatar.

## Hints

hint-searching = Procurando uma boa jogada…
downloading = Ainda baixando: { $percent }% até agora…
hint-wins-now = Com { $move } você ganha agora.
hint-completes = Com { $move } você ganha agora: completa { $line }.
hint-blocks = { $move } bloqueia { $line }.
hint-blocks-but-lost = { $move } bloqueia uma linha, mas a partida está perdida: toda jogada perde se o rival não errar.
hint-blocks-and-forks = { $move } bloqueia uma linha e cria uma ameaça dupla: duas linhas de uma vez.
hint-forks = { $move } cria uma ameaça dupla: duas linhas de uma vez, e só dá para bloquear uma.
hint-wins-in =
    { $count ->
        [one] Com { $move } você ganha em { $count } jogada, não importa o que o rival faça.
       *[other] Com { $move } você ganha em { $count } jogadas, não importa o que o rival faça.
    }
hint-safe = { $move } é uma jogada segura: mantém o empate.
hint-lasts-longest = { $move } é a que resiste mais tempo, mas toda jogada perde se o rival não errar.
hint-best-try = Vale a pena tentar { $move }, mas toda jogada perde se o rival não errar.
hint-loses-now = A partida está perdida: { $move } faz três em linha, como qualquer outra jogada.
hint-suggestion = Sugestão: tente { $move }.
hint-wins = { $move } ganha se ninguém errar.
hint-draws = { $move } mantém o empate.
hint-lost = Toda jogada perde se o rival não errar. Tente { $move }.
hint-guess = Tente { $move }.
hint-takes-board = Isso conquista o tabuleiro { $board }.
hint-saves-board = Isso salva, por enquanto, o tabuleiro { $board }.
hint-gives-board = Só que isso entrega o tabuleiro { $board }.
hint-gives-board-guess = Isso entrega o tabuleiro { $board }, mas as outras jogadas não parecem melhores.
hint-forces-capture = Qualquer resposta do rival deixa você conquistar um tabuleiro.
hint-threatens-board = Assim falta só uma marca para ganhar o tabuleiro { $board }.
hint-sends-to = Isso manda o rival ao tabuleiro { $board }, que ele ainda não pode ganhar.
hint-sends-anywhere = O rival poderá escolher o tabuleiro, mas ainda não pode ganhar nenhum.
hint-only-guess = Meu palpite é { $move }.
hint-stops-win = Isso bloqueia uma linha que está a uma marca de ganhar.
hint-makes-two = Isso cria duas ameaças de uma vez.
hint-makes-four = Você fica com { $number } de { $whole }, e terão que bloquear.
hint-makes-three = Você fica com { $number } na linha, com as duas pontas livres.
hint-stops-three = Isso bloqueia { $number } na linha com as duas pontas livres.
hint-stops-two = Ali poderiam fazer duas ameaças de uma vez.
hint-builds = Fica na linha das suas marcas e prepara ameaças.
hint-hinders = Isso atrapalha as linhas do adversário.

## Mistakes

slip-missed-line = { $move } perdeu a chance de ganhar com { $line }.
slip-missed-boards = { $move } perdeu a chance de ganhar com três tabuleiros em linha.
slip-left-line = { $move } deixou { $line } aberta.
slip-left-boards = { $move } deixa { $other } ganhar com três tabuleiros em linha.
slip-made-line = { $move } completou { $line }, e fazer três em linha é perder.
slip-missed-fork = { $move } deixou escapar uma ameaça dupla: duas linhas de uma vez.
slip-allowed-fork = { $move } dá a { $other } uma ameaça dupla em { $reply }: duas linhas de uma vez.
slip-allowed-win = { $move } deixa { $other } garantir a vitória.
slip-allowed-win-at = { $move } deixa { $other } garantir a vitória, começando por { $reply }.
slip-missed-win = { $move } deixou escapar uma vitória garantida.
slip-passed-win = { $move } deixou passar uma vitória.
slip-gave-board = { $move } deixa { $other } conquistar o tabuleiro { $board }.
slip-missed-board = { $move } perdeu a chance de conquistar o tabuleiro { $board }.
slip-missed-block = Com { $move }, faltou bloquear no tabuleiro { $board }.
slip-gave-choice = { $move } deixa { $other } jogar em qualquer tabuleiro aberto.
slip-left-three = { $move } não bloqueou as { $number } de { $other }, com as pontas livres.
slip-sent-to = { $move } manda { $other } ao tabuleiro { $board }, e isso parece ajudar { $other }.
slip-lost-ground = Parece que { $move } ajuda { $other }.
better-proved = Era melhor { $better }.
better-but-lost = { $better } também perde, mas mais tarde.
better-safe = { $better } era segura, por enquanto.
better-sure-win = Com { $better }, a vitória era garantida.
better-guess = Parece melhor jogar { $better }.
retry = Tente outra jogada.
retry-to-last = Tente outra jogada para resistir mais.
tried-wins = Deu certo: essa jogada ganha.
tried-draws = Deu certo: mantém o empate.
tried-lasts-longer = Assim dura mais, mas toda jogada perde se o rival não errar.
tried-looks-good = Parece uma boa jogada.
tried-looks-better = Parece melhor, mas não a melhor.
tried-only-draws = Isso só empata, e dava para ganhar.
tried-loses = Essa jogada perde se o rival não errar.
tried-no-better = Não parece melhor.
tried-again = “{ action-undo }” deixa tentar outra.
whose-move =
    { $who ->
        [you] { $move } (sua jogada)
        [computer] { $move } (do computador)
        [friend] { $move } (do seu amigo)
       *[name] { $move } (de { $name })
    }

## Warnings

link-too-long = Este link é longo demais: o limite é de 4.096 caracteres.
link-unknown-game = Este link é de um jogo desconhecido.
link-unknown-first = Não dá para saber quem começa neste link: tem que ser x ou o.
link-unknown-level = O nível deste link é desconhecido: tem que ser easy, medium, hard ou expert.
link-bad-move = Este link dá erro na jogada { $number }.
link-unknown-ending = Este link tem um final desconhecido.
link-impossible-ending = O final deste link não combina com as jogadas.
link-bad-date = O desafio deste link precisa de uma data que exista, escrita assim: { $date }.
link-unknown-puzzle = Este link indica um desafio desconhecido.
link-unknown-past = Essa partida não está entre as últimas deste navegador.
link-conflict = Este link pede duas coisas diferentes ao mesmo tempo. Peça para mandarem de novo.
link-no-relays = Este link é de uma partida ao vivo, e esta cópia do jogo não está preparada para isso.
cannot-save = O armazenamento está bloqueado ou cheio. Você pode continuar jogando, mas o jogo não será salvo.
newer-save = O que você tem salvo é de uma versão mais nova, então fica como está, e este jogo não será salvo.
damaged-save = Seu jogo salvo estava danificado. O que se perdeu: { $parts }.
lost-round = a partida
lost-scores = os pontos
lost-settings = os ajustes
lost-nothing = nada
cannot-keep = O armazenamento está bloqueado ou cheio: seus pontos e resultados correm risco.
damaged-records = Algumas partidas ou resultados salvos estão danificados e não podem ser lidos.
damaged-puzzles = Seus desafios salvos estavam danificados. Tudo o que deu para ler foi mantido.
hint-failed = A busca por uma dica falhou, então a casa indicada é só um palpite rápido.
rating-failed = A busca do computador falhou, então ele não consegue avaliar as jogadas desta partida.
search-failed = A busca do computador falhou, então ele escolheu uma jogada rápida.
puzzle-failed = O desafio não carregou direito, então você voltou ao seu jogo. Tente de novo.
language-failed = Esse idioma não carregou. Na primeira vez, é preciso ter conexão.
unread-ledger = Não dá para ler os pontos restaurados de uma cópia. Atualize o jogo ou restaure o arquivo de novo.
backup-too-large = Esse arquivo passa de 100 MB, grande demais para uma cópia. Nada mudou.
backup-foreign = Esse arquivo não é uma cópia deste jogo. Nada mudou.
backup-damaged = Essa cópia está cortada ou danificada. Nada mudou.
backup-newer = Essa cópia é de uma versão mais nova do jogo: atualize antes. Nada mudou.
backup-no-room = O armazenamento está bloqueado ou cheio, e a cópia não foi toda restaurada. Libere espaço e repita.
backup-unread = Não dá para ler seus pontos agora, então a cópia não foi feita. Recarregue a página e repita.

## Live games

live-connecting = Abrindo a partida ao vivo…
live-your-friend = Seu amigo
live-unreachable = Sem conexão agora. O jogo continua tentando.
live-open = Convidaram você para jogar com O.
live-open-named = { $name } convida você para jogar com O.
live-open-move = Entre ou faça logo sua jogada.
live-seated = Você entrou. Você joga com O.
live-alone = Você entrou, mas ainda não chegou nada do seu amigo. Peça para ele abrir a partida.
live-migrating = Esta partida começou numa versão antiga. Ela continua quando seu amigo também atualizar.
live-watching = Você assiste a { $name } e { $other }.
live-beaten = Outra pessoa entrou antes.
live-displaced = Seu lugar passou para outro navegador.
live-claim-declined = Não deram o lugar a você.
live-claim-lapsed = O lugar ficou com outra pessoa.
live-watching-claim = Um deles é você, em outro navegador?
live-claiming = Você pediu seu lugar de volta. { $name } precisa aceitar e ainda não respondeu.
live-claiming-early = Você pediu para ser X aqui. Seu amigo pode aceitar depois de entrar.
live-seat-regained = O lugar é seu de novo.
live-claim = Alguém em outro navegador pede o lugar do seu amigo.
live-claim-named = “{ $name }”, em outro navegador, pede o lugar do seu amigo.
live-claim-check = Só aceite se souber que é ele.
live-claim-accepted = Você disse sim ao novo navegador.
live-claim-refused = Você recusou, então o lugar não muda.
live-awaiting = Mande o link para seu amigo ou mostre o código para escanear. Você já pode jogar enquanto espera.
live-joined = { $name } entrou.
live-offline = Sem conexão com seu amigo. Suas jogadas ficam esperando a conexão, ou você pode continuar por mensagem.
live-refused = Nenhum servidor aceita suas jogadas, e um deu erro. Elas esperam enquanto o jogo tenta de novo.
live-blocked = Um servidor bloqueou esta partida, e nenhum outro aceita suas jogadas.
live-wants-work = Um servidor pede prova de trabalho, que o jogo não pode dar, e nenhum outro aceita suas jogadas.
live-wants-sign-in = Um servidor pede login, que o jogo não tem, e nenhum outro aceita suas jogadas.
live-invalid = Um servidor recusou suas jogadas como inválidas. Confira a data e a hora deste aparelho.
live-rate-limited = O servidor pediu para ir mais devagar. O que você jogou será enviado assim que ele deixar.
live-asked-undo = { $name } pediu para desfazer a última jogada que fez.
live-reply-would-go = Sua resposta também seria desfeita.
live-asked-draw = { $name } propôs um empate.
live-asked-rematch = { $name } pediu revanche.
live-asked-game = { $name } propõe { $game } para a próxima partida.
live-asked-switch = { $name } prefere jogar { $game }.
live-asking-undo = Você pediu para desfazer sua última jogada. Seu amigo ainda não respondeu.
live-asking-draw = Você propôs um empate. Seu amigo ainda não respondeu.
live-asking-rematch = Você pediu revanche. Seu amigo ainda não respondeu.
live-asking-game = Você propôs { $game } para a próxima partida. Seu amigo ainda não respondeu.
live-asking-switch = Você propôs { $game }. Seu amigo ainda não respondeu.
live-declined-undo = { $name } disse que não, então sua jogada continua valendo.
live-declined-draw = { $name } não aceitou o empate.
live-declined-rematch = { $name } não aceitou a revanche.
live-declined-game = { $name } não quis jogar { $game }.
live-you-declined = Você recusou.
live-accepted-undo = { $name } aceitou, e sua jogada foi desfeita.
live-you-accepted-undo = Você aceitou, e a jogada do seu amigo foi desfeita.
live-accepted-first = { $name } já tinha aceitado o empate, então sua última jogada não vale.
live-accepted-game = Combinado: a próxima partida é { $game }.
live-switched = Agora o jogo é { $game }.
live-rematch-begun = Vocês dois aceitaram jogar de novo.
live-lapsed-undo = O pedido para desfazer não vale mais.
live-lapsed-draw = A proposta de empate não vale mais.
live-lapsed-rematch = O pedido de revanche não vale mais.
live-next-game = A revanche seria de { $game }.
live-friend-left = Seu amigo ficou sem conexão e continuou por mensagem. Peça esse link ou continue aqui.
live-abandoned = Seu amigo removeu esta partida.
live-own-setting = Esse ajuste é para a sua própria partida. A partida ao vivo continua.
live-kept = A partida ao vivo fica guardada com seus outros jogos.
live-waiting = Um amigo espera por você. Toque no balão lá em cima.
live-ended = Uma partida com um amigo terminou. Toque no balão lá em cima.
live-no-module = O jogo ao vivo não carregou. Confira sua conexão e recarregue a página.
live-bad-invitation = Este convite está danificado ou incompleto. Peça para mandarem de novo.
live-expired = Este convite não vale mais. Peça outro para seu amigo.
live-own-expired = Ninguém aceitou este convite em 30 dias, e ele não vale mais.
live-too-many-games = Você tem 50 partidas ao vivo. Remova antes uma da sua lista de jogos.
live-too-many-questions = Esta partida já teve pedidos demais. Você ainda pode terminá-la ou desistir.
live-too-many-claims = Os lugares desta partida já mudaram vezes demais. Convide seu amigo para outra.
live-lost-key = A cópia da partida neste navegador foi danificada. Você precisa pedir seu lugar de novo.
live-unreadable = Não deu para ler uma mensagem do seu amigo, então ela foi ignorada.
live-illegal = O jogo do seu amigo mandou uma jogada que não vale, então ela foi ignorada.
live-rewritten = O jogo do seu amigo mudou jogadas anteriores, ou você as fez em outro aparelho. Aqui elas ficam.
live-newer = Seu amigo tem uma versão mais nova do jogo. Atualize a sua para continuar.
live-overruled = Você também jogou esta partida em outro aparelho, e a jogada de lá é a que vale.
live-cannot-save = O armazenamento está bloqueado ou cheio. Deixe esta página aberta, senão a partida ao vivo pode sumir.

## Puzzles

puzzle-fetching = Buscando o desafio…
puzzle-again = Você já resolveu este, e pode jogar de novo.
puzzle-set =
    { $count ->
        [one] Ganhe em { $count } jogada.
       *[other] Ganhe em { $count } jogadas.
    }
puzzle-on-track =
    { $count ->
        [one] Isso! Agora ganhe em { $count } jogada.
       *[other] Isso! Agora ganhe em { $count } jogadas.
    }
puzzle-refuted =
    { $count ->
        [one] Assim não dá para ganhar em { $count } jogada. Tente de novo.
       *[other] Assim não dá para ganhar em { $count } jogadas. Tente de novo.
    }
puzzle-too-slow =
    { $count ->
        [one] Você ganhou, mas dá para ganhar em { $count } jogada. Tente de novo.
       *[other] Você ganhou, mas dá para ganhar em { $count } jogadas. Tente de novo.
    }
puzzle-first-try = Resolvido de primeira!
puzzle-solved = Resolvido!
puzzle-tomorrow = Amanhã tem um novo.
puzzle-another = Vamos para outro?
puzzle-copied = É isso. Você viu a solução antes, então não conta.
puzzle-showing = Veja: esta é a solução.
puzzle-shown = Essa era a solução. Tente você, mas agora não conta.
idea-win-now = Procure uma jogada que ganhe na hora.
idea-block = O está quase fazendo uma linha. Bloqueie primeiro.
idea-fork = Procure uma ameaça dupla: uma jogada que ameace duas linhas.
idea-threat = Ameace uma linha e pense no que O pode fazer.
idea-force = Comece com uma ameaça que O tenha que bloquear na hora.
idea-quiet = A jogada é calma: ainda não ameaça nada, mas prepara.
idea-squeeze = Conte as casas seguras para O e faça com que acabem primeiro.
idea-take-board = Ganhe um tabuleiro pequeno e veja para onde isso manda O.
idea-hold = Não ganhe um tabuleiro ainda.
idea-send = Pense para onde você manda O, e para onde O terá de mandar você.
idea-row = A jogada está na linha { $number }, a marcada.

## Lessons

lesson-classic-1 = Quem faz três em linha ganha, então jogue no centro: é por ali que passam mais linhas.
lesson-classic-2 = Jogue na casa de baixo à esquerda para fazer dois em linha. Assim, O vai ter que bloquear você.
lesson-classic-3 = Jogue na casa de cima à esquerda para bloquear a linha de O e ter dois jeitos de ganhar.
lesson-classic-4 = Seu rival só pôde bloquear uma linha. Jogue na casa do meio à esquerda e faça três em linha.
lesson-classic-done = Ter dois jeitos de ganhar ao mesmo tempo se chama ameaça dupla. Fique de olho nisso.
lesson-misere-1 = Aqui, quem faz três em linha perde, e o único começo seguro é na casa do centro.
lesson-misere-2 = Para não correr perigo, jogue do lado oposto ao de O: na casa de baixo à direita.
lesson-misere-3 = Jogue de novo do lado oposto ao de O, que assim você não faz linha: na casa de baixo no meio.
lesson-misere-4 = Embaixo à esquerda você faria três em linha e perderia, então jogue na casa do meio à direita.
lesson-misere-done = Como não sobrou nenhuma casa segura, seu rival teve que fazer três em linha.
lesson-vanishing-1 = Quem faz três em linha ganha, então comece uma linha na casa de cima no meio.
lesson-vanishing-2 = Jogue no centro para fazer dois em linha. Assim, O vai ter que bloquear você.
lesson-vanishing-3 = Ponha sua terceira marca na casa do meio à esquerda. Você só pode ficar com três.
lesson-vanishing-4 = Jogue na casa de baixo à esquerda, e sua marca mais antiga, a de cima no meio, vai sumir.
lesson-vanishing-5 = A marca mais antiga de O também sumiu. Jogue na casa de cima à esquerda e faça três em linha.
lesson-vanishing-done = Veja sempre qual marca vai sumir, porque ela não serve para fazer linha.
lesson-morris-1 = A primeira peça não pode ir no centro, então coloque a sua no ponto de cima à esquerda.
lesson-morris-2 = Coloque sua segunda peça no ponto do centro, porque ele se liga a todos os outros.
lesson-morris-3 = Você só tem três peças: coloque a última no ponto de baixo à esquerda.
lesson-morris-4 = Agora as peças deslizam um passo: escolha sua peça de cima à esquerda e depois o ponto de cima no meio.
lesson-morris-5 = Deslize sua peça de cima no meio para o ponto de cima à direita e faça três em linha.
lesson-morris-done = Coloque três peças e depois deslize-as até formarem uma linha.
lesson-ultimate-1 = No tabuleiro do centro, jogue na casa de cima à direita. Isso manda O para o tabuleiro de cima à direita.
lesson-ultimate-2 = Como O jogou em uma casa do centro, você vai para o tabuleiro do centro. Nele, jogue na casa de cima à esquerda.
lesson-ultimate-3 = Com três em linha você ganha um tabuleiro pequeno. No tabuleiro do centro, jogue na casa de cima no meio.
lesson-ultimate-4 = Você caiu em um tabuleiro já ganho, então vale qualquer um. No de baixo à esquerda, jogue na casa do meio à direita.
lesson-ultimate-5 = Mais tarde… No tabuleiro de cima à direita, jogue na casa de baixo à esquerda e ganhe três tabuleiros em linha.
lesson-ultimate-done = Antes de cada jogada, pense para qual tabuleiro ela manda O.
lesson-rows-start = Quem faz { $number } em linha ganha, então comece no meio, em { $square }, onde há mais espaço.
lesson-rows-two = Jogue em { $square } para fazer dois em linha, com as duas pontas livres.
lesson-rows-block = Mais tarde, O tem três em linha com as duas pontas livres. Bloqueie em { $square } enquanto dá tempo.
lesson-rows-double = Jogue em { $square } para criar duas ameaças: quatro na linha, que O precisa bloquear, e três na coluna.
lesson-rows-open = Jogue em { $square } para fazer { $number } em linha com as duas pontas livres. O só consegue fechar uma.
lesson-rows-finish = O fechou uma ponta, então termine sua linha na outra, em { $square }.
lesson-rows-done = Uma ameaça dá para bloquear, então procure uma jogada que crie duas de uma vez.

## Lesson and puzzle titles

lesson-title = Como jogar: { $game }
lesson-step = Passo { $step } de { $steps }
lesson-place = Jogue na casa marcada
lesson-slide = Deslize a peça marcada
live-question-undo = Desfazer uma jogada?
live-question-rematch = Jogar de novo?
live-question-game = Outro jogo?
live-question-fair = Um início justo?
live-question-claim = É o seu amigo?
live-gone = Seu amigo saiu
review-by = { $mark } em { $move }
review-allows = { $move }: { $mark } ganha em { $count }
review-allows-now = { $move }: { $mark } ganha já
review-misses = { $move } perde a vitória em { $count }
analysis-thinking = Pensando…
analysis-wins-in = { $mark } ganha em { $count }
analysis-draw = Empate se ninguém errar
analysis-even = Parece equilibrado
analysis-ahead = { $mark } parece na frente
puzzle-daily = Desafio diário
puzzle-challenge = Superdesafio diário
puzzle-practice = Desafio de treino
puzzle-grade = Nível { $number } de 7
past-title = Uma partida antiga
puzzle-streak =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias seguidos
    }
review-key = A jogada decisiva
review-mistake = Erro { $number } de { $count }
review-move = Jogada { $number }
review-lost = Perdida desde o início
review-given = Início justo
review-clean = Sem erros
review-place = Jogada { $number } de { $whole }
review-working = Revendo as jogadas…
review-unrated = Não foi possível avaliar as jogadas. Escolha uma para tentar de novo.
review-lost-text = { $move } ganha se não errar, seja qual for a defesa.
review-given-text = { $move } já veio pronta. Ninguém a escolheu.
review-clean-proved = Nenhuma jogada piorou o resultado de ninguém.
review-clean-guess = O computador não achou nenhum erro claro.
review-start = O tabuleiro antes da primeira jogada.
review-played =
    { $who ->
        [you] Você jogou { $move }.
        [computer] O computador jogou { $move }.
        [friend] Seu amigo jogou { $move }.
       *[name] { $name } jogou { $move }.
    }

analysis-title = Análise
analysis-both-sides = Você joga pelos dois lados.
analysis-drawn = Você joga pelos dois lados. Os números mostram uma variante desde { $move }.
analysis-spoken = { $verdict }. Primeira opção: { $move }.
tools-lines = As melhores variantes do computador
tools-legend = Para quem joga: ▲ ganha e ▼ perde em até tantas jogadas, e = empata.
tools-legend-guess = Um número sozinho é um palpite das chances, de 0 a 100.
tools-branches = Variantes
tools-drop = Remover a variante { $moves }
tools-paste = Cole jogadas ou um link
tools-rows-note = Para jogadas coladas e copiadas. O tabuleiro sempre conta de cima.
analysis-failed = A busca do computador falhou. Ele tenta de novo na próxima jogada.
moves-copied = Jogadas copiadas.
moves-not-copied = Não deu para usar a área de transferência. Copie as jogadas da caixa de texto.
tools-bad-move = A jogada { $number }, “{ $move }”, não vale.
tools-no-squares = Esse texto não tem casas. Escreva assim: b2 a1 c3.
tools-not-a-round = Esse link não traz jogadas. Abra-o como link.
tools-too-long = Esse texto é longo demais: o limite é de 20.000 caracteres.

## Lists of games

puzzle-waiting = Você descobre como ganhar?
challenge-waiting = Mais difícil, em tabuleiro grande
puzzle-done = Resolvido. Amanhã tem outro
puzzle-count = Resolvidos: { $number }
calendar-best = Melhor sequência: { $number }
calendar-no-streak = Resolva o desafio de hoje para começar uma sequência.
calendar-in-a-row =
    { $count ->
        [one] Dia seguido
       *[other] Dias seguidos
    }
calendar-by-game = Ou treine um jogo só
calendar-which-grade = Nível
calendar-shelf = { $number } de { $whole }
month-before = Mês anterior
month-after = Próximo mês
calendar-results = Desafio: { $puzzle }. Superdesafio: { $challenge }.
calendar-opens = O que um dia abre
calendar-opens-puzzle = O dia abre seu desafio
calendar-opens-challenge = O dia abre seu superdesafio
result-perfect = Perfeito
result-tries = Resolvido na tentativa { $number }
result-hinted = Resolvido na tentativa { $number }, com dica
result-copied = Solução vista
result-unsolved = Não resolvido
result-on-time = Resolvido no dia
result-off-day = Resolvido em outro dia
progress-stars = { $number } de { $count } estrelas
progress-none = Vença um destes quatro para ganhar sua primeira estrela. Cada jogo tem uma para cada um deles.
progress-legend = Sob cada estrela: suas vitórias, empates e derrotas.
progress-pairs = Partidas entre dois: { $number }
inbox = Partidas com amigos
inbox-with-name = { $game } com { $name }
inbox-with-friend = { $game } com um amigo
inbox-invitation = Convite para { $game }
inbox-your-turn = Sua vez
inbox-asked = Esperando sua resposta
inbox-their-turn = Esperando seu amigo
inbox-over = Terminada. Dá para jogar de novo
inbox-invited = Ninguém entrou ainda
inbox-expired = Vencido
inbox-abandoned = Seu amigo a removeu
inbox-claiming = Você pediu seu lugar de volta
inbox-no-seat = Você não tem lugar nela
inbox-forget = Remover: { $game }
inbox-forgotten = Removida
inbox-restore = Toque para recuperar
ago-now = agora mesmo
ago-minutes =
    { $count ->
        [one] há { $count } minuto
       *[other] há { $count } minutos
    }
ago-hours =
    { $count ->
        [one] há { $count } hora
       *[other] há { $count } horas
    }
ago-days =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }
live-unsent = Ainda não enviada
rounds-none = Termine uma partida contra o computador ou neste aparelho, e ela fica aqui para você rever.
rounds-unfinished = Não terminadas
rounds-finished = Terminadas
rounds-more = Ver mais
rounds-damaged = Partidas salvas que estão danificadas e não podem ser mostradas: { $count }.
rounds-left-at = Após a jogada { $number }
rounds-draw = Empate
rounds-won = Você ganhou
rounds-lost = Você perdeu
past-pair = { $name } e { $other }

## Sharing a puzzle

boast =
    { $count ->
        [one] Um desafio de { title }: ganhe em { $count } jogada.
       *[other] Um desafio de { title }: ganhe em { $count } jogadas.
    }
boast-game = O jogo é { $game }.
boast-first-try = Resolvi de primeira.
boast-tries =
    { $count ->
        [one] Resolvi em { $count } tentativa.
       *[other] Resolvi em { $count } tentativas.
    }
boast-hinted = Usei uma dica.
boast-unsolved = Ainda não resolvi.
boast-copied = Eu olhei a solução.

## The graph

graph = Quem estava melhor, jogada a jogada
graph-point = Jogada { $number }: cerca de { $x } para X e { $o } para O, em 100
graph-unrated = Jogada { $number }: ainda sem avaliação
graph-start = A partida começa mais ou menos equilibrada.
graph-start-ahead = No início, { $mark } parece estar na frente.
graph-even = A partir da jogada { $number }, a partida parece equilibrada.
graph-ahead = A partir da jogada { $number }, { $mark } parece estar na frente.
graph-won = A partir da jogada { $number }, { $mark } tem a vitória garantida.

## The console

log-round = Nova partida de { $game }: { $mark } começa
log-move = Jogada { $entry }
log-result = Resultado: { $result }

## Help

title-help = Como jogar
title-keys = Teclas
title-code = Escaneie para abrir
title-lab = Como o computador pensa
help-classic = Cada um marca uma casa na sua vez. Quem faz três em linha ganha: na horizontal, na vertical ou na diagonal.
help-misere = Cada um marca uma casa na sua vez, mas, se você fizer três marcas suas em linha, perde.
help-vanishing = Você só fica com três marcas. Ao colocar a quarta, a sua mais antiga, a pontilhada, some antes de qualquer linha valer. Dá empate quando uma posição aparece pela terceira vez, ou depois de 100 jogadas.
help-morris = Cada um coloca três peças; a primeira da partida não pode ir no centro. Depois, toque ou arraste uma peça para andar um passo por uma linha. Quem faz três em linha ganha. Dá empate quando uma posição aparece pela terceira vez, ou depois de 100 jogadas.
help-ultimate = São nove tabuleiros pequenos. A casa em que você joga manda seu rival para o tabuleiro que fica no mesmo lugar; se ele já foi ganho ou está cheio, seu rival escolhe. Aperte e segure uma casa para ver para onde ela manda. Ganhe três tabuleiros em linha. Tabuleiro empatado não conta para ninguém.
help-four = Cada um marca uma casa na sua vez. Ganha quem fizer quatro ou mais em linha: na horizontal, na vertical ou na diagonal. Tabuleiro cheio é empate.
help-five = Cada um marca uma casa na sua vez. Ganha quem fizer cinco ou mais em linha: na horizontal, na vertical ou na diagonal. Tabuleiro cheio é empate. Se as casas forem pequenas, o primeiro toque mira e o segundo joga.
help-win = Como ganhar
help-controls = Os controles
help-new-game = { $term } limpa o tabuleiro. Se havia uma partida ou um torneio pela metade, “{ action-undo }” traz tudo de volta, até sua próxima jogada ou até outra partida ser contada. Depois disso, fica em “{ action-past }”.
help-scores = { $term } ficam separados por jogo e por rival, então você vê outros números quando troca. É só voltar, que eles continuam lá.
help-stars-term = Estrelas
help-stars = { $term }: você ganha uma para cada nível que vencer em um jogo. Onde não dá para vencer o { level-expert }, um empate já vale a estrela dele.
help-moves = { $term } mostra a partida toda. Escolha qualquer jogada para ver como foi e continuar dali. Uma partida só vale ponto na primeira vez que termina.
help-hint = { $term } mostra uma boa jogada e explica por quê. Depois da partida, “{ action-review }” vai até a jogada decisiva e de erro em erro, e “{ action-retry }” deixa você tentar de novo.
help-analyse = { $term } abre um tabuleiro em que você joga pelos dois lados, guarda cada variante e vê as melhores do computador. Dá para colar jogadas lá.
help-opening = { $term }, em “{ action-settings }”, pode ser “{ opening-fair }” onde cinco em linha ganham. Aí cada partida começa com quatro marcas que a deixam equilibrada.
help-share = { $term } cria um link para a posição. Troque links com um amigo para jogar por mensagem.
help-invite = { $term } cria um link para uma partida ao vivo. Qualquer um de vocês pode fechar a página e voltar depois. Onde não há jogo ao vivo, vocês jogam por mensagem.
help-pick = { $term } abre pelo nome do jogo, lá em cima, ou numa tela larga por “{ action-more }”. Ali também ficam uma lição de cada jogo, suas partidas ao vivo e as últimas partidas.
help-settings = { $term } tem o idioma, os torneios, o tempo por jogada, os nomes, o tema, o som, as jogadas faladas e o valor das jogadas: ▲ ganha e ▼ perde nesse número de jogadas suas, e = empata. Nos tabuleiros maiores, o número é o palpite do computador sobre suas chances, de 0 a 100.
help-levels = Os níveis
help-easy = { $term } joga ao acaso, mas, se puder ganhar na hora, ganha.
help-medium = { $term } também impede você de ganhar na hora, se puder. No { game-classic }, ele perde para uma ameaça dupla.
help-hard = { $term } faz a jogada perfeita na maioria das vezes.
help-expert = { $term } joga com perfeição e prepara armadilhas.
help-levels-ultimate = No { game-ultimate }, uns níveis pensam mais jogadas à frente que outros, e nenhum é perfeito.
help-levels-rows = Onde ganham quatro ou cinco em linha, o primeiro nível deixa passar a maioria das ameaças, o segundo bloqueia a maioria e os outros dois planejam.
help-stored = O que fica guardado
help-storage = Seus ajustes, nomes, pontos, partidas e resultados dos desafios ficam no armazenamento deste navegador, e os arquivos do jogo ficam no cache dele, para funcionar sem internet. “{ action-reset-everything }”, em “{ action-settings }”, apaga seus dados, menos os ajustes, os nomes e as partidas ao vivo.
help-sent = Só as partidas ao vivo enviam alguma coisa: suas jogadas, seu nome e seu rosto, criptografados, por servidores de outras pessoas. Elas podem ver seu endereço de internet, mas não conseguem ler a partida.
help-link = Quem tiver o link de uma partida ao vivo pode assistir a ela. Enquanto você tiver partidas ao vivo, o site procura novidades sempre que está aberto.
help-safari = O Safari apaga o que um site guardou se você usar o Safari por uma semana sem visitá-lo. No iPhone ou iPad, o jogo da Tela de Início escapa, mas começa vazio. Aperte antes “{ action-export }” em “{ action-settings }” e depois, nesse app, escolha “{ field-restore }”.
help-limits = Limites e o que pode vir
help-limits-text = Os pontos só passam de um navegador a outro com uma cópia. Nos tabuleiros maiores, o treinador dá palpites até conseguir provar um resultado. Um modelo de linguagem escreveu as traduções, e nenhum falante nativo as conferiu ainda. Podem vir correções e mais idiomas.
help-history = Um pouco de história
help-history-text = As pessoas brincam de fazer três em linha há milhares de anos; os romanos tinham uma versão com três peças para cada um. Em 1952, a brincadeira virou um dos primeiros jogos de computador, o OXO, em Cambridge.
help-wikipedia = Jogo da velha na Wikipédia
help-wikipedia-address = https://pt.wikipedia.org/wiki/Jogo_da_velha
help-key-arrows = Setas
help-key-arrows-does = Andar pelo tabuleiro
help-key-ends = Home, End
help-key-ends-does = Ir para a primeira ou a última casa
help-key-latest-does = Ir para a última jogada, estando no tabuleiro
help-key-enter = Enter, Espaço
help-key-enter-does = Jogar na casa
help-key-digits-does = Jogar nessa casa, se você estiver em um tabuleiro 3×3
help-key-escape = Esc
help-key-escape-does = Soltar uma peça ou fechar uma janela
help-key-question-does = Mostrar ou esconder as teclas

## The games' pages

name-classic = Jogo da velha
name-misere = Jogo da velha invertido
name-vanishing = Jogo da velha infinito
name-morris = Jogo da velha com três peças
name-ultimate = Super jogo da velha (Ultimate)
name-four = Jogo da velha de quatro em linha
name-five = Cinco em linha
name-gomoku = Gomoku
tab-title-page = { $game }: jogue grátis online
page-guide = { $game }: como jogar
page-about-classic = Jogue o jogo da velha, ou jogo do galo, com um amigo ou contra o computador. Grátis e sem internet, com treinador e mais sete jogos, do Ultimate ao Gomoku.
page-about-misere = Jogue o jogo da velha invertido, ou misère, em que três em linha perde. Com um amigo ou contra o computador, grátis e sem internet.
page-about-vanishing = Jogue o jogo da velha infinito, ou fantasma, em que você só fica com as três últimas marcas. Com um amigo ou contra o computador, grátis e sem internet.
page-about-morris = Jogue o antigo jogo da velha com três peças que se movem, como o tapatan. Com um amigo ou contra o computador, grátis e sem internet.
page-about-ultimate = Jogue o super jogo da velha, ou Ultimate: nove tabuleiros dentro de um grande. Com um amigo ou contra o computador, grátis e sem internet.
page-about-four = Jogue o jogo da velha 5×5, em que quatro em linha ganha. Com um amigo ou contra o computador, grátis e sem internet.
page-about-five = Jogue cinco em linha em um tabuleiro 9×9, um Gomoku rápido. Com um amigo ou contra o computador, grátis e sem internet.
page-about-gomoku = Jogue Gomoku, ou cinco em linha, em um tabuleiro 15×15 com regras livres. Com um amigo ou contra o computador, grátis e sem internet.
page-rules = As regras
page-ideas = Em cada figura é a vez de X. Escolha uma para tentar contra o computador.
page-diagram = Tente esta posição. { $marks } Sombreado: { $squares }.
page-more = Mais para jogar
page-fork = Faça uma ameaça dupla
page-fork-text = Qualquer casa sombreada dá a X duas linhas de dois ao mesmo tempo. O só consegue bloquear uma.
page-corner = Responda a um canto com o centro
page-corner-text = Se O começa em um canto, só o centro é seguro. Qualquer outra casa perde.
page-centre = Responda ao centro com um canto
page-centre-text = Se O começa no centro, qualquer canto garante o empate. O meio de um lado perde.
page-attack = Ataque para evitar duas ameaças duplas
page-attack-text = O faria uma ameaça dupla em qualquer canto livre. Jogue em um lado: você faz dois em linha, e O tem que bloquear.
page-middle = Comece no centro
page-middle-text = Ele está em mais linhas, então parece a pior casa. Mas é o único começo que não perde.
page-mirror = Depois jogue no lado oposto
page-mirror-text = Responda a cada jogada na casa oposta, do outro lado do centro. Você nunca será o primeiro a fazer uma linha.
page-last-safe = Pegue a última casa segura dele
page-last-safe-text = Só a casa sombreada ainda é segura para O. Pegue-a, e O terá que fazer três em linha.
page-side = Comece em um lado
page-side-text = Esqueça o centro. Só o meio de um lado ganha de qualquer defesa.
page-oldest = Não conte com sua marca mais antiga
page-oldest-text = A coluna da esquerda parece ganhar, mas o X pontilhado sumiria antes. X precisa bloquear O.
page-through = Mire na marca mais antiga dele
page-through-text = A casa sombreada forma uma linha que precisa da casa do O pontilhado. Essa marca some agora, e O não pode jogar ali para bloquear.
page-first-piece = Comece em um canto
page-first-piece-text = A primeira peça não pode ir para o centro. Um canto garante o empate, e um lado perde.
page-hub = Pegue o centro
page-hub-text = Ele se liga a todos os outros pontos. Se O começa em um lado, é a única jogada que ganha.
page-squeeze = Deixe só jogadas ruins para ele
page-squeeze-text = Depois deste movimento, só a peça central de O pode se mover. Ela tem que sair, e X entra e ganha.
page-greed = Veja para onde você o manda
page-greed-text = A casa sombreada ganha um tabuleiro pequeno. Mas manda O para o tabuleiro de baixo à direita, onde O ganha a partida toda.
page-free = Não dê escolha livre
page-free-text = As casas sombreadas levam a tabuleiros já ganhos. O poderia jogar em qualquer lugar, e ganharia na hora.
page-send = Mande-o para onde tudo é ruim
page-send-text = A casa sombreada mantém O no mesmo tabuleiro. Ali, qualquer resposta deixa X ganhar na jogada seguinte.
page-both-ends = Faça três com as duas pontas livres
page-both-ends-text = A casa sombreada faz três em linha com espaço em cada ponta. O só consegue bloquear uma.
page-early = Bloqueie cedo dois em linha
page-early-text = O está a uma jogada de ter três com as duas pontas livres. Bloqueie já, na casa sombreada. Todo o resto perde.
page-diagonal = Responda ao centro na diagonal
page-diagonal-text = Se O começa no centro, pegue uma casa que toque o canto dele. Qualquer outra resposta perde.
page-open-four = Faça um quatro aberto
page-open-four-text = Qualquer casa sombreada faz quatro em linha com espaço nas duas pontas. O só consegue bloquear uma.
page-open-three = Bloqueie logo um três aberto
page-open-three-text = O tem três em uma linha com as duas pontas livres, e está a uma jogada de um quatro aberto. Só uma casa sombreada impede isso.
page-four-three = Faça um quatro e um três
page-four-three-text = A casa sombreada faz quatro na horizontal e um três aberto na vertical. O tem que bloquear o quatro, e o três vira um quatro aberto.
page-two-threes = Faça dois três de uma vez
page-two-threes-text = A casa sombreada faz um três aberto na horizontal e outro na vertical. O só tem tempo de parar um.
page-fours = Mantenha a iniciativa com quatros
page-fours-text = Um quatro tem que ser bloqueado na hora, então O fica sem tempo. Qualquer casa sombreada faz um, e depois a outra faz dois.
page-solution = Quem ganha se ninguém errar?
page-solution-classic = Ninguém: dá empate. Das 255.168 partidas possíveis, quem começa ganha 131.184, mas todas elas dependem de um erro.
page-solution-misere = Dá empate, mas só se a primeira jogada for no centro. Quem começa em outra casa perde.
page-solution-vanishing = Quem começa ganha, no máximo com a sétima marca, mas só se começar no meio de um lado.
page-solution-morris = Dá empate se a primeira peça for para um canto. Quem começa no meio de um dos lados perde.
page-solution-unknown = Não conhecemos nenhuma prova para estas regras. O jogo é grande demais para o nosso computador resolver, então até o nível { level-expert } pode perder.
page-solution-four = Dá empate, como confirma a prova de Jos Uiterwijk, de 2019.
page-solution-gomoku = Quem começa, como Victor Allis provou em 1994. É muito difícil conseguir, mas para uma partida equilibrada escolha “{ field-opening }: { opening-fair }” em “{ action-settings }”.

## The lab

lab-name = { title-lab }
lab-title = { title-lab }: minimax e aprendizado de máquina com o jogo da velha
lab-description = Três jeitos de fazer uma máquina jogar o jogo da velha: olhar adiante, seguir regras ou aprender com as partidas.
lab-back = Jogar
lab-parts = Partes
lab-tree = Olhe adiante
lab-rules = Escreva as regras
lab-matchboxes = Ensine as caixinhas
lab-board = Tabuleiro
lab-holds = { $mark } tem { $squares }.
lab-holds-none = O tabuleiro está vazio.
lab-other-game = Esse endereço é de outro jogo. A árvore só mostra “{ game-classic }” e “{ game-misere }”.
lab-unknown-rule = Esse endereço tem uma regra que não está nos cartões: “{ $word }”. A lista dele não foi aberta.
lab-step = Passo
lab-run = Tudo
lab-pause = Pausar
lab-reset = Reiniciar
lab-boards = Tabuleiros vistos:
lab-wins = { $mark } ganha
lab-draw = empate
lab-cannot-lose = { $mark } não pode perder
lab-step-first = É a vez de { $mark }, e o computador vai testar cada jogada e cada resposta. Aperte “{ lab-step }” para ver.
lab-step-running = Testando cada jogada e cada resposta…
lab-step-tries = { $mark } testa { $square } e a partida continua, então agora vemos o que { $other } pode fazer.
lab-step-ends = { $mark } testa { $square }, e isso encerra a partida: { $result }.
lab-step-mirror = { $mark } testa { $square }, mas já vimos este tabuleiro, ou o espelho dele, e sabemos a resposta: { $result }.
lab-step-skips-win = { $mark } achou uma vitória aqui, então as outras jogadas não importam.
lab-step-skips-draw = { $mark } consegue pelo menos um empate aqui, e { $other } já empata por outro caminho, então o resto não importa.
lab-step-picks = { $mark } escolheria aqui a melhor jogada, então este tabuleiro fica com o resultado dela: { $result }.
lab-step-done = A resposta chegou ao topo: { $mark } joga { $square } e, se ninguém errar, o resultado é este: { $result }.
lab-step-over = Esta partida já acabou: { $result }.
lab-tree-name = A árvore de tabuleiros
lab-branch-top = O tabuleiro inicial: { $finding }
lab-branch = { $mark } em { $square }: { $finding }
lab-unseen = ainda não visto
lab-open = sendo visto agora
lab-mirrored = já visto antes, { $result }
lab-skipped = pulado
lab-tree-key = Este jeito de pensar se chama minimax. Toque em um tabuleiro para abrir ou fechar. O sinal embaixo diz quem ganha se ninguém errar: X, O ou = para empate.
lab-skip = Pular o que não importa
lab-skip-about = Poda alfa-beta. Os tabuleiros pulados ficam riscados. X= quer dizer então que X não pode perder, e O= o mesmo para O.
lab-mirrors = Contar espelhos uma vez só
lab-mirrors-about = Um tabuleiro já visto, mesmo girado ou espelhado, ganha uma moldura tracejada e a mesma resposta.
lab-start = Comece de outro lugar
lab-start-about = Jogue aqui para montar o tabuleiro do topo da árvore.
lab-empty-board = Tabuleiro vazio
lab-late-board = Perto do fim
lab-rules-about = Você consegue criar um jogador que nunca perde? Ele segue a primeira regra da lista que servir e, se várias casas servirem, sorteia uma. Ligue os cartões e coloque-os em ordem.
lab-cards = As regras, em ordem
lab-move-up = Subir: { $rule }
lab-move-down = Descer: { $rule }
lab-rule-win = Ganhar
lab-rule-win-does = Se posso fazer três em linha, eu faço.
lab-rule-block = Bloquear
lab-rule-block-does = Se o adversário pode fazer três em linha, pego essa casa.
lab-rule-side = Lado
lab-rule-side-does = Pego o meio de um lado.
lab-rule-corner = Canto
lab-rule-corner-does = Pego um canto.
lab-rule-threat = Dois em linha
lab-rule-threat-does = Faço dois em uma linha cuja terceira casa está livre.
lab-rule-centre = Centro
lab-rule-centre-does = Pego o centro.
lab-rule-take-fork = Ocupar a ameaça dupla dele
lab-rule-take-fork-does = Se o adversário pode fazer uma ameaça dupla em uma casa, pego essa casa.
lab-rule-fork = Ameaça dupla
lab-rule-fork-does = Crio dois jeitos de ganhar ao mesmo tempo.
lab-rule-opposite = Canto oposto
lab-rule-opposite-does = Se o adversário tem um canto, pego o canto oposto.
lab-rule-stop-forks = Impedir toda ameaça dupla
lab-rule-stop-forks-does = Se o adversário pode fazer uma ameaça dupla, jogo para que não possa: pego a casa ou o obrigo a bloquear em outra.
lab-rule-anywhere = Qualquer lugar
lab-rule-anywhere-does = Se nenhuma regra acima servir, pego qualquer casa.
lab-losses = Jeitos de perder: { $first } começando, { $second } em segundo. Leve os dois a 0!
lab-unbeatable = Invencível! Ninguém jamais vai ganhar das suas regras. Consegue com menos cartões?
lab-seat-first = Começando, com X
lab-seat-second = Em segundo, com O
lab-proved = Provado: é invencível. Todas as partidas possíveis foram testadas, { $games } ao todo, e ele não perdeu nenhuma.
lab-beaten = Vencido. Todas as partidas possíveis foram testadas, { $games } ao todo, e ele perdeu { $lost }. Veja uma:
lab-defeat = Uma partida que ele perde
lab-turn = { $mark } pega { $square }.
lab-turn-by-rule = { $mark } pega { $square }, por “{ $rule }”.
lab-slip = Esta é a jogada que perde.
lab-spar = Jogue contra as suas regras
lab-you-start = Nova partida: eu começo
lab-it-starts = Nova partida: ele começa
lab-hand-in = Sua lista está no endereço desta página. Copie o endereço para guardar a lista ou para entregá-la.
lab-matchboxes-about = Este jogador começa sem saber nada. Ele tem uma caixa de fósforos com miçangas para cada tabuleiro, e joga sorteando uma miçanga. Ganhar acrescenta miçangas às jogadas que ele fez, e perder tira algumas. Donald Michie o construiu em 1961 e o chamou de MENACE.
lab-play-it = Jogue contra ele
lab-drew = Ele tirou uma miçanga de { $square }, que tinha { $own } das { $total } dessa caixa.
lab-beads-gained =
    { $count ->
        [one] Cada jogada que ele sorteou ganha { $count } miçanga.
       *[other] Cada jogada que ele sorteou ganha { $count } miçangas.
    }
lab-beads-lost =
    { $count ->
        [one] Cada jogada que ele sorteou perde { $count } miçanga.
       *[other] Cada jogada que ele sorteou perde até { $count } miçangas.
    }
lab-beads-kept = As miçangas ficam como estavam.
lab-opened-boxes = As caixas que ele abriu nesta partida
lab-box-beads = Miçangas: { $total } ao todo; { $list }.
lab-train = Treine-o
lab-trainer = O adversário dele
lab-random = Jogador aleatório
lab-perfect = Jogador perfeito
lab-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
lab-training = Treinando…
lab-results = Partidas: { $games }. Vitórias: { $wins }. Empates: { $draws }. Derrotas: { $losses }.
lab-forget = Esquecer tudo
lab-chart = A chance de ele perder
lab-chance = { $trainer }: { $now } agora, { $then } no começo
lab-chart-about = É a chance de ele perder a próxima partida contra cada jogador. Ela é exata: calculada com todas as miçangas, e não estimada pelas partidas passadas.
lab-percent = { $number }%
lab-point = ,
lab-under = menos de { $percent }
lab-rewards = Mude as recompensas
lab-rewards-about = Quantas miçangas cada jogada dele ganha depois de uma partida. E se o empate não valesse nada?
lab-after-win = Se ganhar
lab-after-draw = Se empatar
lab-after-loss = Se perder
lab-all-boxes = Olhe dentro das caixas
lab-all-boxes-about = Ele tem { $boxes } caixas. Cada número são as miçangas daquela casa. Tabuleiros espelhados dividem uma caixa, e casas espelhadas dividem as miçangas. Uma caixa que se esvazia é enchida de novo.
lab-more-boxes = Mostrar mais caixas
lab-not-stored = Este navegador não guarda as caixas, então elas vão esquecer tudo quando você sair.
lab-unreadable = Não foi possível ler as caixas guardadas, então estas são novas.
