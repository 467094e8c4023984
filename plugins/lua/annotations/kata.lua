---@meta kata
-- What a Katabasis script can use. `katabasis schemas` writes this file, with the events of a game.
-- Times are seconds, lengths are tiles, y points up, and angles are degrees anticlockwise from east.
-- A function that "declares" is called at the top of a file, outside any handler.

---@alias kata.Entity integer  No entity is nil.
---@alias kata.Color string  "#rrggbb" or "#rrggbbaa"

---@class kata
---@field id string  This plugin's.
---@field settings table<string, any>  Those of plugin.yaml, with the game's merged over them.
---@field ticksPerSecond integer
---@field tickSeconds number
---@field canvasWidth integer
---@field canvasHeight integer
---@field notNow integer  The priority of a task that does not want to run.
---@field done string  What a task's `run` returns when it is over.
kata = {}

-- The plugin's life

---Declares a function to call once every plugin exists, to read and check content.
---@param handler fun()
function kata.onCheck(handler) end

---Declares a function to call when the plugin starts. Each game then begins with `gameStarted`.
---@param handler fun()
function kata.onStart(handler) end

---Declares a function to call in place of those of `onStart`, after a hot reload.
---@param handler fun()
function kata.onResume(handler) end

---Declares a function to call when it is over for this plugin.
---@param handler fun()
function kata.onStop(handler) end

-- Events

---A name, a type and perhaps a default, as in {"amount", "float", 1}. Only content has rules.
---@class kata.Field
---@field [1] string
---@field [2] kata.PlainType|kata.CompoundType
---@field [3]? any
---@field required? boolean
---@field positive? boolean
---@field atLeast? number
---@field atMost? number
---@field forPlayers? boolean  It is text for players, and goes into the template for translators.
---@field fits? integer  The most cells of such text that fit in its place.
---@field mentions? string  The category, such as "items", that must define this name.

---@alias kata.PlainType "bool"|"byte"|"int"|"int64"|"float"|"double"|"color"|"entity"|"name"|"text"|"data"|"vec2"

---It has one of these.
---@class kata.CompoundType
---@field list? kata.PlainType|kata.CompoundType
---@field struct? kata.Field[]
---@field enum? string[]
---@field openEnum? string  The category of its names, such as "effects".

---Declares an event of this plugin's own. Appending a field is compatible; any other change needs
---a new version.
---@param name string
---@param version integer
---@param fields kata.Field[]
---@param options? {request: boolean}  `check` warns if nobody serves a request.
function kata.event(name, version, fields, options) end

---Declares an event that is retained: one for each value of its fields `entity` and `tag`.
---@param name string
---@param version integer
---@param fields kata.Field[]
---@param options? {request: boolean}
function kata.state(name, version, fields, options) end

---Declares what this plugin publishes or retains.
---@param ... kata.Publishable
function kata.publishes(...) end

---Declares the state that this plugin reads.
---@param ... kata.State
function kata.reads(...) end

---Declares a handler for each such event, or for each change of such state.
---@param event kata.Event
---@param handler function
function kata.on(event, handler) end

---Declares a handler for state that is withdrawn, or goes with its entity or plugin.
---@param event kata.State
---@param handler function
function kata.onWithdrawn(event, handler) end

---Queues an event for the next round. A field that is left out has its default.
---@param event kata.Publishable
---@param fields? table
function kata.publish(event, fields) end

---Keeps state until it is withdrawn. It can be read from the next round on.
---@param event kata.Publishable
---@param fields? table
function kata.retain(event, fields) end

---Takes back this plugin's value. A tag may come in the entity's place.
---@param event kata.State
---@param entity? kata.Entity|string
---@param tag? string
function kata.withdraw(event, entity, tag) end

---The value that changed last, or nil. A tag may come in the entity's place.
---@param event kata.State
---@param entity? kata.Entity|string
---@param tag? string
---@return any
function kata.get(event, entity, tag) end

---Every value, or every one of an entity, in the order first retained.
---@param event kata.State
---@param entity? kata.Entity
---@return any[]
function kata.all(event, entity) end

---Whether a gameplay plugin hears this event, so that an answer can come.
---@param event kata.Publishable
---@return boolean
function kata.listens(event) end

---Where the event that is being handled came from.
---@return {publisher: string, seq: integer, cause: integer}
function kata.origin() end

-- Entities

---A new entity, which goes when this plugin or its parent does.
---@param parent? kata.Entity
---@return kata.Entity
function kata.mint(parent) end

---Makes an entity this plugin's. False if it or the parent is gone.
---@param entity kata.Entity
---@param parent? kata.Entity
---@return boolean
function kata.adopt(entity, parent) end

---Removes it after this round, with its children and all that is retained under them.
---@param entity kata.Entity
function kata.remove(entity) end

---@param entity? kata.Entity
---@return boolean
function kata.exists(entity) end

---@param entity kata.Entity
---@return kata.Entity?
function kata.parentOf(entity) end

---The plugin that minted or last adopted it.
---@param entity kata.Entity
---@return string
function kata.ownerOf(entity) end

-- Memory

---Declares the player's progress, and returns the same table. Each `gameStarted` gives it what the
---save holds, or else these defaults. Keep no entity or timer in it.
---@generic T: table
---@param defaults T
---@param version? integer  1 unless it is given.
---@param migrate? fun(oldVersion: integer, old: table): table
---@return T
function kata.saved(defaults, version, migrate) end

---Declares memory that outlasts a hot reload and is never saved, and returns the same table.
---@generic T: table
---@param name string
---@param defaults T
---@return T
function kata.transient(name, defaults) end

-- Options

---@class kata.Choice
---@field id string
---@field label string
---@field value? number

---@class kata.Option
local Option = {}

---The player's choice, or else the standard one.
---@return kata.Choice
function Option:chosen() end

---Declares a row of the settings screen. Its preference is called `<plugin>.<tag>`.
---@param tag string
---@param row kata.Place|{page: string, label: string, order?: integer, standard: string, choices: kata.Choice[]}
---@return kata.Option
function kata.option(tag, row) end

-- Content

---What stands at a place in a file. It can be given wherever a table of content can.
---@class kata.Place

---The place of a table of settings or content, or of one of its keys.
---@param written table
---@param key? string
---@return kata.Place
function kata.at(written, key) end

kata.content = {}

---A YAML or JSON file with its patches applied; nil if it is missing or has mistakes. With `fields`
---it is checked, which only `onCheck` may ask for.
---@param path string
---@param fields? kata.Field[]
---@return any
function kata.content.load(path, fields) end

---The same for a value, such as `kata.at(kata.settings)`.
---@param written kata.Place|table
---@param fields? kata.Field[]
---@return any
function kata.content.read(written, fields) end

---Every path under a folder, sorted.
---@param folder string
---@return string[]
function kata.content.list(folder) end

---The documents under a folder, sorted: "crypt" for "rooms/crypt.yaml".
---@param folder string
---@return string[]
function kata.content.ids(folder) end

---@param path string
---@return boolean
function kata.content.exists(path) end

---@class kata.Catalogue
---@field all table[]  By file name, and then as written. It is filled before `onCheck`.
local Catalogue = {}

---@param id string
---@return table?
function Catalogue:find(id) end

---The same for an id that an event asks for: it warns if there is none.
---@param id string
---@return table?
function Catalogue:asked(id) end

---Declares a content folder, each of whose files holds a list named after it. Any plugin can add
---to it, and `check`, `list` and `schemas` know it.
---@param folder string
---@param fields kata.Field[]  One is {"id", "name"}.
---@param category? {id?: string, noun?: string, field?: string, remedy?: string}
---@return kata.Catalogue
function kata.gather(folder, fields, category) end

---Says that this plugin defines a name, such as a fact that it sets. Call it before the game starts.
---@param category string
---@param name string
---@param where? table
function kata.define(category, name, where) end

---@param category string
---@param name string
---@return boolean
function kata.isDefined(category, name) end

---@param category string
---@return string[]
function kata.definedNames(category) end

---What a name from a save stands for, now that a manifest may have renamed it.
---@param category string
---@param name string
---@return string
function kata.currentName(category, name) end

---In pixels, at (0, 0). Empty if the atlas has no such animation.
---@param image string
---@param animation string
---@return kata.Rect
function kata.frameSize(image, animation) end

---Reports an image that is missing, or an atlas that lacks the animation.
---@param where? table
---@param image string
---@param animation? string
---@return boolean
function kata.checkImage(where, image, animation) end

-- Messages. `where` is a table of settings or content, a `kata.at`, or nil for the script's line.

kata.log = {}

---@param message string
function kata.log.debug(message) end

---@param message string
function kata.log.info(message) end

---@param message string
function kata.log.warning(message) end

---@param message string
function kata.log.error(message) end

kata.problems = {}

---Before the game starts, this keeps it from starting.
---@param where? table
---@param message string
---@param remedy string
function kata.problems.error(where, message, remedy) end

---An error to `katabasis check`, and otherwise a warning.
---@param where? table
---@param message string
---@param remedy string
function kata.problems.flaw(where, message, remedy) end

---@param where? table
---@param message string
---@param remedy string
function kata.problems.warning(where, message, remedy) end

---A name that is a mistake unless some plugin defines it.
---@param category string
---@param name string
---@param where? table
function kata.problems.mention(category, name, where) end

-- Vectors, time and chance

---Anything with an x and a y, such as a `position`.
---@alias kata.Point {x: number, y: number}

---@class kata.Vec2
---@field x number
---@field y number
---@operator add(kata.Point): kata.Vec2
---@operator sub(kata.Point): kata.Vec2
---@operator mul(number): kata.Vec2
---@operator div(number): kata.Vec2
---@operator unm: kata.Vec2

---@param x number
---@param y number
---@return kata.Vec2
function kata.vec2(x, y) end

---@param point kata.Point
---@return kata.Vec2
function kata.xy(point) end

---@param a kata.Point
---@param b kata.Point
---@return number
function kata.dot(a, b) end

---@param vector kata.Point
---@return number
function kata.length(vector) end

---@param a kata.Point
---@param b kata.Point
---@return number
function kata.distance(a, b) end

---@param a kata.Point
---@param b kata.Point
---@param share number
---@return kata.Vec2
function kata.lerp(a, b, share) end

---At length 1, or `otherwise` if it has no direction.
---@param vector kata.Point
---@param otherwise? kata.Point
---@return kata.Vec2
function kata.normalized(vector, otherwise) end

---@param vector kata.Point
---@return number
function kata.angleOf(vector) end

---@param degrees number
---@return kata.Vec2
function kata.fromAngle(degrees) end

---A stretch of time, which memory can hold. `now` is `kata.now()`, or a creature's `it.now`.
---@class kata.Timer
local Timer = {}

---@param now integer
---@param seconds number
function Timer:start(now, seconds) end

function Timer:cancel() end

---@param now integer
---@return boolean
function Timer:running(now) end

---@param now integer
---@return boolean
function Timer:done(now) end

---@param now integer
---@return number
function Timer:secondsLeft(now) end

---From 0 at the start to 1 when done.
---@param now integer
---@return number
function Timer:progress(now) end

---World time, in ticks. It stands still in a pause, and begins at 0 in each run of the program.
---@return integer
function kata.now() end

---One that is done.
---@return kata.Timer
function kata.timer() end

---@param seconds number
---@return integer
function kata.toTicks(seconds) end

---@param ticks integer
---@return number
function kata.toSeconds(ticks) end

---The plugin's own stream of chance, which each new game seeds afresh. `math.random` draws on it.
kata.random = {}

---From `least` up to, but not including, `most`.
---@param least number
---@param most number
---@return number
function kata.random.range(least, most) end

---From 0 to `count` - 1.
---@param count integer
---@return integer
function kata.random.below(count) end

---@param probability number
---@return boolean
function kata.random.chance(probability) end

---A further stream, which memory can hold.
---@class kata.Random
local Random = {}

---@param least number
---@param most number
---@return number
function Random:range(least, most) end

---@param count integer
---@return integer
function Random:below(count) end

---@param probability number
---@return boolean
function Random:chance(probability) end

---@param seed integer
---@return kata.Random
function kata.seeded(seed) end

-- Senses

---A living fighter, as others see it.
---@class kata.Neighbour
---@field entity kata.Entity
---@field faction string
---@field position kata.Vec2
---@field radius number

---@class kata.Fighters
local Fighters = {}

---Those whose centre is that near, the nearest first.
---@param point kata.Point
---@param radius number
---@return kata.Neighbour[]
function Fighters:within(point, radius) end

---Those whose hitbox touches the circle.
---@param point kata.Point
---@param radius number
---@return kata.Neighbour[]
function Fighters:touching(point, radius) end

---@return kata.Neighbour[]
function Fighters:all() end

---The room's walls.
---@class kata.Grid
local Grid = {}

---@return integer
function Grid:width() end

---@return integer
function Grid:height() end

---@param point kata.Point
---@return boolean
function Grid:isWall(point) end

---How far along the line, from 0 to 1, it first meets a wall.
---@param from kata.Point
---@param to kata.Point
---@return number?
function Grid:cast(from, to) end

---@param from kata.Point
---@param to kata.Point
---@return boolean
function Grid:sees(from, to) end

---Whether a circle, of radius under 0.5, can go straight there.
---@param from kata.Point
---@param to kata.Point
---@param radius number
---@return boolean
function Grid:fits(from, to, radius) end

---@alias kata.BlowSort {damageType?: string, via?: string, weapon?: string}

---@class kata.Senses
local Senses = {}

---@return kata.Entity?
function Senses:room() end

---@return kata.Entity?
function Senses:player() end

---@param entity? kata.Entity
---@return kata.Vec2?
function Senses:position(entity) end

---@param entity? kata.Entity
---@return boolean
function Senses:alive(entity) end

---@return kata.Fighters
function Senses:fighters() end

---@return kata.Grid
function Senses:grid() end

---@param from kata.Point
---@param faction string
---@return kata.Neighbour?
function Senses:nearestTarget(from, faction) end

---The direction in which a circle should walk to get there around walls; zero if it cannot.
---@param from kata.Point
---@param to kata.Point
---@param radius number
---@return kata.Vec2
function Senses:wayTo(from, to, radius) end

---Whether it is floor that the player can walk to.
---@param spot kata.Point
---@return boolean
function Senses:isReachable(spot) end

---@param spot kata.Point
---@return kata.Vec2
function Senses:nearestReachable(spot) end

---Where this plugin has summoned something in this round. Nobody can sense those yet.
---@return kata.Vec2[]
function Senses:reserved() end

---Whether it has that status, or one that is based on it.
---@param entity kata.Entity
---@param effect string
---@return boolean
function Senses:suffers(entity, effect) end

---@param entity kata.Entity
---@param stat string
---@param blow? kata.BlowSort
---@return number
function Senses:factor(entity, stat, blow) end

---(base + the adds) × the factors.
---@param entity kata.Entity
---@param stat string
---@param base number
---@param blow? kata.BlowSort
---@return number
function Senses:value(entity, stat, base, blow) end

---Declares that this plugin looks at the world.
---@return kata.Senses
function kata.senses() end

---Whether a hitbox is in the area, as `combat` judges it.
---@param area kata.given.hitArea
---@param at kata.Point
---@param radius number
---@return boolean
function kata.covers(area, at, radius) end

-- Creatures

---One creature for one tick. It stands still and looks idle unless told otherwise, each tick.
---@class kata.Turn
---@field entity kata.Entity
---@field now integer  Its own clock, in ticks: 0 at its spawn, and stopped while it is frozen.
---@field position kata.Vec2
---@field target kata.Neighbour  The nearest that it hunts. With none it is nil, and no task runs if it `needsTarget`.
---@field settings kata.CreatureSettings|table<string, any>  Its kind's or its variant's, which cannot be changed.
---@field memory table<string, any>  Its own, which outlasts a hot reload.
local Turn = {}

---@return number
function Turn:distanceToTarget() end

---@return kata.Vec2
function Turn:directionToTarget() end

---It looks again every so often.
---@return boolean
function Turn:seesTarget() end

---For the moment of an attack.
---@return boolean
function Turn:seesTargetNow() end

---Whether the task of this name is running.
---@param task string
---@return boolean
function Turn:doing(task) end

---Moves for this tick, facing that way.
---@param velocity kata.Point
function Turn:move(velocity) end

---Walks toward a point, around walls.
---@param point kata.Point
---@param speed? number
function Turn:walkTo(point, speed) end

---@param direction kata.Point
function Turn:face(direction) end

---Loops an animation for this tick.
---@param animation string
function Turn:show(animation) end

---For this tick nothing sees, touches or hurts it.
function Turn:hide() end

---Plays an animation once, whatever else is shown.
---@param animation string
---@param seconds number
function Turn:play(animation, seconds) end

---Telegraphs an attack. A heavy blow before the time is up stops the task.
---@param seconds number
---@param animation? string
function Turn:windUp(seconds, animation) end

---@return boolean
function Turn:windingUp() end

---Marks the floor until the wind-up ends. The shape's place is an offset from the creature.
---@param shape kata.given.shape
function Turn:warn(shape) end

---Damages the target.
---@param damage number
---@param knockback? number
function Turn:hit(damage, knockback) end

---Launches a shot from here, straight at the target unless it has a direction.
---@param shot kata.given.launchProjectile
---@return kata.Entity
function Turn:shoot(shot) end

---Asks for another creature, at the nearest spot that the player can get to.
---@param kind string
---@param at kata.Point
---@return kata.Entity
function Turn:summon(kind, at) end

---Each tick the task of the highest priority runs; of equals, the earlier. It has a `name` and a
---`run`, or else it is one of the game's behaviours, and has `use`.
---@class kata.Task
---@field name? string
---@field priority? integer|fun(it: kata.Turn): integer?  0 unless it is given; nil is `kata.notNow`.
---@field start? fun(it: kata.Turn)
---@field run? fun(it: kata.Turn): string?  Returns `kata.done` when it is over.
---@field stop? fun(it: kata.Turn)
---@field use? "chase"|"keepAway"|"follow"|"blink"|"strike"|"charge"|"burrow"|"explode"|"guard"|"shoot"|"lob"|"summon"|"heal"|"ward"|"split"
---@field settings? string|table|fun(settings: table<string, any>): table  The behaviour's keys, or the name of a group of the kind's settings that holds them.

---@class kata.Species
---@field tasks? kata.Task[]
---@field memory? table  What each creature remembers at first.
---@field onSpawn? fun(it: kata.Turn, spawn: kata.heard.spawnEntity)
---@field onDeath? fun(it: kata.Turn)
---@field onCheck? fun(settings: table<string, any>, where: kata.Place)  For the kind, and each variant.

---Declares a kind of creature, and serves it from its spawn to its removal. plugin.yaml lists it
---under `provides: {kinds: [...]}`, and has its settings under its name.
---@param kind string
---@param species kata.Species
function kata.species(kind, species) end

-- Rules

---@class kata.Conditions
local Conditions = {}

---@param when string|string[]  As in "has.gold >= 30 or met.hermes".
---@return boolean
function Conditions:hold(when) end

---The text with its blanks filled, as in "You have {has.gold} obols.".
---@param text string
---@return string
function Conditions:filled(text) end

---@param fact string
---@return boolean
function Conditions:isFact(fact) end

---Reports what is no condition.
---@param when kata.Place
function Conditions:check(when) end

---Declares that this plugin tests facts.
---@return kata.Conditions
function kata.conditions() end

---@class kata.ScriptedEvents
local ScriptedEvents = {}

---Reports their mistakes. Call it from `onCheck`.
---@param events kata.Place|table
function ScriptedEvents:check(events) end

---@param events kata.Place|table
function ScriptedEvents:publish(events) end

---Declares that this plugin publishes events that its content names, as a room's `onCleared` does.
---@return kata.ScriptedEvents
function kata.scriptedEvents() end

---@class kata.Traits
local Traits = {}

---Call it from `onCheck`.
---@param name string
---@param traits kata.Place|{modifiers?: table[], triggers?: table[], immune?: string[]}
function Traits:define(name, traits) end

---Puts them in force so many times over, until the bearer is removed. 0 takes them away.
---@param bearer kata.Entity
---@param name string
---@param count? integer
function Traits:grant(bearer, name, count) end

---Refills the charges of their modifiers.
---@param bearer kata.Entity
---@param name string
function Traits:renew(bearer, name) end

---@param bearer kata.Entity
---@return string[]
function Traits:borneBy(bearer) end

---Declares that this plugin has `modifiers`, `triggers` and `immune` of its own.
---@return kata.Traits
function kata.traits() end

-- Screens. Places are pixels from the top left. Rows and columns count from 1, and 0 is none.

---@alias kata.Box {x: integer, y: integer, width: integer, height: integer}
---@alias kata.TextSize "SMALL"|"NORMAL"|"LARGE"|"TITLE"

---@class kata.Rect
---@field x integer
---@field y integer
---@field width integer
---@field height integer
local Rect = {}

---@return integer
function Rect:right() end

---@return integer
function Rect:bottom() end

---@return integer
function Rect:middle() end

---@param x integer
---@param y integer
---@return boolean
function Rect:contains(x, y) end

---@param by integer
---@return kata.Rect
function Rect:inset(by) end

---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return kata.Rect
function kata.rect(x, y, width, height) end

---@param color kata.Color
---@param opacity number
---@return kata.Color
function kata.faded(color, opacity) end

---@class kata.Passage
---@field text string
---@field color? kata.Color
---@field size? kata.TextSize
---@field align? "LEFT"|"CENTRE"|"RIGHT"  CENTRE unless it is given.
---@field bullet? string
---@field bulletColor? kata.Color

---All that the plugin shows on the screen, stated afresh each tick.
---@class kata.Canvas
local Canvas = {}

---@param place kata.Box
---@param color kata.Color
---@param order integer
---@param tag? string
function Canvas:box(place, color, order, tag) end

---A box with a line round it.
---@param place kata.Box
---@param paper kata.Color
---@param edge kata.Color
---@param order integer
function Canvas:panel(place, paper, edge, order) end

---A region of the canvas's atlas, at its own size if the place has none.
---@param region string
---@param place kata.Box
---@param order integer
---@param tag? string
---@param tint? kata.Color
function Canvas:art(region, place, order, tag, tint) end

---@param region string
---@return kata.Rect
function Canvas:sizeOf(region) end

---@return boolean
function Canvas:largeText() end

---At the player's size of text.
---@param size? kata.TextSize
---@return integer
function Canvas:lineHeight(size) end

---Wraps the passages into the box, and returns their height.
---@param passages kata.Passage|kata.Passage[]
---@param box kata.Box
---@param order integer
---@return integer
function Canvas:write(passages, box, order) end

---One line, halfway down the box. Returns its width.
---@param passage kata.Passage
---@param box kata.Box
---@param order integer
---@return integer
function Canvas:writeLine(passage, box, order) end

---@param passages kata.Passage|kata.Passage[]
---@param width integer
---@param height? integer
---@return integer
function Canvas:heightOf(passages, width, height) end

---@param opacity number
function Canvas:setOpacity(opacity) end

---Takes down whatever has not been drawn again.
function Canvas:finish() end

---Declares the plugin's one canvas.
---@param atlas? string
---@param fps? number
---@return kata.Canvas
function kata.canvas(atlas, fps) end

---@class kata.Gesture
---@field action? string  Empty if the pointer has only moved, or its wheel turned.
---@field row? integer
---@field column? integer
---@field lines? integer  To scroll by; down is positive.
---@field repeated? boolean

---@class kata.Claim
local Claim = {}

---A press goes to the highest claim on its action. An exclusive one swallows all others too.
---@param actions string[]
---@param priority integer
---@param exclusive? boolean
function Claim:claim(actions, priority, exclusive) end

function Claim:release() end

---@class kata.ScreenControls: kata.Claim
local ScreenControls = {}

---Counts as a new opening, for a question that comes up unasked.
function ScreenControls:reopen() end

---A click on that place is this gesture, until the next `settle`.
---@param place kata.Box
---@param click kata.Gesture
function ScreenControls:spot(place, click) end

function ScreenControls:forgetSpots() end

---Declares the input of one screen: keys, pad and pointer.
---@param tag string
---@param onGesture fun(gesture: kata.Gesture)
---@return kata.ScreenControls
function kata.screenControls(tag, onGesture) end

---@class kata.Controls: kata.Claim
local Controls = {}

---How hard the action is held, from 0 to 1.
---@param action string
---@return number
function Controls:held(action) end

---Declares a claim on actions, for play.
---@param tag string
---@param onPress fun(action: string)
---@return kata.Controls
function kata.controls(tag, onPress) end

---@class kata.ListCursor
---@field row integer
---@field column integer
---@field top integer
local ListCursor = {}

---Obeys up, down, the pointer and the wheel. Returns whether the selection has moved.
---@param gesture kata.Gesture
---@param count integer
---@param enabled? fun(row: integer): boolean
---@return boolean
function ListCursor:follow(gesture, count, enabled) end

---One on the first row, which memory can hold.
---@return kata.ListCursor
function kata.listCursor() end

---@class kata.ScrollList
local ScrollList = {}

---@return integer
function ScrollList:height() end

---@return boolean
function ScrollList:scrolls() end

---Calls `drawRow` for each row in sight, and draws a scroll bar if need be.
---@param canvas kata.Canvas
---@param controls kata.ScreenControls
---@param place kata.Box
---@param bar {track: kata.Color, thumb: kata.Color, order: integer}
---@param drawRow fun(row: integer, place: kata.Rect)
function ScrollList:draw(canvas, controls, place, bar, drawRow) end

---Make one each time you draw. It scrolls the cursor's row into sight.
---@param rowHeights integer[]
---@param mostHeight integer
---@param cursor kata.ListCursor
---@return kata.ScrollList
function kata.scrollList(rowHeights, mostHeight, cursor) end

---@param text string
---@param size? kata.TextSize
---@return integer
function kata.textWidth(text, size) end

---@param text string
---@param width integer
---@param size? kata.TextSize
---@return string[]
function kata.wrapText(text, width, size) end

---@param text string
---@param width integer
---@param size? kata.TextSize
---@return string
function kata.cutToFit(text, width, size) end

---Translates the words, and fills their blanks: kata.fill("{count} left", {count = 3}).
---@param words string|{one: string, other: string}  The value of `count` picks the form.
---@param values table<string, any>
---@return string
function kata.fill(words, values) end

---In the player's language, or else as it is.
---@param english string
---@param context? string
---@return string
function kata.translate(english, context) end

---The code of the player's language, such as "en".
---@return string
function kata.language() end

---Puts English text into the template for translators, and returns it as it is. Call it at the top
---of a file. It takes a text, a plural's `one` and `other`, or a list or table of those, such as a
---group of settings.
---@generic T
---@param english T
---@param context? string
---@return T
function kata.forPlayers(english, context) end

---@class kata.KeyNames
local KeyNames = {}

---"Space" for "dash".
---@param action string
---@return string
function KeyNames:label(action) end

---Replaces each {key:action}.
---@param text string
---@return string
function KeyNames:expand(text) end

---Declares that this plugin names keys.
---@return kata.KeyNames
function kata.keyNames() end
