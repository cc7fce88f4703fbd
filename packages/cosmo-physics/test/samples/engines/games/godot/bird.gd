# Godot's own collisions, in float32, with y at the bird's centre. It takes its seed from SEED, and plays itself.
extends KinematicBody2D

var velocity = Vector2(150, 0)
var tops = []
var frame = 0

func add_box(body, size):
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.extents = size / 2
	body.add_child(collider)

func add_wall(rect):
	var wall = StaticBody2D.new()
	wall.position = rect.position + rect.size / 2
	add_box(wall, rect.size)
	get_parent().call_deferred("add_child", wall)

func _ready():
	seed(int(OS.get_environment("SEED")))
	position = Vector2(100, 250)
	add_box(self, Vector2(34, 24))
	add_wall(Rect2(0, -50, 4000, 50))
	for pipe in range(12):
		tops.append(150 + randi() % 120)
		add_wall(Rect2(800 + 260 * pipe, 0, 60, tops[pipe]))
		add_wall(Rect2(800 + 260 * pipe, tops[pipe] + 170, 60, 600))

# The player falls, climbs into the ceiling, and then aims for the gaps.
func wants_to_flap():
	if frame > 60 and frame < 170:
		return randf() < 0.2
	var aim = 520 if frame <= 60 else tops[int(max(0, (position.x - 620) / 260))] + 135
	return position.y > aim - 10 * randf() and velocity.y > -100

func _physics_process(delta):
	var flap = wants_to_flap()
	print(position.y, ",", flap)
	velocity.y = min(velocity.y + 1200 * delta, 600)
	if flap:
		velocity.y = -420
	velocity = move_and_slide(velocity, Vector2.UP)
	frame += 1
	if is_on_wall() or is_on_floor() or (is_on_ceiling() and position.y > 50) or position.y > 588 or frame == 1200:
		get_tree().quit()
