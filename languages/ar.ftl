### Arabic. Model-written, and not reviewed by a native speaker. en.ftl explains each message.
### Glossary: round جولة, match مباراة, game لعبة, move حركة, square مربع, small board لوحة صغيرة, mark علامة,
### piece قطعة, fork فخ مزدوج, best play إذا لم يخطئ أحد ("if nobody slips"; of a loss, "if the opponent doesn't").

## The language itself

language-name = العربية
language-tag = ar
language-direction = rtl
between-sentences = { " " }
between-items = { "، " }
dotted = { $first } · { $second }

## Around the game

title = إكس أو
tab-title = { $status } · { title }
page-description = ثماني ألعاب إكس أو مرسومة باليد، ضد صديق أو الحاسوب، ومعك مدرّب. مجانية، وتعمل دون إنترنت، ويمكن لعبها بلوحة المفاتيح أو قارئ الشاشة.
page-preview = لوحة مرسومة باليد، عليها جولة بين X وO
page-loading = نفتح لعبتك…
page-no-script = تحتاج اللعبة إلى JavaScript. شغّله ثم أعد تحميل الصفحة.
page-no-wasm = تحتاج اللعبة إلى WebAssembly، وهو غير موجود أو متوقف في هذا المتصفح.
page-no-download = تعذّر تحميل اللعبة. تأكد من اتصالك ثم أعد تحميل الصفحة.
page-slow-download = تحميل اللعبة بطيء. يمكنك الانتظار أو إعادة تحميل الصفحة.
page-no-start = تعذّر تشغيل اللعبة. أعد تحميل الصفحة أو جرّب متصفحًا آخر.
page-crashed = حدث خطأ في اللعبة. أعد تحميل الصفحة لتتابع.
page-from-file = لا تعمل هذه اللعبة من ملف. افتح عنوانها على الويب، أو ضع مجلدها على خادم ويب.
page-reload = إعادة التحميل
page-byline = من صنع { $owner } باستخدام Rust و Leptos
page-source = الشيفرة المصدرية
page-feedback = شاركنا رأيك
link-new-tab = (يفتح في تبويب جديد)
page-keep-language = البقاء على هذه اللغة

## The status

status-to-move = دور { $mark }
status-your-turn = دورك — { $mark }
status-thinking = الحاسوب يفكر…
status-friends-turn = في انتظار صديقك…
status-draw = النتيجة تعادل.
status-match-drawn = تعادل في المباراة.
status-win =
    { $who ->
        [you] لقد فزت!
        [computer] فاز الحاسوب.
        [friend] فاز صديقك.
       *[name] فوز { $name }!
    }
status-match-win =
    { $who ->
        [you] لقد فزت بالمباراة!
        [computer] فاز الحاسوب بالمباراة.
        [friend] فاز صديقك بالمباراة.
       *[name] فوز { $name } بالمباراة!
    }

## Buttons

action-new-game = لعبة جديدة
action-undo = تراجع
action-redo = تقدّم
action-resume = تابع هنا
action-hint = تلميح
action-share = مشاركة
action-leave-shared = إلى لعبتي
action-leave-shared-short = لعبتي
action-home = الرئيسية
action-retry = صحّح خطئي
action-try-again = حاول ثانية
action-review = مراجعة
action-end-review = إنهاء المراجعة
action-analyse = تحليل
action-back = رجوع
action-forward = تقدّم
action-play-on = تابع اللعب
action-follow-line = اتبع المسار
action-copy-moves = انسخ الحركات
action-fair-start = بداية عادلة
action-rematch = جولة أخرى
action-other-game = ألعاب أخرى
action-next-puzzle = لغز آخر
action-next-puzzle-short = لغز آخر
action-lesson = علّمني
action-back-to-puzzle = عُد إلى اللغز
action-previous-step = الخطوة السابقة
action-previous-step-short = السابقة
action-next-step = الخطوة التالية
action-next-step-short = التالية
action-restart = من البداية
action-accept = قبول
action-decline = رفض
action-by-message = تابع بالرسائل
action-join = انضم
action-claim-x = أنا X
action-claim-o = أنا O
action-invite-someone = ادعُ صديقًا
action-friends-waiting = أخبار من الأصدقاء ({ $count })
action-puzzles = الألغاز
action-solution = الحل
action-play-easy = تحدَّ الصغير
action-play-medium = تحدَّ القط
action-play-hard = تحدَّ البومة
action-play-expert = تحدَّ الروبوت
action-install = ثبّت اللعبة
action-update = تحديث

## Other buttons, and dialogs

action-help = مساعدة
action-settings = الإعدادات
action-mute = كتم الصوت
action-announce = نطق الحركات
action-reset-everything = مسح كل شيء
action-reset-match = تصفير المباراة
action-resign = استسلام
action-offer-draw = اعرض التعادل
action-offer-draw-short = التعادل
action-cancel = إلغاء
action-close = إغلاق
action-previous-mistake = الخطأ السابق
action-previous-mistake-short = السابق
action-next-mistake = الخطأ التالي
action-next-mistake-short = التالي
action-agree = موافقة
action-reset = مسح
action-show-solution = أظهره
action-games = اختر لعبة
action-more = التقدم والمزيد
action-read-more = المزيد
action-opponent = اختر خصمك
action-puzzle = لغز اليوم
action-challenge = تحدي اليوم
action-past = الجولات السابقة
action-progress = التقدم
action-export = احفظ نسخة احتياطية
action-export-by-sheet = أرسل نسخة احتياطية
about-export = ملف واحد فيه نتائجك وألغازك وأماكنك في اللعب المباشر. من معه الملف يستطيع اللعب في تلك الأماكن.
action-invite = صديق عن بُعد
about-invite = أرسل إليه رابطًا
about-play-on = تلعب بـ { $mark } من هنا. لا تُحسب النتيجة.
friend-here = صديق بجانبك
about-friend-here = العبا بالدور على هذا الجهاز
action-me = اسمك ووجهك
action-name = من يلعب { $mark }؟
about-me = في اللعب المباشر يراهما صديقك وكل من معه الرابط.
head-tuft = خصلة شعر
head-pigtails = ضفيرتان
head-curls = شعر مجعد
head-cap = قبعة
head-bun = كعكة شعر
head-spikes = شعر منفوش
about-easy = ما زال يتعلم
about-medium = ينتبه للتهديدات البسيطة
about-hard = نادرًا ما يخطئ
about-expert = يلعب بكل مهارته
character-easy = الصغير
character-medium = القط
character-hard = البومة
character-expert = الروبوت
beaten = نلت النجمة
stars = النجوم: { $count } من 4
ask-resign = هل تريد الاستسلام؟
ask-resign-mark = يستسلم { $name }، ويفوز { $other } بالجولة.
ask-resign-computer = إذا استسلمت، يفوز الحاسوب بالجولة.
ask-resign-friend = إذا استسلمت، يفوز صديقك بالجولة.
ask-draw = هل تتفقان على التعادل؟
ask-draw-text = إذا وافقتما معًا، تنتهي الجولة بالتعادل.
ask-reset = هل تريد مسح كل شيء؟
ask-reset-text = ستُمسح كل النتائج والنجوم، والمباراة، واللوحة، وجولاتك السابقة، ونتائج ألغازك. وستبقى الإعدادات والأسماء والألعاب المباشرة.
ask-solution = هل تريد رؤية الحل؟
ask-solution-text = عندها لن يُبقي هذا اللغز سلسلتك مستمرة. أما محاولة أخرى أو تلميح فلا يقطعانها.
share-link = رابط للإرسال
share-moves = الحركات للنسخ
qr-code = رمز QR للرابط، ليصوّره صديقك بهاتفه
tools-qr = عرض رمز QR كبير

## Settings

field-all = إعدادات اللعبة
field-game = اللعبة
field-mode = طريقة اللعب
field-level = الصعوبة
field-starter = من يبدأ
field-person = علامتك
field-match = المباراة
field-opening = الافتتاح
field-clock = وقت الحركة
field-theme = المظهر
field-language = اللغة
field-name = اسم لاعب { $mark }
field-my-name = اسمك
field-head = وجهك
field-restore = استعادة من ملف
field-opener = من يفتتح
game-classic = العادية
game-misere = المعكوسة
game-vanishing = المختفية
game-morris = القطع المتحركة
game-morris-short = المتحركة
game-ultimate = العملاقة
game-four = أربعة في خط
game-four-short = أربعة
game-five = خمسة في خط
game-five-short = خمسة
game-gomoku = غوموكو
mode-two-players = لاعبان
mode-computer = ضد الحاسوب
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-expert = خبير
starter-alternate = بالتناوب
opening-free = حر
opening-fair = عادل
live-game-fair = { $game } ببداية عادلة
setting-off = إيقاف
setting-best-of = حتى { $count } جولات
setting-seconds =
    { $count ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }
theme-system = حسب الجهاز
theme-light = فاتح
theme-dark = داكن
switch-animations = المؤثرات المتحركة
switch-shortcuts = اختصارات لوحة المفاتيح
switch-values = إظهار تقييم الحركات
switch-sound = الصوت
switch-numbers = ترقيم الحركات
switch-rows-from-bottom = تُعدّ الصفوف من الأسفل

## Scores and the list of moves

scores = النتائج
draws = تعادل
total = المجموع
seconds-left = الثواني الباقية
seat = { $name } · { $mark }
seat-you = أنت
seat-computer = الحاسوب
seat-friend = صديقك
pieces-left = القطع الباقية: { $count }
history = سجل الحركات
moves = الحركات
start = البداية
round = الجولة { $number }
round-result = الجولة { $number }: { $result }
round-result-shared = جولة مشتركة: { $result }
round-result-alone = النتيجة: { $result }
result-won = فاز { $mark }
result-draw = تعادل
result-not-played = لم تُلعب
entry = { $number }. { $mark } { $move }
entry-line-open = بقي خط مفتوحًا
entry-made-line = أُكمل الخط الخاسر
entry-allowed-win = أتاحت فوزًا أكيدًا
entry-lost-sooner = خسارة أسرع
entry-looks-wrong = يبدو أنها خطأ
entry-slight = يبدو أن فيها ضررًا بسيطًا
entry-lost-win = ضاع الفوز
entry-passed-win = فوز فائت
entry-lost-draw = ضاع التعادل
entry-try = جرّب { $better }

## What a screen reader says of the board

grid = لوحة إكس أو، { $side } في { $side }
grid-ultimate = لوحة إكس أو العملاقة، 9 في 9
cell-empty = الصف { $row }، العمود { $column }، فارغ
cell-marked = الصف { $row }، العمود { $column }، { $mark }
cell-sends-to = يرسل الخصم إلى اللوحة { $board }.
cell-sends-anywhere = يرسل الخصم إلى أي لوحة مفتوحة.
cell-fading = باهتة: هذه العلامة أول ما سيختفي.
cell-aging = الأقدم: تختفي هذه العلامة في الحركة التالية لصاحبها.
cell-picked = قطعة مختارة.
cell-target = حرّك القطعة إلى هنا.
cell-hinted = تلميح.
cell-better = الحركة الأفضل.
cell-step = الحركة { $number } في التسلسل المعروض: { $mark }.
cell-number = وُضعت في الحركة { $number }.
steps = المرقّمة على اللوحة: { $moves }.
cell-winning = في خط مكتمل.
cell-wins-in =
    { $count ->
        [one] فوز في حركة واحدة.
        [two] فوز في حركتين.
        [few] فوز في { $count } حركات.
        [many] فوز في { $count } حركة.
       *[other] فوز في { $count } حركة.
    }
cell-loses-in =
    { $count ->
        [one] خسارة في حركة واحدة.
        [two] خسارة في حركتين.
        [few] خسارة في { $count } حركات.
        [many] خسارة في { $count } حركة.
       *[other] خسارة في { $count } حركة.
    }
cell-draws = تعادل.
cell-wins = فوز إذا لم يخطئ أحد.
cell-loses = خسارة إذا لم يخطئ الخصم.
cell-chance = الفرصة: حوالي { $chance } من 100.
cell-around = بجواره: { $runs }.
around-run = { $number } { $mark } { $side }
around-0 = أعلى اليسار
around-1 = في الأعلى
around-2 = أعلى اليمين
around-3 = على اليسار
around-4 = على اليمين
around-5 = أسفل اليسار
around-6 = في الأسفل
around-7 = أسفل اليمين
zone-in-play = يمكن اللعب الآن في اللوحة { $board }.
zone-waiting = لا يمكن اللعب الآن في اللوحة { $board }.
zone-won = فاز { $mark } باللوحة { $board }.
zone-drawn = انتهت اللوحة { $board } بالتعادل.
spoken-move = لعب { $mark } في الصف { $row }، العمود { $column }.
spoken-slide = حرّك { $mark } قطعته من الصف { $from_row }، العمود { $from_column } إلى الصف { $row }، العمود { $column }.
spoken-vanishing = تختفي العلامة التي في الصف { $row }، العمود { $column }.
spoken-next-board = التالي: اللوحة { $board }.
spoken-next-anywhere = التالي: أي لوحة مفتوحة.
spoken-new-round = جولة جديدة.
spoken-put-back = عادت القطعة إلى مكانها.
spoken-at-start = عند البداية.
spoken-at-move = عند الحركة { $number }.

## $board and $line

board-0 = العليا اليسرى
board-1 = العليا الوسطى
board-2 = العليا اليمنى
board-3 = الوسطى اليسرى
board-4 = المركزية
board-5 = الوسطى اليمنى
board-6 = السفلى اليسرى
board-7 = السفلى الوسطى
board-8 = السفلى اليمنى
line-top = الصف العلوي
line-middle-row = الصف الأوسط
line-bottom = الصف السفلي
line-left = العمود الأيسر
line-middle-column = العمود الأوسط
line-right = العمود الأيمن
line-diagonal = الخط المائل
line-any = أحد الخطوط

## Notices

rule-classic = من يكمل خطًا من ثلاثة يفوز.
rule-misere = من يكمل خطًا من ثلاثة يخسر.
rule-vanishing = من يكمل خطًا من ثلاثة يفوز، لكن علامتك الرابعة تمسح أقدم علاماتك.
rule-morris = ضع ثلاث قطع، ثم حرّكها لتصبح على خط واحد.
rule-ultimate = اكسب ثلاث لوحات على خط واحد. كل حركة تحدد اللوحة التالية.
rule-four = خط من أربعة يفوز، على لوحة 5 في 5.
rule-five = خط من خمسة يفوز، على لوحة 9 في 9.
rule-gomoku = خط من خمسة يفوز، على لوحة 15 في 15.
remind-slide = اختر إحدى قطعك، ثم حرّكها على أحد الخطوط.
remind-reply = جولة مشتركة: بعد حركتك، اضغط «{ action-share }» وأرسل الرابط إلى صديقك.
remind-chances = الرمز ▲ فوز، و▼ خسارة، و= تعادل. الرقم تخمين لفرصتك من 100. يُحسب التعادل نصف فوز.
remind-best-few = تظهر قيم أفضل الحركات فقط. الرمز ▲ فوز، و▼ خسارة، والرقم تخمين لفرصتك من 100.
remind-fair = بداية عادلة: العلامات الأربع الأولى جاهزة، ولا أحد متقدم.
remind-values = الرمز ▲ فوز، والرمز ▼ خسارة، بعد ذلك العدد من الحركات. والرمز = تعادل.
picked = اخترت القطعة { $square }. الآن اختر إلى أين تحرّكها.
aimed = المس { $square } مرة أخرى لتلعب فيه.
replaced-round = جولة جديدة. زر «{ action-undo }» يعيد الجولة التي لم تكتمل.
replaced-match = بهذا انتهت مباراتك. زر «{ action-undo }» يعيدها.
own-new-round = جولة جديدة خاصة بك: { $game }.
way-back-round = زر «{ action-undo }» يعيد إليك جولتك.
way-back-match = زر «{ action-undo }» يعيد إليك مباراتك.
brought-back = عادت لعبتك التي لم تكتمل.
new-pair = تغيّرت الأسماء، فهذه جولة جديدة.
new-pair-kept = اللعبة غير المكتملة في «{ action-past }».
marks-swapped = تبادلتما العلامتين. تستمر المباراة، ويحتفظ كلٌّ بانتصاراته.
caught-up = استمرت هذه اللعبة في مكان آخر، وقد حُدِّثت هنا.
wiped = مُسحت النتائج والنجوم والجولات السابقة ونتائج الألغاز.
restored = تمت الاستعادة.
restored-nothing = لم يكن في الملف شيء جديد.
restored-added = الجديد: { $parts }.
restored-rounds = جولات ({ $count })
restored-puzzles = ألغاز ({ $count })
restored-live = ألعاب مباشرة ({ $count })
restored-settings = إعدادات
restored-own-game = وحُدِّثت لعبتك.
restored-unfinished = غير المكتمل في «{ action-past }».
line-vanished = هذا الخط لا يُحسب: العلامة في { $square } اختفت قبل أن يكتمل.
free-choice = الاختيار لك: تلك اللوحة مغلقة، فالعب في أي لوحة مفتوحة.
invited = العب حركة، ثم اضغط «{ action-share }» وأرسل الرابط إلى صديقك.
by-message = تستمر هذه النسخة بالرسائل، منفصلة عن اللعبة المباشرة. اضغط «{ action-share }» وأرسل الرابط إلى صديقك.
link-opened = جولة مشتركة.
own-game = عدت إلى لعبتك: { $game }.
link-copied = تم نسخ الرابط.
link-not-copied = النسخ التلقائي غير متاح. انسخ الرابط من خانته.

## Why a move was refused

refused-unreadable = هذا ليس اسم مربع.
refused-off-board = هذا المربع خارج اللوحة.
refused-round-over = لقد انتهت الجولة.
refused-occupied = هذا المربع ليس فارغًا.
refused-centre = لا يمكن وضع القطعة الأولى في المركز.
refused-must-place = هنا يجب وضع علامة، لا تحريكها.
refused-must-slide = كل القطع على اللوحة: اختر إحدى قطعك لتحرّكها.
refused-no-piece = ليس لصاحب الدور قطعة هناك.
refused-too-far = تتحرك القطعة خطوة واحدة على أحد الخطوط.
refused-closed-board = هذه اللوحة امتلأت أو فاز بها أحد اللاعبَين.
refused-wrong-board = الحركة الأخيرة نقلت اللعب إلى اللوحة { $board }.
refused-stuck = لا مكان تتحرك إليه هذه القطعة.
refused-computers-turn = انتظر: إنه دور الحاسوب.
refused-computer-waits = ينتظر الحاسوب وأنت تشاهد الحركات السابقة. اضغط «{ action-resume }» ليلعب.
refused-friends-turn = انتظر: إنه دور صديقك.
refused-friend-gone = كان الدور له.
refused-watching = أنت تشاهد هذه اللعبة فقط.
refused-not-arrived = لم تصل اللعبة بعد. يلزم اتصال.
refused-looking-back = أنت تشاهد حركة سابقة. زر «{ action-redo }» يعيدك إلى آخر حركة.
refused-reviewing = هذه مراجعة. زر «{ action-analyse }» يتيح لك تجربة الحركات هنا.
refused-too-many-branches = يتسع التحليل لـ 200 فرع. احذف واحدًا لتفسح المجال.

## How a round ended

end-line =
    { $who ->
        [you] لقد أكملت خطًا من ثلاثة.
        [computer] أكمل الحاسوب خطًا من ثلاثة.
        [friend] أكمل صديقك خطًا من ثلاثة.
       *[name] اكتمل خط من ثلاثة على يد { $name }.
    }
end-row =
    { $who ->
        [you] لقد أكملت خطًا من { $number }.
        [computer] أكمل الحاسوب خطًا من { $number }.
        [friend] أكمل صديقك خطًا من { $number }.
       *[name] اكتمل خط من { $number } على يد { $name }.
    }
end-losing-line =
    { $who ->
        [you] لقد أكملت خطًا من ثلاثة، فخسرت.
        [computer] أكمل الحاسوب خطًا من ثلاثة، فخسر.
        [friend] أكمل صديقك خطًا من ثلاثة، فخسر.
       *[name] خسارة { $name } بسبب إكمال خط من ثلاثة.
    }
end-two-lines =
    { $who ->
        [you] لقد أكملت خطّين معًا.
        [computer] أكمل الحاسوب خطّين معًا.
        [friend] أكمل صديقك خطّين معًا.
       *[name] اكتمل خطّان معًا على يد { $name }.
    }
end-boards =
    { $who ->
        [you] لقد فزت بثلاث لوحات على خط واحد.
        [computer] فاز الحاسوب بثلاث لوحات على خط واحد.
        [friend] فاز صديقك بثلاث لوحات على خط واحد.
       *[name] ثلاث لوحات على خط واحد من نصيب { $name }.
    }
end-resigned =
    { $who ->
        [you] لقد استسلمت.
        [computer] استسلم الحاسوب.
        [friend] استسلم صديقك.
       *[name] انتهت الجولة باستسلام { $name }.
    }
end-timed-out =
    { $who ->
        [you] انتهى وقتك.
        [computer] انتهى وقت الحاسوب.
        [friend] انتهى وقت صديقك.
       *[name] انتهى وقت { $name }.
    }
end-full = انتهت الحركات، ولم يكتمل أي خط.
end-boards-full = انتهت الحركات، ولم يفز أحد بثلاث لوحات على خط واحد.
end-repetition = تعادل بالتكرار: ظهر الوضع نفسه ثلاث مرات.
end-move-limit = تعادل بعد 100 حركة.
end-agreed = اتفقتما على التعادل.
end-counted = هذه الجولة محسوبة من قبل.
end-flawless = لعب رائع بلا أخطاء!
end-star = نجمة جديدة لك من { $name }.
end-no-star = لا نجمة هذه المرة: تعطّل بحث الحاسوب.
end-easier = هل تريد خصمًا أسهل؟
end-fair = اللعب ثانيًا صعب.
end-unsent = اضغط «{ action-share }» لترسل حركتك.
end-star-for-draw = نجمة جديدة! التعادل أفضل نتيجة ممكنة هنا.
end-unbeatable = لا أحد يهزم { character-expert } هنا، وأفضل نتيجة هي التعادل.

## Hints

hint-searching = نبحث عن حركة جيدة…
downloading = ما زال التنزيل جاريًا: { $percent }% حتى الآن…
hint-wins-now = الحركة { $move } تفوز الآن.
hint-completes = الحركة { $move } تفوز الآن: إنها تكمل { $line }.
hint-blocks = الحركة { $move } تسد { $line } أمام الخصم.
hint-blocks-but-lost = الحركة { $move } تسد خطًا، لكن الجولة خاسرة: كل الحركات تخسر إذا لم يخطئ الخصم.
hint-blocks-and-forks = الحركة { $move } تسد خطًا وتصنع فخًا مزدوجًا: تهديد بخطّين معًا.
hint-forks = الحركة { $move } تصنع فخًا مزدوجًا: تهديد بخطّين معًا، ولا يمكن سد إلا واحد منهما.
hint-wins-in =
    { $count ->
        [one] الحركة { $move } تضمن الفوز في حركة واحدة، مهما كان الرد.
        [two] الحركة { $move } تضمن الفوز في حركتين، مهما كان الرد.
        [few] الحركة { $move } تضمن الفوز في { $count } حركات، مهما كان الرد.
        [many] الحركة { $move } تضمن الفوز في { $count } حركة، مهما كان الرد.
       *[other] الحركة { $move } تضمن الفوز في { $count } حركة، مهما كان الرد.
    }
hint-safe = الحركة { $move } آمنة: إنها تحافظ على التعادل.
hint-lasts-longest = الحركة { $move } تصمد أطول وقت، مع أن كل الحركات تخسر إذا لم يخطئ الخصم.
hint-best-try = الحركة { $move } تستحق التجربة، مع أن كل الحركات تخسر إذا لم يخطئ الخصم.
hint-loses-now = هذه الجولة خاسرة: الحركة { $move } تكمل خطًا من ثلاثة، وكذلك كل حركة أخرى.
hint-suggestion = اقتراح: جرّب { $move }.
hint-wins = الحركة { $move } تفوز إذا لم يخطئ أحد.
hint-draws = الحركة { $move } تحافظ على التعادل.
hint-lost = كل الحركات تخسر إذا لم يخطئ الخصم. جرّب الحركة { $move }.
hint-guess = جرّب الحركة { $move }.
hint-takes-board = إنها تكسب اللوحة { $board }.
hint-saves-board = إنها تنقذ اللوحة { $board } مؤقتًا.
hint-gives-board = لكنها تترك اللوحة { $board } للخصم.
hint-gives-board-guess = إنها تترك اللوحة { $board } للخصم، لكن غيرها لا يبدو أفضل.
hint-forces-capture = وبعدها يتيح لك أي رد أن تكسب لوحة.
hint-threatens-board = وبها يبقى لك مربع واحد لتكسب اللوحة { $board }.
hint-sends-to = إنها ترسل الخصم إلى اللوحة { $board }، ولا يستطيع كسبها الآن.
hint-sends-anywhere = سيختار الخصم بعدها أي لوحة مفتوحة، لكنه لا يستطيع كسب أي منها الآن.
hint-only-guess = تخميني هو { $move }.
hint-stops-win = إنها تسدّ خطًا تنقصه علامة واحدة.
hint-makes-two = إنها تصنع تهديدين معًا.
hint-makes-four = يصبح لك { $number } من { $whole }، فيلزم سدّها.
hint-makes-three = يصبح لك { $number } على خط مفتوح الطرفين.
hint-stops-three = إنها تسدّ { $number } على خط مفتوح الطرفين.
hint-stops-two = فهناك يستطيع الخصم صنع تهديدين معًا.
hint-builds = إنها على خط علاماتك، وتمهّد لتهديدات.
hint-hinders = إنها تعترض خطوط الخصم.

## Mistakes

slip-missed-line = الحركة { $move } ضيّعت فوزًا في { $line }.
slip-missed-boards = الحركة { $move } ضيّعت الفوز بثلاث لوحات على خط واحد.
slip-left-line = الحركة { $move } تركت { $line } مفتوحًا.
slip-left-boards = الحركة { $move } تجعل { $other } قادرًا على الفوز بخط من ثلاث لوحات.
slip-made-line = الحركة { $move } أكملت { $line }، وهذه خسارة.
slip-missed-fork = الحركة { $move } ضيّعت فخًا مزدوجًا: التهديد بخطّين معًا.
slip-allowed-fork = بعد { $move } يستطيع { $other } صنع فخ مزدوج في { $reply }: تهديد بخطّين.
slip-allowed-win = بعد { $move } يستطيع { $other } أن يضمن الفوز.
slip-allowed-win-at = بعد { $move } يستطيع { $other } أن يضمن الفوز، بدءًا من { $reply }.
slip-missed-win = الحركة { $move } ضيّعت فوزًا مضمونًا.
slip-passed-win = الحركة { $move } فوّتت فوزًا.
slip-gave-board = بعد { $move } يستطيع { $other } أن يكسب اللوحة { $board }.
slip-missed-board = الحركة { $move } ضيّعت الفوز باللوحة { $board }.
slip-missed-block = الحركة { $move } لم تسد خط الخصم في اللوحة { $board }.
slip-gave-choice = بعد { $move } يستطيع { $other } أن يلعب في أي لوحة مفتوحة.
slip-left-three = { $move } تركت لـ{ $other } { $number } على خط مفتوح الطرفين.
slip-sent-to = الحركة { $move } ترسل { $other } إلى اللوحة { $board }، ويبدو هذا لصالحه.
slip-lost-ground = يبدو أن الحركة { $move } تساعد { $other }.
better-proved = الحركة { $better } كانت أفضل.
better-but-lost = تخسر { $better } أيضًا، لكن لاحقًا.
better-safe = كانت { $better } آمنة مؤقتًا.
better-sure-win = الحركة { $better } كانت تضمن الفوز.
better-guess = الحركة { $better } تبدو أفضل.
retry = جرّب حركة أخرى.
retry-to-last = جرّب حركة أخرى لتصمد وقتًا أطول.
tried-wins = أحسنت: هذه حركة فائزة.
tried-draws = أحسنت: هذه تحافظ على التعادل.
tried-lasts-longer = هذه تصمد أطول، مع أن كل حركة تخسر إذا لم يخطئ الخصم.
tried-looks-good = تبدو هذه حركة جيدة.
tried-looks-better = تبدو هذه أفضل، لكنها ليست الأفضل.
tried-only-draws = هذه تتعادل فقط، وكان الفوز ممكنًا.
tried-loses = هذه الحركة تخسر إذا لم يخطئ الخصم.
tried-no-better = لا تبدو هذه أفضل.
tried-again = زر «{ action-undo }» يتيح محاولة أخرى.
whose-move =
    { $who ->
        [you] { $move } (منك)
        [computer] { $move } (من الحاسوب)
        [friend] { $move } (من صديقك)
       *[name] { $move } (من { $name })
    }

## Warnings

link-too-long = هذا الرابط طويل جدًا: الحد الأقصى 4096 حرفًا.
link-unknown-game = في هذا الرابط لعبة غير معروفة.
link-unknown-first = اللاعب الأول في هذا الرابط غير معروف: يجب أن يكون x أو o.
link-unknown-level = المستوى في هذا الرابط غير معروف: يجب أن يكون easy أو medium أو hard أو expert.
link-bad-move = في هذا الرابط خطأ عند الحركة { $number }.
link-unknown-ending = في هذا الرابط نهاية غير معروفة.
link-impossible-ending = النهاية في هذا الرابط لا تناسب حركاته.
link-bad-date = يحتاج لغز هذا الرابط إلى تاريخ صحيح، يُكتب هكذا: { $date }.
link-unknown-puzzle = يذكر هذا الرابط لغزًا غير معروف.
link-unknown-past = هذه الجولة ليست بين الجولات السابقة في هذا المتصفح.
link-conflict = هذا الرابط يطلب شيئين مختلفين معًا. اطلب إرساله من جديد.
link-no-relays = هذا رابط لعبة مباشرة، وهذه النسخة غير مجهزة للعب المباشر.
cannot-save = التخزين محظور أو ممتلئ. يمكنك متابعة اللعب، لكن اللعبة لن تُحفظ.
newer-save = لعبتك المحفوظة من إصدار أحدث، لذلك ستبقى كما هي، ولن تُحفظ هذه اللعبة.
damaged-save = أصاب لعبتك المحفوظة تلف. ما ضاع: { $parts }.
lost-round = الجولة
lost-scores = النتائج
lost-settings = الإعدادات
lost-nothing = لا شيء
cannot-keep = التخزين محظور أو ممتلئ، فنتائجك معرّضة للضياع.
damaged-records = بعض جولاتك أو نتائجك المحفوظة تالف ولا يمكن قراءته.
damaged-puzzles = أصاب نتائج ألغازك تلف. احتفظنا بكل ما أمكن قراءته منها.
hint-failed = تعذّر البحث عن تلميح، فالمربع المحدد مجرد تخمين سريع.
rating-failed = تعطّل بحث الحاسوب، فلا يستطيع تقييم حركات هذه الجولة.
search-failed = تعطّل بحث الحاسوب، فاختار حركة سريعة.
puzzle-failed = تعذّر تحميل اللغز، فعدت إلى لعبتك. جرّبه مرة أخرى.
language-failed = تعذّر تحميل تلك اللغة. إنها تحتاج إلى الإنترنت في المرة الأولى.
unread-ledger = تعذّرت قراءة النتائج المستعادة. حدّث اللعبة أو استعد الملف مرة أخرى.
backup-too-large = هذا الملف أكبر من 100 ميغابايت، فليس نسخة احتياطية. لم يتغير شيء.
backup-foreign = هذا الملف ليس نسخة احتياطية من هذه اللعبة. لم يتغير شيء.
backup-damaged = هذه النسخة ناقصة أو تالفة. لم يتغير شيء.
backup-newer = هذه النسخة من إصدار أحدث، فحدّث اللعبة أولًا. لم يتغير شيء.
backup-no-room = التخزين محظور أو ممتلئ، فلم تُستعد النسخة كاملة. أفرغ مساحة وحاول مجددًا.
backup-unread = تتعذّر قراءة نتائجك الآن، فلم تُنشأ نسخة. أعد تحميل الصفحة وحاول مجددًا.

## Live games

live-connecting = نفتح اللعبة المباشرة…
live-your-friend = صديقك
live-unreachable = لا يوجد اتصال الآن. تستمر المحاولة.
live-open = أنت مدعو لتلعب بعلامة O.
live-open-named = دعوة من { $name } لتلعب بعلامة O.
live-open-move = انضم، أو العب حركتك مباشرة.
live-seated = لقد انضممت. أنت تلعب بعلامة O.
live-alone = لقد انضممت، لكن لم يصل شيء من صديقك بعد. اطلب منه فتح اللعبة.
live-migrating = بدأت هذه اللعبة في إصدار أقدم. ستستمر عندما يحدّث صديقك لعبته أيضًا.
live-watching = أنت تشاهد { $name } و { $other }.
live-beaten = انضم شخص آخر قبلك.
live-displaced = انتقل مكانك إلى متصفح آخر.
live-claim-declined = رُفض طلبك للمكان.
live-claim-lapsed = ذهب المكان إلى شخص آخر.
live-watching-claim = هل أنت أحدهما، على متصفح جديد؟
live-claiming = طلبت استعادة مكانك. يلزم أن تأتي الموافقة من { $name }، ولم يصل رد بعد.
live-claiming-early = طلبت أن تكون X هنا. يمكن لصديقك الموافقة بعد أن ينضم.
live-seat-regained = عاد المكان إليك.
live-claim = يطلب شخص على متصفح جديد مكان صديقك.
live-claim-named = وصل طلب من «{ $name }» على متصفح جديد لأخذ مكان صديقك.
live-claim-check = لا توافق إلا إذا تأكدت أنه هو.
live-claim-accepted = وافقت على المتصفح الجديد.
live-claim-refused = لقد رفضت، فيبقى المكان لصاحبه.
live-awaiting = أرسل الرابط إلى صديقك، أو دعه يصوّر الرمز. يمكنك اللعب قبل أن ينضم.
live-joined = انضم { $name }.
live-offline = لا اتصال بصديقك. ستنتظر حركاتك حتى يتوفر الاتصال، أو يمكنك المتابعة بالرسائل.
live-refused = لا يقبل أي خادم حركاتك، وأبلغ أحدها عن خطأ. ستنتظر وتستمر المحاولة.
live-blocked = حظر أحد الخوادم هذه اللعبة، ولا يقبل غيره حركاتك.
live-wants-work = يطلب أحد الخوادم إثبات عمل لا تقدّمه اللعبة، ولا يقبل غيره حركاتك.
live-wants-sign-in = يطلب أحد الخوادم تسجيل دخول ليس في اللعبة، ولا يقبل غيره حركاتك.
live-invalid = رفض أحد الخوادم حركاتك لأنها غير صالحة. تأكد من التاريخ والوقت على هذا الجهاز.
live-rate-limited = يطلب الخادم التمهّل. سيُرسل ما لعبته عندما يسمح بذلك.
live-asked-undo = يطلب { $name } التراجع عن حركته الأخيرة.
live-reply-would-go = وسيُلغى ردّك أيضًا.
live-asked-draw = يعرض { $name } التعادل.
live-asked-rematch = يطلب { $name } جولة أخرى.
live-asked-game = يقترح { $name } «{ $game }» للجولة التالية.
live-asked-switch = اقتراح من { $name }: أن تلعبا { $game } الآن.
live-asking-undo = لقد طلبت التراجع عن حركتك الأخيرة. لم يردّ صديقك بعد.
live-asking-draw = لقد عرضت التعادل. لم يردّ صديقك بعد.
live-asking-rematch = لقد طلبت جولة أخرى. لم يردّ صديقك بعد.
live-asking-game = اقترحت «{ $game }» للجولة التالية. لم يردّ صديقك بعد.
live-asking-switch = اقترحت { $game }. لم يرد صديقك بعد.
live-declined-undo = لم يوافق { $name }، فتبقى حركتك كما هي.
live-declined-draw = لم يوافق { $name } على التعادل.
live-declined-rematch = لم يوافق { $name } على جولة أخرى.
live-declined-game = لم يوافق { $name } على «{ $game }».
live-you-declined = لقد رفضت.
live-accepted-undo = وافق { $name }، فأُلغيت حركتك.
live-you-accepted-undo = لقد وافقت، فأُلغيت حركة صديقك.
live-accepted-first = كان { $name } قد قبل التعادل، فلا تُحسب حركتك الأخيرة.
live-accepted-game = اتفقتما: الجولة التالية «{ $game }».
live-switched = اللعبة الآن { $game }.
live-rematch-begun = اتفقتما على جولة أخرى.
live-lapsed-undo = سقط طلب التراجع عن الحركة.
live-lapsed-draw = سقط عرض التعادل.
live-lapsed-rematch = سقط طلب الجولة الأخرى.
live-next-game = ستكون الجولة الأخرى «{ $game }».
live-friend-left = انقطع اتصال صديقك فتابع بالرسائل. اطلب منه ذلك الرابط، أو تابع هنا.
live-abandoned = حذف صديقك هذه اللعبة.
live-own-setting = هذا الإعداد للعبتك أنت. اللعبة المباشرة مستمرة.
live-kept = اللعبة المباشرة محفوظة مع ألعابك الأخرى.
live-waiting = صديق في انتظارك. المس فقاعة الكلام في الأعلى.
live-ended = انتهت جولة مع صديق. المس فقاعة الكلام في الأعلى.
live-no-module = تعذّر تحميل اللعب المباشر. تأكد من اتصالك وأعد تحميل الصفحة.
live-bad-invitation = هذه الدعوة تالفة أو ناقصة. اطلب إرسالها من جديد.
live-expired = انتهت مدة هذه الدعوة. اطلب من صديقك دعوة جديدة.
live-own-expired = لم يقبل أحد هذه الدعوة خلال 30 يومًا، فانتهت مدتها.
live-too-many-games = عندك 50 لعبة مباشرة. احذف واحدة من قائمة ألعابك أولًا.
live-too-many-questions = كثرت الطلبات في هذه الجولة. ما زال بإمكانك إكمالها أو الاستسلام.
live-too-many-claims = تنقّلت الأماكن في هذه اللعبة كثيرًا. ادعُ صديقك إلى لعبة جديدة.
live-lost-key = تلفت نسخة اللعبة في هذا المتصفح، فعليك أن تطلب مكانك من جديد.
live-unreadable = تعذّرت قراءة رسالة من صديقك، فتجاهلناها.
live-illegal = أرسلت لعبة صديقك حركة تخالف القواعد، فتجاهلناها.
live-rewritten = غيّرت لعبة صديقك حركات سابقة، أو أنك لعبتها على جهاز آخر. تبقى هنا كما هي.
live-newer = عند صديقك إصدار أحدث من اللعبة. حدّث لعبتك لتتابع.
live-overruled = لقد لعبت هذه اللعبة على جهاز آخر أيضًا، وحركتك هناك هي التي تُحسب.
live-cannot-save = التخزين محظور أو ممتلئ، فاترك هذه الصفحة مفتوحة، وإلا فقد تضيع اللعبة المباشرة.

## Puzzles

puzzle-fetching = نجهّز اللغز…
puzzle-again = لقد حللت هذا اللغز، ويمكنك لعبه من جديد.
puzzle-set =
    { $count ->
        [one] حقق الفوز في حركة واحدة.
        [two] حقق الفوز في حركتين.
        [few] حقق الفوز في { $count } حركات.
        [many] حقق الفوز في { $count } حركة.
       *[other] حقق الفوز في { $count } حركة.
    }
puzzle-on-track =
    { $count ->
        [one] صحيح! الآن حقق الفوز في حركة واحدة.
        [two] صحيح! الآن حقق الفوز في حركتين.
        [few] صحيح! الآن حقق الفوز في { $count } حركات.
        [many] صحيح! الآن حقق الفوز في { $count } حركة.
       *[other] صحيح! الآن حقق الفوز في { $count } حركة.
    }
puzzle-refuted =
    { $count ->
        [one] هذه الطريقة لا تحقق الفوز في حركة واحدة. حاول مرة أخرى.
        [two] هذه الطريقة لا تحقق الفوز في حركتين. حاول مرة أخرى.
        [few] هذه الطريقة لا تحقق الفوز في { $count } حركات. حاول مرة أخرى.
        [many] هذه الطريقة لا تحقق الفوز في { $count } حركة. حاول مرة أخرى.
       *[other] هذه الطريقة لا تحقق الفوز في { $count } حركة. حاول مرة أخرى.
    }
puzzle-too-slow =
    { $count ->
        [one] لقد فزت، لكن الفوز ممكن في حركة واحدة. حاول مرة أخرى.
        [two] لقد فزت، لكن الفوز ممكن في حركتين. حاول مرة أخرى.
        [few] لقد فزت، لكن الفوز ممكن في { $count } حركات. حاول مرة أخرى.
        [many] لقد فزت، لكن الفوز ممكن في { $count } حركة. حاول مرة أخرى.
       *[other] لقد فزت، لكن الفوز ممكن في { $count } حركة. حاول مرة أخرى.
    }
puzzle-first-try = لقد حللت اللغز من أول محاولة!
puzzle-solved = لقد حللت اللغز!
puzzle-tomorrow = يأتي لغز جديد غدًا.
puzzle-another = هل تريد لغزًا آخر؟
puzzle-copied = هذا هو. لكنك رأيت الحل أولًا، فلن يُحسب.
puzzle-showing = شاهد: هذا هو الحل.
puzzle-shown = كان هذا هو الحل. جرّبه بنفسك، لكنه لن يُحسب الآن.
idea-win-now = ابحث عن حركة تفوز فورًا.
idea-block = يوشك O أن يكمل خطًا. سدّ طريقه أولًا.
idea-fork = ابحث عن حركة واحدة تهدد بخطين معًا.
idea-threat = هدّد بخط، وفكّر فيما يستطيع O فعله.
idea-force = ابدأ بتهديد يضطر O إلى سدّه فورًا.
idea-quiet = الحركة هادئة: لا تهدد بشيء بعد، لكنها تمهّد.
idea-squeeze = عُدّ المربعات الآمنة لـ O، واجعلها تنفد أولًا.
idea-take-board = اربح لوحة صغيرة، وانتبه إلى أين يرسل ذلك O.
idea-hold = لا تأخذ لوحة الآن.
idea-send = فكّر إلى أين ترسل O، وإلى أين سيضطر أن يرسلك.
idea-row = الحركة في الصف { $number } المظلَّل.

## Lessons

lesson-classic-1 = من يكمل خطًا من ثلاثة يفوز، فالعب في مربع المركز، لأن أكبر عدد من الخطوط يمر به.
lesson-classic-2 = العب في المربع السفلي الأيسر لتصبح لك علامتان على خط واحد، فيضطر O إلى سدّه.
lesson-classic-3 = العب في المربع العلوي الأيسر لتسد صف O، وتصبح لديك طريقتان للفوز.
lesson-classic-4 = لم يستطع O أن يسد إلا خطًا واحدًا، فالعب في المربع الأوسط الأيسر لتكمل خطًا من ثلاثة.
lesson-classic-done = وجود طريقتين للفوز معًا اسمه «الفخ المزدوج»، فابحث عنه دائمًا.
lesson-misere-1 = في هذه اللعبة يخسر من يكمل خطًا من ثلاثة، والبداية الآمنة الوحيدة هي مربع المركز.
lesson-misere-2 = لتبقى في أمان، العب في الجهة المقابلة لعلامة O: اختر المربع السفلي الأيمن.
lesson-misere-3 = العب مقابل O مرة أخرى، فهذا لا يكمل أي خط: اختر المربع السفلي الأوسط.
lesson-misere-4 = المربع السفلي الأيسر يكمل لك خطًا من ثلاثة فتخسر، لذلك العب في المربع الأوسط الأيمن.
lesson-misere-done = اضطر O إلى إكمال خط من ثلاثة، لأنه لم يبق أي مربع آمن.
lesson-vanishing-1 = من يكمل خطًا من ثلاثة يفوز، فابدأ خطًا من المربع العلوي الأوسط.
lesson-vanishing-2 = العب في مربع المركز لتصبح لك علامتان على خط واحد، فيضطر O إلى سدّه.
lesson-vanishing-3 = ضع علامتك الثالثة في المربع الأوسط الأيسر، ولا يمكنك الاحتفاظ بأكثر من ثلاث.
lesson-vanishing-4 = العب في المربع السفلي الأيسر، وستختفي أقدم علاماتك، وهي في المربع العلوي الأوسط.
lesson-vanishing-5 = اختفت أقدم علامات O أيضًا، فالعب في المربع العلوي الأيسر لتكمل خطًا من ثلاثة.
lesson-vanishing-done = انتبه دائمًا للعلامة التي جاء دورها لتختفي، فهي لا تُحسب في أي خط.
lesson-morris-1 = لا يمكن وضع القطعة الأولى في المركز، فضع قطعتك في النقطة العليا اليسرى.
lesson-morris-2 = ضع قطعتك الثانية في نقطة المركز، لأنها تتصل بكل النقاط الأخرى.
lesson-morris-3 = لديك ثلاث قطع فقط، فضع الأخيرة في النقطة السفلى اليسرى.
lesson-morris-4 = الآن تتحرك القطع خطوة واحدة: اختر قطعتك في النقطة العليا اليسرى، ثم اختر النقطة العليا الوسطى.
lesson-morris-5 = حرّك قطعتك من النقطة العليا الوسطى إلى النقطة العليا اليمنى لتكمل خطًا من ثلاثة.
lesson-morris-done = ضع ثلاث قطع، ثم حرّكها حتى تصبح على خط واحد.
lesson-ultimate-1 = العب في المربع العلوي الأيمن من اللوحة المركزية، فهذا يرسل O إلى اللوحة العليا اليمنى.
lesson-ultimate-2 = لعب O في مربع مركزي، فأرسلك إلى اللوحة المركزية: العب في مربعها العلوي الأيسر.
lesson-ultimate-3 = خط من ثلاثة يكسب لوحة صغيرة، فالعب في المربع العلوي الأوسط من اللوحة المركزية.
lesson-ultimate-4 = أرسلك O إلى لوحة انتهت بفوز، فلك أن تختار أي لوحة: العب في المربع الأوسط الأيمن من اللوحة السفلى اليسرى.
lesson-ultimate-5 = بعد عدة حركات: العب في المربع السفلي الأيسر من اللوحة العليا اليمنى لتفوز بثلاث لوحات على خط واحد.
lesson-ultimate-done = قبل كل حركة، فكّر إلى أي لوحة سترسل O.
lesson-rows-start = خط من { $number } يفوز، فابدأ من الوسط في { $square } حيث المكان أوسع.
lesson-rows-two = العب في { $square } لتصبح لك علامتان على خط مفتوح الطرفين.
lesson-rows-block = لاحقًا، صار عند O ثلاثة على خط مفتوح الطرفين، فسدّه في { $square } قبل فوات الأوان.
lesson-rows-double = العب في { $square } لتصنع تهديدين: أربعة في الصف يضطر O إلى سدّها، وثلاثة في العمود.
lesson-rows-open = العب في { $square } ليصبح لك { $number } على خط مفتوح الطرفين، ولن يسدّ O إلا طرفًا واحدًا.
lesson-rows-finish = سدّ O طرفًا، فأكمل خطك من الطرف الآخر في { $square }.
lesson-rows-done = التهديد الواحد يُسدّ، فابحث عن حركة تصنع تهديدين معًا.

## Above the board

lesson-title = كيف تلعب «{ $game }»
lesson-step = الخطوة { $step } من { $steps }
lesson-place = العب في المربع المحدَّد
lesson-slide = حرّك القطعة المحدَّدة
live-question-undo = هل تسمح بالتراجع؟
live-question-rematch = جولة أخرى؟
live-question-game = لعبة أخرى؟
live-question-fair = بداية عادلة؟
live-question-claim = هل هذا صديقك؟
live-gone = غادر صديقك
review-by = { $mark } في { $move }
review-allows = بعد { $move } يفوز { $mark } في { $count }
review-allows-now = بعد { $move } يفوز { $mark } فورًا
review-misses = { $move } تفوّت فوزًا في { $count }
analysis-thinking = أفكّر…
analysis-wins-in = يفوز { $mark } في { $count }
analysis-draw = تعادل إن لم يخطئ أحد
analysis-even = يبدو الوضع متكافئًا
analysis-ahead = يبدو { $mark } متقدمًا
puzzle-daily = لغز يومي
puzzle-challenge = تحدٍّ يومي
puzzle-practice = لغز للتدريب
puzzle-grade = الدرجة { $number } من 7
past-title = جولة سابقة
puzzle-streak =
    { $count ->
        [one] يوم واحد
        [two] يومان على التوالي
        [few] { $count } أيام على التوالي
        [many] { $count } يومًا على التوالي
       *[other] { $count } يوم على التوالي
    }
review-key = الحركة الحاسمة
review-mistake = الخطأ { $number } من { $count }
review-move = الحركة { $number }
review-lost = خاسرة من البداية
review-given = بداية عادلة
review-clean = لا أخطاء
review-place = الحركة { $number } من { $whole }
review-working = نراجع الحركات…
review-unrated = تعذّر تقييم الحركات. اختر أي حركة لنحاول من جديد.
review-lost-text = الحركة { $move } تفوز مهما كان الدفاع، ما لم يخطئ صاحبها.
review-given-text = كانت { $move } جاهزة. لم يخترها أحد.
review-clean-proved = لم تجعل أي حركة نتيجة أحد الطرفين أسوأ.
review-clean-guess = لم يجد الحاسوب خطأً واضحًا.
review-start = اللوحة قبل الحركة الأولى.
review-played =
    { $who ->
        [you] لعبتَ { $move }.
        [computer] لعب الحاسوب { $move }.
        [friend] لعب صديقك { $move }.
       *[name] حركة { $name }: { $move }.
    }

analysis-title = تحليل
analysis-both-sides = أنت تلعب عن الطرفين.
analysis-drawn = أنت تلعب عن الطرفين. تعرض الأرقام تسلسلًا يبدأ من { $move }.
analysis-spoken = { $verdict }. الخيار الأول: { $move }.
tools-lines = أفضل تسلسلات الحاسوب
tools-legend = لصاحب الدور: ▲ فوز و▼ خسارة خلال ذلك العدد من الحركات، و= تعادل.
tools-legend-guess = الرقم وحده تخمين لفرصته من 100.
tools-branches = الفروع
tools-drop = احذف الفرع { $moves }
tools-paste = الصق حركات أو رابطًا
tools-rows-note = للحركات الملصقة والمنسوخة. اللوحة تعدّ من الأعلى دائمًا.
analysis-failed = تعطّل بحث الحاسوب. سيحاول من جديد عند الحركة التالية.
moves-copied = نُسخت الحركات.
moves-not-copied = النسخ التلقائي غير متاح. انسخ الحركات من خانتها.
tools-bad-move = الحركة { $number }، «{ $move }»، غير ممكنة.
tools-no-squares = ليس في النص خانات. اكتبها هكذا: b2 a1 c3.
tools-not-a-round = ليس في هذا الرابط حركات. افتحه كرابط.
tools-too-long = النص طويل جدًا: الحد الأقصى 20000 حرف.

## Lists of games

puzzle-waiting = هل تجد طريق الفوز؟
challenge-waiting = أصعب، على لوحة كبيرة
puzzle-done = تم الحل. غدًا لغز جديد
puzzle-count = المحلولة: { $number }
calendar-best = أطول سلسلة: { $number }
calendar-no-streak = حُلَّ لغز اليوم لتبدأ سلسلة أيامك.
calendar-in-a-row = الأيام المتتالية
calendar-by-game = أو تدرّب على لعبة واحدة
calendar-which-grade = الدرجة
calendar-shelf = { $number } من { $whole }
month-before = الشهر السابق
month-after = الشهر التالي
calendar-results = اللغز: { $puzzle }. التحدي: { $challenge }.
calendar-opens = ما يفتحه اليوم
calendar-opens-puzzle = اليوم يفتح لغزه
calendar-opens-challenge = اليوم يفتح تحدّيه
result-perfect = ممتاز
result-tries = حُلّ في المحاولة { $number }
result-hinted = حُلّ في المحاولة { $number } بتلميح
result-copied = شوهد الحل
result-unsolved = لم يُحل
result-on-time = حُلّ في يومه
result-off-day = حُلّ في يوم آخر
progress-stars = النجوم: { $number } من { $count }
progress-none = اهزم واحدًا من هؤلاء الأربعة لتنال نجمتك الأولى. في كل لعبة نجمة لكل منهم.
progress-legend = تحت كل نجمة: مرات فوزك وتعادلك وخسارتك.
progress-pairs = جولات بين لاعبين: { $number }
inbox = ألعاب مع الأصدقاء
inbox-with-name = { $game } مع { $name }
inbox-with-friend = { $game } مع صديق
inbox-invitation = دعوة إلى «{ $game }»
inbox-your-turn = دورك
inbox-asked = في انتظار ردك
inbox-their-turn = في انتظار صديقك
inbox-over = انتهت. يمكنكما اللعب مجددًا
inbox-invited = لم ينضم أحد بعد
inbox-expired = انتهت مدتها
inbox-abandoned = حذفها صديقك
inbox-claiming = طلبت استعادة مكانك
inbox-no-seat = ليس لك مكان فيها
inbox-forget = احذف: { $game }
inbox-forgotten = حُذفت
inbox-restore = المسها لاستعادتها
ago-now = الآن
ago-minutes =
    { $count ->
        [one] قبل دقيقة
        [two] قبل دقيقتين
        [few] قبل { $count } دقائق
        [many] قبل { $count } دقيقة
       *[other] قبل { $count } دقيقة
    }
ago-hours =
    { $count ->
        [one] قبل ساعة
        [two] قبل ساعتين
        [few] قبل { $count } ساعات
        [many] قبل { $count } ساعة
       *[other] قبل { $count } ساعة
    }
ago-days =
    { $count ->
        [one] قبل يوم
        [two] قبل يومين
        [few] قبل { $count } أيام
        [many] قبل { $count } يومًا
       *[other] قبل { $count } يوم
    }
live-unsent = لم تُرسل بعد
rounds-none = أكمل جولة ضد الحاسوب أو مع صديق بجانبك، وستجدها هنا لتشاهدها من جديد.
rounds-unfinished = لم تكتمل
rounds-finished = اكتملت
rounds-more = اعرض المزيد
rounds-damaged = عدد الجولات المحفوظة التالفة التي لا يمكن عرضها: { $count }.
rounds-left-at = بعد الحركة { $number }
rounds-draw = تعادل
rounds-won = فزت
rounds-lost = خسرت
past-pair = { $name } و { $other }

## What goes with a puzzle's link

boast =
    { $count ->
        [one] لغز { title }: حقق الفوز في حركة واحدة.
        [two] لغز { title }: حقق الفوز في حركتين.
        [few] لغز { title }: حقق الفوز في { $count } حركات.
        [many] لغز { title }: حقق الفوز في { $count } حركة.
       *[other] لغز { title }: حقق الفوز في { $count } حركة.
    }
boast-game = اللعبة: { $game }.
boast-first-try = حللته من أول محاولة.
boast-tries =
    { $count ->
        [one] حللته في محاولة واحدة.
        [two] حللته في محاولتين.
        [few] حللته في { $count } محاولات.
        [many] حللته في { $count } محاولة.
       *[other] حللته في { $count } محاولة.
    }
boast-hinted = استعنت بتلميح.
boast-unsolved = لم أحلّه بعد.
boast-copied = اطّلعت على الحل.

## Ultimate's graph

graph = من كان المتقدم، حركة بعد حركة
graph-point = الحركة { $number }: فرصة X حوالي { $x }، وفرصة O حوالي { $o }، من 100
graph-unrated = الحركة { $number }: لم تُقيَّم بعد
graph-start = في البداية، الفرص متساوية تقريبًا.
graph-start-ahead = في البداية يبدو { $mark } متقدمًا.
graph-even = من الحركة { $number } تبدو الفرص متساوية.
graph-ahead = من الحركة { $number } يبدو { $mark } متقدمًا.
graph-won = من الحركة { $number } يملك { $mark } فوزًا مؤكدًا.

## The browser's console

log-round = جولة جديدة من «{ $game }»: يبدأ { $mark }
log-move = الحركة { $entry }
log-result = النتيجة: { $result }

## Help

title-help = كيف تلعب
title-keys = المفاتيح
title-code = امسح الرمز للفتح
title-lab = كيف يفكر الحاسوب
help-classic = يضع كل لاعب في دوره علامة في مربع. من يكمل خطًا من ثلاثة يفوز، سواء كان الخط أفقيًا أو عموديًا أو مائلًا.
help-misere = يضع كل لاعب في دوره علامة في مربع، لكن من يكمل خطًا من ثلاث من علاماته يخسر.
help-vanishing = تحتفظ بثلاث علامات. إذا وضعت الرابعة، تختفي أقدم علاماتك، وهي المنقّطة، قبل أن يُحسب أي خط. تنتهي الجولة بالتعادل إذا ظهر الوضع نفسه للمرة الثالثة، أو بعد 100 حركة.
help-morris = يضع كل لاعب ثلاث قطع، ولا يمكن وضع أول قطعة في الجولة في المركز. بعد ذلك المس قطعة أو اسحبها لتحرّكها خطوة واحدة على أحد الخطوط. من يكمل خطًا من ثلاثة يفوز. تنتهي الجولة بالتعادل إذا ظهر الوضع نفسه للمرة الثالثة، أو بعد 100 حركة.
help-ultimate = تسع لوحات صغيرة. المربع الذي تلعب فيه يرسل خصمك إلى اللوحة التي لها الموقع نفسه، فإذا كانت ممتلئة أو فاز بها أحد، اختار خصمك لوحة أخرى. اضغط طويلًا على مربع لترى إلى أين يرسله. اكسب ثلاث لوحات على خط واحد. اللوحة التي تنتهي بالتعادل لا تُحسب لأحد.
help-four = يضع كل لاعب علامة في دوره. من يكمل خطًا من أربعة أو أكثر يفوز: أفقيًا أو عموديًا أو قطريًا. وإذا امتلأت اللوحة فهو تعادل.
help-five = يضع كل لاعب علامة في دوره. من يكمل خطًا من خمسة أو أكثر يفوز: أفقيًا أو عموديًا أو قطريًا. وإذا امتلأت اللوحة فهو تعادل. وحين تصغر المربعات، تصوّب اللمسة الأولى وتلعب الثانية.
help-win = كيف تفوز
help-controls = الأزرار
help-new-game = زر { $term } يمسح اللوحة. إذا مسح جولة أو مباراة لم تكتمل، فزر «{ action-undo }» يعيدها، ما دمت لم تلعب حركة جديدة ولم تُحسب جولة أخرى. وبعد ذلك تجدها في «{ action-past }».
help-scores = تُحفظ { $term } لكل لعبة ولكل خصم على حدة، لذلك ترى أرقامًا أخرى عند التبديل. ارجع وستجدها كما هي.
help-stars-term = النجوم
help-stars = تجمع { $term } بالفوز: نجمة لكل مستوى تهزمه في كل لعبة. وحيث لا يمكن الفوز على «{ level-expert }»، يكفي التعادل لتنال نجمته.
help-moves = قائمة { $term } تعرض الجولة كلها. اختر أي حركة لتراها، وتابع اللعب منها. لا تُحسب نتيجة الجولة إلا في أول مرة تنتهي فيها.
help-hint = زر { $term } يريك حركة جيدة ويشرح السبب. بعد الجولة، ينقلك زر «{ action-review }» إلى الحركة الحاسمة ومن خطأ إلى آخر، ويتيح لك زر «{ action-retry }» أن تحاول من جديد.
help-analyse = زر { $term } يفتح لوحة تلعب فيها عن الطرفين، وتبقى فيها كل الفروع، وترى أفضل تسلسلات الحاسوب. يمكنك لصق الحركات هناك.
help-opening = يمكن جعل { $term } في «{ action-settings }» «{ opening-fair }» حيث تفوز خمس على خط. تبدأ كل جولة عندها بأربع علامات تُبقي الطرفين متكافئين.
help-share = زر { $term } يصنع رابطًا للوضع الحالي. تبادل الروابط مع صديقك لتلعبا بالرسائل.
help-invite = زر { $term } يصنع رابطًا للعبة مباشرة. يستطيع كل منكما إغلاق الصفحة ثم العودة. وإذا لم يكن اللعب المباشر مجهزًا، تلعبان بالرسائل.
help-pick = تفتح { $term } من اسم اللعبة في الأعلى، أو على الشاشة العريضة من «{ action-more }». فيها أيضًا درس لكل لعبة، وألعابك المباشرة، وجولاتك السابقة.
help-settings = في { $term } تجد اللغة، والمباريات، ووقت الحركة، والأسماء، والمظهر، والصوت، ونطق الحركات، وتقييم الحركات: الرمز ▲ فوز، والرمز ▼ خسارة، بعد ذلك العدد من حركاتك، والرمز = تعادل. أما في اللوحات الكبيرة فالرقم هو تخمين الحاسوب لفرصتك، من 100.
help-levels = المستويات
help-easy = المستوى { $term } يلعب عشوائيًا، لكنه لا يفوّت حركة تفوز فورًا.
help-medium = المستوى { $term } يمنعك أيضًا من الفوز في الحركة التالية، إن استطاع. في «{ game-classic }» يهزمه الفخ المزدوج.
help-hard = المستوى { $term } يلعب معظم حركاته بلا خطأ.
help-expert = المستوى { $term } لا يخطئ أبدًا، وينصب الفخاخ.
help-levels-ultimate = في «{ game-ultimate }» تختلف المستويات في عدد الحركات التي تحسبها مسبقًا، وكلها قد تخطئ.
help-levels-rows = في ألعاب الأربعة والخمسة، يغفل المستوى الأول عن معظم التهديدات، ويسدّ الثاني معظمها، ويخطط الآخران مسبقًا.
help-stored = ما الذي يُحفظ
help-storage = تُحفظ إعداداتك والأسماء والنتائج والجولات ونتائج الألغاز في مساحة تخزين هذا المتصفح، وتُحفظ ملفات اللعبة في ذاكرته المؤقتة لتعمل دون إنترنت. زر «{ action-reset-everything }» في «{ action-settings }» يمسح بياناتك كلها إلا الإعدادات والأسماء والألعاب المباشرة.
help-sent = لا يُرسل أي شيء إلا في اللعب المباشر: تُرسل حركاتك واسمك والوجه الذي اخترته مشفّرة، عبر خوادم يملكها آخرون. يمكنهم رؤية عنوانك على الإنترنت، لكن لا يمكنهم قراءة اللعبة.
help-link = يستطيع كل من معه رابط لعبة مباشرة أن يشاهدها. وما دامت عندك ألعاب مباشرة، يبحث الموقع عن جديدها كلما كان مفتوحًا.
help-safari = يحذف Safari بيانات الموقع إذا استخدمته أسبوعًا دون زيارة الموقع. على iPhone وiPad تسلم اللعبة التي على الشاشة الرئيسية، لكنها تبدأ فارغة. فاضغط أولًا «{ action-export }» في «{ action-settings }»، ثم اختر في ذلك التطبيق «{ field-restore }».
help-limits = حدود اللعبة، وما قد يأتي
help-limits-text = لا تنتقل النتائج بين المتصفحات إلا بنسخة احتياطية. في اللوحات الكبيرة يخمّن المدرّب إلى أن يستطيع إثبات النتيجة. كتب الترجمات نموذج لغوي، ولم يراجعها بعدُ أحد من أهل اللغة. قد تأتي تصحيحات ولغات أخرى.
help-history = قليل من التاريخ
help-history-text = يلعب الناس لعبة الثلاثة على خط واحد منذ آلاف السنين، وكان عند الرومان نوع منها بثلاث قطع لكل لاعب. وفي عام 1952 صارت من أوائل ألعاب الحاسوب، باسم OXO في كامبريدج.
help-wikipedia = إكس أو في ويكيبيديا (بالإنجليزية)
help-wikipedia-address = https://en.wikipedia.org/wiki/Tic-tac-toe
help-key-arrows = الأسهم
help-key-arrows-does = التنقل في اللوحة
help-key-ends = Home و End
help-key-ends-does = الذهاب إلى أول مربع أو آخر مربع
help-key-latest-does = الذهاب إلى آخر حركة، وأنت على اللوحة
help-key-enter = Enter أو المسافة
help-key-enter-does = اللعب في المربع
help-key-digits-does = اللعب في مربع ذلك الرقم، وأنت على لوحة 3×3
help-key-escape = Esc
help-key-escape-does = إرجاع قطعة إلى مكانها، أو إغلاق نافذة
help-key-question-does = إظهار المفاتيح أو إخفاؤها

## The games' pages

name-classic = لعبة إكس أو (تيك تاك تو)
name-misere = إكس أو المعكوسة
name-vanishing = إكس أو اللانهائية
name-morris = إكس أو بالقطع المتحركة
name-ultimate = إكس أو العملاقة
name-four = إكس أو بأربعة في خط
name-five = خمسة في خط
name-gomoku = غوموكو
tab-title-page = { $game }: العب مجانًا على الإنترنت
page-guide = { $game }: طريقة اللعب
page-about-classic = العب إكس أو، أو تيك تاك تو، مع صديق أو ضد الحاسوب. مجانية وتعمل دون إنترنت، ومعك مدرّب وسبع ألعاب أخرى، من العملاقة إلى غوموكو.
page-about-misere = العب إكس أو المعكوسة، حيث يخسر من يصنع ثلاثة في خط. مع صديق أو ضد الحاسوب، مجانًا ودون إنترنت.
page-about-vanishing = العب إكس أو اللانهائية، أو المختفية، حيث تحتفظ بآخر ثلاث علامات فقط. مع صديق أو ضد الحاسوب، مجانًا ودون إنترنت.
page-about-morris = العب إكس أو القديمة بثلاث قطع تتحرك على الخطوط. مع صديق أو ضد الحاسوب، مجانًا ودون إنترنت.
page-about-ultimate = العب إكس أو العملاقة، أو سوبر إكس أو: تسع لوحات داخل لوحة كبيرة. مع صديق أو ضد الحاسوب، مجانًا ودون إنترنت.
page-about-four = العب إكس أو على لوحة 5×5، حيث يفوز من يصنع أربعة في خط. مع صديق أو ضد الحاسوب، مجانًا ودون إنترنت.
page-about-five = العب خمسة في خط على لوحة 9×9، وهي غوموكو سريعة. مع صديق أو ضد الحاسوب، مجانًا ودون إنترنت.
page-about-gomoku = العب غوموكو، أو خمسة في خط، على لوحة 15×15 بالقواعد الحرة. مع صديق أو ضد الحاسوب، مجانًا ودون إنترنت.
page-rules = القواعد
page-ideas = الدور على X في كل صورة. اختر صورة لتجربها ضد الحاسوب.
page-diagram = جرّب هذا الوضع. { $marks } المظلل: { $squares }.
page-more = ألعاب أخرى
page-fork = اصنع فخًا مزدوجًا
page-fork-text = أي مربع مظلل يعطي X خطين في كل منهما علامتان. لا يستطيع O أن يسدّ إلا واحدًا.
page-corner = ردّ على الزاوية بالمركز
page-corner-text = إذا بدأ O في زاوية، فالمركز وحده آمن. أي مربع آخر يخسر.
page-centre = ردّ على المركز بزاوية
page-centre-text = إذا بدأ O في المركز، فأي زاوية تحفظ التعادل. أما منتصف الجانب فيخسر.
page-attack = هاجم لتمنع فخين
page-attack-text = يستطيع O أن يصنع فخًا مزدوجًا في أي زاوية فارغة. خذ جانبًا بدلًا منها: تصير لك علامتان على خط، فيضطر O إلى السدّ.
page-middle = ابدأ في المركز
page-middle-text = تمرّ به أكثر الخطوط، فيبدو أسوأ مربع. لكنه البداية الوحيدة التي لا تخسر.
page-mirror = ثم العب في الجهة المقابلة
page-mirror-text = ردّ على كل حركة في المربع المقابل لها عبر المركز. لن تكون أبدًا أول من يصنع خطًا.
page-last-safe = خذ آخر مربع آمن له
page-last-safe-text = لم يبقَ آمنًا لـ O إلا المربع المظلل. خذه، فيضطر O إلى صنع ثلاثة في خط.
page-side = ابدأ من جانب
page-side-text = انسَ المركز. منتصف الجانب وحده يفوز على كل دفاع.
page-oldest = لا تعتمد على أقدم علاماتك
page-oldest-text = يبدو العمود الأيسر فوزًا، لكن X المنقّطة ستختفي أولًا. على X أن يسدّ خط O.
page-through = استهدف أقدم علاماته
page-through-text = المربع المظلل يصنع خطًا ينقصه مربع O المنقّطة. هذه العلامة ستختفي الآن، ولا يستطيع O أن يلعب مكانها ليسدّ.
page-first-piece = ابدأ في زاوية
page-first-piece-text = لا يجوز وضع القطعة الأولى في المركز. الزاوية تحفظ التعادل، والجانب يخسر.
page-hub = خذ المركز
page-hub-text = إنه يتصل بكل النقاط الأخرى. إذا بدأ O من جانب، فهذه هي الحركة الوحيدة التي تفوز.
page-squeeze = لا تترك له إلا حركات سيئة
page-squeeze-text = بعد هذه النقلة، لا يستطيع O أن يحرك إلا قطعة المركز. عليها أن تغادر، فيدخل X مكانها ويفوز.
page-greed = انظر إلى أين ترسله
page-greed-text = المربع المظلل يكسب لوحة صغيرة. لكنه يرسل O إلى اللوحة السفلى اليمنى، وهناك يفوز O بالجولة كلها.
page-free = لا تمنحه حرية الاختيار
page-free-text = المربعان المظللان يشيران إلى لوحتين انتهتا بفوز. عندها يلعب O حيث يشاء، ويفوز فورًا.
page-send = أرسله إلى حيث كل حركة سيئة
page-send-text = المربع المظلل يبقي O في اللوحة نفسها. وكل ردّ هناك يجعل X يفوز في الحركة التالية.
page-both-ends = اصنع ثلاثة مفتوحة الطرفين
page-both-ends-text = المربع المظلل يصنع ثلاثة في خط، مع مكان في كل طرف. لا يستطيع O أن يسدّ إلا طرفًا واحدًا.
page-early = سدّ العلامتين مبكرًا
page-early-text = تفصل O حركة واحدة عن ثلاثة مفتوحة الطرفين. سدّ الآن في المربع المظلل، فكل حركة أخرى تخسر.
page-diagonal = ردّ على المركز قطريًا
page-diagonal-text = إذا بدأ O في المركز، فخذ مربعًا يلمس زاويته. أي ردّ آخر يخسر.
page-open-four = اصنع أربعة مفتوحة
page-open-four-text = أي مربع مظلل يصنع أربعة في خط، مع مكان في الطرفين. لا يستطيع O أن يسدّ إلا طرفًا واحدًا.
page-open-three = سدّ الثلاثة المفتوحة فورًا
page-open-three-text = عند O ثلاثة على خط مفتوح الطرفين، وتفصله حركة عن أربعة مفتوحة. لا يمنع ذلك إلا مربع مظلل.
page-four-three = اصنع أربعة وثلاثة
page-four-three-text = المربع المظلل يصنع أربعة أفقية وثلاثة مفتوحة عمودية. على O أن يسدّ الأربعة، فتصير الثلاثة أربعة مفتوحة.
page-two-threes = اصنع ثلاثتين معًا
page-two-threes-text = المربع المظلل يصنع ثلاثة مفتوحة أفقية وأخرى عمودية. لا وقت عند O إلا لواحدة.
page-fours = احتفظ بالمبادرة بالأربعات
page-fours-text = يجب سدّ الأربعة فورًا، فلا يجد O وقتًا. أي مربع مظلل يصنع أربعة، ثم يصنع الآخر أربعتين.
page-solution = من يفوز إذا لم يخطئ أحد؟
page-solution-classic = لا أحد: النتيجة تعادل. من بين 255168 جولة ممكنة يفوز البادئ في 131184، لكن كل واحدة منها تحتاج إلى خطأ.
page-solution-misere = النتيجة تعادل، بشرط أن تكون الحركة الأولى في المركز. أي بداية أخرى تخسر.
page-solution-vanishing = يفوز البادئ، بعلامته السابعة على الأكثر، بشرط أن يبدأ في منتصف أحد الجوانب.
page-solution-morris = النتيجة تعادل إذا وُضعت القطعة الأولى في زاوية. أما البداية في منتصف أحد الجوانب فتخسر.
page-solution-unknown = لا نعرف برهانًا لهذه القواعد. اللعبة أكبر من أن يحلها حاسوبنا، فحتى مستوى «{ level-expert }» يمكن هزيمته.
page-solution-four = النتيجة تعادل، كما يؤكد برهان يوس أويترفايك عام 2019.
page-solution-gomoku = البادئ، كما أثبت فيكتور أليس عام 1994. تحقيق ذلك صعب جدًا، لكن لجولة متكافئة اختر «{ field-opening }: { opening-fair }» في «{ action-settings }».

## The lab

lab-name = { title-lab }
lab-title = { title-lab }: خوارزمية مينيماكس وتعلّم الآلة بلعبة إكس أو
lab-description = ثلاث طرق لتلعب الآلة إكس أو: أن تنظر إلى الأمام، أو تتبع قواعد، أو تتعلم من جولاتها.
lab-back = العب
lab-parts = الأقسام
lab-tree = انظر إلى الأمام
lab-rules = اكتب القواعد
lab-matchboxes = علّم علب الكبريت
lab-board = اللوحة
lab-holds = عند { $mark }: { $squares }.
lab-holds-none = اللوحة فارغة.
lab-other-game = هذا العنوان للعبة أخرى. الشجرة تعرض «{ game-classic }» و«{ game-misere }» فقط.
lab-unknown-rule = في هذا العنوان قاعدة ليست من البطاقات: «{ $word }». لم تُفتح قائمته.
lab-step = خطوة
lab-run = تشغيل
lab-pause = إيقاف
lab-reset = من جديد
lab-boards = اللوحات التي فُحصت:
lab-wins = يفوز { $mark }
lab-draw = تعادل
lab-cannot-lose = لا يمكن أن يخسر { $mark }
lab-step-first = الدور على { $mark }، وسيجرّب الحاسوب كل حركة وكل ردّ. اضغط «{ lab-step }» لتشاهد.
lab-step-running = نجرّب كل حركة وكل ردّ…
lab-step-tries = يجرّب { $mark } المربع { $square } وتستمر الجولة، فننظر الآن ماذا يستطيع { $other } أن يفعل.
lab-step-ends = يجرّب { $mark } المربع { $square }، وبذلك تنتهي الجولة: { $result }.
lab-step-mirror = يجرّب { $mark } المربع { $square }، لكننا رأينا هذه اللوحة أو انعكاسها، ونعرف الجواب: { $result }.
lab-step-skips-win = وجد { $mark } فوزًا هنا، فلا أهمية لحركاته الأخرى.
lab-step-skips-draw = يضمن { $mark } التعادل هنا على الأقل، وعند { $other } تعادل من طريق آخر، فلا أهمية لبقية الحركات.
lab-step-picks = سيختار { $mark } أفضل حركاته هنا، فتأخذ هذه اللوحة نتيجتها: { $result }.
lab-step-done = وصل الجواب إلى القمة: يلعب { $mark } في { $square }، وإذا لم يخطئ أحد فالنتيجة: { $result }.
lab-step-over = انتهت هذه الجولة من قبل: { $result }.
lab-tree-name = شجرة اللوحات
lab-branch-top = لوحة البداية: { $finding }
lab-branch = { $mark } في { $square }: { $finding }
lab-unseen = لم تُفحص بعد
lab-open = تُفحص الآن
lab-mirrored = رأيناها من قبل، { $result }
lab-skipped = تخطيناها
lab-tree-key = طريقة التفكير هذه اسمها مينيماكس. المس لوحة لتفتحها أو تغلقها. الرمز تحتها يبيّن من يفوز إذا لم يخطئ أحد: X أو O، وعلامة = للتعادل.
lab-skip = تخطَّ ما لا يهم
lab-skip-about = تقليم ألفا-بيتا. تُشطب اللوحات التي نتخطاها. وعندها تعني X مع علامة = أن X لا يمكن أن يخسر، وكذلك O.
lab-mirrors = عُدّ الانعكاسات مرة واحدة
lab-mirrors-about = اللوحة التي رأيناها من قبل، ولو مُدارة أو معكوسة، تأخذ إطارًا متقطعًا والجواب نفسه.
lab-start = ابدأ من مكان آخر
lab-start-about = العب هنا لتحدد اللوحة التي في قمة الشجرة.
lab-empty-board = لوحة فارغة
lab-late-board = قرب النهاية
lab-rules-about = هل تستطيع أن تصنع لاعبًا لا يخسر أبدًا؟ إنه يتبع أول قاعدة تنطبق في قائمته، وإذا ناسبته عدة مربعات اختار أحدها عشوائيًا. فعّل البطاقات ورتّبها.
lab-cards = القواعد بالترتيب
lab-move-up = إلى الأعلى: { $rule }
lab-move-down = إلى الأسفل: { $rule }
lab-rule-win = الفوز
lab-rule-win-does = إذا استطعت أن أصنع ثلاثة في خط، فعلت.
lab-rule-block = السدّ
lab-rule-block-does = إذا كان خصمي يستطيع أن يصنع ثلاثة في خط، آخذ ذلك المربع.
lab-rule-side = الجانب
lab-rule-side-does = آخذ منتصف أحد الجوانب.
lab-rule-corner = الزاوية
lab-rule-corner-does = آخذ زاوية.
lab-rule-threat = اثنان في خط
lab-rule-threat-does = أصنع اثنين في خط مربعه الثالث فارغ.
lab-rule-centre = المركز
lab-rule-centre-does = آخذ المركز.
lab-rule-take-fork = أخذ مربع فخه
lab-rule-take-fork-does = إذا كان خصمي يستطيع أن يصنع فخًا مزدوجًا في مربع، آخذ ذلك المربع.
lab-rule-fork = الفخ المزدوج
lab-rule-fork-does = أصنع طريقتين للفوز معًا.
lab-rule-opposite = الزاوية المقابلة
lab-rule-opposite-does = إذا كانت عند خصمي زاوية، آخذ المقابلة لها.
lab-rule-stop-forks = منع كل فخ
lab-rule-stop-forks-does = إذا كان خصمي يستطيع أن يصنع فخًا مزدوجًا، أمنعه: آخذ المربع، أو أجبره على السدّ في مكان آخر.
lab-rule-anywhere = أي مكان
lab-rule-anywhere-does = إذا لم تنطبق أي قاعدة مما سبق، آخذ أي مربع.
lab-losses = طرق الخسارة: { $first } إذا بدأ، و{ $second } إذا لعب ثانيًا. اجعل العددين صفرًا!
lab-unbeatable = لا يُهزم! لن يتغلب أحد على قواعدك أبدًا. هل تنجح ببطاقات أقل؟
lab-seat-first = يلعب أولًا، بعلامة X
lab-seat-second = يلعب ثانيًا، بعلامة O
lab-proved = ثبت أنه لا يُهزم. جرّبنا كل الجولات الممكنة، وعددها { $games }، ولم يخسر أيًا منها.
lab-beaten = هُزم. جرّبنا كل الجولات الممكنة، وعددها { $games }، فخسر منها { $lost }. هذه إحداها:
lab-defeat = جولة يخسرها
lab-turn = يأخذ { $mark } المربع { $square }.
lab-turn-by-rule = يأخذ { $mark } المربع { $square } بقاعدة «{ $rule }».
lab-slip = هذه هي الحركة الخاسرة.
lab-spar = العب ضد قواعدك
lab-you-start = جولة جديدة: أبدأ أنا
lab-it-starts = جولة جديدة: يبدأ هو
lab-hand-in = قائمتك موجودة في عنوان هذه الصفحة. انسخ العنوان لتحتفظ بالقائمة أو لتسلّمها.
lab-matchboxes-about = هذا اللاعب يبدأ وهو لا يعرف شيئًا. عنده علبة كبريت فيها خرز لكل لوحة، ويلعب بسحب خرزة. الفوز يضيف خرزًا للحركات التي لعبها، والخسارة تنقص منه. بناه دونالد ميكي عام 1961 وسمّاه MENACE.
lab-play-it = العب ضده
lab-drew = سحب خرزة المربع { $square }، وكان له { $own } من أصل { $total } في تلك العلبة.
lab-beads-gained = يزيد خرز كل حركة سحبها بمقدار { $count }.
lab-beads-lost = ينقص خرز كل حركة سحبها بمقدار { $count } على الأكثر.
lab-beads-kept = يبقى خرزه كما كان.
lab-opened-boxes = العلب التي فتحها في هذه الجولة
lab-box-beads = مجموع الخرز { $total }؛ { $list }.
lab-train = درّبه
lab-trainer = خصمه
lab-random = لاعب عشوائي
lab-perfect = لاعب مثالي
lab-games =
    { $count ->
        [few] { $count } جولات
       *[other] { $count } جولة
    }
lab-training = يتدرب…
lab-results = الجولات: { $games }. فوز: { $wins }. تعادل: { $draws }. خسارة: { $losses }.
lab-forget = انسَ كل شيء
lab-chart = احتمال خسارته
lab-chance = { $trainer }: الآن { $now }، وفي البداية { $then }
lab-chart-about = هذا احتمال أن يخسر الجولة التالية أمام كل لاعب. وهو دقيق: محسوب من كل الخرز، لا مخمَّن من الجولات السابقة.
lab-percent = { $number }%
lab-point = { "." }
lab-under = أقل من { $percent }
lab-rewards = غيّر المكافآت
lab-rewards-about = كم خرزة تكسب كل حركة من حركاته بعد الجولة. ماذا لو لم يكن للتعادل أي قيمة؟
lab-after-win = بعد الفوز
lab-after-draw = بعد التعادل
lab-after-loss = بعد الخسارة
lab-all-boxes = انظر داخل العلب
lab-all-boxes-about = عدد علبه { $boxes }. كل رقم هو خرز ذلك المربع. اللوحات المتناظرة تشترك في علبة، والمربعات المتناظرة تشترك في خرزها. والعلبة التي تفرغ تُملأ من جديد.
lab-more-boxes = اعرض علبًا أخرى
lab-not-stored = هذا المتصفح لا يحفظ العلب، فستنسى كل شيء عندما تغادر.
lab-unreadable = تعذّرت قراءة العلب المحفوظة، فهذه علب جديدة.
