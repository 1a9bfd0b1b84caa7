### English. Every other language has these same messages. docs/languages.md says how to edit them.
###
### Places that many messages share:
###   $mark, $other  X or O.
###   $square        a square, such as b2.
###   $move, $better a move, such as b2 or a1-b1.
###   $board         where a small board of Ultimate lies: one of the board-0 to board-8 messages.
###   $line          one of the line- messages.
###   $game, $level  one of the game- or level- names.
###   $count         a number, which can choose a plural form.
###
### A round is one game from the empty board to its end, and a match is several rounds.
### "Game" mostly means one of the eight kinds.

## The language itself

language-name = English
# For browsers and screen readers.
language-tag = en
# ltr or rtl.
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
dotted = { $first } · { $second }

## Around the game

# The game's usual name.
title = Tic Tac Toe
tab-title = { $status } · { title }
page-description = Eight hand-drawn games of tic-tac-toe, against a friend or the computer, with a coach. Free, offline, and playable by keyboard or screen reader.
page-preview = A hand-drawn board, with a game of X against O on it
page-loading = Opening your game…
page-no-script = This game needs JavaScript. Switch it on and reload the page.
page-no-wasm = This game needs WebAssembly, which this browser lacks or has off.
page-no-download = The game failed to load. Check your connection and reload the page.
page-slow-download = The game is slow to download. You can wait, or reload the page.
page-no-start = The game could not start. Reload the page, or try another browser.
page-crashed = Something went wrong in the game. Reload the page to carry on.
page-from-file = This game can't run from a file. Open its web address, or put its folder on a web server.
page-reload = Reload
page-byline = Made with Rust and Leptos by { $owner }
page-source = Source code
page-feedback = Feedback
link-new-tab = (opens in a new tab)
# Turns down the offer of another.
page-keep-language = Keep this language

## The status: one line of large letters, about 26 at most.

status-to-move = { $mark } to move
status-your-turn = Your turn — { $mark }
status-thinking = Computer is thinking…
status-friends-turn = Waiting for your friend…
status-draw = It's a draw.
status-match-drawn = The match is drawn.
status-win =
    { $who ->
        [you] You win!
        [computer] Computer wins.
        [friend] Your friend wins.
       *[name] { $name } wins!
    }
status-match-win =
    { $who ->
        [you] You win the match!
        [computer] Computer wins the match.
        [friend] Your friend wins the match.
       *[name] { $name } wins the match!
    }

## Buttons. Four share one row of a small phone, and two the card, so a short word or two is best.

action-new-game = New game
action-undo = Undo
action-redo = Redo
action-resume = Play from here
action-hint = Hint
action-share = Share
action-leave-shared = Back to my game
# Each -short is what a small place shows of the label before it, and must be a part of that.
action-leave-shared-short = My game
# The same button, for a visitor who has no game to go back to.
action-home = Home
# Goes back to just before the player's last mistake.
action-retry = Fix my mistake
action-try-again = Try again
# Steps through a finished round with the coach.
action-review = Review
action-end-review = End review
action-analyse = Analyse
# These five are on the analysis board.
action-back = Back
action-forward = Forward
action-play-on = Play on
action-follow-line = Follow the line
action-copy-moves = Copy moves
# Begins a round with a few marks that leave it level.
action-fair-start = Fair start
action-rematch = Rematch
action-other-game = Other games
action-next-puzzle = Next puzzle
action-next-puzzle-short = Next
# Starts a lesson.
action-lesson = Show me how
action-back-to-puzzle = Back to the puzzle
# These five are in a lesson.
action-previous-step = Previous step
action-previous-step-short = Previous
action-next-step = Next step
action-next-step-short = Next
action-restart = Start again
action-accept = Accept
action-decline = Decline
# Carries a live game on by sending links.
action-by-message = Go on by message
action-join = Join
# A watcher says that a seat is theirs.
action-claim-x = I am X
action-claim-o = I am O
action-invite-someone = Invite a friend
# In how many live games a friend is waiting, or has ended a round.
action-friends-waiting = News from friends ({ $count })
action-puzzles = Puzzles
action-solution = Solution
# Another opponent, after a win, two losses or a lesson.
action-play-easy = Play the Baby
action-play-medium = Play the Cat
action-play-hard = Play the Owl
action-play-expert = Play the Robot
action-install = Install the game
# Takes a new version of the game.
action-update = Update

## Other buttons, and dialogs

action-help = Help
action-settings = Settings
action-mute = Mute
action-announce = Announce moves
action-reset-everything = Reset everything
action-reset-match = Reset match
action-resign = Resign
action-offer-draw = Offer a draw
action-offer-draw-short = Draw
action-cancel = Cancel
action-close = Close
action-previous-mistake = Previous mistake
action-previous-mistake-short = Previous
action-next-mistake = Next mistake
action-next-mistake-short = Next
action-agree = Agree
action-reset = Reset
# The yes to ask-solution.
action-show-solution = Show it
action-games = Pick a game
# The same button on a wide screen, where it lies under the list of games.
action-more = Progress and more
# Opens all of a sentence that is too long for the card.
action-read-more = More
action-opponent = Pick an opponent
action-puzzle = Today's puzzle
action-challenge = Today's challenge
action-past = Past rounds
action-progress = Progress
action-export = Save a backup
action-export-by-sheet = Send a backup
about-export = One file with your scores, puzzles and live seats. Whoever has it can play in those seats.
action-invite = A friend elsewhere
about-invite = Send them a link
about-play-on = You play { $mark } from here. It counts for no score.
friend-here = A friend here
about-friend-here = Take turns on this device
action-me = Your name and face
# Between two players, on each face.
action-name = Who plays { $mark }?
about-me = In a live game, your friend and anyone with the link see these.
# The faces, for a screen reader.
head-tuft = A tuft
head-pigtails = Pigtails
head-curls = Curls
head-cap = A cap
head-bun = A bun
head-spikes = Spiky hair
about-easy = Is only just learning
about-medium = Spots simple threats
about-hard = Seldom slips
about-expert = Plays its very best
# The four levels as characters. Each must do as $name anywhere in a sentence.
character-easy = The Baby
character-medium = The Cat
character-hard = The Owl
character-expert = The Robot
beaten = Star won
stars = { $count } of 4 stars
ask-resign = Resign?
ask-resign-mark = { $name } gives up, and { $other } wins the round.
ask-resign-computer = You give up, and the computer wins the round.
ask-resign-friend = You give up, and your friend wins the round.
ask-draw = Agree a draw?
ask-draw-text = If you both agree, the round is drawn.
ask-reset = Reset everything?
ask-reset-text = This wipes every score and star, the match, the board, your past rounds and your puzzle results. Settings, names and live games stay.
ask-solution = See the solution?
ask-solution-text = Then this puzzle can't keep your streak going. Another try or a hint would not cost it.
share-link = Link to send
share-moves = Moves to copy
qr-code = QR code of the link, for your friend to scan
tools-qr = Show a large QR code

## Settings

field-all = Game settings
field-game = Game
field-mode = Mode
field-level = Difficulty
field-starter = Starting mark
field-person = You play
field-match = Match
field-opening = Opening
field-clock = Move clock
field-theme = Theme
field-language = Language
field-name = Name for { $mark }
field-my-name = Your name
field-head = Your face
field-restore = Restore from a file
# It stands beside the opponents, and must differ from field-starter, which is on the page too.
field-opener = Who starts
# The games' names also stand in the bar, where about 9 letters fit. Where there is a short one, that does.
game-classic = Classic
game-misere = Misère
game-vanishing = Vanishing
game-morris = Three men's morris
game-morris-short = Morris
game-ultimate = Ultimate
game-four = Four in a row
game-four-short = 4 in a row
game-five = Five in a row
game-five-short = 5 in a row
game-gomoku = Gomoku
mode-two-players = Two players
mode-computer = Play vs computer
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
starter-alternate = Alternate
opening-free = Free
opening-fair = Fair
# It stands for $game in what is said of a live game.
live-game-fair = { $game } with a fair start
setting-off = Off
setting-best-of = Best of { $count }
setting-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
theme-system = System
theme-light = Light
theme-dark = Dark
switch-animations = Animations
switch-shortcuts = Keyboard shortcuts
switch-values = Show move values
switch-sound = Sound
switch-numbers = Number the moves
switch-rows-from-bottom = Rows count from the bottom

## Scores and the list of moves

scores = Scores
# How many rounds were drawn.
draws = Draws
# Before a player's wins while a match is on, as they are not the match's.
total = Total
seconds-left = Seconds left
seat = { $name } · { $mark }
seat-you = You
seat-computer = Computer
seat-friend = Friend
pieces-left = { $count } left to place
history = Move history
moves = Moves
# The empty board, before the first move.
start = Start
round = Round { $number }
round-result = Round { $number }: { $result }
round-result-shared = Shared round: { $result }
round-result-alone = Result: { $result }
result-won = { $mark } won
result-draw = a draw
result-not-played = not played
entry = { $number }. { $mark } { $move }
entry-line-open = Left a line open
entry-made-line = Made the losing line
entry-allowed-win = Allowed a forced win
entry-lost-sooner = Lost sooner
entry-looks-wrong = Looks like a mistake
entry-slight = Seems to cost a little
entry-lost-win = Gave away the win
entry-passed-win = Passed up a win
entry-lost-draw = Gave away the draw
# Follows one of those.
entry-try = try { $better }

## What a screen reader says of the board

grid = Tic tac toe board, { $side } by { $side }
grid-ultimate = Ultimate tic tac toe board, 9 by 9
cell-empty = Row { $row }, column { $column }, empty
cell-marked = Row { $row }, column { $column }, { $mark }
cell-sends-to = Sends the opponent to the { $board } board.
cell-sends-anywhere = Sends the opponent to any open board.
cell-fading = Fading: this mark goes next.
cell-aging = Oldest: this mark goes when its side next moves.
cell-picked = Picked.
cell-target = Slide here.
cell-hinted = Hint.
cell-better = The better move.
cell-step = Move { $number } of the line that is shown: { $mark }.
cell-number = Played at move { $number }.
# $moves is a list of entry messages.
steps = Numbered on the board: { $moves }.
cell-winning = In a completed line.
cell-wins-in =
    { $count ->
        [one] Wins in { $count } move.
       *[other] Wins in { $count } moves.
    }
cell-loses-in =
    { $count ->
        [one] Loses in { $count } move.
       *[other] Loses in { $count } moves.
    }
# A move here leads to a draw.
cell-draws = Draws.
cell-wins = Wins with best play.
cell-loses = Loses to best play.
cell-chance = Chances: about { $chance } out of 100.
# $runs is a list of the next message: so many marks in a row, to one of the eight sides.
cell-around = Next to it: { $runs }.
around-run = { $number } { $mark } { $side }
around-0 = up left
around-1 = above
around-2 = up right
around-3 = to the left
around-4 = to the right
around-5 = down left
around-6 = below
around-7 = down right
zone-in-play = The { $board } board is in play.
zone-waiting = The { $board } board is not in play.
zone-won = The { $board } board is won by { $mark }.
zone-drawn = The { $board } board is drawn.
spoken-move = { $mark }, row { $row }, column { $column }.
spoken-slide = { $mark }, row { $from_row }, column { $from_column } to row { $row }, column { $column }.
spoken-vanishing = The mark at row { $row }, column { $column } goes.
spoken-next-board = Next: the { $board } board.
spoken-next-anywhere = Next: any open board.
spoken-new-round = New round.
spoken-put-back = Piece put back.
spoken-at-start = At the start.
spoken-at-move = At move { $number }.

## $board and $line. Left and right are the same in every language, as the board is never mirrored.

board-0 = top left
board-1 = top middle
board-2 = top right
board-3 = middle left
board-4 = centre
board-5 = middle right
board-6 = bottom left
board-7 = bottom middle
board-8 = bottom right
line-top = the top row
line-middle-row = the middle row
line-bottom = the bottom row
line-left = the left column
line-middle-column = the middle column
line-right = the right column
line-diagonal = the diagonal
line-any = a line

## Notices, from here to the end of the lessons. The card shows about 130 Latin letters on a small
## phone, and 80 beside a button. A player has to ask for the rest, so put what matters first.

rule-classic = Three in a row wins.
rule-misere = Three in a row loses.
rule-vanishing = Three in a row wins, but your fourth mark wipes out your oldest.
rule-morris = Place three pieces, then slide them to get three in a row.
rule-ultimate = Win three boards in a row. Each move picks the next board.
rule-four = Four in a row wins, on 5 by 5.
rule-five = Five in a row wins, on 9 by 9.
rule-gomoku = Five in a row wins, on 15 by 15.
remind-slide = Pick one of your pieces, then slide it along a line.
remind-reply = A shared round: after your move, press { action-share } and send it back.
remind-chances = ▲ wins, ▼ loses, = draws. A number guesses your chances, out of 100. A draw counts half.
remind-best-few = Only the best few moves have a value. ▲ wins, ▼ loses, and a number guesses your chances out of 100.
remind-fair = A fair start: the first four marks are given, and leave both sides level.
remind-values = ▲ wins and ▼ loses in that many moves; = draws.
picked = { $square } is picked. Now choose where it slides.
aimed = Tap { $square } again to play there.
replaced-round = A new round. { action-undo } brings back the unfinished one.
replaced-match = That ended your match. { action-undo } brings it back.
own-new-round = A new round of your own: { $game }.
# These two follow a rule, or the message above.
way-back-round = { action-undo } brings back your round.
way-back-match = { action-undo } brings back your match.
brought-back = Your unfinished game is back.
# A name was changed. The next message may follow.
new-pair = The names have changed, so a new round.
new-pair-kept = The unfinished game is in { action-past }.
marks-swapped = You have swapped marks. The match goes on, and each keeps their wins.
caught-up = This game had gone on elsewhere, and has caught up.
wiped = Scores, stars, past rounds and puzzle results are wiped.
restored = Restored.
# After restored: this or the next, and then perhaps restored-own-game or restored-unfinished.
restored-nothing = The file had nothing new.
# $parts is a list of the next four.
restored-added = New: { $parts }.
restored-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
restored-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
restored-live =
    { $count ->
        [one] { $count } live game
       *[other] { $count } live games
    }
restored-settings = settings
restored-own-game = Your game has caught up.
restored-unfinished = Unfinished games are in { action-past }.
line-vanished = That row doesn't count: the mark at { $square } vanished first.
free-choice = A free choice: that board is closed, so play in any open one.
invited = Make a move, then press { action-share } and send your friend the link.
by-message = This copy goes on by message, apart from the live game. Press { action-share } and send your friend the link.
# A rule follows.
link-opened = A shared round.
own-game = Back to your own game: { $game }.
link-copied = Link copied.
link-not-copied = The clipboard isn't available. Copy the link from its field.

## Why a move was refused

refused-unreadable = It can't be read as a square.
refused-off-board = That square is not on the board.
refused-round-over = The round is already over.
refused-occupied = That square is already taken.
refused-centre = The first piece can't go in the centre.
refused-must-place = A mark must be placed here, not slid.
refused-must-slide = All pieces are placed: pick one of your own to slide.
refused-no-piece = The mover has no piece there.
refused-too-far = A piece slides one step along a line.
refused-closed-board = That board is already won or full.
refused-wrong-board = The last move sent play to the { $board } board.
refused-stuck = That piece has nowhere to slide.
refused-computers-turn = Wait: it's the computer's turn.
refused-computer-waits = The computer waits while you look back. "{ action-resume }" lets it move.
refused-friends-turn = Wait: it's your friend's turn.
# Follows live-abandoned.
refused-friend-gone = It was their move.
refused-watching = You are only watching this game.
refused-not-arrived = The game hasn't come yet. It needs a connection.
refused-looking-back = You are looking back. { action-redo } returns to the latest move.
refused-reviewing = This is a review. "{ action-analyse }" lets you try moves here.
refused-too-many-branches = An analysis holds 200 branches. Remove one to make room.

## How a round ended. $name is X, O or a player's name of up to 20 letters, of any gender.

end-line =
    { $who ->
        [you] You made three in a row.
        [computer] Computer made three in a row.
        [friend] Your friend made three in a row.
       *[name] { $name } made three in a row.
    }
end-row =
    { $who ->
        [you] You made { $number } in a row.
        [computer] Computer made { $number } in a row.
        [friend] Your friend made { $number } in a row.
       *[name] { $name } made { $number } in a row.
    }
end-losing-line =
    { $who ->
        [you] You made three in a row, and that loses.
        [computer] Computer made three in a row, and that loses.
        [friend] Your friend made three in a row, and that loses.
       *[name] { $name } made three in a row, and that loses.
    }
end-two-lines =
    { $who ->
        [you] You made two lines at once.
        [computer] Computer made two lines at once.
        [friend] Your friend made two lines at once.
       *[name] { $name } made two lines at once.
    }
end-boards =
    { $who ->
        [you] You won three boards in a row.
        [computer] Computer won three boards in a row.
        [friend] Your friend won three boards in a row.
       *[name] { $name } won three boards in a row.
    }
end-resigned =
    { $who ->
        [you] You resigned.
        [computer] Computer resigned.
        [friend] Your friend resigned.
       *[name] { $name } resigned.
    }
end-timed-out =
    { $who ->
        [you] You ran out of time.
        [computer] Computer ran out of time.
        [friend] Your friend ran out of time.
       *[name] { $name } ran out of time.
    }
end-full = No moves are left, and no line was made.
end-boards-full = No moves are left, and nobody won three boards in a row.
end-repetition = Drawn by repetition: one position, three times.
end-move-limit = Drawn after 100 moves.
end-agreed = You agreed a draw.
# One or two of the next six can follow an ending.
end-counted = This round was already counted.
end-flawless = Flawless play!
end-star = { $name } gives you a new star.
end-no-star = No star this time: the computer's search failed.
end-easier = Try an easier opponent?
end-fair = Going second is hard.
end-unsent = Press { action-share } to send your move.
end-star-for-draw = A new star! Nobody can do better than a draw here.
end-unbeatable = { character-expert } can't be beaten at this game, only held to a draw.

## Hints. "Best play" means that both sides play perfectly. A fork is two threats at once.
## Keep a guess a guess: what "looks" or "seems" so has not been proved.

hint-searching = Looking for a good move…
downloading = Still downloading: { $percent }% so far…
hint-wins-now = { $move } wins now.
hint-completes = { $move } wins now: it completes { $line }.
hint-blocks = { $move } blocks a line: { $line }.
hint-blocks-but-lost = { $move } blocks a line, but the round is lost: every move loses to best play.
hint-blocks-and-forks = { $move } blocks a line and makes a fork: two lines at once.
hint-forks = { $move } makes a fork: two lines at once, and only one can be stopped.
hint-wins-in =
    { $count ->
        [one] { $move } wins in { $count } move, whatever the reply.
       *[other] { $move } wins in { $count } moves, whatever the reply.
    }
hint-safe = { $move } is safe: it holds the draw.
hint-lasts-longest = { $move } lasts longest, though every move loses to best play.
hint-best-try = { $move } is worth a try, though every move loses to best play.
hint-loses-now = This round is lost: { $move } makes three in a row, as every move does.
hint-suggestion = Suggestion: try { $move }.
# In Ultimate, one of the next four is followed by one of the eight after them.
hint-wins = { $move } wins with best play.
hint-draws = { $move } holds the draw.
hint-lost = Every move loses to best play. Try { $move }.
hint-guess = Try { $move }.
hint-takes-board = It takes the { $board } board.
hint-saves-board = It saves the { $board } board for now.
hint-gives-board = It gives away the { $board } board, though.
hint-gives-board-guess = It gives away the { $board } board, but the other moves look no better.
hint-forces-capture = Any reply then lets you take a board.
hint-threatens-board = It leaves you one mark short of the { $board } board.
hint-sends-to = It sends the opponent to the { $board } board, which they can't take yet.
hint-sends-anywhere = The opponent may then pick any open board, but can't take one yet.
# On an open board: this, hint-guess, hint-lost or hint-wins-in, and then one of the eight below.
hint-only-guess = My guess is { $move }.
hint-stops-win = It blocks a line that is one mark from winning.
hint-makes-two = It makes two threats at once.
hint-makes-four = It makes { $number } of your { $whole }, so they must block.
hint-makes-three = It lines up { $number } marks, with room at both ends.
hint-stops-three = It blocks { $number } marks that had room at both ends.
hint-stops-two = There they could make two threats at once.
hint-builds = It lines up with your marks, for threats to come.
hint-hinders = It gets in the way of their lines.

## Mistakes. $move was played, and may be a whose-move message.
## $other is the opponent. Each is followed by one better- or retry message.

slip-missed-line = { $move } missed a win on { $line }.
slip-missed-boards = { $move } missed a win: three boards in a row.
slip-left-line = { $move } left { $line } open.
slip-left-boards = { $move } lets { $other } win with three boards in a row.
slip-made-line = { $move } made three in a row on { $line }, which loses.
slip-missed-fork = { $move } missed a fork: two lines at once.
slip-allowed-fork = { $move } lets { $other } fork at { $reply }: two lines at once.
slip-allowed-win = { $move } lets { $other } force a win.
slip-allowed-win-at = { $move } lets { $other } force a win, starting at { $reply }.
slip-missed-win = { $move } gave away a forced win.
slip-passed-win = { $move } passed up a win.
slip-gave-board = { $move } lets { $other } take the { $board } board.
slip-missed-board = { $move } missed taking the { $board } board.
slip-missed-block = { $move } missed a block in the { $board } board.
slip-gave-choice = { $move } lets { $other } play in any open board.
slip-left-three = { $move } didn't block { $other }'s { $number } marks with room at both ends.
slip-sent-to = { $move } sends { $other } to the { $board } board, which seems to help { $other }.
slip-lost-ground = { $move } seems to help { $other }.
better-proved = { $better } was better.
better-but-lost = { $better } loses too, but later.
better-safe = { $better } was safe, for now.
better-sure-win = { $better } was a sure way to win.
better-guess = { $better } looks better.
retry = Try another move.
retry-to-last = Try another move to last longer.
# What a move is worth that is tried in place of a mistake. The last follows those that fail.
tried-wins = That works: it's a winning move.
tried-draws = That works: it holds the draw.
tried-lasts-longer = That lasts longer, though every move loses to best play.
tried-looks-good = That looks like a good move.
tried-looks-better = That looks better, but not the best.
tried-only-draws = That only draws, and there was a win.
tried-loses = That move loses to best play.
tried-no-better = That looks no better.
tried-again = { action-undo } lets you try again.
# Stands for $move in a slip- message, or in review-lost-text.
whose-move =
    { $who ->
        [you] Your move { $move }
        [computer] Computer's move { $move }
        [friend] Your friend's move { $move }
       *[name] { $name }'s move { $move }
    }

## Warnings

link-too-long = This link is too long: the limit is 4,096 characters.
link-unknown-game = This link names an unknown game.
# Don't translate x, o, easy, medium, hard and expert here: they are what a link says.
link-unknown-first = This link's first player is unknown: it must be x or o.
link-unknown-level = This link's level is unknown: it must be easy, medium, hard or expert.
# Why the move was refused follows.
link-bad-move = This link fails at move { $number }.
link-unknown-ending = This link names an unknown ending.
link-impossible-ending = This link's ending doesn't fit its moves.
link-bad-date = This link's puzzle needs a real date, written like { $date }.
link-unknown-puzzle = This link names an unknown puzzle.
link-unknown-past = That round isn't among this browser's past rounds.
link-conflict = This link asks for two different things at once. Ask for it to be sent again.
link-no-relays = This link is to a live game, and this copy of the game isn't set up for those.
cannot-save = Storage is blocked or full. You can play on, but the game won't be saved.
newer-save = Your save is from a newer version, so it is left alone and this game isn't saved.
# $parts is a list of the next three, or the fourth.
damaged-save = Your saved game was damaged. Lost: { $parts }.
lost-round = the round
lost-scores = scores
lost-settings = settings
lost-nothing = nothing
cannot-keep = Storage is blocked or full, so your scores and results are at risk.
damaged-records = Some of your stored rounds or results are damaged, and can't be read.
damaged-puzzles = Your puzzle results were damaged. All that could be read of them is kept.
hint-failed = The search for a hint failed, so the marked square is only a quick guess.
rating-failed = The computer's search failed, so it can't rate this round's moves.
search-failed = The computer's search failed, so it chose a quick move instead.
puzzle-failed = The puzzle didn't load properly, so you are back at your own game. Try it again.
language-failed = That language didn't load. It needs a connection the first time.
unread-ledger = The scores that you restored from a backup can't be read. Update the game, or restore the file again.
backup-too-large = That file is over 100 MB, too large for a backup. Nothing was changed.
backup-foreign = That file is not a backup of this game. Nothing was changed.
backup-damaged = That backup is cut short or damaged. Nothing was changed.
backup-newer = That backup is from a newer version of the game, so update first. Nothing was changed.
backup-no-room = Storage is blocked or full, so the backup wasn't restored whole. Make room and try again.
backup-unread = Your scores can't be read just now, so no backup was made. Reload the page and try again.

## Live games

live-connecting = Opening the live game…
# Stands for $name in the sentences about questions, when the friend has given no name.
live-your-friend = Your friend
live-unreachable = No connection just now. The game keeps trying.
live-open = You are invited to play O.
live-open-named = { $name } invites you to play O.
live-open-move = Join, or just make your move.
live-seated = You have joined. You are O.
live-alone = You have joined, but nothing has come from your friend yet. Ask them to open the game.
live-migrating = This game began in an older version. It goes on once your friend has updated too.
# $name is X and $other is O. It may follow one of the next four, or go before the fifth.
live-watching = You are watching { $name } and { $other }.
live-beaten = Someone else joined first.
live-displaced = Your seat has moved to another browser.
live-claim-declined = The answer about the seat was no.
live-claim-lapsed = The seat went to someone else.
live-watching-claim = Is one of them you, on a new browser?
live-claiming = You asked for your seat back. { $name } has to agree, and hasn't answered yet.
live-claiming-early = You asked to be X here. Your friend can agree once they have joined.
live-seat-regained = The seat is yours again.
# Either of these two goes before the third.
live-claim = Someone on a new browser asks for your friend's seat.
live-claim-named = "{ $name }", on a new browser, asks for your friend's seat.
live-claim-check = Accept only if you know it is them.
live-claim-accepted = You said yes to the new browser.
live-claim-refused = You said no, so the seat stays where it is.
live-awaiting = Send your friend the link, or let them scan it. You can play before they join.
live-joined = { $name } has joined.
live-offline = No connection to your friend. Your moves wait until there is, or you can go on by message.
# A server here is a relay that passes moves on.
live-refused = No server is taking your moves, and one gave an error. They wait, and the game keeps trying.
live-blocked = A server has blocked this game, and no other is taking your moves.
live-wants-work = A server asks for proof of work, which this game can't give, and no other is taking your moves.
live-wants-sign-in = A server asks for a sign-in, which this game doesn't have, and no other is taking your moves.
live-invalid = A server turned your moves down as invalid. Check that the date and time on this device's clock are right.
live-rate-limited = The server asks us to slow down. What you played will be sent as soon as it allows.
live-asked-undo = { $name } asks to take back their last move.
live-reply-would-go = Your reply would go too.
live-asked-draw = { $name } offers a draw.
live-asked-rematch = { $name } asks for a rematch.
live-asked-game = { $name } proposes { $game } for the next round.
live-asked-switch = { $name } would rather play { $game }.
live-asking-undo = You asked to take back your last move. Your friend hasn't answered yet.
live-asking-draw = You offered a draw. Your friend hasn't answered yet.
live-asking-rematch = You asked for a rematch. Your friend hasn't answered yet.
live-asking-game = You proposed { $game } for the next round. Your friend hasn't answered yet.
live-asking-switch = You proposed { $game }. Your friend hasn't answered yet.
live-declined-undo = { $name } said no, so your move stays.
live-declined-draw = { $name } said no to a draw.
live-declined-rematch = { $name } said no to a rematch.
live-declined-game = { $name } said no to { $game }.
live-you-declined = You said no.
live-accepted-undo = { $name } agreed, so your move was taken back.
live-you-accepted-undo = You agreed, so your friend's move was taken back.
live-accepted-first = { $name } had already accepted the draw, so your last move doesn't count.
live-accepted-game = Agreed: the next round is { $game }.
# A rule follows.
live-switched = The game is now { $game }.
live-rematch-begun = You both agreed to play again.
# These four may follow how the round ended.
live-lapsed-undo = The request to take back a move has lapsed.
live-lapsed-draw = The offer of a draw has lapsed.
live-lapsed-rematch = The request for a rematch has lapsed.
live-next-game = A rematch would be { $game }.
live-friend-left = Your friend lost their connection and went on by message. Ask them for that link, or play on here.
live-abandoned = Your friend has removed this game.
live-own-setting = That setting is for your own game. The live game goes on.
# They are listed in the dialog of games.
live-kept = The live game is kept, with your other games.
live-waiting = A friend is waiting for you. Tap the speech bubble at the top.
live-ended = A round with a friend has ended. Tap the speech bubble at the top.
live-no-module = Live play didn't load. Check your connection and reload the page.
live-bad-invitation = This invitation is damaged or cut short. Ask for it to be sent again.
live-expired = This invitation has expired. Ask your friend for a new one.
live-own-expired = Nobody took up this invitation in 30 days, and it has expired.
live-too-many-games = You have 50 live games. Remove one from your list of games first.
live-too-many-questions = This round has had too many requests. You can still play it to the end, or resign.
live-too-many-claims = The seats in this game have moved too often. Invite your friend to a new one.
live-lost-key = This browser's copy of the game was damaged, so you have to ask for your seat again.
live-unreadable = A message from your friend couldn't be read, so it was ignored.
live-illegal = Your friend's game sent an illegal move, so it was ignored.
live-rewritten = Your friend's game tried to rewrite earlier moves, or you played them on another device. Here they stand.
live-newer = Your friend has a newer version of the game. Update yours to go on.
live-overruled = You also played this game on another device, and that move stands.
live-cannot-save = Storage is blocked or full, so keep this page open or you may lose the live game.

## Puzzles

puzzle-fetching = Fetching the puzzle…
# Followed by puzzle-set.
puzzle-again = You have solved this one, and can play it again.
# A rule follows.
puzzle-set =
    { $count ->
        [one] Win in { $count } move.
       *[other] Win in { $count } moves.
    }
puzzle-on-track =
    { $count ->
        [one] Right! Now win in { $count } move.
       *[other] Right! Now win in { $count } moves.
    }
puzzle-refuted =
    { $count ->
        [one] That way doesn't win in { $count } move. Try again.
       *[other] That way doesn't win in { $count } moves. Try again.
    }
puzzle-too-slow =
    { $count ->
        [one] You won, but it can be done in { $count } move. Try again.
       *[other] You won, but it can be done in { $count } moves. Try again.
    }
puzzle-first-try = Solved at the first try!
puzzle-solved = Solved!
# One of these two follows a solved puzzle.
puzzle-tomorrow = A new one comes tomorrow.
puzzle-another = Ready for another?
puzzle-copied = That's it. You saw the solution first, so it doesn't count.
puzzle-showing = Watch: this is the solution.
puzzle-shown = That was the solution. Try it yourself, though it won't count now.
# A puzzle's hints, which name no square.
idea-win-now = Look for a move that wins at once.
idea-block = O is about to make a line. Get in its way first.
idea-fork = Look for a fork: one move that threatens two lines.
idea-threat = Threaten a line, and think what O can do about it.
idea-force = Start with a threat that O must block at once.
idea-quiet = The move is a quiet one: it threatens nothing yet, but prepares.
idea-squeeze = Count the squares that are safe for O, and make sure that they run out first.
idea-take-board = Win a small board, and mind where that sends O.
idea-hold = Don't take a board yet.
idea-send = Think where you send O, and where O must then send you.
# The second hint.
idea-row = The move is in row { $number }, which is marked.

## Lessons. The player is X, and the square to take is marked on the board.

lesson-classic-1 = Three in a row wins, so take the centre square, which is on the most lines.
lesson-classic-2 = Take the bottom left square to make two in a row, so that O has to block you.
lesson-classic-3 = Take the top left square to block O's row and give yourself two ways to win.
lesson-classic-4 = O could block only one way, so take the middle left square for three in a row.
lesson-classic-done = Two ways to win at once is called a fork, so look out for one.
lesson-misere-1 = Three in a row loses this game, and the only safe start is the centre square.
lesson-misere-2 = Stay safe by playing opposite O: take the bottom right square.
lesson-misere-3 = Play opposite O again, which makes no line: take the bottom middle square.
lesson-misere-4 = Bottom left would give you three in a row and lose, so take the middle right square.
lesson-misere-done = O had to make three in a row, because no safe square was left.
lesson-vanishing-1 = Three in a row wins, so start a line in the top middle square.
lesson-vanishing-2 = Take the centre square to make two in a row, so that O has to block you.
lesson-vanishing-3 = Take the middle left square for your third mark, the most that you can keep.
lesson-vanishing-4 = Take the bottom left square, and your oldest mark, at the top middle, will vanish.
lesson-vanishing-5 = O's oldest mark has vanished too, so take the top left square for three in a row.
lesson-vanishing-done = Always check which mark goes next, as it can't be in a line.
lesson-morris-1 = The first piece can't go in the centre, so put yours on the top left dot.
lesson-morris-2 = Put your second piece on the centre dot, because it joins all the others.
lesson-morris-3 = You have only three pieces, so put your last one on the bottom left dot.
lesson-morris-4 = Now pieces slide one step: pick your top left piece, then the top middle dot.
lesson-morris-5 = Slide your top middle piece to the top right dot to make three in a row.
lesson-morris-done = Place three pieces, then slide them until they make a row.
lesson-ultimate-1 = Take the centre board's top right square, which sends O to the top right board.
lesson-ultimate-2 = O took a centre square, which sends you to the centre board: take its top left square.
lesson-ultimate-3 = Three in a row wins a small board, so take the centre board's top middle square.
lesson-ultimate-4 = O sent you to a won board, so pick any: take the bottom left board's middle right square.
lesson-ultimate-5 = Later on, take the top right board's bottom left square to win three boards in a row.
lesson-ultimate-done = Before each move, think about which board it sends O to.
lesson-rows-start = { $number } in a row wins, so start in the middle, at { $square }, where there is most room.
lesson-rows-two = Play { $square } to make two in a row, with room at both ends.
lesson-rows-block = Later on, O has three in a row with both ends open, so block it now, at { $square }.
lesson-rows-double = Play { $square } for two threats at once: four across, which O must block, and three down.
lesson-rows-open = Play { $square } to make { $number } in a row with both ends open, as O can block only one.
lesson-rows-finish = O blocked one end, so finish your line at the other, on { $square }.
lesson-rows-done = One threat can be blocked, so look for a move that makes two at once.

## Above the board in a lesson or a puzzle: a title of about 30 letters, and a line under it.

lesson-title = How to play { $game }
lesson-step = Step { $step } of { $steps }
puzzle-daily = A daily puzzle
puzzle-challenge = A daily challenge
puzzle-practice = Practice puzzle
puzzle-grade = Grade { $number } of 7
past-title = A past round
puzzle-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }

## Headlines: one line of large letters, about 28 at most.

lesson-place = Take the marked square
lesson-slide = Slide the marked piece
live-question-undo = Take a move back?
live-question-rematch = Play again?
live-question-game = Another game?
live-question-fair = A fair start?
live-question-claim = Is this your friend?
live-gone = Your friend has left
review-by = { $mark } at { $move }
# Each $count is of the winner's moves.
review-allows = { $move } lets { $mark } win in { $count }
review-allows-now = { $move } lets { $mark } win at once
review-misses = { $move } misses a win in { $count }
analysis-thinking = Thinking…
analysis-wins-in = { $mark } wins in { $count }
analysis-draw = A draw with best play
analysis-even = It looks even
analysis-ahead = { $mark } seems to lead

## A review: six headings of about 22 letters, and then the sentences that go under them.

review-key = The key move
review-mistake = Mistake { $number } of { $count }
review-move = Move { $number }
review-lost = Lost from the start
review-given = A fair start
review-clean = No mistakes
# Under any of those.
review-place = Move { $number } of { $whole }
review-working = Looking over the moves…
review-unrated = The moves couldn't be rated. Choose any move to try again.
review-lost-text = { $move } wins with best play, whatever the defence.
review-given-text = { $move } was given. Nobody chose it.
review-clean-proved = No move made either side's result worse.
review-clean-guess = The computer's search found no clear mistake.
review-start = The board before the first move.
review-played =
    { $who ->
        [you] You played { $move }.
        [computer] Computer played { $move }.
        [friend] Your friend played { $move }.
       *[name] { $name } played { $move }.
    }

## The analysis board. A line is some moves that may follow, and a branch is one that the player has tried.

analysis-title = Analysis
analysis-both-sides = You move for both sides.
analysis-drawn = You move for both sides. The numbers show a line from { $move }.
# $verdict is one of the analysis- headlines.
analysis-spoken = { $verdict }. First choice: { $move }.
tools-lines = The computer's best lines
tools-legend = For the side to move: ▲ wins and ▼ loses within that many moves, and = draws.
tools-legend-guess = A number alone guesses its chances, out of 100.
tools-branches = Branches
tools-drop = Remove the branch { $moves }
tools-paste = Paste moves or a link
tools-rows-note = For pasted and copied moves. The board always counts from the top.
analysis-failed = The computer's search failed. It tries again at the next move.
moves-copied = Moves copied.
moves-not-copied = The clipboard isn't available. Copy the moves from their field.
# Why it was refused follows. $move is as it was pasted.
tools-bad-move = Move { $number }, "{ $move }", can't be played.
tools-no-squares = That text has no squares in it. Write them like this: b2 a1 c3.
tools-not-a-round = That link has no moves in it. Open it as a link instead.
tools-too-long = That text is too long: the limit is 20,000 characters.

## Lists of games

puzzle-waiting = Can you find the win?
challenge-waiting = Harder, on a big board
puzzle-done = Solved. A new one comes tomorrow
puzzle-count = Solved: { $number }
calendar-best = Best streak: { $number }
calendar-no-streak = Solve today's puzzle to start a streak.
# Under the number of days.
calendar-in-a-row =
    { $count ->
        [one] Day in a row
       *[other] Days in a row
    }
calendar-by-game = Or practise one game
calendar-which-grade = Grade
# How many of a game's practice puzzles in a grade are solved.
calendar-shelf = { $number } of { $whole }
month-before = Previous month
month-after = Next month
# A day, for a screen reader. Each place is one of the result- messages.
calendar-results = Puzzle: { $puzzle }. Challenge: { $challenge }.
# A menu under the calendar, and its two choices.
calendar-opens = What a day opens
calendar-opens-puzzle = A day opens its puzzle
calendar-opens-challenge = A day opens its challenge
# How a puzzle went.
result-perfect = Perfect
result-tries = Solved at try { $number }
result-hinted = Solved at try { $number }, with a hint
result-copied = Solution seen
result-unsolved = Not solved
# In the calendar's key. Only a day that was solved on time has a star.
result-on-time = Solved on its day
result-off-day = Solved on another day
progress-stars = { $number } of { $count } stars
progress-none = Beat one of these four to win your first star. Each game has a star for each of them.
progress-legend = Under each star: your wins, draws and losses.
progress-pairs = Rounds between two players: { $number }
inbox = Games with friends
inbox-with-name = { $game } with { $name }
inbox-with-friend = { $game } with a friend
inbox-invitation = Invitation to { $game }
inbox-your-turn = Your turn
inbox-asked = Waiting for your answer
inbox-their-turn = Waiting for your friend
inbox-over = Finished. You can play again
inbox-invited = Nobody has joined yet
inbox-expired = Expired
inbox-abandoned = Your friend has removed it
inbox-claiming = You asked for your seat back
inbox-no-seat = You have no seat in it
# $game is one of the titles above.
inbox-forget = Remove: { $game }
inbox-forgotten = Removed
inbox-restore = Tap to bring it back
ago-now = just now
ago-minutes =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
ago-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
ago-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
# Of a move, under the scores.
live-unsent = Not sent yet
rounds-none = Finish a round against the computer or a friend beside you, and it will be here to look at again.
rounds-unfinished = Left unfinished
rounds-finished = Finished
rounds-more = Show more
rounds-damaged =
    { $count ->
        [one] { $count } stored round is damaged, and can't be shown.
       *[other] { $count } stored rounds are damaged, and can't be shown.
    }
rounds-left-at = After move { $number }
rounds-draw = Draw
rounds-won = You won
rounds-lost = You lost
past-pair = { $name } and { $other }

## What goes with a puzzle's link: the first, and one of the others.

boast =
    { $count ->
        [one] A { title } puzzle: win in { $count } move.
       *[other] A { title } puzzle: win in { $count } moves.
    }
boast-game = The game is { $game }.
boast-first-try = I solved it at the first try.
boast-tries =
    { $count ->
        [one] I solved it in { $count } try.
       *[other] I solved it in { $count } tries.
    }
boast-hinted = I had a hint.
boast-unsolved = I haven't solved it yet.
boast-copied = I looked at the solution.

## What a screen reader says of a review's graph

graph = Who stood better, move by move
graph-point = Move { $number }: X about { $x }, O about { $o }, out of 100
graph-unrated = Move { $number }: not rated yet
graph-start = It starts about even.
graph-start-ahead = At the start { $mark } looks ahead.
graph-even = From move { $number } it looks even.
graph-ahead = From move { $number } { $mark } looks ahead.
graph-won = From move { $number } { $mark } has a sure win.

## The browser's console

log-round = New round of { $game }: { $mark } starts
log-move = Move { $entry }
log-result = Result: { $result }

## Help. $term is the name of a button or a level, in bold.

title-help = How to play
title-keys = Keys
title-code = Scan to open
title-lab = How the computer thinks
help-classic = Take turns to mark a square. Three in a row wins: across, down or on a diagonal.
help-misere = Take turns to mark a square, but three of your own in a row loses.
help-vanishing = You keep three marks. Place a fourth and your oldest, the dotted one, goes before any row counts. The third time that a position comes up, or after 100 moves, it is a draw.
help-morris = Place three pieces each; the very first can't go in the centre. Then tap or drag a piece one step along a line. Three in a row wins. The third time that a position comes up, or after 100 moves, it is a draw.
help-ultimate = Nine small boards. The square that you take sends your opponent to the board in the same place; if that one is won or full, they choose. Hold a square to see where it sends them. Win three boards in a row. A drawn board counts for nobody.
help-four = Take turns to mark a square. Four or more in a row wins: across, down or on a diagonal. A full board is a draw.
help-five = Take turns to mark a square. Five or more in a row wins: across, down or on a diagonal. A full board is a draw. Where the squares are small, a finger's first tap aims and a second plays.
help-win = How to win
help-controls = The controls
help-new-game = { $term } clears the board. If that swept away an unfinished round or match, { action-undo } brings it back until your next move, or until another round has counted. After that, { action-past } has it.
help-scores = { $term } are kept apart for each game and each opponent, so you see other numbers when you switch. Switch back and they are still there.
help-stars-term = Stars
help-stars = { $term } are for each level that you beat in a game. Where { level-expert } can't be beaten, a draw earns its star.
help-moves = { $term } lists the round. Choose any move to see it, and play on from there. A round scores only the first time that it ends.
help-hint = { $term } shows a good move and says why. After a round, { action-review } goes to its key move and from mistake to mistake, and { action-retry } lets you try one again.
help-analyse = { $term } opens a board on which you move for both sides, keep every branch, and see the computer's best lines. You can paste moves there.
help-opening = { $term }, in { action-settings }, can be { opening-fair } where five in a row win. Each round then begins with four marks that leave it level.
help-share = { $term } makes a link to the position. Send links back and forth to play by message.
help-invite = { $term } makes a link for a live game. Either of you can close the page and come back. Where live play isn't set up, you play by message.
help-pick = { $term } opens from the game's name at the top, or on a wide screen from “{ action-more }”. It also has a lesson for each game, your live games and your past rounds.
help-settings = { $term } has the language, matches, a move clock, names, the theme, sound, spoken moves, and move values: ▲ wins and ▼ loses in that many of your moves, and = draws. On the larger boards the number is the computer's guess at your chances, out of 100.
help-levels = The levels
help-easy = { $term } plays at random, but wins at once if it can.
help-medium = { $term } also stops you from winning at once, if it can. In { game-classic } a fork beats it.
help-hard = { $term } plays most moves perfectly.
help-expert = { $term } is perfect, and sets traps.
help-levels-ultimate = In { game-ultimate } the levels differ by how far they search, and none is perfect.
help-levels-rows = Where four or five in a row win, the first level misses most threats, the second stops most, and the other two plan ahead.
help-stored = What is stored
help-storage = Your settings, names, scores, rounds and puzzle results are kept in this browser's storage, and the game's own files in its cache, so that it works offline. { action-reset-everything }, in { action-settings }, wipes all your data but the settings, names and live games.
help-sent = Only a live game sends anything: your moves, name and face, encrypted, through other people's servers. They can see your internet address, but can't read the game.
help-link = Anyone with a live game's link can watch it. While you have live games, the site looks for news of them whenever it is open.
help-safari = Safari deletes a site's storage if you use Safari for a week without visiting it. On an iPhone or iPad a game on the Home Screen is spared, but it starts empty. So first press { action-export } in { action-settings }, and then in the Home Screen app choose { field-restore }.
help-limits = Limits, and what may come
help-limits-text = Scores move between browsers only by a backup. On the larger boards the coach guesses, until it can prove a result. A language model wrote the translations, and no native speaker has checked them yet. Corrections and more languages may come.
help-history = A little history
help-history-text = People have played three in a row for thousands of years; the Romans had a version with three pieces each. In 1952 it became one of the first computer games, as OXO at Cambridge.
help-wikipedia = Tic-tac-toe on Wikipedia
help-wikipedia-address = https://en.wikipedia.org/wiki/Tic-tac-toe
help-key-arrows = Arrows
help-key-arrows-does = Move around the board
help-key-ends = Home, End
help-key-ends-does = Go to the first or last square
help-key-latest-does = Go to the latest move, while on the board
help-key-enter = Enter, Space
help-key-enter-does = Play the square
help-key-digits-does = Play that square, while on a 3×3 board
help-key-escape = Escape
help-key-escape-does = Put a piece back, or close a dialog
help-key-question-does = Show or hide the keys

## The games' pages

# The names that people search for, with any second name in brackets. No digits, which the headings' font lacks.
name-classic = Tic-tac-toe (noughts and crosses)
name-misere = Misère tic-tac-toe
name-vanishing = Vanishing tic-tac-toe
name-morris = Three men's morris
name-ultimate = Ultimate tic-tac-toe
name-four = Four-in-a-row tic-tac-toe
name-five = Five in a row
name-gomoku = Gomoku
# $game is one of those names.
tab-title-page = { $game }: play free online
page-guide = { $game }: how to play
# For search results, about 150 letters. Each also opens its guide.
page-about-classic = Play tic-tac-toe, or noughts and crosses, with a friend or the computer. Free and offline, with a coach and seven more games, from Ultimate to Gomoku.
page-about-misere = Play misère, or reverse, tic-tac-toe, where three in a row loses. Take on a friend or the computer, free and offline.
page-about-vanishing = Play vanishing, or infinite, tic-tac-toe, where you keep only your last three marks. Take on a friend or the computer, free and offline.
page-about-morris = Play three men's morris, the ancient tic-tac-toe with pieces that slide. Take on a friend or the computer, free and offline.
page-about-ultimate = Play ultimate, or super, tic-tac-toe: nine boards inside one big one. Take on a friend or the computer, free and offline.
page-about-four = Play 5×5 tic-tac-toe, where four in a row wins. Take on a friend or the computer, free and offline.
page-about-five = Play five in a row on a 9×9 board, a quick form of Gomoku. Take on a friend or the computer, free and offline.
page-about-gomoku = Play Gomoku, or five in a row, on a 15×15 board with freestyle rules. Take on a friend or the computer, free and offline.
page-rules = The rules
page-ideas = X is to move in each picture. Choose one to try it against the computer.
# A picture's name, for a screen reader. $marks is whole sentences.
page-diagram = Try this position. { $marks } Shaded: { $squares }.
page-more = More to play
# The ideas that win games: a heading, and what it says of its picture.
page-fork = Make a fork
page-fork-text = Either shaded square gives X two lines of two at once. O can block only one.
page-corner = Answer a corner with the centre
page-corner-text = If O starts in a corner, only the centre is safe. Every other square loses.
page-centre = Answer the centre with a corner
page-centre-text = If O starts in the centre, any corner holds the draw. The middle of a side loses.
page-attack = Stop two forks by attacking
page-attack-text = O could fork at either empty corner. Take a side instead: it makes two in a row, so O has to block.
page-middle = Start in the centre
page-middle-text = It is on the most lines, so it looks like the worst square. Yet it is the only start that doesn't lose.
page-mirror = Then play opposite
page-mirror-text = Answer each move on the square straight across the centre. You will never be the first to make a line.
page-last-safe = Take their last safe square
page-last-safe-text = Only the shaded square is still safe for O. Take it, and O has to make three in a row.
page-side = Start on a side
page-side-text = Forget the centre. Only the middle of a side wins against every defence.
page-oldest = Don't count on your oldest mark
page-oldest-text = The left column looks like a win, but the dotted X would vanish first. X has to block O instead.
page-through = Aim at their oldest mark
page-through-text = The shaded square makes a line that needs the square of the dotted O. That mark goes next, and O can't play there to block.
page-first-piece = Start in a corner
page-first-piece-text = The first piece may not go in the centre. A corner holds the draw, and a side loses.
page-hub = Take the centre
page-hub-text = It joins every other point. After O's start on a side, it is the one move that wins.
page-squeeze = Leave them only bad moves
page-squeeze-text = After this slide, only O's centre piece can move. It has to leave, and X slides in to win.
page-greed = Look where you send them
page-greed-text = The shaded square wins a small board. But it sends O to the bottom right board, where O wins the whole game.
page-free = Don't give a free choice
page-free-text = The shaded squares point to boards that are won already. O could then play anywhere, and would win at once.
page-send = Send them where every move is bad
page-send-text = The shaded square keeps O in the same board. Every reply there lets X win on the next move.
page-both-ends = Make three with both ends open
page-both-ends-text = The shaded square makes three in a row with room at each end. O can block only one.
page-early = Block two in a row early
page-early-text = O is one move from three with both ends open. Block now, on the shaded square. Every other move loses.
page-diagonal = Answer the centre on a diagonal
page-diagonal-text = If O starts in the centre, take a square that touches its corner. Every other reply loses.
page-open-four = Make an open four
page-open-four-text = Either shaded square makes four in a row with room at both ends. O can block only one.
page-open-three = Block an open three at once
page-open-three-text = O has three in a line with room at both ends, and is one move from an open four. Only a shaded square stops that.
page-four-three = Make a four and a three
page-four-three-text = The shaded square makes four across and an open three down. O must block the four, and the three becomes an open four.
page-two-threes = Make two threes at once
page-two-threes-text = The shaded square makes an open three across and another down. O has time to stop only one.
page-fours = Keep the move with fours
page-fours-text = A four must be blocked at once, so O gets no time. Either shaded square makes one, and then the other makes two.
page-solution = Who wins with best play?
page-solution-classic = Nobody: it is a draw. Of the 255,168 ways that a game can go, the first player wins 131,184, but each of those needs a mistake.
page-solution-misere = It is a draw, but only if the first move is in the centre. Any other start loses.
page-solution-vanishing = The first player wins, with their seventh mark at the latest, but only by starting in the middle of a side.
page-solution-morris = It is a draw if the first piece goes in a corner. Starting in the middle of a side loses.
page-solution-unknown = We know of no proof for these rules. The game is too big for our computer to solve, so even { level-expert } can be beaten.
page-solution-four = It is a draw, as Jos Uiterwijk's proof of 2019 confirms.
page-solution-gomoku = The first player, as Victor Allis proved in 1994. It is very hard to do, but for a level game choose { field-opening }: { opening-fair } in { action-settings }.

## The lab, for a twelve-year-old with no teacher at hand

lab-name = { title-lab }
lab-title = { title-lab }: minimax and machine learning with tic-tac-toe
lab-description = Three ways to make a machine play tic-tac-toe: look ahead, follow rules, or learn from its games.
lab-back = Play
lab-parts = Parts
# Three tabs, each on at most two short lines.
lab-tree = Look ahead
lab-rules = Write the rules
lab-matchboxes = Teach the matchboxes
lab-board = Board
lab-holds = { $mark } has { $squares }.
lab-holds-none = The board is empty.
lab-other-game = That address is of another game. The tree shows only { game-classic } and { game-misere }.
lab-unknown-rule = That address has a rule that isn't one of the cards: “{ $word }”. Its list was not opened.
lab-step = Step
lab-run = Run
lab-pause = Pause
lab-reset = Reset
lab-boards = Boards looked at:
# A $result is one of these three.
lab-wins = { $mark } wins
lab-draw = a draw
lab-cannot-lose = { $mark } can't lose
# At most three lines on a phone, about 120 letters.
lab-step-first = { $mark } is to move, and the computer will try every move and every reply. Press { lab-step } to watch.
lab-step-running = Trying every move and every reply…
lab-step-tries = { $mark } tries { $square }, and the game goes on, so now we look at what { $other } can do.
lab-step-ends = { $mark } tries { $square }, and that ends the game: { $result }.
lab-step-mirror = { $mark } tries { $square }, but we have seen this board, or its mirror, and know the answer: { $result }.
lab-step-skips-win = { $mark } has found a win here, so its other moves can't matter.
lab-step-skips-draw = { $mark } gets at least a draw here, and { $other } already has a draw another way, so the other moves can't matter.
lab-step-picks = { $mark } would pick its best move here, so this board gets that move's result: { $result }.
lab-step-done = The answer has reached the top: { $mark } plays { $square }, and with best play the result is this: { $result }.
lab-step-over = This game is over already: { $result }.
lab-tree-name = The tree of boards
# For a screen reader. A $finding is a $result or one of the next four.
lab-branch-top = The starting board: { $finding }
lab-branch = { $mark } at { $square }: { $finding }
lab-unseen = not looked at yet
lab-open = being looked at
lab-mirrored = seen before, { $result }
lab-skipped = skipped
lab-tree-key = This way of thinking is called minimax. Tap a board to open or close it. The sign under it says who wins with best play: X, O, or = for a draw.
lab-skip = Skip what can't matter
lab-skip-about = Alpha-beta pruning. Skipped boards are crossed out. X= then means that X can't lose, and O= that O can't.
lab-mirrors = Count mirrors once
lab-mirrors-about = A board that was seen before, even turned or flipped, gets a dashed frame and the same answer.
lab-start = Start somewhere else
lab-start-about = Play moves here to set the board at the top of the tree.
lab-empty-board = Empty board
lab-late-board = Near the end
lab-rules-about = Can you make a player that never loses? It follows the first rule on its list that fits, and if several squares fit, it picks one by chance. Switch cards on, and put them in order.
lab-cards = The rules, in order
lab-move-up = Move up: { $rule }
lab-move-down = Move down: { $rule }
lab-rule-win = Win
lab-rule-win-does = If I can make three in a row, I do.
lab-rule-block = Block
lab-rule-block-does = If they could make three in a row, I take that square.
lab-rule-side = Side
lab-rule-side-does = I take the middle of a side.
lab-rule-corner = Corner
lab-rule-corner-does = I take a corner.
lab-rule-threat = Two in a row
lab-rule-threat-does = I make two in a line whose third square is empty.
lab-rule-centre = Centre
lab-rule-centre-does = I take the centre.
lab-rule-take-fork = Take their fork
lab-rule-take-fork-does = If they could fork on a square, I take that square.
lab-rule-fork = Fork
lab-rule-fork-does = I make two ways to win at once.
lab-rule-opposite = Opposite corner
lab-rule-opposite-does = If they have a corner, I take the one across from it.
lab-rule-stop-forks = Stop every fork
lab-rule-stop-forks-does = If they could fork, I play so that they can't: by taking the square, or by making them block elsewhere.
lab-rule-anywhere = Anywhere
lab-rule-anywhere-does = If no rule above fits, I take any square.
# $first and $second are numbers of games.
lab-losses = Ways that it can lose: { $first } going first, { $second } going second. Get both to 0!
lab-unbeatable = Unbeatable! Nobody can ever beat your rules. Can you do it with fewer cards?
lab-seat-first = Going first, as X
lab-seat-second = Going second, as O
lab-proved = Proved unbeatable. Every game that can happen was tried, { $games } in all, and it lost none.
lab-beaten = Beaten. Every game that can happen was tried, { $games } in all, and it lost { $lost }. Here is one:
lab-defeat = A game that it loses
lab-turn = { $mark } takes { $square }.
lab-turn-by-rule = { $mark } takes { $square }, by “{ $rule }”.
lab-slip = This is the move that loses.
lab-spar = Play against your rules
lab-you-start = New game: I start
lab-it-starts = New game: it starts
lab-hand-in = Your list is in this page's address. Copy the address to keep the list, or to hand it in.
lab-matchboxes-about = This player starts out knowing nothing. It has a matchbox of beads for each board, and plays by drawing one bead. A win adds beads for the moves that it made, and a loss takes some away. Donald Michie built it in 1961, and called it MENACE.
lab-play-it = Play against it
lab-drew = It drew a bead for { $square }, which had { $own } of the { $total } in that box.
lab-beads-gained =
    { $count ->
        [one] Each move that it drew gains { $count } bead.
       *[other] Each move that it drew gains { $count } beads.
    }
lab-beads-lost =
    { $count ->
        [one] Each move that it drew loses { $count } bead.
       *[other] Each move that it drew loses up to { $count } beads.
    }
lab-beads-kept = Its beads stay as they were.
lab-opened-boxes = The boxes that it opened in this game
# $list is like "a1: 4, b2: 7".
lab-box-beads = Beads: { $total } in all; { $list }.
lab-train = Train it
lab-trainer = Its opponent
lab-random = Random player
lab-perfect = Perfect player
lab-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
lab-training = Training…
lab-results = Games so far: { $games }. Won: { $wins }. Drawn: { $draws }. Lost: { $losses }.
lab-forget = Forget everything
lab-chart = Its chance of losing
# $trainer is one of the two players above.
lab-chance = { $trainer }: { $now } now, { $then } at first
lab-chart-about = This is its chance of losing the next game against each player. It is exact: worked out from every bead, not guessed from past games.
lab-percent = { $number }%
# The decimal mark.
lab-point = .
lab-under = under { $percent }
lab-rewards = Change the rewards
lab-rewards-about = How many beads each of its moves gains after a game. What if a draw were worth nothing?
lab-after-win = After a win
lab-after-draw = After a draw
lab-after-loss = After a loss
lab-all-boxes = Look in the boxes
lab-all-boxes-about = It has { $boxes } boxes. Each number is the beads for that square. Mirrored boards share a box, and mirrored squares share their beads. A box that runs out is filled again.
lab-more-boxes = Show more boxes
lab-not-stored = This browser won't store the matchboxes, so they will forget when you leave.
lab-unreadable = The stored matchboxes could not be read, so these are new ones.
