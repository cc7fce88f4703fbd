-- Takes a seed, and "variable" to use LÖVE's own time step in place of a fixed one. It plays itself.
local STEP = 1 / 60
local bird, pipes = { x = 60, y = 120, dy = 0 }, {}
local flap, isOver, isVariable, frame, owed = false, false, false, 0, 0

function love.load(args)
  love.window.setMode(512, 288)
  math.randomseed(tonumber(args[1]))
  isVariable = args[2] == "variable"
end

function love.keypressed() flap = true end

-- The player falls, climbs into the ceiling, and then aims for the gaps.
local function play()
  local aim = pipes[1] and pipes[1].top + 72 or 235
  local taps = bird.y > aim - 10 * math.random() and bird.dy > -60
  if frame > 50 and frame < 150 then taps = math.random() < 0.2 end
  if taps then love.handlers.keypressed("space") end
end

local function step(dt)
  play()
  print(bird.y, flap)
  bird.dy = flap and -290 or bird.dy + 980 * dt
  bird.y = math.max(0, bird.y + bird.dy * dt)
  flap, frame = false, frame + 1

  if frame % 120 == 0 then table.insert(pipes, { x = 512, top = math.random(50, 130) }) end
  for _, pipe in ipairs(pipes) do pipe.x = pipe.x - 120 * dt end
  if pipes[1] and pipes[1].x + 50 < bird.x then table.remove(pipes, 1) end
  local pipe = pipes[1]
  local hits = pipe and pipe.x < bird.x + 30 and (bird.y < pipe.top or bird.y + 20 > pipe.top + 110)
  isOver = hits or bird.y + 20 > 288 or frame == 1200
  if isOver then love.event.quit() end
end

function love.update(dt)
  if isVariable then
    love.timer.sleep(0.014) -- in place of a screen's refresh
    return isOver or step(dt)
  end
  owed = owed + dt
  while owed >= STEP and not isOver do
    step(STEP)
    owed = owed - STEP
  end
end

function love.draw()
  love.graphics.rectangle("fill", bird.x, bird.y, 30, 20)
  for _, pipe in ipairs(pipes) do
    love.graphics.rectangle("fill", pipe.x, 0, 50, pipe.top)
    love.graphics.rectangle("fill", pipe.x, pipe.top + 110, 50, 288)
  end
  if not isVariable then love.timer.sleep(0.014) end
end
