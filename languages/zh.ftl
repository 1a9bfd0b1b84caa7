### Simplified Chinese. Model-written, and not reviewed by a native speaker. en.ftl explains each message.
### Glossary: round 局, match 比赛, game 玩法 (one of the five) or 游戏, move 步, square 格子, small board (小)棋盘,
### mark and piece 棋子, fork 双杀, best play 不出错 ("making no mistake").

## The language itself

language-name = 简体中文
language-tag = zh-Hans
language-direction = ltr
between-sentences = { "" }
between-items = { "、" }
dotted = { $first } · { $second }

## Around the game

title = 井字棋
tab-title = { $status } · { title }
page-description = 八种手绘风格的井字棋，可以和朋友或电脑对战，还有教练指点。免费，离线也能玩，支持键盘和读屏软件。
page-preview = 手绘的棋盘，上面是 X 和 O 的一局棋
page-loading = 正在打开游戏…
page-no-script = 这个游戏需要 JavaScript。请开启后刷新页面。
page-no-wasm = 这个游戏需要 WebAssembly，但浏览器不支持或没有开启。
page-no-download = 游戏加载失败。请检查网络，再刷新页面。
page-slow-download = 游戏下载有点慢。可以再等等，或者刷新页面。
page-no-start = 游戏没能启动。请刷新页面，或换个浏览器试试。
page-crashed = 游戏出了点问题。刷新页面就能继续。
page-from-file = 这个游戏不能直接从文件运行。请打开它的网址，或把它的文件夹放到网站服务器上。
page-reload = 刷新
page-byline = 由 { $owner } 用 Rust 和 Leptos 制作
page-source = 源代码
page-feedback = 意见反馈
link-new-tab = （在新标签页打开）
page-keep-language = 保持当前语言

## Status

status-to-move = 轮到 { $mark } 了
status-your-turn = 轮到你了（{ $mark }）
status-thinking = 电脑正在想…
status-friends-turn = 正在等朋友…
status-draw = 平局。
status-match-drawn = 比赛打平了。
status-win =
    { $who ->
        [you] 你赢了！
        [computer] 电脑赢了。
        [friend] 朋友赢了。
       *[name] { $name } 赢了！
    }
status-match-win =
    { $who ->
        [you] 你赢了比赛！
        [computer] 电脑赢了比赛。
        [friend] 朋友赢了比赛。
       *[name] { $name } 赢了比赛！
    }

## Buttons

action-new-game = 新一局
action-undo = 撤销
action-redo = 恢复
action-resume = 从这里下
action-hint = 提示
action-share = 分享
action-leave-shared = 回我的棋局
action-leave-shared-short = 我的棋局
action-home = 首页
action-retry = 改正失误
action-try-again = 再试试
action-review = 复盘
action-end-review = 结束复盘
action-analyse = 分析
action-back = 后退
action-forward = 前进
action-play-on = 接着下
action-follow-line = 照着走
action-copy-moves = 复制棋谱
action-fair-start = 公平开局
action-rematch = 再来一局
action-other-game = 其他玩法
action-next-puzzle = 下一题
action-next-puzzle-short = 下一题
action-lesson = 教我玩
action-back-to-puzzle = 回到谜题
action-previous-step = 上一步
action-previous-step-short = 上一步
action-next-step = 下一步
action-next-step-short = 下一步
action-restart = 从头来
action-accept = 同意
action-decline = 拒绝
action-by-message = 发消息下
action-join = 加入
action-claim-x = 我是 X
action-claim-o = 我是 O
action-invite-someone = 邀请朋友
action-friends-waiting = 朋友的新消息 ({ $count })
action-puzzles = 全部谜题
action-solution = 看答案
action-play-easy = 挑战宝宝
action-play-medium = 挑战小猫
action-play-hard = 挑战猫头鹰
action-play-expert = 挑战机器人
action-install = 安装游戏
action-update = 更新

## Other buttons, and dialogs

action-help = 帮助
action-settings = 设置
action-mute = 静音
action-announce = 播报每一步
action-reset-everything = 全部清空
action-reset-match = 重新比赛
action-resign = 认输
action-offer-draw = 提议平局
action-offer-draw-short = 平局
action-cancel = 取消
action-close = 关闭
action-previous-mistake = 上一个失误
action-previous-mistake-short = 上一个
action-next-mistake = 下一个失误
action-next-mistake-short = 下一个
action-agree = 同意
action-reset = 清空
action-show-solution = 看答案
action-games = 选玩法
action-more = 进度及更多
action-read-more = 更多
action-opponent = 选对手
action-puzzle = 今日谜题
action-challenge = 今日挑战
action-past = 对局记录
action-progress = 我的进度
action-export = 保存备份
action-export-by-sheet = 发送备份
about-export = 一个文件，包含你的比分、谜题和联机位子。拿到它的人可以用这些位子下棋。
action-invite = 远方的朋友
about-invite = 给朋友发个链接
about-play-on = 你从这里接着下 { $mark }，不计分。
friend-here = 身边的朋友
about-friend-here = 在这台设备上轮流下
action-me = 你的名字和头像
action-name = 谁下 { $mark }？
about-me = 联机对战时，朋友和所有拿到链接的人都能看到。
head-tuft = 一撮头发
head-pigtails = 小辫子
head-curls = 卷发
head-cap = 鸭舌帽
head-bun = 丸子头
head-spikes = 刺猬头
about-easy = 才刚开始学
about-medium = 能看出简单的危险
about-hard = 很少失误
about-expert = 会使出全部本领
character-easy = 宝宝
character-medium = 小猫
character-hard = 猫头鹰
character-expert = 机器人
beaten = 已得星
stars = 共 4 颗星，已得 { $count } 颗
ask-resign = 要认输吗？
ask-resign-mark = { $name } 认输，这一局就算 { $other } 赢。
ask-resign-computer = 你认输，这一局就算电脑赢。
ask-resign-friend = 你认输，这一局就算朋友赢。
ask-draw = 同意平局吗？
ask-draw-text = 你们都同意的话，这一局就算平局。
ask-reset = 要全部清空吗？
ask-reset-text = 所有比分和星星、比赛、棋盘、对局记录和谜题成绩都会清空。设置、名字和联机棋局会保留。
ask-solution = 要看答案吗？
ask-solution-text = 看了答案，这道题就不能延续你的连续天数了。再试一次或看提示则没有影响。
share-link = 要发送的链接
share-moves = 要复制的棋谱
qr-code = 链接的二维码，给朋友扫一扫
tools-qr = 显示大二维码

## Settings

field-all = 游戏设置
field-game = 玩法
field-mode = 模式
field-level = 难度
field-starter = 谁先下
field-person = 你的棋子
field-match = 比赛
field-opening = 开局
field-clock = 每步限时
field-theme = 主题
field-language = 语言
field-name = { $mark } 的名字
field-my-name = 你的名字
field-head = 你的头像
field-restore = 从文件恢复
field-opener = 谁先下
game-classic = 经典棋
game-misere = 反向棋
game-vanishing = 消失棋
game-morris = 三子移动棋
game-morris-short = 移动棋
game-ultimate = 终极棋
game-four = 四子棋
game-four-short = 四子棋
game-five = 小五子棋
game-five-short = 小五子棋
game-gomoku = 五子棋
mode-two-players = 双人对战
mode-computer = 和电脑下
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 大师
starter-alternate = 轮流
opening-free = 自由
opening-fair = 公平
live-game-fair = 公平开局的{ $game }
setting-off = 关
setting-best-of = { $count } 局制
setting-seconds = { $count } 秒
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
switch-animations = 动画
switch-shortcuts = 键盘快捷键
switch-values = 显示每步好坏
switch-sound = 声音
switch-numbers = 显示手数
switch-rows-from-bottom = 行号从下往上数

## Scores and moves

scores = 比分
draws = 平局
total = 总计
seconds-left = 剩余秒数
seat = { $name } · { $mark }
seat-you = 你
seat-computer = 电脑
seat-friend = 朋友
pieces-left = 还有 { $count } 颗没放
history = 每一步的记录
moves = 棋谱
start = 开局
round = 第 { $number } 局
round-result = 第 { $number } 局：{ $result }
round-result-shared = 分享的棋局：{ $result }
round-result-alone = 结果：{ $result }
result-won = { $mark } 赢了
result-draw = 平局
result-not-played = 没有下
entry = { $number }. { $mark } { $move }
entry-line-open = 漏挡了一条线
entry-made-line = 自己连成了线
entry-allowed-win = 让对手必胜
entry-lost-sooner = 输得更快
entry-looks-wrong = 好像下错了
entry-slight = 好像亏了一点
entry-lost-win = 本来能赢
entry-passed-win = 错过胜机
entry-lost-draw = 本来能打平
entry-try = 试试 { $better }

## Screen reader: the board

grid = 井字棋棋盘，{ $side } 行 { $side } 列
grid-ultimate = 终极井字棋棋盘，9 行 9 列
cell-empty = 第 { $row } 行，第 { $column } 列，空
cell-marked = 第 { $row } 行，第 { $column } 列，{ $mark }
cell-sends-to = 会把对手送到{ $board }的棋盘。
cell-sends-anywhere = 会让对手任选一个没结束的棋盘。
cell-fading = 正在变淡：下一个消失的就是这颗棋子。
cell-aging = 最早的棋子：这一方再下一步，它就会消失。
cell-picked = 已选中。
cell-target = 可以移到这里。
cell-hinted = 提示。
cell-better = 更好的下法。
cell-step = 所示变化的第 { $number } 步：{ $mark }。
cell-number = 第 { $number } 步下的。
steps = 棋盘上标了号的：{ $moves }。
cell-winning = 在连成的线上。
cell-wins-in = { $count } 步能赢。
cell-loses-in = { $count } 步会输。
cell-draws = 会打平。
cell-wins = 不出错就能赢。
cell-loses = 对手不出错，你就输。
cell-chance = 胜算：大约百分之 { $chance }。
cell-around = 旁边：{ $runs }。
around-run = { $side } { $number } 颗 { $mark }
around-0 = 左上方
around-1 = 上方
around-2 = 右上方
around-3 = 左边
around-4 = 右边
around-5 = 左下方
around-6 = 下方
around-7 = 右下方
zone-in-play = { $board }的棋盘现在可以下。
zone-waiting = { $board }的棋盘现在不能下。
zone-won = { $board }的棋盘被 { $mark } 拿下了。
zone-drawn = { $board }的棋盘打平了。
spoken-move = { $mark }，第 { $row } 行，第 { $column } 列。
spoken-slide = { $mark }，从第 { $from_row } 行第 { $from_column } 列移到第 { $row } 行第 { $column } 列。
spoken-vanishing = 第 { $row } 行第 { $column } 列的棋子消失了。
spoken-next-board = 下一步：{ $board }的棋盘。
spoken-next-anywhere = 下一步：任何没结束的棋盘。
spoken-new-round = 新的一局。
spoken-put-back = 棋子放回去了。
spoken-at-start = 现在是开局。
spoken-at-move = 现在是第 { $number } 步。

## $board and $line

board-0 = 左上角
board-1 = 顶部中间
board-2 = 右上角
board-3 = 左边中间
board-4 = 正中央
board-5 = 右边中间
board-6 = 左下角
board-7 = 底部中间
board-8 = 右下角
line-top = 最上面一行
line-middle-row = 中间一行
line-bottom = 最下面一行
line-left = 最左边一列
line-middle-column = 中间一列
line-right = 最右边一列
line-diagonal = 斜线
line-any = 一条线

## Notices

rule-classic = 三颗连成一线就赢。
rule-misere = 三颗连成一线就输。
rule-vanishing = 三颗连成一线就赢，但下第四颗时，你最早的那颗会消失。
rule-morris = 先放三颗棋子，再移动它们，连成一线。
rule-ultimate = 拿下连成一线的三个小棋盘。每一步都决定接着下哪个棋盘。
rule-four = 5×5 的棋盘，四颗连成一线就赢。
rule-five = 9×9 的棋盘，五颗连成一线就赢。
rule-gomoku = 15×15 的棋盘，五颗连成一线就赢。
remind-slide = 选一颗自己的棋子，再沿着线移动。
remind-reply = 这是分享的棋局：下完你这一步，点“{ action-share }”发回去。
remind-chances = ▲ 必胜，▼ 必输，= 平局。数字是估计的胜算，满分 100。平局算一半。
remind-best-few = 只标出最好的几步。▲ 必胜，▼ 必输，数字是估计的胜算，满分 100。
remind-fair = 公平开局：前四步已经摆好，双方势均力敌。
remind-values = ▲ 表示几步能赢，▼ 表示几步会输，= 表示平局。
picked = 已选中 { $square }。再选要移到哪里。
aimed = 再点一下 { $square } 就下在那里。
replaced-round = 新的一局。点“{ action-undo }”能找回没下完的那局。
replaced-match = 刚才的比赛就此结束了。点“{ action-undo }”能找回来。
own-new-round = 你自己的新一局：{ $game }。
way-back-round = 点“{ action-undo }”能找回刚才那局。
way-back-match = 点“{ action-undo }”能找回刚才的比赛。
brought-back = 没下完的棋局回来了。
new-pair = 名字变了，开始新的一局。
new-pair-kept = 没下完的棋在“{ action-past }”里。
marks-swapped = 你们交换了棋子。比赛继续，各自的胜局不变。
caught-up = 这盘棋在别处继续下过，现在已经同步。
wiped = 比分、星星、对局记录和谜题成绩都清空了。
restored = 已恢复。
restored-nothing = 文件里没有新内容。
restored-added = 新增：{ $parts }。
restored-rounds = { $count } 局棋
restored-puzzles = { $count } 道谜题
restored-live = { $count } 盘联机棋局
restored-settings = 设置
restored-own-game = 当前棋局已同步。
restored-unfinished = 没下完的棋在“{ action-past }”里。
line-vanished = 这条线不算：{ $square } 的棋子先消失了。
free-choice = 随你选：那个棋盘已经结束，没结束的棋盘都可以下。
invited = 先下一步，再点“{ action-share }”，把链接发给朋友。
by-message = 这个副本改成发消息下，和联机棋局分开。点“{ action-share }”，把链接发给朋友。
link-opened = 这是分享的棋局。
own-game = 回到你自己的棋局：{ $game }。
link-copied = 链接已复制。
link-not-copied = 剪贴板用不了。请自己复制框里的链接。

## Refused moves

refused-unreadable = 看不出这是哪个格子。
refused-off-board = 棋盘上没有这个格子。
refused-round-over = 这一局已经结束了。
refused-occupied = 这个格子已经有棋子了。
refused-centre = 第一颗棋子不能放在正中央。
refused-must-place = 这一步要放棋子，不能移动棋子。
refused-must-slide = 棋子都放完了：选一颗自己的来移动吧。
refused-no-piece = 那里没有这一方的棋子。
refused-too-far = 棋子只能沿着线移动一格。
refused-closed-board = 那个棋盘已经被拿下或下满了。
refused-wrong-board = 按照上一步，现在要下在{ $board }的棋盘。
refused-stuck = 这颗棋子没地方可以移。
refused-computers-turn = 等一等，现在轮到电脑。
refused-computer-waits = 你在回看，电脑在等你。点“{ action-resume }”，它就会接着下。
refused-friends-turn = 等一等，现在轮到朋友。
refused-friend-gone = 本来轮到对方下。
refused-watching = 这盘棋你只是在观战。
refused-not-arrived = 棋局还没传过来，需要网络连接。
refused-looking-back = 你正在回看。点“{ action-redo }”回到最新一步。
refused-reviewing = 现在是复盘。点“{ action-analyse }”可以在这里试下。
refused-too-many-branches = 一次分析最多 200 个分支。请先删掉一个。

## Endings

end-line =
    { $who ->
        [you] 你把三颗连成了一线。
        [computer] 电脑把三颗连成了一线。
        [friend] 朋友把三颗连成了一线。
       *[name] { $name } 把三颗连成了一线。
    }
end-row =
    { $who ->
        [you] 你把 { $number } 颗连成了一线。
        [computer] 电脑把 { $number } 颗连成了一线。
        [friend] 朋友把 { $number } 颗连成了一线。
       *[name] { $name } 把 { $number } 颗连成了一线。
    }
end-losing-line =
    { $who ->
        [you] 你把三颗连成了一线，所以输了。
        [computer] 电脑把三颗连成了一线，所以输了。
        [friend] 朋友把三颗连成了一线，所以输了。
       *[name] { $name } 把三颗连成了一线，所以输了。
    }
end-two-lines =
    { $who ->
        [you] 你一下连成了两条线。
        [computer] 电脑一下连成了两条线。
        [friend] 朋友一下连成了两条线。
       *[name] { $name } 一下连成了两条线。
    }
end-boards =
    { $who ->
        [you] 你把三个棋盘连成了一线。
        [computer] 电脑把三个棋盘连成了一线。
        [friend] 朋友把三个棋盘连成了一线。
       *[name] { $name } 把三个棋盘连成了一线。
    }
end-resigned =
    { $who ->
        [you] 你认输了。
        [computer] 电脑认输了。
        [friend] 朋友认输了。
       *[name] { $name } 认输了。
    }
end-timed-out =
    { $who ->
        [you] 你的时间用完了。
        [computer] 电脑的时间用完了。
        [friend] 朋友的时间用完了。
       *[name] { $name } 的时间用完了。
    }
end-full = 没地方下了，谁也没连成一线。
end-boards-full = 没地方下了，谁也没把三个棋盘连成一线。
end-repetition = 同样的局面出现了三次，算平局。
end-move-limit = 下满 100 步，算平局。
end-agreed = 你们同意了平局。
end-counted = 这一局已经计过分了。
end-flawless = 一步都没错！
end-star = { $name }送你一颗新星星。
end-no-star = 这次没有星星：电脑的搜索出了故障。
end-easier = 换个简单点的对手？
end-fair = 后手不好下。
end-unsent = 点“{ action-share }”把这一步发出去。
end-star-for-draw = 得到一颗新星星！在这里，打平就是最好的成绩。
end-unbeatable = 这种玩法谁也赢不了{ character-expert }，最多打平。

## Hints

hint-searching = 正在找一步好棋…
downloading = 还在下载：已完成 { $percent }%…
hint-wins-now = 下 { $move } 马上就赢。
hint-completes = 下 { $move } 马上就赢：能连成{ $line }。
hint-blocks = 下 { $move } 能挡住{ $line }。
hint-blocks-but-lost = 下 { $move } 能挡住一条线，但只要对手不出错，这一局怎么下都会输。
hint-blocks-and-forks = 下 { $move } 能挡住一条线，还能做出双杀：两条线都只差一颗。
hint-forks = 下 { $move } 能做出双杀：两条线都只差一颗，对手只能挡住一条。
hint-wins-in = 下 { $move }，不管对手怎么应对，{ $count } 步内都能赢。
hint-safe = 下 { $move } 很安全：能保住平局。
hint-lasts-longest = 下 { $move } 能撑得最久，但只要对手不出错，怎么下都会输。
hint-best-try = { $move } 值得一试，但只要对手不出错，怎么下都会输。
hint-loses-now = 这一局输定了：下 { $move } 会三颗连成一线，下别处也一样。
hint-suggestion = 建议：试试 { $move }。
hint-wins = 下 { $move }，之后不出错就能赢。
hint-draws = 下 { $move } 能保住平局。
hint-lost = 只要对手不出错，怎么下都会输。试试 { $move }。
hint-guess = 试试 { $move }。
hint-takes-board = 这一步能拿下{ $board }的棋盘。
hint-saves-board = 这一步能暂时保住{ $board }的棋盘。
hint-gives-board = 不过，这一步会让出{ $board }的棋盘。
hint-gives-board-guess = 这一步会让出{ $board }的棋盘，但别的下法看起来也不会更好。
hint-forces-capture = 之后不管对手怎么下，你都能拿下一个棋盘。
hint-threatens-board = 下完这一步，{ $board }的棋盘就只差一颗了。
hint-sends-to = 这一步把对手送到{ $board }的棋盘，对手暂时拿不下它。
hint-sends-anywhere = 之后对手可以任选棋盘，但暂时一个也拿不下。
hint-only-guess = 我猜可以下 { $move }。
hint-stops-win = 这一步挡住了只差一颗的线。
hint-makes-two = 这一步同时造出两个威胁。
hint-makes-four = { $whole } 颗里就有了 { $number } 颗，对方只能来挡。
hint-makes-three = 这一步连成 { $number } 颗，两头都空着。
hint-stops-three = 这一步挡住了两头都空着的 { $number } 颗。
hint-stops-two = 不然对方能在那里造出两个威胁。
hint-builds = 它和你的棋子在一条线上，为以后做准备。
hint-hinders = 这一步挡住了对方的路。

## Mistakes

slip-missed-line = { $move } 错过了赢的机会：本来能连成{ $line }。
slip-missed-boards = { $move } 错过了赢的机会：本来能把三个棋盘连成一线。
slip-left-line = { $move } 没挡住{ $line }。
slip-left-boards = { $move } 让 { $other } 能把三个棋盘连成一线，赢下这局。
slip-made-line = { $move } 连成了{ $line }，三颗连线就输了。
slip-missed-fork = { $move } 错过了双杀：本来能让两条线都只差一颗。
slip-allowed-fork = { $move } 让 { $other } 能在 { $reply } 做出双杀：两条线都只差一颗。
slip-allowed-win = { $move } 让 { $other } 有了必胜的下法。
slip-allowed-win-at = { $move } 让 { $other } 有了必胜的下法，从 { $reply } 开始。
slip-missed-win = { $move } 丢掉了必胜的机会。
slip-passed-win = { $move } 错过了获胜的机会。
slip-gave-board = { $move } 让 { $other } 能拿下{ $board }的棋盘。
slip-missed-board = { $move } 错过了拿下{ $board }棋盘的机会。
slip-missed-block = { $move } 漏挡了{ $board }棋盘里的一条线。
slip-gave-choice = { $move } 让 { $other } 能任选一个没结束的棋盘。
slip-left-three = { $move } 没有挡住 { $other } 两头都空着的 { $number } 颗。
slip-sent-to = { $move } 把 { $other } 送到了{ $board }的棋盘，好像对 { $other } 有利。
slip-lost-ground = { $move } 好像对 { $other } 有利。
better-proved = 下 { $better } 更好。
better-but-lost = 下 { $better } 也会输，但能撑更久。
better-safe = 下 { $better } 暂时是安全的。
better-sure-win = 下 { $better } 本来可以稳赢。
better-guess = 下 { $better } 看起来更好。
retry = 换一步试试。
retry-to-last = 换一步试试，争取撑得更久。
tried-wins = 对了：这一步能赢。
tried-draws = 对了：这一步能保住平局。
tried-lasts-longer = 这一步撑得更久，但只要对手不出错，怎么下都会输。
tried-looks-good = 这一步看起来不错。
tried-looks-better = 这一步看起来好一些，但不是最好的。
tried-only-draws = 这一步只能平局，本来能赢。
tried-loses = 只要对手不出错，这一步会输。
tried-no-better = 这一步看起来没有更好。
tried-again = 点“{ action-undo }”再试一次。
whose-move =
    { $who ->
        [you] 你下的 { $move }
        [computer] 电脑下的 { $move }
        [friend] 朋友下的 { $move }
       *[name] { $name } 下的 { $move }
    }

## Warnings

link-too-long = 链接太长了：最多 4096 个字符。
link-unknown-game = 认不出链接里的玩法。
link-unknown-first = 认不出链接里是谁先下：只能是 x 或 o。
link-unknown-level = 认不出链接里的难度：只能是 easy、medium、hard 或 expert。
link-bad-move = 链接里的第 { $number } 步有问题。
link-unknown-ending = 认不出链接里的结局。
link-impossible-ending = 链接里的结局和下的棋对不上。
link-bad-date = 链接里的谜题需要一个真实的日期，写法像 { $date } 这样。
link-unknown-puzzle = 这个链接里的谜题不存在。
link-unknown-past = 这个浏览器的对局记录里没有这一局。
link-conflict = 这个链接同时要打开两样不同的东西。请对方重新发一次。
link-no-relays = 这是联机对战的链接，但这里的游戏没有开通联机功能。
cannot-save = 存储空间被禁用或已满。你可以接着玩，但棋局不会保存。
newer-save = 你的存档来自更新的版本，所以不会改动它，现在的棋局也不会保存。
damaged-save = 你的存档损坏了。丢失的内容：{ $parts }。
lost-round = 这一局
lost-scores = 比分
lost-settings = 设置
lost-nothing = 无
cannot-keep = 存储空间被禁用或已满，比分和成绩可能会丢失。
damaged-records = 有些保存的棋局或成绩损坏了，读不出来。
damaged-puzzles = 你的谜题成绩损坏了。能读出来的都保留了。
hint-failed = 找提示时出了问题，标出的格子只是粗略猜的。
rating-failed = 电脑计算时出了问题，没法点评这一局的每一步。
search-failed = 电脑计算时出了问题，只好匆匆下了一步。
puzzle-failed = 谜题没加载好，所以回到了你自己的棋局。请再试一次。
language-failed = 这种语言没加载成功。第一次用需要联网。
unread-ledger = 从备份恢复的比分读不出来。请更新游戏，或重新恢复那个文件。
backup-too-large = 这个文件超过 100 MB，不像是备份。什么都没有改动。
backup-foreign = 这个文件不是本游戏的备份。什么都没有改动。
backup-damaged = 这个备份不完整或已损坏。什么都没有改动。
backup-newer = 这个备份来自更新的版本，请先更新游戏。什么都没有改动。
backup-no-room = 存储被禁用或已满，备份没能完整恢复。请腾出空间再试。
backup-unread = 现在读不出你的比分，所以没有生成备份。请刷新页面再试。

## Live games

live-connecting = 正在打开联机对战…
live-your-friend = 朋友
live-unreachable = 现在没有连接，游戏会继续尝试。
live-open = 有人邀请你执 O。
live-open-named = { $name } 邀请你执 O。
live-open-move = 点加入，或直接下棋。
live-seated = 你已加入，执 O。
live-alone = 你已加入，但还没收到朋友的消息。请朋友打开棋局。
live-migrating = 这盘棋是在旧版本里开始的。朋友也更新后就能继续。
live-watching = 你在看 { $name } 和 { $other } 下棋。
live-beaten = 别人先加入了。
live-displaced = 你的位子转到了另一个浏览器。
live-claim-declined = 对方不同意把位子给你。
live-claim-lapsed = 位子给了别人。
live-watching-claim = 其中一位是换了浏览器的你吗？
live-claiming = 你已申请拿回位子。要等 { $name } 同意，对方还没回答。
live-claiming-early = 你请求在这里当 X。朋友加入后就可以同意。
live-seat-regained = 位子又是你的了。
live-claim = 有人在新的浏览器上要朋友的位子。
live-claim-named = “{ $name }”在新的浏览器上要朋友的位子。
live-claim-check = 确定是朋友本人再同意。
live-claim-accepted = 你同意了新浏览器的请求。
live-claim-refused = 你没有同意，位子不变。
live-awaiting = 把链接发给朋友，或让朋友扫码。不用等朋友加入，你可以先下。
live-joined = { $name }加入了。
live-offline = 和朋友连不上。你下的棋会等连上后再发出，你也可以改成发消息下。
live-refused = 没有服务器收下你的棋，有一个报了错。游戏会继续尝试。
live-blocked = 有服务器屏蔽了这盘棋，其他服务器也没有收下你的棋。
live-wants-work = 有服务器要求工作量证明，游戏无法提供；其他服务器也没有收下你的棋。
live-wants-sign-in = 有服务器要求登录，但游戏没有登录功能；其他服务器也没有收下你的棋。
live-invalid = 有服务器认为你的棋无效。请检查这台设备的日期和时间。
live-rate-limited = 服务器要求慢一点。它一允许，你下的棋就会发出。
live-asked-undo = { $name }想悔一步棋。
live-reply-would-go = 你随后的那一步也会撤回。
live-asked-draw = { $name }提议平局。
live-asked-rematch = { $name }想再来一局。
live-asked-game = { $name }提议下一局玩{ $game }。
live-asked-switch = { $name }想改下{ $game }。
live-asking-undo = 你请求悔一步棋。朋友还没回答。
live-asking-draw = 你提议了平局。朋友还没回答。
live-asking-rematch = 你请求再来一局。朋友还没回答。
live-asking-game = 你提议下一局玩{ $game }。朋友还没回答。
live-asking-switch = 你提议改下{ $game }，朋友还没有回答。
live-declined-undo = { $name }不同意，所以你这一步不变。
live-declined-draw = { $name }不同意平局。
live-declined-rematch = { $name }不同意再来一局。
live-declined-game = { $name }不想玩{ $game }。
live-you-declined = 你没有同意。
live-accepted-undo = { $name }同意了，你的那步棋已收回。
live-you-accepted-undo = 你同意了，朋友的那步棋已收回。
live-accepted-first = { $name }已经同意了平局，所以你最后那步不算。
live-accepted-game = 说好了：下一局玩{ $game }。
live-switched = 现在改下{ $game }。
live-rematch-begun = 你们都同意再来一局。
live-lapsed-undo = 悔棋的请求已失效。
live-lapsed-draw = 平局的提议已失效。
live-lapsed-rematch = 再来一局的请求已失效。
live-next-game = 再来一局的话玩{ $game }。
live-friend-left = 朋友断线后改成了发消息下。向朋友要那个链接，或者在这里接着下。
live-abandoned = 你的朋友删掉了这盘棋。
live-own-setting = 这个设置只用于你自己的棋局。联机对战照常进行。
live-kept = 联机棋局还在，就在玩法列表里。
live-waiting = 有朋友在等你。点顶部的对话气泡。
live-ended = 和朋友的一局棋结束了。点顶部的对话气泡。
live-no-module = 联机功能没加载成功。请检查网络，再刷新页面。
live-bad-invitation = 这个邀请损坏了或不完整。请朋友重新发一次。
live-expired = 这个邀请过期了。请朋友发个新的。
live-own-expired = 30 天内没人接受这个邀请，它已经过期了。
live-too-many-games = 你已有 50 盘联机棋局。请先从玩法列表里删掉一盘。
live-too-many-questions = 这一局的请求太多了。你仍然可以下完，或者认输。
live-too-many-claims = 这盘棋的位子换得太多次了。请邀请朋友另开一盘。
live-lost-key = 这个浏览器里的棋局损坏了，你需要重新申请自己的位子。
live-unreadable = 朋友发来的一条消息无法读取，已忽略。
live-illegal = 朋友的游戏发来一步不合规则的棋，已忽略。
live-rewritten = 朋友的棋局改动了之前的棋步，或者你在别的设备上下过。这里保持不变。
live-newer = 朋友的游戏版本比你的新。更新后才能继续。
live-overruled = 你在另一台设备上也下了这一局，以那边下的那一步为准。
live-cannot-save = 存储空间被禁用或已满。请别关掉这个页面，不然联机棋局可能会丢失。

## Puzzles

puzzle-fetching = 正在加载谜题…
puzzle-again = 这道题你已经解开了，可以再玩一次。
puzzle-set = 用 { $count } 步获胜。
puzzle-on-track = 对了！再用 { $count } 步获胜。
puzzle-refuted = 这样下，{ $count } 步赢不了。再试试。
puzzle-too-slow = 你赢了，不过只用 { $count } 步就能赢。再试试。
puzzle-first-try = 一次就解开了！
puzzle-solved = 解开了！
puzzle-tomorrow = 明天会有新的一题。
puzzle-another = 再来一题？
puzzle-copied = 就是这样。不过你先看了答案，所以不计入成绩。
puzzle-showing = 看好了：这就是答案。
puzzle-shown = 这就是答案。你可以自己试试，不过不再计入成绩。
idea-win-now = 找一步马上就能赢的棋。
idea-block = O 就要连成一线了，先挡住它。
idea-fork = 找一步同时威胁两条线的棋。
idea-threat = 先做出一个威胁，再想想 O 能怎么应。
idea-force = 先下一步 O 必须马上来挡的棋。
idea-quiet = 这步棋很安静：暂时没有威胁，只是做准备。
idea-squeeze = 数数 O 还有几个安全的格子，让它先用完。
idea-take-board = 先赢下一个小棋盘，并留意这会把 O 送到哪里。
idea-hold = 先别急着赢小棋盘。
idea-send = 想想你把 O 送到哪里，O 又只能把你送到哪里。
idea-row = 这一步在标出的第 { $number } 行。

## Lessons

lesson-classic-1 = 三颗连成一线就赢。先下正中央的格子，经过它的线最多。
lesson-classic-2 = 下左下角的格子，两颗连在一起，O 就只能来挡你。
lesson-classic-3 = 下左上角的格子，既挡住 O 的线，又让你有两条路能赢。
lesson-classic-4 = O 只能挡住一条路。下左边中间的格子，三颗就连成一线了。
lesson-classic-done = 同时有两条路能赢，就叫“双杀”。多找找这样的机会吧。
lesson-misere-1 = 在这种玩法里，三颗连成一线就输。第一步只有下正中央才安全。
lesson-misere-2 = 下在 O 的对面就安全：下右下角的格子。
lesson-misere-3 = 再下在 O 的对面，这样不会连成线：下底部中间的格子。
lesson-misere-4 = 下左下角会三颗连成一线，那就输了，所以要下右边中间的格子。
lesson-misere-done = 没有安全的格子了，O 只好把三颗连成一线。
lesson-vanishing-1 = 三颗连成一线就赢。先从顶部中间的格子开始连吧。
lesson-vanishing-2 = 下正中央的格子，两颗连在一起，O 就只能来挡你。
lesson-vanishing-3 = 把第三颗下在左边中间的格子。你最多只能留三颗棋子。
lesson-vanishing-4 = 下左下角的格子，你最早的棋子，也就是顶部中间那颗，就会消失。
lesson-vanishing-5 = O 最早的棋子也消失了。下左上角的格子，三颗就连成一线了。
lesson-vanishing-done = 每次都要看看哪颗棋子快消失了，因为它不能用来连线。
lesson-morris-1 = 第一颗棋子不能放在正中央，就把它放在左上角的点吧。
lesson-morris-2 = 把第二颗棋子放在正中央，因为这里和其他点都相连。
lesson-morris-3 = 你只有三颗棋子，把最后一颗放在左下角的点。
lesson-morris-4 = 现在棋子每次移动一步：先选你左上角的棋子，再选顶部中间的点。
lesson-morris-5 = 把你顶部中间的棋子移到右上角，三颗就连成一线了。
lesson-morris-done = 先放三颗棋子，再移动它们，直到连成一线。
lesson-ultimate-1 = 在正中央的棋盘里，下右上角的格子，这会把 O 送到右上角的棋盘。
lesson-ultimate-2 = O 下了正中央的格子，把你送到了正中央的棋盘：下它左上角的格子。
lesson-ultimate-3 = 三颗连成一线就能拿下小棋盘。在正中央的棋盘里，下顶部中间的格子。
lesson-ultimate-4 = O 把你送到了已被拿下的棋盘，所以你可以任选：在左下角的棋盘里，下右边中间的格子。
lesson-ultimate-5 = 又下了一阵后：在右上角的棋盘里，下左下角的格子，把三个棋盘连成一线。
lesson-ultimate-done = 每下一步之前，先想想它会把 O 送到哪个棋盘。
lesson-rows-start = { $number } 颗连成一线就赢，先下在最宽敞的正中间：{ $square }。
lesson-rows-two = 下在 { $square }，两颗连在一起，两头都空着。
lesson-rows-block = 过了几步，O 有了三颗，两头都空着，赶快在 { $square } 挡住。
lesson-rows-double = 下在 { $square } 同时造出两个威胁：横着四颗，O 只能来挡；竖着还有三颗。
lesson-rows-open = 下在 { $square }，连成 { $number } 颗，两头都空着，O 只能挡住一头。
lesson-rows-finish = O 挡住了一头，就在另一头的 { $square } 连成一线吧。
lesson-rows-done = 一个威胁挡得住，所以要找能同时造出两个威胁的棋。

## Lesson and puzzle headings

lesson-title = { $game }怎么玩
lesson-step = 第 { $step } 步，共 { $steps } 步
lesson-place = 下在标出的格子里
lesson-slide = 移动标出的棋子
live-question-undo = 同意悔棋吗？
live-question-rematch = 再来一局吗？
live-question-game = 换个玩法吗？
live-question-fair = 公平开局吗？
live-question-claim = 这是你的朋友吗？
live-gone = 朋友离开了
review-by = { $mark } 下在 { $move }
review-allows = { $move } 让 { $mark } { $count } 步获胜
review-allows-now = { $move } 让 { $mark } 立刻获胜
review-misses = { $move } 错过 { $count } 步获胜
analysis-thinking = 思考中…
analysis-wins-in = { $mark } { $count } 步获胜
analysis-draw = 都不出错就是平局
analysis-even = 看起来势均力敌
analysis-ahead = { $mark } 看起来占上风
puzzle-daily = 每日谜题
puzzle-challenge = 每日挑战
puzzle-practice = 练习题
puzzle-grade = 第 { $number } 级（共 7 级）
past-title = 以前的一局
puzzle-streak = 连续 { $count } 天
review-key = 关键的一步
review-mistake = 失误 { $number } / { $count }
review-move = 第 { $number } 步
review-lost = 一开局就输了
review-given = 公平开局
review-clean = 没有失误
review-place = 第 { $number } 步，共 { $whole } 步
review-working = 正在查看每一步…
review-unrated = 没能点评这些棋步。任选一步可以再试一次。
review-lost-text = { $move } 之后只要不出错，对方怎么防都会输。
review-given-text = { $move } 是预先摆好的，不是谁选的。
review-clean-proved = 双方都没有哪一步让结果变差。
review-clean-guess = 电脑没有发现明显的失误。
review-start = 下第一步之前的棋盘。
review-played =
    { $who ->
        [you] 你下了 { $move }。
        [computer] 电脑下了 { $move }。
        [friend] 朋友下了 { $move }。
       *[name] { $name } 下了 { $move }。
    }

analysis-title = 分析
analysis-both-sides = 双方都由你来下。
analysis-drawn = 双方都由你来下。数字标出从 { $move } 开始的一种变化。
analysis-spoken = { $verdict }。首选：{ $move }。
tools-lines = 电脑找到的最佳变化
tools-legend = 对轮到的一方来说：▲ 几步之内能赢，▼ 几步之内会输，= 平局。
tools-legend-guess = 单独的数字是估计的胜算，满分 100。
tools-branches = 分支
tools-drop = 删除分支 { $moves }
tools-paste = 粘贴棋谱或链接
tools-rows-note = 只用于粘贴和复制的走法。棋盘总是从上往下数。
analysis-failed = 电脑计算时出了问题，下一步会再试。
moves-copied = 棋谱已复制。
moves-not-copied = 剪贴板用不了。请自己复制框里的棋谱。
tools-bad-move = 第 { $number } 步“{ $move }”不能下。
tools-no-squares = 这段文字里没有格子。请这样写：b2 a1 c3。
tools-not-a-round = 这个链接里没有棋谱，请直接打开它。
tools-too-long = 文字太长了：最多 20000 个字符。

## Lists of games

puzzle-waiting = 你能找到赢的办法吗？
challenge-waiting = 更难，在大棋盘上
puzzle-done = 解开了。明天还有新题
puzzle-count = 已解出：{ $number }
calendar-best = 最长连续：{ $number }
calendar-no-streak = 解开今日谜题，就开始累计连续天数。
calendar-in-a-row = 连续天数
calendar-by-game = 或者专练一种玩法
calendar-which-grade = 级别
calendar-shelf = { $number } / { $whole }
month-before = 上个月
month-after = 下个月
calendar-results = 谜题：{ $puzzle }。挑战：{ $challenge }。
calendar-opens = 点日期打开什么
calendar-opens-puzzle = 点日期打开谜题
calendar-opens-challenge = 点日期打开挑战
result-perfect = 完美
result-tries = 第 { $number } 次解出
result-hinted = 第 { $number } 次解出，用了提示
result-copied = 看过答案
result-unsolved = 未解出
result-on-time = 当天解出
result-off-day = 非当天解出
progress-stars = 已得 { $number } 颗星，共 { $count } 颗
progress-none = 战胜这四位中的一位，就能得到第一颗星星。每种玩法里，每位对手都有一颗。
progress-legend = 每颗星下面是你的胜、平、负。
progress-pairs = 双人对局：{ $number }
inbox = 和朋友的棋局
inbox-with-name = 和 { $name } 下{ $game }
inbox-with-friend = 和朋友下{ $game }
inbox-invitation = { $game }的邀请
inbox-your-turn = 轮到你了
inbox-asked = 等你回答
inbox-their-turn = 等朋友
inbox-over = 下完了，可以再来一局
inbox-invited = 还没有人加入
inbox-expired = 已过期
inbox-abandoned = 朋友已删除
inbox-claiming = 你申请了拿回位子
inbox-no-seat = 你在这盘棋里没有位子
inbox-forget = 删除：{ $game }
inbox-forgotten = 已删除
inbox-restore = 点一下可恢复
ago-now = 刚刚
ago-minutes = { $count } 分钟前
ago-hours = { $count } 小时前
ago-days = { $count } 天前
live-unsent = 还没发出
rounds-none = 和电脑或身边的朋友下完一局，就能在这里回看。
rounds-unfinished = 还没下完
rounds-finished = 已经下完
rounds-more = 显示更多
rounds-damaged = 有 { $count } 局记录损坏了，无法显示。
rounds-left-at = 下到第 { $number } 步
rounds-draw = 平局
rounds-won = 你赢了
rounds-lost = 你输了
past-pair = { $name } 和 { $other }

## With a puzzle's link

boast = 一道{ title }谜题：用 { $count } 步获胜。
boast-game = 玩法是{ $game }。
boast-first-try = 我一次就解开了。
boast-tries = 我试了 { $count } 次，解开了。
boast-hinted = 我用了提示。
boast-unsolved = 我还没解开。
boast-copied = 我看了答案。

## Screen reader: the graph

graph = 每一步谁占上风
graph-point = 第 { $number } 步：X 大约 { $x }，O 大约 { $o }，满分 100
graph-unrated = 第 { $number } 步：还没评分
graph-start = 开局时双方差不多。
graph-start-ahead = 开局时，{ $mark } 看起来占上风。
graph-even = 从第 { $number } 步起，双方看起来差不多。
graph-ahead = 从第 { $number } 步起，{ $mark } 看起来占上风。
graph-won = 从第 { $number } 步起，{ $mark } 有必胜的下法。

## Console

log-round = 新的一局{ $game }：{ $mark } 先下
log-move = 下棋：{ $entry }
log-result = 结果：{ $result }

## Help

title-help = 怎么玩
title-keys = 按键
title-code = 扫码打开
title-lab = 电脑怎样思考
help-classic = 两人轮流在格子里下棋。三颗连成一线就赢，横着、竖着、斜着都行。
help-misere = 两人轮流在格子里下棋，但自己的三颗连成一线就输。
help-vanishing = 你只能留三颗棋子。下第四颗时，最早的那颗（虚线画的）会先消失，然后才看有没有连成线。同样的局面第三次出现，或下满 100 步，就算平局。
help-morris = 每人先放三颗棋子，全局的第一颗不能放在正中央。然后点击或拖动棋子，沿着线移动一格。三颗连成一线就赢。同样的局面第三次出现，或下满 100 步，就算平局。
help-ultimate = 一共有九个小棋盘。你下在哪个位置的格子，对手就要去同样位置的棋盘下；如果那个棋盘已经被拿下或下满，对手就可以自己选。按住一个格子，能看到它会把对手送到哪里。拿下连成一线的三个棋盘就赢。打平的棋盘不算任何一方的。
help-four = 轮流在格子里下一颗。横、竖或斜着连成四颗或更多就赢。棋盘下满就是平局。
help-five = 轮流在格子里下一颗。横、竖或斜着连成五颗或更多就赢。棋盘下满就是平局。格子很小的时候，点第一下是瞄准，再点一下才落子。
help-win = 怎样获胜
help-controls = 怎么操作
help-new-game = { $term }会清空棋盘。如果清掉了没下完的一局或比赛，点“{ action-undo }”就能找回来，但要赶在你下新的一步或另一局计分之前。之后可以在“{ action-past }”里找到。
help-scores = { $term }按每种玩法、每个对手分开记，所以切换后会看到不同的数字。换回来，原来的比分还在。
help-stars-term = 星星
help-stars = { $term }是奖励：在一种玩法里，每战胜一个难度就得一颗。如果“{ level-expert }”不可能被打败，打平就能得到它那颗星。
help-moves = { $term }列出这一局的每一步。选任何一步都能回看，还能从那里接着下。每一局只在第一次结束时计分。
help-hint = { $term }会指出一步好棋，并告诉你为什么。一局结束后，“{ action-review }”带你看关键的一步和每个失误，“{ action-retry }”让你再试一次。
help-analyse = { $term }会打开一个棋盘：双方都由你来下，每个分支都保留，还能看到电脑的最佳变化。也可以在那里粘贴棋谱。
help-opening = 在五子连线的玩法里，可以在“{ action-settings }”中把{ $term }设为“{ opening-fair }”。每局会先摆好四步，让双方势均力敌。
help-share = { $term }会生成当前局面的链接。和朋友来回发链接，就能靠发消息下棋。
help-invite = { $term }会生成联机对战的链接。你们谁都可以关掉页面，以后再回来。如果没有开通联机功能，就靠发消息下棋。
help-pick = 点顶部的玩法名称，或在宽屏上点“{ action-more }”，就能打开{ $term }。里面还有每种玩法的教程、联机棋局和对局记录。
help-settings = { $term }里有语言、比赛、每步限时、名字、主题、声音、播报每一步，还能显示每步好坏：▲ 表示你再下几步能赢，▼ 表示你再下几步会输，= 表示平局。在较大的棋盘上，数字是电脑对你胜算的估计，满分 100。
help-levels = 各种难度
help-easy = { $term }难度会随便下，但能马上赢时不会放过。
help-medium = { $term }难度还会尽量挡住你马上要赢的那一步。在{ game-classic }里，用双杀就能赢它。
help-hard = { $term }难度的大多数棋都下得完全正确。
help-expert = { $term }难度从不出错，还会设陷阱。
help-levels-ultimate = 在{ game-ultimate }里，各个难度的区别是算得有多远，哪个都可能出错。
help-levels-rows = 在连四颗或五颗的玩法里，第一个难度看不见大多数威胁，第二个能挡住大多数，另外两个会提前计算。
help-stored = 会保存什么
help-storage = 你的设置、名字、比分、棋局和谜题成绩都保存在这个浏览器的存储空间里，游戏本身的文件保存在缓存里，所以离线也能玩。“{ action-settings }”里的“{ action-reset-everything }”会清掉除设置、名字和联机棋局以外的个人数据。
help-sent = 只有联机对战才会发送内容：你下的棋、你的名字和头像。它们会加密后通过别人的服务器传送。这些服务器能看到你的网络地址，但看不到棋局内容。
help-link = 拿到联机棋局链接的人都能观战。只要你有联机棋局，网站打开时就会查看它们的新消息。
help-safari = 如果你用了一周 Safari 都没访问某个网站，它保存的数据就会被删掉。在 iPhone 或 iPad 上，主屏幕上的游戏不受影响，但一开始是空的。所以先在“{ action-settings }”里点“{ action-export }”，再到主屏幕的应用里选“{ field-restore }”。
help-limits = 目前的不足和以后的可能
help-limits-text = 比分只能通过备份转到别的浏览器。在较大的棋盘上，教练在能证明结果之前只是估计。各种译文由 AI 语言模型写成，还没有请母语者检查过。以后可能会修正，也可能加入更多语言。
help-history = 一点小历史
help-history-text = 三颗连一线的游戏，人们已经玩了几千年；古罗马人就有一种每人三颗棋子的玩法。1952 年，它在剑桥成了最早的电脑游戏之一，名叫 OXO。
help-wikipedia = 维基百科上的井字棋
help-wikipedia-address = https://zh.wikipedia.org/wiki/%E4%BA%95%E5%AD%97%E6%A3%8B
help-key-arrows = 方向键
help-key-arrows-does = 在棋盘上移动
help-key-ends = Home、End
help-key-ends-does = 跳到第一格或最后一格
help-key-latest-does = 在棋盘上时，跳到最近的一步
help-key-enter = 回车、空格
help-key-enter-does = 下在这一格
help-key-digits-does = 在 3×3 棋盘上时，下在对应的格子
help-key-escape = Esc
help-key-escape-does = 放回棋子，或关闭对话框
help-key-question-does = 显示或隐藏按键说明

## The games' pages

name-classic = 井字棋（圈圈叉叉）
name-misere = 反向井字棋
name-vanishing = 无限井字棋（消失棋）
name-morris = 三子移动棋
name-ultimate = 终极井字棋
name-four = 四子连珠井字棋
name-five = 小棋盘五子棋
name-gomoku = 五子棋
tab-title-page = { $game }：免费在线玩
page-guide = { $game }怎么玩
page-about-classic = 和朋友或电脑下井字棋，也叫圈圈叉叉、三连棋。免费，离线也能玩，有教练指点，还有终极井字棋、五子棋等七种玩法。
page-about-misere = 反向井字棋：连成三颗反而输。可以和朋友或电脑对战，免费，离线也能玩。
page-about-vanishing = 无限井字棋，也叫消失棋：你只能留下最近的三颗棋子。可以和朋友或电脑对战，免费，离线也能玩。
page-about-morris = 三子移动棋是古老的井字棋，棋子可以沿线移动。可以和朋友或电脑对战，免费，离线也能玩。
page-about-ultimate = 终极井字棋，也叫超级井字棋：一个大棋盘里有九个小棋盘。可以和朋友或电脑对战，免费，离线也能玩。
page-about-four = 5×5 的井字棋，连成四颗就赢。可以和朋友或电脑对战，免费，离线也能玩。
page-about-five = 9×9 小棋盘上的五子棋，一局很快。可以和朋友或电脑对战，免费，离线也能玩。
page-about-gomoku = 15×15 棋盘上的五子棋，无禁手。可以和朋友或电脑对战，免费，离线也能玩。
page-rules = 规则
page-ideas = 每幅图都轮到 X 下。选一幅，就能和电脑试一试。
page-diagram = 试试这个局面。{ $marks }涂色的是：{ $squares }。
page-more = 更多玩法
page-fork = 做出双杀
page-fork-text = 下在任何一个涂色格，X 就同时有两条线各有两颗。O 只能挡住一条。
page-corner = 对方占角，你占中央
page-corner-text = 如果 O 从角上开始，只有中央是安全的，别的格子都会输。
page-centre = 对方占中央，你占角
page-centre-text = 如果 O 从中央开始，任何一个角都能保住平局，下在边上就会输。
page-attack = 用进攻化解两个双杀
page-attack-text = O 下在任何一个空角都能双杀。你改下边上，连成两颗，O 就不得不挡。
page-middle = 从中央开始
page-middle-text = 经过中央的线最多，看起来最危险，但只有从这里开始才不会输。
page-mirror = 然后下在对面
page-mirror-text = 对方每下一步，你就下在隔着中央正对的格子。这样你永远不会先连成线。
page-last-safe = 抢走对方最后的安全格
page-last-safe-text = 对 O 来说，只剩涂色格是安全的。你占了它，O 就只能连成三颗。
page-side = 从边上开始
page-side-text = 别管中央。只有从某条边的中间开始，才能赢过任何防守。
page-oldest = 别指望你最早的棋子
page-oldest-text = 左边一列看着能赢，但虚线的 X 会先消失。X 必须去挡 O。
page-through = 瞄准对方最早的棋子
page-through-text = 下在涂色格，这条线就只差虚线 O 所在的格子。那颗棋子马上消失，而 O 不能下在那里来挡。
page-first-piece = 从角上开始
page-first-piece-text = 第一颗棋子不能放在中央。放在角上能保住平局，放在边上就会输。
page-hub = 占住中央
page-hub-text = 中央和其他点都相连。如果 O 从边上开始，只有这一步能赢。
page-squeeze = 只给对方留坏棋
page-squeeze-text = 这样移动之后，O 只有中央的棋子能动。它必须让开，X 移进去就赢了。
page-greed = 看清把对方送到哪里
page-greed-text = 涂色格能拿下一个小棋盘，但会把 O 送到右下角的棋盘，O 在那里就能赢下整局。
page-free = 别让对方任选棋盘
page-free-text = 涂色格指向已经被拿下的棋盘。那样 O 就可以随便下，马上获胜。
page-send = 把对方送到步步都坏的地方
page-send-text = 涂色格把 O 留在同一个棋盘。O 在那里无论怎么下，X 下一步都能赢。
page-both-ends = 做出两头都空的三颗
page-both-ends-text = 涂色格连成三颗，两头都有空位。O 只能挡住一头。
page-early = 两颗相连就要早挡
page-early-text = O 再下一步，就有两头都空的三颗。现在就挡在涂色格，别的下法都会输。
page-diagonal = 对方占中央，你占斜对角
page-diagonal-text = 如果 O 从中央开始，就下在和它角对角相邻的格子。别的应法都会输。
page-open-four = 做出活四
page-open-four-text = 任何一个涂色格都能连成四颗，两头都有空位。O 只能挡住一头。
page-open-three = 见到活三马上挡
page-open-three-text = O 在一条线上有三颗，两头都空，再下一步就是活四。只有涂色格能挡住。
page-four-three = 做出四三
page-four-three-text = 涂色格同时做出横向的冲四和竖向的活三。O 必须挡四，活三就变成了活四。
page-two-threes = 做出双三
page-two-threes-text = 涂色格同时做出横向和竖向两个活三。O 只来得及挡一个。
page-fours = 连续冲四，保持先手
page-fours-text = 冲四必须马上挡，O 没有喘息的机会。先在任何一个涂色格冲四，再下另一个就是双四。
page-solution = 双方都不出错，谁会赢？
page-solution-classic = 谁也赢不了，会打平。在全部 255168 种下法里，先手赢 131184 种，但每一种都要靠对方出错。
page-solution-misere = 会打平，但第一步必须下在正中央。从别处开始都会输。
page-solution-vanishing = 先手会赢，最晚在第七颗棋子，但必须从某条边的中间开始。
page-solution-morris = 第一颗棋子放在角上，就会打平。放在某条边的中间就会输。
page-solution-unknown = 据我们所知，这套规则还没有定论。它太大了，我们的电脑算不完，所以连“{ level-expert }”也可能被打败。
page-solution-four = 会打平，Jos Uiterwijk 在 2019 年的证明确认了这一点。
page-solution-gomoku = 先手必胜，这是 Victor Allis 在 1994 年证明的。真要做到很难；想要公平的对局，可以在“{ action-settings }”里把“{ field-opening }”选为“{ opening-fair }”。

## The lab

lab-name = { title-lab }
lab-title = { title-lab }：用井字棋学极小化极大算法和机器学习
lab-description = 让机器下井字棋的三种办法：往后算、照规则下，或者从对局中学习。
lab-back = 去下棋
lab-parts = 各部分
lab-tree = 往后算
lab-rules = 写规则
lab-matchboxes = 教火柴盒
lab-board = 棋盘
lab-holds = { $mark } 在 { $squares }。
lab-holds-none = 棋盘是空的。
lab-other-game = 这个网址属于别的玩法。这棵树只能显示“{ game-classic }”和“{ game-misere }”。
lab-unknown-rule = 这个网址里有一条卡片上没有的规则：“{ $word }”。它的列表没有打开。
lab-step = 单步
lab-run = 运行
lab-pause = 暂停
lab-reset = 重来
lab-boards = 看过的棋盘：
lab-wins = { $mark } 赢
lab-draw = 平局
lab-cannot-lose = { $mark } 不会输
lab-step-first = 轮到 { $mark }，电脑会试遍每一步和每种应法。按“{ lab-step }”来看看。
lab-step-running = 正在试每一步和每种应法……
lab-step-tries = { $mark } 试下 { $square }，棋还没下完，所以接着看 { $other } 能怎么下。
lab-step-ends = { $mark } 试下 { $square }，这局就结束了：{ $result }。
lab-step-mirror = { $mark } 试下 { $square }，但这个棋盘或它的镜像我们见过，已经知道答案：{ $result }。
lab-step-skips-win = { $mark } 在这里找到了赢法，所以其他下法都不重要了。
lab-step-skips-draw = { $mark } 在这里至少能打平，而 { $other } 走别的路已经能打平，所以其他下法都不重要了。
lab-step-picks = { $mark } 在这里会选最好的一步，所以这个棋盘就得到那一步的结果：{ $result }。
lab-step-done = 答案传到了最上面：{ $mark } 下 { $square }，双方都不出错的话，结果是{ $result }。
lab-step-over = 这局已经结束了：{ $result }。
lab-tree-name = 棋盘树
lab-branch-top = 起始棋盘：{ $finding }
lab-branch = { $mark } 下 { $square }：{ $finding }
lab-unseen = 还没看
lab-open = 正在看
lab-mirrored = 以前见过，{ $result }
lab-skipped = 已跳过
lab-tree-key = 这种思考方法叫极小化极大算法。点一个棋盘，就能展开或收起。下面的符号表示都不出错时谁赢：X、O，= 是平局。
lab-skip = 跳过不重要的
lab-skip-about = 也就是 α-β 剪枝。跳过的棋盘会被划掉。这时 X= 表示 X 不会输，O= 表示 O 不会输。
lab-mirrors = 镜像只算一次
lab-mirrors-about = 以前见过的棋盘，哪怕转过或翻过，会加上虚线框，直接用同样的答案。
lab-start = 换个地方开始
lab-start-about = 在这里下棋，摆出树最上面的棋盘。
lab-empty-board = 空棋盘
lab-late-board = 快下完时
lab-rules-about = 你能做出一个永远不输的棋手吗？它会照列表里第一条用得上的规则下；如果有几个格子都行，就随机选一个。打开卡片，排好顺序吧。
lab-cards = 按顺序排列的规则
lab-move-up = 上移：{ $rule }
lab-move-down = 下移：{ $rule }
lab-rule-win = 获胜
lab-rule-win-does = 如果我能连成三颗，就连。
lab-rule-block = 阻挡
lab-rule-block-does = 如果对方能连成三颗，我就占那一格。
lab-rule-side = 占边
lab-rule-side-does = 我占某条边的中间。
lab-rule-corner = 占角
lab-rule-corner-does = 我占一个角。
lab-rule-threat = 连两颗
lab-rule-threat-does = 我在一条线上连两颗，而第三格还空着。
lab-rule-centre = 占中央
lab-rule-centre-does = 我占中央。
lab-rule-take-fork = 抢对方的双杀点
lab-rule-take-fork-does = 如果对方在某一格能双杀，我就占那一格。
lab-rule-fork = 双杀
lab-rule-fork-does = 我同时做出两条能赢的路。
lab-rule-opposite = 占对角
lab-rule-opposite-does = 如果对方占了一个角，我就占它的对角。
lab-rule-stop-forks = 化解所有双杀
lab-rule-stop-forks-does = 如果对方能双杀，我就让他做不成：要么占那一格，要么逼他去别处挡。
lab-rule-anywhere = 随便下
lab-rule-anywhere-does = 如果上面的规则都用不上，我就随便占一格。
lab-losses = 会输的下法：先手 { $first } 种，后手 { $second } 种。把它们都变成 0 吧！
lab-unbeatable = 无敌了！谁也赢不了你的规则。你能用更少的卡片做到吗？
lab-seat-first = 先手，执 X
lab-seat-second = 后手，执 O
lab-proved = 已证明无敌。所有可能的对局都试过了，共 { $games } 局，一局也没输。
lab-beaten = 被打败了。所有可能的对局都试过了，共 { $games } 局，输了 { $lost } 局。比如这一局：
lab-defeat = 它输掉的一局
lab-turn = { $mark } 下 { $square }。
lab-turn-by-rule = { $mark } 按“{ $rule }”下 { $square }。
lab-slip = 就是这一步导致输棋。
lab-spar = 和你的规则下一局
lab-you-start = 新一局：我先下
lab-it-starts = 新一局：它先下
lab-hand-in = 你的列表就在这个页面的网址里。复制网址，就能保存列表，或者交给老师。
lab-matchboxes-about = 这位棋手一开始什么也不懂。每种棋盘对应一个装着珠子的火柴盒，它摸出一颗珠子来决定怎么下。赢了，下过的棋就加珠子；输了，就减珠子。它是 Donald Michie 在 1961 年做的，名叫 MENACE。
lab-play-it = 和它下一局
lab-drew = 它摸到了 { $square } 的珠子。那个盒子里共有 { $total } 颗，其中 { $own } 颗是这一格的。
lab-beads-gained = 它摸到的每一步各加 { $count } 颗珠子。
lab-beads-lost = 它摸到的每一步最多各减 { $count } 颗珠子。
lab-beads-kept = 它的珠子没有变化。
lab-opened-boxes = 它在这一局打开过的盒子
lab-box-beads = 珠子共 { $total } 颗；{ $list }。
lab-train = 训练它
lab-trainer = 它的对手
lab-random = 随机棋手
lab-perfect = 完美棋手
lab-games = { $count } 局
lab-training = 正在训练……
lab-results = 已下 { $games } 局：赢 { $wins }，平 { $draws }，输 { $losses }。
lab-forget = 全部忘掉
lab-chart = 它输棋的概率
lab-chance = { $trainer }：现在 { $now }，最初 { $then }
lab-chart-about = 这是它下一局输给每位棋手的概率。数字是精确的：根据每一颗珠子算出来，而不是从过去的对局估计的。
lab-percent = { $number }%
lab-point = { "." }
lab-under = 不到 { $percent }
lab-rewards = 改变奖励
lab-rewards-about = 一局结束后，它的每一步能得到几颗珠子。如果平局没有奖励，会怎么样？
lab-after-win = 赢了之后
lab-after-draw = 平局之后
lab-after-loss = 输了之后
lab-all-boxes = 看看盒子里
lab-all-boxes-about = 它有 { $boxes } 个盒子。每个数字是那一格的珠子数。互为镜像的棋盘共用一个盒子，互为镜像的格子共用珠子。空了的盒子会重新装满。
lab-more-boxes = 显示更多盒子
lab-not-stored = 这个浏览器不能保存火柴盒，你离开后它们就会忘掉一切。
lab-unreadable = 保存的火柴盒读不出来，所以这些是新的。
