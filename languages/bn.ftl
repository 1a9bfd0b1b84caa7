### Bengali. Model-written, and not reviewed by a native speaker. en.ftl explains each message.
### Glossary: round রাউন্ড, match ম্যাচ, game খেলা, move চাল, square ঘর, small board (ছোট) বোর্ড, mark চিহ্ন,
### piece গুটি, fork জোড়া ফাঁদ, best play ভুল না করলে ("if no mistake is made").

## The language itself

language-name = বাংলা
language-tag = bn
language-direction = ltr
between-sentences = { " " }
between-items = { ", " }
dotted = { $first } · { $second }

## Around the game

title = কাটাকুটি
tab-title = { $status } · { title }
page-description = হাতে আঁকা আট রকম কাটাকুটি, বন্ধু বা কম্পিউটারের সাথে। আছে কোচ। ফ্রি, অফলাইন, কিবোর্ড বা স্ক্রিন রিডারেও চলে।
page-preview = হাতে আঁকা বোর্ড, তাতে X আর O-র খেলা চলছে
page-loading = তোমার খেলা খুলছে…
page-no-script = এই খেলায় JavaScript লাগে। সেটা চালু করে পেজটা রিলোড করো।
page-no-wasm = এই খেলায় WebAssembly লাগে। এই ব্রাউজারে সেটা নেই, বা বন্ধ আছে।
page-no-download = খেলাটা লোড হয়নি। ইন্টারনেট আছে কি না দেখে পেজটা রিলোড করো।
page-slow-download = খেলাটা লোড হতে দেরি হচ্ছে। অপেক্ষা করো, বা পেজটা রিলোড করো।
page-no-start = খেলাটা চালু হয়নি। পেজটা রিলোড করো, বা অন্য ব্রাউজারে খোলো।
page-crashed = খেলায় একটা গোলমাল হয়েছে। খেলা চালিয়ে যেতে পেজটা রিলোড করো।
page-from-file = খেলাটা ফাইল থেকে চলে না। এর ওয়েব ঠিকানা খোলো, বা ফোল্ডারটা কোনো ওয়েব সার্ভারে রাখো।
page-reload = রিলোড
page-byline = Rust আর Leptos দিয়ে বানিয়েছেন { $owner }
page-source = সোর্স কোড
page-feedback = মতামত
link-new-tab = (নতুন ট্যাবে খুলবে)
page-keep-language = এই ভাষাই থাক

## Status

status-to-move = এবার { $mark }-এর পালা
status-your-turn = তোমার পালা — { $mark }
status-thinking = কম্পিউটার ভাবছে…
status-friends-turn = বন্ধুর অপেক্ষায়…
status-draw = ড্র হয়েছে।
status-match-drawn = ম্যাচ ড্র হয়েছে।
status-win =
    { $who ->
        [you] তুমি জিতেছ!
        [computer] কম্পিউটার জিতেছে।
        [friend] তোমার বন্ধু জিতেছে।
       *[name] { $name } জিতেছে!
    }
status-match-win =
    { $who ->
        [you] তুমি ম্যাচ জিতেছ!
        [computer] কম্পিউটার ম্যাচ জিতেছে।
        [friend] বন্ধু ম্যাচ জিতেছে।
       *[name] { $name } ম্যাচ জিতেছে!
    }

## Buttons

action-new-game = নতুন খেলা
action-undo = ফেরত
action-redo = সামনে
action-resume = এখান থেকে
action-hint = ইঙ্গিত
action-share = শেয়ার
action-leave-shared = আমার খেলায়
action-leave-shared-short = আমার খেলা
action-home = হোম
action-retry = ভুল শুধরাও
action-try-again = আবার চেষ্টা
action-review = রিভিউ
action-end-review = রিভিউ শেষ
action-analyse = বিশ্লেষণ
action-back = পেছনে
action-forward = সামনে
action-play-on = খেলে যাও
action-follow-line = লাইন ধরে চলো
action-copy-moves = চাল কপি করো
action-fair-start = সমান শুরু
action-rematch = আরেকবার
action-other-game = অন্য খেলা
action-next-puzzle = পরের ধাঁধা
action-next-puzzle-short = পরের
action-lesson = শিখিয়ে দাও
action-back-to-puzzle = ধাঁধায় ফেরো
action-previous-step = আগের ধাপ
action-previous-step-short = আগের
action-next-step = পরের ধাপ
action-next-step-short = পরের
action-restart = আবার শুরু
action-accept = রাজি
action-decline = রাজি না
action-by-message = মেসেজে খেলো
action-join = যোগ দাও
action-claim-x = আমি X
action-claim-o = আমি O
action-invite-someone = বন্ধুকে ডাকো
action-friends-waiting = বন্ধুদের খবর ({ $count })
action-puzzles = সব ধাঁধা
action-solution = সমাধান
action-play-easy = খুদের সাথে
action-play-medium = বিড়ালের সাথে
action-play-hard = পেঁচার সাথে
action-play-expert = রোবটের সাথে
action-install = ইনস্টল করো
action-update = আপডেট

## Other buttons, and dialogs

action-help = সাহায্য
action-settings = সেটিংস
action-mute = শব্দ বন্ধ
action-announce = চাল পড়ে শোনাও
action-reset-everything = সব মুছে ফেলো
action-reset-match = ম্যাচ রিসেট
action-resign = হার মানো
action-offer-draw = ড্রয়ের প্রস্তাব
action-offer-draw-short = ড্র
action-cancel = বাতিল
action-close = বন্ধ করো
action-previous-mistake = আগের ভুল
action-previous-mistake-short = আগের
action-next-mistake = পরের ভুল
action-next-mistake-short = পরের
action-agree = রাজি
action-reset = মুছে ফেলো
action-show-solution = দেখাও
action-games = খেলা বেছে নাও
action-more = অগ্রগতি ও আরও
action-read-more = আরও
action-opponent = প্রতিপক্ষ বেছে নাও
action-puzzle = আজকের ধাঁধা
action-challenge = আজকের চ্যালেঞ্জ
action-past = আগের রাউন্ড
action-progress = অগ্রগতি
action-export = ব্যাকআপ রাখো
action-export-by-sheet = ব্যাকআপ পাঠাও
about-export = এক ফাইলে তোমার স্কোর, ধাঁধা আর লাইভ খেলার জায়গা। ফাইলটা যার কাছে থাকবে সে ওই জায়গায় খেলতে পারবে।
action-invite = দূরের বন্ধু
about-invite = তাকে লিংক পাঠাও
about-play-on = এখান থেকে তুমি { $mark } নিয়ে খেলবে। স্কোরে যোগ হবে না।
friend-here = পাশের বন্ধু
about-friend-here = এই ডিভাইসেই পালা করে খেলো
action-me = তোমার নাম আর ছবি
action-name = { $mark } কে খেলছে?
about-me = লাইভ খেলায় তোমার বন্ধু আর যাদের কাছে লিংক আছে তারা এগুলো দেখতে পায়।
head-tuft = এক গোছা চুল
head-pigtails = দুই বেণি
head-curls = কোঁকড়া চুল
head-cap = টুপি
head-bun = খোঁপা
head-spikes = খাড়া চুল
about-easy = সবে খেলা শিখছে
about-medium = সহজ বিপদ ধরে ফেলে
about-hard = খুব কম ভুল করে
about-expert = নিজের সেরাটা খেলে
character-easy = খুদে
character-medium = বিড়াল
character-hard = পেঁচা
character-expert = রোবট
beaten = তারা জেতা হয়েছে
stars = 4টির মধ্যে { $count }টি তারা
ask-resign = হার মানবে?
ask-resign-mark = { $name } হার মানবে, আর { $other } এই রাউন্ড জিতবে।
ask-resign-computer = তুমি হার মানবে, আর কম্পিউটার এই রাউন্ড জিতবে।
ask-resign-friend = তুমি হার মানবে, আর তোমার বন্ধু এই রাউন্ড জিতবে।
ask-draw = ড্র মেনে নেবে?
ask-draw-text = দুজনেই রাজি হলে রাউন্ডটা ড্র হবে।
ask-reset = সব মুছে ফেলবে?
ask-reset-text = সব স্কোর আর তারা, ম্যাচ, বোর্ড, আগের রাউন্ডগুলো আর ধাঁধার ফল মুছে যাবে। সেটিংস, নাম আর লাইভ খেলা থাকবে।
ask-solution = সমাধান দেখবে?
ask-solution-text = তাহলে এই ধাঁধা দিয়ে আর তোমার ধারা চলবে না। আবার চেষ্টা করলে বা ইঙ্গিত নিলে ধারা ভাঙে না।
share-link = পাঠানোর লিংক
share-moves = কপি করার চাল
qr-code = লিংকের QR কোড, তোমার বন্ধু স্ক্যান করবে
tools-qr = বড় QR কোড দেখাও

## Settings

field-all = খেলার সেটিংস
field-game = খেলা
field-mode = মোড
field-level = লেভেল
field-starter = প্রথম চাল কার
field-person = তোমার চিহ্ন
field-match = ম্যাচ
field-opening = শুরু
field-clock = চালের সময়
field-theme = থিম
field-language = ভাষা
field-name = { $mark }-এর নাম
field-my-name = তোমার নাম
field-head = তোমার ছবি
field-restore = ফাইল থেকে ফিরিয়ে আনো
field-opener = কে শুরু করবে
game-classic = ক্লাসিক
game-misere = উল্টো
game-vanishing = উধাও
game-morris = তিন গুটি
game-morris-short = তিন গুটি
game-ultimate = আলটিমেট
game-four = এক লাইনে চার
game-four-short = লাইনে চার
game-five = এক লাইনে পাঁচ
game-five-short = লাইনে পাঁচ
game-gomoku = গোমোকু
mode-two-players = দুজনে মিলে
mode-computer = কম্পিউটারের সাথে
level-easy = সহজ
level-medium = মাঝারি
level-hard = কঠিন
level-expert = ওস্তাদ
starter-alternate = পালা করে
opening-free = মুক্ত
opening-fair = সমান
live-game-fair = সমান শুরুর { $game }
setting-off = বন্ধ
setting-best-of = { $count } রাউন্ডের
setting-seconds = { $count } সেকেন্ড
theme-system = সিস্টেম
theme-light = হালকা
theme-dark = গাঢ়
switch-animations = অ্যানিমেশন
switch-shortcuts = কিবোর্ড শর্টকাট
switch-values = চালের মান দেখাও
switch-sound = শব্দ
switch-numbers = চালে নম্বর দাও
switch-rows-from-bottom = সারি নিচ থেকে গোনা হয়

## Scores and moves

scores = স্কোর
draws = ড্র
total = মোট
seconds-left = সেকেন্ড বাকি
seat = { $name } · { $mark }
seat-you = তুমি
seat-computer = কম্পিউটার
seat-friend = বন্ধু
pieces-left = হাতে আছে { $count }টি
history = চালের তালিকা
moves = সব চাল
start = শুরু
round = রাউন্ড { $number }
round-result = রাউন্ড { $number }: { $result }
round-result-shared = শেয়ার করা রাউন্ড: { $result }
round-result-alone = ফলাফল: { $result }
result-won = { $mark } জিতেছে
result-draw = ড্র
result-not-played = খেলা হয়নি
entry = { $number }. { $mark } { $move }
entry-line-open = লাইন খোলা
entry-made-line = হারের লাইন
entry-allowed-win = হার ডেকে আনল
entry-lost-sooner = আরও আগে হার
entry-looks-wrong = মনে হয় ভুল চাল
entry-slight = মনে হয় সামান্য ক্ষতি
entry-lost-win = জয় হাতছাড়া
entry-passed-win = জয় চোখ এড়াল
entry-lost-draw = ড্র হাতছাড়া
entry-try = { $better } খেলে দেখো

## Screen reader: the board

grid = কাটাকুটির বোর্ড, { $side } বাই { $side }
grid-ultimate = { game-ultimate } কাটাকুটির বোর্ড, 9 বাই 9
cell-empty = সারি { $row }, কলাম { $column }, খালি
cell-marked = সারি { $row }, কলাম { $column }, { $mark }
cell-sends-to = প্রতিপক্ষকে { $board } বোর্ডে পাঠাবে।
cell-sends-anywhere = প্রতিপক্ষ যেকোনো খোলা বোর্ডে খেলতে পারবে।
cell-fading = মিলিয়ে যাচ্ছে: এরপর এই চিহ্নটাই উধাও হবে।
cell-aging = সবচেয়ে পুরোনো: চিহ্নটা যার, তার পরের চালে এটা উধাও হবে।
cell-picked = বাছাই করা।
cell-target = এখানে সরাও।
cell-hinted = ইঙ্গিত।
cell-better = আরও ভালো চাল।
cell-step = দেখানো ধারার { $number } নম্বর চাল: { $mark }।
cell-number = { $number } নম্বর চালে বসানো।
steps = বোর্ডে নম্বর দেওয়া: { $moves }।
cell-winning = মিলে যাওয়া লাইনের ঘর।
cell-wins-in = { $count } চালে জয়।
cell-loses-in = { $count } চালে হার।
cell-draws = ড্র হবে।
cell-wins = ভুল না করলে জয়।
cell-loses = প্রতিপক্ষ ভুল না করলে হার।
cell-chance = সম্ভাবনা: 100-তে প্রায় { $chance }।
cell-around = পাশে: { $runs }।
around-run = { $side } { $number }টি { $mark }
around-0 = উপরে বাঁয়ে
around-1 = উপরে
around-2 = উপরে ডানে
around-3 = বাঁয়ে
around-4 = ডানে
around-5 = নিচে বাঁয়ে
around-6 = নিচে
around-7 = নিচে ডানে
zone-in-play = { $board } বোর্ডে এখন খেলা যাবে।
zone-waiting = { $board } বোর্ডে এখন খেলা যাবে না।
zone-won = { $board } বোর্ড { $mark } জিতেছে।
zone-drawn = { $board } বোর্ড ড্র হয়েছে।
spoken-move = { $mark }, সারি { $row }, কলাম { $column }।
spoken-slide = { $mark }, সারি { $from_row }, কলাম { $from_column } থেকে সারি { $row }, কলাম { $column }।
spoken-vanishing = সারি { $row }, কলাম { $column }-এর চিহ্ন উধাও হলো।
spoken-next-board = পরের চাল: { $board } বোর্ডে।
spoken-next-anywhere = পরের চাল: যেকোনো খোলা বোর্ডে।
spoken-new-round = নতুন রাউন্ড।
spoken-put-back = গুটি আগের জায়গায় রাখা হলো।
spoken-at-start = একদম শুরুতে।
spoken-at-move = { $number } নম্বর চালে।

## $board and $line

board-0 = ওপরের বাঁ কোণের
board-1 = ওপরের মাঝের
board-2 = ওপরের ডান কোণের
board-3 = বাঁ পাশের মাঝের
board-4 = ঠিক মাঝখানের
board-5 = ডান পাশের মাঝের
board-6 = নিচের বাঁ কোণের
board-7 = নিচের মাঝের
board-8 = নিচের ডান কোণের
line-top = ওপরের সারি
line-middle-row = মাঝের সারি
line-bottom = নিচের সারি
line-left = বাঁ দিকের কলাম
line-middle-column = মাঝের কলাম
line-right = ডান দিকের কলাম
line-diagonal = কোনাকুনি লাইন
line-any = একটা লাইন

## Notices

rule-classic = এক লাইনে তিনটি মেলালেই জয়।
rule-misere = এক লাইনে তিনটি মেলালেই হার।
rule-vanishing = লাইনে তিনটি মেলালে জয়, তবে চতুর্থ চিহ্ন দিলে তোমার প্রথমটা উধাও।
rule-morris = তিনটি গুটি বসাও, তারপর সরিয়ে সরিয়ে এক লাইনে আনো।
rule-ultimate = এক লাইনে তিনটি বোর্ড জেতো। প্রতিটি চাল ঠিক করে পরের বোর্ড।
rule-four = 5×5 বোর্ডে এক লাইনে চারটি মেলালেই জয়।
rule-five = 9×9 বোর্ডে এক লাইনে পাঁচটি মেলালেই জয়।
rule-gomoku = 15×15 বোর্ডে এক লাইনে পাঁচটি মেলালেই জয়।
remind-slide = নিজের একটা গুটি বেছে নাও, তারপর দাগ ধরে সরাও।
remind-reply = শেয়ার করা রাউন্ড: চাল দিয়ে “{ action-share }” চাপো, আর বন্ধুকে লিংকটা পাঠাও।
remind-chances = ▲ জয়, ▼ হার, = ড্র। সংখ্যা হলো 100-তে তোমার সম্ভাবনার আন্দাজ। ড্রকে অর্ধেক ধরা হয়।
remind-best-few = শুধু সেরা কয়েকটা চালের মান দেখানো হয়। ▲ জয়, ▼ হার, আর সংখ্যা হলো 100-তে তোমার সম্ভাবনার আন্দাজ।
remind-fair = সমান শুরু: প্রথম চারটা চিহ্ন বসানো আছে, কেউ এগিয়ে নেই।
remind-values = ▲ মানে অত চালে জয়, ▼ মানে অত চালে হার, = মানে ড্র।
picked = { $square } বেছে নিয়েছ। এবার কোথায় সরাবে ঠিক করো।
aimed = ওখানে খেলতে { $square } ঘরে আবার ছোঁও।
replaced-round = নতুন রাউন্ড। “{ action-undo }” চাপলে শেষ না হওয়া রাউন্ডটা ফিরবে।
replaced-match = এতে তোমার ম্যাচ শেষ হয়ে গেল। “{ action-undo }” চাপলে সেটা ফিরবে।
own-new-round = তোমার নিজের নতুন রাউন্ড: { $game }।
way-back-round = “{ action-undo }” চাপলে আগের রাউন্ড ফিরবে।
way-back-match = “{ action-undo }” চাপলে আগের ম্যাচ ফিরবে।
brought-back = তোমার শেষ না হওয়া খেলাটা ফিরে এসেছে।
new-pair = নাম বদলেছে, তাই নতুন রাউন্ড।
new-pair-kept = অসমাপ্ত খেলাটি “{ action-past }”-এ আছে।
marks-swapped = তোমরা চিহ্ন বদলেছ। ম্যাচ চলছে, যার জয় তারই থাকছে।
caught-up = এই খেলা অন্য জায়গায় এগিয়ে ছিল, এখন এখানেও তাই।
wiped = স্কোর, তারা, আগের রাউন্ডগুলো আর ধাঁধার ফল মুছে ফেলা হয়েছে।
restored = ফিরিয়ে আনা হয়েছে।
restored-nothing = ফাইলে নতুন কিছু ছিল না।
restored-added = নতুন: { $parts }।
restored-rounds = { $count }টি রাউন্ড
restored-puzzles = { $count }টি ধাঁধা
restored-live = { $count }টি লাইভ খেলা
restored-settings = সেটিংস
restored-own-game = তোমার খেলাও এগিয়েছে।
restored-unfinished = অসমাপ্ত খেলা “{ action-past }”-এ।
line-vanished = ওই লাইনটা হয়নি: { $square } ঘরের চিহ্ন আগেই উধাও হয়ে গেছে।
free-choice = এবার তোমার ইচ্ছা: ওই বোর্ড বন্ধ, তাই যেকোনো খোলা বোর্ডে খেলো।
invited = একটা চাল দাও, তারপর “{ action-share }” চেপে বন্ধুকে লিংকটা পাঠাও।
by-message = এই কপিটা লাইভ খেলা থেকে আলাদা হয়ে মেসেজে চলবে। “{ action-share }” চেপে বন্ধুকে লিংকটা পাঠাও।
link-opened = শেয়ার করা রাউন্ড।
own-game = নিজের খেলায় ফিরে এলে: { $game }।
link-copied = লিংক কপি হয়েছে।
link-not-copied = ক্লিপবোর্ড পাওয়া যাচ্ছে না। লিংকটা বক্স থেকে নিজে কপি করে নাও।

## Refused moves

refused-unreadable = এটা কোন ঘর, বোঝা যাচ্ছে না।
refused-off-board = ওই ঘরটা বোর্ডে নেই।
refused-round-over = রাউন্ডটা আগেই শেষ হয়ে গেছে।
refused-occupied = ওই ঘরটা খালি নেই।
refused-centre = প্রথম গুটি ঠিক মাঝখানে বসানো যায় না।
refused-must-place = এখন চিহ্ন বসাতে হবে, সরানো যাবে না।
refused-must-slide = সব গুটি বসানো শেষ: সরানোর জন্য নিজের একটা গুটি বেছে নাও।
refused-no-piece = যার পালা, ওখানে তার গুটি নেই।
refused-too-far = গুটি দাগ ধরে শুধু এক ঘর সরে।
refused-closed-board = ওই বোর্ড কেউ জিতে নিয়েছে, বা সেটা ভরে গেছে।
refused-wrong-board = আগের চালের জন্য এবার { $board } বোর্ডে খেলতে হবে।
refused-stuck = ওই গুটি সরানোর জায়গা নেই।
refused-computers-turn = একটু দাঁড়াও: এখন কম্পিউটারের পালা।
refused-computer-waits = তুমি আগের চাল দেখছ, তাই কম্পিউটার থেমে আছে। “{ action-resume }” চাপলে সে চাল দেবে।
refused-friends-turn = একটু দাঁড়াও: এখন তোমার বন্ধুর পালা।
refused-friend-gone = চালটা তার ছিল।
refused-watching = এই খেলাটা তুমি শুধু দেখছ।
refused-not-arrived = খেলাটি এখনো আসেনি। সংযোগ দরকার।
refused-looking-back = তুমি আগের চাল দেখছ। শেষ চালে ফিরতে “{ action-redo }” চাপো।
refused-reviewing = এটা রিভিউ। এখানে চাল দিয়ে দেখতে “{ action-analyse }” চাপো।
refused-too-many-branches = একটা বিশ্লেষণে 200টি শাখা ধরে। জায়গা করতে একটা সরাও।

## Endings

end-line =
    { $who ->
        [you] তুমি এক লাইনে তিনটি মিলিয়েছ।
        [computer] কম্পিউটার এক লাইনে তিনটি মিলিয়েছে।
        [friend] তোমার বন্ধু এক লাইনে তিনটি মিলিয়েছে।
       *[name] { $name } এক লাইনে তিনটি মিলিয়েছে।
    }
end-row =
    { $who ->
        [you] তুমি এক লাইনে { $number }টি মিলিয়েছ।
        [computer] কম্পিউটার এক লাইনে { $number }টি মিলিয়েছে।
        [friend] তোমার বন্ধু এক লাইনে { $number }টি মিলিয়েছে।
       *[name] { $name } এক লাইনে { $number }টি মিলিয়েছে।
    }
end-losing-line =
    { $who ->
        [you] তুমি তিনটি মিলিয়ে হেরে গেছ।
        [computer] কম্পিউটার তিনটি মিলিয়ে হেরে গেছে।
        [friend] তোমার বন্ধু তিনটি মিলিয়ে হেরে গেছে।
       *[name] { $name } তিনটি মিলিয়ে হেরে গেছে।
    }
end-two-lines =
    { $who ->
        [you] তুমি একসাথে দুটি লাইন মিলিয়েছ।
        [computer] কম্পিউটার একসাথে দুটি লাইন মিলিয়েছে।
        [friend] তোমার বন্ধু একসাথে দুটি লাইন মিলিয়েছে।
       *[name] { $name } একসাথে দুটি লাইন মিলিয়েছে।
    }
end-boards =
    { $who ->
        [you] তুমি এক লাইনে তিনটি বোর্ড জিতেছ।
        [computer] কম্পিউটার এক লাইনে তিনটি বোর্ড জিতেছে।
        [friend] তোমার বন্ধু এক লাইনে তিনটি বোর্ড জিতেছে।
       *[name] { $name } এক লাইনে তিনটি বোর্ড জিতেছে।
    }
end-resigned =
    { $who ->
        [you] তুমি হার মেনেছ।
        [computer] কম্পিউটার হার মেনেছে।
        [friend] তোমার বন্ধু হার মেনেছে।
       *[name] { $name } হার মেনেছে।
    }
end-timed-out =
    { $who ->
        [you] তোমার সময় ফুরিয়ে গেছে।
        [computer] কম্পিউটারের সময় ফুরিয়ে গেছে।
        [friend] তোমার বন্ধুর সময় ফুরিয়ে গেছে।
       *[name] { $name } সময়মতো চাল দিতে পারেনি।
    }
end-full = আর চাল বাকি নেই, কোনো লাইনও মেলেনি।
end-boards-full = আর চাল নেই, কেউ এক লাইনে তিনটি বোর্ড জেতেনি।
end-repetition = বোর্ডে একই অবস্থা তিনবার এসেছে, তাই ড্র।
end-move-limit = 100 চাল হয়ে গেছে, তাই ড্র।
end-agreed = তোমরা ড্র মেনে নিয়েছ।
end-counted = রাউন্ডটা আগেই গোনা হয়েছে।
end-flawless = নিখুঁত খেলা!
end-star = { $name } তোমাকে নতুন তারা দিল।
end-no-star = এবার তারা নেই: কম্পিউটারের খোঁজ কাজ করেনি।
end-easier = আরও সহজ প্রতিপক্ষ চাও?
end-fair = পরে চাল দেওয়া কঠিন।
end-unsent = চালটা পাঠাতে “{ action-share }” চাপো।
end-star-for-draw = নতুন তারা! এখানে ড্রয়ের বেশি কেউ পারে না।
end-unbeatable = এই খেলায় { character-expert }কে হারানো যায় না, বড়জোর ড্র হয়।

## Hints

hint-searching = ভালো একটা চাল খুঁজছি…
downloading = এখনো ডাউনলোড হচ্ছে: { $percent }% হয়েছে…
hint-wins-now = { $move } খেললে এখনই জয়।
hint-completes = { $move } খেললে এখনই জয়: { $line } মিলে যাবে।
hint-blocks = { $move } খেললে { $line } আটকানো যাবে।
hint-blocks-but-lost = { $move } খেললে একটা লাইন আটকাবে, তবে প্রতিপক্ষ ভুল না করলে এই রাউন্ডে সব চালেই হার।
hint-blocks-and-forks = { $move } খেললে একটা লাইন আটকাবে, জোড়া ফাঁদও হবে: একসাথে দুই লাইনে জেতার সুযোগ।
hint-forks = { $move } খেললে জোড়া ফাঁদ: একসাথে দুই লাইনে জেতার সুযোগ, আটকানো যাবে শুধু একটা।
hint-wins-in = { $move } খেললে { $count } চালে জয়, প্রতিপক্ষ যা-ই খেলুক।
hint-safe = { $move } নিরাপদ চাল: ড্র ধরে রাখা যাবে।
hint-lasts-longest = { $move } খেললে সবচেয়ে বেশিক্ষণ টিকবে, তবে প্রতিপক্ষ ভুল না করলে সব চালেই হার।
hint-best-try = { $move } খেলে দেখতে পারো, তবে প্রতিপক্ষ ভুল না করলে সব চালেই হার।
hint-loses-now = এই রাউন্ডে হার ঠেকানো যাবে না: বাকি সব চালের মতো { $move } খেললেও লাইনে তিনটি মিলে যায়।
hint-suggestion = পরামর্শ: { $move } খেলে দেখো।
hint-wins = { $move } খেলে পরে ভুল না করলে জয় নিশ্চিত।
hint-draws = { $move } খেললে ড্র ধরে রাখা যাবে।
hint-lost = প্রতিপক্ষ ভুল না করলে সব চালেই হার। { $move } খেলে দেখো।
hint-guess = { $move } খেলে দেখো।
hint-takes-board = এতে { $board } বোর্ড তোমার হবে।
hint-saves-board = এতে { $board } বোর্ড আপাতত বাঁচবে।
hint-gives-board = তবে এতে { $board } বোর্ড ছেড়ে দিতে হবে।
hint-gives-board-guess = এতে { $board } বোর্ড যাবে, তবে অন্য চালও এর চেয়ে ভালো মনে হয় না।
hint-forces-capture = এরপর প্রতিপক্ষ যা-ই খেলুক, তুমি একটা বোর্ড জিততে পারবে।
hint-threatens-board = এতে { $board } বোর্ড জিততে আর একটা ঘর লাগবে।
hint-sends-to = এতে প্রতিপক্ষ যাবে { $board } বোর্ডে, যেটা সে এখনই জিততে পারবে না।
hint-sends-anywhere = প্রতিপক্ষ তখন বোর্ড বেছে নিতে পারবে, তবে এখনই কোনোটা জিততে পারবে না।
hint-only-guess = আমার আন্দাজ { $move }।
hint-stops-win = এতে প্রায় মিলে যাওয়া একটা লাইন আটকায়।
hint-makes-two = এতে একসাথে দুটো হুমকি তৈরি হয়।
hint-makes-four = এতে { $whole }টির { $number }টি হয়, তাই আটকাতেই হবে।
hint-makes-three = এতে এক লাইনে { $number }টি হয়, দুই মাথাই খোলা।
hint-stops-three = এতে দুই মাথা খোলা { $number }টির লাইন আটকায়।
hint-stops-two = নইলে ওখানে একসাথে দুটো হুমকি হতে পারে।
hint-builds = এটা তোমার চিহ্নের লাইনে পড়ে, পরে কাজে লাগবে।
hint-hinders = এতে প্রতিপক্ষের লাইনে বাধা পড়ে।

## Mistakes

slip-missed-line = { $move } চালে জয় ফসকে গেল: { $line } মেলানো যেত।
slip-missed-boards = { $move } চালে জয় ফসকে গেল: এক লাইনে তিনটি বোর্ড হতো।
slip-left-line = { $move } চালে { $line } খোলা রয়ে গেল।
slip-left-boards = { $move } চালের পর { $other } এক লাইনে তিনটি বোর্ড জিততে পারে।
slip-made-line = { $move } চালে { $line } মিলে গেল, আর তিনটি মিললেই হার।
slip-missed-fork = { $move } চালে একসাথে দুই লাইনের জোড়া ফাঁদ ফসকে গেল।
slip-allowed-fork = { $move } চালের পর { $reply } খেলে { $other } দুই লাইনে জোড়া ফাঁদ পাততে পারে।
slip-allowed-win = { $move } চালের পর { $other } ভুল না করলে জিতবেই।
slip-allowed-win-at = { $move } চালের পর { $reply } দিয়ে শুরু করে { $other } জয় নিশ্চিত করতে পারে।
slip-missed-win = { $move } চালে নিশ্চিত জয় হাতছাড়া হলো।
slip-passed-win = { $move } চালে একটা জয় চোখ এড়িয়ে গেল।
slip-gave-board = { $move } চালের পর { $other } { $board } বোর্ড জিততে পারে।
slip-missed-board = { $move } চালে { $board } বোর্ড জেতার সুযোগ ফসকে গেল।
slip-missed-block = { $move } চালে { $board } বোর্ডে লাইন আটকানো হলো না।
slip-gave-choice = { $move } চালের পর { $other } যেকোনো খোলা বোর্ডে খেলতে পারে।
slip-left-three = { $move } { $other }-এর দুই মাথা খোলা { $number }টির লাইন আটকায়নি।
slip-sent-to = { $move } চালে { $other } যায় { $board } বোর্ডে, এতে সম্ভবত { $other }-এর সুবিধা।
slip-lost-ground = { $move } চালে সম্ভবত { $other }-এর সুবিধা হলো।
better-proved = { $better } খেললে ভালো হতো।
better-but-lost = { $better } খেললেও হার, তবে আরও পরে।
better-safe = { $better } আপাতত নিরাপদ ছিল।
better-sure-win = { $better } ছিল নিশ্চিত জয়ের পথ।
better-guess = মনে হয় { $better } খেললে ভালো হতো।
retry = অন্য চাল দিয়ে দেখো।
retry-to-last = বেশিক্ষণ টিকতে অন্য চাল দিয়ে দেখো।
tried-wins = কাজ হয়েছে: এটা জেতার চাল।
tried-draws = কাজ হয়েছে: এতে ড্র ধরে রাখা যায়।
tried-lasts-longer = এতে বেশিক্ষণ টেকা যায়, তবে প্রতিপক্ষ ভুল না করলে সব চালেই হার।
tried-looks-good = এটা ভালো চাল মনে হচ্ছে।
tried-looks-better = এটা আগের চেয়ে ভালো মনে হচ্ছে, তবে সেরা নয়।
tried-only-draws = এতে শুধু ড্র হয়, অথচ জেতা যেত।
tried-loses = প্রতিপক্ষ ভুল না করলে এই চালে হার।
tried-no-better = এটা আগের চেয়ে ভালো মনে হচ্ছে না।
tried-again = আবার চেষ্টা করতে “{ action-undo }” চাপো।
whose-move =
    { $who ->
        [you] তোমার { $move }
        [computer] কম্পিউটারের { $move }
        [friend] বন্ধুর { $move }
       *[name] { $name }-এর { $move }
    }

## Warnings

link-too-long = লিংকটা বেশি লম্বা: 4,096 অক্ষরের বেশি হলে চলবে না।
link-unknown-game = এই লিংকের খেলাটা অচেনা।
link-unknown-first = এই লিংকে প্রথম চাল কার, বোঝা যাচ্ছে না: x বা o হতে হবে।
link-unknown-level = এই লিংকের লেভেলটা অচেনা: easy, medium, hard বা expert হতে হবে।
link-bad-move = এই লিংকের { $number } নম্বর চালে গোলমাল আছে।
link-unknown-ending = এই লিংকে খেলা কীভাবে শেষ হয়েছে, বোঝা যাচ্ছে না।
link-impossible-ending = এই লিংকের চালগুলোর সাথে খেলার শেষটা মিলছে না।
link-bad-date = এই লিংকের ধাঁধায় সত্যিকারের তারিখ লাগবে, এভাবে লেখা: { $date }।
link-unknown-puzzle = এই লিংকের ধাঁধাটা অচেনা।
link-unknown-past = এই ব্রাউজারের আগের রাউন্ডগুলোর মধ্যে ওই রাউন্ডটা নেই।
link-conflict = এই লিংক একসাথে দুটি আলাদা জিনিস চাইছে। লিংকটা আবার পাঠাতে বলো।
link-no-relays = এটা লাইভ খেলার লিংক, কিন্তু খেলার এই কপিতে লাইভ খেলার ব্যবস্থা নেই।
cannot-save = স্টোরেজ বন্ধ, বা ভরে গেছে। খেলতে পারবে, তবে খেলা সেভ হবে না।
newer-save = তোমার সেভটা আরও নতুন ভার্সনের। তাই সেটা যেমন আছে থাকবে, আর এই খেলা সেভ হবে না।
damaged-save = তোমার সেভ করা খেলায় গোলমাল হয়েছিল। যা হারিয়েছে: { $parts }।
lost-round = রাউন্ড
lost-scores = স্কোর
lost-settings = সেটিংস
lost-nothing = কিছুই না
cannot-keep = স্টোরেজ বন্ধ, বা ভরে গেছে। তাই তোমার স্কোর আর ফল হারাতে পারে।
damaged-records = সেভ করা কিছু রাউন্ড বা ফলে গোলমাল হয়েছে, পড়া যাচ্ছে না।
damaged-puzzles = তোমার ধাঁধার ফলে গোলমাল হয়েছিল। যতটা পড়া গেছে, রাখা হয়েছে।
hint-failed = ইঙ্গিত খুঁজতে সমস্যা হয়েছে, তাই দেখানো ঘরটা শুধু একটা চটপট আন্দাজ।
rating-failed = কম্পিউটারের হিসাবে সমস্যা হয়েছে, তাই এই রাউন্ডের চালগুলো সে যাচাই করতে পারছে না।
search-failed = কম্পিউটারের হিসাবে সমস্যা হয়েছে, তাই সে চটপট একটা চাল দিয়েছে।
puzzle-failed = ধাঁধাটা ঠিকমতো লোড হয়নি, তাই তুমি নিজের খেলায় ফিরে এসেছ। আবার চেষ্টা করো।
language-failed = ওই ভাষাটা লোড হয়নি। প্রথমবার ইন্টারনেট লাগে।
unread-ledger = ব্যাকআপ থেকে আনা স্কোর পড়া যাচ্ছে না। খেলা আপডেট করো, বা ফাইলটা আবার ফিরিয়ে আনো।
backup-too-large = ফাইলটা 100 MB-র বেশি, ব্যাকআপ এত বড় হয় না। কিছু বদলায়নি।
backup-foreign = ফাইলটা এই খেলার ব্যাকআপ নয়। কিছু বদলায়নি।
backup-damaged = ব্যাকআপটা কাটা বা নষ্ট। কিছু বদলায়নি।
backup-newer = ব্যাকআপটা খেলার নতুন ভার্সনের, তাই আগে আপডেট করো। কিছু বদলায়নি।
backup-no-room = স্টোরেজ বন্ধ বা ভরা, তাই পুরো ব্যাকআপ ফেরেনি। জায়গা খালি করে আবার চেষ্টা করো।
backup-unread = এখন তোমার স্কোর পড়া যাচ্ছে না, তাই ব্যাকআপ হয়নি। পেজ রিলোড করে আবার চেষ্টা করো।

## Live games

live-connecting = লাইভ খেলা খুলছে…
live-your-friend = তোমার বন্ধু
live-unreachable = এখন সংযোগ নেই। খেলা চেষ্টা চালিয়ে যাচ্ছে।
live-open = তোমাকে O হয়ে খেলতে ডাকা হয়েছে।
live-open-named = { $name } তোমাকে O হয়ে খেলতে ডাকছে।
live-open-move = যোগ দাও, বা সোজা চাল দাও।
live-seated = তুমি যোগ দিয়েছ। তুমি O।
live-alone = তুমি যোগ দিয়েছ, কিন্তু বন্ধুর কাছ থেকে এখনো কিছু আসেনি। তাকে খেলাটা খুলতে বলো।
live-migrating = এই খেলা পুরোনো ভার্সনে শুরু হয়েছিল। বন্ধুও আপডেট করলে এটা আবার চলবে।
live-watching = তুমি { $name } আর { $other }-এর খেলা দেখছ।
live-beaten = অন্য কেউ আগে যোগ দিয়েছে।
live-displaced = তোমার জায়গা অন্য ব্রাউজারে চলে গেছে।
live-claim-declined = জায়গাটা তোমাকে দেওয়া হয়নি।
live-claim-lapsed = জায়গাটা অন্য কেউ পেয়েছে।
live-watching-claim = এদের একজন কি তুমি, নতুন ব্রাউজারে?
live-claiming = তুমি নিজের জায়গা ফেরত চেয়েছ। { $name } রাজি হলে তবেই পাবে, এখনো উত্তর আসেনি।
live-claiming-early = তুমি এখানে X হতে চেয়েছ। বন্ধু যোগ দিলে রাজি হতে পারবে।
live-seat-regained = জায়গাটা আবার তোমার।
live-claim = নতুন ব্রাউজার থেকে কেউ তোমার বন্ধুর জায়গা চাইছে।
live-claim-named = নতুন ব্রাউজার থেকে “{ $name }” তোমার বন্ধুর জায়গা চাইছে।
live-claim-check = সত্যিই সে কি না জেনে তবেই রাজি হও।
live-claim-accepted = তুমি নতুন ব্রাউজারকে হ্যাঁ বলেছ।
live-claim-refused = তুমি না বলেছ, তাই জায়গা বদলায়নি।
live-awaiting = বন্ধুকে লিংকটা পাঠাও, বা স্ক্যান করতে দাও। সে আসার আগেই চাল দিতে পারো।
live-joined = { $name } যোগ দিয়েছে।
live-offline = বন্ধুর সাথে সংযোগ নেই। সংযোগ পেলে তোমার চাল যাবে। চাইলে মেসেজেও খেলতে পারো।
live-refused = কোনো সার্ভার তোমার চাল নিচ্ছে না, একটায় গোলমাল হয়েছে। খেলা চেষ্টা চালিয়ে যাচ্ছে।
live-blocked = একটা সার্ভার এই খেলা আটকে দিয়েছে, অন্য কোনোটাও তোমার চাল নিচ্ছে না।
live-wants-work = একটা সার্ভার “প্রুফ অব ওয়ার্ক” চায়, যা এই খেলা দিতে পারে না। অন্য কোনোটাও চাল নিচ্ছে না।
live-wants-sign-in = একটা সার্ভার সাইন-ইন চায়, যা এই খেলায় নেই। অন্য কোনোটাও চাল নিচ্ছে না।
live-invalid = একটা সার্ভার তোমার চাল অবৈধ বলে ফিরিয়ে দিয়েছে। এই ডিভাইসের তারিখ আর সময় ঠিক আছে কি না দেখো।
live-rate-limited = সার্ভার একটু ধীরে চলতে বলছে। সুযোগ পেলেই তোমার চাল পাঠানো হবে।
live-asked-undo = { $name } তার শেষ চাল ফেরত নিতে চায়।
live-reply-would-go = তোমার জবাবি চালও মুছে যাবে।
live-asked-draw = { $name } ড্র করতে চায়।
live-asked-rematch = { $name } আরেকবার খেলতে চায়।
live-asked-game = { $name } পরের রাউন্ডে { $game } খেলতে চায়।
live-asked-switch = { $name } বরং { $game } খেলতে চায়।
live-asking-undo = তুমি শেষ চাল ফেরত নিতে চেয়েছ। বন্ধু এখনো উত্তর দেয়নি।
live-asking-draw = তুমি ড্র করতে চেয়েছ। বন্ধু এখনো উত্তর দেয়নি।
live-asking-rematch = তুমি আরেকবার খেলতে চেয়েছ। বন্ধু এখনো উত্তর দেয়নি।
live-asking-game = তুমি পরের রাউন্ডে { $game } খেলতে চেয়েছ। বন্ধু এখনো উত্তর দেয়নি।
live-asking-switch = তুমি { $game } খেলার প্রস্তাব দিয়েছ। বন্ধু এখনও উত্তর দেয়নি।
live-declined-undo = { $name } রাজি হয়নি, তাই তোমার চালটা থাকছে।
live-declined-draw = { $name } ড্র করতে রাজি হয়নি।
live-declined-rematch = { $name } আরেকবার খেলতে রাজি হয়নি।
live-declined-game = { $name } { $game } খেলতে রাজি হয়নি।
live-you-declined = তুমি না বলেছ।
live-accepted-undo = { $name } রাজি হয়েছে, তাই তোমার চাল ফেরত নেওয়া হয়েছে।
live-you-accepted-undo = তুমি রাজি হয়েছ, তাই বন্ধুর চাল ফেরত নেওয়া হয়েছে।
live-accepted-first = { $name } আগেই ড্র মেনে নিয়েছিল, তাই তোমার শেষ চাল ধরা হয়নি।
live-accepted-game = ঠিক হলো: পরের রাউন্ডে { $game }।
live-switched = এখন খেলাটা { $game }।
live-rematch-begun = তোমরা দুজনেই আরেকবার খেলতে রাজি।
live-lapsed-undo = চাল ফেরতের অনুরোধ বাতিল হয়ে গেছে।
live-lapsed-draw = ড্রয়ের প্রস্তাব বাতিল হয়ে গেছে।
live-lapsed-rematch = আরেকবার খেলার অনুরোধ বাতিল হয়ে গেছে।
live-next-game = আরেকবার খেললে হবে { $game }।
live-friend-left = সংযোগ হারিয়ে বন্ধু মেসেজে খেলা চালিয়েছে। তার কাছে লিংকটা চাও, বা এখানেই খেলো।
live-abandoned = তোমার বন্ধু এই খেলাটা সরিয়ে দিয়েছে।
live-own-setting = এই সেটিং তোমার নিজের খেলার জন্য। লাইভ খেলা চলছে।
live-kept = লাইভ খেলাটা তোমার অন্য খেলার সাথে রাখা আছে।
live-waiting = এক বন্ধু তোমার অপেক্ষায় আছে। ওপরে কথার বুদবুদে ট্যাপ করো।
live-ended = বন্ধুর সাথে একটা রাউন্ড শেষ হয়েছে। ওপরে কথার বুদবুদে ট্যাপ করো।
live-no-module = লাইভ খেলা লোড হয়নি। ইন্টারনেট আছে কি না দেখে পেজটা আবার লোড করো।
live-bad-invitation = এই আমন্ত্রণটা নষ্ট, বা পুরোটা আসেনি। আবার পাঠাতে বলো।
live-expired = এই আমন্ত্রণের মেয়াদ শেষ। বন্ধুর কাছে নতুন একটা চাও।
live-own-expired = 30 দিনে কেউ এই আমন্ত্রণ নেয়নি, তাই এর মেয়াদ শেষ।
live-too-many-games = তোমার 50টি লাইভ খেলা আছে। আগে খেলার তালিকা থেকে একটা সরাও।
live-too-many-questions = এই রাউন্ডে অনেক বেশি অনুরোধ হয়ে গেছে। তবু শেষ পর্যন্ত খেলতে বা হার মানতে পারো।
live-too-many-claims = এই খেলায় জায়গা অনেকবার বদলেছে। বন্ধুকে নতুন খেলায় ডাকো।
live-lost-key = এই ব্রাউজারে রাখা খেলাটা নষ্ট হয়ে গেছে, তাই নিজের জায়গা আবার চাইতে হবে।
live-unreadable = বন্ধুর একটা মেসেজ পড়া যায়নি, তাই সেটা বাদ দেওয়া হয়েছে।
live-illegal = বন্ধুর খেলা থেকে নিয়মের বাইরের একটা চাল এসেছে, তাই সেটা ধরা হয়নি।
live-rewritten = বন্ধুর খেলা আগের চাল বদলাতে চেয়েছে, অথবা তুমি অন্য ডিভাইসে খেলেছ। এখানে সেগুলো একই থাকছে।
live-newer = বন্ধুর কাছে খেলার নতুন ভার্সন আছে। চালিয়ে যেতে তোমারটা আপডেট করো।
live-overruled = তুমি অন্য ডিভাইসেও এই খেলায় চাল দিয়েছ, সেই চালটাই থাকবে।
live-cannot-save = স্টোরেজ বন্ধ, বা ভরে গেছে। পেজটা খোলা রাখো, নইলে লাইভ খেলাটা হারিয়ে যেতে পারে।

## Puzzles

puzzle-fetching = ধাঁধা আসছে…
puzzle-again = এটা তুমি আগেই পেরেছ, চাইলে আবার খেলো।
puzzle-set = { $count } চালে জেতো।
puzzle-on-track = ঠিক! এবার { $count } চালে জেতো।
puzzle-refuted = ওভাবে { $count } চালে জেতা যায় না। আবার চেষ্টা করো।
puzzle-too-slow = জিতেছ, তবে { $count } চালেই জেতা যায়। আবার চেষ্টা করো।
puzzle-first-try = প্রথমবারেই পেরেছ!
puzzle-solved = পেরেছ!
puzzle-tomorrow = কাল নতুন একটা আসবে।
puzzle-another = আরেকটা হবে?
puzzle-copied = ঠিক হয়েছে। তবে আগে সমাধান দেখেছ, তাই এটা গোনা হবে না।
puzzle-showing = দেখো: এটাই সমাধান।
puzzle-shown = এটাই ছিল সমাধান। নিজে করে দেখো, তবে এখন আর গোনা হবে না।
idea-win-now = এমন চাল খোঁজো যাতে এখনই জেতা যায়।
idea-block = O লাইন বানাতে যাচ্ছে। আগে তাকে আটকাও।
idea-fork = এমন চাল খোঁজো যা একসাথে দুটো লাইনের ভয় দেখায়।
idea-threat = একটা লাইনের ভয় দেখাও, আর ভাবো O কী করতে পারে।
idea-force = এমন হুমকি দিয়ে শুরু করো যা O-কে এখনই আটকাতে হবে।
idea-quiet = চালটা শান্ত: এখনই ভয় দেখায় না, তবে পথ তৈরি করে।
idea-squeeze = O-এর নিরাপদ ঘরগুলো গোনো, আর দেখো যেন সেগুলো আগে ফুরায়।
idea-take-board = একটা ছোট বোর্ড জেতো, আর খেয়াল রাখো তাতে O কোথায় যায়।
idea-hold = এখনই বোর্ড জিতো না।
idea-send = ভাবো O-কে কোথায় পাঠাচ্ছ, আর সে তোমাকে কোথায় পাঠাতে বাধ্য হবে।
idea-row = চালটা দাগ দেওয়া { $number } নম্বর সারিতে।

## Lessons

lesson-classic-1 = এক লাইনে তিনটি মেলালেই জয়। ঠিক মাঝখানের ঘরটা নাও, ওটা দিয়েই সবচেয়ে বেশি লাইন গেছে।
lesson-classic-2 = নিচের বাঁ কোণের ঘরটা নাও। এক লাইনে দুটি হবে, তাই O তোমাকে আটকাতে বাধ্য হবে।
lesson-classic-3 = ওপরের বাঁ কোণের ঘরটা নাও। O-এর লাইন আটকাবে, আর তুমি পাবে জেতার দুটি পথ।
lesson-classic-4 = O শুধু একটা পথ আটকাতে পেরেছে। বাঁ পাশের মাঝের ঘরটা নিয়ে তিনটি মেলাও।
lesson-classic-done = একসাথে জেতার দুটি পথকে বলে জোড়া ফাঁদ। এমন সুযোগ খুঁজবে।
lesson-misere-1 = এই খেলায় এক লাইনে তিনটি মেলালেই হার। শুরুতে শুধু ঠিক মাঝখানের ঘরটাই নিরাপদ।
lesson-misere-2 = নিরাপদ থাকতে O-এর উল্টো দিকে খেলো: নিচের ডান কোণের ঘরটা নাও।
lesson-misere-3 = আবার O-এর উল্টো দিকে খেলো, এতে লাইন মিলবে না: নিচের মাঝের ঘরটা নাও।
lesson-misere-4 = নিচের বাঁ কোণে দিলে তিনটি মিলে হেরে যাবে। তাই ডান পাশের মাঝের ঘরটা নাও।
lesson-misere-done = কোনো নিরাপদ ঘর বাকি ছিল না, তাই O তিনটি মেলাতে বাধ্য হয়েছে।
lesson-vanishing-1 = এক লাইনে তিনটি মেলালেই জয়। ওপরের মাঝের ঘর থেকে একটা লাইন শুরু করো।
lesson-vanishing-2 = ঠিক মাঝখানের ঘরটা নাও। এক লাইনে দুটি হবে, তাই O তোমাকে আটকাতে বাধ্য হবে।
lesson-vanishing-3 = তৃতীয় চিহ্নটা দাও বাঁ পাশের মাঝের ঘরে। তিনটির বেশি চিহ্ন রাখা যায় না।
lesson-vanishing-4 = নিচের বাঁ কোণের ঘরটা নাও। ওপরের মাঝের ঘর থেকে তোমার সবচেয়ে পুরোনো চিহ্নটা উধাও হবে।
lesson-vanishing-5 = O-এর সবচেয়ে পুরোনো চিহ্নটাও উধাও। এবার ওপরের বাঁ কোণের ঘরটা নিয়ে তিনটি মেলাও।
lesson-vanishing-done = সব সময় দেখবে এরপর কোন চিহ্ন উধাও হবে, কারণ সেটা দিয়ে লাইন মিলবে না।
lesson-morris-1 = প্রথম গুটি ঠিক মাঝখানে বসানো যায় না। তাই তোমারটা বসাও ওপরের বাঁ কোণের বিন্দুতে।
lesson-morris-2 = দ্বিতীয় গুটি বসাও ঠিক মাঝখানের বিন্দুতে, কারণ ওখান থেকে সব বিন্দুতে যাওয়া যায়।
lesson-morris-3 = তোমার গুটি মাত্র তিনটি। শেষ গুটিটা বসাও নিচের বাঁ কোণের বিন্দুতে।
lesson-morris-4 = এবার গুটি এক ধাপ করে সরবে: ওপরের বাঁ কোণের গুটিটা বেছে নাও, তারপর ওপরের মাঝের বিন্দুটা।
lesson-morris-5 = ওপরের মাঝের গুটিটা ওপরের ডান কোণের বিন্দুতে সরিয়ে এক লাইনে তিনটি মেলাও।
lesson-morris-done = আগে তিনটি গুটি বসাবে, তারপর সরিয়ে সরিয়ে এক লাইনে আনবে।
lesson-ultimate-1 = মাঝখানের বোর্ডে ওপরের ডান কোণের ঘরটা নাও। এতে O যাবে ওপরের ডান কোণের বোর্ডে।
lesson-ultimate-2 = O মাঝখানের ঘর নিয়েছে, তাই তুমি খেলবে মাঝখানের বোর্ডে: ওর ওপরের বাঁ কোণের ঘরটা নাও।
lesson-ultimate-3 = এক লাইনে তিনটি মেলালে ছোট বোর্ড জেতা যায়। মাঝখানের বোর্ডে ওপরের মাঝের ঘরটা নাও।
lesson-ultimate-4 = O তোমাকে জেতা বোর্ডে পাঠাল, তাই তুমিই বাছো: নিচের বাঁ কোণের বোর্ডে ডান পাশের মাঝের ঘরটা নাও।
lesson-ultimate-5 = কিছু চাল পরে: ওপরের ডান কোণের বোর্ডে নিচের বাঁ কোণের ঘরটা নিয়ে এক লাইনে তিনটি বোর্ড জেতো।
lesson-ultimate-done = প্রতিটি চালের আগে ভাববে, এতে O কোন বোর্ডে যাবে।
lesson-rows-start = এক লাইনে { $number }টি মেলালেই জয়, তাই মাঝখানে { $square } ঘরে শুরু করো।
lesson-rows-two = { $square } ঘরে খেলো। এক লাইনে দুটি হবে, দুই মাথাই খোলা।
lesson-rows-block = পরে O-র এক লাইনে তিনটি, দুই মাথাই খোলা। দেরি হওয়ার আগেই { $square } ঘরে আটকাও।
lesson-rows-double = { $square } ঘরে খেললে একসাথে দুটো হুমকি: পাশাপাশি চারটি, যা O আটকাবেই, আর উপর-নিচে তিনটি।
lesson-rows-open = { $square } ঘরে খেলো। এক লাইনে { $number }টি হবে, দুই মাথাই খোলা, আর O আটকাতে পারবে একটাই।
lesson-rows-finish = O এক মাথা আটকেছে, তাই অন্য মাথায় { $square } ঘরে লাইনটা শেষ করো।
lesson-rows-done = একটা হুমকি আটকানো যায়, তাই এমন চাল খোঁজো যা একসাথে দুটো তৈরি করে।

## Lesson and puzzle headings

lesson-title = { $game } খেলার নিয়ম
lesson-step = { $steps } ধাপের { $step } নম্বর
lesson-place = দাগ দেওয়া ঘরে খেলো
lesson-slide = দাগ দেওয়া গুটি সরাও
live-question-undo = চাল ফেরত দেবে?
live-question-rematch = আবার খেলবে?
live-question-game = অন্য খেলা?
live-question-fair = সমান শুরু?
live-question-claim = এ কি তোমার বন্ধু?
live-gone = বন্ধু চলে গেছে
review-by = { $move }-এ { $mark }
review-allows = { $move }: { $count } চালে { $mark } জেতে
review-allows-now = { $move }: { $mark } এখনই জেতে
review-misses = { $move }: { $count } চালের জয় হাতছাড়া
analysis-thinking = ভাবছি…
analysis-wins-in = { $count } চালে { $mark } জেতে
analysis-draw = কেউ ভুল না করলে ড্র
analysis-even = সমান সমান মনে হচ্ছে
analysis-ahead = মনে হয় { $mark } এগিয়ে
puzzle-daily = দিনের ধাঁধা
puzzle-challenge = দিনের চ্যালেঞ্জ
puzzle-practice = অনুশীলনের ধাঁধা
puzzle-grade = ধাপ { $number }/7
past-title = আগের একটা রাউন্ড
puzzle-streak = টানা { $count } দিন
review-key = আসল চাল
review-mistake = ভুল { $number } / { $count }
review-move = চাল { $number }
review-lost = শুরু থেকেই হার
review-given = সমান শুরু
review-clean = কোনো ভুল নেই
review-place = { $whole } চালের { $number } নম্বর
review-working = চালগুলো দেখা হচ্ছে…
review-unrated = চালগুলো যাচাই করা গেল না। আবার চেষ্টা করতে যেকোনো চাল বেছে নাও।
review-lost-text = { $move } চালের পর সে ভুল না করলে কোনোভাবেই আটকানো যায় না।
review-given-text = { $move } আগে থেকে বসানো ছিল। কেউ বেছে নেয়নি।
review-clean-proved = কোনো চালেই কারও ফল খারাপ হয়নি।
review-clean-guess = কম্পিউটার স্পষ্ট কোনো ভুল খুঁজে পায়নি।
review-start = প্রথম চালের আগের বোর্ড।
review-played =
    { $who ->
        [you] তুমি { $move } খেলেছ।
        [computer] কম্পিউটার { $move } খেলেছে।
        [friend] বন্ধু { $move } খেলেছে।
       *[name] { $name } { $move } খেলেছে।
    }

analysis-title = বিশ্লেষণ
analysis-both-sides = তুমি দুই পক্ষের হয়েই চাল দাও।
analysis-drawn = তুমি দুই পক্ষের হয়েই চাল দাও। নম্বরগুলো { $move } থেকে একটা ধারা দেখাচ্ছে।
analysis-spoken = { $verdict }। প্রথম পছন্দ: { $move }।
tools-lines = কম্পিউটারের সেরা ধারাগুলো
tools-legend = যার চাল তার জন্য: ▲ মানে অত চালের মধ্যে জয়, ▼ হার, = ড্র।
tools-legend-guess = শুধু সংখ্যা হলো 100-তে সম্ভাবনার আন্দাজ।
tools-branches = শাখা
tools-drop = { $moves } শাখা সরাও
tools-paste = চাল বা লিংক পেস্ট করো
tools-rows-note = পেস্ট ও কপি করা চালের জন্য। বোর্ড সবসময় ওপর থেকে গোনে।
analysis-failed = কম্পিউটারের হিসাবে সমস্যা হয়েছে। পরের চালে সে আবার চেষ্টা করবে।
moves-copied = চাল কপি হয়েছে।
moves-not-copied = ক্লিপবোর্ড পাওয়া যাচ্ছে না। চালগুলো বক্স থেকে নিজে কপি করে নাও।
tools-bad-move = { $number } নম্বর চাল “{ $move }” দেওয়া যায় না।
tools-no-squares = এই লেখায় কোনো ঘরের নাম নেই। এভাবে লেখো: b2 a1 c3।
tools-not-a-round = এই লিংকে কোনো চাল নেই। লিংক হিসেবে খোলো।
tools-too-long = লেখাটা বেশি লম্বা: 20,000 অক্ষরের বেশি হলে চলবে না।

## Lists of games

puzzle-waiting = জেতার পথ বের করতে পারবে?
challenge-waiting = বড় বোর্ডে, আরও কঠিন
puzzle-done = পেরেছ। কাল নতুন ধাঁধা আসবে
puzzle-count = সমাধান: { $number }
calendar-best = সেরা ধারা: { $number }
calendar-no-streak = আজকের ধাঁধা মিলিয়ে টানা দিনের হিসাব শুরু করো।
calendar-in-a-row = টানা দিন
calendar-by-game = বা একটা খেলাই অনুশীলন করো
calendar-which-grade = ধাপ
calendar-shelf = { $whole }টির { $number }টি
month-before = আগের মাস
month-after = পরের মাস
calendar-results = ধাঁধা: { $puzzle }। চ্যালেঞ্জ: { $challenge }।
calendar-opens = দিনে চাপলে যা খোলে
calendar-opens-puzzle = দিনে চাপলে ধাঁধা খোলে
calendar-opens-challenge = দিনে চাপলে চ্যালেঞ্জ খোলে
result-perfect = নিখুঁত
result-tries = { $number } বারে সমাধান
result-hinted = { $number } বারে সমাধান, ইঙ্গিত নিয়ে
result-copied = সমাধান দেখা হয়েছে
result-unsolved = সমাধান হয়নি
result-on-time = সেদিনই সমাধান
result-off-day = অন্য দিনে সমাধান
progress-stars = { $count }টির মধ্যে { $number }টি তারা
progress-none = এই চারজনের একজনকে হারালে প্রথম তারা পাবে। প্রতিটি খেলায় প্রত্যেকের জন্য একটা করে তারা আছে।
progress-legend = প্রতিটি তারার নিচে: তোমার জয়, ড্র আর হার।
progress-pairs = দুজনে খেলা রাউন্ড: { $number }
inbox = বন্ধুদের সাথে খেলা
inbox-with-name = { $game }, সাথে { $name }
inbox-with-friend = { $game }, বন্ধুর সাথে
inbox-invitation = আমন্ত্রণ: { $game }
inbox-your-turn = তোমার পালা
inbox-asked = তোমার উত্তরের অপেক্ষায়
inbox-their-turn = বন্ধুর অপেক্ষায়
inbox-over = শেষ। আরেকবার খেলা যায়
inbox-invited = এখনো কেউ যোগ দেয়নি
inbox-expired = মেয়াদ শেষ
inbox-abandoned = বন্ধু এটা সরিয়ে দিয়েছে
inbox-claiming = নিজের জায়গা ফেরত চেয়েছ
inbox-no-seat = এতে তোমার জায়গা নেই
inbox-forget = সরাও: { $game }
inbox-forgotten = সরানো হয়েছে
inbox-restore = ফেরাতে ট্যাপ করো
ago-now = এইমাত্র
ago-minutes = { $count } মিনিট আগে
ago-hours = { $count } ঘণ্টা আগে
ago-days = { $count } দিন আগে
live-unsent = এখনো যায়নি
rounds-none = কম্পিউটারের সাথে বা পাশে বসা বন্ধুর সাথে একটা রাউন্ড শেষ করো, পরে এখানে সেটা আবার দেখতে পাবে।
rounds-unfinished = শেষ হয়নি
rounds-finished = শেষ হয়েছে
rounds-more = আরও দেখাও
rounds-damaged = সেভ করা { $count }টি রাউন্ডে গোলমাল হয়েছে, তাই দেখানো যাচ্ছে না।
rounds-left-at = { $number } নম্বর চালের পর
rounds-draw = ড্র
rounds-won = তুমি জিতেছ
rounds-lost = তুমি হেরেছ
past-pair = { $name } আর { $other }

## With a puzzle's link

boast = { title }র ধাঁধা: { $count } চালে জেতো।
boast-game = খেলাটি হলো { $game }।
boast-first-try = আমি প্রথমবারেই পেরেছি।
boast-tries = আমি { $count } বারের চেষ্টায় পেরেছি।
boast-hinted = আমি একটা ইঙ্গিত নিয়েছি।
boast-unsolved = আমি এখনো পারিনি।
boast-copied = আমি সমাধান দেখে নিয়েছি।

## Screen reader: the graph

graph = কোন চালে কে এগিয়ে ছিল
graph-point = চাল { $number }: 100-তে X প্রায় { $x }, O প্রায় { $o }
graph-unrated = চাল { $number }: এখনো যাচাই হয়নি
graph-start = শুরুতে দুজন প্রায় সমান।
graph-start-ahead = শুরুতে মনে হয় { $mark } এগিয়ে।
graph-even = { $number } নম্বর চাল থেকে মনে হয় দুজন সমান।
graph-ahead = { $number } নম্বর চাল থেকে মনে হয় { $mark } এগিয়ে।
graph-won = { $number } নম্বর চাল থেকে { $mark }-এর জয় নিশ্চিত।

## Console

log-round = { $game } খেলার নতুন রাউন্ড: { $mark } শুরু করবে
log-move = চাল { $entry }
log-result = ফল: { $result }

## Help

title-help = কীভাবে খেলবে
title-keys = কিবোর্ডের বোতাম
title-code = খুলতে স্ক্যান করো
title-lab = কম্পিউটার কীভাবে ভাবে
help-classic = পালা করে একটা করে ঘরে চিহ্ন দাও। এক লাইনে তিনটি মেলালেই জয়: পাশাপাশি, ওপর-নিচে বা কোনাকুনি।
help-misere = পালা করে একটা করে ঘরে চিহ্ন দাও, তবে নিজের তিনটি চিহ্ন এক লাইনে মিললেই হার।
help-vanishing = তোমার তিনটি চিহ্ন থাকে। চতুর্থটা দিলে সবচেয়ে পুরোনোটা, মানে ফোঁটা ফোঁটা দাগেরটা, আগে উধাও হয়; তারপর দেখা হয় লাইন মিলল কি না। বোর্ডে একই অবস্থা তিনবার এলে, বা 100 চাল হয়ে গেলে, খেলা ড্র।
help-morris = দুজনেই তিনটি করে গুটি বসাও; খেলার প্রথম গুটিটা ঠিক মাঝখানে বসানো যায় না। তারপর ট্যাপ করে বা টেনে একটা গুটি দাগ ধরে এক ঘর সরাও। এক লাইনে তিনটি মেলালেই জয়। বোর্ডে একই অবস্থা তিনবার এলে, বা 100 চাল হয়ে গেলে, খেলা ড্র।
help-ultimate = নয়টি ছোট বোর্ড। তুমি যে জায়গার ঘর নেবে, প্রতিপক্ষকে সেই জায়গার বোর্ডে খেলতে হবে; সেটা কেউ জিতে নিলে বা ভরে গেলে, সে নিজেই বোর্ড বেছে নেবে। কোনো ঘর চেপে ধরলে দেখবে সে কোথায় যাবে। এক লাইনে তিনটি বোর্ড জেতো। ড্র হওয়া বোর্ড কারও নয়।
help-four = পালা করে একটা ঘরে চিহ্ন দাও। পাশাপাশি, উপর-নিচে বা কোনাকুনি চারটি বা তার বেশি মেলালেই জয়। বোর্ড ভরে গেলে ড্র।
help-five = পালা করে একটা ঘরে চিহ্ন দাও। পাশাপাশি, উপর-নিচে বা কোনাকুনি পাঁচটি বা তার বেশি মেলালেই জয়। বোর্ড ভরে গেলে ড্র। ঘর ছোট হলে প্রথম ছোঁয়ায় তাক হয়, দ্বিতীয় ছোঁয়ায় চাল।
help-win = কীভাবে জিতবে
help-controls = কোন বোতামে কী হয়
help-new-game = { $term } চাপলে বোর্ড খালি হয়। এতে শেষ না হওয়া রাউন্ড বা ম্যাচ মুছে গেলে “{ action-undo }” চেপে সেটা ফেরানো যায়, যতক্ষণ না তুমি পরের চাল দাও বা আরেকটা রাউন্ড গোনা হয়। তারপর সেটা “{ action-past }”-এ পাবে।
help-scores = { $term } প্রতিটি খেলা আর প্রতিটি প্রতিপক্ষের জন্য আলাদা রাখা হয়, তাই বদলালে অন্য সংখ্যা দেখবে। আগেরটায় ফিরলে আগের স্কোরই পাবে।
help-stars-term = তারা
help-stars = কোনো খেলায় যে যে লেভেলকে হারাবে, তার প্রতিটির জন্য একটা { $term } পাবে। যেখানে { level-expert }কে হারানো যায় না, সেখানে ড্র করলেই তারাটা পাবে।
help-moves = { $term } হলো এই রাউন্ডের চালের তালিকা। যেকোনো চাল বেছে নিয়ে দেখতে পারো, সেখান থেকে খেলতেও পারো। একটা রাউন্ড প্রথমবার শেষ হলেই শুধু স্কোরে যোগ হয়।
help-hint = { $term } একটা ভালো চাল দেখায়, কারণটাও বলে। রাউন্ড শেষে “{ action-review }” আসল চালে আর এক ভুল থেকে আরেক ভুলে নিয়ে যায়, আর “{ action-retry }” চাপলে আবার চেষ্টা করতে পারবে।
help-analyse = { $term } এমন একটা বোর্ড খোলে যেখানে তুমি দুই পক্ষের চাল দাও, সব শাখা থেকে যায়, আর কম্পিউটারের সেরা ধারা দেখা যায়। সেখানে চাল পেস্টও করা যায়।
help-opening = পাঁচটি মেলানোর খেলায় “{ action-settings }”-এ { $term } “{ opening-fair }” করা যায়। তখন প্রতি রাউন্ড এমন চারটা চিহ্ন দিয়ে শুরু হয় যাতে কেউ এগিয়ে থাকে না।
help-share = { $term } চাপলে বোর্ডের এই অবস্থার লিংক তৈরি হয়। একজন আরেকজনকে লিংক পাঠিয়ে মেসেজে খেলতে পারো।
help-invite = { $term } চাপলে লাইভ খেলার লিংক তৈরি হয়। তোমরা যে কেউ পেজ বন্ধ করে পরে ফিরে আসতে পারো। লাইভ খেলার ব্যবস্থা না থাকলে খেলা চলবে মেসেজে।
help-pick = { $term } খোলে ওপরে খেলার নাম থেকে, আর চওড়া পর্দায় “{ action-more }” থেকে। সেখানে প্রতিটি খেলা শেখার পাঠ, তোমার লাইভ খেলা আর আগের রাউন্ডগুলোও আছে।
help-settings = { $term } খুললে পাবে ভাষা, ম্যাচ, চালের সময়, নাম, থিম, শব্দ, চাল পড়ে শোনানো আর চালের মান: ▲ মানে তোমার অত চালে জয়, ▼ মানে অত চালে হার, আর = মানে ড্র। বড় বোর্ডগুলোতে সংখ্যাটা কম্পিউটারের আন্দাজ: তোমার জেতার সম্ভাবনা 100-তে কত।
help-levels = লেভেলগুলো
help-easy = { $term } লেভেল এলোমেলো চাল দেয়, তবে জেতার চাল পেলে ছাড়ে না।
help-medium = { $term } লেভেল পারলে তোমার এক চালের জয়ও আটকায়। { game-classic } খেলায় জোড়া ফাঁদ পেতে একে হারানো যায়।
help-hard = { $term } লেভেলের বেশিরভাগ চালই নিখুঁত।
help-expert = { $term } লেভেল কখনো ভুল করে না, আবার ফাঁদও পাতে।
help-levels-ultimate = { game-ultimate } খেলায় একেক লেভেল একেক দূর পর্যন্ত ভাবে, আর কোনোটাই নিখুঁত নয়।
help-levels-rows = চার বা পাঁচ মেলানোর খেলায় প্রথম লেভেল বেশিরভাগ হুমকি দেখে না, দ্বিতীয়টা বেশিরভাগ আটকায়, আর বাকি দুটো আগে থেকে ভাবে।
help-stored = কী কী জমা থাকে
help-storage = তোমার সেটিংস, নাম, স্কোর, রাউন্ড আর ধাঁধার ফল এই ব্রাউজারের স্টোরেজে থাকে। খেলার নিজের ফাইলগুলো থাকে ব্রাউজারের ক্যাশে, তাই ইন্টারনেট ছাড়াও খেলা চলে। “{ action-settings }” খুলে “{ action-reset-everything }” চাপলে সেটিংস, নাম আর লাইভ খেলা ছাড়া তোমার সব তথ্য মুছে যায়।
help-sent = শুধু লাইভ খেলাতেই কিছু পাঠানো হয়: তোমার চাল, নাম আর বেছে নেওয়া ছবি। এগুলো গোপন সংকেতে (এনক্রিপ্ট করে) অন্যদের সার্ভার দিয়ে যায়। তারা তোমার ইন্টারনেট ঠিকানা দেখতে পায়, কিন্তু খেলাটা পড়তে পারে না।
help-link = লাইভ খেলার লিংক যার কাছে আছে সে খেলাটা দেখতে পারে। তোমার লাইভ খেলা থাকলে সাইট খোলা থাকলেই তার খবর নেয়।
help-safari = কোনো সাইটে না গিয়ে এক সপ্তাহ Safari চালালে Safari তার তথ্য মুছে দেয়। iPhone বা iPad-এ হোম স্ক্রিনের খেলাটা বেঁচে যায়, কিন্তু সেটা খালি অবস্থায় শুরু হয়। তাই আগে “{ action-settings }” থেকে “{ action-export }” চাপো, তারপর ওই অ্যাপে “{ field-restore }” বেছে নাও।
help-limits = এখন যা নেই, পরে যা আসতে পারে
help-limits-text = স্কোর শুধু ব্যাকআপ দিয়েই অন্য ব্রাউজারে যায়। বড় বোর্ডগুলোতে ফল প্রমাণ করতে না পারা পর্যন্ত কোচ আন্দাজ করে। অনুবাদগুলো একটা এআই ভাষা-মডেল লিখেছে; এসব ভাষা যাঁদের মাতৃভাষা, তাঁদের কেউ এখনো যাচাই করেননি। পরে সংশোধন আর আরও ভাষা আসতে পারে।
help-history = একটু ইতিহাস
help-history-text = মানুষ হাজার হাজার বছর ধরে এক লাইনে তিনটি মেলানোর খেলা খেলছে; রোমানরা খেলত তিনটি করে গুটি নিয়ে। 1952 সালে কেমব্রিজে OXO নামে এটি হয়ে ওঠে প্রথম দিকের কম্পিউটার গেমগুলোর একটি।
help-wikipedia = উইকিপিডিয়ায় কাটাকুটি (ইংরেজিতে)
help-wikipedia-address = https://en.wikipedia.org/wiki/Tic-tac-toe
help-key-arrows = তীর বোতাম
help-key-arrows-does = বোর্ডে এক ঘর থেকে আরেক ঘরে যাও
help-key-ends = Home, End
help-key-ends-does = প্রথম বা শেষ ঘরে যাও
help-key-latest-does = বোর্ডে থাকলে শেষ চালের ঘরে যাও
help-key-enter = Enter, Space
help-key-enter-does = এই ঘরে চাল দাও
help-key-digits-does = 3×3 বোর্ডে থাকলে, ওই ঘরে চাল দাও
help-key-escape = Escape
help-key-escape-does = গুটি আগের জায়গায় রাখো, বা খোলা বক্স বন্ধ করো
help-key-question-does = বোতামের তালিকা দেখাও বা লুকাও

## The games' pages

name-classic = কাটাকুটি (টিক ট্যাক টো)
name-misere = উল্টো কাটাকুটি
name-vanishing = উধাও কাটাকুটি
name-morris = তিন গুটি
name-ultimate = আলটিমেট কাটাকুটি
name-four = এক লাইনে চারের কাটাকুটি
name-five = এক লাইনে পাঁচ
name-gomoku = গোমোকু
tab-title-page = { $game }: অনলাইনে ফ্রি খেলো
page-guide = { $game }: কীভাবে খেলবে
page-about-classic = বন্ধু বা কম্পিউটারের সাথে কাটাকুটি, মানে টিক ট্যাক টো খেলো। ফ্রি, অফলাইনেও চলে। আছে কোচ, আর আলটিমেট থেকে গোমোকু পর্যন্ত আরও সাতটি খেলা।
page-about-misere = উল্টো কাটাকুটি খেলো, যেখানে এক লাইনে তিনটি হলেই হার। বন্ধু বা কম্পিউটারের সাথে, ফ্রি আর অফলাইনে।
page-about-vanishing = উধাও বা অফুরন্ত কাটাকুটি খেলো, যেখানে শুধু তোমার শেষ তিনটি চিহ্ন থাকে। বন্ধু বা কম্পিউটারের সাথে, ফ্রি আর অফলাইনে।
page-about-morris = তিন গুটি খেলো: পুরোনো দিনের কাটাকুটি, যেখানে গুটি সরানো যায়। বন্ধু বা কম্পিউটারের সাথে, ফ্রি আর অফলাইনে।
page-about-ultimate = আলটিমেট বা সুপার কাটাকুটি খেলো: একটা বড় বোর্ডের ভেতরে নয়টি বোর্ড। বন্ধু বা কম্পিউটারের সাথে, ফ্রি আর অফলাইনে।
page-about-four = 5×5 কাটাকুটি খেলো, যেখানে এক লাইনে চারটি হলে জয়। বন্ধু বা কম্পিউটারের সাথে, ফ্রি আর অফলাইনে।
page-about-five = 9×9 বোর্ডে এক লাইনে পাঁচ খেলো, এটা ছোট গোমোকু। বন্ধু বা কম্পিউটারের সাথে, ফ্রি আর অফলাইনে।
page-about-gomoku = 15×15 বোর্ডে খোলা নিয়মে গোমোকু, মানে এক লাইনে পাঁচ খেলো। বন্ধু বা কম্পিউটারের সাথে, ফ্রি আর অফলাইনে।
page-rules = নিয়ম
page-ideas = প্রতিটি ছবিতে এখন X-এর চাল। একটা বেছে নিয়ে কম্পিউটারের সাথে খেলে দেখো।
page-diagram = এই অবস্থাটা খেলে দেখো। { $marks } রং করা: { $squares }।
page-more = আরও খেলা
page-fork = জোড়া ফাঁদ পাতো
page-fork-text = রং করা যেকোনো ঘর নিলে X-এর একসাথে দুই লাইনে দুটি করে হয়। O শুধু একটা আটকাতে পারে।
page-corner = কোণের জবাবে মাঝখান
page-corner-text = O কোণে শুরু করলে শুধু মাঝখানটাই নিরাপদ। অন্য সব ঘরে হার।
page-centre = মাঝখানের জবাবে কোণ
page-centre-text = O মাঝখানে শুরু করলে যেকোনো কোণ ড্র ধরে রাখে। পাশের মাঝের ঘরে হার।
page-attack = আক্রমণ করে দুটি ফাঁদ ঠেকাও
page-attack-text = O যেকোনো খালি কোণে জোড়া ফাঁদ পাততে পারে। তুমি বরং পাশের ঘর নাও: এক লাইনে দুটি হবে, আর O-কে আটকাতে হবে।
page-middle = মাঝখানে শুরু করো
page-middle-text = সবচেয়ে বেশি লাইন এখান দিয়ে যায়, তাই একে সবচেয়ে খারাপ ঘর মনে হয়। অথচ শুধু এই শুরুতেই হার হয় না।
page-mirror = তারপর উল্টো দিকে খেলো
page-mirror-text = প্রতিটি চালের জবাব দাও মাঝখানের ঠিক উল্টো দিকের ঘরে। তাহলে কখনো তোমার লাইন আগে হবে না।
page-last-safe = ওর শেষ নিরাপদ ঘরটা নাও
page-last-safe-text = O-র জন্য এখন শুধু রং করা ঘরটাই নিরাপদ। ওটা নাও, তাহলে O-কে এক লাইনে তিনটি করতেই হবে।
page-side = পাশ থেকে শুরু করো
page-side-text = মাঝখানের কথা ভুলে যাও। শুধু পাশের মাঝের ঘরই সব রকম প্রতিরোধের বিরুদ্ধে জেতে।
page-oldest = সবচেয়ে পুরোনো চিহ্নে ভরসা কোরো না
page-oldest-text = বাঁ দিকের কলামে জয় মনে হচ্ছে, কিন্তু ফোঁটা ফোঁটা X আগেই উধাও হবে। X-কে বরং O-র লাইন আটকাতে হবে।
page-through = ওর সবচেয়ে পুরোনো চিহ্নকে নিশানা করো
page-through-text = রং করা ঘর নিলে লাইনটায় বাকি থাকে শুধু ফোঁটা ফোঁটা O-র ঘর। ওই চিহ্ন এবার উধাও হবে, আর O সেখানে খেলে আটকাতে পারবে না।
page-first-piece = কোণে শুরু করো
page-first-piece-text = প্রথম গুটি মাঝখানে বসানো যায় না। কোণ ড্র ধরে রাখে, আর পাশে বসালে হার।
page-hub = মাঝখানটা নাও
page-hub-text = ওখান থেকে সব বিন্দুতে যাওয়া যায়। O পাশে শুরু করলে শুধু এই চালেই জয়।
page-squeeze = ওর জন্য শুধু খারাপ চাল রাখো
page-squeeze-text = এই চালের পর O শুধু মাঝখানের গুটিটাই সরাতে পারে। ওটাকে সরতেই হবে, আর X সেখানে ঢুকে জেতে।
page-greed = দেখো ওকে কোথায় পাঠাচ্ছ
page-greed-text = রং করা ঘর একটা ছোট বোর্ড জেতায়। কিন্তু O যায় নিচের ডান কোণের বোর্ডে, আর সেখানে O পুরো রাউন্ড জেতে।
page-free = ইচ্ছেমতো বাছতে দিয়ো না
page-free-text = রং করা ঘরগুলো আগেই জেতা বোর্ডে পাঠায়। তখন O যেখানে খুশি খেলতে পারবে, আর সঙ্গে সঙ্গে জিতবে।
page-send = যেখানে সব চাল খারাপ, সেখানে পাঠাও
page-send-text = রং করা ঘর O-কে একই বোর্ডে রাখে। সেখানে যে জবাবই দিক, পরের চালে X জেতে।
page-both-ends = দুই মাথা খোলা তিনটি বানাও
page-both-ends-text = রং করা ঘর নিলে এক লাইনে তিনটি হয়, দুই মাথাতেই জায়গা থাকে। O শুধু একটা মাথা আটকাতে পারে।
page-early = দুটি হলেই আগেভাগে আটকাও
page-early-text = আর এক চালেই O-র দুই মাথা খোলা তিনটি হবে। এখনই রং করা ঘরে আটকাও। অন্য সব চালে হার।
page-diagonal = মাঝখানের জবাব দাও কোনাকুনি
page-diagonal-text = O মাঝখানে শুরু করলে তার কোণ ছুঁয়ে থাকা একটা ঘর নাও। অন্য সব জবাবে হার।
page-open-four = খোলা চার বানাও
page-open-four-text = রং করা যেকোনো ঘর নিলে এক লাইনে চারটি হয়, দুই মাথাতেই জায়গা থাকে। O শুধু একটা মাথা আটকাতে পারে।
page-open-three = খোলা তিন সঙ্গে সঙ্গে আটকাও
page-open-three-text = O-র এক লাইনে তিনটি, দুই মাথাই খোলা; আর এক চালেই খোলা চার। শুধু রং করা কোনো ঘরই তা ঠেকায়।
page-four-three = একসাথে চার আর তিন বানাও
page-four-three-text = রং করা ঘর পাশাপাশি চার আর ওপর-নিচে খোলা তিন বানায়। O-কে চার আটকাতে হবে, তখন তিনটা হয় খোলা চার।
page-two-threes = একসাথে দুটি তিন বানাও
page-two-threes-text = রং করা ঘর পাশাপাশি একটা আর ওপর-নিচে আরেকটা খোলা তিন বানায়। O শুধু একটা ঠেকানোর সময় পায়।
page-fours = চার বানিয়ে চাল হাতে রাখো
page-fours-text = চার হলে সঙ্গে সঙ্গে আটকাতে হয়, তাই O সময় পায় না। রং করা যেকোনো ঘর একটা চার বানায়, তারপর অন্যটা বানায় দুটি।
page-solution = কেউ ভুল না করলে কে জেতে?
page-solution-classic = কেউ না: ড্র হয়। খেলা 255168 ভাবে এগোতে পারে। তার 131184টিতে প্রথম খেলোয়াড় জেতে, তবে প্রতিটিতেই একটা ভুল লাগে।
page-solution-misere = ড্র হয়, তবে শুধু প্রথম চালটা ঠিক মাঝখানে দিলে। অন্য কোথাও শুরু করলে হার।
page-solution-vanishing = প্রথম খেলোয়াড় জেতে, বড়জোর সপ্তম চিহ্নে, তবে শুধু কোনো পাশের মাঝের ঘরে শুরু করলে।
page-solution-morris = প্রথম গুটি কোণে বসালে ড্র হয়। কোনো পাশের মাঝের ঘরে শুরু করলে হার।
page-solution-unknown = এই নিয়মের কোনো প্রমাণ আমাদের জানা নেই। খেলাটা আমাদের কম্পিউটারের পক্ষে খুব বড়, তাই “{ level-expert }”-কেও হারানো যায়।
page-solution-four = ড্র হয়। 2019 সালে ইয়োস আউটারভাইকের প্রমাণ তা নিশ্চিত করে।
page-solution-gomoku = প্রথম খেলোয়াড়; 1994 সালে ভিক্টর অ্যালিস তা প্রমাণ করেন। কাজটা খুব কঠিন, তবু সমান লড়াই চাইলে “{ action-settings }”-এ “{ field-opening }: { opening-fair }” বেছে নাও।

## The lab

lab-name = { title-lab }
lab-title = { title-lab }: কাটাকুটি দিয়ে মিনিম্যাক্স আর মেশিন লার্নিং
lab-description = যন্ত্রকে কাটাকুটি খেলানোর তিন উপায়: আগাম ভাবা, নিয়ম মানা, বা নিজের খেলা থেকে শেখা।
lab-back = খেলো
lab-parts = অংশগুলো
lab-tree = আগাম ভাবো
lab-rules = নিয়ম লেখো
lab-matchboxes = বাক্সদের শেখাও
lab-board = বোর্ড
lab-holds = { $mark } আছে: { $squares }।
lab-holds-none = বোর্ড খালি।
lab-other-game = এই ঠিকানা অন্য খেলার। এই গাছ শুধু “{ game-classic }” আর “{ game-misere }” দেখায়।
lab-unknown-rule = এই ঠিকানায় এমন একটা নিয়ম আছে যা কোনো কার্ডে নেই: “{ $word }”। তালিকাটা খোলা হয়নি।
lab-step = এক ধাপ
lab-run = চালাও
lab-pause = থামাও
lab-reset = গোড়া থেকে
lab-boards = দেখা বোর্ড:
lab-wins = { $mark } জেতে
lab-draw = ড্র
lab-cannot-lose = { $mark } হারতে পারে না
lab-step-first = এখন { $mark }-এর চাল। কম্পিউটার সব চাল আর সব জবাব যাচাই করবে। দেখতে “{ lab-step }” চাপো।
lab-step-running = সব চাল আর সব জবাব যাচাই হচ্ছে…
lab-step-tries = { $mark } খেলে দেখল { $square }; খেলা চলছে, তাই এবার দেখি { $other } কী করতে পারে।
lab-step-ends = { $mark } খেলে দেখল { $square }, তাতেই খেলা শেষ: { $result }।
lab-step-mirror = { $mark } খেলে দেখল { $square }, কিন্তু এই বোর্ড বা এর প্রতিবিম্ব আগেই দেখেছি, উত্তর জানা: { $result }।
lab-step-skips-win = { $mark } এখানে জেতার পথ পেয়েছে, তাই তার অন্য চালে কিছু যায় আসে না।
lab-step-skips-draw = { $mark } এখানে অন্তত ড্র পায়, আর { $other } অন্য পথে ড্র পেয়েই গেছে, তাই বাকি চালে কিছু যায় আসে না।
lab-step-picks = { $mark } এখানে তার সেরা চালটা নেবে, তাই এই বোর্ড সেই চালের ফল পায়: { $result }।
lab-step-done = উত্তর ওপরে পৌঁছেছে: { $mark } খেলবে { $square }, আর কেউ ভুল না করলে ফল হবে: { $result }।
lab-step-over = এই খেলা আগেই শেষ: { $result }।
lab-tree-name = বোর্ডের গাছ
lab-branch-top = শুরুর বোর্ড: { $finding }
lab-branch = { $square } ঘরে { $mark }: { $finding }
lab-unseen = এখনো দেখা হয়নি
lab-open = দেখা হচ্ছে
lab-mirrored = আগে দেখা, { $result }
lab-skipped = বাদ দেওয়া
lab-tree-key = এভাবে ভাবার নাম মিনিম্যাক্স। খুলতে বা বন্ধ করতে কোনো বোর্ডে চাপো। নিচের চিহ্ন বলে কেউ ভুল না করলে কে জেতে: X, O, বা ড্র হলে =।
lab-skip = যা দরকার নেই বাদ দাও
lab-skip-about = আলফা-বিটা ছাঁটাই। বাদ দেওয়া বোর্ড কেটে দেওয়া হয়। তখন X= মানে X হারতে পারে না, আর O= মানে O হারতে পারে না।
lab-mirrors = প্রতিবিম্ব একবারই গোনো
lab-mirrors-about = আগে দেখা বোর্ড, ঘোরানো বা ওল্টানো হলেও, ভাঙা দাগের ফ্রেম আর একই উত্তর পায়।
lab-start = অন্য জায়গা থেকে শুরু করো
lab-start-about = গাছের মাথার বোর্ড সাজাতে এখানে চাল দাও।
lab-empty-board = খালি বোর্ড
lab-late-board = শেষের দিকে
lab-rules-about = এমন খেলোয়াড় বানাতে পারবে যে কখনো হারে না? তালিকার প্রথম যে নিয়ম খাটে, সে সেটাই মানে; কয়েকটা ঘরে খাটলে আন্দাজে একটা নেয়। কার্ড চালু করো আর পরপর সাজাও।
lab-cards = নিয়মগুলো, পরপর
lab-move-up = ওপরে তোলো: { $rule }
lab-move-down = নিচে নামাও: { $rule }
lab-rule-win = জেতো
lab-rule-win-does = এক লাইনে তিনটি করতে পারলে আমি করি।
lab-rule-block = আটকাও
lab-rule-block-does = ও এক লাইনে তিনটি করতে পারলে আমি সেই ঘরটা নিই।
lab-rule-side = পাশ
lab-rule-side-does = আমি কোনো পাশের মাঝের ঘর নিই।
lab-rule-corner = কোণ
lab-rule-corner-does = আমি একটা কোণ নিই।
lab-rule-threat = এক লাইনে দুটি
lab-rule-threat-does = যে লাইনের তৃতীয় ঘর খালি, আমি সেখানে দুটি করি।
lab-rule-centre = মাঝখান
lab-rule-centre-does = আমি মাঝখানটা নিই।
lab-rule-take-fork = ওর ফাঁদের ঘর নাও
lab-rule-take-fork-does = ও কোনো ঘরে জোড়া ফাঁদ পাততে পারলে আমি সেই ঘরটা নিই।
lab-rule-fork = জোড়া ফাঁদ
lab-rule-fork-does = আমি একসাথে জেতার দুটি পথ বানাই।
lab-rule-opposite = উল্টো কোণ
lab-rule-opposite-does = ওর কোনো কোণ থাকলে আমি তার উল্টো কোণটা নিই।
lab-rule-stop-forks = সব ফাঁদ ঠেকাও
lab-rule-stop-forks-does = ও জোড়া ফাঁদ পাততে পারলে আমি তা ঠেকাই: ঘরটা নিয়ে নিই, বা ওকে অন্য জায়গায় আটকাতে বাধ্য করি।
lab-rule-anywhere = যেকোনো ঘর
lab-rule-anywhere-does = ওপরের কোনো নিয়ম না খাটলে আমি যেকোনো ঘর নিই।
lab-losses = হারার পথ: আগে খেললে { $first }, পরে খেললে { $second }। দুটোই 0 করো!
lab-unbeatable = অজেয়! তোমার নিয়মকে কেউ কখনো হারাতে পারবে না। আরও কম কার্ডে পারবে?
lab-seat-first = আগে খেললে, X হয়ে
lab-seat-second = পরে খেললে, O হয়ে
lab-proved = প্রমাণিত: অজেয়। সম্ভব সব খেলা যাচাই করা হয়েছে, মোট { $games }টি, আর সে একটিও হারেনি।
lab-beaten = হেরে গেছে। সম্ভব সব খেলা যাচাই করা হয়েছে, মোট { $games }টি, আর সে হেরেছে { $lost }টি। যেমন এটা:
lab-defeat = যে খেলায় সে হারে
lab-turn = { $mark } নিল { $square }।
lab-turn-by-rule = { $mark } নিল { $square }, “{ $rule }” নিয়মে।
lab-slip = এই চালেই হার।
lab-spar = তোমার নিয়মের সাথে খেলো
lab-you-start = নতুন খেলা: আমি আগে
lab-it-starts = নতুন খেলা: সে আগে
lab-hand-in = তোমার তালিকা এই পাতার ঠিকানায় আছে। তালিকা রাখতে বা জমা দিতে ঠিকানাটা কপি করো।
lab-matchboxes-about = এই খেলোয়াড় শুরুতে কিছুই জানে না। প্রতিটি বোর্ডের জন্য তার একটা পুঁতিভরা দেশলাই বাক্স আছে, আর সে একটা পুঁতি তুলে চাল দেয়। জিতলে তার দেওয়া চালগুলোর পুঁতি বাড়ে, হারলে কমে। 1961 সালে ডোনাল্ড মিকি এটা বানান, নাম দেন MENACE।
lab-play-it = ওর সাথে খেলো
lab-drew = সে { $square } ঘরের পুঁতি তুলল। ওই বাক্সের { $total }টির মধ্যে { $own }টি ছিল এই ঘরের।
lab-beads-gained = তার তোলা প্রতিটি চালে { $count }টি পুঁতি বাড়ল।
lab-beads-lost = তার তোলা প্রতিটি চালে বড়জোর { $count }টি পুঁতি কমল।
lab-beads-kept = তার পুঁতি যেমন ছিল তেমনই রইল।
lab-opened-boxes = এই খেলায় সে যে বাক্সগুলো খুলেছে
lab-box-beads = পুঁতি মোট { $total }টি; { $list }।
lab-train = ওকে শেখাও
lab-trainer = ওর প্রতিপক্ষ
lab-random = আন্দাজে খেলা খেলোয়াড়
lab-perfect = নিখুঁত খেলোয়াড়
lab-games = { $count }টি খেলা
lab-training = শিখছে…
lab-results = মোট খেলা: { $games }। জয়: { $wins }। ড্র: { $draws }। হার: { $losses }।
lab-forget = সব ভুলে যাও
lab-chart = ওর হারার সম্ভাবনা
lab-chance = { $trainer }: এখন { $now }, শুরুতে { $then }
lab-chart-about = এটা প্রতিটি খেলোয়াড়ের কাছে পরের খেলায় ওর হারার সম্ভাবনা। হিসাবটা নিখুঁত: প্রতিটি পুঁতি ধরে বের করা, আগের খেলা দেখে আন্দাজ নয়।
lab-percent = { $number }%
lab-point = { "." }
lab-under = { $percent }-এর কম
lab-rewards = পুরস্কার বদলাও
lab-rewards-about = একটা খেলার পর ওর প্রতিটি চাল কয়টি পুঁতি পায়। ড্র হলে কিছুই না পেলে কী হতো?
lab-after-win = জিতলে
lab-after-draw = ড্র হলে
lab-after-loss = হারলে
lab-all-boxes = বাক্সের ভেতরে দেখো
lab-all-boxes-about = ওর { $boxes }টি বাক্স আছে। প্রতিটি সংখ্যা ওই ঘরের পুঁতি। একে অন্যের প্রতিবিম্ব বোর্ডগুলোর একটাই বাক্স, আর তেমন ঘরগুলোর পুঁতিও একসাথে। খালি হওয়া বাক্স আবার ভরা হয়।
lab-more-boxes = আরও বাক্স দেখাও
lab-not-stored = এই ব্রাউজার বাক্সগুলো জমা রাখছে না, তাই তুমি চলে গেলে ওরা সব ভুলে যাবে।
lab-unreadable = জমা রাখা বাক্সগুলো পড়া যায়নি, তাই এগুলো নতুন।
